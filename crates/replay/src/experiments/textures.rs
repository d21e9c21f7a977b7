//! Shrinks textures. Each gets a small copy, which its views are made on, and which is filled before a draw reads it.

use std::collections::hash_map::Entry;

use ash::vk::{self as raw, Handle as _};
use vkscope_registry::Call;
use vkscope_registry::vk::{self, ImageUsageFlags as Usage};
use vkscope_state::{Image, State, Target};

use super::scaling::{OwnImage, color_place, filter_for, layout_of};
use crate::gpu::Gpu;
use crate::recorder::Recorder;
use crate::{Draw, Error, heaps, images};

pub struct SmallCopy {
    own: OwnImage,
    /// The texture's mip level that has the size of the copy's first. The texture need not have that many.
    shift: u32,
    mips: u32,
    /// The layout that it was left in, unless the texture has been written since.
    pub filled_in: Option<raw::ImageLayout>,
}

fn extent_at(image: &Image, mip: u32) -> [u32; 3] {
    image.extent.map(|side| side.checked_shr(mip).unwrap_or(0).max(1))
}

/// An image that only transfers fill and only samplers read.
fn is_texture(image: &Image) -> bool {
    let others = !(Usage::SAMPLED | Usage::TRANSFER_SRC | Usage::TRANSFER_DST | Usage::HOST_TRANSFER).0;
    image.usage.intersects(Usage::SAMPLED) && image.usage.0 & others == 0 && image.swapchain.is_none()
}

impl Gpu {
    /// As [`Self::shrink_view`], for each view that a call describes for a descriptor heap.
    pub fn shrink_described_views(
        &mut self,
        state: &State,
        call: &Call,
    ) -> Result<Vec<Option<impl Fn(&mut vk::ImageViewCreateInfo) + use<>>>, Error> {
        heaps::described_views(call.args()).map(|view| self.shrink_view(state, view.get())).collect()
    }

    /// Returns the change to make to the decoded call, if the view is to be of a small copy.
    pub fn shrink_view(
        &mut self,
        state: &State,
        view: Option<&vk::ImageViewCreateInfo>,
    ) -> Result<Option<impl Fn(&mut vk::ImageViewCreateInfo) + use<>>, Error> {
        let (device, id) = (self.objects.device.clone(), view.map(|info| info.image).unwrap_or_default());
        let Some((size, image)) = device.driver.experiments.texture_size.zip(state.image(id)) else { return Ok(None) };
        let wanted = (0..32).find(|mip| extent_at(image, *mip).iter().all(|side| *side <= size)).unwrap_or(0);
        if wanted == 0 || !image.usage.intersects(Usage::SAMPLED) {
            return Ok(None);
        }
        let shift =
            if filter_for(&device, image).is_some() { wanted } else { wanted.min(image.mips.saturating_sub(1)) };
        let is_plain = image.format.aspects() == vk::ImageAspectFlags::COLOR
            && image.format.info().is_some_and(|info| info.planes.is_empty())
            && image.tiling != vk::ImageTiling::LINEAR
            && !image.flags.intersects(images::SPARSE | vk::ImageCreateFlags::BLOCK_TEXEL_VIEW_COMPATIBLE)
            && images::is_readable(&device, image);
        if !is_texture(image) || !is_plain {
            let note =
                "images that can be drawn or stored to are not shrunk, nor depth, linear, sparse and planar ones";
            self.objects.notes.insert(note.into());
            return Ok(None);
        }
        if shift < wanted {
            self.objects
                .notes
                .insert(format!("{:?} cannot be scaled, so such textures shrink only to their last mip", image.format));
        }
        if shift == 0 {
            return Ok(None);
        }
        if let Entry::Vacant(entry) = self.experiment_state.small_copies.entry(id.0) {
            let (mips, flags) = (
                image.mips.saturating_sub(shift).max(1),
                vk::ImageCreateFlags::MUTABLE_FORMAT | vk::ImageCreateFlags::CUBE_COMPATIBLE,
            );
            let info = raw::ImageCreateInfo::default()
                .flags(raw::ImageCreateFlags::from_raw(image.flags.0 & flags.0))
                .image_type(raw::ImageType::from_raw(image.ty.0))
                .format(raw::Format::from_raw(device.formats.here(image.format).0))
                .extent(color_place(Default::default(), 0, 0, extent_at(image, shift)).size())
                .mip_levels(mips)
                .array_layers(image.layers)
                .samples(raw::SampleCountFlags::TYPE_1)
                .usage(
                    raw::ImageUsageFlags::SAMPLED
                        | raw::ImageUsageFlags::TRANSFER_SRC
                        | raw::ImageUsageFlags::TRANSFER_DST,
                );
            entry.insert(SmallCopy { own: OwnImage::new(&device, &info)?, shift, mips, filled_in: None });
        }
        let SmallCopy { ref own, mips, .. } = self.experiment_state.small_copies[&id.0];
        let handle = own.image.get::<raw::Image>().as_raw();
        Ok(Some(move |info: &mut vk::ImageViewCreateInfo| {
            let range = &mut info.subresource_range;
            let end = range.base_mip_level.saturating_add(range.level_count).saturating_sub(shift).clamp(1, mips);
            range.base_mip_level = range.base_mip_level.saturating_sub(shift).min(end - 1);
            (range.level_count, info.image.0) = (end - range.base_mip_level, handle);
        }))
    }
}

impl Recorder<'_> {
    pub(super) fn fill_twins(&mut self, state: &State, draw: &mut Draw) -> Result<(), Error> {
        if self.gpu.experiment_state.small_copies.is_empty() {
            return Ok(());
        }
        let mut has_twins = false;
        for binding in draw.bindings.inputs.iter().flat_map(vkscope_state::Binding::elements) {
            let Target::Image(range) = &binding.target else { continue };
            let Some((copy, image)) =
                self.gpu.experiment_state.small_copies.get_mut(&range.image.0).zip(state.image(range.image))
            else {
                continue;
            };
            let Some(layout) = layout_of(image, range.subresources.first_mip, range.subresources.first_layer) else {
                continue;
            };
            has_twins = true;
            if state.is_wholly_stale(range.image) || copy.filled_in.replace(layout) == Some(layout) {
                continue;
            }
            let (small, shift, mips) = (copy.own.image.get(), copy.shift, copy.mips);
            let (large, filter) =
                (self.gpu.objects.handles.get(range.image)?, filter_for(&self.gpu.objects.device, image));
            self.interrupt()?;
            for (mip, layer) in (0..mips).flat_map(|mip| (0..image.layers).map(move |layer| (mip, layer))) {
                let to = color_place(small, mip, layer, extent_at(image, shift + mip));
                // The nearest mip that has been given contents.
                let mut filled = (0..image.mips.min(shift + mip + 1))
                    .rev()
                    .filter_map(|mip| Some((mip, layout_of(image, mip, layer)?)));
                match filled.find(|(from, _)| *from == shift + mip || filter.is_some()) {
                    Some((from, from_layout)) => {
                        let (filter, from) = (
                            filter.filter(|_| from != shift + mip),
                            color_place(large, from, layer, extent_at(image, from)),
                        );
                        self.gpu.scale((from, from_layout), (to, layout), filter)?;
                    }
                    None => self.gpu.submissions.barrier(&[to.change(raw::ImageLayout::UNDEFINED, layout)])?,
                }
            }
        }
        draw.bindings
            .notes
            .extend(has_twins.then(|| "it samples shrunk copies of the textures that are listed".into()));
        Ok(())
    }
}
