//! One imageless framebuffer, begun with two pairs of images.
//!
//! | draw | |
//! |---|---|
//! | 1-2 | on `color` and `depth` |
//! | 3-4 | on `second-color` and `second-depth` |
//!
//! The framebuffer must name exactly the usage that each image has, so whoever adds a usage must add it in both.
//!
//! Files: `color.raw`, `depth.raw`, `second-color.raw`, `second-depth.raw`.

use std::{ptr, slice};

use crate::harness::*;

pub unsafe fn run() -> Result<()> {
    let gpu = Gpu::with(Needs::default().features(&mut feature()))?;
    let (first, second) = (Canvas::new(&gpu)?, Canvas::with(&gpu, "second-", CANVAS_EXTENT, 1)?);
    let pass = pass(&gpu, &first, ptr::null())?;
    let quads = Quads::plain(&gpu, pass.handle)?;
    gpu.execute(|cmd| {
        render(cmd, &pass, &first, || quads.draw(cmd, 1..=2));
        render(cmd, &pass, &second, || quads.draw(cmd, 3..=4));
    })?;
    first.save()?;
    second.save()
}

pub fn feature() -> vk::PhysicalDeviceImagelessFramebufferFeatures<'static> {
    vk::PhysicalDeviceImagelessFramebufferFeatures::default().imageless_framebuffer(true)
}

/// A clearing pass for any canvas like `canvas`.
pub unsafe fn pass<'g>(gpu: &'g Gpu, canvas: &Canvas, ignored_views: *const vk::ImageView) -> Result<Pass<'g>> {
    let images = canvas.images().map(|image| {
        vk::FramebufferAttachmentImageInfo::default()
            .usage(image.info.usage)
            .width(image.info.extent.width)
            .height(image.info.extent.height)
            .layer_count(1)
            .view_formats(slice::from_ref(&image.info.format))
    });
    let mut attachments = vk::FramebufferAttachmentsCreateInfo::default().attachment_image_infos(&images);
    let info = vk::FramebufferCreateInfo { attachment_count: 2, p_attachments: ignored_views, ..Default::default() }
        .flags(vk::FramebufferCreateFlags::IMAGELESS)
        .push_next(&mut attachments);
    Pass::with(
        gpu,
        gpu.single_subpass(&canvas.attachments(Load::CLEAR), color_depth_subpass())?,
        &canvas.images(),
        info,
    )
}

pub unsafe fn render(cmd: vk::CommandBuffer, pass: &Pass, canvas: &Canvas, body: impl FnOnce()) {
    let views = canvas.images().map(|image| image.view);
    let mut attachments = vk::RenderPassAttachmentBeginInfo::default().attachments(&views);
    pass.render_with(cmd, &pass.begin_info().push_next(&mut attachments), body);
}
