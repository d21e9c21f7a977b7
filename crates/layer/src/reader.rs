//! Reads the program's buffers and images on one of its queues, with objects that the program never sees.

use std::ops::Range;
use std::{ptr, slice};

use ash::vk::{self as raw, Handle, MemoryPropertyFlags as Memory};
use vkscope_api::vk;
use vkscope_transfer::{ImageSource, Readback, STAGING_USAGE, Scratch, staging_size};

use crate::device::Physical;
use crate::dispatch::Table;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Image(#[from] vkscope_transfer::Error),
    #[error("the driver answered {0:?}")]
    Driver(#[from] raw::Result),
    #[error("{0}")]
    Impossible(&'static str),
}

/// Each read is a submit of its own, and is waited for.
pub struct Reader<'t> {
    device: ash::Device,
    physical: &'t Physical,
    readback: Readback,
    queue: raw::Queue,
    can_compute: bool,
    pool: raw::CommandPool,
    commands: raw::CommandBuffer,
    fence: raw::Fence,
    staging: Staging,
}

#[derive(Default)]
struct Staging {
    buffer: raw::Buffer,
    memory: raw::DeviceMemory,
    address: usize,
    size: u64,
}

impl<'t> Reader<'t> {
    /// # Safety
    /// `queue` is a real handle of this device and family. Nobody else uses it while the reader lives.
    pub unsafe fn new(table: &'t Table, queue: vk::QueueId, family: u32) -> Result<Self, Error> {
        let physical = table.physical.get().ok_or(Error::Impossible("the device's properties are unknown"))?;
        let abilities = physical.abilities(family);
        if !abilities.intersects(vk::QueueFlags::GRAPHICS | vk::QueueFlags::COMPUTE | vk::QueueFlags::TRANSFER) {
            return Err(Error::Impossible("the queue cannot copy"));
        }
        let look_up = |name: &_| table.look_up(name).map_or(ptr::null(), |function| function as *const _);
        // SAFETY: the functions are the next layer's for this device.
        let device = unsafe { ash::Device::load_with(look_up, raw::Device::from_raw(table.handle)) };
        let mut reader = Self {
            readback: Readback::new(device.clone()).with_driver(raw::DriverId::from_raw(physical.driver.0)),
            device,
            physical,
            queue: raw::Queue::from_raw(queue.0),
            can_compute: abilities.intersects(vk::QueueFlags::COMPUTE),
            pool: raw::CommandPool::null(),
            commands: raw::CommandBuffer::null(),
            fence: raw::Fence::null(),
            staging: Staging::default(),
        };
        // SAFETY: the objects are new, and `drop` frees them.
        unsafe {
            let info = raw::CommandPoolCreateInfo::default().queue_family_index(family);
            reader.pool = reader.device.create_command_pool(&info, None)?;
            reader.fence = reader.device.create_fence(&Default::default(), None)?;
            let info = raw::CommandBufferAllocateInfo::default().command_pool(reader.pool).command_buffer_count(1);
            reader.commands = reader.device.allocate_command_buffers(&info)?[0];
            // Layers below find their tables by this word, which the loader sets only for the program's objects.
            (reader.commands.as_raw() as *mut usize).write((table.handle as *const usize).read());
        }
        Ok(reader)
    }

    /// # Safety
    /// `buffer` is a real handle of this device, with `TRANSFER_SRC` usage and memory behind `range`.
    pub unsafe fn buffer(&mut self, buffer: vk::BufferId, range: Range<u64>) -> Result<&mut [u8], Error> {
        let (size, buffer) = (range.end - range.start, raw::Buffer::from_raw(buffer.0));
        // SAFETY: by the contract above.
        unsafe {
            self.read(size, &[], |readback, commands, staging| {
                readback.buffer(commands, buffer, range, staging, 0);
                Ok(Scratch::default())
            })
        }
    }

    /// The read waits for `semaphores`, and signals them again.
    ///
    /// # Safety
    /// `source` is true of a readable image of this device. The semaphores are binary, and their signals are submitted.
    pub unsafe fn image(&mut self, source: &ImageSource, semaphores: &[vk::SemaphoreId]) -> Result<&mut [u8], Error> {
        let surface = source.surface;
        if surface.samples > 1 && !self.can_compute {
            return Err(Error::Impossible("the queue cannot run the shader that reads samples"));
        }
        let sizes = staging_size(&surface).zip(surface.byte_size());
        let (room, size) = sizes.ok_or(vkscope_transfer::Error::Unsupported(surface))?;
        let semaphores = Vec::from_iter(semaphores.iter().map(|semaphore| raw::Semaphore::from_raw(semaphore.0)));
        // SAFETY: by the contract above.
        let bytes = unsafe {
            self.read(room, &semaphores, |readback, commands, staging| {
                Ok(readback.image(commands, source, staging, 0)?.scratch)
            })?
        };
        Ok(&mut bytes[..size as usize])
    }

    unsafe fn read(
        &mut self,
        size: u64,
        semaphores: &[raw::Semaphore],
        record: impl FnOnce(&mut Readback, raw::CommandBuffer, raw::Buffer) -> Result<Scratch, Error>,
    ) -> Result<&mut [u8], Error> {
        use raw::{AccessFlags as Access, PipelineStageFlags as Stages};
        self.make_room(size)?;
        let (device, commands) = (&self.device, [self.commands]);
        let stages = vec![Stages::ALL_COMMANDS; semaphores.len()];
        let submit = raw::SubmitInfo::default()
            .wait_semaphores(semaphores)
            .wait_dst_stage_mask(&stages)
            .command_buffers(&commands)
            .signal_semaphores(semaphores);
        // SAFETY: the last read is done, so our objects are idle. The caller vouches for the rest.
        unsafe {
            let barrier = |stages, access| {
                let all = [raw::MemoryBarrier::default().src_access_mask(Access::MEMORY_WRITE).dst_access_mask(access)];
                device.cmd_pipeline_barrier(
                    commands[0],
                    Stages::ALL_COMMANDS,
                    stages,
                    Default::default(),
                    &all,
                    &[],
                    &[],
                );
            };
            device.reset_command_pool(self.pool, Default::default())?;
            device.begin_command_buffer(self.commands, &Default::default())?;
            barrier(Stages::ALL_COMMANDS, Access::MEMORY_READ | Access::MEMORY_WRITE);
            let _scratch = record(&mut self.readback, self.commands, self.staging.buffer)?;
            barrier(Stages::ALL_COMMANDS | Stages::HOST, Access::MEMORY_READ | Access::HOST_READ);
            device.end_command_buffer(self.commands)?;
            device.queue_submit(self.queue, &[submit], self.fence)?;
            device.wait_for_fences(&[self.fence], true, u64::MAX)?;
            device.reset_fences(&[self.fence])?;
            let whole = raw::MappedMemoryRange::default().memory(self.staging.memory).size(raw::WHOLE_SIZE);
            device.invalidate_mapped_memory_ranges(&[whole])?;
            Ok(slice::from_raw_parts_mut(self.staging.address as *mut u8, size as usize))
        }
    }

    fn make_room(&mut self, size: u64) -> Result<(), Error> {
        if size.max(1) <= self.staging.size {
            return Ok(());
        }
        self.free_staging();
        let (device, staging, size) = (&self.device, &mut self.staging, size.max(1));
        // SAFETY: the objects are new, and `free_staging` frees them.
        unsafe {
            staging.buffer =
                device.create_buffer(&raw::BufferCreateInfo::default().size(size).usage(STAGING_USAGE), None)?;
            let needs = device.get_buffer_memory_requirements(staging.buffer);
            let with = |wanted: Memory| {
                let mut types = (0..).zip(&self.physical.memory_types);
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
        staging.size = size;
        Ok(())
    }

    fn free_staging(&mut self) {
        let Staging { buffer, memory, .. } = std::mem::take(&mut self.staging);
        // SAFETY: each is ours and idle, or null.
        unsafe {
            self.device.destroy_buffer(buffer, None);
            self.device.free_memory(memory, None);
        }
    }
}

impl Drop for Reader<'_> {
    fn drop(&mut self) {
        self.free_staging();
        // SAFETY: each is ours and idle, or null.
        unsafe {
            self.device.destroy_fence(self.fence, None);
            self.device.destroy_command_pool(self.pool, None);
        }
    }
}
