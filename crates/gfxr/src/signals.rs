//! Puts a signal before the wait that saw it.
//!
//! GFXReconstruct logs a call when it returns. So one thread's wait may come before the submit that ended it, and with
//! it that thread's next writes to what the submit reads. Such a submit had begun by then, so it is the next call that
//! its own thread logs, and all that it needs is already in the file.

use std::collections::VecDeque;
use std::path::Path;

use vkscope_registry::vk;
use vkscope_registry::{Arena, Args, Arguments, Call, Encoded, args};
use vkscope_state::State;

use crate::blocks::{self, Blocks, Fields};
use crate::commands::Logged;
use crate::error::Fault;
use crate::objects::{Ids, Objects};
use crate::output::Output;
use crate::{Map, Set, arguments, commands};

/// How many blocks other threads may log while one is on its way back from the driver.
const MAX_LATENESS: u64 = 1 << 16;
const SIGNALLING: [u32; 4] =
    [args::QueueSubmit::ID, args::QueueSubmit2::ID, args::QueueBindSparse::ID, args::SignalSemaphore::ID];

const UNSEEN_WRITES: &str = "a submit waits for a signal from the host; GFXReconstruct does not record what the \
                             program writes to coherent memory between the two";

/// A timeline semaphore and a value, or a fence and 1.
type Signal = (u64, u64);

#[derive(Default)]
pub struct Signals {
    /// The value that each has been given so far. One that is signalled from outside the capture is not here.
    values: Map<u64, u64>,
    /// The batches of each queue that have not run.
    waiting: Map<vk::QueueId, VecDeque<Work>>,
    /// The offsets of the calls that were taken early.
    taken: Set<u64>,
}

impl Signals {
    pub fn was_taken_early(&mut self, offset: u64) -> bool {
        self.taken.remove(&offset)
    }

    pub fn forget(&mut self, id: u64) {
        self.values.remove(&id);
    }

    fn is_missing(&self, &(id, value): &Signal) -> bool {
        self.values.get(&id).is_some_and(|given| *given < value)
    }

    fn give(&mut self, (id, value): Signal) {
        self.values.entry(id).and_modify(|given| *given = value.max(*given));
    }

    /// `fences` are all that the call names.
    fn follow_values(&mut self, call: &Call, fences: &[u64]) {
        match call.args() {
            Args::WaitForFences(_) | Args::GetFenceStatus(_) => {}
            Args::CreateFence(a) if a.create_info.get().is_some_and(|info| info.flags.0 != 0) => {}
            Args::CreateFence(_) | Args::ResetFences(_) => self.values.extend(fences.iter().map(|fence| (*fence, 0))),
            Args::CreateSemaphore(a) => {
                let ty = a.create_info.get().and_then(|info| info.next.find::<vk::SemaphoreTypeCreateInfo>());
                let initial = ty.filter(|ty| ty.semaphore_type == vk::SemaphoreType::TIMELINE);
                self.values.extend(a.semaphore.get().zip(initial).map(|(id, ty)| (id.0, ty.initial_value)));
            }
            Args::SignalSemaphore(_) => {
                Work::of(call.args()).iter().flat_map(|work| &work.signals).for_each(|it| self.give(*it))
            }
            args => {
                fences.iter().for_each(|fence| self.give((*fence, 1)));
                for work in Work::of(args) {
                    self.waiting.entry(vk::QueueId(call.dispatchable())).or_default().push_back(work);
                }
                call.destroyed().iter().for_each(|(_, id)| self.forget(*id));
            }
        }
    }

    /// What the host saw. Of a wait for any of several, it is not known which.
    fn seen_by(args: Args) -> Vec<Signal> {
        const DONE: vk::Result = vk::Result::SUCCESS;
        match args {
            Args::WaitForFences(a) if a.result == DONE && (a.wait_all.get() || a.fences.len() == 1) => {
                a.fences.iter().map(|fence| (fence.0, 1)).collect()
            }
            Args::GetFenceStatus(a) if a.result == DONE => vec![(a.fence.0, 1)],
            Args::GetSemaphoreCounterValue(a) => Vec::from_iter(a.value.get().map(|value| (a.semaphore.0, *value))),
            Args::WaitSemaphores(a) if a.result == DONE => {
                let info = a.wait_info.get().filter(|info| info.flags.0 == 0 || info.semaphores.len() == 1);
                info.map(|info| paired(&info.semaphores, &info.values)).unwrap_or_default()
            }
            _ => Vec::new(),
        }
    }
}

/// The timeline values of a batch, or of a signal from the host.
#[derive(Default)]
struct Work {
    waits: Vec<Signal>,
    signals: Vec<Signal>,
}

impl Work {
    fn of(args: Args) -> Vec<Self> {
        let chained = |chain: vk::Next, waits: &[_], signals: &[_]| {
            chain.find().map_or_else(Self::default, |values: &vk::TimelineSemaphoreSubmitInfo| Self {
                waits: paired(waits, &values.wait_semaphore_values),
                signals: paired(signals, &values.signal_semaphore_values),
            })
        };
        let listed = |all: &[vk::SemaphoreSubmitInfo]| all.iter().map(|it| (it.semaphore.0, it.value)).collect();
        match args {
            Args::QueueSubmit(a) => {
                a.submits.iter().map(|it| chained(it.next, &it.wait_semaphores, &it.signal_semaphores)).collect()
            }
            Args::QueueBindSparse(a) => {
                a.bind_info.iter().map(|it| chained(it.next, &it.wait_semaphores, &it.signal_semaphores)).collect()
            }
            Args::QueueSubmit2(a) => {
                let work = |it: &vk::SubmitInfo2| Self {
                    waits: listed(&it.wait_semaphore_infos),
                    signals: listed(&it.signal_semaphore_infos),
                };
                a.submits.iter().map(work).collect()
            }
            Args::SignalSemaphore(a) => {
                let signals = Vec::from_iter(a.signal_info.get().map(|it| (it.semaphore.0, it.value)));
                vec![Self { waits: Vec::new(), signals }]
            }
            _ => Vec::new(),
        }
    }
}

