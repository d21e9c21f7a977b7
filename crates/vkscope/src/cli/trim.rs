//! `vkscope trim`, and what `replay --loop` shares with it.

use std::io::Write;
use std::path::{Path, PathBuf};

use indicatif::BinaryBytes;
use serde_json::json;
use vkscope::{Capture, ReplayOptions, Selection, Span, Trimmed, Unit};

use crate::failure::{BAD_INPUT, Failure, Outcome};
use crate::replay::{DeviceArguments, conclude};
use crate::terminal::{Escaped, Progress, counted, json, mark_as_said, note, shell_word};
use crate::{input, signals};

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("span").args(["frames", "submits"]).required(true))]
pub struct Arguments {
    /// The capture
    file: PathBuf,
    /// Which frames to keep: 7, 10-20, 5-last or last
    #[arg(long, value_name = "RANGE")]
    frames: Option<Selection>,
    /// Which submits to keep, for a program that does not present. Each becomes a frame
    #[arg(long, value_name = "RANGE")]
    submits: Option<Selection>,
    /// The capture to write
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    #[command(flatten)]
    device: DeviceArguments,
    /// Print one JSON document
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> Outcome {
    let capture = input::open(&arguments.file)?;
    let span = span(&capture, arguments.frames.as_ref(), arguments.submits.as_ref())?;
    let Trimmed { summary, report, .. } = trim_to(&capture, &span, &arguments.device.options(), &arguments.output)?;
    let (path, bytes) = (&arguments.output, arguments.output.metadata().map_or(0, |file| file.len()));
    if arguments.json {
        let fields = json!({
            "file": path.to_string_lossy(),
            "bytes": bytes,
            "frames": summary.frames,
            "first_frame": summary.snapshot.map_or(1, |snapshot| snapshot.first_frame),
            "calls": summary.calls,
            "notes": summary.notes,
            "validation": report.validation,
        });
        json::document(out, &fields)?;
    } else {
        let (span, calls) = (describe(&span), counted(summary.calls, "call"));
        writeln!(out, "wrote {span} to {}: {calls}, {}", Escaped(path.display()), BinaryBytes(bytes))?;
    }
    Ok(conclude(&report))
}

/// Trims, and tells what the result lacks.
pub fn trim_to(capture: &Capture, span: &Span, options: &ReplayOptions, path: &Path) -> Result<Trimmed, Failure> {
    signals::catch_once();
    let trimmed = vkscope::trim(capture, span, options, path, Progress::new("trimming").callback())?;
    let new_notes = trimmed.summary.notes.iter().filter(|note| !capture.summary().notes.contains(note));
    new_notes.for_each(|text| note(text));
    // The new capture has these in other words.
    trimmed.report.notes.iter().for_each(|text| _ = mark_as_said(text));
    Ok(trimmed)
}

/// The last frame, if neither is given.
pub fn span(capture: &Capture, frames: Option<&Selection>, submits: Option<&Selection>) -> Result<Span, Failure> {
    let (unit, selection) = submits.map_or((Unit::Frame, frames), |submits| (Unit::Submit, Some(submits)));
    let (path, noun, count) = (capture.path(), unit.noun(), unit.count(capture)?);
    let lacks = |number| {
        let message = format!("{} has {}, so there is no {noun} {number}", path.display(), counted(count, noun));
        let failure = Failure::new(BAD_INPUT, message)
            .suggest(format_args!("vkscope info {}", shell_word(path)))
            .of_kind(crate::failure::Kind::NoSuchFrame);
        if unit == Unit::Frame && count == 1 {
            failure.suggest("--submits, if the program does not present")
        } else {
            failure
        }
    };
    let Some(selection) = selection.filter(|_| count > 0) else {
        return if count > 0 { Ok(Span::new(unit, count..=count)) } else { Err(lacks(1)) };
    };
    match selection.resolve(count).map_err(|missing| lacks(missing.number))?.ranges() {
        [numbers] => Ok(Span::new(unit, numbers.clone())),
        runs => {
            let [first, last] = [runs.first().map(|run| *run.start()), runs.last().map(|run| *run.end())];
            let message = format!("the {noun}s must follow each other, since each builds on the one before");
            Err(Failure::new(BAD_INPUT, message).suggest(format_args!(
                "--{noun}s {}-{}",
                first.unwrap_or(1),
                last.unwrap_or(1)
            )))
        }
    }
}

/// `frame 7`, or `submits 10-20`.
pub fn describe(span: &Span) -> String {
    let (noun, first, last) = (span.unit.noun(), span.numbers.start(), span.numbers.end());
    if first == last { format!("{noun} {first}") } else { format!("{noun}s {first}-{last}") }
}
