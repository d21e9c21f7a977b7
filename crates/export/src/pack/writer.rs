//! Appends entries to the stream, and hands out each block as it fills.

use std::io;

use serde::Serialize;

use crate::pack::{BLOCK_BYTES, Entry, Index, Script, VERSION, delta};

/// What a content was before.
pub struct Base<'b> {
    /// Of its entry.
    pub position: usize,
    pub change: &'b delta::Change,
}

pub struct Writer<D> {
    entries: Vec<Entry<D>>,
    /// For each entry, the bytes of all the changes that lead to it.
    changes: Vec<u64>,
    length: u64,
    open: Vec<u8>,
    full: Vec<Script>,
}

impl<D> Default for Writer<D> {
    fn default() -> Self {
        Self { entries: Vec::new(), changes: Vec::new(), length: 0, open: Vec::new(), full: Vec::new() }
    }
}

impl<D: Serialize> Writer<D> {
    /// Returns the entry's position.
    pub fn add(&mut self, name: String, picture: Option<D>, bytes: &[u8], base: Option<Base>) -> usize {
        let change =
            base.and_then(|base| Some((base.position, base.change.encode(bytes.len(), self.changes[base.position])?)));
        let start = self.length;
        self.append(change.as_ref().map_or(bytes, |(_, change)| change));
        let (length, base) = (self.length - start, change.map(|(base, _)| base));
        self.changes.push(base.map_or(0, |base| self.changes[base] + length));
        self.entries.push(Entry { name, start, length, base, picture });
        self.entries.len() - 1
    }

    /// Another name for the bytes of an entry.
    pub fn add_alias(&mut self, name: String, picture: Option<D>, of: usize) {
        let Entry { start, length, base, .. } = self.entries[of];
        self.changes.push(self.changes[of]);
        self.entries.push(Entry { name, start, length, base, picture });
    }

    fn append(&mut self, mut bytes: &[u8]) {
        while let Some(part) =
            bytes.split_off(..bytes.len().min(BLOCK_BYTES - self.open.len())).filter(|it| !it.is_empty())
        {
            self.open.extend_from_slice(part);
            self.length += part.len() as u64;
            if self.open.len() == BLOCK_BYTES {
                self.close_block();
            }
        }
    }

    fn close_block(&mut self) {
        let bytes = std::mem::replace(&mut self.open, Vec::with_capacity(BLOCK_BYTES));
        self.full.push(Script { block: Some((self.length - 1) / BLOCK_BYTES as u64), bytes });
    }

    /// The blocks that have filled since the last call.
    pub fn take_blocks(&mut self) -> Vec<Script> {
        std::mem::take(&mut self.full)
    }

    /// The blocks that are left, and the index.
    pub fn finish(mut self) -> io::Result<Vec<Script>> {
        if !self.open.is_empty() {
            self.close_block();
        }
        let bytes = serde_json::to_vec(&Index { version: VERSION, entries: self.entries })?;
        self.full.push(Script { block: None, bytes });
        Ok(self.full)
    }
}
