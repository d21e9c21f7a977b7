//! 36 small quads on targets of 1024x1024, which is large enough for a dump to read only what each can have changed.
//!
//! | draws | |
//! |---|---|
//! | 1-12 | blend, and count their fragments in `total` |
//! | 13-24 | write only depth |
//! | 25-36 | as 1-12, in a viewport that is turned over and lies partly outside, and with a scissor |
//!
//! Every sixth has a corner behind the eye, and the one before it a second instance far from the first. `sprinkles-views`
//! has two views, and `sprinkles-samples` has 4 samples, which are resolved into `color`.
//!
//! Files: `color.raw`, `depth.raw` and `total.raw`. With views, those of each layer. With samples, no depth.

use crate::harness::*;

const PLACING: &str = "
gl_Position.xy += 0.7 * gl_InstanceIndex - 0.3 * gl_ViewIndex;
if (quad.number % 6 == 0 && gl_VertexIndex == 0) gl_Position.zw = vec2(-0.02, -0.05);";

pub unsafe fn plain() -> Result<()> {
    run(1, vk::SampleCountFlags::TYPE_1)
}

pub unsafe fn with_views() -> Result<()> {
    run(2, vk::SampleCountFlags::TYPE_1)
}

pub unsafe fn with_samples() -> Result<()> {
    run(1, vk::SampleCountFlags::TYPE_4)
}

unsafe fn run(views: u32, samples: vk::SampleCountFlags) -> Result<()> {
    let mut multiview = vk::PhysicalDeviceMultiviewFeatures::default().multiview(true);
    let core = vk::PhysicalDeviceFeatures::default().fragment_stores_and_atomics(true);
    let gpu = Gpu::with(Needs::default().core_features(core).features(&mut multiview))?;
    let canvas = Canvas::with(&gpu, "", square(1024), views)?;
    let pass = pass(&gpu, &canvas, views, samples)?;
    let total = gpu.buffer("total", BufferUsage::STORAGE_BUFFER, &0_u32)?;
    let set = gpu.set(&[Descriptor::storage(&total)])?;
    let vertex = quad_vertex("#extension GL_EXT_multiview : require", PLACING);
    let fragment =
        quad_fragment("layout(binding = 0) buffer Total { uint count; };", "tint + 0.0 * min(atomicAdd(count, 1), 1)");
    let unwritten = [vk::PipelineColorBlendAttachmentState::default()];
    let unwritten = vk::PipelineColorBlendStateCreateInfo::default().attachments(&unwritten);
    let quads = |has_color: bool| {
        Quads::custom(&gpu, &[set], |layout| {
            let mut graphics = Graphics { samples, ..Graphics::new(layout, pass.handle, &vertex, &fragment) };
            graphics.shaders.truncate(1 + usize::from(has_color));
            graphics.build_with(&gpu, |info| {
                _ = (!has_color).then(|| info.p_color_blend_state = std::ptr::from_ref(&unwritten).cast())
            })
        })
    };
    let (blending, depth_only) = (quads(true)?, quads(false)?);
    pass.execute(|cmd| {
        for number in (1..=36).filter(|number| reaches(*number)) {
            if number == 25 {
                let viewport =
                    vk::Viewport { x: -100.5, y: 900.0, width: 1300.0, height: -700.0, min_depth: 0.0, max_depth: 1.0 };
                gpu.cmd_set_viewport(cmd, 0, &[viewport]);
                gpu.cmd_set_scissor(
                    cmd,
                    0,
                    &[vk::Rect2D { offset: vk::Offset2D { x: 33, y: 70 }, extent: square(900) }],
                );
            }
            let (quads, quad) = (if (13..=24).contains(&number) { &depth_only } else { &blending }, Quad::nth(number));
            quads.bind(cmd);
            gpu.push(
                cmd,
                quads.layout,
                0,
                &Quad { rect: [quad.rect[0] + 0.2, quad.rect[1] + 0.2, 0.11, 0.13], ..quad },
            );
            gpu.cmd_draw(cmd, 6, 1 + u32::from(number % 6 == 5), 0, 0);
        }
    })?;
    total.save()?;
    if samples == vk::SampleCountFlags::TYPE_1 {
        canvas.save()
    } else {
        gpu.save_image(&canvas.color, canvas.color.attachment_layout())
    }
}

unsafe fn pass<'g>(gpu: &'g Gpu, canvas: &Canvas, views: u32, samples: vk::SampleCountFlags) -> Result<Pass<'g>> {
    let mut images = Vec::from(canvas.images());
    let (mut subpass, resolved) =
        (color_depth_subpass(), [vk::AttachmentReference { attachment: 2, layout: Layout::COLOR_ATTACHMENT_OPTIMAL }]);
    let sampled;
    if samples != vk::SampleCountFlags::TYPE_1 {
        let [color, depth] = [color_target_info, depth_target_info].map(|info| info(square(1024)).samples(samples));
        sampled = [gpu.image("color-samples", &color)?, gpu.image("depth-samples", &depth)?];
        (images, subpass) = (vec![&sampled[0], &sampled[1], &canvas.color], subpass.resolve_attachments(&resolved));
    }
    let (attachments, subpasses) =
        (Vec::from_iter(images.iter().map(|image| image.attachment(Load::CLEAR))), [subpass]);
    let masks = [if views > 1 { 0b11 } else { 0 }];
    let mut multiview = vk::RenderPassMultiviewCreateInfo::default().view_masks(&masks);
    let info =
        vk::RenderPassCreateInfo::default().attachments(&attachments).subpasses(&subpasses).push_next(&mut multiview);
    Pass::new(gpu, gpu.render_pass(info)?, &images)
}
