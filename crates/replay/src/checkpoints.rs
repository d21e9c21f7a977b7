//! The points that a session can go back to.
//!
//! A checkpoint holds a copy of the cursor, and of the contents that were written since the checkpoint before. What is
//! written for the first time is also copied just before, as the *original*. So what anything held at a checkpoint is
//! in the latest copy up to there, or else in the original, and going from one place to another restores only what was
//! written between the two. That works forward as well as backward.

mod contents;
mod images;
mod placing;
mod written;

use std::ops::{Range, RangeInclusive};
use std::time::{Duration, Instant};

use vkscope_registry::{Arena, Arguments, Call, args, vk};
use vkscope_state::snapshot::encode_set_contents;
use vkscope_state::{Cursor, DrawId, State};

use self::contents::{Budget, Contents};
pub use self::placing::BatchCheckpoints;
use self::written::Written;
use crate::batch::Paused;
use crate::gpu::Gpu;
use crate::player::LatestCall;
use crate::recorder::{Recorder, Suspended};
use crate::{Error, Options};

/// Limits the checkpoints, since each holds a copy of the state, which the budget does not count.
const MAX_CHECKPOINTS: usize = 64;

pub struct Checkpoints {
    /// The draws of the current question.
    pub wanted: RangeInclusive<DrawId>,
    /// The current question's observer may leave other contents than the program's.
    pub may_alter: bool,
    /// It has several rounds, which should all find the same contents, even after work that differs from run to run.
    is_repeated: bool,
    budget: Budget,
    /// The checkpoints, in the order of the capture.
    list: Vec<Checkpoint>,
    originals: Contents,
    /// The latest one that the cursor has passed, and what was written since.
    current: usize,
    written: Written,
    /// Counts commands, from the first checkpoint on.
    position: u64,
    /// The originals did not fit into the budget during this question.
    has_given_up: bool,
    /// A checkpoint has been restored, so more are likely to be of use.
    has_gone_back: bool,
    /// How long it took to play from the current checkpoint up to `playing_since`, and to make the latest one.
    played: Duration,
    playing_since: Instant,
    cost: Duration,
}

struct Checkpoint {
    position: u64,
    cursor: Cursor,
    recorder: Suspended,
    latest_call: LatestCall,
    last_target: Option<vk::ImageId>,
    /// What was written since the checkpoint before.
    written: Written,
    contents: Contents,
}

impl Checkpoints {
    pub fn new(bytes: u64) -> Self {
        let nowhere = DrawId { frame: 0, index: 0 };
        Self {
            wanted: nowhere..=nowhere,
            may_alter: false,
            is_repeated: false,
            budget: Budget::new(bytes),
            list: Vec::new(),
            originals: Contents::default(),
            current: 0,
            written: Written::default(),
            position: 0,
            has_given_up: false,
            has_gone_back: false,
            played: Duration::ZERO,
            playing_since: Instant::now(),
            cost: Duration::ZERO,
        }
    }

    pub fn is_empty(&self) -> bool {
        self.list.is_empty()
    }

    pub fn bytes(&self) -> u64 {
        self.budget.used()
    }

    pub fn clear(&mut self) {
        self.list.clear();
        (self.originals, self.written) = (Contents::default(), Written::default());
        (self.current, self.position, self.played) = (0, 0, Duration::ZERO);
    }

    /// Begins a question.
    pub fn aim_at(&mut self, wanted: RangeInclusive<DrawId>, options: &Options) {
        (self.may_alter, self.is_repeated) =
            (options.extras.variants && !options.extras.leaves_contents, options.loops > 0);
        (self.wanted, self.has_given_up, self.playing_since) = (wanted, false, Instant::now());
    }

    pub fn latest_before(&self, draw: DrawId) -> Option<usize> {
        self.list.iter().rposition(|checkpoint| checkpoint.cursor.state.latest_draw() < draw)
    }

    pub fn is_ahead(&self, number: usize) -> bool {
        number > self.current
    }

