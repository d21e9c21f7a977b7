//! A trace as annotated source, in the order in which its lines ran.

use std::io::{self, Write};

use vkscope::debugging::{NamedValue, ShaderValue, SourceKind, Step, StepKind, Trace};

use crate::terminal::{Escaped, counted};

const MAX_LISTED_MATCHES: usize = 8;

pub fn heading(trace: &Trace) -> String {
    format!("frame {} draw {}, {}: {}", trace.frame, trace.draw, trace.shader, trace.invocation)
}

pub fn print(trace: &Trace, shows_all: bool, out: &mut impl Write) -> io::Result<()> {
    let mut line = |text: String| writeln!(out, "{}", Escaped(text));
    line(heading(trace))?;
    if trace.matches.len() > 1 {
        line(format!("{} match; choose another with --occurrence", counted(trace.matches.len() as u64, "invocation")))?;
        let listed = trace.matches.iter().take(MAX_LISTED_MATCHES);
        listed.enumerate().try_for_each(|(occurrence, it)| line(format!("  {occurrence}: {it}")))?;
        (trace.matches.len() > MAX_LISTED_MATCHES).then(|| line("  ...".into())).transpose()?;
    }
    print_values("inputs", &trace.inputs, &mut line)?;
    line(match trace.source.kind {
        SourceKind::Glsl => "steps, on SPIRV-Cross's GLSL".into(),
        _ => "steps".into(),
    })?;
    let mut file = None;
    for steps in trace.steps.chunk_by(|one, next| (one.file, one.line, one.depth) == (next.file, next.line, next.depth))
    {
        let is_told = |step: &&Step| {
            shows_all || !matches!(step.kind, StepKind::Value | StepKind::Load) || temporary(trace, step).is_some()
        };
        let mut shown = Vec::from_iter(steps.iter().filter(is_told));
        // Slang tells of an assignment in its debug information too.
        shown.dedup_by(|one, other| !shows_all && one.kind == StepKind::Store && told(one) == told(other));
        shown.extend(steps.last().filter(|_| shown.is_empty()));
        shown.retain(|step| shows_all || step.kind != StepKind::Return || step.value.is_some());
        let Some(first) = shown.first() else { continue };
        let name = first.file.and_then(|file| trace.source.files.get(file)?.name.as_deref());
        if name.is_some() && std::mem::replace(&mut file, name) != name {
            line(format!("  {}", name.unwrap_or_default()))?;
        }
        let indent = "    ".repeat(first.depth as usize);
        first.line.map(|_| line(source_line(trace, first, &indent))).transpose()?;
        for step in shown {
            line(match shows_all {
                true => format!("{:6} | {indent}  step {}: {}; {}", "", step.number, step.instruction, told(step)),
                false => {
                    let name = temporary(trace, step).filter(|_| step.name.is_none()).map(|name| name + " = ");
                    format!("{:6} | {indent}  -> {}{}", "", name.unwrap_or_default(), told(step))
                }
            })?;
        }
    }
    if let Some(next) = trace.next_step {
        line(format!(
            "the trace is cut before step {next} of {}; see the rest with --from-step {next}",
            trace.step_count
        ))?;
    }
    print_values("outputs", &trace.outputs, &mut line)?;
    trace.is_discarded.then(|| line("the fragment is discarded".into())).transpose()?;
    if trace.matches_plain_run == Some(false) {
        line("warning: the draw left other values than it does with its own shader. The driver may round differently when values are recorded, or the draw is not deterministic".into())?;
    }
    Ok(())
}

/// SPIRV-Cross declares a variable for a result that is used several times.
fn temporary(trace: &Trace, step: &Step) -> Option<String> {
    let name = format!("_{}", step.instruction.strip_prefix('%')?.split(' ').next()?);
    (trace.source.kind == SourceKind::Glsl && trace.source.text_of(step)?.contains(&format!(" {name} = ")))
        .then_some(name)
}

pub fn source_line(trace: &Trace, step: &Step, indent: &str) -> String {
    let text = trace.source.text_of(step).unwrap_or_default().trim().replace('\t', " ");
    format!("{:6} | {indent}{text}", step.line.unwrap_or(0))
}

fn print_values(title: &str, values: &[NamedValue], line: &mut impl FnMut(String) -> io::Result<()>) -> io::Result<()> {
    (!values.is_empty()).then(|| line(title.into())).transpose()?;
    values.iter().try_for_each(|it| line(format!("  {} = {}", it.name, it.value)))
}

/// What a step did, in the source's own names.
pub fn told(step: &Step) -> String {
    let (name, value) = (step.name.as_deref().unwrap_or_default(), step.value.as_ref().map(ShaderValue::to_string));
    let value = value.unwrap_or("a value too large to record".into());
    let operands = Vec::from_iter(step.operands.iter().map(|it| format!("{} {}", it.name, it.value))).join(", ");
    let operation = step.instruction.split(' ').find_map(|word| word.strip_prefix("Op")).unwrap_or_default();
    match step.kind {
        StepKind::ImageRead => format!("{name} at {operands} gives {value}"),
        StepKind::ImageWrite => format!("{name} at {operands} = {value}"),
        StepKind::Atomic if step.value.is_some() => format!("{operation} of {name} finds {value}; {operands}"),
        StepKind::Atomic => format!("{operation} of {name}; {operands}"),
        StepKind::Branch if operation == "Switch" => format!("switch on {value}"),
        StepKind::Branch => format!("the condition is {value}"),
        StepKind::Call => format!("call {name}({operands})"),
        StepKind::Return if step.value.is_some() => format!("return {value}"),
        StepKind::Return => "return".into(),
        StepKind::Discard => "discard".into(),
        StepKind::Print => format!("print {}", step.message.as_deref().unwrap_or_default().trim_end()),
        StepKind::Action => format!("{operation}({operands})"),
        _ if name.is_empty() => value,
        _ => format!("{name} = {value}"),
    }
}
