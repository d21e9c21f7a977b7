//! Puts a signal before the wait that saw it.
//!
//! GFXReconstruct logs a call when it returns. So one thread's wait may come before the submit that ended it, and with
//! it that thread's next writes to what the submit reads. Such a submit had begun by then, so it is the next call that
//! its own thread logs, and all that it needs is already in the file.

use std::collections::VecDeque;

use vkscope_api::vk;
use vkscope_api::{Arena, Args, Arguments, Call, Encoded, args};

use crate::blocks::{self, Blocks, Fields};
use crate::calls::Logged;
use crate::error::Fault;
use crate::importer::Importer;
use crate::objects::Objects;
use crate::{Map, Set, commands};

/// How many blocks other threads may log while one is on its way back from the driver.
const MOST_LATENESS: u64 = 1 << 16;
const SIGNALLING: [u32; 4] =
    [args::QueueSubmit::ID, args::QueueSubmit2::ID, args::QueueBindSparse::ID, args::SignalSemaphore::ID];

/// A timeline semaphore and a value, or a fence and 1.
type Signal = (u64, u64);

#[derive(Default)]
pub struct Signals {
    /// The highest value that the calls so far lead to. An object that is signalled in other ways is not here.
    promised: Map<u64, u64>,
    /// Those for which a search has failed, so that there is no second.
    external: Set<u64>,
    /// By queue, what each batch that has not run waits for.
    waiting: Map<vk::QueueId, VecDeque<Vec<Signal>>>,
    /// The offsets of the calls that were taken early.
    taken: Set<u64>,
}

impl Signals {
    pub fn was_taken_early(&mut self, offset: u64) -> bool {
        self.taken.remove(&offset)
    }

    pub fn forget(&mut self, id: u64) {
        self.promised.remove(&id);
        self.external.remove(&id);
    }

    fn is_missing(&self, (id, value): Signal) -> bool {
        self.promised.get(&id).is_some_and(|promised| *promised < value) && !self.external.contains(&id)
    }

