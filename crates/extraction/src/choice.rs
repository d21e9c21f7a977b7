//! How many draws each frame has, and which of them a user wants.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use rangemap::RangeInclusiveSet;
use vkscope_capture_format::Capture;
use vkscope_registry::Call;
use vkscope_replay::WantedParts;
use vkscope_state::{DrawId, DrawIndex, Execution, Skip, State, Step};

use crate::filter::Known;
use crate::walk::walk_frames;
use crate::{Error, Filter, Progress};
use vkscope_state::Visitor;

/// By frame. Work after the last present counts as one more frame.
#[derive(Default)]
pub struct DrawCounts {
    counts: BTreeMap<u32, u32>,
    notes: Vec<String>,
}

impl DrawCounts {
    pub fn of_all(capture: &Capture, progress: &mut Progress) -> Result<Self, Error> {
        Self::of_frames(capture, 1..=u32::MAX, progress)
    }

    /// Other frames count as having none.
    pub fn of_frames(capture: &Capture, frames: RangeInclusive<u32>, progress: &mut Progress) -> Result<Self, Error> {
        let (mut counts, last_frame) = (Self::default(), *frames.end());
        let state = walk_frames(capture, frames, &mut counts, progress)?;
        counts.frame_ends(&state);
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

    /// The last that has draws. What comes after the last present is mostly a readback, so it is the last resort.
    pub fn usual_frame(&self, presented: u64) -> Option<u32> {
        self.frames_with_draws().max_by_key(|&frame| (u64::from(frame) <= presented, frame))
    }

    pub fn frames_with_draws(&self) -> impl DoubleEndedIterator<Item = u32> {
        self.counts.keys().copied()
    }

    /// Why work that the program submitted is not counted.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }
}

impl Visitor<Error> for DrawCounts {
    fn skips(&self) -> Skip {
        Skip::BindsAndShaders
    }

    fn frame_ends(&mut self, state: &State) {
        self.counts.extend(Some((state.frame(), state.draws_in_frame())).filter(|(_, count)| *count > 0));
    }
}

/// Draws, by frame.
#[derive(Clone, Default)]
pub struct Choice {
    draws: BTreeMap<u32, Vec<RangeInclusive<u64>>>,
    /// The draws of each frame of which only some parts are chosen.
    parts: BTreeMap<u32, Vec<RangeInclusive<u32>>>,
    filter: Filter,
    notes: Vec<String>,
}

impl Choice {
    /// None of the counted draws, so far.
    pub fn among(counts: &DrawCounts) -> Self {
        Self { notes: counts.notes.clone(), ..Self::default() }
    }

    /// One run of a frame's draws.
    pub fn of_frame(frame: u32, draws: RangeInclusive<u32>, notes: Vec<String>) -> Self {
        let run = u64::from(*draws.start())..=u64::from(*draws.end());
        Self { draws: BTreeMap::from([(frame, vec![run])]), notes, ..Self::default() }
    }

    /// As [`DrawCounts::notes`].
    pub fn notes(&self) -> &[String] {
        &self.notes
    }

    /// The ranges must not overlap.
    pub fn add(&mut self, frame: u32, mut draws: Vec<RangeInclusive<u64>>) {
        draws.sort_by_key(|range| *range.start());
        if !draws.is_empty() {
            self.draws.insert(frame, draws);
        }
    }

    /// Takes only these parts of a draw, in every frame. The ranges may overlap.
    pub fn set_parts(&mut self, draw: u32, parts: &[RangeInclusive<u32>]) {
        let parts = RangeInclusiveSet::from_iter(parts.iter().filter(|range| !range.is_empty()).cloned());
        self.parts.insert(draw, parts.into_iter().collect());
    }

    #[must_use]
    pub fn without_parts(&self) -> Self {
        Self { parts: BTreeMap::new(), ..self.clone() }
    }

    pub fn has_parts(&self) -> bool {
        !self.parts.is_empty()
    }

    /// `None` if the draw is taken whole. Among several frames, a draw gives those of the parts that it has.
    pub fn parts_of(&self, frame: u32, draw: DrawIndex) -> Option<WantedParts> {
        let ranges = self.parts.get(&draw.0).filter(|_| self.contains(frame, draw))?.clone();
        Some(WantedParts { ranges, must_exist: self.draws.len() == 1 })
    }

