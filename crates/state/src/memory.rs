//! Device memory, and where each resource lies in it.

use std::collections::BTreeMap;
use std::ops::Range;

use vkscope_registry::Args;
use vkscope_registry::vk::{self, Handle, MemoryPropertyFlags};

use crate::{Map, State};

#[derive(Clone)]
pub struct Memory {
    pub size: u64,
    /// Its property flags on the captured device.
    pub properties: MemoryPropertyFlags,
    pub type_index: u32,
    /// It was allocated with `VK_MEMORY_ALLOCATE_ZERO_INITIALIZE_BIT_EXT`.
    pub is_zeroed: bool,
    /// The buffers and images bound to it, by offset and id, with their ends.
    bound: BTreeMap<(u64, u64), u64>,
    longest: u64,
}

impl Memory {
    pub fn is_host_visible(&self) -> bool {
        self.properties.intersects(MemoryPropertyFlags::HOST_VISIBLE)
    }

    /// The ids and places of the buffers and images that overlap `range`.
    pub fn overlapping(&self, range: Range<u64>) -> impl Iterator<Item = (u64, Range<u64>)> {
        let candidates =
            self.bound.range((range.start.saturating_sub(self.longest), 0)..(range.end.max(range.start), 0));
        candidates.filter(move |(_, end)| **end > range.start).map(|(&(start, id), &end)| (id, start..end))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Placement {
    pub memory: vk::DeviceMemoryId,
    pub offset: u64,
    /// For an image, what the captured device asked for; 1 if the capture does not tell.
    pub size: u64,
}

impl Placement {
    pub fn range(&self) -> Range<u64> {
        self.offset..self.offset.saturating_add(self.size)
    }

    /// At most `size` bytes of it, from `skipped` on.
    pub(crate) fn part(&self, skipped: u64, size: u64) -> Self {
        Self { offset: self.offset.saturating_add(skipped), size: size.min(self.size.saturating_sub(skipped)), ..*self }
    }
}

#[derive(Clone, Default)]
pub struct Memories {
    allocations: Map<vk::DeviceMemoryId, Memory>,
    types: Map<vk::PhysicalDeviceId, Vec<MemoryPropertyFlags>>,
}

impl Memories {
    pub fn forget(&mut self, id: u64) {
        self.allocations.remove(&vk::DeviceMemoryId(id));
        self.types.remove(&vk::PhysicalDeviceId(id));
    }

    pub fn bind(&mut self, resource: u64, memory: vk::DeviceMemoryId, offset: u64, size: u64) -> Option<Placement> {
        let placement = Placement { memory, offset, size };
        let memory = self.allocations.get_mut(&memory)?;
        memory.bound.insert((offset, resource), placement.range().end);
        memory.longest = memory.longest.max(size);
        Some(placement)
    }

    pub fn unbind(&mut self, resource: u64, placement: Option<Placement>) {
        if let Some(placement) = placement
            && let Some(memory) = self.allocations.get_mut(&placement.memory)
        {
            memory.bound.remove(&(placement.offset, resource));
        }
    }

    fn learn_types(&mut self, device: vk::PhysicalDeviceId, properties: Option<&vk::PhysicalDeviceMemoryProperties>) {
        if let Some(properties) = properties {
            let types = properties.memory_types.iter().take(properties.memory_type_count as usize);
            self.types.insert(device, types.map(|ty| ty.property_flags).collect());
        }
    }
}

impl State {
    pub fn memory(&self, id: vk::DeviceMemoryId) -> Option<&Memory> {
        self.memories.allocations.get(&id)
    }

    /// Where the buffer or image with this id is bound.
    pub fn placement(&self, resource: u64) -> Option<Placement> {
        self.buffer(vk::BufferId(resource))
            .map_or_else(|| self.image(vk::ImageId(resource))?.placement, |buffer| buffer.placement)
    }

    /// As [`Self::placement`], with each plane of a disjoint image.
    pub fn placements(&self, resource: u64) -> Vec<Placement> {
        match self.image(vk::ImageId(resource)).filter(|image| !image.planes.is_empty()) {
            Some(image) => image.planes.iter().map(|(_, at)| *at).collect(),
            None => Vec::from_iter(self.placement(resource)),
        }
    }

    pub(crate) fn track_memory(&mut self, args: Args) {
        match args {
            Args::GetPhysicalDeviceMemoryProperties(a) => {
                self.memories.learn_types(a.physical_device, a.memory_properties.get())
            }
            Args::GetPhysicalDeviceMemoryProperties2(a) => {
                self.memories
                    .learn_types(a.physical_device, a.memory_properties.get().map(|all| &all.memory_properties));
            }
            Args::AllocateMemory(a) => {
                let (Some(info), Some(id)) = (a.allocate_info.get(), a.memory.get()) else { return };
                let physical = self.object(a.device.id()).and_then(|device| device.owner).map(vk::PhysicalDeviceId);
                let properties = physical
                    .and_then(|physical| self.memories.types.get(&physical)?.get(info.memory_type_index as usize));
                let properties = properties.copied().unwrap_or(MemoryPropertyFlags::HOST_VISIBLE);
                let flags = info.next.find::<vk::MemoryAllocateFlagsInfo>().map(|of| of.flags).unwrap_or_default();
                let memory = Memory {
                    size: info.allocation_size,
                    properties,
                    type_index: info.memory_type_index,
                    is_zeroed: flags.intersects(vk::MemoryAllocateFlags::ZERO_INITIALIZE_EXT),
                    bound: BTreeMap::new(),
                    longest: 0,
                };
                self.memories.allocations.insert(*id, memory);
            }
            _ => {}
        }
    }
}
