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

/// Each change is a frame of its own, so their number bounds the work of getting a content back, as their size does.
const LONGEST_CHAIN: usize = 32;
/// Larger contents may have one change for each of this many bytes, which take about as long to decompress.
const BYTES_OF_A_LINK: usize = 32 << 10;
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

pub struct PackWriter {
    file: File,
    length: u64,
    pub kept: BTreeMap<Hash, Kept>,
    /// For each content that is a change: the number and the size of the changes that lead to it.
    chains: HashMap<Hash, (usize, u64)>,
}

impl PackWriter {
    pub fn create(path: &Path) -> io::Result<Self> {
        Ok(Self { file: File::create(path)?, length: 0, kept: BTreeMap::new(), chains: HashMap::new() })
    }

    /// `since` is an earlier content, and the change from that.
    pub fn put(&mut self, hash: Hash, bytes: &[u8], since: Option<(Hash, &delta::Change)>) -> io::Result<()> {
        if self.kept.contains_key(&hash) {
            return Ok(());
        }
        let change = since.filter(|(base, _)| self.kept.contains_key(base)).and_then(|(base, change)| {
            let (count, size) = self.chains.get(&base).copied().unwrap_or_default();
            let change = change
                .encode(bytes.len(), size)
                .filter(|_| count < LONGEST_CHAIN.max(bytes.len() / BYTES_OF_A_LINK))?;
            self.chains.insert(hash, (count + 1, size + change.len() as u64));
            Some((base, change))
        });
        let packed = zstd::bulk::compress(change.as_ref().map_or(bytes, |(_, change)| change), 3)?;
        self.file.write_all(&packed)?;
        let change_to = change.map(|(base, _)| base);
        self.kept.insert(hash, Kept { offset: self.length, length: packed.len() as u64, change_to, base: None });
        self.length += packed.len() as u64;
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

    fn put(writer: &mut PackWriter, old: &[u8], new: &[u8]) {
        let mut change = delta::Change::default();
        change.write(&mut old.to_vec(), 0, new, drop);
        writer.put(Hash::of(new), new, Some((Hash::of(old), &change))).unwrap();
    }

    #[test]
    fn a_long_run_of_small_changes_is_small_and_comes_back() {
        let (folder, mut bytes) = (tempfile::tempdir().unwrap(), vec![0; 10_001]);
        blake3::Hasher::new().finalize_xof().fill(&mut bytes);
        let path = folder.path().join("pack");
        let mut writer = PackWriter::create(&path).unwrap();
        let versions = Vec::from_iter((0..=100).map(|step| {
            let old = bytes.clone();
            bytes[step * 100] ^= 1;
            put(&mut writer, &old, &bytes);
            bytes.clone()
        }));
        assert!(writer.length < 6 * 10_001, "{}", writer.length);
        let mut reader = PackReader::open(&path, writer.kept).unwrap();
        assert!(versions.iter().rev().all(|bytes| *reader.get(Hash::of(bytes)).unwrap() == *bytes));
    }

    #[test]
    fn changes_that_form_a_circle_are_damage() {
        let (folder, versions) = (tempfile::tempdir().unwrap(), [1, 2].map(|last| [vec![0; 999], vec![last]].concat()));
        let path = folder.path().join("pack");
        let mut writer = PackWriter::create(&path).unwrap();
        versions.iter().for_each(|bytes| put(&mut writer, &versions[0], bytes));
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
