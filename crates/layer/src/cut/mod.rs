//! Begins and ends the runs of frames of a mid-run capture.
//!
//! Every call goes into the spool all along, and `vkscope capture` keeps those that made what still lives. So all that
//! the layer adds at a cut is what no call tells: the contents of buffers and images. A mark in the spool stands before
//! them, and another after the run's last frame.

mod contents;
mod gate;
mod schedule;

use std::time::Duration;

use vkscope_api::vk;
use vkscope_format::Record;

pub use self::gate::{Closed, Gate, Pass};
pub use self::schedule::Schedule;
use crate::memory::Marker;
use crate::recorder::Recorder;

/// The work may be waiting for a thread that stands at the gate, so no wait is endless.
const PATIENCE: Duration = Duration::from_secs(30);

/// Follows the call that ended a frame, once the driver has had it. `gate` was closed when that call was logged.
pub fn turn(recorder: &Recorder, gate: &Closed) {
    let mut model = recorder.model();
    let frame = model.state.frame();
    if model.schedule.ends_before(frame) {
        model.schedule.end();
        model.memory.pause();
        recorder.mark();
    }
    if model.schedule.is_over() {
        return recorder.finish();
    }
    let Some(wanted) = model.schedule.due(frame) else { return };
    let is_held = model.state.waiting_batches().next().is_some();
    drop(model);

    let cause = match () {
        () if is_held => "a submit was waiting for a signal that the program had yet to give",
        () if !come_to_rest(recorder, gate) => "the device did not finish its work within 30 seconds",
        () => return begin(recorder, frame),
    };
    recorder.note(format!("no capture could begin at frame {wanted}, because {cause}"));
}

/// Takes no lock while it waits, since another thread may have an event to set.
fn come_to_rest(recorder: &Recorder, gate: &Closed) -> bool {
    gate.wait_until_empty(PATIENCE) && {
        let queues = recorder.model().queues.clone();
        queues.into_iter().all(|(queue, device)| {
            let marker = Marker::new(&device);
            // SAFETY: the queue is this device's, and the gate keeps the program away from both.
            unsafe { marker.place(recorder.ids.handle(queue.0).map(vk::QueueId)) };
            marker.wait(PATIENCE)
        })
    }
}

fn begin(recorder: &Recorder, frame: u32) {
    // While we hold this, no object can be destroyed: that is logged before it happens.
    let model = &mut *recorder.model();
    recorder.mark();
    model.memory.resume(recorder, &model.state);
    // SAFETY: the devices are at rest, and the gate is closed.
    unsafe { contents::log(recorder, model) };
    recorder.append(&Record::SnapshotEnd { frame }, &[]);
    model.schedule.begin(frame);
}
