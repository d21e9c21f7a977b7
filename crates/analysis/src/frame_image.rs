//! Reads the image that a frame ends with.

use vkscope_image::{Aspect, Surface};
use vkscope_registry::vk;
use vkscope_replay::{Probe, Subresource};

pub struct FrameImage {
    pub surface: Surface,
    pub bytes: Vec<u8>,
}

/// For [`Observer::frame_image`]. The receiver is not called if the image cannot be read.
pub fn read_frame_image(
    image: vk::ImageId,
    probe: &mut Probe,
    receiver: impl FnOnce(FrameImage) + 'static,
) -> Result<(), vkscope_replay::Error> {
    let Some(of) = probe.state.image(image) else { return Ok(()) };
    let surface = Surface { format: of.format, aspect: Aspect::Color, extent: of.extent, samples: of.samples };
    let first = Subresource { image, aspect: Aspect::Color, mip: 0, layer: 0 };
    let keep = move |bytes: &mut [u8]| {
        receiver(FrameImage { surface, bytes: bytes.to_vec() });
        Ok(())
    };
    probe.forget_image(first);
    probe.image(first, Box::new(keep)).map(drop)
}
