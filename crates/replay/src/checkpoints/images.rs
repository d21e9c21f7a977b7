//! A checkpoint's copy of an image is another image, so that it keeps every bit of any format and of every sample.

use ash::vk::{self as raw, FormatFeatureFlags as Features, ImageLayout as Layout, ImageUsageFlags as Usage};
use gpu_allocator::MemoryLocation;
use vkscope_image::{Aspect, Surface};
use vkscope_registry::vk::{self, ImageAspectFlags as Aspects};
use vkscope_state::{Image, Placement, State};

use crate::adapter::layout;
use crate::gpu::Gpu;
use crate::memory::Allocation;
use crate::objects::Owned;
use crate::recorder::Recorder;
use crate::texel_reads::{ONE_ASPECT_LAYOUTS, TexelLocation};
use crate::{Error, Map, images};

pub struct ImageCopy {
    image: Owned,
    _memory: Allocation,
    /// The aspects that it holds of each mip and layer.
    held: Map<(u32, u32), Aspects>,
    /// Those of them that had no layout yet.
    undefined: Vec<TexelLocation>,
}

/// The subresources to copy, with their layouts. Each `image` is left null.
///
/// A draw may be bound to what was never written, and a session must show the same bytes there each time. So those
/// count too, unless a transition of theirs could damage an alias.
fn parts(state: &State, id: vk::ImageId) -> Vec<(TexelLocation, Layout)> {
    let Some(image) = state.image(id) else { return Vec::new() };
    let alone = |at: Placement| state.memory(at.memory).is_some_and(|of| of.overlapping(at.range()).nth(1).is_none());
    let is_alone = state.placement(id.0).is_some_and(alone) && images::plane_count(image.format) <= 1;
    let (all, mut parts) = (image.format.aspects(), Vec::new());
    for (mip, layer) in (0..image.mips).flat_map(|mip| (0..image.layers).map(move |layer| (mip, layer))) {
        let [first, stencil] = image.layouts(mip, layer).map(layout);
        let sides = match all {
            Aspects::STENCIL => vec![(all, stencil)],
            _ if !all.intersects(Aspects::STENCIL) => vec![(all, first)],
            // Depth and stencil change layout together, unless the program's own layouts show that they need not.
            _ if first == stencil && !ONE_ASPECT_LAYOUTS.contains(&first) => vec![(all, first)],
            _ => vec![(Aspects::DEPTH, first), (Aspects::STENCIL, stencil)],
        };
        let is_copied = |(_, layout): &(_, Layout)| match *layout {
            Layout::UNDEFINED => is_alone,
            layout => vkscope_transfer::is_reachable(layout) && !state.is_stale(id, mip, layer),
        };
        parts.extend(sides.into_iter().filter(is_copied).map(|(aspects, layout)| {
            (TexelLocation { image: raw::Image::null(), aspects, mip, layer, extent: image.mip_extent(mip) }, layout)
        }));
    }
    parts
}

/// Whether some of the image is in a layout that it can leave but never get again.
pub fn is_preinitialized(state: &State, id: vk::ImageId) -> bool {
    let is_initial = |of: Layout| of != Layout::UNDEFINED && !vkscope_transfer::is_reachable(of);
    state.image(id).is_some_and(|image| {
        let mut all =
            (0..image.mips).flat_map(|mip| (0..image.layers).flat_map(move |layer| image.layouts(mip, layer)));
        all.any(|of| is_initial(layout(of)))
    })
}

/// About what a copy takes; 0 if there is nothing to copy.
pub fn size(state: &State, id: vk::ImageId) -> u64 {
    let Some(image) = state.image(id).filter(|_| !parts(state, id).is_empty()) else { return 0 };
    let surface =
        |mip, aspect| Surface { format: image.format, aspect, extent: image.mip_extent(mip), samples: image.samples };
    let of_mip = |mip| Aspect::of(image.format).into_iter().filter_map(move |aspect| surface(mip, aspect).byte_size());
    (0..image.mips).flat_map(of_mip).sum::<u64>().saturating_mul(image.layers.into()).max(1)
}

impl ImageCopy {
    /// `None` if the device cannot copy such an image, or has no room.
    pub fn new(recorder: &mut Recorder, state: &State, id: vk::ImageId) -> Result<Option<Self>, Error> {
        let Some(mut copy) = state.image(id).and_then(|image| Self::like(recorder.gpu, image)) else { return Ok(None) };
        let (source, target): (raw::Image, raw::Image) = (recorder.gpu.objects.handles.get(id)?, copy.image.get());
        let mut parts = parts(state, id);
        parts.iter_mut().for_each(|(part, _)| part.image = source);
        let whole = raw::ImageSubresourceRange::default()
            .aspect_mask(raw::ImageAspectFlags::from_raw(state.image(id).map_or(0, |image| image.format.aspects().0)))
            .level_count(raw::REMAINING_MIP_LEVELS)
            .layer_count(raw::REMAINING_ARRAY_LAYERS);
        let first_use = parts
            .first()
            .map(|(part, _)| part.change(Layout::UNDEFINED, Layout::GENERAL).image(target).subresource_range(whole));
        let readable = parts.iter().map(|(part, layout)| part.change(*layout, Layout::TRANSFER_SRC_OPTIMAL));
        recorder.interrupt()?;
        let gpu = &mut *recorder.gpu;
        gpu.submissions.barrier(&Vec::from_iter(readable.chain(first_use)))?;
        record_copy(
            gpu,
            (source, Layout::TRANSFER_SRC_OPTIMAL),
            (target, Layout::GENERAL),
            parts.iter().map(|(part, _)| *part),
        )?;
        let (undefined, defined): (Vec<_>, Vec<_>) = parts.iter().partition(|(_, layout)| *layout == Layout::UNDEFINED);
        gpu.submissions.barrier(&Vec::from_iter(
            defined
                .iter()
                .map(|(part, layout): &(TexelLocation, _)| part.change(Layout::TRANSFER_SRC_OPTIMAL, *layout)),
        ))?;
        copy.undefined = undefined.into_iter().map(|(part, _)| part).collect();
        parts.iter().for_each(|(part, _)| copy.held.entry((part.mip, part.layer)).or_default().0 |= part.aspects.0);
        Ok(Some(copy))
    }

