//! Captures whose start and end the program chooses, through RenderDoc's interface or with queue labels.

use vkscope_capture_format::ring_buffer::Mark;
use vkscope_registry::{args, vk};

use crate::intercept::Downstream;
use crate::recorder::Recorder;

const BEGIN_LABEL: &str = "capture-marker,begin_capture";
const END_LABEL: &str = "capture-marker,end_capture";

/// Takes the snapshot now, on the program's thread. Does nothing while a capture is in progress.
pub fn start(recorder: &Recorder) {
    if recorder.model().schedule.open_region() {
        super::end_or_begin_run_now(recorder);
    }
}

/// Returns whether a region was being captured. It then gets a file, unless it is to be discarded.
pub fn end(recorder: &Recorder, is_discarded: bool) -> bool {
    let mut model = recorder.model();
    if model.schedule.is_in_region() {
        super::end(recorder, &mut model, is_discarded);
        return true;
    }
    if let Some(cause) = model.schedule.abandon_region().filter(|_| !is_discarded) {
        recorder.mark(&Mark::Missed { cause: cause.into() });
    }
    false
}

/// Names the capture that is in progress, if there is one.
pub fn set_title(recorder: &Recorder, title: &str) {
    let mut model = recorder.model();
    model.schedule.set_title(title);
    if model.schedule.is_capturing() {
        recorder.mark(&Mark::Notes(model.schedule.notes()));
    }
}

/// Call this before the call is logged, so a capture holds the label that starts it and not the one that ends it.
pub fn obey_label(recorder: &Recorder, downstream: &mut Downstream) -> Option<()> {
    let label: vk::DebugUtilsLabelEXT = match downstream.arguments::<args::QueueInsertDebugUtilsLabelEXT>() {
        Some(call) => *call.label_info.get()?,
        None => *downstream.arguments::<args::QueueBeginDebugUtilsLabelEXT>()?.label_info.get()?,
    };
    let name = label.label_name.get()?;
    if name.contains(BEGIN_LABEL) {
        start(recorder);
    } else if name.contains(END_LABEL) {
        end(recorder, false);
    }
    Some(())
}
