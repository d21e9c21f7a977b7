//! What a draw was bound to. The field names here are those of the JSON that users read.

use std::ops::Range;
use std::sync::Arc;

use serde::{Deserialize, Serialize, Serializer};
use vkscope_registry::vk;

use crate::{BindingArray, PipelineState, SamplerState, Stage, Subresources};

/// `B` and `S` let a dump add contents to each binding and each shader.
#[derive(Clone, Serialize)]
pub struct ResourceBindings<B = Binding, S = ShaderBinding> {
    /// Every descriptor that is bound, whether a shader uses it or not, and the buffers that it could reach by address.
    pub inputs: Vec<B>,
    /// Attachments, descriptors that a shader writes, transform feedback, and the destinations of transfers.
    pub outputs: Vec<B>,
    pub vertex_buffers: Vec<B>,
    pub index_buffer: Option<B>,
    /// What the command itself reads: indirect arguments, counts, conditions, sources, loaded attachments and tables.
    pub arguments: Vec<B>,
    pub pipeline: Option<vk::PipelineId>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pipeline_name: Option<Arc<str>>,
    pub shaders: Vec<S>,
    pub push_constants: Option<PushConstants>,
    /// Static and dynamic merged; none for a draw that runs no shader.
    pub state: Option<PipelineState>,
    /// How many commands a multi-draw, an indirect draw or generated commands hold, where that is known.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub parts: Option<u32>,
    /// The resources that barriers have named since the previous draw of the submit.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub barriers: Vec<Binding>,
    /// What is missing from these lists, and why.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub notes: Vec<String>,
    /// Whether its shaders may reach descriptors that `inputs` does not name. A note tells why.
    #[serde(skip)]
    pub has_unlisted_descriptors: bool,
    /// What the draw may have written that `outputs` does not name.
    #[serde(skip)]
    pub unnamed_writes: UnnamedWrites,
}

impl<B, S> Default for ResourceBindings<B, S> {
    fn default() -> Self {
        Self {
            inputs: Vec::new(),
            outputs: Vec::new(),
            vertex_buffers: Vec::new(),
            index_buffer: None,
            arguments: Vec::new(),
            pipeline: None,
            pipeline_name: None,
            shaders: Vec::new(),
            push_constants: None,
            state: None,
            parts: None,
            barriers: Vec::new(),
            notes: Vec::new(),
            has_unlisted_descriptors: false,
            unnamed_writes: UnnamedWrites::default(),
        }
    }
}

impl<B, S> ResourceBindings<B, S> {
    /// All bindings except the outputs.
    pub fn read(&self) -> impl Iterator<Item = &B> {
        self.inputs.iter().chain(&self.vertex_buffers).chain(&self.index_buffer).chain(&self.arguments)
    }

    /// Maps the bindings in the order of [`read`](Self::read), then the outputs.
    pub fn map<C, T>(self, mut binding: impl FnMut(B) -> C, shader: impl FnMut(S) -> T) -> ResourceBindings<C, T> {
        ResourceBindings {
            inputs: self.inputs.into_iter().map(&mut binding).collect(),
            vertex_buffers: self.vertex_buffers.into_iter().map(&mut binding).collect(),
            index_buffer: self.index_buffer.map(&mut binding),
            arguments: self.arguments.into_iter().map(&mut binding).collect(),
            outputs: self.outputs.into_iter().map(&mut binding).collect(),
            pipeline: self.pipeline,
            pipeline_name: self.pipeline_name,
            shaders: self.shaders.into_iter().map(shader).collect(),
            push_constants: self.push_constants,
            state: self.state,
            parts: self.parts,
            barriers: self.barriers,
            notes: self.notes,
            has_unlisted_descriptors: self.has_unlisted_descriptors,
            unnamed_writes: self.unnamed_writes,
        }
    }
}

