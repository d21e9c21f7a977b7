//! Linear images, whose bytes mean something to buffers and to the host.

use super::{TRANSFERS, clear, copy_texel, finish, results};
use crate::harness::*;

const SIDE: u32 = 16;

unsafe fn layout_of(gpu: &Gpu, image: vk::Image, aspect: vk::ImageAspectFlags) -> vk::SubresourceLayout {
    gpu.get_image_subresource_layout(image, vk::ImageSubresource::default().aspect_mask(aspect))
}

/// `linear-alias`: a buffer lies on the bytes of an image.
///
/// | submit | |
/// |---|---|
/// | 1 | The image is cleared. |
/// | 2 | A texel of its fourth row is copied to `results` through the buffer, which then fills the first texel. |
/// | 3 | That is copied to `results` through the image. |
pub unsafe fn under_buffer() -> Result<()> {
    let gpu = Gpu::new()?;
    let usage = ImageUsage::TRANSFER_SRC | ImageUsage::TRANSFER_DST | ImageUsage::SAMPLED;
    let info = image_info(COLOR_FORMAT, square(SIDE), usage).tiling(vk::ImageTiling::LINEAR);
    let handle = gpu.unbound_image(&info)?;
    let needs = gpu.get_image_memory_requirements(handle);
    let place = gpu.allocate_mapped(needs.size(2 * needs.size), Default::default())?;
    gpu.bind_image_memory(handle, place.memory, 0)?;
    let (image, at) = (gpu.adopt_image("linear", handle, &info)?, layout_of(&gpu, handle, vk::ImageAspectFlags::COLOR));
    let (alias, results) =
        (gpu.buffer_with("alias", &buffer_info(needs.size, TRANSFERS), Some(place))?, results(&gpu, 8)?);

    gpu.execute(|cmd| clear(&gpu, cmd, &image, 9))?;
    gpu.execute(|cmd| {
        let region = vk::BufferCopy::default().src_offset(at.offset + 3 * at.row_pitch).size(4);
        gpu.cmd_copy_buffer(cmd, alias.handle, results.handle, &[region]);
        gpu.cmd_fill_buffer(cmd, alias.handle, at.offset, 4, 0x0403_0201);
    })?;
    gpu.execute(|cmd| copy_texel(&gpu, cmd, &image, &results, 4))?;
    finish(&results, &[9, 9, 9, 9, 1, 2, 3, 4])
}

/// `disjoint-planes`: the host writes three planes, each in an allocation of its own and bound by a call of its own.
///
/// | submit | |
/// |---|---|
/// | 1 | Empty. The host has written the planes, and the image is still preinitialized. |
/// | 2 | The image leaves that layout. Then the host changes the last plane. |
/// | 3 | The planes are copied to `results`. |
pub unsafe fn disjoint_planes() -> Result<()> {
    use vk::ImageAspectFlags as Aspects;
    let mut features = vk::PhysicalDeviceSamplerYcbcrConversionFeatures::default().sampler_ycbcr_conversion(true);
    let gpu = Gpu::with(Needs::default().extension(khr::sampler_ycbcr_conversion::NAME).features(&mut features))?;
    let format = vk::Format::G8_B8_R8_3PLANE_420_UNORM;
    let offered = gpu.instance.handle.get_physical_device_format_properties(gpu.physical, format);
    ensure!(
        offered.linear_tiling_features.contains(vk::FormatFeatureFlags::DISJOINT),
        Missing("disjoint images".into())
    );
    let info = image_info(format, square(SIDE), ImageUsage::TRANSFER_SRC).tiling(vk::ImageTiling::LINEAR);
    let info = info.flags(vk::ImageCreateFlags::DISJOINT).initial_layout(Layout::PREINITIALIZED);
    let image = gpu.name(gpu.unbound_image(&info)?, "planes")?;

    let (mut regions, mut expected, mut last_texel) = (Vec::new(), Vec::new(), None);
    for (aspect, side) in [(Aspects::PLANE_0, SIDE), (Aspects::PLANE_1, SIDE / 2), (Aspects::PLANE_2, SIDE / 2)] {
        let (mut plane, mut answer) =
            (vk::ImagePlaneMemoryRequirementsInfo::default().plane_aspect(aspect), Default::default());
        let question = vk::ImageMemoryRequirementsInfo2::default().image(image).push_next(&mut plane);
        gpu.get_image_memory_requirements2(&question, &mut answer);
        let needs = answer.memory_requirements;
        let place =
            gpu.allocate_mapped(needs.size(needs.alignment + needs.size), Default::default())?.at(needs.alignment);
        let mut plane = vk::BindImagePlaneMemoryInfo::default().plane_aspect(aspect);
        let bind = vk::BindImageMemoryInfo::default().image(image).memory(place.memory).memory_offset(place.offset);
        gpu.bind_image_memory2(&[bind.push_next(&mut plane)])?;

        let layers = vk::ImageSubresourceLayers::default().aspect_mask(aspect).layer_count(1);
        let region = vk::BufferImageCopy::default().image_subresource(layers).image_extent(square(side).into());
        regions.push(region.buffer_offset(expected.len() as u64));
        let at = layout_of(&gpu, image, aspect);
        for row in (0..u64::from(side)).map(|row| place.at(at.offset + row * at.row_pitch)) {
            let texels = Vec::from_iter((expected.len()..).take(side as usize).map(|number| (number % 251) as u8));
            row.write(&texels[..]);
            expected.extend(texels);
            last_texel = Some(row.at(u64::from(side) - 1));
        }
    }
    let results = results(&gpu, expected.len())?;
    gpu.execute(|_| {})?;
    gpu.execute(|cmd| {
        let range = vk::ImageSubresourceRange::default().level_count(1).layer_count(1);
        let range = range.aspect_mask(Aspects::PLANE_0 | Aspects::PLANE_1 | Aspects::PLANE_2);
        let barrier =
            vk::ImageMemoryBarrier::default().image(image).subresource_range(range).dst_access_mask(ANY_ACCESS);
        let (barrier, all) = (
            barrier.old_layout(Layout::PREINITIALIZED).new_layout(Layout::GENERAL),
            vk::PipelineStageFlags::ALL_COMMANDS,
        );
        gpu.cmd_pipeline_barrier(cmd, all, all, Default::default(), &[], &[], &[barrier]);
    })?;
    last_texel.into_iter().for_each(|texel| texel.write(&255_u8));
    expected.last_mut().into_iter().for_each(|texel| *texel = 255);
    gpu.execute(|cmd| gpu.cmd_copy_image_to_buffer(cmd, image, Layout::GENERAL, results.handle, &regions))?;
    finish(&results, &expected)
}
