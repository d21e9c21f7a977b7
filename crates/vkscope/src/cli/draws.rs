//! `vkscope draws`

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use vkscope::{Binding, Draw, Place, Target};

use crate::failure::Outcome;
use crate::terminal::{Escaped, Progress, Table, extent, json, plain_name, say};
use crate::{choice, input};

/// The overview names this many resources in a cell.
const NAMED: usize = 3;

#[derive(clap::Args)]
pub struct Arguments {
    /// The capture
    file: PathBuf,
    #[command(flatten)]
    choice: choice::Arguments,
    /// Show every binding of each draw, as --draws does
    #[arg(long)]
    bindings: bool,
    /// Print one JSON document
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> Outcome {
    let capture = input::open(&arguments.file)?;
    let draws = arguments.choice.choose(&capture)?;
    let mut progress = Progress::beside_results("listing draws");
    if arguments.json {
        let mut list = json::List::start(out, "draws")?;
        draws.list(|draw| list.add(&draw), progress.callback())?;
        list.finish()?;
    } else if arguments.bindings || arguments.choice.names_draws() {
        draws.list(|draw| print_bindings(&draw, out), progress.callback())?;
    } else {
        let mut table = Table::new(["frame", "draw", "call", "command", "size", "reads", "writes", "labels"])
            .align_right(&[0, 1, 2]);
        let add = |draw: Draw| {
            let bindings = draw.bindings();
            table.row([
                &draw.frame(),
                &draw.index(),
                &draw.call(),
                &draw.command().trim_start_matches("vkCmd"),
                &size(&draw),
                &resources(bindings.read()),
                &resources(bindings.outputs.iter()),
                &draw.labels().join(" > "),
            ]);
            Ok(())
        };
        draws.list(add, progress.callback())?;
        table.print(out)?;
    }
    out.flush()?;
    draws.notes().iter().for_each(|note| say(format_args!("note: {note}")));
    Ok(ExitCode::SUCCESS)
}

/// Vertices and instances, or workgroups.
fn size(draw: &Draw) -> String {
    let arguments = draw.argument_values();
    let counts = [
        "vertexCount",
        "indexCount",
        "instanceCount",
        "groupCountX",
        "groupCountY",
        "groupCountZ",
        "width",
        "height",
        "depth",
    ];
    Vec::from_iter(counts.iter().filter_map(|&name| Some(arguments[name].as_u64()?.to_string()))).join("x")
}

fn resources<'b>(bindings: impl Iterator<Item = &'b Binding>) -> String {
    let mut used = bindings.filter(|binding| binding.used && binding.target.resource().is_some());
    let mut names: Vec<String> = Vec::new();
    while names.len() < NAMED
        && let Some(binding) = used.next()
    {
        let name = binding.resource_name.as_deref().map_or_else(|| resource(&binding.target), str::to_owned);
        if !names.contains(&name) {
            names.push(name);
        }
    }
    names.extend(Some(used.count()).filter(|rest| *rest > 0).map(|rest| format!("+{rest}")));
    names.join(", ")
}

fn resource(target: &Target) -> String {
    match target {
        Target::Buffer(range) => format!("buffer {}", range.resource),
        Target::Image(range) => format!("image {}", range.resource),
        Target::AccelerationStructure(id) => format!("acceleration structure {id}"),
        Target::Sampler => "sampler".into(),
        Target::InlineBlock(_) => "inline block".into(),
        Target::Null => "null".into(),
        Target::Unbound => "nothing is bound".into(),
        other => format!("{other:?}"),
    }
}

fn quoted(name: Option<&str>) -> String {
    name.map(|name| format!(" \"{name}\"")).unwrap_or_default()
}

fn print_bindings(draw: &Draw, out: &mut impl Write) -> io::Result<()> {
    let (bindings, labels) = (draw.bindings(), draw.labels());
    let labels = if labels.is_empty() { String::new() } else { format!("  in {}", labels.join(" > ")) };
    write!(out, "frame {}, draw {} (call {}): ", draw.frame(), draw.index(), draw.call())?;
    writeln!(out, "{}({}){}", draw.command(), size(draw), Escaped(labels))?;
    let mut table = Table::untitled();
    let sides = bindings
        .read()
        .map(|binding| ("  in", binding))
        .chain(bindings.outputs.iter().map(|binding| ("  out", binding)));
    for (side, binding) in sides {
        table.row([
            &side,
            &place(binding),
            &binding.name.as_deref().unwrap_or_default(),
            &(resource(&binding.target) + &quoted(binding.resource_name.as_deref())),
            &range(binding),
            &unused(binding.used),
        ]);
    }
    if let Some(pushed) = &bindings.push_constants {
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
    bindings.notes.iter().try_for_each(|note| writeln!(out, "  note: {}", Escaped(note)))?;
    writeln!(out)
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
