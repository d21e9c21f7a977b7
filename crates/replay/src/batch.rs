//! Records and submits one batch, and shows its draws to the observer.

use vkscope_registry::Arena;
use vkscope_state::{Batch, Cursor, DrawIndex, Execution, Part, Parts, Role, RunningBatch, State, Step, is_generated};

use crate::checkpoints::BatchCheckpoints;
use crate::gpu::Gpu;
use crate::pass::changes_pass;
use crate::recorder::{Recorder, Suspended};
use crate::variants::CurrentDraw;
use crate::{Draw, Error, Observer, Probe, ReadId, WantedParts};

pub struct BatchRun<'r> {
    pub cursor: &'r mut Cursor,
    pub observer: &'r mut dyn Observer,
    pub next_read: &'r mut ReadId,
    pub draws: &'r mut u64,
    pub has_experiments: bool,
    /// Present in a session, which pauses after the last draw that it was asked about.
    pub checkpoints: Option<BatchCheckpoints<'r>>,
}

/// A batch that has run up to some draw.
pub struct Paused {
    pub recorder: Suspended,
    /// What displaced resources that alias each other held before the batch.
    pub shared: Vec<Vec<u8>>,
}

/// One command's part of a [`BatchRun`].
struct StepRun<'s, 'r> {
    state: &'s mut State,
    observer: &'s mut dyn Observer,
    next_read: &'s mut ReadId,
    draws: &'s mut u64,
    has_experiments: bool,
    checkpoints: Option<&'s mut BatchCheckpoints<'r>>,
}

impl BatchRun<'_> {
    /// Runs the cursor's batch from its start, or from where it has paused.
    pub fn run(mut self, gpu: &mut Gpu, batch: &Batch, paused: Option<Paused>) -> Result<Option<Paused>, Error> {
        let (mut recorder, shared) = match paused {
            Some(Paused { recorder, shared }) => (Recorder::resume(gpu, batch, recorder), shared),
            None => {
                let shared = gpu.begin_batch(&self.cursor.state, batch)?;
                (Recorder::new(gpu, Some(batch)), shared)
            }
        };
        if !self.record(&mut recorder, batch)? {
            return Ok(Some(Paused { recorder: recorder.suspend()?, shared }));
        }
        recorder.finish().map_err(|error| error.in_call(batch.submitted_by, "a submit"))?;
        gpu.submissions.end_batch()?;
        if !shared.is_empty() {
            gpu.submissions.wait_for_all()?;
            gpu.memory.after_batch(&self.cursor.state, &shared);
            gpu.dirty_tracker.forget_all();
        }
        Ok(None)
    }

    /// Returns false if it is to pause before the end.
    fn record(&mut self, recorder: &mut Recorder, batch: &Batch) -> Result<bool, Error> {
        let (driver, mut arena) = (recorder.gpu.objects.device.driver.clone(), Arena::default());
        self.checkpoints.as_mut().map_or(Ok(()), |checkpoints| checkpoints.begin(recorder, self.cursor))?;
        while let Some(step) = self.cursor.next_step(&arena)? {
            let Cursor { state, running: Some(RunningBatch { execution, .. }), .. } = self.cursor else { break };
            let mut run = StepRun {
                state,
                observer: self.observer,
                next_read: self.next_read,
                draws: self.draws,
                has_experiments: self.has_experiments,
                checkpoints: self.checkpoints.as_mut(),
            };
            let (index, command, is_draw) = (step.recorded.index(), step.call.command.name, step.draw.is_some());
            driver.enter(index);
            run.step(recorder, execution, &step).map_err(|error| error.in_call(index, command))?;
            recorder.release_private_copies();
            arena.reset();
            if !recorder.can_stop() && !run.has_experiments {
                run.fast_forward(recorder, execution)?;
            }
            recorder.gpu.objects.destroyed.check_batch(&self.cursor.state, batch)?;
            if let Some(checkpoints) = &mut self.checkpoints
                && !checkpoints.after_step(recorder, self.cursor, is_draw)?
            {
                return Ok(false);
            }
        }
        driver.enter(batch.submitted_by);
        match self.cursor.running.take().is_some_and(|running| running.execution.pass().is_some()) {
            true => Err(Error::Capture("a command buffer ends inside a pass".into())),
            false => Ok(true),
        }
    }
}

