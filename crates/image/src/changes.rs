//! Where two contents of one surface differ.

use std::io::Write;
use std::ops::Range;

use crate::texels::Decoder;
use crate::{Error, Region, Surface, png_file};

impl Surface {
    /// The smallest box around these bytes, in any sample. Each span lies within one row.
    pub fn region_around(&self, spans: &[Range<usize>]) -> Result<Option<Region>, Error> {
        let grid = self.block_grid()?;
        let (mut low, mut high) = ([usize::MAX; 3], [0; 3]);
        for byte in spans.iter().filter(|span| !span.is_empty()).flat_map(|span| [span.start, span.end - 1]) {
            let (line, column) = (byte / grid.row_bytes, byte % grid.row_bytes / grid.block_bytes);
            let place = [column, line % grid.rows, line / grid.rows % grid.slices];
            low = std::array::from_fn(|axis| low[axis].min(place[axis]));
            high = std::array::from_fn(|axis| high[axis].max(place[axis] + 1));
        }
        Ok((high != [0; 3]).then(|| {
            let (whole, texels) =
                (self.copy_extent(), |at: usize, axis: usize| at as u64 * u64::from(grid.block[axis]));
            let offset: [u32; 3] = std::array::from_fn(|axis| texels(low[axis], axis) as u32);
            let end = |axis: usize| texels(high[axis], axis).min(whole[axis].into()) as u32;
            Region { offset, extent: std::array::from_fn(|axis| end(axis) - offset[axis]) }
        }))
    }

    /// Writes an 8-bit RGBA PNG: texels that differ as a screen would show them `after`, and the rest transparent.
    /// With no `before`, all differ.
    pub fn write_changed(&self, before: Option<&[u8]>, after: &[u8], mut out: impl Write) -> Result<(), Error> {
        let before = before.map(|before| Decoder::new(self)?.decode(before)).transpose()?;
        png_file::write_changed(before.as_ref(), &Decoder::new(self)?.decode(after)?, &mut out)?;
        Ok(out.flush()?)
    }
}

/// From the first byte that differs to the last, in two contents of one size.
pub fn changed_bytes(before: &[u8], after: &[u8]) -> Option<Range<usize>> {
    const RUN: usize = 128;
    let size = before.len().min(after.len());
    let runs = || before[..size].chunks(RUN).zip(after[..size].chunks(RUN));
    let (first, last) = (runs().position(|(old, new)| old != new)?, runs().rposition(|(old, new)| old != new)?);
    let differs = |at: &usize| before[*at] != after[*at];
    Some((first * RUN..size).find(differs)?..(0..size.min((last + 1) * RUN)).rfind(differs)? + 1)
}
