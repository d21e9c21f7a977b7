//! Begins and ends the ranges of frames, called runs, of a capture that starts while the program is running.
//!
//! Every call goes into the ring buffer all along, and `vkscope capture` keeps those that created living objects. So
//! all that the layer adds at a trim point is what no call tells: the contents of buffers and images. A mark in the
//! ring buffer comes before them, and another after the run's last frame.

mod contents;
mod gate;
pub mod regions;
mod schedule;

use std::time::Duration;

use vkscope_capture_format::Record;
use vkscope_capture_format::ring_buffer::{ChosenFrames, Mark};
use vkscope_registry::{Arguments, args, vk};

pub use self::gate::{Closed, Gate, Pass};
pub use self::schedule::Schedule;
use crate::intercept::Downstream;
use crate::memory::Fence;
use crate::model::Model;
use crate::recorder::Recorder;

/// The work may be waiting for a thread that is blocked at the gate, so every wait has a time-out.
const WAIT_TIMEOUT: Duration = Duration::from_secs(30);

/// Begins or ends the runs that are due before a call, which has not entered the gate yet.
pub fn before_call(recorder: &Recorder, downstream: &mut Downstream) {
    let plan = recorder.plan();
    if plan.frames != ChosenFrames::OnDemand {
        return;
    }
    if plan.obeys_program {
        regions::obey_label(recorder, downstream);
    }
    if [args::QueueSubmit::ID, args::QueueSubmit2::ID].contains(&downstream.call.command.id) {
        let mut model = recorder.model();
        let frame = model.cursor.state.frame();
        if plan.submits_end_frames {
            model.schedule.take_request(recorder, frame, 0);
        }
        let is_due =
            model.schedule.is_region_waiting() || plan.submits_end_frames && model.schedule.due(frame).is_some();
        drop(model);
        if is_due {
            end_or_begin_run_now(recorder);
        }
    }
}

/// Closes the gate itself, for a trim point that is not at the end of a frame.
fn end_or_begin_run_now(recorder: &Recorder) {
    recorder.close_gate().inspect(|gate| end_or_begin_run(recorder, gate));
}

/// Ends the current run or begins the next, if either is due. Call this once the driver has had the call that ended a
/// frame. `gate` was closed when that call was logged.
pub fn end_or_begin_run(recorder: &Recorder, gate: &Closed) {
    let _alone = gate.exclude_others();
    let mut model = recorder.model();
    let frame = model.cursor.state.frame();
    if model.schedule.ends_before(frame) {
        end(recorder, &mut model, false);
    }
    if model.schedule.is_over() {
        return recorder.finish();
    }
    let Some(wanted) = model.schedule.due(frame) else { return };
    drop(model);

    const HELD: &str = "a submit was waiting for a signal that the program had yet to give";
    let is_held = || recorder.model().cursor.state.waiting_batches().next().is_some();
    let cause = match () {
        // The second look is for a submit that was inside the gate at the first.
        () if is_held() || gate.wait_until_empty(WAIT_TIMEOUT) && is_held() => HELD,
        () if !wait_until_idle(recorder, gate) => "the device did not finish its work within 30 seconds",
        () => return begin(recorder),
    };
    if !recorder.model().schedule.delay_region(cause) {
        recorder.note(format!("no capture could begin at frame {wanted}, because {cause}"));
    }
}

/// Waits until every queue is idle. Holds no lock meanwhile, since another thread may have an event to set.
fn wait_until_idle(recorder: &Recorder, gate: &Closed) -> bool {
    gate.wait_until_empty(Duration::ZERO) && {
        let queues = recorder.model().queues.clone();
        queues.into_iter().all(|(queue, device)| {
            let fence = Fence::new(&device);
            // SAFETY: the queue is this device's, and the gate keeps the program away from both.
            unsafe { fence.place(recorder.ids.handle(queue.0).map(vk::QueueId)) };
            fence.wait(WAIT_TIMEOUT)
        })
    }
}

fn begin(recorder: &Recorder) {
    // While we hold this, no object can be destroyed: that is logged before it happens.
    let model = &mut *recorder.model();
    let frame = model.cursor.state.frame();
    // Another thread may have ended the region meanwhile.
    let Some(request) = model.schedule.begin(frame) else { return };
    recorder.mark(&Mark::Begin { request });
    recorder.mark(&Mark::Notes(model.schedule.notes()));
    model.memory.resume(recorder, &model.cursor.state);
    // SAFETY: the devices are idle, and the gate is closed.
    unsafe { contents::log(recorder, model) };
    recorder.append(&Record::SnapshotEnd { frame }, &[]);
}

fn end(recorder: &Recorder, model: &mut Model, is_discarded: bool) {
    model.schedule.end();
    model.memory.pause();
    recorder.mark(&if is_discarded { Mark::Discard } else { Mark::End });
}
