//! The order in which two queues' batches can run on one, with none waiting for a later one.

use std::collections::BTreeMap;

use ash::vk;

/// The value means nothing for a binary semaphore.
pub type Point = (vk::Semaphore, u64);

#[derive(Default)]
pub struct Batch {
    pub family: u32,
    pub waits: Vec<Point>,
    pub commands: Vec<vk::CommandBuffer>,
    pub signals: Vec<Point>,
    pub fence: vk::Fence,
}

#[derive(Default)]
pub struct Schedule {
    pub held: Vec<Batch>,
    /// The value that each timeline semaphore will reach through what the driver has been given.
    pub timelines: BTreeMap<vk::Semaphore, u64>,
}

impl Schedule {
    pub fn promise(&mut self, signals: &[Point]) {
        for (semaphore, value) in signals {
            self.timelines.entry(*semaphore).and_modify(|promised| *promised = (*promised).max(*value));
        }
    }

    pub fn take_ready(&mut self) -> Option<Batch> {
        let batch = self.held.remove((0..self.held.len()).find(|position| self.is_ready(*position))?);
        self.promise(&batch.signals);
        Some(batch)
    }

    fn is_ready(&self, position: usize) -> bool {
        let (earlier, batch) = (&self.held[..position], &self.held[position]);
        let is_met = |(semaphore, value): &Point| match self.timelines.get(semaphore) {
            Some(promised) => promised >= value,
            None => earlier.iter().flat_map(|other| &other.signals).all(|(signalled, _)| signalled != semaphore),
        };
        earlier.iter().all(|other| other.family != batch.family) && batch.waits.iter().all(is_met)
    }
}
