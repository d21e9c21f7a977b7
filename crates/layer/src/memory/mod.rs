//! Finds what the program writes into mapped memory, exactly, and without waiting for the device.
//!
//! In one piece of memory, a write of another thread cannot be told from a write of the device. So the program does not
//! get the driver's mapping, but pages of ours (`mirror`). Before work can run, what the program has changed there is
//! *uploaded*: copied to the device's memory, and logged. Before the program can learn that work is done, what the
//! device has changed is *downloaded* into those pages, and not logged, because a replay must compute it again.
//!
//! `calls` answers the program's mapping calls. `uploads` and `downloads` decide what is moved when, from the access
//! set of each batch and from what `binds` knows of each allocation. `docs/mapped-memory.md` has the rules.

mod allocation;
mod background;
mod binds;
mod calls;
mod device_memory;
mod dirty_pages;
mod downloads;
mod fence;
mod follow_up;
mod fresh;
mod host_pages;
mod in_flight;
mod mirror;
mod occupancy;
mod places;
mod ranges;
mod repeatable;
mod shadow;
mod stride;
mod uploads;

use std::collections::{BTreeMap, BTreeSet};
use std::time::{Duration, Instant};

use rangemap::RangeMap;
use rustc_hash::FxHashMap;
use vkscope_capture_format::CallIndex;
use vkscope_registry::{Args, Call, args, vk};
use vkscope_state::{Awaited, BatchId, Cursor, State};

use self::allocation::{Allocation, Log, WriteOrder};
use self::background::Background;
use self::calls::Import;
pub use self::calls::{AfterCall, before_call};
use self::device_memory::DeviceMemory;
use self::dirty_pages::Kernel;
use self::downloads::Unfinished;
pub use self::fence::Fence;
use self::follow_up::CatchUp;
pub use self::follow_up::{FollowUp, release_device};
pub use self::fresh::zero;
use self::in_flight::{InFlight, Submit};
use self::occupancy::Classes;
use self::places::Places;
pub use self::places::is_usable_buffer;
use self::ranges::Ranges;
use self::repeatable::Repeatable;
use crate::dispatch::Table;
use crate::external;
use crate::recorder::Recorder;

/// Bounds the list of submits, which would grow for ever in a program that never waits.
const MAX_UNCHECKED_SUBMITS: usize = 256;

#[derive(Default)]
pub struct Tracker {
    allocations: FxHashMap<vk::DeviceMemoryId, Allocation>,
    /// The allocations that the program can read and write now.
    reachable: BTreeSet<vk::DeviceMemoryId>,
    /// Host pointers that the driver has imported and that are not logged yet, by device and real handle.
    imports: FxHashMap<(u64, vk::DeviceMemoryId), Import>,
    classes_in_use: Classes,
    in_flight: InFlight,
    last_write: WriteOrder,
    /// When a download was first put off for a batch in flight, if one still is.
    deferred_since: Option<Instant>,
    /// The latest submit, if it signals neither a fence nor a semaphore.
    silent_submit: Option<CallIndex>,
    /// The batch that last changed each query, which is all that its result tells the program of.
    query_batches: FxHashMap<vk::QueryPoolId, RangeMap<u32, BatchId>>,
    /// A resource has ended that may have shared its memory.
    may_have_fewer_aliases: bool,
    places: Places,
    kernel: Option<&'static Kernel>,
    background: Background,
    /// Only if hashes are wanted.
    repeatable: Option<Repeatable>,
    /// The program has a fence or a semaphore that can be signalled, or waited for, without a Vulkan call.
    has_external_sync: bool,
    /// A batch waits for a signal that may come from outside the capture, so it may be running, and writing anywhere.
    has_unseen_batch: bool,
    /// No frame is being captured, so nothing is logged.
    is_paused: bool,
}

impl Tracker {
    pub fn new(wants_hashes: bool, is_paused: bool) -> Self {
        Self {
            kernel: Kernel::open(),
            repeatable: wants_hashes.then(Repeatable::default),
            is_paused,
            ..Self::default()
        }
    }

