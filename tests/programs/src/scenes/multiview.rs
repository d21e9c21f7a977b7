//! A render pass with two views. Draws 1-3 reach both layers of `color` and `depth`, shifted in the second.
//!
//! Files: `color.mip0.layerL.raw` and `depth.mip0.layerL.raw`, for L of 0 and 1.

use crate::harness::*;

pub unsafe fn run() -> Result<()> {
    let gpu =
        Gpu::with(Needs::default().features(&mut vk::PhysicalDeviceMultiviewFeatures::default().multiview(true)))?;
    let canvas = Canvas::with(&gpu, "", CANVAS_EXTENT, 2)?;
    let (attachments, subpasses) = (canvas.attachments(Load::CLEAR), [color_depth_subpass()]);
    let mut views = vk::RenderPassMultiviewCreateInfo::default().view_masks(&[0b11]);
    let info =
        vk::RenderPassCreateInfo::default().attachments(&attachments).subpasses(&subpasses).push_next(&mut views);
    let pass = Pass::new(&gpu, gpu.render_pass(info)?, &canvas.images())?;
    let vertex = quad_vertex("#extension GL_EXT_multiview : require", "gl_Position.x -= 0.25 * gl_ViewIndex;");
    let quads =
        Quads::custom(&gpu, &[], |layout| Graphics::new(layout, pass.handle, &vertex, &plain_fragment()).build(&gpu))?;
    pass.execute(|cmd| quads.draw(cmd, 1..=3))?;
    canvas.save()
}
