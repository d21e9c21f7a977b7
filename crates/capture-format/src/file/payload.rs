//! Large byte arrays, stored once however many records hold them.
//!
//! Payloads share chunks, so that many small shaders compress together. Only the writer needs their hashes: a record
//! names a payload by its location.

use std::collections::{HashMap, VecDeque};
use std::mem;

use serde::{Deserialize, Serialize};
use twox_hash::XxHash3_128;

use super::Error;
use super::chunk::{ChunkLocation, Kind, Sink, Source, Unpacker};

/// Shorter arrays cost less when they are compressed along with their records.
pub(super) const MIN_PAYLOAD_BYTES: usize = 4096;
/// Longer arrays are stored as several payloads. A chunk of payloads is closed once it has this many bytes.
pub(super) const MAX_PAYLOAD_BYTES: usize = 1 << 20;
/// Keeps the writer's memory flat. A payload is stored anew if it goes unused for this many others.
const REMEMBERED_PAYLOADS: usize = 400_000;
const CACHE_BYTES: usize = 64 << 20;
const CACHE_CHUNKS: usize = 256;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct PayloadLocation {
    /// Counts only chunks of payloads, from 0.
    chunk: u32,
    offset: u32,
    pub length: u32,
}

/// The writer's side.
#[derive(Default)]
pub(super) struct PayloadStore {
    pub chunks: Vec<ChunkLocation>,
    open_chunk: Vec<u8>,
    recent: HashMap<u128, PayloadLocation>,
    older: HashMap<u128, PayloadLocation>,
}

impl PayloadStore {
    pub fn store(&mut self, payload: &[u8], sink: &mut Sink) -> Result<PayloadLocation, Error> {
        let hash = XxHash3_128::oneshot(payload);
        if let Some(&location) = self.recent.get(&hash) {
            return Ok(location);
        }
        let location = self.older.remove(&hash).unwrap_or_else(|| {
            let offset = self.open_chunk.len() as u32;
            self.open_chunk.extend_from_slice(payload);
            PayloadLocation { chunk: self.chunks.len() as u32, offset, length: payload.len() as u32 }
        });
        if self.recent.len() == REMEMBERED_PAYLOADS {
            self.older = mem::take(&mut self.recent);
        }
        self.recent.insert(hash, location);
        if self.open_chunk.len() >= MAX_PAYLOAD_BYTES {
            self.flush(sink)?;
        }
        Ok(location)
    }

    pub fn flush(&mut self, sink: &mut Sink) -> Result<(), Error> {
        if !self.open_chunk.is_empty() {
            self.chunks.push(sink.append(Kind::Payloads, &self.open_chunk)?);
            self.open_chunk.clear();
        }
        Ok(())
    }
}

/// The reader's side: the chunks of payloads that were used last, the latest first.
#[derive(Default)]
pub(super) struct PayloadCache {
    unpacker: Unpacker,
    chunks: VecDeque<(u32, Vec<u8>)>,
}

impl PayloadCache {
    /// The payload's bytes, or `None` if `location` is outside the chunks at `places`.
    pub fn get(
        &mut self,
        source: &Source,
        places: &[ChunkLocation],
        location: PayloadLocation,
    ) -> Result<Option<&[u8]>, Error> {
        let Some(&place) = places.get(location.chunk as usize) else { return Ok(None) };
        let position = self.chunks.iter().position(|(chunk, _)| *chunk == location.chunk);
        let entry = match position.and_then(|position| self.chunks.remove(position)) {
            Some(entry) => entry,
            None => {
                let mut content = self.make_room();
                self.unpacker.unpack_at(source, place, Kind::Payloads, &mut content)?;
                (location.chunk, content)
            }
        };
        self.chunks.push_front(entry);
        Ok(self.chunks[0].1.get(location.offset as usize..).and_then(|rest| rest.get(..location.length as usize)))
    }

    /// Returns a buffer to use again.
    fn make_room(&mut self) -> Vec<u8> {
        let mut evicted = None;
        while self.chunks.len() >= CACHE_CHUNKS
            || self.chunks.iter().map(|(_, content)| content.capacity()).sum::<usize>() > CACHE_BYTES
        {
            evicted = self.chunks.pop_back();
        }
        evicted.map(|(_, content)| content).unwrap_or_default()
    }
}
