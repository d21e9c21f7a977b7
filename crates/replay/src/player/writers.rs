//! Finds the frame whose work wrote a range of memory.
//!
//! A hash is recorded when the program waits for the work, which may be some frames later. The replay does not follow
//! every write, so this goes over the capture again, without a driver, and only once a hash has differed.

use std::ops::Range;

use vkscope_capture_format::{CallIndex, Capture, Record};
use vkscope_registry::{Arena, Command, Level, vk};
use vkscope_state::{Batch, Execution, State, Target};

use crate::Error;

/// The last frame, up to a call, that may have written some of these bytes.
pub fn last_frame(
    capture: &Capture,
    until: CallIndex,
    memory: vk::DeviceMemoryId,
    range: Range<u64>,
) -> Result<Option<u32>, Error> {
    let (mut records, mut state, mut arena) = (capture.records(), State::default(), Arena::default());
    let mut last = None;
    while let Some((index, record)) = records.next()?
        && index <= until
    {
        match record {
            Record::Call { command, arguments, .. } | Record::Query { command, arguments } => {
                if let Some(command) = Command::by_id(command).filter(|command| command.level == Level::Recorded) {
                    state.record(index, command, arguments)?;
                    continue;
                }
                arena.reset();
                let call = state.admit(command, arguments, &arena)?;
                state.apply(index, &call);
                while let Some(batch) = state.next_batch() {
                    if writes(&mut state, &batch, memory, &range)? {
                        last = Some(state.frame());
                    }
                }
            }
            Record::MemoryWrite { memory, offset, data } => {
                state.write_memory(vk::DeviceMemoryId(memory), offset, data)
            }
            Record::BufferContents { buffer, offset, data } => state.write_buffer(vk::BufferId(buffer), offset, data),
            Record::FrameEnd => state.end_frame(),
            Record::SnapshotEnd { .. } => {
                state.end_snapshot();
                last = None;
            }
            _ => {}
        }
    }
    Ok(last)
}

fn writes(state: &mut State, batch: &Batch, memory: vk::DeviceMemoryId, range: &Range<u64>) -> Result<bool, Error> {
    let (mut execution, mut arena, mut found) = (Execution::new(batch), Arena::default(), false);
    while let Some(step) = execution.next(state, &arena).map_err(|(_, error)| error)? {
        let mut written = Vec::new();
        if step.draw.is_some() && !found && execution.may_write_buffers(&step) {
            let bindings = execution.bindings(state, &step);
            found |= bindings.has_unlisted_writes;
            written.extend(bindings.outputs.into_iter().map(|output| output.target));
        }
        written.extend(execution.apply(state, &step).written);
        let mut places = written.iter().filter_map(Target::buffer_range).flat_map(|range| state.pieces(range));
        found |= places.any(|at| at.memory == memory && at.offset < range.end && range.start < at.range().end);
        arena.reset();
    }
    Ok(found)
}
