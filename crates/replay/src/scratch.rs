//! Buffers of the observer's own, which its shaders reach by address.

use std::rc::Rc;

use ash::vk as raw;
use gpu_allocator::MemoryLocation;
use vkscope_registry::vk::ShaderStageFlags;

use crate::memory::OwnBuffer;
use crate::{Error, Probe, Receiver};

/// It belongs to one device, and lasts until it is dropped and that device is done with it.
pub struct Scratch {
    buffer: Rc<OwnBuffer>,
    pub address: u64,
    pub size: u64,
}

impl Probe<'_, '_> {
    /// Whether a feature is on, by its member name.
    pub fn has_feature(&self, name: &str) -> bool {
        self.recorder.gpu.objects.device.capabilities.features.contains(name)
    }

    pub fn has_extension(&self, name: &str) -> bool {
        self.recorder.gpu.objects.device.capabilities.extensions.contains(name)
    }

    pub fn device_name(&self) -> &str {
        &self.recorder.gpu.objects.device.physical.name
    }

    /// A number or a set of flags in one of the structs that extend `VkPhysicalDeviceProperties2`.
    pub fn property<'a, S: vkscope_registry::vk::Structure<'a>>(&self, member: &str) -> Option<u64> {
        Some(self.recorder.gpu.objects.device.property(S::layout(), member)?.1)
    }

    /// Fails if shaders of this stage cannot write to a scratch buffer.
    pub fn require_stores(&self, stage: ShaderStageFlags) -> Result<(), Error> {
        use ShaderStageFlags as Stage;
        let before_raster =
            Stage::VERTEX | Stage::TESSELLATION_CONTROL | Stage::TESSELLATION_EVALUATION | Stage::GEOMETRY;
        let needs = [(before_raster, "vertexPipelineStoresAndAtomics"), (Stage::FRAGMENT, "fragmentStoresAndAtomics")];
        match needs.into_iter().find(|(stages, feature)| stages.intersects(stage) && !self.has_feature(feature)) {
            Some((_, feature)) => Err(Error::Device(format!("it needs {feature}, which {} lacks", self.device_name()))),
            None => Ok(()),
        }
    }

    /// A buffer of zeros. It needs `bufferDeviceAddress` among the [`Extras`](crate::Extras).
    pub fn scratch(&mut self, size: u64) -> Result<Scratch, Error> {
        use raw::BufferUsageFlags as Usage;
        let device = self.recorder.gpu.objects.device.clone();
        if !self.has_feature("bufferDeviceAddress")
            || device.capabilities.extensions.contains("VK_EXT_buffer_device_address")
        {
            return Err(Error::Device(format!(
                "it needs VK_KHR_buffer_device_address, which is not on for {}",
                device.physical.name
            )));
        }
        let usage = Usage::SHADER_DEVICE_ADDRESS | Usage::STORAGE_BUFFER | Usage::TRANSFER_SRC | Usage::TRANSFER_DST;
        let size = size.max(1).next_multiple_of(4);
        let buffer = Rc::new(OwnBuffer::new(&device, size, usage, MemoryLocation::GpuOnly)?);
        let info = raw::BufferDeviceAddressInfo::default().buffer(buffer.buffer.get());
        // SAFETY: the buffer was made for this, and is bound.
        let address = unsafe { device.raw.get_buffer_device_address(&info) };
        let gpu = &mut *self.recorder.gpu;
        let dropped = Vec::from_iter(gpu.scratch.extract_if(.., |buffer| Rc::strong_count(buffer) == 1));
        gpu.submissions.keep(dropped);
        gpu.scratch.push(buffer.clone());
        let scratch = Scratch { buffer, address, size };
        self.clear_scratch(&scratch).map(|()| scratch)
    }

    /// As [`scratch`](Self::scratch), but it keeps its address from one question to the next. So do the shaders that hold
    /// that address, which are then not compiled again.
    pub fn lasting_scratch(&mut self, size: u64) -> Result<Rc<Scratch>, Error> {
        if let Some(kept) = self.recorder.gpu.lasting_scratch.clone().filter(|kept| kept.size == size) {
            return self.clear_scratch(&kept).map(|()| kept);
        }
        let made = Rc::new(self.scratch(size)?);
        Ok(Rc::clone(self.recorder.gpu.lasting_scratch.insert(made)))
    }

    /// Whether the buffer is one of this probe's device.
    pub fn reaches_scratch(&self, scratch: &Scratch) -> bool {
        self.recorder.gpu.scratch.iter().any(|buffer| Rc::ptr_eq(buffer, &scratch.buffer))
    }

    pub fn clear_scratch(&mut self, scratch: &Scratch) -> Result<(), Error> {
        let buffer = self.own(scratch)?;
        self.recorder.interrupt()?;
        let gpu = &mut *self.recorder.gpu;
        gpu.submissions.barrier(&[])?;
        // SAFETY: the recorder is interrupted, and the buffer is this device's.
        unsafe { gpu.objects.device.raw.cmd_fill_buffer(gpu.submissions.commands()?, buffer, 0, scratch.size, 0) };
        gpu.submissions.barrier(&[])
    }

    /// Overwrites the start of the buffer, which must have room.
    pub fn write_scratch(&mut self, scratch: &Scratch, words: &[u32]) -> Result<(), Error> {
        /// What one `vkCmdUpdateBuffer` takes.
        const MAX_BYTES: usize = 1 << 16;
        let (buffer, bytes) = (self.own(scratch)?, Vec::from_iter(words.iter().flat_map(|word| word.to_le_bytes())));
        self.recorder.interrupt()?;
        let gpu = &mut *self.recorder.gpu;
        gpu.submissions.barrier(&[])?;
        for (offset, piece) in
            (0..).step_by(MAX_BYTES).zip(bytes[..bytes.len().min(scratch.size as usize)].chunks(MAX_BYTES))
        {
            // SAFETY: the recorder is interrupted, and the buffer is this device's and has the range.
            unsafe { gpu.objects.device.raw.cmd_update_buffer(gpu.submissions.commands()?, buffer, offset, piece) };
        }
        gpu.submissions.barrier(&[])
    }

    /// The receiver gets the bytes as they are now, some time before the replay ends.
    pub fn read_scratch(&mut self, scratch: &Scratch, receiver: Receiver) -> Result<(), Error> {
        let buffer = self.own(scratch)?;
        let (commands, staging, offset) = self.make_room(scratch.size, 8)?;
        let gpu = &mut *self.recorder.gpu;
        // SAFETY: the recorder is interrupted, the buffer is this device's, and the room is reserved.
        unsafe { gpu.readback.buffer(commands, buffer, 0..scratch.size, staging, offset) };
        gpu.submissions.expect(offset..offset + scratch.size, receiver);
        Ok(())
    }

    fn own(&self, scratch: &Scratch) -> Result<raw::Buffer, Error> {
        let buffer = self.reaches_scratch(scratch).then(|| scratch.buffer.buffer.get());
        buffer.ok_or_else(|| Error::Device("it runs on another device than the draws before it".into()))
    }
}
