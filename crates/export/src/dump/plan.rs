//! What a dump computes before it replays: its estimated size, and the facts that depend on every earlier call.

use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};
use serde::Serialize;
use vkscope_capture_format::{CallIndex, Capture};
use vkscope_registry::{Call, vk};
use vkscope_replay::Source;
use vkscope_state::{
    Binding, Effects, Execution, ResourceBindings, State, Step, Subresources, Target, VertexArguments,
};

use super::arrays::PAGE_LENGTH;
use super::sources::{Kept, shown_as, sources, textures};
use super::textures::sampled;
use super::values::Layouts;
use super::{DumpOptions, Export, meshes};
use vkscope_extraction::HostWrites;
use vkscope_extraction::walk;
use vkscope_extraction::{Choice, Definedness, Error, Measured, Progress, Side, can_be_measured};
use vkscope_state::Visitor;

const DISK_BLOCK: u64 = 4096;
/// Of an array or a texture file.
const HEADER_BYTES: u64 = 1024;
/// Of a draw in the manifest, and of each of its bindings.
const ENTRY_BYTES: u64 = 3000;
const BINDING_BYTES: u64 = 500;
/// Of an element in the file that lists an array.
const ELEMENT_BYTES: u64 = 100;
/// What a pack is taken to need for a change.
const CHANGE_BYTES: u64 = 16 << 10;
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
    /// Whether any chosen draw has anything to measure.
    pub can_be_measured: bool,
}

impl Plan {
    /// Without what a replay has `measured`, all that a shader uses counts as accessed, and a part as its whole draw.
    pub fn of(
        capture: &Capture,
        choice: &Choice,
        options: &DumpOptions,
        measured: Option<&Measured>,
        progress: &mut Progress,
    ) -> Result<Self, Error> {
        let _span = tracing::debug_span!("plan the dump").entered();
        let definedness = Definedness::from_frame(choice.first().0);
        let plan = Self {
            estimate: Estimate::default(),
            definedness,
            host_writes: HostWrites::default(),
            can_be_measured: false,
        };
        let mut planner = Planner {
            plan,
            choice,
            options,
            measured,
            arrays: FxHashMap::default(),
            packed: FxHashSet::default(),
            writes: 0,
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
    /// It is an element of some array.
    Element,
}

struct Planner<'p> {
    plan: Plan,
    choice: &'p Choice,
    options: &'p DumpOptions,
    measured: Option<&'p Measured>,
    /// By an array's id, the value of `writes` when its elements were last counted.
    arrays: FxHashMap<u64, u64>,
    /// How often an element of an array has been written since it was counted.
    writes: u64,
    /// By resource: the parts that have been counted since it was last written.
    counted: FxHashMap<u64, FxHashSet<Counted>>,
    shaders: FxHashSet<*const u8>,
    layouts: Layouts,
    /// What a pack has whole already.
    packed: FxHashSet<Source>,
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
        let kept = Kept::new(self.choice, self.options);
        for binding in list {
            let (mut elements, mut listed) = (binding.elements(), 1);
            let pages = elements.len().div_ceil(PAGE_LENGTH);
            if let Some(array) = binding.array() {
                let counted_at = self.arrays.insert(array.id, self.writes);
                if counted_at.is_none() && !self.options.all_bound {
                    self.add_file(elements.len() as u64 * ELEMENT_BYTES);
                }
                if kept.may_have_files(binding) {
                    listed = if pages > 1 { pages.div_ceil(10) } else { elements.len() };
                }
                if !kept.may_have_files(binding) || counted_at == Some(self.writes) {
                    elements = &[];
                }
            }
            let mut new = 0;
            for element in elements.iter().filter(|element| kept.has_files(side, element)) {
                new += usize::from(self.binding(state, bindings, side, element));
                element
                    .target
                    .resource()
                    .filter(|_| binding.array().is_some())
                    .inspect(|id| _ = self.is_new(*id, Counted::Element));
            }
            // Elements that share their contents are listed all the same.
            (0..new.min(pages)).filter(|_| pages > 1).for_each(|_| self.add_file(PAGE_LENGTH as u64 * BINDING_BYTES));
            self.plan.estimate.bytes = self.plan.estimate.bytes.saturating_add(listed as u64 * BINDING_BYTES);
        }
    }

