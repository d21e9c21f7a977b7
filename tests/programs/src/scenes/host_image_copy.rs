//! An image that the host fills, moves between layouts and reads with no command buffer.
//!
//! | draw | samples `picture` (16x16) after the host has |
//! |---|---|
//! | 1 | copied all of it from rows of 24 texels, the last of which has no padding |
//! | 2 | also copied 8x8 texels to (4, 6) |
//!
//! Files: `color.raw`, `depth.raw`, and `picture.1.raw` and `picture.2.raw` as each draw finds the image.

use crate::harness::*;

const SIDE: u32 = 16;
const PADDED_SIDE: u32 = 24;

pub unsafe fn run() -> Result<()> {
    let mut features = vk::PhysicalDeviceHostImageCopyFeaturesEXT::default().host_image_copy(true);
    let gpu = Gpu::with(Needs::default().extension(ext::host_image_copy::NAME).features(&mut features))?;
    let host = gpu.load(ext::host_image_copy::Device::new);
    let canvas = Canvas::new(&gpu)?;
    let picture = gpu.image(
        "picture",
        &image_info(COLOR_FORMAT, square(SIDE), ImageUsage::SAMPLED | ImageUsage::HOST_TRANSFER_EXT),
    )?;
    let passes = [canvas.pass(Load::CLEAR)?, canvas.pass(Load::LOAD)?];
    let quads = Quads::textured(&gpu, passes[0].handle, picture.view)?;
    let transition = |from, to| {
        let info =
            vk::HostImageLayoutTransitionInfoEXT::default().image(picture.handle).subresource_range(picture.whole());
        host.transition_image_layout(&[info.old_layout(from).new_layout(to)])
    };

    let padded = pattern(PADDED_SIDE, 0)[..(PADDED_SIDE * (SIDE - 1) + SIDE) as usize].to_vec();
    let patch = pattern(8, 1);
    let region = vk::MemoryToImageCopyEXT::default().image_subresource(picture.layers(0));
    let regions = [
        region.host_pointer(padded.as_ptr().cast()).memory_row_length(PADDED_SIDE).image_extent(square(SIDE).into()),
        region
            .host_pointer(patch.as_ptr().cast())
            .image_offset(vk::Offset3D { x: 4, y: 6, z: 0 })
            .image_extent(square(8).into()),
    ];
    let mut layout = Layout::UNDEFINED;
    for ((region, pass), number) in regions.chunks(1).zip(&passes).zip(1..) {
        transition(layout, Layout::GENERAL)?;
        let copy = vk::CopyMemoryToImageInfoEXT::default().dst_image(picture.handle).dst_image_layout(Layout::GENERAL);
        host.copy_memory_to_image(&copy.regions(region))?;
        save(&format!("picture.{number}.raw"), &read(&host, &picture)?)?;
        layout = Layout::SHADER_READ_ONLY_OPTIMAL;
        transition(Layout::GENERAL, layout)?;
        pass.execute(|cmd| quads.draw(cmd, number..=number))?;
    }
    canvas.save()
}

unsafe fn read(host: &ext::host_image_copy::Device, image: &Image) -> Result<Vec<u8>> {
    let mut bytes = vec![0; (SIDE * SIDE * 4) as usize];
    let regions = [vk::ImageToMemoryCopyEXT::default()
        .host_pointer(bytes.as_mut_ptr().cast())
        .image_subresource(image.layers(0))
        .image_extent(square(SIDE).into())];
    let info = vk::CopyImageToMemoryInfoEXT::default().src_image(image.handle).src_image_layout(Layout::GENERAL);
    host.copy_image_to_memory(&info.regions(&regions))?;
    Ok(bytes)
}
