//! One draw, and what it was bound to.

use std::ops::Range;

use vkscope_registry::vk;
use vkscope_state::{self as state, Slot};

use super::Constant;
use crate::CallIndex;

/// Any action that one may stop at: a draw, a dispatch, a clear, a copy and so on.
///
/// It serializes as in `vkscope draws --json`, which also has its pipeline state.
#[derive(serde::Serialize)]
#[serde(transparent)]
pub struct Draw(pub(crate) vkscope_extraction::Draw);

impl Draw {
    /// From 1.
    pub fn frame(&self) -> u32 {
        self.0.frame
    }

    /// Its number in its frame, from 1.
    pub fn index(&self) -> u32 {
        self.0.index.0
    }

    /// A command buffer that runs twice gives two draws with one call.
    pub fn call(&self) -> CallIndex {
        self.0.call
    }

    /// Such as `vkCmdDrawIndexed`.
    pub fn command(&self) -> &str {
        self.0.command
    }

    /// A JSON object, by the specification's names.
    pub fn arguments(&self) -> &str {
        self.0.arguments.get()
    }

    /// The open debug labels, the outermost first.
    pub fn labels(&self) -> Vec<&str> {
        self.0.labels.iter().map(|label| &**label).collect()
    }

    pub fn bindings(&self) -> ResourceBindings<'_> {
        let of = &self.0.bindings;
        let [inputs, outputs, vertex_buffers, arguments] = [&of.inputs, &of.outputs, &of.vertex_buffers, &of.arguments]
            .map(|list| list.iter().map(Binding::of).collect());
        ResourceBindings {
            inputs,
            outputs,
            vertex_buffers,
            index_buffer: of.index_buffer.as_ref().map(Binding::of),
            arguments,
            pipeline: of.pipeline.map(|pipeline| pipeline.0),
            shaders: of.shaders.iter().map(Shader::of).collect(),
            push_constants: of.push_constants.as_ref().map(|pushed| PushConstants {
                name: pushed.name.as_deref(),
                used: pushed.used,
                offset: pushed.offset,
                data: &pushed.data,
            }),
            notes: &of.notes,
        }
    }
}

/// What a draw was bound to. Resources are named by their ids.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ResourceBindings<'d> {
    /// Every descriptor that is bound, whether a shader uses it or not, and the buffers that it could reach by address.
    pub inputs: Vec<Binding<'d>>,
    /// Attachments, descriptors that a shader writes, transform feedback, and the destinations of transfers.
    pub outputs: Vec<Binding<'d>>,
    pub vertex_buffers: Vec<Binding<'d>>,
    pub index_buffer: Option<Binding<'d>>,
    /// What the command itself reads, such as indirect arguments and the sources of transfers.
    pub arguments: Vec<Binding<'d>>,
    pub pipeline: Option<u64>,
    pub shaders: Vec<Shader<'d>>,
    pub push_constants: Option<PushConstants<'d>>,
    /// What is missing from these lists, and why.
    pub notes: &'d [String],
}

impl<'d> ResourceBindings<'d> {
    /// All but the outputs.
    pub fn read(&self) -> impl Iterator<Item = &Binding<'d>> {
        self.inputs.iter().chain(&self.vertex_buffers).chain(&self.index_buffer).chain(&self.arguments)
    }
}

/// One resource in one place.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Binding<'d> {
    /// Such as `descriptor`, `color` or `indirect`. `docs/dumps.md` lists them.
    pub role: &'d str,
    pub place: Place,
    /// As the shader calls it.
    pub name: Option<&'d str>,
    /// False if it is merely bound.
    pub used: bool,
    /// Whether the draw may change it.
    pub written: bool,
    pub target: Target<'d>,
    /// The debug name of the resource, or else of its view.
    pub resource_name: Option<&'d str>,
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
        sampler: Option<u64>,
        /// Where a mapping finds it in its descriptor heap, in bytes.
        heap_offset: Option<u64>,
    },
    /// In a descriptor heap that a shader indexes by itself. Samplers lie in the sampler heap, and all else in the
    /// resource heap.
    #[non_exhaustive]
    Heap { heap_offset: u64, descriptor_type: Constant },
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
pub enum Target<'d> {
    Buffer(BufferRange),
    Image(ImageRange),
    /// A sampler alone. The place names it.
    Sampler,
    AccelerationStructure(u64),
    InlineBlock(&'d [u8]),
    /// A null descriptor, or one whose resource has been destroyed.
    Null,
    /// A shader uses the binding, but nothing was written there.
    Unbound,
}

