//! Boxes of texels.

use std::ops::Range;

use serde::Serialize;

use crate::{Aspect, Error, Surface};

/// In a plane, it counts the plane's own texels.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize)]
pub struct Region {
    pub offset: [u32; 3],
    pub extent: [u32; 3],
}

impl Surface {
    /// All of it.
    pub fn region(&self) -> Region {
        Region { offset: [0; 3], extent: self.copy_extent() }
    }

    /// What [`crop`](Self::crop) would give. A region must cover whole blocks, except at the far edges.
    pub fn part(&self, region: Region, sample: Option<u32>) -> Result<Self, Error> {
        let Self { format, aspect, samples, .. } = *self;
        let info = self.stored_as().ok_or(Error::NoSuchAspect { format, aspect })?;
        let (whole, block) = (self.copy_extent(), info.block_extent);
        for axis in 0..3 {
            let (start, end) = (region.offset[axis], region.offset[axis].saturating_add(region.extent[axis]));
            if start == end || end > whole[axis] {
                return Err(Error::Outside { extent: whole });
            }
            if start % block[axis] != 0 || end % block[axis] != 0 && end != whole[axis] {
                return Err(Error::SplitsBlocks { block });
            }
        }
        if let Some(sample) = sample.filter(|sample| *sample >= samples) {
            return Err(Error::NoSuchSample { sample, samples });
        }
        let (format, aspect) =
            if matches!(aspect, Aspect::Plane(_)) { (info.format, Aspect::Color) } else { (format, aspect) };
        Ok(Self { format, aspect, extent: region.extent, samples: sample.map_or(samples, |_| 1) })
    }

    /// A box of one sample or of all, tightly packed.
    pub fn crop(&self, bytes: &[u8], region: Region, sample: Option<u32>) -> Result<(Self, Vec<u8>), Error> {
        let part = self.part(region, sample)?;
        let grid = self.grid(bytes)?;
        let blocks = |axis: usize| -> Range<usize> {
            let (start, side) = (region.offset[axis], grid.block[axis]);
            (start / side) as usize..(start + region.extent[axis]).div_ceil(side) as usize
        };
        let columns = blocks(0).start * grid.block_bytes..blocks(0).end * grid.block_bytes;
        let mut cropped = Vec::new();
        for sample in sample.map_or(0..self.samples, |sample| sample..sample + 1) {
            for slice in blocks(2).map(|slice| sample as usize * grid.slices + slice) {
                for row in blocks(1).map(|row| slice * grid.rows + row) {
                    cropped.extend_from_slice(&bytes[row * grid.row_bytes..][columns.clone()]);
                }
            }
        }
        Ok((part, cropped))
    }

    pub(crate) fn check_size(&self, bytes: &[u8]) -> Result<(), Error> {
        let Self { extent, samples, .. } = *self;
        let expected = self.byte_size().filter(|size| *size > 0).ok_or(Error::BadExtent { extent, samples })?;
        if bytes.len() as u64 == expected { Ok(()) } else { Err(Error::WrongSize { expected, found: bytes.len() }) }
    }

    /// How `bytes`, which must be the whole surface, divide into blocks.
    pub(crate) fn grid(&self, bytes: &[u8]) -> Result<Grid, Error> {
        let grid = self.block_grid()?;
        self.check_size(bytes).map(|()| grid)
    }

    pub(crate) fn block_grid(&self) -> Result<Grid, Error> {
        let info = self.stored_as().ok_or(Error::NoSuchAspect { format: self.format, aspect: self.aspect })?;
        self.byte_size()
            .filter(|size| *size > 0)
            .ok_or(Error::BadExtent { extent: self.extent, samples: self.samples })?;
        let (extent, block, block_bytes) = (self.copy_extent(), info.block_extent, info.block_bytes as usize);
        let [columns, rows, slices] = std::array::from_fn(|axis| extent[axis].div_ceil(block[axis]) as usize);
        Ok(Grid { block, block_bytes, row_bytes: columns * block_bytes, rows, slices })
    }
}

pub(crate) struct Grid {
    pub block: [u32; 3],
    pub block_bytes: usize,
    pub row_bytes: usize,
    /// In one slice.
    pub rows: usize,
    /// In one sample.
    pub slices: usize,
}
