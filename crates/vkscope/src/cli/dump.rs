//! `vkscope dump`

use std::io::Write;
use std::path::PathBuf;

use serde_json::json;
use vkscope_extract::{DumpOptions, Dumped, Missing};

use crate::failure::{Failure, Outcome};
use crate::replay::{DeviceArguments, conclude, on_devices};
use crate::terminal::{Escaped, Progress, counted, json, say};
use crate::{choice, input, signals};

#[derive(clap::Args)]
pub struct Arguments {
    /// The capture
    file: PathBuf,
    /// The folder to make. An earlier dump there is replaced once the new one is whole
    #[arg(short, long, value_name = "DIR")]
    output: PathBuf,
    #[command(flatten)]
    choice: choice::Arguments,
    /// Write images as tightly packed bytes in their own format, and not as PNG or EXR
    #[arg(long)]
    raw: bool,
    #[command(flatten)]
    device: DeviceArguments,
    /// Print one JSON document
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> Outcome {
    let capture = input::open(&arguments.file)?;
    let choice = arguments.choice.resolve(&capture)?;
    let options = DumpOptions { replay: arguments.device.options(), raw: arguments.raw };
    signals::catch_once();
    let mut progress = Progress::new("dumping");
    let dumped = vkscope_extract::dump(&capture, &choice, &options, &arguments.output, &mut progress.callback());
    drop(progress);
    let Dumped { report, draws, files, missing } = dumped.map_err(Failure::reading(&arguments.file))?;

    for Missing { cause, bindings, frame, draw, resource } in &missing {
        let (bindings, resource) = (counted(*bindings, "binding"), resource.unwrap_or_default());
        say(format_args!(
            "note: files are missing for {bindings}, first at frame {frame} draw {draw}, resource {resource}: {cause}"
        ));
    }
    let manifest = arguments.output.join("manifest.json");
    if arguments.json {
        let summary = json!({
            "manifest": manifest.to_string_lossy(),
            "devices": report.devices,
            "draws": draws,
            "files": files,
            "missing": missing,
            "notes": report.notes,
            "validation": report.findings,
        });
        json::document(out, &summary)?;
    } else {
        let (draws, files) = (counted(draws, "draw"), counted(files as u64, "file"));
        writeln!(out, "dumped {draws}{} into {files}; see {}", on_devices(&report), Escaped(manifest.display()))?;
    }
    Ok(conclude(&report))
}
