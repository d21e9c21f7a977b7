//! The one loop from records to batches to draws.
//!
//! A cursor is given records, and does not read them, so that it also serves where they come from a running program. It
//! can be driven at three depths:
//!
//! - [`Cursor::visit`] does all that follows from a record, and shows it to a [`Visitor`].
//! - [`Cursor::take`], [`Cursor::apply_call`] and [`Cursor::run_batch`] are its parts, for acting between them.
//! - [`Cursor::begin_batch`] and [`Cursor::next_step`] can stop between any two commands. A copy goes on from there.

use std::ops::Range;
use std::sync::Arc;

use vkscope_capture_format::{CallIndex, Record};
use vkscope_registry::{Adapter, Arena, Args, Call, Command, Error, KeepIds, Level, vk};

use crate::bound::Bound;
use crate::{Awaited, Batch, Effects, Execution, Recorded, Skip, State, Step};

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

/// Callbacks for what a cursor passes, with no driver. A snapshot's own draws and writes are not the program's, and are
/// left out.
#[allow(unused_variables)]
pub trait Visitor<E> {
    /// After the state has taken a call that is not a `vkCmd` one.
    fn call(&mut self, state: &State, index: CallIndex, call: &Call) {}

    /// Before the state goes on to the next frame.
    fn frame_ends(&mut self, state: &State) {}

    /// Before the first command of a batch.
    fn batch(&mut self, state: &State, batch: &Batch) {}

    /// Called before each command, to ask which commands can be skipped.
    fn skips(&self) -> Skip {
        Skip::Nothing
    }

    /// Sees the arguments of each command as they are decoded. It must leave the ids as they are.
    fn adapter(&mut self) -> Option<&mut dyn Adapter> {
        None
    }

    /// Before any command is applied.
    fn command(&mut self, state: &State, execution: &Execution, step: &Step) {}

    /// Before a draw is applied.
    fn draw(&mut self, state: &State, execution: &Execution, step: &Step) -> Result<(), E> {
        Ok(())
    }

    /// After any command has been applied.
    fn applied(&mut self, state: &State, execution: &Execution, step: &Step, effects: &Effects) {}

    /// After the program has written to mapped memory.
    fn host_write(&mut self, state: &State, memory: u64, range: Range<u64>) {}
}

impl<E> Visitor<E> for () {}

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
        if is_shown && matches!(record, Record::FrameEnd) {
            visitor.frame_ends(&self.state);
        }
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
        while self.run_batch(arena, visitor)?.is_some() {}
        Ok(true)
    }

    /// Stores a `vkCmd` call in its command buffer, as [`visit`](Self::visit) would, but needs no [`Record`]. Returns
    /// false, and changes nothing, for a call that must be visited.
    #[inline]
    pub fn store(&mut self, index: CallIndex, command: u32, arguments: &[u8]) -> bool {
        let command = Command::by_id(command).filter(|command| command.level == Level::Recorded);
        command.is_some_and(|command| self.state.record(index, command, arguments).is_ok())
    }

    /// Runs the next batch in GPU order to its end, and returns it. `None` if none can run.
    pub fn run_batch<E: From<BadCall>>(
        &mut self,
        arena: &mut Arena,
        visitor: &mut (impl Visitor<E> + ?Sized),
    ) -> Result<Option<Batch>, E> {
        let (state, is_shown) = (&mut self.state, !self.is_in_snapshot);
        let Some(batch) = state.next_batch() else { return Ok(None) };
        let mut execution = Execution::new(&batch);
        if is_shown {
            visitor.batch(state, &batch);
        }
        while visitor.skips() != Skip::All {
            let mut ids = KeepIds;
            let adapter = match visitor.adapter() {
                Some(adapter) if is_shown => adapter,
                _ => &mut ids,
            };
            let Some(step) = execution.next(state, arena, adapter).map_err(BadCall::from)? else { break };
            if is_shown {
                visitor.command(state, &execution, &step);
                if step.draw.is_some() {
                    visitor.draw(state, &execution, &step)?;
                }
            }
            let effects = execution.apply(state, &step);
            if is_shown {
                visitor.applied(state, &execution, &step, &effects);
            }
            arena.reset();
            execution.skip(state, visitor.skips());
        }
        Ok(Some(batch))
    }

    /// Applies a record, unless it is a call that the caller may want to look at first.
    pub fn take<'a>(&mut self, index: CallIndex, record: &Record<'_>, arena: &'a Arena) -> Result<Taken<'a>, BadCall> {
        self.take_with(index, record, |state, command, arguments| state.admit(command, arguments, arena))
    }

    /// As [`take`](Self::take), with the caller's own decoding of a call that is not a `vkCmd` one.
    pub(crate) fn take_with<'a>(
        &mut self,
        index: CallIndex,
        record: &Record<'_>,
        decode: impl FnOnce(&State, u32, &[u8]) -> Result<Call<'a>, Error>,
    ) -> Result<Taken<'a>, BadCall> {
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
                    None => decode(state, command, arguments).map(Taken::Call),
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

    /// Applies a call, and returns the work that the program learned from it to be done.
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
        Ok(running.execution.next(&self.state, arena, &mut KeepIds)?)
    }
}

/// Looks through a batch without running it, until `find` gives something.
///
/// Each command comes with what is bound before it.
pub(crate) fn find_in_batch<T>(
    state: &State,
    batch: &Batch,
    mut find: impl FnMut(&Bound, &Step) -> Option<T>,
) -> Option<T> {
    let (mut execution, mut arena) = (Execution::new(batch), Arena::default());
    while let Ok(Some(step)) = execution.next(state, &arena, &mut KeepIds) {
        if let Some(found) = find(&execution.bound, &step) {
            return Some(found);
        }
        execution.bound.apply(state, step.call.args());
        arena.reset();
    }
    None
}
