//! `vkscope info`

use std::cmp::Reverse;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::{Duration, SystemTime};

use indicatif::{HumanBytes, HumanCount};
use serde_json::{Map, Value, json};
use vkscope::{Capture, Compatibility, Completeness, ReplayOptions, Summary, command_name};

use crate::failure::{DEVICE_FAILED, Outcome};
use crate::input;
use crate::terminal::{Table, api_version, counted, device, json, shell_word};

const SHOWN_COMMANDS: usize = 10;
/// The last second of the year 9999, after which a time has no RFC 3339 form.
const LATEST_TIME: u64 = 253_402_300_799;

#[derive(clap::Args)]
pub struct Arguments {
    /// The capture
    file: PathBuf,
    /// List every command that was called, not only the ten most frequent
    #[arg(long)]
    all: bool,
    /// Also tell what the capture needs that a device lacks, and exit 3 if it cannot replay there. The device is an
    /// index or part of a name, or else the one that a replay would take
    #[arg(long, value_name = "DEVICE", num_args = 0..=1)]
    device: Option<Option<String>>,
    /// Print one JSON document
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> Outcome {
    let capture = input::open_without_notes(&arguments.file)?;
    let compatibility = arguments.device.clone().map(|device| {
        let mut options = ReplayOptions::default();
        options.device = device;
        vkscope::compatibility(&capture, &options)
    });
    let compatibility = compatibility.transpose()?;
    if arguments.json {
        let mut fields = to_json(&capture);
        if let Some(compatibility) = &compatibility {
            fields["replay"] = json!(compatibility);
        }
        json::document(out, &fields)?;
    } else {
        print_facts(&capture, out)?;
        print_commands(capture.summary(), if arguments.all { usize::MAX } else { SHOWN_COMMANDS }, out)?;
        compatibility.as_ref().map_or(Ok(()), |compatibility| print_compatibility(compatibility, out))?;
    }
    Ok(if compatibility.is_some_and(|compatibility| !compatibility.lacks.is_empty()) {
        DEVICE_FAILED.into()
    } else {
        ExitCode::SUCCESS
    })
}

fn print_compatibility(compatibility: &Compatibility, out: &mut impl Write) -> io::Result<()> {
    let mut table = Table::untitled();
    let verdict = if compatibility.lacks.is_empty() { "can replay it" } else { "cannot replay it" };
    table.row([&"replay", &format_args!("{} {verdict}", compatibility.devices.join(" and "))]);
    compatibility.lacks.iter().for_each(|requirement| table.row([&"lacks", requirement]));
    compatibility.doubts.iter().for_each(|requirement| table.row([&"note", requirement]));
    if !compatibility.left_off.is_empty() {
        table.row([
            &"left off",
            &format_args!(
                "{} that the program enabled (--json lists them)",
                counted(compatibility.left_off.len() as u64, "feature")
            ),
        ]);
    }
    writeln!(out)?;
    table.print(out)
}

fn print_facts(capture: &Capture, out: &mut impl Write) -> io::Result<()> {
    let summary = capture.summary();
    let header = &summary.header;
    let cut_short = if summary.completeness == Completeness::Closed { "" } else { ", cut short" };
    let command_line: Vec<_> = header.command_line.iter().map(shell_word).collect();
    let mut table = Table::untitled();
    table.row([&"file", &format_args!("{} ({}{cut_short})", capture.path().display(), HumanBytes(capture.size()))]);
    table.row([&"process", &header.process_name]);
    summary.title().into_iter().for_each(|title| table.row([&"title", &title]));
    if !command_line.is_empty() {
        table.row([&"command", &command_line.join(" ")]);
    }
    // Such a file has no time, and a note tells what recorded it.
    if !vkscope::is_gfxr(capture.path()) {
        table.row([&"recorded", &format_args!("{} by vkscope {}", time(summary), header.vkscope_version)]);
    }
    for info in &summary.devices {
        table.row([&"device", &format_args!("{}, Vulkan {}", info.name, api_version(info.api_version))]);
        table.row([&"driver", &device::driver(info)]);
    }
    table.row([&"frames", &HumanCount(summary.frames)]);
    table.row([&"calls", &HumanCount(summary.calls)]);
    for note in summary.notes_without_title() {
        table.row([&"note", &note]);
    }
    table.print(out)
}

fn print_commands(summary: &Summary, most: usize, out: &mut impl Write) -> io::Result<()> {
    let counts = call_counts(summary);
    if counts.is_empty() {
        return Ok(());
    }
    let mut table = Table::new(["calls", "command"]).align_right(&[0]);
    for (name, count) in counts.iter().take(most) {
        table.row([&HumanCount(*count), name]);
    }
    if let Some(rest) = counts.get(most..).filter(|rest| !rest.is_empty()) {
        let calls = rest.iter().fold(0, |sum: u64, (_, count)| sum.saturating_add(*count));
        let others = counted(rest.len() as u64, "other command");
        table.row([&HumanCount(calls), &format_args!("{others} (--all lists them)")]);
    }
    writeln!(out)?;
    table.print(out)
}

fn to_json(capture: &Capture) -> Value {
    let summary = capture.summary();
    json!({
        "file": capture.path().to_string_lossy(),
        "bytes": capture.size(),
        "complete": summary.completeness == Completeness::Closed,
        "process": summary.header.process_name,
        "command_line": summary.header.command_line,
        "time": time(summary),
        "vkscope_version": summary.header.vkscope_version,
        "devices": summary.devices.iter().map(device::to_json).collect::<Vec<_>>(),
        "frames": summary.frames,
        "calls": summary.calls,
        "call_counts": call_counts(summary).into_iter().map(|(name, count)| (name, count.into())).collect::<Map<_, _>>(),
        "notes": Vec::from_iter(summary.notes_without_title()),
        "title": summary.title(),
    })
}

/// By name, the most frequent first.
fn call_counts(summary: &Summary) -> Vec<(String, u64)> {
    let mut counts: Vec<_> = summary.call_counts.iter().map(|(&id, &count)| (command_name(id).into(), count)).collect();
    counts.sort_by_cached_key(|(name, count): &(String, u64)| (Reverse(*count), name.clone()));
    counts
}

fn time(summary: &Summary) -> String {
    let time = SystemTime::UNIX_EPOCH + Duration::from_secs(summary.header.time.min(LATEST_TIME));
    humantime::format_rfc3339_seconds(time).to_string()
}
