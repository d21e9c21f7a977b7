//! Moves a cursor through a capture, and replays each record on the driver.

mod addresses;
mod calls;
mod contents;
mod descriptor_prescan;
mod devices;
mod frame_images;
mod hashes;
mod pipeline_prescan;
mod restore;
mod rounds;
mod seeking;
mod snapshot;
mod writers;

use std::collections::BTreeSet;
use std::rc::Rc;
use std::time::Instant;

use vkscope_capture_format::{Bookmark, CallIndex, Capture, Record, Records};
use vkscope_registry::{Arena, Args, vk};
use vkscope_state::{Awaited, Cursor, State, Taken};

pub use self::contents::{Contents, Sink};
use self::descriptor_prescan::DescriptorPrescan;
use self::devices::CapturedDevices;
pub use self::hashes::{HashCheck, HashDifference};
use self::pipeline_prescan::PipelinePrescan;
use self::restore::Restorer;
use self::rounds::Rounds;
use self::seeking::Seeking;
use crate::application::Instances;
use crate::batch::{BatchRun, Paused};
use crate::driver::Driver;
use crate::gpu::Gpu;
use crate::{Error, Map, Needs, Observer, Options, ReadId, Report};

pub struct Player {
    options: Options,
    capture: Capture,
    cursor: Cursor,
    /// Present while the cursor stands in the middle of a batch, and nothing is playing.
    paused: Option<Paused>,
    latest_call: LatestCall,
    gpus: Map<vk::DeviceId, Gpu>,
    restorers: Map<vk::DeviceId, Restorer>,
    descriptor_prescan: DescriptorPrescan,
    pipeline_prescan: PipelinePrescan,
    captured: CapturedDevices,
    /// Present if the capture may be played more than once.
    rounds: Option<Rounds>,
    /// Present if it belongs to a session that keeps it.
    seeking: Option<Seeking>,
    next_read: ReadId,
    /// The frame of the batch that ran last.
    working_frame: u32,
    report: Report,
    notes: BTreeSet<String>,
    instances: Instances,
    driver: Rc<Driver>,
}

/// The position of the latest call, and what is left to do for it once the batches that it unblocks are submitted.
#[derive(Clone, Default)]
pub struct LatestCall {
    bookmark: Bookmark,
    index: CallIndex,
    command: &'static str,
    /// Present for a present, with the image that it shows.
    presents: Option<Option<vk::ImageId>>,
    awaited: Option<Awaited>,
}

/// The device that an object of the program was made on.
fn gpu_of<'g>(gpus: &'g mut Map<vk::DeviceId, Gpu>, state: &State, noun: &str, id: u64) -> Result<&'g mut Gpu, Error> {
    let gpu = state.device_of(id).and_then(|device| gpus.get_mut(&device));
    gpu.ok_or_else(|| Error::Capture(format!("there is no {noun} {id}")))
}

/// Takes the observer's place while a snapshot is restored: those draws are not the program's.
struct Unobserved;

impl Observer for Unobserved {}

impl Player {
    /// With `checkpoint_bytes`, it can [seek](Self::play_draws).
    pub fn new(
        driver: Rc<Driver>,
        capture: &Capture,
        options: &Options,
        checkpoint_bytes: Option<u64>,
    ) -> Result<Self, Error> {
        Ok(Self {
            options: options.clone(),
            capture: capture.clone(),
            cursor: Cursor::default(),
            paused: None,
            latest_call: LatestCall::default(),
            gpus: Map::default(),
            restorers: Map::default(),
            descriptor_prescan: DescriptorPrescan::new(capture)?,
            pipeline_prescan: PipelinePrescan::default(),
            captured: CapturedDevices::default(),
            rounds: (options.loops > 0 || checkpoint_bytes.is_some()).then(Rounds::new),
            seeking: checkpoint_bytes.map(Seeking::new),
            next_read: ReadId::default(),
            working_frame: 1,
            report: Report::default(),
            notes: BTreeSet::new(),
            instances: Instances::default(),
            driver,
        })
    }

