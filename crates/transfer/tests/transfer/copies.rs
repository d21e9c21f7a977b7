use ash::vk::{self, ImageLayout};
use vkscope_image::{Aspect, Surface};
use vkscope_registry::vk::Format;
use vkscope_transfer::{Error, ImageSource, Readback, STAGING_USAGE, staging_alignment};

use crate::gpu::{Gpu, source};

const UPLOADED: vk::ImageUsageFlags = vk::ImageUsageFlags::TRANSFER_DST;

fn surface(format: Format, aspect: Aspect, extent: [u32; 3]) -> Surface {
    Surface { format, aspect, extent, samples: 1 }
}

/// Fills a subresource that is in `TRANSFER_DST_OPTIMAL`, and returns its bytes. As floats they lie between 0 and 1.
fn upload(gpu: &Gpu, target: &ImageSource) -> Vec<u8> {
    let surface = target.surface;
    let mut bytes: Vec<u8> = (0..surface.byte_size().unwrap()).map(|at| (at % 61 + 1) as u8).collect();
    surface.normalize(&mut bytes);
    let (buffer, _) = gpu.buffer(&bytes, vk::BufferUsageFlags::TRANSFER_SRC);
    let aspect_mask = vk::ImageAspectFlags::from_raw(surface.aspect.mask());
    let layers = vk::ImageSubresourceLayers {
        aspect_mask,
        mip_level: target.mip,
        base_array_layer: target.layer,
        layer_count: 1,
    };
    let [width, height, depth] = surface.copy_extent();
    let region =
        vk::BufferImageCopy::default().image_subresource(layers).image_extent(vk::Extent3D { width, height, depth });
    let layout = ImageLayout::TRANSFER_DST_OPTIMAL;
    // SAFETY: the buffer holds the whole subresource.
    gpu.run(|cmd| unsafe { gpu.device.cmd_copy_buffer_to_image(cmd, buffer, target.image, layout, &[region]) });
    bytes
}

#[test]
fn a_buffer_range_lands_at_its_offset() {
    let gpu = Gpu::new();
    let (buffer, _) = gpu.buffer(&[1, 2, 3, 4, 5, 6], vk::BufferUsageFlags::TRANSFER_SRC);
    let (staging, mapping) = gpu.buffer(&[0; 6], STAGING_USAGE);
    let mut readback = Readback::new(gpu.device.clone());
    // SAFETY: the ranges are inside the buffers, and the mapping is read once the queue is idle.
    unsafe {
        gpu.run(|cmd| [1..4, 5..5].map(|range| readback.buffer(cmd, buffer, range, staging, 2)));
        assert_eq!(*mapping, [0, 0, 2, 3, 4, 0]);
    }
}

#[test]
fn any_subresource_reads_back_what_was_uploaded() {
    let gpu = Gpu::new();
    for (format, aspect, extent, layer) in [
        (Format::R8_UNORM, Aspect::Color, [7, 6, 1], 1),
        (Format::R16G16B16A16_SFLOAT, Aspect::Color, [6, 4, 8], 0),
        (Format::BC1_RGBA_UNORM_BLOCK, Aspect::Color, [12, 4, 1], 2),
        (Format::D24_UNORM_S8_UINT, Aspect::Depth, [7, 6, 1], 1),
        (Format::D24_UNORM_S8_UINT, Aspect::Stencil, [7, 6, 1], 0),
        (Format::D32_SFLOAT_S8_UINT, Aspect::Depth, [7, 6, 1], 0),
    ] {
        let image = gpu.image(surface(format, aspect, extent), 2, layer + 1, UPLOADED);
        let second_mip = surface(format, aspect, extent.map(|side| (side / 2).max(1)));
        let mut source = ImageSource { mip: 1, layer, ..source(image, second_mip, ImageLayout::TRANSFER_DST_OPTIMAL) };
        gpu.transition(image, format.aspects().0, ImageLayout::UNDEFINED, source.layout);
        let expected = upload(&gpu, &source);
        for next in [ImageLayout::GENERAL, ImageLayout::TRANSFER_SRC_OPTIMAL, ImageLayout::GENERAL] {
            assert_eq!(gpu.read(&source), expected, "{source:?}");
            gpu.transition(image, format.aspects().0, source.layout, next);
            source.layout = next;
        }
    }
}

