//! What images and staging buffers must be like for a read or a write to be valid.

use ash::vk;
use vkscope_image::{Aspect, Surface};
use vkscope_registry::format::FormatInfo;
use vkscope_registry::vk::Format;

pub const STAGING_USAGE: vk::BufferUsageFlags = vk::BufferUsageFlags::from_raw(
    vk::BufferUsageFlags::TRANSFER_DST.as_raw() | vk::BufferUsageFlags::STORAGE_BUFFER.as_raw(),
);

pub const UPLOAD_USAGE: vk::BufferUsageFlags = vk::BufferUsageFlags::from_raw(
    vk::BufferUsageFlags::TRANSFER_SRC.as_raw() | vk::BufferUsageFlags::STORAGE_BUFFER.as_raw(),
);

/// The largest `minStorageBufferOffsetAlignment` that Vulkan allows.
pub(crate) const STORAGE_ALIGNMENT: u64 = 256;

/// The usage that an image must be created with, on top of the program's own.
pub fn usage_to_read(samples: u32) -> vk::ImageUsageFlags {
    if samples > 1 { vk::ImageUsageFlags::SAMPLED } else { vk::ImageUsageFlags::TRANSFER_SRC }
}

/// The usage that an image must be created with to be written. It needs [`flags_to_read`] too.
pub fn usage_to_write(format: Format, samples: u32) -> vk::ImageUsageFlags {
    match samples {
        ..=1 => vk::ImageUsageFlags::TRANSFER_DST,
        _ if format.aspects().0 == Aspect::Color.mask() => vk::ImageUsageFlags::COLOR_ATTACHMENT,
        _ => vk::ImageUsageFlags::DEPTH_STENCIL_ATTACHMENT,
    }
}

/// The flags that an image must be created with, on top of the program's own.
///
/// Multisampled colour is read through an integer view, since decoding and encoding again would change sRGB, the lowest
/// SNORM code, NaNs and denormals. If the image is created with a `VkImageFormatListCreateInfo`, drop that list or add
/// [`view_format`] to it.
pub fn flags_to_read(samples: u32) -> vk::ImageCreateFlags {
    if samples > 1 { vk::ImageCreateFlags::MUTABLE_FORMAT } else { vk::ImageCreateFlags::empty() }
}

/// The format of the view through which a multisampled surface is read.
pub fn view_format(surface: &Surface) -> Option<Format> {
    match surface.aspect {
        Aspect::Color if is_alpha_only(surface) => Some(surface.format),
        Aspect::Color => Some(integer_format(surface.block_bytes()?)?.format),
        Aspect::Depth | Aspect::Stencil => surface.stored_format().and(Some(surface.format)),
        Aspect::Plane(_) => None,
    }
}

/// No integer format is compatible with this one, so it is read as a fraction, like depth.
pub(crate) fn is_alpha_only(surface: &Surface) -> bool {
    surface.format == Format::A8_UNORM
}

/// The `UINT` format of that texel size with the fewest components of up to 32 bits, in RGBA order.
pub(crate) fn integer_format(texel_bytes: u32) -> Option<&'static FormatInfo> {
    let is_plain = |info: &&FormatInfo| {
        let mut components = info.components.iter().zip("RGBA".chars());
        info.block_bytes == texel_bytes
            && info.packed_bits.is_none()
            && components.all(|(it, name)| it.name == name && it.numeric == "UINT" && it.bits <= 32)
    };
    FormatInfo::all().iter().filter(is_plain).min_by_key(|info| info.components.len())
}

/// What a surface's staging offset must be a multiple of. It is not always a power of two: 12 for `R8G8B8_UNORM`.
pub fn staging_alignment(surface: &Surface) -> u64 {
    if surface.samples > 1 {
        return STORAGE_ALIGNMENT;
    }
    // A multiple of both the block size and 4.
    let block = u64::from(surface.block_bytes().unwrap_or(1));
    block << 2u32.saturating_sub(block.trailing_zeros())
}

/// The staging bytes that a read writes. Samples are written in words, so up to three zeros may follow them.
pub fn staging_size(surface: &Surface) -> Option<u64> {
    surface.byte_size()?.checked_next_multiple_of(if surface.samples > 1 { 4 } else { 1 })
}
