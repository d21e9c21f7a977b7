//! An image `large` whose one subresource has a little more than 1 GiB.
//!
//! The first submit writes four texels to its first row, and four to its last. The second copies them to `corners`.
//!
//! Files: `corners.raw`.

use crate::harness::*;

const EXTENT: vk::Extent2D = vk::Extent2D { width: 8192, height: 8200 };

pub unsafe fn run() -> Result<()> {
    let gpu = Gpu::new()?;
    let usage = ImageUsage::TRANSFER_SRC | ImageUsage::TRANSFER_DST | ImageUsage::SAMPLED;
    let large = gpu.image("large", &image_info(vk::Format::R32G32B32A32_UINT, EXTENT, usage))?;
    let texels = gpu.buffer("texels", BufferUsage::TRANSFER_SRC, &ramp(1, 32)[..])?;
    let corners = gpu.buffer("corners", BufferUsage::TRANSFER_DST, &[0_u32; 32])?;
    let first = large.copy_region(0).image_extent(vk::Extent3D { width: 4, height: 1, depth: 1 });
    let end = vk::Offset3D { x: EXTENT.width as i32 - 4, y: EXTENT.height as i32 - 1, z: 0 };
    let regions = [first, first.buffer_offset(64).image_offset(end)];
    gpu.execute(|cmd| {
        gpu.transition(cmd, &large, Layout::UNDEFINED, Layout::GENERAL);
        gpu.cmd_copy_buffer_to_image(cmd, texels.handle, large.handle, Layout::GENERAL, &regions);
    })?;
    gpu.execute(|cmd| gpu.cmd_copy_image_to_buffer(cmd, large.handle, Layout::GENERAL, corners.handle, &regions))?;
    ensure!(corners.read() == texels.read());
    corners.save()
}
