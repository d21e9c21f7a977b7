//! One queue for each family, over lavapipe's one.

use std::collections::BTreeMap;
use std::ffi::c_void;
use std::sync::{Condvar, Mutex};

use ash::vk::{self, Device, Fence, Handle, Queue, Semaphore};
use vkscope_layer_chain::{self as chain, Hook, Key, passing_hooks};

use crate::arrays::{array, chained};
use crate::families::{GENERAL, TRANSFER, family_of};
use crate::faults;
use crate::schedule::{Batch, Point, Schedule};

static DEVICES: Mutex<BTreeMap<Key, &Queues>> = Mutex::new(BTreeMap::new());

type Pointer = *const c_void;

struct Queues {
    families: Vec<u32>,
    real: Queue,
    /// Points to a dispatch key and nothing else.
    transfer: Queue,
    /// Its lock is also that of the real queue.
    schedule: Mutex<Schedule>,
    released: Condvar,
}

pub unsafe fn create(device: Device, families: Vec<u32>) {
    let mut real = Queue::null();
    chain::next::<vk::PFN_vkGetDeviceQueue>(device, "vkGetDeviceQueue")(device, GENERAL, 0, &mut real);
    // The loader does this only for a queue that the program asks for.
    *(real.as_raw() as *mut Key) = chain::key(device);
    let transfer = Queue::from_raw(Box::into_raw(Box::new(chain::key(device))) as u64);
    let queues = Queues { families, real, transfer, schedule: Mutex::default(), released: Condvar::new() };
    DEVICES.lock().unwrap().insert(chain::key(device), Box::leak(Box::new(queues)));
}

unsafe fn queues(dispatchable: impl Handle) -> &'static Queues {
    DEVICES.lock().unwrap()[&chain::key(dispatchable)]
}

impl Queues {
    fn get(&self, family: u32, index: u32) -> Queue {
        let exists = self.families.contains(&family) && index == 0;
        require!(exists, "vkGetDeviceQueue: the device was made without queue {index} of family {family}");
        if family == TRANSFER { self.transfer } else { self.real }
    }

    fn family(&self, queue: Queue) -> u32 {
        if queue == self.transfer { TRANSFER } else { GENERAL }
    }

    unsafe fn submit(&self, queue: Queue, mut batches: Vec<Batch>, fence: Fence) -> vk::Result {
        let family = self.family(queue);
        for owner in batches.iter().flat_map(|batch| &batch.commands).map(|cmd| family_of(*cmd)) {
            require!(
                owner == family,
                "vkQueueSubmit: a command buffer of family {owner} on a queue of family {family}"
            );
        }
        if let Some(result) = faults::at_submit(batches.iter().any(|batch| !batch.commands.is_empty())) {
            return result;
        }
        let last = batches.pop().unwrap_or_default();
        batches.push(Batch { fence, ..last });
        self.change(|schedule| schedule.held.extend(batches.into_iter().map(|batch| Batch { family, ..batch })))
    }

    /// Gives the driver whatever can run after the change.
    unsafe fn change(&self, change: impl FnOnce(&mut Schedule)) -> vk::Result {
        let mut schedule = self.schedule.lock().unwrap();
        change(&mut schedule);
        self.released.notify_all();
        let mut results = std::iter::from_fn(|| schedule.take_ready()).map(|batch| self.issue(batch));
        results.find(|result| *result != vk::Result::SUCCESS).unwrap_or(vk::Result::SUCCESS)
    }

    unsafe fn issue(&self, batch: Batch) -> vk::Result {
        let (waits, wait_values): (Vec<_>, Vec<_>) = batch.waits.into_iter().unzip();
        let (signals, signal_values): (Vec<_>, Vec<_>) = batch.signals.into_iter().unzip();
        let stages = vec![vk::PipelineStageFlags::ALL_COMMANDS; waits.len()];
        let mut values = vk::TimelineSemaphoreSubmitInfo::default()
            .wait_semaphore_values(&wait_values)
            .signal_semaphore_values(&signal_values);
        let info = vk::SubmitInfo::default()
            .wait_semaphores(&waits)
            .wait_dst_stage_mask(&stages)
            .command_buffers(&batch.commands)
            .signal_semaphores(&signals)
            .push_next(&mut values);
        chain::next::<vk::PFN_vkQueueSubmit>(self.real, "vkQueueSubmit")(self.real, 1, &info, batch.fence)
    }

    /// Makes a call on the real queue, once the driver has all that went to these families.
    fn behind(&self, families: &[u32], call: impl FnOnce(Queue) -> vk::Result) -> vk::Result {
        let is_held = |schedule: &mut Schedule| schedule.held.iter().any(|batch| families.contains(&batch.family));
        let _queue = self.released.wait_while(self.schedule.lock().unwrap(), is_held).unwrap();
        call(self.real)
    }

    fn behind_general(&self, queue: Queue, command: &str, call: impl FnOnce(Queue) -> vk::Result) -> vk::Result {
        require!(self.family(queue) == GENERAL, "{command}: the queue can only transfer");
        faults::at_idle().unwrap_or_else(|| self.behind(&[GENERAL], call))
    }
}

