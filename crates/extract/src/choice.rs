//! How many draws each frame has, and which of them a user wants.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use vkscope_format::Capture;
use vkscope_state::{DrawIndex, Execution, State, Step};

use crate::walk::{Visitor, walk};
use crate::{Error, Progress};

/// By frame. Work after the last present counts as one more frame.
#[derive(Default)]
pub struct DrawCounts {
    counts: BTreeMap<u32, u32>,
    notes: Vec<String>,
}

impl DrawCounts {
    pub fn up_to(capture: &Capture, last_frame: u32, progress: &mut Progress) -> Result<Self, Error> {
        let mut counts = Self::default();
        let state = walk(capture, last_frame, &mut counts, progress)?;
        let first_waiting = state.waiting_batches().min_by_key(|batch| batch.id).map(|batch| batch.submitted_by);
        counts.notes.extend(first_waiting.map(|call| {
            if state.frame() > last_frame {
                format!("the submit of call {call} still waits when frame {last_frame} ends, so its draws are not here")
            } else {
                format!(
                    "the submit of call {call} waits for a value that nothing in the capture signals, so it did not run"
                )
            }
        }));
        Ok(counts)
    }

    pub fn of(&self, frame: u32) -> u32 {
        self.counts.get(&frame).copied().unwrap_or(0)
    }

    pub fn frames_with_draws(&self) -> impl DoubleEndedIterator<Item = u32> {
        self.counts.keys().copied()
    }

    /// Why work that the program submitted is not counted.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }
}

impl Visitor for DrawCounts {
    fn draw(&mut self, state: &State, _: &Execution, _: &Step) -> Result<(), Error> {
        *self.counts.entry(state.frame()).or_default() += 1;
        Ok(())
    }
}

/// Draws, by frame.
#[derive(Default)]
pub struct Choice {
    draws: BTreeMap<u32, Vec<RangeInclusive<u64>>>,
    notes: Vec<String>,
}

impl Choice {
    /// None of the counted draws, so far.
    pub fn among(counts: &DrawCounts) -> Self {
        Self { draws: BTreeMap::new(), notes: counts.notes.clone() }
    }

    /// As [`DrawCounts::notes`].
    pub fn notes(&self) -> &[String] {
        &self.notes
    }

    /// The ranges must not overlap.
    pub fn add(&mut self, frame: u32, draws: Vec<RangeInclusive<u64>>) {
        if !draws.is_empty() {
            self.draws.insert(frame, draws);
        }
    }

    pub fn contains(&self, frame: u32, draw: DrawIndex) -> bool {
        self.draws.get(&frame).is_some_and(|ranges| ranges.iter().any(|range| range.contains(&draw.0.into())))
    }

    pub fn count(&self) -> u64 {
        self.draws.values().flatten().map(|range| range.end() - range.start() + 1).sum()
    }

    pub fn last_frame(&self) -> u32 {
        self.draws.keys().next_back().copied().unwrap_or(0)
    }
}
