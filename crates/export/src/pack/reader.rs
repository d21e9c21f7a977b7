//! Reads entries back, fastest in the order in which they were added.

use std::collections::{HashMap, VecDeque};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::pack::delta::{self, Cache, Store};
use crate::pack::{BLOCK_BYTES, Entry, Index, Script, VERSION};

const MAX_INDEX_BYTES: u64 = 1 << 29;
const MAX_BLOCKS_KEPT: usize = 8;

pub struct Reader<D> {
    stream: Stream<D>,
    positions: HashMap<String, usize>,
    cache: Cache<usize>,
}

struct Stream<D> {
    folder: PathBuf,
    entries: Vec<Entry<D>>,
    is_base: Vec<bool>,
    /// The newest last.
    blocks: VecDeque<(u64, Vec<u8>)>,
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
        let stream = Stream { folder: folder.into(), entries, is_base, blocks: VecDeque::new() };
        Ok(Self { stream, positions, cache: Cache::default() })
    }

    pub fn entries(&self) -> &[Entry<D>] {
        &self.stream.entries
    }

    pub fn find(&self, name: &str) -> Option<usize> {
        self.positions.get(name).copied()
    }

    pub fn read(&mut self, position: usize) -> io::Result<Arc<Vec<u8>>> {
        self.cache.read(&mut self.stream, position)
    }
}

impl<D> Store for Stream<D> {
    type Key = usize;

    fn base(&self, position: usize) -> Option<usize> {
        self.entries[position].base
    }

    fn is_worth_caching(&self, position: usize) -> bool {
        self.is_base[position]
    }

    fn whole(&mut self, position: usize) -> io::Result<Vec<u8>> {
        self.stored(position)
    }

    fn apply(&mut self, position: usize, bytes: &mut [u8]) -> io::Result<()> {
        delta::apply(&self.stored(position)?, bytes).ok_or_else(|| {
            io::Error::other(format!("the change that makes {} is damaged", self.entries[position].name))
        })
    }
}

impl<D> Stream<D> {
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