    /// The same for an observer that needs variants, which must take generated commands in parts.
    pub fn parts_for_variants(&self, frame: u32, draw: DrawIndex, call: &Call) -> Option<WantedParts> {
        self.parts_of(frame, draw).or_else(|| WantedParts::of_generated(call))
    }

    /// Those of the draws that pass the filter, which then also chooses among their bindings.
    pub fn narrowed(self, capture: &Capture, filter: Filter, progress: &mut Progress) -> Result<Self, Error> {
        if filter.allows_everything() {
            return Ok(self);
        }
        let mut filtered =
            FilteredDraws { choice: &self, filter: &filter, known: Known::default(), passed: BTreeMap::new() };
        walk_frames(capture, self.frame_span(), &mut filtered, progress)?;
        Ok(Self { draws: filtered.passed, filter, ..self })
    }

    pub fn filter(&self) -> &Filter {
        &self.filter
    }

    pub fn contains(&self, frame: u32, draw: DrawIndex) -> bool {
        let (ranges, draw) = (self.draws.get(&frame).map_or(&[][..], Vec::as_slice), u64::from(draw.0));
        ranges.get(ranges.partition_point(|range| *range.end() < draw)).is_some_and(|range| range.contains(&draw))
    }

    /// Whether a draw lies between the first chosen one and the last.
    pub fn spans(&self, frame: u32, draw: DrawIndex) -> bool {
        let last = self.draws.last_key_value().and_then(|(frame, ranges)| Some((*frame, *ranges.last()?.end())));
        (self.first()..=last.unwrap_or_default()).contains(&(frame, draw.0.into()))
    }

    /// Its frame and its number.
    pub fn first(&self) -> (u32, u64) {
        let first = self.draws.first_key_value();
        first.and_then(|(frame, ranges)| Some((*frame, *ranges.first()?.start()))).unwrap_or_default()
    }

    /// From the first chosen draw to the last.
    pub fn range(&self) -> RangeInclusive<DrawId> {
        let index = |number: u64| u32::try_from(number).unwrap_or(u32::MAX);
        let ((frame, first), last_frame) = (self.first(), self.last_frame());
        DrawId { frame, index: index(first) }..=DrawId {
            frame: last_frame,
            index: index(self.last_draw_of(last_frame)),
        }
    }

    pub fn count(&self) -> u64 {
        self.draws.values().flatten().map(|range| range.end() - range.start() + 1).sum()
    }

    pub fn frames(&self) -> impl Iterator<Item = u32> {
        self.draws.keys().copied()
    }

    /// The highest chosen number in a frame.
    pub fn last_draw_of(&self, frame: u32) -> u64 {
        self.draws.get(&frame).and_then(|ranges| ranges.last()).map_or(0, |range| *range.end())
    }

    /// From the frame of the first chosen draw to that of the last.
    pub fn frame_span(&self) -> RangeInclusive<u32> {
        self.first_frame()..=self.last_frame()
    }

    pub fn first_frame(&self) -> u32 {
        self.first().0
    }

    pub fn last_frame(&self) -> u32 {
        self.draws.keys().next_back().copied().unwrap_or(0)
    }
}

struct FilteredDraws<'s> {
    choice: &'s Choice,
    filter: &'s Filter,
    known: Known,
    passed: BTreeMap<u32, Vec<RangeInclusive<u64>>>,
}

impl Visitor<Error> for FilteredDraws<'_> {
    fn draw(&mut self, state: &State, execution: &Execution, step: &Step) -> Result<(), Error> {
        if let Some(DrawIndex(index)) = step.draw.filter(|index| self.choice.contains(state.frame(), *index))
            && self.filter.allows_labels(&execution.labels(state))
            && self.filter.allows_draw(&execution.bindings(state, step), &mut self.known)
        {
            let (ranges, index) = (self.passed.entry(state.frame()).or_default(), u64::from(index));
            let run = ranges.pop_if(|run| run.end() + 1 == index);
            ranges.push(run.map_or(index, |run| *run.start())..=index);
        }
        Ok(())
    }
}
