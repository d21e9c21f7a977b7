//! GPU order: the earliest logged submit whose waits are met runs next.
//!
//! Only timeline semaphores can hold a submit back. Vulkan requires that the signal of a binary semaphore, and all that
//! it depends on, was submitted before the wait.

use std::collections::VecDeque;
use std::sync::Arc;

use vkscope_capture_format::CallIndex;
use vkscope_registry::Args;
use vkscope_registry::vk::{self, Handle};

use crate::{Map, Recording, SparseBind, State};

/// A timeline remembers this many signals that the host has not waited for. Waiting for a later one covers the rest.
const MAX_SIGNALS: usize = 4096;

/// Counts batches in log order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct BatchId(u64);

/// One `VkSubmitInfo`.
#[derive(Clone)]
pub struct Batch {
    pub id: BatchId,
    pub submitted_by: CallIndex,
    pub queue: vk::QueueId,
    pub queue_family: u32,
    pub sparse_binds: Vec<SparseBind>,
    /// The batches whose semaphores it waits for.
    pub awaits: Vec<BatchId>,
    pub(crate) recordings: Vec<Arc<Recording>>,
    pub(crate) labels: Vec<Arc<str>>,
    waits: Vec<(vk::SemaphoreId, u64)>,
    signals: Vec<(vk::SemaphoreId, u64)>,
}

/// The work that a call has told the program is done.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Awaited {
    Nothing,
    Batches(Vec<BatchId>),
    /// All that can run on this device.
    Device(vk::DeviceId),
}

#[derive(Clone, Default)]
pub struct Queue {
    family: u32,
    waiting: VecDeque<Batch>,
    last: Option<BatchId>,
    /// The program saw this batch finish, so whatever it waits for came from outside the capture.
    finished: Option<BatchId>,
    labels: Vec<Arc<str>>,
    /// Command buffers may leave labels open for later ones.
    pub command_labels: Vec<Arc<str>>,
}

#[derive(Clone, Default)]
struct Timeline {
    reached: u64,
    signals: VecDeque<(u64, Option<BatchId>)>,
}

#[derive(Clone, Default)]
pub struct Queues {
    pub queues: Map<vk::QueueId, Queue>,
    timelines: Map<vk::SemaphoreId, Timeline>,
    /// The batches that are done when each binary semaphore is signalled.
    binaries: Map<vk::SemaphoreId, Vec<BatchId>>,
    fences: Map<vk::FenceId, Vec<BatchId>>,
    /// The last batch before a present and those that it waits for, which are done when a later acquire signals.
    presented: Vec<BatchId>,
    /// By swapchain and image index: the batches that the image's latest present waits for.
    presents: Map<vk::SwapchainIdKHR, Map<u32, Vec<BatchId>>>,
    count: u64,
}

impl Queues {
    pub fn forget(&mut self, id: u64) {
        self.queues.remove(&vk::QueueId(id));
        self.timelines.remove(&vk::SemaphoreId(id));
        self.binaries.remove(&vk::SemaphoreId(id));
        self.fences.remove(&vk::FenceId(id));
        self.presents.remove(&vk::SwapchainIdKHR(id));
    }

    fn submit(&mut self, at: CallIndex, queue: vk::QueueId, work: Work) {
        self.count += 1;
        let id = BatchId(self.count);
        let awaits = self.consume(work.waits.iter().map(|(semaphore, _)| *semaphore));
        work.signals.iter().for_each(|&(semaphore, value)| self.promise(semaphore, value, Some(id)));
        let Work { sparse_binds, recordings, waits, signals } = work;
        let entry = self.queues.entry(queue).or_default();
        let (queue_family, labels) = (entry.family, entry.labels.clone());
        entry.waiting.push_back(Batch {
            id,
            submitted_by: at,
            queue,
            queue_family,
            sparse_binds,
            awaits,
            recordings,
            labels,
            waits,
            signals,
        });
        entry.last = Some(id);
    }

