//! Goes to any draw: forward by playing on, and backward from a checkpoint or else from the first record.
//!
//! The driver's objects only ever go forward. While there are checkpoints none is destroyed, and a call that is passed
//! a second time finds its objects there already. So a checkpoint needs no more than the cursor and the contents that
//! have changed. A call that cannot be treated so ends all checkpoints.

use std::ops::RangeInclusive;

use vkscope_capture_format::{Bookmark, CallIndex, Records};
use vkscope_registry::vk::{self, ImageLayout};
use vkscope_registry::{Args, Call};
use vkscope_state::{Cursor, DrawId, State};

use super::Player;
use crate::calls::reaches_driver;
use crate::checkpoints::Checkpoints;
use crate::{Error, Needs, Observer, Options, Report, Seeks, blame};

/// The budget does not count what the program has destroyed, so checkpoints end before there is more of it.
const MAX_KEPT_OBJECTS: usize = 1 << 16;

pub struct Seeking {
    pub checkpoints: Checkpoints,
    /// `None` before the first question, and during each.
    records: Option<Records>,
    /// The position to seek the records to before the next is read.
    bookmark: Option<Bookmark>,
    /// The driver has had every call up to this one.
    furthest_call: CallIndex,
    /// What those calls have made since the first checkpoint, of which the cursor may not know yet.
    made_ahead: Vec<u64>,
    /// What the program has destroyed and the driver has not.
    kept: Vec<u64>,
}

impl Seeking {
    pub fn new(checkpoint_bytes: u64) -> Self {
        Self {
            checkpoints: Checkpoints::new(checkpoint_bytes),
            records: None,
            bookmark: None,
            furthest_call: CallIndex(0),
            made_ahead: Vec::new(),
            kept: Vec::new(),
        }
    }

    /// Returns the objects that the driver has and the cursor may not.
    pub fn start_over(&mut self) -> Vec<u64> {
        self.checkpoints.clear();
        (self.bookmark, self.furthest_call) = (None, CallIndex(0));
        self.kept.drain(..).chain(self.made_ahead.drain(..)).collect()
    }

    pub fn catch_up(&mut self, records: &mut Records) -> Result<(), Error> {
        Ok(self.bookmark.take().map_or(Ok(()), |bookmark| records.go_to(bookmark))?)
    }

    pub fn has_passed(&self, cursor: &Cursor) -> bool {
        !cursor.is_in_snapshot() && cursor.state.frame() > self.checkpoints.wanted.end().frame
    }

    /// Whether the objects that a call has ended must stay.
    pub fn keeps(&mut self, ended: &[u64]) -> bool {
        self.kept.extend(ended.iter().filter(|_| !self.checkpoints.is_empty()));
        !self.checkpoints.is_empty()
    }
}

impl Player {
    pub fn has_captured_addresses(&self) -> bool {
        self.gpus.values().any(|gpu| gpu.objects.device.captured_addresses.is_some())
    }

    /// Comes after the driver has had a call. A displaced buffer has another address than one that was there before it.
    pub(super) fn after_call(&mut self, call: &Call) {
        let is_displaced = |id: vk::BufferId| self.gpus.values().any(|gpu| gpu.memory.has_own(id.0));
        let has_moved = match call.args() {
            Args::GetBufferDeviceAddress(a) => a.info.get().is_some_and(|info| is_displaced(info.buffer)),
            _ => false,
        };
        self.seeking.iter_mut().filter(|_| has_moved).for_each(|seeking| seeking.checkpoints.clear());
    }

    pub fn checkpoint_bytes(&self) -> u64 {
        self.seeking.as_ref().map_or(0, |seeking| seeking.checkpoints.bytes())
    }

    /// Shows the observer these draws, once and then once for each loop of `options`, and stops after the last.
    pub fn play_draws(
        &mut self,
        draws: RangeInclusive<DrawId>,
        options: &Options,
        observer: &mut dyn Observer,
        seeks: &mut Seeks,
    ) -> Result<Report, Error> {
        for round in 0..=options.loops {
            observer.begins_round(round);
            let mut records = self.seek(draws.clone(), options, observer, seeks)?;
            let goes_on = self.play(&mut records, observer, (round, options.loops))?;
            self.wait_for_all()?;
            if let Some(seeking) = &mut self.seeking {
                seeking.records = Some(records);
            }
            if !goes_on || observer.is_done() {
                break;
            }
        }
        // A crash from here on is not the driver's.
        blame::set_latest(None);
        Ok(self.report())
    }

