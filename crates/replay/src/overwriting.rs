//! Puts other bytes into a buffer or an image, at the point of the replay that an observer is looking at.

use ash::vk as raw;
use gpu_allocator::MemoryLocation;
use vkscope_state::BufferRange;
use vkscope_transfer::{ImageTarget, UPLOAD_USAGE, Upload};

use crate::memory::OwnBuffer;
use crate::probe::{NO_MEMORY, has_memory};
use crate::{Error, Probe, Source, Subresource, formats, images};

impl Probe<'_, '_> {
    /// Needs [`Extras::overwrites`](crate::Extras::overwrites). `fill` is given room for the bytes, in the form in which
    /// a read returns them. The inner error tells why it cannot be written.
    pub fn overwrite(&mut self, target: Source, fill: impl FnOnce(&mut [u8])) -> Result<Result<(), String>, Error> {
        let outcome = match target {
            Source::Buffer(range) => self.overwrite_buffer(range, fill),
            Source::Image(of) => self.overwrite_image(of, fill),
        };
        match target {
            Source::Buffer(_) => self.forget_reads(),
            Source::Image(_) => self.forget(target),
        }
        outcome
    }

    fn staged(&mut self, size: u64, fill: impl FnOnce(&mut [u8])) -> Result<raw::Buffer, Error> {
        self.recorder.interrupt()?;
        let gpu = &mut *self.recorder.gpu;
        let staging =
            OwnBuffer::new(&gpu.objects.device, size.next_multiple_of(4), UPLOAD_USAGE, MemoryLocation::GpuToCpu)?;
        staging.allocation.change(0..size, fill);
        let buffer = staging.buffer.get();
        gpu.submissions.keep(staging);
        gpu.submissions.barrier(&[]).map(|()| buffer)
    }

    fn overwrite_buffer(
        &mut self,
        range: BufferRange,
        fill: impl FnOnce(&mut [u8]),
    ) -> Result<Result<(), String>, Error> {
        let end = range.offset.saturating_add(range.size);
        if range.size == 0 || self.state.buffer(range.buffer).is_none_or(|buffer| end > buffer.size) {
            return Ok(Err("the range is empty, or lies outside the buffer".into()));
        }
        if !has_memory(self.recorder.gpu, self.state, range.buffer.0) {
            return Ok(Err(NO_MEMORY.into()));
        }
        let (staging, gpu) = (self.staged(range.size, fill)?, &mut *self.recorder.gpu);
        let (commands, buffer) = (gpu.submissions.commands()?, gpu.objects.handles.get(range.buffer)?);
        let region = raw::BufferCopy { src_offset: 0, dst_offset: range.offset, size: range.size };
        // SAFETY: no pass is active, both buffers hold the range, and every buffer was made writable.
        unsafe { gpu.objects.device.raw.cmd_copy_buffer(commands, staging, buffer, &[region]) };
        gpu.submissions.barrier(&[]).map(Ok)
    }

    fn overwrite_image(&mut self, of: Subresource, fill: impl FnOnce(&mut [u8])) -> Result<Result<(), String>, Error> {
        let (source, size, _) = match self.describe(of) {
            Ok(described) => described,
            Err(cause) => return Ok(Err(cause)),
        };
        let (device, surface, layout) = (self.recorder.gpu.objects.device.clone(), source.surface, source.layout);
        let Some(image) = self.state.image(of.image).filter(|image| {
            images::features(&device, image.format, image.tiling).contains(raw::FormatFeatureFlags::TRANSFER_DST)
                && vkscope_transfer::is_reachable(layout)
        }) else {
            return Ok(Err("the device cannot write its format, or it has no layout yet".into()));
        };
        let staging = self.staged(size, |room| {
            fill(room);
            formats::convert(image.format, surface.format, of.aspect, room);
        })?;
        let target = ImageTarget {
            image: source.image,
            surface,
            mip: of.mip,
            layer: of.layer,
            old_layout: layout,
            other_aspect_layout: source.other_aspect_layout,
            new_layout: layout,
        };
        let (mut upload, gpu) = (Upload::new(device.raw.clone()), &mut *self.recorder.gpu);
        // SAFETY: no pass is active, every image was made writable, and all that the commands use is kept.
        let recorded = unsafe { upload.image(gpu.submissions.commands()?, &target, staging) };
        let outcome = recorded.map(|scratch| gpu.submissions.keep((scratch, upload)));
        self.recorder.must_rebind |= surface.samples > 1;
        Ok(outcome.map_err(|cause| cause.to_string()))
    }
}
