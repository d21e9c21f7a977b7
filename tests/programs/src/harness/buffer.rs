//! Memory, and buffers that stay mapped.

use std::{ptr, slice};

use super::*;

pub const MAPPABLE: vk::MemoryPropertyFlags = vk::MemoryPropertyFlags::from_raw(
    vk::MemoryPropertyFlags::HOST_VISIBLE.as_raw() | vk::MemoryPropertyFlags::HOST_COHERENT.as_raw(),
);
pub const ANY_ACCESS: vk::AccessFlags =
    vk::AccessFlags::from_raw(vk::AccessFlags::MEMORY_READ.as_raw() | vk::AccessFlags::MEMORY_WRITE.as_raw());

/// `T` must have no padding.
pub unsafe fn bytes_of<T: ?Sized>(value: &T) -> &[u8] {
    slice::from_raw_parts(ptr::from_ref(value).cast(), size_of_val(value))
}

/// `count` words that count up from `first`.
pub fn ramp(first: u32, count: u32) -> Vec<u32> {
    (first..first + count).collect()
}

/// The next number of a series that no compressor can shrink.
pub fn xorshift(state: &mut u64) -> u64 {
    *state ^= *state << 13;
    *state ^= *state >> 7;
    *state ^= *state << 17;
    *state
}

/// A place in mapped, coherent memory.
#[derive(Clone, Copy)]
pub struct Mapping {
    pub memory: vk::DeviceMemory,
    pub offset: u64,
    pub pointer: *mut u8,
}

// The scenes order their own accesses, as they must for the device's.
unsafe impl Send for Mapping {}
unsafe impl Sync for Mapping {}

impl Mapping {
    pub unsafe fn at(self, offset: u64) -> Self {
        Self { offset: self.offset + offset, pointer: self.pointer.add(offset as usize), ..self }
    }

    pub unsafe fn write<T: ?Sized>(self, data: &T) {
        self.pointer.copy_from(bytes_of(data).as_ptr(), size_of_val(data));
    }
}

pub struct Buffer {
    pub handle: vk::Buffer,
    pub size: u64,
    pub mapping: Mapping,
    name: String,
}

impl Buffer {
    pub unsafe fn read(&self) -> Vec<u8> {
        slice::from_raw_parts(self.mapping.pointer, self.size as usize).to_vec()
    }

    pub unsafe fn save(&self) -> Result<()> {
        save(&format!("{}.raw", self.name), &self.read())
    }
}

pub fn buffer_info(size: u64, usage: BufferUsage) -> vk::BufferCreateInfo<'static> {
    vk::BufferCreateInfo::default().size(size).usage(usage)
}

impl Gpu {
    /// One bit for each memory type whose flags are `wanted`.
    pub unsafe fn memory_types(&self, wanted: impl Fn(vk::MemoryPropertyFlags) -> bool) -> u32 {
        let memory = self.instance.handle.get_physical_device_memory_properties(self.physical);
        let types = memory.memory_types_as_slice().iter().enumerate();
        types.map(|(index, offered)| u32::from(wanted(offered.property_flags)) << index).sum()
    }

    pub unsafe fn allocate(
        &self,
        requirements: vk::MemoryRequirements,
        properties: vk::MemoryPropertyFlags,
        flags: vk::MemoryAllocateFlags,
    ) -> Result<vk::DeviceMemory> {
        let fitting = requirements.memory_type_bits & self.memory_types(|offered| offered.contains(properties));
        ensure!(fitting != 0, Missing(format!("{properties:?} memory")));
        let index = fitting.trailing_zeros();
        let mut flags_info = vk::MemoryAllocateFlagsInfo::default().flags(flags);
        let mut info = vk::MemoryAllocateInfo::default().allocation_size(requirements.size).memory_type_index(index);
        if !flags.is_empty() {
            info = info.push_next(&mut flags_info);
        }
        Ok(self.own(self.allocate_memory(&info, None)?, Device::free_memory))
    }

    pub unsafe fn allocate_mapped(
        &self,
        requirements: vk::MemoryRequirements,
        flags: vk::MemoryAllocateFlags,
    ) -> Result<Mapping> {
        let memory = self.allocate(requirements, MAPPABLE, flags)?;
        let pointer = self.map_memory(memory, 0, vk::WHOLE_SIZE, Default::default())?.cast();
        Ok(Mapping { memory, offset: 0, pointer })
    }

    /// A buffer that holds `data`, in an allocation of its own.
    pub unsafe fn buffer<T: ?Sized>(&self, name: &str, usage: BufferUsage, data: &T) -> Result<Buffer> {
        let buffer = self.buffer_with(name, &buffer_info(size_of_val(data) as u64, usage), None)?;
        buffer.mapping.write(data);
        Ok(buffer)
    }

    /// A buffer that is bound at `place`, or else to an allocation of its own.
    pub unsafe fn buffer_with(
        &self,
        name: &str,
        info: &vk::BufferCreateInfo,
        place: Option<Mapping>,
    ) -> Result<Buffer> {
        let handle = self.unbound_buffer(name, info)?;
        let requirements = self.get_buffer_memory_requirements(handle);
        let mapping = match place {
            Some(place) => place,
            None if info.usage.contains(BufferUsage::SHADER_DEVICE_ADDRESS) => {
                self.allocate_mapped(requirements, vk::MemoryAllocateFlags::DEVICE_ADDRESS)?
            }
            None => self.allocate_mapped(requirements, Default::default())?,
        };
        self.bind_buffer_memory(handle, mapping.memory, mapping.offset)?;
        Ok(Buffer { handle, size: info.size, mapping, name: name.into() })
    }

    pub unsafe fn unbound_buffer(&self, name: &str, info: &vk::BufferCreateInfo) -> Result<vk::Buffer> {
        self.name(self.own(self.create_buffer(info, None)?, Device::destroy_buffer), name)
    }

    pub unsafe fn address(&self, buffer: &Buffer) -> u64 {
        self.get_buffer_device_address(&vk::BufferDeviceAddressInfo::default().buffer(buffer.handle))
    }

    /// Destroys a buffer that has an allocation of its own.
    pub unsafe fn free(&self, buffer: Buffer) {
        self.destroy_now(buffer.handle);
        self.destroy_now(buffer.mapping.memory);
    }
}
