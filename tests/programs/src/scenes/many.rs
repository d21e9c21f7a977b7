//! `--draws` draws (100) in one offscreen 512x512 render pass. Every draw changes both colour and depth.
//!
//! Files: `color.raw`, `depth.raw`.

use crate::harness::*;

pub unsafe fn run() -> Result<()> {
    let gpu = Gpu::new()?;
    let canvas = Canvas::with(&gpu, "", square(512), 1)?;
    let pass = canvas.pass(Load::CLEAR)?;
    let quads = Quads::plain(&gpu, pass.handle)?;
    pass.execute(|cmd| {
        quads.bind(cmd);
        for number in (1..=options().draws).filter(|&number| reaches(number)) {
            let quad = Quad::nth(number);
            let rect = [quad.rect[0] * 1.5 + 0.5, quad.rect[1] * 1.5 + 0.5, 0.2, 0.2];
            gpu.draw_quad(cmd, quads.layout, Quad { rect, depth: 16.0 / (16.0 + number as f32), ..quad });
        }
    })?;
    canvas.save()
}
