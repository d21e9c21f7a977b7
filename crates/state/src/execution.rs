//! One batch's commands in the order that the GPU runs them, with secondary command buffers inlined.

use std::convert::Infallible;
use std::fmt;
use std::sync::Arc;

use serde::Serialize;
use vkscope_capture_format::CallIndex;
use vkscope_registry::vk::{self, AttachmentLoadOp};
use vkscope_registry::{Adapter, Arena, Args, Call, Error, Task};

use crate::barriers;
use crate::bound::Bound;
use crate::command_buffers::no_command_buffer;
use crate::draws::{Gatherer, bind_point};
use crate::traits::Traits;
use crate::{ActivePass, Attachment, Batch, Recorded, ResourceBindings, State, Target, Transition, UnnamedWrites};

/// Above any device's `maxCommandBufferNestingLevel` in practice; a command buffer that executes itself ends here.
const MAX_NESTING: usize = 16;
/// In one batch. Nesting multiplies, so a few calls could stand for more work than ever ends.
const MAX_NESTED_COMMANDS: usize = 1 << 21;

/// A draw's position in its frame, from 1, in GPU order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub struct DrawIndex(pub u32);

/// A draw of a capture. Ids are ordered as the draws run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, serde::Deserialize)]
pub struct DrawId {
    /// From 1.
    pub frame: u32,
    /// In its frame, from 1.
    pub index: u32,
}

impl fmt::Display for DrawId {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "draw {} of frame {}", self.index, self.frame)
    }
}

impl fmt::Display for DrawIndex {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(out)
    }
}

/// A command that is about to run.
pub struct Step<'a> {
    pub recorded: Recorded,
    pub call: Call<'a>,
    pub draw: Option<DrawIndex>,
    /// It is the first command of a command buffer, so nothing that was bound before it is still bound.
    pub starts_command_buffer: bool,
    /// The pass or subpass that the command begins.
    pub begins: Option<ActivePass>,
    pub ends_pass: bool,
}

/// What a command did to resources, besides what the bindings of a draw tell.
#[derive(Default)]
pub struct Effects {
    /// The layout transitions that a render pass object made by itself.
    pub pass_transitions: Vec<Transition>,
    /// The layout transitions of acquire barriers, where no release has made them already.
    pub unreleased_transitions: Vec<Transition>,
    /// What it wrote, or left undefined.
    pub written: Vec<Target>,
}

/// The commands that a visitor has no use for. A cursor goes past them without decoding them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Skip {
    Nothing,
    /// Commands that name no resource, and write at most attachments.
    WithoutResources,
    /// Commands that only bind or only run shaders. The bindings of later draws that run shaders are then not known.
    BindsAndShaders,
    /// The rest of the batch, which then does not change the state either.
    All,
}

/// How far a batch has run. A [`Cursor`](crate::Cursor) gives each step, which is then [applied](Self::apply).
#[derive(Clone)]
pub struct Execution {
    queue: vk::QueueId,
    queue_family: u32,
    submitted_by: CallIndex,
    /// What is still to run, the next last, each with its nesting and whether it starts a command buffer.
    pending: Vec<(Recorded, usize, bool)>,
    pub(crate) bound: Bound,
    pass: Option<ActivePass>,
    queue_labels: Vec<Arc<str>>,
    /// What barriers have named since the previous draw.
    barriers: Vec<Recorded>,
    has_pass_drawn: bool,
    nested_commands: usize,
}

impl Execution {
    pub(crate) fn new(batch: &Batch) -> Self {
        let pending = batch
            .recordings
            .iter()
            .rev()
            .filter_map(|recording| Some((Recorded::first(recording.clone())?, 0, true)))
            .collect();
        Self {
            queue: batch.queue,
            queue_family: batch.queue_family,
            submitted_by: batch.submitted_by,
            pending,
            bound: Bound::default(),
            pass: None,
            queue_labels: batch.labels.clone(),
            barriers: Vec::new(),
            has_pass_drawn: false,
            nested_commands: 0,
        }
    }

