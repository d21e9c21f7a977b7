//! `vkscope draws`

mod listing;

use std::collections::HashMap;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;

use vkscope::{Binding, Draw, ResourceBindings, Role, Session, Target, Value};

use crate::failure::Outcome;
use crate::replay::{DeviceArguments, conclude};
use crate::terminal::{Progress, Table, counted, draw_number, json, say};
use crate::{choice, input};

const JSON_VERSION: u32 = 2;
/// The overview names this many resources in a cell.
const NAMED: usize = 3;

#[derive(clap::Args)]
pub struct Arguments {
    /// The capture
    file: PathBuf,
    #[command(flatten)]
    choice: choice::Arguments,
    /// Show the bindings of each draw, as --draws does
    #[arg(long)]
    bindings: bool,
    /// Show every element of long arrays, and null and merely bound slots
    #[arg(long)]
    all_bound: bool,
    /// Replay, to tell what each draw accessed and the arguments of indirect draws. Choosing a part implies it
    #[arg(long)]
    replay: bool,
    #[command(flatten)]
    device: DeviceArguments,
    /// Print one JSON document
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> Outcome {
    let capture = input::open(&arguments.file)?;
    let draws = arguments.choice.choose(&capture)?;
    let replays = arguments.replay || arguments.choice.names_parts();
    let mut session = replays.then(|| Session::for_one_question(&capture, arguments.device.options()));
    let mut list = |receiver: &mut dyn FnMut(Draw) -> io::Result<()>| {
        let mut progress = Progress::beside_results("listing draws");
        let receiver = |draw: Draw| receiver(if arguments.all_bound { draw.unfolded() } else { draw });
        match &mut session {
            Some(session) => session.list(&draws, receiver, progress.callback()),
            None => draws.list(receiver, progress.callback()),
        }
    };
    if arguments.json {
        // The list starts with its first draw, so that a replay that fails leaves no half of a document.
        let (mut direct, mut document) = (Some(&mut *out), None);
        list(&mut |draw| {
            if let Some(out) = direct.take() {
                document = Some(json::List::start_versioned(out, JSON_VERSION, "draws")?);
            }
            document.as_mut().map_or(Ok(()), |document| document.add(&draw))
        })?;
        direct
            .map(|out| json::List::start_versioned(out, JSON_VERSION, "draws"))
            .transpose()?
            .or(document)
            .map(json::List::finish)
            .transpose()?;
    } else if arguments.bindings || arguments.choice.names_draws() {
        list(&mut |draw| listing::print_bindings(&draw, arguments.all_bound, out))?;
    } else {
        let titles = ["frame", "draw", "call", "command", "size", "runs", "reads", "writes", "labels"];
        let (mut table, mut names) = (Table::new(titles).align_right(&[0, 1, 2]), ShaderNames::default());
        list(&mut |draw| {
            let bindings = draw.folded_bindings();
            let tested =
                bindings.outputs.iter().filter(|it| !it.written && matches!(it.role, Role::Depth | Role::Stencil));
            table.row([
                &draw.frame(),
                &draw_number(draw.index(), draw.part()),
                &draw.call(),
                &draw.command().trim_start_matches("vkCmd"),
                &size(&draw),
                &names.of(&bindings),
                &resources(bindings.read().chain(tested)),
                &resources(bindings.outputs.iter().filter(|output| output.written)),
                &draw.labels().join(" > "),
            ]);
            Ok(())
        })?;
        table.print(out)?;
    }
    out.flush()?;
    draws.notes().iter().for_each(|note| say(format_args!("note: {note}")));
    Ok(session.map_or(ExitCode::SUCCESS, |session| conclude(session.report())))
}

/// Hashing a shader for each draw would cost more than the rest of its row.
#[derive(Default)]
struct ShaderNames(HashMap<*const u8, (Arc<[u8]>, String)>);

impl ShaderNames {
    /// The pipeline's debug name, or else its id and the last shader, by what `--shader` takes.
    fn of(&mut self, bindings: &ResourceBindings) -> String {
        if let Some(name) = &bindings.pipeline_name {
            return name.to_string();
        }
        let shader = bindings.shaders.last().and_then(|shader| {
            let hash = |code: &Arc<[u8]>| (Arc::clone(code), format!("{:.8}", shader.blake3().unwrap_or_default()));
            let hash = || {
                shader.spirv.as_ref().map(|code| self.0.entry(code.as_ptr()).or_insert_with(|| hash(code)).1.clone())
            };
            shader.resource_name.as_deref().map(String::from).or_else(hash)
        });
        Vec::from_iter(bindings.pipeline.map(|id| format!("pipeline {id}")).into_iter().chain(shader)).join(", ")
    }
}

/// Vertices and instances, or workgroups. Those of several parts are summed.
fn size(draw: &Draw) -> String {
    const COUNTS: [&str; 13] = [
        "vertexCount",
        "indexCount",
        "instanceCount",
        "taskCount",
        "groupCountX",
        "groupCountY",
        "groupCountZ",
        "x",
        "y",
        "z",
        "width",
        "height",
        "depth",
    ];
    let plain =
        |of: &Value| Vec::from_iter(COUNTS.iter().filter_map(|&name| Some(of[name].as_u64()?.to_string()))).join("x");
    let (arguments, parts) = (draw.argument_values(), draw.part_arguments());
    let count = match (draw.part_count(), arguments["maxDrawCount"].as_u64()) {
        (Some(count), _) => counted(count.into(), "part"),
        (None, Some(most)) => return format!("up to {}", counted(most, "part")),
        (None, None) => return plain(&arguments),
    };
    let vertices = |part: &Value| {
        Some((part["indexCount"].as_u64().or(part["vertexCount"].as_u64())?, part["instanceCount"].as_u64()?))
    };
    match (parts.as_deref(), parts.as_ref().and_then(|parts| parts.iter().map(vertices).collect::<Option<Vec<_>>>())) {
        (Some([only]), _) => format!("{} in {count}", plain(only)),
        (Some([_, ..]), Some(sizes)) if sizes.iter().all(|(_, instances)| *instances == sizes[0].1) => {
            format!("{}x{} in {count}", sizes.iter().map(|(vertices, _)| vertices).sum::<u64>(), sizes[0].1)
        }
        (Some([_, ..]), Some(sizes)) => {
            let [vertices, instances] = sizes
                .iter()
                .filter(|(_, instances)| *instances > 0)
                .fold([0; 2], |sums, own| [sums[0] + own.0, sums[1] + own.1]);
            format!("{vertices} with {} in {count}", counted(instances, "instance"))
        }
        _ => count,
    }
}

fn resources<'b>(bindings: impl Iterator<Item = &'b Binding>) -> String {
    let is_shown = |it: &&Binding| {
        it.used
            && it.accessed != Some(false)
            && (it.target.resource().is_some() || matches!(it.target, Target::Array(_)))
    };
    let (mut used, mut names) = (bindings.filter(is_shown), Vec::<String>::new());
    while names.len() < NAMED
        && let Some(binding) = used.next()
    {
        let name = match (&binding.target, &binding.name, &binding.resource_name) {
            (Target::Array(array), Some(name), _) => format!("{name}[{}]", array.count()),
            (.., Some(name)) => name.to_string(),
            (target, ..) => resource(target),
        };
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
        Target::Array(array) => counted(array.count() as u64, "element"),
        other => format!("{other:?}"),
    }
}
