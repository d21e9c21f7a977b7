//! The replay that measures each chosen draw.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::rc::Rc;
use std::sync::Arc;

use vkscope_capture_format::CallIndex;
use vkscope_extraction::{Choice, Error, Progress};
use vkscope_registry::Call;
use vkscope_registry::vk;
use vkscope_replay::WantedParts;
use vkscope_replay::{Draw, Measurement, Observer, Options, Probe, ProfileQuery, Report, Session};
use vkscope_state::{DrawIndex, PipelineState};

use super::PassKind;
use crate::frame_image::{FrameImage, read_frame_image};
use vkscope_extraction::watch;

pub struct MeasuredDraw {
    pub frame: u32,
    pub index: u32,
    pub part: Option<u32>,
    pub call: CallIndex,
    pub command: &'static str,
    pub labels: Vec<Arc<str>>,
    pub pass: Option<(u64, CallIndex)>,
    pub runs: Vec<Measurement>,
    pub kind: PassKind,
}

pub struct Measured {
    pub draws: Vec<MeasuredDraw>,
    /// Of the last chosen frame.
    pub frame_image: Option<FrameImage>,
    pub report: Report,
}

pub fn measure(
    session: &mut Session,
    choice: &Choice,
    options: &Options,
    runs: u32,
    progress: &mut Progress,
) -> Result<Measured, Error> {
    let _span = tracing::debug_span!("measure draws").entered();
    let mut options = Options { loops: runs, ..options.clone() };
    options.extras.features.extend(["occlusionQueryPrecise", "pipelineStatisticsQuery"]);
    let mut measurer = Measurer {
        choice,
        round: 0,
        position: 0,
        query: None,
        pass: None,
        draws: Rc::default(),
        frame_image: Rc::default(),
        gaps: BTreeSet::new(),
    };
    let mut report = watch(session, &options, (choice, true), &mut measurer, progress)?;
    report.notes.extend(measurer.gaps);
    Ok(Measured { draws: measurer.draws.take(), frame_image: measurer.frame_image.take(), report })
}

struct Measurer<'g> {
    choice: &'g Choice,
    round: u32,
    /// Of the current draw, among the chosen ones.
    position: usize,
    query: Option<ProfileQuery>,
    /// The pass that the current draw found.
    pass: Option<(u64, CallIndex)>,
    draws: Rc<RefCell<Vec<MeasuredDraw>>>,
    frame_image: Rc<RefCell<Option<FrameImage>>>,
    gaps: BTreeSet<String>,
}

impl Observer for Measurer<'_> {
    fn wants_draw(&self, frame: u32, index: DrawIndex) -> bool {
        self.choice.contains(frame, index)
    }

    fn wanted_parts(&self, frame: u32, index: DrawIndex, _: &Call) -> Option<WantedParts> {
        self.choice.parts_of(frame, index)
    }

    fn begins_round(&mut self, round: u32) {
        (self.round, self.position) = (round, 0);
    }

    fn before_draw(&mut self, draw: &Draw, probe: &mut Probe) -> Result<(), vkscope_replay::Error> {
        self.pass = probe.pass();
        let mut query = probe.begin_query(draw)?;
        self.gaps.extend(query.gaps.drain(..));
        self.query = Some(query);
        Ok(())
    }

    fn after_draw(&mut self, draw: Draw, probe: &mut Probe) -> Result<(), vkscope_replay::Error> {
        let Some(query) = self.query.take() else { return Ok(()) };
        let (position, draws, counts) = (self.position, Rc::clone(&self.draws), self.round > 0);
        self.position += 1;
        if !counts {
            let (frame, index, call, command) = (draw.frame, draw.index.0, draw.call_index, draw.call.command.name);
            // A clear belongs to the pass that it begins, and a resolve to the one that it ends.
            let pass = probe.pass().or(self.pass);
            let kind = match &draw.bindings.state {
                _ if pass.is_some() => PassKind::Render,
                Some(PipelineState::Compute { .. }) => PassKind::Compute,
                Some(PipelineState::RayTracing { .. }) => PassKind::RayTracing,
                _ if command.contains("AccelerationStructure") || command.contains("Micromap") => PassKind::Build,
                _ => PassKind::Transfer,
            };
            let measured = MeasuredDraw {
                frame,
                index,
                part: draw.part,
                call,
                command,
                labels: draw.labels,
                pass,
                runs: Vec::new(),
                kind,
            };
            draws.borrow_mut().push(measured);
        }
        probe.end_query(query, move |measurement| {
            if let Some(draw) = draws.borrow_mut().get_mut(position).filter(|_| counts) {
                draw.runs.push(measurement);
            }
        })
    }

    fn frame_image(&mut self, frame: u32, image: vk::ImageId, probe: &mut Probe) -> Result<(), vkscope_replay::Error> {
        if self.round > 0 || frame != self.choice.last_frame() {
            return Ok(());
        }
        let kept = Rc::clone(&self.frame_image);
        read_frame_image(image, probe, move |frame_image| drop(kept.replace(Some(frame_image))))
    }
}
