//! A scene that reaches `final` through three steps, each of which moves its pixels.
//!
//! | draw | |
//! |---|---|
//! | 1-2 | opaque quads over the left and the right half of `scene-color`, in the labels `left` and `right` |
//! | 3 | a full-screen quad with no depth test writes `color`: pixel (x, y) is the scene's (x + 8, y) |
//! | 4 | a dispatch writes `mirrored`: thread (x, y) reads `color` at (x, y), and writes (95 - x, y) |
//! | | a blit halves that into `final`, upside down |
//!
//! Files: `final.raw`.

use crate::harness::*;

const MIRROR: &str = "
layout(local_size_x = 8, local_size_y = 8) in;
layout(binding = 0) uniform sampler2D lit;
layout(binding = 1, rgba8) writeonly uniform image2D mirrored;
vec4 fetch(sampler2D from, ivec2 at) { return texelFetch(from, at, 0); }
void main() {
    ivec2 at = ivec2(gl_GlobalInvocationID);
    imageStore(mirrored, ivec2(95 - at.x, at.y), fetch(lit, at));
}";

const SHIFT: &str = "
layout(binding = 0) uniform sampler2D scene;
layout(location = 0) out vec4 target;
void main() { target = texture(scene, (gl_FragCoord.xy + vec2(8, 0)) / vec2(96, 64)); }";

unsafe fn opaque<'g>(gpu: &'g Gpu, pass: &Pass, sets: &[Set], fragment: &str, tests_depth: bool) -> Result<Quads<'g>> {
    let written = [vk::PipelineColorBlendAttachmentState::default().color_write_mask(vk::ColorComponentFlags::RGBA)];
    let blend = vk::PipelineColorBlendStateCreateInfo::default().attachments(&written);
    let untested = vk::PipelineDepthStencilStateCreateInfo::default();
    Quads::custom(gpu, sets, |layout| {
        Graphics::quads(layout, pass.handle, fragment).build_with(gpu, |info| {
            info.p_color_blend_state = (&raw const blend).cast();
            info.p_depth_stencil_state = if tests_depth { info.p_depth_stencil_state } else { &untested };
        })
    })
}

pub unsafe fn run() -> Result<()> {
    let gpu = Gpu::new()?;
    let canvas = |prefix: &str| {
        let (mut canvas, info) = (Canvas::with(&gpu, prefix, CANVAS_EXTENT, 1)?, color_target_info(CANVAS_EXTENT));
        canvas.color = gpu.image(&format!("{prefix}color"), &info.usage(info.usage | ImageUsage::SAMPLED))?;
        anyhow::Ok(canvas)
    };
    let (scene, lit, sampler) = (canvas("scene-")?, canvas("")?, gpu.sampler(vk::Filter::NEAREST)?);
    let mirrored = gpu
        .image("mirrored", &image_info(COLOR_FORMAT, CANVAS_EXTENT, ImageUsage::STORAGE | ImageUsage::TRANSFER_SRC))?;
    let half = vk::Extent2D { width: 48, height: 32 };
    let last = gpu.image(
        "final",
        &image_info(COLOR_FORMAT, half, ImageUsage::SAMPLED | ImageUsage::TRANSFER_DST | ImageUsage::TRANSFER_SRC),
    )?;
    let passes = [scene.pass(Load::CLEAR)?, lit.pass(Load::CLEAR)?];
    let quads = opaque(&gpu, &passes[0], &[], &plain_fragment(), true)?;
    let shift = opaque(&gpu, &passes[1], &[gpu.set(&[Descriptor::sampled(scene.color.view, sampler)])?], SHIFT, false)?;
    let written = Descriptor::image(vk::DescriptorType::STORAGE_IMAGE, &mirrored, Layout::GENERAL);
    let mirror = Kernel::new(&gpu, MIRROR, &[gpu.set(&[Descriptor::sampled(lit.color.view, sampler), written])?])?;
    let corner = |x, y, z| vk::Offset3D { x, y, z };
    let blit = vk::ImageBlit::default()
        .src_subresource(mirrored.layers(0))
        .src_offsets([corner(0, 0, 0), corner(96, 64, 1)])
        .dst_subresource(last.layers(0))
        .dst_offsets([corner(0, 32, 0), corner(48, 0, 1)]);

    gpu.execute(|cmd| {
        let to_sampled =
            |image: &Image| gpu.transition(cmd, image, image.attachment_layout(), Layout::SHADER_READ_ONLY_OPTIMAL);
        passes[0].render(cmd, || {
            quads.bind(cmd);
            for (number, label, left) in [(1, c"left", -1.0), (2, c"right", 0.0)] {
                let quad = Quad { rect: [left, -1.0, 1.0, 2.0], ..Quad::nth(number) };
                gpu.labelled(cmd, label, || _ = reaches(number).then(|| gpu.draw_quad(cmd, quads.layout, quad)));
            }
        });
        to_sampled(&scene.color);
        passes[1].render(cmd, || {
            shift.bind(cmd);
            reaches(3).then(|| gpu.draw_quad(cmd, shift.layout, Quad { rect: [-1.0, -1.0, 2.0, 2.0], ..Quad::nth(3) }));
        });
        to_sampled(&lit.color);
        [&mirrored, &last].into_iter().for_each(|image| gpu.transition(cmd, image, Layout::UNDEFINED, Layout::GENERAL));
        mirror.bind(cmd);
        reaches(4).then(|| gpu.cmd_dispatch(cmd, 12, 8, 1));
        gpu.barrier(cmd);
        gpu.cmd_blit_image(
            cmd,
            mirrored.handle,
            Layout::GENERAL,
            last.handle,
            Layout::GENERAL,
            &[blit],
            vk::Filter::NEAREST,
        );
    })?;
    gpu.save_image(&last, Layout::GENERAL)
}
