//! PNG files: the exact ones of baselines, and those that a report shows.

use std::io::{self, Cursor};

use png::{BitDepth, ColorType};
use vkscope_image::{Aspect, Surface};
use vkscope_registry::vk::Format;

use crate::area::Area;
use crate::trace::ResourcePart;

/// Deflate reaches 1,032 to 1, and one bit of an image with a palette becomes 32.
const MAX_GROWTH: usize = 1032 * 32;

type RgbImage = ([u32; 2], Vec<u8>);

/// Expected, actual and difference, as PNG files. The first and last are there only if the expected bytes were.
#[derive(Clone, Default)]
pub struct ReportImages(pub [Option<Vec<u8>>; 3]);

impl ReportImages {
    /// None for a buffer.
    pub fn new(places: [ResourcePart; 2], bytes: [Option<&[u8]>; 2], differing: Option<&Area>) -> Option<Self> {
        let sides = [0, 1].map(|side| Some((places[side].shape()?.surface(), bytes[side]?)));
        let [expected, actual] = if sides.iter().flatten().all(|(surface, _)| surface.aspect == Aspect::Depth) {
            stretched_depths(sides)
        } else {
            sides.map(|side| side.and_then(|(surface, bytes)| surface.screen_pixels(bytes).ok()))
        };
        let difference = actual.as_ref().zip(differing).map(|((size, pixels), area)| {
            let mut marked = pixels.clone();
            for (texel, pixel) in marked.as_chunks_mut::<3>().0.iter_mut().enumerate() {
                let grey = pixel[0] / 12 + pixel[1] / 6 + pixel[2] / 12;
                *pixel = if area.has(texel) { [255, 0, 64] } else { [grey; 3] };
            }
            (*size, marked)
        });
        let encoded = |(size, pixels): RgbImage| encode(size, ColorType::Rgb, &pixels).ok();
        let images = [expected, actual, difference].map(|image| image.and_then(encoded));
        images.iter().any(Option::is_some).then_some(Self(images))
    }
}

/// A scene's depths lie close together, so both sides show the range that they use. What is cleared to 0 or 1 stays
/// black or white.
fn stretched_depths(sides: [Option<(Surface, &[u8])>; 2]) -> [Option<RgbImage>; 2] {
    let depths = sides.map(|side| {
        let values = side.and_then(|(surface, bytes)| surface.values(bytes).ok())?;
        let [width, height] = values.size();
        Some((values.size(), Vec::from_iter((0..width as usize * height as usize).map(|at| values.number(at, 0)))))
    });
    let is_drawn = |depth: &f64| 0.0 < *depth && *depth < 1.0;
    let drawn = depths.iter().flatten().flat_map(|(_, depths)| depths).copied().filter(is_drawn);
    let (least, most) = drawn.fold((1.0, 0.0), |(least, most), depth| (depth.min(least), depth.max(most)));
    let grey = |depth: f64| {
        let stretched = 32.0 + 192.0 * (depth - least) / (most - least).max(f64::MIN_POSITIVE);
        (if is_drawn(&depth) { stretched } else { 255.0 * depth }) as u8
    };
    depths
        .map(|side| side.map(|(size, depths)| (size, depths.into_iter().flat_map(|depth| [grey(depth); 3]).collect())))
}

fn encode([width, height]: [u32; 2], color: ColorType, pixels: &[u8]) -> io::Result<Vec<u8>> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width, height);
    encoder.set_color(color);
    encoder.set_depth(BitDepth::Eight);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(pixels)?;
    writer.finish()?;
    Ok(file)
}

/// For an image whose bytes are those of an RGBA PNG: its size, and whether red and blue trade places.
fn as_rgba(place: ResourcePart) -> Option<([u32; 2], bool)> {
    let shape = place.shape()?;
    let is_swapped = match Format(shape.format) {
        Format::R8G8B8A8_UNORM | Format::R8G8B8A8_SRGB => false,
        Format::B8G8R8A8_UNORM | Format::B8G8R8A8_SRGB => true,
        _ => return None,
    };
    (shape.extent[2] == 1 && shape.samples == 1).then_some(([shape.extent[0], shape.extent[1]], is_swapped))
}

fn swap_red_and_blue(pixels: &mut [u8]) {
    for [red, _, blue, _] in pixels.as_chunks_mut().0 {
        (*red, *blue) = (*blue, *red);
    }
}

pub fn fits_png(place: ResourcePart) -> bool {
    as_rgba(place).is_some()
}

/// `place` must be one that [`fits_png`].
pub fn to_png(place: ResourcePart, bytes: &[u8]) -> io::Result<Vec<u8>> {
    let ((size, is_swapped), mut pixels) = (as_rgba(place).unwrap_or_default(), bytes.to_vec());
    if is_swapped {
        swap_red_and_blue(&mut pixels);
    }
    encode(size, ColorType::Rgba, &pixels)
}

/// It also takes a file that an optimizer has given a palette, or has taken the alpha from.
pub fn from_png(place: ResourcePart, file: &[u8]) -> io::Result<Vec<u8>> {
    let (size, is_swapped) = as_rgba(place).unwrap_or_default();
    let mut decoder = png::Decoder::new(Cursor::new(file));
    decoder.set_transformations(png::Transformations::ALPHA);
    let mut reader = decoder.read_info()?;
    let bytes = reader.output_buffer_size().filter(|_| <[u32; 2]>::from(reader.info().size()) == size);
    let bytes = bytes.ok_or_else(|| io::Error::other("it has another size than the index says"))?;
    if bytes / MAX_GROWTH > file.len() {
        return Err(io::Error::other("it is too short for its size"));
    }
    let mut pixels = Vec::new();
    pixels.try_reserve_exact(bytes)?;
    pixels.resize(bytes, 0);
    reader.next_frame(&mut pixels)?;
    if is_swapped {
        swap_red_and_blue(&mut pixels);
    }
    Ok(pixels)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn depths_near_the_far_plane_are_told_apart_on_one_scale() {
        let surface = Surface { format: Format::D32_SFLOAT, aspect: Aspect::Depth, extent: [2, 1, 1], samples: 1 };
        let step = 1.0 / 4096.0;
        let depths = [[1.0, 1.0 - 3.0 * step], [1.0 - step, 1.0 - 2.0 * step]];
        let bytes = depths.map(|side| side.map(f32::to_le_bytes).concat());
        let greys = stretched_depths(bytes.each_ref().map(|bytes| Some((surface, &bytes[..]))));
        assert_eq!(
            greys.map(|side| side.map(|(_, pixels)| [pixels[0], pixels[3]])),
            [Some([255, 32]), Some([224, 128])]
        );
    }
}
