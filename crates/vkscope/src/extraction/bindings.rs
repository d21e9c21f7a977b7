//! What a draw was bound to.

use std::ops::Range;
use std::sync::Arc;

use vkscope_extraction::{role_of, stage_of};
use vkscope_registry::vk;
use vkscope_state::{self as state, Slot};

use super::{Constant, DrawId, ExtractError, Moment, Request, ResourceId, Role};
use crate::shaders::Stage;

/// What a draw was bound to. Resources are named by their ids.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ResourceBindings {
    pub draw: DrawId,
    /// Every descriptor that is bound, whether a shader uses it or not, and the buffers that it could reach by address.
    pub inputs: Vec<Binding>,
    /// Attachments, descriptors that a shader writes, transform feedback, and the destinations of transfers.
    pub outputs: Vec<Binding>,
    pub vertex_buffers: Vec<Binding>,
    pub index_buffer: Option<Binding>,
    /// What the command itself reads, such as indirect arguments and the sources of transfers.
    pub arguments: Vec<Binding>,
    pub pipeline: Option<ResourceId>,
    /// Its debug name.
    pub pipeline_name: Option<Arc<str>>,
    /// Whether its shaders may reach descriptors that `inputs` does not name. `notes` tells why.
    pub has_unlisted_descriptors: bool,
    pub shaders: Vec<Shader>,
    pub push_constants: Option<PushConstants>,
    /// What is missing from these lists, and why.
    pub notes: Vec<String>,
}

impl ResourceBindings {
    /// All but the outputs.
    pub fn read(&self) -> impl Iterator<Item = &Binding> {
        self.inputs.iter().chain(&self.vertex_buffers).chain(&self.index_buffer).chain(&self.arguments)
    }

    /// The colour attachment that the fragment shader's output at `location` goes to.
    pub fn color(&self, location: u32) -> Result<&ImageRange, ExtractError> {
        let found = self.attachment(|it| it.role == Role::Color && it.place == Place::Slot(location));
        found.ok_or_else(|| self.lacks(format!("colour attachment {location}")))
    }

    pub fn depth(&self) -> Result<&ImageRange, ExtractError> {
        self.attachment(|it| it.role == Role::Depth).ok_or_else(|| self.lacks("depth attachment".into()))
    }

    pub fn stencil(&self) -> Result<&ImageRange, ExtractError> {
        self.attachment(|it| it.role == Role::Stencil).ok_or_else(|| self.lacks("stencil attachment".into()))
    }

    /// The first binding that the shader calls `name`, or else the first whose resource has that debug name.
    pub fn named(&self, name: &str) -> Result<&Binding, ExtractError> {
        let all = || self.read().chain(&self.outputs);
        let found = all().find(|it| it.name.as_deref() == Some(name));
        let found = found.or_else(|| all().find(|it| it.resource_name.as_deref() == Some(name)));
        found.ok_or_else(|| self.lacks(format!("binding \"{name}\"")))
    }

    /// The image of the binding that is [`named`](Self::named) so.
    pub fn image(&self, name: &str) -> Result<&ImageRange, ExtractError> {
        self.named(name)?.target.image().ok_or_else(|| self.lacks(format!("image at \"{name}\"")))
    }

    /// The buffer of the binding that is [`named`](Self::named) so.
    pub fn buffer(&self, name: &str) -> Result<&BufferRange, ExtractError> {
        self.named(name)?.target.buffer().ok_or_else(|| self.lacks(format!("buffer at \"{name}\"")))
    }

    fn attachment(&self, is_wanted: impl Fn(&Binding) -> bool) -> Option<&ImageRange> {
        self.outputs.iter().find(|it| is_wanted(it))?.target.image()
    }

    fn lacks(&self, what: String) -> ExtractError {
        ExtractError::NotBound { draw: self.draw, what }
    }

    /// `list` gives what to put in the place of each binding.
    pub(super) fn of(draw: DrawId, of: &state::ResourceBindings, list: fn(&[state::Binding]) -> Vec<Binding>) -> Self {
        let [inputs, outputs, vertex_buffers, arguments] =
            [&of.inputs, &of.outputs, &of.vertex_buffers, &of.arguments].map(|all| list(all));
        Self {
            draw,
            inputs,
            outputs,
            vertex_buffers,
            index_buffer: of.index_buffer.as_ref().map(Binding::of),
            arguments,
            pipeline: of.pipeline.map(|pipeline| ResourceId(pipeline.0)),
            pipeline_name: of.pipeline_name.clone(),
            has_unlisted_descriptors: of.has_unlisted_descriptors,
            shaders: of.shaders.iter().map(Shader::of).collect(),
            push_constants: of.push_constants.as_ref().map(|pushed| PushConstants {
                name: pushed.name.clone(),
                used: pushed.used,
                offset: pushed.offset,
                data: pushed.data.clone(),
            }),
            notes: of.notes.clone(),
        }
    }
}

