//! Device addresses, descriptor bytes and shader group handles differ from run to run, so they are relocated.
//!
//! In a command's arguments their places are known. In push constants and memory they are not: there, any 64-bit value
//! on a 32-bit boundary that falls inside a living buffer is taken for an address, and any run of bytes that the
//! captured driver handed out is taken for that descriptor or handle. That is a heuristic, so it is counted and reported.

use std::collections::{BTreeMap, BTreeSet};

use rangemap::RangeSet;

use crate::Map;

/// What to look for in a run of bytes.
#[derive(Clone, Copy, PartialEq)]
pub enum Sought {
    Addresses,
    /// With descriptors and group handles of any size.
    InTable,
    /// With those that are too long to turn up by chance.
    InUpload,
}

const SHORTEST_IN_UPLOAD: usize = 16;
/// A heap's descriptor with fewer bytes that are not zero is plain: ordinary data may look just like it.
const MIN_SET_BYTES: usize = 6;

/// What some bytes of one driver are on the other.
struct Opaque {
    bytes: Box<[u8]>,
    is_only_in_tables: bool,
}

/// One direction of the translation.
#[derive(Default)]
struct Table {
    /// By start and id: the size, and the start on the other side. An acceleration structure is a range of one byte,
    /// and is found before its older buffer.
    ranges: BTreeMap<(u64, u64), (u64, u64)>,
    longest: u64,
    lowest: Option<u64>,
    highest: u64,
    opaque: Map<Box<[u8]>, Opaque>,
    lengths: BTreeSet<usize>,
    /// Each with whether it may begin a find in an upload.
    first_words: Map<[u8; 4], bool>,
}

impl Table {
    fn insert(&mut self, id: u64, from: u64, size: u64, to: u64) {
        self.ranges.insert((from, id), (size, to));
        self.longest = self.longest.max(size);
        self.lowest = Some(self.lowest.map_or(from, |lowest| lowest.min(from)));
        self.highest = self.highest.max(from.saturating_add(size));
    }

    /// Returns whether the bytes meant something else before.
    fn insert_opaque(&mut self, from: &[u8], to: &[u8], is_only_in_tables: bool) -> bool {
        // Zeros are what unwritten memory holds.
        let Some(first) = from.first_chunk().filter(|_| from.iter().any(|byte| *byte != 0)) else { return false };
        *self.first_words.entry(*first).or_default() |= !is_only_in_tables;
        self.lengths.insert(from.len());
        self.opaque
            .insert(from.into(), Opaque { bytes: to.into(), is_only_in_tables })
            .is_some_and(|old| *old.bytes != *to)
    }

    fn translate(&self, address: u64) -> Option<u64> {
        let mut candidates = self.ranges.range((address.saturating_sub(self.longest), 0)..=(address, u64::MAX)).rev();
        candidates
            .find(|((start, _), (size, _))| address - start < *size)
            .map(|((start, _), (_, to))| to.wrapping_add(address - start))
    }

    fn opaque_at(&self, bytes: &[u8], sought: Sought) -> Option<&[u8]> {
        let is_table = sought == Sought::InTable;
        if sought == Sought::Addresses || !(*self.first_words.get(bytes.first_chunk()?)? || is_table) {
            return None;
        }
        let mut finds = self.lengths.iter().rev().filter_map(|length| self.opaque.get(bytes.get(..*length)?));
        finds.find(|find| is_table || !find.is_only_in_tables).map(|find| &*find.bytes)
    }

    /// Tells the offset, the old bytes and the new bytes of each find. Addresses in `dead` are found, but stay.
    fn patch(
        &self,
        bytes: &mut [u8],
        sought: Sought,
        dead: &RangeSet<u64>,
        mut found: impl FnMut(usize, &[u8], &[u8]),
    ) {
        let plausible = self.lowest.unwrap_or(0).max(1)..self.highest;
        let sought = if self.opaque.is_empty() { Sought::Addresses } else { sought };
        let mut offset = 0;
        while let Some(rest) = bytes
            .get_mut(offset..)
            .filter(|rest| !rest.is_empty() && (sought != Sought::Addresses || !plausible.is_empty()))
        {
            let address = || {
                let old =
                    rest.first_chunk().map(|word| u64::from_le_bytes(*word)).filter(|old| plausible.contains(old))?;
                self.translate(old).or_else(|| dead.contains(&old).then_some(old)).map(u64::to_le_bytes)
            };
            let moved = address();
            let new = self.opaque_at(rest, sought).or(moved.as_ref().map(|moved| &moved[..])).unwrap_or_default();
            if !new.is_empty() {
                found(offset, &rest[..new.len()], new);
                rest[..new.len()].copy_from_slice(new);
            }
            offset += new.len().next_multiple_of(4).max(4);
        }
    }
}

#[derive(Default)]
pub struct Addresses {
    forward: Table,
    backward: Table,
    /// The captured address and the one here.
    by_id: Map<u64, (u64, u64)>,
    /// Captured addresses of objects that are gone.
    dead: RangeSet<u64>,
    /// A captured value has come to mean something else. A program that stores it again changes no byte, so the capture
    /// has no write for that, and what was relocated earlier must be relocated anew.
    pub has_reused: bool,
    pub patched: u64,
    has_moved_plain_descriptor: bool,
}

impl Addresses {
    pub fn is_empty(&self) -> bool {
        self.forward.lowest.is_none() && self.forward.opaque.is_empty()
    }

