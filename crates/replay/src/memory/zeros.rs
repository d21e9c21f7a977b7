//! `VK_EXT_zero_initialize_device_memory`, on a device that lacks it.
//!
//! Memory is filled as soon as it is allocated. An image that starts in `VK_IMAGE_LAYOUT_ZERO_INITIALIZED_EXT` is
//! filled when it is bound, and the general layout then stands for that one.

use ash::vk as raw;
use gpu_allocator::MemoryLocation;
use vkscope_image::{Aspect, Surface};
use vkscope_registry::vk;
use vkscope_state::Image;
use vkscope_transfer::{ImageTarget, UPLOAD_USAGE, Upload};

use super::OwnBuffer;
use crate::Error;
use crate::device::Device;
use crate::gpu::Gpu;

impl Device {
    pub fn zeroes_memory(&self) -> bool {
        self.capabilities.features.contains("zeroInitializeDeviceMemory")
    }

    /// Whether it is the zero-initialized layout, and the device does not have that.
    pub fn lacks_layout(&self, layout: vk::ImageLayout) -> bool {
        layout == vk::ImageLayout::ZERO_INITIALIZED_EXT && !self.zeroes_memory()
    }

    /// As [`crate::adapter::layout`], for a layout that an image leaves.
    pub fn old_layout(&self, layout: vk::ImageLayout) -> raw::ImageLayout {
        if self.lacks_layout(layout) { raw::ImageLayout::GENERAL } else { crate::adapter::layout(layout) }
    }
}

impl Gpu {
    /// Call this after each call that may allocate.
    pub fn fill_new_memory(&mut self) -> Result<(), Error> {
        if self.memory.fillers.is_empty() {
            return Ok(());
        }
        for filler in std::mem::take(&mut self.memory.fillers) {
            let commands = self.submissions.commands()?;
            // SAFETY: no batch is being recorded, and the buffer was made and bound for this.
            unsafe { self.objects.device.raw.cmd_fill_buffer(commands, filler.get(), 0, raw::WHOLE_SIZE, 0) };
            self.submissions.keep(filler);
        }
        self.submissions.submit(None)?;
        self.submissions.wait_for_all()
    }

    /// The image has just been bound to memory of its own.
    pub(super) fn fill_new_image(&mut self, handle: raw::Image, image: &Image) -> Result<(), Error> {
        let device = self.objects.device.clone();
        let (format, samples) = (device.formats.here(image.format), device.formats.samples(image.samples));
        let surface = |aspect, mip| Surface { format, aspect, extent: image.mip_extent(mip), samples };
        let aspects = Aspect::of(format);
        let sizes = aspects.iter().filter_map(|aspect| vkscope_transfer::staging_size(&surface(*aspect, 0)));
        let size = sizes.max().unwrap_or(0).max(4);
        let zeros = OwnBuffer::new(&device, size, UPLOAD_USAGE, MemoryLocation::CpuToGpu)?;
        zeros.allocation.change(0..size, |bytes| bytes.fill(0));

        let (mut upload, mut scratches) = (Upload::new(device.raw.clone()), Vec::new());
        let (undefined, general) = (raw::ImageLayout::UNDEFINED, raw::ImageLayout::GENERAL);
        for (mip, layer) in (0..image.mips).flat_map(|mip| (0..image.layers).map(move |layer| (mip, layer))) {
            for (position, &aspect) in aspects.iter().enumerate() {
                // The first aspect takes the others to the general layout with it.
                let old_layout = if position == 0 { undefined } else { general };
                let target = ImageTarget {
                    image: handle,
                    surface: surface(aspect, mip),
                    mip,
                    layer,
                    old_layout,
                    other_aspect_layout: (aspects == [Aspect::Depth, Aspect::Stencil]).then_some(old_layout),
                    new_layout: general,
                };
                // SAFETY: no batch is being recorded, such an image is made writable, and all is kept until it has run.
                let scratch = unsafe { upload.image(self.submissions.commands()?, &target, zeros.buffer.get()) };
                scratches.push(scratch.map_err(|cause| Error::Device(format!("it cannot be zeroed: {cause}")))?);
            }
        }
        self.submissions.keep((scratches, upload, zeros));
        self.submissions.submit(None)?;
        self.submissions.wait_for_all()
    }
}
