//! Quads over the middle 48x32 pixels of the canvas, most of which are rejected there.
//!
//! | draw | |
//! |---|---|
//! | 1 | passes, at depth 0.5 |
//! | 2 | lies behind it |
//! | 3 | is culled |
//! | 4 | has a scissor of the top 20 rows |
//! | 5 | is discarded below those rows |
//! | 6 | lies before the near plane |
//! | 7 | is in the top left 24x16 pixels instead |
//! | 8 | passes, at depth 0.125 |
//!
//! Files: `color.raw`, `depth.raw`.

use crate::harness::*;

const MIDDLE: [f32; 4] = [-0.5, -0.5, 1.0, 1.0];
const DISCARDING: &str = "
layout(location = 0) in vec4 tint;
layout(location = 0) out vec4 target;
void main() {
    if (gl_FragCoord.y > 20) discard;
    target = tint;
}";

pub unsafe fn run() -> Result<()> {
    let gpu = Gpu::new()?;
    let canvas = Canvas::new(&gpu)?;
    let pass = canvas.pass(Load::CLEAR)?;
    let (plain, discarding) = (Quads::plain(&gpu, pass.handle)?, Quads::shaded(&gpu, pass.handle, &[], DISCARDING)?);
    let culling = vk::PipelineRasterizationStateCreateInfo::default()
        .line_width(1.0)
        .cull_mode(vk::CullModeFlags::FRONT_AND_BACK);
    let culled = Quads::custom(&gpu, &[], |layout| {
        Graphics::quads(layout, pass.handle, &plain_fragment())
            .build_with(&gpu, |info| info.p_rasterization_state = std::ptr::from_ref(&culling).cast())
    })?;
    let draws = [
        (&plain, MIDDLE, 0.5, 64),
        (&plain, MIDDLE, 0.75, 64),
        (&culled, MIDDLE, 0.25, 64),
        (&plain, MIDDLE, 0.25, 20),
        (&discarding, MIDDLE, 0.25, 64),
        (&plain, MIDDLE, -0.5, 64),
        (&plain, [-1.0, -1.0, 0.5, 0.5], 0.25, 64),
        (&plain, MIDDLE, 0.125, 64),
    ];
    pass.execute(|cmd| {
        for (number, (quads, rect, depth, height)) in (1..).zip(draws).filter(|(number, _)| reaches(*number)) {
            quads.bind(cmd);
            gpu.cmd_set_scissor(cmd, 0, &[vk::Extent2D { height, ..CANVAS_EXTENT }.into()]);
            gpu.draw_quad(cmd, quads.layout, Quad { rect, depth, ..Quad::nth(number) });
        }
    })?;
    canvas.save()
}
