//! The reports of `test` and `diff`.

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use vkscope::regression::Report;

use crate::failure::{DIFFERENCE, Failure, Outcome};
use crate::output::{Output, unwritable};
use crate::terminal::json;

#[derive(clap::Args)]
pub struct Reports {
    /// Write one self-contained page, with expected, actual and difference images
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    /// Write JUnit XML
    #[arg(long, value_name = "FILE")]
    junit: Option<PathBuf>,
    /// Print one JSON document
    #[arg(long)]
    pub json: bool,
}

impl Reports {
    /// So that a long run does not end in a report that cannot be written.
    pub fn prepare(&self, inputs: &[&Path]) -> Result<(), Failure> {
        for path in self.paths() {
            let is_input =
                |it: &std::ffi::OsStr| ["vkcap", "gfxr", "toml"].iter().any(|ending| it.eq_ignore_ascii_case(ending));
            if path.is_dir() || path.extension().is_some_and(is_input) {
                return Err(unwritable(path)(io::Error::other("it is the name of a folder, a capture or a suite")));
            }
        }
        let [html, junit] = [&self.html, &self.junit].map(|path| path.as_deref().filter(|path| !is_stream(path)));
        Output::pair([("--html", html), ("--junit", junit)], inputs).map(drop)
    }

    pub fn paths(&self) -> impl Iterator<Item = &PathBuf> {
        self.html.iter().chain(&self.junit)
    }

    /// `text` prints the result unless JSON was asked for.
    pub fn finish<W: Write>(
        &self,
        report: &Report,
        out: &mut W,
        text: impl FnOnce(&mut W) -> io::Result<()>,
    ) -> Outcome {
        let printed = if self.json { json::document(out, report) } else { text(out) }.and_then(|()| out.flush());
        self.html.iter().try_for_each(|path| write(path, |file| report.write_html(file)))?;
        self.junit.iter().try_for_each(|path| write(path, |file| report.write_junit(file)))?;
        // A reader that has left must not turn a failure into a success.
        match printed {
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe && !report.passed => {
                Err(Failure::new(DIFFERENCE, &report.summary))
            }
            Err(error) => Err(error.into()),
            Ok(()) => Ok(if report.passed { ExitCode::SUCCESS } else { DIFFERENCE.into() }),
        }
    }
}

fn write(path: &Path, report: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), Failure> {
    if is_stream(path) {
        File::create(path).and_then(|mut stream| report(&mut stream)).map_err(unwritable(path))
    } else {
        Output::new(path, &[])?.replace(|file| report(file))
    }
}

/// A pipe or a device. `/dev/stdout` counts even where it is a link to a regular file.
fn is_stream(path: &Path) -> bool {
    path.parent() == Some(Path::new("/dev")) || path.starts_with("/dev/fd") || path.exists() && !path.is_file()
}
