//! `vkscope verify`

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use serde_json::json;
use vkscope::CallLog;

use crate::failure::{BAD_INPUT, Failure, Outcome};
use crate::input;
use crate::terminal::{Escaped, Progress, counted, json, shell_word};

#[derive(clap::Args)]
pub struct Arguments {
    /// The capture
    file: PathBuf,
    /// Print one JSON document
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> Outcome {
    let capture = input::open_silently(&arguments.file)?;
    let mut progress = Progress::new("checking chunks");
    capture.verify(|done, total| progress.set(done, total))?;
    progress = Progress::new("decoding calls");
    CallLog::new(&capture).verify(|done, total| progress.set(done, total))?;
    drop(progress);

    let (path, summary) = (capture.path(), capture.summary());
    if let Some(loss) = input::loss(&capture) {
        return Err(Failure::new(BAD_INPUT, format_args!("{loss}, which are sound"))
            .suggest(format_args!("vkscope info {}   (the other commands use what is there)", shell_word(path))));
    }
    if arguments.json {
        json::document(
            out,
            &json!({ "file": path.to_string_lossy(), "frames": summary.frames, "calls": summary.calls }),
        )?;
    } else {
        let (frames, calls) = (counted(summary.frames, "frame"), counted(summary.calls, "call"));
        writeln!(out, "{} is sound: {frames}, {calls}", Escaped(path.display()))?;
    }
    Ok(ExitCode::SUCCESS)
}
