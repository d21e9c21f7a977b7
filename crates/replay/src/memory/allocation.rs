//! Device memory, given back when it is dropped. All of a replay's is allocated here.

use std::ops::Range;
use std::ptr::NonNull;
use std::rc::Rc;
use std::sync::Once;

use ash::vk::{self as raw, MemoryPropertyFlags as Flags};
use gpu_allocator::MemoryLocation;
use gpu_allocator::vulkan::{Allocation as Pooled, AllocationCreateDesc, AllocationScheme};
use vkscope_registry::vk;

use super::types;
use crate::Error;
use crate::addresses::host_addresses::PAGE;
use crate::device::Device;
use crate::objects::Owned;

/// Anything larger is an allocation by itself, since it could leave much of gpu-allocator's blocks unused.
const MAX_POOLED_BYTES: u64 = 2 << 20;

#[derive(Clone, Copy)]
pub struct Request {
    pub needs: raw::MemoryRequirements,
    pub location: MemoryLocation,
    /// False if only an image with optimal tiling will be bound to it.
    pub linear: bool,
    /// Present if it repeats one of the program's allocations on the captured device. It then is not pooled.
    pub captured_type: Option<u32>,
    /// Needs a `captured_type`.
    pub opaque_address: Option<u64>,
    /// As `VK_MEMORY_ALLOCATE_ZERO_INITIALIZE_BIT_EXT`.
    pub is_zeroed: bool,
}

impl Request {
    pub fn new(needs: raw::MemoryRequirements, location: MemoryLocation, linear: bool) -> Self {
        Self { needs, location, linear, captured_type: None, opaque_address: None, is_zeroed: false }
    }
}

pub struct Allocation {
    device: Rc<Device>,
    /// None if it has `memory` to itself.
    pooled: Option<Pooled>,
    memory: raw::DeviceMemory,
    /// Where it begins in `memory`, if that is not pooled.
    lead: u64,
    size: u64,
    type_index: u32,
    mapping: Option<NonNull<std::ffi::c_void>>,
    filler: Option<Owned>,
}

impl Allocation {
    pub fn new(
        device: &Rc<Device>,
        requirements: raw::MemoryRequirements,
        location: MemoryLocation,
        linear: bool,
    ) -> Result<Self, Error> {
        Self::allocate(device, Request::new(requirements, location, linear))
    }

    pub(super) fn allocate(device: &Rc<Device>, request: Request) -> Result<Self, Error> {
        if !request.is_zeroed || device.zeroes_memory() {
            return Self::in_any_type(device, request);
        }
        let mut request = Request { is_zeroed: false, ..request };
        if !request.linear {
            return Self::in_any_type(device, request);
        }
        let info = raw::BufferCreateInfo::default().usage(raw::BufferUsageFlags::TRANSFER_DST);
        // SAFETY: the buffer is made on this device, and bound to memory that meets its requirements.
        unsafe {
            let info = info.size(request.needs.size.next_multiple_of(4));
            let filler = Owned::new(device, device.raw.create_buffer(&info, None)?);
            let (more, needs) = (device.raw.get_buffer_memory_requirements(filler.get()), &mut request.needs);
            (needs.size, needs.alignment) = (needs.size.max(more.size), needs.alignment.max(more.alignment));
            needs.memory_type_bits &= more.memory_type_bits;
            let mut allocation = Self::in_any_type(device, request)?;
            if allocation.change(0..allocation.size, |bytes| bytes.fill(0)).is_none() {
                device.raw.bind_buffer_memory(filler.get(), allocation.memory, allocation.offset())?;
                allocation.filler = Some(filler);
            }
            Ok(allocation)
        }
    }

    /// A buffer over memory that must be zero, if the device has yet to fill it.
    pub(super) fn take_filler(&mut self) -> Option<Owned> {
        self.filler.take()
    }

