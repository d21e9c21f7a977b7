//! `vkscope dump`

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use indicatif::HumanBytes;
use serde_json::json;
use vkscope::{Draws, Dump, DumpOptions, Dumped, Estimate, Export, Missing};

use crate::failure::Outcome;
use crate::replay::{DeviceArguments, conclude};
use crate::terminal::{Escaped, Progress, counted, json, say};
use crate::{choice, experiments, input, output, signals};

#[derive(clap::Args)]
pub struct Arguments {
    /// The capture
    file: PathBuf,
    /// The folder to make. An earlier dump there is replaced once the new one is whole
    #[arg(short, long, value_name = "DIR", required_unless_present = "dry_run")]
    output: Option<PathBuf>,
    #[command(flatten)]
    choice: choice::Arguments,
    /// Write images as tightly packed bytes in their own format, and not as PNG or EXR
    #[arg(long)]
    raw: bool,
    /// Write all that is bound, whole, and not only what the draws accessed. This saves a replay
    #[arg(long)]
    all_bound: bool,
    /// Also write buffers (json, npy), vertices (csv, gltf), images (npy, ktx2), the changed pixels alone (changes),
    /// shader assembly (text) or the vertex shader's outputs (shaded, shaded-gltf)
    #[arg(long, value_name = "FORMATS", value_delimiter = ',', value_parser = choice::one_of(Export::ALL))]
    export: Vec<Export>,
    /// Store of each image only the tiles that a draw changed, compressed. `vkscope unpack` gives the files
    #[arg(long)]
    pack: bool,
    /// Leave out index.html, and what only that needs
    #[arg(long)]
    no_page: bool,
    /// Tell how large the dump may be, and write nothing. Needs no driver
    #[arg(long)]
    dry_run: bool,
    /// Start even if the dump may not fit on the disk
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    device: DeviceArguments,
    /// Print one JSON document
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    experiments: experiments::Arguments,
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> Outcome {
    let capture = input::open(&arguments.file)?;
    let draws = arguments.choice.choose(&capture)?;
    let mut options = DumpOptions::default();
    (options.replay, options.exports) = (arguments.device.options(), arguments.export.clone());
    (options.raw, options.all_bound, options.force) = (arguments.raw, arguments.all_bound, arguments.force);
    (options.pack, options.no_page) = (arguments.pack, arguments.no_page);
    let Some(folder) = arguments.output.as_ref().filter(|_| !arguments.dry_run) else {
        return dry_run(arguments, &draws, &options, out);
    };
    output::spare_in_folder(folder, &arguments.experiments.files())?;
    options.replay.experiments = arguments.experiments.resolve(&capture)?;
    let effect = arguments.experiments.effect(&capture, &options.replay, Some(draws.last_frame()))?;
    signals::catch_once();
    let Dumped { replay, draws, files, missing, estimate, .. } =
        draws.dump(folder, &options, Progress::new("dumping").callback())?;

    for Missing { cause, bindings, frame, draw, resource, .. } in &missing {
        let (bindings, resource) = (counted(*bindings, "binding"), resource.map(|id| format!(", resource {id}")));
        let first = format!("frame {frame} draw {draw}{}", resource.unwrap_or_default());
        say(format_args!("note: files are missing for {bindings}, first at {first}: {cause}"));
    }
    suggest_packing(arguments, &estimate);
    let manifest = folder.join("manifest.json");
    if arguments.json {
        let summary = json!({
            "manifest": manifest.to_string_lossy(),
            "devices": replay.devices,
            "draws": draws,
            "files": files,
            "missing": missing,
            "notes": replay.notes,
            "validation": replay.validation,
            "experiment": effect,
        });
        json::document(out, &summary)?;
    } else {
        let (draws, files, devices) = (counted(draws, "draw"), counted(files, "file"), replay.devices.join(" and "));
        let packed = if arguments.pack { ", packed" } else { "" };
        let start = if arguments.no_page { manifest } else { folder.join(Dump::PAGE) };
        writeln!(out, "dumped {draws} on {} into {files}{packed}; see {}", Escaped(devices), Escaped(start.display()))?;
        experiments::print(effect.as_ref(), out)?;
    }
    Ok(conclude(&replay))
}

fn dry_run(arguments: &Arguments, draws: &Draws, options: &DumpOptions, out: &mut impl Write) -> Outcome {
    let estimate = draws.estimate(options, Progress::new("estimating").callback())?;
    suggest_packing(arguments, &estimate);
    let Estimate { draws, files, bytes, .. } = estimate;
    let free = vkscope::free_bytes(arguments.output.as_deref().unwrap_or(".".as_ref()));
    if arguments.json {
        json::document(out, &json!({ "draws": draws, "files": files, "bytes": bytes, "free_bytes": free }))?;
    } else {
        let free = free.map(|free| format!("; {} are free", HumanBytes(free))).unwrap_or_default();
        let (draws, files, bytes) = (counted(draws, "draw"), counted(files, "file"), HumanBytes(bytes));
        match arguments.pack {
            true => writeln!(
                out,
                "{draws} would pack about {bytes} before compression, in {files}, if each changes little{free}"
            )?,
            false => writeln!(out, "{draws} would give up to about {bytes} in {files}{free}")?,
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn suggest_packing(arguments: &Arguments, estimate: &Estimate) {
    const LARGE: u64 = 1 << 30;
    if estimate.bytes > LARGE && !arguments.pack {
        let size = HumanBytes(estimate.bytes);
        say(format_args!("note: these draws come to {size} of contents; --pack is much faster and smaller"));
    }
}