    /// The most bytes that one find can have.
    pub fn longest(&self) -> u64 {
        self.forward.lengths.last().map_or(0, |length| *length as u64).max(8).next_multiple_of(4)
    }

    pub fn insert(&mut self, id: u64, captured: u64, size: u64, replayed: u64) {
        if size == 0 || self.by_id.insert(id, (captured, replayed)).is_some() {
            return;
        }
        self.forward.insert(id, captured, size, replayed);
        self.backward.insert(id, replayed, size, captured);
        let range = captured..captured.saturating_add(size);
        if self.dead.overlaps(&range) {
            self.has_reused = true;
            self.dead.remove(range);
        }
    }

    /// Both have the same length.
    pub fn insert_opaque(&mut self, captured: &[u8], replayed: &[u8]) {
        self.insert_pair(captured, replayed, captured.len() < SHORTEST_IN_UPLOAD);
    }

    /// As [`Self::insert_opaque`], for a heap. A sampler's bytes are small numbers, however many they are.
    pub fn insert_heap_descriptor(&mut self, captured: &[u8], replayed: &[u8], is_sampler: bool) {
        let set_bytes = captured.iter().filter(|byte| **byte != 0).count();
        let is_plain = is_sampler || set_bytes < MIN_SET_BYTES || captured.len() < SHORTEST_IN_UPLOAD;
        self.has_moved_plain_descriptor |= is_plain && captured != replayed;
        self.insert_pair(captured, replayed, is_plain);
    }

    fn insert_pair(&mut self, captured: &[u8], replayed: &[u8], is_only_in_tables: bool) {
        self.has_reused |= self.forward.insert_opaque(captured, replayed, is_only_in_tables);
        self.backward.insert_opaque(replayed, captured, is_only_in_tables);
    }

    /// Watches for a descriptor that the program has yet to ask for, so that it can be relocated once it has.
    pub fn expect_descriptor(&mut self, captured: &[u8]) {
        if !self.forward.opaque.contains_key(captured) {
            self.forward.insert_opaque(captured, captured, true);
        }
    }

    /// Whether a descriptor that is not sought in uploads has other bytes here.
    pub fn has_moved_plain_descriptor(&self) -> bool {
        self.has_moved_plain_descriptor
    }

    pub fn forget(&mut self, id: u64) {
        let Some((captured, replayed)) = self.by_id.remove(&id) else { return };
        self.backward.ranges.remove(&(replayed, id));
        let size = self.forward.ranges.remove(&(captured, id)).map_or(0, |(size, _)| size);
        self.dead.extend(Some(captured..captured.saturating_add(size)).filter(|range| !range.is_empty()));
    }

    pub fn translate(&self, address: u64) -> Option<u64> {
        self.forward.translate(address)
    }

    /// Patches `bytes`, which start on a 32-bit boundary, and tells the offset, old bytes and new bytes of each find.
    pub fn relocate(&mut self, bytes: &mut [u8], sought: Sought, mut found: impl FnMut(usize, &[u8], &[u8])) {
        self.forward.patch(bytes, sought, &self.dead, |offset, old, new| {
            self.patched += u64::from(old != new);
            found(offset, old, new);
        });
    }

    /// The inverse of [`Self::relocate`].
    pub fn restore(&self, bytes: &mut [u8]) {
        self.backward.patch(bytes, Sought::InUpload, &RangeSet::new(), |_, _, _| {});
    }
}

#[cfg(test)]
mod tests {
    use super::{Addresses, Sought};

    #[test]
    fn only_values_inside_a_living_buffer_move() {
        let mut addresses = Addresses::default();
        addresses.insert(1, 0x7000_0000_1000, 0x100, 0x5000_0000_0000);
        let words =
            |inside: u64| [&7u32.to_le_bytes()[..], &inside.to_le_bytes(), &0x7000_0000_1100u64.to_le_bytes()].concat();
        let (mut bytes, mut patches) = (words(0x7000_0000_1010), Vec::new());
        addresses.relocate(&mut bytes, Sought::Addresses, |offset, _, _| patches.push(offset));
        assert_eq!((&bytes, patches), (&words(0x5000_0000_0010), vec![4]));
        addresses.restore(&mut bytes);
        assert_eq!(bytes, words(0x7000_0000_1010));
        addresses.forget(1);
        assert_eq!(addresses.translate(0x7000_0000_1010), None);
    }

    #[test]
    fn data_that_looks_like_a_sampler_is_left_alone_outside_heaps() {
        let sampler = |index: u32| [&[0; 28][..], &index.to_le_bytes()].concat();
        let mut addresses = Addresses::default();
        addresses.insert_heap_descriptor(&sampler(1), &sampler(2), true);
        for (sought, index) in [(Sought::InUpload, 1), (Sought::InTable, 2)] {
            let mut bytes = sampler(1);
            addresses.relocate(&mut bytes, sought, |_, _, _| {});
            assert_eq!(bytes, sampler(index));
        }
    }

    #[test]
    fn short_descriptors_are_sought_only_in_tables() {
        let mut addresses = Addresses::default();
        addresses.insert_opaque(&[1; 4], &[2; 4]);
        addresses.insert_opaque(&[3; 16], &[4; 16]);
        for (sought, short, long) in [(Sought::Addresses, 1, 3), (Sought::InUpload, 1, 4), (Sought::InTable, 2, 4)] {
            let mut bytes = [&[1; 4][..], &[3; 16]].concat();
            addresses.relocate(&mut bytes, sought, |_, _, _| {});
            assert_eq!(bytes, [&[short; 4][..], &[long; 16]].concat());
        }
    }
}
