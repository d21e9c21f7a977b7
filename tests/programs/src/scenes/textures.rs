//! Sampled images: mips made by blits, array layers, a view of a part, and a linear image that the host wrote.
//!
//! | draw | samples |
//! |---|---|
//! | 1 | `layered` (32x32, 6 mips, 3 layers) as an array: mips across the quad and layers down it |
//! | 2 | a view of mip 1, layer 2 of `layered` |
//! | 3 | `linear` (21x21, so that its rows are padded), written through a mapping |
//!
//! Each is `picture` in its shader.
//!
//! Files: `color.raw`, `depth.raw`, `layered.mipM.layerL.raw`, `linear.raw`.

use crate::harness::*;

const LINEAR_SIDE: u32 = 21;

pub unsafe fn run() -> Result<()> {
    let gpu = Gpu::new()?;
    let canvas = Canvas::new(&gpu)?;
    let pass = canvas.pass(Load::CLEAR)?;

    let usage = ImageUsage::SAMPLED | ImageUsage::TRANSFER_SRC | ImageUsage::TRANSFER_DST;
    let layered = gpu.image("layered", &image_info(COLOR_FORMAT, square(32), usage).mip_levels(6).array_layers(3))?;
    gpu.upload(&layered, &[0, 1, 2].map(|seed| pattern(32, seed)).concat())?;
    let set = gpu.set(&[Descriptor::sampled(layered.view, gpu.sampler(vk::Filter::NEAREST)?)])?;
    let fragment = quad_fragment(
        "layout(binding = 0) uniform sampler2DArray picture;",
        "textureLod(picture, vec3(uv * vec2(6, 3), floor(uv.y * 3)), floor(uv.x * 6))",
    );
    let part = layered.whole().base_mip_level(1).level_count(1).base_array_layer(2).layer_count(1);
    let draws = [
        Quads::shaded(&gpu, pass.handle, &[set], &fragment)?,
        Quads::textured(&gpu, pass.handle, gpu.view(&layered, part)?)?,
        Quads::textured(&gpu, pass.handle, linear_image(&gpu)?.view)?,
    ];

    pass.execute(|cmd| draws.iter().zip(1..).for_each(|(quads, number)| quads.draw(cmd, number..=number)))?;
    gpu.save_image(&layered, Layout::SHADER_READ_ONLY_OPTIMAL)?;
    canvas.save()
}

unsafe fn linear_image(gpu: &Gpu) -> Result<Image> {
    let info = image_info(COLOR_FORMAT, square(LINEAR_SIDE), ImageUsage::SAMPLED)
        .tiling(vk::ImageTiling::LINEAR)
        .initial_layout(Layout::PREINITIALIZED);
    let handle = gpu.own(gpu.create_image(&info, None)?, Device::destroy_image);
    let mapping = gpu.allocate_mapped(gpu.get_image_memory_requirements(handle), Default::default())?;
    gpu.bind_image_memory(handle, mapping.memory, 0)?;
    let rows = gpu
        .get_image_subresource_layout(handle, vk::ImageSubresource::default().aspect_mask(vk::ImageAspectFlags::COLOR));
    let texels = pattern(LINEAR_SIDE, 4);
    for (row, y) in texels.chunks(LINEAR_SIDE as usize).zip(0..) {
        mapping.at(rows.offset + y * rows.row_pitch).write(row);
    }
    save("linear.raw", texels.as_flattened())?;
    let image = gpu.adopt_image("linear", handle, &info)?;
    gpu.execute(|cmd| gpu.transition(cmd, &image, Layout::PREINITIALIZED, Layout::SHADER_READ_ONLY_OPTIMAL))?;
    Ok(image)
}