impl Gpu {
    /// Returns what [`Paused::shared`] holds.
    fn begin_batch(&mut self, state: &State, batch: &Batch) -> Result<Vec<Vec<u8>>, Error> {
        if !batch.sparse_binds.is_empty() {
            self.bind_sparse(state, &batch.sparse_binds)
                .map_err(|error| error.in_call(batch.submitted_by, "vkQueueBindSparse"))?;
        }
        self.relocate_again(state);
        self.update_shader_tables()?;
        self.experiment_state.begin_batch();
        self.objects.descriptor_buffers.invalidate();
        self.objects.destroyed.begin_batch();
        if self.submissions.begin_batch(batch)? {
            self.objects.structures.release_scratch();
        }
        Ok(self.memory.before_batch())
    }
}

impl StepRun<'_, '_> {
    /// Fast-forwards where no observer looks at draws: most commands then need decoding only once, for the driver.
    fn fast_forward(&mut self, recorder: &mut Recorder, execution: &mut Execution) -> Result<(), Error> {
        let before = self.state.draws_in_frame();
        execution.fast_forward_with(self.state, |state, recorded| {
            recorder.gpu.objects.device.driver.enter(recorded.index());
            let issued = recorder.issue(state, recorded, Default::default());
            issued.map_err(|error| error.in_call(recorded.index(), recorded.command().name))
        })?;
        let draws = self.state.draws_in_frame() - before;
        if draws > 0 {
            recorder.gpu.dirty_tracker.forget_all();
        }
        *self.draws += u64::from(draws);
        Ok(())
    }

    fn step(&mut self, recorder: &mut Recorder, execution: &mut Execution, step: &Step) -> Result<(), Error> {
        if step.starts_command_buffer {
            recorder.start_command_buffer();
        }
        if let Some(checkpoints) = &mut self.checkpoints {
            checkpoints.before_step(recorder, self.state, execution, step)?;
        }
        let wanted =
            step.draw.filter(|index| recorder.splits() && self.observer.wants_draw(self.state.frame(), *index));
        *self.draws += u64::from(step.draw.is_some());
        match wanted.and_then(|index| Some((index, self.observer.wanted_parts(self.state.frame(), index, &step.call)?)))
        {
            Some((index, parts)) => self.run_in_parts(recorder, execution, (step, index), &parts),
            None => {
                let described = wanted.or(step.draw.filter(|_| self.has_experiments));
                let draw = described.map(|index| Draw::new(self.state, execution, step, index));
                self.run(recorder, execution, step, draw, wanted.is_some())
            }
        }
    }

    /// Issues the wanted parts one by one, and those between them in runs.
    fn run_in_parts(
        &mut self,
        recorder: &mut Recorder,
        execution: &mut Execution,
        (step, index): (&Step, DrawIndex),
        wanted: &WantedParts,
    ) -> Result<(), Error> {
        let whole = Draw::new(self.state, execution, step, index);
        let parts = recorder.read_parts(self.state, &whole)?;
        let count = parts.as_ref().map_or(0, Parts::count);
        if let Some(lacking) = wanted.ranges.iter().find(|range| wanted.must_exist && *range.start() >= count) {
            return Err(Error::Capture(no_such_part(&whole, parts.as_ref(), *lacking.start())));
        }
        let Some(parts) = parts.filter(|_| count > 0) else {
            return self.run(recorder, execution, step, Some(whole), false);
        };
        let (mut arena, mut next) = (Arena::default(), 0);
        recorder.is_in_sequence = is_generated(&step.call);
        while next < count {
            let range = wanted.ranges.get(wanted.ranges.partition_point(|range| *range.end() < next));
            let first_wanted = range.map_or(count, |range| next.max(*range.start()).min(count));
            let is_wanted = first_wanted == next;
            if !is_wanted && !is_generated(&step.call) {
                recorder.narrow(&whole, &parts, next..first_wanted)?;
                self.run(recorder, execution, step, Some(whole.clone()), false)?;
                next = first_wanted;
                continue;
            }
            let part = parts.get(self.state, next)?;
            for command in &part.state_commands {
                self.run(recorder, execution, &Part::step(command, None, &arena)?, None, false)?;
            }
            let action = Part::step(&part.action, Some(index), &arena)?;
            let draw = Draw { part: Some(next), ..Draw::new(self.state, execution, &action, index) };
            if is_generated(&step.call) {
                self.run(recorder, execution, &action, Some(draw), is_wanted)?;
            } else {
                recorder.narrow(&whole, &parts, next..next + 1)?;
                self.run(recorder, execution, step, Some(draw), true)?;
            }
            arena.reset();
            next += 1;
        }
        recorder.is_in_sequence = false;
        recorder.widen();
        Ok(())
    }

