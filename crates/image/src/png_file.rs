//! Writes texels as PNG.

use std::io::{self, Write};

use png::{BitDepth, ColorType};

use crate::layout::{Channel, Numeric};
use crate::texels::Texels;

const MAX_IMAGE_BYTES: usize = 1 << 30;

/// The size of a PNG file's image, and its pixels as 8-bit RGBA.
pub fn read_png(file: &[u8]) -> io::Result<([u32; 2], Vec<u8>)> {
    let mut decoder = png::Decoder::new(io::Cursor::new(file));
    decoder.set_transformations(png::Transformations::ALPHA | png::Transformations::normalize_to_color8());
    let mut reader = decoder.read_info()?;
    let size = reader.output_buffer_size().filter(|size| *size <= MAX_IMAGE_BYTES);
    let mut pixels = vec![0; size.ok_or_else(|| io::Error::other("the image has more than 1 GiB of pixels"))?];
    let frame = reader.next_frame(&mut pixels)?;
    if frame.color_type == ColorType::GrayscaleAlpha {
        pixels = pixels.as_chunks().0.iter().flat_map(|&[grey, alpha]| [grey, grey, grey, alpha]).collect();
    }
    Ok(([frame.width, frame.height], pixels))
}

/// For unsigned channels of up to 16 bits. Every stored value can be had back from the file.
pub(crate) fn write_exact(texels: &Texels, out: &mut dyn Write) -> io::Result<()> {
    let layout = &texels.layout;
    let (color, channels) = match layout.channels[..] {
        [only] => (ColorType::Grayscale, vec![Some(only)]),
        [_, _, _, _] => (ColorType::Rgba, "RGBA".chars().map(|name| layout.channel(name)).collect()),
        _ => (ColorType::Rgb, "RGB".chars().map(|name| layout.channel(name)).collect()),
    };
    if layout.channels.iter().all(|channel| channel.bits <= 8) {
        let samples = samples(texels, &channels, |channel, texel| [scaled(channel, texel, 0xff) as u8]);
        encode(texels, color, BitDepth::Eight, &samples, out)
    } else {
        let samples = samples(texels, &channels, |channel, texel| scaled(channel, texel, 0xffff).to_be_bytes());
        encode(texels, color, BitDepth::Sixteen, &samples, out)
    }
}

pub(crate) fn write_screenshot(texels: &Texels, out: &mut dyn Write) -> io::Result<()> {
    encode(texels, ColorType::Rgb, BitDepth::Eight, &screen_samples(texels), out)
}

pub(crate) fn write_changed(before: Option<&Texels>, after: &Texels, out: &mut dyn Write) -> io::Result<()> {
    let texel_bytes = after.layout.texel_bytes;
    let pixel = |(at, &[red, green, blue]): (usize, &[u8; 3])| {
        let texel = at * texel_bytes..(at + 1) * texel_bytes;
        let is_same = before.is_some_and(|before| before.bytes[texel.clone()] == after.bytes[texel]);
        if is_same { [0; 4] } else { [red, green, blue, u8::MAX] }
    };
    let pixels = Vec::from_iter(screen_samples(after).as_chunks().0.iter().enumerate().map(pixel));
    encode(after, ColorType::Rgba, BitDepth::Eight, pixels.as_flattened(), out)
}

pub(crate) fn screen_samples(texels: &Texels) -> Vec<u8> {
    let grey = texels.layout.channel('D').or(texels.layout.channel('S'));
    let channels = ['R', 'G', 'B'].map(|name| texels.layout.channel(name).or(grey));
    samples(texels, &channels, |channel, texel| [on_screen(channel, texel)])
}

/// Normalized values span the file's range; integers stay as they are.
fn scaled(channel: &Channel, texel: &[u8], file_max: u32) -> u16 {
    let (raw, max) = (channel.raw(texel) as u32, channel.max() as u32);
    let is_kept = channel.numeric == Numeric::Unsigned || max == file_max;
    (if is_kept { raw } else { (raw * file_max + max / 2) / max }) as u16
}

/// A screen takes normalized values as already encoded, and floats as linear light.
fn on_screen(channel: &Channel, texel: &[u8]) -> u8 {
    let value = channel.value(texel);
    let level = match channel.numeric {
        Numeric::Unsigned | Numeric::Signed | Numeric::Fixed5 => value,
        Numeric::Unorm | Numeric::Srgb | Numeric::Snorm => value * 255.0,
        Numeric::Float | Numeric::UnsignedFloat | Numeric::SharedExponent if channel.name == 'D' => value * 255.0,
        Numeric::Float | Numeric::UnsignedFloat | Numeric::SharedExponent => {
            255.0 * if value <= 0.003_130_8 { 12.92 * value } else { 1.055 * value.powf(1.0 / 2.4) - 0.055 }
        }
    };
    // The cast clamps, and turns NaN into 0.
    level.round() as u8
}

/// The file's samples, `N` bytes each. A missing channel is zero.
fn samples<const N: usize>(
    texels: &Texels,
    channels: &[Option<Channel>],
    convert: impl Fn(&Channel, &[u8]) -> [u8; N],
) -> Vec<u8> {
    let texel_bytes = texels.layout.texel_bytes;
    let mut samples = vec![[0; N]; texels.bytes.len() / texel_bytes * channels.len()];
    for (place, channel) in channels.iter().enumerate() {
        let Some(channel) = channel else { continue };
        let pairs = samples.chunks_exact_mut(channels.len()).zip(texels.bytes.chunks_exact(texel_bytes));
        // Most images are of this kind, and need no arithmetic.
        if N == 1 && channel.bits == 8 && matches!(channel.numeric, Numeric::Unorm | Numeric::Srgb) {
            let byte = channel.offset + channel.shift as usize / 8;
            pairs.for_each(|(pixel, texel)| pixel[place] = [texel[byte]; N]);
        } else {
            pairs.for_each(|(pixel, texel)| pixel[place] = convert(channel, texel));
        }
    }
    samples.into_flattened()
}

fn encode(texels: &Texels, color: ColorType, depth: BitDepth, samples: &[u8], out: &mut dyn Write) -> io::Result<()> {
    let mut encoder = png::Encoder::new(out, texels.width, texels.height);
    encoder.set_color(color);
    encoder.set_depth(depth);
    encoder.set_compression(png::Compression::Fast);
    if texels.layout.channels.iter().any(|channel| channel.numeric == Numeric::Srgb) {
        encoder.set_source_srgb(png::SrgbRenderingIntent::Perceptual);
    }
    let write = || {
        let mut writer = encoder.write_header()?;
        writer.write_image_data(samples)?;
        writer.finish()
    };
    write().map_err(|error| match error {
        png::EncodingError::IoError(error) => error,
        other => io::Error::other(other),
    })
}
