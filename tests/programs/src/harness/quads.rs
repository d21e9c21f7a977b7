//! Overlapping, translucent quads: what a scene draws when the drawing is not its point.

use std::ops::RangeInclusive;

use super::*;

/// The push constants, as [`Quad`] lays them out.
pub const QUAD_BLOCK: &str =
    "layout(push_constant) uniform Quad { vec4 rect; vec4 color; float depth; uint number; } quad;";

#[derive(Clone, Copy)]
#[repr(C)]
pub struct Quad {
    /// The corner and the size, in clip space.
    pub rect: [f32; 4],
    pub color: [f32; 4],
    pub depth: f32,
    pub number: u32,
}

impl Quad {
    /// Each has another place and colour. Later ones are nearer, but every third lies behind the two before it.
    pub fn nth(number: u32) -> Self {
        let spread = |step: f64| (f64::from(number) * step).fract() as f32;
        let channel = |step| 0.2 + 0.8 * spread(step);
        let rank = if number.is_multiple_of(3) { number as f32 - 2.5 } else { number as f32 };
        Self {
            rect: [spread(0.754_877_7) * 1.2 - 1.0, spread(0.569_840_3) * 1.2 - 1.0, 0.8, 0.8],
            color: [channel(0.819_172_5), channel(0.381_966), channel(0.236_068), 0.75],
            depth: 16.0 / (20.0 + rank),
            number,
        }
    }
}

/// A vertex shader for the pushed quad. `statement` runs last.
pub fn quad_vertex(declarations: &str, statement: &str) -> String {
    format!(
        "{declarations}
{QUAD_BLOCK}
layout(location = 0) out vec4 tint;
layout(location = 1) out vec2 uv;
void main() {{
    uv = vec2(0x32 >> gl_VertexIndex & 1, 0x2c >> gl_VertexIndex & 1);
    tint = quad.color;
    gl_Position = vec4(quad.rect.xy + uv * quad.rect.zw, quad.depth, 1);
    {statement}
}}"
    )
}

/// A fragment shader whose colour is mostly `expression`, a `vec4` that may use `tint` and `uv`.
pub fn quad_fragment(declarations: &str, expression: &str) -> String {
    format!(
        "{declarations}
layout(location = 0) in vec4 tint;
layout(location = 1) in vec2 uv;
layout(location = 0) out vec4 target;
void main() {{
    target = vec4(mix(tint, {expression}, 0.8).rgb * (0.7 + 0.2 * uv.x + 0.1 * uv.y), tint.a);
}}"
    )
}

pub fn plain_fragment() -> String {
    quad_fragment("", "tint")
}

pub fn textured_fragment() -> String {
    quad_fragment("layout(binding = 0) uniform sampler2D picture;", "texture(picture, uv)")
}

impl Graphics<'_> {
    pub fn quads(layout: vk::PipelineLayout, render_pass: vk::RenderPass, fragment: &str) -> Self {
        Self::new(layout, render_pass, &quad_vertex("", ""), fragment)
    }
}

pub struct Quads<'g> {
    pub gpu: &'g Gpu,
    pub layout: vk::PipelineLayout,
    pub pipeline: vk::Pipeline,
    pub sets: Vec<Set>,
}

impl<'g> Quads<'g> {
    pub unsafe fn plain(gpu: &'g Gpu, render_pass: vk::RenderPass) -> Result<Self> {
        Self::shaded(gpu, render_pass, &[], &plain_fragment())
    }

    pub unsafe fn shaded(gpu: &'g Gpu, render_pass: vk::RenderPass, sets: &[Set], fragment: &str) -> Result<Self> {
        Self::custom(gpu, sets, |layout| Graphics::quads(layout, render_pass, fragment).build(gpu))
    }

    /// Shows `view`, which is `picture` at set 0, binding 0.
    pub unsafe fn textured(gpu: &'g Gpu, render_pass: vk::RenderPass, view: vk::ImageView) -> Result<Self> {
        let set = gpu.set(&[Descriptor::sampled(view, gpu.sampler(vk::Filter::NEAREST)?)])?;
        Self::shaded(gpu, render_pass, &[set], &textured_fragment())
    }

    /// Takes its colour from the `vec4` in `buffer`, which is `paint` at set 0, binding 0.
    pub unsafe fn painted(gpu: &'g Gpu, render_pass: vk::RenderPass, buffer: &Buffer) -> Result<Self> {
        let fragment = quad_fragment("layout(binding = 0) uniform Paint { vec4 color; } paint;", "paint.color");
        Self::shaded(gpu, render_pass, &[gpu.set(&[Descriptor::uniform(buffer)])?], &fragment)
    }

    pub unsafe fn custom(
        gpu: &'g Gpu,
        sets: &[Set],
        build: impl FnOnce(vk::PipelineLayout) -> Result<vk::Pipeline>,
    ) -> Result<Self> {
        let layout = gpu.layout_of(sets)?;
        Ok(Self { gpu, layout, pipeline: build(layout)?, sets: sets.into() })
    }

    pub unsafe fn bind(&self, cmd: vk::CommandBuffer) {
        self.gpu.cmd_bind_pipeline(cmd, vk::PipelineBindPoint::GRAPHICS, self.pipeline);
        self.gpu.bind_sets(cmd, vk::PipelineBindPoint::GRAPHICS, self.layout, &self.sets);
    }

    /// Binds once, then makes those of the scene's draws `numbers` that `--stop-after` allows.
    pub unsafe fn draw(&self, cmd: vk::CommandBuffer, numbers: RangeInclusive<u32>) {
        self.bind(cmd);
        self.gpu.draw_quads(cmd, self.layout, numbers);
    }
}

impl Gpu {
    /// As [`Quads::draw`], with whatever is bound.
    pub unsafe fn draw_quads(&self, cmd: vk::CommandBuffer, layout: vk::PipelineLayout, numbers: RangeInclusive<u32>) {
        numbers.filter(|&number| reaches(number)).for_each(|number| self.draw_quad(cmd, layout, Quad::nth(number)));
    }

    pub unsafe fn draw_quad(&self, cmd: vk::CommandBuffer, layout: vk::PipelineLayout, quad: Quad) {
        self.push(cmd, layout, 0, &quad);
        self.cmd_draw(cmd, 6, 1, 0, 0);
    }
}
