//! `vkscope capture`

mod unrecorded;

use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::num::NonZeroU32;
use std::path::PathBuf;
use std::process::{Command, ExitStatus, Stdio};

use indicatif::HumanBytes;
use vkscope::{CaptureKey, ChosenFrames, Plan, Recorded, RecordedProcess, Recording, Selection, Trigger};

use crate::failure::{BAD_INPUT, Failure, Outcome};
use crate::signals;
use crate::terminal::{counted, say, shell_word};

#[derive(clap::Args)]
pub struct Arguments {
    /// Where to write the capture. Other processes that make a device get this name with a suffix
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// Capture only these frames, such as 300-302 or 300-last. Each run of 1,5-9 gets a file of its own
    #[arg(long, value_name = "R", group = "part")]
    frames: Option<Selection>,
    /// Like --frames, with each submit as a frame; for programs that do not present
    #[arg(long, value_name = "R", group = "part")]
    submits: Option<Selection>,
    /// Capture at each `vkscope trigger`, each Enter in this terminal, and each F12 in the program's X11 window
    #[arg(long, value_name = "UNIT", group = "part")]
    #[arg(num_args = 0..=1, require_equals = true, default_missing_value = "frames")]
    on_demand: Option<Unit>,
    /// The key that captures in the program's window, such as F9 or Pause; `none` for no key [default: F12]
    #[arg(long, value_name = "KEY", requires = "on_demand", conflicts_with_all = ["frames", "submits"], value_parser = key)]
    key: Option<Key>,
    /// Record hashes of presented images and of what the program can read back, for `replay --check-hashes`
    #[arg(long)]
    hashes: bool,
    /// The program or script to run, and its arguments
    #[arg(required = true, trailing_var_arg = true, value_name = "PROGRAM")]
    command: Vec<OsString>,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Unit {
    /// Capture the next frame
    Frames,
    /// Capture the next submit
    Submits,
    /// Also let the program start and end captures, through RenderDoc's interface or with queue labels
    App,
}

#[derive(Clone, Copy)]
struct Key(Option<CaptureKey>);

fn key(text: &str) -> Result<Key, String> {
    (text != "none").then(|| text.parse()).transpose().map(Key)
}

pub fn run(arguments: &Arguments) -> Outcome {
    let plan = plan(arguments)?;
    let (recorded, told) = record(arguments, &plan)?;
    let program_code = exit_code(&recorded);
    // A script must not take a missing or partial capture for a success.
    let failure_code = if program_code == 0 { BAD_INPUT } else { program_code };

    if recorded.frames_ended.is_none() && recorded.lost.is_empty() {
        return Err(unrecorded::explain(&arguments.command[0], recorded.status, failure_code));
    }

    for process in recorded.processes[told..].iter().rev() {
        describe(process, &plan, Some(recorded.status));
    }
    let problems = recorded.processes.iter().filter_map(|process| {
        let (path, problem) = (process.path.display(), process.problem.as_ref()?);
        Some(match process.is_whole {
            true => format!("the capture went to {path} instead: {problem}"),
            false => format!("the capture in {path} is incomplete: {problem}"),
        })
    });
    let problems: Vec<_> = problems.chain(recorded.lost.iter().map(ToString::to_string)).collect();
    if !problems.is_empty() {
        return Err(Failure::new(failure_code, problems.join("; ")));
    }
    check_reached(&plan, &recorded, failure_code)?;
    Ok(program_code.into())
}

fn plan(arguments: &Arguments) -> Result<Plan, Failure> {
    let frames = match arguments.frames.as_ref().or(arguments.submits.as_ref()) {
        Some(selection) if !selection.is_all() => {
            let too_high = |_| Failure::new(BAD_INPUT, format_args!("frames are counted only up to {}", u32::MAX));
            let numbers = selection.resolve(u32::MAX.into()).map_err(too_high)?;
            let runs = Vec::from_iter(numbers.ranges().iter().map(|run| *run.start() as u32..=*run.end() as u32));
            if runs.iter().any(|run| *run.start() == u32::MAX) {
                return Err(Failure::new(
                    BAD_INPUT,
                    "nobody knows which frame is the last until the program has ended",
                )
                .suggest("capture the whole run, and then: vkscope trim FILE --frames last -o OUT"));
            }
            ChosenFrames::Runs(runs)
        }
        None if arguments.on_demand.is_some() => ChosenFrames::OnDemand,
        _ => ChosenFrames::All,
    };
    let mut plan = Plan::of(frames);
    plan.submits_end_frames = arguments.submits.is_some() || arguments.on_demand == Some(Unit::Submits);
    plan.obeys_program = arguments.on_demand == Some(Unit::App);
    plan.hashes = arguments.hashes;
    Ok(plan)
}

fn unit(plan: &Plan) -> &'static str {
    if plan.submits_end_frames { "submit" } else { "frame" }
}

