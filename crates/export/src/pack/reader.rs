//! Reads entries back, fastest in the order in which they were added.

use std::collections::{HashMap, VecDeque};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::pack::{BLOCK_BYTES, Entry, Index, Script, VERSION, tiles};

const MAX_INDEX_BYTES: u64 = 1 << 29;
const MAX_BLOCKS_KEPT: usize = 8;
/// Of the contents that later entries are changes to.
const MAX_BYTES_KEPT: usize = 256 << 20;

pub struct Reader<D> {
    folder: PathBuf,
    entries: Vec<Entry<D>>,
    positions: HashMap<String, usize>,
    is_base: Vec<bool>,
    /// The newest last.
    blocks: VecDeque<(u64, Vec<u8>)>,
    bases: VecDeque<(usize, Arc<Vec<u8>>)>,
}

impl<D: DeserializeOwned> Reader<D> {
    /// `folder` is the one that holds the pack's own.
    pub fn open(folder: &Path) -> io::Result<Self> {
        #[derive(Deserialize)]
        struct Versioned {
            version: u32,
        }
        let text = Script::read(folder, None, MAX_INDEX_BYTES)?;
        let Versioned { version } = serde_json::from_slice(&text)?;
        if version > VERSION {
            return Err(io::Error::other(format!(
                "its pack has format version {version}, which a newer vkscope wrote"
            )));
        }
        let Index::<D> { entries, .. } = serde_json::from_slice(&text)?;
        let mut is_base = vec![false; entries.len()];
        for (position, Entry { name, base, .. }) in entries.iter().enumerate() {
            match *base {
                Some(base) if base >= position => {
                    return Err(io::Error::other(format!("{name} is a change to no earlier entry")));
                }
                Some(base) => is_base[base] = true,
                None => {}
            }
        }
        let positions = entries.iter().map(|entry| entry.name.clone()).zip(0..).collect();
        Ok(Self { folder: folder.into(), entries, positions, is_base, blocks: VecDeque::new(), bases: VecDeque::new() })
    }

    pub fn entries(&self) -> &[Entry<D>] {
        &self.entries
    }

    pub fn find(&self, name: &str) -> Option<usize> {
        self.positions.get(name).copied()
    }

    pub fn read(&mut self, position: usize) -> io::Result<Arc<Vec<u8>>> {
        let (mut at, mut changes) = (position, Vec::new());
        let mut bytes = loop {
            let kept = self.bases.iter().position(|(base, _)| *base == at).and_then(|kept| self.bases.remove(kept));
            match (kept, self.entries[at].base) {
                (Some((_, bytes)), _) => break bytes,
                (None, Some(base)) => changes.push(std::mem::replace(&mut at, base)),
                (None, None) => break Arc::new(self.stored(at)?),
            }
        };
        for at in changes.into_iter().rev() {
            let applied = tiles::apply(&self.stored(at)?, Arc::make_mut(&mut bytes).as_mut_slice());
            applied.ok_or_else(|| {
                io::Error::other(format!("the change that makes {} is damaged", self.entries[at].name))
            })?;
        }
        if self.is_base[position] {
            self.bases.push_back((position, Arc::clone(&bytes)));
            while self.bases.len() > 1
                && self.bases.iter().map(|(_, kept)| kept.len().max(1 << 20)).sum::<usize>() > MAX_BYTES_KEPT
            {
                self.bases.pop_front();
            }
        }
        Ok(bytes)
    }

    /// It grows only as blocks are read, whatever length the index claims.
    fn stored(&mut self, position: usize) -> io::Result<Vec<u8>> {
        let (Entry { start, length, .. }, mut bytes) = (&self.entries[position], Vec::new());
        let (mut at, end) = (*start, start.saturating_add(*length));
        while at < end {
            let (number, offset) = (at / BLOCK_BYTES as u64, (at % BLOCK_BYTES as u64) as usize);
            let wanted = (end - at).min((BLOCK_BYTES - offset) as u64) as usize;
            let part = self.block(number)?.get(offset..offset + wanted);
            let part = part.ok_or_else(|| io::Error::other(format!("block {number} of its pack is too short")))?;
            bytes.try_reserve(wanted)?;
            bytes.extend_from_slice(part);
            at += wanted as u64;
        }
        Ok(bytes)
    }

    fn block(&mut self, number: u64) -> io::Result<&[u8]> {
        let kept = self.blocks.iter().position(|(kept, _)| *kept == number).and_then(|kept| self.blocks.remove(kept));
        let block =
            kept.map_or_else(|| Script::read(&self.folder, Some(number), BLOCK_BYTES as u64), |kept| Ok(kept.1))?;
        if self.blocks.len() == MAX_BLOCKS_KEPT {
            self.blocks.pop_front();
        }
        self.blocks.push_back((number, block));
        Ok(self.blocks.back().map_or(&[], |(_, block)| block))
    }
}
