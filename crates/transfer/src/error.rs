use ash::vk;
use vkscope_image::Surface;

/// Why an image cannot be read or written. Nothing has been recorded.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    #[error("cannot read the {} aspect of a {:?} image of {:?} texels with {} samples", .0.aspect, .0.format, .0.extent, .0.samples)]
    Unsupported(Surface),
    #[error("cannot write the {} aspect of a {:?} image of {:?} texels with {} samples", .0.aspect, .0.format, .0.extent, .0.samples)]
    Unwritable(Surface),
    #[error("cannot read an image in layout {0:?}, because no transition leads back to it")]
    NoWayBack(vk::ImageLayout),
    #[error("staging offset {offset} is not a multiple of {alignment}")]
    Misaligned { offset: u64, alignment: u64 },
    #[error("cannot prepare to read or write a multisampled image: {0}")]
    Device(#[from] vk::Result),
}
