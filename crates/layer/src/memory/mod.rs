//! Finds what the program writes into mapped memory, by comparing it with a shadow copy.
//!
//! A comparison sees the device's writes too. Logging those would have a replay paste old results over its own. So what
//! a batch may write is *stale* from its submit on: no comparison looks at it until the batch is done and the shadow has
//! taken it in.

mod allocation;
mod in_flight;
mod marker;
mod ranges;
mod settle;
mod shadow;

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashMap;
use vkscope_api::{Args, Call, vk};
use vkscope_format::CallIndex;
use vkscope_state::{Awaited, Batch, BatchId, Footprint, Placement, State};

use self::allocation::Allocation;
use self::in_flight::InFlight;
use self::marker::Marker;
use self::ranges::{Ranges, common};
pub use self::settle::{Sequel, release_device};
use crate::dispatch::Table;
use crate::external;
use crate::recorder::Recorder;

#[derive(Default)]
pub struct Tracker {
    allocations: FxHashMap<vk::DeviceMemoryId, Allocation>,
    in_flight: InFlight,
}

impl Tracker {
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
                    sequel.imported = a.allocate_info.get().is_some_and(external::is_imported).then_some(*id);
                }
            }
            Args::MapMemory(a) => sequel.must_settle = self.map(recorder, a.memory, a.data, a.offset, a.size),
            Args::MapMemory2(a) => {
                let map = |info: &vk::MemoryMapInfo| self.map(recorder, info.memory, a.data, info.offset, info.size);
                sequel.must_settle = a.memory_map_info.get().is_some_and(map);
            }
            Args::UnmapMemory(a) => self.unmap(recorder, state, a.memory),
            Args::UnmapMemory2(a) => {
                a.memory_unmap_info.get().into_iter().for_each(|info| self.unmap(recorder, state, info.memory))
            }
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
                sequel.finished = self.finish_batches(recorder, call.args(), awaited);
                sequel.must_settle = true;
            }
            _ => {}
        }
        sequel.must_settle &= !self.in_flight.submits().is_empty();
        sequel
    }

    /// For an allocation or a queue that has ended.
    pub fn forget(&mut self, id: u64) {
        self.allocations.remove(&vk::DeviceMemoryId(id));
        self.in_flight.forget_queue(vk::QueueId(id));
    }

    /// Returns whether the device may be writing the memory.
    fn map(
        &mut self,
        recorder: &Recorder,
        memory: vk::DeviceMemoryId,
        address: vk::Pointer<vk::Address>,
        offset: u64,
        size: u64,
    ) -> bool {
        if let (Some(allocation), Some(address)) = (self.allocations.get_mut(&memory), address.get()) {
            allocation.map(*address, offset, size);
        }
        self.accept_device_writes(recorder, [memory]);
        self.in_flight.pending(memory).next().is_some()
    }

    fn unmap(&mut self, recorder: &Recorder, state: &State, id: vk::DeviceMemoryId) {
        let (Some(allocation), Some(memory)) = (self.allocations.get_mut(&id), state.memory(id)) else { return };
        // Unbound bytes count, since a resource may come there. Those of an optimal image alone are the device's.
        let mapped = allocation.reachable();
        let (plain, optimal): (Vec<_>, Vec<_>) =
            memory.overlapping(mapped.clone()).partition(|(resource, _)| host_placement(state, *resource).is_some());
        let mut ranges = Ranges::from_iter([mapped]);
        optimal.into_iter().for_each(|(_, range)| ranges.remove(range));
        plain.into_iter().for_each(|(_, range)| ranges.insert(range));
        for range in ranges.iter() {
            allocation.log_writes(recorder, range);
        }
        allocation.unmap();
    }

    fn start_batches(&mut self, recorder: &Recorder, state: &mut State, have_run: bool) {
        while let Some(batch) = state.next_batch() {
            match state.footprint(&batch) {
                Ok(footprint) => self.start(recorder, state, &batch, &footprint, have_run),
                Err(error) => recorder.stop(&format!("a submitted command cannot be read: {error}")),
            }
        }
    }

    fn start(&mut self, recorder: &Recorder, state: &State, batch: &Batch, footprint: &Footprint, has_run: bool) {
        let is_tracked = |placement: &Placement| self.allocations.contains_key(&placement.memory);
        let touched = footprint.touched.iter().copied();
        let touched: Vec<_> =
            touched.filter(|id| host_placement(state, *id).as_ref().is_some_and(is_tracked)).collect();
        let writes: Vec<_> = written(state, footprint).filter(is_tracked).collect();

        if !has_run {
            self.log_writes(recorder, state, touched.iter().copied());
        }
        for write in &writes {
            self.allocations.entry(write.memory).and_modify(|allocation| allocation.mark_stale(write.range()));
        }
        self.in_flight.start(batch, touched.clone(), &writes);
        if has_run {
            self.log_writes(recorder, state, touched);
            self.accept_device_writes(recorder, writes.iter().map(|write| write.memory));
        }
    }

    /// Returns the latest batch that is known to be done.
    fn finish_batches(&mut self, recorder: &Recorder, args: Args, awaited: Awaited) -> Option<BatchId> {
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
                self.accept_device_writes(recorder, writes.iter().map(|write| write.memory));
            }
        }
        batches.into_iter().max()
    }

    fn log_writes(&mut self, recorder: &Recorder, state: &State, resources: impl IntoIterator<Item = u64>) {
        let mut by_memory = BTreeMap::<_, Ranges>::new();
        for placement in resources.into_iter().filter_map(|resource| host_placement(state, resource)) {
            if self.is_reachable(&placement) {
                by_memory.entry(placement.memory).or_default().insert(placement.range());
            }
        }
        for (memory, ranges) in by_memory {
            let Some(allocation) = self.allocations.get_mut(&memory) else { continue };
            for range in ranges.iter() {
                allocation.log_writes(recorder, range);
            }
        }
    }

    fn log_contents(&mut self, recorder: &Recorder, memory: vk::DeviceMemoryId) -> Option<()> {
        self.allocations.get_mut(&memory)?.log_contents(recorder)
    }

    fn is_reachable(&self, placement: &Placement) -> bool {
        let allocation = self.allocations.get(&placement.memory);
        allocation.is_some_and(|allocation| !common(&allocation.reachable(), &placement.range()).is_empty())
    }

    fn accept_reached(&mut self, recorder: &Recorder) {
        let submits = self.in_flight.take_submits(Marker::is_reached);
        let writes = submits.iter().flat_map(|submit| &submit.writes);
        self.accept_device_writes(recorder, writes.map(|(_, write)| write.memory));
    }

    fn accept_device_writes(&mut self, recorder: &Recorder, memories: impl IntoIterator<Item = vk::DeviceMemoryId>) {
        for memory in BTreeSet::from_iter(memories) {
            if let Some(allocation) = self.allocations.get_mut(&memory) {
                allocation.accept_device_writes(recorder, self.in_flight.pending(memory));
            }
        }
    }
}

/// Where a buffer or a linear image is. The bytes of other images mean nothing to the host.
fn host_placement(state: &State, resource: u64) -> Option<Placement> {
    let is_opaque = state.image(vk::ImageId(resource)).is_some_and(|image| image.tiling != vk::ImageTiling::LINEAR);
    state.placement(resource).filter(|_| !is_opaque)
}

fn written(state: &State, footprint: &Footprint) -> impl Iterator<Item = Placement> {
    let buffers = footprint.written_buffers.iter().filter_map(|range| {
        let whole = state.placement(range.buffer.0)?;
        Some(Placement { offset: whole.offset + range.offset, size: range.size, ..whole })
    });
    buffers.chain(footprint.written_images.iter().filter_map(|image| host_placement(state, image.0)))
}