/// Fails if the program ended before all that was asked for had been captured.
fn check_reached(plan: &Plan, recorded: &Recorded, code: u8) -> Result<(), Failure> {
    let (ended, unit) = (recorded.frames_ended.unwrap_or(0), unit(plan));
    let message = match &plan.frames {
        ChosenFrames::OnDemand if recorded.processes.is_empty() && plan.obeys_program && recorded.status.success() => {
            let message = match ended {
                0 => {
                    "the program ended with no region of its own kept, and no trigger could fire, since it made no \
                     present or frame boundary"
                }
                _ => "the program ended, and neither it nor a trigger had asked for a capture that was kept",
            };
            return Err(Failure::new(code, message)
                .suggest("turn on its support for RenderDoc, which libraries such as wgpu have only in debug builds")
                .suggest("--submits, --on-demand=submits or --frames, which need no help from the program"));
        }
        ChosenFrames::OnDemand if recorded.processes.is_empty() => {
            format!("the program ended after {}, and no trigger had captured any", counted(ended, unit))
        }
        ChosenFrames::Runs(runs) => {
            // A program that ends no frame is one frame.
            let had = if plan.submits_end_frames { ended } else { ended.max(1) };
            let needed =
                |run: &std::ops::RangeInclusive<u32>| if *run.end() == u32::MAX { *run.start() } else { *run.end() };
            match runs.iter().find(|run| u64::from(needed(run)) > had) {
                Some(run) => {
                    let missing = u64::from(*run.start()).max(had + 1);
                    format!("the program ended after {}, before it had finished {unit} {missing}", counted(had, unit))
                }
                None if recorded.processes.len() < runs.len() => {
                    let cause = "the program's queues were never at rest between them";
                    format!("some of the {unit}s were not captured, because {cause}")
                }
                None => return Ok(()),
            }
        }
        _ => return Ok(()),
    };
    let failure = Failure::new(code, message);
    Err(match plan.frames {
        _ if ended > 0 || plan.submits_end_frames || !recorded.status.success() => failure,
        ChosenFrames::OnDemand => failure.suggest("--on-demand=submits, since the program never presents"),
        _ => failure.suggest("--submits, since the program never presents"),
    })
}

/// Also returns how many of the files the user has been told of.
fn record(arguments: &Arguments, plan: &Plan) -> Result<(Recorded, usize), Failure> {
    let mut command = Command::new(&arguments.command[0]);
    command.args(&arguments.command[1..]);
    let reads_keys = plan.frames == ChosenFrames::OnDemand && !plan.obeys_program && io::stdin().is_terminal();
    if reads_keys {
        command.stdin(Stdio::null());
    }
    signals::catch();
    let mut recording = Recording::with_plan(command, &arguments.output, plan)?;
    signals::forward_to(recording.program_id());
    if let Some(trigger) = recording.trigger() {
        let key = arguments.key.map_or(Some(CaptureKey::default()), |Key(key)| key);
        let in_window = key.map(|key| format!("press {key} in the program's X11 window, or ")).unwrap_or_default();
        let (here, file) = (if reads_keys { "press Enter here, or " } else { "" }, shell_word(&arguments.output));
        if !plan.obeys_program {
            say(format_args!("vkscope: to capture a {}, {in_window}{here}run: vkscope trigger {file}", unit(plan)));
        }
        key.into_iter().for_each(|key| recording.listen_for(key));
        if reads_keys {
            std::thread::spawn(move || pull_at_each_enter(&trigger));
        }
    }
    let (mut has_told, mut told) = (false, 0);
    let on_saved = |saved: &RecordedProcess| {
        describe(saved, plan, None);
        told += 1;
    };
    let recorded = recording.watch(on_saved, |lingering| {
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
    Ok((recorded, told))
}

fn pull_at_each_enter(trigger: &Trigger) {
    signals::survive_reading_in_background();
    while io::stdin().read_line(&mut String::new()).is_ok_and(|length| length > 0) {
        // The recording itself reports the file, or the failure.
        let _ = trigger.pull(NonZeroU32::MIN);
    }
}

/// Why `--hashes` can leave a capture with none.
pub const NOTHING_TO_HASH: &str = "its calls present no image, and wait for no result in a mapped buffer";

fn describe(RecordedProcess { path, summary, .. }: &RecordedProcess, plan: &Plan, status: Option<ExitStatus>) {
    for note in &summary.notes {
        say(format_args!("vkscope: note: {note}"));
    }
    if plan.hashes && summary.hashes == 0 && !summary.devices.is_empty() {
        say(format_args!("vkscope: note: {} has no hashes: {NOTHING_TO_HASH}", path.display()));
    }
    let (mut frames, calls) = (counted(summary.frames, unit(plan)), counted(summary.calls, "call"));
    frames.extend(summary.snapshot.map(|snapshot| format!(", from {} {},", unit(plan), snapshot.first_frame)));
    let size = HumanBytes(path.metadata().map_or(0, |file| file.len()));
    let no_device = match (summary.devices.is_empty(), summary.snapshot) {
        (false, _) => "",
        (true, None) => "; it never made a device",
        // A snapshot leaves out a device that its frames do not use.
        (true, Some(_)) => "; it used no device in that part of its run",
    };
    let killed = status.filter(|status| status.code().is_none());
    let killed = killed.map(|status| format!("; the program was ended by {status}")).unwrap_or_default();
    let (name, path) = (&summary.header.process_name, path.display());
    say(format_args!("vkscope: captured {frames} and {calls} of {name} in {path} ({size}){no_device}{killed}"));
}

/// The code that a shell would report.
fn exit_code(recorded: &Recorded) -> u8 {
    recorded.status.code().or(recorded.signal().map(|signal| 128 + signal)).unwrap_or(1) as u8
}
