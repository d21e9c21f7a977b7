//! One pass over a capture, or several.

mod addresses;
mod contents;
mod descriptor_prescan;
mod devices;
mod hashes;
mod pictures;
mod restore;
mod rounds;
mod snapshot;
mod writers;

use std::collections::BTreeSet;
use std::rc::Rc;
use std::time::Instant;

use vkscope_capture_format::{CallIndex, Capture, Record};
use vkscope_registry::vk::{self, ObjectType};
use vkscope_registry::{Arena, Args, Call, Command, Level};
use vkscope_state::{Awaited, State};

pub use self::contents::{Contents, Sink};
use self::descriptor_prescan::DescriptorPrescan;
use self::devices::CapturedDevices;
pub use self::hashes::{HashCheck, HashDifference};
use self::restore::Restorer;
use self::rounds::Rounds;
use crate::application::Instances;
use crate::batch::BatchRun;
use crate::driver::Driver;
use crate::gpu::Gpu;
use crate::{Error, Map, Needs, Observer, Options, ReadId, Report};

struct Session<'s> {
    options: &'s Options,
    observer: &'s mut dyn Observer,
    state: State,
    gpus: Map<vk::DeviceId, Gpu>,
    restorers: Map<vk::DeviceId, Restorer>,
    descriptor_prescan: DescriptorPrescan,
    captured: CapturedDevices,
    /// The end of the snapshot is yet to come.
    is_in_snapshot: bool,
    has_experiments: bool,
    /// None unless the replay loops.
    rounds: Option<Rounds>,
    next_read: ReadId,
    /// The frame of the batch that ran last.
    working_frame: u32,
    capture: &'s Capture,
    report: Report,
    notes: BTreeSet<String>,
    instances: Instances,
    driver: Rc<Driver>,
}

pub fn run(
    driver: Rc<Driver>,
    capture: &Capture,
    options: &Options,
    observer: &mut dyn Observer,
) -> Result<Report, Error> {
    let (state, gpus, restorers, captured, is_in_snapshot, next_read, report, notes) = Default::default();
    let descriptor_prescan = DescriptorPrescan::new(capture)?;
    let rounds = (options.loops > 0).then(Rounds::new);
    let mut session = Session {
        options,
        observer,
        state,
        gpus,
        restorers,
        descriptor_prescan,
        captured,
        is_in_snapshot,
        has_experiments: !options.experiments.is_empty(),
        rounds,
        next_read,
        working_frame: 1,
        capture,
        report,
        notes,
        instances: Instances::default(),
        driver,
    };
    let outcome = session.play_rounds(capture);
    for id in session.gpus.keys().copied().collect::<Vec<_>>() {
        session.close(id);
    }
    outcome.map(|()| Report {
        notes: session.notes.into_iter().collect(),
        findings: session.driver.findings.take(),
        ..session.report
    })
}

/// The device that an object of the program was made on.
fn gpu_of<'g>(gpus: &'g mut Map<vk::DeviceId, Gpu>, state: &State, noun: &str, id: u64) -> Result<&'g mut Gpu, Error> {
    let gpu = state.device_of(id).and_then(|device| gpus.get_mut(&device));
    gpu.ok_or_else(|| Error::Capture(format!("there is no {noun} {id}")))
}

/// Stands in for the observer while the stage is set: those draws are not the program's.
struct Unobserved;

impl Observer for Unobserved {
    fn needs(&self) -> Needs {
        Needs::Nothing
    }
}