#[test]
fn depth_is_read_while_stencil_stays_in_another_layout() {
    let gpu = Gpu::with_separate_layouts();
    let depth = surface(Format::D32_SFLOAT_S8_UINT, Aspect::Depth, [4, 4, 1]);
    let image = gpu.image(depth, 1, 1, UPLOADED | vk::ImageUsageFlags::DEPTH_STENCIL_ATTACHMENT);
    let (uploading, stencil) = (ImageLayout::TRANSFER_DST_OPTIMAL, ImageLayout::STENCIL_ATTACHMENT_OPTIMAL);
    gpu.transition(image, Aspect::Depth.mask(), ImageLayout::UNDEFINED, uploading);
    gpu.transition(image, Aspect::Stencil.mask(), ImageLayout::UNDEFINED, stencil);
    let first = ImageSource { other_aspect_layout: Some(stencil), ..source(image, depth, uploading) };
    let expected = upload(&gpu, &first);
    assert_eq!(gpu.read(&first), expected);
    gpu.transition(image, Aspect::Depth.mask(), uploading, ImageLayout::DEPTH_READ_ONLY_OPTIMAL);
    assert_eq!(gpu.read(&source(image, depth, ImageLayout::DEPTH_READ_ONLY_OPTIMAL)), expected);
    gpu.transition(image, Aspect::Stencil.mask(), stencil, ImageLayout::GENERAL);
}

#[test]
#[ignore = "needs tools/with-lavapipe-26, which has multi-planar formats"]
fn planes_are_read_in_their_own_size() {
    let gpu = Gpu::new();
    let format = Format::G8_B8R8_2PLANE_420_UNORM;
    let chroma = surface(format, Aspect::Plane(1), [8, 6, 1]);
    let source = source(gpu.image(chroma, 1, 1, UPLOADED), chroma, ImageLayout::TRANSFER_DST_OPTIMAL);
    gpu.transition(source.image, Aspect::Color.mask(), ImageLayout::UNDEFINED, source.layout);
    let expected = upload(&gpu, &source);
    assert_eq!((expected.len(), gpu.read(&source)), (4 * 3 * 2, expected));
}

#[test]
fn alignment_suits_both_the_block_and_a_word() {
    let formats = [Format::R8_UNORM, Format::R8G8B8_UNORM, Format::R16G16B16_UNORM, Format::BC7_UNORM_BLOCK];
    assert_eq!(formats.map(|format| staging_alignment(&surface(format, Aspect::Color, [1; 3]))), [4, 12, 12, 16]);
}

#[test]
fn an_impossible_read_is_an_error() {
    let gpu = Gpu::new();
    let color = surface(Format::R8_UNORM, Aspect::Color, [1; 3]);
    let depth = Surface { aspect: Aspect::Depth, ..color };
    let (image, (staging, _)) = (gpu.image(color, 1, 1, UPLOADED), gpu.buffer(&[0; 8], STAGING_USAGE));
    let mut readback = Readback::new(gpu.device.clone());
    for (surface, layout, offset, expected) in [
        (depth, ImageLayout::GENERAL, 0, Error::Unsupported(depth)),
        (color, ImageLayout::UNDEFINED, 0, Error::NoWayBack(ImageLayout::UNDEFINED)),
        (color, ImageLayout::GENERAL, 2, Error::Misaligned { offset: 2, alignment: 4 }),
    ] {
        // SAFETY: each of these is refused before anything is recorded.
        let result = gpu.run(|cmd| unsafe { readback.image(cmd, &source(image, surface, layout), staging, offset) });
        assert_eq!(result.err(), Some(expected));
    }
}
