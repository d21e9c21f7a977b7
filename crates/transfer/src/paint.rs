//! Writes a multisampled image by drawing each of its samples, since Vulkan cannot copy a buffer to one.

use std::sync::Arc;

use ash::vk;
use vkscope_image::{Aspect, Surface};

use crate::paint_pipelines::{PaintPipelines, Painter};
use crate::requirements::{STORAGE_ALIGNMENT, integer_format, is_alpha_only};
use crate::{Error, ImageTarget, Scratch, view_format};

/// A write whose objects all exist, so that recording it cannot fail halfway.
pub(crate) struct Painting {
    painter: Painter,
    layout: vk::PipelineLayout,
    surface: Surface,
    /// The shader's push constants, up to those that differ between draws.
    constants: [u32; 4],
    /// For each sample, its set and where its image starts in that set's range.
    samples: Vec<(vk::DescriptorSet, u32)>,
    pub scratch: Scratch,
}

fn constants(surface: &Surface) -> Option<[u32; 4]> {
    let texel_bytes = surface.block_bytes()?;
    let components = integer_format(texel_bytes)?.components.len() as u32;
    let first = surface.stored_format()?.info()?.components.first()?;
    let depth_max = if (surface.aspect, first.numeric) == (Aspect::Depth, "UNORM") { (1 << first.bits) - 1 } else { 0 };
    // The shader has one word of sample mask.
    (surface.extent[2] == 1 && surface.samples <= 32 && !is_alpha_only(surface)).then_some([
        surface.extent[0],
        components,
        texel_bytes / components,
        depth_max,
    ])
}

impl Painting {
    /// # Safety
    /// As for [`Upload::image`](crate::Upload::image).
    pub unsafe fn prepare(
        device: &Arc<ash::Device>,
        pipelines: &mut PaintPipelines,
        target: &ImageTarget,
        staging: vk::Buffer,
    ) -> Result<Self, Error> {
        let surface = target.surface;
        let described = || Some((constants(&surface)?, view_format(&surface)?, surface.byte_size()?));
        let (constants, format, bytes) = described().ok_or(Error::Unwritable(surface))?;
        let format = vk::Format::from_raw(format.0);
        let painter = pipelines.painter(format, surface.aspect, surface.samples)?;
        let mut scratch = Scratch::on(device.clone());

        // The image's other usages may be more than the integer format supports.
        let mut usage =
            vk::ImageViewUsageCreateInfo::default().usage(crate::usage_to_write(surface.format, surface.samples));
        let view = vk::ImageViewCreateInfo::default()
            .image(target.image)
            .view_type(vk::ImageViewType::TYPE_2D)
            .format(format)
            .subresource_range(vk::ImageSubresourceRange {
                aspect_mask: vk::ImageAspectFlags::from_raw(surface.format.aspects().0),
                base_mip_level: target.mip,
                level_count: 1,
                base_array_layer: target.layer,
                layer_count: 1,
            })
            .push_next(&mut usage);
        let sizes =
            [vk::DescriptorPoolSize { ty: vk::DescriptorType::STORAGE_BUFFER, descriptor_count: surface.samples }];
        let pool = vk::DescriptorPoolCreateInfo::default().max_sets(surface.samples).pool_sizes(&sizes);
        let set_layouts = vec![pipelines.set_layout; surface.samples as usize];
        // SAFETY: the caller vouches that the image can be an attachment in this format. The pool is new, and sized for
        // exactly these sets.
        let sets = unsafe {
            scratch.view = device.create_image_view(&view, None)?;
            let views = [scratch.view];
            let framebuffer = vk::FramebufferCreateInfo::default().render_pass(painter.pass).attachments(&views);
            let framebuffer = framebuffer.width(surface.extent[0]).height(surface.extent[1]).layers(1);
            scratch.framebuffer = device.create_framebuffer(&framebuffer, None)?;
            scratch.pool = device.create_descriptor_pool(&pool, None)?;
            let info = vk::DescriptorSetAllocateInfo::default().descriptor_pool(scratch.pool);
            device.allocate_descriptor_sets(&info.set_layouts(&set_layouts))?
        };

        // All samples together may be more than a storage buffer's range can be.
        let sample_bytes = bytes / u64::from(surface.samples);
        let point_at_sample = |(sample, set): (u64, vk::DescriptorSet)| {
            let skipped = sample * sample_bytes % STORAGE_ALIGNMENT;
            let (offset, range) = (sample * sample_bytes - skipped, (skipped + sample_bytes).next_multiple_of(4));
            let buffer = [vk::DescriptorBufferInfo { buffer: staging, offset, range }];
            let write =
                vk::WriteDescriptorSet::default().dst_set(set).descriptor_type(sizes[0].ty).buffer_info(&buffer);
            // SAFETY: the set is not in use yet, and the caller vouches for the bytes in `staging`.
            unsafe { device.update_descriptor_sets(&[write], &[]) };
            (set, skipped as u32)
        };
        let samples = (0..).zip(sets).map(point_at_sample).collect();
        Ok(Self { painter, layout: pipelines.layout, surface, constants, samples, scratch })
    }

    /// # Safety
    /// As for [`Upload::image`](crate::Upload::image), with the image in the layout `GENERAL`.
    pub unsafe fn record(&self, device: &ash::Device, cmd: vk::CommandBuffer) {
        let (graphics, [width, height, _]) = (vk::PipelineBindPoint::GRAPHICS, self.surface.extent);
        let (area, zero) = (vk::Rect2D::from(vk::Extent2D { width, height }), [vk::ClearValue::default()]);
        let viewport = vk::Viewport::default().width(width as f32).height(height as f32).max_depth(1.0);
        let begin = vk::RenderPassBeginInfo::default().render_pass(self.painter.pass).render_area(area);
        let begin = begin.framebuffer(self.scratch.framebuffer).clear_values(&zero);
        let draws = if self.surface.aspect == Aspect::Stencil { 8 } else { 1 };
        // SAFETY: the caller vouches for the command buffer. The rest is ours, and matches the pipeline.
        unsafe {
            device.cmd_begin_render_pass(cmd, &begin, vk::SubpassContents::INLINE);
            device.cmd_bind_pipeline(cmd, graphics, self.painter.pipeline);
            device.cmd_set_viewport(cmd, 0, &[viewport]);
            device.cmd_set_scissor(cmd, 0, &[area]);
            for (sample, &(set, first_byte)) in (0..).zip(&self.samples) {
                device.cmd_bind_descriptor_sets(cmd, graphics, self.layout, 0, &[set], &[]);
                for bit in (0..draws).map(|position| 1 << position) {
                    let constants = self.constants.into_iter().chain([first_byte, sample, bit]);
                    let constants: Vec<u8> = constants.flat_map(u32::to_ne_bytes).collect();
                    device.cmd_push_constants(cmd, self.layout, vk::ShaderStageFlags::FRAGMENT, 0, &constants);
                    device.cmd_set_stencil_write_mask(cmd, vk::StencilFaceFlags::FRONT_AND_BACK, bit);
                    device.cmd_draw(cmd, 3, 1, 0, 0);
                }
            }
            device.cmd_end_render_pass(cmd);
        }
    }
}