fn paired(semaphores: &[vk::SemaphoreId], values: &[u64]) -> Vec<Signal> {
    semaphores.iter().map(|semaphore| semaphore.0).zip(values.iter().copied()).collect()
}

/// The signals that a call saw, and that no call before it gave.
#[derive(Default)]
pub struct Missing {
    wanted: VecDeque<Signal>,
    /// All that the calls which were taken for these give.
    found: Vec<Signal>,
}

/// The part of a file in which a late signal may be.
pub struct LaterBlocks<'p> {
    pub path: &'p Path,
    /// The index and the offset of its first block.
    pub first: u64,
    pub offset: u64,
    /// How many threads the file has, and the one that waited.
    pub threads: usize,
    pub waiter: u64,
}

impl Signals {
    /// Follows a call that the state has just taken.
    pub fn follow(&mut self, out: &mut Output, ids: &Ids, call: &Call) -> Result<Missing, Fault> {
        let mut missing = Missing::default();
        if call.failed() {
            return Ok(missing);
        }
        self.follow_values(call, &ids.fences);
        // A batch runs with its waits unmet if the program has seen it finish.
        while let Some(batch) = out.run_batch()? {
            if call.command.id == args::SignalSemaphore::ID {
                out.note(UNSEEN_WRITES)?;
            }
            let work = self.waiting.get_mut(&batch.queue).and_then(VecDeque::pop_front).unwrap_or_default();
            missing.wanted.extend(work.waits.into_iter().filter(|wait| self.is_missing(wait)));
            work.signals.into_iter().for_each(|signal| self.give(signal));
        }
        missing.wanted.extend(Self::seen_by(call.args()).into_iter().filter(|wait| self.is_missing(wait)));
        let can_be_late = ids.in_snapshot.is_none() && !SIGNALLING.contains(&call.command.id);
        Ok(if can_be_late { missing } else { Missing::default() })
    }

    /// The next call that gives a missing signal, with its offset. The caller writes it now, and not in its turn.
    pub fn take_early(
        &mut self,
        missing: &mut Missing,
        later: &LaterBlocks,
        ids: &mut Ids,
        state: &State,
    ) -> Result<Option<(u64, Logged)>, Fault> {
        while let Some((id, value)) = missing.wanted.pop_front() {
            if !self.values.contains_key(&id) || missing.found.iter().any(|given| given.0 == id && given.1 >= value) {
                continue;
            }
            match self.find_signal(later, ids, state, (id, value))? {
                Some((offset, late)) => {
                    missing.found.extend(signals_of(&late, ids, state).unwrap_or_default());
                    self.taken.insert(offset);
                    return Ok(Some((offset, late)));
                }
                None => self.forget(id),
            }
        }
        Ok(None)
    }

    /// Of the other threads' next calls, the one that signals the lowest value which is enough.
    fn find_signal(
        &self,
        later: &LaterBlocks,
        ids: &mut Ids,
        state: &State,
        (id, value): Signal,
    ) -> Result<Option<(u64, Logged)>, Fault> {
        let mut blocks = Blocks::open(later.path)?;
        blocks.seek(later.offset)?;
        let (mut threads, mut best) = (Set::from_iter([later.waiter]), None);
        for index in later.first..later.first + MAX_LATENESS {
            if threads.len() >= later.threads {
                break;
            }
            let Some(mut block) = blocks.next()? else { break };
            if block.ty != blocks::CALL || self.taken.contains(&block.offset) {
                continue;
            }
            let (offset, number, thread) = (block.offset, block.id()?.number, block.u64()?);
            let is_next = threads.insert(thread);
            let command = commands::command(number).filter(|command| is_next && SIGNALLING.contains(&command.id));
            let Some(command) = command else { continue };
            // Damage is reported when the import gets there.
            let Ok(arguments) = block.arguments() else { break };
            let late = Logged { block: index, thread, command, arguments };
            let signals = signals_of(&late, ids, state).unwrap_or_default();
            let given = signals.into_iter().filter(|it| it.0 == id && it.1 >= value).map(|it| it.1).min();
            if let Some(given) = given.filter(|given| best.as_ref().is_none_or(|(lowest, _)| given < lowest)) {
                best = Some((given, (offset, late)));
            }
            if given == Some(value) {
                break;
            }
        }
        Ok(best.map(|(_, found)| found))
    }
}

fn signals_of(logged: &Logged, ids: &mut Ids, state: &State) -> Option<Vec<Signal>> {
    let (arena, mut encoded) = (Arena::default(), Encoded::default());
    let objects = Objects::for_one_call(ids, state);
    arguments::convert(logged.command, &logged.arguments, &objects, &arena, &mut encoded).ok()?;
    let work = Work::of(Call::decode(logged.command.id, &encoded.bytes, &arena).ok()?.args());
    Some(work.into_iter().flat_map(|work| work.signals).chain(ids.fences.iter().map(|id| (*id, 1))).collect())
}
