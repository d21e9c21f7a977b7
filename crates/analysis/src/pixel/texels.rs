//! Reads one pixel of the target, and of the depth and stencil that a draw tests against.

use serde::Serialize;
use vkscope_image::{Aspect, Surface};
use vkscope_replay::{Draw, Error, Probe, Subresource};
use vkscope_state::Role;

use super::rejection::PixelSample;
use crate::target::Target;

#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Texel {
    /// In the order R, G, B, A, as a shader would read them, except that sRGB stays encoded. JSON has null for NaN and
    /// infinity.
    pub values: Vec<f64>,
    /// In hexadecimal, as they lie in the image.
    pub bytes: String,
}

impl Texel {
    fn of(surface: Surface, bytes: &[u8]) -> Self {
        let numbers = surface.values(bytes).map(|values| {
            let mut channels = Vec::from_iter(values.channels().into_iter().map(|(name, _)| name).enumerate());
            channels.sort_by_key(|(_, name)| "RGBA".find(*name));
            channels.into_iter().map(|(channel, _)| values.number(0, channel)).collect()
        });
        Self { values: numbers.unwrap_or_default(), bytes: vkscope_registry::Hex(bytes).to_string() }
    }
}

#[derive(Clone, Copy)]
pub struct Pixel<'t> {
    pub target: &'t Target,
    pub at: PixelSample,
}

impl Pixel<'_> {
    /// The target, and the depth and stencil that the draw tests against.
    pub fn subresources(&self, draw: &Draw) -> Vec<Subresource> {
        let mut all =
            Vec::from_iter(Aspect::of(self.target.vk_format()).into_iter().map(|of| self.target.subresource(of)));
        let attachments = draw.bindings.outputs.iter().filter_map(|output| match &output.target {
            vkscope_state::Target::Image(range) => Some((output, range)),
            _ => None,
        });
        let own = attachments.clone().find(|(output, _)| output.role == Role::Color && self.target.is_in(output));
        let Some((_, own)) = own else { return all };
        for (output, range) in attachments {
            let (image, mip) = (range.image, range.subresources.first_mip);
            let layer = range.subresources.first_layer + self.target.layer - own.subresources.first_layer;
            match output.role {
                Role::Depth => all.push(Subresource { image, aspect: Aspect::Depth, mip, layer }),
                Role::Stencil => all.push(Subresource { image, aspect: Aspect::Stencil, mip, layer }),
                _ => {}
            }
        }
        all
    }

    /// The inner error tells why it cannot be read.
    pub fn read(
        &self,
        of: Subresource,
        probe: &mut Probe,
        receiver: impl FnOnce(Texel) + 'static,
    ) -> Result<Result<(), String>, Error> {
        let own = probe.state.image(of.image).map(|image| image.format).filter(|_| of.image.0 != self.target.image.0);
        let surface =
            Surface { format: own.unwrap_or(self.target.vk_format()), aspect: of.aspect, extent: [1; 3], samples: 1 };
        let keep = move |bytes: &mut [u8]| {
            receiver(Texel::of(surface, bytes));
            Ok(())
        };
        probe.texel(of, [self.at.x, self.at.y, self.at.sample], Box::new(keep))
    }
}