/// The waits and the signals of a `VkSubmitInfo` or a `VkBindSparseInfo`.
unsafe fn points(chain: Pointer, waits: &[Semaphore], signals: &[Semaphore]) -> (Vec<Point>, Vec<Point>) {
    let info = chained::<vk::TimelineSemaphoreSubmitInfo>(chain).copied().unwrap_or_default();
    let pair = |semaphores: &[Semaphore], values: &[u64]| {
        semaphores.iter().copied().zip(values.iter().copied().chain(std::iter::repeat(0))).collect()
    };
    (
        pair(waits, array(info.p_wait_semaphore_values, info.wait_semaphore_value_count)),
        pair(signals, array(info.p_signal_semaphore_values, info.signal_semaphore_value_count)),
    )
}

unsafe fn batch(info: &vk::SubmitInfo) -> Batch {
    let waits = array(info.p_wait_semaphores, info.wait_semaphore_count);
    let (waits, signals) = points(info.p_next, waits, array(info.p_signal_semaphores, info.signal_semaphore_count));
    let commands = array(info.p_command_buffers, info.command_buffer_count).to_vec();
    Batch { waits, commands, signals, ..Default::default() }
}

unsafe fn batch2(info: &vk::SubmitInfo2) -> Batch {
    let points = |all: &[vk::SemaphoreSubmitInfo]| all.iter().map(|one| (one.semaphore, one.value)).collect();
    let commands = array(info.p_command_buffer_infos, info.command_buffer_info_count);
    Batch {
        waits: points(array(info.p_wait_semaphore_infos, info.wait_semaphore_info_count)),
        commands: commands.iter().map(|one| one.command_buffer).collect(),
        signals: points(array(info.p_signal_semaphore_infos, info.signal_semaphore_info_count)),
        ..Default::default()
    }
}

pub fn hooks() -> Vec<Hook> {
    let own = hooks! {
        fn vkGetDeviceQueue[_next](device: Device, family: u32, index: u32, queue: *mut Queue) {
            *queue = queues(device).get(family, index);
        }
        fn vkGetDeviceQueue2[_next](device: Device, info: &vk::DeviceQueueInfo2, queue: *mut Queue) {
            *queue = queues(device).get(info.queue_family_index, info.queue_index);
        }
        fn vkQueueSubmit[_next](queue: Queue, count: u32, all: *const vk::SubmitInfo, fence: Fence) -> vk::Result {
            queues(queue).submit(queue, array(all, count).iter().map(|info| batch(info)).collect(), fence)
        }
        fn vkQueueSubmit2[_next](queue: Queue, count: u32, all: *const vk::SubmitInfo2, fence: Fence) -> vk::Result {
            queues(queue).submit(queue, array(all, count).iter().map(|info| batch2(info)).collect(), fence)
        }
        fn vkQueueBindSparse[next](
            queue: Queue, count: u32, all: *const vk::BindSparseInfo, fence: Fence
        ) -> vk::Result {
            let result = queues(queue).behind_general(queue, "vkQueueBindSparse", |real| next(real, count, all, fence));
            for info in array(all, count) {
                let signalled = array(info.p_signal_semaphores, info.signal_semaphore_count);
                let (_, signals) = points(info.p_next, &[], signalled);
                let _ = queues(queue).change(|schedule| schedule.promise(&signals));
            }
            result
        }
        fn vkQueuePresentKHR[next](queue: Queue, info: Pointer) -> vk::Result {
            queues(queue).behind_general(queue, "vkQueuePresentKHR", |real| next(real, info))
        }
        fn vkQueueWaitIdle[next](queue: Queue) -> vk::Result {
            let queues = queues(queue);
            faults::at_idle().unwrap_or_else(|| queues.behind(&[queues.family(queue)], |real| next(real)))
        }
        fn vkDeviceWaitIdle[next](device: Device) -> vk::Result {
            faults::at_idle().unwrap_or_else(|| queues(device).behind(&[GENERAL, TRANSFER], |_| next(device)))
        }
        fn vkCreateSemaphore[next](
            device: Device, info: &vk::SemaphoreCreateInfo, allocator: Pointer, semaphore: *mut Semaphore
        ) -> vk::Result {
            let result = next(device, info, allocator, semaphore);
            let timelines = &mut queues(device).schedule.lock().unwrap().timelines;
            let kind = chained::<vk::SemaphoreTypeCreateInfo>(info.p_next);
            match kind.filter(|kind| kind.semaphore_type == vk::SemaphoreType::TIMELINE) {
                Some(timeline) => timelines.insert(*semaphore, timeline.initial_value),
                None => timelines.remove(&*semaphore),
            };
            result
        }
        fn vkSignalSemaphore[next](device: Device, info: &vk::SemaphoreSignalInfo) -> vk::Result {
            let signal = [(info.semaphore, info.value)];
            match next(device, info) {
                vk::Result::SUCCESS => queues(device).change(|schedule| schedule.promise(&signal)),
                error => error,
            }
        }
        fn vkSetDebugUtilsObjectNameEXT[next](device: Device, info: &vk::DebugUtilsObjectNameInfoEXT) -> vk::Result {
            let is_ours = info.object_handle == queues(device).transfer.as_raw();
            if is_ours { vk::Result::SUCCESS } else { next(device, info) }
        }
    };
    let labels = passing_hooks! { real_queue -> ():
        vkQueueBeginDebugUtilsLabelEXT(Queue, Pointer);
        vkQueueInsertDebugUtilsLabelEXT(Queue, Pointer);
        vkQueueEndDebugUtilsLabelEXT(Queue);
    };
    [&own[..], &labels].concat()
}

unsafe fn real_queue(queue: Queue, _: &str) -> Queue {
    queues(queue).real
}
