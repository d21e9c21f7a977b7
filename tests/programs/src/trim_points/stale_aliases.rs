//! Images that lose their memory to other resources, as in a frame graph. Each is made after the one that spoils it.
//!
//! | submit | |
//! |---|---|
//! | 1 | `under-image`, `under-copy`, `under-shader` and `beside` are cleared. |
//! | 2 | `live`, a smaller image on the bytes of `under-image`, is cleared. A transfer writes the part of `copied` that is on `under-copy`, and not that on `beside`. A shader writes `stepped`, which is on `under-shader`. |
//! | 3 | `live`, `beside` and `stepped` are copied to `results`. Then the three stale images are cleared anew. |
//!
//! Files: `results.raw`.

use crate::harness::*;

/// The room of each image.
pub const SLOT: u64 = 1 << 16;
pub const IN_USE: Layout = Layout::TRANSFER_DST_OPTIMAL;

/// With `ALIAS`, so that it shares its memory in a replay on any device.
pub fn alias_info(side: u32, usage: ImageUsage) -> vk::ImageCreateInfo<'static> {
    let usage = usage | ImageUsage::TRANSFER_SRC | ImageUsage::TRANSFER_DST | ImageUsage::SAMPLED;
    image_info(COLOR_FORMAT, square(side), usage).flags(vk::ImageCreateFlags::ALIAS)
}

pub unsafe fn image_at(gpu: &Gpu, name: &str, info: &vk::ImageCreateInfo<'static>, place: Mapping) -> Result<Image> {
    let handle = gpu.unbound_image(info)?;
    gpu.bind_image_memory(handle, place.memory, place.offset)?;
    gpu.adopt_image(name, handle, info)
}

pub unsafe fn clear(gpu: &Gpu, cmd: vk::CommandBuffer, image: &Image, value: f32) {
    gpu.transition(cmd, image, Layout::UNDEFINED, IN_USE);
    let color = vk::ClearColorValue { float32: [value; 4] };
    gpu.cmd_clear_color_image(cmd, image.handle, IN_USE, &color, &[image.whole()]);
}

/// Copies images of 16x16, each from its layout, one after another into `results`.
pub unsafe fn copy_out(gpu: &Gpu, cmd: vk::CommandBuffer, images: &[(&Image, Layout)], results: &Buffer) {
    for (&(image, from), offset) in images.iter().zip((0..).step_by(1024)) {
        let (layout, region) = (Layout::TRANSFER_SRC_OPTIMAL, image.copy_region(0).buffer_offset(offset));
        gpu.transition(cmd, image, from, layout);
        gpu.cmd_copy_image_to_buffer(cmd, image.handle, layout, results.handle, &[region]);
    }
}

pub unsafe fn run() -> Result<()> {
    let gpu = Gpu::new()?;
    let needs = vk::MemoryRequirements::default().size(4 * SLOT).memory_type_bits(u32::MAX);
    let memory = gpu.allocate_mapped(needs, Default::default())?;
    let image = |name, side, slot| image_at(&gpu, name, &alias_info(side, ImageUsage::empty()), memory.at(slot * SLOT));
    let buffer = |name, size, slot| {
        let usage = BufferUsage::TRANSFER_SRC | BufferUsage::TRANSFER_DST | BufferUsage::STORAGE_BUFFER;
        gpu.buffer_with(name, &buffer_info(size, usage), Some(memory.at(slot * SLOT)))
    };
    let (live, copied, stepped) = (image("live", 16, 0)?, buffer("copied", 2 * SLOT, 1)?, buffer("stepped", 256, 3)?);
    let stale = [image("under-image", 32, 0)?, image("under-copy", 32, 1)?, image("under-shader", 32, 3)?];
    let beside = image("beside", 16, 2)?;
    let (kernel, results) =
        (Kernel::step(&gpu, &stepped)?, gpu.buffer("results", BufferUsage::TRANSFER_DST, &[0_u8; 2304])?);

    gpu.execute(|cmd| stale.iter().chain([&beside]).for_each(|image| clear(&gpu, cmd, image, 0.2)))?;
    stepped.mapping.write(&[0_u32; 64]);
    gpu.execute(|cmd| {
        clear(&gpu, cmd, &live, 1.0);
        gpu.cmd_fill_buffer(cmd, copied.handle, 0, 256, 9);
        kernel.dispatch_over(cmd, &stepped);
    })?;
    gpu.execute(|cmd| {
        copy_out(&gpu, cmd, &[(&live, IN_USE), (&beside, IN_USE)], &results);
        gpu.cmd_copy_buffer(
            cmd,
            stepped.handle,
            results.handle,
            &[vk::BufferCopy::default().dst_offset(2048).size(256)],
        );
        gpu.barrier(cmd);
        stale.iter().for_each(|image| clear(&gpu, cmd, image, 0.0));
    })?;
    ensure!(results.read() == [&[255; 1024], &[51; 1024], bytes_of(&ramp(1, 64)[..])].concat());
    results.save()
}
