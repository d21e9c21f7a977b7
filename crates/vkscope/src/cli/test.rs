//! `vkscope test`, its task for a worker, and what `diff` shares with it.

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use vkscope::regression::{self, Error, Launcher, RunOptions, Shard};
use vkscope::worker::{confinement, inside};

use crate::failure::{BAD_INPUT, DEVICE_FAILED, Failure, Kind, Outcome};
use crate::output::is_inside;
use crate::reports::Reports;
use crate::terminal::{Escaped, shell_word};
use crate::{input, signals, worker};

#[derive(clap::Args)]
pub struct Arguments {
    /// A folder of captures, or a TOML file
    suite: PathBuf,
    /// Record what the tests give now as their baselines for this driver family. All change, or none
    #[arg(long)]
    bless: bool,
    /// Also keep the pixels that each draw changed, for tolerances on draws and expected images of them
    #[arg(long, requires = "bless")]
    keep_pixels: bool,
    /// Also remove the baselines of tests that the suite no longer has
    #[arg(long, requires = "bless")]
    prune: bool,
    /// Print the tightest tolerance that each test would pass, as TOML, and look for no draw
    #[arg(long, conflicts_with = "bless")]
    suggest_tolerance: bool,
    /// Write this run's report to a file, for `vkscope merge`
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Run only the tests whose names contain this, or match it as a pattern. May be repeated
    #[arg(long, value_name = "TEXT")]
    filter: Vec<String>,
    /// Run only the Kth of N equal parts of the tests
    #[arg(long, value_name = "K/N")]
    shard: Option<Shard>,
    /// How many tests run at a time
    #[arg(short, long, value_name = "N", default_value = "1")]
    jobs: NonZeroUsize,
    /// How long one replay or command may take [default: the suite's, or 300]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    timeout: Option<Duration>,
    /// How often a test that fails is run again, to tell whether it is flaky [default: the suite's, or 1]
    #[arg(long, value_name = "N")]
    retries: Option<u64>,
    /// The device to replay on: its index in `vkscope doctor`, or part of its name
    #[arg(long)]
    device: Option<String>,
    #[command(flatten)]
    reports: Reports,
}

pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=1e6).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("give seconds, above 0 and up to 1000000")
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> Outcome {
    let suite = regression::open_suite(&arguments.suite)?;
    let baselines =
        arguments.reports.paths().chain(&arguments.save).filter(|path| is_inside(path, suite.baselines_folder()));
    let inputs = Vec::from_iter(baselines.chain([&arguments.suite]).map(PathBuf::as_path));
    arguments.reports.prepare(&inputs)?;
    let save =
        arguments.save.as_ref().map(|path| arguments.reports.prepare_beside(("--save", path), &inputs)).transpose()?;
    let device = arguments.device.as_ref().map(|device| format!(" --device {}", shell_word(device)));
    let mut options = RunOptions::new(launcher()?);
    (options.device, options.filters) = (arguments.device.clone(), arguments.filter.clone());
    (options.jobs, options.shard) = (arguments.jobs, arguments.shard);
    (options.timeout, options.retries) = (arguments.timeout, arguments.retries);
    (options.bless, options.keep_pixels, options.prune) = (arguments.bless, arguments.keep_pixels, arguments.prune);
    options.suggest_tolerance = arguments.suggest_tolerance;
    options.how_to_bless =
        format!("vkscope test {} --bless{}", shell_word(&arguments.suite), device.unwrap_or_default());
    let mut printed = Ok(());
    let report = regression::run(&suite, &options, &mut |test| {
        if !arguments.reports.json && printed.is_ok() {
            printed = print(test, out);
        }
    })?;
    let saved = report.saved();
    save.iter().try_for_each(|output| output.replace(|file| saved.write(file)))?;
    arguments.reports.finish(&saved, out, |out| printed.and_then(|()| writeln!(out, "{}", Escaped(&report.summary))))
}

fn print(test: &regression::Outcome, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "{}", test.heading())?;
    test.details().iter().try_for_each(|line| writeln!(out, "  {line}"))?;
    out.flush()
}

/// From here on, Ctrl-C ends the workers in good order.
pub fn launcher() -> Result<Launcher, Failure> {
    signals::catch_once();
    let mut launcher = Launcher::new(worker::program()?);
    launcher.is_interrupted = signals::was_interrupted;
    Ok(launcher)
}

pub fn work(folder: &Path, path: &Path) -> Outcome {
    inside::run_test(folder, &input::open_silently(path)?)??;
    Ok(ExitCode::SUCCESS)
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        match error {
            Error::Interrupted => vkscope::ExtractError::Interrupted.into(),
            Error::Worker { code: DEVICE_FAILED, .. } => {
                let failure = Self::new(DEVICE_FAILED, error).suggest("vkscope doctor").of_kind(Kind::NoDriver);
                if confinement::is_on() { failure.suggest(confinement::SUGGESTION) } else { failure }
            }
            Error::Newer { .. } => Self::new(BAD_INPUT, error).suggest("install a newer vkscope"),
            Error::Damaged { .. } => Self::new(BAD_INPUT, error).suggest("restore the file, or remove it and --bless"),
            _ => Self::new(BAD_INPUT, error),
        }
    }
}