/// What a draw or a batch may write without naming it.
#[derive(Clone, Copy, Default)]
pub struct UnnamedWrites {
    /// Any buffer whose address the program has.
    pub addressed: bool,
    /// Whatever a storage descriptor in a bindless array, a descriptor buffer or a heap refers to.
    pub bindless_storage: bool,
    /// Any image.
    pub images: bool,
    /// It may change part of a 4-byte word and leave the rest.
    pub is_narrow: bool,
}

impl UnnamedWrites {
    /// For work of which nothing is known.
    pub const ALL: Self = Self { addressed: true, bindless_storage: true, images: true, is_narrow: false };

    pub fn any(self) -> bool {
        self.addressed || self.bindless_storage || self.images
    }
}

#[derive(Clone, PartialEq, Eq, Hash, Serialize)]
pub struct Binding {
    pub role: Role,
    #[serde(flatten)]
    pub slot: Slot,
    /// The variable's name in the shader.
    pub name: Option<Arc<str>>,
    /// False if it is merely bound.
    pub used: bool,
    /// Whether the draw may change it.
    pub written: bool,
    /// Whether a shader read or wrote its contents, as the device found. Among the outputs, whether it wrote them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub accessed: Option<bool>,
    /// It was accessed, and no shader read it.
    #[serde(skip)]
    pub is_only_written: bool,
    /// The bytes of the buffer that were accessed, in order. Empty if only the whole binding was measured, or one span
    /// was fetched.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub accessed_ranges: Vec<Range<u64>>,
    #[serde(flatten)]
    pub target: Target,
    /// The debug name that the program gave the resource, or else its view.
    pub resource_name: Option<Arc<str>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Role {
    Descriptor,
    Color,
    Depth,
    Stencil,
    Resolve,
    TransformFeedback,
    Vertex,
    Index,
    Indirect,
    Count,
    Condition,
    Source,
    Destination,
    /// An attachment whose earlier contents a pass starts from. It is listed at the pass's first draw.
    Loaded,
    Barrier,
    /// A buffer that a shader could reach by its address.
    Address,
    ShaderTable,
}

impl Role {
    pub fn name(self) -> &'static str {
        match self {
            Self::Descriptor => "descriptor",
            Self::Color => "color",
            Self::Depth => "depth",
            Self::Stencil => "stencil",
            Self::Resolve => "resolve",
            Self::TransformFeedback => "transform_feedback",
            Self::Vertex => "vertex",
            Self::Index => "index",
            Self::Indirect => "indirect",
            Self::Count => "count",
            Self::Condition => "condition",
            Self::Source => "source",
            Self::Destination => "destination",
            Self::Loaded => "loaded",
            Self::Barrier => "barrier",
            Self::Address => "address",
            Self::ShaderTable => "shader_table",
        }
    }
}

impl Serialize for Role {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.serialize_str(self.name())
    }
}

/// Where a resource is bound.
#[derive(Clone, PartialEq, Eq, Hash, Serialize)]
#[serde(untagged)]
pub enum Slot {
    Descriptor {
        set: u32,
        binding: u32,
        element: u32,
        descriptor_type: vk::DescriptorType,
        /// The shader stages that the layout makes it visible to.
        stages: vk::ShaderStageFlags,
        used_by: vk::ShaderStageFlags,
        /// Already part of the range's offset.
        #[serde(skip_serializing_if = "Option::is_none")]
        dynamic_offset: Option<u32>,
        #[serde(skip_serializing_if = "Option::is_none")]
        sampler: Option<vk::SamplerId>,
        /// Where a mapping finds it in its descriptor heap.
        #[serde(skip_serializing_if = "Option::is_none")]
        heap_offset: Option<u64>,
        /// With descriptor heaps a sampler is no object, and so has no id.
        #[serde(skip_serializing_if = "Option::is_none")]
        sampler_state: Option<SamplerState>,
    },
    /// In a descriptor heap that a shader indexes by itself.
    Heap {
        heap: HeapKind,
        heap_offset: u64,
        descriptor_type: vk::DescriptorType,
        used_by: vk::ShaderStageFlags,
        #[serde(skip_serializing_if = "Option::is_none")]
        sampler_state: Option<SamplerState>,
    },
    /// All the elements of a long array.
    Array {
        set: u32,
        binding: u32,
        descriptor_type: vk::DescriptorType,
        stages: vk::ShaderStageFlags,
        used_by: vk::ShaderStageFlags,
    },
    WholeHeap {
        heap: HeapKind,
    },
    Vertex {
        slot: u32,
        stride: u64,
        per_instance: bool,
        /// The bytes of the buffer that the draw fetches, where its own arguments or a replay tell them.
        fetched: Option<Range<u64>>,
    },
    Index {
        index_type: vk::IndexType,
        fetched: Option<Range<u64>>,
    },
    Numbered {
        slot: u32,
    },
    Transition {
        old_layout: vk::ImageLayout,
        new_layout: vk::ImageLayout,
    },
    Argument {},
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum HeapKind {
    Resource,
    Sampler,
}

impl HeapKind {
    pub fn name(self) -> &'static str {
        match self {
            Self::Resource => "resource",
            Self::Sampler => "sampler",
        }
    }
}

