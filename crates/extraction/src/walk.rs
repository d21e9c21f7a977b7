//! One pass over a capture, through the state model alone.

use std::ops::Range;

use vkscope_capture_format::{CallIndex, Capture, Record};
use vkscope_registry::{Arena, Call, Command, Level, vk};
use vkscope_state::{Effects, Execution, State, Step};

use crate::{Error, Progress};

#[allow(unused_variables)]
pub trait Visitor {
    /// After the state has taken a call that is not a `vkCmd` one.
    fn call(&mut self, state: &State, index: CallIndex, call: &Call) {}

    /// Before a draw is applied.
    fn draw(&mut self, state: &State, execution: &Execution, step: &Step) -> Result<(), Error> {
        Ok(())
    }

    /// After any command has been applied.
    fn applied(&mut self, state: &State, execution: &Execution, step: &Step, effects: &Effects) {}

    /// After the program has written to mapped memory.
    fn host_write(&mut self, state: &State, memory: u64, range: Range<u64>) {}
}

/// Stands in for the visitor while the stage is set: those draws are not the program's.
struct Unobserved;

impl Visitor for Unobserved {}

/// Stops at the end of `last_frame`, and returns the state there.
pub fn walk(
    capture: &Capture,
    last_frame: u32,
    visitor: &mut dyn Visitor,
    progress: &mut Progress,
) -> Result<State, Error> {
    let (mut records, mut state, mut arena) = (capture.records(), State::default(), Arena::default());
    let (mut is_in_snapshot, mut unobserved) = (capture.summary().snapshot.is_some(), Unobserved);
    while (is_in_snapshot || state.frame() <= last_frame)
        && let Some((index, record)) = records.next()?
    {
        match record {
            Record::Call { command, arguments, .. } | Record::Query { command, arguments } => {
                let known = Command::by_id(command);
                if let Some(command) = known.filter(|command| command.level == Level::Recorded) {
                    state.record(index, command, arguments).map_err(|error| undecodable(error, index, command.name))?;
                    continue;
                }
                let name = known.map_or("unknown", |command| command.name);
                let call = state.admit(command, arguments, &arena).map_err(|error| undecodable(error, index, name))?;
                state.apply(index, &call);
                visitor.call(&state, index, &call);
                arena.reset();
                run_batches(&mut state, &mut arena, if is_in_snapshot { &mut unobserved } else { &mut *visitor })?;
            }
            Record::MemoryWrite { memory, offset, data } => {
                state.write_memory(vk::DeviceMemoryId(memory), offset, data);
                if !is_in_snapshot {
                    visitor.host_write(&state, memory, offset..offset.saturating_add(data.len() as u64));
                }
            }
            Record::BufferContents { buffer, offset, data } => state.write_buffer(vk::BufferId(buffer), offset, data),
            Record::FrameEnd => state.end_frame(),
            Record::ImageContents { image, aspect, mip, layer, layout, .. } => {
                state.restore_layout(image, aspect, mip, layer, layout);
            }
            Record::SnapshotEnd { .. } => {
                state.end_snapshot();
                is_in_snapshot = false;
            }
            _ => {}
        }
        let (done, total) = records.progress();
        if !progress(done, total) {
            return Err(Error::Interrupted);
        }
    }
    Ok(state)
}

fn run_batches(state: &mut State, arena: &mut Arena, visitor: &mut dyn Visitor) -> Result<(), Error> {
    while let Some(batch) = state.next_batch() {
        let mut execution = Execution::new(&batch);
        while let Some(step) =
            execution.next(state, arena).map_err(|(at, error)| undecodable(error, at.index(), at.command().name))?
        {
            if step.draw.is_some() {
                visitor.draw(state, &execution, &step)?;
            }
            let effects = execution.apply(state, &step);
            visitor.applied(state, &execution, &step, &effects);
            arena.reset();
        }
    }
    Ok(())
}

fn undecodable(error: vkscope_registry::Error, index: CallIndex, command: &'static str) -> Error {
    vkscope_replay::Error::from(error).in_call(index, command).into()
}
