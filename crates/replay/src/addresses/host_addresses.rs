//! Gets the captured addresses again on lavapipe, where a device address is a host pointer.
//!
//! Pages are mapped where the program's allocations were, and imported. Shaders then run untouched, so the driver compiles
//! them as it did for the program, with any fault of its own.

use std::ops::Range;

use rangemap::RangeSet;
use vkscope_api::{Arena, Args, Arguments, Call, args, vk};
use vkscope_format::{Capture, Record};

use crate::{Error, Map};

pub const EXTENSION: &str = "VK_EXT_external_memory_host";
/// Lavapipe's `minImportedHostPointerAlignment`.
pub const PAGE: u64 = 4096;

pub struct HostAddresses {
    /// Of each allocation that holds a buffer with an address.
    starts: Map<vk::DeviceMemoryId, u64>,
    mapped: Vec<Range<u64>>,
}

impl HostAddresses {
    /// `None` if an allocation's address cannot be told, or this process has something there.
    pub fn reserve(capture: &Capture) -> Result<Option<Self>, Error> {
        let Some(allocations) = captured_ranges(capture)? else { return Ok(None) };
        let pages = allocations.values().map(|range| range.start / PAGE * PAGE..range.end.next_multiple_of(PAGE));
        let starts = allocations.iter().map(|(id, range)| (*id, range.start)).collect();
        let mut reserved = Self { starts, mapped: Vec::new() };
        for range in RangeSet::from_iter(pages) {
            if !map(&range) {
                return Ok(None);
            }
            reserved.mapped.push(range);
        }
        Ok(Some(reserved))
    }

    pub fn of(&self, memory: vk::DeviceMemoryId) -> Option<u64> {
        self.starts.get(&memory).copied()
    }
}

impl Drop for HostAddresses {
    fn drop(&mut self) {
        self.mapped.iter().for_each(unmap);
    }
}

fn captured_ranges(capture: &Capture) -> Result<Option<Map<vk::DeviceMemoryId, Range<u64>>>, Error> {
    /// Above any pointer, and far enough from the end for rounding.
    const MAX_ADDRESS: u64 = 1 << 60;
    let looked_at = [
        args::AllocateMemory::ID,
        args::BindBufferMemory::ID,
        args::BindBufferMemory2::ID,
        args::GetBufferDeviceAddress::ID,
    ];
    let (mut sizes, mut binds, mut ranges) = (Map::default(), Map::default(), Map::default());
    let (mut records, mut arena) = (capture.records(), Arena::default());
    while let Some((_, record)) = records.next()? {
        let Record::Call { command, arguments, .. } = record else { continue };
        if !looked_at.contains(&command) {
            continue;
        }
        arena.reset();
        // The replay will name a call that cannot be decoded.
        match Call::decode(command, arguments, &arena).ok().filter(|call| !call.failed()).map(|call| call.args()) {
            Some(Args::AllocateMemory(a)) => {
                let (Some(id), Some(info)) = (a.memory.get(), a.allocate_info.get()) else { continue };
                // The pages that are mapped for the first size must hold the allocation.
                if sizes.insert(*id, info.allocation_size.max(1)).is_some() {
                    return Ok(None);
                }
            }
            Some(Args::BindBufferMemory(a)) => _ = binds.insert(a.buffer, (a.memory, a.memory_offset)),
            Some(Args::BindBufferMemory2(a)) => {
                binds.extend(a.bind_infos.iter().map(|of| (of.buffer, (of.memory, of.memory_offset))));
            }
            Some(Args::GetBufferDeviceAddress(a)) => {
                let found = || {
                    let (memory, offset) = *binds.get(&a.info.get()?.buffer)?;
                    let start = a.result.checked_sub(offset)?;
                    Some((memory, start..start.checked_add(*sizes.get(&memory)?).filter(|end| *end < MAX_ADDRESS)?))
                };
                match found() {
                    Some((memory, range)) if *ranges.entry(memory).or_insert(range.clone()) == range => {}
                    _ => return Ok(None),
                }
            }
            _ => {}
        }
    }
    Ok(Some(ranges))
}

#[cfg(target_os = "linux")]
fn map(range: &Range<u64>) -> bool {
    let (wanted, size) = (std::ptr::without_provenance_mut(range.start as usize), (range.end - range.start) as usize);
    let flags = libc::MAP_PRIVATE | libc::MAP_ANONYMOUS | libc::MAP_NORESERVE | libc::MAP_FIXED_NOREPLACE;
    // SAFETY: this flag replaces no mapping. A kernel that does not know it maps elsewhere, and that is given back.
    unsafe {
        let found = libc::mmap(wanted, size, libc::PROT_READ | libc::PROT_WRITE, flags, -1, 0);
        if found != libc::MAP_FAILED && found != wanted {
            libc::munmap(found, size);
        }
        found.expose_provenance() == wanted.addr() && range.start != 0
    }
}

#[cfg(target_os = "linux")]
fn unmap(range: &Range<u64>) {
    // SAFETY: the pages are ours, and every device that imported them is gone.
    unsafe {
        libc::munmap(std::ptr::with_exposed_provenance_mut(range.start as usize), (range.end - range.start) as usize)
    };
}

#[cfg(not(target_os = "linux"))]
fn map(_: &Range<u64>) -> bool {
    false
}

#[cfg(not(target_os = "linux"))]
fn unmap(_: &Range<u64>) {}
