//! The queues that a replay runs on: one, or on request one for each of the program's.

use std::cmp::Reverse;

use ash::vk::{self as raw, QueueFlags as Flags};
use vkscope_registry::vk;

use crate::Error;
use crate::driver::{Driver, Physical};

/// The queue that can do everything, which also does the replay's own work.
pub const MAIN: usize = 0;
/// Above the queues that a program uses in one family.
const MAX_PER_FAMILY: usize = 16;

pub struct Queues {
    pub main_family: raw::QueueFamilyProperties,
    pub all: Vec<Queue>,
    /// The queue families in use, each listed once.
    families: Vec<u32>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Queue {
    pub handle: raw::Queue,
    pub family: u32,
    index: u32,
    /// The family of the program's queue that it stands for, if any.
    pub captured_family: Option<u32>,
}

impl Queues {
    /// With `captured_families`, the queues that `info` asks for stay apart as far as the device has queues.
    pub fn choose(
        driver: &Driver,
        physical: &Physical,
        info: &vk::DeviceCreateInfo,
        captured_families: Option<&[vk::QueueFlags]>,
    ) -> Result<Self, Error> {
        // SAFETY: the handle is this instance's.
        let mut offered = unsafe { driver.instance.get_physical_device_queue_family_properties(physical.handle) };
        let with = |flags| offered.iter().position(|family| family.queue_flags.contains(flags));
        let main = with(Flags::GRAPHICS | Flags::COMPUTE).or_else(|| with(Flags::COMPUTE));
        let main = main.ok_or_else(|| Error::Device(format!("{} has no queue that can run shaders", physical.name)))?;
        // The program kept to the limits of its own families, and these have more than most.
        let is_limited = |family: &&mut raw::QueueFamilyProperties| {
            let granularity = family.min_image_transfer_granularity;
            family.timestamp_valid_bits == 0 || [granularity.width, granularity.height, granularity.depth] != [1; 3]
        };
        if !driver.has_captured(physical) {
            offered.iter_mut().filter(is_limited).for_each(|family| family.queue_count = 0);
        }
        let wanted = captured_families.into_iter().flat_map(|abilities| {
            info.queue_create_infos.iter().flat_map(|of| {
                let needs = abilities.get(of.queue_family_index as usize).map_or(!0, |flags| flags.0);
                let count = (of.queue_count as usize).min(MAX_PER_FAMILY);
                std::iter::repeat_n((of.queue_family_index, Flags::from_raw(needs)), count)
            })
        });
        let all = assign(&offered, main as u32, wanted.collect());
        let mut families = Vec::from_iter(all.iter().map(|queue| queue.family));
        families.sort_unstable();
        families.dedup();
        Ok(Self { main_family: offered[main], all, families })
    }

    pub fn len(&self) -> usize {
        self.all.len()
    }

    pub fn create_infos(&self) -> Vec<raw::DeviceQueueCreateInfo<'static>> {
        static PRIORITIES: [f32; MAX_PER_FAMILY] = [1.0; MAX_PER_FAMILY];
        let info = |&family: &u32| {
            let count = self.all.iter().filter(|queue| queue.family == family).count();
            raw::DeviceQueueCreateInfo::default().queue_family_index(family).queue_priorities(&PRIORITIES[..count])
        };
        self.families.iter().map(info).collect()
    }

    /// Without timeline semaphores, only the main queue is used.
    ///
    /// # Safety
    /// The device was made with [`Self::create_infos`].
    pub unsafe fn fetch(&mut self, device: &ash::Device, has_timelines: bool) {
        if !has_timelines {
            self.all.truncate(1);
            self.families = vec![self.all[MAIN].family];
        }
        for queue in &mut self.all {
            // SAFETY: by the contract above.
            queue.handle = unsafe { device.get_device_queue(queue.family, queue.index) };
        }
    }

    /// The sharing mode of every buffer and image. A snapshot does not tell which family owns one, so all do.
    pub fn sharing(&self) -> (raw::SharingMode, &[u32]) {
        if self.families.len() > 1 {
            (raw::SharingMode::CONCURRENT, &self.families)
        } else {
            (raw::SharingMode::EXCLUSIVE, &[])
        }
    }

    /// [`Self::sharing`], for a call that is decoded for this device.
    pub fn share(&self, mode: &mut vk::SharingMode, count: &mut u32, indices: &mut vk::Array<u32>) {
        let (sharing, families) = self.sharing();
        (mode.0, *count) = (sharing.as_raw(), families.len() as u32);
        // SAFETY: the device outlives its calls, and only the driver reads the array.
        let array = unsafe { vk::Array::from_raw(families.as_ptr()) };
        *indices = if families.is_empty() { vk::Array::NULL } else { array };
    }
}

/// Gives each `wanted` queue, with its captured family, a free one of the least capable family that can do its work.
fn assign(offered: &[raw::QueueFamilyProperties], main: u32, mut wanted: Vec<(u32, Flags)>) -> Vec<Queue> {
    let shading = |flags: Flags| flags & (Flags::GRAPHICS | Flags::COMPUTE);
    let rank = |flags: Flags| shading(flags).as_raw().count_ones();
    wanted.sort_by_key(|(_, needs)| Reverse(rank(*needs)));
    let mut wanted = wanted.into_iter();
    let mut queues = vec![Queue { family: main, captured_family: wanted.next().map(|(of, _)| of), ..Queue::default() }];
    for (captured, needs) in wanted {
        let taken = |family| queues.iter().filter(|queue| queue.family == family).count() as u32;
        let can_serve = |(family, of): &(u32, &raw::QueueFamilyProperties)| {
            of.queue_flags.contains(shading(needs))
                && of.queue_flags.intersects(Flags::GRAPHICS | Flags::COMPUTE | Flags::TRANSFER)
                && taken(*family) < of.queue_count.min(MAX_PER_FAMILY as u32)
        };
        if let Some((family, _)) = (0..).zip(offered).filter(can_serve).min_by_key(|(_, of)| rank(of.queue_flags)) {
            queues.push(Queue { family, index: taken(family), captured_family: Some(captured), ..Queue::default() });
        }
    }
    queues
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_queue_gets_the_least_capable_family_that_has_one_free() {
        let (all, compute, transfer) = (Flags::GRAPHICS | Flags::COMPUTE, Flags::COMPUTE, Flags::TRANSFER);
        let offered =
            [(all, 1), (compute, 2), (Flags::SPARSE_BINDING, 1), (transfer, 1)].map(|(queue_flags, queue_count)| {
                raw::QueueFamilyProperties { queue_flags, queue_count, ..Default::default() }
            });
        let wanted = vec![(7, transfer), (7, transfer), (7, transfer), (5, compute), (4, all), (4, all)];
        let found =
            assign(&offered, 0, wanted).into_iter().map(|of| (of.captured_family.unwrap(), of.family, of.index));
        assert_eq!(Vec::from_iter(found), [(4, 0, 0), (5, 1, 0), (7, 3, 0), (7, 1, 1)]);
        assert_eq!(assign(&offered, 0, Vec::new()), [Queue::default()]);
    }
}
