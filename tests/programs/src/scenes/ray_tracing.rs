//! A ray tracing pipeline, against the [`World`]. The draws are those of `ray-query`, with `vkCmdTraceRaysKHR`.
//!
//! The host writes the buffer `table`. Each record is a group's handle, then a colour and a tag that its shader reads.
//!
//! | record | group | tag |
//! |---|---|---|
//! | ray generation | 0 | 0 |
//! | miss | 1 | 1 |
//! | hit 0 | 3, which shades by barycentrics | 2 |
//! | hit 1 | 2, which is flat | 3 |
//! | hit 2 | 3 again | 4 |
//!
//! Each draw shifts the word of `hits` left by 16, and adds the custom index times 256 and the record's tag.
//!
//! `ray-tracing-by-address` makes the same files. Its table's regions are in an indirect command, its instances are behind
//! pointers, and its shader makes the world of an address in the push constants.
//!
//! Files: `picture.raw`, `hits.raw`.

use crate::harness::*;

const COMMON: &str = "#extension GL_EXT_ray_tracing : require
struct Payload { vec3 color; uint hit; };
layout(shaderRecordEXT) buffer Record { vec3 color; uint tag; } record;";

const GENERATE: &str = "
layout(location = 0) rayPayloadEXT Payload payload;
void main() {
    uvec2 texel = gl_LaunchIDEXT.xy;
    traceRayEXT(world, gl_RayFlagsOpaqueEXT, 0xff, 0, 1, 0, origin_of(texel), 0, FORWARD, 10, 0);
    imageStore(picture, ivec2(texel), vec4(payload.color * record.color, 1));
    note(texel, payload.hit);
}";

const MISS: &str = "
layout(location = 0) rayPayloadInEXT Payload payload;
void main() { payload = Payload(record.color, record.tag); }";

#[repr(C)]
struct RecordData {
    color: [f32; 3],
    tag: u32,
}

/// The group and the colour of each record.
const RECORDS: [(usize, [f32; 3]); 5] =
    [(0, [1.0, 1.0, 0.8]), (1, [0.08, 0.12, 0.2]), (3, [1.0, 0.2, 0.2]), (2, [0.2, 1.0, 0.2]), (3, [0.2, 0.4, 1.0])];

fn closest_hit(shade: &str) -> String {
    format!(
        "{COMMON}
layout(location = 0) rayPayloadInEXT Payload payload;
hitAttributeEXT vec2 barycentrics;
void main() {{ payload = Payload(record.color * ({shade}), gl_InstanceCustomIndexEXT * 256 + record.tag); }}"
    )
}

const BY_ADDRESS: &str = "
layout(push_constant) uniform Pushed { uvec2 address; };
#define world accelerationStructureEXT(address)";

pub unsafe fn run() -> Result<()> {
    trace(false)
}

pub unsafe fn by_address() -> Result<()> {
    trace(true)
}

unsafe fn trace(by_address: bool) -> Result<()> {
    let mut features = vk::PhysicalDeviceRayTracingPipelineFeaturesKHR::default().ray_tracing_pipeline(true);
    let mut indirect =
        vk::PhysicalDeviceRayTracingMaintenance1FeaturesKHR::default().ray_tracing_pipeline_trace_rays_indirect2(true);
    let mut needs = Needs::default().features(&mut features);
    if by_address {
        needs = needs.extension(khr::ray_tracing_maintenance1::NAME).features(&mut indirect);
    }
    let gpu = ray_gpu_with(needs, khr::ray_tracing_pipeline::NAME)?;
    let rays = gpu.load(khr::ray_tracing_pipeline::Device::new);
    let world = World::with_pointers(&gpu, by_address)?;
    let layout = gpu.layout_of(&[world.set])?;
    let pipeline = pipeline(&gpu, &rays, layout, if by_address { BY_ADDRESS } else { "" })?;
    let regions @ [generation, miss, hit] = table(&gpu, &rays, pipeline)?;
    // An empty region may lie in no buffer, as this one behind the table's spare record does.
    let callable =
        vk::StridedDeviceAddressRegionKHR::default().device_address(hit.device_address + hit.size + hit.stride);
    let command = by_address.then(|| indirect_command(&gpu, regions)).transpose()?;
    world.trace_twice(|cmd| {
        gpu.cmd_bind_pipeline(cmd, vk::PipelineBindPoint::RAY_TRACING_KHR, pipeline);
        gpu.bind_sets(cmd, vk::PipelineBindPoint::RAY_TRACING_KHR, layout, &[world.set]);
        if let Some(command) = command {
            gpu.push(cmd, layout, 0, &world.address());
            gpu.load(khr::ray_tracing_maintenance1::Device::new).cmd_trace_rays_indirect2(cmd, command);
        } else {
            rays.cmd_trace_rays(cmd, &generation, &miss, &hit, &callable, RAYS_A_SIDE, RAYS_A_SIDE, 1);
        }
    })
}

