//! What a dump computes before it replays: its estimated size, and the facts that depend on every earlier call.

use std::ops::Range;

use crate::decode::Part;
use rustc_hash::{FxHashMap, FxHashSet};
use serde::Serialize;
use vkscope_capture_format::{CallIndex, Capture};
use vkscope_registry::{Call, vk};
use vkscope_replay::Source;
use vkscope_state::{Binding, Effects, Execution, ResourceBindings, State, Step, Subresources, Target};

use super::arrays::{PAGE_LENGTH, runs};
use super::sources::{shown_as, sources, stored_range, textures};
use super::values::Layouts;
use super::{DumpOptions, Export, meshes};
use vkscope_extraction::HostWrites;
use vkscope_extraction::walk;
use vkscope_extraction::{Choice, Definedness, Error, Progress, Side};
use vkscope_state::Visitor;

const DISK_BLOCK: u64 = 4096;
/// Of an array or a texture file.
const HEADER_BYTES: u64 = 1024;
/// Of a draw in the manifest, and of each of its bindings.
const ENTRY_BYTES: u64 = 3000;
const BINDING_BYTES: u64 = 500;
/// How much longer numbers are as text.
const TEXT_GROWTH: u64 = 4;
/// The viewer has the contents again in its pack, where they are seldom over a quarter of their size.
const PAGE_SHARE: u64 = 4;
const PAGE_BYTES: u64 = 128 << 10;

/// The size of a dump if no image file compressed and no two reads gave equal contents. Most dumps are smaller.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Estimate {
    pub draws: u64,
    pub files: u64,
    pub bytes: u64,
}

pub struct Plan {
    pub estimate: Estimate,
    pub definedness: Definedness,
    pub host_writes: HostWrites,
}

impl Plan {
    pub fn of(
        capture: &Capture,
        choice: &Choice,
        options: &DumpOptions,
        progress: &mut Progress,
    ) -> Result<Self, Error> {
        let _span = tracing::debug_span!("plan the dump").entered();
        let definedness = Definedness::from_frame(choice.first().0);
        let plan = Self { estimate: Estimate::default(), definedness, host_writes: HostWrites::default() };
        let mut planner = Planner {
            plan,
            choice,
            options,
            counted: FxHashMap::default(),
            shaders: FxHashSet::default(),
            layouts: Layouts::default(),
        };
        walk(capture, choice.last_frame(), &mut planner, progress)?;
        if options.page.is_some() {
            let bytes = &mut planner.plan.estimate.bytes;
            *bytes = bytes.saturating_add(*bytes / PAGE_SHARE + PAGE_BYTES);
        }
        Ok(planner.plan)
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Counted {
    Bytes(u64, u64),
    Texels(Subresources, vk::Format),
    Texture(vk::ImageAspectFlags),
}

struct Planner<'p> {
    plan: Plan,
    choice: &'p Choice,
    options: &'p DumpOptions,
    /// By resource: the parts that have been counted since it was last written.
    counted: FxHashMap<u64, FxHashSet<Counted>>,
    shaders: FxHashSet<*const u8>,
    layouts: Layouts,
}

impl Planner<'_> {
    fn add_file(&mut self, bytes: u64) {
        let estimate = &mut self.plan.estimate;
        estimate.files += 1;
        estimate.bytes = estimate.bytes.saturating_add(bytes.checked_next_multiple_of(DISK_BLOCK).unwrap_or(u64::MAX));
    }

    fn exports(&self, export: Export) -> bool {
        self.options.exports.contains(&export)
    }

    fn is_new(&mut self, resource: u64, part: Counted) -> bool {
        self.counted.entry(resource).or_default().insert(part)
    }

    fn list(&mut self, state: &State, bindings: &ResourceBindings, side: Side, list: &[Binding]) {
        for run in runs(list) {
            let mut new = 0;
            for binding in run.iter().filter(|binding| self.choice.filter().allows(side, binding)) {
                new += usize::from(self.binding(state, bindings, side, binding));
            }
            let pages = run.len().div_ceil(PAGE_LENGTH);
            // Elements that share their contents are listed all the same.
            (0..new.min(pages)).filter(|_| pages > 1).for_each(|_| self.add_file(PAGE_LENGTH as u64 * BINDING_BYTES));
            let listed = if pages > 1 { pages.div_ceil(10) } else { run.len() };
            self.plan.estimate.bytes = self.plan.estimate.bytes.saturating_add(listed as u64 * BINDING_BYTES);
        }
    }

