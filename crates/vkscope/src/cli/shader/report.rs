//! A module's report as text. What does not hold is left out.

use std::fmt::Display;
use std::io::{self, Write};

use serde::Serialize;
use serde_json::{Value, json};
use vkscope::shaders::{BuiltIn, DataType, EntryReport, Layout, Member, Report, Resource, Varying};

use crate::terminal::{Escaped, Table};

pub fn listed(items: impl IntoIterator<Item = impl Display>) -> String {
    Vec::from_iter(items.into_iter().map(|item| item.to_string())).join(", ")
}

pub fn print(report: &Report, out: &mut impl Write) -> io::Result<()> {
    let language = report.source_language.as_ref().map_or(String::new(), |language| format!(", from {language}"));
    let lines = [
        ("module", format!("SPIR-V {}, {} bytes{language}", report.spirv_version, report.bytes)),
        ("hash", report.hash.clone()),
        ("capabilities", listed(&report.capabilities)),
        ("extensions", listed(&report.extensions)),
    ];
    let mut table = Table::untitled();
    lines.iter().filter(|(_, text)| !text.is_empty()).for_each(|(title, text)| table.row([title, text]));
    table.print(out)?;
    report.entry_points.iter().try_for_each(|entry| print_entry_point(entry, out))
}

fn print_entry_point(entry: &EntryReport, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "\nentry point {} ({})", Escaped(&entry.name), entry.stage.name())?;
    section(out, "inputs", entry.inputs.iter().map(|it| varying(it, "reads")))?;
    section(out, "outputs", entry.outputs.iter().map(|it| varying(it, "writes")))?;
    section(out, "built-ins", entry.built_ins.iter().filter(|it| it.read || it.written).map(built_in))?;
    let constants = entry.specialization_constants.iter().map(|it| {
        let default = it.specialized.then(|| format!("default {}", it.default));
        let notes = listed(default.into_iter().chain(flags([(!it.used, "unused")])));
        [it.id.to_string(), format!("{} {} = {}", it.type_name, name(&it.name), it.value), notes]
    });
    section(out, "specialization constants", constants)?;
    let pushed = entry.push_constants.iter().flat_map(|it| {
        let notes = listed([sizes(&it.layout)].into_iter().chain(flags([(!it.used, "unused")])));
        [[String::new(), name(&it.name).into(), String::new(), notes]].into_iter().chain(members(
            &it.layout.members,
            0,
            1,
        ))
    });
    section(out, "push constants", pushed)?;
    section(out, "resources", entry.resources.iter().flat_map(resource))?;
    let variables = entry.variables.iter().map(|it| {
        let uses = listed(flags([(it.read, "read"), (it.written, "written"), (!it.used, "unused")]));
        [words(&it.storage), format!("{} {}", it.data_type, name(&it.name)), format!("{} bytes", it.size), uses]
    });
    section(out, "shared variables", variables)?;

    let mut facts = json!({
        "workgroup_size": entry.workgroup_size.map(|[x, y, z]| format!("{x}x{y}x{z}")),
        "workgroup_memory_size": entry.workgroup_memory_size,
        "task_payload_size": entry.task_payload_size,
    });
    let EntryReport { vertex, tessellation, geometry, mesh, fragment, compute, behaviour, .. } = entry;
    for part in [
        json!(vertex),
        json!(tessellation),
        json!(geometry),
        json!(mesh),
        json!(fragment),
        json!(compute),
        json!(behaviour),
    ] {
        part.as_object().into_iter().flatten().for_each(|(key, value)| facts[key] = value.clone());
    }
    let facts = facts.as_object().into_iter().flatten().filter(|(key, value)| *key != "call_graph" && holds(value));
    section(out, "behaviour", facts.map(|(key, value)| [key.replace('_', " "), in_words(value)]))?;

    let names = behaviour.call_graph.iter().map(|it| {
        // glslang appends the types of the parameters.
        (it.id, it.name.as_ref().and_then(|name| name.split('(').next()).map_or(format!("%{}", it.id), String::from))
    });
    let names = std::collections::HashMap::<_, _>::from_iter(names);
    let functions = behaviour.call_graph.iter().map(|it| {
        let calls = if it.calls.is_empty() {
            String::new()
        } else {
            format!("calls {}", listed(it.calls.iter().filter_map(|id| names.get(id))))
        };
        [names[&it.id].clone(), format!("{} instructions", it.instructions), calls]
    });
    section(out, "functions", functions)
}

fn section<const N: usize>(
    out: &mut impl Write,
    title: &str,
    rows: impl Iterator<Item = [String; N]>,
) -> io::Result<()> {
    let (mut table, mut rows) = (Table::<N>::untitled(), rows.peekable());
    if rows.peek().is_some() {
        writeln!(out, "  {title}")?;
    }
    for mut row in rows {
        row[0].insert_str(0, "    ");
        table.row(row.each_ref().map(|cell| cell as &dyn Display));
    }
    table.print(out)
}

fn name(name: &Option<String>) -> &str {
    name.as_deref().unwrap_or("-")
}

fn flags<const N: usize>(flags: [(bool, &str); N]) -> impl Iterator<Item = String> {
    flags.into_iter().filter(|(holds, _)| *holds).map(|(_, word)| word.to_owned())
}

fn holds(value: &Value) -> bool {
    match value {
        Value::Null | Value::Bool(false) => false,
        Value::Number(number) => number.as_u64() != Some(0),
        Value::Array(items) => !items.is_empty(),
        Value::Object(fields) => fields.values().any(holds),
        _ => true,
    }
}

