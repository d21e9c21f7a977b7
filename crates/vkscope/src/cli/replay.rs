//! `vkscope replay`, and what `dump` shares with it.

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use serde_json::json;
use vkscope_replay::{Options, Report};

use crate::failure::{DIFFERENCE, Failure, Outcome};
use crate::input;
use crate::terminal::{Escaped, Progress, counted, json, say};

#[derive(clap::Args)]
pub struct Arguments {
    /// The capture
    file: PathBuf,
    /// Write each frame to DIR/frame-0001.png and so on. If the program never presents, its last colour target
    #[arg(long, value_name = "DIR")]
    screenshots: Option<PathBuf>,
    #[command(flatten)]
    device: DeviceArguments,
    /// Print one JSON document
    #[arg(long)]
    json: bool,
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
    #[arg(long, value_name = "SECONDS", default_value_t = Options::default().timeout.as_secs())]
    timeout: u64,
}

impl DeviceArguments {
    pub fn options(&self) -> Options {
        Options { device: self.device.clone(), validate: self.validate, timeout: Duration::from_secs(self.timeout) }
    }
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> Outcome {
    let capture = input::open(&arguments.file)?;
    let mut progress = Progress::new("replaying");
    let replayed = vkscope_extract::replay(
        &capture,
        &arguments.device.options(),
        arguments.screenshots.as_deref(),
        &mut progress.callback(),
    );
    drop(progress);
    let vkscope_extract::Replayed { report, screenshots } = replayed.map_err(Failure::reading(&arguments.file))?;

    let frames = capture.summary().frames;
    if arguments.screenshots.is_some() && screenshots == 0 {
        say("note: there are no screenshots, since the program presents nothing and draws to no colour target");
    }
    if arguments.json {
        let Report { devices, calls, draws, notes, findings, .. } = &report;
        let fields = json!({ "devices": devices, "frames": frames, "calls": calls, "draws": draws, "screenshots": screenshots, "notes": notes, "validation": findings });
        json::document(out, &fields)?;
    } else {
        write!(
            out,
            "replayed {} with {}{}",
            counted(frames, "frame"),
            counted(report.draws, "draw"),
            on_devices(&report)
        )?;
        match &arguments.screenshots {
            Some(folder) => {
                writeln!(out, "; {} in {}", counted(screenshots as u64, "screenshot"), Escaped(folder.display()))?
            }
            None => writeln!(out)?,
        }
    }
    Ok(conclude(&report))
}

pub fn on_devices(report: &Report) -> String {
    if report.devices.is_empty() { String::new() } else { format!(" on {}", Escaped(report.devices.join(" and "))) }
}

/// Prints the notes and findings of a replay.
pub fn conclude(report: &Report) -> ExitCode {
    report.notes.iter().for_each(|note| say(format_args!("note: {note}")));
    for finding in &report.findings {
        say(format_args!("validation: {} at call {} ({}):", finding.id, finding.call, counted(finding.count, "time")));
        finding.message.lines().for_each(|line| say(format_args!("  {line}")));
    }
    if report.findings.is_empty() { ExitCode::SUCCESS } else { DIFFERENCE.into() }
}
