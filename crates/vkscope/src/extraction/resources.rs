//! What each resource is.

use std::collections::BTreeMap;

use vkscope_extraction::Details;

use super::bindings::format;
use super::{Aspect, Constant, ExtractError, ResourceId};
use crate::{CallIndex, Capture};

/// A buffer, an image, a view, a sampler, a shader or a pipeline.
///
/// It serializes as in `vkscope resources --json`, with all that is known of it.
#[derive(serde::Serialize)]
#[serde(transparent)]
pub struct Resource(vkscope_extraction::Resource);

/// What a buffer was made with.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BufferInfo {
    pub size: u64,
    /// `VkBufferUsageFlags2`.
    pub usage: u64,
    /// Whether the capture holds a write to it through a mapping.
    pub host_written: bool,
}

/// What an image was made with.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ImageInfo {
    /// `1d`, `1d_array`, `2d`, `2d_array`, `3d`, `cube` or `cube_array`.
    pub shape: &'static str,
    pub format: Constant,
    pub extent: [u32; 3],
    pub mips: u32,
    pub layers: u32,
    pub samples: u32,
    pub aspects: Vec<Aspect>,
    /// `VkImageUsageFlags`.
    pub usage: u64,
    pub swapchain: bool,
}

impl Resource {
    /// The last debug name that it had.
    pub fn name(&self) -> Option<&str> {
        self.0.name.as_deref()
    }

    pub fn created_by(&self) -> CallIndex {
        self.0.created_by
    }

    pub fn buffer(&self) -> Option<BufferInfo> {
        let Details::Buffer { size, wide_usage, host_written, .. } = self.0.details else { return None };
        Some(BufferInfo { size, usage: wide_usage.0, host_written })
    }

    pub fn image(&self) -> Option<ImageInfo> {
        let Details::Image { shape, format: texels, extent, mips, layers, samples, usage, swapchain, .. } =
            self.0.details
        else {
            return None;
        };
        let (format, aspects, usage) = (format(texels), Aspect::of(texels), usage.0.into());
        Some(ImageInfo { shape, format, extent, mips, layers, samples, aspects, usage, swapchain })
    }
}

/// Every resource that the program made, by id. Needs no driver.
///
/// ```
/// # let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../captures/cube.vkcap");
/// let capture = vkscope::open(path.as_ref(), |_, _| true)?;
/// let resources = vkscope::resources(&capture, |_, _| true)?;
/// let window = resources.values().filter_map(|resource| resource.image()).find(|image| image.swapchain);
/// assert_eq!(window.map(|image| image.extent), Some([640, 400, 1]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn resources(
    capture: &Capture,
    mut progress: impl FnMut(u64, u64) -> bool,
) -> Result<BTreeMap<ResourceId, Resource>, ExtractError> {
    let resources = vkscope_extraction::list_resources(capture, &mut progress).map_err(ExtractError::of(capture))?;
    Ok(resources.into_iter().map(|(id, resource)| (ResourceId(id), Resource(resource))).collect())
}
