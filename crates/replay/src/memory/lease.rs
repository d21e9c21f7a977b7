//! Memory from gpu-allocator, given back when it is dropped.

use std::ops::Range;
use std::rc::Rc;

use ash::vk as raw;
use gpu_allocator::MemoryLocation;
use gpu_allocator::vulkan::{Allocation, AllocationCreateDesc, AllocationScheme};

use crate::Error;
use crate::device::Device;
use crate::objects::Owned;

pub struct Lease {
    device: Rc<Device>,
    allocation: Allocation,
    /// It is of one of these types.
    type_bits: u32,
}

impl Lease {
    pub fn new(
        device: &Rc<Device>,
        requirements: raw::MemoryRequirements,
        location: MemoryLocation,
        linear: bool,
    ) -> Result<Self, Error> {
        let description = AllocationCreateDesc {
            name: "",
            requirements,
            location,
            linear,
            allocation_scheme: AllocationScheme::GpuAllocatorManaged,
        };
        let allocation = device.allocator.borrow_mut().allocate(&description)?;
        Ok(Self { device: device.clone(), allocation, type_bits: requirements.memory_type_bits })
    }

    /// Makes undefined contents the same in every run, where the host can write quickly.
    pub fn zeroed(self) -> Self {
        if self
            .allocation
            .memory_properties()
            .contains(raw::MemoryPropertyFlags::HOST_CACHED | raw::MemoryPropertyFlags::HOST_COHERENT)
        {
            self.change(0..self.size(), |bytes| bytes.fill(0));
        }
        self
    }

    pub fn memory(&self) -> raw::DeviceMemory {
        // SAFETY: the memory is only bound to, never freed or mapped.
        unsafe { self.allocation.memory() }
    }

    pub fn offset(&self) -> u64 {
        self.allocation.offset()
    }

    pub fn size(&self) -> u64 {
        self.allocation.size()
    }

    /// Whether a resource can be bound this far into it.
    pub fn meets(&self, offset: u64, needs: &raw::MemoryRequirements) -> bool {
        offset.saturating_add(needs.size) <= self.size()
            && (self.offset() + offset).is_multiple_of(needs.alignment)
            && needs.memory_type_bits & self.type_bits == self.type_bits
    }

    /// Does nothing if the range is not inside, or the memory is not mapped.
    pub fn change<T>(&self, range: Range<u64>, change: impl FnOnce(&mut [u8]) -> T) -> Option<T> {
        let start = self.allocation.mapped_ptr().filter(|_| range.start <= range.end && range.end <= self.size())?;
        // SAFETY: the range is inside the mapping. No closure reaches for the same lease again, and the device is kept
        // off these bytes by the waits that the program made.
        Some(change(unsafe {
            std::slice::from_raw_parts_mut(
                start.as_ptr().cast::<u8>().add(range.start as usize),
                (range.end - range.start) as usize,
            )
        }))
    }
}

impl Drop for Lease {
    fn drop(&mut self) {
        if let Err(error) = self.device.allocator.borrow_mut().free(std::mem::take(&mut self.allocation)) {
            tracing::warn!("memory could not be freed: {error}");
        }
    }
}

/// A buffer of the replay's own.
pub struct OwnBuffer {
    pub buffer: Owned,
    pub lease: Lease,
}

impl OwnBuffer {
    pub fn new(
        device: &Rc<Device>,
        size: u64,
        usage: raw::BufferUsageFlags,
        location: MemoryLocation,
    ) -> Result<Self, Error> {
        // SAFETY: the buffer is made on this device, and bound to memory that meets its requirements.
        unsafe {
            let buffer = Owned::new(
                device,
                device.raw.create_buffer(&raw::BufferCreateInfo::default().size(size).usage(usage), None)?,
            );
            let lease = Lease::new(device, device.raw.get_buffer_memory_requirements(buffer.get()), location, true)?;
            device.raw.bind_buffer_memory(buffer.get(), lease.memory(), lease.offset())?;
            Ok(Self { buffer, lease })
        }
    }
}