    fn promise(&mut self, semaphore: vk::SemaphoreId, value: u64, by: Option<BatchId>) {
        if let Some(timeline) = self.timelines.get_mut(&semaphore) {
            timeline.signals.insert(timeline.signals.partition_point(|(other, _)| *other <= value), (value, by));
            if timeline.signals.len() > MAX_SIGNALS && timeline.signals[1].0 <= timeline.reached {
                timeline.signals.pop_front();
            }
        } else {
            self.binaries.insert(semaphore, Vec::from_iter(by));
        }
    }

    /// A wait unsignals a binary semaphore. Returns the batches that signalled these.
    fn consume(&mut self, semaphores: impl Iterator<Item = vk::SemaphoreId>) -> Vec<BatchId> {
        semaphores.filter_map(|semaphore| self.binaries.remove(&semaphore)).flatten().collect()
    }

    fn present(&mut self, info: &vk::PresentInfoKHR) {
        let awaited = self.consume(info.wait_semaphores.iter().copied());
        for (swapchain, index) in info.swapchains.iter().zip(info.image_indices.get()) {
            self.presents.entry(*swapchain).or_default().insert(*index, awaited.clone());
        }
        self.presented = [&awaited[..], &[BatchId(self.count)]].concat();
        for fence in info.next.find::<vk::SwapchainPresentFenceInfoKHR>().map_or(&[][..], |of| of.fences.get()) {
            self.set_fence(*fence, self.presented.clone());
        }
    }

    fn acquire(&mut self, swapchain: vk::SwapchainIdKHR, index: u32, semaphore: vk::SemaphoreId, fence: vk::FenceId) {
        let earlier = self.presents.get(&swapchain).and_then(|images| images.get(&index));
        self.binaries.extend(semaphore.non_null().map(|semaphore| (semaphore, earlier.cloned().unwrap_or_default())));
        self.set_fence(fence, self.presented.clone());
    }

    fn reach(&mut self, semaphore: vk::SemaphoreId, value: u64) {
        if let Some(timeline) = self.timelines.get_mut(&semaphore) {
            timeline.reached = timeline.reached.max(value);
        }
    }

    /// The batch that signalled a timeline value which the host has seen.
    fn signaller(&mut self, semaphore: vk::SemaphoreId, value: u64) -> Option<BatchId> {
        let timeline = self.timelines.get_mut(&semaphore)?;
        timeline.signals.drain(..timeline.signals.partition_point(|(other, _)| *other < value).saturating_sub(1));
        timeline.signals.iter().find(|(other, _)| *other >= value)?.1
    }

    fn set_fence(&mut self, fence: vk::FenceId, batches: impl IntoIterator<Item = BatchId>) {
        self.fences.extend(fence.non_null().map(|fence| (fence, Vec::from_iter(batches))));
    }

    fn last(&self, queue: vk::QueueId) -> Option<BatchId> {
        self.queues.get(&queue)?.last
    }

    /// With `all`, the program saw every one of them done; else at least one.
    fn awaited(&mut self, batches: impl IntoIterator<Item = BatchId>, all: bool) -> Awaited {
        let batches: Vec<_> = batches.into_iter().collect();
        for queue in self.queues.values_mut().filter(|_| all) {
            let seen = queue.waiting.iter().map(|batch| batch.id).filter(|id| batches.contains(id)).max();
            queue.finished = queue.finished.max(seen);
        }
        Awaited::Batches(batches)
    }
}

#[derive(Default)]
struct Work {
    sparse_binds: Vec<SparseBind>,
    recordings: Vec<Arc<Recording>>,
    waits: Vec<(vk::SemaphoreId, u64)>,
    signals: Vec<(vk::SemaphoreId, u64)>,
}

impl Work {
    fn with_values(next: vk::Next, waits: &[vk::SemaphoreId], signals: &[vk::SemaphoreId]) -> Self {
        let values = next.find::<vk::TimelineSemaphoreSubmitInfo>();
        // Binary semaphores need no values.
        let pair = |semaphores: &[vk::SemaphoreId], values: &[u64]| {
            semaphores.iter().copied().zip(values.iter().copied().chain(std::iter::repeat(0))).collect()
        };
        Self {
            waits: pair(waits, values.map_or(&[], |of| &of.wait_semaphore_values)),
            signals: pair(signals, values.map_or(&[], |of| &of.signal_semaphore_values)),
            ..Self::default()
        }
    }
}

