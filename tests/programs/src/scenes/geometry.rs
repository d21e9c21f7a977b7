//! Instanced, indexed and indirect draws, in one render pass.
//!
//! Vertex binding 0 is `corners` from offset 16, with stride 8. Binding 1 is `instances`, per instance, with stride 40.
//!
//! | draw | command | vertices | instances | reads |
//! |---|---|---|---|---|
//! | 1 | `vkCmdDraw` | 0-5 | 0 | |
//! | 2 | `vkCmdDraw` | 3-5 | 1-3 | |
//! | 3 | `vkCmdDrawIndexed` | 6-9 | 4 | `short-indices`, bytes 4-15 |
//! | 4 | `vkCmdDrawIndexed` | 6-9 | 5-6 | `long-indices`, bound at 16, bytes 16-39 |
//! | 5 | `vkCmdDrawIndirect` | 0-5 | 7 | `commands`, bytes 16-31 |
//! | 6 | `vkCmdDrawIndexedIndirect`, 2 parts | 6-9 | 8, 9 | `indexed-commands` with stride 32; `long-indices` |
//! | 7 | `vkCmdDrawIndirectCount`, 2 parts of at most 3 | 0-5 | 10, 11 | `commands` from 32; `count`, bytes 4-7 |
//!
//! Files: `color.raw`, `depth.raw`, and `NAME.raw` for each buffer above.

use crate::harness::*;

const VERTEX: &str = "
layout(location = 0) in vec2 corner;
layout(location = 1) in vec4 rect;
layout(location = 2) in vec4 color;
layout(location = 3) in float depth;
layout(location = 0) out vec4 tint;
layout(location = 1) out vec2 uv;
void main() {
    uv = corner;
    tint = color;
    gl_Position = vec4(rect.xy + corner * rect.zw, depth, 1);
}";

/// Two that are skipped, two triangles, and the four corners of a diamond.
#[rustfmt::skip]
const CORNERS: [[f32; 2]; 12] = [
    [9.0, 9.0], [9.0, 9.0],
    [0.0, 0.0], [1.0, 0.0], [0.0, 1.0], [0.0, 1.0], [1.0, 0.0], [1.0, 1.0],
    [0.5, 0.0], [1.0, 0.5], [0.0, 0.5], [0.5, 1.0],
];

pub unsafe fn run() -> Result<()> {
    let core = vk::PhysicalDeviceFeatures::default().multi_draw_indirect(true).draw_indirect_first_instance(true);
    let mut features = vk::PhysicalDeviceVulkan12Features::default().draw_indirect_count(true);
    let gpu = Gpu::with(Needs::default().core_features(core).features(&mut features))?;
    let canvas = Canvas::new(&gpu)?;
    let pass = canvas.pass(Load::CLEAR)?;
    let pipeline = pipeline(&gpu, pass.handle)?;

    let quads: Vec<_> = (1..=13).map(Quad::nth).collect();
    let corners = gpu.buffer("corners", BufferUsage::VERTEX_BUFFER, &CORNERS)?;
    let instances = gpu.buffer("instances", BufferUsage::VERTEX_BUFFER, &quads[..])?;
    let short_indices = gpu.buffer("short-indices", BufferUsage::INDEX_BUFFER, &[0_u16, 0, 0, 1, 2, 2, 1, 3])?;
    let long_indices = gpu.buffer("long-indices", BufferUsage::INDEX_BUFFER, &[0_u32, 0, 0, 0, 6, 7, 8, 8, 7, 9])?;
    let indirect = BufferUsage::INDIRECT_BUFFER;
    let commands = gpu.buffer("commands", indirect, &[12, 7, 10, 11, 12].map(|instance| [6_u32, 1, 0, instance]))?;
    let indexed =
        gpu.buffer("indexed-commands", indirect, &[8, 9].map(|instance| [6_u32, 1, 0, 0, instance, 0, 0, 0]))?;
    let count = gpu.buffer("count", indirect, &[3_u32, 2])?;

    pass.execute(|cmd| {
        gpu.cmd_bind_pipeline(cmd, vk::PipelineBindPoint::GRAPHICS, pipeline);
        gpu.cmd_bind_vertex_buffers(cmd, 0, &[corners.handle, instances.handle], &[16, 0]);
        gpu.cmd_bind_index_buffer(cmd, short_indices.handle, 0, vk::IndexType::UINT16);
        reaches(1).then(|| gpu.cmd_draw(cmd, 6, 1, 0, 0));
        reaches(2).then(|| gpu.cmd_draw(cmd, 3, 3, 3, 1));
        reaches(3).then(|| gpu.cmd_draw_indexed(cmd, 6, 1, 2, 6, 4));
        gpu.cmd_bind_index_buffer(cmd, long_indices.handle, 16, vk::IndexType::UINT32);
        reaches(4).then(|| gpu.cmd_draw_indexed(cmd, 6, 2, 0, 0, 5));
        reaches(5).then(|| gpu.cmd_draw_indirect(cmd, commands.handle, 16, 1, 16));
        reaches(6).then(|| gpu.cmd_draw_indexed_indirect(cmd, indexed.handle, 0, 2, 32));
        reaches(7).then(|| gpu.cmd_draw_indirect_count(cmd, commands.handle, 32, count.handle, 4, 3, 16));
    })?;
    [corners, instances, short_indices, long_indices, commands, indexed, count]
        .iter()
        .try_for_each(|buffer| buffer.save())?;
    canvas.save()
}

unsafe fn pipeline(gpu: &Gpu, render_pass: vk::RenderPass) -> Result<vk::Pipeline> {
    let bindings = [(0, 8, vk::VertexInputRate::VERTEX), (1, size_of::<Quad>() as u32, vk::VertexInputRate::INSTANCE)]
        .map(|(binding, stride, input_rate)| vk::VertexInputBindingDescription { binding, stride, input_rate });
    let (float, vec2, vec4) = (vk::Format::R32_SFLOAT, vk::Format::R32G32_SFLOAT, vk::Format::R32G32B32A32_SFLOAT);
    let attributes = [(0, 0, vec2, 0), (1, 1, vec4, 0), (2, 1, vec4, 16), (3, 1, float, 32)].map(
        |(location, binding, format, offset)| vk::VertexInputAttributeDescription { location, binding, format, offset },
    );
    let mut graphics = Graphics::new(gpu.pipeline_layout(&[])?, render_pass, VERTEX, &plain_fragment());
    graphics.vertex_input =
        graphics.vertex_input.vertex_binding_descriptions(&bindings).vertex_attribute_descriptions(&attributes);
    graphics.build(gpu)
}
