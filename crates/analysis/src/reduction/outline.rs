//! The draws of a capture, and which of them cannot do without which.

use std::collections::BTreeSet;

use rustc_hash::{FxHashMap, FxHashSet};
use serde::{Deserialize, Serialize};
use vkscope_capture_format::Capture;
use vkscope_extraction::{Error, walk};
use vkscope_state::{Binding, DrawId, Execution, State, Step, Target, Visitor};

use super::rewriting::part_count;

/// Stands for all acceleration structures, since a top level does not name the bottom levels that it reaches.
const STRUCTURES: u64 = 0;

#[derive(Default, Serialize, Deserialize)]
pub struct Outline {
    /// In GPU order.
    pub draws: Vec<OutlinedDraw>,
    /// The buffers of each array of descriptors or addresses, and of each single binding.
    groups: Vec<Vec<u64>>,
}

#[derive(Serialize, Deserialize)]
pub struct OutlinedDraw {
    pub id: DrawId,
    /// 1 if it cannot be narrowed.
    pub parts: u32,
    /// As positions among the groups.
    reads: Vec<usize>,
    writes: Vec<usize>,
}

impl Outline {
    pub fn of(capture: &Capture) -> Result<Self, Error> {
        let mut outliner = Outliner::default();
        walk(capture, u32::MAX, &mut outliner, &mut |_, _| true).map(|_| outliner.outline)
    }

    /// Adds the draws, from the first of these on, that write a buffer or a structure which a later one of them reads.
    ///
    /// A draw that finds other texels is merely wrong. One that finds other arguments, indices or addresses may crash or
    /// hang, which would pass for the fault that is being reduced.
    pub fn with_dependencies(&self, draws: &BTreeSet<usize>) -> BTreeSet<usize> {
        let (Some(&first), Some(&last)) = (draws.first(), draws.last()) else { return BTreeSet::new() };
        let (mut all, mut read, mut seen) = (draws.clone(), FxHashSet::default(), FxHashSet::default());
        for (position, draw) in self.draws.iter().enumerate().take(last + 1).skip(first).rev() {
            let mut written = draw.writes.iter().filter_map(|&group| self.groups.get(group)).flatten();
            if all.contains(&position) || written.any(|id| read.contains(id)) {
                all.insert(position);
                let groups = draw.reads.iter().filter(|&&group| seen.insert(group));
                read.extend(groups.filter_map(|&group| self.groups.get(group)).flatten().copied());
            }
        }
        all
    }
}

#[derive(Default)]
struct Outliner {
    outline: Outline,
    /// By whether it is an array, and its id.
    positions: FxHashMap<(bool, u64), usize>,
}

fn buffer_of(binding: &Binding) -> Option<u64> {
    let is_structure = matches!(binding.target, Target::AccelerationStructure { .. });
    binding.target.buffer_range().map(|range| range.buffer.0).or(is_structure.then_some(STRUCTURES))
}

impl Outliner {
    fn group(&mut self, key: (bool, u64), buffers: impl Iterator<Item = u64>) -> usize {
        *self.positions.entry(key).or_insert_with(|| {
            self.outline.groups.push(buffers.collect());
            self.outline.groups.len() - 1
        })
    }

    fn groups<'b>(&mut self, bindings: impl Iterator<Item = &'b Binding>) -> Vec<usize> {
        let group = |binding: &Binding| {
            let key = binding.array().map(|array| (true, array.id)).or(buffer_of(binding).map(|id| (false, id)))?;
            Some(self.group(key, binding.elements().iter().filter_map(buffer_of)))
        };
        bindings.filter_map(group).collect()
    }
}

impl Visitor<Error> for Outliner {
    fn draw(&mut self, state: &State, execution: &Execution, step: &Step) -> Result<(), Error> {
        let bindings = execution.bindings(state, step);
        let mut reads = self.groups(bindings.read().filter(|binding| binding.used));
        let mut writes = self.groups(bindings.outputs.iter().filter(|binding| binding.written));
        if step.call.command.name.contains("AccelerationStructure") {
            let structures = self.group((false, STRUCTURES), [STRUCTURES].into_iter());
            reads.push(structures);
            writes.push(structures);
        }
        let id = DrawId { frame: state.frame(), index: step.draw.map_or(0, |index| index.0) };
        self.outline.draws.push(OutlinedDraw { id, parts: part_count(&step.call), reads, writes });
        Ok(())
    }
}
