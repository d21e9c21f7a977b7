//! A surface's texels as numbers, for comparing two surfaces.

use crate::layout::{Channel, Layout, Numeric};
use crate::texels::{Decoder, Texels};
use crate::{Error, Surface};

/// What the numbers of a channel stand for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum NumberKind {
    Normalized,
    Integer,
    Float,
}

/// The decoded texels of a surface. Slices and samples are stacked top to bottom.
pub struct Values<'a>(Texels<'a>);

/// Where the channels of a decoded texel lie, for a reader that has no table of formats.
#[derive(serde::Serialize)]
pub struct TexelLayout {
    #[serde(flatten)]
    layout: Layout,
    coded: bool,
}

impl Surface {
    /// Whether its blocks are anything but single texels.
    pub fn is_coded(&self) -> bool {
        self.stored_as().is_some_and(|info| info.block_extent != [1; 3])
    }

    pub fn texel_layout(&self) -> Option<TexelLayout> {
        Some(TexelLayout { layout: Decoder::new(self).ok()?.layout, coded: self.is_coded() })
    }

    /// Rows of texels in its [`texel_layout`](Self::texel_layout).
    pub fn decoded(&self, bytes: &[u8]) -> Result<Vec<u8>, Error> {
        Ok(self.values(bytes)?.0.bytes.into_owned())
    }

    pub fn values<'a>(&self, bytes: &'a [u8]) -> Result<Values<'a>, Error> {
        Decoder::new(self)?.decode(bytes).map(Values)
    }
}

impl Values<'_> {
    pub fn size(&self) -> [u32; 2] {
        [self.0.width, self.0.height]
    }

    /// The name of each channel (`R`, `G`, `B`, `A`, `D` or `S`) and its kind.
    pub fn channels(&self) -> Vec<(char, NumberKind)> {
        let kind = |channel: &Channel| match channel.numeric {
            Numeric::Unorm | Numeric::Srgb | Numeric::Snorm => NumberKind::Normalized,
            Numeric::Unsigned | Numeric::Signed | Numeric::Fixed5 => NumberKind::Integer,
            Numeric::Float | Numeric::UnsignedFloat | Numeric::SharedExponent => NumberKind::Float,
        };
        self.0.layout.channels.iter().map(|channel| (channel.name, kind(channel))).collect()
    }

    /// The positions of the texels whose bits are not those of `other`, which is of the same surface.
    pub fn unequal_texels(&self, other: &Values) -> Vec<usize> {
        let [these, those] = [&self.0, &other.0].map(|texels| texels.bytes.chunks_exact(texels.layout.texel_bytes));
        these.zip(those).enumerate().filter(|(_, (this, that))| this != that).map(|(texel, _)| texel).collect()
    }

    /// The number that a shader would read, except that sRGB stays encoded.
    pub fn number(&self, texel: usize, channel: usize) -> f64 {
        self.0.layout.channels[channel].value(self.bytes(texel))
    }

    /// The number's rank among all that the channel can hold, with zero at 0. For floats, a step is a ULP.
    pub fn step(&self, texel: usize, channel: usize) -> i128 {
        let (channel, bytes) = (&self.0.layout.channels[channel], self.bytes(texel));
        let (raw, sign) = (i128::from(channel.raw(bytes)), 1 << (channel.bits - 1));
        match channel.numeric {
            Numeric::Snorm | Numeric::Signed | Numeric::Fixed5 if raw >= sign => raw - 2 * sign,
            Numeric::Float if raw >= sign => sign - raw,
            // As a float with a mantissa of the same nine bits.
            Numeric::SharedExponent => ((channel.value(bytes) as f32).to_bits() >> 15).into(),
            _ => raw,
        }
    }

    fn bytes(&self, texel: usize) -> &[u8] {
        &self.0.bytes[texel * self.0.layout.texel_bytes..][..self.0.layout.texel_bytes]
    }
}
