//! The access set of a batch: what it may read and what it may write.
//!
//! The layer asks for one at every submit, so the cost must follow the commands and not the size of the program. Most
//! draws are not decoded, and large descriptor arrays are never walked. What those arrays hold is reported once, when it
//! is written to them, by [`State::bindless_updates`]. What a batch reaches through them or through an address is
//! *unnamed*: the access set only says that it may be written.

use std::ops::Range;

use rustc_hash::FxHashSet;
use vkscope_registry::vk::{self, DescriptorType, ObjectType};
use vkscope_registry::{Adapter, Arena, Args, Error, Role};

use crate::bound::{BindPoint, Bound, BoundSet, SetSource};
use crate::descriptors::{Descriptor, DescriptorSet, LayoutBinding, Pointee};
use crate::draws::bind_point;
use crate::queries::changed_queries;
use crate::{Batch, BufferRange, Execution, State, Step, Target, barriers};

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

/// What a batch may write without naming it.
#[derive(Clone, Copy, Default)]
pub struct UnnamedWrites {
    /// Any buffer whose address the program has.
    pub addressed: bool,
    /// Whatever a bindless storage descriptor refers to.
    pub bindless_storage: bool,
    /// Any image.
    pub images: bool,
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

impl State {
    /// Runs a batch through this state, and tells what it can reach.
    pub fn access_set(&mut self, batch: &Batch) -> Result<AccessSet, Error> {
        let mut access = AccessSet::default();
        let mut handles = Handles::default();
        let mut arena = Arena::default();
        let mut execution = Execution::new(batch);
        while let Some(step) = execution.next_with(self, &arena, &mut handles).map_err(|(_, error)| error)? {
            access.add_step(self, &execution, &step);
            let written = execution.apply(self, &step).written;
            written.iter().filter_map(Target::buffer_range).for_each(|range| access.write_range(range));
            arena.reset();
            execution.fast_forward_if(self, |bound, traits| {
                traits.has_no_resources && (traits.only_binds || !writes_more_than_attachments(bound, traits.runs))
            });
        }
        handles.0.iter().for_each(|&(kind, id)| self.name_resources(kind, id, &mut access.named));
        access.finish();
        Ok(access)
    }

