//! The table in which a shader finds the range record for an address.
//!
//! Addressed memory is cut into segments wherever a buffer starts or ends, and each segment into chunks of one size. A
//! chunk keeps only the first and the last byte that were reached in it, so chunks are as small as their budget allows.

use std::ops::Range;

/// Offsets and ends within a segment then fit in a word.
pub(super) const MAX_SEGMENT_BYTES: u64 = 1 << 31;
/// The count of the segments, and the chunks' shift. The entries follow.
pub(super) const HEADER_WORDS: u32 = 4;
const MIN_CHUNK_SHIFT: u32 = 4;
const MIN_CHUNKS: u32 = 1 << 10;

pub struct AddressTable {
    /// In order, each with the number of its first chunk.
    segments: Vec<(Range<u64>, u32)>,
    shift: u32,
}

impl AddressTable {
    /// Takes the addresses of each buffer. They may overlap.
    pub fn new(buffers: impl Iterator<Item = Range<u64>>) -> Self {
        let edges = buffers.filter(|of| !of.is_empty()).flat_map(|of| [(of.start, 1), (of.end, -1)]);
        let (mut edges, mut segments, mut open) = (Vec::from_iter(edges), Vec::new(), 0i64);
        edges.sort_unstable();
        for (&(start, change), &(end, _)) in edges.iter().zip(edges.iter().skip(1)) {
            open += change;
            // No device has buffers that would be cut more often.
            let starts = (start..end).step_by(MAX_SEGMENT_BYTES as usize).take(if open > 0 { 1 << 10 } else { 0 });
            segments.extend(starts.map(|start| (start..end.min(start.saturating_add(MAX_SEGMENT_BYTES)), 0)));
        }
        let mut table = Self { segments, shift: MIN_CHUNK_SHIFT };
        let budget = u64::from(Self::max_chunks(table.capacity()));
        let chunks = |of: &Range<u64>, shift: u32| (of.end - of.start).div_ceil(1 << shift);
        while table.segments.iter().map(|(of, _)| chunks(of, table.shift)).sum::<u64>() > budget {
            table.shift += 1;
        }
        let mut next = 0;
        for (addresses, first) in &mut table.segments {
            (*first, next) = (next, next + chunks(addresses, table.shift) as u32);
        }
        table
    }

    /// A shader that was rewritten for this capacity can use any table that has it. It is a power of 4, so that a table
    /// which grows seldom needs new shaders.
    pub fn capacity(&self) -> u32 {
        1 << (self.segments.len().max(1) as u32).next_power_of_two().ilog2().next_multiple_of(2)
    }

    pub(super) fn max_chunks(capacity: u32) -> u32 {
        capacity.saturating_add(MIN_CHUNKS)
    }

    /// Of the [`words`](Self::words) of any table with this capacity.
    pub fn max_bytes(capacity: u32) -> u64 {
        4 * (u64::from(HEADER_WORDS) + 4 * u64::from(capacity))
    }

    /// An entry has the two words of its start, its size, and the number of its first chunk.
    pub fn words(&self) -> Vec<u32> {
        let entry = |(of, first): &(Range<u64>, u32)| {
            [of.start as u32, (of.start >> 32) as u32, (of.end - of.start) as u32, *first]
        };
        let entries = self.segments.iter().map(entry).chain(self.segments.is_empty().then_some([0; 4]));
        [self.segments.len().max(1) as u32, self.shift, 0, 0].into_iter().chain(entries.flatten()).collect()
    }

    /// The addresses of the segment that a chunk lies in. Every buffer has all of them or none.
    pub fn segment_of(&self, chunk: u32) -> Option<Range<u64>> {
        let position = self.segments.partition_point(|(_, first)| *first <= chunk).checked_sub(1)?;
        Some(self.segments.get(position)?.0.clone())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn segments_end_wherever_a_buffer_does_and_their_chunks_fit_the_budget() {
        let table = AddressTable::new([100..200, 200..300, 150..160, 1 << 40..(1 << 40) + (3 << 30), 7..7].into_iter());
        let far = 1 << 40;
        let expected = [100..150, 150..160, 160..200, 200..300, far..far + (2 << 30), far + (2 << 30)..far + (3 << 30)];
        assert_eq!(Vec::from_iter(table.segments.iter().map(|(of, _)| of.clone())), expected);
        // 3 GiB in 768 chunks of 4 MiB. Half that size would take 1,536, and there is room for 1,040.
        assert_eq!((table.capacity(), table.shift), (16, 22));
        assert_eq!(
            [3, 4, 515, 516].map(|chunk| table.segment_of(chunk)),
            [3, 4, 4, 5].map(|at| expected.get(at).cloned())
        );
    }
}