impl Session<'_> {
    fn play_rounds(&mut self, capture: &Capture) -> Result<(), Error> {
        for round in 0..=self.options.loops {
            self.observer.begins_round(round);
            self.is_in_snapshot = capture.summary().snapshot.is_some();
            (self.report.calls, self.report.draws) = (0, 0);
            self.rounds.iter_mut().for_each(Rounds::begin_frame);
            let goes_on = self.play(capture, round)?;
            self.wait_for_all()?;
            let Some(rounds) = self.rounds.as_mut().filter(|_| goes_on) else { break };
            self.report.frame_times.extend(Some(std::mem::take(&mut rounds.times)).filter(|_| round > 0));
            // The newest go first, since they use the older.
            let mut ended = Vec::from_iter(self.state.objects().map(|(id, object)| (object.created_by, id)));
            ended.sort_unstable();
            for &(_, id) in ended.iter().rev().filter(|(_, id)| !rounds.outlives_its_round(*id)) {
                self.gpus.values_mut().for_each(|gpu| gpu.forget(id));
            }
            self.gpus.values_mut().for_each(|gpu| gpu.dirty_tracker.forget_all());
            self.state = State::default();
        }
        Ok(())
    }

    /// Returns false if the observer ended it.
    fn play(&mut self, capture: &Capture, round: u32) -> Result<bool, Error> {
        let (mut records, mut arena, cut) = (capture.records(), Arena::default(), self.observer.cut());
        // Whoever reads images must leave stale aliases alone.
        if cut.is_some() || self.needs() >= Needs::Targets {
            self.state.keep_history();
        }
        for position in 0.. {
            if cut == Some(position) {
                self.wait_for_all()?;
                let Self { state, gpus, next_read, observer, .. } = self;
                return observer.at_cut(&mut Contents { state, gpus, next_read }).map(|()| false);
            }
            let Some((index, record)) = records.next()? else { break };
            if self.take(index, record, &mut arena)? {
                let ((done, total), rounds) = (records.progress(), u64::from(self.options.loops) + 1);
                let done = done.saturating_add(total.saturating_mul(round.into()));
                if !self.observer.goes_on(&self.state, done, total.saturating_mul(rounds)) {
                    return Ok(false);
                }
                if self.observer.ends_round(&self.state) {
                    return Ok(true);
                }
            }
        }
        if let Some(batch) = self.state.waiting_batches().min_by_key(|batch| batch.id) {
            self.notes.insert(format!(
                "the submit of call {} waits for a value that nothing in the capture signals, so it did not run",
                batch.submitted_by
            ));
        }
        self.show_last_targets(|_, _| true).map(|()| true)
    }

    /// Returns false if the record was only stored in a command buffer.
    fn take(&mut self, index: CallIndex, record: Record<'_>, arena: &mut Arena) -> Result<bool, Error> {
        let after = |what| move |error: Error| error.in_call(index, what);
        match record {
            Record::Call { command, arguments, .. } => {
                let command = Command::by_id(command).ok_or(vkscope_registry::Error::UnknownCommand(command))?;
                self.report.calls += 1;
                if command.level == Level::Recorded {
                    self.state.record(index, command, arguments).map_err(Error::from).map_err(after(command.name))?;
                    return Ok(false);
                }
                arena.reset();
                self.driver.enter(index);
                self.call(index, command, arguments, arena).map_err(after(command.name))?;
            }
            Record::Query { command, arguments } => {
                arena.reset();
                let call = Call::decode(command, arguments, arena).map_err(Error::from);
                call.and_then(|call| self.take_query(index, &call)).map_err(after("a query after it"))?;
            }
            Record::MemoryWrite { memory, offset, data } => {
                self.write(vk::DeviceMemoryId(memory), offset, data).map_err(after("a write to memory after it"))?;
            }
            Record::FrameEnd => self.end_frame()?,
            Record::SnapshotEnd { .. } => self.end_snapshot()?,
            Record::BufferContents { .. } | Record::ImageContents { .. } => {
                self.restore(&record).map_err(after("contents after it"))?;
            }
            Record::FrameHash { image, blake3 } if self.options.check_hashes => {
                self.off_the_clock(|session| session.check_frame(index, vk::ImageId(image), blake3))
                    .map_err(after("a hash after it"))?;
            }
            Record::MemoryHash { memory, offset, size, blake3 } if self.options.check_hashes => {
                let (memory, range) = (vk::DeviceMemoryId(memory), offset..offset.saturating_add(size));
                self.off_the_clock(|session| session.check_memory(index, memory, range, blake3))
                    .map_err(after("a hash after it"))?;
            }
            _ => {}
        }
        Ok(true)
    }

    fn end_frame(&mut self) -> Result<(), Error> {
        self.show_last_targets(|_, _| true)?;
        if self.rounds.is_some() {
            self.wait_for_all()?;
        }
        self.rounds.iter_mut().for_each(Rounds::end_frame);
        self.state.end_frame();
        Ok(())
    }

    fn wait_for_all(&mut self) -> Result<(), Error> {
        self.gpus.values_mut().try_for_each(|gpu| gpu.submissions.wait_for_all())
    }

    /// Does work that is not the program's, and keeps it out of the frame's time if that is being measured.
    fn off_the_clock(&mut self, work: impl FnOnce(&mut Self) -> Result<(), Error>) -> Result<(), Error> {
        if self.rounds.is_none() {
            return work(self);
        }
        self.wait_for_all()?;
        let began = Instant::now();
        work(self)?;
        self.wait_for_all()?;
        self.rounds.iter_mut().for_each(|rounds| rounds.leave_out(began));
        Ok(())
    }

    /// What the observer will read, and what the session itself will.
    fn needs(&self) -> Needs {
        let to_check = if self.options.check_hashes { Needs::Targets } else { Needs::Nothing };
        let splits = self.has_experiments || self.driver.stops.inside_passes;
        self.observer.needs().max(if splits { Needs::Draws } else { to_check })
    }

    fn learn(&mut self, index: CallIndex, call: &Call) -> Awaited {
        self.captured.learn(call.args());
        self.instances.track(call);
        self.state.apply(index, call)
    }

    fn call(
        &mut self,
        index: CallIndex,
        command: &'static Command,
        arguments: &[u8],
        arena: &Arena,
    ) -> Result<(), Error> {
        let call = self.state.admit(command.id, arguments, arena)?;
        if call.failed() {
            return Ok(());
        }
        let device = self.state.device_of(call.dispatchable()).filter(|_| command.level == Level::Device);
        if let Some(&(_, destroyed)) = call.destroyed().first() {
            self.show_last_targets(|state, image| {
                [
                    Some(image.0),
                    state.placement(image.0).map(|at| at.memory.0),
                    state.device_of(image.0).map(|device| device.0),
                ]
                .contains(&Some(destroyed))
            })?;
        }
        let awaited = self.learn(index, &call);
        let is_made = self.rounds.as_mut().is_some_and(|rounds| rounds.has_made(&call));
        match (call.args(), device.and_then(|device| self.gpus.get_mut(&device))) {
            _ if is_made => {}
            (Args::CreateDevice(a), _) => {
                self.create_device(a.device.get().copied().unwrap_or_default(), &call, arguments)?
            }
            (_, Some(gpu)) => {
                gpu.objects.command_layouts.note(&call)?;
                gpu.look_ahead(self.capture, &self.state, &call);
                gpu.issue(&self.state, &call, arguments, arena)?;
                gpu.objects
                    .learn_buffer_layout(&call, || self.captured.descriptor_sizes(gpu.captured_physical_device))?;
                gpu.objects.learn_structure(&self.state, &call);
            }
            (_, None) if command.level == Level::Device && call.dispatchable() != 0 => {
                return Err(Error::Capture(format!("object {} belongs to no device", call.dispatchable())));
            }
            _ => {}
        }
        self.end_objects()?;
        self.run_batches()?;
        if let Args::QueuePresentKHR(a) = call.args() {
            let shown = a.present_info.get().and_then(|info| self.state.presented(info).next());
            self.gpus.values_mut().for_each(|gpu| gpu.last_target = None);
            shown.map_or(Ok(()), |image| self.show(image))?;
        }
        match awaited {
            Awaited::Nothing => Ok(()),
            Awaited::Batches(batches) => {
                self.gpus.values_mut().try_for_each(|gpu| gpu.submissions.wait_for_batches(&batches))
            }
            Awaited::Device(device) => self.gpus.get_mut(&device).map_or(Ok(()), |gpu| gpu.submissions.wait_for_all()),
        }
    }

    fn end_objects(&mut self) -> Result<(), Error> {
        if self.state.ended().is_empty() {
            return Ok(());
        }
        self.gpus.values_mut().try_for_each(|gpu| gpu.submissions.wait_for_reads())?;
        if self.is_in_snapshot || self.state.ended().iter().any(|(_, object)| object.kind == ObjectType::DEVICE) {
            let is_ending = |id: &vk::DeviceId| self.is_in_snapshot || self.state.object(id.0).is_none();
            let mut ending = self.gpus.iter_mut().filter(|(id, _)| is_ending(id));
            ending.try_for_each(|(_, gpu)| gpu.submissions.wait_for_all())?;
        }
        let lasts = |id: u64| self.rounds.as_ref().is_some_and(|rounds| rounds.outlives_its_round(id));
        let ended = Vec::from_iter(self.state.ended().iter().map(|(id, _)| *id).filter(|id| !lasts(*id)));
        ended.iter().for_each(|id| self.close(vk::DeviceId(*id)));
        for gpu in self.gpus.values_mut() {
            ended.iter().for_each(|id| gpu.forget(*id));
        }
        Ok(())
    }

    fn run_batches(&mut self) -> Result<(), Error> {
        while let Some(batch) = self.state.next_batch() {
            let gpu = gpu_of(&mut self.gpus, &self.state, "queue", batch.queue.0)?;
            let unobserved = &mut Unobserved;
            self.working_frame = self.state.frame();
            BatchRun {
                state: &mut self.state,
                observer: if self.is_in_snapshot { unobserved } else { &mut *self.observer },
                next_read: &mut self.next_read,
                draws: &mut self.report.draws,
                has_experiments: self.has_experiments && !self.is_in_snapshot,
            }
            .run(gpu, &batch)?;
            gpu.deliver_build_inputs(&mut |record| self.observer.build_input(record))?;
        }
        Ok(())
    }

    fn write(&mut self, memory: vk::DeviceMemoryId, offset: u64, data: &[u8]) -> Result<(), Error> {
        self.state.write_memory(memory, offset, data);
        let gpu = gpu_of(&mut self.gpus, &self.state, "memory", memory.0)?;
        // Such bytes may be the image's, logged once the layer saw the work done and before the program waited for it.
        let is_opaque = |id| self.state.image(vk::ImageId(id)).is_some_and(|of| of.tiling != vk::ImageTiling::LINEAR);
        let written = offset..offset.saturating_add(data.len() as u64);
        if self.state.memory(memory).is_some_and(|bound| bound.overlapping(written).any(|(id, _)| is_opaque(id))) {
            gpu.submissions.wait_for_all()?;
        }
        gpu.write_memory(&self.state, memory, offset, data, self.next_read)
    }
}
