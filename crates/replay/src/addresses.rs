//! Buffer device addresses differ from run to run, so they are relocated.
//!
//! In a command's arguments their places are known. In push constants and memory they are not: there, any 64-bit value
//! on a 32-bit boundary that falls inside a living buffer is taken for one. That is a heuristic, so it is counted and
//! reported.

use std::collections::BTreeMap;

use crate::Map;

#[derive(Default)]
pub struct Addresses {
    /// By captured address and id: the size, and the address here.
    ranges: BTreeMap<(u64, u64), (u64, u64)>,
    by_id: Map<u64, u64>,
    longest: u64,
    pub patched: u64,
}

impl Addresses {
    pub fn is_empty(&self) -> bool {
        self.ranges.is_empty()
    }

    pub fn insert(&mut self, id: u64, captured: u64, size: u64, replayed: u64) {
        self.ranges.insert((captured, id), (size, replayed));
        self.by_id.insert(id, captured);
        self.longest = self.longest.max(size);
    }

    pub fn forget(&mut self, id: u64) {
        if let Some(captured) = self.by_id.remove(&id) {
            self.ranges.remove(&(captured, id));
        }
    }

    pub fn translate(&self, address: u64) -> Option<u64> {
        let mut candidates = self.ranges.range((address.saturating_sub(self.longest), 0)..=(address, u64::MAX)).rev();
        candidates
            .find(|((start, _), (size, _))| address - start < *size)
            .map(|((start, _), (_, replayed))| replayed.wrapping_add(address - start))
    }

    /// Patches `bytes`, which start on a 32-bit boundary, and tells the offset and old value of each patch.
    pub fn relocate(&mut self, bytes: &mut [u8], mut patched: impl FnMut(usize, u64)) {
        let (Some(((lowest, _), _)), Some(((highest, _), _))) =
            (self.ranges.first_key_value(), self.ranges.last_key_value())
        else {
            return;
        };
        let plausible = *lowest..highest.saturating_add(self.longest);
        let mut offset = 0;
        while let Some(word) = bytes.get_mut(offset..).and_then(<[u8]>::first_chunk_mut::<8>) {
            let captured = u64::from_le_bytes(*word);
            if let Some(replayed) = plausible.contains(&captured).then(|| self.translate(captured)).flatten() {
                *word = replayed.to_le_bytes();
                self.patched += 1;
                patched(offset, captured);
                offset += 4;
            }
            offset += 4;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Addresses;

    #[test]
    fn only_values_inside_a_living_buffer_move() {
        let mut addresses = Addresses::default();
        addresses.insert(1, 0x7000_0000_1000, 0x100, 0x5000_0000_0000);
        let words =
            |inside: u64| [&7u32.to_le_bytes()[..], &inside.to_le_bytes(), &0x7000_0000_1100u64.to_le_bytes()].concat();
        let (mut bytes, mut patches) = (words(0x7000_0000_1010), Vec::new());
        addresses.relocate(&mut bytes, |offset, old| patches.push((offset, old)));
        assert_eq!(bytes, words(0x5000_0000_0010));
        assert_eq!(patches, [(4, 0x7000_0000_1010)]);
        addresses.forget(1);
        assert_eq!(addresses.translate(0x7000_0000_1010), None);
    }
}
