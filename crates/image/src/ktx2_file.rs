//! Whole textures as KTX 2.0 files, with their bytes unchanged.

use std::io::Write;

use ktx2::{Header, Index, LevelIndex, dfd};

use crate::{Error, Surface};

/// Key-value data: one key and its value, each ended by a zero.
const WRITER: &[u8] = concat!("KTXwriter\0vkscope ", env!("CARGO_PKG_VERSION"), "\0").as_bytes();
const CUBE_FACES: u32 = 6;

/// One aspect of every mip and layer of an image.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Texture {
    /// Mip 0 of one layer.
    pub base: Surface,
    /// 1, 2 or 3.
    pub dimensions: u32,
    pub mips: u32,
    pub layers: u32,
    /// Each six layers are the faces of a cube.
    pub is_cube: bool,
}

impl Texture {
    /// Whether KTX2 can describe the format.
    pub fn check_ktx2(&self) -> Result<(), Error> {
        self.describe().map(drop)
    }

    fn describe(&self) -> Result<(ktx2::Format, dfd::Basic, u32), Error> {
        let Surface { format, aspect, .. } = self.base;
        let stored = self.base.stored_format().ok_or(Error::NoSuchAspect { format, aspect })?;
        let known = ktx2::Format::new(stored.0 as u32).ok_or(Error::NoKtx2 { format })?;
        let (description, type_size) = dfd::Basic::from_format(known).map_err(|_| Error::NoKtx2 { format })?;
        Ok((known, description, type_size))
    }

    /// One layer of a mip.
    pub fn mip(&self, mip: u32) -> Surface {
        Surface { extent: self.base.extent.map(|side| side.checked_shr(mip).unwrap_or(0).max(1)), ..self.base }
    }

    /// `surfaces` has the layers of mip 0, then those of mip 1, and so on. KTX2 has no samples, so each is a layer.
    pub fn write_ktx2(&self, surfaces: &[&[u8]], mut out: impl Write) -> Result<(), Error> {
        let (format, description, type_size) = self.describe()?;
        let Surface { extent, samples, .. } = self.base;
        if surfaces.is_empty() || surfaces.len() as u64 != u64::from(self.mips) * u64::from(self.layers) {
            return Err(Error::BadExtent { extent, samples });
        }
        let levels = Vec::from_iter(surfaces.chunks(self.layers as usize));
        for (mip, layers) in (0..).zip(&levels) {
            layers.iter().try_for_each(|bytes| self.mip(mip).check_size(bytes))?;
        }

        let description = sized(&dfd::Block::Basic(description).to_vec(), size_of::<u32>());
        let mut keys = sized(WRITER, 0);
        keys.resize(keys.len().next_multiple_of(4), 0);
        let description_start = Header::LENGTH + levels.len() * LevelIndex::LENGTH;
        let keys_start = description_start + description.len();
        let index = Index {
            dfd_byte_offset: description_start as u32,
            dfd_byte_length: description.len() as u32,
            kvd_byte_offset: keys_start as u32,
            kvd_byte_length: keys.len() as u32,
            sgd_byte_offset: 0,
            sgd_byte_length: 0,
        };
        out.write_all(&self.header(format, type_size, index).as_bytes())?;

        // The smallest mip comes first, and each starts at a multiple of both its block and 4.
        let block = u64::from(self.base.block_bytes().unwrap_or(1));
        let alignment = (1..=4).map(|times| times * block).find(|size| size % 4 == 0).unwrap_or(4);
        let (mut end, mut placed) = ((keys_start + keys.len()) as u64, Vec::new());
        for layers in levels.iter().rev() {
            let (byte_offset, byte_length) = (end.next_multiple_of(alignment), (layers.len() * layers[0].len()) as u64);
            let entry = LevelIndex { byte_offset, byte_length, uncompressed_byte_length: byte_length };
            placed.push((byte_offset - end, entry, layers));
            end = byte_offset + byte_length;
        }
        placed.iter().rev().try_for_each(|(_, entry, _)| out.write_all(&entry.as_bytes()))?;
        out.write_all(&description)?;
        out.write_all(&keys)?;
        for (padding, _, layers) in placed {
            out.write_all(&vec![0; padding as usize])?;
            layers.iter().try_for_each(|bytes| out.write_all(bytes))?;
        }
        Ok(out.flush()?)
    }

    fn header(&self, format: ktx2::Format, type_size: u32, index: Index) -> Header {
        let [width, height, depth] = self.base.copy_extent();
        let is_cube = self.is_cube && self.layers.is_multiple_of(CUBE_FACES) && width == height;
        let face_count = if is_cube { CUBE_FACES } else { 1 };
        let layers = self.layers.saturating_mul(self.base.samples) / face_count;
        Header {
            format: Some(format),
            type_size,
            pixel_width: width,
            pixel_height: if self.dimensions > 1 { height } else { 0 },
            pixel_depth: if self.dimensions > 2 { depth } else { 0 },
            layer_count: if layers > 1 { layers } else { 0 },
            face_count,
            level_count: self.mips,
            supercompression_scheme: None,
            index,
        }
    }
}

/// `bytes` after a word that tells their length, plus `extra`.
fn sized(bytes: &[u8], extra: usize) -> Vec<u8> {
    [&((bytes.len() + extra) as u32).to_le_bytes(), bytes].concat()
}
