//! A record as it is stored in a chunk: each payload is replaced by a reference to where it is kept.

use serde::{Deserialize, Serialize};

use super::payload::PayloadLocation;
use crate::record::{ENCODING, Head, decode, encode};

/// A payload, and the number of inline bytes between it and the one before.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Splice {
    pub gap: u32,
    pub payload: PayloadLocation,
}

pub(super) struct StoredRecord<'a> {
    pub head: Head,
    pub splices: Vec<Splice>,
    pub inline: &'a [u8],
}

impl<'a> StoredRecord<'a> {
    pub fn write(&self, chunk: &mut Vec<u8>) {
        encode(&(self.head, &self.splices, self.inline.len()), chunk);
        chunk.extend_from_slice(self.inline);
    }

    /// Takes one record off the front of `chunk`.
    pub fn read(chunk: &mut &'a [u8]) -> Option<Self> {
        // Most records are calls with no splices, whose head is five plain numbers.
        let numbers = bincode::decode_from_slice::<(u32, u32, u32, usize, usize), _>(chunk, ENCODING);
        if let Ok(((0, thread, command, 0, inline_bytes), length)) = numbers {
            chunk.split_off(..length)?;
            let inline = chunk.split_off(..inline_bytes)?;
            return Some(Self { head: Head::Call { thread, command }, splices: Vec::new(), inline });
        }
        let (head, splices, inline_bytes): (Head, Vec<Splice>, usize) = decode(chunk)?;
        Some(Self { head, splices, inline: chunk.split_off(..inline_bytes)? })
    }
}

pub(super) const MALFORMED: &str = "holds a malformed record";
