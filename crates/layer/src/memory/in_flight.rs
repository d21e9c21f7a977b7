//! The submits that the device may still be working on, and what they may write.

use std::sync::Arc;
use std::time::{Duration, Instant};

use rustc_hash::FxHashMap;
use vkscope_capture_format::CallIndex;
use vkscope_registry::vk;
use vkscope_state::{Batch, BatchId, Placement, State};

use super::fence::Fence;
use super::occupancy::{Classes, Occupancy};
use super::ranges::Ranges;
use crate::dispatch::Table;

/// What the device may be writing in one allocation.
#[derive(Default)]
pub struct Pending {
    pub all: Ranges,
    /// Where it may write less than a word.
    pub narrow: Ranges,
}

/// What one batch may write of the memory that the host can map.
pub struct BatchWrites {
    /// In the order of the commands.
    pub named: Vec<Placement>,
    pub classes: Classes,
    /// The program can learn that this batch is done from no batch before this one.
    pub first_dependent: BatchId,
    are_classes_narrow: bool,
    by_memory: FxHashMap<vk::DeviceMemoryId, Pending>,
}

impl BatchWrites {
    /// Call this right after `state` has returned the batch.
    pub fn new(state: &State, batch: &Batch, classes: Classes, are_classes_narrow: bool) -> Self {
        // An earlier batch that still waits for a signal may be waiting for this one.
        let first_dependent = state.waiting_batches().map(|waiting| waiting.id).fold(batch.id, BatchId::min);
        Self { named: Vec::new(), classes, first_dependent, are_classes_narrow, by_memory: FxHashMap::default() }
    }

    pub fn add(&mut self, placement: Placement, is_narrow: bool) {
        self.named.push(placement);
        let pending = self.by_memory.entry(placement.memory).or_default();
        pending.all.insert(placement.range());
        pending.narrow.extend(is_narrow.then(|| placement.range()));
    }

    pub fn may_write_in(&self, memory: vk::DeviceMemoryId, occupancy: &Occupancy, ranges: &Ranges) -> bool {
        let named = self.by_memory.get(&memory).into_iter().flat_map(|named| named.all.iter());
        named.chain(occupancy.ranges(self.classes)).any(|range| ranges.overlaps(&range))
    }

    pub fn may_write(&self, memory: vk::DeviceMemoryId, occupancy: &Occupancy) -> bool {
        self.classes.intersects(occupancy.classes) || self.by_memory.contains_key(&memory)
    }
}

/// One submit call of the program, which may write memory that the host can map.
pub struct Submit {
    pub fence: Arc<Fence>,
    pub batches: Vec<BatchWrites>,
    pub last_batch: Option<BatchId>,
    pub submitted_at: Instant,
    pub call: CallIndex,
    pub queue: vk::QueueId,
}

impl Submit {
    /// Whether a batch of it waits for a signal that has not been submitted.
    pub fn is_held(&self, state: &State) -> bool {
        state.waiting_batches().any(|batch| batch.submitted_by == self.call)
    }
}

#[derive(Default)]
pub struct InFlight {
    submits: Vec<Submit>,
}

impl InFlight {
    pub fn submits(&self) -> &[Submit] {
        &self.submits
    }

    pub fn batches(&self) -> impl Iterator<Item = &BatchWrites> {
        self.submits.iter().flat_map(|submit| &submit.batches)
    }

    /// Call this before the batches of the submit are started.
    pub fn open_submit(&mut self, call: CallIndex, queue: vk::QueueId, device: &Table) {
        let (fence, submitted_at) = (Fence::new(device), Instant::now());
        self.submits.push(Submit { fence, batches: Vec::new(), last_batch: None, submitted_at, call, queue });
    }

    /// Returns the fence that must follow the submit, if it needs one. What a held batch writes is not known yet, and
    /// the queue will not be ours to use when it is.
    pub fn close_submit(&mut self, state: &State) -> Option<Arc<Fence>> {
        match self.submits.pop_if(|submit| submit.batches.is_empty() && !submit.is_held(state)) {
            Some(_) => None,
            None => self.submits.last().map(|submit| submit.fence.clone()),
        }
    }

    pub fn start(&mut self, batch: &Batch, writes: BatchWrites) {
        if let Some(submit) = self.submits.iter_mut().rfind(|submit| submit.call == batch.submitted_by) {
            submit.last_batch = Some(batch.id);
            submit.batches.extend((!writes.named.is_empty() || !writes.classes.is_empty()).then_some(writes));
        }
    }

    /// What the batches name, and what they may write of the `counted` classes.
    pub fn pending(&self, memory: vk::DeviceMemoryId, occupancy: &Occupancy, counted: Classes) -> Pending {
        let mut pending = Pending::default();
        let mut classes = Classes::empty();
        let mut narrow_classes = Classes::empty();
        for batch in self.batches() {
            classes |= batch.classes;
            narrow_classes |= if batch.are_classes_narrow { batch.classes } else { Classes::empty() };
            if let Some(named) = batch.by_memory.get(&memory) {
                pending.all.extend(named.all.iter());
                pending.narrow.extend(named.narrow.iter());
            }
        }
        pending.all.extend(occupancy.ranges(classes & counted));
        pending.narrow.extend(occupancy.ranges(narrow_classes & counted));
        pending
    }

    /// Takes out the submits that the device has finished. Does not wait.
    pub fn take_finished(&mut self, state: &State) -> Vec<Submit> {
        // Fences of one queue signal in order, so those behind an unsignalled one need not be asked.
        let mut busy_queues = Vec::new();
        self.take(|submit| {
            let is_finished =
                !busy_queues.contains(&submit.queue) && !submit.is_held(state) && submit.fence.wait(Duration::ZERO);
            if !is_finished && !busy_queues.contains(&submit.queue) {
                busy_queues.push(submit.queue);
            }
            is_finished
        })
    }

    pub fn take(&mut self, mut is_taken: impl FnMut(&Submit) -> bool) -> Vec<Submit> {
        self.submits.extract_if(.., |submit| is_taken(submit)).collect()
    }
}
