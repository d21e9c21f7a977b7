//! Finds the frame whose work wrote a range of memory.
//!
//! A hash is recorded when the program waits for the work, which may be some frames later. The replay does not follow
//! every write, so this goes over the capture again, without a driver, and only once a hash has differed.

use std::ops::Range;

use vkscope_capture_format::{CallIndex, Capture};
use vkscope_registry::{Arena, vk};
use vkscope_state::{Cursor, Effects, Execution, State, Step, Target, Visitor};

use crate::Error;

/// The last frame, up to a call, that may have written some of these bytes.
pub fn last_frame(
    capture: &Capture,
    until: CallIndex,
    memory: vk::DeviceMemoryId,
    range: Range<u64>,
) -> Result<Option<u32>, Error> {
    let (mut records, mut arena) = (capture.records(), Arena::default());
    let mut cursor = Cursor::new(capture.summary().snapshot.is_some());
    let mut writers = Writers { memory, range, last_frame: None };
    loop {
        records.set_reads_contents(cursor.state.follows_contents());
        let Some((index, record)) = records.next()?.filter(|(index, _)| *index <= until) else { break };
        cursor.visit(index, &record, &mut arena, &mut writers)?;
    }
    Ok(writers.last_frame)
}

struct Writers {
    memory: vk::DeviceMemoryId,
    range: Range<u64>,
    last_frame: Option<u32>,
}

impl Writers {
    fn is_in(&self, state: &State, target: &Target) -> bool {
        let mut places = target.buffer_range().into_iter().flat_map(|range| state.pieces(range));
        places.any(|at| at.memory == self.memory && at.offset < self.range.end && self.range.start < at.range().end)
    }
}

impl Visitor<Error> for Writers {
    fn draw(&mut self, state: &State, execution: &Execution, step: &Step) -> Result<(), Error> {
        if self.last_frame != Some(state.frame()) && execution.may_write_buffers(step) {
            let bindings = execution.bindings(state, step);
            if bindings.unnamed_writes.any()
                || bindings
                    .outputs
                    .iter()
                    .flat_map(vkscope_state::Binding::elements)
                    .any(|output| self.is_in(state, &output.target))
            {
                self.last_frame = Some(state.frame());
            }
        }
        Ok(())
    }

    fn applied(&mut self, state: &State, _: &Execution, _: &Step, effects: &Effects) {
        if effects.written.iter().any(|target| self.is_in(state, target)) {
            self.last_frame = Some(state.frame());
        }
    }
}
