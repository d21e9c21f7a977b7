//! The fixed bytes at both ends of a file.

use std::io::Read;
use std::path::Path;

use super::Error;
use super::chunk::ChunkLocation;

/// As in PNG, the first and last bytes show up a transfer that treated the file as text.
const MAGIC: &[u8; 8] = b"\x89VKCAP\r\n";
const END_MAGIC: &[u8; 8] = b"VKCAPEND";
const VERSION: u32 = 2;

pub(super) const SIGNATURE_BYTES: usize = 12;
pub(super) const TRAILER_BYTES: usize = 24;

pub(super) fn signature() -> Vec<u8> {
    [MAGIC.as_slice(), &VERSION.to_le_bytes()].concat()
}

/// Whether a file starts as a capture of any version does.
pub fn is_capture(path: &Path) -> bool {
    let mut start = [0; MAGIC.len()];
    vkscope_system::open_regular(path).and_then(|mut file| file.read_exact(&mut start)).is_ok() && start == *MAGIC
}

/// Accepts the first bytes of a capture that we can read, and otherwise says what they look like.
pub(super) fn check_signature(path: &Path, start: &[u8]) -> Result<(), Error> {
    let reason = match start.strip_prefix(MAGIC).map(|rest| rest.first_chunk().copied().map(u32::from_le_bytes)) {
        Some(Some(1..=VERSION)) => return Ok(()),
        Some(Some(0)) => "its format version is 0",
        Some(Some(found)) => return Err(Error::NewerVersion { path: path.into(), found, supported: VERSION }),
        None if start.is_empty() => "it is empty",
        None if start.starts_with(b"GFXR") => "it is a GFXReconstruct capture",
        None if start.starts_with(b"RDOC") => "it is a RenderDoc capture",
        None if start.starts_with(b"version http") => "it is a Git LFS pointer to a file that was not fetched",
        None if !MAGIC.starts_with(start) => "it does not start as one does",
        _ => "it ends within its first 12 bytes",
    };
    Err(Error::NotACapture { path: path.into(), reason })
}

pub(super) fn trailer(index: ChunkLocation) -> Vec<u8> {
    [index.number.to_le_bytes(), index.offset.to_le_bytes(), *END_MAGIC].concat()
}

/// Where the last bytes of a file say that its index is.
pub(super) fn index_place(trailer: &[u8; TRAILER_BYTES]) -> Option<ChunkLocation> {
    let ([number, offset, magic], []) = trailer.as_chunks() else { return None };
    (magic == END_MAGIC)
        .then(|| ChunkLocation { number: u64::from_le_bytes(*number), offset: u64::from_le_bytes(*offset) })
}
