//! Garbage in the pointers and handles that Vulkan says are ignored. Whoever follows one crashes.
//!
//! It is in: the queue families of an exclusive buffer and image; the immutable samplers of a buffer binding; the
//! unused arrays of descriptor writes; the sampler of a write where it is immutable; the view of a sampler write;
//! the attachments of an imageless framebuffer; a primary's inheritance info; and the pipelines below. The scene also
//! destroys null handles.
//!
//! | draw | garbage in its pipeline |
//! |---|---|
//! | 1 | viewport, multisample, depth and blend state, under rasterizer discard; so it changes nothing |
//! | 2-3 | dynamic viewports and scissors, tessellation state, the base pipeline |
//!
//! Files: `color.raw`, `depth.raw`.

use std::{ptr, slice};

use vk::{DescriptorType as Type, Handle};

use super::imageless;
use crate::harness::*;

/// Aligned, and in the first page, which is never mapped.
const GARBAGE: usize = 0xba0;

const DECLARATIONS: &str = "
layout(binding = 0) uniform Paint { vec4 color; } paint;
layout(binding = 1) uniform sampler2D picture;";

pub fn garbage<T>() -> *const T {
    ptr::without_provenance(GARBAGE)
}

fn garbage_handle<H: Handle>() -> H {
    H::from_raw(GARBAGE as u64)
}

pub unsafe fn run() -> Result<()> {
    let gpu = Gpu::with(Needs::default().features(&mut imageless::feature()))?;
    let canvas = Canvas::new(&gpu)?;
    let pass = imageless::pass(&gpu, &canvas, garbage())?;
    let fragment = quad_fragment(DECLARATIONS, "paint.color * texture(picture, uv)");

    let discard = vk::PipelineRasterizationStateCreateInfo::default().rasterizer_discard_enable(true).line_width(1.0);
    let discarding = Quads::custom(&gpu, &[], |layout| {
        let mut graphics = Graphics::quads(layout, pass.handle, &fragment);
        graphics.shaders.pop();
        graphics.build_with(&gpu, |info| {
            info.p_rasterization_state = ptr::from_ref(&discard).cast();
            info.p_viewport_state = garbage();
            info.p_multisample_state = garbage();
            info.p_depth_stencil_state = garbage();
            info.p_color_blend_state = garbage();
        })
    })?;
    let viewport =
        vk::PipelineViewportStateCreateInfo { p_viewports: garbage(), p_scissors: garbage(), ..Default::default() }
            .viewport_count(1)
            .scissor_count(1);
    let drawing = Quads::custom(&gpu, &[descriptor_set(&gpu)?], |layout| {
        Graphics::quads(layout, pass.handle, &fragment).build_with(&gpu, |info| {
            info.p_viewport_state = ptr::from_ref(&viewport).cast();
            info.p_tessellation_state = garbage();
            info.base_pipeline_handle = garbage_handle();
        })
    })?;

    let begin = vk::CommandBufferBeginInfo { p_inheritance_info: garbage(), ..Default::default() };
    let cmd = gpu.record_with(gpu.pool, vk::CommandBufferLevel::PRIMARY, &begin, |cmd| {
        imageless::render(cmd, &pass, &canvas, || {
            discarding.draw(cmd, 1..=1);
            gpu.set_viewport(cmd, CANVAS_EXTENT);
            drawing.draw(cmd, 2..=3);
        })
    })?;
    gpu.submit_and_wait(vk::SubmitInfo::default().command_buffers(&[cmd]))?;

    gpu.destroy_buffer(vk::Buffer::null(), None);
    gpu.destroy_pipeline(vk::Pipeline::null(), None);
    gpu.free_memory(vk::DeviceMemory::null(), None);
    gpu.free_command_buffers(gpu.pool, &[vk::CommandBuffer::null(), cmd]);
    canvas.save()
}

unsafe fn descriptor_set(gpu: &Gpu) -> Result<Set> {
    let mut info = buffer_info(16, BufferUsage::UNIFORM_BUFFER);
    (info.queue_family_index_count, info.p_queue_family_indices) = (3, garbage());
    let paint = gpu.buffer_with("paint", &info, None)?;
    paint.mapping.write(&[1.0_f32, 0.75, 1.0, 1.0]);
    let mut info = image_info(COLOR_FORMAT, square(16), ImageUsage::SAMPLED | ImageUsage::TRANSFER_DST);
    (info.queue_family_index_count, info.p_queue_family_indices) = (3, garbage());
    let picture = gpu.image("picture", &info)?;
    gpu.upload(&picture, &pattern(16, 2))?;

    let sampler = gpu.sampler(vk::Filter::NEAREST)?;
    let set = gpu.empty_set(&[
        vk::DescriptorSetLayoutBinding { p_immutable_samplers: garbage(), ..binding(0, Type::UNIFORM_BUFFER, 1) },
        binding(1, Type::COMBINED_IMAGE_SAMPLER, 1).immutable_samplers(slice::from_ref(&sampler)),
        binding(2, Type::SAMPLER, 1),
    ])?;
    let buffer = Descriptor::uniform(&paint);
    let image = Descriptor::sampled(picture.view, garbage_handle());
    let lone_sampler = Descriptor::Image(
        Type::SAMPLER,
        vk::DescriptorImageInfo::default().sampler(sampler).image_view(garbage_handle()),
    );
    let writes = [
        vk::WriteDescriptorSet { p_image_info: garbage(), ..buffer.write(set.handle, 0) },
        vk::WriteDescriptorSet { p_buffer_info: garbage(), ..image.write(set.handle, 1) },
        vk::WriteDescriptorSet { p_buffer_info: garbage(), ..lone_sampler.write(set.handle, 2) },
    ];
    gpu.update_descriptor_sets(
        &writes.map(|write| vk::WriteDescriptorSet { p_texel_buffer_view: garbage(), ..write }),
        &[],
    );
    Ok(set)
}