    /// Tracks a call that `cursor` has just been given, and logs the writes that must come before it.
    pub fn track(
        &mut self,
        recorder: &Recorder,
        device: &Table,
        cursor: &mut Cursor,
        at: CallIndex,
        call: &Call,
        awaited: Awaited,
    ) -> FollowUp {
        let log = self.log(recorder);
        let mut follow_up = FollowUp::default();
        let mut may_wait = true;
        match call.args() {
            Args::AllocateMemory(a) => {
                follow_up.imported = self.allocate(recorder, device, &cursor.state, a);
                may_wait = false;
            }
            Args::QueueSubmit(_) | Args::QueueSubmit2(_) | Args::QueueBindSparse(_) => {
                if self.in_flight.submits().len() >= MAX_UNCHECKED_SUBMITS {
                    self.catch_up(log, &cursor.state, Unfinished::Avoided);
                }
                self.drop_ended_aliases(log, &cursor.state);
                self.silent_submit = signals_nothing(call.args()).then_some(at);
                self.in_flight.open_submit(at, vk::QueueId(call.dispatchable()), device);
                self.start_batches(recorder, cursor, false);
                // A held batch may be let go from outside the capture.
                if self.has_external_sync && cursor.state.waiting_batches().next().is_some() {
                    self.upload_all(log);
                    self.has_unseen_batch = true;
                }
                follow_up.fence = self.in_flight.close_submit(&cursor.state);
            }
            Args::SignalSemaphore(_) | Args::SetEvent(_) => {
                self.upload_all(log);
                self.start_batches(recorder, cursor, false);
            }
            Args::MapMemory(_) | Args::MapMemory2(_) => {}
            Args::GetQueryPoolResults(a) => {
                self.start_batches(recorder, cursor, true);
                let may_show_results =
                    awaited != Awaited::Nothing || a.flags.intersects(vk::QueryResultFlags::WITH_AVAILABILITY);
                let queries = a.first_query..a.first_query.saturating_add(a.query_count);
                let batches = self.query_batches.get(&a.query_pool).filter(|_| may_show_results && !queries.is_empty());
                let latest = batches.and_then(|of| of.overlapping(&queries).map(|(_, batch)| *batch).max());
                let is_unseen = may_show_results && self.has_unseen_batch;
                follow_up.catch_up = if is_unseen { Some(CatchUp::of_all()) } else { latest.map(CatchUp::up_to) };
            }
            args if awaited != Awaited::Nothing => {
                self.start_batches(recorder, cursor, true);
                follow_up.catch_up = Some(CatchUp::after_wait(args, awaited));
            }
            args => {
                self.has_external_sync |= external::is_of_external_sync(call);
                self.follow_binds(log, &cursor.state, args);
                may_wait = false;
            }
        }
        if self.in_flight.submits().is_empty() {
            follow_up.catch_up = None;
        } else if may_wait {
            if follow_up.catch_up.is_none() && self.in_flight.submits().iter().any(self.must_wait_for()) {
                follow_up.catch_up = Some(CatchUp::default());
            }
            if self.has_reachable_writes() {
                device.facts.recorder.into_iter().for_each(|recorder| self.background.wake(recorder));
            }
        }
        follow_up
    }

    /// For an object that has ended.
    pub fn forget(&mut self, kind: vk::ObjectType, id: u64) {
        self.may_have_fewer_aliases |= matches!(kind, vk::ObjectType::IMAGE | vk::ObjectType::BUFFER);
        match kind {
            vk::ObjectType::QUERY_POOL => drop(self.query_batches.remove(&vk::QueryPoolId(id))),
            vk::ObjectType::DEVICE_MEMORY => drop(self.remove(vk::DeviceMemoryId(id))),
            vk::ObjectType::IMAGE | vk::ObjectType::ACCELERATION_STRUCTURE_KHR => self.places.forget(id),
            _ => {}
        }
    }

    pub fn pause(&mut self) {
        self.is_paused = true;
    }

    /// At a trim point, when every queue is idle, and before the snapshot logs the contents of resources.
    pub fn resume(&mut self, recorder: &Recorder, state: &State) {
        self.catch_up(None, state, Unfinished::All);
        // A fence is destroyed only if it is known to have signalled.
        self.in_flight.take(|_| true).iter().for_each(|submit| _ = submit.fence.wait(Duration::ZERO));
        self.download_stale(None, state);
        self.upload_all(None);
        self.is_paused = false;

        let mut buffers = BTreeMap::<_, Ranges>::new();
        for (id, _) in state.objects().filter(|(id, _)| is_usable_buffer(state, *id)) {
            for place in self.places.of_buffer(state, vk::BufferId(id)) {
                buffers.entry(place.memory).or_default().insert(place.range());
            }
        }
        for (id, allocation) in &mut self.allocations {
            allocation.restart(recorder, &buffers.remove(id).unwrap_or_default());
        }
    }

