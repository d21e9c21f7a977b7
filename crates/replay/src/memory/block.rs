//! The block of memory that replaces one captured allocation.

use std::collections::BTreeMap;
use std::ops::Range;
use std::rc::Rc;

use ash::vk as raw;
use gpu_allocator::MemoryLocation;
use rangemap::RangeSet;
use vkscope_registry::vk::MemoryPropertyFlags;

use super::allocation::Request;
use super::{Allocation, types};
use crate::Error;
use crate::addresses::{Descriptors, Sought};
use crate::device::Device;
use crate::objects::Owned;

/// Above what devices ask of a buffer, both for its start and for rounding its size up.
const ALIGNMENT: u64 = 4096;

/// The size of the standard sparse block.
const SPARSE_ALIGNMENT: u64 = 1 << 16;

pub struct Block {
    allocation: Allocation,
    size: u64,
    is_mapped: bool,
    /// The layer records what differs from zero, so the rest must be zero. It is cleared when it is first needed.
    initialized: RangeSet<u64>,
    /// What was relocated, by offset: a later write may change only a part of it.
    patches: BTreeMap<u64, Patch>,
}

struct Patch {
    captured: Box<[u8]>,
    here: Box<[u8]>,
}

/// The memory of a block. `first` is what the first resource in it needs.
pub fn allocate(
    device: &Rc<Device>,
    id: vkscope_registry::vk::DeviceMemoryId,
    memory: &vkscope_state::Memory,
    first: Option<&raw::MemoryRequirements>,
) -> Result<Allocation, Error> {
    let captured = device.captured_addresses.as_deref();
    if let Some(address) = captured.and_then(|captured| captured.host.as_ref()?.of(id)) {
        // SAFETY: the device keeps the pages that were mapped for this allocation.
        let allocation = unsafe { Allocation::at_address(device, address, memory.size) }?;
        // An earlier allocation may have had them.
        allocation.clear_if_quick(0..if memory.is_zeroed { memory.size } else { 0 });
        return Ok(allocation);
    }
    let location = match memory.is_host_visible() {
        true if memory.properties.intersects(MemoryPropertyFlags::DEVICE_LOCAL) => MemoryLocation::CpuToGpu,
        true => MemoryLocation::GpuToCpu,
        false => MemoryLocation::GpuOnly,
    };
    let captured_type = Some(memory.type_index).filter(|index| device.is_captured() && *index < u32::BITS);
    let size = memory.size.clamp(1, 1 << 48);
    let size = if captured_type.is_some() { size } else { size.next_multiple_of(ALIGNMENT) + ALIGNMENT };
    let alignment = if device.binds_sparse { SPARSE_ALIGNMENT } else { ALIGNMENT };
    let alignment = alignment.max(device.physical.limits.buffer_image_granularity);
    let alignment = first.map_or(alignment, |first| first.alignment.max(alignment));

    // Later resources are most likely to suit the program's own type, or else one that takes buffers.
    let likely = buffer_types(device)? | captured_type.map_or(0, |index| 1 << index);
    let wanted = first.map_or(u32::MAX, |first| first.memory_type_bits);
    let has_both = !types::ranked(&device.memory, likely & wanted, location, captured_type).is_empty();
    let memory_type_bits = if has_both { likely & wanted } else { wanted };
    let needs = raw::MemoryRequirements { size, alignment, memory_type_bits };
    let opaque_address = captured.and_then(|captured| captured.opaque_address(id.0));
    let request =
        Request { captured_type, opaque_address, is_zeroed: memory.is_zeroed, ..Request::new(needs, location, true) };
    Allocation::allocate(device, request)
}

impl Block {
    pub fn new(allocation: Allocation, memory: &vkscope_state::Memory, needs_no_contents: bool) -> Self {
        let (is_mapped, initialized) =
            (memory.is_host_visible(), RangeSet::from_iter(needs_no_contents.then_some(0..u64::MAX)));
        Self { allocation, size: memory.size, is_mapped, initialized, patches: BTreeMap::new() }
    }

    pub fn allocation(&self) -> &Allocation {
        &self.allocation
    }

    pub fn is_mapped(&self) -> bool {
        self.is_mapped
    }

    /// Where to bind a resource that was at this offset, if it can be there.
    pub fn place(&self, offset: u64, needs: &raw::MemoryRequirements) -> Option<(raw::DeviceMemory, u64)> {
        self.allocation.meets(offset, needs).then(|| (self.allocation.memory(), self.allocation.offset() + offset))
    }

