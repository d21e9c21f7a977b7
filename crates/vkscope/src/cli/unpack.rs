//! `vkscope unpack`

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use serde_json::json;
use vkscope::{Dump, Selection};

use crate::failure::{BAD_INPUT, Failure, INTERRUPTED, Outcome};
use crate::signals;
use crate::terminal::{Escaped, Progress, counted, json};

#[derive(clap::Args)]
pub struct Arguments {
    /// The folder of a packed dump. The files appear in it, where its manifest says
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// Which frames: 7, 10-20, 1,5-9, last or all
    #[arg(long, value_name = "RANGE", default_value = "all")]
    frames: Selection,
    /// Which draws of each frame
    #[arg(long, value_name = "RANGE", default_value = "all")]
    draws: Selection,
    /// Print one JSON document
    #[arg(long)]
    json: bool,
}

pub fn run(Arguments { folder, frames, draws, json }: &Arguments, out: &mut impl Write) -> Outcome {
    signals::catch_once();
    let unpacked =
        Dump::open(folder).and_then(|mut dump| dump.unpack(frames, draws, Progress::new("unpacking").callback()));
    let files = unpacked.map_err(|error| {
        Failure::new(if error.kind() == io::ErrorKind::Interrupted { INTERRUPTED } else { BAD_INPUT }, error)
    })?;
    match files {
        _ if *json => json::document(out, &json!({ "files": files }))?,
        0 => writeln!(out, "those files are all in {} already", Escaped(folder.display()))?,
        _ => writeln!(out, "unpacked {} into {}", counted(files, "file"), Escaped(folder.display()))?,
    }
    Ok(ExitCode::SUCCESS)
}
