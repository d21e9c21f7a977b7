//! Which frames are captured.

use std::collections::VecDeque;
use std::ops::RangeInclusive;

use vkscope_format::spool::{ChosenFrames, Plan};

use crate::recorder::Recorder;

/// Presented images are kept for this many frames before a cut. Few swapchains have more images.
const LEAD_IN: u32 = 8;

pub struct Schedule {
    /// The last frame of the run that is being captured.
    last: Option<u32>,
    runs: VecDeque<RangeInclusive<u32>>,
    is_on_demand: bool,
}

impl Schedule {
    pub fn new(plan: &Plan) -> Self {
        let mut runs = match &plan.frames {
            ChosenFrames::All => VecDeque::from([1..=u32::MAX]),
            ChosenFrames::Runs(runs) => runs.iter().cloned().collect(),
            ChosenFrames::OnDemand => VecDeque::new(),
        };
        let last = if plan.frames.begin_at_the_start() { runs.pop_front().map(|run| *run.end()) } else { None };
        Self { last, runs, is_on_demand: plan.frames == ChosenFrames::OnDemand }
    }

    pub fn is_capturing(&self) -> bool {
        self.last.is_some()
    }

    /// Whether no frame will ever be captured again.
    pub fn is_over(&self) -> bool {
        !self.is_capturing() && self.runs.is_empty() && !self.is_on_demand
    }

    pub fn is_cut_near(&self, frame: u32) -> bool {
        self.runs.front().is_some_and(|run| run.start().saturating_sub(frame) <= LEAD_IN)
    }

    /// Plans the frames that the user has asked for, if any, to begin once `presents` more images have been kept.
    pub fn take_request(&mut self, recorder: &Recorder, frame: u32, presents: u32) {
        if self.is_on_demand
            && !self.is_capturing()
            && self.runs.is_empty()
            && let Some(count) = recorder.take_request()
        {
            let first = frame.saturating_add(presents.min(LEAD_IN));
            self.runs.push_back(first..=first.saturating_add(count - 1));
        }
    }

    /// Whether a run ends before `frame`.
    pub fn ends_before(&self, frame: u32) -> bool {
        self.last.is_some_and(|last| frame > last)
    }

    /// The first frame of a run that should have begun by `frame`.
    pub fn due(&self, frame: u32) -> Option<u32> {
        self.runs.front().map(|run| *run.start()).filter(|first| *first <= frame && !self.is_capturing())
    }

    pub fn end(&mut self) {
        self.last = None;
    }

    /// A run that begins late keeps its length.
    pub fn begin(&mut self, frame: u32) {
        self.last = self.runs.pop_front().map(|run| frame.saturating_add(run.end() - run.start()));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The frames that are captured, if no cut succeeds before the frames in `busy`.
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
