//! Framing, compression and checksums of chunks.

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use vkscope_system::{read_exact_at, write_all_at};
use zstd::bulk::{Compressor, Decompressor};
use zstd::zstd_safe::CParameter;

use super::Error;
use super::signature::{SIGNATURE_BYTES, signature, trailer};
use crate::MAX_COMPRESSION_RATIO;

/// The most bytes that a chunk may have, compressed or not.
const MAX_CHUNK_BYTES: usize = 64 << 20;
const PREFIX_BYTES: usize = 32;
const COMPRESSION_LEVEL: i32 = 3;
/// About three times as fast on what programs write in each frame.
const FAST_COMPRESSION_LEVEL: i32 = -3;
/// Spans a whole chunk of records, so that a long frame can still be matched against the one before it.
const COMPRESSION_WINDOW_LOG: u32 = 22;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Header,
    Records,
    Payloads,
    Index,
}

impl Kind {
    const ALL: [Self; 4] = [Self::Header, Self::Records, Self::Payloads, Self::Index];

    fn tag(self) -> [u8; 4] {
        *match self {
            Self::Header => b"HEAD",
            Self::Records => b"RECS",
            Self::Payloads => b"DATA",
            Self::Index => b"INDX",
        }
    }
}

/// Where a chunk is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct ChunkLocation {
    pub number: u64,
    pub offset: u64,
}

impl ChunkLocation {
    pub const FIRST: Self = Self { number: 0, offset: SIGNATURE_BYTES as u64 };

    fn after(self, stored_bytes: usize) -> Self {
        Self { number: self.number.wrapping_add(1), offset: self.offset + (PREFIX_BYTES + stored_bytes) as u64 }
    }
}

/// The checksum of a prefix tells a damaged length from a file that was cut short. It covers the chunk's number, so
/// that a chunk which is lost, repeated or moved does not go unnoticed.
fn prefix_checksum(fields: &[u8], place: ChunkLocation) -> [u8; 4] {
    let hash = blake3::Hasher::new().update(fields).update(&place.number.to_le_bytes()).finalize();
    std::array::from_fn(|index| hash.as_bytes()[index])
}

fn content_checksum(stored: &[u8]) -> [u8; 16] {
    let hash = blake3::hash(stored);
    std::array::from_fn(|index| hash.as_bytes()[index])
}

/// A chunk whose prefix is sound, and whose bytes are all in the file.
pub(super) struct Chunk {
    pub kind: Kind,
    pub place: ChunkLocation,
    stored_bytes: usize,
    content_bytes: usize,
    checksum: [u8; 16],
}

impl Chunk {
    pub fn next_place(&self) -> ChunkLocation {
        self.place.after(self.stored_bytes)
    }
}

/// An open file to read chunks from, by any number of readers at once.
#[derive(Debug)]
pub(super) struct Source {
    pub path: PathBuf,
    pub length: u64,
    file: File,
}

impl Source {
    pub fn open(path: &Path) -> Result<Self, Error> {
        let unreadable = |cause| Error::Read { path: path.into(), cause };
        // Asked before opening, because opening a named pipe blocks.
        let metadata = path.metadata().map_err(unreadable)?;
        if !metadata.is_file() {
            let reason = if metadata.is_dir() { "it is a folder" } else { "it is not a regular file" };
            return Err(Error::NotACapture { path: path.into(), reason });
        }
        Ok(Self { path: path.into(), length: metadata.len(), file: File::open(path).map_err(unreadable)? })
    }

    pub fn read_at(&self, offset: u64, bytes: &mut [u8]) -> Result<(), Error> {
        read_exact_at(&self.file, bytes, offset).map_err(|cause| self.unreadable(cause))
    }

    pub fn unreadable(&self, cause: io::Error) -> Error {
        Error::Read { path: self.path.clone(), cause }
    }

    pub fn damaged(&self, place: ChunkLocation, reason: &'static str) -> Error {
        Error::Damaged { path: self.path.clone(), chunk: place.number, offset: place.offset, reason }
    }

    /// The chunk at `place`, or `None` if the written part of the file ends before that chunk does.
    pub fn chunk_at(&self, place: ChunkLocation) -> Result<Option<Chunk>, Error> {
        if self.length.saturating_sub(place.offset) < PREFIX_BYTES as u64 {
            return Ok(None);
        }
        let mut prefix = [0; PREFIX_BYTES];
        self.read_at(place.offset, &mut prefix)?;
        // After a power failure a file may end in zeros.
        if prefix == [0; PREFIX_BYTES] {
            return Ok(None);
        }
        if prefix[28..] != prefix_checksum(&prefix[..28], place) {
            return Err(self.damaged(place, "has a prefix that fails its checksum"));
        }
        let kind = Kind::ALL.into_iter().find(|kind| prefix[..4] == kind.tag());
        let length_at = |start: usize| u32::from_le_bytes(std::array::from_fn(|index| prefix[start + index])) as usize;
        let chunk = Chunk {
            kind: kind.ok_or_else(|| self.damaged(place, "is of an unknown kind"))?,
            place,
            stored_bytes: length_at(4),
            content_bytes: length_at(8),
            checksum: std::array::from_fn(|index| prefix[12 + index]),
        };
        if chunk.stored_bytes.max(chunk.content_bytes) > MAX_CHUNK_BYTES {
            return Err(self.damaged(place, "is larger than the limit of 64 MiB"));
        }
        if chunk.content_bytes as u64 > chunk.stored_bytes as u64 * MAX_COMPRESSION_RATIO {
            return Err(self.damaged(place, "claims to be compressed more than the limit of 32,768 times"));
        }
        Ok((chunk.next_place().offset <= self.length).then_some(chunk))
    }
}

