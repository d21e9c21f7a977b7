//! Relocates the descriptors in descriptor buffers and heaps: the captured driver's bytes become this driver's.
//!
//! The device reads these at offsets that shaders compute, so they are replaced where they lie. A descriptor is a run
//! of bytes that equals, in full, one that the captured driver handed out.

use std::collections::BTreeSet;

use ash::vk as raw;
use vkscope_registry::{Args, Call, vk};
use vkscope_state::{BufferRange, State};

use crate::recorder::Recorder;
use crate::{Error, Map};

/// Which descriptors to look for in a run of bytes.
#[derive(Clone, Copy, PartialEq)]
pub enum Sought {
    Nothing,
    /// All descriptors, in a descriptor buffer or heap.
    InTable,
    /// Only descriptors that are not plain, in a buffer that may be copied to a descriptor buffer or heap.
    InUpload,
    /// Only plain descriptors, once they have been copied there.
    Plain,
}

/// A descriptor is *plain* if ordinary data may look just like it: if it is shorter than this, if it has fewer than
/// [`MIN_SET_BYTES`] that are not zero, or if it is a sampler's, whose bytes are small numbers.
const MIN_DISTINCT_BYTES: usize = 16;
const MIN_SET_BYTES: usize = 6;

/// What a descriptor of one driver is on the other.
struct Counterpart {
    bytes: Box<[u8]>,
    is_plain: bool,
}

/// One direction of the translation.
#[derive(Default)]
struct Table {
    known: Map<Box<[u8]>, Counterpart>,
    lengths: BTreeSet<usize>,
    /// The first words of the descriptors, each with whether it may begin a match in an upload.
    first_words: Map<[u8; 4], bool>,
}

impl Table {
    /// Returns whether the bytes meant something else before.
    fn insert(&mut self, from: &[u8], to: &[u8], is_plain: bool) -> bool {
        // Zeros are what unwritten memory holds.
        let Some(first) = from.first_chunk().filter(|_| from.iter().any(|byte| *byte != 0)) else { return false };
        *self.first_words.entry(*first).or_default() |= !is_plain;
        self.lengths.insert(from.len());
        self.known.insert(from.into(), Counterpart { bytes: to.into(), is_plain }).is_some_and(|old| *old.bytes != *to)
    }

    fn find(&self, bytes: &[u8], sought: Sought) -> Option<&[u8]> {
        if !(*self.first_words.get(bytes.first_chunk()?)? || sought != Sought::InUpload) {
            return None;
        }
        let mut finds = self.lengths.iter().rev().filter_map(|length| self.known.get(bytes.get(..*length)?));
        finds
            .find(|find| sought == Sought::InTable || find.is_plain == (sought == Sought::Plain))
            .map(|find| &*find.bytes)
    }

    /// Replaces each match, and reports its offset, old bytes and new bytes.
    fn patch(&self, bytes: &mut [u8], sought: Sought, mut found: impl FnMut(usize, &[u8], &[u8])) {
        let mut offset = if sought == Sought::Nothing || self.known.is_empty() { bytes.len() } else { 0 };
        while let Some(rest) = bytes.get_mut(offset..).filter(|rest| !rest.is_empty()) {
            let new = self.find(rest, sought).unwrap_or_default();
            if !new.is_empty() {
                found(offset, &rest[..new.len()], new);
                rest[..new.len()].copy_from_slice(new);
            }
            offset += new.len().next_multiple_of(4).max(4);
        }
    }
}

#[derive(Default)]
pub struct Descriptors {
    forward: Table,
    backward: Table,
    /// Captured bytes have come to mean something else. A program that stores them again changes no byte, so the
    /// capture has no write for that, and what was relocated earlier must be relocated anew.
    pub has_reused: bool,
    has_moved_plain: bool,
}

impl Descriptors {
    pub fn is_empty(&self) -> bool {
        self.forward.known.is_empty()
    }

    /// The most bytes that one match can have.
    pub fn longest(&self) -> u64 {
        self.forward.lengths.last().map_or(4, |length| *length as u64).next_multiple_of(4)
    }

    /// Both have the same length.
    pub fn insert(&mut self, captured: &[u8], here: &[u8], is_sampler: bool) {
        let set_bytes = captured.iter().filter(|byte| **byte != 0).count();
        let is_plain = is_sampler || set_bytes < MIN_SET_BYTES || captured.len() < MIN_DISTINCT_BYTES;
        self.has_moved_plain |= is_plain && captured != here;
        self.has_reused |= self.forward.insert(captured, here, is_plain);
        self.backward.insert(here, captured, is_plain);
    }

