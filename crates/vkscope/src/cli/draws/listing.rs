//! Every binding of one draw, as a table.

use std::io::{self, Write};

use vkscope::{Binding, Draw, Place, Role, Target, Value};

use super::{resource, size};
use crate::terminal::{Escaped, Table, counted, draw_number, extent, plain_name};

/// Of one draw, and of one binding's accessed ranges.
const MAX_LISTED_PARTS: usize = 32;
const MAX_LISTED_RANGES: usize = 4;

fn quoted(name: Option<&str>) -> String {
    name.map(|name| format!(" \"{name}\"")).unwrap_or_default()
}

/// Unless it is to show `all_bound`, null and merely bound slots are only counted.
pub fn print_bindings(draw: &Draw, all_bound: bool, out: &mut impl Write) -> io::Result<()> {
    let (bindings, labels) = (draw.folded_bindings(), draw.labels());
    let labels = if labels.is_empty() { String::new() } else { format!("  in {}", labels.join(" > ")) };
    write!(out, "frame {}, draw {} (call {}): ", draw.frame(), draw_number(draw.index(), draw.part()), draw.call())?;
    writeln!(out, "{}({}){}", draw.command(), size(draw), Escaped(labels))?;
    let mut table = Table::untitled();
    let sides = bindings
        .read()
        .map(|binding| ("  in", binding))
        .chain(bindings.outputs.iter().map(|binding| ("  out", binding)));
    let (mut null, mut merely_bound) = (0, 0);
    for (side, binding) in sides {
        if !all_bound && (!binding.used || binding.target == Target::Null) {
            *if binding.used { &mut null } else { &mut merely_bound } +=
                u64::from(side == "  in" || binding.role != Role::Descriptor);
            continue;
        }
        table.row([
            &side,
            &place(binding),
            &binding.name.as_deref().unwrap_or_default(),
            &(resource(&binding.target) + &quoted(binding.resource_name.as_deref())),
            &range(binding),
            &remark(binding),
        ]);
    }
    if let Some(pushed) = bindings.push_constants.as_ref().filter(|pushed| all_bound || !pushed.data.is_empty()) {
        let range = format!("bytes {}..{}", pushed.offset, pushed.offset as usize + pushed.data.len());
        table.row([
            &"  in",
            &"push constants",
            &pushed.name.as_deref().unwrap_or_default(),
            &"",
            &range,
            &unused(pushed.used),
        ]);
    }
    for shader in &bindings.shaders {
        let source = shader.resource.map(|id| format!("shader {id}")).unwrap_or_default();
        let stage = plain_name(&shader.stage_flag.to_string(), "VK_SHADER_STAGE_") + " shader";
        let hash = shader.blake3().map(|hash| format!("hash {}", &hash[..16])).unwrap_or_default();
        table.row([
            &"  runs",
            &stage,
            &shader.entry_point,
            &(source + &quoted(shader.resource_name.as_deref())),
            &hash,
            &"",
        ]);
    }
    table.print(out)?;
    let folded = [(null, "null slot"), (merely_bound, "merely bound slot")].into_iter().filter(|(count, _)| *count > 0);
    if let folded @ [_, ..] = &Vec::from_iter(folded.map(|(count, noun)| counted(count, noun)))[..] {
        writeln!(out, "  and {}; --all-bound shows them", folded.join(" and "))?;
    }
    print_parts(draw, out)?;
    bindings.notes.iter().try_for_each(|note| writeln!(out, "  note: {}", Escaped(note)))?;
    writeln!(out)
}

fn print_parts(draw: &Draw, out: &mut impl Write) -> io::Result<()> {
    let parts = draw.part_arguments().unwrap_or_default();
    for (number, part) in (0..).zip(&parts).take(MAX_LISTED_PARTS) {
        let Value::Struct(members) = part else { continue };
        let numbers = members.iter().filter(|(name, _)| &**name != "commandBuffer");
        let numbers = Vec::from_iter(numbers.filter_map(|(name, value)| Some(format!("{name} {}", value.as_i64()?))));
        writeln!(out, "  part  {}: {}", draw_number(draw.index(), Some(number)), numbers.join(", "))?;
    }
    match parts.len().saturating_sub(MAX_LISTED_PARTS) {
        0 => Ok(()),
        rest => writeln!(out, "  and {}; --json shows all", counted(rest as u64, "more part")),
    }
}

