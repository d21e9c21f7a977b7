//! Which decoder reads the blocks of each compressed format.

use vkscope_registry::format::FormatInfo;
use vkscope_registry::vk::Format;

use crate::etc2;

#[derive(Clone, Copy)]
pub(crate) enum Codec {
    Bc1,
    Bc2,
    Bc3,
    /// BC4 has one channel, and BC5 is two BC4 blocks.
    Bc4 {
        channels: usize,
        signed: bool,
    },
    Bc6h {
        signed: bool,
    },
    Bc7,
    Etc2(etc2::Alpha),
    Eac {
        channels: usize,
        signed: bool,
    },
    Astc {
        width: u32,
        height: u32,
    },
}

impl Codec {
    pub fn of(info: &FormatInfo) -> Option<Self> {
        let channels = info.components.len();
        let signed = matches!(info.components.first()?.numeric, "SNORM" | "SFLOAT");
        // vk.xml gives the family, but not which BC a format is.
        Some(match (info.compression?, info.format) {
            ("BC", Format::BC2_UNORM_BLOCK | Format::BC2_SRGB_BLOCK) => Self::Bc2,
            ("BC", Format::BC3_UNORM_BLOCK | Format::BC3_SRGB_BLOCK) => Self::Bc3,
            ("BC", Format::BC6H_UFLOAT_BLOCK | Format::BC6H_SFLOAT_BLOCK) => Self::Bc6h { signed },
            ("BC", Format::BC7_UNORM_BLOCK | Format::BC7_SRGB_BLOCK) => Self::Bc7,
            ("BC", _) if channels <= 2 => Self::Bc4 { channels, signed },
            ("BC", _) if info.block_bytes == 8 => Self::Bc1,
            ("ETC2", _) if channels == 3 => Self::Etc2(etc2::Alpha::None),
            ("ETC2", _) if info.block_bytes == 8 => Self::Etc2(etc2::Alpha::PunchThrough),
            ("ETC2", _) => Self::Etc2(etc2::Alpha::Eac),
            ("EAC", _) => Self::Eac { channels, signed },
            ("ASTC LDR", _) if info.block_extent[2] == 1 => {
                Self::Astc { width: info.block_extent[0], height: info.block_extent[1] }
            }
            _ => return None,
        })
    }

    pub fn decoded_format(self) -> Format {
        match self {
            Self::Bc4 { channels: 1, signed: false } => Format::R8_UNORM,
            Self::Bc4 { signed: false, .. } => Format::R8G8_UNORM,
            Self::Bc4 { channels: 1, signed: true } => Format::R32_SFLOAT,
            Self::Bc4 { signed: true, .. } => Format::R32G32_SFLOAT,
            Self::Bc6h { .. } => Format::R16G16B16_SFLOAT,
            Self::Eac { channels: 1, signed: false } => Format::R16_UNORM,
            Self::Eac { signed: false, .. } => Format::R16G16_UNORM,
            Self::Eac { channels: 1, signed: true } => Format::R16_SNORM,
            Self::Eac { signed: true, .. } => Format::R16G16_SNORM,
            Self::Bc1 | Self::Bc2 | Self::Bc3 | Self::Bc7 | Self::Etc2(_) | Self::Astc { .. } => Format::R8G8B8A8_UNORM,
        }
    }

    /// Fills `texels` with the block's rows, in the decoded format.
    pub fn decode(self, block: &[u8], texels: &mut [u8]) {
        const RGBA_ROW: usize = 4 * 4;
        let halves = block.as_chunks::<8>().0.iter().enumerate();
        match self {
            Self::Bc1 => bcdec_rs::bc1(block, texels, RGBA_ROW),
            Self::Bc2 => bcdec_rs::bc2(block, texels, RGBA_ROW),
            Self::Bc3 => bcdec_rs::bc3(block, texels, RGBA_ROW),
            Self::Bc7 => bcdec_rs::bc7(block, texels, RGBA_ROW),
            Self::Bc4 { channels: 1, signed: false } => bcdec_rs::bc4(block, texels, 4, false),
            Self::Bc4 { signed: false, .. } => bcdec_rs::bc5(block, texels, 4 * 2, false),
            Self::Bc4 { channels, signed: true } => {
                for (channel, half) in halves {
                    let mut values = [0.0; 16];
                    bcdec_rs::bc4_float(half, &mut values, 4, true);
                    interleave(values.map(f32::to_le_bytes), channel, channels, texels);
                }
            }
            Self::Bc6h { signed } => {
                let mut values = [0; 16 * 3];
                bcdec_rs::bc6h_half(block, &mut values, 4 * 3, signed);
                interleave(values.map(u16::to_le_bytes), 0, 1, texels);
            }
            Self::Etc2(alpha) => interleave(etc2::rgba(block, alpha), 0, 1, texels),
            Self::Eac { channels, signed } => {
                for (channel, &half) in halves {
                    interleave(etc2::eleven_bits(half, signed).map(u16::to_le_bytes), channel, channels, texels);
                }
            }
            Self::Astc { width, height } => {
                let Some(block) = block.first_chunk() else { return };
                // An illegal block gives magenta, as it does on a device.
                astc_decode::astc_decode_block(block, astc_decode::Footprint::new(width, height), |x, y, texel| {
                    texels[(y * width + x) as usize * 4..][..4].copy_from_slice(&texel);
                });
            }
        }
    }
}

/// Writes `words` as one channel of texels that have `channels` such words each.
fn interleave<const N: usize>(
    words: impl IntoIterator<Item = [u8; N]>,
    channel: usize,
    channels: usize,
    texels: &mut [u8],
) {
    let places = texels.as_chunks_mut().0.iter_mut().skip(channel).step_by(channels);
    places.zip(words).for_each(|(place, word)| *place = word);
}
