//! The reports of `test`, `diff` and `merge`.

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use vkscope::regression::SavedReport;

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
        self.paths().try_for_each(|path| check_name(path))?;
        let [html, junit] = [&self.html, &self.junit].map(|path| path.as_deref().filter(|path| !is_stream(path)));
        Output::pair([("--html", html), ("--junit", junit)], inputs).map(drop)
    }

    /// The same for one more file, given with its flag.
    pub fn prepare_beside(&self, (flag, path): (&str, &Path), inputs: &[&Path]) -> Result<Output, Failure> {
        check_name(path)?;
        for (own, other) in [("--html", &self.html), ("--junit", &self.junit)] {
            Output::pair([(own, other.as_deref().filter(|other| !is_stream(other))), (flag, Some(path))], inputs)?;
        }
        Output::new(path, inputs)
    }

    pub fn paths(&self) -> impl Iterator<Item = &PathBuf> {
        self.html.iter().chain(&self.junit)
    }

    /// `text` prints the result unless JSON was asked for.
    pub fn finish<W: Write>(
        &self,
        report: &SavedReport,
        out: &mut W,
        text: impl FnOnce(&mut W) -> io::Result<()>,
    ) -> Outcome {
        let printed =
            if self.json { json::document(out, &report.json()) } else { text(out) }.and_then(|()| out.flush());
        self.html.iter().try_for_each(|path| write(path, |file| report.write_html(file)))?;
        self.junit.iter().try_for_each(|path| write(path, |file| report.write_junit(file)))?;
        // A reader that has left must not turn a failure into a success.
        match printed {
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe && !report.passed() => {
                Err(Failure::new(DIFFERENCE, report.summary()))
            }
            Err(error) => Err(error.into()),
            Ok(()) => Ok(if report.passed() { ExitCode::SUCCESS } else { DIFFERENCE.into() }),
        }
    }
}

fn check_name(path: &Path) -> Result<(), Failure> {
    let is_input =
        |it: &std::ffi::OsStr| ["vkcap", "gfxr", "toml"].iter().any(|ending| it.eq_ignore_ascii_case(ending));
    match path.is_dir() || path.extension().is_some_and(is_input) {
        true => Err(unwritable(path)(io::Error::other("it is the name of a folder, a capture or a suite"))),
        false => Ok(()),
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
