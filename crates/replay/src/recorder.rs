//! Records the program's commands, and interrupts them when the replay needs commands of its own, such as a readback.
//!
//! An interruption ends the pass and all that is active in or around it. Before the program's next command, all of that
//! begins again, and what our own commands or a new command buffer unbound is bound again.

mod scopes;
mod suspended;

use ash::vk as raw;
use vkscope_capture_format::CallIndex;

use vkscope_registry::{Arena, Args, Arguments, Call, Command, args, vk};
use vkscope_state::{Batch, BatchId, Recorded, State, Step};

use self::scopes::Feedback;
pub use self::suspended::Suspended;
use crate::adapter::Destination;
use crate::addresses::{DescriptorBuffers, PrivateCopies, Sought};
use crate::gpu::{Gpu, Objects};
use crate::parts::NarrowedDraw;
use crate::pass::SplitPass;
use crate::push_descriptors::{self, Push, Pushed};
use crate::queries::ActiveQuery;
use crate::rebinding::{Rebinding, belongs_to_pass};
use crate::subpasses::Piece;
use crate::variants::CurrentDraw;
use crate::{Error, Needs};

pub struct Recorder<'g> {
    pub gpu: &'g mut Gpu,
    batch: Option<(BatchId, CallIndex)>,
    queue_family: u32,
    arena: Arena,
    rebinding: Rebinding,
    pushed: Pushed,
    pub pass: Option<SplitPass>,
    queries: Vec<ActiveQuery>,
    /// The command that began conditional rendering, and whether that was inside the pass.
    condition: Option<(Recorded, bool)>,
    feedback: Feedback,
    /// How many debug labels the driver's command buffer has open.
    labels: u32,
    is_interrupted: bool,
    pub must_rebind: bool,
    /// The draw that is being looked at, in a replay with variants.
    pub current_draw: Option<CurrentDraw>,
    pub copies: PrivateCopies,
    pub narrowed: Option<NarrowedDraw>,
    /// How many narrowed draws have put before their parts, since the last flush for that reason.
    pub empty_commands: u64,
    /// The current commands stand for a sequence of generated ones.
    pub is_in_sequence: bool,
}

impl<'g> Recorder<'g> {
    /// Without a batch, the recorder records only reads.
    pub fn new(gpu: &'g mut Gpu, batch: Option<&Batch>) -> Self {
        Self {
            gpu,
            batch: batch.map(|batch| (batch.id, batch.submitted_by)),
            queue_family: batch.map_or(0, |batch| batch.queue_family),
            arena: Arena::default(),
            rebinding: Rebinding::default(),
            pushed: Pushed::default(),
            pass: None,
            queries: Vec::new(),
            condition: None,
            feedback: Feedback::default(),
            labels: 0,
            is_interrupted: false,
            must_rebind: false,
            current_draw: None,
            copies: PrivateCopies::default(),
            narrowed: None,
            empty_commands: 0,
            is_in_sequence: false,
        }
    }

    pub fn splits(&self) -> bool {
        self.gpu.objects.device.needs == Needs::Draws
    }

    /// Whether it tracks what is bound and active, without which it cannot be interrupted.
    pub fn can_stop(&self) -> bool {
        self.splits() || self.gpu.objects.device.driver.stops.between_commands
    }

    pub fn is_interrupted(&self) -> bool {
        self.is_interrupted
    }

    /// The latest command that has remapped the colour attachments of the active pass.
    pub fn attachment_locations(&self) -> Option<Recorded> {
        let began = self.pass.as_ref()?.began.index();
        let is_it =
            |of: &Recorded| of.command().id == args::CmdSetRenderingAttachmentLocations::ID && of.index() > began;
        self.rebinding.commands().into_iter().rfind(is_it)
    }

    pub fn active_query_pools(&self) -> impl Iterator<Item = vk::QueryPoolId> {
        self.queries.iter().map(|query| query.pool)
    }

    /// Call this before a step is looked at, so that nothing of an earlier command buffer is bound again.
    pub fn start_command_buffer(&mut self) {
        self.rebinding.start_command_buffer(self.pass.is_some());
        self.pushed.clear();
    }

