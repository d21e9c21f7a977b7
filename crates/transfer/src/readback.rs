use std::ops::Range;
use std::sync::Arc;

use ash::vk;
use vkscope_image::Surface;

use crate::layouts::{Reader, is_reachable};
use crate::sample_pipelines::SamplePipelines;
use crate::samples::SampleRead;
use crate::{Error, Scratch, staging_alignment};

/// One aspect of one subresource, as it is when the read runs.
#[derive(Debug, Clone, Copy)]
pub struct ImageSource {
    pub image: vk::Image,
    pub surface: Surface,
    pub mip: u32,
    pub layer: u32,
    /// As the program spelled it: a combined layout must not be split into a depth and a stencil one.
    pub layout: vk::ImageLayout,
    /// The layout of the other of depth and stencil, if it differs.
    pub other_aspect_layout: Option<vk::ImageLayout>,
    /// Whether the image was created with `VK_IMAGE_CREATE_DISJOINT_BIT`.
    pub disjoint: bool,
}

/// What is left to do about a recorded read.
#[must_use = "the scratch objects must live until the commands have run"]
pub struct Recorded {
    /// Whether the compute pipeline, the compute descriptor sets and the push constants of all stages were replaced.
    pub disturbed_compute_state: bool,
    pub scratch: Scratch,
}

/// Records reads on one device. Drop it before the device, once its commands have run.
///
/// The caller puts a full memory barrier before a group of reads, and one that includes host reads after it.
pub struct Readback {
    device: Arc<ash::Device>,
    driver: Option<vk::DriverId>,
    pipelines: SamplePipelines,
}

impl Readback {
    pub fn new(device: ash::Device) -> Self {
        let device = Arc::new(device);
        Self { pipelines: SamplePipelines::new(device.clone()), driver: None, device }
    }

    /// Says whose driver the device is.
    ///
    /// Multisampled depth can only be read as floats, and a float has no bit to spare for 24-bit depth. Unless we know
    /// how the driver converts, such depth may be off by one code. Lavapipe's conversion is known; it merges only the
    /// two highest codes.
    #[must_use]
    pub fn with_driver(self, driver: vk::DriverId) -> Self {
        Self { driver: Some(driver), ..self }
    }

    /// Records a copy of `range` to `offset` in `staging`.
    ///
    /// # Safety
    /// `cmd` is recording, outside a render pass. `buffer` has `TRANSFER_SRC` usage and `staging` has
    /// [`STAGING_USAGE`](crate::STAGING_USAGE); both belong to this device, and hold their ranges.
    pub unsafe fn buffer(
        &mut self,
        cmd: vk::CommandBuffer,
        buffer: vk::Buffer,
        range: Range<u64>,
        staging: vk::Buffer,
        offset: u64,
    ) {
        if !range.is_empty() {
            let region = vk::BufferCopy { src_offset: range.start, dst_offset: offset, size: range.end - range.start };
            // SAFETY: the caller vouches for the handles and the ranges.
            unsafe { self.device.cmd_copy_buffer(cmd, buffer, staging, &[region]) };
        }
    }

    /// Records a read of `source` to `offset` in `staging`, where its bytes land as its [`Surface`] describes.
    ///
    /// # Safety
    /// - `cmd` is recording, outside a render pass and conditional rendering. For a multisampled image its queue can
    ///   compute, and an active pipeline statistics query counts the invocations.
    /// - `source` is true of an image of this device that was created with [`usage_to_read`](crate::usage_to_read) and
    ///   [`flags_to_read`](crate::flags_to_read).
    /// - `staging` has [`STAGING_USAGE`](crate::STAGING_USAGE), and [`staging_size`](crate::staging_size) bytes at
    ///   `offset`.
    /// - `self` and the returned scratch outlive the commands.
    pub unsafe fn image(
        &mut self,
        cmd: vk::CommandBuffer,
        source: &ImageSource,
        staging: vk::Buffer,
        offset: u64,
    ) -> Result<Recorded, Error> {
        let surface = &source.surface;
        surface.byte_size().filter(|&size| size > 0).ok_or(Error::Unsupported(*surface))?;
        if !is_reachable(source.layout) {
            return Err(Error::NoWayBack(source.layout));
        }
        let alignment = staging_alignment(surface);
        if !offset.is_multiple_of(alignment) {
            return Err(Error::Misaligned { offset, alignment });
        }
        let device = &self.device;
        if surface.samples == 1 {
            let (layout, region) =
                (Reader::COPY.layout(source), copy_region(surface, source.mip, source.layer).buffer_offset(offset));
            // SAFETY: the caller vouches for the handles and the room, and `around` brings the image to `layout`.
            unsafe {
                let copy = || device.cmd_copy_image_to_buffer(cmd, source.image, layout, staging, &[region]);
                Reader::COPY.around(device, cmd, source, copy);
            }
            return Ok(Recorded { disturbed_compute_state: false, scratch: Scratch::default() });
        }
        // SAFETY: the caller vouches for the handles and the room, and keeps the scratch alive.
        unsafe {
            let read = SampleRead::prepare(device, &mut self.pipelines, self.driver, source, staging, offset)?;
            Reader::SHADER.around(device, cmd, source, || read.record(device, cmd));
            Ok(Recorded { disturbed_compute_state: true, scratch: read.scratch })
        }
    }

    /// Records a read of some texels, which land row after row.
    ///
    /// # Safety
    /// As for [`image`](Self::image). The source has one sample and one slice, holds the rectangle, and is in a layout
    /// that [is reachable](is_reachable). The offset is aligned.
    pub unsafe fn rectangle(
        &mut self,
        cmd: vk::CommandBuffer,
        source: &ImageSource,
        of: vk::Rect2D,
        staging: vk::Buffer,
        offset: u64,
    ) {
        let whole = copy_region(&source.surface, source.mip, source.layer).buffer_offset(offset);
        let region =
            whole.image_offset(vk::Offset3D { x: of.offset.x, y: of.offset.y, z: 0 }).image_extent(of.extent.into());
        // SAFETY: the caller vouches for the handles and the room, and `around` brings the image to the layout.
        unsafe {
            let copy = || {
                self.device.cmd_copy_image_to_buffer(cmd, source.image, Reader::COPY.layout(source), staging, &[region])
            };
            Reader::COPY.around(&self.device, cmd, source, copy);
        }
    }
}

pub(crate) fn copy_region(surface: &Surface, mip: u32, layer: u32) -> vk::BufferImageCopy {
    let [width, height, depth] = surface.copy_extent();
    let subresource = vk::ImageSubresourceLayers {
        aspect_mask: vk::ImageAspectFlags::from_raw(surface.aspect.mask()),
        mip_level: mip,
        base_array_layer: layer,
        layer_count: 1,
    };
    let extent = vk::Extent3D { width, height, depth };
    vk::BufferImageCopy::default().image_subresource(subresource).image_extent(extent)
}
