//! `vkscope debug` on two drivers or two captures. Each side is traced by a command of its own.

use std::io::Write;
use std::process::{ExitCode, Stdio};

use serde_json::json;
use vkscope::debugging::{FirstDifference, Step, Trace, first_difference};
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
        note("the shaders differ, so only their writes and the variables that both name are compared");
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
    // With --validate, 1 stands for findings, which that side has printed.
    if !matches!(ran.status.code(), Some(0 | 1)) || ran.stdout.is_empty() {
        say(format_args!("side {letter} ended with {}", ran.status));
        return Err(Failure::reported(ran.status.code().map_or(DEVICE_FAILED, |code| code as u8)));
    }
    serde_json::from_slice(&ran.stdout)
        .map_err(|cause| Failure::new(BAD_INPUT, format_args!("side {letter} gave no trace: {cause}")))
}

fn lines(traces @ [a, b]: &[Trace; 2], found: Option<&FirstDifference>) -> Vec<String> {
    let mut lines = vec![format!("A: {}", heading(a)), format!("B: {}", heading(b))];
    let Some(found) = found else {
        let steps = counted(a.next_step.unwrap_or(a.step_count).into(), "step");
        lines.push(if is_one_shader(traces) {
            format!("no value differs in {steps}")
        } else {
            "no value differs".into()
        });
        return lines;
    };
    let first = found.a.as_ref().or(found.b.as_ref());
    lines.push(first.map_or("the outputs differ, though no variable that both name does".into(), |step| {
        format!("the first value that differs is that of step {}: {}", step.number, step.instruction)
    }));
    for ((trace, step), letter) in traces.iter().zip([&found.a, &found.b]).zip(["A", "B"]).filter(|_| first.is_some()) {
        let has_line = |step: &&Step| step.line.is_some() && (letter == "A" || !is_one_shader(traces));
        lines.extend(step.as_ref().filter(has_line).map(|step| source_line(trace, step, "")));
        lines.push(format!("{letter:>6} |   -> {}", step.as_ref().map_or("it does not write there".into(), told)));
    }
    for (position, own) in a.outputs.iter().enumerate() {
        let named = b.outputs.iter().find(|other| other.name == own.name);
        let other = named.or(b.outputs.get(position).filter(|_| first.is_none()));
        let other = other.filter(|other| other.value.to_string() != own.value.to_string());
        lines.extend(other.map(|other| format!("output {}: {} -> {}", own.name, own.value, other.value)));
    }
    lines.extend((a.is_discarded != b.is_discarded).then(|| "only one of the two is discarded".into()));
    lines
}
