//! `Observer`, the one hook into a replay. Screenshots and dumps implement it.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;
use std::sync::Arc;

use vkscope_capture_format::{CallIndex, Record};
use vkscope_registry::{Call, vk};
use vkscope_state::{DrawId, DrawIndex, Execution, ResourceBindings, State, Step};

use crate::{Contents, Error, Probe};

/// What an observer will read. Each level costs the replay a little more.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Needs {
    Nothing,
    /// Swapchain images, when they are presented.
    Presents,
    /// The last colour target of a frame that is not presented, so every resource is made readable.
    Targets,
    /// Anything between any two draws, so passes are recorded in a form that can be split.
    Draws,
}

#[derive(Clone)]
pub struct Draw<'a> {
    pub frame: u32,
    pub index: DrawIndex,
    /// If it is one part of its draw. Its call is then the plain command that the part amounts to.
    pub part: Option<u32>,
    pub call_index: CallIndex,
    pub call: Call<'a>,
    pub labels: Vec<Arc<str>>,
    pub bindings: ResourceBindings,
}

impl<'a> Draw<'a> {
    pub fn id(&self) -> DrawId {
        DrawId { frame: self.frame, index: self.index.0 }
    }

    /// `step` has not been applied yet.
    pub fn new(state: &State, execution: &Execution, step: &Step<'a>, index: DrawIndex) -> Self {
        let (labels, bindings) = (execution.labels(state), execution.bindings(state, step));
        Self {
            frame: state.frame(),
            index,
            part: None,
            call_index: step.recorded.index(),
            call: step.call,
            labels,
            bindings,
        }
    }
}

/// The parts of a draw that an observer is shown, each as a draw of its own, in place of the whole.
#[derive(Clone)]
pub struct WantedParts {
    /// In order, and with gaps between them. They count from 0.
    pub ranges: Vec<RangeInclusive<u32>>,
    /// It is an error if the draw lacks the part that a range starts with.
    pub must_exist: bool,
}

impl WantedParts {
    /// A variant takes the place of a draw's pipeline, and generated commands choose their own. So whoever needs
    /// variants must take them sequence by sequence.
    pub fn of_generated(call: &Call) -> Option<Self> {
        vkscope_state::is_generated(call).then(|| Self { ranges: vec![0..=u32::MAX], must_exist: false })
    }
}

#[allow(unused_variables)]
pub trait Observer {
    fn needs(&self) -> Needs {
        Needs::Draws
    }

    /// The first and the last draw that it must be shown, so that a session can seek there and stop after them. An
    /// index past the last of its frame stands for the frame's end. `None` if it must see the capture from its start.
    fn draws(&self) -> Option<RangeInclusive<DrawId>> {
        None
    }

    /// Whether its rounds should start from one checkpoint, since what comes before may differ from run to run.
    fn needs_one_start(&self) -> bool {
        false
    }

    fn wants_draw(&self, frame: u32, index: DrawIndex) -> bool {
        false
    }

    /// Asked for each draw that it wants.
    fn wanted_parts(&self, frame: u32, index: DrawIndex, call: &Call) -> Option<WantedParts> {
        None
    }

    fn before_draw(&mut self, draw: &Draw, probe: &mut Probe) -> Result<(), Error> {
        Ok(())
    }

    fn after_draw(&mut self, draw: Draw, probe: &mut Probe) -> Result<(), Error> {
        Ok(())
    }

    /// Shows the final image of a frame. It may be called more than once for a frame; the last call counts.
    fn frame_image(&mut self, frame: u32, image: vk::ImageId, probe: &mut Probe) -> Result<(), Error> {
        Ok(())
    }

    /// The capture is played from its start. Round 0 comes first, and then one for each loop.
    fn begins_round(&mut self, round: u32) {}

    /// Asked after each round. With `true`, a session leaves out the remaining ones.
    fn is_done(&self) -> bool {
        false
    }

    /// Called between calls. `true` skips the rest of the capture in this round.
    fn ends_round(&self, state: &State) -> bool {
        false
    }

    /// Called once for each device, after a snapshot has been restored.
    fn at_start(&mut self, probe: &mut Probe) -> Result<(), Error> {
        Ok(())
    }

    /// The trim point: the number of records after which the replay is to end with
    /// [`at_trim_point`](Self::at_trim_point).
    fn trim_point(&self) -> Option<u64> {
        None
    }

    /// The numbers of the build commands before the trim point whose inputs are to be read.
    fn wanted_builds(&self) -> BTreeSet<u64> {
        BTreeSet::new()
    }

    /// Takes each [`Record::BuildInput`] of those.
    fn build_input(&mut self, record: &Record<'_>) -> Result<(), Error> {
        Ok(())
    }

    fn at_trim_point(&mut self, contents: &mut Contents) -> Result<(), Error> {
        Ok(())
    }

    /// Called between calls, with the bytes of the file done so far. `false` ends the replay early.
    fn goes_on(&mut self, state: &State, done: u64, total: u64) -> bool {
        true
    }
}
