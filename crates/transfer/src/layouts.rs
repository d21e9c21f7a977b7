//! Takes a subresource to a layout in which it can be read, and back.

use ash::vk::{self, ImageLayout};
use vkscope_image::Aspect;

use crate::ImageSource;

#[derive(Clone, Copy)]
pub(crate) struct Reader {
    optimal_layout: ImageLayout,
    stage: vk::PipelineStageFlags,
    access: vk::AccessFlags,
}

impl Reader {
    pub const COPY: Self = Self {
        optimal_layout: ImageLayout::TRANSFER_SRC_OPTIMAL,
        stage: vk::PipelineStageFlags::TRANSFER,
        access: vk::AccessFlags::TRANSFER_READ,
    };
    pub const SHADER: Self = Self {
        optimal_layout: ImageLayout::SHADER_READ_ONLY_OPTIMAL,
        stage: vk::PipelineStageFlags::COMPUTE_SHADER,
        access: vk::AccessFlags::SHADER_READ,
    };

    /// The layout that the image is read in.
    pub fn layout(self, source: &ImageSource) -> ImageLayout {
        match source.layout {
            ImageLayout::GENERAL | ImageLayout::SHARED_PRESENT_KHR => source.layout,
            _ => self.optimal_layout,
        }
    }

    /// Calls `read` between the transitions there and back.
    ///
    /// # Safety
    /// As for [`Readback::image`](crate::Readback::image).
    pub unsafe fn around(
        self,
        device: &ash::Device,
        cmd: vk::CommandBuffer,
        source: &ImageSource,
        read: impl FnOnce(),
    ) {
        let layout = self.layout(source);
        if layout == source.layout {
            return read();
        }
        let barrier = vk::ImageMemoryBarrier::default()
            .image(source.image)
            .subresource_range(barrier_range(source))
            .src_queue_family_index(vk::QUEUE_FAMILY_IGNORED)
            .dst_queue_family_index(vk::QUEUE_FAMILY_IGNORED);
        let there = barrier.old_layout(source.layout).new_layout(layout).dst_access_mask(self.access);
        let any_access = vk::AccessFlags::MEMORY_READ | vk::AccessFlags::MEMORY_WRITE;
        let back = barrier.old_layout(layout).new_layout(source.layout).dst_access_mask(any_access);
        // All stages, so that these chain with the caller's barriers and with another read of the same subresource.
        let (all, flags) = (vk::PipelineStageFlags::ALL_COMMANDS, vk::DependencyFlags::empty());
        // SAFETY: the caller vouches for the command buffer, the image and its layout.
        unsafe {
            device.cmd_pipeline_barrier(cmd, all, self.stage, flags, &[], &[], &[there]);
            read();
            device.cmd_pipeline_barrier(cmd, self.stage, all, flags, &[], &[], &[back]);
        }
    }
}

fn barrier_range(source: &ImageSource) -> vk::ImageSubresourceRange {
    let surface = &source.surface;
    let aspects = match surface.aspect {
        Aspect::Plane(_) if !source.disjoint => Aspect::Color.mask(),
        Aspect::Depth | Aspect::Stencil if !has_own_layout(source) => surface.format.aspects().0,
        aspect => aspect.mask(),
    };
    vk::ImageSubresourceRange {
        aspect_mask: vk::ImageAspectFlags::from_raw(aspects),
        base_mip_level: source.mip,
        level_count: 1,
        base_array_layer: source.layer,
        // With maintenance9, a count of 1 can mean just the first slice of a 3D image.
        layer_count: if surface.extent[2] > 1 { vk::REMAINING_ARRAY_LAYERS } else { 1 },
    }
}

/// Depth and stencil must change layout together, unless the program's own layouts show that it enabled
/// `separateDepthStencilLayouts`.
fn has_own_layout(source: &ImageSource) -> bool {
    source.other_aspect_layout.is_some_and(|other| other != source.layout) || is_of_one_aspect(source.layout)
}

pub(crate) fn is_of_one_aspect(layout: ImageLayout) -> bool {
    matches!(
        layout,
        ImageLayout::DEPTH_ATTACHMENT_OPTIMAL
            | ImageLayout::DEPTH_READ_ONLY_OPTIMAL
            | ImageLayout::STENCIL_ATTACHMENT_OPTIMAL
            | ImageLayout::STENCIL_READ_ONLY_OPTIMAL
    )
}

/// Whether a transition can lead to this layout.
pub fn is_reachable(layout: ImageLayout) -> bool {
    /// `VK_IMAGE_LAYOUT_ZERO_INITIALIZED_EXT`, which is newer than ash.
    const ZERO_INITIALIZED: ImageLayout = ImageLayout::from_raw(1_000_620_000);
    ![ImageLayout::UNDEFINED, ImageLayout::PREINITIALIZED, ZERO_INITIALIZED].contains(&layout)
}
