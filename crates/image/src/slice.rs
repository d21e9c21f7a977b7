//! One slice of a surface as decoded texels, from which the viewer takes tiles at the zoom that it shows.

use std::borrow::Cow;

use serde::Serialize;

use crate::layout::{Channel, Layout, Numeric};
use crate::texels::Decoder;
use crate::{Error, Surface};

/// It serializes without its texels.
#[derive(Serialize)]
pub struct Slice {
    layout: Layout,
    size: [u32; 2],
    #[serde(skip)]
    bytes: Vec<u8>,
    #[serde(skip)]
    is_mask: bool,
}

impl Surface {
    /// `number` counts through the slices of each sample. One that the surface lacks is empty.
    pub fn slice(&self, mut bytes: Vec<u8>, number: u32) -> Result<Slice, Error> {
        let texels = Decoder::new(self)?.decode(&bytes)?;
        let layout = texels.layout;
        if let Cow::Owned(decoded) = texels.bytes {
            bytes = decoded;
        }
        let [width, height, _] = self.copy_extent();
        let length = width as usize * height as usize * layout.texel_bytes;
        if (number, length) != (0, bytes.len()) {
            bytes = bytes.chunks_exact(length).nth(number as usize).unwrap_or_default().into();
        }
        let size = if bytes.is_empty() { [0, 0] } else { [width, height] };
        Ok(Slice { layout, size, bytes, is_mask: false })
    }
}

impl Slice {
    /// A byte for each texel. Its tiles have the greatest of each block, so that no mark is lost at a distance.
    pub fn mask(size: [u32; 2], mut bytes: Vec<u8>) -> Self {
        bytes.resize(size[0] as usize * size[1] as usize, 0);
        let channel = Channel { name: 'R', numeric: Numeric::Unsigned, offset: 0, word_bytes: 1, shift: 0, bits: 8 };
        Self { layout: Layout { texel_bytes: 1, channels: vec![channel] }, size, bytes, is_mask: true }
    }

    pub fn byte_size(&self) -> usize {
        self.bytes.len()
    }

    /// A mask with 2 for a NaN, and 1 for an infinity.
    pub fn not_finite(&self) -> Self {
        let is_float = |it: &&Channel| matches!(it.numeric, Numeric::Float | Numeric::UnsignedFloat);
        let channels = Vec::from_iter(self.layout.channels.iter().filter(is_float));
        let mark = |value: f64| u8::from(!value.is_finite()) + u8::from(value.is_nan());
        let worst = |texel| channels.iter().map(|channel| mark(channel.value(texel))).max().unwrap_or(0);
        Self::mask(self.size, self.bytes.chunks_exact(self.layout.texel_bytes).map(worst).collect())
    }

    /// Every `step`th texel of every `step`th row, of as much of a rectangle as lies in the slice.
    pub fn tile(&self, rectangle: [u32; 4], step: u32) -> Vec<u8> {
        let ([left, top, columns, rows], step) = (rectangle.map(|it| it as usize), step.max(1) as usize);
        let ([width, height], texel) = (self.size.map(|it| it as usize), self.layout.texel_bytes);
        let (columns, rows) = (left.min(width)..width.min(left + columns), top..height.min(top + rows));
        let row = |y: usize| &self.bytes[(y * width + columns.start) * texel..][..columns.len() * texel];
        let mut tile = Vec::with_capacity(columns.len().div_ceil(step) * rows.len().div_ceil(step) * texel);
        for y in rows.clone().step_by(step) {
            let start = tile.len();
            row(y).chunks(step * texel).for_each(|block| tile.extend_from_slice(&block[..texel]));
            for y in (y..rows.end.min(y + step)).filter(|_| self.is_mask) {
                for (mark, block) in tile[start..].iter_mut().zip(row(y).chunks(step)) {
                    *mark = block.iter().copied().fold(*mark, u8::max);
                }
            }
        }
        tile
    }
}

#[cfg(test)]
mod tests {
    use vkscope_registry::vk::Format;

    use super::*;
    use crate::Aspect;

    #[test]
    fn a_tile_takes_every_other_texel_and_a_mask_keeps_each_mark() {
        let surface = Surface { format: Format::R32_SFLOAT, aspect: Aspect::Color, extent: [3, 3, 2], samples: 1 };
        let mut values = Vec::from_iter((0..18_u8).map(f32::from));
        (values[9 + 4], values[9 + 7]) = (f32::NAN, f32::INFINITY);
        let bytes = |values: &[f32]| Vec::from_iter(values.iter().flat_map(|it| it.to_le_bytes()));
        let slice = surface.slice(bytes(&values), 1).unwrap();
        assert_eq!(slice.tile([0, 0, 8, 8], 2), bytes(&[9.0, 11.0, 15.0, 17.0]));
        assert_eq!(slice.tile([2, 1, 1, 2], 1), bytes(&[14.0, 17.0]));
        assert_eq!(slice.tile([5, 0, 1, 9], 1), []);
        assert_eq!(slice.not_finite().tile([0, 0, 3, 3], 2), [2, 0, 1, 0]);
    }
}