    /// Watches for a descriptor that the program has yet to ask for, so that it can be relocated once it has.
    pub fn expect(&mut self, captured: &[u8]) {
        if !self.forward.known.contains_key(captured) {
            self.forward.insert(captured, captured, true);
        }
    }

    /// Patches `bytes`, which start on a 32-bit boundary, and reports the offset, old bytes and new bytes of each
    /// match.
    pub fn relocate(&self, bytes: &mut [u8], sought: Sought, found: impl FnMut(usize, &[u8], &[u8])) {
        self.forward.patch(bytes, sought, found);
    }

    /// The inverse of [`Self::relocate`].
    pub fn restore(&self, bytes: &mut [u8], sought: Sought) {
        self.backward.patch(bytes, sought, |_, _, _| {});
    }
}

impl Sought {
    pub fn in_buffer(state: &State, buffer: vk::BufferId) -> Self {
        let is_table = state.buffer(buffer).is_some_and(vkscope_state::Buffer::holds_descriptors);
        if is_table { Self::InTable } else { Self::InUpload }
    }
}

impl Recorder<'_> {
    /// Call this after a command that may have copied plain descriptors from a staging buffer, where they were left
    /// alone. `call` has ids.
    pub fn relocate_copied_descriptors(&mut self, state: &State, call: &Call) -> Result<(), Error> {
        if !self.gpu.objects.addresses.descriptors.has_moved_plain {
            return Ok(());
        }
        let (source, buffer, regions): (_, _, Vec<_>) = match call.args() {
            Args::CmdUpdateBuffer(a) => (vk::BufferId(0), a.dst_buffer, vec![(a.dst_offset, a.data_size)]),
            Args::CmdCopyBuffer(a) => {
                (a.src_buffer, a.dst_buffer, a.regions.iter().map(|it| (it.dst_offset, it.size)).collect())
            }
            Args::CmdCopyBuffer2(a) => a.copy_buffer_info.get().map_or_else(Default::default, |info| {
                (info.src_buffer, info.dst_buffer, info.regions.iter().map(|it| (it.dst_offset, it.size)).collect())
            }),
            _ => return Ok(()),
        };
        if [source, buffer].map(|of| Sought::in_buffer(state, of)) != [Sought::InUpload, Sought::InTable] {
            return Ok(());
        }
        let aligned = regions.into_iter().filter(|(offset, _)| offset % 4 == 0);
        let ranges: Vec<BufferRange> =
            aligned.filter_map(|(offset, size)| state.buffer_range(buffer, offset, size)).collect();
        let copied = self.read_ranges(state, &ranges)?;
        let (commands, objects) = (self.gpu.submissions.commands()?, &self.gpu.objects);
        let target: raw::Buffer = objects.handles.get(buffer)?;
        for (range, mut bytes) in ranges.iter().zip(copied) {
            objects.addresses.descriptors.relocate(&mut bytes, Sought::Plain, |at, captured, here| {
                if captured != here && here.len() % 4 == 0 {
                    // SAFETY: the program has just written these bytes with a transfer, and they are whole words.
                    unsafe { objects.device.raw.cmd_update_buffer(commands, target, range.offset + at as u64, here) };
                }
            });
        }
        self.end_interruption(state)
    }
}

#[cfg(test)]
mod tests {
    use super::{Descriptors, Sought};

    #[test]
    fn data_that_looks_like_a_sampler_is_left_alone_outside_heaps() {
        let sampler = |index: u32| [&[0; 28][..], &index.to_le_bytes()].concat();
        let mut descriptors = Descriptors::default();
        descriptors.insert(&sampler(1), &sampler(2), true);
        for (sought, index) in [(Sought::InUpload, 1), (Sought::InTable, 2)] {
            let mut bytes = sampler(1);
            descriptors.relocate(&mut bytes, sought, |_, _, _| {});
            assert_eq!(bytes, sampler(index));
        }
    }

    #[test]
    fn short_descriptors_are_sought_only_in_tables() {
        let mut descriptors = Descriptors::default();
        descriptors.insert(&[1; 4], &[2; 4], false);
        descriptors.insert(&[3; 16], &[4; 16], false);
        let all = [(Sought::Nothing, 1, 3), (Sought::InUpload, 1, 4), (Sought::Plain, 2, 3), (Sought::InTable, 2, 4)];
        for (sought, short, long) in all {
            let mut bytes = [&[1; 4][..], &[3; 16]].concat();
            descriptors.relocate(&mut bytes, sought, |_, _, _| {});
            assert_eq!(bytes, [&[short; 4][..], &[long; 16]].concat());
        }
    }
}
