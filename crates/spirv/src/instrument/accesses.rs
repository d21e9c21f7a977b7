//! Makes shaders report which descriptors they read and write, and which bytes of buffers.
//!
//! All shaders of a draw write to one buffer of words, which starts as zeros:
//!
//! - a word that is set if an address lies in no buffer of the [`AddressTable`];
//! - two bits for each descriptor, for a read and for a write;
//! - a range record for each lone storage buffer, and for each chunk of the table.
//!
//! A range record has the inverse of the lowest offset and the highest end, first of the reads and then of the writes.
//! So every word only ever grows, and a shader needs an atomic only where it has news.

mod address_table;
mod marking;
mod offsets;
mod tracing;

use std::collections::BTreeSet;
use std::ops::Range;

pub use self::address_table::AddressTable;
use self::marking::Marker;
use crate::instrument::Error;
use crate::instrument::editor::Editor;
use crate::{EntryPoint, Module};

const STRAY_WORD: u32 = 0;
const FIRST_FLAG_WORD: u32 = 1;
const DESCRIPTORS_IN_A_WORD: u32 = 16;
const RANGE_WORDS: u32 = 4;

/// Where a shader finds some descriptors.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Descriptors {
    Binding { set: u32, binding: u32 },
    ResourceHeap,
    SamplerHeap,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct DescriptorArray {
    pub descriptors: Descriptors,
    /// Accesses to later elements are not recorded.
    pub count: u32,
    /// An element's number is its index, or its offset in a heap, shifted right by this.
    pub shift: u32,
    /// It is one storage buffer, whose bytes are recorded too.
    pub has_range: bool,
}

/// What to record of a draw, and where that lies in the buffer.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct AccessPlan {
    /// Their counts add up to less than 2 to the power of 31.
    pub arrays: Vec<DescriptorArray>,
    /// The [`AddressTable::capacity`], if addresses are recorded.
    pub address_capacity: Option<u32>,
    /// Whether `shaderInt64` is on.
    pub has_int64: bool,
}

/// Something about reads, and the same about writes.
pub type ReadAndWritten<T> = [T; 2];

/// What the shaders of a draw have reported.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Accesses {
    /// Each with its index or its offset in a heap.
    pub descriptors: Vec<(Descriptors, u64, ReadAndWritten<bool>)>,
    /// From the first byte to the last, counted from the start of the descriptor's range. It may exceed that range.
    pub buffers: Vec<(Descriptors, ReadAndWritten<Option<Range<u64>>>)>,
    /// The same for each chunk of the address table that was reached, counted from the start of its segment.
    pub chunks: Vec<(u32, ReadAndWritten<Option<Range<u64>>>)>,
    pub has_stray_address: bool,
}

pub struct Instrumented {
    /// `None` if the shader has nothing to report, and can run as it is.
    pub words: Option<Vec<u32>>,
    /// Those that the shader passes around in a way that is not followed. What it reports of them is incomplete.
    pub untraced: BTreeSet<Descriptors>,
}

impl AccessPlan {
    fn descriptor_count(&self) -> u32 {
        self.arrays.iter().map(|array| array.count).sum()
    }

    /// The number of an array's first descriptor among all.
    fn first_descriptor(&self, array: usize) -> u32 {
        self.arrays.iter().take(array).map(|array| array.count).sum()
    }

    /// The first word of an array's range record. That of the first chunk follows the last array's.
    fn range_word(&self, array: usize) -> u32 {
        let before = self.arrays.iter().take(array).filter(|array| array.has_range).count() as u32;
        FIRST_FLAG_WORD + self.descriptor_count().div_ceil(DESCRIPTORS_IN_A_WORD) + RANGE_WORDS * before
    }

    fn first_chunk_word(&self) -> u32 {
        self.range_word(self.arrays.len())
    }

    pub fn buffer_size(&self) -> u64 {
        let chunks = self.address_capacity.map_or(0, AddressTable::max_chunks);
        4 * (u64::from(self.first_chunk_word()) + u64::from(RANGE_WORDS) * u64::from(chunks))
    }

    /// `results` is the address of the buffer, and `table` that of the [`AddressTable::words`].
    pub fn rewrite(
        &self,
        (module, entry): (&Module, &EntryPoint),
        specialization: &[(u32, &[u8])],
        [results, table]: [u64; 2],
    ) -> Result<Instrumented, Error> {
        let mut marker = Marker::new(Editor::new(module, entry)?, self, results, table);
        let untraced = tracing::mark_accesses(&mut marker, specialization)?;
        Ok(Instrumented { words: marker.finish()?, untraced })
    }

    pub fn read(&self, buffer: &[u8]) -> Accesses {
        let words = buffer.as_chunks::<4>().0;
        let word = |index: u32| words.get(index as usize).copied().map_or(0, u32::from_le_bytes);
        let ranges = |first: u32| {
            [first, first + 2].map(|at| (word(at + 1) != 0).then(|| u64::from(!word(at))..u64::from(word(at + 1))))
        };
        let mut found = Accesses { has_stray_address: word(STRAY_WORD) != 0, ..Accesses::default() };
        let mut first = 0;
        for (position, array) in self.arrays.iter().enumerate() {
            let own = first..first + array.count;
            for index in own.start / DESCRIPTORS_IN_A_WORD..own.end.div_ceil(DESCRIPTORS_IN_A_WORD) {
                let flags = word(FIRST_FLAG_WORD + index);
                for place in (0..DESCRIPTORS_IN_A_WORD).take_while(|place| flags >> (2 * place) != 0) {
                    let (number, bits) = (index * DESCRIPTORS_IN_A_WORD + place, flags >> (2 * place) & 3);
                    if bits != 0 && own.contains(&number) {
                        let at = u64::from(number - first) << array.shift;
                        found.descriptors.push((array.descriptors, at, [bits & 1 != 0, bits & 2 != 0]));
                    }
                }
            }
            found.buffers.extend(array.has_range.then(|| (array.descriptors, ranges(self.range_word(position)))));
            first = own.end;
        }
        let records = words.get(self.first_chunk_word() as usize..).unwrap_or_default().as_chunks::<4>().0;
        let reached = (0..).zip(records).filter(|(_, record)| **record != [[0; 4]; 4]);
        let first = self.first_chunk_word();
        found.chunks.extend(reached.map(|(chunk, _)| (chunk, ranges(first + RANGE_WORDS * chunk))));
        found
    }
}
