//! The header of a file, and the framing and compression of its blocks.

use std::fs::File;
use std::io::{self, BufReader, Read, Take};
use std::path::Path;

use vkscope_capture_format::{MAX_COMPRESSION_RATIO, MAX_RECORD_BYTES};

use crate::error::{Error, Fault};
use crate::lz4::Lz4;

pub const MAGIC: &[u8; 4] = b"GFXR";
const NEWEST_VERSION: (u32, u32) = (0, 1);
const COMPRESSION_OPTION: u32 = 1;
const HEAD_BYTES: u64 = 12;
const COMPRESSED: u32 = 1 << 31;

/// The types of block.
pub const FRAME_MARKER: u32 = 1;
pub const STATE_MARKER: u32 = 2;
pub const METADATA: u32 = 3;
pub const CALL: u32 = 4;
pub const ANNOTATION: u32 = 5;
pub const METHOD_CALL: u32 = 6;

/// The first field of a marker.
pub const END: u32 = 2;

#[derive(Clone, Copy)]
enum Compression {
    None,
    Lz4,
    Zlib,
    Zstd,
}

pub struct Blocks {
    pub version: (u32, u32),
    pub length: u64,
    /// Where the next block starts.
    pub offset: u64,
    compression: Compression,
    /// Its limit is what is left of the latest block.
    input: Take<BufReader<File>>,
}

impl Blocks {
    pub fn open(path: &Path) -> Result<Self, Error> {
        let unreadable = |cause| Error::Read { path: path.into(), cause };
        let not_gfxr = |reason| Error::NotGfxr { path: path.into(), reason };
        // Asked before opening, because opening a named pipe blocks.
        let metadata = path.metadata().map_err(unreadable)?;
        if !metadata.is_file() {
            return Err(not_gfxr("it is not a regular file"));
        }
        let mut input = BufReader::with_capacity(1 << 16, File::open(path).map_err(unreadable)?);
        let mut word = || {
            input.u32().map_err(|cause| match cause.kind() {
                io::ErrorKind::UnexpectedEof => not_gfxr("it ends within its header"),
                _ => unreadable(cause),
            })
        };
        if word()?.to_le_bytes() != *MAGIC {
            return Err(not_gfxr("it does not start as one does"));
        }
        let newer = |what| Error::Newer { path: path.into(), what };
        let (version, options) = ((word()?, word()?), word()?);
        if version > NEWEST_VERSION {
            return Err(newer(format!("in file format {}.{}", version.0, version.1)));
        }
        let mut compression = Compression::None;
        for _ in 0..options {
            compression = match (word()?, word()?) {
                (COMPRESSION_OPTION, 0) => Compression::None,
                (COMPRESSION_OPTION, 1) => Compression::Lz4,
                (COMPRESSION_OPTION, 2) => Compression::Zlib,
                (COMPRESSION_OPTION, 3) => Compression::Zstd,
                (COMPRESSION_OPTION, other) => return Err(newer(format!("with compression {other}"))),
                _ => compression,
            };
        }
        let offset = 16 + 8 * u64::from(options);
        Ok(Self { version, length: metadata.len(), offset, compression, input: input.take(0) })
    }

    /// Makes the block that starts at `offset`, which is within the file, the next one.
    pub fn seek(&mut self, offset: u64) -> io::Result<()> {
        let position = self.offset - self.input.limit();
        self.input.get_mut().seek_relative(offset.wrapping_sub(position).cast_signed())?;
        self.input.set_limit(0);
        self.offset = offset;
        Ok(())
    }

    /// `None` if no whole block follows.
    pub fn next(&mut self) -> io::Result<Option<Block<'_>>> {
        self.seek(self.offset)?;
        let Some(room) = self.length.saturating_sub(self.offset).checked_sub(HEAD_BYTES) else { return Ok(None) };
        let (size, ty) = (self.input.get_mut().u64()?, self.input.get_mut().u32()?);
        // After a power failure a file may end in zeros.
        if size > room || (size, ty) == (0, 0) {
            return self.input.get_mut().seek_relative(-HEAD_BYTES.cast_signed()).map(|()| None);
        }
        let offset = self.offset;
        self.offset += HEAD_BYTES + size;
        self.input.set_limit(size);
        let compression = (ty & COMPRESSED != 0).then_some(self.compression);
        Ok(Some(Block { ty: ty & !COMPRESSED, offset, end: self.offset, compression, body: &mut self.input }))
    }
}

