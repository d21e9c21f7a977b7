//! Samplers.

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use serde::{Serialize, Serializer};
use vkscope_registry::{Args, args, vk};

use crate::State;

#[derive(Clone, Serialize)]
pub struct Sampler {
    pub mag_filter: vk::Filter,
    pub min_filter: vk::Filter,
    pub mipmap_mode: vk::SamplerMipmapMode,
    pub address_modes: [vk::SamplerAddressMode; 3],
    pub mip_lod_bias: f32,
    pub min_lod: f32,
    pub max_lod: f32,
    pub max_anisotropy: Option<f32>,
    pub compare_op: Option<vk::CompareOp>,
    pub border_color: vk::BorderColor,
    /// Its bits, which are floats or integers as `border_color` says.
    #[serde(serialize_with = "color")]
    pub custom_border_color: Option<(vk::BorderColor, [u32; 4])>,
    pub border_color_swizzle: Option<[vk::ComponentSwizzle; 4]>,
    pub unnormalized_coordinates: bool,
    pub flags: vk::SamplerCreateFlags,
    pub reduction_mode: vk::SamplerReductionMode,
    pub ycbcr_conversion: Option<vk::SamplerYcbcrConversionId>,
    /// Whether a descriptor set layout has used it as an immutable sampler.
    pub immutable: bool,
}

impl Sampler {
    fn new(info: &vk::SamplerCreateInfo) -> Self {
        let is_custom =
            matches!(info.border_color, vk::BorderColor::FLOAT_CUSTOM_EXT | vk::BorderColor::INT_CUSTOM_EXT);
        let custom = info.next.find::<vk::SamplerCustomBorderColorCreateInfoEXT>().filter(|_| is_custom);
        // SAFETY: every member of the union is four words of plain data.
        let custom = custom.map(|custom| (info.border_color, unsafe { custom.custom_border_color.uint32 }));
        let swizzle = info.next.find::<vk::SamplerBorderColorComponentMappingCreateInfoEXT>().map(|of| of.components);
        let reduction = info.next.find::<vk::SamplerReductionModeCreateInfo>();
        Self {
            mag_filter: info.mag_filter,
            min_filter: info.min_filter,
            mipmap_mode: info.mipmap_mode,
            address_modes: [info.address_mode_u, info.address_mode_v, info.address_mode_w],
            mip_lod_bias: info.mip_lod_bias,
            min_lod: info.min_lod,
            max_lod: info.max_lod,
            max_anisotropy: info.anisotropy_enable.get().then_some(info.max_anisotropy),
            compare_op: info.compare_enable.get().then_some(info.compare_op),
            border_color: info.border_color,
            custom_border_color: custom,
            border_color_swizzle: swizzle.map(|of| [of.r, of.g, of.b, of.a]),
            unnormalized_coordinates: info.unnormalized_coordinates.get(),
            flags: info.flags,
            reduction_mode: reduction.map(|of| of.reduction_mode).unwrap_or_default(),
            ycbcr_conversion: info.next.find::<vk::SamplerYcbcrConversionInfo>().map(|of| of.conversion),
            immutable: false,
        }
    }
}

/// A sampler that is no object: one in a descriptor heap, or one embedded in a mapping. It equals only its clones.
#[derive(Clone, Serialize)]
pub struct SamplerState(pub Arc<Sampler>);

impl SamplerState {
    pub(crate) fn new(info: &vk::SamplerCreateInfo) -> Self {
        Self(Arc::new(Sampler::new(info)))
    }
}

impl PartialEq for SamplerState {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Eq for SamplerState {}

impl Hash for SamplerState {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        Arc::as_ptr(&self.0).hash(hasher);
    }
}

fn color<S: Serializer>(color: &Option<(vk::BorderColor, [u32; 4])>, out: S) -> Result<S::Ok, S::Error> {
    match *color {
        Some((vk::BorderColor::FLOAT_CUSTOM_EXT, bits)) => bits.map(f32::from_bits).serialize(out),
        other => other.map(|(_, bits)| bits.map(u32::cast_signed)).serialize(out),
    }
}

impl State {
    pub fn sampler(&self, id: vk::SamplerId) -> Option<&Sampler> {
        self.samplers.get(&id)
    }

    /// The immutable samplers of a new descriptor set layout.
    pub fn immutable_samplers(call: &args::CreateDescriptorSetLayout) -> Vec<vk::SamplerId> {
        let bindings = call.create_info.get().into_iter().flat_map(|info| info.bindings.get());
        bindings.flat_map(|binding| binding.immutable_samplers.get()).copied().collect()
    }

    pub(crate) fn track_samplers(&mut self, args: Args) {
        if let Args::CreateDescriptorSetLayout(a) = args {
            for id in Self::immutable_samplers(a) {
                self.samplers.entry(id).and_modify(|sampler| sampler.immutable = true);
            }
        }
        let Args::CreateSampler(a) = args else { return };
        let (Some(info), Some(id)) = (a.create_info.get(), a.sampler.get()) else { return };
        self.samplers.insert(*id, Sampler::new(info));
    }
}
