//! How many draws each frame has, and which of them a user wants.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use vkscope_format::Capture;
use vkscope_state::{DrawIndex, Execution, State, Step};

use crate::walk::{Visitor, walk};
use crate::{Error, Progress};

/// By frame. Work after the last present counts as one more frame.
#[derive(Default)]
pub struct DrawCounts(BTreeMap<u32, u32>);

impl DrawCounts {
    pub fn up_to(capture: &Capture, last_frame: u32, progress: &mut Progress) -> Result<Self, Error> {
        let mut counts = Self::default();
        walk(capture, last_frame, &mut counts, progress)?;
        Ok(counts)
    }

    pub fn of(&self, frame: u32) -> u32 {
        self.0.get(&frame).copied().unwrap_or(0)
    }

    pub fn frames_with_draws(&self) -> impl DoubleEndedIterator<Item = u32> {
        self.0.keys().copied()
    }
}

impl Visitor for DrawCounts {
    fn draw(&mut self, state: &State, _: &Execution, _: &Step) -> Result<(), Error> {
        *self.0.entry(state.frame()).or_default() += 1;
        Ok(())
    }
}

/// Draws, by frame.
#[derive(Default)]
pub struct Choice(BTreeMap<u32, Vec<RangeInclusive<u64>>>);

impl Choice {
    /// The ranges must not overlap.
    pub fn add(&mut self, frame: u32, draws: Vec<RangeInclusive<u64>>) {
        self.0.insert(frame, draws);
    }

    pub fn contains(&self, frame: u32, draw: DrawIndex) -> bool {
        self.0.get(&frame).is_some_and(|ranges| ranges.iter().any(|range| range.contains(&draw.0.into())))
    }

    pub fn count(&self) -> u64 {
        self.0.values().flatten().map(|range| range.end() - range.start() + 1).sum()
    }

    pub fn last_frame(&self) -> u32 {
        self.0.keys().next_back().copied().unwrap_or(0)
    }
}