impl Target<'_> {
    /// The id of the buffer or image.
    pub fn resource(&self) -> Option<u64> {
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
    pub resource: u64,
    pub bytes: Range<u64>,
    /// Of a texel buffer.
    pub format: Option<Constant>,
}

/// Some subresources of an image.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ImageRange {
    pub resource: u64,
    pub view: Option<u64>,
    /// The view's, if there is one.
    pub format: Constant,
    /// Of the first mip.
    pub extent: [u32; 3],
    pub samples: u32,
    pub aspects: Vec<super::Aspect>,
    pub mips: Range<u32>,
    pub layers: Range<u32>,
}

/// An entry point that a draw runs.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Shader<'d> {
    /// Such as `VK_SHADER_STAGE_VERTEX_BIT`.
    pub stage: &'d str,
    pub entry_point: &'d str,
    /// The shader module or shader object; none if the code came with the pipeline.
    pub resource: Option<u64>,
    pub resource_name: Option<&'d str>,
    /// None if the program gave the driver a binary of its own.
    pub spirv: Option<&'d [u8]>,
    /// The id and the bytes of each specialization constant that the program set.
    pub specialization: Vec<(u32, &'d [u8])>,
}

/// The bytes of the pipeline layout's push constant ranges.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct PushConstants<'d> {
    pub name: Option<&'d str>,
    pub used: bool,
    pub offset: u32,
    pub data: &'d [u8],
}

pub(super) fn format(format: vk::Format) -> Constant {
    Constant::new(format.0, vk::Format::names())
}

impl<'d> Binding<'d> {
    fn of(binding: &'d state::Binding) -> Self {
        Self {
            role: binding.role.name(),
            place: Place::of(&binding.slot),
            name: binding.name.as_deref(),
            used: binding.used,
            written: binding.written,
            target: Target::of(&binding.target),
            resource_name: binding.resource_name.as_deref(),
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
                let sampler = sampler.map(|sampler| sampler.0);
                Self::Descriptor { set, binding, element, descriptor_type, dynamic_offset, sampler, heap_offset }
            }
            Slot::Heap { heap_offset, descriptor_type, .. } => Self::Heap {
                heap_offset,
                descriptor_type: Constant::new(descriptor_type.0, vk::DescriptorType::names()),
            },
            Slot::Vertex { slot, stride, per_instance, .. } => Self::Vertex { slot, stride, per_instance },
            Slot::Index { index_type, .. } => {
                Self::Index { index_type: Constant::new(index_type.0, vk::IndexType::names()) }
            }
            Slot::Numbered { slot } => Self::Slot(slot),
            Slot::Transition { .. } | Slot::Argument {} => Self::Argument,
        }
    }
}

impl<'d> Target<'d> {
    fn of(target: &'d state::Target) -> Self {
        let buffer = |range: &state::BufferRange, format| {
            Self::Buffer(BufferRange {
                resource: range.buffer.0,
                bytes: range.offset..range.offset + range.size,
                format,
            })
        };
        match target {
            state::Target::Buffer(range) => buffer(range, None),
            state::Target::TexelBuffer { range, format: texels, .. } => buffer(range, Some(format(*texels))),
            state::Target::Image(range) => Self::Image(ImageRange {
                resource: range.image.0,
                view: range.view.map(|view| view.0),
                format: format(range.format),
                extent: range.extent,
                samples: range.samples,
                aspects: super::Aspect::among(range.format, range.subresources.aspects),
                mips: range.subresources.mips(),
                layers: range.subresources.layers(),
            }),
            state::Target::Sampler => Self::Sampler,
            state::Target::AccelerationStructure { resource } => Self::AccelerationStructure(resource.0),
            state::Target::InlineBlock { data } => Self::InlineBlock(data),
            state::Target::Null => Self::Null,
            state::Target::Unbound => Self::Unbound,
        }
    }
}

impl<'d> Shader<'d> {
    /// The hash of its SPIR-V in hexadecimal, by which filters and dumps know it.
    pub fn blake3(&self) -> Option<String> {
        self.spirv.map(|code| blake3::hash(code).to_string())
    }

    fn of(shader: &'d state::ShaderBinding) -> Self {
        Self {
            stage: shader.stage,
            entry_point: &shader.entry_point,
            resource: shader.resource,
            resource_name: shader.resource_name.as_deref(),
            spirv: shader.code.spirv().map(|code| &**code),
            specialization: shader.code.specialization(),
        }
    }
}