    /// Records a command that neither begins nor ends a pass.
    pub fn record(&mut self, state: &State, step: &Step) -> Result<(), Error> {
        self.gpu.objects.check_bytes(state, &step.call)?;
        // No checkpoint can be made while a query is active, so a session leaves out those that nothing reads.
        let driver = &self.gpu.objects.device.driver;
        if driver.extras.checkpoints
            && !driver.copies_query_results
            && step.call.command.names(vk::ObjectType::QUERY_POOL)
        {
            return Ok(());
        }
        if !self.can_stop() {
            return self.issue_or_restore(state, step);
        }
        let args = step.call.args();
        if let Args::CmdCopyQueryPoolResults(copy) = args {
            return self.copy_query_results(state, step, copy);
        }
        self.end_interruption(state)?;
        if let Args::CmdEndQuery(&args::CmdEndQuery { query_pool, query, .. })
        | Args::CmdEndQueryIndexedEXT(&args::CmdEndQueryIndexedEXT { query_pool, query, .. }) = args
            && let Some(position) =
                self.queries.iter().position(|active| (active.pool, active.query) == (query_pool, query))
        {
            self.queries.remove(position).end(&self.gpu.objects.device, self.gpu.submissions.commands()?);
            return Ok(());
        }
        self.issue_or_restore(state, step)?;
        self.relocate_copied_descriptors(state, &step.call)?;
        self.rebinding.note(&step.recorded, &step.call);
        self.note_scopes(step)
    }

    fn copy_query_results(
        &mut self,
        state: &State,
        step: &Step,
        copy: &args::CmdCopyQueryPoolResults,
    ) -> Result<(), Error> {
        let split = self.gpu.query_parts.split_among(copy);
        if !split.is_empty() {
            self.flush()?;
            self.gpu.submissions.wait_for_all()?;
        } else if self.is_interrupted {
            // Our own read of the buffer comes first.
            self.gpu.submissions.barrier(&[])?;
        }
        self.issue_or_restore(state, step)?;
        if self.is_interrupted {
            self.gpu.submissions.barrier(&[])?;
        }
        split.iter().try_for_each(|query| self.gpu.write_query_sum(state, copy, *query))?;
        if split.is_empty() { Ok(()) } else { self.gpu.submissions.barrier(&[]) }
    }

    /// Issues a command. A copy of query results from a snapshot is emulated, since the driver does not have them.
    fn issue_or_restore(&mut self, state: &State, step: &Step) -> Result<(), Error> {
        if let Some(copy) = &state.query_copy(step.call.args())
            && let Some(pool) = state.query_pool(copy.query_pool).filter(|pool| pool.has_restored())
        {
            return self.gpu.copy_restored_results(state, pool, copy);
        }
        self.issue(state, &step.recorded, Destination::default())
    }

    /// Hands one of the program's commands to the driver.
    pub fn issue(&mut self, state: &State, recorded: &Recorded, destination: Destination) -> Result<(), Error> {
        let (command, objects) = (recorded.command(), &mut self.gpu.objects);
        if !objects.device.has(command) && is_only_a_label(command) {
            return Ok(());
        }
        if DescriptorBuffers::replaces(command) && objects.device.copies_descriptor_buffers() {
            return Ok(());
        }
        // Mesa corrupts its memory if a label ends in another command buffer than it began in.
        match command.id {
            args::CmdBeginDebugUtilsLabelEXT::ID | args::CmdDebugMarkerBeginEXT::ID => self.labels += 1,
            args::CmdEndDebugUtilsLabelEXT::ID | args::CmdDebugMarkerEndEXT::ID if self.labels == 0 => return Ok(()),
            args::CmdEndDebugUtilsLabelEXT::ID | args::CmdDebugMarkerEndEXT::ID => self.labels -= 1,
            _ => {}
        }
        self.arena.reset();
        let destination =
            Destination { commands: self.gpu.submissions.commands()?, queue_family: self.queue_family, ..destination };
        let decode =
            |objects: &mut Objects| objects.decode(state, command, recorded.arguments(), &self.arena, destination);
        let call = objects.with_copies(&self.copies, recorded.index(), decode)?;
        if let Args::CmdUpdateBuffer(a) = call.args() {
            // SAFETY: the bytes are in the arena, and nothing else is reading them.
            objects.addresses.descriptors.relocate(unsafe { a.data.get_mut() }, Sought::InUpload, |_, _, _| {});
        }
        if push_descriptors::is_push(command) {
            let push = Push::of(state, &call).ok_or_else(|| Error::Capture("its template does not exist".into()))?;
            let with_ids = || Push::of(state, &Call::decode(command.id, recorded.arguments(), &self.arena).ok()?);
            return push.record(self.gpu, state, &mut self.pushed, with_ids);
        }
        // SAFETY: the call was decoded for this device.
        unsafe {
            if let Some(set) = call.raw().arguments::<args::CmdSetRasterizationSamplesEXT>() {
                set.rasterization_samples.0 = objects.device.formats.samples(set.rasterization_samples.0);
            } else if let Some(set) =
                call.raw().arguments::<args::CmdSetSampleMaskEXT>().filter(|set| set.samples.0 <= 32)
            {
                set.samples.0 = objects.device.formats.samples(set.samples.0).min(32);
            }
            // With these features on, shader objects need what the program had no reason to set.
            if let Args::CmdBindShadersEXT(a) = call.args()
                && a.stages.iter().any(|stage| *stage != vk::ShaderStageFlags::COMPUTE)
            {
                objects.device.function(command)?;
                let (added, functions) = (&objects.device.capabilities.added, &objects.device.shader_object);
                if added.contains("depthClamp") {
                    (functions.cmd_set_depth_clamp_enable_ext)(destination.commands, raw::FALSE);
                }
                if added.contains("geometryShader") {
                    (functions.cmd_bind_shaders_ext)(
                        destination.commands,
                        1,
                        &raw::ShaderStageFlags::GEOMETRY,
                        &raw::ShaderEXT::null(),
                    );
                }
            }
            self.narrowed.iter().for_each(|narrowed| narrowed.apply(recorded.index(), &call, &self.arena));
            objects.structures.prepare(&objects.device, &mut self.gpu.submissions, &call)?;
            let device = &*objects.device;
            self.copies.around((device, destination.commands), (recorded.index(), call.args()), || device.invoke(&call))
        }
    }

