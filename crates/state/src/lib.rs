//! Tracks which Vulkan objects exist and what is bound after any call.
//!
//! Never talks to a driver, so everything here works on a capture alone. The layer, the replayer and the extractor all
//! ask this one model. It does not validate: a call that [`Cursor::take`] lets through and that names an unknown
//! object is passed over.
//!
//! A [`Cursor`] is the only way in. It applies calls in log order, and only stores `vkCmd` calls. When a submit's waits
//! are met, it runs that batch's commands in GPU order.

mod acceleration;
mod access;
mod admission;
mod aliases;
mod arrays;
mod barriers;
mod bindings;
mod bound;
mod bound_descriptors;
mod buffers;
mod build_inputs;
mod builds;
mod command_buffers;
mod cursor;
mod descriptor_buffers;
mod descriptors;
mod destroyed;
mod draws;
mod execution;
mod generated_commands;
mod geometry;
mod heaps;
mod history;
mod image_memory;
mod images;
mod indirect;
mod layouts;
mod memory;
mod objects;
pub mod own_calls;
mod parts;
mod pass;
pub mod pipeline_state;
mod pipelines;
mod queries;
mod queues;
mod render_pass;
mod samplers;
mod shaders;
#[cfg(feature = "snapshot")]
pub mod snapshot;
mod sparse;
mod swapchain;
mod traits;
mod transfers;

use rustc_hash::FxHashMap;
use vkscope_capture_format::CallIndex;
use vkscope_registry::{Args, Call, vk};

pub use access::{AccessSet, Resource, Write};
pub use arrays::{ArrayName, BindingArray, SameStage, unfold};
pub use barriers::is_acquire;
pub use bindings::{
    Binding, BufferRange, HeapKind, ImageRange, PushConstants, ResourceBindings, Role, ShaderBinding, Slot, Target,
    UnnamedWrites, stage_word,
};
pub use bound::points_of;
pub use buffers::{Buffer, BufferView, DESCRIPTOR_USAGES};
pub use build_inputs::{BuildInfo, BuildInput, GeometryInputs, INSTANCE_BYTES, geometries, geometry_inputs};
pub use builds::{Build, BuildCommand, Recipe};
pub use command_buffers::{Recorded, Recording};
pub use cursor::{BadCall, Cursor, RunningBatch, Taken, Visitor};
pub use descriptor_buffers::SetInBuffer;
pub use descriptors::{LayoutBinding, SetLayout};
pub use draws::bind_point;
pub use execution::{DrawId, DrawIndex, Effects, Execution, Skip, Step};
pub use geometry::{VertexArguments, index_bytes};
pub use heaps::{MappedAddress, Mapping};
pub use history::{Held, SNAPSHOT_BUFFER_USAGE};
pub use image_memory::PLANES;
pub use images::{Image, ImageView, LinearLayout, Subresources, Transition};
pub use indirect::{Indirect, IndirectCommand};
pub use layouts::Layouts;
pub use memory::{Memory, Placement};
pub use objects::Object;
pub use parts::{Part, PartBuffers, Parts, is_generated};
pub use pass::{ActivePass, Attachment, PassObject, is_read_only};
pub use pipeline_state::PipelineState;
pub use queries::{QueryPool, RESULT_WIDTHS};
pub use queues::{Awaited, Batch, BatchId};
pub use render_pass::{AttachmentDescription, Reference, RenderPass, SingleSampled, Subpass};
pub use samplers::{Sampler, SamplerState};
pub use shaders::Stage;
pub use sparse::SparseBind;
pub use swapchain::Swapchain;

type Map<K, V> = FxHashMap<K, V>;

#[derive(Clone, Default)]
pub struct State {
    objects: objects::Objects,
    memories: memory::Memories,
    buffers: buffers::Buffers,
    images: images::Images,
    swapchains: Map<vk::SwapchainIdKHR, Swapchain>,
    descriptors: descriptors::Descriptors,
    descriptor_buffers: descriptor_buffers::DescriptorBuffers,
    heaps: heaps::Heaps,
    arrays: arrays::Arrays,
    generated_commands: generated_commands::GeneratedCommands,
    structures: acceleration::Structures,
    render_passes: render_pass::RenderPasses,
    shaders: shaders::Shaders,
    pipelines: pipelines::Pipelines,
    command_buffers: command_buffers::CommandBuffers,
    query_pools: Map<vk::QueryPoolId, QueryPool>,
    samplers: Map<vk::SamplerId, Sampler>,
    queues: queues::Queues,
    history: Option<Box<history::History>>,
    latest_call: CallIndex,
    frames_ended: u32,
    draws_in_frame: u32,
}

impl State {
    /// Applies any call but a `vkCmd` one, and returns the work that the program learned from it to be done.
    pub(crate) fn apply(&mut self, at: CallIndex, call: &Call) -> Awaited {
        if call.failed() {
            return Awaited::Nothing;
        }
        self.latest_call = at;
        self.track_objects(at, call);
        let args = call.args();
        self.track_memory(args);
        self.track_buffers(args);
        self.track_images(args);
        self.track_swapchains(args);
        self.track_descriptors(args);
        self.track_descriptor_buffers(args);
        self.track_heaps(args);
        self.structures.track(args);
        self.track_render_passes(args);
        self.track_shaders(args);
        self.track_pipelines(args);
        self.track_query_pools(args);
        self.track_history(args);
        self.track_samplers(args);
        self.track_generated_commands(args);
        self.track_arrays(args);
        self.track_command_buffers(at, args);
        if matches!(args, Args::QueueSubmit(_) | Args::QueueSubmit2(_)) {
            self.release_retired();
        }
        self.track_queues(at, args)
    }

    /// Whether it needs the bytes that are written to memory and to buffers, and not only their number.
    pub fn follows_contents(&self) -> bool {
        self.heaps.contents.is_followed || !self.descriptor_buffers.is_empty()
    }

    /// About the memory that a copy of it may come to hold alone, counted in objects. Its time follows their number.
    pub fn size(&self) -> u64 {
        const OBJECTS_OF_A_PAGE: usize = 16;
        const ENTRIES_OF_AN_OBJECT: usize = 4;
        const BYTES_OF_AN_OBJECT: usize = 256;
        let pages = self.heaps.contents.page_count() + self.descriptor_buffers.page_count();
        let descriptors: usize = self.descriptors.sets.values().map(|set| set.descriptors.len()).sum();
        let entries = descriptors + self.command_buffers.command_count();
        let arguments = self.command_buffers.argument_bytes() / BYTES_OF_AN_OBJECT;
        (self.objects.count() + pages * OBJECTS_OF_A_PAGE + entries / ENTRIES_OF_AN_OBJECT + arguments) as u64
    }

    /// The frame that work now belongs to, from 1.
    pub fn frame(&self) -> u32 {
        self.frames_ended.saturating_add(1)
    }

    /// How many draws the current frame has had.
    pub fn draws_in_frame(&self) -> u32 {
        self.draws_in_frame
    }

    /// The draw that ran last. Its index is 0 if the current frame has had none.
    pub fn latest_draw(&self) -> DrawId {
        DrawId { frame: self.frame(), index: self.draws_in_frame }
    }

    pub fn end_frame(&mut self) {
        self.frames_ended = self.frame();
        self.draws_in_frame = 0;
    }
}
