//! `vkscope diff`

use std::io::Write;
use std::path::PathBuf;
use std::time::Duration;

use vkscope::Selection;
use vkscope::regression::{self, DiffOptions, Side, Status, Tolerance};

use crate::failure::{BAD_INPUT, DEVICE_FAILED, Failure, Outcome};
use crate::reports::Reports;
use crate::terminal::Escaped;
use crate::test::{launcher, seconds};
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
    /// The device for both: its index in `vkscope doctor`, or part of its name
    #[arg(long)]
    device: Option<String>,
    /// The device for A
    #[arg(long, value_name = "DEVICE")]
    device_a: Option<String>,
    /// The device for B
    #[arg(long, value_name = "DEVICE")]
    device_b: Option<String>,
    /// The driver manifest for A, as in VK_DRIVER_FILES
    #[arg(long, value_name = "JSON")]
    driver_a: Option<PathBuf>,
    /// The driver manifest for B
    #[arg(long, value_name = "JSON")]
    driver_b: Option<PathBuf>,
    /// Replay A under this command, such as a script that sets up a driver, or "env NAME=VALUE"
    #[arg(long, value_name = "COMMAND")]
    under_a: Option<String>,
    /// Replay B under this command
    #[arg(long, value_name = "COMMAND")]
    under_b: Option<String>,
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
    let Arguments { a, b, device_a, device_b, driver_a, driver_b, under_a, under_b, .. } = arguments;
    let side = |capture: &PathBuf, device: &Option<String>, driver: &Option<PathBuf>, under: &Option<String>| {
        let unreadable =
            |path: &PathBuf, cause| Failure::new(BAD_INPUT, format_args!("cannot read {}: {cause}", path.display()));
        capture.metadata().map_err(|cause| unreadable(capture, cause))?;
        let mut launcher = launcher()?;
        if let Some(driver) = driver {
            let driver = driver.canonicalize().map_err(|cause| unreadable(driver, cause))?;
            launcher.environment =
                ["VK_DRIVER_FILES", "VK_ICD_FILENAMES"].map(|it| (it.into(), driver.clone().into())).into();
        }
        if let Some(under) = under {
            let unclosed = || Failure::new(BAD_INPUT, format_args!("a quote is not closed in: {under}"));
            launcher.under = shlex::split(under).ok_or_else(unclosed)?.into_iter().map(Into::into).collect();
        }
        let mut side = Side::new(capture.clone(), launcher);
        side.device = device.clone().or(arguments.device.clone());
        Ok::<_, Failure>(side)
    };
    let mut sides =
        [side(a, device_a, driver_a, under_a)?, side(b.as_ref().unwrap_or(a), device_b, driver_b, under_b)?];
    let mut inputs = arguments.experiments.files();
    inputs.extend([b, driver_a, driver_b].into_iter().flatten().chain([a]).map(PathBuf::as_path));
    arguments.reports.prepare(&inputs)?;
    let mut effect = Vec::new();
    if arguments.experiments.is_given() {
        let (changed, capture) = (&mut sides[1], input::open(b.as_ref().unwrap_or(a))?);
        changed.experiments = arguments.experiments.resolve(&capture)?;
        // This process can only measure on its own drivers.
        if driver_b.is_none() && under_b.is_none() {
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
    let report = regression::diff(&sides, &options)?;
    let code = arguments.reports.finish(&report, out, |out| {
        report.tests.iter().try_for_each(|test| {
            writeln!(out, "{}", Escaped(&test.message))?;
            test.details().iter().try_for_each(|line| writeln!(out, "{line}"))
        })?;
        out.write_all(&effect)
    })?;
    let has_stopped = report.tests.iter().any(|test| matches!(test.status, Status::Crashed | Status::TimedOut));
    Ok(if has_stopped { DEVICE_FAILED.into() } else { code })
}
