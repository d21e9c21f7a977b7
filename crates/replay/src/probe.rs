//! Reads buffers and images at the point of the replay that an observer is looking at.

use std::cell::RefCell;
use std::ops::Range;
use std::rc::Rc;

use vkscope_image::{Aspect, Surface};
use vkscope_registry::vk::{self, ImageLayout};
use vkscope_state::{BufferRange, State, Target};
use vkscope_transfer::ImageSource;

use crate::adapter::layout;
use crate::dirty_tracker::{Source, target_places};
use crate::gpu::Gpu;
use crate::recorder::Recorder;
use crate::submissions::STAGING_BYTES;
use crate::{Error, formats, images};

/// A larger buffer is read in pieces and gathered on the host, since a device may not have room for it twice.
const MAX_STAGED_BYTES: u64 = 4 * STAGING_BYTES;

/// Identifies the bytes of one read, across all devices. Later reads have higher ids.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ReadId(u64);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Subresource {
    pub image: vk::ImageId,
    pub aspect: Aspect,
    pub mip: u32,
    pub layer: u32,
}

pub enum Reading {
    /// The receiver will get the bytes, some time before the replay ends.
    Started(ReadId),
    /// Nothing has written it since that read. The receiver is dropped.
    Unchanged(ReadId),
    Impossible(String),
}

pub type Receiver = Box<dyn FnOnce(&mut [u8]) -> Result<(), Error>>;

pub struct Probe<'p, 'g> {
    pub state: &'p State,
    pub(crate) recorder: &'p mut Recorder<'g>,
    pub(crate) next_read: &'p mut ReadId,
}

impl Probe<'_, '_> {
    /// After this, nothing counts as unchanged.
    pub fn forget_reads(&mut self) {
        self.recorder.gpu.dirty_tracker.forget_all();
    }

    /// After this, it does not count as unchanged.
    pub fn forget_image(&mut self, of: Subresource) {
        self.recorder.gpu.dirty_tracker.forget(Source::Image(of));
    }

    pub fn forget(&mut self, source: Source) {
        self.recorder.gpu.dirty_tracker.forget(source);
    }

    /// The earlier read that is still up to date, if there is one.
    pub fn unchanged(&self, source: Source) -> Option<ReadId> {
        self.recorder.gpu.dirty_tracker.find(self.state, source)
    }

    /// Whether a write to one may change the other.
    pub fn share_memory(&self, one: &Target, other: &Target) -> bool {
        let [one, other] = [one, other].map(|target| target_places(self.state, target));
        one.iter().any(|(owner, own)| {
            other.iter().any(|(its, range)| its == owner && own.start < range.end && range.start < own.end)
        })
    }

    /// Whether the buffer or image is one of this probe's device.
    pub fn reaches(&self, resource: u64) -> bool {
        self.recorder.gpu.objects.handles.contains(resource)
    }

    /// Returns when every read that has been started has reached its receiver.
    pub fn wait_for_reads(&mut self) -> Result<(), Error> {
        self.recorder.wait_until_idle()
    }

    /// Returns when the read that was started last has reached its receiver. Earlier ones may come later.
    /// `meanwhile` runs while the device works.
    pub fn wait_for_last_read(&mut self, meanwhile: impl FnOnce()) -> Result<(), Error> {
        self.recorder.flush()?;
        self.recorder.gpu.submissions.wait_for_last_read(meanwhile)
    }

    pub fn buffer(&mut self, range: BufferRange, receiver: Receiver) -> Result<Reading, Error> {
        let source = Source::Buffer(range);
        if let Some(read) = self.recorder.gpu.dirty_tracker.find(self.state, source) {
            return Ok(Reading::Unchanged(read));
        }
        if range.size == 0 || !self.has_memory(range.buffer.0) {
            return Ok(Reading::Impossible(if range.size == 0 { "the range is empty" } else { NO_MEMORY }.into()));
        }
        let (buffer, end) = (self.recorder.gpu.objects.handles.get(range.buffer)?, range.offset + range.size);
        if range.size <= MAX_STAGED_BYTES {
            let staged = self.stage(buffer, range.offset..end)?;
            return Ok(self.start(source, staged, receiver));
        }
        let whole = Rc::new(RefCell::new(Vec::with_capacity(range.size as usize)));
        let last = range.offset + (range.size - 1) / STAGING_BYTES * STAGING_BYTES;
        for start in (range.offset..last).step_by(STAGING_BYTES as usize) {
            let (staged, whole) = (self.stage(buffer, start..start + STAGING_BYTES)?, Rc::clone(&whole));
            let gather = move |piece: &mut [u8]| {
                whole.borrow_mut().extend_from_slice(piece);
                Ok(())
            };
            self.recorder.gpu.submissions.expect(staged, Box::new(gather));
        }
        let staged = self.stage(buffer, last..end)?;
        let finish = move |piece: &mut [u8]| {
            let mut whole = whole.take();
            whole.extend_from_slice(piece);
            receiver(&mut whole)
        };
        Ok(self.start(source, staged, Box::new(finish)))
    }

