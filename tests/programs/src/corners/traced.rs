//! The same arithmetic in every stage. Each shader has `float result = work(SEED);`, with a seed from its built-ins.
//!
//! | scene | draw | stages, with their seeds |
//! |---|---|---|
//! | `traced` | 1 | vertex (index + 10 × instance) and fragment (x): a triangle over the canvas in instances 0 to 2, of which 1 is nearest. Fragments with an x above 79 are discarded. |
//! | | 2 | tessellation control (invocation + 3 × patch), tessellation evaluation (8 × u) and geometry (invocation + 20), for two patches in the bottom right corner |
//! | | 3 | compute (x), in two workgroups of 8, with a barrier, a subgroup sum and a print |
//! | | 4 | compute, with a loop of 30,000 rounds and no debug information |
//! | `traced-mesh` | 1 | task (x) and mesh (x + 5) |
//! | `traced-rays` | 1-2 | ray generation (x), intersection (1), any hit (instance + 2), closest hit (instance + 5), miss (8) and callable (9) |
//!
//! Texel (x, y) of `picture`, which is 32x32 with mips, is x + 32 y. The fragment shader of `traced` has
//! `NonSemantic.Shader.DebugInfo.100`, and the others `OpLine`.
//!
//! Files of `traced`: `color.raw`, `depth.raw`, `results.raw`.

use crate::harness::*;
use crate::scenes::ray_tracing::{empty_group, pipeline_of};

const WORK: &str = "
layout(set = SET, binding = 0) uniform sampler2D picture;
layout(set = SET, binding = 1) buffer Results { float totals[16]; uint sums[16]; uint rounds; } results;
struct Light { vec2 at; float weight; };
float weigh(Light light, int index) {
    float scaled = light.at.x * light.weight + index;
    return scaled;
}
float work(int seed) {
    Light own = Light(vec2(seed, 0.5), 0.25);
    float total = 0;
    for (int index = 0; index < 3; index++) {
        if ((seed + index) % 2 == 0) {
            total += weigh(own, index);
        } else {
            own.weight *= 2;
        }
    }
    float fetched = texelFetch(picture, ivec2(seed % 32, 1), 0).x;
    return total + fetched;
}
";

const VERTEX: &str = "layout(location = 0) out float shade;
void main() {
    float result = work(gl_VertexIndex + 10 * gl_InstanceIndex);
    shade = result;
    gl_Position = vec4(gl_VertexIndex % 2 * 4 - 1, gl_VertexIndex / 2 * 4 - 1, gl_InstanceIndex == 1 ? 0.25 : 0.5, 1);
}";

const FRAGMENT: &str = "layout(location = 0) out vec4 target;
void main() {
    float result = work(int(gl_FragCoord.x));
    float slope = dFdxFine(result);
    float sampled = texture(picture, gl_FragCoord.xy / 8).x;
    if (gl_FragCoord.x > 80) discard;
    target = vec4(result / 255, abs(slope) / 255, sampled / 1024, 1);
}";

const PASSING_VERTEX: &str = "void main() {
    gl_Position = vec4(0.5 + gl_VertexIndex % 3 % 2 * 0.4, 0.5 + gl_VertexIndex % 3 / 2 * 0.4, 0, 1);
}";

const CONTROL: &str = "layout(vertices = 3) out;
void main() {
    float result = work(gl_InvocationID + 3 * gl_PrimitiveID);
    gl_out[gl_InvocationID].gl_Position = gl_in[gl_InvocationID].gl_Position + result / 4096;
    gl_TessLevelInner[0] = gl_TessLevelOuter[0] = gl_TessLevelOuter[1] = gl_TessLevelOuter[2] = 2;
}";

const EVALUATION: &str = "layout(triangles) in;
void main() {
    float result = work(int(8 * gl_TessCoord.x));
    mat3x4 corners = mat3x4(gl_in[0].gl_Position, gl_in[1].gl_Position, gl_in[2].gl_Position);
    gl_Position = corners * gl_TessCoord + result / 4096;
}";