    /// Issues a step. `draw` describes it, if anybody needs that.
    fn run(
        &mut self,
        recorder: &mut Recorder,
        execution: &mut Execution,
        step: &Step,
        mut draw: Option<Draw>,
        is_wanted: bool,
    ) -> Result<(), Error> {
        recorder.release_private_copies();
        recorder.make_private_copies(self.state, execution, step)?;
        let has_variants = recorder.gpu.objects.device.driver.extras.variants;
        recorder.current_draw = draw.as_ref().filter(|_| has_variants).map(|draw| CurrentDraw::new(step, draw));
        if let Some(draw) = draw.as_mut().filter(|_| self.has_experiments) {
            recorder.experiment(self.state, draw)?;
        }
        if let Some(draw) = draw.as_ref().filter(|_| is_wanted) {
            self.observer.before_draw(draw, &mut Probe { state: self.state, recorder, next_read: self.next_read })?;
        }

        let effects = execution.apply(self.state, step);
        if let Some(checkpoints) = &mut self.checkpoints {
            checkpoints.before_effects(recorder, self.state, &effects)?;
        }
        if changes_pass(step) {
            recorder.change_pass(self.state, step, &effects.pass_transitions)?;
        } else if !recorder.record_current_draw(self.state)? {
            if !effects.unreleased_transitions.is_empty() {
                recorder.transition(self.state, &effects.unreleased_transitions)?;
            }
            recorder.record(self.state, step)?;
        }
        recorder.gpu.copy_build_inputs(self.state, step)?;
        recorder.gpu.profile_queries.passes += u64::from(step.begins.is_some());
        if let Some(color) =
            step.begins.iter().flat_map(|pass| &pass.attachments).find(|attachment| attachment.role == Role::Color)
        {
            recorder.gpu.last_target =
                self.state.image_view(color.resolve.unwrap_or(color.view)).map(|view| view.image);
        }

        let dirty_tracker = &mut recorder.gpu.dirty_tracker;
        if step.draw.is_some() && draw.as_ref().is_none_or(|draw| draw.bindings.unnamed_writes.any()) {
            dirty_tracker.forget_all();
        }
        let outputs = draw
            .iter()
            .flat_map(|draw| &draw.bindings.outputs)
            .filter(|output| output.written)
            .map(|output| &output.target);
        for target in outputs.chain(&effects.written) {
            dirty_tracker.write(self.state, target, *self.next_read);
            if self.has_experiments {
                recorder.gpu.experiment_state.note_write(target);
            }
        }
        draw.filter(|_| is_wanted).map_or(Ok(()), |draw| {
            self.observer.after_draw(draw, &mut Probe { state: self.state, recorder, next_read: self.next_read })
        })
    }
}

fn no_such_part(draw: &Draw, parts: Option<&Parts>, number: u32) -> String {
    let has = match parts.map(Parts::count) {
        None => "is neither a multi-draw nor an indirect draw".into(),
        Some(0) => "has no parts".into(),
        Some(count) => format!("has parts 0 to {}", count - 1),
    };
    let conclusion = parts.map_or("it has no parts".into(), |_| format!("there is no part {number}"));
    format!("draw {} of frame {} {has}, so {conclusion}", draw.index, draw.frame)
}