    /// Puts back what had no layout yet. It comes first, since its memory may be another resource's at the checkpoint.
    pub fn restore_undefined(&self, gpu: &mut Gpu) -> Result<(), Error> {
        let Some(first) = self.undefined.first() else { return Ok(()) };
        let writable = self.undefined.iter().map(|part| part.change(Layout::UNDEFINED, Layout::TRANSFER_DST_OPTIMAL));
        gpu.submissions.barrier(&Vec::from_iter(writable))?;
        let (source, target) = ((self.image.get(), Layout::GENERAL), (first.image, Layout::TRANSFER_DST_OPTIMAL));
        record_copy(gpu, source, target, self.undefined.iter().copied())?;
        gpu.submissions.barrier(&[])
    }

    fn like(gpu: &Gpu, image: &Image) -> Option<Self> {
        let device = &gpu.objects.device;
        let can_copy = |tiling| {
            images::features(device, image.format, tiling).contains(Features::TRANSFER_SRC | Features::TRANSFER_DST)
        };
        (can_copy(image.tiling) && can_copy(vk::ImageTiling::OPTIMAL) && images::plane_count(image.format) <= 1)
            .then_some(())?;
        let samples = if device.driver.restores { image.samples } else { device.formats.samples(image.samples) };
        // A device need not have several samples for transfers alone.
        let for_samples = match (samples, image.format.aspects()) {
            (1, _) => Usage::empty(),
            (_, Aspects::COLOR) => Usage::COLOR_ATTACHMENT,
            _ => Usage::DEPTH_STENCIL_ATTACHMENT,
        };
        let [width, height, depth] = image.extent;
        let info = raw::ImageCreateInfo::default()
            .image_type(raw::ImageType::from_raw(image.ty.0))
            .format(raw::Format::from_raw(device.formats.here(image.format).0))
            .extent(raw::Extent3D { width, height, depth })
            .mip_levels(image.mips)
            .array_layers(image.layers)
            .samples(raw::SampleCountFlags::from_raw(samples))
            .usage(Usage::TRANSFER_SRC | Usage::TRANSFER_DST | for_samples);
        images::supports(device, &info).ok()?;
        // SAFETY: the device supports such an image, and the memory meets its requirements.
        unsafe {
            let image = Owned::new(device, device.raw.create_image(&info, None).ok()?);
            let needs = device.raw.get_image_memory_requirements(image.get());
            let memory = Allocation::new(device, needs, MemoryLocation::GpuOnly, false).ok()?;
            device.raw.bind_image_memory(image.get(), memory.memory(), memory.offset()).ok()?;
            Some(Self { image, _memory: memory, held: Map::default(), undefined: Vec::new() })
        }
    }
}

/// Gives each defined subresource its layout in `state`, and what `copy` holds of it. A stale alias is left alone.
pub fn restore(gpu: &mut Gpu, state: &State, id: vk::ImageId, copy: Option<&ImageCopy>) -> Result<(), Error> {
    let mut parts = parts(state, id);
    parts.retain(|(_, layout)| *layout != Layout::UNDEFINED);
    if parts.is_empty() {
        return Ok(());
    }
    let target = gpu.objects.handles.get(id)?;
    parts.iter_mut().for_each(|(part, _)| part.image = target);
    gpu.submissions.barrier(&Vec::from_iter(
        parts.iter().map(|(part, _)| part.change(Layout::UNDEFINED, Layout::TRANSFER_DST_OPTIMAL)),
    ))?;
    if let Some(copy) = copy {
        let held = |part: &TexelLocation| {
            Aspects(copy.held.get(&(part.mip, part.layer)).map_or(0, |held| held.0 & part.aspects.0))
        };
        let regions = parts
            .iter()
            .map(|(part, _)| TexelLocation { aspects: held(part), ..*part })
            .filter(|part| part.aspects.0 != 0);
        record_copy(gpu, (copy.image.get(), Layout::GENERAL), (target, Layout::TRANSFER_DST_OPTIMAL), regions)?;
    }
    gpu.submissions
        .barrier(&Vec::from_iter(parts.iter().map(|(part, layout)| part.change(Layout::TRANSFER_DST_OPTIMAL, *layout))))
}

fn record_copy(
    gpu: &mut Gpu,
    (source, source_layout): (raw::Image, Layout),
    (target, target_layout): (raw::Image, Layout),
    parts: impl Iterator<Item = TexelLocation>,
) -> Result<(), Error> {
    let region = |part: TexelLocation| {
        raw::ImageCopy::default().src_subresource(part.layers()).dst_subresource(part.layers()).extent(part.size())
    };
    let (regions, commands) = (Vec::from_iter(parts.map(region)), gpu.submissions.commands()?);
    if !regions.is_empty() {
        // SAFETY: no pass is active, the two images are alike and in these layouts, and both were made for transfers.
        unsafe {
            gpu.objects.device.raw.cmd_copy_image(commands, source, source_layout, target, target_layout, &regions)
        };
    }
    Ok(())
}
