//! `vkscope diff`

use std::io::Write;
use std::path::PathBuf;
use std::time::Duration;

use vkscope::Selection;
use vkscope::regression::{self, DiffOptions, Status, Tolerance};

use crate::failure::{DEVICE_FAILED, Outcome};
use crate::reports::Reports;
use crate::sides::SideArguments;
use crate::terminal::Escaped;
use crate::test::seconds;
use crate::{experiments, input};

#[derive(clap::Args)]
pub struct Arguments {
    /// The capture that counts as expected
    a: PathBuf,
    /// The capture to hold against it. Without it, A is replayed again
    b: Option<PathBuf>,
    /// The frames whose results count: 7, 10-20, 1,5-9, last or all. Draws are watched up to the last of them
    #[arg(long, value_name = "RANGE", default_value = "all", value_parser = range)]
    frames: String,
    /// As in a suite, such as "channel = 2, pixels = 10" [default: exact]
    #[arg(long)]
    tolerance: Option<Tolerance>,
    /// Also print the tightest tolerance that the results would pass, as TOML
    #[arg(long)]
    suggest_tolerance: bool,
    #[command(flatten)]
    sides: SideArguments,
    /// How long a plain replay may take. One that watches each draw gets ten times that
    #[arg(long, value_name = "SECONDS", default_value = "300", value_parser = seconds)]
    timeout: Duration,
    #[command(flatten)]
    reports: Reports,
    #[command(flatten)]
    experiments: experiments::Arguments,
}

fn range(text: &str) -> Result<String, String> {
    text.parse::<Selection>().map(|_| text.into())
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> Outcome {
    let Arguments { a, b, .. } = arguments;
    let mut sides = arguments.sides.resolve([a, b.as_ref().unwrap_or(a)])?;
    let mut inputs = arguments.experiments.files();
    inputs.extend(b.iter().chain([a]).map(PathBuf::as_path).chain(arguments.sides.files()));
    arguments.reports.prepare(&inputs)?;
    let mut effect = Vec::new();
    if arguments.experiments.is_given() {
        let (changed, capture) = (&mut sides[1], input::open(b.as_ref().unwrap_or(a))?);
        changed.experiments = arguments.experiments.resolve(&capture)?;
        // This process can only measure on its own drivers.
        if !arguments.sides.b_has_own_driver() {
            let chosen =
                arguments.frames.parse::<Selection>().ok().and_then(|it| it.resolve(capture.summary().frames).ok());
            let last_frame = chosen.and_then(|frames| u32::try_from(*frames.ranges().last()?.end()).ok());
            let (device, experiments) = (changed.device.clone(), changed.experiments.clone());
            let question = crate::worker::EffectQuestion { device, experiments, last_frame };
            effect = crate::worker::describe_effect(&arguments.experiments, &capture, question)?;
        }
    }
    let mut options = DiffOptions::default();
    (options.frames, options.timeout) = (arguments.frames.clone(), arguments.timeout);
    options.tolerance = arguments.tolerance.clone().unwrap_or_default();
    options.suggest_tolerance = arguments.suggest_tolerance;
    let mut report = regression::diff(&sides, &options)?;
    report.appendix = String::from_utf8_lossy(&effect).lines().map(String::from).collect();
    let code = arguments.reports.finish(&report.saved(), out, |out| {
        report.tests.iter().try_for_each(|test| {
            writeln!(out, "{}", Escaped(&test.message))?;
            test.details().iter().try_for_each(|line| writeln!(out, "{line}"))
        })?;
        out.write_all(&effect)
    })?;
    let has_stopped = report.tests.iter().any(|test| matches!(test.status, Status::Crashed | Status::TimedOut));
    Ok(if has_stopped { DEVICE_FAILED.into() } else { code })
}
