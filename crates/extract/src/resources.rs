//! What each resource is.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::Serialize;
use vkscope_api::{Call, vk};
use vkscope_format::{CallIndex, Capture};
use vkscope_state::{Sampler, State, Subresources};

use crate::walk::{Visitor, walk};
use crate::{Error, Progress};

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
    },
    BufferView {
        buffer: vk::BufferId,
        format: vk::Format,
        offset: u64,
        size: u64,
    },
    Image {
        image_type: vk::ImageType,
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
        #[serde(flatten)]
        subresources: Subresources,
    },
    Sampler(Sampler),
    Shader {
        bytes: usize,
        blake3: String,
    },
    Pipeline {
        stages: vk::ShaderStageFlags,
    },
}

impl Resource {
    /// None if the object is gone, or is not a resource.
    pub(crate) fn of(state: &State, id: u64) -> Option<Self> {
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
                // The familiar names; the wide flags have the same bits, and a few rare ones above these.
                Self::Buffer { size: buffer.size, usage: vk::BufferUsageFlags(buffer.usage.0 as u32) }
            }
            vk::ObjectType::BUFFER_VIEW => {
                let view = state.buffer_view(vk::BufferViewId(id))?;
                Self::BufferView { buffer: view.buffer, format: view.format, offset: view.offset, size: view.size }
            }
            vk::ObjectType::IMAGE => {
                let image = state.image(vk::ImageId(id))?;
                Self::Image {
                    image_type: image.ty,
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
                    subresources: view.subresources,
                }
            }
            vk::ObjectType::SAMPLER => Self::Sampler(state.sampler(vk::SamplerId(id))?.clone()),
            vk::ObjectType::SHADER_MODULE | vk::ObjectType::SHADER_EXT => {
                let code = state.spirv(id)?;
                Self::Shader { bytes: code.len(), blake3: blake3::hash(code).to_string() }
            }
            vk::ObjectType::PIPELINE => {
                let stages = state.pipeline_stages(vk::PipelineId(id))?.iter().map(|stage| stage.stage);
                Self::Pipeline { stages: stages.fold(Default::default(), |all, stage| all | stage) }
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
    Ok(lister.0)
}

#[derive(Default)]
struct Lister(BTreeMap<u64, Resource>);

impl Lister {
    fn rename<'o>(&mut self, objects: impl Iterator<Item = (u64, &'o vkscope_state::Object)>) {
        for (id, object) in objects {
            self.0.entry(id).and_modify(|resource| resource.name.clone_from(&object.name));
        }
    }
}

impl Visitor for Lister {
    fn call(&mut self, state: &State, _: CallIndex, call: &Call) {
        self.0.extend(call.outputs().iter().filter_map(|output| Some((output.id, Resource::of(state, output.id)?))));
        self.rename(state.ended().iter().map(|(id, object)| (*id, object)));
    }
}
