//! Contents that are stored as their changes to earlier ones, which packs and regression baselines both do.
//!
//! This module encodes a delta, chooses between a delta and the whole, and decodes it again. Each kind of file decides
//! how contents are named, and where and how their bytes are compressed.

use std::collections::VecDeque;
use std::io;
use std::ops::Range;
use std::sync::Arc;

/// Once its changes add up to this many times its size, a content is stored whole again. That bounds a reader's work.
const MAX_CHANGES: u64 = 4;
/// Of the contents that a [`Cache`] holds.
const MAX_CACHED_BYTES: usize = 256 << 20;
/// 32 pixels of one row, in the commonest formats.
const TILE_BYTES: usize = 128;

/// The tiles in which some contents have been overwritten, and how.
#[derive(Default)]
pub struct Change {
    runs: Vec<Range<usize>>,
    /// The old bytes XOR the new, for all runs in order.
    differences: Vec<u8>,
    /// Over half has changed, so the rest was not recorded.
    is_too_large: bool,
}

impl Change {
    /// Overwrites `bytes` from `start` on, and shows `touched` where they may differ now. Each write must lie after the last.
    pub fn write(&mut self, bytes: &mut [u8], start: usize, mut new: &[u8], mut touched: impl FnMut(Range<usize>)) {
        let (size, mut at) = (bytes.len(), start);
        while !new.is_empty() && !self.is_too_large {
            let tile = at / TILE_BYTES * TILE_BYTES..(at + 1).next_multiple_of(TILE_BYTES).min(size);
            let own = new.split_off(..new.len().min(tile.end - at)).unwrap_or_default();
            let old = &mut bytes[at..at + own.len()];
            if old != own {
                self.add_tile(tile.clone());
                let first = self.differences.len() - (tile.end - at);
                let pairs = old.iter().zip(own).zip(&mut self.differences[first..]);
                pairs.for_each(|((old, new), difference)| *difference = old ^ new);
                old.copy_from_slice(own);
                touched(tile);
            }
            at += own.len();
            if self.differences.len() > size / 2 {
                *self = Self { is_too_large: true, ..Self::default() };
            }
        }
        if !new.is_empty() {
            bytes[at..at + new.len()].copy_from_slice(new);
            touched(at..at + new.len());
        }
    }

    fn add_tile(&mut self, tile: Range<usize>) {
        if self.runs.last().is_none_or(|run| run.end < tile.end) {
            self.differences.resize(self.differences.len() + tile.len(), 0);
            let joined = self.runs.pop_if(|run| run.end == tile.start);
            self.runs.push(joined.map_or(tile.start, |run| run.start)..tile.end);
        }
    }

    /// `None` if contents of this size are better stored whole. `chain_bytes` is the size of all the changes before it.
    pub fn encode(&self, size: usize, chain_bytes: u64) -> Option<Vec<u8>> {
        if self.is_too_large || chain_bytes + self.differences.len() as u64 > MAX_CHANGES * size as u64 {
            return None;
        }
        let (mut change, mut end) = (Vec::from((self.runs.len() as u32).to_le_bytes()), 0);
        for run in &self.runs {
            let counts = [run.start - end, run.len()].map(|bytes| (bytes.div_ceil(TILE_BYTES) as u32).to_le_bytes());
            change.extend(counts.as_flattened());
            end = run.end;
        }
        change.extend_from_slice(&self.differences);
        Some(change)
    }
}

/// `None` if the change does not fit the bytes.
pub fn apply(change: &[u8], bytes: &mut [u8]) -> Option<()> {
    let (count, rest) = change.split_first_chunk()?;
    let (runs, mut differences) = rest.split_at_checked((u32::from_le_bytes(*count) as usize).checked_mul(8)?)?;
    let mut end = 0usize;
    for run in runs.as_chunks::<4>().0.as_chunks().0 {
        let [gap, length] = run.map(|tiles| u32::from_le_bytes(tiles) as usize * TILE_BYTES);
        let start = end.checked_add(gap)?;
        end = start.checked_add(length)?.min(bytes.len());
        let changed = bytes.get_mut(start..end)?;
        let own = differences.split_off(..changed.len())?;
        changed.iter_mut().zip(own).for_each(|(byte, difference)| *byte ^= difference);
    }
    differences.is_empty().then_some(())
}

/// A file of contents, each stored whole or as a change.
pub trait Store {
    type Key: Copy + Eq;

    /// The content that `key` is a change to. Following these must come to an end.
    fn base(&self, key: Self::Key) -> Option<Self::Key>;

    /// Whether the content is likely to be needed again.
    fn is_worth_caching(&self, key: Self::Key) -> bool;

    /// A content that has no base.
    fn whole(&mut self, key: Self::Key) -> io::Result<Vec<u8>>;

    /// Turns the `bytes` of its base into those of `key`.
    fn apply(&mut self, key: Self::Key, bytes: &mut [u8]) -> io::Result<()>;
}

/// Rebuilds contents from the latest ones that were read, so it is fastest in the order in which they were stored.
pub struct Cache<K>(VecDeque<(K, Arc<Vec<u8>>)>);

impl<K> Default for Cache<K> {
    fn default() -> Self {
        Self(VecDeque::new())
    }
}

impl<K: Copy + Eq> Cache<K> {
    pub fn read(&mut self, store: &mut impl Store<Key = K>, key: K) -> io::Result<Arc<Vec<u8>>> {
        let (mut at, mut changes) = (key, Vec::new());
        let mut bytes = loop {
            // A base is taken out, so that it can be changed without a copy.
            let cached = self.0.iter().position(|(cached, _)| *cached == at).and_then(|found| self.0.remove(found));
            match (cached, store.base(at)) {
                (Some((_, bytes)), _) => break bytes,
                (None, Some(base)) => changes.push(std::mem::replace(&mut at, base)),
                (None, None) => break Arc::new(store.whole(at)?),
            }
        };
        for at in changes.into_iter().rev() {
            store.apply(at, Arc::make_mut(&mut bytes).as_mut_slice())?;
        }
        if store.is_worth_caching(key) {
            self.0.push_back((key, Arc::clone(&bytes)));
            // Counting each as at least 1 MiB keeps the list short.
            while self.0.len() > 1
                && self.0.iter().map(|(_, cached)| cached.len().max(1 << 20)).sum::<usize>() > MAX_CACHED_BYTES
            {
                self.0.pop_front();
            }
        }
        Ok(bytes)
    }
}
