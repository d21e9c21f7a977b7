//! Runs the replay for a measurement, reports its progress, and ends it after the last frame that matters.

use std::ops::RangeInclusive;
use vkscope_registry::{Call, vk};
use vkscope_replay::{Observer, Options, Probe, Report, Session, WantedParts};
use vkscope_state::{DrawId, DrawIndex, State};

use crate::{Choice, Error, Progress};

/// Shows `observer` the draws of `choice`, and with `to_frame_end` the rest of the last frame too.
pub fn watch(
    session: &mut Session,
    options: &Options,
    (choice, to_frame_end): (&Choice, bool),
    observer: &mut dyn Observer,
    progress: &mut Progress,
) -> Result<Report, Error> {
    let (first, last) = choice.range().into_inner();
    let draws = first..=DrawId { index: if to_frame_end { u32::MAX } else { last.index }, ..last };
    let mut paced = Paced { observer, draws, progress, is_interrupted: false };
    let report = session.play(options, &mut paced)?;
    if paced.is_interrupted { Err(Error::Interrupted) } else { Ok(report) }
}

struct Paced<'w, 'p> {
    observer: &'w mut dyn Observer,
    draws: RangeInclusive<DrawId>,
    progress: &'w mut Progress<'p>,
    is_interrupted: bool,
}

impl Observer for Paced<'_, '_> {
    fn draws(&self) -> Option<RangeInclusive<DrawId>> {
        Some(self.draws.clone())
    }

    fn wants_draw(&self, frame: u32, index: DrawIndex) -> bool {
        self.observer.wants_draw(frame, index)
    }

    fn wanted_parts(&self, frame: u32, index: DrawIndex, call: &Call) -> Option<WantedParts> {
        self.observer.wanted_parts(frame, index, call)
    }

    fn before_draw(&mut self, draw: &vkscope_replay::Draw, probe: &mut Probe) -> Result<(), vkscope_replay::Error> {
        self.observer.before_draw(draw, probe)
    }

    fn after_draw(&mut self, draw: vkscope_replay::Draw, probe: &mut Probe) -> Result<(), vkscope_replay::Error> {
        self.observer.after_draw(draw, probe)
    }

    fn frame_image(&mut self, frame: u32, image: vk::ImageId, probe: &mut Probe) -> Result<(), vkscope_replay::Error> {
        self.observer.frame_image(frame, image, probe)
    }

    fn begins_round(&mut self, round: u32) {
        self.observer.begins_round(round);
    }

    fn needs_one_start(&self) -> bool {
        self.observer.needs_one_start()
    }

    fn is_done(&self) -> bool {
        self.observer.is_done()
    }

    fn ends_round(&self, state: &State) -> bool {
        state.frame() > self.draws.end().frame
    }

    fn goes_on(&mut self, _: &State, done: u64, total: u64) -> bool {
        self.is_interrupted = !(self.progress)(done, total);
        !self.is_interrupted
    }
}
