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

/// In bincode, a number of two bytes follows this one. A lower byte is a number by itself.
const TWO_BYTES: u8 = 0xFB;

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

    /// Writes a call with no splices, as most records are, without the cost of serde.
    pub fn write_call(thread: u32, command: u32, arguments: &[u8], chunk: &mut Vec<u8>) {
        let (kind, splices) = (0_u32, 0_usize);
        let head = (kind, thread, command, splices, arguments.len());
        bincode::encode_into_std_write(head, chunk, ENCODING).expect("numbers always encode into a vector");
        chunk.extend_from_slice(arguments);
    }

    /// Takes a short call of a low-numbered thread off the front of `chunk`, as most records are, and returns its
    /// thread, command and arguments. Leaves any other.
    #[inline]
    pub fn read_call(chunk: &mut &'a [u8]) -> Option<(u32, u32, &'a [u8])> {
        let (thread, command, rest) = match **chunk {
            [0, thread @ ..TWO_BYTES, command @ ..TWO_BYTES, 0, ref rest @ ..] => (thread, command.into(), rest),
            [0, thread @ ..TWO_BYTES, TWO_BYTES, low, high, 0, ref rest @ ..] => {
                (thread, u16::from_le_bytes([low, high]), rest)
            }
            _ => return None,
        };
        let [length @ ..TWO_BYTES, ref rest @ ..] = *rest else { return None };
        let (arguments, rest) = rest.split_at_checked(length.into())?;
        *chunk = rest;
        Some((thread.into(), command.into(), arguments))
    }

    /// Takes one record off the front of `chunk`.
    pub fn read(chunk: &mut &'a [u8]) -> Option<Self> {
        let (head, splices, inline_bytes): (Head, Vec<Splice>, usize) = decode(chunk)?;
        Some(Self { head, splices, inline: chunk.split_off(..inline_bytes)? })
    }
}

pub(super) const MALFORMED: &str = "holds a malformed record";
