//! A file of Zstandard frames. Each holds whole contents, or a [`delta`] from earlier ones.

use std::collections::{BTreeMap, HashMap};
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use vkscope_export::pack::delta::{self, Cache, Store};

use crate::Error;
use crate::hash::Hash;
use crate::trace::ResourcePart;

/// Each change is a frame of its own, so their number bounds the work of getting a content back, as their size does.
const LONGEST_CHAIN: usize = 32;
/// The writer drops the contents that it holds when they pass this. That costs only disk.
const MAX_HELD_BYTES: usize = 256 << 20;
/// No read of a replay is larger, so a damaged file cannot fill the memory.
const MAX_CONTENT_BYTES: u64 = 1 << 32;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Kept {
    offset: u64,
    length: u64,
    /// The content that this one is a change to.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    change_to: Option<Hash>,
    /// The same in baseline format 1, whose changes are for [`apply_pieces`].
    #[serde(default, skip_serializing_if = "Option::is_none")]
    base: Option<Hash>,
}

struct Latest {
    hash: Hash,
    bytes: Vec<u8>,
    /// The number and the size of the changes that lead to it.
    chain: usize,
    chain_bytes: u64,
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
        let change = latest.filter(|it| it.chain < LONGEST_CHAIN && it.bytes.len() == bytes.len()).and_then(|latest| {
            let tiles = delta::changed_tiles(&latest.bytes, bytes);
            Some((delta::encode(&latest.bytes, bytes, &tiles, latest.chain_bytes)?, latest))
        });
        let packed = zstd::bulk::compress(change.as_ref().map_or(bytes, |(change, _)| change), 3)?;
        self.file.write_all(&packed)?;
        let (change_to, chain, chain_bytes) = match change {
            Some((change, latest)) => (Some(latest.hash), latest.chain + 1, latest.chain_bytes + change.len() as u64),
            None => (None, 0, 0),
        };
        self.kept.insert(hash, Kept { offset: self.length, length: packed.len() as u64, change_to, base: None });
        self.length += packed.len() as u64;
        if let Some(place) = place {
            if self.held > MAX_HELD_BYTES {
                (self.latest, self.held) = (HashMap::new(), 0);
            }
            self.held += bytes.len();
            self.latest.insert(place, Latest { hash, bytes: bytes.to_vec(), chain, chain_bytes });
        }
        Ok(())
    }
}

/// A change in baseline format 1 is a run of pieces, each a little-endian `u64` offset and the 128 bytes that go there.
fn apply_pieces(change: &[u8], bytes: &mut [u8]) -> Option<()> {
    for piece in change.chunks(8 + 128) {
        let (offset, new) = piece.split_first_chunk()?;
        bytes.get_mut(usize::try_from(u64::from_le_bytes(*offset)).ok()?..)?.get_mut(..new.len())?.copy_from_slice(new);
    }
    Some(())
}

pub fn decompress(packed: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    zstd::Decoder::new(packed)?.take(MAX_CONTENT_BYTES).read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub struct PackReader {
    path: PathBuf,
    frames: Frames,
    cache: Cache<Hash>,
}

impl PackReader {
    pub fn open(path: &Path, kept: BTreeMap<Hash, Kept>) -> Result<Self, Error> {
        let file = vkscope_system::open_regular(path).map_err(Error::reading(path))?;
        Ok(Self { path: path.to_owned(), frames: Frames { file, kept }, cache: Cache::default() })
    }

    pub fn has(&self, hash: Hash) -> bool {
        self.frames.kept.contains_key(&hash)
    }

    pub fn get(&mut self, hash: Hash) -> Result<Arc<Vec<u8>>, Error> {
        let bytes = self.cache.read(&mut self.frames, hash).ok().filter(|bytes| Hash::of(bytes) == hash);
        bytes.ok_or_else(|| Error::damaged(&self.path, format_args!("it does not give back the content {hash}")))
    }
}

struct Frames {
    file: File,
    kept: BTreeMap<Hash, Kept>,
}

impl Frames {
    fn stored(&self, hash: Hash) -> io::Result<(Kept, Vec<u8>)> {
        let kept = *self.kept.get(&hash).ok_or(io::ErrorKind::NotFound)?;
        let mut packed = vec![0; kept.length.min(self.file.metadata()?.len()) as usize];
        vkscope_system::read_exact_at(&self.file, &mut packed, kept.offset)?;
        Ok((kept, decompress(&packed[..])?))
    }
}

impl Store for Frames {
    type Key = Hash;

    /// A base must lie earlier in the file, which rules out circles. Without it, the content fails its hash.
    fn base(&self, hash: Hash) -> Option<Hash> {
        let kept = self.kept.get(&hash)?;
        kept.change_to.or(kept.base).filter(|base| self.kept.get(base).is_some_and(|base| base.offset < kept.offset))
    }

    /// What one draw leaves, the next one finds.
    fn is_worth_caching(&self, _: Hash) -> bool {
        true
    }

    fn whole(&mut self, hash: Hash) -> io::Result<Vec<u8>> {
        Ok(self.stored(hash)?.1)
    }

    fn apply(&mut self, hash: Hash, bytes: &mut [u8]) -> io::Result<()> {
        let (kept, change) = self.stored(hash)?;
        let apply = if kept.change_to.is_some() { delta::apply } else { apply_pieces };
        apply(&change, bytes).ok_or(io::ErrorKind::InvalidData.into())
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

    #[test]
    fn changes_that_form_a_circle_are_damage() {
        let (folder, versions) = (tempfile::tempdir().unwrap(), [1, 2].map(|last| [vec![0; 999], vec![last]].concat()));
        let (path, place) = (folder.path().join("pack"), ResourcePart::Buffer { buffer: 1, offset: 0, size: 1000 });
        let mut writer = PackWriter::create(&path).unwrap();
        versions.iter().for_each(|bytes| writer.put(Some(place), Hash::of(bytes), bytes).unwrap());
        let [first, second] = versions.map(|bytes| Hash::of(&bytes));
        assert_eq!(writer.kept[&second].change_to, Some(first));
        writer.kept.get_mut(&second).unwrap().change_to = Some(second);
        assert!(PackReader::open(&path, writer.kept).unwrap().get(second).is_err());
    }

    #[test]
    fn every_content_of_the_stored_baselines_comes_back() {
        for (version, is_change) in
            [(1, (|kept| kept.base.is_some()) as fn(&Kept) -> bool), (2, |kept| kept.change_to.is_some())]
        {
            let folder = format!("../../tests/compatibility/version-{version}/baselines/mesa-llvmpipe");
            let family = Path::new(env!("CARGO_MANIFEST_DIR")).join(folder);
            let (files, mut changes) = (family.join("files"), 0);
            for blessed in crate::baseline::read_index(&family).unwrap().tests.values() {
                let Some(pack) = blessed.pack(&files) else { continue };
                let kept = blessed.read_trace(&files).unwrap().kept;
                changes += kept.values().filter(|kept| is_change(kept)).count();
                let mut reader = PackReader::open(&pack, kept.clone()).unwrap();
                kept.keys().for_each(|&hash| assert_eq!(Hash::of(&reader.get(hash).unwrap()), hash));
            }
            assert!(changes > 0, "version {version}");
        }
    }
}