    /// Returns whether it needs new files.
    fn binding(&mut self, state: &State, bindings: &ResourceBindings, side: Side, binding: &Binding) -> bool {
        let (resource, part) = match (&binding.target, binding.target.buffer_range()) {
            (Target::Image(range), _) => (range.image.0, Counted::Texels(range.subresources, range.format)),
            (_, Some(range)) => {
                let stored = stored_range(state, binding, range);
                (stored.buffer.0, Counted::Bytes(stored.offset, stored.size))
            }
            _ => return false,
        };
        if !self.is_new(resource, part) {
            return false;
        }
        for source in sources(state, binding) {
            if let Source::Buffer(range) = source {
                self.add_file(range.size);
                let layout = self.layouts.wanted(self.options, bindings, binding);
                layout
                    .into_iter()
                    .for_each(|layout| self.add_file(layout.reach(range.size).saturating_mul(TEXT_GROWTH)));
            }
            let Some(surface) = shown_as(state, binding, source) else { continue };
            let copies = 1 + u32::from(side == Side::Outputs && self.exports(Export::Changes));
            (0..copies).for_each(|_| self.add_file(surface.byte_size().unwrap_or(0)));
            surface
                .npy_size()
                .ok()
                .filter(|_| self.exports(Export::Npy))
                .into_iter()
                .for_each(|size| self.add_file(size.saturating_add(HEADER_BYTES)));
        }
        for (texture, all) in if self.exports(Export::Ktx2) { textures(state, binding) } else { Vec::new() } {
            if self.is_new(resource, Counted::Texture(vk::ImageAspectFlags(texture.base.aspect.mask()))) {
                self.add_file(
                    all.iter().filter_map(|of| texture.mip(of.mip).byte_size()).fold(HEADER_BYTES, u64::saturating_add),
                );
            }
        }
        true
    }

    fn mesh(&mut self, call: &Call, bindings: &ResourceBindings) {
        let Some(state) = meshes::wanted(self.options, self.choice.filter(), bindings) else { return };
        let formats = state.vertex_input.attributes.iter().filter_map(|attribute| attribute.format.info());
        let row = formats.map(|info| 4 * info.components.len() as u64).sum::<u64>() + 4;
        let buffers = bindings.vertex_buffers.iter().chain(&bindings.index_buffer);
        let bound = buffers.filter_map(|binding| binding.target.buffer_range()).map(|range| range.size).max();
        let rows = Part::all_of(call.args()).map(|parts| parts.iter().map(|part| u64::from(part.count)).sum::<u64>());
        let bytes = rows.map_or(bound.unwrap_or(0), |rows| rows.min(bound.unwrap_or(0)).saturating_mul(row));
        for (export, growth) in [(Export::Csv, TEXT_GROWTH), (Export::Csv, 0), (Export::Gltf, 1)] {
            self.exports(export).then(|| self.add_file(bytes.saturating_mul(growth).max(1)));
        }
    }

    fn forget<'t>(&mut self, written: impl Iterator<Item = &'t Target>) {
        written.filter_map(Target::resource).for_each(|resource| drop(self.counted.remove(&resource)));
    }
}

impl Visitor<Error> for Planner<'_> {
    fn call(&mut self, state: &State, index: CallIndex, call: &Call) {
        self.plan.definedness.call(state, index, call);
        self.plan.host_writes.call(state, index, call);
    }

    fn host_write(&mut self, state: &State, memory: u64, range: Range<u64>) {
        self.plan.host_writes.host_write(state, memory, range.clone());
        let resources = state.memory(vk::DeviceMemoryId(memory)).map(|memory| memory.overlapping(range));
        resources.into_iter().flatten().for_each(|(resource, _)| drop(self.counted.remove(&resource)));
    }

    fn draw(&mut self, state: &State, execution: &Execution, step: &Step) -> Result<(), Error> {
        self.plan.definedness.draw(state, execution, step)?;
        let Some(index) = step.draw.filter(|index| self.choice.spans(state.frame(), *index)) else { return Ok(()) };
        let (bindings, is_chosen) = (execution.bindings(state, step), self.choice.contains(state.frame(), index));
        if is_chosen {
            self.plan.estimate.draws += 1;
            self.plan.estimate.bytes = self.plan.estimate.bytes.saturating_add(ENTRY_BYTES);
            for list in
                [&bindings.inputs, &bindings.vertex_buffers, bindings.index_buffer.as_slice(), &bindings.arguments]
            {
                self.list(state, &bindings, Side::Inputs, list);
            }
            self.mesh(&step.call, &bindings);
            let shaders = bindings.shaders.iter().filter(|_| self.choice.filter().allows_shaders());
            for code in shaders.filter_map(|shader| shader.code.spirv()) {
                if self.shaders.insert(code.as_ptr()) {
                    self.add_file(code.len() as u64);
                    self.exports(Export::Text).then(|| self.add_file(code.len() as u64 * TEXT_GROWTH));
                }
            }
        }
        self.forget(bindings.outputs.iter().filter(|output| output.written).map(|output| &output.target));
        if is_chosen {
            self.list(state, &bindings, Side::Outputs, &bindings.outputs);
        }
        Ok(())
    }

    fn applied(&mut self, state: &State, execution: &Execution, step: &Step, effects: &Effects) {
        self.plan.definedness.applied(state, execution, step, effects);
        self.forget(effects.written.iter());
    }
}
