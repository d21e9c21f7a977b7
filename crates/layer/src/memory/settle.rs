//! Waiting for the device's writes before the program can add its own, with no lock held.

use std::sync::Arc;
use std::time::Duration;

use vkscope_api::vk;
use vkscope_state::BatchId;

use super::marker::Marker;
use crate::cut::Closed;
use crate::dispatch::Table;
use crate::intercept::Downstream;
use crate::model::Model;
use crate::recorder::Recorder;

/// A batch may be waiting for the very thread that waits for it here, so no wait is endless.
const PATIENCE: Duration = Duration::from_secs(5);

/// What is left to do for a logged call once the driver has had it.
#[derive(Default)]
pub struct Sequel {
    /// This call ends a frame, and a run of frames begins or ends there.
    pub gate: Option<Closed>,
    /// It goes behind this call, which is a submit.
    pub(super) marker: Option<Arc<Marker>>,
    /// An allocation that came with contents.
    pub(super) imported: Option<vk::DeviceMemoryId>,
    pub(super) must_settle: bool,
    /// The latest batch that the program has seen finish by this call.
    pub(super) finished: Option<BatchId>,
}

impl Sequel {
    pub fn run(self, recorder: &Recorder, device: &Table, downstream: &Downstream) {
        if let Some(marker) = &self.marker {
            let queue = vk::QueueId(downstream.call.dispatchable() as u64);
            // SAFETY: we are inside the program's submit, for which it has the queue to itself.
            unsafe { marker.place(downstream.has_succeeded().then_some(queue)) };
        }
        if let Some(memory) = self.imported {
            recorder.model().memory.log_contents(recorder, memory);
        }
        if self.must_settle {
            settle(recorder, device, self.finished);
        }
    }
}

/// Waits for the writes that the program can reach, and looks in on the others.
fn settle(recorder: &Recorder, device: &Table, finished: Option<BatchId>) {
    let markers: Vec<_> = {
        let model = recorder.model();
        let submits = model.memory.in_flight.submits().iter().filter(|submit| submit.marker.is_on(device));
        let with_timeout = submits.map(|submit| {
            let is_reachable = submit.writes.iter().any(|(_, write)| model.memory.is_reachable(write));
            let is_due = !submit.marker.is_overdue() || submit.writes.iter().any(|(batch, _)| Some(*batch) <= finished);
            let must_wait = is_reachable && is_due && !submit.is_held(&model.state);
            (submit.marker.clone(), if must_wait { PATIENCE } else { Duration::ZERO })
        });
        with_timeout.collect()
    };
    if markers.iter().filter(|(marker, timeout)| marker.wait(*timeout)).count() > 0 {
        let Model { memory, state, .. } = &mut *recorder.model();
        memory.accept_reached(recorder, state);
    }
}

/// Destroys our fences, before their device goes.
pub fn release_device(recorder: &Recorder, device: &Table) {
    let submits = recorder.model().memory.in_flight.take_submits(|marker| marker.is_on(device));
    // If one is never reached, neither are those after it.
    submits.iter().all(|submit| submit.marker.wait(PATIENCE));
}