const GEOMETRY: &str = "layout(triangles, invocations = 2) in;
layout(triangle_strip, max_vertices = 3) out;
void main() {
    float result = work(gl_InvocationID + 20);
    for (int corner = 0; corner < 3; corner++) {
        gl_Position = gl_in[corner].gl_Position + result / 4096;
        EmitVertex();
    }
}";

const WHITE: &str = "layout(location = 0) out vec4 target;\nvoid main() { target = vec4(1); }";

const COMPUTE: &str = r#"layout(local_size_x = 8) in;
shared float neighbors[8];
void main() {
    float result = work(int(gl_GlobalInvocationID.x));
    neighbors[gl_LocalInvocationIndex] = result;
    barrier();
    results.totals[gl_GlobalInvocationID.x] = neighbors[7 - gl_LocalInvocationIndex];
    results.sums[gl_GlobalInvocationID.x] = subgroupAdd(gl_GlobalInvocationID.x);
    if (gl_GlobalInvocationID.x % 5 == 0) debugPrintfEXT("%u has %1.2f and %v2d", gl_GlobalInvocationID.x, result, ivec2(-1, 2));
}"#;

const LONG: &str = "layout(binding = 1) buffer Results { float totals[16]; uint sums[16]; uint rounds; } results;
void main() {
    uint total = 0;
    for (uint turn = 1; turn <= 30000; turn++) total += turn;
    results.rounds = total;
}";

fn working(head: &str, set: u32, main: &str) -> String {
    format!("{head}\n{}{main}", WORK.replace("SET", &set.to_string()))
}

const LINES: &str = "#pragma debug(on)";

/// The set, and `results`.
unsafe fn resources(gpu: &Gpu) -> Result<(Set, Buffer)> {
    let usage = ImageUsage::SAMPLED | ImageUsage::TRANSFER_SRC | ImageUsage::TRANSFER_DST;
    let picture = gpu.image("picture", &image_info(vk::Format::R32_SFLOAT, square(32), usage).mip_levels(6))?;
    gpu.upload(&picture, &Vec::from_iter((0..1024_u16).map(f32::from)))?;
    let results = gpu.buffer("results", BufferUsage::STORAGE_BUFFER, &[0_u32; 33])?;
    let picture = Descriptor::sampled(picture.view, gpu.sampler(vk::Filter::NEAREST)?);
    Ok((gpu.set(&[picture, Descriptor::storage(&results)])?, results))
}

pub unsafe fn run() -> Result<()> {
    let core = vk::PhysicalDeviceFeatures::default()
        .tessellation_shader(true)
        .geometry_shader(true)
        .vertex_pipeline_stores_and_atomics(true)
        .fragment_stores_and_atomics(true);
    let gpu = Gpu::with(Needs::default().core_features(core))?;
    let (canvas, (set, results)) = (Canvas::new(&gpu)?, resources(&gpu)?);
    let (pass, layout) = (canvas.pass(Load::CLEAR)?, gpu.layout_of(&[set])?);
    let (vertex, fragment) = (working(LINES, 0, VERTEX), working("#pragma debug_info", 0, FRAGMENT));
    let plain = Graphics::new(layout, pass.handle, &vertex, &fragment).build(&gpu)?;
    let mut patches = Graphics::new(layout, pass.handle, PASSING_VERTEX, WHITE);
    let stages = [
        (Stage::TESSELLATION_CONTROL, CONTROL),
        (Stage::TESSELLATION_EVALUATION, EVALUATION),
        (Stage::GEOMETRY, GEOMETRY),
    ];
    patches.shaders.extend(stages.map(|(stage, main)| (stage, working(LINES, 0, main))));
    let assembly = vk::PipelineInputAssemblyStateCreateInfo::default().topology(vk::PrimitiveTopology::PATCH_LIST);
    let tessellation = vk::PipelineTessellationStateCreateInfo::default().patch_control_points(3);
    let patches = patches.build_with(&gpu, |info| {
        (info.p_input_assembly_state, info.p_tessellation_state) = (&assembly, &tessellation);
    })?;
    let extensions = "#extension GL_KHR_shader_subgroup_arithmetic : require\n#extension GL_EXT_debug_printf : require";
    let compute = working(&format!("{LINES}\n{extensions}"), 0, COMPUTE);
    let kernels = [(Kernel::new(&gpu, &compute, &[set])?, 2), (Kernel::new(&gpu, LONG, &[set])?, 1)];

    pass.execute(|cmd| {
        gpu.bind_sets(cmd, vk::PipelineBindPoint::GRAPHICS, layout, &[set]);
        for (number, pipeline, vertices, instances) in [(1, plain, 3, 3), (2, patches, 6, 1)] {
            gpu.cmd_bind_pipeline(cmd, vk::PipelineBindPoint::GRAPHICS, pipeline);
            reaches(number).then(|| gpu.cmd_draw(cmd, vertices, instances, 0, 0));
        }
    })?;
    gpu.execute(|cmd| {
        for (_, (kernel, groups)) in (3..).zip(&kernels).filter(|(number, _)| reaches(*number)) {
            kernel.bind(cmd);
            gpu.cmd_dispatch(cmd, *groups, 1, 1);
        }
    })?;
    results.save()?;
    canvas.save()
}