    /// Plays the capture from its start, once and then once for each loop, and ends its devices.
    pub fn play_whole(&mut self, observer: &mut dyn Observer) -> Result<Report, Error> {
        let outcome = self.play_rounds(observer);
        self.close_all();
        outcome.map(|()| self.report())
    }

    fn play_rounds(&mut self, observer: &mut dyn Observer) -> Result<(), Error> {
        for round in 0..=self.options.loops {
            observer.begins_round(round);
            let mut records = self.start_over(observer)?;
            let goes_on = self.play(&mut records, observer, (round, self.options.loops))?;
            self.wait_for_all()?;
            let Some(rounds) = self.rounds.as_mut().filter(|_| goes_on) else { break };
            self.report.frame_times.extend(Some(std::mem::take(&mut rounds.times)).filter(|_| round > 0));
        }
        Ok(())
    }

    /// Goes back to the first record. Only the objects that never change stay.
    fn start_over(&mut self, observer: &dyn Observer) -> Result<Records, Error> {
        self.wait_for_all()?;
        let mut living = Vec::from_iter(self.cursor.state.objects().map(|(id, _)| id));
        living.extend(self.seeking.iter_mut().flat_map(Seeking::start_over));
        // The newest go first, since they use the older.
        living
            .sort_unstable_by_key(|id| std::cmp::Reverse((self.cursor.state.object(*id).map(|of| of.created_by), *id)));
        self.destroy(living);
        for gpu in self.gpus.values_mut() {
            gpu.dirty_tracker.forget_all();
            gpu.objects.single_sampled.leave_pass();
            gpu.last_target = None;
        }
        self.cursor = Cursor::new(self.capture.summary().snapshot.is_some());
        (self.paused, self.latest_call) = (None, LatestCall::default());
        (self.report.calls, self.report.draws) = (0, 0);
        // Whoever reads images must leave stale aliases alone.
        if observer.trim_point().is_some() || self.needs(observer) >= Needs::Targets {
            self.cursor.state.keep_history();
        }
        self.rounds.iter_mut().for_each(Rounds::begin_frame);
        Ok(self.capture.records())
    }

    fn close_all(&mut self) {
        let _span = (!self.gpus.is_empty()).then(|| tracing::debug_span!("close the devices").entered());
        Vec::from_iter(self.gpus.keys().copied()).into_iter().for_each(|id| self.close(id));
    }

    fn report(&self) -> Report {
        let (mut report, mut notes) = (self.report.clone(), self.notes.clone());
        for gpu in self.gpus.values() {
            gpu.add_to(&mut report);
            notes.extend(gpu.objects.notes.iter().cloned());
        }
        Report { notes: notes.into_iter().collect(), findings: self.driver.findings.so_far(), ..report }
    }

    /// Goes on from where the cursor stands. Returns false if the observer ended the replay.
    fn play(&mut self, records: &mut Records, observer: &mut dyn Observer, rounds: (u32, u32)) -> Result<bool, Error> {
        let _span = tracing::debug_span!("play the calls", round = rounds.0 + 1).entered();
        match self.play_records(records, observer, rounds) {
            // The observer has what it wanted, or the user has interrupted it.
            Ok(false) => Ok(false),
            // A compile that failed came before any other failure, and may be its cause.
            outcome => self.conclude_compiles(0).and(outcome),
        }
    }

    /// Waits until each device has at most `left` compiles.
    fn conclude_compiles(&mut self, left: usize) -> Result<(), Error> {
        self.gpus.values_mut().try_for_each(|gpu| gpu.conclude_compiles(&self.cursor.state, left))
    }

