//! `vkscope calls`

use std::fmt::{self, Display, Formatter};
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use serde_json::{Map, Value};
use vkscope::{CallLog, LoggedCall, Selection};

use crate::failure::Outcome;
use crate::input;
use crate::terminal::{Escaped, Progress, json};

/// Text shows this many elements of an array. JSON has them all.
const SHOWN_ELEMENTS: usize = 32;

#[derive(clap::Args)]
pub struct Arguments {
    /// The capture
    file: PathBuf,
    /// Which frames: 7, 10-20, 1,5-9, last or all. `all` includes the calls after the last frame
    #[arg(long, value_name = "RANGE", default_value = "all")]
    frames: Selection,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> Outcome {
    let capture = input::open(&arguments.file)?;
    let frames = input::frames(&capture, &arguments.frames)?;
    let ranges = if arguments.frames.is_all() { &[1..=u64::MAX] } else { frames.ranges() };
    let mut text = TextLog { index_width: capture.summary().calls.to_string().len(), frame: Some(0) };
    let mut progress = Progress::beside_results("listing calls");
    let mut log = CallLog::new(&capture);
    for range in ranges {
        log.skip_to_frame(*range.start())?;
        while let Some(call) = log.next_until(*range.end())? {
            if arguments.json { json::line(out, &call) } else { text.print(&call, out) }?;
            let (done, total) = log.progress();
            progress.set(done, total);
        }
    }
    Ok(ExitCode::SUCCESS)
}

struct TextLog {
    index_width: usize,
    frame: Option<u64>,
}

impl TextLog {
    fn print(&mut self, call: &LoggedCall, out: &mut impl Write) -> io::Result<()> {
        if call.frame != self.frame {
            self.frame = call.frame;
            match call.frame {
                Some(frame) => writeln!(out, "frame {frame}")?,
                None => writeln!(out, "after the last frame")?,
            }
        }
        let (LoggedCall { index, thread, command, .. }, width) = (call, self.index_width);
        write!(out, "  {index:>width$}")?;
        call.block.map_or(Ok(()), |block| write!(out, "  block {block:<width$}"))?;
        write!(out, "  t{thread}  {command}({})", Members(&call.arguments))?;
        match &call.result {
            Some(result) => writeln!(out, " = {}", Argument(result)),
            None => writeln!(out),
        }
    }
}

struct Members<'a>(&'a Map<String, Value>);

impl Display for Members<'_> {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        self.0.iter().enumerate().try_for_each(|(position, (name, value))| {
            write!(out, "{}{name}: {}", if position == 0 { "" } else { ", " }, Argument(value))
        })
    }
}

struct Argument<'a>(&'a Value);

impl Display for Argument<'_> {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        match self.0 {
            Value::String(text) if is_enumerant(text) => out.write_str(text),
            Value::Object(members) => write!(out, "{{{}}}", Members(members)),
            Value::Array(elements) => {
                out.write_str("[")?;
                for (position, element) in elements.iter().take(SHOWN_ELEMENTS).enumerate() {
                    write!(out, "{}{}", if position == 0 { "" } else { ", " }, Argument(element))?;
                }
                match elements.len().saturating_sub(SHOWN_ELEMENTS) {
                    0 => out.write_str("]"),
                    rest => write!(out, ", and {rest} more]"),
                }
            }
            other => Escaped(other).fmt(out),
        }
    }
}

fn is_enumerant(text: &str) -> bool {
    text.starts_with("VK_") && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_')
}
