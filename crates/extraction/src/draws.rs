//! Each draw with its bindings.

use std::io;
use std::sync::Arc;

use serde::Serialize;
use serde_json::value::{RawValue, to_raw_value};
use vkscope_capture_format::{CallIndex, Capture};
use vkscope_state::{DrawIndex, Execution, ResourceBindings, State, Step};

use crate::walk;
use crate::{Choice, Error, Progress};
use vkscope_state::Visitor;

#[derive(Serialize)]
pub struct Draw<B = ResourceBindings> {
    pub frame: u32,
    pub index: DrawIndex,
    pub call: CallIndex,
    pub command: &'static str,
    /// A JSON object, by the specification's names.
    pub arguments: Box<RawValue>,
    /// The open debug labels, the outermost first.
    pub labels: Vec<Arc<str>>,
    pub bindings: B,
}

impl<B> Draw<B> {
    pub fn new(draw: vkscope_replay::Draw, bindings: impl FnOnce(ResourceBindings) -> B) -> Result<Self, Error> {
        Ok(Self {
            frame: draw.frame,
            index: draw.index,
            call: draw.call_index,
            command: draw.call.command.name,
            arguments: to_raw_value(&draw.call).map_err(|error| Error::Output(error.into()))?,
            labels: draw.labels,
            bindings: bindings(draw.bindings),
        })
    }
}

/// Hands over the chosen draws one by one, in GPU order.
pub fn list_draws(
    capture: &Capture,
    choice: &Choice,
    receiver: &mut dyn FnMut(Draw) -> io::Result<()>,
    progress: &mut Progress,
) -> Result<(), Error> {
    walk(capture, choice.last_frame(), &mut Lister { choice, receiver }, progress).map(drop)
}

struct Lister<'l> {
    choice: &'l Choice,
    receiver: &'l mut dyn FnMut(Draw) -> io::Result<()>,
}

impl Visitor<Error> for Lister<'_> {
    fn draw(&mut self, state: &State, execution: &Execution, step: &Step) -> Result<(), Error> {
        let Some(index) = step.draw.filter(|index| self.choice.contains(state.frame(), *index)) else { return Ok(()) };
        let draw = Draw::new(vkscope_replay::Draw::new(state, execution, step, index), |bindings| bindings)?;
        (self.receiver)(draw).map_err(Error::Output)
    }
}
