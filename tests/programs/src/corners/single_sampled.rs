//! Drawing with 4 samples to `color` and `depth`, which have one: `VK_EXT_multisampled_render_to_single_sampled`.
//!
//! The quads are slanted and overlap, so a pass that lost its samples between two draws would show at their edges.
//!
//! | draw | |
//! |---|---|
//! | 1-3 | a pass that clears |
//! | 4-5 | a pass that loads |
//!
//! Files: `color.raw`, `depth.raw`.

use crate::harness::*;

const SAMPLES: vk::SampleCountFlags = vk::SampleCountFlags::TYPE_4;
const DEPTH_RESOLVE: vk::ResolveModeFlags = vk::ResolveModeFlags::SAMPLE_ZERO;

pub unsafe fn with_dynamic_rendering() -> Result<()> {
    run(false)
}

pub unsafe fn with_render_pass() -> Result<()> {
    run(true)
}

fn multisampling() -> vk::MultisampledRenderToSingleSampledInfoEXT<'static> {
    let info = vk::MultisampledRenderToSingleSampledInfoEXT::default();
    info.multisampled_render_to_single_sampled_enable(true).rasterization_samples(SAMPLES)
}

unsafe fn run(has_render_pass: bool) -> Result<()> {
    let mut feature = vk::PhysicalDeviceMultisampledRenderToSingleSampledFeaturesEXT::default()
        .multisampled_render_to_single_sampled(true);
    let mut rendering = dynamic_rendering_feature();
    let needs = Needs::default().extension(ext::multisampled_render_to_single_sampled::NAME);
    let gpu = Gpu::with(needs.features(&mut feature).features(&mut rendering))?;
    let flags = vk::ImageCreateFlags::MULTISAMPLED_RENDER_TO_SINGLE_SAMPLED_EXT;
    let color = gpu.image("color", &color_target_info(CANVAS_EXTENT).flags(flags))?;
    let depth = gpu.image("depth", &depth_target_info(CANVAS_EXTENT).flags(flags))?;
    let (images, slanted) = ([&color, &depth], quad_vertex("", "gl_Position.xy += gl_Position.yx * vec2(0.2, -0.15);"));
    gpu.execute(|cmd| {
        images.iter().for_each(|image| gpu.transition(cmd, image, Layout::UNDEFINED, image.attachment_layout()))
    })?;
    for (load, draws) in [(Load::CLEAR, 1..=3), (Load::LOAD, 4..=5)] {
        let handle = if has_render_pass { render_pass(&gpu, images, load)? } else { vk::RenderPass::null() };
        let quads = Quads::custom(&gpu, &[], |layout| {
            Graphics { samples: SAMPLES, ..Graphics::new(layout, handle, &slanted, &plain_fragment()) }.build(&gpu)
        })?;
        match has_render_pass {
            true => Pass::new(&gpu, handle, &images)?.execute(|cmd| quads.draw(cmd, draws))?,
            false => gpu.execute(|cmd| {
                // Set before the pass, so that a replay must set it again after any drawing of its own.
                gpu.set_viewport(cmd, CANVAS_EXTENT);
                begin_rendering(&gpu, cmd, images, load);
                quads.draw(cmd, draws);
                gpu.cmd_end_rendering(cmd);
            })?,
        }
    }
    images.into_iter().try_for_each(|image| gpu.save_image(image, image.attachment_layout()))
}

unsafe fn begin_rendering(gpu: &Gpu, cmd: vk::CommandBuffer, images: [&Image; 2], load: Load) {
    let [color, depth] = images.map(|image| {
        let info = vk::RenderingAttachmentInfo::default().image_view(image.view).load_op(load);
        let info = info.image_layout(image.attachment_layout()).resolve_image_layout(image.attachment_layout());
        let mode = if image.is_depth() { DEPTH_RESOLVE } else { vk::ResolveModeFlags::AVERAGE };
        [info.resolve_mode(mode).clear_value(image.clear_value())]
    });
    let mut samples = multisampling();
    let info = vk::RenderingInfo::default().render_area(CANVAS_EXTENT.into()).layer_count(1).push_next(&mut samples);
    gpu.cmd_begin_rendering(cmd, &info.color_attachments(&color).depth_attachment(&depth[0]));
}

unsafe fn render_pass(gpu: &Gpu, images: [&Image; 2], load: Load) -> Result<vk::RenderPass> {
    let attachments = images.map(|image| {
        let described = vk::AttachmentDescription2::default().format(image.info.format).samples(image.info.samples);
        described.load_op(load).initial_layout(image.attachment_layout()).final_layout(image.attachment_layout())
    });
    let [color, depth] = [COLOR_REFERENCE, DEPTH_REFERENCE]
        .map(|of| [vk::AttachmentReference2::default().attachment(of.attachment).layout(of.layout)]);
    let mut samples = multisampling();
    let mut resolve = vk::SubpassDescriptionDepthStencilResolve::default().depth_resolve_mode(DEPTH_RESOLVE);
    let subpass = vk::SubpassDescription2::default().color_attachments(&color).depth_stencil_attachment(&depth[0]);
    let subpasses = [subpass.push_next(&mut samples).push_next(&mut resolve)];
    let info = vk::RenderPassCreateInfo2::default().attachments(&attachments).subpasses(&subpasses);
    Ok(gpu.own(gpu.create_render_pass2(&info, None)?, Device::destroy_render_pass))
}