/// Returns its address.
unsafe fn indirect_command(gpu: &Gpu, [generation, miss, hit]: [vk::StridedDeviceAddressRegionKHR; 3]) -> Result<u64> {
    let command = vk::TraceRaysIndirectCommand2KHR::default()
        .raygen_shader_record_address(generation.device_address)
        .raygen_shader_record_size(generation.size)
        .miss_shader_binding_table_address(miss.device_address)
        .miss_shader_binding_table_size(miss.size)
        .miss_shader_binding_table_stride(miss.stride)
        .hit_shader_binding_table_address(hit.device_address)
        .hit_shader_binding_table_size(hit.size)
        .hit_shader_binding_table_stride(hit.stride)
        .width(RAYS_A_SIDE)
        .height(RAYS_A_SIDE)
        .depth(1);
    let usage = BufferUsage::INDIRECT_BUFFER | BufferUsage::SHADER_DEVICE_ADDRESS;
    Ok(gpu.address(&gpu.buffer("command", usage, &command)?))
}

unsafe fn pipeline(
    gpu: &Gpu,
    rays: &khr::ray_tracing_pipeline::Device,
    layout: vk::PipelineLayout,
    preamble: &str,
) -> Result<vk::Pipeline> {
    let stages = [
        gpu.shader_stage(Stage::RAYGEN_KHR, &format!("{COMMON}{RAY_DECLARATIONS}{preamble}{GENERATE}"))?,
        gpu.shader_stage(Stage::MISS_KHR, &format!("{COMMON}{MISS}"))?,
        gpu.shader_stage(Stage::CLOSEST_HIT_KHR, &closest_hit("1.0"))?,
        gpu.shader_stage(Stage::CLOSEST_HIT_KHR, &closest_hit("0.4 + 0.6 * barycentrics.x"))?,
    ];
    let empty = empty_group();
    let hit = empty.ty(vk::RayTracingShaderGroupTypeKHR::TRIANGLES_HIT_GROUP);
    let groups =
        [empty.general_shader(0), empty.general_shader(1), hit.closest_hit_shader(2), hit.closest_hit_shader(3)];
    pipeline_of(gpu, rays, layout, &stages, &groups)
}

pub fn empty_group() -> vk::RayTracingShaderGroupCreateInfoKHR<'static> {
    vk::RayTracingShaderGroupCreateInfoKHR::default()
        .general_shader(vk::SHADER_UNUSED_KHR)
        .closest_hit_shader(vk::SHADER_UNUSED_KHR)
        .any_hit_shader(vk::SHADER_UNUSED_KHR)
        .intersection_shader(vk::SHADER_UNUSED_KHR)
}

/// Destroys the modules of the stages.
pub unsafe fn pipeline_of(
    gpu: &Gpu,
    rays: &khr::ray_tracing_pipeline::Device,
    layout: vk::PipelineLayout,
    stages: &[vk::PipelineShaderStageCreateInfo],
    groups: &[vk::RayTracingShaderGroupCreateInfoKHR],
) -> Result<vk::Pipeline> {
    let info = vk::RayTracingPipelineCreateInfoKHR::default()
        .stages(stages)
        .groups(groups)
        .max_pipeline_ray_recursion_depth(1)
        .layout(layout);
    let pipelines = rays.create_ray_tracing_pipelines(Default::default(), Default::default(), &[info], None);
    stages.iter().for_each(|stage| gpu.destroy_shader_module(stage.module, None));
    Ok(gpu.own(pipelines.map_err(|(_, error)| error)?[0], Device::destroy_pipeline))
}

/// The ray generation, miss and hit regions.
unsafe fn table(
    gpu: &Gpu,
    rays: &khr::ray_tracing_pipeline::Device,
    pipeline: vk::Pipeline,
) -> Result<[vk::StridedDeviceAddressRegionKHR; 3]> {
    let limits: vk::PhysicalDeviceRayTracingPipelinePropertiesKHR = gpu.properties();
    let (handle_size, alignment) =
        (limits.shader_group_handle_size as usize, limits.shader_group_base_alignment.into());
    let stride = ((handle_size + size_of::<RecordData>()) as u64).next_multiple_of(alignment);
    let handles = rays.get_ray_tracing_shader_group_handles(pipeline, 0, 4, 4 * handle_size)?;
    let usage = BufferUsage::SHADER_BINDING_TABLE_KHR | BufferUsage::SHADER_DEVICE_ADDRESS;
    let table = gpu.buffer("table", usage, &vec![0_u8; (RECORDS.len() + 1) * stride as usize][..])?;
    let address = gpu.address(&table);
    let start = address.next_multiple_of(alignment);
    for ((group, color), tag) in RECORDS.into_iter().zip(0..) {
        let record = table.mapping.at(start - address + u64::from(tag) * stride);
        record.write(&handles[group * handle_size..][..handle_size]);
        record.at(handle_size as u64).write(&RecordData { color, tag });
    }
    Ok([(0, 1), (1, 1), (2, 3)].map(|(first, count)| vk::StridedDeviceAddressRegionKHR {
        device_address: start + first * stride,
        stride,
        size: count * stride,
    }))
}
