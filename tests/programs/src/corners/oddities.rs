//! What a viewer can get wrong: draws that draw nothing, numbers that are hard to spell, and an included file.
//!
//! | draw | |
//! |---|---|
//! | 1 | indirect, with two parts: vertices 0-2 once, and vertices 3-5 as instances 1 and 2 |
//! | 2 | the same with a count buffer of 0 |
//! | 3 | indirect, with 0 instances |
//! | 4 | plain, with 0 instances |
//!
//! Vertex N has the `corner` (N / 8, N % 2 / 2), and instance N the `shift` -N / 4. The block `numbers` has a double
//! 6378137.123456, a float 1e30 and a float -0.0. `scaled` is on line 2 of `scale.glsl`, and `main` on line 8 of its file.
//!
//! `wide` has eight quads on a canvas of 2304x1152, which the viewer shows in tiles.
//!
//! Files: `color.raw`, `depth.raw`.

use crate::harness::*;

const VERTEX: &str = "
layout(location = 0) in vec2 corner;
layout(location = 1) in float shift;
void main() { gl_Position = vec4(corner.x + shift, corner.y, 0.5, 1); }";

const FRAGMENT: &str = "#pragma debug(on)
#extension GL_GOOGLE_include_directive : require
#include \"scale.glsl\"
layout(binding = 0) uniform Numbers { double radius; float huge; float zero; } numbers;
layout(location = 0) out vec4 target;

void main() { target = vec4(scaled(float(numbers.radius)), 1 / numbers.huge, numbers.zero, 1); }
#pragma file scale.glsl
// To the unit range.
float scaled(float value) { return value / 1e7; }";

pub unsafe fn run() -> Result<()> {
    let core = vk::PhysicalDeviceFeatures::default().multi_draw_indirect(true).draw_indirect_first_instance(true);
    let mut counts = vk::PhysicalDeviceVulkan12Features::default().draw_indirect_count(true);
    let gpu = Gpu::with(Needs::default().core_features(core.shader_float64(true)).features(&mut counts))?;
    let canvas = Canvas::new(&gpu)?;
    let pass = canvas.pass(Load::CLEAR)?;
    let numbers =
        [&6_378_137.123_456_f64.to_le_bytes()[..], &1e30_f32.to_le_bytes(), &(-0.0_f32).to_le_bytes()].concat();
    let numbers = gpu.buffer("numbers", BufferUsage::UNIFORM_BUFFER, &numbers[..])?;
    let (binding, attribute) =
        (vk::VertexInputBindingDescription::default(), vk::VertexInputAttributeDescription::default());
    let bindings = [binding.stride(8), binding.binding(1).stride(4).input_rate(vk::VertexInputRate::INSTANCE)];
    let attributes =
        [attribute.format(vk::Format::R32G32_SFLOAT), attribute.location(1).binding(1).format(vk::Format::R32_SFLOAT)];
    let drawing = Quads::custom(&gpu, &[gpu.set(&[Descriptor::uniform(&numbers)])?], |layout| {
        let mut graphics = Graphics::new(layout, pass.handle, VERTEX, FRAGMENT);
        graphics.vertex_input =
            graphics.vertex_input.vertex_binding_descriptions(&bindings).vertex_attribute_descriptions(&attributes);
        graphics.build(&gpu)
    })?;
    let corners = [0_u8, 1, 2, 3, 4, 5].map(|vertex| [f32::from(vertex) / 8.0, f32::from(vertex % 2) / 2.0]);
    let corners = gpu.buffer("corners", BufferUsage::VERTEX_BUFFER, &corners)?;
    let shifts = gpu.buffer("shifts", BufferUsage::VERTEX_BUFFER, &[0.0_f32, -0.25, -0.5])?;
    let commands =
        gpu.buffer("commands", BufferUsage::INDIRECT_BUFFER, &[[3_u32, 1, 0, 0], [3, 2, 3, 1], [3, 0, 0, 0]])?;
    let count = gpu.buffer("count", BufferUsage::INDIRECT_BUFFER, &0_u32)?;
    pass.execute(|cmd| {
        drawing.bind(cmd);
        gpu.cmd_bind_vertex_buffers(cmd, 0, &[corners.handle, shifts.handle], &[0, 0]);
        gpu.cmd_draw_indirect(cmd, commands.handle, 0, 2, 16);
        gpu.cmd_draw_indirect_count(cmd, commands.handle, 0, count.handle, 0, 2, 16);
        gpu.cmd_draw_indirect(cmd, commands.handle, 32, 1, 16);
        gpu.cmd_draw(cmd, 3, 0, 0, 0);
    })?;
    canvas.save()
}

pub unsafe fn wide() -> Result<()> {
    let gpu = Gpu::new()?;
    let canvas = Canvas::with(&gpu, "", vk::Extent2D { width: 2304, height: 1152 }, 1)?;
    let pass = canvas.pass(Load::CLEAR)?;
    let quads = Quads::plain(&gpu, pass.handle)?;
    pass.execute(|cmd| quads.draw(cmd, 1..=8))?;
    canvas.save()
}
