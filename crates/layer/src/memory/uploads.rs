//! Gives the device what the program has written, before work that may read it can run.

use std::ops::Range;

use rustc_hash::FxHashMap;
use vkscope_registry::vk;
use vkscope_state::{Cursor, Placement};

use super::Tracker;
use super::allocation::{Allocation, Log};
use super::in_flight::{BatchWrites, InFlight, Pending};
use super::occupancy::Classes;
use super::ranges::{Ranges, common};
use crate::recorder::Recorder;

/// What some batches may read of the memory that the program can reach.
#[derive(Default)]
struct Reads {
    named: FxHashMap<vk::DeviceMemoryId, Ranges>,
    classes: Classes,
}

impl Tracker {
    /// Starts each batch whose waits are now met. With `have_run`, they waited for a signal from outside the capture,
    /// and have run without our knowing.
    pub(super) fn start_batches(&mut self, recorder: &Recorder, cursor: &mut Cursor, have_run: bool) {
        let log = self.log(recorder);
        let mut reads = Reads::default();
        let mut started = Vec::new();
        loop {
            let repeatable = &mut self.repeatable;
            let next =
                cursor.next_access_set(|state, args| repeatable.iter_mut().for_each(|of| _ = of.follow(state, args)));
            let (batch, access) = match next {
                Ok(Some(next)) => next,
                Ok(None) => break,
                Err(error) => {
                    recorder.distrust_model();
                    recorder.stop(&format!("a submitted command cannot be read: {}", error.cause));
                    return self.upload_unconditionally(None);
                }
            };
            let state = &cursor.state;
            self.follow_sparse_binds(log, state, &batch);
            for (pool, queries) in access.queries.iter().filter(|(_, queries)| !queries.is_empty()) {
                self.query_batches.entry(*pool).or_default().insert(queries.clone(), batch.id);
            }
            let classes = Classes::from(access.unnamed_writes) & self.classes_in_use;
            let mut writes = BatchWrites::new(state, &batch, classes, access.unnamed_writes.is_narrow);
            for write in &access.writes {
                let places = self.places.of(state, write.resource).into_iter();
                places
                    .filter(|at| self.allocations.contains_key(&at.memory))
                    .for_each(|at| writes.add(at, write.is_narrow));
            }
            self.note_shared_writes(log, &writes);
            // What is written is uploaded too, so that the device's write comes after the program's.
            let named = access.named.iter().flat_map(|resource| self.places.of(state, *resource));
            for place in named.chain(writes.named.iter().copied()).filter(|at| self.reachable.contains(&at.memory)) {
                reads.named.entry(place.memory).or_default().insert(place.range());
            }
            self.note_writes_to_other_imports(log, &reads, &writes);
            reads.classes |= Classes::UNNAMED | classes;
            started.push((batch, writes));
        }
        if have_run {
            started.drain(..).for_each(|(batch, writes)| self.in_flight.start(&batch, writes));
        }
        for id in Vec::from_iter(self.reachable.iter().copied().filter(|_| !reads.classes.is_empty())) {
            let mut wanted = reads.named.remove(&id).unwrap_or_default();
            wanted.extend(self.allocations.get(&id).into_iter().flat_map(|of| of.occupancy.ranges(reads.classes)));
            self.upload(log, id, &wanted);
        }
        started.into_iter().for_each(|(batch, writes)| self.in_flight.start(&batch, writes));
        self.has_unseen_batch &= cursor.state.waiting_batches().next().is_some();
    }

    fn note_shared_writes(&self, log: Log, writes: &BatchWrites) {
        let mut reachable = self.reachable.iter().filter_map(|id| self.allocations.get(id));
        if let Some(recorder) =
            log.filter(|_| reachable.any(|of| of.is_shared && writes.may_write(of.id, &of.occupancy)))
        {
            recorder.note(
                "the device may write mapped memory that is shared outside the process; a write of another thread to \
                 the same range at the same time is not in the capture"
                    .into(),
            );
        }
    }

    /// Each import has pages of its own on the device, so one sees the other's bytes only after a download.
    fn note_writes_to_other_imports(&self, log: Log, reads: &Reads, writes: &BatchWrites) {
        let imported = |id| self.allocations.get(id).filter(|of| of.is_imported_twice);
        let is_written_elsewhere = |(named, range): (&Allocation, Range<u64>)| {
            let on_host = named.host_range.start + range.start..named.host_range.start + range.end;
            self.reachable.iter().filter_map(imported).filter(|other| other.id != named.id).any(|other| {
                let (same, start) = (common(&on_host, &other.host_range), other.host_range.start);
                let inside = Ranges::from(same.start.saturating_sub(start)..same.end.saturating_sub(start));
                self.in_flight
                    .batches()
                    .chain([writes])
                    .any(|batch| batch.may_write_in(other.id, &other.occupancy, &inside))
            })
        };
        let named = reads.named.iter().filter_map(|(id, ranges)| Some((imported(id)?, ranges)));
        let mut ranges = named.flat_map(|(of, ranges)| ranges.iter().map(move |range| (of, range)));
        if let Some(recorder) = log.filter(|_| ranges.any(is_written_elsewhere)) {
            recorder.note(
                "the device may write host memory through one allocation while it uses it through another; that one \
                 sees the bytes only after the program has waited"
                    .into(),
            );
        }
    }

    pub(super) fn upload(&mut self, log: Log, id: vk::DeviceMemoryId, wanted: &Ranges) {
        let Some(allocation) = self.allocations.get_mut(&id).filter(|_| !wanted.is_empty()) else { return };
        let wanted = wanted.inside(&allocation.reachable());
        self.repeatable.iter_mut().for_each(|repeatable| repeatable.compared(id, &wanted));
        allocation.upload(log, wanted, |of| pending(of, &self.in_flight, self.has_unseen_batch));
    }

    pub(super) fn upload_places(&mut self, log: Log, places: Vec<Placement>) {
        places.into_iter().for_each(|place| self.upload(log, place.memory, &place.range().into()));
    }

    /// Unbound bytes count, since a resource may come there.
    pub(super) fn upload_mapping(&mut self, log: Log, id: vk::DeviceMemoryId) {
        if let Some(allocation) = self.allocations.get_mut(&id) {
            allocation
                .upload(log, allocation.reachable().into(), |of| pending(of, &self.in_flight, self.has_unseen_batch));
        }
    }

    /// Uploads all changes, for work that is running already or that may start unseen.
    pub(super) fn upload_all(&mut self, log: Log) {
        self.reachable.clone().into_iter().for_each(|id| self.upload_mapping(log, id));
    }

    /// Uploads without consulting the model, for when nothing is known of what the device is doing.
    pub(super) fn upload_unconditionally(&mut self, log: Log) {
        for allocation in self.allocations.values_mut().filter(|allocation| !allocation.is_shared) {
            allocation.upload(log, allocation.reachable().into(), |of| pending(of, &self.in_flight, true));
        }
    }
}

fn pending(allocation: &Allocation, in_flight: &InFlight, is_anywhere: bool) -> Pending {
    let mut pending = allocation.pending(in_flight);
    pending.all.extend((is_anywhere && !allocation.is_shared).then(|| allocation.whole()));
    pending
}