    /// `fences` are all that the call names.
    fn follow(&mut self, call: &Call, fences: &[u64]) {
        match call.args() {
            Args::WaitForFences(_) | Args::GetFenceStatus(_) => {}
            Args::CreateFence(a) if a.create_info.get().is_some_and(|info| info.flags.0 != 0) => {}
            Args::CreateFence(_) | Args::ResetFences(_) => self.promised.extend(fences.iter().map(|fence| (*fence, 0))),
            Args::CreateSemaphore(a) => {
                let ty = a.create_info.get().and_then(|info| info.next.find::<vk::SemaphoreTypeCreateInfo>());
                let initial = ty.filter(|ty| ty.semaphore_type == vk::SemaphoreType::TIMELINE);
                self.promised.extend(a.semaphore.get().zip(initial).map(|(id, ty)| (id.0, ty.initial_value)));
            }
            _ => {
                fences.iter().for_each(|fence| self.promised.extend(self.promised.get(fence).map(|_| (*fence, 1))));
                let Work { waits, signals } = Work::of(call.args());
                for (id, value) in signals {
                    self.promised.entry(id).and_modify(|promised| *promised = value.max(*promised));
                }
                if !waits.is_empty() {
                    self.waiting.entry(vk::QueueId(call.dispatchable())).or_default().extend(waits);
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

/// What each batch of a call waits for, and all that the call signals.
#[derive(Default)]
struct Work {
    waits: Vec<Vec<Signal>>,
    signals: Vec<Signal>,
}

impl Work {
    fn of(args: Args) -> Self {
        let mut work = Self::default();
        let listed = |all: &[vk::SemaphoreSubmitInfo]| Vec::from_iter(all.iter().map(|it| (it.semaphore.0, it.value)));
        match args {
            Args::QueueSubmit(a) => {
                a.submits.iter().for_each(|it| work.add(it.next, &it.wait_semaphores, &it.signal_semaphores));
                work.signals.push((a.fence.0, 1));
            }
            Args::QueueBindSparse(a) => {
                a.bind_info.iter().for_each(|it| work.add(it.next, &it.wait_semaphores, &it.signal_semaphores));
                work.signals.push((a.fence.0, 1));
            }
            Args::QueueSubmit2(a) => {
                work.waits.extend(a.submits.iter().map(|it| listed(&it.wait_semaphore_infos)));
                work.signals.extend(a.submits.iter().flat_map(|it| listed(&it.signal_semaphore_infos)));
                work.signals.push((a.fence.0, 1));
            }
            Args::SignalSemaphore(a) => work.signals.extend(a.signal_info.get().map(|it| (it.semaphore.0, it.value))),
            _ => {}
        }
        work
    }

    fn add(&mut self, chain: vk::Next, waits: &[vk::SemaphoreId], signals: &[vk::SemaphoreId]) {
        let values = chain.find::<vk::TimelineSemaphoreSubmitInfo>();
        self.waits.push(values.map(|values| paired(waits, &values.wait_semaphore_values)).unwrap_or_default());
        self.signals.extend(values.into_iter().flat_map(|values| paired(signals, &values.signal_semaphore_values)));
    }
}

fn paired(semaphores: &[vk::SemaphoreId], values: &[u64]) -> Vec<Signal> {
    semaphores.iter().map(|semaphore| semaphore.0).zip(values.iter().copied()).collect()
}

impl Importer<'_> {
    /// Follows a call that the state has just taken, and writes the calls that must come before it.
    pub fn take_late_signals(&mut self, thread: u64, call: &Call) -> Result<(), Fault> {
        if call.failed() {
            return Ok(());
        }
        self.signals.follow(call, &self.ids.fences);
        let mut seen = Signals::seen_by(call.args());
        // A batch runs with its waits unmet if the program has seen it finish.
        while let Some(batch) = self.state.next_batch() {
            seen.extend(self.signals.waiting.get_mut(&batch.queue).and_then(VecDeque::pop_front).unwrap_or_default());
        }
        for signal in seen {
            if self.signals.is_missing(signal)
                && self.ids.in_snapshot.is_none()
                && !SIGNALLING.contains(&call.command.id)
            {
                match self.find_signal(thread, signal)? {
                    Some((offset, late)) => {
                        self.signals.taken.insert(offset);
                        self.call(&late).map_err(|fault| fault.at(self.path, late.block, offset))?;
                    }
                    None => drop(self.signals.external.insert(signal.0)),
                }
            }
        }
        Ok(())
    }

    /// Of the other threads' next calls, the one that signals the lowest value which is enough.
    fn find_signal(&mut self, waiter: u64, (id, value): Signal) -> Result<Option<(u64, Logged)>, Fault> {
        let mut blocks = Blocks::open(self.path)?;
        blocks.seek(self.next_offset)?;
        let (mut threads, mut best) = (Set::from_iter([waiter]), None);
        for index in self.block + 1..self.block + MOST_LATENESS {
            if threads.len() >= self.survey.threads.len() {
                break;
            }
            let Some(mut block) = blocks.next()? else { break };
            if block.ty != blocks::CALL || self.signals.taken.contains(&block.offset) {
                continue;
            }
            let (offset, number, thread) = (block.offset, block.id()?.number, block.u64()?);
            let is_next = threads.insert(thread);
            let command = commands::command(number).filter(|command| is_next && SIGNALLING.contains(&command.id));
            let Some(command) = command else { continue };
            // Damage is reported when the import gets there.
            let Ok(arguments) = block.arguments() else { break };
            let late = Logged { block: index, thread, command, arguments };
            let signals = self.signals_of(&late).unwrap_or_default();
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

    fn signals_of(&mut self, logged: &Logged) -> Option<Vec<Signal>> {
        let (arena, mut encoded) = (Arena::default(), Encoded::default());
        let objects = Objects::for_one_call(&mut self.ids, &self.state);
        encoded.import(logged.command, &logged.arguments, &objects, &arena).ok()?;
        Some(Work::of(Call::decode(logged.command.id, &encoded.bytes, &arena).ok()?.args()).signals)
    }
}
