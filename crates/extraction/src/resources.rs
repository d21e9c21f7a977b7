//! What each resource is.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use serde::Serialize;
use vkscope_capture_format::{CallIndex, Capture};
use vkscope_registry::vk::{self, Handle};
use vkscope_registry::{Args, Call, Hex};
use vkscope_spirv::Module;
use vkscope_state::{Binding, Image, Sampler, Slot, Stage, State, Subresources, Target};

use crate::host_writes::HostWrites;
use crate::walk;
use crate::{Error, Progress};
use vkscope_state::Visitor;

#[derive(Serialize)]
pub struct Resource {
    pub name: Option<Arc<str>>,
    pub created_by: CallIndex,
    #[serde(flatten)]
    pub details: Details,
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Details {
    Buffer {
        size: u64,
        usage: vk::BufferUsageFlags,
        /// The same bits, and a few rare ones above these.
        #[serde(rename = "usage2", skip_serializing_if = "is_narrow")]
        wide_usage: vk::BufferUsageFlags2,
        flags: vk::BufferCreateFlags,
        host_visible: bool,
        host_written: bool,
    },
    BufferView {
        buffer: vk::BufferId,
        format: vk::Format,
        offset: u64,
        size: u64,
    },
    Image {
        image_type: vk::ImageType,
        shape: &'static str,
        format: vk::Format,
        extent: [u32; 3],
        mips: u32,
        layers: u32,
        samples: u32,
        aspects: vk::ImageAspectFlags,
        usage: vk::ImageUsageFlags,
        flags: vk::ImageCreateFlags,
        tiling: vk::ImageTiling,
        swapchain: bool,
    },
    ImageView {
        image: vk::ImageId,
        view_type: vk::ImageViewType,
        format: vk::Format,
        swizzle: [vk::ComponentSwizzle; 4],
        #[serde(flatten)]
        subresources: Subresources,
    },
    Sampler(Sampler),
    Shader {
        bytes: usize,
        blake3: String,
        entry_points: Vec<EntryPoint>,
        /// Only a shader object has its own.
        #[serde(skip_serializing_if = "BTreeMap::is_empty")]
        specialization: Specialization,
        languages: Vec<&'static str>,
    },
    Pipeline {
        stages: vk::ShaderStageFlags,
        shaders: Vec<PipelineShader>,
    },
}

#[derive(Serialize)]
pub struct EntryPoint {
    stage: Option<&'static str>,
    entry_point: String,
}

/// By constant id, its bytes in hexadecimal.
type Specialization = BTreeMap<u32, String>;

#[derive(Serialize)]
pub struct PipelineShader {
    #[serde(flatten)]
    entry_point: EntryPoint,
    resource: Option<u64>,
    blake3: Option<String>,
    specialization: Specialization,
    languages: Vec<&'static str>,
}

fn is_narrow(usage: &vk::BufferUsageFlags2) -> bool {
    u32::try_from(usage.0).is_ok()
}

fn shape(image: &Image) -> &'static str {
    let is_cube = image.flags.intersects(vk::ImageCreateFlags::CUBE_COMPATIBLE) && image.layers.is_multiple_of(6);
    match (image.ty, image.layers) {
        (vk::ImageType::TYPE_1D, 1) => "1d",
        (vk::ImageType::TYPE_1D, _) => "1d_array",
        (vk::ImageType::TYPE_3D, _) => "3d",
        (_, 1) => "2d",
        (_, 6) if is_cube => "cube",
        _ if is_cube => "cube_array",
        _ => "2d_array",
    }
}

fn entry_point(stage: Option<u32>, name: &str) -> EntryPoint {
    EntryPoint {
        stage: stage.and_then(|stage| vk::ShaderStageFlags::names().of(stage as i32)),
        entry_point: name.into(),
    }
}

fn specialization(stage: &Stage) -> Specialization {
    stage.specialization().into_iter().map(|(id, bytes)| (id, Hex(bytes).to_string())).collect()
}

/// Those that `vkscope shader` offers for the module.
fn languages(module: Option<&Module>) -> Vec<&'static str> {
    let Some(module) = module else { return Vec::new() };
    let source = (!vkscope_spirv::inspect::embedded_sources(module).is_empty()).then_some("source");
    ["spirv", "glsl", "hlsl", "msl"].into_iter().chain(source).collect()
}

impl PipelineShader {
    fn of(stage: &Arc<Stage>) -> Self {
        Self {
            entry_point: entry_point(Some(stage.stage.0), &stage.entry_point),
            resource: stage.source,
            blake3: stage.spirv().map(|code| blake3::hash(code).to_string()),
            specialization: specialization(stage),
            languages: languages(stage.module().ok()),
        }
    }
}

/// The ids of a binding's buffer or image, its view and its sampler.
pub fn named_by(binding: &Binding) -> impl Iterator<Item = u64> + use<> {
    let view = match binding.target {
        Target::Image(range) => range.view.map(|view| view.0),
        Target::TexelBuffer { view, .. } => view.non_null().map(|view| view.0),
        _ => None,
    };
    let sampler =
        if let Slot::Descriptor { sampler, .. } = binding.slot { sampler.map(|sampler| sampler.0) } else { None };
    [binding.target.resource(), view, sampler].into_iter().flatten()
}

