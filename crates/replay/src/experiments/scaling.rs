//! Images of our own, and copies between images of any two sizes.

use std::rc::Rc;

use ash::vk::{self as raw, ImageLayout};
use gpu_allocator::MemoryLocation;
use vkscope_registry::vk;
use vkscope_state::Image;

use crate::Error;
use crate::adapter::layout;
use crate::device::Device;
use crate::gpu::Gpu;
use crate::memory::Allocation;
use crate::objects::Owned;
use crate::texel_reads::TexelLocation;

/// The fields are dropped in this order.
pub struct OwnImage {
    pub image: Owned,
    _allocation: Allocation,
}

impl OwnImage {
    pub fn new(device: &Rc<Device>, info: &raw::ImageCreateInfo) -> Result<Self, Error> {
        crate::images::check_support(device, info)?;
        // SAFETY: the device supports such an image, and the memory meets its requirements.
        unsafe {
            let image = Owned::new(device, device.raw.create_image(info, None)?);
            let allocation = Allocation::new(
                device,
                device.raw.get_image_memory_requirements(image.get()),
                MemoryLocation::GpuOnly,
                false,
            )?;
            device.raw.bind_image_memory(image.get(), allocation.memory(), allocation.offset())?;
            Ok(Self { image, _allocation: allocation })
        }
    }
}

pub fn color_place(image: raw::Image, mip: u32, layer: u32, extent: [u32; 3]) -> TexelLocation {
    TexelLocation { image, aspects: vk::ImageAspectFlags::COLOR, mip, layer, extent }
}

/// The layout of one of the program's subresources, if it has one that a transition can lead back to.
pub fn layout_of(image: &Image, mip: u32, layer: u32) -> Option<ImageLayout> {
    Some(layout(image.layouts(mip, layer)[0])).filter(|layout| vkscope_transfer::is_reachable(*layout))
}

/// The filter with which images like this one can be scaled, if they can.
pub fn filter_for(device: &Device, image: &Image) -> Option<raw::Filter> {
    use raw::FormatFeatureFlags as Features;
    let features = crate::images::features(device, image.format, image.tiling);
    let filter = if features.contains(Features::SAMPLED_IMAGE_FILTER_LINEAR) {
        raw::Filter::LINEAR
    } else {
        raw::Filter::NEAREST
    };
    features.contains(Features::BLIT_SRC | Features::BLIT_DST).then_some(filter)
}

impl Gpu {
    /// Overwrites one subresource with another, outside any pass. Each comes with the layout that it is to be left in,
    /// which for the source is the one that it has. Without a filter they must have one format and one size.
    pub(super) fn scale(
        &mut self,
        (from, from_layout): (TexelLocation, ImageLayout),
        (to, to_layout): (TexelLocation, ImageLayout),
        filter: Option<raw::Filter>,
    ) -> Result<(), Error> {
        let (reading, writing) = (ImageLayout::TRANSFER_SRC_OPTIMAL, ImageLayout::TRANSFER_DST_OPTIMAL);
        self.submissions.barrier(&[from.change(from_layout, reading), to.change(ImageLayout::UNDEFINED, writing)])?;
        let (commands, device) = (self.submissions.commands()?, &self.objects.device.raw);
        let corners = |place: TexelLocation| {
            let [x, y, z] = place.extent.map(|side| side as i32);
            [raw::Offset3D::default(), raw::Offset3D { x, y, z }]
        };
        let (src_subresource, dst_subresource) = (from.layers(), to.layers());
        // SAFETY: both images were made for transfers and are in these layouts, and the regions are whole subresources.
        unsafe {
            match filter {
                Some(filter) => {
                    let region = raw::ImageBlit {
                        src_subresource,
                        src_offsets: corners(from),
                        dst_subresource,
                        dst_offsets: corners(to),
                    };
                    device.cmd_blit_image(commands, from.image, reading, to.image, writing, &[region], filter);
                }
                None => {
                    let region =
                        raw::ImageCopy { src_subresource, dst_subresource, extent: to.size(), ..Default::default() };
                    device.cmd_copy_image(commands, from.image, reading, to.image, writing, &[region]);
                }
            }
        }
        self.submissions.barrier(&[from.change(reading, from_layout), to.change(writing, to_layout)])
    }
}