fn words(value: &impl Serialize) -> String {
    in_words(&json!(value))
}

fn in_words(value: &Value) -> String {
    match value {
        Value::Bool(_) => "yes".into(),
        Value::String(text) => text.replace('_', " "),
        Value::Array(items) => listed(items.iter().map(in_words)),
        Value::Object(fields) => {
            let held = fields.iter().filter(|(_, value)| holds(value));
            listed(held.map(|(key, value)| format!("{}: {}", key.replace('_', " "), in_words(value))))
        }
        other => other.to_string(),
    }
}

fn varying(it: &Varying, verb: &str) -> [String; 4] {
    let mut place = it.location.to_string();
    place.extend((it.locations > 1).then(|| format!("-{}", it.location.saturating_add(it.locations - 1))));
    place.extend((it.component > 0).then(|| format!(".{}", it.component)));
    let used = String::from_iter(
        "xyzw".chars().enumerate().filter(|(at, _)| it.components_used >> at & 1 != 0).map(|(_, name)| name),
    );
    let mut notes = Vec::from_iter(it.blend_index.map(|index| format!("blend index {index}")));
    notes.extend(
        it.interpolation.iter().map(words).chain(it.sampling.iter().map(words).filter(|word| word != "center")),
    );
    notes.extend((it.stream > 0).then(|| format!("stream {}", it.stream)));
    notes.extend(it.transform_feedback_buffer.map(|buffer| format!("feedback buffer {buffer}")));
    notes.extend(flags([
        (it.invariant, "invariant"),
        (it.patch, "patch"),
        (it.per_primitive, "per primitive"),
        (it.per_view, "per view"),
        (it.arrayed, "arrayed"),
        (it.indirect, "indexed indirectly"),
        (it.relaxed_precision, "relaxed precision"),
    ]));
    let used = if used.is_empty() { "unused".into() } else { format!("{verb} {used}") };
    [place, format!("{} {}", it.type_name, name(&it.name)), used, listed(notes)]
}

fn built_in(it: &BuiltIn) -> [String; 3] {
    let notes = flags([
        (it.read, "read"),
        (it.written, "written"),
        (it.invariant, "invariant"),
        (it.per_primitive, "per primitive"),
        (it.indirect, "indexed indirectly"),
    ]);
    [if it.output { "out" } else { "in" }.into(), format!("{} {}", it.type_name, it.name), listed(notes)]
}

fn sizes(layout: &Layout) -> String {
    let mut text = format!("{} bytes", layout.size);
    text.extend((layout.aligned_size != layout.size).then(|| format!(" ({} with padding)", layout.aligned_size)));
    text.extend(layout.element_stride.map(|stride| format!(" + {stride} each")));
    text
}

fn resource(it: &Resource) -> Vec<[String; 4]> {
    let slot =
        |set: Option<u32>, binding: Option<u32>| set.zip(binding).map(|(set, binding)| format!("{set}.{binding}"));
    let count = it.count.map_or("[]".into(), |count| if !it.array { String::new() } else { format!("[{count}]") });
    let mut notes = vec![if it.access.is_empty() { "unused".into() } else { words(&it.access) }];
    notes.extend(it.layout.iter().map(sizes));
    if let Some(image) = &it.image {
        notes.push(format!("{}{}", words(&image.dimension), if image.arrayed { " array" } else { "" }));
        notes.extend(image.sampled_type.map(|scalar| scalar.to_string()).into_iter().chain(image.format.clone()));
        notes.extend(flags([(image.combined, "combined with a sampler")]));
    }
    notes.extend(it.input_attachment_index.map(|index| format!("attachment {index}")));
    notes.extend(
        it.samplers.iter().filter_map(|it| Some(format!("with {}", it.name.clone().or(slot(it.set, it.binding))?))),
    );
    notes.extend(flags([
        (it.used_without_sampler, "used without a sampler"),
        (it.read_only, "read-only"),
        (it.write_only, "write-only"),
        (it.coherent, "coherent"),
        (it.volatile, "volatile"),
        (it.restrict, "restrict"),
        (it.elements.is_none(), "indexed indirectly"),
        (it.non_uniform, "non-uniform"),
        (it.under_interlock, "under interlock"),
    ]));
    let place = slot(it.set, it.binding).or(it.location.map(|location| location.to_string())).unwrap_or_default();
    let mut rows = vec![[place, format!("{}{count}", name(&it.name)), words(&it.kind), listed(notes)]];
    rows.extend(it.layout.iter().flat_map(|layout| members(&layout.members, 0, 1)));
    rows
}

/// Offsets count from the start of the block. Of an array of structs, the first element is shown.
fn members(all: &[Member], start: u64, depth: usize) -> Vec<[String; 4]> {
    let mut rows = Vec::new();
    for member in all {
        let (mut inner, offset) = (&member.data_type, start + u64::from(member.offset));
        let mut notes = vec![format!("at {offset}")];
        while let DataType::Array { element, stride, .. } = inner {
            notes.push(format!("stride {stride}"));
            inner = element;
        }
        if let DataType::Matrix { stride, row_major, .. } = inner {
            notes.push(format!("{} stride {stride}", if *row_major { "row" } else { "column" }));
        }
        let title = format!("{}{}", "  ".repeat(depth), name(&member.name));
        rows.push([String::new(), title, member.data_type.to_string(), listed(notes)]);
        if let DataType::Struct { members: nested, .. } = inner {
            rows.extend(members(nested, offset, depth + 1));
        }
    }
    rows
}
