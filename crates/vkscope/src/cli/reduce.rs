//! `vkscope reduce`

use std::ffi::OsString;
use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use indicatif::BinaryBytes;
use vkscope::regression::{self, Error, Fault, ReduceOptions, Reduced, Tolerance};

use crate::failure::{BAD_INPUT, Failure, INTERRUPTED, Outcome};
use crate::sides::SideArguments;
use crate::terminal::{Escaped, counted, json, say};
use crate::test::seconds;

#[derive(clap::Args)]
#[command(after_help = "With no fault named, it is a crash or a hang of the replay. Naming a device, a driver or a \
                        command for B makes it a difference between A and B.")]
pub struct Arguments {
    /// The capture
    file: PathBuf,
    /// The capture to write. It is replaced each time that a smaller one is found
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    /// The fault is a message of the validation layer: the first, or the one whose id holds this text
    #[arg(long, value_name = "ID", num_args = 0..=1, require_equals = true, default_missing_value = "", conflicts_with = "command")]
    validation: Option<String>,
    #[command(flatten)]
    sides: SideArguments,
    /// For a difference, as in a suite [default: exact]
    #[arg(long)]
    tolerance: Option<Tolerance>,
    /// A replay or a command that takes longer counts as a hang
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = seconds)]
    timeout: Duration,
    /// Print one JSON document
    #[arg(long)]
    json: bool,
    /// The fault is that this command exits with another code than 0. The capture replaces {}, or comes last
    #[arg(last = true)]
    command: Vec<OsString>,
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> Outcome {
    let [side, other] = arguments.sides.resolve([&arguments.file; 2])?;
    let mut options = ReduceOptions::default();
    options.timeout = arguments.timeout;
    options.fault = match (&arguments.validation, &arguments.command[..], arguments.sides.name_b()) {
        (None, [], true) => Fault::Difference(Box::new(other), arguments.tolerance.clone().unwrap_or_default()),
        (_, _, true) => return Err(Failure::new(BAD_INPUT, "name one fault: a side B, --validation or a command")),
        _ if arguments.tolerance.is_some() => {
            return Err(
                Failure::new(BAD_INPUT, "a tolerance needs a side B").suggest("--device-b, --driver-b or --under-b")
            );
        }
        (Some(id), ..) => Fault::Validation(id.clone()),
        (None, [], _) => Fault::Crash,
        (None, words, _) => Fault::Command(words.to_vec()),
    };
    let mut told = None;
    let reduced = regression::reduce(&side, &options, &arguments.output, &mut |best| {
        if told.is_none() {
            say(format_args!("reducing while: {}", best.fault));
        }
        if told.replace((best.draws, best.bytes)) != Some((best.draws, best.bytes)) {
            say(format_args!("after {}: {}", counted(best.replays.into(), "replay"), size(best.draws, best.bytes)));
        }
    });
    let reduced = reduced.map_err(|error| match (&error, &options.fault) {
        (Error::NoFault(_), Fault::Crash) => {
            Failure::from(error).suggest("--validation, --driver-b MANIFEST or -- COMMAND, to name another fault")
        }
        _ => error.into(),
    })?;
    if arguments.json {
        json::document(out, &reduced)?;
    } else {
        let Reduced { draws, bytes, original_draws, original_bytes, replays, .. } = reduced;
        let (new, old, replays) =
            (size(draws, bytes), size(original_draws, original_bytes), counted(replays.into(), "replay"));
        let end = if reduced.is_interrupted { "; it was interrupted, so a smaller one may exist" } else { "" };
        writeln!(out, "wrote {}: {new}, down from {old}, in {replays}{end}", Escaped(arguments.output.display()))?;
    }
    Ok(if reduced.is_interrupted { INTERRUPTED.into() } else { ExitCode::SUCCESS })
}

fn size(draws: usize, bytes: u64) -> String {
    format!("{} and {}", counted(draws as u64, "draw"), BinaryBytes(bytes))
}
