//! Regression suites, diffs and reduction. Their replays run in processes of the `vkscope` command, which a [`Launcher`] starts.

use std::path::Path;

pub use vkscope_regression::{
    Blame, Cause, Change, Count, DiffOptions, Difference, DrawName, Driver, Error, ErrorBand, Fault, Growth, Launcher,
    Measure, Outcome, Overrun, Reader, ReduceOptions, Reduced, Report, RunOptions, SavedReport, ShaderName, Shard,
    Side, Status, Suite, Survey, Tolerance, diff, reduce, run,
};

use crate::Selection;

/// Reads a TOML file, or lists a folder of captures.
pub fn open_suite(path: &Path) -> Result<Suite, Error> {
    Suite::open(path, |frames| frames.parse::<Selection>().map(drop))
}
