//! Sparse binds, onto the blocks that stand for the program's allocations.

use ash::vk as raw;
use vkscope_registry::vk::{self, Handle};
use vkscope_state::{Placement, SparseBind, State};

use crate::gpu::Gpu;
use crate::queues::MAIN;
use crate::{Error, blame};

impl Gpu {
    /// Skips resources that are not sparse in the replay, since they have all their memory already.
    pub fn bind_sparse(&mut self, state: &State, binds: &[SparseBind]) -> Result<(), Error> {
        self.submissions.wait_for_all()?;
        self.dirty_tracker.forget_all();
        let (mut buffers, mut opaque, mut images) = (Vec::new(), Vec::new(), Vec::new());
        for bind in binds {
            match *bind {
                SparseBind::Buffer(id, bind) if self.memory.is_sparse(id.0) => {
                    let buffer = self.objects.handles.get(id)?;
                    // SAFETY: the buffer is this device's.
                    let needs = unsafe { self.objects.device.raw.get_buffer_memory_requirements(buffer) };
                    buffers.push((buffer, [self.range(state, &bind, needs)?]));
                }
                SparseBind::OpaqueImage(id, bind) if self.memory.is_sparse(id.0) => {
                    let (image, needs) = self.image_needs(id)?;
                    opaque.push((image, [self.range(state, &bind, needs)?]));
                }
                SparseBind::Image(id, bind) if self.memory.is_sparse(id.0) => {
                    let (image, needs) = self.image_needs(id)?;
                    // SAFETY: both are the same C struct of plain numbers.
                    let mut here =
                        unsafe { std::mem::transmute::<vk::SparseImageMemoryBind, raw::SparseImageMemoryBind>(bind) };
                    (here.memory, here.memory_offset) =
                        self.pages(state, bind.memory, bind.memory_offset, needs.size(needs.alignment))?;
                    images.push((image, [here]));
                }
                _ => {}
            }
        }
        let buffers: Vec<_> = buffers
            .iter()
            .map(|(buffer, binds)| raw::SparseBufferMemoryBindInfo::default().buffer(*buffer).binds(binds))
            .collect();
        let opaque: Vec<_> = opaque
            .iter()
            .map(|(image, binds)| raw::SparseImageOpaqueMemoryBindInfo::default().image(*image).binds(binds))
            .collect();
        let images: Vec<_> = images
            .iter()
            .map(|(image, binds)| raw::SparseImageMemoryBindInfo::default().image(*image).binds(binds))
            .collect();
        let (device, info) = (
            &self.objects.device,
            raw::BindSparseInfo::default().buffer_binds(&buffers).image_opaque_binds(&opaque).image_binds(&images),
        );
        if device.binds_sparse {
            // SAFETY: the queue can bind, nothing is running, and each place meets its resource's requirements.
            blame::during(device.driver.findings.call(), &"vkQueueBindSparse", || unsafe {
                let queue = device.queues.all[MAIN].handle;
                device.raw.queue_bind_sparse(queue, &[info], raw::Fence::null())?;
                device.raw.queue_wait_idle(queue)
            })?;
        }
        Ok(())
    }

    fn image_needs(&self, id: vk::ImageId) -> Result<(raw::Image, raw::MemoryRequirements), Error> {
        let image = self.objects.handles.get(id)?;
        // SAFETY: the image is this device's.
        Ok((image, unsafe { self.objects.device.raw.get_image_memory_requirements(image) }))
    }

    fn range(
        &mut self,
        state: &State,
        bind: &vk::SparseMemoryBind,
        needs: raw::MemoryRequirements,
    ) -> Result<raw::SparseMemoryBind, Error> {
        if !bind.resource_offset.is_multiple_of(needs.alignment) {
            return Err(self.other_pages(needs));
        }
        let (memory, memory_offset) = self.pages(state, bind.memory, bind.memory_offset, needs.size(bind.size))?;
        let flags = raw::SparseMemoryBindFlags::from_raw(bind.flags.0);
        Ok(raw::SparseMemoryBind {
            resource_offset: bind.resource_offset,
            size: bind.size,
            memory,
            memory_offset,
            flags,
        })
    }

    fn pages(
        &mut self,
        state: &State,
        memory: vk::DeviceMemoryId,
        offset: u64,
        needs: raw::MemoryRequirements,
    ) -> Result<(raw::DeviceMemory, u64), Error> {
        if memory.is_null() {
            return Ok(Default::default());
        }
        let at = Placement { memory, offset, size: needs.size };
        let spot = self.memory.place(&self.objects.device, state, at, &needs)?;
        self.fill_new_memory()?;
        spot.ok_or_else(|| self.other_pages(needs))
    }

    fn other_pages(&self, needs: raw::MemoryRequirements) -> Error {
        let name = &self.objects.device.physical.name;
        Error::Device(format!(
            "the bind does not suit the sparse pages of {name}, which have {} bytes",
            needs.alignment
        ))
    }
}
