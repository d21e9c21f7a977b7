//! `vkscope replay`, and what the other commands that replay share with it.

use std::io::Write;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use serde_json::json;
use tempfile::TempPath;
use vkscope::analysis::Effect;
use vkscope::worker::inside::frame_of_screenshot;
use vkscope::{
    Addresses, Capture, ExtractError, HashCheck, PlayOptions, ReplayOptions, ReplayReport, Replayed, Selection, Span,
};

use crate::capture::NOTHING_TO_HASH;
use crate::failure::{BAD_INPUT, DIFFERENCE, Failure, Outcome};
use crate::output::Output;
use crate::terminal::{Escaped, Progress, counted, json, note, say, shell_word};
use crate::{experiments, input, loops, trim, window};

#[derive(clap::Args)]
pub struct Arguments {
    /// The capture
    file: PathBuf,
    /// Write each frame to DIR/frame-0001.png and so on. If the program never presents, its last colour target
    #[arg(long, value_name = "DIR")]
    screenshots: Option<PathBuf>,
    /// Repeat some frames N times from the same starting contents, time them, and exit 1 if their images change
    #[arg(long = "loop", value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    loops: Option<u32>,
    /// Which frames to repeat: 7, 10-20, 5-last or all [default: last]
    #[arg(long, value_name = "RANGE", requires = "loops")]
    frames: Option<Selection>,
    /// Which submits to repeat, for a program that does not present
    #[arg(long, value_name = "RANGE", requires = "loops", conflicts_with = "frames")]
    submits: Option<Selection>,
    /// Keep the program's queues apart where the device has as many, so that async compute overlaps as it did
    #[arg(long)]
    queues: bool,
    /// Compare with the hashes of `capture --hashes`, and exit 1 if any differs
    #[arg(long)]
    check_hashes: bool,
    #[command(flatten)]
    window: window::Arguments,
    #[command(flatten)]
    device: DeviceArguments,
    /// Print one JSON document
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    experiments: experiments::Arguments,
}

#[derive(clap::Args)]
pub struct DeviceArguments {
    /// The device to replay on: its index in `vkscope doctor`, or part of its name
    #[arg(long)]
    device: Option<String>,
    /// Replay under the Khronos validation layer, and exit 1 if it finds anything
    #[arg(long)]
    validate: bool,
    /// How long one submit may take before it counts as a hang
    #[arg(long, value_name = "SECONDS", default_value_t = ReplayOptions::default().timeout.as_secs())]
    timeout: u64,
}

