//! Zeroes new memory. A driver may hand out what the process has freed, which would be taken for the program's writes.

use std::{ptr, slice};

use vkscope_api::args;
use vkscope_api::vk::{self, MemoryPropertyFlags as Flags, Structure};

use crate::dispatch::Table;
use crate::external;
use crate::intercept::Downstream;

const PAGE: usize = 4096;

/// Comes after `vkAllocateMemory` has run.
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
        while_mapped(device, memory, |address| {
            let bytes = slice::from_raw_parts_mut(address.0 as *mut u8, size);
            // Reading first leaves untouched pages without memory behind them, but is slow where there is no cache.
            let is_dirty =
                |page: &&mut [u8]| !flags.intersects(Flags::HOST_CACHED) || **page != [0; PAGE][..page.len()];
            bytes.chunks_mut(PAGE).filter(is_dirty).for_each(|page| ptr::write_bytes(page.as_mut_ptr(), 0, page.len()));
            device.call(args::FlushMappedMemoryRanges {
                device: device.device(),
                memory_range_count: 1,
                memory_ranges: vk::Array::from_raw(&whole),
                result: Default::default(),
            });
        })
    }
}

/// # Safety
/// `memory` is a real handle of host-visible memory that is not mapped, and that nobody else maps meanwhile.
pub unsafe fn while_mapped(table: &Table, memory: vk::DeviceMemoryId, work: impl FnOnce(vk::Address)) -> Option<()> {
    let (device, mut address) = (table.device(), vk::Address(0));
    // SAFETY: by the contract above.
    unsafe {
        let (data, flags, result) = (vk::Pointer::from_raw(&raw mut address), Default::default(), Default::default());
        let mapped =
            table.call(args::MapMemory { device, memory, offset: 0, size: vk::WHOLE_SIZE, flags, data, result })?;
        (mapped.result == vk::Result::SUCCESS).then_some(())?;
        work(address);
        table.call(args::UnmapMemory { device, memory }).map(drop)
    }
}
