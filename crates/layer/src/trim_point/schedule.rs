//! Which frames are captured.

use std::collections::VecDeque;
use std::num::NonZeroU32;
use std::ops::RangeInclusive;

use vkscope_capture_format::ring_buffer::{ChosenFrames, Plan, TITLE};

use crate::recorder::Recorder;

/// Presented images are kept for this many frames before a trim point. Few swapchains have more images.
const LEAD_IN: u32 = 8;
const MAX_TITLE_CHARS: usize = 500;

#[derive(Default)]
pub struct Schedule {
    /// The last frame of the run that is being captured.
    last: Option<u32>,
    runs: VecDeque<RangeInclusive<u32>>,
    /// The number of the user's request that the next of `runs` serves.
    request: Option<u32>,
    /// What the program has started and not ended. It is being captured once `last` is set.
    region: Option<Region>,
    /// The number of frames that the program has asked for.
    triggered: Option<NonZeroU32>,
    title: String,
    is_on_demand: bool,
    /// A trim point may come at any call, so every presented image is kept.
    trims_at_any_call: bool,
}

#[derive(Default)]
struct Region {
    /// Why it could not begin when the program started it.
    delay: Option<&'static str>,
}

impl Schedule {
    pub fn new(plan: &Plan) -> Self {
        let mut runs = match &plan.frames {
            ChosenFrames::All => VecDeque::from([1..=u32::MAX]),
            ChosenFrames::Runs(runs) => runs.iter().cloned().collect(),
            ChosenFrames::OnDemand => VecDeque::new(),
        };
        let last = if plan.frames.begin_at_the_start() { runs.pop_front().map(|run| *run.end()) } else { None };
        let is_on_demand = plan.frames == ChosenFrames::OnDemand;
        let trims_at_any_call = is_on_demand && (plan.obeys_program || plan.submits_end_frames);
        Self { last, runs, is_on_demand, trims_at_any_call, ..Self::default() }
    }

    pub fn is_capturing(&self) -> bool {
        self.last.is_some()
    }

    /// Whether a capture is in progress as the program sees it, which includes a region that has yet to begin.
    pub fn is_open(&self) -> bool {
        self.is_capturing() || self.region.is_some()
    }

    pub fn is_in_region(&self) -> bool {
        self.is_capturing() && self.region.is_some()
    }

    pub fn is_region_waiting(&self) -> bool {
        !self.is_capturing() && self.region.is_some()
    }

    /// Whether no frame will ever be captured again.
    pub fn is_over(&self) -> bool {
        !self.is_capturing() && self.runs.is_empty() && !self.is_on_demand
    }

    pub fn is_trim_point_near(&self, frame: u32) -> bool {
        self.trims_at_any_call || self.runs.front().is_some_and(|run| run.start().saturating_sub(frame) <= LEAD_IN)
    }

    /// Plans the frames that have been asked for, if any, to begin once `presents` more images have been kept.
    pub fn take_request(&mut self, recorder: &Recorder, frame: u32, presents: u32) {
        if !self.is_on_demand || self.is_open() || !self.runs.is_empty() {
            return;
        }
        let of_user = || recorder.take_request().map(|request| (request.frames, Some(request.number)));
        if let Some((count, request)) = self.triggered.take().map(|count| (count, None)).or_else(of_user) {
            let first = frame.saturating_add(if self.trims_at_any_call { 0 } else { presents.min(LEAD_IN) });
            self.runs.push_back(first..=first.saturating_add(count.get() - 1));
            self.request = request;
        }
    }

    /// The program asks for its next frames.
    pub fn trigger(&mut self, frames: NonZeroU32) {
        self.triggered = Some(frames);
    }

    /// Returns false, and does nothing, while a capture is in progress.
    pub fn open_region(&mut self) -> bool {
        let is_free = !self.is_open();
        if is_free {
            self.region = Some(Region::default());
        }
        is_free
    }

    /// Returns false if no region is waiting to begin.
    pub fn delay_region(&mut self, cause: &'static str) -> bool {
        self.region.as_mut().map(|region| region.delay.get_or_insert(cause)).is_some()
    }

    /// Ends a region that never began, and returns why it did not.
    pub fn abandon_region(&mut self) -> Option<&'static str> {
        let region = self.region.take()?;
        self.title.clear();
        Some(region.delay.unwrap_or("another thread ended it first"))
    }

    /// For the capture that is in progress, if there is one.
    pub fn set_title(&mut self, title: &str) {
        if self.is_open() {
            self.title = title.chars().take(MAX_TITLE_CHARS).collect();
        }
    }

    /// Whether a run ends before `frame`.
    pub fn ends_before(&self, frame: u32) -> bool {
        self.last.is_some_and(|last| frame > last)
    }

    /// The first frame of a run that should have begun by `frame`.
    pub fn due(&self, frame: u32) -> Option<u32> {
        let first = if self.region.is_some() { frame } else { *self.runs.front()?.start() };
        (first <= frame && !self.is_capturing()).then_some(first)
    }

    pub fn end(&mut self) {
        (self.last, self.region) = (None, None);
        self.title.clear();
    }

    /// The notes that belong to the current run alone.
    pub fn notes(&self) -> Vec<String> {
        let title = Some(&self.title).filter(|title| !title.is_empty());
        let delay = self.region.as_ref().and_then(|region| region.delay);
        let delay = delay.map(|cause| format!("the capture began later than the program asked, because {cause}"));
        title.map(|title| format!("{TITLE}{title}")).into_iter().chain(delay).collect()
    }

    /// Begins the run that is due, if any, and returns the request that it serves. A late run keeps its length.
    pub fn begin(&mut self, frame: u32) -> Option<Option<u32>> {
        self.due(frame)?;
        if self.region.is_some() {
            self.last = Some(u32::MAX);
            return Some(None);
        }
        self.last = self.runs.pop_front().map(|run| frame.saturating_add(run.end() - run.start()));
        Some(self.request.take())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The frames that are captured, if no run can begin before the frames in `busy`.
    fn captured(runs: &[RangeInclusive<u32>], busy: &[u32]) -> Vec<u32> {
        let mut schedule = Schedule::new(&Plan::of(ChosenFrames::Runs(runs.into())));
        let is_captured = |frame: &u32| {
            if schedule.ends_before(*frame) {
                schedule.end();
            }
            if schedule.due(*frame).is_some() && !busy.contains(frame) {
                schedule.begin(*frame);
            }
            schedule.is_capturing()
        };
        (1..=10).filter(is_captured).collect()
    }

    #[test]
    fn each_run_gets_its_frames() {
        assert_eq!(captured(&[1..=2, 4..=4, 9..=u32::MAX], &[]), [1, 2, 4, 9, 10]);
    }

    #[test]
    fn a_late_run_keeps_its_length_and_delays_the_next() {
        assert_eq!(captured(&[2..=3, 5..=5], &[2, 3]), [4, 5, 6]);
    }
}
