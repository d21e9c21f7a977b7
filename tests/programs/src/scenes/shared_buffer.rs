//! `--draws` indexed draws (100) that all bind one buffer, each at an offset of its own.
//!
//! Draw N binds `meshes` for vertices at 256 × (N - 1), where its colour is, and for indices 16 bytes further on.
//!
//! Files: `color.raw`, `depth.raw`, `meshes.raw`.

use crate::harness::*;

const MESH_SIZE: usize = 256;

pub unsafe fn run() -> Result<()> {
    let gpu = Gpu::new()?;
    let canvas = Canvas::with(&gpu, "", square(16), 1)?;
    let pass = canvas.pass(Load::CLEAR)?;
    let bindings = [vk::VertexInputBindingDescription::default().stride(16).input_rate(vk::VertexInputRate::INSTANCE)];
    let attributes = [vk::VertexInputAttributeDescription::default().format(vk::Format::R32G32B32A32_SFLOAT)];
    let quads = Quads::custom(&gpu, &[], |layout| {
        let vertex = quad_vertex("layout(location = 0) in vec4 paint;", "tint = paint;");
        let mut graphics = Graphics::new(layout, pass.handle, &vertex, &plain_fragment());
        graphics.vertex_input =
            graphics.vertex_input.vertex_binding_descriptions(&bindings).vertex_attribute_descriptions(&attributes);
        graphics.build(&gpu)
    })?;
    let mesh = |number| {
        let mut mesh = [bytes_of(&Quad::nth(number + 1).color), bytes_of(&ramp(0, 6)[..])].concat();
        mesh.resize(MESH_SIZE, 0);
        mesh
    };
    let bytes = Vec::from_iter((1..=options().draws).flat_map(mesh));
    let meshes = gpu.buffer("meshes", BufferUsage::VERTEX_BUFFER | BufferUsage::INDEX_BUFFER, &bytes[..])?;
    pass.execute(|cmd| {
        quads.bind(cmd);
        for number in (1..=options().draws).filter(|&number| reaches(number)) {
            let offset = u64::from(number - 1) * MESH_SIZE as u64;
            gpu.cmd_bind_vertex_buffers(cmd, 0, &[meshes.handle], &[offset]);
            gpu.cmd_bind_index_buffer(cmd, meshes.handle, offset + 16, vk::IndexType::UINT32);
            gpu.push(cmd, quads.layout, 0, &Quad::nth(number));
            gpu.cmd_draw_indexed(cmd, 6, 1, 0, 0, 0);
        }
    })?;
    meshes.save()?;
    canvas.save()
}