/// Turns chunks into their contents, and keeps its buffers from one to the next.
#[derive(Default)]
pub(super) struct Unpacker {
    decompressor: Decompressor<'static>,
    stored: Vec<u8>,
}

impl Unpacker {
    pub fn unpack(&mut self, source: &Source, chunk: &Chunk, content: &mut Vec<u8>) -> Result<(), Error> {
        content.clear();
        self.stored.resize(chunk.stored_bytes, 0);
        source.read_at(chunk.place.offset + PREFIX_BYTES as u64, &mut self.stored)?;
        if content_checksum(&self.stored) != chunk.checksum {
            return Err(source.damaged(chunk.place, "fails its checksum"));
        }
        content.reserve_exact(chunk.content_bytes);
        match self.decompressor.decompress_to_buffer(&self.stored, content) {
            Ok(length) if length == chunk.content_bytes => Ok(()),
            _ => Err(source.damaged(chunk.place, "does not decompress to its stated size")),
        }
    }

    /// Unpacks the chunk that the index, or the format, says is at `place`.
    pub fn unpack_at(
        &mut self,
        source: &Source,
        place: ChunkLocation,
        kind: Kind,
        content: &mut Vec<u8>,
    ) -> Result<(), Error> {
        match source.chunk_at(place)? {
            Some(chunk) if chunk.kind == kind => self.unpack(source, &chunk, content),
            Some(_) => Err(source.damaged(place, "is of the wrong kind")),
            None => Err(source.damaged(place, "is missing or cut short")),
        }
    }
}

/// A new file to append chunks to.
pub(super) struct Sink {
    pub path: PathBuf,
    file: File,
    next: ChunkLocation,
    compressor: Compressor<'static>,
    stored: Vec<u8>,
    /// How many more bytes of content come before the fast level is used, if it ever is.
    pub fast_after: Option<usize>,
}

impl Sink {
    pub fn create(path: &Path) -> Result<Self, Error> {
        let create = || {
            let mut compressor = Compressor::new(COMPRESSION_LEVEL)?;
            compressor.set_parameter(CParameter::WindowLog(COMPRESSION_WINDOW_LOG))?;
            let mut file = File::create(path)?;
            file.write_all(&signature())?;
            Ok(Self {
                path: path.into(),
                file,
                next: ChunkLocation::FIRST,
                compressor,
                stored: Vec::new(),
                fast_after: None,
            })
        };
        create().map_err(|cause| Error::Write { path: path.into(), cause })
    }

    pub fn append(&mut self, kind: Kind, content: &[u8]) -> Result<ChunkLocation, Error> {
        let most_stored = zstd::zstd_safe::compress_bound(content.len());
        if most_stored > MAX_CHUNK_BYTES {
            return Err(self.over_limit("the size of a chunk"));
        }
        if self.fast_after.take_if(|left| *left == 0).is_some() {
            let level = CParameter::CompressionLevel(FAST_COMPRESSION_LEVEL);
            self.compressor.set_parameter(level).map_err(|cause| self.unwritable(cause))?;
        }
        self.fast_after = self.fast_after.map(|left| left.saturating_sub(content.len()));
        self.stored.clear();
        self.stored.reserve(most_stored);
        self.compressor.compress_to_buffer(content, &mut self.stored).map_err(|cause| self.unwritable(cause))?;

        let place = self.next;
        let lengths = [self.stored.len(), content.len()].map(|length| (length as u32).to_le_bytes());
        let mut prefix = [&kind.tag(), lengths.as_flattened(), &content_checksum(&self.stored)].concat();
        prefix.extend(prefix_checksum(&prefix, place));
        // Writes name their offset, so that one which failed half way is overwritten by the next.
        let written = write_all_at(&self.file, &prefix, place.offset);
        let written = written.and_then(|()| write_all_at(&self.file, &self.stored, place.offset + PREFIX_BYTES as u64));
        written.map_err(|cause| self.unwritable(cause))?;
        self.next = place.after(self.stored.len());
        Ok(place)
    }

    /// Ends the file with its index, and waits until it is on the disk.
    pub fn close(mut self, index: &[u8]) -> Result<(), Error> {
        let trailer = trailer(self.append(Kind::Index, index)?);
        let closed = write_all_at(&self.file, &trailer, self.next.offset);
        let closed = closed.and_then(|()| self.file.set_len(self.next.offset + trailer.len() as u64));
        closed.and_then(|()| self.file.sync_data()).map_err(|cause| self.unwritable(cause))
    }

    pub fn over_limit(&self, what: &'static str) -> Error {
        Error::OverLimit { path: self.path.clone(), what }
    }

    fn unwritable(&self, cause: io::Error) -> Error {
        Error::Write { path: self.path.clone(), cause }
    }
}
