//! Ray queries in a compute shader, against the [`World`].
//!
//! | draw | |
//! |---|---|
//! | | `square` and `triangle` are built, each in a submit of its own; the host writes their addresses to `instances` |
//! | 1 | `world` is built, and a dispatch casts one ray for each texel of the 32x32 `picture` |
//! | 2 | the same, after the host has moved the triangle in `instances` |
//!
//! Each draw shifts the word of `hits` left by 16, and adds the custom index times 256 and the primitive that was hit.
//!
//! Files: `picture.raw`, `hits.raw`.

use crate::harness::*;

pub const CAST: &str = "
layout(local_size_x = 8, local_size_y = 8) in;
void main() {
    uvec2 texel = gl_GlobalInvocationID.xy;
    rayQueryEXT query;
    rayQueryInitializeEXT(query, world, gl_RayFlagsOpaqueEXT, 0xff, origin_of(texel), 0, FORWARD, 10);
    while (rayQueryProceedEXT(query)) {}
    uint hit = 0;
    vec3 color = vec3(0.08, 0.12, 0.2);
    if (rayQueryGetIntersectionTypeEXT(query, true) == gl_RayQueryCommittedIntersectionTriangleEXT) {
        hit = rayQueryGetIntersectionInstanceCustomIndexEXT(query, true) * 256
            + rayQueryGetIntersectionPrimitiveIndexEXT(query, true);
        color = vec3(rayQueryGetIntersectionBarycentricsEXT(query, true), rayQueryGetIntersectionTEXT(query, true) / 5);
    }
    imageStore(picture, ivec2(texel), vec4(color, 1));
    note(texel, hit);
}";

pub unsafe fn run() -> Result<()> {
    let gpu = ray_gpu(khr::ray_query::NAME, &mut vk::PhysicalDeviceRayQueryFeaturesKHR::default().ray_query(true))?;
    let world = World::new(&gpu)?;
    let source = format!("#extension GL_EXT_ray_query : require{RAY_DECLARATIONS}{CAST}");
    let kernel = Kernel::new(&gpu, &source, &[world.set])?;
    world.trace_twice(|cmd| {
        kernel.bind(cmd);
        gpu.cmd_dispatch(cmd, RAYS_A_SIDE / 8, RAYS_A_SIDE / 8, 1);
    })
}
