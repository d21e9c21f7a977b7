//! Zeroes new memory, since the shadow and a replay both start from zeros. A driver may hand out what the process has
//! freed.

use std::{ptr, slice};

use vkscope_registry::args;
use vkscope_registry::vk::{self, MemoryPropertyFlags as Flags, Structure};

use super::device_memory::map_whole;
use crate::dispatch::Table;
use crate::external;
use crate::intercept::Downstream;

const PAGE: usize = 4096;

/// Call this after `vkAllocateMemory` has run.
pub fn zero(device: &Table, downstream: &mut Downstream) -> Option<()> {
    let call = downstream.arguments::<args::AllocateMemory>().filter(|call| call.result == vk::Result::SUCCESS)?;
    let (info, memory) = (call.allocate_info.get()?, *call.memory.get()?);
    let flags = *device.physical.get()?.memory_types.get(info.memory_type_index as usize)?;
    let has_contents = external::is_imported(info) || external::host_pointer(info).is_some();
    (flags.intersects(Flags::HOST_VISIBLE) && !has_contents).then_some(())?;
    let size = usize::try_from(info.allocation_size).ok()?;
    let whole = vk::MappedMemoryRange { memory, size: vk::WHOLE_SIZE, ..Structure::empty() };
    // SAFETY: the memory is host-visible and of that size, and nobody else knows its handle yet.
    unsafe {
        let bytes = slice::from_raw_parts_mut(map_whole(device, memory).ok()?.0 as *mut u8, size);
        // Reading first leaves untouched pages without memory behind them, but is slow where there is no cache.
        let is_dirty = |page: &&mut [u8]| !flags.intersects(Flags::HOST_CACHED) || **page != [0; PAGE][..page.len()];
        bytes.chunks_mut(PAGE).filter(is_dirty).for_each(|page| ptr::write_bytes(page.as_mut_ptr(), 0, page.len()));
        device.call(args::FlushMappedMemoryRanges {
            device: device.device(),
            memory_range_count: 1,
            memory_ranges: vk::Array::from_raw(&whole),
            result: Default::default(),
        });
        device.call(args::UnmapMemory { device: device.device(), memory }).map(drop)
    }
}
