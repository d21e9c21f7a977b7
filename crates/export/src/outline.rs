//! A summary of each draw, from which the viewer lists a frame and shows how resources flow through it.

use std::collections::BTreeMap;
use std::sync::Arc;

use rustc_hash::FxHashMap;
use serde::Serialize;
use vkscope_extraction::Resource;
use vkscope_replay::Draw;
use vkscope_state::{Binding, ResourceBindings, Role, State, VertexArguments};

/// Of one frame.
#[derive(Default, Serialize)]
pub struct Outline {
    draws: Vec<Row>,
    /// Lists of resources, which draws share.
    lists: Vec<Vec<u64>>,
    resources: BTreeMap<u64, Resource>,
    /// Lists of what shaders call their bindings, with the pipeline's name.
    names: Vec<Vec<Arc<str>>>,
    #[serde(skip)]
    name_positions: FxHashMap<Vec<Arc<str>>, usize>,
    /// By the ids of lone resources, and those of arrays.
    #[serde(skip)]
    positions: FxHashMap<[Vec<u64>; 2], usize>,
}

#[derive(Serialize)]
struct Row {
    index: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    part: Option<u32>,
    command: &'static str,
    labels: Vec<Arc<str>>,
    /// Vertices or indices, and instances, where the call has them.
    #[serde(skip_serializing_if = "Option::is_none")]
    size: Option<[u32; 2]>,
    starts_pass: bool,
    /// Positions among the lists.
    reads: usize,
    writes: usize,
    attachments: usize,
    /// A position among the lists of names.
    names: usize,
}

impl Outline {
    pub(crate) fn add(&mut self, state: &State, draw: &Draw) {
        let (bindings, command) = (&draw.bindings, draw.call.command.name);
        let is_attached = |of: &&Binding| matches!(of.role, Role::Color | Role::Depth | Role::Stencil);
        let loads = bindings.arguments.iter().any(|of| of.role == Role::Loaded);
        let row = Row {
            index: draw.index.0,
            part: draw.part,
            command,
            labels: draw.labels.clone(),
            size: VertexArguments::all_of(draw.call.args())
                .and_then(|parts| parts.first().map(|it| [it.count, it.instances])),
            starts_pass: loads || command.starts_with("vkCmdBegin") || command.starts_with("vkCmdNextSubpass"),
            reads: self.list(state, bindings.read().filter(|of| of.used)),
            writes: self.list(state, bindings.outputs.iter().filter(|of| of.written)),
            attachments: self.list(state, bindings.outputs.iter().filter(is_attached)),
            names: self.names(bindings),
        };
        self.draws.push(row);
    }

    fn names(&mut self, bindings: &ResourceBindings) -> usize {
        let used = bindings.read().chain(&bindings.outputs).filter(|of| of.used);
        let mut names = Vec::from_iter(used.filter_map(|of| of.name.clone()).chain(bindings.pipeline_name.clone()));
        names.dedup();
        *self.name_positions.entry(names).or_insert_with_key(|names| {
            self.names.push(names.clone());
            self.names.len() - 1
        })
    }

    fn list<'b>(&mut self, state: &State, bindings: impl Iterator<Item = &'b Binding>) -> usize {
        let bindings = Vec::from_iter(bindings.filter(|binding| binding.accessed != Some(false)));
        let lone = sorted(bindings.iter().filter_map(|binding| binding.target.resource()));
        let arrays = sorted(bindings.iter().filter_map(|binding| Some(binding.array()?.id)));
        *self.positions.entry([lone, arrays]).or_insert_with(|| {
            let elements = bindings.iter().flat_map(|binding| binding.elements());
            let ids = sorted(elements.filter_map(|element| element.target.resource()));
            let new = Vec::from_iter(ids.iter().filter(|id| !self.resources.contains_key(id)));
            self.resources.extend(new.into_iter().filter_map(|&id| Some((id, Resource::of(state, id)?))));
            self.lists.push(ids);
            self.lists.len() - 1
        })
    }
}

fn sorted(ids: impl Iterator<Item = u64>) -> Vec<u64> {
    let mut ids = Vec::from_iter(ids);
    ids.sort_unstable();
    ids.dedup();
    ids
}