    fn log<'r>(&self, recorder: &'r Recorder) -> Log<'r> {
        (!self.is_paused && recorder.is_recording()).then_some(recorder)
    }

    /// Returns the allocation if it came with contents that only the device's memory has.
    fn allocate(
        &mut self,
        recorder: &Recorder,
        device: &Table,
        state: &State,
        call: &args::AllocateMemory,
    ) -> Option<vk::DeviceMemoryId> {
        let (id, info) = (*call.memory.get()?, call.allocate_info.get()?);
        let handle = vk::DeviceMemoryId(recorder.ids.handle(id.0)?);
        let (size, properties) = state.memory(id).map(|memory| (memory.size, memory.properties))?;
        let memory = DeviceMemory { device: device.share(), handle, size, properties };
        let (is_imported, is_host_pointer) = (external::is_imported(info), external::host_pointer(info).is_some());

        let import = self.imports.remove(&(device.scope.device, handle));
        let is_shared = import.is_none() && (is_imported || is_host_pointer || external::is_exported(info));
        let mut allocation = Allocation::new(id, memory, is_shared);
        if let Some(vk::Address(start)) = external::host_pointer(info) {
            allocation.host_range = start as u64..(start as u64).saturating_add(size);
            for other in self
                .allocations
                .values_mut()
                .filter(|of| !ranges::common(&of.host_range, &allocation.host_range).is_empty())
            {
                (other.is_imported_twice, allocation.is_imported_twice) = (true, true);
            }
        }
        let mirrored = match import {
            Some(Import { pages, substitute, tracking }) => allocation.import(pages, substitute, tracking),
            None if !properties.intersects(vk::MemoryPropertyFlags::HOST_VISIBLE) => return None,
            None if is_imported || is_host_pointer => allocation.make_mirror(None, recorder.keep_tracking()?),
            None => recorder.is_recording().then_some(Ok(()))?,
        };
        match mirrored {
            Ok(()) if is_host_pointer => allocation.is_host_pointer = self.reachable.insert(id),
            Ok(()) => {}
            Err(error) => recorder.stop(&format!("imported memory {} cannot be followed: {error}", id.0)),
        }
        self.allocations.insert(id, allocation);
        is_imported.then_some(id)
    }

    fn log_imported(&mut self, recorder: &Recorder, id: vk::DeviceMemoryId) {
        let log = self.log(recorder);
        self.allocations.entry(id).and_modify(|allocation| allocation.log_imported(log));
    }

    fn remove(&mut self, id: vk::DeviceMemoryId) -> Option<Allocation> {
        self.reachable.remove(&id);
        self.repeatable.iter_mut().for_each(|repeatable| repeatable.forget(id));
        self.allocations.remove(&id)
    }

    /// Whether the submit may write an allocation that the program can reach, and that `counts`.
    fn writes_reachable(&self, submit: &Submit, counts: impl Fn(&Allocation) -> bool) -> bool {
        let mut reachable = self.reachable.iter().filter_map(|id| self.allocations.get(id)).filter(|of| counts(of));
        reachable.any(|of| submit.batches.iter().any(|batch| batch.may_write(of.id, &of.occupancy)))
    }

    fn has_reachable_writes(&self) -> bool {
        self.in_flight.submits().iter().rev().any(|submit| self.writes_reachable(submit, |_| true))
    }

    /// Whether to wait for the submit at once. A hash needs finished work, a wait outside Vulkan is not seen, and
    /// shared memory has no pages of ours.
    fn must_wait_for(&self) -> impl Fn(&Submit) -> bool {
        let always = self.repeatable.is_some() && !self.is_paused || self.has_external_sync;
        let has_shared = self.reachable.iter().filter_map(|id| self.allocations.get(id)).any(|of| of.is_shared);
        move |submit| (always || has_shared) && self.writes_reachable(submit, |of| always || of.is_shared)
    }
}

fn signals_nothing(args: Args) -> bool {
    match args {
        Args::QueueSubmit(a) => a.fence.0 == 0 && a.submits.iter().all(|info| info.signal_semaphores.is_empty()),
        Args::QueueSubmit2(a) => a.fence.0 == 0 && a.submits.iter().all(|info| info.signal_semaphore_infos.is_empty()),
        _ => false,
    }
}
