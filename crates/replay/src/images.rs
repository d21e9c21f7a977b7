//! Images as the replay makes them: in plain memory, for all its queues, and readable if somebody will look.

use std::rc::Rc;

use ash::vk as raw;
use vkscope_registry::vk::{self, ImageCreateFlags as Flags, ImageUsageFlags as Usage};
use vkscope_state::{Image, Swapchain};

use crate::device::Device;
use crate::objects::Owned;
use crate::{Error, Needs};

pub const SPARSE: Flags = Flags(Flags::SPARSE_BINDING.0 | Flags::SPARSE_RESIDENCY.0 | Flags::SPARSE_ALIASED.0);

/// Whether sparse images stay sparse. How texels lie in pages is the driver's own.
pub fn stay_sparse(device: &Device) -> bool {
    device.binds_sparse && device.is_captured()
}

pub fn plane_count(format: vk::Format) -> usize {
    format.info().map_or(0, |info| info.planes.len())
}

/// Whether a disjoint image stays disjoint. If not, its planes are bound in one piece here.
pub fn stays_disjoint(device: &Device, flags: Flags, format: vk::Format, tiling: vk::ImageTiling) -> bool {
    flags.intersects(Flags::DISJOINT)
        && plane_count(format) > 1
        && features(device, format, tiling).contains(raw::FormatFeatureFlags::DISJOINT)
}

pub fn adapt(device: &Device, info: &mut vk::ImageCreateInfo) {
    device.queues.share(&mut info.sharing_mode, &mut info.queue_family_index_count, &mut info.queue_family_indices);
    info.flags.0 &= !(Flags::PROTECTED | Flags::SPLIT_INSTANCE_BIND_REGIONS).0;
    if !stays_disjoint(device, info.flags, info.format, info.tiling) {
        info.flags.0 &= !Flags::DISJOINT.0;
    }
    // No image can be made in the general layout, so here that stands for the zero-initialized one.
    let is_filled = info.initial_layout == vk::ImageLayout::GENERAL;
    if is_filled {
        info.initial_layout = vk::ImageLayout::UNDEFINED;
    }
    if !stay_sparse(device) {
        info.flags.0 &= !SPARSE.0;
    }
    info.format = device.formats.here(info.format);
    // A snapshot's samples could not be put back into another number of them.
    if !device.driver.restores {
        info.samples.0 = device.formats.samples(info.samples.0);
    }
    if info.tiling == vk::ImageTiling::DRM_FORMAT_MODIFIER_EXT {
        info.tiling = vk::ImageTiling::OPTIMAL;
    }
    let added = added_usage(device, info.format, info.tiling, info.samples.0, false).unwrap_or_default();
    let restoring = usage_to_restore(device, info.format, info.tiling, info.samples.0, is_filled);
    let widen = |usage: Usage| Usage(usage.0 & !Usage::TRANSIENT_ATTACHMENT.0) | added | restoring;
    info.usage = widen(info.usage);
    if (added | restoring).0 != 0 && info.samples.0 > 1 && info.format.aspects() == vk::ImageAspectFlags::COLOR {
        info.flags.0 |= vkscope_transfer::flags_to_read(info.samples.0).as_raw();
        // SAFETY: as below. An empty list allows every format.
        unsafe { info.next.change(|list: &mut vk::ImageFormatListCreateInfo| list.view_format_count = 0) };
    }
    // SAFETY: the chain is in the arena of this call, which nothing else reads yet.
    unsafe {
        info.next.change(|stencil: &mut vk::ImageStencilUsageCreateInfo| {
            stencil.stencil_usage = widen(stencil.stencil_usage)
        })
    };
}

/// The usage that makes such an image readable; none if nobody will look, or if the device does not allow it.
fn added_usage(
    device: &Device,
    format: vk::Format,
    tiling: vk::ImageTiling,
    samples: u32,
    is_presented: bool,
) -> Option<Usage> {
    if device.needs < if is_presented { Needs::Presents } else { Needs::Targets } || format.info().is_none() {
        return None;
    }
    let offered = features(device, format, tiling);
    let usage = vkscope_transfer::usage_to_read(samples);
    let needed = if usage.contains(raw::ImageUsageFlags::SAMPLED) {
        raw::FormatFeatureFlags::SAMPLED_IMAGE
    } else {
        raw::FormatFeatureFlags::TRANSFER_SRC
    };
    offered.contains(needed).then_some(Usage(usage.as_raw()))
}

