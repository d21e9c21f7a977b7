//! A depth-stencil image whose aspects have layouts of their own, in dynamic rendering.
//!
//! `depth` is `D24_UNORM_S8_UINT`, or `D32_SFLOAT_S8_UINT` on a device that lacks it.
//!
//! | draw | depth | stencil |
//! |---|---|---|
//! | 1-3 | `DEPTH_ATTACHMENT_OPTIMAL`, written | `STENCIL_ATTACHMENT_OPTIMAL`, counts the quads that pass |
//! | 4-5 | `DEPTH_ATTACHMENT_OPTIMAL`, written | `STENCIL_READ_ONLY_OPTIMAL`; passes where the count is 1 |
//!
//! Files: `color.raw`, `depth.stencil.raw`, and `depth.depth.raw`, with the undefined top byte of 24-bit depth as 0.

use std::slice;

use vk::ImageAspectFlags as Aspect;

use crate::harness::*;

const DEPTH_LAYOUT: Layout = Layout::DEPTH_ATTACHMENT_OPTIMAL;

pub unsafe fn run() -> Result<()> {
    let mut separate = vk::PhysicalDeviceVulkan12Features::default().separate_depth_stencil_layouts(true);
    let mut rendering = dynamic_rendering_feature();
    let gpu = Gpu::with(Needs::default().features(&mut separate).features(&mut rendering))?;
    let is_offered = |format: &vk::Format| {
        let features = gpu.instance.handle.get_physical_device_format_properties(gpu.physical, *format);
        features.optimal_tiling_features.contains(vk::FormatFeatureFlags::DEPTH_STENCIL_ATTACHMENT)
    };
    let format = [vk::Format::D24_UNORM_S8_UINT, vk::Format::D32_SFLOAT_S8_UINT].into_iter().find(is_offered);
    let format = format.ok_or(Missing("a depth-stencil format".into()))?;
    let color = gpu.image("color", &color_target_info(CANVAS_EXTENT))?;
    let depth = gpu.image("depth", &depth_target_info(CANVAS_EXTENT).format(format))?;
    let always = vk::StencilOpState::default().compare_op(vk::CompareOp::ALWAYS).compare_mask(0xff);
    let counting = quads(&gpu, format, always.pass_op(vk::StencilOp::INCREMENT_AND_CLAMP).write_mask(0xff))?;
    let masked = quads(&gpu, format, always.compare_op(vk::CompareOp::EQUAL).reference(1))?;

    let transition =
        |cmd, aspect, from, to| gpu.transition_range(cmd, &depth, depth.whole().aspect_mask(aspect), from, to);
    let render = |cmd, load, stencil_layout, stencil_store, quads: &Quads, numbers| {
        let attachment = |image: &Image, layout| {
            vk::RenderingAttachmentInfo::default()
                .image_view(image.view)
                .image_layout(layout)
                .load_op(load)
                .clear_value(image.clear_value())
        };
        let (color, stencil) = (attachment(&color, color.attachment_layout()), attachment(&depth, stencil_layout));
        let (depth, stencil) = (attachment(&depth, DEPTH_LAYOUT), stencil.store_op(stencil_store));
        let info = vk::RenderingInfo::default()
            .render_area(CANVAS_EXTENT.into())
            .layer_count(1)
            .color_attachments(slice::from_ref(&color))
            .depth_attachment(&depth)
            .stencil_attachment(&stencil);
        gpu.cmd_begin_rendering(cmd, &info);
        gpu.set_viewport(cmd, CANVAS_EXTENT);
        quads.draw(cmd, numbers);
        gpu.cmd_end_rendering(cmd);
        gpu.barrier(cmd);
    };
    let (writable, read_only) = (Layout::STENCIL_ATTACHMENT_OPTIMAL, Layout::STENCIL_READ_ONLY_OPTIMAL);
    gpu.execute(|cmd| {
        gpu.transition(cmd, &color, Layout::UNDEFINED, color.attachment_layout());
        transition(cmd, Aspect::DEPTH, Layout::UNDEFINED, DEPTH_LAYOUT);
        transition(cmd, Aspect::STENCIL, Layout::UNDEFINED, writable);
        render(cmd, Load::CLEAR, writable, vk::AttachmentStoreOp::STORE, &counting, 1..=3);
        transition(cmd, Aspect::STENCIL, writable, read_only);
        render(cmd, Load::LOAD, read_only, vk::AttachmentStoreOp::NONE, &masked, 4..=5);
    })?;

    let read = |aspect, layout, texel_size: u32| {
        let size = CANVAS_EXTENT.width * CANVAS_EXTENT.height * texel_size;
        let staging = gpu.buffer_with("readback", &buffer_info(size.into(), BufferUsage::TRANSFER_DST), None)?;
        let region = depth.copy_region(0).image_subresource(depth.layers(0).aspect_mask(aspect));
        gpu.execute(|cmd| {
            transition(cmd, aspect, layout, Layout::TRANSFER_SRC_OPTIMAL);
            gpu.cmd_copy_image_to_buffer(cmd, depth.handle, Layout::TRANSFER_SRC_OPTIMAL, staging.handle, &[region]);
            transition(cmd, aspect, Layout::TRANSFER_SRC_OPTIMAL, layout);
        })?;
        anyhow::Ok(staging.read())
    };
    let mut depths = read(Aspect::DEPTH, DEPTH_LAYOUT, 4)?;
    if format == vk::Format::D24_UNORM_S8_UINT {
        depths.chunks_exact_mut(4).for_each(|texel| texel[3] = 0);
    }
    save("depth.depth.raw", &depths)?;
    save("depth.stencil.raw", &read(Aspect::STENCIL, read_only, 1)?)?;
    gpu.save_image(&color, color.attachment_layout())
}

unsafe fn quads(gpu: &Gpu, format: vk::Format, stencil: vk::StencilOpState) -> Result<Quads<'_>> {
    let tests = vk::PipelineDepthStencilStateCreateInfo::default()
        .depth_test_enable(true)
        .depth_write_enable(true)
        .depth_compare_op(vk::CompareOp::LESS_OR_EQUAL)
        .stencil_test_enable(true)
        .front(stencil)
        .back(stencil);
    let rendering = vk::PipelineRenderingCreateInfo::default()
        .color_attachment_formats(&[COLOR_FORMAT])
        .depth_attachment_format(format)
        .stencil_attachment_format(format);
    Quads::custom(gpu, &[], |layout| {
        Graphics::quads(layout, vk::RenderPass::null(), &plain_fragment()).build_with(gpu, |info| {
            info.p_depth_stencil_state = std::ptr::from_ref(&tests).cast();
            info.p_next = std::ptr::from_ref(&rendering).cast();
        })
    })
}
