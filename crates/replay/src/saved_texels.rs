//! Puts one texel back as it was, so that a draw can be tried at a pixel before it really runs.

use ash::vk::{self as raw, FormatFeatureFlags as Features, ImageLayout as Layout, ImageUsageFlags as Usage};
use vkscope_image::Aspect;
use vkscope_registry::vk::ImageAspectFlags as Aspects;

use crate::experiments::OwnImage;
use crate::texel_reads::TexelLocation;
use crate::{Error, Probe, Subresource, images};

/// Every sample of one aspect of one texel. It is an image, so that it keeps every bit of any format.
#[must_use]
pub struct SavedTexel {
    copy: OwnImage,
    own: TexelLocation,
    original: TexelLocation,
    /// The original's.
    layout: Layout,
    aspect: Aspect,
    offset: raw::Offset3D,
}

/// These need [`Extras::saved_texels`](crate::Extras::saved_texels). After an [`Error::Device`] the replay can go on.
impl Probe<'_, '_> {
    pub fn save_texel(&mut self, of: Subresource, [x, y]: [u32; 2]) -> Result<SavedTexel, Error> {
        let refuse =
            |cause: &str| Error::Device(format!("a texel of image {} cannot be put back: {cause}", of.image.0));
        let (source, ..) = self.describe(of).map_err(|cause| refuse(&cause))?;
        let (device, surface) = (self.recorder.gpu.objects.device.clone(), source.surface);
        let can_copy = self.state.image(of.image).is_some_and(|image| {
            images::features(&device, image.format, image.tiling)
                .contains(Features::TRANSFER_SRC | Features::TRANSFER_DST)
        });
        if !can_copy || surface.extent[2] > 1 || !vkscope_transfer::is_reachable(source.layout) {
            return Err(refuse("it is a 3D image, or the device cannot copy it"));
        }
        // A device need not have several samples for transfers alone.
        let for_samples = match (surface.samples, of.aspect) {
            (1, _) => Usage::empty(),
            (_, Aspect::Color) => Usage::COLOR_ATTACHMENT,
            _ => Usage::DEPTH_STENCIL_ATTACHMENT,
        };
        let info = raw::ImageCreateInfo::default()
            .image_type(raw::ImageType::TYPE_2D)
            .format(raw::Format::from_raw(surface.format.0))
            .extent(raw::Extent3D { width: 1, height: 1, depth: 1 })
            .mip_levels(1)
            .array_layers(1)
            .samples(raw::SampleCountFlags::from_raw(surface.samples))
            .usage(Usage::TRANSFER_SRC | Usage::TRANSFER_DST | for_samples);
        let (copy, original) = (OwnImage::new(&device, &info)?, TexelLocation::for_barriers(&source, of.aspect));
        let own = TexelLocation {
            image: copy.image.get(),
            aspects: surface.format.aspects(),
            mip: 0,
            layer: 0,
            extent: [1; 3],
        };
        let offset = raw::Offset3D { x: x as i32, y: y as i32, z: 0 };
        let saved = SavedTexel { copy, own, original, layout: source.layout, aspect: of.aspect, offset };
        self.recorder.interrupt()?;
        self.recorder.gpu.submissions.barrier(&[own.change(Layout::UNDEFINED, Layout::GENERAL)])?;
        self.copy_texel(&saved, Layout::TRANSFER_SRC_OPTIMAL).map(|()| saved)
    }

    /// The image must be in the layout that it had.
    pub fn restore_texel(&mut self, saved: SavedTexel) -> Result<(), Error> {
        self.recorder.interrupt()?;
        self.copy_texel(&saved, Layout::TRANSFER_DST_OPTIMAL)?;
        self.recorder.gpu.submissions.keep(saved.copy);
        Ok(())
    }

    /// The original's layout for the copy tells its direction.
    fn copy_texel(&mut self, saved: &SavedTexel, layout: Layout) -> Result<(), Error> {
        let side = |at: TexelLocation, layout, offset| {
            (at.image, layout, TexelLocation { aspects: Aspects(saved.aspect.mask()), ..at }.layers(), offset)
        };
        let mut sides =
            [side(saved.original, layout, saved.offset), side(saved.own, Layout::GENERAL, raw::Offset3D::default())];
        if layout == Layout::TRANSFER_DST_OPTIMAL {
            sides.reverse();
        }
        let [(from, from_layout, src_subresource, src_offset), (to, to_layout, dst_subresource, dst_offset)] = sides;
        let region =
            raw::ImageCopy { src_subresource, src_offset, dst_subresource, dst_offset, extent: saved.own.size() };
        let gpu = &mut *self.recorder.gpu;
        gpu.submissions.barrier(&[saved.original.change(saved.layout, layout)])?;
        let commands = gpu.submissions.commands()?;
        // SAFETY: no pass is active, and both images are alike, were made for transfers and are in these layouts.
        unsafe { gpu.objects.device.raw.cmd_copy_image(commands, from, from_layout, to, to_layout, &[region]) };
        gpu.submissions.barrier(&[saved.original.change(layout, saved.layout)])
    }
}