    /// Leaves the cursor somewhere before the first of the draws.
    fn seek(
        &mut self,
        draws: RangeInclusive<DrawId>,
        options: &Options,
        observer: &dyn Observer,
        seeks: &mut Seeks,
    ) -> Result<Records, Error> {
        let _span = tracing::debug_span!("seek", to = %draws.start()).entered();
        // A question that ended early leaves its compiles, which belong to the state as it is now.
        self.conclude_compiles(0)?;
        let (target, now) = (*draws.start(), self.cursor.state.latest_draw());
        self.gpus.values_mut().for_each(|gpu| gpu.dirty_tracker.forget_all());
        let Some(seeking) = &mut self.seeking else { return self.start_over(observer) };
        // A question that was interrupted may have stopped inside the snapshot.
        let can_go_on = (now < target || self.cursor.is_in_snapshot()) && !seeking.checkpoints.may_alter;
        seeking.checkpoints.aim_at(draws, options);
        let checkpoint = seeking.checkpoints.latest_before(target);
        let gpu = self.gpus.values_mut().next();
        match (seeking.records.take(), checkpoint.zip(gpu)) {
            (Some(records), Some((number, gpu))) if !can_go_on || seeking.checkpoints.is_ahead(number) => {
                seeks.restores += 1;
                let (paused, latest_call) = seeking.checkpoints.restore(number, gpu, &mut self.cursor)?;
                seeking.bookmark = Some(latest_call.bookmark);
                (self.paused, self.latest_call) = (Some(paused), latest_call);
                Ok(records)
            }
            (Some(records), _) if can_go_on => Ok(records),
            _ => {
                seeks.starts += 1;
                self.start_over(observer)
            }
        }
    }

    /// Call this before the cursor applies a call. Tells whether the driver is to get it, and whether it is the first
    /// time.
    pub(super) fn before_call(&mut self, index: CallIndex, call: &Call) -> Result<(bool, bool), Error> {
        let Some(seeking) = &mut self.seeking else { return Ok((true, true)) };
        let (state, is_first_time) = (&self.cursor.state, index > seeking.furthest_call);
        seeking.furthest_call = seeking.furthest_call.max(index);
        // Such a resource hands its bytes and its address over when it really ends, so that cannot be put off.
        let is_displaced = |&(_, id): &(_, u64)| self.gpus.values().any(|gpu| gpu.memory.is_displaced(state, id));
        if call.destroyed().iter().any(is_displaced) || seeking.kept.len() > MAX_KEPT_OBJECTS {
            seeking.checkpoints.clear();
        }
        let treatment = Treatment::of(state, call);
        match (treatment, self.gpus.values_mut().next()) {
            (Treatment::Irreversible, _) => seeking.checkpoints.clear(),
            // Another resource may take its memory.
            (_, Some(gpu)) => {
                call.destroyed().iter().try_for_each(|(_, id)| seeking.checkpoints.before_destroy(gpu, state, *id))?
            }
            _ => {}
        }
        let has_checkpoints = !seeking.checkpoints.is_empty();
        if has_checkpoints && is_first_time {
            seeking.made_ahead.extend(call.outputs().iter().map(|output| output.id));
        } else if !has_checkpoints && is_first_time {
            seeking.made_ahead.clear();
            let ended = Vec::from_iter(seeking.kept.drain(..));
            if !ended.is_empty() {
                self.wait_for_all()?;
                self.destroy(ended);
            }
        }
        let is_due = match treatment {
            Treatment::Repeated => true,
            Treatment::Withheld => is_first_time && !has_checkpoints,
            Treatment::Once | Treatment::Irreversible => is_first_time,
        };
        Ok((is_due, is_first_time))
    }
}

/// What becomes of a call while there are checkpoints.
#[derive(Clone, Copy)]
enum Treatment {
    /// It only creates something, which is still there the next time, so the driver gets it once.
    Once,
    /// It changes what a checkpoint restores, so the driver gets it each time.
    Repeated,
    /// The driver never gets it, since it would free descriptor sets. A pool that runs out as a result is replaced by
    /// one of our own.
    Withheld,
    Irreversible,
}

impl Treatment {
    fn of(state: &State, call: &Call) -> Self {
        // Such an image has contents from its bind on, which no write marks.
        let starts_filled =
            |image: vk::ImageId| state.image(image).is_some_and(|of| of.layouts(0, 0)[0] != ImageLayout::UNDEFINED);
        match call.args() {
            Args::UpdateDescriptorSets(_) | Args::UpdateDescriptorSetWithTemplate(_) | Args::ResetQueryPool(_) => {
                Self::Repeated
            }
            Args::ResetDescriptorPool(_) | Args::FreeDescriptorSets(_) => Self::Withheld,
            Args::BindImageMemory(a) if starts_filled(a.image) => Self::Irreversible,
            Args::BindImageMemory2(a) if a.bind_infos.iter().any(|info| starts_filled(info.image)) => {
                Self::Irreversible
            }
            Args::FreeMemory(_)
            | Args::CreateDevice(_)
            | Args::DestroyDevice(_)
            | Args::DestroySwapchainKHR(_)
            | Args::CreateAccelerationStructureKHR(_)
            | Args::CreateAccelerationStructure2KHR(_) => Self::Irreversible,
            Args::BindImageMemory2(_)
            | Args::BindBufferMemory2(_)
            | Args::AllocateDescriptorSets(_)
            | Args::GetBufferDeviceAddress(_)
            | Args::GetAccelerationStructureDeviceAddressKHR(_)
            | Args::GetRayTracingShaderGroupHandlesKHR(_) => Self::Once,
            _ if call.command.name.starts_with("vkCreate") || call.command.level != vkscope_registry::Level::Device => {
                Self::Once
            }
            _ if reaches_driver(call, Needs::Draws) => Self::Irreversible,
            _ => Self::Once,
        }
    }
}
