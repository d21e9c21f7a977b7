//! One compute shader under two specializations, with facts that only a pipeline and its layout give.
//!
//! | draw | workgroup size | `ADDS` | required subgroup size |
//! |---|---|---|---|
//! | 1 | 64, by constant 0 | true, by constant 1: it adds 7 to each word of `values` | the device's least |
//! | 2 | 1, the default | false, the default: it does nothing | none |
//!
//! Binding 1 is never used. Its immutable sampler converts from Y'CbCr if the device can.
//!
//! Files: `values.raw`, and `subgroup.size.raw` with that size as one word.

use crate::harness::*;

const SHADER: &str = "
layout(local_size_x_id = 0) in;
layout(constant_id = 1) const bool ADDS = false;
layout(binding = 0) buffer Values { uint words[]; } values;
void main() {
    if (ADDS) values.words[gl_GlobalInvocationID.x] += 7;
}";

pub unsafe fn run() -> Result<()> {
    let start = |converts| {
        let mut ycbcr = vk::PhysicalDeviceVulkan11Features::default().sampler_ycbcr_conversion(converts);
        let mut control = vk::PhysicalDeviceVulkan13Features::default().subgroup_size_control(true).maintenance4(true);
        Gpu::with(Needs::default().features(&mut ycbcr).features(&mut control)).map(|gpu| (gpu, converts))
    };
    let (gpu, converts) = start(true).or_else(|_| start(false))?;
    let values = gpu.buffer("values", BufferUsage::STORAGE_BUFFER, &ramp(1, 64)[..])?;
    let samplers = [if converts { converting_sampler(&gpu)? } else { gpu.sampler(vk::Filter::NEAREST)? }];
    let set = gpu.empty_set(&[
        binding(0, vk::DescriptorType::STORAGE_BUFFER, 1),
        binding(1, vk::DescriptorType::COMBINED_IMAGE_SAMPLER, 1).immutable_samplers(&samplers),
    ])?;
    gpu.update_descriptor_sets(&[Descriptor::storage(&values).write(set.handle, 0)], &[]);

    let mut limits = vk::PhysicalDeviceVulkan13Properties::default();
    let mut properties = vk::PhysicalDeviceProperties2::default().push_next(&mut limits);
    gpu.instance.handle.get_physical_device_properties2(gpu.physical, &mut properties);
    let mut required = vk::PipelineShaderStageRequiredSubgroupSizeCreateInfo::default()
        .required_subgroup_size(limits.min_subgroup_size);
    let entries = [0, 1].map(|id| vk::SpecializationMapEntry { constant_id: id, offset: id * 4, size: 4 });
    let constants = vk::SpecializationInfo::default().map_entries(&entries).data(bytes_of(&[64, vk::TRUE]));
    let (layout, plain) = (gpu.layout_of(&[set])?, gpu.shader_stage(Stage::COMPUTE, SHADER)?);
    let infos = [plain.specialization_info(&constants).push_next(&mut required), plain]
        .map(|stage| vk::ComputePipelineCreateInfo::default().stage(stage).layout(layout));
    let pipelines = gpu.create_compute_pipelines(Default::default(), &infos, None).map_err(|(_, error)| error)?;
    gpu.destroy_shader_module(plain.module, None);

    gpu.execute(|cmd| {
        gpu.bind_sets(cmd, vk::PipelineBindPoint::COMPUTE, layout, &[set]);
        for (&pipeline, number) in pipelines.iter().zip(1..) {
            gpu.cmd_bind_pipeline(cmd, vk::PipelineBindPoint::COMPUTE, gpu.own(pipeline, Device::destroy_pipeline));
            reaches(number).then(|| gpu.cmd_dispatch(cmd, 1, 1, 1));
            gpu.barrier(cmd);
        }
    })?;
    save("subgroup.size.raw", &limits.min_subgroup_size.to_le_bytes())?;
    values.save()
}

unsafe fn converting_sampler(gpu: &Gpu) -> Result<vk::Sampler> {
    let info = vk::SamplerYcbcrConversionCreateInfo::default()
        .format(vk::Format::G8_B8_R8_3PLANE_444_UNORM)
        .ycbcr_model(vk::SamplerYcbcrModelConversion::YCBCR_709);
    let conversion = gpu.create_sampler_ycbcr_conversion(&info, None)?;
    let mut converting = vk::SamplerYcbcrConversionInfo::default()
        .conversion(gpu.own(conversion, Device::destroy_sampler_ycbcr_conversion));
    let edge = vk::SamplerAddressMode::CLAMP_TO_EDGE;
    let info = vk::SamplerCreateInfo::default().address_mode_u(edge).address_mode_v(edge).address_mode_w(edge);
    Ok(gpu.own(gpu.create_sampler(&info.push_next(&mut converting), None)?, Device::destroy_sampler))
}
