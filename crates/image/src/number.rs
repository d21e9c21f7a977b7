//! Single texels as numbers. Vertex attributes have the same formats.

use std::fmt;

use vkscope_registry::vk::Format;

use crate::layout::{Channel, Layout, Numeric, value_of_half};

/// A value in the type that holds it exactly.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Number {
    Int(i64),
    Uint(u64),
    Float(f32),
    Double(f64),
}

impl Number {
    pub fn from_half(bits: u16) -> Self {
        Self::Float(value_of_half(bits) as f32)
    }

    pub fn to_f32(self) -> f32 {
        match self {
            Self::Int(value) => value as f32,
            Self::Uint(value) => value as f32,
            Self::Float(value) => value,
            Self::Double(value) => value as f32,
        }
    }
}

/// The shortest text that reads back as the same value.
impl fmt::Display for Number {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Int(value) => write!(out, "{value}"),
            Self::Uint(value) => write!(out, "{value}"),
            Self::Float(value) => write!(out, "{value:?}"),
            Self::Double(value) => write!(out, "{value:?}"),
        }
    }
}

/// JSON has no number for NaN or the infinities, so they are the strings `NaN`, `inf` and `-inf`.
impl serde::Serialize for Number {
    fn serialize<S: serde::Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        match *self {
            Self::Int(value) => out.serialize_i64(value),
            Self::Uint(value) => out.serialize_u64(value),
            Self::Float(value) if value.is_finite() => out.serialize_f32(value),
            Self::Double(value) if value.is_finite() => out.serialize_f64(value),
            _ => out.collect_str(self),
        }
    }
}

/// Reads the texels of one uncompressed format as a shader does: in the order R, G, B, A, and with sRGB made linear.
#[derive(Debug, Clone)]
pub struct TexelReader {
    texel_bytes: usize,
    channels: Vec<Channel>,
}

impl TexelReader {
    /// `None` unless each texel of the format stands alone.
    pub fn new(format: Format) -> Option<Self> {
        let info = format.info().filter(|info| info.block_extent == [1; 3] && info.planes.is_empty())?;
        Some(Self::of(&Layout::of(info)?))
    }

    pub(crate) fn of(layout: &Layout) -> Self {
        let channels = "RGBADS".chars().filter_map(|name| layout.channel(name)).collect();
        Self { texel_bytes: layout.texel_bytes, channels }
    }

    pub fn texel_bytes(&self) -> usize {
        self.texel_bytes
    }

    pub fn channel_count(&self) -> usize {
        self.channels.len()
    }

    /// `None` if `bytes` is shorter than a texel.
    pub fn read<'t>(&'t self, bytes: &'t [u8]) -> Option<impl Iterator<Item = Number> + 't> {
        let texel = bytes.get(..self.texel_bytes)?;
        Some(self.channels.iter().map(move |channel| number(channel, texel)))
    }
}

fn number(channel: &Channel, texel: &[u8]) -> Number {
    let unused_bits = 64 - channel.bits;
    match (channel.numeric, channel.bits) {
        (Numeric::Unsigned, _) => Number::Uint(channel.raw(texel)),
        (Numeric::Signed, _) => Number::Int((channel.raw(texel) << unused_bits) as i64 >> unused_bits),
        (Numeric::Float, 64) => Number::Double(channel.value(texel)),
        (Numeric::Srgb, _) if channel.name != 'A' => Number::Float(linear(channel.value(texel)) as f32),
        _ => Number::Float(channel.value(texel) as f32),
    }
}

fn linear(encoded: f64) -> f64 {
    if encoded <= 0.040_45 { encoded / 12.92 } else { ((encoded + 0.055) / 1.055).powf(2.4) }
}
