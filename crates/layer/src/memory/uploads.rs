//! Gives the device what the program has written, before work that may read it can run.

use rustc_hash::FxHashMap;
use vkscope_registry::vk;
use vkscope_state::{Placement, State};

use super::Tracker;
use super::allocation::{Allocation, Log};
use super::in_flight::{BatchWrites, InFlight, Pending};
use super::occupancy::Classes;
use super::ranges::Ranges;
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
    pub(super) fn start_batches(&mut self, recorder: &Recorder, state: &mut State, have_run: bool) {
        let log = self.log(recorder);
        let mut reads = Reads::default();
        let mut started = Vec::new();
        while let Some(batch) = state.next_batch() {
            self.repeatable.iter_mut().for_each(|repeatable| repeatable.follow(state, &batch));
            self.follow_sparse_binds(log, state, &batch);
            let access = match state.access_set(&batch) {
                Ok(access) => access,
                Err(error) => {
                    recorder.distrust_model();
                    recorder.stop(&format!("a submitted command cannot be read: {error}"));
                    return self.upload_unconditionally(None);
                }
            };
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
        self.has_unseen_batch &= state.waiting_batches().next().is_some();
    }

    fn note_shared_writes(&self, log: Log, writes: &BatchWrites) {
        let Some(recorder) = log else { return };
        let reachable = self.reachable.iter().filter_map(|id| self.allocations.get(id));
        for written in
            reachable.filter(|of| (of.is_shared || of.is_imported_twice) && writes.may_write(of.id, &of.occupancy))
        {
            recorder.note(if written.is_shared {
                "the device may write mapped memory that is shared outside the process; a write of another thread to \
                 the same range at the same time is not in the capture"
                    .into()
            } else {
                format!(
                    "the device may write memory {}, whose host pointer another allocation imports too; that one sees the \
                     bytes only after the program has waited",
                    written.id.0
                )
            });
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

    /// For work that is running already, or that may start unseen.
    pub(super) fn upload_all(&mut self, log: Log) {
        self.reachable.clone().into_iter().for_each(|id| self.upload_mapping(log, id));
    }

    /// For when nothing is known of what the device is doing.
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
