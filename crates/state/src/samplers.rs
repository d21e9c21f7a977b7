//! Samplers.

use serde::Serialize;
use vkscope_api::{Args, vk};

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
    pub unnormalized_coordinates: bool,
}

impl State {
    pub fn sampler(&self, id: vk::SamplerId) -> Option<&Sampler> {
        self.samplers.get(&id)
    }

    pub(crate) fn track_samplers(&mut self, args: Args) {
        let Args::CreateSampler(a) = args else { return };
        let (Some(info), Some(id)) = (a.create_info.get(), a.sampler.get()) else { return };
        let sampler = Sampler {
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
            unnormalized_coordinates: info.unnormalized_coordinates.get(),
        };
        self.samplers.insert(*id, sampler);
    }
}
