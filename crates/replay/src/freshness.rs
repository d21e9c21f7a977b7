//! Which earlier reads still tell what a resource holds, so that nothing unchanged is read twice.

use std::ops::Range;

use rangemap::RangeMap;
use vkscope_api::vk;
use vkscope_state::{BufferRange, State, Target};

use crate::{Map, ReadId, Subresource};

/// Forgetting reads costs only time, so the table is emptied when it has this many.
const MOST_READS: usize = 1 << 18;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Source {
    Buffer(BufferRange),
    Image(Subresource),
}

/// Times are read ids: a write's time is the id that the next read will get.
#[derive(Default)]
pub struct Freshness {
    reads: Map<Source, ReadId>,
    /// When each range was last written, by the id of its memory or of a resource that has none.
    writes: Map<u64, RangeMap<u64, ReadId>>,
}

/// Resources that share memory share their writes.
fn place(state: &State, source: Source) -> (u64, Range<u64>) {
    match source {
        Source::Buffer(range) => {
            let (owner, base) =
                state.placement(range.buffer.0).map_or((range.buffer.0, 0), |at| (at.memory.0, at.offset));
            (owner, base.saturating_add(range.offset)..base.saturating_add(range.offset + range.size))
        }
        Source::Image(subresource) => image_place(state, subresource.image),
    }
}

fn image_place(state: &State, image: vk::ImageId) -> (u64, Range<u64>) {
    state.placement(image.0).filter(|at| !at.range().is_empty()).map_or((image.0, 0..1), |at| (at.memory.0, at.range()))
}

impl Freshness {
    pub fn find(&self, state: &State, source: Source) -> Option<ReadId> {
        let read = *self.reads.get(&source)?;
        let (owner, range) = place(state, source);
        self.writes
            .get(&owner)
            .is_none_or(|writes| writes.overlapping(&range).all(|(_, time)| *time <= read))
            .then_some(read)
    }

    pub fn remember(&mut self, source: Source, read: ReadId) {
        if self.reads.len() >= MOST_READS {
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
        let (owner, range) = match (target, target.buffer_range()) {
            (Target::Image(range), _) => image_place(state, range.image),
            (_, Some(range)) => place(state, Source::Buffer(range)),
            _ => return,
        };
        self.write_memory(owner, range, now);
    }

    pub fn forget_all(&mut self) {
        if !self.reads.is_empty() {
            *self = Self::default();
        }
    }
}
