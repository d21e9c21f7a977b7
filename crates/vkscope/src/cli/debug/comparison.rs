//! `vkscope debug` on two drivers or two captures. Each side is traced by a command of its own.

use std::io::Write;
use std::process::{ExitCode, Stdio};

use serde_json::json;
use vkscope::debugging::{FirstDifference, Trace, first_difference};
use vkscope::regression::Side;

use super::listing::{heading, source_line, told};
use super::{Arguments, SOURCES, flags_of};
use crate::failure::{BAD_INPUT, DEVICE_FAILED, DIFFERENCE, Failure, Outcome};
use crate::terminal::{Escaped, counted, json, note, say};

pub fn run(arguments: &Arguments, out: &mut impl Write) -> Outcome {
    let [a, b] = arguments.sides.resolve([&arguments.file, arguments.other.as_ref().unwrap_or(&arguments.file)])?;
    let mut first_step = arguments.from_step;
    let (traces, found) = loop {
        let draws = [arguments.draw, arguments.draw_b.unwrap_or(arguments.draw)];
        let traces =
            [trace(arguments, (&a, "A"), draws[0], first_step)?, trace(arguments, (&b, "B"), draws[1], first_step)?];
        let found = first_difference(&traces[0], &traces[1], arguments.epsilon);
        // The steps of two different shaders cannot be paired from the middle on.
        match traces[0].next_step.min(traces[1].next_step).filter(|_| found.is_none() && is_one_shader(&traces)) {
            Some(next) => first_step = next,
            None => break (traces, found),
        }
    };
    if !is_one_shader(&traces) {
        note("the shaders differ, so only the variables that both name are compared");
    }
    for (trace, letter) in traces.iter().zip(["A", "B"]) {
        let cut = trace.next_step.filter(|_| found.is_none());
        cut.inspect(|next| note(&format!("the steps of {letter} from {next} on are not compared")));
        if trace.matches_plain_run == Some(false) {
            note(&format!("under the trace, the draw of {letter} left other values than it does with its own shader"));
        }
    }
    if arguments.json {
        json::document(out, &json!({ "first_difference": found, "a": traces[0], "b": traces[1] }))?;
    } else {
        lines(&traces, found.as_ref()).iter().try_for_each(|line| writeln!(out, "{}", Escaped(line)))?;
    }
    Ok(if found.is_some() { DIFFERENCE.into() } else { ExitCode::SUCCESS })
}

fn is_one_shader([a, b]: &[Trace; 2]) -> bool {
    a.shader.blake3 == b.shader.blake3
}

fn trace(
    arguments: &Arguments,
    (side, letter): (&Side, &str),
    (draw, part): (u32, Option<u32>),
    first_step: u32,
) -> Result<Trace, Failure> {
    let mut command = side.launcher.command();
    command.args(["debug", "--json"]).args(flags_of(arguments.frame.unwrap_or(0), draw, &arguments.invocation(part)));
    command.args([format!("--from-step={first_step}"), format!("--timeout={}", arguments.timeout)]);
    command.args(
        SOURCES.iter().filter(|(_, kind)| arguments.source == Some(*kind)).map(|(name, _)| format!("--source={name}")),
    );
    command.args(side.device.iter().map(|device| format!("--device={device}")));
    command.args(arguments.validate.then_some("--validate")).arg("--").arg(&side.capture);
    let ran = command.stdin(Stdio::null()).stderr(Stdio::inherit()).output();
    let program = command.get_program().display();
    let ran = ran.map_err(|cause| Failure::new(BAD_INPUT, format_args!("cannot run {program}: {cause}")))?;
    if !ran.status.success() {
        say(format_args!("side {letter} ended with {}", ran.status));
        return Err(Failure::reported(ran.status.code().map_or(DEVICE_FAILED, |code| code as u8)));
    }
    serde_json::from_slice(&ran.stdout)
        .map_err(|cause| Failure::new(BAD_INPUT, format_args!("side {letter} gave no trace: {cause}")))
}

fn lines(traces @ [a, b]: &[Trace; 2], found: Option<&FirstDifference>) -> Vec<String> {
    let mut lines = vec![format!("A: {}", heading(a)), format!("B: {}", heading(b))];
    let Some(found) = found else {
        lines.push(format!("no value differs in {}", counted(a.next_step.unwrap_or(a.step_count).into(), "step")));
        return lines;
    };
    lines.push(format!("the first value that differs is that of step {}: {}", found.a.number, found.a.instruction));
    for ((trace, step), letter) in traces.iter().zip([&found.a, &found.b]).zip(["A", "B"]) {
        lines.extend(
            step.line.filter(|_| letter == "A" || !is_one_shader(traces)).map(|_| source_line(trace, step, "")),
        );
        lines.push(format!("{letter:>6} |   -> {}", told(step)));
    }
    for own in &a.outputs {
        let other =
            b.outputs.iter().find(|other| other.name == own.name && other.value.to_string() != own.value.to_string());
        lines.extend(other.map(|other| format!("output {}: {} -> {}", own.name, own.value, other.value)));
    }
    lines
}
