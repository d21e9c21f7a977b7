//! The batches that the device may still be working on: what they read, and what they write.

use std::collections::VecDeque;
use std::mem;
use std::ops::Range;
use std::sync::Arc;
use std::time::Duration;

use rustc_hash::{FxHashMap, FxHashSet};
use vkscope_api::vk;
use vkscope_format::CallIndex;
use vkscope_state::{Batch, BatchId, Placement, State};

use super::marker::Marker;
use crate::dispatch::Table;

/// A program that never waits must not make us grow. A batch this far back is not waiting for the host.
const MOST_RUNNING: usize = 1024;

/// One submit call of the program, which writes memory that the host can reach, or may come to.
pub struct Submit {
    pub marker: Arc<Marker>,
    pub writes: Vec<(BatchId, Placement)>,
    call: CallIndex,
    queue: vk::QueueId,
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
    /// For each queue, the batches that the program has not seen finish, with the buffers and images that they reach.
    running: FxHashMap<vk::QueueId, VecDeque<(BatchId, Vec<u64>)>>,
}

impl InFlight {
    pub fn submits(&self) -> &[Submit] {
        &self.submits
    }

    /// Comes before the batches of the submit are started.
    pub fn open_submit(&mut self, call: CallIndex, queue: vk::QueueId, device: &Table) {
        self.submits.push(Submit { marker: Marker::new(device), writes: Vec::new(), call, queue });
    }

    /// Returns the marker that must follow the submit, if it needs one. What a held batch writes is not known yet, and
    /// the queue will not be ours to use when it is.
    pub fn close_submit(&mut self, state: &State) -> Option<Arc<Marker>> {
        match self.submits.pop_if(|submit| submit.writes.is_empty() && !submit.is_held(state)) {
            Some(_) => None,
            None => self.submits.last().map(|submit| submit.marker.clone()),
        }
    }

    pub fn start(&mut self, batch: &Batch, touched: Vec<u64>, writes: &[Placement]) {
        if let Some(submit) = self.submits.iter_mut().rfind(|submit| submit.call == batch.submitted_by) {
            submit.writes.extend(writes.iter().map(|write| (batch.id, *write)));
        }
        let running = self.running.entry(batch.queue).or_default();
        if running.len() == MOST_RUNNING {
            running.pop_front();
        }
        running.push_back((batch.id, touched));
    }

    /// The buffers and images that running batches may still read.
    pub fn touched(&self) -> FxHashSet<u64> {
        self.running.values().flatten().flat_map(|(_, touched)| touched).copied().collect()
    }

    /// The ranges of `memory` that the device may be writing.
    pub fn pending(&self, memory: vk::DeviceMemoryId) -> impl Iterator<Item = Range<u64>> {
        let writes = self.submits.iter().flat_map(|submit| &submit.writes);
        writes.filter(move |(_, write)| write.memory == memory).map(|(_, write)| write.range())
    }

    /// The program saw a batch finish, and with it the earlier ones of its queue. Returns that queue.
    pub fn finish(&mut self, batch: BatchId) -> Option<vk::QueueId> {
        self.running.iter_mut().find_map(|(queue, running)| {
            running.drain(..=running.binary_search_by_key(&batch, |(id, _)| *id).ok()?);
            Some(*queue)
        })
    }

    /// Takes out the writes of a queue up to a batch that is done, though a later one may still hold up the marker.
    pub fn take_writes(&mut self, queue: vk::QueueId, done: BatchId) -> Vec<Placement> {
        let submits = self.submits.iter_mut().filter(|submit| submit.queue == queue);
        let writes = submits.flat_map(|submit| submit.writes.extract_if(.., |(batch, _)| *batch <= done));
        writes.map(|(_, write)| write).collect()
    }

    pub fn take_submits(&mut self, is_taken: impl Fn(&Marker) -> bool) -> Vec<Submit> {
        let (taken, kept) = mem::take(&mut self.submits).into_iter().partition(|submit| is_taken(&submit.marker));
        self.submits = kept;
        taken
    }

    /// For when every queue is idle.
    pub fn clear(&mut self) {
        // A marker gives its fence back only if it knows that it was reached.
        self.submits.drain(..).for_each(|submit| _ = submit.marker.wait(Duration::ZERO));
        self.running.clear();
    }

    pub fn forget_queue(&mut self, queue: vk::QueueId) {
        self.running.remove(&queue);
    }
}