/// Reading it gives the fields after its type.
pub struct Block<'b> {
    pub ty: u32,
    pub offset: u64,
    pub end: u64,
    compression: Option<Compression>,
    body: &'b mut Take<BufReader<File>>,
}

/// What a call or a metadata block is.
#[derive(Clone, Copy)]
pub struct Id {
    pub family: u16,
    pub number: u16,
}

impl Id {
    /// The API of a block that is not Vulkan's. Early files give metadata no family.
    pub fn other_api(self) -> Option<&'static str> {
        match self.family {
            0 | 1 => None,
            2..=6 => Some("Direct3D"),
            7 => Some("OpenXR"),
            _ => Some("another API"),
        }
    }
}

impl Read for Block<'_> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        self.body.read(out)
    }
}

impl<'b> Block<'b> {
    pub fn id(&mut self) -> io::Result<Id> {
        self.u32().map(|id| Id { family: (id >> 16) as u16, number: id as u16 })
    }

    /// The arguments of a call, which come after its thread.
    pub fn arguments(mut self) -> Result<Vec<u8>, Fault> {
        let size = if self.compression.is_some() { self.u64()? } else { self.body.limit() };
        let (mut data, mut bytes) = (self.data(size)?, Vec::new());
        data.next(size, &mut bytes)?;
        data.finish().map(|()| bytes)
    }

    /// The rest of the block, which has `size` bytes once it is unpacked.
    pub fn data(self, size: u64) -> Result<Data<'b>, Fault> {
        if self.compression.is_some() && size / MAX_COMPRESSION_RATIO > self.body.limit() {
            return Err(Fault::damaged("it claims to be compressed more than the limit of 32,768 times"));
        }
        let unpacked: Box<dyn Read> = match self.compression {
            None => Box::new(self.body),
            Some(Compression::None) => return Err(Fault::damaged("it is compressed, and the file says that none is")),
            Some(Compression::Lz4) => Box::new(Lz4::new(self.body)),
            Some(Compression::Zlib) => Box::new(flate2::bufread::ZlibDecoder::new(self.body)),
            Some(Compression::Zstd) => Box::new(zstd::Decoder::with_buffer(self.body)?),
        };
        Ok(Data(unpacked.take(size)))
    }
}

/// The only part of a block that may be compressed.
pub struct Data<'b>(Take<Box<dyn Read + 'b>>);

impl Data<'_> {
    pub fn left(&self) -> u64 {
        self.0.limit()
    }

    /// Replaces `out` with the next bytes. It grows only as they arrive, since `count` may be a lie.
    pub fn next(&mut self, count: u64, out: &mut Vec<u8>) -> Result<(), Fault> {
        if count > MAX_RECORD_BYTES as u64 {
            return Err(Fault::Damaged(format!("it has {count} bytes in one piece, and the limit is 1 GiB")));
        }
        out.clear();
        out.reserve(count.min(1 << 20) as usize);
        let found = (&mut self.0).take(count).read_to_end(out)?;
        Self::expect(found as u64, count)
    }

    pub fn skip(&mut self, count: u64) -> Result<(), Fault> {
        Self::expect(io::copy(&mut (&mut self.0).take(count), &mut io::sink())?, count)
    }

    /// A decompressor checks its data when it gets to the end.
    pub fn finish(mut self) -> Result<(), Fault> {
        self.skip(self.left())?;
        match self.0.into_inner().read(&mut [0])? {
            0 => Ok(()),
            _ => Err(Fault::damaged("its data is longer than it says")),
        }
    }

    fn expect(found: u64, count: u64) -> Result<(), Fault> {
        if found == count { Ok(()) } else { Err(Fault::damaged("its data is shorter than it says")) }
    }
}

/// Little-endian fields with no padding.
pub trait Fields: Read + Sized {
    fn array<const N: usize>(&mut self) -> io::Result<[u8; N]> {
        let mut bytes = [0; N];
        self.read_exact(&mut bytes).map(|()| bytes)
    }

    fn u32(&mut self) -> io::Result<u32> {
        self.array().map(u32::from_le_bytes)
    }

    fn u64(&mut self) -> io::Result<u64> {
        self.array().map(u64::from_le_bytes)
    }

    /// Names and annotations are short, so a longer text is truncated.
    fn text(&mut self, length: u64) -> io::Result<Vec<u8>> {
        let mut bytes = vec![0; length.min(1 << 16) as usize];
        self.read_exact(&mut bytes)?;
        bytes.truncate(bytes.iter().position(|byte| *byte == 0).unwrap_or(bytes.len()));
        Ok(bytes)
    }
}

impl<R: Read> Fields for R {}
