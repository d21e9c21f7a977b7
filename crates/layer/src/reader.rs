//! Reads the program's buffers and images on one of its queues, with objects that the program never sees.

use std::ops::Range;
use std::sync::Arc;

use ash::vk::{self as raw, Handle};
use vkscope_registry::vk;
use vkscope_transfer::{ImageSource, Readback, Scratch, staging_size};

use crate::dispatch::Table;
use crate::staging::{self, Error, Staging};

/// Each read is a submit of its own, and is waited for.
pub struct Reader<'t> {
    device: Arc<ash::Device>,
    table: &'t Table,
    readback: Readback,
    queue: raw::Queue,
    can_compute: bool,
    pool: raw::CommandPool,
    commands: raw::CommandBuffer,
    fence: raw::Fence,
    staging: Option<Staging>,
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
        let device = staging::functions(table);
        let mut reader = Self {
            readback: Readback::new((*device).clone()).with_driver(raw::DriverId::from_raw(physical.driver.0)),
            device,
            table,
            queue: raw::Queue::from_raw(queue.0),
            can_compute: abilities.intersects(vk::QueueFlags::COMPUTE),
            pool: raw::CommandPool::null(),
            commands: raw::CommandBuffer::null(),
            fence: raw::Fence::null(),
            staging: None,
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
        let staging = match self.staging.take().filter(|staging| staging.size >= size) {
            Some(staging) => self.staging.insert(staging),
            None => self.staging.insert(Staging::new(&self.device, self.table, size)?),
        };
        let (device, commands) = (&self.device, [self.commands]);
        let stages = vec![raw::PipelineStageFlags::ALL_COMMANDS; semaphores.len()];
        let submit = raw::SubmitInfo::default()
            .wait_semaphores(semaphores)
            .wait_dst_stage_mask(&stages)
            .command_buffers(&commands)
            .signal_semaphores(semaphores);
        // SAFETY: the last read is done, so our objects are idle. The caller vouches for the rest.
        unsafe {
            device.reset_command_pool(self.pool, Default::default())?;
            device.begin_command_buffer(self.commands, &Default::default())?;
            staging::barrier(device, self.commands);
            let _scratch = record(&mut self.readback, self.commands, staging.buffer)?;
            staging::barrier(device, self.commands);
            device.end_command_buffer(self.commands)?;
            device.queue_submit(self.queue, &[submit], self.fence)?;
            device.wait_for_fences(&[self.fence], true, u64::MAX)?;
            device.reset_fences(&[self.fence])?;
            Ok(&mut staging.bytes()?[..size as usize])
        }
    }
}

impl Drop for Reader<'_> {
    fn drop(&mut self) {
        // SAFETY: each is ours and idle, or null.
        unsafe {
            self.device.destroy_fence(self.fence, None);
            self.device.destroy_command_pool(self.pool, None);
        }
    }
}
