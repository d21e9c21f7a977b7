//! Gets the captured addresses again on lavapipe, where a device address is a host pointer.
//!
//! Pages are mapped where the program's allocations were, and imported. Shaders then run untouched, so the driver
//! compiles them as it did for the program, with any fault of its own.

use std::ops::Range;

use rangemap::RangeSet;
use vkscope_registry::vk;

use crate::Map;

pub const EXTENSION: &str = "VK_EXT_external_memory_host";
/// Lavapipe's `minImportedHostPointerAlignment`.
pub const PAGE: u64 = 4096;

pub struct HostAddresses {
    /// The start of each allocation that holds a buffer with an address.
    starts: Map<vk::DeviceMemoryId, u64>,
    mapped: Vec<Range<u64>>,
}

impl HostAddresses {
    /// Reserves the addresses that the allocations had. `None` if this process has something there.
    pub fn reserve(allocations: &Map<vk::DeviceMemoryId, Range<u64>>) -> Option<Self> {
        let pages = allocations.values().map(|range| range.start / PAGE * PAGE..range.end.next_multiple_of(PAGE));
        let starts = allocations.iter().map(|(id, range)| (*id, range.start)).collect();
        let mut reserved = Self { starts, mapped: Vec::new() };
        for range in RangeSet::from_iter(pages) {
            if !map(&range) {
                return None;
            }
            reserved.mapped.push(range);
        }
        Some(reserved)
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
