//! Queries, conditional rendering and transform feedback, which must end before an interruption and begin again after it.

use ash::vk as raw;
use gpu_allocator::MemoryLocation;
use vkscope_registry::Args;
use vkscope_state::{State, Step};

use super::Recorder;
use crate::Error;
use crate::adapter::Destination;
use crate::memory::OwnBuffer;
use crate::queries::ActiveQuery;

/// Above any device's `maxTransformFeedbackBuffers`.
const MAX_FEEDBACK_BUFFERS: u32 = 32;

#[derive(Default)]
pub(super) struct Feedback {
    pub is_active: bool,
    pub buffers: u32,
    pub counters: Option<OwnBuffer>,
}

impl Recorder<'_> {
    pub(super) fn note_scopes(&mut self, step: &Step) -> Result<(), Error> {
        let (pool, query, flags, stream) = match step.call.args() {
            Args::CmdBeginQuery(a) => (a.query_pool, a.query, a.flags, None),
            Args::CmdBeginQueryIndexedEXT(a) => (a.query_pool, a.query, a.flags, Some(a.index)),
            other => {
                match other {
                    Args::CmdResetQueryPool(a) => {
                        let parts = self
                            .gpu
                            .query_parts
                            .take(a.query_pool, a.first_query..a.first_query.saturating_add(a.query_count));
                        self.gpu.submissions.keep(parts);
                    }
                    Args::CmdBeginConditionalRenderingEXT(_) => {
                        self.condition = Some((step.recorded.clone(), self.pass.is_some()))
                    }
                    Args::CmdEndConditionalRenderingEXT(_) => self.condition = None,
                    Args::CmdBindTransformFeedbackBuffersEXT(a) => {
                        self.feedback.buffers = self
                            .feedback
                            .buffers
                            .max(a.first_binding.saturating_add(a.binding_count))
                            .min(MAX_FEEDBACK_BUFFERS);
                    }
                    Args::CmdBeginTransformFeedbackEXT(_) => self.feedback.is_active = true,
                    Args::CmdEndTransformFeedbackEXT(_) => self.feedback.is_active = false,
                    _ => {}
                }
                return Ok(());
            }
        };
        let views = self.pass.as_ref().map(|split| split.pass.view_mask.count_ones().max(1));
        self.queries.push(ActiveQuery {
            pool,
            query,
            flags,
            stream,
            views,
            counter: (self.gpu.objects.handles.get(pool)?, query),
        });
        Ok(())
    }

    pub(super) fn end_scopes(&mut self, inside_pass: bool) -> Result<(), Error> {
        let (commands, device) = (self.gpu.submissions.commands()?, &self.gpu.objects.device);
        if self.condition.as_ref().is_some_and(|(_, inside)| *inside == inside_pass) {
            // SAFETY: conditional rendering is active in this scope.
            unsafe { (device.conditional_rendering.cmd_end_conditional_rendering_ext)(commands) };
        }
        self.queries
            .iter()
            .filter(|query| query.views.is_some() == inside_pass)
            .for_each(|query| query.end(device, commands));
        Ok(())
    }

    pub(super) fn begin_scopes(&mut self, state: &State, inside_pass: bool) -> Result<(), Error> {
        let (commands, device) = (self.gpu.submissions.commands()?, &self.gpu.objects.device);
        self.queries
            .iter()
            .filter(|query| query.views.is_some() == inside_pass)
            .for_each(|query| query.begin(device, commands));
        match self.condition.clone() {
            Some((began, inside)) if inside == inside_pass => self.issue(state, &began, Destination::default()),
            _ => Ok(()),
        }
    }

    /// Pauses or resumes transform feedback, with counters of our own.
    pub(super) fn switch_feedback(&mut self, on: bool) -> Result<(), Error> {
        let (commands, device) = (self.gpu.submissions.commands()?, &self.gpu.objects.device);
        let counters = match self.feedback.counters.take() {
            Some(counters) => counters,
            None => OwnBuffer::new(
                device,
                4 * u64::from(MAX_FEEDBACK_BUFFERS),
                raw::BufferUsageFlags::TRANSFORM_FEEDBACK_COUNTER_BUFFER_EXT,
                MemoryLocation::GpuOnly,
            )?,
        };
        let count = self.feedback.buffers;
        let buffers = vec![self.feedback.counters.insert(counters).buffer.get(); count as usize];
        let offsets: Vec<_> = (0..u64::from(count)).map(|slot| 4 * slot).collect();
        let functions = &device.transform_feedback;
        let switch =
            if on { functions.cmd_begin_transform_feedback_ext } else { functions.cmd_end_transform_feedback_ext };
        // SAFETY: the program has transform feedback active here, with this many buffers.
        unsafe { switch(commands, 0, count, buffers.as_ptr(), offsets.as_ptr()) };
        Ok(())
    }
}
