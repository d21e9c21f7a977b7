//! Reads a multisampled image with a compute shader, since Vulkan cannot copy one to a buffer.

use std::ops::Range;
use std::sync::Arc;

use ash::vk;
use vkscope_image::{Aspect, Surface};

use crate::layouts::Reader;
use crate::requirements::{integer_format, is_alpha_only};
use crate::sample_pipelines::{DESCRIPTOR_TYPES, PUSH_CONSTANT_WORDS, SamplePipelines, Shader};
use crate::{Error, ImageSource, Scratch, staging_size, view_format};

/// The shader's `local_size_x`.
const GROUP_WORDS: u32 = 128;
/// Keeps a dispatch within the least `maxComputeWorkGroupCount` and `maxStorageBufferRange` that Vulkan allows.
const DISPATCH_WORDS: u32 = GROUP_WORDS * 32_768;

/// How the shader turns a surface into words.
struct Packing {
    shader: Shader,
    view_format: vk::Format,
    /// The shader's push constants, up to those that differ between dispatches.
    constants: [u32; PUSH_CONSTANT_WORDS - 2],
    words: u32,
}

impl Packing {
    fn of(surface: &Surface, driver: Option<vk::DriverId>) -> Option<Self> {
        let texel_bytes = surface.block_bytes()?;
        let components = integer_format(texel_bytes)?.components.len() as u32;
        let first = surface.stored_format()?.info()?.components.first()?;
        let (shader, depth_max) = match (surface.aspect, first.numeric) {
            (Aspect::Depth, "UNORM") => (Shader::Depth, (1 << first.bits) - 1),
            (Aspect::Depth, _) => (Shader::Depth, 0),
            _ if is_alpha_only(surface) => (Shader::Depth, u8::MAX.into()),
            _ => (Shader::Uint, 0),
        };
        let multiplies = driver == Some(vk::DriverId::MESA_LLVMPIPE) && depth_max > u32::from(u16::MAX);
        let depth_step = if multiplies { 1.0 / depth_max as f32 } else { 0.0 };
        let component_bits = 8 * texel_bytes / components;
        let [width, height, 1] = surface.extent else { return None };
        Some(Self {
            shader,
            view_format: vk::Format::from_raw(view_format(surface)?.0),
            constants: [width, height, surface.samples, components, component_bits, depth_max, depth_step.to_bits()],
            // The shader counts components, which may be bytes, in 32 bits.
            words: u32::try_from(staging_size(surface)?).ok()? / 4,
        })
    }

    fn dispatches(&self) -> impl Iterator<Item = Range<u32>> {
        (0..self.words).step_by(DISPATCH_WORDS as usize).map(|first| first..self.words.min(first + DISPATCH_WORDS))
    }
}

/// A read whose objects all exist, so that recording it cannot fail halfway.
pub(crate) struct SampleRead {
    packing: Packing,
    pipeline: vk::Pipeline,
    layout: vk::PipelineLayout,
    /// One for each dispatch.
    sets: Vec<vk::DescriptorSet>,
    pub scratch: Scratch,
}

impl SampleRead {
    /// # Safety
    /// As for [`Readback::image`](crate::Readback::image).
    pub unsafe fn prepare(
        device: &Arc<ash::Device>,
        pipelines: &mut SamplePipelines,
        driver: Option<vk::DriverId>,
        source: &ImageSource,
        staging: vk::Buffer,
        offset: u64,
    ) -> Result<Self, Error> {
        let packing = Packing::of(&source.surface, driver).ok_or(Error::Unsupported(source.surface))?;
        let pipeline = pipelines.pipeline(packing.shader)?;
        let mut scratch = Scratch::on(device.clone());

        // The image's other usages may be more than the integer format supports.
        let mut usage = vk::ImageViewUsageCreateInfo::default().usage(vk::ImageUsageFlags::SAMPLED);
        let red = if is_alpha_only(&source.surface) { vk::ComponentSwizzle::A } else { Default::default() };
        let view = vk::ImageViewCreateInfo::default()
            .components(vk::ComponentMapping::default().r(red))
            .image(source.image)
            .view_type(vk::ImageViewType::TYPE_2D)
            .format(packing.view_format)
            .subresource_range(vk::ImageSubresourceRange {
                aspect_mask: vk::ImageAspectFlags::from_raw(source.surface.aspect.mask()),
                base_mip_level: source.mip,
                level_count: 1,
                base_array_layer: source.layer,
                layer_count: 1,
            })
            .push_next(&mut usage);
        // SAFETY: the caller vouches that the image can be sampled, and viewed in another format.
        scratch.view = unsafe { device.create_image_view(&view, None) }?;

        let set_layouts = vec![pipelines.set_layout; packing.dispatches().count()];
        let count = set_layouts.len() as u32;
        let sizes = DESCRIPTOR_TYPES.map(|ty| vk::DescriptorPoolSize { ty, descriptor_count: count });
        let pool = vk::DescriptorPoolCreateInfo::default().max_sets(count).pool_sizes(&sizes);
        // SAFETY: the pool is new, and sized for exactly these sets.
        let sets = unsafe {
            scratch.pool = device.create_descriptor_pool(&pool, None)?;
            let info = vk::DescriptorSetAllocateInfo::default().descriptor_pool(scratch.pool);
            device.allocate_descriptor_sets(&info.set_layouts(&set_layouts))?
        };

        let image_layout = Reader::SHADER.layout(source);
        let image = [vk::DescriptorImageInfo::default().image_view(scratch.view).image_layout(image_layout)];
        for (&set, words) in sets.iter().zip(packing.dispatches()) {
            let (offset, range) = (offset + 4 * u64::from(words.start), 4 * words.len() as u64);
            let buffer = [vk::DescriptorBufferInfo { buffer: staging, offset, range }];
            let write = vk::WriteDescriptorSet::default().dst_set(set);
            let writes = [
                write.dst_binding(0).descriptor_type(DESCRIPTOR_TYPES[0]).image_info(&image),
                write.dst_binding(1).descriptor_type(DESCRIPTOR_TYPES[1]).buffer_info(&buffer),
            ];
            // SAFETY: the set is not in use yet, and the caller vouches for the room in `staging`.
            unsafe { device.update_descriptor_sets(&writes, &[]) };
        }
        Ok(Self { packing, pipeline, layout: pipelines.layout, sets, scratch })
    }

    /// # Safety
    /// As for [`Readback::image`](crate::Readback::image), with the image in the layout of [`Reader::SHADER`].
    pub unsafe fn record(&self, device: &ash::Device, cmd: vk::CommandBuffer) {
        let compute = vk::PipelineBindPoint::COMPUTE;
        // SAFETY: the caller vouches for the command buffer; the pipeline is ours.
        unsafe { device.cmd_bind_pipeline(cmd, compute, self.pipeline) };
        for (&set, words) in self.sets.iter().zip(self.packing.dispatches()) {
            let count = words.end - words.start;
            let constants = self.packing.constants.into_iter().chain([words.start, count]);
            let constants: Vec<u8> = constants.flat_map(u32::to_ne_bytes).collect();
            // SAFETY: the set and the constants match the layout, and the shader writes only `count` words.
            unsafe {
                device.cmd_bind_descriptor_sets(cmd, compute, self.layout, 0, &[set], &[]);
                device.cmd_push_constants(cmd, self.layout, vk::ShaderStageFlags::COMPUTE, 0, &constants);
                device.cmd_dispatch(cmd, count.div_ceil(GROUP_WORDS), 1, 1);
            }
        }
    }
}
