//! Hiding formats.

use ash::vk::{self, Format, PhysicalDevice};
use vkscope_layer_chain::Hook;

use crate::arrays::{answer_with_some, chained};
use crate::settings::hides_format;

const UNSUPPORTED: vk::Result = vk::Result::ERROR_FORMAT_NOT_SUPPORTED;

pub fn hooks() -> Vec<Hook> {
    hooks! {
        fn vkGetPhysicalDeviceFormatProperties[next](
            physical: PhysicalDevice, format: Format, answer: *mut vk::FormatProperties
        ) {
            next(physical, format, answer);
            if hides_format(format) {
                *answer = Default::default();
            }
        }
        fn vkGetPhysicalDeviceFormatProperties2[next](
            physical: PhysicalDevice, format: Format, answer: *mut vk::FormatProperties2
        ) {
            next(physical, format, answer);
            if hides_format(format) {
                (*answer).format_properties = Default::default();
                if let Some(wide) = chained::<vk::FormatProperties3>((*answer).p_next) {
                    *wide = vk::FormatProperties3 { p_next: wide.p_next, ..Default::default() };
                }
            }
        }
        fn vkGetPhysicalDeviceImageFormatProperties[next](
            physical: PhysicalDevice, format: Format, kind: i32, tiling: i32, usage: u32, flags: u32,
            answer: *mut vk::ImageFormatProperties
        ) -> vk::Result {
            if hides_format(format) { UNSUPPORTED } else { next(physical, format, kind, tiling, usage, flags, answer) }
        }
        fn vkGetPhysicalDeviceImageFormatProperties2[next](
            physical: PhysicalDevice, info: &vk::PhysicalDeviceImageFormatInfo2, answer: *mut vk::ImageFormatProperties2
        ) -> vk::Result {
            if hides_format(info.format) { UNSUPPORTED } else { next(physical, info, answer) }
        }
        fn vkGetPhysicalDeviceSurfaceFormatsKHR[next](
            physical: PhysicalDevice, surface: vk::SurfaceKHR, count: *mut u32, formats: *mut vk::SurfaceFormatKHR
        ) -> vk::Result {
            let kept = |offered: &vk::SurfaceFormatKHR| !hides_format(offered.format);
            answer_with_some(|count, all| next(physical, surface, count, all), kept, count, formats)
        }
        fn vkGetPhysicalDeviceSurfaceFormats2KHR[next](
            physical: PhysicalDevice, info: &vk::PhysicalDeviceSurfaceInfo2KHR, count: *mut u32,
            formats: *mut vk::SurfaceFormat2KHR
        ) -> vk::Result {
            let kept = |offered: &vk::SurfaceFormat2KHR| !hides_format(offered.surface_format.format);
            answer_with_some(|count, all| next(physical, info, count, all), kept, count, formats)
        }
    }
}

pub fn require_shown(format: Format, command: &str) {
    require!(!hides_format(format), "{command}: the device has no format {format:?}");
}
