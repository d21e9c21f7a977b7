//! Finds the render target that a pixel history or an overdraw count is about.

use std::sync::Arc;

use serde::Serialize;
use vkscope_capture_format::Capture;
use vkscope_extraction::{Choice, Constant, Error, Progress, ResourceId, visit_draws};
use vkscope_image::Aspect;
use vkscope_registry::vk;
use vkscope_replay::{Draw, Subresource};
use vkscope_state::pipeline_state::GraphicsState;
use vkscope_state::{Binding, ImageRange, PipelineState, Role, State};

/// Which image to ask about. What is left out is taken from the last draw that writes it.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct ImageFilter {
    /// An id or a debug name. Without it, the colour attachment of the last draw that has one.
    pub image: Option<String>,
    pub mip: Option<u32>,
    pub layer: Option<u32>,
}

/// One mip and layer of an image that draws write.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Target {
    pub image: ResourceId,
    pub name: Option<Arc<str>>,
    /// That of the view through which it was written last.
    pub format: Constant,
    pub mip: u32,
    pub layer: u32,
    /// Of the mip.
    pub extent: [u32; 3],
    pub samples: u32,
}

pub(crate) fn bad_request(message: String) -> Error {
    vkscope_replay::Error::Capture(message).into()
}

/// Needs no driver.
pub fn find_target(
    capture: &Capture,
    choice: &Choice,
    wanted: &ImageFilter,
    progress: &mut Progress,
) -> Result<Target, Error> {
    let mut best: Option<(bool, Target)> = None;
    let mut consider = |state: &State, draw: Draw| {
        // The elements of a long array are looked at only if an image is named, or nothing else is written.
        let outputs = draw
            .bindings
            .outputs
            .iter()
            .filter(|output| output.array().is_none() || wanted.image.is_some() || best.is_none());
        for output in Vec::from_iter(outputs).into_iter().flat_map(Binding::elements).rev() {
            let is_drawn = output.role == Role::Color && !draw.bindings.shaders.is_empty();
            if best.as_ref().is_none_or(|(was_drawn, _)| is_drawn >= *was_drawn) {
                best = Target::of(state, output, wanted).map(|target| (is_drawn, target)).or(best.take());
            }
        }
        Ok(())
    };
    visit_draws(capture, choice, &mut consider, progress)?;
    best.map(|(_, target)| target).ok_or_else(|| {
        let image = wanted.image.as_ref().map_or("a colour image".into(), |image| format!("an image \"{image}\""));
        let part = if wanted.mip.or(wanted.layer).is_some() { "that mip and layer of " } else { "" };
        bad_request(format!("no chosen draw of frame {} writes {part}{image}", choice.last_frame()))
    })
}

impl Target {
    fn of(state: &State, output: &Binding, wanted: &ImageFilter) -> Option<Self> {
        let vkscope_state::Target::Image(ImageRange { image: id, format, subresources: range, .. }) = output.target
        else {
            return None;
        };
        let (image, name) = (state.image(id)?, output.resource_name.clone());
        let is_wanted = match &wanted.image {
            Some(wanted) => wanted.parse() == Ok(id.0) || name.as_deref() == Some(wanted),
            None => Aspect::of(image.format) == [Aspect::Color],
        };
        let (mip, layer) = (wanted.mip.unwrap_or(range.first_mip), wanted.layer.unwrap_or(range.first_layer));
        let (extent, samples) = (image.mip_extent(mip.min(image.mips)), image.samples);
        let target = Self {
            image: ResourceId(id.0),
            name,
            format: Constant::new(format.0, vk::Format::names()),
            mip,
            layer,
            extent,
            samples,
        };
        (is_wanted && target.is_in(output)).then_some(target)
    }

    pub(crate) fn require_sample(&self, [x, y, sample]: [u32; 3]) -> Result<(), Error> {
        let ([width, height, _], id, samples) = (self.extent, self.image.0, self.samples);
        if x >= width || y >= height {
            Err(bad_request(format!("image {id} is {width}x{height}, so it has no pixel {x} {y}; they count from 0")))
        } else if sample >= samples {
            Err(bad_request(format!(
                "there is no sample {sample} among the {samples} of image {id}; they count from 0"
            )))
        } else {
            Ok(())
        }
    }

    pub(crate) fn vk_format(&self) -> vk::Format {
        vk::Format(self.format.value)
    }

    pub(crate) fn is_in(&self, binding: &Binding) -> bool {
        matches!(binding.target, vkscope_state::Target::Image(ImageRange { image, subresources: range, .. })
            if image.0 == self.image.0 && range.mips().contains(&self.mip) && range.layers().contains(&self.layer))
    }

    pub(crate) fn subresource(&self, aspect: Aspect) -> Subresource {
        Subresource { image: vk::ImageId(self.image.0), aspect, mip: self.mip, layer: self.layer }
    }

    /// The attachment through which a draw rasterizes into it, with the draw's state.
    pub(crate) fn attachment_of<'d>(&self, draw: &'d Draw) -> Option<(&'d ImageRange, &'d GraphicsState)> {
        let Some(PipelineState::Graphics(state)) = &draw.bindings.state else { return None };
        let is_it = |of: &&Binding| matches!(of.role, Role::Color | Role::Depth | Role::Stencil) && self.is_in(of);
        let vkscope_state::Target::Image(range) = &draw.bindings.outputs.iter().find(is_it)?.target else {
            return None;
        };
        (!state.rasterization.discard).then_some((range, &**state))
    }
}