    /// Copies a range that is inside the buffer, and returns where it will be in staging memory.
    fn stage(&mut self, buffer: ash::vk::Buffer, range: Range<u64>) -> Result<Range<u64>, Error> {
        let size = range.end - range.start;
        let (commands, staging, offset) = self.make_room(size, 4)?;
        // SAFETY: the recorder is interrupted, the range is inside the buffer, and the room is reserved.
        unsafe { self.recorder.gpu.readback.buffer(commands, buffer, range, staging, offset) };
        Ok(offset..offset + size)
    }

    /// The bytes are tightly packed, in the captured format, with undefined bits cleared.
    pub fn image(&mut self, of: Subresource, receiver: Receiver) -> Result<Reading, Error> {
        let source = Source::Image(of);
        if let Some(read) = self.recorder.gpu.dirty_tracker.find(self.state, source) {
            return Ok(Reading::Unchanged(read));
        }
        let (read, bytes, room) = match self.describe(of) {
            Ok(described) => described,
            Err(cause) => return Ok(Reading::Impossible(cause)),
        };
        let (commands, staging, offset) = self.make_room(room, vkscope_transfer::staging_alignment(&read.surface))?;
        // SAFETY: the recorder is interrupted, the image was made readable and is in this layout, and the room is
        // reserved.
        let recorded = match unsafe { self.recorder.gpu.readback.image(commands, &read, staging, offset) } {
            Ok(recorded) => recorded,
            Err(cause) => return Ok(Reading::Impossible(cause.to_string())),
        };
        self.recorder.must_rebind |= recorded.disturbed_compute_state;
        self.recorder.gpu.submissions.keep(recorded.scratch);
        self.recorder.gpu.objects.note_rounding(&read.surface);
        let captured = self.state.image(of.image).map_or(read.surface.format, |image| image.format);
        let normalizing = move |bytes: &mut [u8]| {
            read.surface.normalize(bytes);
            formats::convert(read.surface.format, captured, of.aspect, bytes);
            receiver(bytes)
        };
        Ok(self.start(source, offset..offset + bytes, Box::new(normalizing)))
    }

    /// With the bytes of the result, and the bytes of staging memory that it takes.
    pub(crate) fn describe(&self, of: Subresource) -> Result<(ImageSource, u64, u64), String> {
        let objects = &self.recorder.gpu.objects;
        let image = self
            .state
            .image(of.image)
            .filter(|image| of.mip < image.mips && of.layer < image.layers)
            .ok_or("it does not exist")?;
        let (layouts, side) = (image.layouts(of.mip, of.layer), usize::from(of.aspect == Aspect::Stencil));
        if layouts[side] == ImageLayout::UNDEFINED {
            return Err("its contents are undefined: it has never been given a layout".into());
        }
        if !self.has_memory(of.image.0) {
            return Err(NO_MEMORY.into());
        }
        if self.state.is_stale(of.image, of.mip, of.layer) {
            return Err("its contents are undefined: another resource has taken its memory".into());
        }
        let (samples, name) = (objects.device.formats.samples(image.samples), &objects.device.physical.name);
        if samples != image.samples {
            return Err(format!("it has {} samples, for which {samples} stand in on {name}", image.samples));
        }
        if !images::is_readable(&objects.device, image) {
            return Err(format!("{name} cannot read back {:?}", image.format));
        }
        let surface = Surface {
            format: objects.device.formats.here(image.format),
            aspect: of.aspect,
            extent: image.mip_extent(of.mip),
            samples: image.samples,
        };
        let sizes = surface.byte_size().zip(vkscope_transfer::staging_size(&surface));
        let (bytes, room) = sizes.ok_or_else(|| format!("{:?} has no such aspect", image.format))?;
        let has_both = Aspect::of(image.format) == [Aspect::Depth, Aspect::Stencil];
        let source = ImageSource {
            image: objects.handles.get(of.image).map_err(|error| error.to_string())?,
            surface,
            mip: of.mip,
            layer: of.layer,
            layout: layout(layouts[side]),
            other_aspect_layout: (has_both && layouts[0] != layouts[1]).then(|| layout(layouts[1 - side])),
            disjoint: false,
        };
        Ok((source, bytes, room))
    }

    fn has_memory(&self, resource: u64) -> bool {
        has_memory(self.recorder.gpu, self.state, resource)
    }

    pub(crate) fn make_room(
        &mut self,
        size: u64,
        alignment: u64,
    ) -> Result<(ash::vk::CommandBuffer, ash::vk::Buffer, u64), Error> {
        self.recorder.interrupt()?;
        if !self.recorder.gpu.submissions.has_room(size, alignment) {
            self.recorder.flush()?;
        }
        let submissions = &mut self.recorder.gpu.submissions;
        let (staging, offset) = submissions.staging(size, alignment)?;
        Ok((submissions.commands()?, staging, offset))
    }

    pub(crate) fn start(&mut self, source: Source, staged: Range<u64>, receiver: Receiver) -> Reading {
        let read = *self.next_read;
        self.next_read.0 += 1;
        self.recorder.gpu.submissions.expect(staged, receiver);
        self.recorder.gpu.dirty_tracker.remember(source, read);
        Reading::Started(read)
    }
}

pub fn has_memory(gpu: &Gpu, state: &State, resource: u64) -> bool {
    match state.placement(resource) {
        Some(at) => state.memory(at.memory).is_some(),
        None => gpu.memory.has_own(resource) || gpu.memory.is_sparse(resource),
    }
}

pub const NO_MEMORY: &str = "it is not bound to memory";
