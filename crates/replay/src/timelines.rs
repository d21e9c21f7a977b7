//! The order among a replay's queues, where it has several. Each queue counts its submits on a timeline semaphore.

use std::rc::Rc;

use ash::vk as raw;
use vkscope_registry::vk;
use vkscope_state::Batch;

use crate::device::Device;
use crate::objects::Owned;
use crate::queues::MAIN;
use crate::{Error, Map};

pub struct Timelines {
    semaphores: Vec<Owned>,
    /// For each queue, the value of its latest submit.
    submitted: Vec<u64>,
    /// For each queue, the value that the next submit waits for.
    awaited: Vec<u64>,
    /// The value of the replay's own latest work on the main queue, which all later work waits for.
    own: u64,
    /// The replay's queue for each of the program's.
    assigned: Map<vk::QueueId, usize>,
}

impl Timelines {
    /// `None` if the device has one queue.
    pub fn new(device: &Rc<Device>) -> Result<Option<Self>, Error> {
        let count = device.queues.len();
        if count == 1 {
            return Ok(None);
        }
        let mut semaphores = Vec::new();
        for _ in 0..count {
            let mut kind = raw::SemaphoreTypeCreateInfo::default().semaphore_type(raw::SemaphoreType::TIMELINE);
            let info = raw::SemaphoreCreateInfo::default().push_next(&mut kind);
            // SAFETY: a device has several queues only if it has timeline semaphores.
            semaphores.push(Owned::new(device, unsafe { device.raw.create_semaphore(&info, None) }?));
        }
        Ok(Some(Self {
            semaphores,
            submitted: vec![0; count],
            awaited: vec![0; count],
            own: 0,
            assigned: Map::default(),
        }))
    }

    /// A queue of the program takes the next one that was set aside for its family, and shares one if none is left.
    pub fn queue_of(&mut self, device: &Device, batch: &Batch) -> usize {
        if let Some(known) = self.assigned.get(&batch.queue) {
            return *known;
        }
        let all = &device.queues.all;
        let mut fitting = (0..all.len()).filter(|queue| all[*queue].captured_family == Some(batch.queue_family));
        let free = fitting.clone().find(|queue| self.assigned.values().all(|taken| taken != queue));
        *self.assigned.entry(batch.queue).or_insert(free.or(fitting.next_back()).unwrap_or(MAIN))
    }

    /// How many queues have run the program's work.
    pub fn used(&self) -> usize {
        (0..self.semaphores.len()).filter(|queue| self.assigned.values().any(|taken| taken == queue)).count()
    }

    pub fn wait_for(&mut self, queue: usize, value: u64) {
        self.awaited[queue] = self.awaited[queue].max(value);
    }

    /// For the next submit to `queue`: the semaphores and values to wait for, and those to signal.
    pub fn advance(&mut self, queue: usize, is_own: bool) -> (Vec<(raw::Semaphore, u64)>, (raw::Semaphore, u64)) {
        self.wait_for(MAIN, self.own);
        let awaited = std::mem::replace(&mut self.awaited, vec![0; self.semaphores.len()]);
        let values = if is_own { &self.submitted } else { &awaited };
        let others = (0..values.len()).filter(|other| *other != queue && values[*other] > 0);
        let waits = others.map(|other| (self.semaphores[other].get(), values[other])).collect();
        self.submitted[queue] += 1;
        if is_own {
            self.own = self.submitted[queue];
        }
        (waits, (self.semaphores[queue].get(), self.submitted[queue]))
    }
}
