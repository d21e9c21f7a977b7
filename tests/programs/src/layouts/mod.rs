//! Programs that depend on how they lay out their memory. `programs list` leaves them out.
//!
//! Unless it draws, each checks its own results against arithmetic, and leaves them in `results.raw`.

mod equal_descriptors;
mod heap;
mod linear;
mod zeroed;

use crate::harness::*;

pub const LAYOUTS: &[(&str, crate::scenes::Scene)] = &[
    ("disjoint-planes", linear::disjoint_planes),
    ("equal-descriptors", equal_descriptors::in_buffer),
    ("equal-heap-descriptors", equal_descriptors::in_heap),
    ("heap", heap::with_images),
    ("heap-of-buffers", heap::without_images),
    ("linear-alias", linear::under_buffer),
    ("zeroed-memory", zeroed::run),
];

const TRANSFERS: BufferUsage =
    BufferUsage::from_raw(BufferUsage::TRANSFER_SRC.as_raw() | BufferUsage::TRANSFER_DST.as_raw());

/// Filled with a byte that no program expects.
unsafe fn results(gpu: &Gpu, size: usize) -> Result<Buffer> {
    gpu.buffer("results", BufferUsage::TRANSFER_DST | BufferUsage::STORAGE_BUFFER, &vec![0xee_u8; size][..])
}

unsafe fn finish(results: &Buffer, expected: &[u8]) -> Result<()> {
    ensure!(results.read() == expected, "the results are {:?}", results.read());
    results.save()
}

/// Leaves the image in the general layout, with `byte` in each channel.
unsafe fn clear(gpu: &Gpu, cmd: vk::CommandBuffer, image: &Image, byte: u8) {
    gpu.transition(cmd, image, Layout::UNDEFINED, Layout::GENERAL);
    let color = vk::ClearColorValue { float32: [f32::from(byte) / 255.0; 4] };
    gpu.cmd_clear_color_image(cmd, image.handle, Layout::GENERAL, &color, &[image.whole()]);
    gpu.barrier(cmd);
}

/// Copies the first texel of an image in the general layout.
unsafe fn copy_texel(gpu: &Gpu, cmd: vk::CommandBuffer, image: &Image, results: &Buffer, offset: u64) {
    let region = image.copy_region(0).image_extent(square(1).into()).buffer_offset(offset);
    gpu.cmd_copy_image_to_buffer(cmd, image.handle, Layout::GENERAL, results.handle, &[region]);
}
