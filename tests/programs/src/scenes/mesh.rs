//! Task and mesh shaders, in a render pass. The mesh shader reads its corners from `corners` (set 0, binding 0).
//!
//! | draw | |
//! |---|---|
//! | 1-2 | `vkCmdDrawMeshTasksEXT` |
//! | 3 | `vkCmdDrawMeshTasksIndirectEXT`, from `commands` |
//!
//! Files: `color.raw`, `depth.raw`, `corners.raw`.

use crate::harness::*;

const PREAMBLE: &str = "#extension GL_EXT_mesh_shader : require\nlayout(local_size_x = 1) in;\n";

/// One mesh workgroup for each triangle of the quad.
const TASK: &str = "void main() { EmitMeshTasksEXT(2, 1, 1); }";

const MESH: &str = "
layout(triangles, max_vertices = 3, max_primitives = 1) out;
layout(binding = 0) readonly buffer Corners { vec2 points[]; } corners;
layout(location = 0) out vec4 tint[];
layout(location = 1) out vec2 uv[];
void main() {
    SetMeshOutputsEXT(3, 1);
    for (uint vertex = 0; vertex < 3; vertex++) {
        vec2 corner = corners.points[gl_WorkGroupID.x + vertex];
        uv[vertex] = corner;
        tint[vertex] = quad.color;
        gl_MeshVerticesEXT[vertex].gl_Position = vec4(quad.rect.xy + corner * quad.rect.zw, quad.depth, 1);
    }
    gl_PrimitiveTriangleIndicesEXT[0] = uvec3(0, 1, 2);
}";

pub unsafe fn run() -> Result<()> {
    let mut features = vk::PhysicalDeviceMeshShaderFeaturesEXT::default().task_shader(true).mesh_shader(true);
    let gpu = Gpu::with(Needs::default().extension(ext::mesh_shader::NAME).features(&mut features))?;
    let meshes = gpu.load(ext::mesh_shader::Device::new);
    let canvas = Canvas::new(&gpu)?;
    let pass = canvas.pass(Load::CLEAR)?;
    let corners =
        gpu.buffer("corners", BufferUsage::STORAGE_BUFFER, &[[0.5_f32, 0.0], [1.0, 0.5], [0.0, 0.5], [0.5, 1.0]])?;
    let commands = gpu.buffer("commands", BufferUsage::INDIRECT_BUFFER, &[1_u32; 3])?;
    let shaders = vec![
        (Stage::TASK_EXT, [PREAMBLE, TASK].concat()),
        (Stage::MESH_EXT, [PREAMBLE, QUAD_BLOCK, MESH].concat()),
        (Stage::FRAGMENT, plain_fragment()),
    ];
    let quads = Quads::custom(&gpu, &[gpu.set(&[Descriptor::storage(&corners)])?], |layout| {
        Graphics { shaders, ..Graphics::quads(layout, pass.handle, "") }.build(&gpu)
    })?;

    pass.execute(|cmd| {
        quads.bind(cmd);
        for number in (1..=3).filter(|&number| reaches(number)) {
            gpu.push(cmd, quads.layout, 0, &Quad::nth(number));
            match number {
                3 => meshes.cmd_draw_mesh_tasks_indirect(cmd, commands.handle, 0, 1, 12),
                _ => meshes.cmd_draw_mesh_tasks(cmd, 1, 1, 1),
            }
        }
    })?;
    corners.save()?;
    canvas.save()
}
