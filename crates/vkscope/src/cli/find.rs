//! `vkscope find`

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use vkscope::Selection;
use vkscope::debugging::{BadValue, Finding, Step, StepKind};

use crate::debug::{flags_of, numbers, open_session};
use crate::failure::{DIFFERENCE, Outcome};
use crate::replay::{DeviceArguments, conclude};
use crate::terminal::{Escaped, Progress, counted, json, shell_word};
use crate::{choice, input};

#[derive(clap::Args)]
#[command(
    group(clap::ArgGroup::new("value").required(true).multiple(true)),
    mut_arg("frames", |it| it.help("Which frames: 7, 10-20, 1,5-9, last or all [default: all]")),
)]
pub struct Arguments {
    /// The capture
    file: PathBuf,
    /// Look for a NaN
    #[arg(long, group = "value")]
    nan: bool,
    /// Look for an infinity
    #[arg(long, group = "value")]
    inf: bool,
    /// Look for a float below MIN or above MAX, in what fragment shaders output and in buffers and images
    #[arg(long, value_name = "MIN,MAX", group = "value", conflicts_with_all = ["nan", "inf"], allow_hyphen_values = true)]
    #[arg(value_parser = range)]
    outside: Option<[f32; 2]>,
    #[command(flatten)]
    choice: choice::Arguments,
    #[command(flatten)]
    device: DeviceArguments,
    /// Print one JSON document
    #[arg(long)]
    json: bool,
}

fn range(text: &str) -> Result<[f32; 2], String> {
    numbers::<f32, 2>(text)
        .and_then(|[min, max]| (min <= max).then_some([min, max]).ok_or("MIN must not be above MAX".into()))
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> Outcome {
    let value = match (arguments.outside, arguments.nan, arguments.inf) {
        (Some(range), ..) => BadValue::Outside(range),
        (_, true, true) => BadValue::NanOrInfinity,
        (_, true, _) => BadValue::Nan,
        _ => BadValue::Infinity,
    };
    let capture = input::open(&arguments.file)?;
    let draws = arguments.choice.choose_among(&capture, Some(Selection::ALL))?;
    let mut session = open_session(&capture, arguments.device.options());
    let found = session.find(&draws, value, Progress::new("replaying").callback())?;
    let has_any = found.made.is_some() || found.read.is_some();
    if arguments.json {
        json::answer(out, &found, session.report())?;
    } else if has_any {
        let verb = if arguments.outside.is_some() { "writes" } else { "makes" };
        let titled =
            [(&found.read, format!("passes on {value} that no shader made")), (&found.made, format!("{verb} {value}"))];
        for (finding, title) in titled {
            finding.iter().try_for_each(|finding| print(finding, &title, &arguments.file, out))?;
        }
    } else if found.shaders == 0 {
        writeln!(out, "none of the shaders writes a float that can be tested")?;
    } else {
        writeln!(out, "none of {} writes {value}", counted(found.shaders as u64, "shader"))?;
    }
    out.flush()?;
    let code = conclude(session.report());
    Ok(if has_any { DIFFERENCE.into() } else { code })
}

fn print(finding: &Finding, title: &str, file: &Path, out: &mut impl Write) -> io::Result<()> {
    let Finding { frame, draw, command, labels, shader, invocation, .. } = finding;
    let labels = if labels.is_empty() { String::new() } else { format!(" in {}", labels.join("/")) };
    let mut lines =
        vec![format!("frame {frame} draw {draw} ({command}{labels}) {title}"), format!("  {shader}, {invocation}")];
    if let Some(step) = finding.origin.as_ref().or(finding.written.as_ref()) {
        let place = format!(
            "{} {}",
            finding.file.as_deref().map_or("line".into(), |file| format!("{file}, line")),
            step.line.unwrap_or(0)
        );
        lines.extend(step.line.map(|_| format!("  {place}: {}", finding.text.as_deref().unwrap_or_default())));
    }
    if let Some(origin) = &finding.origin {
        let value = origin.value.as_ref().map(ToString::to_string).unwrap_or_default();
        match origin.kind {
            StepKind::Load | StepKind::ImageRead | StepKind::Atomic => {
                lines.push(format!("  it is already in {}, which holds {value}", place(origin)))
            }
            _ => {
                lines.push(format!("  {} gives {value}", origin.instruction));
                lines.extend(origin.operands.iter().map(|operand| format!("    {} = {}", operand.name, operand.value)));
            }
        }
    }
    lines.extend(finding.written.iter().map(|step| format!("  it goes to {}", place(step))));
    lines.extend(
        (finding.count > 1).then(|| format!("  the draw writes one there {}", counted(finding.count.into(), "time"))),
    );
    let flags = flags_of(*frame, *draw, invocation).join(" ");
    lines.push(format!("  to see every step: vkscope debug {} {flags}", shell_word(file)));
    lines.iter().try_for_each(|line| writeln!(out, "{}", Escaped(line)))
}

fn place(step: &Step) -> String {
    let name = step.name.as_deref().unwrap_or("memory");
    match (step.resource, step.offset, step.operand("coordinate")) {
        (Some(id), _, Some(coordinate)) => format!("{name}, resource {id} at {coordinate}"),
        (Some(id), Some(offset), _) => format!("{name}, byte {offset} of buffer {id}"),
        (Some(id), ..) => format!("{name}, in buffer {id}"),
        _ => name.into(),
    }
}
