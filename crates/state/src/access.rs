//! The access set of a batch: what it may read and what it may write.
//!
//! The layer asks for one at every submit, so the cost must follow the commands and not the size of the program. Most
//! draws are not decoded, and large descriptor arrays are never walked. What those arrays hold is reported once, when
//! it is written to them, by [`State::bindless_updates`]. What a batch reaches through them or through an address is
//! *unnamed*: the access set only says that it may be written.

use std::ops::Range;

use rustc_hash::FxHashSet;
use vkscope_registry::vk::{self, DescriptorType, ObjectType};
use vkscope_registry::{Adapter, Arena, Args, Role};

use crate::bound::{BindPoint, SetSource};
use crate::bound_descriptors::{BoundBinding, is_storage};
use crate::descriptors::{Descriptor, DescriptorSet, LayoutBinding, Pointee};
use crate::draws::bind_point;
use crate::queries::changed_queries;
use crate::{
    BadCall, Batch, BufferRange, Cursor, Effects, Execution, Skip, State, Step, Target, UnnamedWrites, Visitor,
    barriers,
};

/// A binding with more descriptors than this is bindless.
const MAX_WALKED_DESCRIPTORS: u32 = 64;

/// Commands that are not draws, yet write memory that they give by its address.
const WRITERS_BY_ADDRESS: [&str; 4] =
    ["vkCmdPreprocess", "vkCmdWriteMarkerToMemory", "vkCmdBindTransformFeedbackBuffers2", "vkCmdEndTransformFeedback2"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Resource {
    Buffer(BufferRange),
    Image(vk::ImageId),
    AccelerationStructure(vk::AccelerationStructureIdKHR),
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Write {
    pub resource: Resource,
    /// It may change part of a 4-byte word and leave the rest.
    pub is_narrow: bool,
}

#[derive(Default)]
pub struct AccessSet {
    /// What the commands and their small descriptor bindings name.
    pub named: FxHashSet<Resource>,
    /// In the order of the last command that makes each.
    pub writes: Vec<Write>,
    pub unnamed_writes: UnnamedWrites,
    /// The queries that it resets or gives a result.
    pub queries: Vec<(vk::QueryPoolId, Range<u32>)>,
    /// A command with unknown effects may write all that is named.
    pub has_unknown_command: bool,
}

/// Notes every handle of a command, so that commands we know nothing about are covered too.
#[derive(Default)]
struct Handles(FxHashSet<(ObjectType, u64)>);

impl Adapter for Handles {
    fn handle(&mut self, kind: ObjectType, id: u64, _: Role) -> Result<u64, String> {
        if !matches!(kind, ObjectType::COMMAND_BUFFER | ObjectType::PIPELINE_LAYOUT) {
            self.0.insert((kind, id));
        }
        Ok(id)
    }
}

/// Gathers the access set of one batch.
struct Gathering<F> {
    access: AccessSet,
    handles: Handles,
    on_command: F,
}

impl<F: FnMut(&State, Args)> Visitor<BadCall> for Gathering<F> {
    fn skips(&self) -> Skip {
        Skip::WithoutResources
    }

    fn adapter(&mut self) -> Option<&mut dyn Adapter> {
        Some(&mut self.handles)
    }

    fn command(&mut self, state: &State, execution: &Execution, step: &Step) {
        (self.on_command)(state, step.call.args());
        self.access.add_step(state, execution, step);
    }

    fn applied(&mut self, _: &State, _: &Execution, _: &Step, effects: &Effects) {
        effects.written.iter().filter_map(Target::buffer_range).for_each(|range| self.access.write_range(range));
    }
}

impl Cursor {
    /// Runs the next batch in GPU order, and returns its access set.
    ///
    /// `on_command` is called for each command that names a resource.
    pub fn next_access_set(
        &mut self,
        on_command: impl FnMut(&State, Args),
    ) -> Result<Option<(Batch, AccessSet)>, BadCall> {
        let mut gathering = Gathering { access: AccessSet::default(), handles: Handles::default(), on_command };
        let Some(batch) = self.run_batch(&mut Arena::default(), &mut gathering)? else { return Ok(None) };
        let Gathering { mut access, handles, .. } = gathering;
        handles.0.iter().for_each(|&(kind, id)| self.state.name_resources(kind, id, &mut access.named));
        access.finish();
        Ok(Some((batch, access)))
    }
}

impl State {
    /// Shows what a call that this state has been given put into bindless bindings or into descriptor buffers, and
    /// whether a shader could write through each descriptor.
    pub fn bindless_updates(&self, args: Args, mut visit: impl FnMut(Resource, bool)) {
        let mut show = |descriptor: &Descriptor| {
            self.resource_of(descriptor, None)
                .into_iter()
                .for_each(|resource| visit(resource, is_storage(descriptor.ty)));
        };
        let mut updated = |set, binding, element, count: u32| {
            let Some(set) = self.descriptors.sets.get(&set).filter(|set| set.layout.bindings.iter().any(is_bindless))
            else {
                return;
            };
            let is_in_bindless = |(binding, _): &(u32, u32)| layout_binding(set, *binding).is_some_and(is_bindless);
            let places = set.layout.places(binding, element).take(count as usize).filter(is_in_bindless);
            places.filter_map(|place| set.descriptors.get(&place)).for_each(&mut show);
        };
        let (writes, copies): (&[vk::WriteDescriptorSet], &[vk::CopyDescriptorSet]) = match args {
            Args::UpdateDescriptorSets(a) => (&a.descriptor_writes, &a.descriptor_copies),
            Args::UpdateDescriptorSetWithTemplate(a) => (&a.data, &[]),
            Args::GetDescriptorEXT(a) => {
                let described = a.descriptor_info.get().and_then(|info| Some((info.ty, self.described(info)?)));
                return described.into_iter().for_each(|(ty, points_at)| show(&Descriptor { ty, points_at }));
            }
            _ => return,
        };
        writes.iter().for_each(|of| updated(of.dst_set, of.dst_binding, of.dst_array_element, of.descriptor_count));
        copies.iter().for_each(|of| updated(of.dst_set, of.dst_binding, of.dst_array_element, of.descriptor_count));
    }

    fn name_resources(&self, kind: ObjectType, id: u64, named: &mut FxHashSet<Resource>) {
        let whole = |buffer| self.buffer_range(buffer, 0, vk::WHOLE_SIZE).map(Resource::Buffer);
        let viewed = |view| self.image_view(view).map(|view| Resource::Image(view.image));
        match kind {
            ObjectType::BUFFER => named.extend(whole(vk::BufferId(id))),
            ObjectType::BUFFER_VIEW => {
                named.extend(self.buffer_view(vk::BufferViewId(id)).and_then(|of| whole(of.buffer)))
            }
            ObjectType::IMAGE => drop(named.insert(Resource::Image(vk::ImageId(id)))),
            ObjectType::IMAGE_VIEW => named.extend(viewed(vk::ImageViewId(id))),
            ObjectType::ACCELERATION_STRUCTURE_KHR => {
                named.insert(Resource::AccelerationStructure(vk::AccelerationStructureIdKHR(id)));
            }
            ObjectType::FRAMEBUFFER => {
                let framebuffer = self.render_passes.framebuffers.get(&vk::FramebufferId(id));
                named.extend(framebuffer.iter().flat_map(|of| &of.views).filter_map(|view| viewed(*view)));
            }
            ObjectType::DESCRIPTOR_SET => {
                let Some(set) = self.descriptors.sets.get(&vk::DescriptorSetId(id)) else { return };
                for binding in set.layout.bindings.iter().filter(|binding| !is_bindless(binding)) {
                    let resources =
                        set.elements(binding.binding).filter_map(|(_, descriptor)| self.resource_of(descriptor, None));
                    named.extend(resources.map(|resource| self.whole(resource)));
                }
            }
            _ => {}
        }
    }

    /// A buffer is read whole, so that a replay can show all of it at any draw that binds a part.
    pub fn whole(&self, resource: Resource) -> Resource {
        let Resource::Buffer(range) = resource else { return resource };
        Resource::Buffer(self.buffer_range(range.buffer, 0, vk::WHOLE_SIZE).unwrap_or(range))
    }

    /// While its dynamic offset is not known, a descriptor may be anywhere in its buffer.
    fn resource_of(&self, descriptor: &Descriptor, dynamic_offset: Option<u32>) -> Option<Resource> {
        let is_dynamic =
            matches!(descriptor.ty, DescriptorType::UNIFORM_BUFFER_DYNAMIC | DescriptorType::STORAGE_BUFFER_DYNAMIC);
        match descriptor.points_at {
            Pointee::Image(info) => Some(Resource::Image(self.image_view(info.image_view)?.image)),
            Pointee::Buffer(info) if is_dynamic && dynamic_offset.is_none() => {
                self.buffer_range(info.buffer, 0, vk::WHOLE_SIZE).map(Resource::Buffer)
            }
            _ => descriptor.buffer_range(self, dynamic_offset).map(Resource::Buffer),
        }
    }
}

impl Execution {
    /// What one step may write, or give another layout. The step has not been applied yet.
    pub fn writes(&self, state: &State, step: &Step) -> AccessSet {
        let mut access = AccessSet::default();
        access.add_step(state, self, step);
        let passes = self.pass().filter(|_| step.draw.is_some() || step.ends_pass).into_iter().chain(&step.begins);
        access.write_views(state, passes.flat_map(|pass| pass.all_views()));
        barriers::images(step.call.args(), |image| access.write(Resource::Image(image), true));
        access
    }
}

impl AccessSet {
    fn add_step(&mut self, state: &State, execution: &Execution, step: &Step) {
        let queries = changed_queries(execution.pass(), step.call.args()).filter(|(_, _, count)| *count > 0);
        self.queries.extend(queries.map(|(pool, first, count)| (pool, first..first.saturating_add(count))));
        self.write_views(state, step.begins.iter().flat_map(|pass| pass.attached_views()));
        if let Some(point) = bind_point(&step.call) {
            let bound = &execution.bound;
            let feedback = bound.feedback_buffers.values().filter(|_| bound.is_feedback_active);
            let feedback = feedback.filter_map(|of| state.buffer_range(of.buffer, of.offset, of.size));
            feedback.for_each(|range| self.write_range(range));
            bound.points.get(&point).into_iter().for_each(|at| self.add_shaders(state, at));
        } else if step.draw.is_none() {
            self.unnamed_writes.addressed |=
                WRITERS_BY_ADDRESS.iter().any(|start| step.call.command.name.starts_with(start));
            // A shader can reach any descriptor of a heap, and its code does not say which it writes.
            if let Args::CmdBindResourceHeapEXT(_) = step.call.args() {
                (self.unnamed_writes.addressed, self.unnamed_writes.images) = (true, true);
            }
        } else if step.begins.is_none() && !step.ends_pass && self.add_build(state, step.call.args()).is_none() {
            self.add_transfer(state, execution, step);
        }
    }

    fn add_transfer(&mut self, state: &State, execution: &Execution, step: &Step) {
        let bindings = execution.gather(state, step, true);
        self.has_unknown_command |= bindings.unnamed_writes.any();
        // A copy out of an image leaves the ends of its rows, which need not be whole words.
        let reads_image = bindings.arguments.iter().any(|argument| matches!(argument.target, Target::Image(_)));
        for output in &bindings.outputs {
            match (&output.target, output.target.buffer_range()) {
                (Target::Image(range), _) => self.write(Resource::Image(range.image), true),
                (_, Some(range)) if reads_image => self.write(Resource::Buffer(range), true),
                (_, Some(range)) => self.write_range(range),
                _ => {}
            }
        }
    }

    /// Returns `None` if the command neither builds nor copies an acceleration structure.
    fn add_build(&mut self, state: &State, args: Args) -> Option<()> {
        let builds = match args {
            Args::CmdBuildAccelerationStructuresKHR(a) => a.infos.get(),
            Args::CmdBuildAccelerationStructuresIndirectKHR(a) => a.infos.get(),
            Args::CmdCopyAccelerationStructureKHR(a) => {
                self.write(Resource::AccelerationStructure(a.info.get()?.dst), false);
                &[]
            }
            _ => return None,
        };
        for build in builds {
            self.write(Resource::AccelerationStructure(build.dst_acceleration_structure), false);
            // SAFETY: a build on the device takes a device address.
            let scratch = state.ranges_at(unsafe { build.scratch_data.device_address }, vk::WHOLE_SIZE);
            scratch.into_iter().for_each(|range| self.write_range(range));
        }
        Some(())
    }

    fn add_shaders(&mut self, state: &State, at: &BindPoint) {
        let reflection = at.program.reflection();
        let is_narrow = reflection.has_narrow_stores;
        // A heap's mapping may lead to an address, and then no heap need be bound.
        let writes_through_heap = reflection.uses_heaps && reflection.writes_memory();
        self.unnamed_writes.addressed |= reflection.writes_addresses || writes_through_heap;
        self.unnamed_writes.images |= writes_through_heap;
        self.unnamed_writes.is_narrow |= is_narrow;
        for (&number, bound) in &at.sets {
            if let Some(set) = bound.contents(state) {
                let bindings = reflection.bindings_of(number, &set.layout, &bound.dynamic_offsets);
                bindings.filter(|of| of.is_written).for_each(|of| self.add_binding(state, set, &of, is_narrow));
            } else if let SetSource::InBuffer(..) = bound.source {
                let mut usages = reflection.bindings.range((number, 0)..=(number, u32::MAX));
                self.unnamed_writes.bindless_storage |=
                    reflection.unread.0 != 0 || usages.any(|(_, usage)| usage.written);
            }
        }
    }

    fn add_binding(&mut self, state: &State, set: &DescriptorSet, binding: &BoundBinding, is_narrow: bool) {
        if is_bindless(binding.declared) {
            self.unnamed_writes.bindless_storage = true;
            return;
        }
        for (element, descriptor) in set.elements(binding.declared.binding).filter(|(_, of)| is_storage(of.ty)) {
            if let Some(resource) = state.resource_of(descriptor, binding.dynamic_offset(element)) {
                self.write(resource, is_narrow || matches!(resource, Resource::Image(_)));
            }
        }
    }

    fn write_views(&mut self, state: &State, views: impl Iterator<Item = vk::ImageViewId>) {
        views.filter_map(|view| state.image_view(view)).for_each(|view| self.write(Resource::Image(view.image), true));
    }

    fn write_range(&mut self, range: BufferRange) {
        self.write(Resource::Buffer(range), !(range.offset | range.size).is_multiple_of(4));
    }

    fn write(&mut self, resource: Resource, is_narrow: bool) {
        let write = Write { resource, is_narrow };
        if self.writes.last() != Some(&write) {
            self.writes.push(write);
        }
    }

    fn finish(&mut self) {
        if self.has_unknown_command {
            self.unnamed_writes = UnnamedWrites { is_narrow: self.unnamed_writes.is_narrow, ..UnnamedWrites::ALL };
            self.writes.splice(0..0, self.named.iter().map(|&resource| Write { resource, is_narrow: false }));
        }
        let mut later = FxHashSet::default();
        self.writes.reverse();
        self.writes.retain(|write| later.insert(*write));
        self.writes.reverse();
    }
}

fn is_bindless(binding: &LayoutBinding) -> bool {
    // The count of an inline block is its size in bytes.
    binding.count > MAX_WALKED_DESCRIPTORS && binding.ty != DescriptorType::INLINE_UNIFORM_BLOCK
}

fn layout_binding(set: &DescriptorSet, number: u32) -> Option<&LayoutBinding> {
    let bindings = &set.layout.bindings;
    bindings.get(bindings.binary_search_by_key(&number, |binding| binding.binding).ok()?)
}
