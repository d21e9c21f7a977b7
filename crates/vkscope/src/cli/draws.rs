//! `vkscope draws`

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use serde_json::Value;
use vkscope_extract::{Draw, list_draws};
use vkscope_state::{Binding, Slot, Target};

use crate::failure::{Failure, Outcome};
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
    let choice = arguments.choice.resolve(&capture)?;
    let mut progress = Progress::beside_results("listing draws");
    let mut list = |receiver: &mut dyn FnMut(Draw) -> io::Result<()>| {
        list_draws(&capture, &choice, receiver, &mut progress.callback()).map_err(Failure::reading(&arguments.file))
    };
    if arguments.json {
        let mut draws = json::List::start(out, "draws")?;
        list(&mut |draw| draws.add(&draw))?;
        draws.finish()?;
    } else if arguments.bindings || arguments.choice.names_draws() {
        list(&mut |draw| print_bindings(&draw, out))?;
    } else {
        let mut table = Table::new(["frame", "draw", "call", "command", "size", "reads", "writes", "labels"])
            .align_right(&[0, 1, 2]);
        list(&mut |draw| {
            let (reads, writes) = (resources(draw.bindings.read()), resources(draw.bindings.outputs.iter()));
            let command = draw.command.trim_start_matches("vkCmd");
            table.row([
                &draw.frame,
                &draw.index,
                &draw.call,
                &command,
                &size(&draw),
                &reads,
                &writes,
                &draw.labels.join(" > "),
            ]);
            Ok(())
        })?;
        table.print(out)?;
    }
    out.flush()?;
    choice.notes().iter().for_each(|note| say(format_args!("note: {note}")));
    Ok(ExitCode::SUCCESS)
}

/// Vertices and instances, or workgroups.
fn size(draw: &Draw) -> String {
    let arguments: Value = serde_json::from_str(draw.arguments.get()).unwrap_or_default();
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
    Vec::from_iter(counts.iter().filter_map(|name| Some(arguments.get(name)?.to_string()))).join("x")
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
        Target::Buffer(range) | Target::TexelBuffer { range, .. } => format!("buffer {}", range.buffer.0),
        Target::Image(range) => format!("image {}", range.image.0),
        Target::AccelerationStructure { resource } => format!("acceleration structure {}", resource.0),
        Target::Sampler => "sampler".into(),
        Target::InlineBlock { .. } => "inline block".into(),
        Target::Null => "null".into(),
        Target::Unbound => "nothing is bound".into(),
    }
}

fn print_bindings(draw: &Draw, out: &mut impl Write) -> io::Result<()> {
    let (Draw { frame, index, call, command, .. }, bindings) = (draw, &draw.bindings);
    let labels = if draw.labels.is_empty() { String::new() } else { format!("  in {}", draw.labels.join(" > ")) };
    writeln!(out, "frame {frame}, draw {index} (call {call}): {command}({}){}", size(draw), Escaped(labels))?;
    let mut table = Table::untitled();
    let sides = bindings
        .read()
        .map(|binding| ("  in", binding))
        .chain(bindings.outputs.iter().map(|binding| ("  out", binding)));
    for (side, binding) in sides {
        let named = binding.resource_name.as_ref().map(|name| format!(" \"{name}\"")).unwrap_or_default();
        let name = binding.name.as_deref().unwrap_or_default();
        table.row([
            &side,
            &place(binding),
            &name,
            &(resource(&binding.target) + &named),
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
        let named = shader.resource_name.as_ref().map(|name| format!(" \"{name}\"")).unwrap_or_default();
        let stage = plain_name(shader.stage, "VK_SHADER_STAGE_") + " shader";
        table.row([&"  runs", &stage, &shader.entry_point, &(source + &named), &"", &""]);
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
    match binding.slot {
        Slot::Descriptor { set, binding, element, descriptor_type, .. } => {
            format!(
                "set {set} binding {binding}[{element}] {}",
                plain_name(&format!("{descriptor_type:?}"), "VK_DESCRIPTOR_TYPE_")
            )
        }
        Slot::Vertex { slot, .. } | Slot::Numbered { slot } => format!("{role} {slot}"),
        Slot::Index { .. } | Slot::Argument {} | Slot::Transition { .. } => role,
    }
}

fn range(binding: &Binding) -> String {
    let mut parts = Vec::new();
    if let Some(range) = binding.target.buffer_range() {
        parts.push(format!("bytes {}..{}", range.offset, range.offset + range.size));
    }
    if let Target::Image(range) = &binding.target {
        parts.push(format!(
            "{} {}",
            extent(range.extent),
            format!("{:?}", range.format).trim_start_matches("VK_FORMAT_")
        ));
        let (mips, layers) = (range.subresources.mips(), range.subresources.layers());
        parts.extend((mips != (0..1)).then(|| format!("mips {mips:?}")));
        parts.extend((layers != (0..1)).then(|| format!("layers {layers:?}")));
        parts.extend((range.samples > 1).then(|| format!("{} samples", range.samples)));
    }
    match binding.slot {
        Slot::Descriptor { dynamic_offset, sampler, .. } => {
            parts.extend(dynamic_offset.map(|offset| format!("dynamic offset {offset}")));
            parts.extend(sampler.map(|sampler| format!("sampler {}", sampler.0)));
        }
        Slot::Vertex { stride, per_instance, .. } => {
            parts.push(format!("stride {stride}{}", if per_instance { " per instance" } else { "" }))
        }
        Slot::Index { index_type, .. } => parts.push(plain_name(&format!("{index_type:?}"), "VK_INDEX_TYPE_")),
        Slot::Numbered { .. } | Slot::Argument {} | Slot::Transition { .. } => {}
    }
    parts.join(", ")
}