const TASK: &str = "layout(local_size_x = 2) in;
taskPayloadSharedEXT float sizes[2];
void main() {
    float result = work(int(gl_GlobalInvocationID.x));
    sizes[gl_LocalInvocationIndex] = result;
    EmitMeshTasksEXT(2, 1, 1);
}";

const MESH: &str = "layout(local_size_x = 3) in;
layout(triangles, max_vertices = 3, max_primitives = 1) out;
taskPayloadSharedEXT float sizes[2];
void main() {
    SetMeshOutputsEXT(3, 1);
    float result = work(int(gl_GlobalInvocationID.x) + 5);
    vec2 corner = vec2(gl_LocalInvocationIndex % 2, gl_LocalInvocationIndex / 2) * sizes[gl_WorkGroupID.x] / 64;
    gl_MeshVerticesEXT[gl_LocalInvocationIndex].gl_Position = vec4(corner - result / 128, 0.5, 1);
    gl_PrimitiveTriangleIndicesEXT[0] = uvec3(0, 1, 2);
}";

pub unsafe fn mesh() -> Result<()> {
    let mut features = vk::PhysicalDeviceMeshShaderFeaturesEXT::default().task_shader(true).mesh_shader(true);
    let core = vk::PhysicalDeviceFeatures::default().fragment_stores_and_atomics(true);
    let gpu =
        Gpu::with(Needs::default().core_features(core).extension(ext::mesh_shader::NAME).features(&mut features))?;
    let (canvas, (set, _)) = (Canvas::new(&gpu)?, resources(&gpu)?);
    let (pass, head) = (canvas.pass(Load::CLEAR)?, format!("{LINES}\n#extension GL_EXT_mesh_shader : require"));
    let shaders = vec![
        (Stage::TASK_EXT, working(&head, 0, TASK)),
        (Stage::MESH_EXT, working(&head, 0, MESH)),
        (Stage::FRAGMENT, working(LINES, 0, FRAGMENT)),
    ];
    let quads = Quads::custom(&gpu, &[set], |layout| {
        Graphics { shaders, ..Graphics::quads(layout, pass.handle, "") }.build(&gpu)
    })?;
    pass.execute(|cmd| {
        quads.bind(cmd);
        reaches(1).then(|| gpu.load(ext::mesh_shader::Device::new).cmd_draw_mesh_tasks(cmd, 1, 1, 1));
    })?;
    canvas.save()
}