impl State {
    /// The next batch in GPU order, if any can run.
    pub(crate) fn next_batch(&mut self) -> Option<Batch> {
        let Queues { queues, timelines, .. } = &mut self.queues;
        let is_met = |&(semaphore, value): &(vk::SemaphoreId, u64)| {
            timelines.get(&semaphore).is_none_or(|timeline| timeline.reached >= value)
        };
        let rank = |queue: &Queue| {
            let batch = queue.waiting.front()?;
            let is_ready = batch.waits.iter().all(is_met);
            (is_ready || Some(batch.id) <= queue.finished).then_some((!is_ready, batch.id))
        };
        let (_, queue) =
            queues.values_mut().filter_map(|queue| Some((rank(queue)?, queue))).min_by_key(|(rank, _)| *rank)?;
        let mut batch = queue.waiting.pop_front()?;
        let signaller = |&(semaphore, value): &(vk::SemaphoreId, u64)| {
            let signals = &timelines.get(&semaphore)?.signals;
            signals.get(signals.partition_point(|(other, _)| *other < value))?.1
        };
        batch.awaits.extend(batch.waits.iter().filter_map(signaller));
        batch.signals.iter().for_each(|&(semaphore, value)| self.queues.reach(semaphore, value));
        self.bind_sparse(&batch.sparse_binds);
        Some(batch)
    }

    pub fn queue_family(&self, queue: vk::QueueId) -> Option<u32> {
        Some(self.queues.queues.get(&queue)?.family)
    }

    /// The batches whose waits are not met yet.
    pub fn waiting_batches(&self) -> impl Iterator<Item = &Batch> {
        self.queues.queues.values().flat_map(|queue| &queue.waiting)
    }

    pub(crate) fn track_queues(&mut self, at: CallIndex, args: Args) -> Awaited {
        let (queue, fence, work): (_, _, Vec<Work>) = match args {
            Args::QueueSubmit(a) => {
                let work = |info: &vk::SubmitInfo| Work {
                    recordings: info.command_buffers.iter().filter_map(|id| self.recording(*id)).collect(),
                    ..Work::with_values(info.next, &info.wait_semaphores, &info.signal_semaphores)
                };
                (a.queue, a.fence, a.submits.iter().map(work).collect())
            }
            Args::QueueSubmit2(a) => {
                let values =
                    |infos: &[vk::SemaphoreSubmitInfo]| infos.iter().map(|info| (info.semaphore, info.value)).collect();
                let work = |info: &vk::SubmitInfo2| Work {
                    recordings: info
                        .command_buffer_infos
                        .iter()
                        .filter_map(|info| self.recording(info.command_buffer))
                        .collect(),
                    waits: values(&info.wait_semaphore_infos),
                    signals: values(&info.signal_semaphore_infos),
                    ..Work::default()
                };
                (a.queue, a.fence, a.submits.iter().map(work).collect())
            }
            Args::QueueBindSparse(a) => {
                let work = |info: &vk::BindSparseInfo| Work {
                    sparse_binds: SparseBind::all(info),
                    ..Work::with_values(info.next, &info.wait_semaphores, &info.signal_semaphores)
                };
                (a.queue, a.fence, a.bind_info.iter().map(work).collect())
            }
            _ => {
                self.track_signals(args);
                return self.track_waits(args);
            }
        };
        work.into_iter().for_each(|work| self.queues.submit(at, queue, work));
        self.queues.set_fence(fence, self.queues.last(queue));
        Awaited::Nothing
    }

