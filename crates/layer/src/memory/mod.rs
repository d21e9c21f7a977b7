//! Finds what the program writes into mapped memory, by comparing it with a shadow copy.
//!
//! A comparison sees the device's writes too. Logging those would have a replay paste old results over its own. So what
//! a batch may write is *stale* from its submit on: no comparison looks at it until the batch is done and the shadow has
//! taken it in.

mod allocation;
mod fresh;
mod in_flight;
mod marker;
mod places;
mod ranges;
mod repeatable;
mod settle;
mod shadow;

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashMap;
use vkscope_api::{Arena, Args, Call, vk};
use vkscope_format::CallIndex;
use vkscope_state::{Awaited, Batch, BatchId, Execution, Footprint, Placement, State};

use self::allocation::Allocation;
pub use self::fresh::zero;
use self::in_flight::InFlight;
pub use self::marker::Marker;
pub use self::places::is_usable_buffer;
use self::places::{Places, is_opaque};
use self::ranges::{Ranges, common};
use self::repeatable::Repeatable;
pub use self::settle::{Sequel, release_device};
use crate::dispatch::Table;
use crate::external;
use crate::recorder::Recorder;

#[derive(Default)]
pub struct Tracker {
    allocations: FxHashMap<vk::DeviceMemoryId, Allocation>,
    in_flight: InFlight,
    places: Places,
    /// Only if hashes are wanted.
    repeatable: Option<Repeatable>,
    /// No frame is being captured, so nothing is compared.
    is_paused: bool,
}

impl Tracker {
    pub fn new(wants_hashes: bool, is_paused: bool) -> Self {
        Self { repeatable: wants_hashes.then(Repeatable::default), is_paused, ..Self::default() }
    }

    /// Follows a call that `state` has just been given, and logs the writes that must come before it.
    pub fn track(
        &mut self,
        recorder: &Recorder,
        device: &Table,
        state: &mut State,
        at: CallIndex,
        call: &Call,
        awaited: Awaited,
    ) -> Sequel {
        let mut sequel = Sequel::default();
        match call.args() {
            Args::AllocateMemory(a) => {
                if let (Some(id), Some(allocation)) = (a.memory.get(), Allocation::new(recorder, device, state, a)) {
                    self.allocations.insert(*id, allocation);
                    let is_imported = a.allocate_info.get().is_some_and(external::is_imported);
                    sequel.imported = (is_imported && !self.is_paused).then_some(*id);
                }
            }
            Args::MapMemory(a) => sequel.must_settle = self.map(recorder, state, a.memory, a.data, a.offset, a.size),
            Args::MapMemory2(a) => {
                let map =
                    |info: &vk::MemoryMapInfo| self.map(recorder, state, info.memory, a.data, info.offset, info.size);
                sequel.must_settle = a.memory_map_info.get().is_some_and(map);
            }
            Args::UnmapMemory(a) => self.unmap(recorder, state, a.memory),
            Args::UnmapMemory2(a) => {
                a.memory_unmap_info.get().into_iter().for_each(|info| self.unmap(recorder, state, info.memory))
            }
            Args::BindImageMemory(a) => self.bind_image(state, a.image),
            Args::BindImageMemory2(a) => {
                for info in a.bind_infos.get() {
                    self.places.bind_plane(state, info);
                    self.bind_image(state, info.image);
                }
            }
            _ if self.is_paused => self.pass_over_batches(recorder, state),
            Args::FlushMappedMemoryRanges(a) => self.end_disputes(recorder, &a.memory_ranges, true),
            Args::InvalidateMappedMemoryRanges(a) => self.end_disputes(recorder, &a.memory_ranges, false),
            Args::QueueSubmit(_) | Args::QueueSubmit2(_) | Args::QueueBindSparse(_) => {
                self.in_flight.open_submit(at, vk::QueueId(call.dispatchable()), device);
                self.start_batches(recorder, state, false);
                sequel.marker = self.in_flight.close_submit(state);
                sequel.must_settle = true;
            }
            Args::SignalSemaphore(_) | Args::SetEvent(_) => {
                self.log_writes(recorder, state, self.in_flight.touched());
                self.start_batches(recorder, state, false);
                sequel.must_settle = true;
            }
            _ if awaited != Awaited::Nothing => {
                // These waited for a signal from outside the capture, so they have run without our knowing.
                self.start_batches(recorder, state, true);
                sequel.finished = self.finish_batches(recorder, state, call.args(), awaited);
                sequel.must_settle = true;
            }
            _ => {}
        }
        sequel.must_settle &= !self.is_paused && !self.in_flight.submits().is_empty();
        sequel
    }

