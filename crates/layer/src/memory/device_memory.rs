//! The driver's mapping of a whole allocation. It lasts until the allocation is freed.

use std::ops::Range;
use std::ptr;
use std::sync::Arc;
use std::sync::atomic::{Ordering, fence};

use vkscope_registry::args;
use vkscope_registry::vk::{self, DriverId, MemoryPropertyFlags as Flags, Structure};

use super::dirty_pages::{DirtyPages, Kernel, SecondMapping};
use super::host_pages::Anonymous;
use super::ranges::{Ranges, rounded_out};
use crate::dispatch::Table;

/// Comparing fewer bytes costs less than asking the kernel about them.
const MIN_PROTECTED_BYTES: u64 = 256 << 10;

/// An allocation, as the driver knows it.
#[derive(Clone)]
pub struct DeviceMemory {
    pub device: Arc<Table>,
    pub handle: vk::DeviceMemoryId,
    pub size: u64,
    pub properties: Flags,
}

impl DeviceMemory {
    /// For a mapping of ours that nothing uses any more.
    pub fn unmap(&self) {
        // SAFETY: the handle is this device's, and we are inside a call for which the program has it to itself.
        unsafe { self.device.call(args::UnmapMemory { device: self.device.device(), memory: self.handle }) };
    }
}

pub struct DeviceMapping {
    memory: DeviceMemory,
    address: usize,
    /// Set only for a software device, since only its writes show in the page tables.
    kernel: Option<&'static Kernel>,
    dirty: Option<DirtyPages>,
    /// Keeps our own writes from counting as the device's.
    for_writing: Option<SecondMapping>,
}

impl DeviceMapping {
    /// `imported` is what the driver made the allocation of, if it was a host pointer.
    ///
    /// # Safety
    /// The memory is not mapped, nobody else maps it, and it outlives the result.
    pub unsafe fn new(
        memory: &DeviceMemory,
        imported: Option<&Anonymous>,
        kernel: Option<&'static Kernel>,
    ) -> Result<Self, vk::Result> {
        let address = match imported {
            Some(pages) if !memory.properties.intersects(Flags::HOST_VISIBLE) => pages.address(),
            // SAFETY: by the contract above.
            _ => unsafe { map_whole(&memory.device, memory.handle)?.0 },
        };
        let driver = memory.device.physical.get().map(|physical| physical.driver);
        let is_software = matches!(driver, Some(DriverId::MESA_LLVMPIPE | DriverId::GOOGLE_SWIFTSHADER));
        let kernel = kernel.filter(|_| is_software && imported.is_none());
        let for_writing = kernel
            .filter(|_| memory.size >= MIN_PROTECTED_BYTES && memory.properties.intersects(Flags::HOST_COHERENT))
            .and_then(|kernel| SecondMapping::new(kernel, address, memory.size));
        Ok(Self { memory: memory.clone(), address, kernel, dirty: None, for_writing })
    }

    pub fn at(&self, offset: u64) -> *mut u8 {
        ptr::with_exposed_provenance_mut(self.address + offset as usize)
    }

    /// The same byte in the mapping that our own writes go through, if there is one.
    pub fn second_at(&self, offset: u64) -> Option<*mut u8> {
        self.for_writing.as_ref().map(|second| ptr::with_exposed_provenance_mut(second.address + offset as usize))
    }

    /// Where [`Self::write`] puts `offset`.
    pub fn written_at(&self, offset: u64) -> *mut u8 {
        self.second_at(offset).unwrap_or(self.at(offset))
    }

    pub fn is_cached(&self) -> bool {
        self.memory.properties.intersects(Flags::HOST_CACHED)
    }

    /// Stops relying on the page tables, for memory that the driver also writes at other addresses, as it does behind a
    /// sparse resource.
    pub fn distrust_page_tables(&mut self) {
        (self.kernel, self.dirty) = (None, None);
    }

    /// The parts of `wanted` that may have been written since they were last taken.
    pub fn take_dirty(&mut self, wanted: Ranges) -> Ranges {
        if wanted.byte_count() < MIN_PROTECTED_BYTES {
            return wanted;
        }
        // Protection slows the device's first write to each page, so it begins only once it saves a comparison.
        if let Some(kernel) = self.kernel.take() {
            self.dirty = DirtyPages::new(kernel, self.address, self.memory.size, Ranges::from(0..self.memory.size));
        }
        self.dirty.as_mut().map(|dirty| dirty.take(&wanted)).unwrap_or(wanted)
    }

    /// Must be followed by [`Self::flush`].
    #[inline]
    pub fn write(&self, offset: u64, data: &[u8]) {
        assert!(offset + data.len() as u64 <= self.memory.size);
        // SAFETY: the range is mapped.
        unsafe { ptr::copy_nonoverlapping(data.as_ptr(), self.written_at(offset), data.len()) };
    }

