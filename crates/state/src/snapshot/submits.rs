//! The values of timeline semaphores, and the submits that still wait for one.

use std::collections::{BTreeMap, VecDeque};

use crate::Batch;
use vkscope_registry::{Arena, Args, Arguments, Command, args, vk};

use crate::snapshot::kept::{Kept, Out, encode, one, write_call};
use crate::snapshot::{Error, Map};

type Signals = Vec<(vk::SemaphoreId, u64)>;

#[derive(Default)]
pub struct Submits {
    /// By position: each call, with what each of its batches that have not run will signal.
    waiting: BTreeMap<u64, (Kept, VecDeque<Signals>)>,
    timelines: Map<vk::SemaphoreId, Timeline>,
}

struct Timeline {
    device: vk::DeviceId,
    initial: u64,
    reached: u64,
}

impl Submits {
    pub fn is_submit(command: &Command) -> bool {
        [args::QueueSubmit::ID, args::QueueSubmit2::ID, args::QueueBindSparse::ID].contains(&command.id)
    }

    pub fn add(&mut self, kept: Kept, args: Args) {
        let paired = |next: vk::Next, semaphores: &[vk::SemaphoreId]| -> Signals {
            let values = next.find::<vk::TimelineSemaphoreSubmitInfo>().map(|info| info.signal_semaphore_values.get());
            semaphores.iter().copied().zip(values.unwrap_or_default().iter().copied()).collect()
        };
        let listed = |info: &vk::SubmitInfo2| -> Signals {
            info.signal_semaphore_infos.iter().map(|signal| (signal.semaphore, signal.value)).collect()
        };
        let batches: VecDeque<_> = match args {
            Args::QueueSubmit(a) => a.submits.iter().map(|info| paired(info.next, &info.signal_semaphores)).collect(),
            Args::QueueSubmit2(a) => a.submits.iter().map(listed).collect(),
            Args::QueueBindSparse(a) => {
                a.bind_info.iter().map(|info| paired(info.next, &info.signal_semaphores)).collect()
            }
            _ => return,
        };
        if !batches.is_empty() {
            self.waiting.insert(kept.position, (kept, batches));
        }
    }

    pub fn run(&mut self, batch: &Batch) {
        let Some((_, batches)) = self.waiting.get_mut(&batch.submitted_by.0) else { return };
        let signals = batches.pop_front();
        if batches.is_empty() {
            self.waiting.remove(&batch.submitted_by.0);
        }
        signals.into_iter().flatten().for_each(|(semaphore, value)| self.reach(semaphore, value));
    }

    pub fn follow_host(&mut self, args: Args) -> Option<()> {
        match args {
            Args::CreateSemaphore(a) => {
                let info = a.create_info.get()?.next.find::<vk::SemaphoreTypeCreateInfo>()?;
                if info.semaphore_type == vk::SemaphoreType::TIMELINE {
                    let timeline = Timeline { device: a.device, initial: info.initial_value, reached: 0 };
                    self.timelines.insert(*a.semaphore.get()?, timeline);
                }
            }
            Args::SignalSemaphore(a) => a.signal_info.get().map(|info| self.reach(info.semaphore, info.value))?,
            // These tell of signals from outside the capture.
            Args::GetSemaphoreCounterValue(a) => self.reach(a.semaphore, *a.value.get()?),
            Args::WaitSemaphores(a) if a.result == vk::Result::SUCCESS => {
                let info = a.wait_info.get()?;
                if info.semaphores.len() == 1 || !info.flags.intersects(vk::SemaphoreWaitFlags::ANY) {
                    info.semaphores.iter().zip(info.values.iter()).for_each(|(id, value)| self.reach(*id, *value));
                }
            }
            _ => {}
        }
        Some(())
    }

    fn reach(&mut self, semaphore: vk::SemaphoreId, value: u64) {
        if let Some(timeline) = self.timelines.get_mut(&semaphore) {
            timeline.reached = timeline.reached.max(value);
        }
    }

    pub fn forget(&mut self, id: u64) {
        self.timelines.remove(&vk::SemaphoreId(id));
        self.waiting.retain(|_, (call, _)| call.names.ids().next() != Some(id));
    }

    /// The calls that submit the batches which have not run, and only those.
    pub fn waiting(&self) -> Result<Vec<Kept>, Error> {
        fn last<'a, T: Copy>(arena: &'a Arena, all: &[T], count: u32) -> vk::Array<'a, T> {
            arena.array(&all[all.len().saturating_sub(count as usize)..])
        }
        let arena = Arena::default();
        let rest = |(call, batches): &(Kept, VecDeque<Signals>)| {
            let count = batches.len() as u32;
            let arguments = match call.decode(&arena)?.args() {
                Args::QueueSubmit(a) => {
                    encode(args::QueueSubmit { submit_count: count, submits: last(&arena, &a.submits, count), ..*a })?
                }
                Args::QueueSubmit2(a) => {
                    encode(args::QueueSubmit2 { submit_count: count, submits: last(&arena, &a.submits, count), ..*a })?
                }
                Args::QueueBindSparse(a) => {
                    let bind_info = last(&arena, &a.bind_info, count);
                    encode(args::QueueBindSparse { bind_info_count: count, bind_info, ..*a })?
                }
                _ => call.arguments.to_vec(),
            };
            Ok(Kept { arguments: arguments.into(), ..call.clone() })
        };
        self.waiting.values().map(rest).collect()
    }

    /// Brings a semaphore to its value, if it is a timeline.
    pub fn write_signal(&self, semaphore: vk::SemaphoreId, out: &mut dyn Out) -> Result<(), Error> {
        match self.timelines.get(&semaphore) {
            Some(&Timeline { device, initial, reached }) if reached > initial => {
                let info = vk::SemaphoreSignalInfo { semaphore, value: reached, ..vk::Structure::empty() };
                write_call(args::SignalSemaphore { device, signal_info: one(&info), result: vk::Result::SUCCESS }, out)
            }
            _ => Ok(()),
        }
    }
}