    /// For an object that has ended.
    pub fn forget(&mut self, kind: vk::ObjectType, id: u64) {
        match kind {
            vk::ObjectType::DEVICE_MEMORY => {
                self.allocations.remove(&vk::DeviceMemoryId(id));
                self.repeatable.iter_mut().for_each(|repeatable| repeatable.forget(vk::DeviceMemoryId(id)));
            }
            vk::ObjectType::QUEUE => self.in_flight.forget_queue(vk::QueueId(id)),
            vk::ObjectType::IMAGE => self.places.forget(vk::ImageId(id)),
            _ => {}
        }
    }

    pub fn pause(&mut self) {
        self.is_paused = true;
    }

    /// At a cut, when every queue is idle, and before the snapshot logs the contents of resources.
    pub fn resume(&mut self, recorder: &Recorder, state: &State) {
        self.is_paused = false;
        self.in_flight.clear();
        let buffers = state.objects().map(|(id, _)| id).filter(|id| is_usable_buffer(state, *id));
        let mut by_memory = self.places_by_memory(state, buffers);
        for (id, allocation) in &mut self.allocations {
            let (buffers, Some(memory)) = (by_memory.remove(id).unwrap_or_default(), state.memory(*id)) else {
                continue;
            };
            let mut rest = buffers.outside(&(0..memory.size));
            memory
                .overlapping(0..memory.size)
                .filter(|(id, _)| is_opaque(state, *id))
                .for_each(|(_, at)| rest.remove(at));
            allocation.restart(recorder, buffers, &rest);
        }
    }

    /// `data` is what the device read at a cut.
    pub fn compare_with_device(&mut self, at: Placement, data: &[u8]) {
        self.allocations.entry(at.memory).and_modify(|allocation| allocation.compare_with_device(at.offset, data));
    }

    fn bind_image(&mut self, state: &State, image: vk::ImageId) {
        self.repeatable.iter_mut().for_each(|repeatable| repeatable.bind_image(state, image));
    }

    fn end_disputes(&mut self, recorder: &Recorder, ranges: &[vk::MappedMemoryRange], is_flush: bool) {
        for of in ranges {
            let range = of.offset..of.offset.saturating_add(of.size);
            self.allocations
                .entry(of.memory)
                .and_modify(|allocation| allocation.end_dispute(recorder, range, is_flush));
        }
    }

    /// Returns whether the device may be writing the memory.
    fn map(
        &mut self,
        recorder: &Recorder,
        state: &State,
        memory: vk::DeviceMemoryId,
        address: vk::Pointer<vk::Address>,
        offset: u64,
        size: u64,
    ) -> bool {
        if let (Some(allocation), Some(address)) = (self.allocations.get_mut(&memory), address.get()) {
            allocation.map(*address, offset, size);
        }
        self.accept_device_writes(recorder, state, [memory]);
        self.in_flight.pending(memory).next().is_some()
    }

    fn unmap(&mut self, recorder: &Recorder, state: &State, id: vk::DeviceMemoryId) {
        let (Some(allocation), Some(memory)) = (self.allocations.get_mut(&id), state.memory(id)) else { return };
        if self.is_paused {
            return allocation.unmap();
        }
        // Unbound bytes count, since a resource may come there. Those of an optimal image alone are the device's.
        let mapped = allocation.reachable();
        let (plain, optimal): (Vec<_>, Vec<_>) =
            memory.overlapping(mapped.clone()).partition(|(resource, _)| !is_opaque(state, *resource));
        let mut ranges = Ranges::from_iter([mapped]);
        optimal.into_iter().for_each(|(_, range)| ranges.remove(range));
        plain.into_iter().for_each(|(_, range)| ranges.insert(range));
        for range in ranges.iter() {
            allocation.log_writes(recorder, range);
        }
        allocation.unmap();
    }

    /// Follows only what a later snapshot needs: the layouts of images.
    fn pass_over_batches(&mut self, recorder: &Recorder, state: &mut State) {
        while let Some(batch) = state.next_batch() {
            self.repeatable.iter_mut().for_each(|repeatable| repeatable.follow(state, &batch));
            let (mut execution, mut arena) = (Execution::new(&batch), Arena::default());
            while let Some(step) = execution.next(state, &arena).transpose() {
                match step {
                    Ok(step) => drop(execution.apply(state, &step)),
                    Err((_, error)) => return recorder.stop(&format!("a submitted command cannot be read: {error}")),
                }
                arena.reset();
                execution.skim(state);
            }
        }
    }

    fn start_batches(&mut self, recorder: &Recorder, state: &mut State, have_run: bool) {
        while let Some(batch) = state.next_batch() {
            self.repeatable.iter_mut().for_each(|repeatable| repeatable.follow(state, &batch));
            match state.footprint(&batch) {
                Ok(footprint) => self.start(recorder, state, &batch, &footprint, have_run),
                Err(error) => recorder.stop(&format!("a submitted command cannot be read: {error}")),
            }
        }
    }