fn remark(binding: &Binding) -> String {
    let ranges = binding.fetched.iter().filter(|_| binding.accessed_ranges.is_empty()).chain(&binding.accessed_ranges);
    let mut listed =
        Vec::from_iter(ranges.clone().take(MAX_LISTED_RANGES).map(|range| format!(" {range:?}"))).join(",");
    listed.extend((ranges.count() > MAX_LISTED_RANGES).then_some(" and more"));
    match (binding.used, binding.accessed, &binding.target) {
        (false, ..) => unused(false).into(),
        (_, Some(true), _) => format!("accessed{listed}"),
        (_, Some(false), Target::Array(_)) => "accessed only as listed".into(),
        (_, Some(false), _) => "not accessed".into(),
        _ if binding.fetched.is_some() => format!("fetches{listed}"),
        _ if matches!(binding.role, Role::Color | Role::Depth | Role::Stencil) && !binding.written => {
            "not written".into()
        }
        _ => String::new(),
    }
}

fn unused(used: bool) -> &'static str {
    if used { "" } else { "merely bound" }
}

fn place(binding: &Binding) -> String {
    let role = binding.role.name().replace('_', " ");
    match binding.place {
        Place::Descriptor { set, binding, element, descriptor_type, .. } => {
            let kind = plain_name(&descriptor_type.to_string(), "VK_DESCRIPTOR_TYPE_");
            format!("set {set} binding {binding}[{element}] {kind}")
        }
        Place::Array { set, binding, descriptor_type, .. } => {
            format!("set {set} binding {binding}[] {}", plain_name(&descriptor_type.to_string(), "VK_DESCRIPTOR_TYPE_"))
        }
        Place::WholeHeap { is_for_samplers, .. } => {
            if is_for_samplers { "sampler heap" } else { "resource heap" }.into()
        }
        Place::Heap { heap_offset, descriptor_type, .. } => {
            format!("heap offset {heap_offset} {}", plain_name(&descriptor_type.to_string(), "VK_DESCRIPTOR_TYPE_"))
        }
        Place::Vertex { slot, .. } | Place::Slot(slot) => format!("{role} {slot}"),
        _ => role,
    }
}

fn range(binding: &Binding) -> String {
    let mut parts = Vec::new();
    if let Target::Buffer(range) = &binding.target {
        parts.push(format!("bytes {:?}", range.bytes));
        parts.extend(range.format.map(|format| format.to_string().trim_start_matches("VK_FORMAT_").to_owned()));
    }
    if let Target::Image(range) = &binding.target {
        parts.push(format!("{} {}", extent(range.extent), range.format.to_string().trim_start_matches("VK_FORMAT_")));
        parts.extend((range.mips != (0..1)).then(|| format!("mips {:?}", range.mips)));
        parts.extend((range.layers != (0..1)).then(|| format!("layers {:?}", range.layers)));
        parts.extend((range.samples > 1).then(|| format!("{} samples", range.samples)));
    }
    match binding.place {
        Place::Descriptor { dynamic_offset, sampler, heap_offset, .. } => {
            parts.extend(heap_offset.map(|offset| format!("heap offset {offset}")));
            parts.extend(dynamic_offset.map(|offset| format!("dynamic offset {offset}")));
            parts.extend(sampler.map(|sampler| format!("sampler {sampler}")));
        }
        Place::Vertex { stride, per_instance, .. } => {
            parts.push(format!("stride {stride}{}", if per_instance { " per instance" } else { "" }))
        }
        Place::Index { index_type, .. } => parts.push(plain_name(&index_type.to_string(), "VK_INDEX_TYPE_")),
        _ => {}
    }
    parts.join(", ")
}
