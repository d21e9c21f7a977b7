//! Fallbacks for depth formats, swapchain formats and sample counts that the device lacks.
//!
//! A fallback format draws and samples alike, and has texels of the same size. Only its bytes differ, which shows in
//! copies.

use ash::vk::{self as raw, FormatFeatureFlags as Features};
use vkscope_image::Aspect;
use vkscope_registry::vk::{self, Format, ImageAspectFlags};
use vkscope_registry::{Args, Call};
use vkscope_state::State;

use crate::driver::{Driver, Physical};

/// Each format of a pair is a fallback for the other.
const PAIRS: [[Format; 2]; 5] = [
    [Format::D24_UNORM_S8_UINT, Format::D32_SFLOAT_S8_UINT],
    [Format::X8_D24_UNORM_PACK32, Format::D32_SFLOAT],
    [Format::B8G8R8A8_UNORM, Format::R8G8B8A8_UNORM],
    [Format::B8G8R8A8_SRGB, Format::R8G8B8A8_SRGB],
    [Format::A2R10G10B10_UNORM_PACK32, Format::A2B10G10R10_UNORM_PACK32],
];

const UNORM_24: f64 = 0xff_ffff as f64;

pub struct Substitutes {
    formats: Vec<(Format, Format)>,
    /// The counts that some attachments can have, and those that all can.
    samples: [u32; 2],
}

/// What a copy does with the bytes of an image that has a fallback format.
pub enum ByteCopy {
    /// The image would get wrong texels.
    Into(Format),
    OutOf(Format),
}

impl Substitutes {
    pub fn find(driver: &Driver, physical: &Physical) -> Self {
        let features = |format: Format| {
            // SAFETY: the handle is this instance's.
            unsafe {
                driver.instance.get_physical_device_format_properties(physical.handle, raw::Format::from_raw(format.0))
            }
            .optimal_tiling_features
        };
        let is_target =
            |format| features(format).intersects(Features::COLOR_ATTACHMENT | Features::DEPTH_STENCIL_ATTACHMENT);
        // A colour format that can be sampled is left to the textures, which are filled with bytes.
        let is_lacking = |format: Format| {
            if format.aspects() == ImageAspectFlags::COLOR { features(format).is_empty() } else { !is_target(format) }
        };
        let both_ways = PAIRS.into_iter().flat_map(|[one, other]| [(one, other), (other, one)]);
        let (color, depth) =
            (physical.limits.framebuffer_color_sample_counts, physical.limits.framebuffer_depth_sample_counts);
        let formats = both_ways.filter(|(from, to)| is_lacking(*from) && is_target(*to)).collect();
        Self { formats, samples: [(color | depth).as_raw(), (color & depth).as_raw()] }
    }

    /// The next higher count that the device has, or else its highest.
    pub fn samples(&self, captured: u32) -> u32 {
        let [some, all] = self.samples;
        let counts = (0..u32::BITS).map(|bit| 1 << bit).filter(|count| all & count != 0);
        if captured == 0 || some & captured != 0 {
            captured
        } else {
            counts.clone().find(|count| *count > captured).or(counts.max()).unwrap_or(captured)
        }
    }

    /// The format that images of a captured format have on this device.
    pub fn here(&self, captured: Format) -> Format {
        self.formats.iter().find(|(from, _)| *from == captured).map_or(captured, |(_, to)| *to)
    }

    pub fn byte_copy(&self, state: &State, call: &Call) -> Option<ByteCopy> {
        macro_rules! ends {
            ($info:expr, $side:ident, $from:expr, $to:expr) => {
                ($info.regions.iter().all(|region| region.$side.aspect_mask == ImageAspectFlags::STENCIL), $from, $to)
            };
        }
        let none = vk::ImageId(0);
        let (is_stencil, from, to) = match call.args() {
            _ if self.formats.is_empty() => return None,
            Args::CmdCopyImage(a) => ends!(a, src_subresource, a.src_image, a.dst_image),
            Args::CmdCopyImage2(a) => {
                a.copy_image_info.get().map(|a| ends!(a, src_subresource, a.src_image, a.dst_image))?
            }
            Args::CmdCopyBufferToImage(a) => ends!(a, image_subresource, none, a.dst_image),
            Args::CmdCopyBufferToImage2(a) => {
                a.copy_buffer_to_image_info.get().map(|a| ends!(a, image_subresource, none, a.dst_image))?
            }
            Args::CopyMemoryToImage(a) => {
                a.copy_memory_to_image_info.get().map(|a| ends!(a, image_subresource, none, a.dst_image))?
            }
            Args::CmdCopyImageToBuffer(a) => ends!(a, image_subresource, a.src_image, none),
            Args::CmdCopyImageToBuffer2(a) => {
                a.copy_image_to_buffer_info.get().map(|a| ends!(a, image_subresource, a.src_image, none))?
            }
            _ => return None,
        };
        let replaced =
            |image| state.image(image).map(|image| image.format).filter(|format| self.here(*format) != *format);
        match (replaced(from), replaced(to)) {
            _ if is_stencil => None,
            (Some(_), Some(_)) => None,
            (from, to) => to.map(ByteCopy::Into).or(from.map(ByteCopy::OutOf)),
        }
    }
}

/// Turns tightly packed texels of one format of a pair into those of the other.
pub fn convert(from: Format, to: Format, aspect: Aspect, bytes: &mut [u8]) {
    let first_bits = |format: Format| format.info().map_or(0, |info| info.components[0].bits);
    let change: fn(u32) -> u32 = match (aspect, first_bits(from)) {
        _ if from == to => return,
        (Aspect::Depth, 24) => |texel| ((f64::from(texel & 0xff_ffff) / UNORM_24) as f32).to_bits(),
        (Aspect::Depth, _) => |texel| (f64::from(f32::from_bits(texel)).clamp(0.0, 1.0) * UNORM_24).round() as u32,
        (Aspect::Color, 8) => |texel| texel & 0xff00_ff00 | (texel & 0xff) << 16 | (texel >> 16) & 0xff,
        (Aspect::Color, _) => |texel| texel & 0xc00f_fc00 | (texel & 0x3ff) << 20 | (texel >> 20) & 0x3ff,
        _ => return,
    };
    for texel in bytes.as_chunks_mut().0 {
        *texel = change(u32::from_le_bytes(*texel)).to_le_bytes();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn texels_keep_their_values_in_the_other_format() {
        let cases = [
            (0, Aspect::Depth, 0xff_ffff, 1f32.to_bits()),
            (2, Aspect::Color, 0x0403_0201, 0x0401_0203),
            (4, Aspect::Color, 0x4030_0801, 0x4010_0803),
        ];
        for (pair, aspect, texel, other) in cases {
            let ([from, to], mut bytes) = (PAIRS[pair], u32::to_le_bytes(texel));
            convert(from, to, aspect, &mut bytes);
            assert_eq!(bytes, u32::to_le_bytes(other));
            convert(to, from, aspect, &mut bytes);
            assert_eq!(bytes, u32::to_le_bytes(texel));
        }
    }
}
