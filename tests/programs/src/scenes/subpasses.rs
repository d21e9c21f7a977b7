//! Two subpasses that pass an image through `albedo`, a transient attachment that is neither loaded nor stored.
//!
//! | draw | |
//! |---|---|
//! | 1 | subpass 0: covers all of `albedo` |
//! | 2-3 | subpass 0: quads on `albedo`, with `depth` |
//! | 4-5 | subpass 1: quads on `color`, with `depth`, that read `albedo` as the input attachment `albedo` |
//!
//! Files: `color.raw`, `depth.raw`. With `--stop-after` 1 or more, the attachment is an ordinary one that is stored,
//! and there is also `albedo.raw`.

use crate::harness::*;

pub unsafe fn run() -> Result<()> {
    let gpu = Gpu::new()?;
    let canvas = Canvas::new(&gpu)?;
    let keeps_albedo = options().stop_after.is_some_and(|last| last > 0);
    let (usage, store) = match keeps_albedo {
        true => (ImageUsage::TRANSFER_SRC, vk::AttachmentStoreOp::STORE),
        false => (ImageUsage::TRANSIENT_ATTACHMENT, vk::AttachmentStoreOp::DONT_CARE),
    };
    let usage = usage | ImageUsage::COLOR_ATTACHMENT | ImageUsage::INPUT_ATTACHMENT;
    let albedo = gpu.image("albedo", &image_info(COLOR_FORMAT, CANVAS_EXTENT, usage))?;

    let [color, depth] = canvas.attachments(Load::CLEAR);
    let attachments = [color, depth, albedo.attachment(Load::DONT_CARE).store_op(store)];
    let written = [COLOR_REFERENCE.attachment(2)];
    let read = [vk::AttachmentReference { attachment: 2, layout: Layout::SHADER_READ_ONLY_OPTIMAL }];
    let subpasses = [color_depth_subpass().color_attachments(&written), color_depth_subpass().input_attachments(&read)];
    let handle =
        gpu.render_pass(vk::RenderPassCreateInfo::default().attachments(&attachments).subpasses(&subpasses))?;
    let pass = Pass::new(&gpu, handle, &[&canvas.color, &canvas.depth, &albedo])?;

    let writer = Quads::plain(&gpu, handle)?;
    let set = gpu.set(&[Descriptor::image(vk::DescriptorType::INPUT_ATTACHMENT, &albedo, read[0].layout)])?;
    let declaration = "layout(binding = 0, input_attachment_index = 0) uniform subpassInput albedo;";
    let fragment = quad_fragment(declaration, "subpassLoad(albedo).bgra");
    let reader = Quads::custom(&gpu, &[set], |layout| {
        Graphics { subpass: 1, ..Graphics::quads(layout, handle, &fragment) }.build(&gpu)
    })?;

    pass.execute(|cmd| {
        let backdrop = Quad { rect: [-1.0, -1.0, 2.0, 2.0], color: [0.9, 0.6, 0.3, 1.0], depth: 0.95, number: 1 };
        writer.bind(cmd);
        reaches(1).then(|| gpu.draw_quad(cmd, writer.layout, backdrop));
        gpu.draw_quads(cmd, writer.layout, 2..=3);
        gpu.cmd_next_subpass(cmd, vk::SubpassContents::INLINE);
        reader.draw(cmd, 4..=5);
    })?;
    if keeps_albedo {
        gpu.save_image(&albedo, albedo.attachment_layout())?;
    }
    canvas.save()
}
