//! The state that must change in the order of the log. It is behind one lock, which is held while a call is appended.

use std::collections::BTreeMap;
use std::sync::Arc;

use vkscope_capture_format::ring_buffer::Plan;
use vkscope_capture_format::{CallIndex, Record};
use vkscope_registry::{Args, Call, vk};
use vkscope_state::{Awaited, Cursor, Recording};

use crate::boundaries::Boundaries;
use crate::build_inputs::{self, BuildInputs};
use crate::dispatch::Table;
use crate::external;
use crate::frames::Frames;
use crate::memory::{FollowUp, Tracker};
use crate::presents::Presents;
use crate::recorder::Recorder;
use crate::trim_point::{Closed, Schedule};

pub struct Model {
    pub cursor: Cursor,
    pub memory: Tracker,
    pub presents: Presents,
    pub boundaries: Boundaries,
    pub build_inputs: BuildInputs,
    pub schedule: Schedule,
    /// Each queue that the program has, with its device.
    pub queues: BTreeMap<vk::QueueId, Arc<Table>>,
    frames: Frames,
    /// Counts what the state has been given. That is the order of the log, though not its numbering.
    latest: CallIndex,
}

impl Model {
    pub fn new(plan: &Plan) -> Self {
        let schedule = Schedule::new(plan);
        let mut cursor = Cursor::default();
        if build_inputs::has_trim_points(plan) {
            cursor.state.keep_history();
        }
        Self {
            cursor,
            memory: Tracker::new(plan.hashes, !schedule.is_capturing()),
            presents: Presents::default(),
            boundaries: Boundaries::default(),
            build_inputs: BuildInputs::default(),
            schedule,
            queues: BTreeMap::new(),
            frames: Frames::new(plan.submits_end_frames),
            latest: CallIndex::default(),
        }
    }

    pub fn apply(&mut self, call: &Call) -> Awaited {
        self.latest.0 += 1;
        self.cursor.apply_call(self.latest, call)
    }

    /// `append` writes the call's own record, between those that must come before it and after it.
    pub fn log(&mut self, recorder: &Recorder, table: &Table, call: &Call, append: impl FnOnce()) -> FollowUp {
        if call.failed() {
            append();
            return FollowUp::default();
        }
        let awaited = self.apply(call);
        self.forget_ended(recorder);
        self.share_with_recording_threads(recorder, call.args());
        self.presents.track(&self.cursor.state, call.args());
        let queues = call.outputs().iter().filter(|output| output.kind == vk::ObjectType::QUEUE && output.id != 0);
        self.queues.extend(queues.map(|queue| (vk::QueueId(queue.id), table.share())));
        let mut follow_up = self.memory.track(recorder, table, &mut self.cursor, self.latest, call, awaited);
        self.build_inputs.track(recorder, &mut self.cursor.state, call.args());
        append();
        if !recorder.is_recording() {
            return follow_up;
        }
        let (plan, ends_frame) = (recorder.plan(), self.frames.is_ended_by(call.args()));
        // Where each submit is a frame, no other thread's may come before this one's end.
        let (queue, can_end_later) = (vk::QueueId(call.dispatchable()), ends_frame && !plan.submits_end_frames);
        let ends_later =
            plan.hashes && self.schedule.is_capturing() && self.boundaries.expect(queue, call.args(), can_end_later);
        if ends_frame && !ends_later {
            follow_up.gate = self.end_frame(recorder);
        }
        external::note_imports(recorder, call);
        crate::surfaces::announce(recorder, call.args());
        follow_up
    }

    /// Closes the gate if a run of frames begins or ends here.
    pub fn end_frame(&mut self, recorder: &Recorder) -> Option<Closed> {
        self.cursor.state.end_frame();
        recorder.append(&Record::FrameEnd, &[]);
        let frame = self.cursor.state.frame();
        self.schedule.take_request(recorder, frame, self.presents.cycle());
        (self.schedule.ends_before(frame) || self.schedule.due(frame).is_some()).then(|| recorder.close_gate())?
    }

    fn forget_ended(&mut self, recorder: &Recorder) {
        for (id, object) in self.cursor.state.ended() {
            recorder.ids.forget(*id);
            match object.kind {
                vk::ObjectType::COMMAND_BUFFER => {
                    recorder.recordings.remove(id);
                    self.build_inputs.forget(recorder, vk::CommandBufferId(*id));
                }
                vk::ObjectType::DESCRIPTOR_UPDATE_TEMPLATE => drop(recorder.templates.remove(id)),
                vk::ObjectType::QUEUE => drop(self.queues.remove(&vk::QueueId(*id))),
                vk::ObjectType::IMAGE => self.presents.forget(vk::ImageId(*id)),
                _ => {}
            }
            self.memory.forget(object.kind, *id);
        }
    }

    fn share_with_recording_threads(&mut self, recorder: &Recorder, args: Args) -> Option<()> {
        match args {
            Args::BeginCommandBuffer(a) => drop(recorder.recordings.insert(a.command_buffer.0, Recording::default())),
            Args::EndCommandBuffer(a) => {
                self.cursor.state.set_recording(a.command_buffer, recorder.recordings.remove(&a.command_buffer.0)?.1);
            }
            Args::CreateDescriptorUpdateTemplate(a) => {
                let template = *a.descriptor_update_template.get()?;
                recorder.templates.insert(template.0, self.cursor.state.template_entries(template)?.to_vec());
            }
            _ => {}
        }
        Some(())
    }
}
