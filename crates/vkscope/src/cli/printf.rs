//! `vkscope printf`

use std::io::Write;
use std::path::PathBuf;

use vkscope::Session;
use vkscope::debugging::Message;

use crate::failure::Outcome;
use crate::replay::{DeviceArguments, conclude};
use crate::terminal::{Escaped, json, plain_name};
use crate::{choice, input};

#[derive(clap::Args)]
pub struct Arguments {
    /// The capture
    file: PathBuf,
    #[command(flatten)]
    choice: choice::Arguments,
    #[command(flatten)]
    device: DeviceArguments,
    /// Print one JSON object for each message, a line each
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> Outcome {
    let capture = input::open(&arguments.file)?;
    let draws = arguments.choice.choose(&capture)?;
    let mut session = Session::for_one_question(&capture, arguments.device.options());
    let print = |message: Message| {
        if arguments.json {
            return json::line(out, &message);
        }
        let Message { frame, draw, invocation, text, .. } = message;
        let stage = plain_name(invocation.stage.map_or("", |stage| stage.name()), "");
        let print_line = |line| writeln!(out, "frame {frame} draw {draw} {stage}, {invocation}: {}", Escaped(line));
        text.trim_end_matches('\n').split('\n').try_for_each(print_line)
    };
    session.prints(&draws, print, |_, _| true)?;
    out.flush()?;
    Ok(conclude(session.report()))
}
