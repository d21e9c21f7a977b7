//! Any surface as plain rows of uncompressed texels, which is all that the file writers know.

use std::borrow::Cow;

use vkscope_registry::format::FormatInfo;

use crate::compressed::Codec;
use crate::layout::{Channel, Layout, Numeric};
use crate::{Error, Surface};

/// Slices and samples are stacked top to bottom.
pub(crate) struct Texels<'a> {
    pub layout: Layout,
    pub width: u32,
    pub height: u32,
    pub bytes: Cow<'a, [u8]>,
}

/// How the blocks of a format become texels.
enum Blocks {
    AreTexels,
    /// Two texels that share their red and blue: the three words of each within the block.
    Pairs([[Channel; 3]; 2]),
    Compressed(Codec),
}

pub(crate) struct Decoder {
    surface: Surface,
    info: &'static FormatInfo,
    blocks: Blocks,
    /// Of the decoded texels.
    pub layout: Layout,
}

impl Decoder {
    pub fn new(surface: &Surface) -> Result<Self, Error> {
        let Surface { format, aspect, .. } = *surface;
        format.info().ok_or(Error::Unsupported { format })?;
        let info = surface.stored_as().ok_or(Error::NoSuchAspect { format, aspect })?;
        let (blocks, layout) = blocks_of(info).ok_or(Error::Unsupported { format })?;
        Ok(Self { surface: *surface, info, blocks, layout })
    }

    pub fn decode(self, bytes: &[u8]) -> Result<Texels<'_>, Error> {
        let Surface { extent, samples, .. } = self.surface;
        let [width, slice_height, depth] = self.surface.copy_extent();
        let height = slice_height.checked_mul(depth).and_then(|height| height.checked_mul(samples)).unwrap_or(0);
        // Both file formats count texels in positive 32-bit integers.
        let fits = [width, height].iter().all(|&side| side > 0 && i32::try_from(side).is_ok());
        let expected = self.surface.byte_size().filter(|_| fits).ok_or(Error::BadExtent { extent, samples })?;
        if bytes.len() as u64 != expected {
            return Err(Error::WrongSize { expected, found: bytes.len() });
        }
        let bytes = match &self.blocks {
            Blocks::AreTexels => Cow::Borrowed(bytes),
            Blocks::Pairs(pair) => Cow::Owned(self.expand(bytes, |block, texels| {
                for (channel, word) in pair.as_flattened().iter().zip(texels.chunks_exact_mut(pair[0][0].word_bytes)) {
                    word.copy_from_slice(&block[channel.offset..][..channel.word_bytes]);
                }
            })),
            Blocks::Compressed(codec) => Cow::Owned(self.expand(bytes, |block, texels| codec.decode(block, texels))),
        };
        Ok(Texels { layout: self.layout, width, height, bytes })
    }

    /// Decodes each block and puts it in its place, without the texels that hang over the edge.
    fn expand(&self, bytes: &[u8], decode: impl Fn(&[u8], &mut [u8])) -> Vec<u8> {
        let [width, height, _] = self.surface.copy_extent().map(|side| side as usize);
        let [block_width, block_height, _] = self.info.block_extent.map(|side| side as usize);
        let (row_bytes, block_row_bytes) = (width * self.layout.texel_bytes, block_width * self.layout.texel_bytes);
        let slices = self.surface.extent[2] as usize * self.surface.samples as usize;
        let mut texels = vec![0; row_bytes * height * slices];
        let mut decoded = vec![0; block_row_bytes * block_height];
        let mut blocks = bytes.chunks_exact(self.info.block_bytes as usize);
        let slices = texels.chunks_mut(row_bytes * height);
        for band in slices.flat_map(|slice| slice.chunks_mut(row_bytes * block_height)) {
            for (left, block) in (0..row_bytes).step_by(block_row_bytes).zip(&mut blocks) {
                decode(block, &mut decoded);
                let visible = block_row_bytes.min(row_bytes - left);
                for (row, decoded_row) in band.chunks_mut(row_bytes).zip(decoded.chunks(block_row_bytes)) {
                    row[left..][..visible].copy_from_slice(&decoded_row[..visible]);
                }
            }
        }
        texels
    }
}

fn blocks_of(info: &FormatInfo) -> Option<(Blocks, Layout)> {
    if info.compression.is_some() {
        let codec = Codec::of(info)?;
        let mut layout = Layout::of(codec.decoded_format().info()?)?;
        // The decoders give alpha also where the format has none, and do not care about sRGB.
        layout.channels.truncate(info.components.len());
        for (channel, component) in layout.channels.iter_mut().zip(info.components) {
            if component.numeric == "SRGB" {
                channel.numeric = Numeric::Srgb;
            }
        }
        return Some((Blocks::Compressed(codec), layout));
    }
    let layout = Layout::of(info)?;
    match info.block_extent {
        [1, 1, 1] => Some((Blocks::AreTexels, layout)),
        [2, 1, 1] => {
            let (red, blue) = (layout.channel('R')?, layout.channel('B')?);
            let mut greens = layout.channels.iter().copied().filter(|channel| channel.name == 'G');
            let pair = [[red, greens.next()?, blue], [red, greens.next()?, blue]];
            let channels = (0..).zip(pair[0]).map(|(at, channel)| Channel { offset: at * red.word_bytes, ..channel });
            Some((Blocks::Pairs(pair), Layout { texel_bytes: 3 * red.word_bytes, channels: channels.collect() }))
        }
        _ => None,
    }
}
