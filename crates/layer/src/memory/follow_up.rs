//! The work that is left for a logged call once the driver has had it. Its waits hold no lock.

use std::sync::Arc;
use std::time::Duration;

use vkscope_registry::{Args, vk};
use vkscope_state::{Awaited, BatchId, Cursor};

use super::downloads::Unfinished;
use super::fence::Fence;
use super::in_flight::Submit;
use crate::dispatch::Table;
use crate::intercept::Downstream;
use crate::model::Model;
use crate::recorder::Recorder;
use crate::trim_point::Closed;

/// A batch may be waiting for the very thread that waits for it here, so every wait has a time-out.
const WAIT_TIMEOUT: Duration = Duration::from_secs(5);
/// Our fence signals just after the program's. Waiting for it saves a second download.
const FENCE_LAG: Duration = Duration::from_millis(2);

#[derive(Default)]
pub struct FollowUp {
    /// This call ends a frame, and a run of frames begins or ends there.
    pub gate: Option<Closed>,
    /// Our fence, which signals after this call, a submit.
    pub(super) fence: Option<Arc<Fence>>,
    /// An allocation that came with contents.
    pub(super) imported: Option<vk::DeviceMemoryId>,
    pub(super) catch_up: Option<CatchUp>,
}

/// A download that must come before the call returns.
pub(super) struct CatchUp {
    unfinished: Unfinished,
    /// The program has seen these finish.
    done: Vec<BatchId>,
}

impl Default for CatchUp {
    fn default() -> Self {
        Self { unfinished: Unfinished::None, done: Vec::new() }
    }
}

impl CatchUp {
    pub fn of_all() -> Self {
        Self { unfinished: Unfinished::All, done: Vec::new() }
    }

    /// The program has seen a part of this batch's work done.
    pub fn up_to(batch: BatchId) -> Self {
        Self { unfinished: Unfinished::UpTo(batch), done: Vec::new() }
    }

    pub fn after_wait(args: Args, awaited: Awaited) -> Self {
        let Awaited::Batches(batches) = awaited else {
            let says_nothing = matches!(args, Args::GetEventStatus(a) if a.result != vk::Result::EVENT_SET);
            return if says_nothing { Self::default() } else { Self::of_all() };
        };
        let are_all_done = match args {
            Args::WaitForFences(a) => a.wait_all.get() || a.fences.len() == 1,
            Args::WaitSemaphores(a) => (a.wait_info.get())
                .is_some_and(|info| !info.flags.intersects(vk::SemaphoreWaitFlags::ANY) || info.semaphores.len() == 1),
            _ => true,
        };
        let unfinished = batches.iter().max().map_or(Unfinished::None, |latest| Unfinished::UpTo(*latest));
        Self { unfinished, done: if are_all_done { batches } else { Vec::new() } }
    }

    fn run(self, recorder: &Recorder, device: &Table) {
        let waits: Vec<_> = {
            let Model { memory, cursor: Cursor { state, .. }, .. } = &*recorder.model();
            let must_wait_for = memory.must_wait_for();
            let timeout = |submit: &Submit| {
                let is_done = submit.last_batch.is_some_and(|last| self.done.contains(&last));
                if must_wait_for(submit) && (is_done || !submit.fence.is_overdue()) {
                    Some(WAIT_TIMEOUT)
                } else {
                    is_done.then_some(FENCE_LAG)
                }
            };
            let submits = memory.in_flight.submits().iter().filter(|of| of.fence.is_on(device) && !of.is_held(state));
            submits.filter_map(|submit| Some((submit.fence.clone(), timeout(submit)?))).collect()
        };
        waits.into_iter().for_each(|(fence, timeout)| _ = fence.wait(timeout));
        let Model { memory, cursor: Cursor { state, .. }, .. } = &mut *recorder.model();
        memory.catch_up(memory.log(recorder), state, self.unfinished);
    }
}

impl FollowUp {
    /// Passes on a call that was logged ahead.
    pub fn invoke(&self, downstream: &mut Downstream) {
        match &self.fence {
            Some(fence) => fence.invoke(downstream),
            None => downstream.invoke(),
        }
    }

    pub fn run(self, recorder: &Recorder, device: &Table) {
        if let Some(memory) = self.imported {
            recorder.model().memory.log_imported(recorder, memory);
        }
        if let Some(catch_up) = self.catch_up {
            catch_up.run(recorder, device);
        }
    }
}

/// Lets go of our fences and mappings, before their device goes.
pub fn release_device(recorder: &Recorder, device: &Table) {
    let submits = recorder.model().memory.in_flight.take(|submit| submit.fence.is_on(device));
    // If one never signals, neither do those after it.
    submits.iter().all(|submit| submit.fence.wait(WAIT_TIMEOUT));
    let tracker = &mut recorder.model().memory;
    let own = tracker.allocations.values().filter(|of| of.memory.device.scope.device == device.scope.device);
    Vec::from_iter(own.map(|of| of.id)).into_iter().for_each(|id| drop(tracker.remove(id)));
}
