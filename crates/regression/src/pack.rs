//! A file of compressed contents, most of them stored as their changes to an earlier one.
//!
//! A change is a run of pieces, each a little-endian `u64` offset and the [`PIECE`] bytes that go there.

use std::collections::{BTreeMap, HashMap};
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::Error;
use crate::hash::Hash;
use crate::trace::ResourcePart;

const PIECE: usize = 128;
/// Bounds the work of getting one content back.
const LONGEST_CHAIN: usize = 32;
/// The contents held in memory are dropped when they pass this. That costs only time or disk.
const MAX_HELD_BYTES: usize = 256 << 20;
/// No read of a replay is larger, so a damaged file cannot fill the memory.
const MAX_CONTENT_BYTES: u64 = 1 << 32;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Kept {
    offset: u64,
    length: u64,
    /// The content that this one is a change to.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    base: Option<Hash>,
}

struct Latest {
    hash: Hash,
    bytes: Vec<u8>,
    chain: usize,
}

pub struct PackWriter {
    file: File,
    length: u64,
    pub kept: BTreeMap<Hash, Kept>,
    latest: HashMap<ResourcePart, Latest>,
    held: usize,
}

impl PackWriter {
    pub fn create(path: &Path) -> io::Result<Self> {
        Ok(Self { file: File::create(path)?, length: 0, kept: BTreeMap::new(), latest: HashMap::new(), held: 0 })
    }

    /// Contents of the same `place` are likely to be much alike.
    pub fn put(&mut self, place: Option<ResourcePart>, hash: Hash, bytes: &[u8]) -> io::Result<()> {
        if self.kept.contains_key(&hash) {
            return Ok(());
        }
        let latest = place.and_then(|place| self.latest.remove(&place));
        self.held -= latest.as_ref().map_or(0, |latest| latest.bytes.len());
        let change = latest
            .filter(|latest| latest.chain < LONGEST_CHAIN && latest.bytes.len() == bytes.len())
            .map(|latest| (change(&latest.bytes, bytes), latest))
            .filter(|(change, _)| change.len() < bytes.len());
        let packed = zstd::bulk::compress(change.as_ref().map_or(bytes, |(change, _)| change), 3)?;
        self.file.write_all(&packed)?;
        let (base, chain) = change.map_or((None, 0), |(_, latest)| (Some(latest.hash), latest.chain + 1));
        self.kept.insert(hash, Kept { offset: self.length, length: packed.len() as u64, base });
        self.length += packed.len() as u64;
        if let Some(place) = place {
            if self.held > MAX_HELD_BYTES {
                (self.latest, self.held) = (HashMap::new(), 0);
            }
            self.held += bytes.len();
            self.latest.insert(place, Latest { hash, bytes: bytes.to_vec(), chain });
        }
        Ok(())
    }
}

fn change(old: &[u8], new: &[u8]) -> Vec<u8> {
    let mut change = Vec::new();
    for (piece, (old, new)) in old.chunks(PIECE).zip(new.chunks(PIECE)).enumerate() {
        if old != new {
            change.extend_from_slice(&((piece * PIECE) as u64).to_le_bytes());
            change.extend_from_slice(new);
        }
    }
    change
}

fn apply(mut bytes: Vec<u8>, change: &[u8]) -> Option<Vec<u8>> {
    for piece in change.chunks(8 + PIECE) {
        let (offset, new) = piece.split_first_chunk()?;
        bytes.get_mut(usize::try_from(u64::from_le_bytes(*offset)).ok()?..)?.get_mut(..new.len())?.copy_from_slice(new);
    }
    Some(bytes)
}

pub fn decompress(packed: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    zstd::Decoder::new(packed)?.take(MAX_CONTENT_BYTES).read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub struct PackReader {
    path: PathBuf,
    file: File,
    kept: BTreeMap<Hash, Kept>,
    recent: HashMap<Hash, Rc<Vec<u8>>>,
    held: usize,
}

impl PackReader {
    pub fn open(path: &Path, kept: BTreeMap<Hash, Kept>) -> Result<Self, Error> {
        let file = vkscope_system::open_regular(path).map_err(Error::reading(path))?;
        Ok(Self { path: path.to_owned(), file, kept, recent: HashMap::new(), held: 0 })
    }

    pub fn has(&self, hash: Hash) -> bool {
        self.kept.contains_key(&hash)
    }

    pub fn get(&mut self, hash: Hash) -> Result<Rc<Vec<u8>>, Error> {
        let bytes = self.rebuild(hash, LONGEST_CHAIN).filter(|bytes| Hash::of(bytes) == hash);
        bytes.ok_or_else(|| Error::damaged(&self.path, format_args!("it does not give back the content {hash}")))
    }

    fn rebuild(&mut self, hash: Hash, links_left: usize) -> Option<Rc<Vec<u8>>> {
        if let Some(bytes) = self.recent.get(&hash) {
            return Some(bytes.clone());
        }
        let Kept { offset, length, base } = *self.kept.get(&hash)?;
        let mut packed = vec![0; length.min(self.file.metadata().ok()?.len()) as usize];
        vkscope_system::read_exact_at(&self.file, &mut packed, offset).ok()?;
        let stored = decompress(&packed[..]).ok()?;
        let bytes = Rc::new(match base {
            Some(base) => apply(self.rebuild(base, links_left.checked_sub(1)?)?.to_vec(), &stored)?,
            None => stored,
        });
        if self.held > MAX_HELD_BYTES {
            (self.recent, self.held) = (HashMap::new(), 0);
        }
        self.held += bytes.len();
        self.recent.insert(hash, bytes.clone());
        Some(bytes)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_run_of_small_changes_is_small_and_comes_back() {
        let (folder, mut bytes) = (tempfile::tempdir().unwrap(), vec![0; 10_001]);
        blake3::Hasher::new().finalize_xof().fill(&mut bytes);
        let (path, place) = (folder.path().join("pack"), ResourcePart::Buffer { buffer: 1, offset: 0, size: 10_001 });
        let mut writer = PackWriter::create(&path).unwrap();
        let versions = Vec::from_iter((0..=100).map(|step| {
            bytes[step * 100] ^= 1;
            writer.put(Some(place), Hash::of(&bytes), &bytes).unwrap();
            bytes.clone()
        }));
        assert!(writer.length < 6 * 10_001, "{}", writer.length);
        let mut reader = PackReader::open(&path, writer.kept).unwrap();
        assert!(versions.iter().rev().all(|bytes| *reader.get(Hash::of(bytes)).unwrap() == *bytes));
    }
}
