use ash::vk::ImageLayout;
use vkscope_image::{Aspect, Surface};
use vkscope_registry::vk::Format;
use vkscope_transfer::{ImageSource, ImageTarget, UPLOAD_USAGE, Upload, usage_to_write};

use crate::gpu::{Gpu, source};

/// Writes each aspect of the last layer of a new image, leaves it in its one of `layouts`, and then reads them all.
fn round_trip(gpu: &Gpu, format: Format, extent: [u32; 3], samples: u32, layouts: [ImageLayout; 2]) {
    let aspects = Aspect::of(format);
    let layer = u32::from(extent[2] == 1 && aspects[0] != Aspect::Plane(0));
    let surface = |aspect| Surface { format, aspect, extent, samples };
    // The usage that a multisampled image needs is also what allows an attachment's layouts.
    let is_attachment = aspects[0] == Aspect::Depth || samples > 1;
    let usage = usage_to_write(format, samples) | usage_to_write(format, if is_attachment { 4 } else { 1 });
    let image = gpu.image(surface(aspects[0]), 1, layer + 1, usage);
    let (mut upload, mut held, mut expected) =
        (Upload::new(gpu.device.clone()), [ImageLayout::UNDEFINED; 2], Vec::new());
    let side = |aspect| usize::from(aspect == Aspect::Stencil);
    let other = |held: [ImageLayout; 2], aspect| aspects.contains(&Aspect::Stencil).then(|| held[1 - side(aspect)]);
    for &aspect in &aspects {
        // As floats they lie between 0 and 1.
        let most = if aspect == Aspect::Depth { 61 } else { 251 };
        let mut bytes = Vec::from_iter((0..surface(aspect).byte_size().unwrap()).map(|at| (at * 7 % most + 1) as u8));
        surface(aspect).normalize(&mut bytes);
        let (staging, _) = gpu.buffer(&[&bytes[..], &[0; 3]].concat(), UPLOAD_USAGE);
        let (old_layout, new_layout) = (held[side(aspect)], layouts[side(aspect)]);
        let other_aspect_layout = other(held, aspect);
        let target =
            ImageTarget { image, surface: surface(aspect), mip: 0, layer, old_layout, other_aspect_layout, new_layout };
        // SAFETY: the target is true of the image, and the scratch is kept until the commands have run.
        gpu.run(|cmd| unsafe { upload.image(cmd, &target, staging) }).unwrap();
        held[side(aspect)] = new_layout;
        expected.push(bytes);
    }
    for (&aspect, expected) in aspects.iter().zip(expected) {
        let other_aspect_layout = other(held, aspect);
        let read = ImageSource { layer, other_aspect_layout, ..source(image, surface(aspect), held[side(aspect)]) };
        assert_eq!(gpu.read(&read), expected, "{read:?}");
    }
}

#[test]
fn every_aspect_holds_what_was_written() {
    let gpu = Gpu::new();
    for (format, extent) in [
        (Format::R8_UNORM, [7, 5, 1]),
        (Format::R16G16B16A16_SFLOAT, [6, 4, 3]),
        (Format::BC1_RGBA_UNORM_BLOCK, [10, 2, 1]),
        (Format::D24_UNORM_S8_UINT, [7, 5, 1]),
    ] {
        round_trip(&gpu, format, extent, 1, [ImageLayout::TRANSFER_SRC_OPTIMAL; 2]);
    }
}

#[test]
fn every_sample_holds_what_was_written() {
    let gpu = Gpu::new();
    for format in [
        Format::R8_UNORM,
        Format::B8G8R8A8_SRGB,
        Format::R16G16B16A16_SFLOAT,
        Format::D16_UNORM,
        Format::D24_UNORM_S8_UINT,
        Format::D32_SFLOAT_S8_UINT,
    ] {
        round_trip(&gpu, format, [7, 5, 1], 4, [ImageLayout::GENERAL; 2]);
    }
}

#[test]
fn depth_and_stencil_end_in_layouts_of_their_own() {
    let gpu = Gpu::with_separate_layouts();
    for layouts in [
        [ImageLayout::DEPTH_ATTACHMENT_OPTIMAL, ImageLayout::STENCIL_READ_ONLY_OPTIMAL],
        [ImageLayout::GENERAL, ImageLayout::STENCIL_ATTACHMENT_OPTIMAL],
        [ImageLayout::DEPTH_READ_ONLY_OPTIMAL, ImageLayout::GENERAL],
    ] {
        [1, 4]
            .into_iter()
            .for_each(|samples| round_trip(&gpu, Format::D32_SFLOAT_S8_UINT, [4, 4, 1], samples, layouts));
    }
}

#[test]
#[ignore = "needs tools/with-lavapipe-26, which has multi-planar formats"]
fn a_later_plane_leaves_the_earlier_alone() {
    let (gpu, format) = (Gpu::new(), Format::G8_B8R8_2PLANE_420_UNORM);
    round_trip(&gpu, format, [8, 6, 1], 1, [ImageLayout::GENERAL; 2]);
}
