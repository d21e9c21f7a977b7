//! An image that the host fills, moves between layouts and reads with no command buffer.
//!
//! | draw | samples `picture` (16x16) after the host has |
//! |---|---|
//! | 1 | copied all of it from rows of 24 texels, the last of which has no padding |
//! | 2 | also copied 8x8 texels to (4, 6) |
//! | 3 | put back, with `VK_HOST_IMAGE_COPY_MEMCPY_BIT`, the driver's own bytes that it took out after the first copy |
//!
//! Files: `color.raw`, `depth.raw`, and `picture.N.raw` as each draw finds the image.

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
    let passes = [canvas.pass(Load::CLEAR)?, canvas.pass(Load::LOAD)?, canvas.pass(Load::LOAD)?];
    let quads = Quads::textured(&gpu, passes[0].handle, picture.view)?;
    let transition = |from, to| {
        let info =
            vk::HostImageLayoutTransitionInfoEXT::default().image(picture.handle).subresource_range(picture.whole());
        host.transition_image_layout(&[info.old_layout(from).new_layout(to)])
    };

    let padded = pattern(PADDED_SIDE, 0)[..(PADDED_SIDE * (SIDE - 1) + SIDE) as usize].to_vec();
    let patch = pattern(8, 1);
    let opaque = vec![0_u8; opaque_size(&host, &picture)].leak().as_mut_ptr();
    let region = vk::MemoryToImageCopyEXT::default().image_subresource(picture.layers(0));
    let regions = [
        region.host_pointer(padded.as_ptr().cast()).memory_row_length(PADDED_SIDE).image_extent(square(SIDE).into()),
        region
            .host_pointer(patch.as_ptr().cast())
            .image_offset(vk::Offset3D { x: 4, y: 6, z: 0 })
            .image_extent(square(8).into()),
        region.host_pointer(opaque.cast()).image_extent(square(SIDE).into()),
    ];
    let mut layout = Layout::UNDEFINED;
    for ((region, pass), number) in regions.chunks(1).zip(&passes).zip(1..) {
        transition(layout, Layout::GENERAL)?;
        let copy = vk::CopyMemoryToImageInfoEXT::default().dst_image(picture.handle).dst_image_layout(Layout::GENERAL);
        let flags = if number == 3 { vk::HostImageCopyFlagsEXT::MEMCPY } else { Default::default() };
        host.copy_memory_to_image(&copy.flags(flags).regions(region))?;
        if number == 1 {
            read(&host, &picture, vk::HostImageCopyFlagsEXT::MEMCPY, opaque)?;
        }
        let mut texels = vec![0; (SIDE * SIDE * 4) as usize];
        read(&host, &picture, Default::default(), texels.as_mut_ptr())?;
        save(&format!("picture.{number}.raw"), &texels)?;
        layout = Layout::SHADER_READ_ONLY_OPTIMAL;
        transition(Layout::GENERAL, layout)?;
        pass.execute(|cmd| quads.draw(cmd, number..=number))?;
    }
    canvas.save()
}

unsafe fn opaque_size(host: &ext::host_image_copy::Device, image: &Image) -> usize {
    let color = vk::ImageSubresource::default().aspect_mask(vk::ImageAspectFlags::COLOR);
    let mut size = vk::SubresourceHostMemcpySizeEXT::default();
    let mut layout = vk::SubresourceLayout2EXT::default().push_next(&mut size);
    host.get_image_subresource_layout2(
        image.handle,
        &vk::ImageSubresource2EXT::default().image_subresource(color),
        &mut layout,
    );
    size.size as usize
}

unsafe fn read(
    host: &ext::host_image_copy::Device,
    image: &Image,
    flags: vk::HostImageCopyFlagsEXT,
    bytes: *mut u8,
) -> Result<()> {
    let regions = [vk::ImageToMemoryCopyEXT::default()
        .host_pointer(bytes.cast())
        .image_subresource(image.layers(0))
        .image_extent(square(SIDE).into())];
    let info = vk::CopyImageToMemoryInfoEXT::default().src_image(image.handle).src_image_layout(Layout::GENERAL);
    Ok(host.copy_image_to_memory(&info.flags(flags).regions(&regions))?)
}