impl Resource {
    /// None if the object is gone, or is not a resource.
    pub fn of(state: &State, id: u64) -> Option<Self> {
        let object = state.object(id)?;
        Some(Self {
            name: object.name.clone(),
            created_by: object.created_by,
            details: Details::of(state, object.kind, id)?,
        })
    }
}

impl Details {
    fn of(state: &State, kind: vk::ObjectType, id: u64) -> Option<Self> {
        Some(match kind {
            vk::ObjectType::BUFFER => {
                let buffer = state.buffer(vk::BufferId(id))?;
                let memory = buffer.placement.and_then(|at| state.memory(at.memory));
                Self::Buffer {
                    size: buffer.size,
                    usage: vk::BufferUsageFlags(buffer.usage.0 as u32),
                    wide_usage: buffer.usage,
                    flags: buffer.flags,
                    host_visible: memory
                        .is_some_and(|of| of.properties.intersects(vk::MemoryPropertyFlags::HOST_VISIBLE)),
                    host_written: false,
                }
            }
            vk::ObjectType::BUFFER_VIEW => {
                let view = state.buffer_view(vk::BufferViewId(id))?;
                Self::BufferView { buffer: view.buffer, format: view.format, offset: view.offset, size: view.size }
            }
            vk::ObjectType::IMAGE => {
                let image = state.image(vk::ImageId(id))?;
                Self::Image {
                    image_type: image.ty,
                    shape: shape(image),
                    format: image.format,
                    extent: image.extent,
                    mips: image.mips,
                    layers: image.layers,
                    samples: image.samples,
                    aspects: image.format.aspects(),
                    usage: image.usage,
                    flags: image.flags,
                    tiling: image.tiling,
                    swapchain: image.swapchain.is_some(),
                }
            }
            vk::ObjectType::IMAGE_VIEW => {
                let view = state.image_view(vk::ImageViewId(id))?;
                Self::ImageView {
                    image: view.image,
                    view_type: view.ty,
                    format: view.format,
                    swizzle: view.components,
                    subresources: view.subresources,
                }
            }
            vk::ObjectType::SAMPLER => Self::Sampler(state.sampler(vk::SamplerId(id))?.clone()),
            vk::ObjectType::SHADER_MODULE | vk::ObjectType::SHADER_EXT => {
                let code = state.spirv(id)?;
                let module = Module::parse(code).ok();
                let entry_points = module.iter().flat_map(Module::entry_points);
                Self::Shader {
                    bytes: code.len(),
                    blake3: blake3::hash(code).to_string(),
                    entry_points: entry_points.map(|point| entry_point(point.stage(), point.name())).collect(),
                    specialization: state.shader_object(vk::ShaderIdEXT(id)).map(specialization).unwrap_or_default(),
                    languages: languages(module.as_ref()),
                }
            }
            vk::ObjectType::PIPELINE => {
                let stages = state.pipeline_stages(vk::PipelineId(id))?;
                Self::Pipeline {
                    stages: stages.iter().fold(Default::default(), |all, stage| all | stage.stage),
                    shaders: stages.iter().map(PipelineShader::of).collect(),
                }
            }
            _ => return None,
        })
    }
}

/// Every resource that the program made, by id, with the last name that it had.
pub fn list_resources(capture: &Capture, progress: &mut Progress) -> Result<BTreeMap<u64, Resource>, Error> {
    let mut lister = Lister::default();
    let state = walk(capture, u32::MAX, &mut lister, progress)?;
    lister.rename(state.objects());
    lister.host_writes.mark(&mut lister.resources);
    Ok(lister.resources)
}

#[derive(Default)]
struct Lister {
    resources: BTreeMap<u64, Resource>,
    host_writes: HostWrites,
}

impl Lister {
    fn rename<'o>(&mut self, objects: impl Iterator<Item = (u64, &'o vkscope_state::Object)>) {
        for (id, object) in objects {
            self.resources.entry(id).and_modify(|resource| resource.name.clone_from(&object.name));
        }
    }
}

impl Visitor<Error> for Lister {
    fn call(&mut self, state: &State, index: CallIndex, call: &Call) {
        let changed = match call.args() {
            Args::BindBufferMemory(a) => vec![a.buffer.0],
            Args::BindBufferMemory2(a) => a.bind_infos.iter().map(|info| info.buffer.0).collect(),
            Args::CreateDescriptorSetLayout(a) => State::immutable_samplers(a).iter().map(|id| id.0).collect(),
            _ => call.outputs().iter().map(|output| output.id).collect(),
        };
        self.resources.extend(changed.into_iter().filter_map(|id| Some((id, Resource::of(state, id)?))));
        self.rename(state.ended().iter().map(|(id, object)| (*id, object)));
        self.host_writes.call(state, index, call);
    }

    fn host_write(&mut self, state: &State, memory: u64, range: Range<u64>) {
        self.host_writes.host_write(state, memory, range);
    }
}
