//! Gives the program what the device has written, before it can learn that the work is done.
//!
//! A download takes only the bytes that the device has changed, so one that comes early or twice does no harm.

use std::collections::BTreeMap;
use std::time::Instant;

use rustc_hash::FxHashMap;
use vkscope_registry::{args, vk};
use vkscope_state::{BatchId, Placement, State};

use super::Tracker;
use super::allocation::{Allocation, Log, UNNAMED, WriteOrder};
use super::in_flight::{BatchWrites, Submit};
use super::ranges::Ranges;

/// Whose writes are downloaded, besides those of the submits whose fences have signalled.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Unfinished {
    /// Nobody's, and nothing is downloaded while one of them may write a stale range. A program that polls its memory
    /// must not see the flag of a batch before that batch's data.
    Avoided,
    None,
    /// Those of the batches that this one may have waited for.
    UpTo(BatchId),
    /// Those of all batches, to this allocation.
    In(vk::DeviceMemoryId),
    All,
}

/// What has been downloaded of one allocation.
#[derive(Default)]
struct Downloaded {
    named: Ranges,
    unnamed: Ranges,
}

impl Tracker {
    pub(super) fn catch_up(&mut self, log: Log, state: &State, unfinished: Unfinished) {
        let finished = self.in_flight.take_finished(state);
        if !matches!(unfinished, Unfinished::UpTo(_) | Unfinished::All) {
            finished.iter().for_each(|submit| _ = self.log_polled(log, state, submit));
        }
        let is_wanted = |batch: &&BatchWrites| match unfinished {
            Unfinished::Avoided | Unfinished::None => false,
            Unfinished::UpTo(awaited) => batch.first_dependent <= awaited,
            Unfinished::In(_) | Unfinished::All => true,
        };
        for batch in finished.iter().flat_map(|submit| &submit.batches) {
            mark_stale(&mut self.allocations, &mut self.last_write, batch, None);
        }
        let only = if let Unfinished::In(memory) = unfinished { Some(memory) } else { None };
        for batch in self.in_flight.batches().filter(is_wanted) {
            mark_stale(&mut self.allocations, &mut self.last_write, batch, only);
        }
        if unfinished == Unfinished::Avoided && self.has_pending_stale() {
            self.deferred_since.get_or_insert_with(Instant::now);
            return;
        }
        let changed = self.download_stale(log, state);

        // A change may be the flag of a batch that nobody has asked for, so the rest of its writes must follow.
        let may_have_shown = |batch: &&BatchWrites| {
            let mut changed = changed.iter().filter_map(|(id, ranges)| Some((self.allocations.get(id)?, ranges)));
            changed.any(|(of, ranges)| batch.may_write_in(of.id, &of.occupancy, ranges))
        };
        let is_covered = |batch: &&BatchWrites| only.is_none() && is_wanted(batch);
        let shown = Vec::from_iter(self.in_flight.batches().filter(|of| !is_covered(of)).filter(may_have_shown));
        if !shown.is_empty() {
            shown.iter().for_each(|batch| mark_stale(&mut self.allocations, &mut self.last_write, batch, None));
            self.download_stale(log, state);
        }
    }

    fn has_pending_stale(&mut self) -> bool {
        self.reachable.iter().any(|id| {
            let allocation = self.allocations.get_mut(id).filter(|of| !of.is_shared && of.has_stale());
            allocation.is_some_and(|allocation| allocation.has_pending_stale(&self.in_flight))
        })
    }

    /// Logs a wait that the program never made. A program that waits for nothing may be polling its memory, and then
    /// writing what the submit has read, so a replay must wait at the same place.
    fn log_polled(&self, log: Log, state: &State, finished: &Submit) -> Option<()> {
        let is_last = self.silent_submit == Some(finished.call) && state.waiting_batches().next().is_none();
        let recorder = log.filter(|_| is_last && self.writes_reachable(finished, |_| true))?;
        let queue = vk::QueueId(recorder.ids.handle(finished.queue.0)?);
        // SAFETY: the arguments have no pointer.
        unsafe {
            recorder.log_fact(finished.fence.device(), args::QueueWaitIdle { queue, result: vk::Result::SUCCESS })
        }
    }

    /// Downloads what the driver has written on the host.
    pub(super) fn download_places(&mut self, log: Log, state: &State, places: Vec<Placement>) {
        self.last_write += 1;
        for place in places {
            self.allocations.entry(place.memory).and_modify(|of| of.mark_stale(place.range(), self.last_write));
        }
        self.download_stale(log, state);
    }

    /// Downloads without consulting the model, for when nothing is known of what the device has done.
    pub(super) fn download_unconditionally(&mut self) {
        for allocation in self.allocations.values_mut().filter(|allocation| !allocation.is_shared) {
            allocation.download(allocation.reachable().into(), false);
        }
    }

    /// Returns ranges that hold what has changed.
    pub(super) fn download_stale(&mut self, log: Log, state: &State) -> BTreeMap<vk::DeviceMemoryId, Ranges> {
        self.deferred_since = None;
        let mut in_order = BTreeMap::<_, Ranges>::new();
        for id in &self.reachable {
            let Some(allocation) = self.allocations.get_mut(id).filter(|of| of.has_stale()) else { continue };
            let kept = if allocation.is_shared { allocation.pending(&self.in_flight).all } else { Ranges::default() };
            for (order, range) in allocation.take_stale(&kept) {
                in_order.entry((order, *id)).or_default().insert(range);
            }
        }

        let mut by_memory = BTreeMap::<_, Downloaded>::new();
        let mut changes = BTreeMap::<_, Ranges>::new();
        for ((order, id), ranges) in in_order {
            let Some(allocation) = self.allocations.get_mut(&id) else { continue };
            let Downloaded { named, unnamed } = by_memory.entry(id).or_default();
            if order == UNNAMED { unnamed } else { named }.extend(ranges.iter());
            let changed = allocation.download(ranges, order != UNNAMED);
            self.repeatable.iter_mut().for_each(|repeatable| repeatable.note_changes(id, &changed));
            changes.entry(id).or_default().extend(changed.iter());
        }

        for (id, Downloaded { named, unnamed }) in by_memory {
            let Some(allocation) = self.allocations.get_mut(&id) else { continue };
            allocation.log_uncomputed(log, &unnamed, &self.in_flight);
            if let (Some(repeatable), Some(recorder)) = (&mut self.repeatable, log) {
                let pending = allocation.pending(&self.in_flight).all;
                repeatable.log_hashes(
                    recorder,
                    state,
                    allocation,
                    &named.without(&pending),
                    &unnamed.without(&pending),
                );
            }
        }
        changes
    }
}

fn mark_stale(
    allocations: &mut FxHashMap<vk::DeviceMemoryId, Allocation>,
    last_write: &mut WriteOrder,
    batch: &BatchWrites,
    only: Option<vk::DeviceMemoryId>,
) {
    let is_wanted = |memory| only.is_none_or(|only| only == memory);
    if !batch.classes.is_empty() {
        allocations.values_mut().filter(|of| is_wanted(of.id)).for_each(|of| of.mark_classes_stale(batch.classes));
    }
    for place in batch.named.iter().filter(|place| is_wanted(place.memory)) {
        *last_write += 1;
        allocations.entry(place.memory).and_modify(|allocation| allocation.mark_stale(place.range(), *last_write));
    }
}
