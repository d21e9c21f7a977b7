//! Where two contents of one surface differ.

use std::io::Write;
use std::ops::Range;

use crate::texels::Decoder;
use crate::{Error, Region, Surface, png_file};

/// The side of a tile, in blocks.
pub const TILE_SIDE: usize = 32;

/// A square of one slice of one sample. Those at the right and bottom edges are smaller.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Tile {
    /// Counts through the slices of each sample, as the bytes do.
    pub slice: u32,
    pub row: u32,
    pub column: u32,
}

/// One scan gives both what a reader is told and what a store of differences needs.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Changes {
    /// The smallest box around every block that differs in any sample.
    pub region: Option<Region>,
    /// Those that hold such a block, in order.
    pub tiles: Vec<Tile>,
}

impl Surface {
    pub fn changes(&self, before: &[u8], after: &[u8]) -> Result<Changes, Error> {
        self.check_size(before)?;
        let grid = self.grid(after)?;
        let tile_bytes = TILE_SIDE * grid.block_bytes;
        let (mut low, mut high, mut tiles) = ([usize::MAX; 3], [0; 3], Vec::new());
        let mut is_changed = vec![false; grid.row_bytes.div_ceil(tile_bytes)];
        for (line, (old, new)) in before.chunks(grid.row_bytes).zip(after.chunks(grid.row_bytes)).enumerate() {
            let (slice, row) = (line / grid.rows, line % grid.rows);
            if let Some(span) = differing(old, new, tile_bytes, &mut is_changed) {
                let (first, last) = (span.start / grid.block_bytes, (span.end - 1) / grid.block_bytes);
                for column in [first, last] {
                    let place = [column, row, slice % grid.slices];
                    low = std::array::from_fn(|axis| low[axis].min(place[axis]));
                    high = std::array::from_fn(|axis| high[axis].max(place[axis] + 1));
                }
            }
            if (row + 1) % TILE_SIDE == 0 || row + 1 == grid.rows {
                let columns = (0..).zip(&mut is_changed).filter_map(|(at, it)| std::mem::take(it).then_some(at));
                tiles.extend(columns.map(|column| Tile { slice: slice as u32, row: (row / TILE_SIDE) as u32, column }));
            }
        }
        let region = (!tiles.is_empty()).then(|| {
            let (whole, texels) =
                (self.copy_extent(), |at: usize, axis: usize| at as u64 * u64::from(grid.block[axis]));
            let offset: [u32; 3] = std::array::from_fn(|axis| texels(low[axis], axis) as u32);
            let end = |axis: usize| texels(high[axis], axis).min(whole[axis].into()) as u32;
            Region { offset, extent: std::array::from_fn(|axis| end(axis) - offset[axis]) }
        });
        Ok(Changes { region, tiles })
    }

    /// Writes an 8-bit RGBA PNG: texels that differ as a screen would show them `after`, and the rest transparent.
    /// With no `before`, all differ.
    pub fn write_changed(&self, before: Option<&[u8]>, after: &[u8], mut out: impl Write) -> Result<(), Error> {
        let before = before.map(|before| Decoder::new(self)?.decode(before)).transpose()?;
        png_file::write_changed(before.as_ref(), &Decoder::new(self)?.decode(after)?, &mut out)?;
        Ok(out.flush()?)
    }
}

/// From the first byte that differs to the last, in two contents of one buffer range.
pub fn changed_bytes(before: &[u8], after: &[u8]) -> Option<Range<usize>> {
    const RUN: usize = 4096;
    let size = before.len().min(after.len());
    differing(&before[..size], &after[..size], RUN, &mut vec![false; size.div_ceil(RUN)])
}

/// From the first byte of a row that differs to the last. Marks the tiles that have any.
fn differing(old: &[u8], new: &[u8], tile_bytes: usize, is_changed: &mut [bool]) -> Option<Range<usize>> {
    if old == new {
        return None;
    }
    let (mut first, mut last) = (None, 0);
    for (column, (old, new)) in old.chunks(tile_bytes).zip(new.chunks(tile_bytes)).enumerate() {
        if old != new {
            is_changed[column] = true;
            first.get_or_insert(column);
            last = column;
        }
    }
    let differs = |at: &usize| old[*at] != new[*at];
    let start = (first? * tile_bytes..old.len()).find(differs)?;
    Some(start..(start..old.len().min((last + 1) * tile_bytes)).rfind(differs)? + 1)
}