impl DeviceArguments {
    pub fn options(&self) -> ReplayOptions {
        let mut options = ReplayOptions::default();
        (options.device, options.validate) = (self.device.clone(), self.validate);
        options.timeout = Duration::from_secs(self.timeout);
        options
    }
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> Outcome {
    let (path, mut capture) = (&arguments.file, input::open(&arguments.file)?);
    if arguments.check_hashes && capture.summary().hashes == 0 {
        let causes = format!("it was made without --hashes, or {NOTHING_TO_HASH}");
        return Err(Failure::new(BAD_INPUT, format_args!("{} holds no hashes: {causes}", path.display()))
            .suggest("vkscope capture --hashes -o FILE.vkcap -- PROGRAM"));
    }
    let mut options = PlayOptions::default();
    (options.loops, options.check_hashes) = (arguments.loops.unwrap_or(0), arguments.check_hashes);
    options.replay = arguments.device.options();
    options.screenshots = arguments.screenshots.as_deref().map(crate::worker::screenshots_folder);
    options.replay.several_queues = arguments.queues;
    let span = (options.loops > 0).then(|| trim::span(&capture, arguments.frames.as_ref(), arguments.submits.as_ref()));
    let span = span.transpose()?;
    if let Some(span) = &span {
        capture = trim_for_looping(&capture, span, &options.replay)?;
    }
    options.replay.experiments = arguments.experiments.resolve(&capture)?;
    let in_loop = |failure: Failure| match &span {
        Some(span) => failure.suggest(format_args!(
            "vkscope trim {} --{}s {}-{} -o OUT   (a loop counts calls as that file does)",
            shell_word(path),
            span.unit.noun(),
            span.numbers.start(),
            span.numbers.end()
        )),
        None => failure,
    };

    options.first_frame = span.as_ref().map_or(1, |span| u32::try_from(*span.numbers.start()).unwrap_or(u32::MAX));
    if arguments.window.is_wanted() {
        return window::run(&arguments.window, path, &capture, &options);
    }
    if let Some(folder) = &arguments.screenshots {
        let first_frame = u64::from(options.first_frame);
        let frames = first_frame..first_frame + capture.summary().frames;
        check_screenshots(folder, frames, &arguments.experiments.files())?;
    }
    let effect = arguments.experiments.effect(&capture, &options.replay, None)?;
    let replayed = vkscope::replay(&capture, &options, Progress::new("replaying").callback());
    let replayed = replayed.map_err(|error| match error {
        ExtractError::Capture { call: Some(_), .. } | ExtractError::Device { call: Some(_), .. } => {
            in_loop(about(path, error))
        }
        other => about(path, other),
    })?;
    if options.screenshots.is_some() && replayed.screenshots == 0 {
        say("note: there are no screenshots, since the program presents nothing and draws to no colour target");
    }
    report(arguments, capture.summary().frames, span.as_ref(), &replayed, effect, out)
}

/// Names the user's file, and not the temporary one that a loop replays.
pub fn about(file: &Path, mut error: ExtractError) -> Failure {
    if let ExtractError::Capture { path, .. } | ExtractError::Device { path, .. } = &mut error {
        file.clone_into(path);
    }
    error.into()
}

/// Looks at each file that a screenshot would replace, before the first is written.
fn check_screenshots(folder: &Path, frames: Range<u64>, inputs: &[&Path]) -> Result<(), Failure> {
    let files = folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
    let mut replaced = files.filter(|path| frame_of_screenshot(path).is_some_and(|frame| frames.contains(&frame)));
    replaced.try_for_each(|path| Output::new(&path, inputs).map(drop))
}

/// The span as a capture of its own, in a file that has no name once it is open.
fn trim_for_looping(capture: &Capture, span: &Span, options: &ReplayOptions) -> Result<Capture, Failure> {
    let file: TempPath = tempfile::NamedTempFile::new()
        .map_err(|cause| {
            Failure::new(BAD_INPUT, format_args!("cannot make a temporary file: {cause}"))
                .suggest("set TMPDIR to a folder with room")
        })?
        .into_temp_path();
    trim::trim_to(capture, span, options, &file)?;
    Ok(Capture::open(&file)?)
}

fn report(
    arguments: &Arguments,
    frames: u64,
    span: Option<&Span>,
    replayed: &Replayed,
    effect: Option<Effect>,
    out: &mut impl Write,
) -> Outcome {
    let Replayed { report, calls, draws, queues, addresses, screenshots, hashes, .. } = replayed;
    let looped = loops::frames(replayed);
    let noun = span.map_or("frame", |span| span.unit.noun());
    if arguments.json {
        let ReplayReport { devices, notes, validation, .. } = report;
        let mut fields = json!({
            "devices": devices,
            "frames": frames,
            "calls": calls,
            "draws": draws,
            "queues": queues,
            "screenshots": screenshots,
            "addresses": addresses,
            "notes": notes,
            "validation": validation,
            "experiment": effect,
        });
        if let Some(loops) = arguments.loops {
            (fields["loops"], fields["looped"]) = (json!(loops), json!(looped));
        }
        if arguments.check_hashes {
            fields["hashes"] = json!(hashes);
        }
        json::document(out, &fields)?;
    } else {
        let what = span.map_or_else(|| counted(frames, "frame"), trim::describe);
        let times = arguments.loops.map_or_else(String::new, |loops| format!(", {}", counted(loops.into(), "time")));
        write!(out, "replayed {what} with {}{}{times}", counted(*draws, "draw"), on_devices(report))?;
        if let Some(folder) = &arguments.screenshots {
            write!(out, "; {} in {}", counted(*screenshots, "screenshot"), Escaped(folder.display()))?;
        }
        writeln!(out)?;
        if *addresses == Some(Addresses::Translated) {
            writeln!(out, "device addresses were translated in the shaders that follow them")?;
        } else if *addresses == Some(Addresses::Captured) {
            writeln!(out, "buffers got their captured device addresses again")?;
        }
        if arguments.queues {
            writeln!(out, "the work ran on {}", counted(*queues as u64, "queue"))?;
        }
        if span.is_some() {
            loops::print(&looped, noun, out)?;
        }
        if arguments.check_hashes {
            let HashCheck { frames, memory_ranges, differences, .. } = *hashes;
            let (frames, ranges) = (counted(frames, "image"), counted(memory_ranges, "memory range"));
            writeln!(out, "checked the hashes of {frames} and {ranges}: {}", counted(differences, "difference"))?;
        }
        experiments::print(effect.as_ref(), out)?;
    }
    out.flush()?;
    let code = conclude(report);
    let unlike = hashes.first_difference.as_ref().inspect(|first| {
        say(format_args!("difference: in {noun} {}, after call {}: {}", first.frame, first.call, first.what));
    });
    Ok(if loops::report_difference(&looped, noun) || unlike.is_some() { DIFFERENCE.into() } else { code })
}

pub fn on_devices(report: &ReplayReport) -> String {
    if report.devices.is_empty() { String::new() } else { format!(" on {}", Escaped(report.devices.join(" and "))) }
}

/// Prints the notes and findings of a replay.
pub fn conclude(report: &ReplayReport) -> ExitCode {
    report.notes.iter().for_each(|text| note(text));
    for finding in &report.validation {
        say(format_args!("validation: {} at call {} ({}):", finding.id, finding.call, counted(finding.count, "time")));
        finding.message.lines().for_each(|line| say(format_args!("  {line}")));
    }
    if report.validation.is_empty() { ExitCode::SUCCESS } else { DIFFERENCE.into() }
}