    /// Goes on to the next type, and so to another heap, when one is full.
    fn in_any_type(device: &Rc<Device>, request: Request) -> Result<Self, Error> {
        let Request { needs, location, captured_type, .. } = request;
        let can_pool = needs.size <= MAX_POOLED_BYTES && captured_type.is_none() && !request.is_zeroed;
        let mut failure = None;
        let mut ranked = types::ranked(&device.memory, needs.memory_type_bits, location, captured_type);
        // A heap that is too small is still tried last, since lavapipe grants more than the size that it states.
        let heap =
            |index: u32| device.memory.memory_heaps[device.memory.memory_types[index as usize].heap_index as usize];
        ranked.sort_by_key(|index| needs.size > heap(*index).size);
        for type_index in ranked {
            let pooled = can_pool.then(|| Self::from_pool(device, request, type_index)).flatten();
            match pooled.map_or_else(|| Self::by_itself(device, request, type_index), Ok) {
                Ok(allocation) => {
                    if failure.is_some() && location == MemoryLocation::GpuOnly {
                        static WARNING: Once = Once::new();
                        let name = &device.physical.name;
                        WARNING.call_once(|| tracing::warn!("a heap of {name} is full, so slower memory is used too"));
                    }
                    return Ok(allocation);
                }
                Err(result) => failure = Some(result),
            }
        }
        let cause = failure.map_or("no memory type suits".into(), |result| Error::from(result).to_string());
        Err(Error::Device(format!("{} bytes of memory could not be allocated: {cause}", needs.size)))
    }

    fn from_pool(device: &Rc<Device>, request: Request, type_index: u32) -> Option<Self> {
        let description = AllocationCreateDesc {
            name: "",
            requirements: request.needs.memory_type_bits(1 << type_index),
            location: MemoryLocation::Unknown,
            linear: request.linear,
            allocation_scheme: AllocationScheme::GpuAllocatorManaged,
        };
        let allocation = device.allocator.borrow_mut().allocate(&description).ok()?;
        Some(Self {
            device: device.clone(),
            // SAFETY: the memory is only bound to, never freed or mapped.
            memory: unsafe { allocation.memory() },
            lead: 0,
            size: allocation.size(),
            type_index,
            mapping: allocation.mapped_ptr().filter(|_| allocation.memory_properties().contains(types::MAPPABLE)),
            pooled: Some(allocation),
            filler: None,
        })
    }

    /// # Safety
    /// The pages around these bytes stay mapped for as long as the device lives, and it can import them.
    pub(super) unsafe fn at_address(device: &Rc<Device>, address: u64, size: u64) -> Result<Self, Error> {
        // Lavapipe has one memory type.
        let (lead, type_index) = (address % PAGE, 0);
        let mut flags = raw::MemoryAllocateFlagsInfo::default().flags(raw::MemoryAllocateFlags::DEVICE_ADDRESS);
        let mut import = raw::ImportMemoryHostPointerInfoEXT::default()
            .handle_type(raw::ExternalMemoryHandleTypeFlags::HOST_ALLOCATION_EXT)
            .host_pointer(std::ptr::with_exposed_provenance_mut((address - lead) as usize));
        let info = raw::MemoryAllocateInfo::default().allocation_size((lead + size).next_multiple_of(PAGE));
        // SAFETY: by the contract above.
        let memory = unsafe { device.raw.allocate_memory(&info.push_next(&mut flags).push_next(&mut import), None) }?;
        let mapping = NonNull::new(std::ptr::with_exposed_provenance_mut(address as usize));
        Ok(Self { device: device.clone(), pooled: None, memory, lead, size, type_index, mapping, filler: None })
    }