    /// `adapter` must leave the ids as they are.
    pub(crate) fn next<'a>(
        &mut self,
        state: &State,
        arena: &'a Arena,
        adapter: &mut dyn Adapter,
    ) -> Result<Option<Step<'a>>, (Recorded, Error)> {
        while let Some((recorded, nesting, starts_command_buffer)) = self.pending.pop() {
            self.pending.extend(recorded.following().map(|following| (following, nesting, false)));
            let call = Call::decode_with(recorded.command().id, recorded.arguments(), arena, adapter)
                .map_err(|error| (recorded.clone(), error))?;
            if starts_command_buffer {
                self.bound = if nesting > 0 { self.bound.inherited() } else { Bound::default() };
            }
            let (begins, ends_pass) = match call.args() {
                Args::CmdExecuteCommands(a) => {
                    self.enter(state, &call, &a.command_buffers, nesting + 1).map_err(|error| (recorded, error))?;
                    continue;
                }
                Args::CmdBeginRenderPass(a) => {
                    (a.render_pass_begin.get().and_then(|info| ActivePass::of_object(state, info)), false)
                }
                Args::CmdBeginRenderPass2(a) => {
                    (a.render_pass_begin.get().and_then(|info| ActivePass::of_object(state, info)), false)
                }
                Args::CmdBeginRendering(a) => (a.rendering_info.get().map(ActivePass::of_rendering), false),
                Args::CmdNextSubpass(_) | Args::CmdNextSubpass2(_) => {
                    (self.pass.as_ref().and_then(ActivePass::next_subpass), true)
                }
                Args::CmdEndRenderPass(_)
                | Args::CmdEndRenderPass2(_)
                | Args::CmdEndRendering(_)
                | Args::CmdEndRendering2KHR(_) => (None, true),
                _ => (None, false),
            };
            let clears = begins.iter().flat_map(|pass| &pass.attachments).any(Attachment::is_cleared);
            let resolves = ends_pass
                && self.pass.iter().flat_map(|pass| &pass.attachments).any(|attachment| attachment.resolve.is_some());
            let draw = (clears || resolves || Traits::of(call.command).is_draw)
                .then(|| DrawIndex(state.draws_in_frame.saturating_add(1)));
            return Ok(Some(Step { recorded, call, draw, starts_command_buffer, begins, ends_pass }));
        }
        Ok(None)
    }

    /// Puts secondary command buffers next in line.
    fn enter(&mut self, state: &State, call: &Call, ids: &[vk::CommandBufferId], nesting: usize) -> Result<(), Error> {
        for id in ids.iter().rev() {
            let recording = match state.recording(*id) {
                Some(recording) => recording,
                // A batch that waited for a signal from outside the capture may be over and freed before it runs here.
                None if self.submitted_by != state.latest_call => continue,
                None => return Err(no_command_buffer(call.command, *id)),
            };
            self.nested_commands += if nesting > 1 { recording.command_count() + 1 } else { 0 };
            self.pending.extend(Recorded::first(recording).map(|first| (first, nesting, true)));
        }
        let cause = if nesting > MAX_NESTING {
            format!("command buffers are nested more than {MAX_NESTING} deep")
        } else if self.nested_commands > MAX_NESTED_COMMANDS {
            format!("secondary command buffers execute more than {MAX_NESTED_COMMANDS} commands of others")
        } else {
            return Ok(());
        };
        Err(Error::Arguments { command: call.command.name, cause })
    }

    /// Goes past the next commands without decoding them, for as long as they only bind or only run shaders, as most
    /// do, and shows each. The state ends up the same, but the bindings of later draws that run shaders are not known.
    pub fn fast_forward_with<E>(
        &mut self,
        state: &mut State,
        mut visit: impl FnMut(&State, &Recorded) -> Result<(), E>,
    ) -> Result<(), E> {
        self.try_fast_forward(state, |state, _, recorded, _| visit(state, recorded).map(|()| true))
    }

    pub(crate) fn skip(&mut self, state: &mut State, skip: Skip) {
        let Ok(()) = match skip {
            Skip::Nothing | Skip::All => Ok(()),
            Skip::BindsAndShaders => self.try_fast_forward::<Infallible>(state, |_, _, _, _| Ok(true)),
            Skip::WithoutResources => self.try_fast_forward(state, |_, bound, _, traits| {
                Ok(traits.has_no_resources && (traits.only_binds || !bound.may_write_buffers(traits.runs)))
            }),
        };
    }

    fn try_fast_forward<E>(
        &mut self,
        state: &mut State,
        mut takes: impl FnMut(&State, &Bound, &Recorded, Traits) -> Result<bool, E>,
    ) -> Result<(), E> {
        let needs_bindings = state.has_aliased_shader_buffers() || state.heaps.contents.follows_shader_writes();
        while let Some((recorded, _, false)) = self.pending.last_mut().filter(|_| !needs_bindings) {
            let traits = Traits::of(recorded.command());
            if !(traits.only_binds || traits.runs.is_some()) || !takes(state, &self.bound, recorded, traits)? {
                break;
            }
            if traits.is_draw {
                (state.draws_in_frame, self.has_pass_drawn) = (state.draws_in_frame.saturating_add(1), true);
                self.barriers.clear();
            }
            if !recorded.advance() {
                self.pending.pop();
            }
        }
        Ok(())
    }

    pub fn pass(&self) -> Option<&ActivePass> {
        self.pass.as_ref()
    }

    /// The debug labels that are open, the outermost first.
    pub fn labels(&self, state: &State) -> Vec<Arc<str>> {
        let of_commands = state.queues.queues.get(&self.queue).map_or(&[][..], |queue| &queue.command_labels);
        [&self.queue_labels, of_commands].concat()
    }

    /// The bindings of a step that is a draw, and that has not been applied yet.
    pub fn bindings(&self, state: &State, step: &Step) -> ResourceBindings {
        self.gather(state, step, false)
    }

    pub(crate) fn gather(&self, state: &State, step: &Step, is_brief: bool) -> ResourceBindings {
        let mut gatherer = Gatherer { state, bindings: ResourceBindings::default(), is_brief };
        if step.ends_pass || step.begins.is_some() {
            self.pass.iter().filter(|_| step.ends_pass).for_each(|pass| gatherer.pass_end(pass));
            step.begins.iter().for_each(|pass| gatherer.pass_start(pass));
        } else if let Some(point) = bind_point(&step.call) {
            gatherer.shader_draw(&step.call, point, &self.bound, self.pass());
        } else if !is_brief && gatherer.generated_commands(&step.call, &self.bound, self.pass()).is_some() {
            gatherer.bindings.unnamed_writes = UnnamedWrites::ALL;
        } else if gatherer
            .transfer(step.call.args(), self.pass())
            .or_else(|| gatherer.structure_work(step.call.args()))
            .is_none()
        {
            gatherer.bindings.notes.push(format!("the resources of {} are not listed", step.call.command.name));
            gatherer.bindings.unnamed_writes = UnnamedWrites::ALL;
        }
        if !is_brief {
            step.begins
                .as_ref()
                .or(self.pass().filter(|_| !self.has_pass_drawn))
                .into_iter()
                .for_each(|pass| gatherer.loaded(pass));
            self.barriers.iter().for_each(|barrier| gatherer.barrier_targets(barrier));
        }
        gatherer.bindings
    }

    pub fn apply(&mut self, state: &mut State, step: &Step) -> Effects {
        let mut effects = Effects::default();
        let args = step.call.args();
        self.follow_history(state, self.queue, step);
        self.has_pass_drawn = step.draw.is_some() || self.has_pass_drawn && step.begins.is_none();
        if let Some(DrawIndex(index)) = step.draw {
            state.draws_in_frame = index;
            self.barriers.clear();
            self.overwrite_descriptors(state, step);
            self.follow_device_writes(state, step);
        }
        if step.ends_pass || step.begins.is_some() {
            self.change_pass(state, step, &mut effects);
        } else if step.call.command.task == Task::Synchronization {
            self.barriers.push(step.recorded.clone());
            barriers::apply(state, args, self.queue_family, &mut effects);
        } else if step.draw.is_none() {
            self.bound.apply(state, args);
            self.label(state, args);
            small_writes(state, args, &mut effects);
        }
        effects
    }

    fn overwrite_descriptors(&self, state: &mut State, step: &Step) {
        if !state.descriptor_buffers.is_empty() && bind_point(&step.call).is_none() {
            let outputs = self.gather(state, step, true).outputs;
            outputs
                .iter()
                .filter_map(|output| output.target.buffer_range())
                .for_each(|range| state.descriptor_buffers.lose(range.buffer));
        }
    }

    fn change_pass(&mut self, state: &mut State, step: &Step, effects: &mut Effects) {
        match (std::mem::replace(&mut self.pass, step.begins.clone()), &step.begins) {
            (_, Some(pass)) => {
                pass.enter(state, &mut effects.pass_transitions);
                let is_discarded = |attachment: &&Attachment| attachment.load == Some(AttachmentLoadOp::DONT_CARE);
                let discarded =
                    pass.attachments.iter().filter(is_discarded).filter_map(|of| state.attachment_range(of.view));
                effects.written.extend(discarded.map(Target::Image));
            }
            (Some(pass), None) => pass.leave(state, &mut effects.pass_transitions),
            (None, None) => {}
        }
        for transition in
            effects.pass_transitions.iter().filter(|transition| transition.from.contains(&vk::ImageLayout::UNDEFINED))
        {
            effects
                .written
                .extend(state.image_range(transition.image, &transition.subresources.into()).map(Target::Image));
        }
    }

    fn label(&self, state: &mut State, args: Args) -> Option<()> {
        let name = match args {
            Args::CmdBeginDebugUtilsLabelEXT(a) => Some(a.label_info.get()?.label_name),
            Args::CmdDebugMarkerBeginEXT(a) => Some(a.marker_info.get()?.marker_name),
            Args::CmdEndDebugUtilsLabelEXT(_) | Args::CmdDebugMarkerEndEXT(_) => None,
            _ => return None,
        };
        let labels = &mut state.queues.queues.get_mut(&self.queue)?.command_labels;
        match name {
            Some(name) => labels.push(name.get().unwrap_or_default().into()),
            None => drop(labels.pop()),
        }
        Some(())
    }
}

/// Notes the writes of counters and markers.
fn small_writes(state: &State, args: Args, effects: &mut Effects) {
    let mut word = |buffer, offset| effects.written.extend(state.buffer_range(buffer, offset, 4).map(Target::Buffer));
    match args {
        Args::CmdWriteBufferMarkerAMD(a) => word(a.dst_buffer, a.dst_offset),
        Args::CmdWriteBufferMarker2AMD(a) => word(a.dst_buffer, a.dst_offset),
        Args::CmdEndTransformFeedbackEXT(a) => {
            for (position, buffer) in a.counter_buffers.iter().enumerate() {
                word(*buffer, a.counter_buffer_offsets.get().get(position).copied().unwrap_or(0));
            }
        }
        _ => {}
    }
}
