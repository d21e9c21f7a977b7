//! Dirty tracking: tells whether a resource was written since it was last read, so nothing unchanged is read twice.

use std::ops::Range;

use rangemap::{RangeMap, RangeSet};
use vkscope_registry::vk;
use vkscope_state::{BufferRange, State, Target};

use crate::{Map, ReadId, Subresource};

/// Forgetting reads costs only time, so the table is emptied when it has this many.
const MAX_READS: usize = 1 << 21;
/// Or when this many arrays have been written, since each is searched for every read.
const MAX_ARRAYS: usize = 16;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Source {
    Buffer(BufferRange),
    Image(Subresource),
}

/// Times are read ids: a write's time is the id that the next read will get.
#[derive(Default)]
pub struct DirtyTracker {
    reads: Map<Source, ReadId>,
    /// When each range was last written, by the id of its memory or of a resource that has none.
    writes: Map<u64, RangeMap<u64, ReadId>>,
    /// By the id of an array: the memory of all its elements, and when that was last written.
    array_writes: Map<u64, (Map<u64, RangeSet<u64>>, ReadId)>,
}

/// Resources that share memory share their writes.
fn places(state: &State, source: Source) -> Vec<(u64, Range<u64>)> {
    match source {
        Source::Buffer(range) => {
            let pieces = state.pieces(range).into_iter().map(|at| (at.memory.0, at.range()));
            let is_placed = state.placement(range.buffer.0).is_some();
            pieces.chain((!is_placed).then(|| (range.buffer.0, range.offset..range.offset + range.size))).collect()
        }
        Source::Image(subresource) => image_places(state, subresource.image),
    }
}

pub fn target_places(state: &State, target: &Target) -> Vec<(u64, Range<u64>)> {
    match (target, target.buffer_range()) {
        (Target::Image(range), _) => image_places(state, range.image),
        (_, Some(range)) => places(state, Source::Buffer(range)),
        _ => Vec::new(),
    }
}

fn image_places(state: &State, id: vk::ImageId) -> Vec<(u64, Range<u64>)> {
    if let Some((swapchain, index)) = state.image(id).and_then(|of| Some((of.swapchain?, of.swapchain_index))) {
        return vec![(swapchain.0, index.into()..u64::from(index) + 1)];
    }
    let places = state.placements(id.0).into_iter().filter(|at| !at.range().is_empty());
    let places = Vec::from_iter(places.map(|at| (at.memory.0, at.range())));
    if places.is_empty() { vec![(id.0, 0..1)] } else { places }
}

impl DirtyTracker {
    pub fn find(&self, state: &State, source: Source) -> Option<ReadId> {
        let read = *self.reads.get(&source)?;
        let is_unwritten = |(owner, range): &(u64, Range<u64>)| {
            let is_elsewhere = |all: &Map<u64, RangeSet<u64>>| all.get(owner).is_none_or(|own| !own.overlaps(range));
            self.writes.get(owner).is_none_or(|writes| writes.overlapping(range).all(|(_, time)| *time <= read))
                && self.array_writes.values().all(|(places, time)| *time <= read || is_elsewhere(places))
        };
        places(state, source).iter().all(is_unwritten).then_some(read)
    }

    pub fn remember(&mut self, source: Source, read: ReadId) {
        if self.reads.len() >= MAX_READS {
            self.forget_all();
        }
        self.reads.insert(source, read);
    }

    pub fn write_memory(&mut self, owner: u64, range: Range<u64>, now: ReadId) {
        if !self.reads.is_empty() && !range.is_empty() {
            self.writes.entry(owner).or_default().insert(range, now);
        }
    }

    pub fn write(&mut self, state: &State, target: &Target, now: ReadId) {
        match target {
            _ if self.reads.is_empty() => {}
            Target::Array(array)
                if self.array_writes.len() < MAX_ARRAYS || self.array_writes.contains_key(&array.id) =>
            {
                let gather = || {
                    let mut all = Map::<u64, RangeSet<u64>>::default();
                    let places = array.elements.iter().flat_map(|element| target_places(state, &element.target));
                    places
                        .filter(|(_, range)| !range.is_empty())
                        .for_each(|(owner, range)| all.entry(owner).or_default().insert(range));
                    (all, now)
                };
                self.array_writes.entry(array.id).or_insert_with(gather).1 = now;
            }
            Target::Array(_) => self.forget_all(),
            _ => {
                target_places(state, target).into_iter().for_each(|(owner, range)| self.write_memory(owner, range, now))
            }
        }
    }

    pub fn forget(&mut self, source: Source) {
        self.reads.remove(&source);
    }

    pub fn forget_all(&mut self) {
        if !self.reads.is_empty() {
            *self = Self::default();
        }
    }
}