    fn by_itself(device: &Rc<Device>, request: Request, type_index: u32) -> Result<Self, raw::Result> {
        let size = request.needs.size;
        let addressed = if device.capabilities.has_addresses() { vk::MemoryAllocateFlags::DEVICE_ADDRESS.0 } else { 0 };
        let zeroed = if request.is_zeroed { vk::MemoryAllocateFlags::ZERO_INITIALIZE_EXT.0 } else { 0 };
        let repeated = request.opaque_address.map_or(0, |_| vk::MemoryAllocateFlags::DEVICE_ADDRESS_CAPTURE_REPLAY.0);
        let mut flags = raw::MemoryAllocateFlagsInfo::default()
            .flags(raw::MemoryAllocateFlags::from_raw(addressed | zeroed | repeated));
        let mut opaque = request
            .opaque_address
            .map(|address| raw::MemoryOpaqueCaptureAddressAllocateInfo::default().opaque_capture_address(address));
        let info = raw::MemoryAllocateInfo::default().allocation_size(size).memory_type_index(type_index);
        let info = opaque.iter_mut().fold(info, |info, opaque| info.push_next(opaque));
        // SAFETY: the type is this device's, each flag has its feature, and only a mappable type is mapped.
        unsafe {
            let memory = device.raw.allocate_memory(&info.push_next(&mut flags), None)?;
            let mut allocation = Self {
                device: device.clone(),
                pooled: None,
                memory,
                lead: 0,
                size,
                type_index,
                mapping: None,
                filler: None,
            };
            if request.location != MemoryLocation::GpuOnly || allocation.is_quick_to_write() {
                allocation.mapping =
                    NonNull::new(device.raw.map_memory(memory, 0, raw::WHOLE_SIZE, Default::default())?);
            }
            Ok(allocation)
        }
    }

    pub(super) fn is_quick_to_write(&self) -> bool {
        let flags = self.device.memory.memory_types[self.type_index as usize].property_flags;
        flags.contains(types::MAPPABLE | Flags::HOST_CACHED)
    }

    /// Makes undefined contents the same in every run, where that costs little.
    pub(super) fn clear_if_quick(&self, range: Range<u64>) {
        if self.is_quick_to_write() {
            self.change(range, |bytes| bytes.fill(0));
        }
    }

    pub fn memory(&self) -> raw::DeviceMemory {
        self.memory
    }

    pub fn offset(&self) -> u64 {
        self.pooled.as_ref().map_or(self.lead, Pooled::offset)
    }

    pub fn size(&self) -> u64 {
        self.size
    }

    /// Whether a resource can be bound this far into it.
    pub fn meets(&self, offset: u64, needs: &raw::MemoryRequirements) -> bool {
        offset.saturating_add(needs.size) <= self.size
            && (self.offset() + offset).is_multiple_of(needs.alignment)
            && needs.memory_type_bits >> self.type_index & 1 == 1
    }

    /// Does nothing if the range is not inside, or the memory is not mapped.
    pub fn change<T>(&self, range: Range<u64>, change: impl FnOnce(&mut [u8]) -> T) -> Option<T> {
        let start = self.mapping.filter(|_| range.start <= range.end && range.end <= self.size)?;
        // SAFETY: the range is inside the mapping. No closure reaches for the same allocation again, and the device is
        // kept off these bytes by the waits that the program made.
        Some(change(unsafe {
            std::slice::from_raw_parts_mut(
                start.as_ptr().cast::<u8>().add(range.start as usize),
                (range.end - range.start) as usize,
            )
        }))
    }
}

impl Drop for Allocation {
    fn drop(&mut self) {
        match self.pooled.take() {
            // SAFETY: its owner drops it only when the device is done with it.
            None => unsafe { self.device.raw.free_memory(self.memory, None) },
            Some(allocation) => {
                if let Err(error) = self.device.allocator.borrow_mut().free(allocation) {
                    tracing::warn!("memory could not be freed: {error}");
                }
            }
        }
    }
}

/// A buffer of the replay's own.
pub struct OwnBuffer {
    pub buffer: Owned,
    pub allocation: Allocation,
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
            let (sharing, families) = device.queues.sharing();
            let info = raw::BufferCreateInfo::default().sharing_mode(sharing).queue_family_indices(families);
            let buffer = Owned::new(device, device.raw.create_buffer(&info.size(size).usage(usage), None)?);
            let allocation =
                Allocation::new(device, device.raw.get_buffer_memory_requirements(buffer.get()), location, true)?;
            device.raw.bind_buffer_memory(buffer.get(), allocation.memory(), allocation.offset())?;
            Ok(Self { buffer, allocation })
        }
    }
}