/// One resource in one place.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Binding {
    pub role: Role,
    pub place: Place,
    /// As the shader calls it.
    pub name: Option<Arc<str>>,
    /// False if it is merely bound.
    pub used: bool,
    /// Whether the draw may change it.
    pub written: bool,
    /// Whether a shader read or wrote its contents, as the device found. Among the outputs, whether it wrote them.
    /// `None` unless [`Session::list`](crate::Session::list) has measured it.
    pub accessed: Option<bool>,
    /// The bytes of its buffer that were accessed. Empty if only the whole binding was measured.
    pub accessed_ranges: Vec<Range<u64>>,
    /// The bytes of a vertex or index buffer that the draw fetches, where those are known.
    pub fetched: Option<Range<u64>>,
    pub target: Target,
    /// The debug name of the resource, or else of its view.
    pub resource_name: Option<Arc<str>>,
}

/// Where a resource is bound.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Place {
    /// The target's offset already includes the dynamic one.
    #[non_exhaustive]
    Descriptor {
        set: u32,
        binding: u32,
        element: u32,
        descriptor_type: Constant,
        dynamic_offset: Option<u32>,
        sampler: Option<ResourceId>,
        /// Where a mapping finds it in its descriptor heap, in bytes.
        heap_offset: Option<u64>,
    },
    /// In a descriptor heap that a shader indexes by itself. Samplers lie in the sampler heap, and all else in the
    /// resource heap.
    #[non_exhaustive]
    Heap { heap_offset: u64, descriptor_type: Constant },
    /// All the elements of a long array of descriptors.
    #[non_exhaustive]
    Array { set: u32, binding: u32, descriptor_type: Constant },
    /// All the descriptors of a heap.
    #[non_exhaustive]
    WholeHeap { is_for_samplers: bool },
    #[non_exhaustive]
    Vertex { slot: u32, stride: u64, per_instance: bool },
    #[non_exhaustive]
    Index { index_type: Constant },
    /// The number of an attachment or of a transform feedback buffer.
    Slot(u32),
    /// The role says it all.
    Argument,
}

/// What is bound.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Target {
    Buffer(BufferRange),
    Image(ImageRange),
    /// A sampler alone. The place names it.
    Sampler,
    AccelerationStructure(ResourceId),
    InlineBlock(Vec<u8>),
    /// A null descriptor, or one whose resource has been destroyed.
    Null,
    /// A shader uses the binding, but nothing was written there.
    Unbound,
    /// Only [`Draw::folded_bindings`](crate::Draw::folded_bindings) has these.
    Array(BindingArray),
}

/// More than 16 descriptors of one binding or one heap, or as many buffers that addresses reach. Draws share it.
#[derive(Clone, PartialEq, Eq)]
pub struct BindingArray(Arc<state::BindingArray>);

impl BindingArray {
    pub fn count(&self) -> usize {
        self.0.elements.len()
    }

    /// In order. They do not tell what was accessed.
    pub fn elements(&self) -> impl Iterator<Item = Binding> {
        self.0.elements.iter().map(Binding::of)
    }
}

impl std::fmt::Debug for BindingArray {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.debug_struct("BindingArray").field("count", &self.count()).finish_non_exhaustive()
    }
}

impl Target {
    pub fn buffer(&self) -> Option<&BufferRange> {
        if let Self::Buffer(range) = self { Some(range) } else { None }
    }

    pub fn image(&self) -> Option<&ImageRange> {
        if let Self::Image(range) = self { Some(range) } else { None }
    }

    /// The id of the buffer or image.
    pub fn resource(&self) -> Option<ResourceId> {
        match self {
            Self::Buffer(BufferRange { resource, .. }) | Self::Image(ImageRange { resource, .. }) => Some(*resource),
            _ => None,
        }
    }
}

/// Some bytes of a buffer.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BufferRange {
    pub resource: ResourceId,
    pub bytes: Range<u64>,
    /// Of a texel buffer.
    pub format: Option<Constant>,
}

impl BufferRange {
    /// Asks for these bytes.
    pub fn request(&self, at: impl Into<Moment>) -> Request {
        let mut request = Request::new(self.resource, at);
        request.range = Some(self.bytes.clone());
        request
    }
}

/// Some subresources of an image.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ImageRange {
    pub resource: ResourceId,
    pub view: Option<ResourceId>,
    /// The view's, if there is one.
    pub format: Constant,
    /// Of the first mip.
    pub extent: [u32; 3],
    pub samples: u32,
    pub aspects: Vec<super::Aspect>,
    pub mips: Range<u32>,
    pub layers: Range<u32>,
}

impl ImageRange {
    /// Asks for the first of these aspects, mips and layers.
    pub fn request(&self, at: impl Into<Moment>) -> Request {
        let mut request = Request::new(self.resource, at);
        (request.aspect, request.mip, request.layer) =
            (self.aspects.first().copied(), self.mips.start, self.layers.start);
        request
    }
}

