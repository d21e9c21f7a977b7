//! The buffers and texels that the steps of a trace reach.

use std::collections::BTreeMap;

use vkscope_registry::vk::{ImageAspectFlags, SamplerAddressMode};
use vkscope_replay::Draw;
use vkscope_spirv::Module;
use vkscope_spirv::instrument::debugging::TexelAddress;
use vkscope_state::{Binding, ImageRange, Slot, State, Target};

use super::{Descriptor, Step};

/// One sample of one texel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Texel {
    pub image: u64,
    pub mip: u32,
    pub layer: u32,
    pub position: [u32; 2],
    pub sample: u32,
    pub is_stencil: bool,
    /// Of its mip.
    pub extent: [u32; 2],
}

pub fn mip_extent(range: &ImageRange, mip: u32) -> [u32; 2] {
    let shift = mip.saturating_sub(range.subresources.first_mip).min(u32::BITS - 1);
    [range.extent[0], range.extent[1]].map(|side| (side >> shift).max(1))
}

fn binding_of<'d>(draw: &'d Draw, wanted: Descriptor) -> Option<&'d Binding> {
    let is_it = |binding: &&Binding| {
        matches!(binding.slot, Slot::Descriptor { set, binding, element, .. }
            if (set, binding, element) == (wanted.set, wanted.binding, wanted.element))
    };
    draw.bindings.inputs.iter().chain(&draw.bindings.outputs).flat_map(Binding::elements).find(is_it)
}

/// Gives each step its resource, and an offset in that. Returns the texels, each with the position of its step.
pub fn locate(
    (draw, state): (&Draw, &State),
    module: &Module,
    pixel: Option<[u32; 2]>,
    steps: &mut [Step],
) -> Vec<(usize, Texel)> {
    let (mut bindings, mut texels) = (BTreeMap::new(), Vec::new());
    for (position, step) in steps.iter_mut().enumerate() {
        let binding = step.descriptor.and_then(|it| *bindings.entry(it).or_insert_with(|| binding_of(draw, it)));
        let range = binding.and_then(|binding| binding.target.buffer_range());
        step.resource = binding.and_then(|binding| binding.target.resource());
        step.offset = step.offset.zip(range).and_then(|(offset, range)| offset.checked_add(range.offset));
        let texel = binding.and_then(|binding| texel(binding, state, TexelAddress::of(module, step)?, pixel));
        texels.extend(texel.map(|texel| (position, texel)));
    }
    texels
}

/// Of a filtered sample, the texel that counts most.
fn texel(binding: &Binding, state: &State, address: TexelAddress, pixel: Option<[u32; 2]>) -> Option<Texel> {
    let (Target::Image(range), Slot::Descriptor { sampler, sampler_state, .. }) = (&binding.target, &binding.slot)
    else {
        return None;
    };
    let sampler = sampler_state.as_ref().map(|it| &*it.0).or_else(|| state.sampler((*sampler)?));
    let of = range.subresources;
    let mip = of.first_mip + (address.level.round() as u32).min(of.mip_count.saturating_sub(1));
    let (extent, is_normalized) =
        (mip_extent(range, mip), address.is_sampled && !sampler.is_some_and(|it| it.unnormalized_coordinates));
    let origin = pixel.filter(|_| address.is_relative).unwrap_or_default();
    let position = [0, 1].map(|axis| {
        let (side, scale) = (f64::from(extent[axis]), if is_normalized { extent[axis].into() } else { 1.0 });
        let at = (address.position[axis] * scale).floor() + address.offset[axis] + f64::from(origin[axis]);
        let mode = sampler.filter(|_| address.is_sampled).map(|sampler| sampler.address_modes[axis]);
        let wrapped = match mode {
            Some(SamplerAddressMode::REPEAT) => at.rem_euclid(side),
            Some(SamplerAddressMode::MIRRORED_REPEAT) => side - 0.5 - (at.rem_euclid(2.0 * side) - side + 0.5).abs(),
            _ => at,
        };
        (wrapped as u32).min(extent[axis] - 1)
    });
    let layer = of.first_layer + address.layer.min(of.layer_count.saturating_sub(1));
    let is_stencil = of.aspects.0 == ImageAspectFlags::STENCIL.0;
    Some(Texel { image: range.image.0, mip, layer, position, sample: address.sample, is_stencil, extent })
}
