//! `--draws` draws (100) that each sample one image through views of two formats, and an array of 1,024 layers.
//!
//! | name in the shader | shows |
//! |---|---|
//! | `plain` | `picture` as `R8G8B8A8_UNORM` |
//! | `encoded` | `picture` as `R8G8B8A8_SRGB` |
//! | `stack` | `stack`, of which only layer 0 is written and sampled. The first barrier gives the rest their layout. |
//!
//! Files: `color.raw` and `depth.raw`, which are 8x8, and `picture.raw`.

use crate::harness::*;

const DECLARATIONS: &str = "
layout(binding = 0) uniform sampler2D plain;
layout(binding = 1) uniform sampler2D encoded;
layout(binding = 2) uniform sampler2DArray stack;";
const COLOR: &str = "(texture(plain, uv) + texture(encoded, uv) + texture(stack, vec3(uv, 0))) / 3";

pub unsafe fn run() -> Result<()> {
    let gpu = Gpu::new()?;
    let info = |side| image_info(COLOR_FORMAT, square(side), ImageUsage::SAMPLED | ImageUsage::TRANSFER_DST);
    let (stack, target, sampled) = (
        gpu.image("stack", &info(1).array_layers(1024))?,
        Layout::TRANSFER_DST_OPTIMAL,
        Layout::SHADER_READ_ONLY_OPTIMAL,
    );
    gpu.execute(|cmd| {
        gpu.transition_range(cmd, &stack, stack.whole().base_array_layer(1), Layout::UNDEFINED, sampled);
        let first = stack.whole().layer_count(1);
        gpu.transition_range(cmd, &stack, first, Layout::UNDEFINED, target);
        gpu.cmd_clear_color_image(cmd, stack.handle, target, &vk::ClearColorValue { float32: [1.0; 4] }, &[first]);
        gpu.transition_range(cmd, &stack, first, target, sampled);
    })?;

    let (picture, texels) =
        (gpu.image("picture", &info(16).flags(vk::ImageCreateFlags::MUTABLE_FORMAT))?, pattern(16, 1));
    gpu.upload(&picture, &texels)?;
    save("picture.raw", texels.as_flattened())?;
    let mut as_srgb = picture.clone();
    as_srgb.info.format = vk::Format::R8G8B8A8_SRGB;

    let sampler = gpu.sampler(vk::Filter::NEAREST)?;
    let views = [picture.view, gpu.view(&as_srgb, picture.whole())?, stack.view];
    let set = gpu.set(&views.map(|view| Descriptor::sampled(view, sampler)))?;
    let canvas = Canvas::with(&gpu, "", square(8), 1)?;
    let pass = canvas.pass(Load::CLEAR)?;
    let quads = Quads::shaded(&gpu, pass.handle, &[set], &quad_fragment(DECLARATIONS, COLOR))?;
    pass.execute(|cmd| quads.draw(cmd, 1..=options().draws))?;
    canvas.save()
}
