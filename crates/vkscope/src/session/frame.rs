//! The listed draws of one frame.

use std::borrow::Cow;
use std::fmt;
use std::ops::{Bound, RangeBounds};
use std::sync::Arc;

use vkscope_extraction::Choice;

use crate::{Capture, Draw, DrawFilter, Draws, ExtractError, Selection};

/// The draws of one frame, in the order in which the device runs them. Clones share them.
#[derive(Clone)]
pub struct Frame {
    capture: Capture,
    number: u32,
    draws: Arc<[Draw]>,
    notes: Vec<String>,
}

impl Frame {
    pub(super) fn list(capture: &Capture, number: u32) -> Result<Self, ExtractError> {
        if number == 0 {
            let (path, frames) = (capture.path().into(), capture.summary().frames);
            return Err(ExtractError::NoSuchFrame { path, frame: 0, frames });
        }
        let filter = DrawFilter { frames: Some(Selection::only(number.into())), ..DrawFilter::default() };
        let mut draws = Vec::new();
        let notes = match Draws::choose(capture, &filter, |_, _| true) {
            Err(ExtractError::NoDraws { notes, .. }) => notes,
            Err(other) => return Err(other),
            Ok(chosen) => {
                let keep = |draw| {
                    draws.push(draw);
                    Ok(())
                };
                chosen.list(keep, |_, _| true)?;
                chosen.notes().to_vec()
            }
        };
        Ok(Self { capture: capture.clone(), number, draws: draws.into(), notes })
    }

    /// From 1.
    pub fn number(&self) -> u32 {
        self.number
    }

    pub fn draws(&self) -> &[Draw] {
        &self.draws
    }

    /// Draws count from 1.
    pub fn draw(&self, index: u32) -> Result<Draw, ExtractError> {
        let found = index.checked_sub(1).and_then(|position| self.draws.get(position as usize));
        found.cloned().ok_or_else(|| ExtractError::NoSuchDraw {
            path: self.capture.path().into(),
            frame: self.number,
            is_among_several: false,
            draw: index.into(),
            draws: self.draws.len() as u64,
            notes: self.notes.clone(),
        })
    }

    /// A run of its draws for a question about many, such as `..` for all or `10..=20`.
    pub fn choose(&self, indices: impl RangeBounds<u32>) -> Result<Draws<'static>, ExtractError> {
        let first = match indices.start_bound() {
            Bound::Included(&index) => index,
            Bound::Excluded(&index) => index.saturating_add(1),
            Bound::Unbounded => 1,
        };
        let last = match indices.end_bound() {
            Bound::Included(&index) => index,
            Bound::Excluded(&index) => index.saturating_sub(1),
            Bound::Unbounded => self.draws.last().map_or(0, Draw::index),
        };
        let run = self.draw(first)?.index()..=self.draw(last)?.index();
        if run.is_empty() {
            let (path, draws) = (self.capture.path().into(), self.draws.len() as u64);
            return Err(ExtractError::NoMatch { path, last_frame: self.number, draws });
        }
        let choice = Choice::of_frame(self.number, run, self.notes.clone());
        Ok(Draws { capture: Cow::Owned(self.capture.clone()), choice })
    }

    /// Why work that the program submitted is not among the draws.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }
}

impl fmt::Debug for Frame {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Frame")
            .field("number", &self.number)
            .field("draws", &self.draws.len())
            .finish_non_exhaustive()
    }
}
