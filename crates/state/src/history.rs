//! What is needed to save this state at a trim point, and to restore it from a snapshot.

use vkscope_registry::Args;
use vkscope_registry::vk::{self, DescriptorType, ImageLayout};

use crate::aliases::Aliases;
use crate::builds::Builds;
use crate::descriptors::{Descriptor, DescriptorSet, Pointee};
use crate::{Execution, Recorded, State, Step, Subresources};

/// What only a later snapshot needs to know.
#[derive(Clone, Default)]
pub struct History {
    pub builds: Builds,
    pub aliases: Aliases,
}

impl History {
    pub fn forget(&mut self, id: u64) {
        self.builds.forget(id);
        self.aliases.forget(id);
    }
}

impl Execution {
    /// Call this before the rest of the step is applied.
    pub(crate) fn follow_history(&self, state: &mut State, queue: vk::QueueId, step: &Step) {
        state.follow_queries(queue, self.pass(), step.call.args());
        if let Some(history) = &mut state.history {
            history.builds.follow(queue, step);
            self.claim_outputs(state, step);
        }
    }
}

/// What a descriptor holds, with null in the fields that its type ignores.
#[derive(Clone, Copy)]
pub enum Held<'s> {
    Image(vk::DescriptorImageInfo),
    Buffer(vk::DescriptorBufferInfo),
    TexelBuffer(vk::BufferViewId),
    AccelerationStructure(vk::AccelerationStructureIdKHR),
    /// A whole inline uniform block.
    Bytes(&'s [u8]),
}

impl Held<'_> {
    pub fn objects(self) -> impl Iterator<Item = u64> + use<> {
        let ids = match self {
            Self::Image(info) => [info.image_view.0, info.sampler.0],
            Self::Buffer(info) => [info.buffer.0, 0],
            Self::TexelBuffer(view) => [view.0, 0],
            Self::AccelerationStructure(structure) => [structure.0, 0],
            Self::Bytes(_) => [0, 0],
        };
        ids.into_iter().filter(|id| *id != 0)
    }
}

impl State {
    /// From here on, follows how acceleration structures are made and which aliases are stale.
    pub fn keep_history(&mut self) {
        self.history.get_or_insert_default();
    }

    pub(crate) fn track_history(&mut self, args: Args) {
        if let Some(history) = &mut self.history {
            history.builds.follow_others(args);
            self.track_aliases(args);
        }
    }

    /// Whether a buffer is there only to store acceleration structures, where the host cannot see them. A snapshot has
    /// no use for its bytes.
    pub fn holds_only_structures(&self, id: vk::BufferId) -> bool {
        use vk::BufferUsageFlags2 as Usage;
        let memory = self.placement(id.0).and_then(|at| self.memory(at.memory));
        let usage = self.buffer(id).map(|buffer| buffer.usage | Usage::SHADER_DEVICE_ADDRESS);
        usage == Some(Usage::ACCELERATION_STRUCTURE_STORAGE_KHR | Usage::SHADER_DEVICE_ADDRESS)
            && memory.is_some_and(|memory| !memory.properties.intersects(vk::MemoryPropertyFlags::HOST_VISIBLE))
    }

    /// The objects that end with this pool, swapchain or device.
    pub fn children(&self, owner: u64) -> Vec<u64> {
        self.owned_by(owner)
    }

    /// What has been recorded into a command buffer since it was begun.
    pub fn commands(&self, id: vk::CommandBufferId) -> impl Iterator<Item = Recorded> + use<> {
        std::iter::successors(self.recording(id).and_then(Recorded::first), Recorded::following)
    }

    /// The binding, array element, type and contents of each descriptor that can be written again. One that points at
    /// something destroyed cannot, and no shader may use it.
    pub fn set_contents(&self, id: vk::DescriptorSetId) -> impl Iterator<Item = (u32, u32, DescriptorType, Held<'_>)> {
        self.descriptors.sets.get(&id).into_iter().flat_map(move |set| {
            let descriptors = set.descriptors.iter().filter_map(move |(&(binding, element), descriptor)| {
                Some((binding, element, descriptor.ty, held(set, binding, descriptor).filter(|it| self.is_whole(*it))?))
            });
            let blocks = set.inline_blocks.iter().map(|(&binding, bytes)| (binding, Held::Bytes(bytes)));
            descriptors.chain(blocks.map(|(binding, bytes)| (binding, 0, DescriptorType::INLINE_UNIFORM_BLOCK, bytes)))
        })
    }

    fn is_whole(&self, held: Held) -> bool {
        held.objects().all(|id| self.object(id).is_some() && self.destroyed_under(id).is_none())
    }

    /// Takes the layout from a snapshot's record of an image's contents.
    pub(crate) fn restore_layout(&mut self, image: u64, aspect: u32, mip: u32, layer: u32, layout: i32) {
        self.history.iter_mut().for_each(|history| history.aliases.is_in_snapshot = true);
        let image = vk::ImageId(image);
        if self.image(image).is_some_and(|image| mip < image.mips && layer < image.layers) {
            let aspects = vk::ImageAspectFlags(aspect);
            let one = Subresources { aspects, first_mip: mip, mip_count: 1, first_layer: layer, layer_count: 1 };
            self.transition(image, one, [ImageLayout(layout); 2]);
        }
    }

    /// The records so far only restored the initial state, so frames and draws count from 1 again.
    pub(crate) fn end_snapshot(&mut self) {
        (self.frames_ended, self.draws_in_frame) = (0, 0);
        self.history.iter_mut().for_each(|history| history.aliases.is_in_snapshot = false);
    }
}

fn held(set: &DescriptorSet, binding: u32, descriptor: &Descriptor) -> Option<Held<'static>> {
    let mut info = match descriptor.points_at {
        Pointee::Image(info) => info,
        Pointee::Buffer(info) | Pointee::Texels(info, _) => return Some(Held::Buffer(info)),
        Pointee::TexelBuffer(view) => return Some(Held::TexelBuffer(view)),
        Pointee::AccelerationStructure(structure) => return Some(Held::AccelerationStructure(structure)),
    };
    let bindings = &set.layout.bindings;
    let declared = bindings.get(bindings.partition_point(|other| other.binding < binding))?;
    match (descriptor.ty, declared.immutable_samplers.is_empty()) {
        (DescriptorType::SAMPLER, false) => return None,
        (DescriptorType::SAMPLER, true) => info.image_view = Default::default(),
        (DescriptorType::COMBINED_IMAGE_SAMPLER, true) => {}
        _ => info.sampler = Default::default(),
    }
    Some(Held::Image(info))
}

/// The usage of the buffers that a snapshot adds, to build acceleration structures whose inputs are gone.
pub const SNAPSHOT_BUFFER_USAGE: vk::BufferUsageFlags = vk::BufferUsageFlags(
    vk::BufferUsageFlags::ACCELERATION_STRUCTURE_BUILD_INPUT_READ_ONLY_KHR.0
        | vk::BufferUsageFlags::ACCELERATION_STRUCTURE_STORAGE_KHR.0
        | vk::BufferUsageFlags::SHADER_DEVICE_ADDRESS.0,
);