    fn start(&mut self, recorder: &Recorder, state: &State, batch: &Batch, footprint: &Footprint, has_run: bool) {
        let is_tracked = |placement: &Placement| self.allocations.contains_key(&placement.memory);
        let touched = footprint.touched.iter().copied();
        let touched: Vec<_> = touched.filter(|id| self.places.of(state, *id).iter().any(is_tracked)).collect();
        let writes: Vec<_> = self.places.written(state, footprint).filter(is_tracked).collect();

        if !has_run {
            self.log_writes(recorder, state, touched.iter().copied());
        }
        for write in &writes {
            self.allocations.entry(write.memory).and_modify(|allocation| allocation.mark_stale(write.range()));
        }
        self.in_flight.start(batch, touched.clone(), &writes);
        if has_run {
            self.log_writes(recorder, state, touched);
            self.accept_device_writes(recorder, state, writes.iter().map(|write| write.memory));
        }
    }

    /// Returns the latest batch that is known to be done.
    fn finish_batches(&mut self, recorder: &Recorder, state: &State, args: Args, awaited: Awaited) -> Option<BatchId> {
        let Awaited::Batches(batches) = awaited else { return None };
        // A fence may stand for a present, of which the model cannot say exactly what came before it.
        let (are_all_done, is_exact) = match args {
            Args::WaitForFences(a) => (a.wait_all.get() || a.fences.len() == 1, false),
            Args::WaitSemaphores(a) => {
                let info = a.wait_info.get()?;
                (!info.flags.intersects(vk::SemaphoreWaitFlags::ANY) || info.semaphores.len() == 1, true)
            }
            Args::GetSemaphoreCounterValue(_) => (true, true),
            _ => (true, false),
        };
        are_all_done.then_some(())?;
        for &batch in &batches {
            if let Some(queue) = self.in_flight.finish(batch).filter(|_| is_exact) {
                let writes = self.in_flight.take_writes(queue, batch);
                self.accept_device_writes(recorder, state, writes.iter().map(|write| write.memory));
            }
        }
        batches.into_iter().max()
    }

    fn log_writes(&mut self, recorder: &Recorder, state: &State, resources: impl IntoIterator<Item = u64>) {
        for (memory, ranges) in self.places_by_memory(state, resources) {
            let Some(allocation) = self.allocations.get_mut(&memory) else { continue };
            for range in ranges.inside(&allocation.reachable()).iter() {
                allocation.log_writes(recorder, range.clone());
                self.repeatable.iter_mut().for_each(|repeatable| repeatable.compared(memory, range.clone()));
            }
        }
    }

    fn places_by_memory(
        &self,
        state: &State,
        resources: impl IntoIterator<Item = u64>,
    ) -> BTreeMap<vk::DeviceMemoryId, Ranges> {
        let mut by_memory = BTreeMap::<_, Ranges>::new();
        for placement in resources.into_iter().flat_map(|resource| self.places.of(state, resource)) {
            by_memory.entry(placement.memory).or_default().insert(placement.range());
        }
        by_memory
    }

    fn log_contents(&mut self, recorder: &Recorder, memory: vk::DeviceMemoryId) -> Option<()> {
        self.allocations.get_mut(&memory)?.log_contents(recorder, &Ranges::from_iter(std::iter::once(0..u64::MAX)))
    }

    fn is_reachable(&self, placement: &Placement) -> bool {
        let allocation = self.allocations.get(&placement.memory);
        allocation.is_some_and(|allocation| !common(&allocation.reachable(), &placement.range()).is_empty())
    }

    fn accept_reached(&mut self, recorder: &Recorder, state: &State) {
        let submits = self.in_flight.take_submits(Marker::is_reached);
        let writes = submits.iter().flat_map(|submit| &submit.writes);
        self.accept_device_writes(recorder, state, writes.map(|(_, write)| write.memory));
    }

    fn accept_device_writes(
        &mut self,
        recorder: &Recorder,
        state: &State,
        memories: impl IntoIterator<Item = vk::DeviceMemoryId>,
    ) {
        for memory in BTreeSet::from_iter(memories) {
            if let Some(allocation) = self.allocations.get_mut(&memory).filter(|_| !self.is_paused) {
                let to_hash =
                    |range| self.repeatable.as_ref().map_or_else(Vec::new, |of| of.parts(state, memory, range));
                allocation.accept_device_writes(recorder, self.in_flight.pending(memory), to_hash);
            }
        }
    }
}
