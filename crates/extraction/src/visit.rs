//! Visits each draw together with the state just before it.

use std::io;

use vkscope_capture_format::Capture;
use vkscope_replay::Draw;
use vkscope_state::{Execution, State, Step};

use crate::walk::walk_frames;
use crate::{Choice, Error, Progress};
use vkscope_state::Visitor;

type Receiver<'r> = dyn FnMut(&State, Draw) -> io::Result<()> + 'r;

/// Hands over the chosen draws one by one, in GPU order, before they are applied.
pub fn visit_draws(
    capture: &Capture,
    choice: &Choice,
    receiver: &mut Receiver,
    progress: &mut Progress,
) -> Result<(), Error> {
    walk_frames(capture, choice.frame_span(), &mut Chosen { choice, receiver }, progress).map(drop)
}

struct Chosen<'c, 'r> {
    choice: &'c Choice,
    receiver: &'c mut Receiver<'r>,
}

impl Visitor<Error> for Chosen<'_, '_> {
    fn draw(&mut self, state: &State, execution: &Execution, step: &Step) -> Result<(), Error> {
        let Some(index) = step.draw.filter(|index| self.choice.contains(state.frame(), *index)) else { return Ok(()) };
        (self.receiver)(state, Draw::new(state, execution, step, index)).map_err(Error::Output)
    }
}
