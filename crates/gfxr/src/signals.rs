//! Puts a signal before the wait that saw it.
//!
//! GFXReconstruct logs a call when it returns. So one thread's wait may come before the submit that ended it, and with
//! it that thread's next writes to what the submit reads. Such a submit had begun by then, so it is the next call that
//! its own thread logs, and all that it needs is already in the file.

use std::collections::VecDeque;

use vkscope_registry::vk;
use vkscope_registry::{Arena, Args, Arguments, Call, Encoded, args};

use crate::blocks::{self, Blocks, Fields};
use crate::calls::Logged;
use crate::error::Fault;
use crate::importer::Importer;
use crate::objects::Objects;
use crate::{Map, Set, commands};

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
    fn follow(&mut self, call: &Call, fences: &[u64]) {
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

impl Importer<'_> {
    /// Follows a call that the state has just taken, and writes the calls that must come before it.
    pub fn take_late_signals(&mut self, thread: u64, call: &Call) -> Result<(), Fault> {
        if call.failed() {
            return Ok(());
        }
        self.signals.follow(call, &self.ids.fences);
        let mut missing = Vec::new();
        // A batch runs with its waits unmet if the program has seen it finish.
        while let Some(batch) = self.state.next_batch() {
            if call.command.id == args::SignalSemaphore::ID {
                self.out.note(UNSEEN_WRITES)?;
            }
            let work = self.signals.waiting.get_mut(&batch.queue).and_then(VecDeque::pop_front).unwrap_or_default();
            missing.extend(work.waits.into_iter().filter(|wait| self.signals.is_missing(wait)));
            work.signals.into_iter().for_each(|signal| self.signals.give(signal));
        }
        missing.extend(Signals::seen_by(call.args()).into_iter().filter(|wait| self.signals.is_missing(wait)));
        if self.ids.in_snapshot.is_some() || SIGNALLING.contains(&call.command.id) {
            return Ok(());
        }
        let mut found = Vec::<Signal>::new();
        for (id, value) in missing {
            if !self.signals.values.contains_key(&id) || found.iter().any(|given| given.0 == id && given.1 >= value) {
                continue;
            }
            match self.find_signal(thread, (id, value))? {
                Some((offset, late)) => {
                    found.extend(self.signals_of(&late).unwrap_or_default());
                    self.signals.taken.insert(offset);
                    self.call(&late).map_err(|fault| fault.at(self.path, late.block, offset))?;
                }
                None => self.signals.forget(id),
            }
        }
        Ok(())
    }

    /// Of the other threads' next calls, the one that signals the lowest value which is enough.
    fn find_signal(&mut self, waiter: u64, (id, value): Signal) -> Result<Option<(u64, Logged)>, Fault> {
        let mut blocks = Blocks::open(self.path)?;
        blocks.seek(self.next_offset)?;
        let (mut threads, mut best) = (Set::from_iter([waiter]), None);
        for index in self.block + 1..self.block + MAX_LATENESS {
            if threads.len() >= self.prescan.threads.len() {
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
        let work = Work::of(Call::decode(logged.command.id, &encoded.bytes, &arena).ok()?.args());
        Some(work.into_iter().flat_map(|work| work.signals).chain(self.ids.fences.iter().map(|id| (*id, 1))).collect())
    }
}