    pub fn initialize(&mut self, range: Range<u64>) {
        let range = range.start..range.end.min(self.allocation.size());
        if (self.is_mapped || self.allocation.is_quick_to_write()) && !range.is_empty() {
            for gap in self.initialized.gaps(&range) {
                self.allocation.change(gap, |bytes| bytes.fill(0));
            }
            self.initialized.insert(range);
        }
    }

    /// Returns the range that changed, which relocation may widen.
    pub fn write(
        &mut self,
        offset: u64,
        data: &[u8],
        descriptors: &Descriptors,
        sought: Sought,
    ) -> Result<Range<u64>, Error> {
        let range = offset..offset.saturating_add(data.len() as u64);
        if range.end > self.size || !self.is_mapped {
            return Err(Error::Capture(format!("the write to bytes {range:?} is outside any mapping of its memory")));
        }
        if descriptors.is_empty() {
            self.allocation.change(range.clone(), |bytes| bytes.copy_from_slice(data));
            if !range.is_empty() {
                self.initialized.insert(range.clone());
            }
            return Ok(range);
        }

        // A find may start before the write, or end after it; but not inside a neighbour that the write leaves alone.
        let reach = descriptors.longest();
        let mut around = (range.start / 4 * 4).saturating_sub(reach - 4)
            ..(range.end.next_multiple_of(4) + reach - 4).min(self.allocation.size());
        let mut touched = Vec::new();
        for (&at, patch) in self.patches.range(around.start.saturating_sub(reach)..around.end) {
            match at + patch.here.len() as u64 {
                end if end <= range.start => {
                    around.start = around.start.max(end.next_multiple_of(4).min(range.start / 4 * 4))
                }
                _ if at >= range.end => around.end = around.end.min(at),
                _ => touched.push(at),
            }
        }
        self.initialize(around.clone());

        // The device may be using the bytes around the write, so the work is done on a copy.
        let before = self.allocation.change(around.clone(), |bytes| bytes.to_vec()).unwrap_or_default();
        let (mut after, inside) = (before.clone(), |at: u64| at.wrapping_sub(around.start) as usize);
        for at in touched {
            if let Some(patch) = self.patches.remove(&at)
                && let Some(bytes) = after.get_mut(inside(at)..).and_then(|rest| rest.get_mut(..patch.here.len()))
                && *bytes == *patch.here
            {
                bytes.copy_from_slice(&patch.captured);
            }
        }
        let Some(written) = after.get_mut(inside(range.start)..inside(range.end)) else { return Ok(0..0) };
        written.copy_from_slice(data);
        let mut strays = Vec::new();
        descriptors.relocate(&mut after, sought, |offset, captured, here| {
            let at = around.start + offset as u64;
            if at < range.end && at + here.len() as u64 > range.start {
                self.patches.insert(at, Patch { captured: captured.into(), here: here.into() });
            } else {
                strays.push((offset, captured.to_vec()));
            }
        });
        // What lies wholly beside the write may be the device's own.
        strays.iter().for_each(|(offset, old)| after[*offset..][..old.len()].copy_from_slice(old));
        self.allocation.change(around.clone(), |bytes| {
            let written = inside(range.start)..inside(range.end);
            for at in (0..written.start).chain(written.end..bytes.len()).filter(|at| before[*at] != after[*at]) {
                bytes[at] = after[at];
            }
            bytes[written.clone()].copy_from_slice(&after[written]);
        });
        Ok(around)
    }

    /// Puts what the program wrote into `bytes`, which were read at `start`, wherever it was relocated and still is.
    pub fn undo_patches(&self, start: u64, bytes: &mut [u8]) {
        for (&at, patch) in self.patches.range(start..start.saturating_add(bytes.len() as u64)) {
            if self.allocation.change(at..at + patch.here.len() as u64, |now| *now == *patch.here) == Some(true) {
                bytes[(at - start) as usize..].iter_mut().zip(&patch.captured).for_each(|(byte, old)| *byte = *old);
            }
        }
    }

    /// Relocates anew all that the device has not overwritten, and returns the ranges that changed.
    pub fn relocate_again(&mut self, descriptors: &Descriptors) -> Vec<Range<u64>> {
        let mut changed = Vec::new();
        for (&at, patch) in &mut self.patches {
            let (mut now, range) = (patch.captured.clone(), at..at + patch.here.len() as u64);
            descriptors.relocate(&mut now, Sought::InTable, |_, _, _| {});
            if now != patch.here && now != patch.captured {
                self.allocation
                    .change(range.clone(), |bytes| (*bytes == *patch.here).then(|| bytes.copy_from_slice(&now)));
                patch.here = now;
                changed.push(range);
            }
        }
        changed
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