    fn track_signals(&mut self, args: Args) -> Option<()> {
        let queues = &mut self.queues;
        match args {
            Args::GetDeviceQueue(a) => queues.queues.entry(*a.queue.get()?).or_default().family = a.queue_family_index,
            Args::GetDeviceQueue2(a) => {
                queues.queues.entry(*a.queue.get()?).or_default().family = a.queue_info.get()?.queue_family_index
            }
            Args::QueueBeginDebugUtilsLabelEXT(a) => {
                queues.queues.get_mut(&a.queue)?.labels.push(a.label_info.get()?.label_name.get()?.into())
            }
            Args::QueueEndDebugUtilsLabelEXT(a) => drop(queues.queues.get_mut(&a.queue)?.labels.pop()),
            Args::CreateSemaphore(a) => {
                let info = a.create_info.get()?.next.find::<vk::SemaphoreTypeCreateInfo>()?;
                if info.semaphore_type == vk::SemaphoreType::TIMELINE {
                    let timeline =
                        Timeline { reached: info.initial_value, signals: [(info.initial_value, None)].into() };
                    queues.timelines.insert(*a.semaphore.get()?, timeline);
                }
            }
            Args::SignalSemaphore(a) => {
                let info = a.signal_info.get()?;
                queues.promise(info.semaphore, info.value, None);
                queues.reach(info.semaphore, info.value);
            }
            Args::ResetFences(a) => a.fences.iter().for_each(|fence| queues.set_fence(*fence, None)),
            Args::QueuePresentKHR(a) => queues.present(a.present_info.get()?),
            Args::AcquireNextImageKHR(a) => queues.acquire(a.swapchain, *a.image_index.get()?, a.semaphore, a.fence),
            Args::AcquireNextImage2KHR(a) => {
                let info = a.acquire_info.get()?;
                queues.acquire(info.swapchain, *a.image_index.get()?, info.semaphore, info.fence);
            }
            _ => {}
        }
        Some(())
    }

    /// A poll that found the work done must be waited for in a replay; one that did not, must not.
    fn track_waits(&mut self, args: Args) -> Awaited {
        const DONE: vk::Result = vk::Result::SUCCESS;
        let queues = &mut self.queues;
        match args {
            Args::WaitForFences(a) if a.result == DONE => {
                let batches: Vec<_> =
                    a.fences.iter().filter_map(|fence| queues.fences.get(fence)).flatten().copied().collect();
                queues.awaited(batches, a.wait_all.get() || a.fences.len() == 1)
            }
            Args::GetFenceStatus(a) if a.result == DONE => {
                queues.awaited(queues.fences.get(&a.fence).cloned().unwrap_or_default(), true)
            }
            Args::QueueWaitIdle(a) => queues.awaited(queues.last(a.queue), true),
            Args::WaitSemaphores(a) if a.result == DONE => {
                let Some(info) = a.wait_info.get() else { return Awaited::Nothing };
                let all = !info.flags.intersects(vk::SemaphoreWaitFlags::ANY) || info.semaphores.len() == 1;
                queues.saw_values(info.semaphores.iter().copied().zip(info.values.iter().copied()), all)
            }
            Args::GetSemaphoreCounterValue(a) => {
                queues.saw_values(a.value.get().map(|value| (a.semaphore, *value)), true)
            }
            Args::DeviceWaitIdle(a) => {
                let own = self.queues.queues.iter().filter(|(id, _)| self.device_of(id.0) == Some(a.device));
                let last: Vec<_> = own.filter_map(|(_, queue)| queue.last).collect();
                self.queues.awaited(last, true)
            }
            Args::GetEventStatus(a) => Awaited::Device(a.device),
            Args::GetQueryPoolResults(a) if a.result == DONE => Awaited::Device(a.device),
            Args::WaitForPresentKHR(a) if a.result == DONE => Awaited::Device(a.device),
            Args::WaitForPresent2KHR(a) if a.result == DONE => Awaited::Device(a.device),
            _ => Awaited::Nothing,
        }
    }
}

impl Queues {
    fn saw_values(&mut self, values: impl IntoIterator<Item = (vk::SemaphoreId, u64)>, all: bool) -> Awaited {
        let mut batches = Vec::new();
        for (semaphore, value) in values {
            match self.signaller(semaphore, value) {
                Some(batch) => batches.push(batch),
                None if all => self.reach(semaphore, value),
                None => {}
            }
        }
        self.awaited(batches, all)
    }
}