/// Ray generation, miss and callable come first, and each is a group.
const RAY_STAGES: [(Stage, &str); 6] = [
    (
        Stage::RAYGEN_KHR,
        "layout(binding = 0) uniform accelerationStructureEXT world;
layout(binding = 2) buffer Hits { float numbers[]; } hits;
layout(location = 0) rayPayloadEXT float payload;
layout(location = 1) callableDataEXT float called;
void main() {
    float result = work(int(gl_LaunchIDEXT.x));
    vec3 origin = vec3((vec2(gl_LaunchIDEXT.xy) + vec2(0.3, 0.6)) / 16 - 1, 0);
    traceRayEXT(world, gl_RayFlagsNoOpaqueEXT, 0xff, 0, 1, 0, origin, 0, vec3(0, 0, 1), 10, 0);
    executeCallableEXT(0, 1);
    hits.numbers[gl_LaunchIDEXT.y * 32 + gl_LaunchIDEXT.x] = result + payload + called;
}",
    ),
    (
        Stage::MISS_KHR,
        "layout(location = 0) rayPayloadInEXT float payload;\nvoid main() { float result = work(8); payload = result; }",
    ),
    (
        Stage::CALLABLE_KHR,
        "layout(location = 1) callableDataInEXT float called;\nvoid main() { float result = work(9); called = result; }",
    ),
    (
        Stage::CLOSEST_HIT_KHR,
        "layout(location = 0) rayPayloadInEXT float payload;
void main() { float result = work(gl_InstanceID + 5); payload = result; }",
    ),
    (
        Stage::ANY_HIT_KHR,
        "void main() { float result = work(gl_InstanceID + 2); if (result < 0) ignoreIntersectionEXT; }",
    ),
    (
        Stage::INTERSECTION_KHR,
        "void main() { float result = work(gl_InstanceID); reportIntersectionEXT(1 + result / 1024, 0); }",
    ),
];

pub unsafe fn rays() -> Result<()> {
    let mut features = vk::PhysicalDeviceRayTracingPipelineFeaturesKHR::default().ray_tracing_pipeline(true);
    let gpu = ray_gpu(khr::ray_tracing_pipeline::NAME, &mut features)?;
    let (rays, world) = (gpu.load(khr::ray_tracing_pipeline::Device::new), World::with_box(&gpu)?);
    let (sets, head) = ([world.set, resources(&gpu)?.0], format!("{LINES}\n#extension GL_EXT_ray_tracing : require"));
    let layout = gpu.layout_of(&sets)?;
    let stages = RAY_STAGES.iter().map(|(stage, main)| gpu.shader_stage(*stage, &working(&head, 1, main)));
    let stages = stages.collect::<Result<Vec<_>>>()?;
    let empty = empty_group();
    let triangles =
        empty.ty(vk::RayTracingShaderGroupTypeKHR::TRIANGLES_HIT_GROUP).closest_hit_shader(3).any_hit_shader(4);
    let boxes = triangles.ty(vk::RayTracingShaderGroupTypeKHR::PROCEDURAL_HIT_GROUP).intersection_shader(5);
    let groups =
        [empty.general_shader(0), empty.general_shader(1), empty.general_shader(2), triangles, boxes, triangles];
    let pipeline = pipeline_of(&gpu, &rays, layout, &stages, &groups)?;

    let limits: vk::PhysicalDeviceRayTracingPipelinePropertiesKHR = gpu.properties();
    let (size, stride) = (limits.shader_group_handle_size as usize, u64::from(limits.shader_group_base_alignment));
    let handles = rays.get_ray_tracing_shader_group_handles(pipeline, 0, 6, 6 * size)?;
    let usage = BufferUsage::SHADER_BINDING_TABLE_KHR | BufferUsage::SHADER_DEVICE_ADDRESS;
    let table = gpu.buffer("table", usage, &vec![0_u8; 7 * stride as usize][..])?;
    let start = gpu.address(&table).next_multiple_of(stride);
    for (group, handle) in (0..).zip(handles.chunks(size)) {
        table.mapping.at(start - gpu.address(&table) + group * stride).write(handle);
    }
    let [generation, miss, callable, hit] = [(0, 1), (1, 1), (2, 1), (3, 3)].map(|(first, count)| {
        vk::StridedDeviceAddressRegionKHR { device_address: start + first * stride, stride, size: count * stride }
    });
    world.trace_twice(|cmd| {
        gpu.cmd_bind_pipeline(cmd, vk::PipelineBindPoint::RAY_TRACING_KHR, pipeline);
        gpu.bind_sets(cmd, vk::PipelineBindPoint::RAY_TRACING_KHR, layout, &sets);
        rays.cmd_trace_rays(cmd, &generation, &miss, &hit, &callable, RAYS_A_SIDE, RAYS_A_SIDE, 1);
    })
}