#[derive(Clone, PartialEq, Eq, Hash, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Target {
    Buffer(BufferRange),
    TexelBuffer {
        #[serde(flatten)]
        range: BufferRange,
        view: vk::BufferViewId,
        format: vk::Format,
    },
    Image(ImageRange),
    Sampler,
    AccelerationStructure {
        resource: vk::AccelerationStructureIdKHR,
    },
    InlineBlock {
        #[serde(serialize_with = "hex")]
        data: Vec<u8>,
    },
    /// A null descriptor, or one whose resource has been destroyed.
    Null,
    /// A shader uses the binding, but nothing was written there.
    Unbound,
    Array(Arc<BindingArray>),
}

impl Target {
    pub fn buffer_range(&self) -> Option<BufferRange> {
        match self {
            Self::Buffer(range) | Self::TexelBuffer { range, .. } => Some(*range),
            _ => None,
        }
    }

    /// The id of the buffer or image.
    pub fn resource(&self) -> Option<u64> {
        match self {
            Self::Image(range) => Some(range.image.0),
            _ => self.buffer_range().map(|range| range.buffer.0),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct BufferRange {
    #[serde(rename = "resource")]
    pub buffer: vk::BufferId,
    pub offset: u64,
    pub size: u64,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize)]
pub struct ImageRange {
    #[serde(rename = "resource")]
    pub image: vk::ImageId,
    pub view: Option<vk::ImageViewId>,
    /// The view's, if there is one.
    pub format: vk::Format,
    /// The extent of the first mip.
    pub extent: [u32; 3],
    pub samples: u32,
    #[serde(flatten)]
    pub subresources: Subresources,
}

#[derive(Clone, Serialize)]
pub struct ShaderBinding {
    pub stage: &'static str,
    pub entry_point: Arc<str>,
    /// The shader module or shader object; null if the code came with the pipeline.
    pub resource: Option<u64>,
    pub resource_name: Option<Arc<str>>,
    #[serde(skip)]
    pub code: Arc<Stage>,
}

/// `VK_SHADER_STAGE_CLOSEST_HIT_BIT_KHR` as `closest hit`.
pub fn stage_word(name: &str) -> String {
    let stem = name.trim_start_matches("VK_SHADER_STAGE_");
    stem.split_once("_BIT").map_or(stem, |(stem, _)| stem).replace('_', " ").to_lowercase()
}

#[derive(Clone, Serialize)]
pub struct PushConstants {
    pub name: Option<Arc<str>>,
    pub used: bool,
    pub offset: u32,
    #[serde(serialize_with = "hex")]
    pub data: Vec<u8>,
}

fn hex<S: Serializer>(bytes: &[u8], out: S) -> Result<S::Ok, S::Error> {
    out.collect_str(&vkscope_registry::Hex(bytes))
}