/// An entry point that a draw runs.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Shader {
    pub stage: Stage,
    /// The stage's `VkShaderStageFlagBits`.
    pub stage_flag: Constant,
    pub entry_point: Arc<str>,
    /// The shader module or shader object; none if the code came with the pipeline.
    pub resource: Option<ResourceId>,
    pub resource_name: Option<Arc<str>>,
    /// None if the program gave the driver a binary of its own.
    pub spirv: Option<Arc<[u8]>>,
    /// The id and the bytes of each specialization constant that the program set.
    pub specialization: Vec<(u32, Vec<u8>)>,
}

/// The bytes of the pipeline layout's push constant ranges.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct PushConstants {
    pub name: Option<Arc<str>>,
    pub used: bool,
    pub offset: u32,
    pub data: Vec<u8>,
}

pub(super) fn format(format: vk::Format) -> Constant {
    Constant::new(format.0, vk::Format::names())
}

impl Binding {
    pub(super) fn of(binding: &state::Binding) -> Self {
        Self {
            accessed: binding.accessed,
            accessed_ranges: binding.accessed_ranges.clone(),
            fetched: match &binding.slot {
                Slot::Vertex { fetched, .. } | Slot::Index { fetched, .. } => fetched.clone(),
                _ => None,
            },
            role: role_of(binding),
            place: Place::of(&binding.slot),
            name: binding.name.clone(),
            used: binding.used,
            written: binding.written,
            target: Target::of(&binding.target),
            resource_name: binding.resource_name.clone(),
        }
    }
}

impl Place {
    fn of(slot: &Slot) -> Self {
        match *slot {
            Slot::Descriptor {
                set, binding, element, descriptor_type, dynamic_offset, sampler, heap_offset, ..
            } => {
                let descriptor_type = Constant::new(descriptor_type.0, vk::DescriptorType::names());
                let sampler = sampler.map(|sampler| ResourceId(sampler.0));
                Self::Descriptor { set, binding, element, descriptor_type, dynamic_offset, sampler, heap_offset }
            }
            Slot::Heap { heap_offset, descriptor_type, .. } => Self::Heap {
                heap_offset,
                descriptor_type: Constant::new(descriptor_type.0, vk::DescriptorType::names()),
            },
            Slot::Array { set, binding, descriptor_type, .. } => Self::Array {
                set,
                binding,
                descriptor_type: Constant::new(descriptor_type.0, vk::DescriptorType::names()),
            },
            Slot::WholeHeap { heap } => Self::WholeHeap { is_for_samplers: heap == state::HeapKind::Sampler },
            Slot::Vertex { slot, stride, per_instance, .. } => Self::Vertex { slot, stride, per_instance },
            Slot::Index { index_type, .. } => {
                Self::Index { index_type: Constant::new(index_type.0, vk::IndexType::names()) }
            }
            Slot::Numbered { slot } => Self::Slot(slot),
            Slot::Transition { .. } | Slot::Argument {} => Self::Argument,
        }
    }
}

impl Target {
    fn of(target: &state::Target) -> Self {
        let buffer = |range: &state::BufferRange, format| {
            Self::Buffer(BufferRange {
                resource: ResourceId(range.buffer.0),
                bytes: range.offset..range.offset + range.size,
                format,
            })
        };
        match target {
            state::Target::Buffer(range) => buffer(range, None),
            state::Target::TexelBuffer { range, format: texels, .. } => buffer(range, Some(format(*texels))),
            state::Target::Image(range) => Self::Image(ImageRange {
                resource: ResourceId(range.image.0),
                view: range.view.map(|view| ResourceId(view.0)),
                format: format(range.format),
                extent: range.extent,
                samples: range.samples,
                aspects: super::Aspect::among(range.format, range.subresources.aspects),
                mips: range.subresources.mips(),
                layers: range.subresources.layers(),
            }),
            state::Target::Sampler => Self::Sampler,
            state::Target::AccelerationStructure { resource } => Self::AccelerationStructure(ResourceId(resource.0)),
            state::Target::InlineBlock { data } => Self::InlineBlock(data.clone()),
            state::Target::Null => Self::Null,
            state::Target::Unbound => Self::Unbound,
            state::Target::Array(array) => Self::Array(BindingArray(Arc::clone(array))),
        }
    }
}

impl Shader {
    /// The hash of its SPIR-V in hexadecimal, by which filters and dumps know it.
    pub fn blake3(&self) -> Option<String> {
        self.spirv.as_ref().map(|code| blake3::hash(code).to_string())
    }

    fn of(shader: &state::ShaderBinding) -> Self {
        let (stage, stage_flag) = stage_of(shader);
        Self {
            stage,
            stage_flag,
            entry_point: shader.entry_point.clone(),
            resource: shader.resource.map(ResourceId),
            resource_name: shader.resource_name.clone(),
            spirv: shader.code.spirv().cloned(),
            specialization: shader.code.specialization().into_iter().map(|(id, bytes)| (id, bytes.to_vec())).collect(),
        }
    }
}
