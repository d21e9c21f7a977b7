//! `vkscope capture`

use std::ffi::OsString;
use std::os::unix::process::ExitStatusExt;
use std::path::PathBuf;
use std::process::{Command, ExitStatus};

use indicatif::HumanBytes;
use vkscope::{Recorded, RecordedProcess, Recording};

use crate::failure::{BAD_INPUT, Failure, Outcome};
use crate::signals;
use crate::terminal::{counted, say};

#[derive(clap::Args)]
pub struct Arguments {
    /// Where to write the capture. Other processes that make a device get this name with a suffix
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// The program or script to run, and its arguments
    #[arg(required = true, trailing_var_arg = true, value_name = "PROGRAM")]
    command: Vec<OsString>,
}

pub fn run(arguments: &Arguments) -> Outcome {
    let recorded = record(arguments)?;
    let program_code = exit_code(recorded.status);
    // A script must not take a missing or partial capture for a success.
    let failure_code = if program_code == 0 { BAD_INPUT } else { program_code };

    if recorded.processes.is_empty() && recorded.lost.is_empty() {
        let program = arguments.command[0].display();
        let message = match recorded.status.success() {
            true => format!("{program} never used Vulkan, so nothing was captured"),
            false => format!("{program} failed ({}) before it used Vulkan, so nothing was captured", recorded.status),
        };
        return Err(Failure::new(failure_code, message).suggest("vkscope doctor"));
    }

    for process in recorded.processes.iter().rev() {
        describe(process, recorded.status);
    }
    let problems = recorded.processes.iter().filter_map(|process| {
        Some(format!("the capture in {} is incomplete: {}", process.path.display(), process.problem.as_ref()?))
    });
    let problems: Vec<_> = problems.chain(recorded.lost.iter().map(ToString::to_string)).collect();
    if problems.is_empty() { Ok(program_code.into()) } else { Err(Failure::new(failure_code, problems.join("; "))) }
}

fn record(arguments: &Arguments) -> Result<Recorded, Failure> {
    let mut command = Command::new(&arguments.command[0]);
    command.args(&arguments.command[1..]);
    signals::catch();
    let recording = Recording::start(command, &arguments.output)?;
    signals::forward_to(recording.program_id());
    let mut has_told = false;
    let recorded = recording.wait(|lingering| {
        signals::stop_forwarding();
        // A wrapper script dies of Ctrl-C at once, while the program that it started still shuts down.
        if lingering.is_empty() {
            return true;
        }
        if !has_told && !signals::was_interrupted() {
            say(format_args!("vkscope: still recording {}; Ctrl-C ends the capture", lingering.join(", ")));
            has_told = true;
        }
        !signals::was_interrupted()
    })?;
    Ok(recorded)
}

fn describe(RecordedProcess { path, summary, .. }: &RecordedProcess, status: ExitStatus) {
    for note in &summary.notes {
        say(format_args!("vkscope: note: {note}"));
    }
    let (frames, calls) = (counted(summary.frames, "frame"), counted(summary.calls, "call"));
    let size = HumanBytes(path.metadata().map_or(0, |file| file.len()));
    let no_device = if summary.devices.is_empty() { "; it never made a device" } else { "" };
    let killed = status.signal().map(|_| format!("; the program was ended by {status}")).unwrap_or_default();
    let (name, path) = (&summary.header.process_name, path.display());
    say(format_args!("vkscope: captured {frames} and {calls} of {name} in {path} ({size}){no_device}{killed}"));
}

/// The code that a shell would report.
fn exit_code(status: ExitStatus) -> u8 {
    status.code().or(status.signal().map(|signal| 128 + signal)).unwrap_or(1) as u8
}
