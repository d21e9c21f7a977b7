//! `vkscope merge`

use std::io::Write;
use std::path::PathBuf;

use vkscope::regression::SavedReport;

use crate::failure::Outcome;
use crate::reports::Reports;
use crate::terminal::Escaped;

#[derive(clap::Args)]
pub struct Arguments {
    /// What `vkscope test --save` wrote in each shard
    #[arg(required = true)]
    files: Vec<PathBuf>,
    #[command(flatten)]
    reports: Reports,
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> Outcome {
    arguments.reports.prepare(&Vec::from_iter(arguments.files.iter().map(PathBuf::as_path)))?;
    let report = SavedReport::merge(&arguments.files)?;
    arguments.reports.finish(&report, out, |out| {
        report.lines().iter().try_for_each(|line| writeln!(out, "{line}"))?;
        writeln!(out, "{}", Escaped(report.summary()))
    })
}
