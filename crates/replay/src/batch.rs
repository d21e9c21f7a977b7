//! Records and submits one batch, and shows its draws to the observer.

use vkscope_registry::Arena;
use vkscope_state::{Batch, Execution, Role, State, Step};

use crate::gpu::Gpu;
use crate::pass::changes_pass;
use crate::recorder::Recorder;
use crate::variants::Turn;
use crate::{Draw, Error, Observer, Probe, ReadId};

pub struct BatchRun<'r> {
    pub state: &'r mut State,
    pub observer: &'r mut dyn Observer,
    pub next_read: &'r mut ReadId,
    pub draws: &'r mut u64,
    pub has_experiments: bool,
}

impl BatchRun<'_> {
    pub fn run(&mut self, gpu: &mut Gpu, batch: &Batch) -> Result<(), Error> {
        if !batch.sparse_binds.is_empty() {
            gpu.bind_sparse(self.state, &batch.sparse_binds)
                .map_err(|error| error.in_call(batch.submitted_by, "vkQueueBindSparse"))?;
        }
        gpu.relocate_again(self.state);
        gpu.update_shader_tables()?;
        gpu.lab.begin_batch();
        gpu.objects.descriptor_buffers.invalidate();
        gpu.objects.destroyed.begin_batch();
        let shared = gpu.memory.before_batch();
        if gpu.submissions.begin_batch(batch)? {
            gpu.objects.structures.release_scratch();
        }
        self.record(gpu, batch)?;
        gpu.submissions.end_batch()?;
        if !shared.is_empty() {
            gpu.submissions.wait_for_all()?;
            gpu.memory.after_batch(self.state, &shared);
            gpu.dirty_tracker.forget_all();
        }
        Ok(())
    }

    fn record(&mut self, gpu: &mut Gpu, batch: &Batch) -> Result<(), Error> {
        let driver = gpu.objects.device.driver.clone();
        let (mut recorder, mut execution, mut arena) =
            (Recorder::new(gpu, Some(batch)), Execution::new(batch), Arena::default());
        let undecodable =
            |(at, error): (vkscope_state::Recorded, _)| Error::from(error).in_call(at.index(), at.command().name);
        while let Some(step) = execution.next(self.state, &arena).map_err(undecodable)? {
            driver.enter(step.recorded.index());
            self.step(&mut recorder, &mut execution, &step)
                .map_err(|error| error.in_call(step.recorded.index(), step.call.command.name))?;
            recorder.release_private_copies();
            arena.reset();
            if !recorder.can_stop() && !self.has_experiments {
                self.fast_forward(&mut recorder, &mut execution)?;
            }
            recorder.gpu.objects.destroyed.check_batch(self.state, batch)?;
        }
        driver.enter(batch.submitted_by);
        if execution.pass().is_some() {
            return Err(Error::Capture("a command buffer ends inside a pass".into()));
        }
        recorder.finish().map_err(|error| error.in_call(batch.submitted_by, "a submit"))
    }

    /// Where nobody looks at draws, most commands need decoding only once, for the driver.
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
        recorder.make_private_copies(self.state, execution, step)?;
        let wanted =
            step.draw.filter(|index| recorder.splits() && self.observer.wants_draw(self.state.frame(), *index));
        let mut draw = wanted
            .or(step.draw.filter(|_| self.has_experiments))
            .map(|index| Draw::new(self.state, execution, step, index));
        let has_variants = recorder.gpu.objects.device.driver.extras.variants;
        recorder.turn = draw.as_ref().filter(|_| has_variants).map(|draw| Turn::new(step, draw));
        if let Some(draw) = draw.as_mut().filter(|_| self.has_experiments) {
            recorder.experiment(self.state, draw)?;
        }
        if let Some(draw) = draw.as_ref().filter(|_| wanted.is_some()) {
            self.observer.before_draw(draw, &mut Probe { state: self.state, recorder, next_read: self.next_read })?;
        }

        let effects = execution.apply(self.state, step);
        if changes_pass(step) {
            recorder.change_pass(self.state, step, &effects.pass_transitions)?;
        } else if !recorder.record_turn(self.state)? {
            if !effects.unreleased_transitions.is_empty() {
                recorder.transition(self.state, &effects.unreleased_transitions)?;
            }
            recorder.record(self.state, step)?;
        }
        recorder.gpu.copy_build_inputs(self.state, step)?;
        recorder.gpu.profile_queries.passes += u64::from(step.begins.is_some());
        *self.draws += u64::from(step.draw.is_some());
        if let Some(color) =
            step.begins.iter().flat_map(|pass| &pass.attachments).find(|attachment| attachment.role == Role::Color)
        {
            recorder.gpu.last_target =
                self.state.image_view(color.resolve.unwrap_or(color.view)).map(|view| view.image);
        }

        let dirty_tracker = &mut recorder.gpu.dirty_tracker;
        if step.draw.is_some() && draw.as_ref().is_none_or(|draw| draw.bindings.has_unlisted_writes) {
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
                recorder.gpu.lab.note_write(target);
            }
        }
        draw.filter(|_| wanted.is_some()).map_or(Ok(()), |draw| {
            self.observer.after_draw(draw, &mut Probe { state: self.state, recorder, next_read: self.next_read })
        })
    }
}