    fn play_records(
        &mut self,
        records: &mut Records,
        observer: &mut dyn Observer,
        (round, loops): (u32, u32),
    ) -> Result<bool, Error> {
        let (mut arena, trim_point) = (Arena::default(), observer.trim_point());
        let mut has_acted = self.paused.is_some();
        for position in 0.. {
            if has_acted {
                let LatestCall { index, command, .. } = self.latest_call;
                if !self.finish_call(observer).map_err(|error| error.in_call(index, command))? {
                    return Ok(true);
                }
                self.seeking.as_mut().map_or(Ok(()), |seeking| seeking.catch_up(records))?;
                let (done, total) = records.progress();
                let done = done.saturating_add(total.saturating_mul(round.into()));
                if !observer.goes_on(&self.cursor.state, done, total.saturating_mul(u64::from(loops) + 1)) {
                    return Ok(false);
                }
                let has_passed = self.seeking.as_ref().is_some_and(|seeking| seeking.has_passed(&self.cursor));
                if has_passed || observer.ends_round(&self.cursor.state) {
                    return Ok(true);
                }
            }
            if trim_point == Some(position) {
                self.wait_for_all()?;
                let Self { cursor, gpus, next_read, .. } = self;
                return observer.at_trim_point(&mut Contents { state: &cursor.state, gpus, next_read }).map(|()| false);
            }
            let Some((index, record)) = records.next()? else { break };
            arena.reset();
            has_acted = self.take(observer, index, &record, &arena)?;
            if has_acted {
                self.latest_call.bookmark = records.bookmark();
            }
        }
        if let Some(batch) = self.cursor.state.waiting_batches().min_by_key(|batch| batch.id) {
            self.notes.insert(format!(
                "the submit of call {} waits for a value that nothing in the capture signals, so it did not run",
                batch.submitted_by
            ));
        }
        self.show_last_targets(observer, |_, _| true).map(|()| true)
    }

    /// Replays one record. Returns false if it was only stored in a command buffer.
    fn take(
        &mut self,
        observer: &mut dyn Observer,
        index: CallIndex,
        record: &Record<'_>,
        arena: &Arena,
    ) -> Result<bool, Error> {
        let after = |what| move |error: Error| error.in_call(index, what);
        match *record {
            Record::Call { .. } => self.report.calls += 1,
            Record::FrameEnd => self.end_frame(observer)?,
            Record::BufferContents { .. } | Record::ImageContents { .. }
                if !self.restore(record).map_err(after("contents after it"))? =>
            {
                return Ok(true);
            }
            _ => {}
        }
        match (self.cursor.take(index, record, arena)?, record) {
            (Taken::Stored, _) => return Ok(false),
            (Taken::Call(call), Record::Call { arguments, .. }) => {
                self.driver.enter(index);
                self.latest_call = LatestCall { index, command: call.command.name, ..LatestCall::default() };
                self.call(observer, index, &call, arguments, arena).map_err(after(call.command.name))?;
            }
            (Taken::Call(call), _) => {
                self.learn(index, &call);
                // The program may have learned from its mapped memory that the queue was idle.
                let is_idle = matches!(call.args(), Args::QueueWaitIdle(_));
                let device = self.cursor.state.device_of(call.dispatchable()).filter(|_| is_idle);
                let awaited = Some(device.map_or(Awaited::Nothing, Awaited::Device));
                self.latest_call = LatestCall { index, command: "a query after it", awaited, ..LatestCall::default() };
            }
            (_, &Record::MemoryWrite { memory, offset, data }) => {
                self.write(vk::DeviceMemoryId(memory), offset, data).map_err(after("a write to memory after it"))?;
            }
            (_, Record::SnapshotEnd { .. }) => self.end_snapshot(observer)?,
            (_, &Record::FrameHash { image, blake3 }) if self.options.check_hashes => {
                self.off_the_clock(|player| player.check_frame(index, vk::ImageId(image), blake3))
                    .map_err(after("a hash after it"))?;
            }
            (_, &Record::MemoryHash { memory, offset, size, blake3 }) if self.options.check_hashes => {
                let (memory, range) = (vk::DeviceMemoryId(memory), offset..offset.saturating_add(size));
                self.off_the_clock(|player| player.check_memory(index, memory, range, blake3))
                    .map_err(after("a hash after it"))?;
            }
            _ => {}
        }
        Ok(true)
    }

