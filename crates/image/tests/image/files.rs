//! Writes image files and reads them back, with the `png` and `exr` crates.

use std::io::Cursor;

use exr::prelude::{FlatSamples, ReadChannels, ReadLayers};
use vkscope_image::{Aspect, FileKind, Surface};
use vkscope_registry::vk::Format;

/// The format's first aspect.
pub fn surface(format: Format, width: u32, height: u32) -> Surface {
    Surface { format, aspect: Aspect::of(format)[0], extent: [width, height, 1], samples: 1 }
}

/// Bytes that are the same in every run.
pub fn noise(length: usize) -> Vec<u8> {
    let states = std::iter::successors(Some(1u64), |state| Some(state.wrapping_mul(6_364_136_223_846_793_005) | 1));
    states.skip(1).map(|state| (state >> 56) as u8).take(length).collect()
}

pub fn image_file(surface: Surface, bytes: &[u8], kind: FileKind) -> Vec<u8> {
    assert_eq!(surface.file_kind().unwrap(), kind, "{surface:?}");
    let mut file = Cursor::new(Vec::new());
    surface.write_image_file(bytes, &mut file).unwrap();
    file.into_inner()
}

pub struct Png {
    pub size: (u32, u32),
    pub bits: u8,
    pub is_srgb: bool,
    pub samples: Vec<u16>,
}

pub fn read_png(file: &[u8]) -> Png {
    let mut reader = png::Decoder::new(Cursor::new(file)).read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    let frame = reader.next_frame(&mut bytes).unwrap();
    let bits = frame.bit_depth as u8;
    let big_endian = |sample: &[u8]| sample.iter().fold(0, |value, &byte| value << 8 | u16::from(byte));
    let samples = bytes.chunks(usize::from(bits / 8)).map(big_endian).collect();
    Png { size: (frame.width, frame.height), bits, is_srgb: reader.info().srgb.is_some(), samples }
}

pub fn png(surface: Surface, bytes: &[u8]) -> Png {
    read_png(&image_file(surface, bytes, FileKind::Png))
}

/// Each channel's name and values, in alphabetical order.
pub fn exr(surface: Surface, bytes: &[u8]) -> Vec<(String, Vec<f64>)> {
    let file = Cursor::new(image_file(surface, bytes, FileKind::Exr));
    let reader = exr::prelude::read().no_deep_data().largest_resolution_level().all_channels().first_valid_layer();
    let image = reader.all_attributes().pedantic().from_buffered(file).unwrap();
    let values = |samples| match samples {
        FlatSamples::F16(values) => values.into_iter().map(f64::from).collect(),
        FlatSamples::F32(values) => values.into_iter().map(f64::from).collect(),
        FlatSamples::U32(values) => values.into_iter().map(f64::from).collect(),
    };
    image.layer_data.channel_data.list.into_iter().map(|it| (it.name.to_string(), values(it.sample_data))).collect()
}
