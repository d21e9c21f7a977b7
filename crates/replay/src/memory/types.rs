//! Chooses memory types, with no device.

use ash::vk::{MemoryPropertyFlags as Flags, PhysicalDeviceMemoryProperties};
use gpu_allocator::MemoryLocation;

/// The properties of memory that a replay maps. It never flushes or invalidates, so the memory must be coherent.
pub const MAPPABLE: Flags = Flags::from_raw(Flags::HOST_VISIBLE.as_raw() | Flags::HOST_COHERENT.as_raw());

/// The types among `bits` that can serve, the best first. `captured` is the one that the program took on this device.
pub fn ranked(
    device: &PhysicalDeviceMemoryProperties,
    bits: u32,
    location: MemoryLocation,
    captured: Option<u32>,
) -> Vec<u32> {
    let (required, wanted) = match location {
        MemoryLocation::CpuToGpu => (MAPPABLE, Flags::DEVICE_LOCAL),
        MemoryLocation::GpuToCpu => (MAPPABLE, Flags::HOST_CACHED),
        MemoryLocation::GpuOnly | MemoryLocation::Unknown => (Flags::empty(), Flags::DEVICE_LOCAL),
    };
    let flags = |index: u32| device.memory_types[index as usize].property_flags;
    let can_serve = |&index: &u32| {
        // Device-coherent memory needs a feature, which is on only if the program used such memory.
        let needs_feature = flags(index).contains(Flags::DEVICE_COHERENT_AMD) && captured != Some(index);
        let is_special = flags(index).intersects(Flags::PROTECTED | Flags::LAZILY_ALLOCATED);
        bits >> index & 1 == 1 && flags(index).contains(required) && !is_special && !needs_feature
    };
    let mut types = Vec::from_iter((0..device.memory_type_count).filter(can_serve));
    types.sort_by_key(|&index| (captured != Some(index), !flags(index).contains(wanted)));
    types
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_programs_type_comes_first_and_other_heaps_last() {
        let flags = [
            Flags::empty(),
            Flags::DEVICE_LOCAL,
            Flags::HOST_VISIBLE | Flags::HOST_CACHED,
            MAPPABLE | Flags::HOST_CACHED,
            MAPPABLE | Flags::DEVICE_LOCAL,
            Flags::DEVICE_LOCAL | Flags::LAZILY_ALLOCATED,
        ];
        let types = flags.map(|property_flags| ash::vk::MemoryType { property_flags, heap_index: 0 });
        let device = PhysicalDeviceMemoryProperties::default().memory_types(&types);
        assert_eq!(ranked(&device, !0, MemoryLocation::GpuOnly, None), [1, 4, 0, 2, 3]);
        assert_eq!(ranked(&device, 0b1_0011, MemoryLocation::GpuOnly, Some(4)), [4, 1, 0]);
        assert_eq!(ranked(&device, !0, MemoryLocation::GpuOnly, Some(5))[0], 1);
        assert_eq!(ranked(&device, !0, MemoryLocation::GpuToCpu, Some(2)), [3, 4]);
        assert_eq!(ranked(&device, !0, MemoryLocation::CpuToGpu, None), [4, 3]);
    }
}