fn usage_to_restore(
    device: &Device,
    format: vk::Format,
    tiling: vk::ImageTiling,
    samples: u32,
    is_filled: bool,
) -> Usage {
    use raw::FormatFeatureFlags as Features;
    let is_copied = device.driver.extras.checkpoints || device.driver.extras.saved_texels;
    if !(is_filled || is_copied || device.driver.writes_resources()) || format.info().is_none() {
        return Usage(0);
    }
    let ways = [
        (Features::TRANSFER_DST, Usage::TRANSFER_DST, true),
        (Features::TRANSFER_SRC, Usage::TRANSFER_SRC, is_copied),
        (Features::COLOR_ATTACHMENT, Usage::COLOR_ATTACHMENT, samples > 1),
        (Features::DEPTH_STENCIL_ATTACHMENT, Usage::DEPTH_STENCIL_ATTACHMENT, samples > 1),
    ];
    let offered = features(device, format, tiling);
    ways.into_iter()
        .filter(|(feature, _, is_needed)| *is_needed && offered.contains(*feature))
        .fold(Usage(0), |all, (_, usage, _)| all | usage)
}

pub fn features(device: &Device, format: vk::Format, tiling: vk::ImageTiling) -> raw::FormatFeatureFlags {
    let properties = device.format_properties(device.formats.here(format));
    if tiling == vk::ImageTiling::LINEAR {
        properties.linear_tiling_features
    } else {
        properties.optimal_tiling_features
    }
}

pub fn is_readable(device: &Device, image: &Image) -> bool {
    device.formats.samples(image.samples) == image.samples
        && added_usage(device, image.format, image.tiling, image.samples, image.swapchain.is_some()).is_some()
}

/// Refuses an image that the device cannot make, since a driver need not.
pub fn check_support(device: &Device, info: &raw::ImageCreateInfo) -> Result<(), Error> {
    supports(device, info).map_err(|what| Error::Device(format!("{} cannot make {what}", device.physical.name)))
}

/// The error describes the image.
pub fn supports(device: &Device, info: &raw::ImageCreateInfo) -> Result<(), String> {
    let lacks = |what: String| format!("an image of {:?} {what}", vk::Format(info.format.as_raw()));
    // With these, only a view has to support the usage.
    if info.flags.contains(raw::ImageCreateFlags::EXTENDED_USAGE) {
        return Ok(());
    }
    let instance = &device.driver.instance;
    // SAFETY: the handle is this instance's.
    let limits = unsafe {
        instance.get_physical_device_image_format_properties(
            device.physical.handle,
            info.format,
            info.image_type,
            info.tiling,
            info.usage,
            info.flags,
        )
    };
    let limits = limits.map_err(|_| lacks(format!("for {:?}", Usage(info.usage.as_raw()))))?;
    let (size, most) = (info.extent, limits.max_extent);
    if size.width > most.width
        || size.height > most.height
        || size.depth > most.depth
        || info.array_layers > limits.max_array_layers
        || info.mip_levels > limits.max_mip_levels
    {
        return Err(lacks(format!(
            "of {}x{}x{} with {} layers and {} mips",
            size.width, size.height, size.depth, info.array_layers, info.mip_levels
        )));
    }
    if !limits.sample_counts.contains(info.samples) {
        return Err(lacks(format!("with {} samples", info.samples.as_raw())));
    }
    Ok(())
}

/// A plain image in place of one of a swapchain.
pub fn swapchain_image(device: &Rc<Device>, swapchain: &Swapchain) -> Result<Owned, Error> {
    let formats: Vec<_> =
        swapchain.view_formats.iter().map(|format| raw::Format::from_raw(device.formats.here(*format).0)).collect();
    let mut format_list = raw::ImageFormatListCreateInfo::default().view_formats(&formats);
    let (sharing, families) = device.queues.sharing();
    let mut info =
        describe_swapchain_image(device, &swapchain.image).sharing_mode(sharing).queue_family_indices(families);
    if !formats.is_empty() {
        info = info.push_next(&mut format_list);
    }
    check_support(device, &info)?;
    // SAFETY: the device supports such an image.
    Ok(Owned::new(device, unsafe { device.raw.create_image(&info, None) }?))
}

pub fn describe_swapchain_image(device: &Device, image: &Image) -> raw::ImageCreateInfo<'static> {
    let added = added_usage(device, image.format, image.tiling, 1, true).unwrap_or_default()
        | usage_to_restore(device, image.format, image.tiling, 1, false);
    raw::ImageCreateInfo::default()
        .flags(raw::ImageCreateFlags::from_raw(image.flags.0))
        .image_type(raw::ImageType::TYPE_2D)
        .format(raw::Format::from_raw(device.formats.here(image.format).0))
        .extent(raw::Extent3D { width: image.extent[0], height: image.extent[1], depth: 1 })
        .mip_levels(1)
        .array_layers(image.layers)
        .samples(raw::SampleCountFlags::TYPE_1)
        .usage(raw::ImageUsageFlags::from_raw((image.usage | added).0))
}
