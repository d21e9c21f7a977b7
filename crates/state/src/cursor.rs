//! The one loop from records to batches to draws.
//!
//! A cursor is given records, and does not read them, so that it also serves where they come from a running program. It
//! can stop between any two commands of a batch, and a copy of it goes on from there.

use std::ops::Range;
use std::sync::Arc;

use vkscope_capture_format::{CallIndex, Record};
use vkscope_registry::{Arena, Args, Call, Command, Error, Level, vk};

use crate::{Awaited, Batch, Effects, Execution, Recorded, State, Step};

/// A call that cannot be decoded, or that no program could have made.
#[derive(Debug, thiserror::Error)]
#[error("call {index} ({command}): {cause}")]
pub struct BadCall {
    pub index: CallIndex,
    pub command: &'static str,
    pub cause: Error,
}

impl From<(Recorded, Error)> for BadCall {
    fn from((recorded, cause): (Recorded, Error)) -> Self {
        Self { index: recorded.index(), command: recorded.command().name, cause }
    }
}

#[derive(Clone, Default)]
pub struct Cursor {
    pub state: State,
    pub running: Option<RunningBatch>,
    is_in_snapshot: bool,
}

#[derive(Clone)]
pub struct RunningBatch {
    pub batch: Arc<Batch>,
    pub execution: Execution,
}

/// What became of a record.
pub enum Taken<'a> {
    /// A `vkCmd` call, which waits in its command buffer.
    Stored,
    /// A call or a query that has yet to be given to [`Cursor::apply_call`].
    Call(Call<'a>),
    Other,
}

/// Is shown what a cursor passes, with no driver. A snapshot's own draws and writes are not the program's, and are left out.
#[allow(unused_variables)]
pub trait Visitor<E> {
    /// After the state has taken a call that is not a `vkCmd` one.
    fn call(&mut self, state: &State, index: CallIndex, call: &Call) {}

    /// Before a draw is applied.
    fn draw(&mut self, state: &State, execution: &Execution, step: &Step) -> Result<(), E> {
        Ok(())
    }

    /// After any command has been applied.
    fn applied(&mut self, state: &State, execution: &Execution, step: &Step, effects: &Effects) {}

    /// After the program has written to mapped memory.
    fn host_write(&mut self, state: &State, memory: u64, range: Range<u64>) {}
}

impl Cursor {
    pub fn new(begins_with_snapshot: bool) -> Self {
        Self { is_in_snapshot: begins_with_snapshot, ..Self::default() }
    }

    /// Whether the records so far only restore the initial state.
    pub fn is_in_snapshot(&self) -> bool {
        self.is_in_snapshot
    }

    /// Takes a record, and runs every batch that can run after it. Returns false if it was only stored.
    pub fn visit<E: From<BadCall>>(
        &mut self,
        index: CallIndex,
        record: &Record<'_>,
        arena: &mut Arena,
        visitor: &mut dyn Visitor<E>,
    ) -> Result<bool, E> {
        let is_shown = !self.is_in_snapshot;
        arena.reset();
        match (self.take(index, record, arena)?, record) {
            (Taken::Stored, _) => return Ok(false),
            (Taken::Call(call), _) => {
                self.apply_call(index, &call);
                visitor.call(&self.state, index, &call);
            }
            (_, &Record::MemoryWrite { memory, offset, data }) if is_shown => {
                visitor.host_write(&self.state, memory, offset..offset.saturating_add(data.len() as u64));
                return Ok(true);
            }
            (Taken::Other, _) => return Ok(true),
        }
        while self.begin_batch() {
            while let Some(step) = self.next_step(arena)? {
                let Self { state, running: Some(RunningBatch { execution, .. }), .. } = self else { break };
                if is_shown && step.draw.is_some() {
                    visitor.draw(state, execution, &step)?;
                }
                let effects = execution.apply(state, &step);
                if is_shown {
                    visitor.applied(state, execution, &step, &effects);
                }
                arena.reset();
            }
            self.running = None;
        }
        Ok(true)
    }

    /// Applies a record, unless it is a call that the caller may want to look at first.
    pub fn take<'a>(&mut self, index: CallIndex, record: &Record<'_>, arena: &'a Arena) -> Result<Taken<'a>, BadCall> {
        let state = &mut self.state;
        match *record {
            Record::Call { command, arguments, .. } | Record::Query { command, arguments } => {
                let known = Command::by_id(command);
                let name = match record {
                    Record::Query { .. } => "a query after it",
                    _ => known.map_or("unknown", |command| command.name),
                };
                let taken = match known.filter(|command| command.level == Level::Recorded) {
                    Some(command) => state.record(index, command, arguments).map(|()| Taken::Stored),
                    None => state.admit(command, arguments, arena).map(Taken::Call),
                };
                if let (Ok(Taken::Call(call)), Record::Query { .. }, true) = (&taken, record, self.is_in_snapshot)
                    && let Args::GetQueryPoolResults(results) = call.args()
                {
                    state.restore_query_results(results);
                }
                return taken.map_err(|cause| BadCall { index, command: name, cause });
            }
            Record::MemoryWrite { memory, offset, data } => {
                state.write_memory(vk::DeviceMemoryId(memory), offset, data)
            }
            Record::BufferContents { buffer, offset, data } => state.write_buffer(vk::BufferId(buffer), offset, data),
            Record::ImageContents { image, aspect, mip, layer, layout, .. } => {
                state.restore_layout(image, aspect, mip, layer, layout);
            }
            Record::FrameEnd => state.end_frame(),
            Record::SnapshotEnd { .. } => {
                state.end_snapshot();
                self.is_in_snapshot = false;
            }
            _ => {}
        }
        Ok(Taken::Other)
    }

    /// Tells which work the program thereby learned was done.
    pub fn apply_call(&mut self, index: CallIndex, call: &Call) -> Awaited {
        self.state.apply(index, call)
    }

    /// Makes the next batch in GPU order the running one. Returns false if none can run.
    pub fn begin_batch(&mut self) -> bool {
        self.running = self
            .state
            .next_batch()
            .map(|batch| RunningBatch { execution: Execution::new(&batch), batch: Arc::new(batch) });
        self.running.is_some()
    }

    /// The next command of the running batch, which its execution must then apply. `None` at the end of the batch.
    pub fn next_step<'a>(&mut self, arena: &'a Arena) -> Result<Option<Step<'a>>, BadCall> {
        let Some(running) = &mut self.running else { return Ok(None) };
        Ok(running.execution.next(&self.state, arena)?)
    }
}
