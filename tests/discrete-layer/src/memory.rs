//! Three memory types over lavapipe's one.

use std::alloc::{Layout, alloc_zeroed, dealloc};
use std::collections::BTreeMap;
use std::ffi::c_void;
use std::ops::Range;
use std::ptr;
use std::sync::Mutex;

use ash::vk::{self, Device, DeviceMemory, MemoryPropertyFlags as Flags, PhysicalDevice};
use vkscope_layer_chain::{self as chain, Hook};

use crate::arrays::{array, chained};
use crate::settings::{DEVICE_BYTES, DIRTIES_MEMORY};

pub const ATOM: u64 = 256;
pub const DEVICE_LOCAL: u32 = 0;
const NOT_COHERENT: u32 = 1;
const COHERENT: u32 = 2;
pub const ALL_TYPES: u32 = 0b111;

static ALLOCATIONS: Mutex<BTreeMap<DeviceMemory, Allocation>> = Mutex::new(BTreeMap::new());

struct Allocation {
    memory_type: u32,
    size: u64,
    mapped: Option<Range<u64>>,
    cache: Option<Cache>,
}

/// What the host sees of memory that is not coherent.
struct Cache {
    host: *mut u8,
    layout: Layout,
    device: *mut u8,
}

// Both pointers are to plain bytes that live as long as the allocation.
unsafe impl Send for Cache {}

impl Drop for Cache {
    fn drop(&mut self) {
        unsafe { dealloc(self.host, self.layout) }
    }
}

pub fn type_and_size(memory: DeviceMemory) -> (u32, u64) {
    let allocation = &ALLOCATIONS.lock().unwrap()[&memory];
    (allocation.memory_type, allocation.size)
}

pub fn instance_hooks() -> Vec<Hook> {
    hooks! {
        fn vkGetPhysicalDeviceMemoryProperties[next](
            physical: PhysicalDevice, answer: *mut vk::PhysicalDeviceMemoryProperties
        ) {
            next(physical, answer);
            split(&mut *answer);
        }
        fn vkGetPhysicalDeviceMemoryProperties2[next](
            physical: PhysicalDevice, answer: *mut vk::PhysicalDeviceMemoryProperties2
        ) {
            next(physical, answer);
            split(&mut (*answer).memory_properties);
            if let Some(budget) = chained::<vk::PhysicalDeviceMemoryBudgetPropertiesEXT>((*answer).p_next) {
                budget.heap_budget[1] = budget.heap_budget[0];
            }
        }
    }
}

fn split(properties: &mut vk::PhysicalDeviceMemoryProperties) {
    let heap = |flags| vk::MemoryHeap { size: properties.memory_heaps[0].size, flags };
    let memory_type = |property_flags, heap_index| vk::MemoryType { property_flags, heap_index };
    *properties = vk::PhysicalDeviceMemoryProperties::default()
        .memory_heaps(&[heap(vk::MemoryHeapFlags::DEVICE_LOCAL), heap(vk::MemoryHeapFlags::empty())])
        .memory_types(&[
            memory_type(Flags::DEVICE_LOCAL, 0),
            memory_type(Flags::HOST_VISIBLE | Flags::HOST_CACHED, 1),
            memory_type(Flags::HOST_VISIBLE | Flags::HOST_COHERENT, 1),
        ]);
}

pub fn device_hooks() -> Vec<Hook> {
    hooks! {
        fn vkAllocateMemory[next](
            device: Device, info: &vk::MemoryAllocateInfo, allocator: *const c_void, memory: *mut DeviceMemory
        ) -> vk::Result {
            let (memory_type, size) = (info.memory_type_index, info.allocation_size);
            require!(memory_type <= COHERENT, "vkAllocateMemory: there is no memory type {memory_type}");
            if memory_type == DEVICE_LOCAL && device_bytes_in_use() + size > *DEVICE_BYTES {
                return vk::Result::ERROR_OUT_OF_DEVICE_MEMORY;
            }
            let result = next(device, &info.memory_type_index(0), allocator, memory);
            if result == vk::Result::SUCCESS {
                dirty(device, *memory, info);
                let cache = (memory_type == NOT_COHERENT).then(|| cache(device, *memory, size));
                ALLOCATIONS.lock().unwrap().insert(*memory, Allocation { memory_type, size, mapped: None, cache });
            }
            result
        }
        fn vkFreeMemory[next](device: Device, memory: DeviceMemory, allocator: *const c_void) {
            ALLOCATIONS.lock().unwrap().remove(&memory);
            next(device, memory, allocator);
        }
        fn vkMapMemory[_next](
            device: Device, memory: DeviceMemory, offset: u64, size: u64, _flags: u32, data: *mut *mut c_void
        ) -> vk::Result {
            map(device, memory, offset, size, data)
        }
        fn vkMapMemory2[_next](device: Device, info: &vk::MemoryMapInfoKHR, data: *mut *mut c_void) -> vk::Result {
            map(device, info.memory, info.offset, info.size, data)
        }
        fn vkUnmapMemory[_next](device: Device, memory: DeviceMemory) {
            unmap(device, memory);
        }
        fn vkUnmapMemory2[_next](device: Device, info: &vk::MemoryUnmapInfoKHR) -> vk::Result {
            unmap(device, info.memory);
            vk::Result::SUCCESS
        }
        fn vkFlushMappedMemoryRanges[_next](
            device: Device, count: u32, all: *const vk::MappedMemoryRange
        ) -> vk::Result {
            transfer("vkFlushMappedMemoryRanges", array(all, count), |cache| (cache.host, cache.device))
        }
        fn vkInvalidateMappedMemoryRanges[_next](
            device: Device, count: u32, all: *const vk::MappedMemoryRange
        ) -> vk::Result {
            transfer("vkInvalidateMappedMemoryRanges", array(all, count), |cache| (cache.device, cache.host))
        }
        fn vkGetMemoryHostPointerPropertiesEXT[next](
            device: Device, kind: u32, pointer: *const c_void, answer: *mut vk::MemoryHostPointerPropertiesEXT
        ) -> vk::Result {
            let result = next(device, kind, pointer, answer);
            (*answer).memory_type_bits = 1 << COHERENT;
            result
        }
    }
}

