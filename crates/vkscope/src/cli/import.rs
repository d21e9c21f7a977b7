//! `vkscope import`

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use serde_json::json;
use vkscope::Imported;

use crate::failure::Outcome;
use crate::terminal::{Escaped, Progress, counted, json, say};
use crate::{input, signals};

#[derive(clap::Args)]
pub struct Arguments {
    /// The GFXReconstruct capture
    file: PathBuf,
    /// The capture to write
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// Print one JSON document
    #[arg(long)]
    json: bool,
}

pub fn run(Arguments { file, output, json }: &Arguments, out: &mut impl Write) -> Outcome {
    signals::catch_once();
    let Imported { summary, cut, .. } = vkscope::import(file, output, Progress::new("importing").callback())?;
    if cut.is_some() {
        say(format_args!("warning: {}", input::cut_gfxr(file, &summary)));
    }
    if *json {
        let document = json!({
            "file": file.to_string_lossy(),
            "output": output.to_string_lossy(),
            "complete": cut.is_none(),
            "frames": summary.frames,
            "calls": summary.calls,
            "notes": summary.notes,
        });
        json::document(out, &document)?;
    } else {
        let (frames, calls) = (counted(summary.frames, "frame"), counted(summary.calls, "call"));
        writeln!(out, "wrote {}: {frames}, {calls}", Escaped(output.display()))?;
        summary.notes.iter().try_for_each(|note| writeln!(out, "note: {}", Escaped(note)))?;
    }
    Ok(ExitCode::SUCCESS)
}
