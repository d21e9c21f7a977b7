//! The stand-in for one captured allocation.

use std::collections::BTreeMap;
use std::ops::Range;
use std::rc::Rc;

use ash::vk as raw;
use gpu_allocator::MemoryLocation;
use rangemap::RangeSet;
use vkscope_api::vk::MemoryPropertyFlags;

use super::Lease;
use crate::Error;
use crate::addresses::Addresses;
use crate::device::Device;
use crate::objects::Owned;

/// Above what devices ask of a buffer, both for its start and for rounding its size up.
const ALIGNMENT: u64 = 4096;

pub struct Block {
    lease: Lease,
    size: u64,
    is_mapped: bool,
    /// The layer records what differs from zero, so the rest must be zero. It is cleared when it is first needed.
    initialized: RangeSet<u64>,
    /// The captured value of each address that was relocated, by offset: a later write may change only half of one.
    relocated: BTreeMap<u64, u64>,
}

pub fn is_host_visible(memory: &vkscope_state::Memory) -> bool {
    memory.properties.intersects(MemoryPropertyFlags::HOST_VISIBLE)
}

impl Block {
    pub fn new(device: &Rc<Device>, memory: &vkscope_state::Memory) -> Result<Self, Error> {
        let is_mapped = is_host_visible(memory);
        let location = match is_mapped {
            true if memory.properties.intersects(MemoryPropertyFlags::DEVICE_LOCAL) => MemoryLocation::CpuToGpu,
            true => MemoryLocation::GpuToCpu,
            false => MemoryLocation::GpuOnly,
        };
        let size = memory.size.min(1 << 48).next_multiple_of(ALIGNMENT) + ALIGNMENT;
        let needs = raw::MemoryRequirements { size, alignment: ALIGNMENT, memory_type_bits: buffer_types(device)? };
        let lease = Lease::new(device, needs, location, true)?;
        Ok(Self { lease, size: memory.size, is_mapped, initialized: RangeSet::new(), relocated: BTreeMap::new() })
    }

    pub fn lease(&self) -> &Lease {
        &self.lease
    }

    pub fn is_mapped(&self) -> bool {
        self.is_mapped
    }

    /// Where to bind a buffer that was at this offset, if it can be there.
    pub fn place(&self, offset: u64, needs: &raw::MemoryRequirements) -> Option<(raw::DeviceMemory, u64)> {
        self.lease.meets(offset, needs).then(|| (self.lease.memory(), self.lease.offset() + offset))
    }

    pub fn initialize(&mut self, range: Range<u64>) {
        let range = range.start..range.end.min(self.lease.size());
        if self.is_mapped && !range.is_empty() {
            for gap in self.initialized.gaps(&range) {
                self.lease.change(gap, |bytes| bytes.fill(0));
            }
            self.initialized.insert(range);
        }
    }

    /// Returns the range that changed, which relocation may widen.
    pub fn write(&mut self, offset: u64, data: &[u8], addresses: &mut Addresses) -> Result<Range<u64>, Error> {
        let range = offset..offset.saturating_add(data.len() as u64);
        if range.end > self.size || !self.is_mapped {
            return Err(Error::Capture(format!("the write to bytes {range:?} is outside any mapping of its memory")));
        }
        if addresses.is_empty() && self.relocated.is_empty() {
            self.lease.change(range.clone(), |bytes| bytes.copy_from_slice(data));
            if !range.is_empty() {
                self.initialized.insert(range.clone());
            }
            return Ok(range);
        }

        // An address may start in the word before the write, or end in the word after it.
        let mut around = (range.start / 4).saturating_sub(1) * 4..range.end.next_multiple_of(4) + 4;
        // Half of a neighbour that stays relocated must not be read as half of another address.
        around.start += if around.start >= 4 && self.relocated.contains_key(&(around.start - 4)) { 4 } else { 0 };
        around.end -= if self.relocated.contains_key(&(around.end - 4)) { 4 } else { 0 };
        self.initialize(around.clone());
        let undone: Vec<_> = self.relocated.range(around.clone()).map(|(at, captured)| (*at, *captured)).collect();
        for (at, captured) in undone {
            self.relocated.remove(&at);
            self.lease.change(at..at + 8, |bytes| bytes.copy_from_slice(&captured.to_le_bytes()));
        }
        self.lease.change(range, |bytes| bytes.copy_from_slice(data));
        self.lease.change(around.clone(), |bytes| {
            addresses.relocate(bytes, |at, captured| self.relocated.extend([(around.start + at as u64, captured)]));
        });
        Ok(around)
    }
}

/// The memory types that take buffers of all the usual kinds.
fn buffer_types(device: &Rc<Device>) -> Result<u32, Error> {
    use raw::BufferUsageFlags as Usage;
    let usage = Usage::TRANSFER_SRC
        | Usage::TRANSFER_DST
        | Usage::UNIFORM_BUFFER
        | Usage::STORAGE_BUFFER
        | Usage::INDEX_BUFFER
        | Usage::VERTEX_BUFFER
        | Usage::INDIRECT_BUFFER;
    // SAFETY: the buffer is made on this device.
    unsafe {
        let buffer =
            Owned::new(device, device.raw.create_buffer(&raw::BufferCreateInfo::default().size(1).usage(usage), None)?);
        Ok(device.raw.get_buffer_memory_requirements(buffer.get()).memory_type_bits)
    }
}
