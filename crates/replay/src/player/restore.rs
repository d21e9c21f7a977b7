//! Puts a snapshot's contents back into buffers and images.

use std::rc::Rc;

use gpu_allocator::MemoryLocation;
use vkscope_capture_format::MAX_RECORD_BYTES;
use vkscope_image::{Aspect, Surface};
use vkscope_registry::vk;
use vkscope_state::{Placement, State};
use vkscope_transfer::{ImageTarget, UPLOAD_USAGE, Upload};

use crate::adapter::layout;
use crate::device::Device;
use crate::gpu::Gpu;
use crate::memory::OwnBuffer;
use crate::probe::{NO_MEMORY, has_memory};
use crate::{Error, ReadId, formats};

/// The fields of a `Record::ImageContents`.
pub struct ImageContents<'a> {
    pub image: vk::ImageId,
    pub aspect: u32,
    pub mip: u32,
    pub layer: u32,
    pub layout: vk::ImageLayout,
    pub data: &'a [u8],
}

/// The records so far of a subresource that is too large for one.
struct Partial {
    /// The image, the aspect, the mip and the layer.
    of: (vk::ImageId, u32, u32, u32),
    staging: OwnBuffer,
    filled: u64,
}

/// The fields are dropped in this order.
pub struct Restorer {
    partial: Option<Partial>,
    upload: Upload,
    _device: Rc<Device>,
}

impl Restorer {
    pub fn new(device: &Rc<Device>) -> Self {
        Self { partial: None, upload: Upload::new(device.raw.clone()), _device: device.clone() }
    }

    pub fn check_complete(&self) -> Result<(), Error> {
        self.partial.as_ref().map_or(Ok(()), |Partial { of, filled, .. }| {
            Err(Error::Capture(format!("image {} cannot be restored: its texels end after {filled} bytes", of.0.0)))
        })
    }

    /// The state has not taken the new layout yet. Returns false if more records of the subresource must follow.
    pub fn image(&mut self, gpu: &mut Gpu, state: &State, contents: &ImageContents) -> Result<bool, Error> {
        let &ImageContents { image: id, mip, layer, data, .. } = contents;
        let of = (id, contents.aspect, mip, layer);
        let partial = self.partial.take_if(|partial| partial.of == of && !data.is_empty());
        self.check_complete()?;
        let fail = |cause: &str| format!("image {} cannot be restored: {cause}", id.0);
        let image = state.image(id).filter(|image| mip < image.mips && layer < image.layers);
        let image = image.ok_or_else(|| Error::Capture(fail(&format!("it has no mip {mip} of layer {layer}"))))?;
        let aspects = Aspect::of(image.format);
        let aspect = aspects.iter().copied().find(|aspect| aspect.mask() == contents.aspect);
        let aspect = aspect.ok_or_else(|| Error::Capture(fail(&format!("it has no aspect {:#x}", contents.aspect))))?;
        if !has_memory(gpu, state, id.0) {
            return Err(Error::Capture(fail(NO_MEMORY)));
        }

        let device = gpu.objects.device.clone();
        let format = device.formats.here(image.format);
        let (layouts, side) = (image.layouts(mip, layer), usize::from(aspect == Aspect::Stencil));
        let target = ImageTarget {
            image: gpu.objects.handles.get(id)?,
            surface: Surface { format, aspect, extent: image.mip_extent(mip), samples: image.samples },
            mip,
            layer,
            old_layout: device.old_layout(layouts[side]),
            other_aspect_layout: (aspects == [Aspect::Depth, Aspect::Stencil])
                .then(|| device.old_layout(layouts[1 - side])),
            new_layout: layout(contents.layout),
        };
        if data.is_empty() {
            // SAFETY: nothing else is being recorded, and the target is what the state knows of the image.
            unsafe { self.upload.layout(gpu.submissions.commands()?, &target) };
            return gpu.submissions.submit(None).map(|()| true);
        }
        gpu.objects.note_rounding(&target.surface);
        let size = target.surface.byte_size().unwrap_or(0);
        let start = partial.as_ref().map_or(0, |partial| partial.filled);
        let filled = start + data.len() as u64;
        if filled > size || filled < size && size <= MAX_RECORD_BYTES as u64 {
            return Err(Error::Capture(fail(&format!("{filled} bytes are given for {size}"))));
        }
        let staging = partial.map_or_else(|| staging(gpu, size), |partial| Ok(partial.staging))?;
        staging.allocation.change(start..filled, |bytes| bytes.copy_from_slice(data));
        if filled < size {
            self.partial = Some(Partial { of, staging, filled });
            return Ok(false);
        }
        staging.allocation.change(0..size, |bytes| formats::convert(image.format, format, aspect, bytes));
        // SAFETY: as above. In a capture with a snapshot every image is made writable, and both values are kept.
        let scratch = unsafe { self.upload.image(gpu.submissions.commands()?, &target, staging.buffer.get()) };
        gpu.submissions.keep((scratch.map_err(|cause| Error::Device(fail(&cause.to_string())))?, staging));
        gpu.submissions.submit(None).map(|()| true)
    }
}

/// Where a buffer lies, if the program could map it.
pub fn mapped_at(state: &State, id: vk::BufferId) -> Option<Placement> {
    state.placement(id.0).filter(|at| state.memory(at.memory).is_some_and(vkscope_state::Memory::is_host_visible))
}

pub fn buffer(
    gpu: &mut Gpu,
    state: &State,
    id: vk::BufferId,
    offset: u64,
    data: &[u8],
    now: ReadId,
) -> Result<(), Error> {
    let (size, fail) =
        (data.len() as u64, |cause| Error::Capture(format!("buffer {} cannot be restored: {cause}", id.0)));
    if state.buffer(id).is_none_or(|buffer| offset.saturating_add(size) > buffer.size) {
        return Err(fail("the bytes lie outside it"));
    }
    if !has_memory(gpu, state, id.0) {
        return Err(fail(NO_MEMORY));
    }
    // The program's later writes are differences from these bytes, so they go the way that those go.
    if let Some(at) = mapped_at(state, id) {
        // The device may still be changing the layout of a stale image on these bytes.
        gpu.submissions.wait_for_all()?;
        return gpu.write_memory(state, at.memory, at.offset.saturating_add(offset), data, now);
    }
    if data.is_empty() {
        return Ok(());
    }
    let unaligned = (offset.wrapping_neg() % 4) as usize;
    let staging = staging(gpu, size)?;
    staging.allocation.change(0..size, |bytes| {
        bytes.copy_from_slice(data);
        gpu.relocate(state, id, bytes.get_mut(unaligned..).unwrap_or_default());
    });
    let (commands, target) = (gpu.submissions.commands()?, gpu.objects.handles.get(id)?);
    let region = ash::vk::BufferCopy { src_offset: 0, dst_offset: offset, size };
    // SAFETY: both buffers hold the range, and in a capture with a snapshot every buffer is made writable.
    unsafe { gpu.objects.device.raw.cmd_copy_buffer(commands, staging.buffer.get(), target, &[region]) };
    gpu.submissions.keep(staging);
    gpu.submissions.submit(None)
}

/// In cached memory, since the bytes are read again to adapt them.
fn staging(gpu: &Gpu, size: u64) -> Result<OwnBuffer, Error> {
    OwnBuffer::new(&gpu.objects.device, size.next_multiple_of(4), UPLOAD_USAGE, MemoryLocation::GpuToCpu)
}
