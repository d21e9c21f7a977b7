//! Sets of pixels, and the grid of fingerprints that tells roughly where two images differ.

use std::ops::Range;

use vkscope_image::Region;
use vkscope_replay::map_on_all_cores;

use crate::hash::Bytes;
use crate::trace::{ResourcePart, Shape};

/// The grid has this many cells across, and as many down.
const CELLS: usize = 8;

/// Pixels of one plane, which all slices and samples share. A buffer is one pixel.
#[derive(Clone, Debug, PartialEq)]
pub struct Area {
    size: [usize; 2],
    words: Vec<u64>,
}

impl Area {
    pub fn none_of(place: ResourcePart) -> Self {
        // Above any device's limit, so that a damaged baseline cannot ask for more.
        const LONGEST_SIDE: u32 = 1 << 16;
        let [width, height, _] = place.shape().map_or([1; 3], |shape| shape.surface().copy_extent());
        let size = [width, height].map(|side| side.clamp(1, LONGEST_SIDE) as usize);
        Self { size, words: vec![0; (size[0] * size[1]).div_ceil(64)] }
    }

    pub fn all_of(place: ResourcePart) -> Self {
        let mut area = Self::none_of(place);
        area.add_run(0..area.size[0] * area.size[1]);
        area
    }

    /// The cells whose fingerprints differ, of two contents that do.
    pub fn of_cells(place: ResourcePart, one: &Bytes, other: &Bytes) -> Self {
        let mut area = Self::none_of(place);
        let [width, height] = area.size;
        let pairs = one.0.chunks(2).zip(other.0.chunks(2)).take(CELLS * CELLS);
        for (cell, _) in pairs.enumerate().filter(|(_, (one, other))| one != other) {
            let columns = span(cell % CELLS, width);
            span(cell / CELLS, height).for_each(|y| area.add_run(y * width + columns.start..y * width + columns.end));
        }
        if area.is_empty() { Self::all_of(place) } else { area }
    }

    /// `texel` counts through the rows of all slices and samples.
    pub fn add(&mut self, texel: usize) {
        let at = texel % (self.size[0] * self.size[1]);
        self.words[at / 64] |= 1 << (at % 64);
    }

    pub fn has(&self, texel: usize) -> bool {
        let at = texel % (self.size[0] * self.size[1]);
        self.words[at / 64] >> (at % 64) & 1 == 1
    }

    fn add_run(&mut self, Range { mut start, end }: Range<usize>) {
        while start < end {
            let count = (64 - start % 64).min(end - start);
            self.words[start / 64] |= u64::MAX >> (64 - count) << (start % 64);
            start += count;
        }
    }

    pub fn is_empty(&self) -> bool {
        self.words.iter().all(|&word| word == 0)
    }

    pub fn plane_pixels(&self) -> u64 {
        (self.size[0] * self.size[1]) as u64
    }

    /// Of all the pixels of its plane.
    pub fn fraction(&self) -> f64 {
        self.words.iter().map(|word| f64::from(word.count_ones())).sum::<f64>() / self.plane_pixels() as f64
    }

    pub fn and(&self, other: &Self) -> Self {
        self.combine(other, |this, that| this & that)
    }

    pub fn or(&self, other: &Self) -> Self {
        self.combine(other, |this, that| this | that)
    }

    pub fn without(&self, other: &Self) -> Self {
        self.combine(other, |this, that| this & !that)
    }

    /// An area of another size stands for all pixels, or for none.
    fn combine(&self, other: &Self, rule: impl Fn(u64, u64) -> u64) -> Self {
        let stretched;
        let other = if other.size == self.size {
            other
        } else {
            let mut whole = Self { size: self.size, words: vec![0; self.words.len()] };
            whole.add_run(0..if other.is_empty() { 0 } else { self.size[0] * self.size[1] });
            stretched = whole;
            &stretched
        };
        Self { size: self.size, words: self.words.iter().zip(&other.words).map(|(a, b)| rule(*a, *b)).collect() }
    }
}

fn span(cell: usize, side: usize) -> Range<usize> {
    cell * side / CELLS..(cell + 1) * side / CELLS
}

/// The low 16 bits of each cell's CRC-32. None for a format whose blocks are not single texels.
///
/// `since` has the cells of earlier contents, and the box outside which those are the same.
pub fn cells(shape: Shape, bytes: &[u8], since: Option<(&Bytes, Option<Region>)>) -> Option<Bytes> {
    let surface = shape.surface();
    let ([width, height, _], texel) =
        (surface.copy_extent().map(|side| side as usize), surface.block_bytes()? as usize);
    if (surface.row_bytes()?, surface.rows()?) != ((width * texel) as u64, height as u64) || width * height == 0 {
        return None;
    }
    let (mut sums, changed) =
        since.map_or((vec![0; 2 * CELLS * CELLS], Some(surface.region())), |(old, changed)| (old.0.clone(), changed));
    let sides = |cell: usize| [span(cell % CELLS, width), span(cell / CELLS, height)];
    let meets = |sides: [Range<usize>; 2], of: Region| {
        (0..2).all(|axis| {
            (of.offset[axis] as usize) < sides[axis].end
                && sides[axis].start < (of.offset[axis] + of.extent[axis]) as usize
        })
    };
    let touched = Vec::from_iter((0..CELLS * CELLS).filter(|cell| changed.is_some_and(|of| meets(sides(*cell), of))));
    let found = map_on_all_cores(&touched, bytes.len() / (CELLS * CELLS) * touched.len(), |cell| {
        let ([columns, rows], mut sum) = (sides(*cell), crc32fast::Hasher::new());
        for plane in bytes.chunks_exact(width * height * texel) {
            rows.clone().for_each(|y| {
                sum.update(&plane[(y * width + columns.start) * texel..(y * width + columns.end) * texel])
            });
        }
        (sum.finalize() as u16).to_le_bytes()
    });
    touched.into_iter().zip(found).for_each(|(cell, sum)| sums.as_chunks_mut().0[cell] = sum);
    Some(Bytes(sums))
}

#[cfg(test)]
mod tests {
    use vkscope_registry::vk;

    use super::*;

    #[test]
    fn a_changed_texel_marks_its_cell_and_no_other() {
        let shape = Shape { format: vk::Format::R8G8_UNORM.0, aspect: 1, extent: [100, 17, 1], samples: 2 };
        let (old, mut new) = (vec![7; 100 * 17 * 4], vec![7; 100 * 17 * 4]);
        new[2 * ((17 + 16) * 100 + 30)] = 8;
        let place = ResourcePart::Image { image: 1, mip: 0, layer: 0, shape };
        let [before, after] = [&old, &new].map(|bytes| cells(shape, bytes, None).unwrap());
        let changed = Region { offset: [30, 16, 0], extent: [1; 3] };
        assert_eq!(cells(shape, &new, Some((&before, Some(changed)))).as_ref(), Some(&after));
        let area = Area::of_cells(place, &before, &after);
        let expected = (14..17).flat_map(|y| (25..37).map(move |x| y * 100 + x));
        assert_eq!(Vec::from_iter((0..1700).filter(|&texel| area.has(texel))), Vec::from_iter(expected));
    }
}
