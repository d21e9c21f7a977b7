//! Buffers of the layer's own, which the device copies into and the host reads.

use std::sync::Arc;
use std::{ptr, slice};

use ash::vk::{self as raw, Handle, MemoryPropertyFlags as Memory};
use vkscope_transfer::STAGING_USAGE;

use crate::dispatch::Table;

/// Why the layer could not read a resource.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Image(#[from] vkscope_transfer::Error),
    #[error("the driver answered {0:?}")]
    Driver(#[from] raw::Result),
    #[error("{0}")]
    Impossible(&'static str),
}

/// The next layer's functions for a device, as ash wants them.
pub fn functions(table: &Table) -> Arc<ash::Device> {
    let look_up = |name: &_| table.look_up(name).map_or(ptr::null(), |function| function as *const _);
    // SAFETY: the functions are the next layer's for this device.
    Arc::new(unsafe { ash::Device::load_with(look_up, raw::Device::from_raw(table.handle)) })
}

/// Drop it before its device, once the commands that use it have run.
pub struct Staging {
    device: Arc<ash::Device>,
    pub buffer: raw::Buffer,
    memory: raw::DeviceMemory,
    address: usize,
    pub size: u64,
}

impl Staging {
    /// `device` are the functions of `table`.
    pub fn new(device: &Arc<ash::Device>, table: &Table, size: u64) -> Result<Self, Error> {
        let physical = table.physical.get().ok_or(Error::Impossible("the device's properties are unknown"))?;
        let (buffer, memory) = (raw::Buffer::null(), raw::DeviceMemory::null());
        let mut staging = Self { device: device.clone(), buffer, memory, address: 0, size: size.max(1) };
        // SAFETY: the objects are new, and `drop` frees them.
        unsafe {
            let info = raw::BufferCreateInfo::default().size(staging.size).usage(STAGING_USAGE);
            staging.buffer = device.create_buffer(&info, None)?;
            let needs = device.get_buffer_memory_requirements(staging.buffer);
            let with = |wanted: Memory| {
                let mut types = (0..).zip(&physical.memory_types);
                types.find(|(index, flags)| {
                    needs.memory_type_bits >> index & 1 == 1 && Memory::from_raw(flags.0).contains(wanted)
                })
            };
            let found = with(Memory::HOST_VISIBLE | Memory::HOST_CACHED).or_else(|| with(Memory::HOST_VISIBLE));
            let (index, _) = found.ok_or(Error::Impossible("the device has no memory to copy to"))?;
            let info = raw::MemoryAllocateInfo::default().allocation_size(needs.size).memory_type_index(index);
            staging.memory = device.allocate_memory(&info, None)?;
            device.bind_buffer_memory(staging.buffer, staging.memory, 0)?;
            staging.address = device.map_memory(staging.memory, 0, raw::WHOLE_SIZE, Default::default())? as usize;
        }
        Ok(staging)
    }

    /// # Safety
    /// The device is done writing, and a barrier has made that visible to the host.
    pub unsafe fn bytes(&mut self) -> Result<&mut [u8], Error> {
        let whole = raw::MappedMemoryRange::default().memory(self.memory).size(raw::WHOLE_SIZE);
        // SAFETY: the memory is ours, and this much of it is mapped.
        unsafe {
            self.device.invalidate_mapped_memory_ranges(&[whole])?;
            Ok(slice::from_raw_parts_mut(self.address as *mut u8, self.size as usize))
        }
    }
}

impl Drop for Staging {
    fn drop(&mut self) {
        // SAFETY: each is ours and idle, or null.
        unsafe {
            self.device.destroy_buffer(self.buffer, None);
            self.device.free_memory(self.memory, None);
        }
    }
}

/// Orders all earlier commands before all later ones, and before the host's reads.
///
/// # Safety
/// `commands` is recording, outside a render pass.
pub unsafe fn barrier(device: &ash::Device, commands: raw::CommandBuffer) {
    use raw::{AccessFlags as Access, PipelineStageFlags as Stages};
    let access = Access::MEMORY_READ | Access::MEMORY_WRITE | Access::HOST_READ;
    let all = [raw::MemoryBarrier::default().src_access_mask(Access::MEMORY_WRITE).dst_access_mask(access)];
    let (before, after) = (Stages::ALL_COMMANDS, Stages::ALL_COMMANDS | Stages::HOST);
    // SAFETY: by the contract above.
    unsafe { device.cmd_pipeline_barrier(commands, before, after, Default::default(), &all, &[], &[]) };
}
