//! The host writes the bytes that it wrote before, where an image with optimal tiling has lain in between.
//!
//! One allocation stays mapped. Each of the buffers `first`, `after-image` and `under-image` gets the same words, which
//! are copied to `NAME-copy`. Before the second, an image is bound there, cleared and destroyed. The third is made
//! before an image that lies on it is cleared, and written afterwards.
//!
//! Files: `NAME-copy.raw` for each.

use crate::harness::*;

const SIDE: u32 = 256;

pub unsafe fn run() -> Result<()> {
    let gpu = Gpu::new()?;
    let words = ramp(1, SIDE * SIDE);
    let info = buffer_info(size_of_val(&words[..]) as u64, BufferUsage::TRANSFER_SRC);
    let image_info = image_info(vk::Format::R8G8B8A8_UNORM, square(SIDE), ImageUsage::TRANSFER_DST);
    let mut requirements = gpu.get_image_memory_requirements(gpu.unbound_image(&image_info)?);
    requirements.size = requirements.size.max(info.size);
    let place = gpu.allocate_mapped(requirements, Default::default())?;

    let write_and_copy = |name: &str, buffer: Buffer| {
        place.write(&words[..]);
        let copy = gpu.buffer_with(&format!("{name}-copy"), &info.usage(BufferUsage::TRANSFER_DST), None)?;
        let region = vk::BufferCopy::default().size(info.size);
        gpu.execute(|cmd| gpu.cmd_copy_buffer(cmd, buffer.handle, copy.handle, &[region]))?;
        ensure!(copy.read() == bytes_of(&words[..]), "the device did not get the words of {name}");
        gpu.destroy_now(buffer.handle);
        copy.save()
    };
    write_and_copy("first", gpu.buffer_with("first", &info, Some(place))?)?;

    gpu.destroy_now(cleared_image(&gpu, &image_info, place)?);
    write_and_copy("after-image", gpu.buffer_with("after-image", &info, Some(place))?)?;

    let under_image = gpu.buffer_with("under-image", &info, Some(place))?;
    cleared_image(&gpu, &image_info, place)?;
    write_and_copy("under-image", under_image)
}

unsafe fn cleared_image(gpu: &Gpu, info: &vk::ImageCreateInfo, place: Mapping) -> Result<vk::Image> {
    let image = gpu.unbound_image(info)?;
    gpu.bind_image_memory(image, place.memory, place.offset)?;
    let range =
        vk::ImageSubresourceRange::default().aspect_mask(vk::ImageAspectFlags::COLOR).level_count(1).layer_count(1);
    let barrier = vk::ImageMemoryBarrier::default().image(image).subresource_range(range).new_layout(Layout::GENERAL);
    let (all, barrier) = (vk::PipelineStageFlags::ALL_COMMANDS, barrier.dst_access_mask(ANY_ACCESS));
    gpu.execute(|cmd| {
        gpu.cmd_pipeline_barrier(cmd, all, all, Default::default(), &[], &[], &[barrier]);
        gpu.cmd_clear_color_image(cmd, image, Layout::GENERAL, &vk::ClearColorValue { float32: [0.5; 4] }, &[range]);
    })?;
    Ok(image)
}
