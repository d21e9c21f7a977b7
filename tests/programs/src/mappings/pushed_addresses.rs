//! The rays of `ray-query`, from a pipeline whose bindings are mapped to addresses in push data. No heap is bound.
//!
//! Files: `found.raw`, which equals the `hits.raw` of that scene.

use crate::harness::*;
use crate::scenes::ray_query::CAST;

const PUSH_ADDRESS: u32 = 6;

pub unsafe fn run() -> Result<()> {
    let (mut queries, mut heaps) = (vk::PhysicalDeviceRayQueryFeaturesKHR::default().ray_query(true), Heaps::feature());
    let mut flags = vk::PhysicalDeviceMaintenance5FeaturesKHR::default().maintenance5(true);
    let needs = Needs::default().extension(c"VK_EXT_descriptor_heap").extension(khr::maintenance5::NAME);
    let needs = needs.features(&mut queries).features(&mut heaps).features(&mut flags);
    let gpu = ray_gpu_with(needs, khr::ray_query::NAME)?;
    let (world, heaps) = (World::new(&gpu)?, Heaps::new(&gpu));
    let usage = BufferUsage::STORAGE_BUFFER | BufferUsage::SHADER_DEVICE_ADDRESS;
    let hits = gpu.buffer("found", usage, &[0_u32; RAYS_A_SIDE.pow(2) as usize])?;
    // With no heap there can be no image.
    let declarations = RAY_DECLARATIONS.replace(
        "layout(binding = 1, rgba8) writeonly uniform image2D picture;",
        "#define imageStore(image, at, color)",
    );
    let stage =
        gpu.shader_stage(Stage::COMPUTE, &format!("#extension GL_EXT_ray_query : require{declarations}{CAST}"))?;
    let pipeline = heaps.compute(stage, &[heap_mapping(0, PUSH_ADDRESS, &[0]), heap_mapping(2, PUSH_ADDRESS, &[8])])?;
    world.trace_twice(|cmd| {
        gpu.cmd_bind_pipeline(cmd, vk::PipelineBindPoint::COMPUTE, pipeline);
        heaps.push(cmd, 0, &[world.address(), gpu.address(&hits)]);
        gpu.cmd_dispatch(cmd, RAYS_A_SIDE / 8, RAYS_A_SIDE / 8, 1);
    })?;
    hits.save()
}
