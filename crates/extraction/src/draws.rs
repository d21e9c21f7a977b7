//! Each draw with its bindings.

use std::io;
use std::sync::Arc;

use serde::Serialize;
use serde_json::value::{RawValue, to_raw_value};
use vkscope_capture_format::{CallIndex, Capture};
use vkscope_state::{Batch, DrawIndex, Execution, ResourceBindings, Skip, State, Step};

use crate::walk::walk_frames;
use crate::{Choice, Error, Measured, Progress};
use vkscope_state::Visitor;

#[derive(Clone, Serialize)]
pub struct Draw<B = ResourceBindings> {
    pub frame: u32,
    pub index: DrawIndex,
    /// If it is one part of its draw. Its command is then the plain one that the part amounts to.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub part: Option<u32>,
    pub call: CallIndex,
    pub command: &'static str,
    /// A JSON object, by the specification's names.
    pub arguments: Box<RawValue>,
    /// Of each part of an indirect draw or of generated commands, as a replay found them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub part_arguments: Option<Arc<[Box<RawValue>]>>,
    /// The open debug labels, the outermost first.
    pub labels: Vec<Arc<str>>,
    pub bindings: B,
}

impl<B> Draw<B> {
    pub fn new(draw: vkscope_replay::Draw, bindings: impl FnOnce(ResourceBindings) -> B) -> Result<Self, Error> {
        Ok(Self {
            frame: draw.frame,
            index: draw.index,
            part: draw.part,
            part_arguments: None,
            call: draw.call_index,
            command: draw.call.command.name,
            arguments: to_raw_value(&draw.call).map_err(|error| Error::Output(error.into()))?,
            labels: draw.labels,
            bindings: bindings(draw.bindings),
        })
    }
}

/// Hands over the chosen draws one by one, in GPU order. Parts of draws can be listed only with what a replay has
/// `measured`.
pub fn list_draws(
    capture: &Capture,
    choice: &Choice,
    measured: Option<&Measured>,
    receiver: &mut dyn FnMut(Draw) -> io::Result<()>,
    progress: &mut Progress,
) -> Result<(), Error> {
    if choice.has_parts() && measured.is_none() {
        return Err(vkscope_replay::Error::Capture("only a replay can tell the parts of a draw".into()).into());
    }
    walk_frames(
        capture,
        choice.frame_span(),
        &mut Lister { choice, measured, receiver, skips: Skip::Nothing },
        progress,
    )
    .map(drop)
}

struct Lister<'l> {
    choice: &'l Choice,
    measured: Option<&'l Measured>,
    skips: Skip,
    receiver: &'l mut dyn FnMut(Draw) -> io::Result<()>,
}

impl Visitor<Error> for Lister<'_> {
    fn batch(&mut self, state: &State, _: &Batch) {
        self.skips = if self.choice.last_draw_of(state.frame()) == 0 { Skip::BindsAndShaders } else { Skip::Nothing };
    }

    fn skips(&self) -> Skip {
        self.skips
    }

    fn draw(&mut self, state: &State, execution: &Execution, step: &Step) -> Result<(), Error> {
        let Some(index) = step.draw.filter(|index| self.choice.contains(state.frame(), *index)) else { return Ok(()) };
        let draws = match self.measured.filter(|_| self.choice.parts_of(state.frame(), index).is_some()) {
            Some(measured) => measured.parts(state.frame(), index).cloned().collect(),
            None => vec![Draw::new(vkscope_replay::Draw::new(state, execution, step, index), |bindings| bindings)?],
        };
        for mut draw in draws {
            if let Some(accessed) = self.measured.and_then(|measured| measured.of(draw.frame, index, draw.part)) {
                accessed.apply(&mut draw.bindings);
                draw.part_arguments = accessed.part_arguments();
            }
            (self.receiver)(draw).map_err(Error::Output)?;
        }
        Ok(())
    }
}