    /// Ends the pass and all that is active, so that commands of our own can follow.
    pub fn interrupt(&mut self) -> Result<(), Error> {
        if std::mem::replace(&mut self.is_interrupted, true) {
            return Ok(());
        }
        if self.feedback.is_active {
            self.switch_feedback(false)?;
        }
        self.end_scopes(true)?;
        self.end_piece()?;
        self.end_scopes(false)?;
        self.gpu.submissions.barrier(&[])
    }

    /// Undoes [`interrupt`](Self::interrupt).
    pub fn end_interruption(&mut self, state: &State) -> Result<(), Error> {
        if !std::mem::take(&mut self.is_interrupted) {
            return Ok(());
        }
        self.gpu.submissions.barrier(&[])?;
        let commands = self.gpu.submissions.commands()?;
        for query in &mut self.queries {
            self.gpu.query_parts.add(&self.gpu.objects.device, state, commands, query)?;
        }
        // A pass with several views starts with nothing bound.
        let has_views = self.pass.as_ref().is_some_and(|split| split.pass.view_mask != 0);
        let must_rebind = std::mem::take(&mut self.must_rebind);
        self.rebind(state, |command| must_rebind && !has_views && !belongs_to_pass(command))?;
        self.begin_scopes(state, false)?;
        if let Some(began) = self.pass.as_ref().map(|split| split.began.index()) {
            self.begin_piece(state, Piece::MIDDLE)?;
            self.rebind(state, |command| if belongs_to_pass(command) { command.index() > began } else { has_views })?;
            self.begin_scopes(state, true)?;
        }
        if self.feedback.is_active { self.switch_feedback(true) } else { Ok(()) }
    }

    /// Records draws of our own, which the program's queries and transform feedback must not count.
    pub fn uncounted(&mut self, draw: impl FnOnce(&mut Self) -> Result<(), Error>) -> Result<(), Error> {
        if self.queries.is_empty() && !self.feedback.is_active {
            return draw(self);
        }
        self.interrupt()?;
        let scopes = (std::mem::take(&mut self.queries), std::mem::take(&mut self.feedback.is_active));
        let outcome = draw(self);
        self.interrupt()?;
        (self.queries, self.feedback.is_active) = scopes;
        outcome
    }

    /// Pauses transform feedback, during which no pipeline may be bound.
    pub fn outside_feedback(&mut self, bind: impl FnOnce(&Self)) -> Result<(), Error> {
        if self.feedback.is_active {
            self.switch_feedback(false)?;
        }
        bind(self);
        if self.feedback.is_active { self.switch_feedback(true) } else { Ok(()) }
    }

    /// Submits what has been recorded, and goes on in a new command buffer.
    pub fn flush(&mut self) -> Result<(), Error> {
        self.interrupt()?;
        self.gpu.submissions.barrier(&[])?;
        (self.must_rebind, self.labels) = (true, 0);
        self.gpu.submissions.submit(self.batch)
    }

    pub fn finish(self) -> Result<(), Error> {
        if self.is_interrupted {
            self.gpu.submissions.barrier(&[])?;
        }
        self.gpu.submissions.keep(self.feedback.counters);
        self.gpu.submissions.submit(self.batch)
    }

    fn rebind(&mut self, state: &State, is_lost: impl Fn(&Recorded) -> bool) -> Result<(), Error> {
        self.rebinding
            .commands()
            .iter()
            .filter(|command| is_lost(command))
            .try_for_each(|command| self.issue(state, command, Destination::default()))
    }
}

pub fn is_only_a_label(command: &Command) -> bool {
    command.name.contains("Debug") || command.name.contains("Checkpoint")
}