    /// Returns whether it needs new files.
    fn binding(&mut self, state: &State, bindings: &ResourceBindings, side: Side, binding: &Binding) -> bool {
        let (all, Some(resource)) = (sources(state, binding, self.options.all_bound), binding.target.resource()) else {
            return false;
        };
        let part = |source: &Source| match (&binding.target, source) {
            (_, Source::Buffer(stored)) => Some(Counted::Bytes(stored.offset, stored.size)),
            (Target::Image(range), _) => Some(Counted::Texels(range.subresources, range.format)),
            _ => None,
        };
        if all.iter().filter_map(part).filter(|part| self.is_new(resource, *part)).count() == 0 {
            return false;
        }
        let bound = binding.target.buffer_range().map_or(0, |range| range.size);
        let text = self
            .layouts
            .wanted(self.options, bindings, binding)
            .map(|layout| layout.reach(bound).saturating_mul(TEXT_GROWTH));
        let array = self
            .layouts
            .for_array_file(self.options, bindings, binding)
            .map(|layout| layout.reach(bound).saturating_add(HEADER_BYTES));
        text.into_iter().chain(array).filter(|_| bound > 0).for_each(|bytes| self.add_file(bytes));
        for source in all {
            // A pack has the later contents as their changes, whose size only a replay can tell.
            let is_change = self.options.pack && !self.packed.insert(source);
            let stored = |bytes: u64| if is_change { CHANGE_BYTES.min(bytes) } else { bytes };
            if let Source::Buffer(range) = source {
                self.add_file(stored(range.size));
            }
            let Some(surface) = shown_as(state, binding, source) else { continue };
            let copies = 1 + u32::from(side == Side::Outputs && self.exports(Export::Changes));
            (0..copies).for_each(|_| self.add_file(stored(surface.byte_size().unwrap_or(0))));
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

    fn mesh(&mut self, state: &State, call: &Call, bindings: &ResourceBindings) {
        let models =
            [Export::Gltf, Export::ShadedGltf].into_iter().filter(|export| self.exports(*export)).count() as u64;
        let textures = if models > 0 { sampled(state, bindings) } else { Vec::new() };
        let texels = textures.iter().map(|(.., surface)| u64::from(surface.extent[0]) * u64::from(surface.extent[1]));
        self.plan.estimate.bytes =
            texels.map(|texels| texels.saturating_mul(4 * models)).fold(self.plan.estimate.bytes, u64::saturating_add);
        let Some(state) = meshes::wanted(self.options, self.choice.filter(), bindings) else { return };
        let formats = state.vertex_input.attributes.iter().filter_map(|attribute| attribute.format.info());
        let row = formats.map(|info| 4 * info.components.len() as u64).sum::<u64>() + 4;
        let buffers = bindings.vertex_buffers.iter().chain(&bindings.index_buffer);
        let bound = buffers.filter_map(|binding| binding.target.buffer_range()).map(|range| range.size).max();
        let rows = VertexArguments::all_of(call.args())
            .map(|parts| parts.iter().map(|part| u64::from(part.count)).sum::<u64>());
        let bytes = rows.map_or(bound.unwrap_or(0), |rows| rows.min(bound.unwrap_or(0)).saturating_mul(row));
        for (export, growth) in [(Export::Csv, TEXT_GROWTH), (Export::Csv, 0), (Export::Gltf, 1)] {
            self.exports(export).then(|| self.add_file(bytes.saturating_mul(growth).max(1)));
        }
    }

    fn forget<'t>(&mut self, written: impl Iterator<Item = &'t Target>) {
        for target in written {
            match target {
                Target::Array(array) => {
                    self.forget_resources(array.elements.iter().filter_map(|element| element.target.resource()))
                }
                _ => self.forget_resources(target.resource().into_iter()),
            }
        }
    }

    fn forget_resources(&mut self, resources: impl Iterator<Item = u64>) {
        let removed = resources.filter_map(|resource| self.counted.remove(&resource));
        self.writes += removed.filter(|parts| parts.contains(&Counted::Element)).count() as u64;
    }

    /// Takes a draw, or one of its chosen parts.
    fn add_draw(&mut self, state: &State, call: &Call, bindings: &ResourceBindings) {
        self.plan.estimate.draws += 1;
        self.plan.estimate.bytes = self.plan.estimate.bytes.saturating_add(ENTRY_BYTES);
        self.plan.can_be_measured |= can_be_measured(call, bindings);
        for list in [&bindings.inputs, &bindings.vertex_buffers, bindings.index_buffer.as_slice(), &bindings.arguments]
        {
            self.list(state, bindings, Side::Inputs, list);
        }
        self.mesh(state, call, bindings);
        let shaders = bindings.shaders.iter().filter(|_| self.choice.filter().allows_shaders());
        for code in shaders.filter_map(|shader| shader.code.spirv()) {
            if self.shaders.insert(code.as_ptr()) {
                self.add_file(code.len() as u64);
                self.exports(Export::Text).then(|| self.add_file(code.len() as u64 * TEXT_GROWTH));
            }
        }
        self.forget_outputs(bindings);
        self.list(state, bindings, Side::Outputs, &bindings.outputs);
    }

    fn forget_outputs(&mut self, bindings: &ResourceBindings) {
        let written = bindings.outputs.iter().filter(|output| output.written && output.accessed != Some(false));
        self.forget(written.map(|output| &output.target));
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
        self.forget_resources(resources.into_iter().flatten().map(|(resource, _)| resource));
    }

    fn draw(&mut self, state: &State, execution: &Execution, step: &Step) -> Result<(), Error> {
        self.plan.definedness.draw(state, execution, step)?;
        let Some(index) = step.draw.filter(|index| self.choice.spans(state.frame(), *index)) else { return Ok(()) };
        let (frame, whole) = (state.frame(), execution.bindings(state, step));
        if !self.choice.contains(frame, index) {
            self.forget_outputs(&whole);
            return Ok(());
        }
        let draws = match self.measured.filter(|_| self.choice.parts_of(frame, index).is_some()) {
            Some(measured) => {
                Vec::from_iter(measured.parts(frame, index).map(|draw| (draw.part, draw.bindings.clone())))
            }
            None => vec![(None, whole)],
        };
        for (part, mut bindings) in draws {
            self.measured.and_then(|measured| measured.of(frame, index, part)).inspect(|it| it.apply(&mut bindings));
            self.add_draw(state, &step.call, &bindings);
        }
        Ok(())
    }

    fn applied(&mut self, state: &State, execution: &Execution, step: &Step, effects: &Effects) {
        self.plan.definedness.applied(state, execution, step, effects);
        self.forget(effects.written.iter());
    }
}