    /// Runs the batches that the latest call unblocks, and does the rest of the call. Returns false if it paused in
    /// one.
    fn finish_call(&mut self, observer: &mut dyn Observer) -> Result<bool, Error> {
        if self.latest_call.awaited.is_none() {
            return Ok(true);
        }
        self.conclude_compiles(usize::MAX)?;
        while self.paused.is_some() || self.cursor.begin_batch() {
            let Some(batch) = self.cursor.running.as_ref().map(|running| running.batch.clone()) else { break };
            let has_one_device = self.gpus.len() == 1;
            let gpu = gpu_of(&mut self.gpus, &self.cursor.state, "queue", batch.queue.0)?;
            let (is_programs, unobserved) = (!self.cursor.is_in_snapshot(), &mut Unobserved);
            self.working_frame = self.cursor.state.frame();
            let checkpoints = self.seeking.as_mut().map(|seeking| &mut seeking.checkpoints).filter(|_| is_programs);
            self.paused = BatchRun {
                cursor: &mut self.cursor,
                observer: if is_programs { &mut *observer } else { unobserved },
                next_read: &mut self.next_read,
                draws: &mut self.report.draws,
                has_experiments: !self.options.experiments.is_empty() && is_programs,
                checkpoints: checkpoints.map(|checkpoints| checkpoints.for_batch(&self.latest_call, has_one_device)),
            }
            .run(gpu, &batch, self.paused.take())?;
            if self.paused.is_some() {
                return Ok(false);
            }
            gpu.deliver_build_inputs(&mut |record| observer.build_input(record))?;
        }
        if let Some(shown) = self.latest_call.presents.take() {
            self.gpus.values_mut().for_each(|gpu| gpu.last_target = None);
            shown.map_or(Ok(()), |image| self.show(observer, image))?;
        }
        match self.latest_call.awaited.take() {
            Some(Awaited::Batches(batches)) => {
                self.gpus.values_mut().try_for_each(|gpu| gpu.submissions.wait_for_batches(&batches))?;
            }
            Some(Awaited::Device(device)) => {
                self.gpus.get_mut(&device).map_or(Ok(()), |gpu| gpu.submissions.wait_for_all())?
            }
            _ => {}
        }
        Ok(true)
    }

    /// Call this before the cursor takes the record.
    fn end_frame(&mut self, observer: &mut dyn Observer) -> Result<(), Error> {
        self.show_last_targets(observer, |_, _| true)?;
        if self.options.loops > 0 {
            self.wait_for_all()?;
            self.rounds.iter_mut().for_each(Rounds::end_frame);
        }
        Ok(())
    }

    fn wait_for_all(&mut self) -> Result<(), Error> {
        self.gpus.values_mut().try_for_each(|gpu| gpu.submissions.wait_for_all())
    }

    /// Does work that is not the program's, and keeps it out of the frame's time if that is being measured.
    fn off_the_clock(&mut self, work: impl FnOnce(&mut Self) -> Result<(), Error>) -> Result<(), Error> {
        if self.options.loops == 0 {
            return work(self);
        }
        self.wait_for_all()?;
        let began = Instant::now();
        work(self)?;
        self.wait_for_all()?;
        self.rounds.iter_mut().for_each(|rounds| rounds.leave_out(began));
        Ok(())
    }

    /// What the observer will read, and what the player itself will.
    fn needs(&self, observer: &dyn Observer) -> Needs {
        let to_check = if self.options.check_hashes { Needs::Targets } else { Needs::Nothing };
        let splits = !self.options.experiments.is_empty() || self.driver.stops.inside_passes || self.seeking.is_some();
        observer.needs().max(if splits { Needs::Draws } else { to_check })
    }
}

impl Drop for Player {
    fn drop(&mut self) {
        self.close_all();
    }
}