    /// Restores the cursor and the device to a checkpoint. The device must be idle.
    pub fn restore(
        &mut self,
        number: usize,
        gpu: &mut Gpu,
        cursor: &mut Cursor,
    ) -> Result<(Paused, LatestCall), Error> {
        let _span = tracing::debug_span!("restore a checkpoint").entered();
        self.has_gone_back = true;
        let mut changed = std::mem::take(&mut self.written);
        let between = &self.list[self.current.min(number) + 1..=self.current.max(number)];
        between.iter().for_each(|checkpoint| changed.merge(&checkpoint.written));
        let checkpoint = &self.list[number];
        let state = &checkpoint.cursor.state;

        for set in state.sets_changed_from(&cursor.state) {
            let encoded = encode_set_contents(state, set).map_err(|error| Error::Capture(error.to_string()))?;
            let (Some(arguments), arena) = (encoded, Arena::default()) else { continue };
            gpu.issue(state, &Call::decode(args::UpdateDescriptorSets::ID, &arguments, &arena)?, &arguments, &arena)?;
        }
        let latest_first = self.list[..=number].iter().rev().map(|earlier| &earlier.contents).chain([&self.originals]);
        contents::restore(gpu, state, &changed, &Vec::from_iter(latest_first))?;
        if gpu.objects.device.driver.copies_query_results {
            gpu.reset_queries(state)?;
        }
        gpu.submissions.barrier(&[])?;
        gpu.submissions.submit(None)?;
        // The program's next write to mapped memory must not meet these copies.
        gpu.submissions.wait_for_all()?;
        gpu.objects.descriptor_buffers.invalidate();
        gpu.objects.destroyed.begin_batch();
        gpu.last_target = checkpoint.last_target;

        *cursor = checkpoint.cursor.clone();
        (self.current, self.position) = (number, checkpoint.position);
        (self.played, self.playing_since) = (Duration::ZERO, Instant::now());
        Ok((Paused { recorder: checkpoint.recorder.copy(), shared: Vec::new() }, checkpoint.latest_call.clone()))
    }

    pub fn before_host_write(
        &mut self,
        gpu: &mut Gpu,
        state: &State,
        memory: vk::DeviceMemoryId,
        range: Range<u64>,
    ) -> Result<(), Error> {
        // Such a write changes more than its own bytes.
        if !gpu.objects.addresses.descriptors.is_empty() || gpu.memory.is_mirrored(state, memory, range.clone()) {
            self.clear();
        }
        self.between_batches(gpu, state, |written, _| written.add_host_write(state, memory, range))
    }

    pub fn before_destroy(&mut self, gpu: &mut Gpu, state: &State, id: u64) -> Result<(), Error> {
        self.between_batches(gpu, state, |written, gpu| written.add_resource(state, &gpu.memory, id))
    }

    fn between_batches(
        &mut self,
        gpu: &mut Gpu,
        state: &State,
        add: impl FnOnce(&mut Written, &Gpu),
    ) -> Result<(), Error> {
        if self.is_empty() {
            return Ok(());
        }
        let mut written = Written::default();
        add(&mut written, gpu);
        let mut recorder = Recorder::new(gpu, None);
        self.before_write(&mut recorder, state, &written)?;
        if recorder.is_interrupted() { recorder.finish() } else { Ok(()) }
    }

    fn before_write(&mut self, recorder: &mut Recorder, state: &State, written: &Written) -> Result<(), Error> {
        self.written.merge(written);
        let needed = self.originals.bytes_to_save(state, written);
        if !self.make_room(needed) || !self.originals.save(recorder, state, written, &self.budget)? {
            tracing::debug!("what is written from here on does not fit into the checkpoints");
            self.clear();
            self.has_given_up = true;
        }
        Ok(())
    }

    /// Adds a checkpoint. The device must be idle, and the recorder must be one that can be copied.
    fn add(&mut self, recorder: &mut Recorder, cursor: &mut Cursor, latest_call: &LatestCall) -> Result<(), Error> {
        let (_span, began) = (tracing::debug_span!("make a checkpoint").entered(), Instant::now());
        let mut contents = Contents::default();
        if self.list.len() >= MAX_CHECKPOINTS {
            self.remove_one();
        }
        if !self.make_room(contents.bytes_to_save(&cursor.state, &self.written))
            || !contents.save(recorder, &cursor.state, &self.written, &self.budget)?
        {
            return Ok(());
        }
        if recorder.gpu.objects.device.driver.copies_query_results {
            recorder.gpu.keep_query_results(&mut cursor.state)?;
        }
        recorder.wait_until_idle()?;
        let checkpoint = Checkpoint {
            position: self.position,
            cursor: cursor.clone(),
            recorder: recorder.copy(),
            latest_call: latest_call.clone(),
            last_target: recorder.gpu.last_target,
            written: std::mem::take(&mut self.written),
            contents,
        };
        self.current += usize::from(!self.is_empty());
        self.list.insert(self.current, checkpoint);
        (self.cost, self.played, self.playing_since) = (began.elapsed(), Duration::ZERO, Instant::now());
        Ok(())
    }

    fn make_room(&mut self, bytes: u64) -> bool {
        while !self.budget.has_room(bytes) {
            if !self.budget.could_hold(bytes) || !self.remove_one() {
                return false;
            }
        }
        true
    }

    /// Returns false if only the first and the current one are left.
    fn remove_one(&mut self) -> bool {
        let positions = Vec::from_iter(self.list.iter().map(|checkpoint| checkpoint.position));
        let Some(number) = placing::least_useful(&positions, self.current) else { return false };
        let removed = self.list.remove(number);
        if let Some(next) = self.list.get_mut(number) {
            next.written.merge(&removed.written);
            next.contents.inherit(removed.contents);
        }
        self.current -= usize::from(number < self.current);
        true
    }
}
