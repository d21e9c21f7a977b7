//! Where the channels of an uncompressed texel lie, and what their bits mean.

use serde::Serialize;
use vkscope_registry::format::FormatInfo;
use vkscope_registry::vk::Format;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Numeric {
    Unorm,
    Srgb,
    Snorm,
    Unsigned,
    Signed,
    /// Signed, with five bits after the point.
    Fixed5,
    Float,
    /// A five-bit exponent and a mantissa, with no sign.
    UnsignedFloat,
    /// A mantissa whose exponent is in the top five bits of the word.
    SharedExponent,
}

#[derive(Debug, Clone, Copy, Serialize)]
pub(crate) struct Channel {
    /// `R`, `G`, `B`, `A`, `D` or `S`.
    pub name: char,
    pub numeric: Numeric,
    /// Where in the texel the little-endian word that holds it starts.
    pub offset: usize,
    pub word_bytes: usize,
    pub shift: u32,
    pub bits: u32,
}

impl Channel {
    pub fn max(&self) -> u64 {
        u64::MAX >> (64 - self.bits)
    }

    #[inline]
    fn word(&self, texel: &[u8]) -> u64 {
        match texel[self.offset..][..self.word_bytes] {
            [a] => a.into(),
            [a, b] => u16::from_le_bytes([a, b]).into(),
            [a, b, c, d] => u32::from_le_bytes([a, b, c, d]).into(),
            ref bytes => bytes.iter().rev().fold(0, |word, &byte| word << 8 | u64::from(byte)),
        }
    }

    #[inline]
    pub fn raw(&self, texel: &[u8]) -> u64 {
        self.word(texel) >> self.shift & self.max()
    }

    /// The bits of the same number as a half float, for a float channel of up to 16 bits.
    pub fn half(&self, texel: &[u8]) -> u16 {
        let widening = if self.numeric == Numeric::UnsignedFloat { 15 - self.bits } else { 0 };
        (self.raw(texel) << widening) as u16
    }

    /// The number that a shader would read, except that sRGB stays encoded.
    #[inline]
    pub fn value(&self, texel: &[u8]) -> f64 {
        let raw = self.raw(texel);
        let signed = || ((raw << (64 - self.bits)) as i64 >> (64 - self.bits)) as f64;
        match (self.numeric, self.bits) {
            (Numeric::Unorm | Numeric::Srgb, _) => raw as f64 / self.max() as f64,
            (Numeric::Snorm, _) => (signed() / (self.max() >> 1) as f64).max(-1.0),
            (Numeric::Unsigned, _) => raw as f64,
            (Numeric::Signed, _) => signed(),
            (Numeric::Fixed5, _) => signed() / 32.0,
            (Numeric::Float, 64) => f64::from_bits(raw),
            (Numeric::Float, 32) => f32::from_bits(raw as u32).into(),
            (Numeric::Float | Numeric::UnsignedFloat, _) => value_of_half(self.half(texel)),
            (Numeric::SharedExponent, _) => raw as f64 * 2f64.powi((self.word(texel) >> 27) as i32 - 15 - 9),
        }
    }
}

pub(crate) fn value_of_half(half: u16) -> f64 {
    let mantissa = f64::from(half & 0x3ff);
    let magnitude = match i32::from(half >> 10 & 0x1f) {
        0 => mantissa * 2f64.powi(-24),
        31 if mantissa == 0.0 => f64::INFINITY,
        31 => f64::NAN,
        exponent => (1024.0 + mantissa) * 2f64.powi(exponent - 25),
    };
    if half & 0x8000 == 0 { magnitude } else { -magnitude }
}

#[derive(Debug, Clone, Serialize)]
pub(crate) struct Layout {
    pub texel_bytes: usize,
    pub channels: Vec<Channel>,
}

impl Layout {
    /// `None` for a compressed format, or one whose numbers we do not know. A 4:2:2 block counts as one texel.
    pub fn of(info: &FormatInfo) -> Option<Self> {
        let texel_bytes = info.block_bytes as usize;
        let mut channels = Vec::new();
        let mut offset = 0;
        let mut bits_left: u32 = info.components.iter().map(|component| u32::from(component.bits)).sum();
        for component in info.components.iter().filter(|_| info.compression.is_none()) {
            let bits = u32::from(component.bits);
            bits_left -= bits;
            let (word_bytes, shift, advance) = match info.packed_bits {
                // `R10X6` and its kin give each component the top of a word of its own.
                Some(16) if texel_bytes == 2 * info.components.len() => (2, 16 - bits, 2),
                Some(_) => (texel_bytes, bits_left, 0),
                None => (bits as usize / 8, 0, bits as usize / 8),
            };
            let numeric = numeric(info.format, component.numeric, bits)?;
            channels.push(Channel { name: component.name, numeric, offset, word_bytes, shift, bits });
            offset += advance;
        }
        (!channels.is_empty()).then_some(Self { texel_bytes, channels })
    }

    pub fn channel(&self, name: char) -> Option<Channel> {
        self.channels.iter().copied().find(|channel| channel.name == name)
    }

    /// A texel with every bit set that means something.
    pub fn defined_bits(&self) -> Vec<u8> {
        let mut texel = vec![0; self.texel_bytes];
        for channel in &self.channels {
            let mask =
                if channel.numeric == Numeric::SharedExponent { u64::MAX } else { channel.max() << channel.shift };
            let word = &mut texel[channel.offset..][..channel.word_bytes];
            word.iter_mut().zip(mask.to_le_bytes()).for_each(|(byte, mask)| *byte |= mask);
        }
        texel
    }
}

fn numeric(format: Format, name: &str, bits: u32) -> Option<Numeric> {
    Some(match name {
        // Only their names tell these two from other floats.
        _ if format == Format::E5B9G9R9_UFLOAT_PACK32 => Numeric::SharedExponent,
        _ if format == Format::R16_SFLOAT_FPENCODING_BFLOAT16_ARM => return None,
        "UNORM" => Numeric::Unorm,
        "SRGB" => Numeric::Srgb,
        "SNORM" => Numeric::Snorm,
        "UINT" | "USCALED" | "BOOL" => Numeric::Unsigned,
        "SINT" | "SSCALED" => Numeric::Signed,
        "SFIXED5" => Numeric::Fixed5,
        "SFLOAT" if bits >= 16 => Numeric::Float,
        "UFLOAT" => Numeric::UnsignedFloat,
        _ => return None,
    })
}
