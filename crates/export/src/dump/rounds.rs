//! The two rounds of a dump's replay. The first finds what the draws access, and the second reads that.
//!
//! Both run on one device, so nothing is compiled twice. The second runs the program's own shaders.

use std::ops::RangeInclusive;
use std::path::Path;

use vkscope_capture_format::Capture;
use vkscope_extraction::{AccessObserver, Error};
use vkscope_registry::Call;
use vkscope_replay::{Draw, Observer, Probe, WantedParts};
use vkscope_state::{DrawId, DrawIndex, State};

use super::plan::Plan;
use super::{Dumper, free_bytes};

/// A smaller estimate is not worth another pass over the capture to make it more exact.
const LARGE_ESTIMATE: u64 = 1 << 30;

pub struct Rounds<'d, 'p> {
    /// Present during the first round, if there are two.
    measurer: Option<AccessObserver<'d>>,
    dumper: Dumper<'d, 'p>,
    capture: &'d Capture,
    path: &'d Path,
    count: u64,
    /// The chosen draws that have run, in all rounds.
    done: u64,
    latest: Option<(u32, DrawIndex)>,
    failure: Option<Error>,
}

impl<'d, 'p> Rounds<'d, 'p> {
    pub fn new(
        measurer: Option<AccessObserver<'d>>,
        dumper: Dumper<'d, 'p>,
        capture: &'d Capture,
        path: &'d Path,
    ) -> Result<Self, Error> {
        let count = 1 + u64::from(measurer.is_some());
        let rounds = Self { measurer, dumper, capture, path, count, done: 0, latest: None, failure: None };
        rounds.measurer.is_none().then(|| rounds.check_room()).transpose()?;
        Ok(rounds)
    }

    pub fn finish(self) -> Result<Dumper<'d, 'p>, Error> {
        self.failure.map_or(Ok(self.dumper), Err)
    }

    fn check_room(&self) -> Result<(), Error> {
        let (needed, options) = (self.dumper.plan.estimate.bytes, self.dumper.options);
        match free_bytes(self.path).filter(|free| *free < needed && !options.force && !options.pack) {
            Some(free) => Err(Error::NoRoom { path: self.path.to_owned(), needed, free }),
            None => Ok(()),
        }
    }

    fn end_measuring(&mut self) -> Result<(), Error> {
        let Some(measurer) = self.measurer.take() else { return Ok(()) };
        self.dumper.measured = measurer.finish();
        if self.dumper.plan.estimate.bytes > LARGE_ESTIMATE || self.check_room().is_err() {
            let Dumper { choice, options, measured, progress, .. } = &mut self.dumper;
            self.dumper.plan = Plan::of(self.capture, choice, options, Some(measured), &mut |_, _| progress(1, 2))?;
        }
        self.check_room()
    }

    /// Frames before the first chosen draw take time too.
    fn report_progress(&mut self, state: &State) -> bool {
        let (choice, earlier_rounds) = (self.dumper.choice, if self.measurer.is_some() { 0 } else { self.count - 1 });
        let frames = u64::from(choice.last_frame());
        let done = self.done + earlier_rounds * frames + frames.min(u64::from(state.frame()) - 1);
        if self.failure.is_none() && !(self.dumper.progress)(done, self.count * (choice.count() + frames)) {
            self.failure = Some(Error::Interrupted);
        }
        self.failure.is_none()
    }

    fn has_passed_all(&self, state: &State) -> bool {
        let last = *self.dumper.choice.range().end();
        self.latest == Some((last.frame, DrawIndex(last.index))) || state.frame() > last.frame
    }
}

impl Observer for Rounds<'_, '_> {
    fn draws(&self) -> Option<RangeInclusive<DrawId>> {
        Some(self.dumper.choice.range())
    }

    /// Culling on the device puts the parts of a draw in another order each time.
    fn needs_one_start(&self) -> bool {
        self.dumper.choice.has_parts()
    }

    /// The replay knows what a draw leaves unchanged only if it is wanted, so those between the chosen ones are too.
    fn wants_draw(&self, frame: u32, index: DrawIndex) -> bool {
        match &self.measurer {
            Some(measurer) => measurer.wants_draw(frame, index),
            None => self.failure.is_none() && self.dumper.choice.spans(frame, index),
        }
    }

    fn wanted_parts(&self, frame: u32, index: DrawIndex, call: &Call) -> Option<WantedParts> {
        match &self.measurer {
            Some(measurer) => measurer.wanted_parts(frame, index, call),
            None => self.dumper.choice.parts_of(frame, index),
        }
    }

    fn before_draw(&mut self, draw: &Draw, probe: &mut Probe) -> Result<(), vkscope_replay::Error> {
        match &mut self.measurer {
            Some(measurer) => measurer.before_draw(draw, probe),
            None if self.dumper.choice.contains(draw.frame, draw.index) => Ok(self.dumper.find_inputs(draw, probe)?),
            None => Ok(()),
        }
    }

    fn after_draw(&mut self, draw: Draw, probe: &mut Probe) -> Result<(), vkscope_replay::Error> {
        if self.dumper.choice.contains(draw.frame, draw.index) {
            self.done += u64::from(self.latest.replace((draw.frame, draw.index)) != Some((draw.frame, draw.index)));
            match &mut self.measurer {
                Some(measurer) => measurer.after_draw(draw, probe)?,
                None => self.dumper.finish_draw(draw, probe)?,
            }
        }
        if self.report_progress(probe.state) { Ok(()) } else { Err(Error::Interrupted.into()) }
    }

    fn begins_round(&mut self, round: u32) {
        if round > 0 {
            (self.latest, self.failure) = (None, self.failure.take().or_else(|| self.end_measuring().err()));
        }
    }

    fn ends_round(&self, state: &State) -> bool {
        self.has_passed_all(state)
    }

    fn goes_on(&mut self, state: &State, _: u64, _: u64) -> bool {
        self.report_progress(state) && (self.measurer.is_some() || !self.has_passed_all(state))
    }
}
