use std::sync::Arc;

use ash::vk::{self, ImageLayout};
use vkscope_image::{Aspect, Surface};

use crate::layouts::{is_of_one_aspect, is_reachable};
use crate::paint::Painting;
use crate::paint_pipelines::PaintPipelines;
use crate::readback::copy_region;
use crate::{Error, Scratch};

/// One aspect of one subresource of an image that is not disjoint.
#[derive(Debug, Clone, Copy)]
pub struct ImageTarget {
    pub image: vk::Image,
    pub surface: Surface,
    pub mip: u32,
    pub layer: u32,
    /// The layout that it was created in, or that an earlier upload gave it.
    pub old_layout: ImageLayout,
    /// The same of the other of depth and stencil, which keeps its contents and its layout.
    pub other_aspect_layout: Option<ImageLayout>,
    /// If no transition leads to this one, the image ends in `GENERAL`.
    pub new_layout: ImageLayout,
}

/// Records writes of images on one device. Drop it before the device, once its commands have run.
pub struct Upload {
    device: Arc<ash::Device>,
    pipelines: PaintPipelines,
}

impl Upload {
    pub fn new(device: ash::Device) -> Self {
        let device = Arc::new(device);
        Self { pipelines: PaintPipelines::new(device.clone()), device }
    }

    /// Records a change of layout alone.
    ///
    /// # Safety
    /// `cmd` is recording, outside a render pass, and `target` is true of an image of this device.
    pub unsafe fn layout(&self, cmd: vk::CommandBuffer, target: &ImageTarget) {
        if is_reachable(target.new_layout) {
            let (old, new) = target.layouts();
            // SAFETY: by the contract above.
            unsafe { target.transition(&self.device, cmd, old, new) };
        }
    }

    /// Records a write of the bytes at the start of `staging`, which are as the target's [`Surface`] describes.
    /// Multisampled depth passes through a float, so with 24 bits it may be off by one code.
    ///
    /// # Safety
    /// - As for [`layout`](Self::layout), and the image was created with [`usage_to_write`](crate::usage_to_write) and
    ///   [`flags_to_read`](crate::flags_to_read).
    /// - For a multisampled image the queue can draw, and all graphics state is lost.
    /// - `staging` has [`UPLOAD_USAGE`](crate::UPLOAD_USAGE), and [`staging_size`](crate::staging_size) bytes.
    /// - `self` and the returned scratch outlive the commands.
    pub unsafe fn image(
        &mut self,
        cmd: vk::CommandBuffer,
        target: &ImageTarget,
        staging: vk::Buffer,
    ) -> Result<Scratch, Error> {
        let (device, surface, (old, new)) = (&self.device, &target.surface, target.layouts());
        surface.byte_size().filter(|&size| size > 0).ok_or(Error::Unwritable(*surface))?;
        // SAFETY: the caller vouches for the handles and the layouts, and keeps the scratch alive.
        unsafe {
            if surface.samples == 1 {
                let (layout, region) =
                    (ImageLayout::TRANSFER_DST_OPTIMAL, copy_region(surface, target.mip, target.layer));
                target.transition(device, cmd, old, [layout; 2]);
                device.cmd_copy_buffer_to_image(cmd, staging, target.image, layout, &[region]);
                target.transition(device, cmd, [layout; 2], new);
                return Ok(Scratch::default());
            }
            let painting = Painting::prepare(device, &mut self.pipelines, target, staging)?;
            target.transition(device, cmd, old, [ImageLayout::GENERAL; 2]);
            painting.record(device, cmd);
            target.transition(device, cmd, [ImageLayout::GENERAL; 2], new);
            Ok(painting.scratch)
        }
    }
}

/// Of the target's aspect, and of the other of depth and stencil.
type Layouts = [ImageLayout; 2];

impl ImageTarget {
    /// Before and after. Depth and stencil must move together, unless their layouts show that the program enabled
    /// `separateDepthStencilLayouts`. So an aspect that has had no upload yet goes where the other goes.
    fn layouts(&self) -> (Layouts, Layouts) {
        let (old, new) =
            (self.old_layout, Some(self.new_layout).filter(|it| is_reachable(*it)).unwrap_or(ImageLayout::GENERAL));
        match self.other_aspect_layout {
            Some(other) if is_reachable(other) => {
                ([if is_reachable(old) || is_of_one_aspect(other) { old } else { other }, other], [new, other])
            }
            Some(other) if is_of_one_aspect(new) => ([old, other], [new, ImageLayout::GENERAL]),
            _ => ([old; 2], [new; 2]),
        }
    }

    unsafe fn transition(&self, device: &ash::Device, cmd: vk::CommandBuffer, old: Layouts, new: Layouts) {
        let (all, own) = (self.surface.format.aspects().0, self.surface.aspect.mask());
        let any_access = vk::AccessFlags::MEMORY_READ | vk::AccessFlags::MEMORY_WRITE;
        let barrier = |aspects, side: usize| {
            let range = vk::ImageSubresourceRange {
                aspect_mask: vk::ImageAspectFlags::from_raw(aspects),
                base_mip_level: self.mip,
                level_count: 1,
                base_array_layer: self.layer,
                // With maintenance9, a count of 1 can mean just the first slice of a 3D image.
                layer_count: if self.surface.extent[2] > 1 { vk::REMAINING_ARRAY_LAYERS } else { 1 },
            };
            vk::ImageMemoryBarrier::default()
                .image(self.image)
                .subresource_range(range)
                .old_layout(old[side])
                .new_layout(new[side])
                .src_access_mask(vk::AccessFlags::MEMORY_WRITE)
                .dst_access_mask(any_access)
                .src_queue_family_index(vk::QUEUE_FAMILY_IGNORED)
                .dst_queue_family_index(vk::QUEUE_FAMILY_IGNORED)
        };
        let barriers = match self.surface.aspect {
            Aspect::Color | Aspect::Plane(_) => vec![barrier(Aspect::Color.mask(), 0)],
            _ if old[0] == old[1] && new[0] == new[1] => vec![barrier(all, 0)],
            _ => vec![barrier(own, 0), barrier(all & !own, 1)],
        };
        let stages = vk::PipelineStageFlags::ALL_COMMANDS;
        // SAFETY: the caller vouches for the command buffer, the image and its layouts.
        unsafe { device.cmd_pipeline_barrier(cmd, stages, stages, Default::default(), &[], &[], &barriers) };
    }
}
