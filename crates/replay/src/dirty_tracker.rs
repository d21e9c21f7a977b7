//! Dirty tracking: tells whether a resource was written since it was last read, so nothing unchanged is read twice.

use std::ops::Range;

use rangemap::RangeMap;
use vkscope_registry::vk;
use vkscope_state::{BufferRange, State, Target};

use crate::{Map, ReadId, Subresource};

/// Forgetting reads costs only time, so the table is emptied when it has this many.
const MAX_READS: usize = 1 << 21;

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
            self.writes.get(owner).is_none_or(|writes| writes.overlapping(range).all(|(_, time)| *time <= read))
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
        let written = match (target, target.buffer_range()) {
            _ if self.reads.is_empty() => return,
            (Target::Image(range), _) => image_places(state, range.image),
            (_, Some(range)) => places(state, Source::Buffer(range)),
            _ => return,
        };
        written.into_iter().for_each(|(owner, range)| self.write_memory(owner, range, now));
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
