//! One draw that needs every object that exists: it samples `picture`, and reads `paint`.
//!
//! Files: `picture.raw`.

use crate::harness::*;

const DECLARATIONS: &str = "
layout(binding = 0) uniform sampler2D picture;
layout(binding = 1) uniform Paint { vec4 color; } paint;";

pub unsafe fn run() -> Result<()> {
    let gpu = Gpu::new()?;
    let pass = Canvas::new(&gpu)?.pass(Load::CLEAR)?;
    let picture = Descriptor::sampled(gpu.texture("picture", 1)?.view, gpu.sampler(vk::Filter::NEAREST)?);
    let paint = gpu.buffer("paint", BufferUsage::UNIFORM_BUFFER, &[0.5f32; 4])?;
    let set = gpu.set(&[picture, Descriptor::uniform(&paint)])?;
    let fragment = quad_fragment(DECLARATIONS, "texture(picture, uv) * paint.color");
    let quads = Quads::shaded(&gpu, pass.handle, &[set], &fragment)?;
    pass.execute(|cmd| quads.draw(cmd, 1..=1))
}