    /// Must follow [`Self::invalidate`].
    pub fn read(&self, offset: u64, data: &mut [u8]) {
        assert!(offset + data.len() as u64 <= self.memory.size);
        #[cfg(target_arch = "x86_64")]
        if !self.is_cached() && is_x86_feature_detected!("sse4.1") {
            // SAFETY: the range is mapped, and the processor has the instruction.
            return unsafe { read_uncached(self.at(offset), data) };
        }
        // SAFETY: the range is mapped.
        unsafe { ptr::copy_nonoverlapping(self.at(offset), data.as_mut_ptr(), data.len()) };
    }

    pub fn flush(&self, ranges: impl Iterator<Item = Range<u64>>) {
        // Drains the processor's write-combining buffers.
        fence(Ordering::SeqCst);
        if let Some(atoms) = self.atoms(ranges) {
            // SAFETY: the ranges are mapped, and each ends on an atom or with the allocation.
            unsafe {
                self.memory.device.call(args::FlushMappedMemoryRanges {
                    device: self.memory.device.device(),
                    memory_range_count: atoms.len() as u32,
                    memory_ranges: vk::Array::from_raw(atoms.as_ptr()),
                    result: Default::default(),
                });
            }
        }
    }

    pub fn invalidate(&self, ranges: impl Iterator<Item = Range<u64>>) {
        if let Some(atoms) = self.atoms(ranges) {
            // SAFETY: as in `flush`.
            unsafe {
                self.memory.device.call(args::InvalidateMappedMemoryRanges {
                    device: self.memory.device.device(),
                    memory_range_count: atoms.len() as u32,
                    memory_ranges: vk::Array::from_raw(atoms.as_ptr()),
                    result: Default::default(),
                });
            }
        }
        // Streaming loads may pass earlier ones.
        fence(Ordering::SeqCst);
    }

    pub fn needs_flush(&self) -> bool {
        self.memory.properties.intersects(Flags::HOST_VISIBLE)
            && !self.memory.properties.intersects(Flags::HOST_COHERENT)
    }

    fn atoms(&self, ranges: impl Iterator<Item = Range<u64>>) -> Option<Vec<vk::MappedMemoryRange<'static>>> {
        let atom = self.memory.device.physical.get().filter(|_| self.needs_flush())?.atom_size.max(1);
        let atoms: Ranges = ranges.map(|range| rounded_out(&range, atom)).collect();
        let mapped_range = |range: Range<u64>| vk::MappedMemoryRange {
            memory: self.memory.handle,
            offset: range.start,
            size: range.end.min(self.memory.size) - range.start,
            ..Structure::empty()
        };
        (!atoms.is_empty()).then(|| atoms.iter().map(mapped_range).collect())
    }
}

/// # Safety
/// `memory` is a real handle of host-visible memory that is not mapped, and that nobody else maps meanwhile.
pub unsafe fn map_whole(table: &Table, memory: vk::DeviceMemoryId) -> Result<vk::Address, vk::Result> {
    let mut address = vk::Address(0);
    // SAFETY: by the contract above.
    let mapped = unsafe {
        table.call(args::MapMemory {
            device: table.device(),
            memory,
            offset: 0,
            size: vk::WHOLE_SIZE,
            flags: Default::default(),
            data: vk::Pointer::from_raw(&raw mut address),
            result: Default::default(),
        })
    };
    match mapped.map_or(vk::Result::ERROR_MEMORY_MAP_FAILED, |call| call.result) {
        vk::Result::SUCCESS => Ok(address),
        error => Err(error),
    }
}

/// An ordinary load from write-combined memory fetches its own bytes. A streaming load fetches a whole line.
///
/// # Safety
/// `source` has as many bytes as `target`.
#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "sse4.1")]
unsafe fn read_uncached(source: *const u8, target: &mut [u8]) {
    use std::arch::x86_64::{_mm_storeu_si128, _mm_stream_load_si128};
    let head = source.align_offset(16).min(target.len());
    let tail = head + (target.len() - head) / 16 * 16;
    // SAFETY: every access is within the length of `target`, and the streaming loads are aligned.
    unsafe {
        ptr::copy_nonoverlapping(source, target.as_mut_ptr(), head);
        for at in (head..tail).step_by(16) {
            _mm_storeu_si128(target.as_mut_ptr().add(at).cast(), _mm_stream_load_si128(source.add(at).cast()));
        }
        ptr::copy_nonoverlapping(source.add(tail), target.as_mut_ptr().add(tail), target.len() - tail);
    }
}