    /// Shows what a call that this state has been given put into bindless bindings or into descriptor buffers, and
    /// whether a shader could write through each descriptor.
    pub fn bindless_updates(&self, args: Args, mut visit: impl FnMut(Resource, bool)) {
        let mut show = |descriptor: &Descriptor| {
            self.resource_of(descriptor).into_iter().for_each(|resource| visit(resource, is_storage(descriptor.ty)));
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
                    let resources = elements(set, binding).filter_map(|(_, descriptor)| self.resource_of(descriptor));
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

    fn viewed_range(&self, view: vk::BufferViewId) -> Option<BufferRange> {
        self.buffer_view(view).and_then(|view| self.buffer_range(view.buffer, view.offset, view.size))
    }

    /// A dynamic offset can move a descriptor anywhere in its buffer.
    fn resource_of(&self, descriptor: &Descriptor) -> Option<Resource> {
        let is_dynamic =
            matches!(descriptor.ty, DescriptorType::UNIFORM_BUFFER_DYNAMIC | DescriptorType::STORAGE_BUFFER_DYNAMIC);
        match descriptor.points_at {
            Pointee::Image(info) => Some(Resource::Image(self.image_view(info.image_view)?.image)),
            Pointee::Buffer(info) if is_dynamic => {
                self.buffer_range(info.buffer, 0, vk::WHOLE_SIZE).map(Resource::Buffer)
            }
            Pointee::Buffer(info) | Pointee::Texels(info, _) => {
                self.buffer_range(info.buffer, info.offset, info.range).map(Resource::Buffer)
            }
            Pointee::TexelBuffer(view) => self.viewed_range(view).map(Resource::Buffer),
            Pointee::AccelerationStructure(_) => None,
        }
    }
}

impl Execution {
    /// What one step may write, or give another layout. The step has not been applied yet.
    pub fn writes(&self, state: &State, step: &Step) -> AccessSet {
        let mut access = AccessSet::default();
        access.add_step(state, self, step);
        let passes = self.pass().filter(|_| step.draw.is_some() || step.ends_pass).into_iter().chain(&step.begins);
        for pass in passes {
            let attached = pass.attachments.iter().flat_map(|of| [Some(of.view), of.resolve]).flatten();
            let views = attached.chain(pass.object.iter().flat_map(|object| object.views.iter().copied()));
            views
                .filter_map(|view| state.image_view(view))
                .for_each(|of| access.write(Resource::Image(of.image), true));
        }
        barriers::images(step.call.args(), |image| access.write(Resource::Image(image), true));
        access
    }
}

impl AccessSet {
    fn add_step(&mut self, state: &State, execution: &Execution, step: &Step) {
        let queries = changed_queries(execution.pass(), step.call.args()).filter(|(_, _, count)| *count > 0);
        self.queries.extend(queries.map(|(pool, first, count)| (pool, first..first.saturating_add(count))));
        for attachment in step.begins.iter().flat_map(|pass| &pass.attachments) {
            for view in [Some(attachment.view), attachment.resolve].into_iter().flatten() {
                state.image_view(view).into_iter().for_each(|view| self.write(Resource::Image(view.image), true));
            }
        }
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
        self.has_unknown_command |= bindings.has_unlisted_writes;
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
        self.unnamed_writes.addressed |=
            reflection.writes_addresses || reflection.uses_heaps && reflection.writes_memory();
        self.unnamed_writes.is_narrow |= is_narrow;
        for (number, bound) in &at.sets {
            let is_written = |binding: u32| {
                reflection.unread.0 != 0 || reflection.bindings.get(&(*number, binding)).is_some_and(|of| of.written)
            };
            let set = match &bound.source {
                SetSource::Allocated(id) => state.descriptors.sets.get(id).map(|set| &**set),
                SetSource::Pushed(set) => Some(set),
                SetSource::InBuffer(..) => {
                    let mut usages = reflection.bindings.range((*number, 0)..=(*number, u32::MAX));
                    self.unnamed_writes.bindless_storage |=
                        reflection.unread.0 != 0 || usages.any(|(_, usage)| usage.written);
                    None
                }
            };
            set.into_iter().for_each(|set| self.add_set(state, set, bound, is_written, is_narrow));
        }
    }

    fn add_set(
        &mut self,
        state: &State,
        set: &DescriptorSet,
        bound: &BoundSet,
        is_written: impl Fn(u32) -> bool,
        is_narrow: bool,
    ) {
        let mut dynamic_offsets = &bound.dynamic_offsets[..];
        for binding in &set.layout.bindings {
            let count = if binding.is_dynamic() { dynamic_offsets.len().min(binding.count as usize) } else { 0 };
            let offsets = dynamic_offsets.split_off(..count).unwrap_or_default();
            if !is_written(binding.binding) {
                continue;
            } else if is_bindless(binding) {
                self.unnamed_writes.bindless_storage = true;
                continue;
            }
            for (element, descriptor) in elements(set, binding).filter(|(_, descriptor)| is_storage(descriptor.ty)) {
                let resource = match (descriptor.points_at, offsets.get(element as usize)) {
                    // `VK_WHOLE_SIZE` is resolved before the dynamic offset moves the range.
                    (Pointee::Buffer(info), Some(&moved)) => state
                        .buffer_range(info.buffer, info.offset, info.range)
                        .and_then(|of| state.buffer_range(of.buffer, of.offset + u64::from(moved), of.size))
                        .map(Resource::Buffer),
                    _ => state.resource_of(descriptor),
                };
                let is_narrow = is_narrow || matches!(resource, Some(Resource::Image(_)));
                resource.into_iter().for_each(|resource| self.write(resource, is_narrow));
            }
        }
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
            self.unnamed_writes =
                UnnamedWrites { addressed: true, bindless_storage: true, images: true, ..self.unnamed_writes };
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

fn is_storage(ty: DescriptorType) -> bool {
    use DescriptorType as Type;
    matches!(ty, Type::STORAGE_BUFFER | Type::STORAGE_BUFFER_DYNAMIC | Type::STORAGE_IMAGE | Type::STORAGE_TEXEL_BUFFER)
}

fn layout_binding(set: &DescriptorSet, number: u32) -> Option<&LayoutBinding> {
    let bindings = &set.layout.bindings;
    bindings.get(bindings.binary_search_by_key(&number, |binding| binding.binding).ok()?)
}

fn elements<'s>(
    set: &'s DescriptorSet,
    binding: &LayoutBinding,
) -> impl Iterator<Item = (u32, &'s Descriptor)> + use<'s> {
    let written = set.descriptors.range((binding.binding, 0)..=(binding.binding, u32::MAX));
    written.map(|(&(_, element), descriptor)| (element, descriptor))
}

fn writes_more_than_attachments(bound: &Bound, runs: Option<vk::PipelineBindPoint>) -> bool {
    runs.is_none_or(|point| {
        bound.is_feedback_active || bound.points.get(&point).is_some_and(|at| at.program.reflection().writes_memory())
    })
}
