//! A surface as an array of its stored numbers, with one element for each channel of each texel.

use std::borrow::Cow;

use serde::Serialize;

use crate::layout::{Channel, Layout, Numeric};
use crate::texels::Decoder;
use crate::{Error, Surface};

/// What the elements of [`Surface::array`] are.
#[derive(Debug, Clone, Serialize)]
pub struct ArrayType {
    /// As NumPy spells it, such as `<u2`.
    pub element: String,
    /// `([samples,] [depth,] height, width)`, without the channels.
    pub shape: Vec<u32>,
    pub channels: Vec<ArrayChannel>,
}

#[derive(Debug, Clone, Serialize)]
pub struct ArrayChannel {
    /// `R`, `G`, `B`, `A`, `D` or `S`, and in that order.
    pub name: char,
    /// The element that stands for 1.
    pub one: u64,
    pub is_normalized: bool,
}

fn ordered(layout: &Layout) -> Vec<Channel> {
    "RGBADS".chars().filter_map(|name| layout.channel(name)).collect()
}

/// NumPy's letter for the kind of an element, and its bytes.
fn element(channels: &[Channel]) -> (char, usize) {
    let bytes = channels.iter().map(|channel| channel.bits.div_ceil(8).next_power_of_two()).max().unwrap_or(1);
    match channels.first().map(|channel| channel.numeric) {
        Some(Numeric::SharedExponent) => ('f', 4),
        Some(Numeric::Float | Numeric::UnsignedFloat) => ('f', bytes as usize),
        Some(Numeric::Snorm | Numeric::Signed | Numeric::Fixed5) => ('i', bytes as usize),
        _ => ('u', bytes as usize),
    }
}

fn element_bits(channel: &Channel, texel: &[u8]) -> u64 {
    let unused_bits = 64 - channel.bits;
    match channel.numeric {
        Numeric::SharedExponent => (channel.value(texel) as f32).to_bits().into(),
        Numeric::UnsignedFloat => channel.half(texel).into(),
        Numeric::Snorm | Numeric::Signed | Numeric::Fixed5 => {
            ((channel.raw(texel) << unused_bits) as i64 >> unused_bits) as u64
        }
        _ => channel.raw(texel),
    }
}

impl Surface {
    /// The same bytes in the format of a view, if that divides them alike.
    pub fn viewed_as(self, format: vkscope_registry::vk::Format) -> Self {
        let viewed = Self { format, ..self };
        if (viewed.row_bytes(), viewed.rows()) == (self.row_bytes(), self.rows()) { viewed } else { self }
    }

    pub fn array_type(&self) -> Result<ArrayType, Error> {
        let channels = ordered(&Decoder::new(self)?.layout);
        let ((kind, bytes), [width, height, depth]) = (element(&channels), self.copy_extent());
        let describe = |channel: &Channel| {
            let (one, is_normalized) = match channel.numeric {
                Numeric::Unorm | Numeric::Srgb => (channel.max(), true),
                Numeric::Snorm => (channel.max() >> 1, true),
                Numeric::Fixed5 => (32, false),
                _ => (1, false),
            };
            ArrayChannel { name: channel.name, one, is_normalized }
        };
        Ok(ArrayType {
            element: format!("<{kind}{bytes}"),
            shape: [self.samples, depth].into_iter().filter(|side| *side > 1).chain([height, width]).collect(),
            channels: channels.iter().map(describe).collect(),
        })
    }

    /// The elements, as [`array_type`](Self::array_type) describes them. Only compressed formats lose anything.
    pub fn array<'b>(&self, bytes: &'b [u8]) -> Result<Cow<'b, [u8]>, Error> {
        let texels = Decoder::new(self)?.decode(bytes)?;
        let (channels, texel_bytes) = (ordered(&texels.layout), texels.layout.texel_bytes);
        let size = element(&channels).1;
        let place = |channel: &Channel| {
            (channel.bits as usize == 8 * size).then_some(channel.offset + channel.shift as usize / 8)
        };
        let places = Vec::from_iter(channels.iter().map(place));
        if places.iter().copied().eq((0..texel_bytes).step_by(size).map(Some)) {
            return Ok(texels.bytes);
        }
        // Most swapchains are of this kind.
        if places == [Some(2), Some(1), Some(0), Some(3)] {
            let swap = |texel: &[u8; 4]| {
                let word = u32::from_le_bytes(*texel);
                (word & 0xff00_ff00 | (word & 0x00ff_00ff).rotate_left(16)).to_le_bytes()
            };
            return Ok(Vec::from_iter(texels.bytes.as_chunks().0.iter().map(swap)).into_flattened().into());
        }
        let mut elements = Vec::with_capacity(texels.bytes.len() / texel_bytes * channels.len() * size);
        for texel in texels.bytes.chunks_exact(texel_bytes) {
            for channel in &channels {
                elements.extend_from_slice(&element_bits(channel, texel).to_le_bytes()[..size]);
            }
        }
        Ok(elements.into())
    }
}