fn device_bytes_in_use() -> u64 {
    ALLOCATIONS.lock().unwrap().values().filter(|of| of.memory_type == DEVICE_LOCAL).map(|of| of.size).sum()
}

/// A GPU's new memory holds what its last user left there, unless the program asks for zeros.
unsafe fn dirty(device: Device, memory: DeviceMemory, info: &vk::MemoryAllocateInfo) {
    const ZERO_INITIALIZE: vk::MemoryAllocateFlags = vk::MemoryAllocateFlags::from_raw(8);
    let is_zeroed =
        chained::<vk::MemoryAllocateFlagsInfo>(info.p_next).is_some_and(|of| of.flags.contains(ZERO_INITIALIZE));
    if *DIRTIES_MEMORY && info.memory_type_index == DEVICE_LOCAL && !is_zeroed {
        let mut bytes = ptr::null_mut();
        map_below(device, memory, 0, vk::WHOLE_SIZE, &mut bytes).result().unwrap();
        bytes.write_bytes(0xcd, info.allocation_size as usize);
        chain::next::<vk::PFN_vkUnmapMemory>(device, "vkUnmapMemory")(device, memory);
    }
}

unsafe fn map_below(
    device: Device,
    memory: DeviceMemory,
    offset: u64,
    size: u64,
    data: *mut *mut c_void,
) -> vk::Result {
    chain::next::<vk::PFN_vkMapMemory>(device, "vkMapMemory")(device, memory, offset, size, Default::default(), data)
}

unsafe fn cache(device: Device, memory: DeviceMemory, size: u64) -> Cache {
    let mut real = ptr::null_mut();
    map_below(device, memory, 0, vk::WHOLE_SIZE, &mut real).result().unwrap();
    let layout = Layout::from_size_align(size as usize, 4096).unwrap();
    Cache { host: alloc_zeroed(layout), layout, device: real.cast() }
}

unsafe fn map(device: Device, memory: DeviceMemory, offset: u64, size: u64, data: *mut *mut c_void) -> vk::Result {
    let mut allocations = ALLOCATIONS.lock().unwrap();
    let allocation = allocations.get_mut(&memory).unwrap();
    if allocation.memory_type == DEVICE_LOCAL {
        eprintln!("discrete layer: vkMapMemory: the memory is not host-visible");
        return vk::Result::ERROR_MEMORY_MAP_FAILED;
    }
    let end = if size == vk::WHOLE_SIZE { allocation.size } else { offset + size };
    require!(allocation.mapped.is_none(), "vkMapMemory: the memory is already mapped");
    require!(offset < end && end <= allocation.size, "vkMapMemory: bytes {offset}..{end} are outside the memory");
    allocation.mapped = Some(offset..end);
    let Some(cache) = &allocation.cache else { return map_below(device, memory, offset, size, data) };
    *data = cache.host.add(offset as usize).cast();
    vk::Result::SUCCESS
}

unsafe fn unmap(device: Device, memory: DeviceMemory) {
    let mut allocations = ALLOCATIONS.lock().unwrap();
    let allocation = allocations.get_mut(&memory).unwrap();
    require!(allocation.mapped.take().is_some(), "vkUnmapMemory: the memory is not mapped");
    if allocation.cache.is_none() {
        chain::next::<vk::PFN_vkUnmapMemory>(device, "vkUnmapMemory")(device, memory);
    }
}

/// `direction` gives the source and the destination.
unsafe fn transfer(
    command: &str,
    ranges: &[vk::MappedMemoryRange],
    direction: fn(&Cache) -> (*mut u8, *mut u8),
) -> vk::Result {
    let allocations = ALLOCATIONS.lock().unwrap();
    for range in ranges {
        let allocation = &allocations[&range.memory];
        let mapped = allocation.mapped.clone().unwrap_or_default();
        let (start, end) =
            (range.offset, if range.size == vk::WHOLE_SIZE { mapped.end } else { range.offset + range.size });
        let is_mapped = !mapped.is_empty() && mapped.start <= start && start <= end && end <= mapped.end;
        require!(is_mapped, "{command}: bytes {start}..{end} are not all mapped");
        let is_aligned = start % ATOM == 0 && (end % ATOM == 0 || end == allocation.size);
        require!(is_aligned, "{command}: bytes {start}..{end} are not whole atoms of {ATOM}");
        if let Some((from, to)) = allocation.cache.as_ref().map(direction) {
            to.add(start as usize).copy_from(from.add(start as usize), (end - start) as usize);
        }
    }
    vk::Result::SUCCESS
}
