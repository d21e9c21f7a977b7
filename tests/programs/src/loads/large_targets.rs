//! Eight small quads on targets of 33 MiB each, which is more than a replay's usual staging buffer holds.

use crate::harness::*;

pub unsafe fn run() -> Result<()> {
    let gpu = Gpu::new()?;
    let pass = Canvas::with(&gpu, "", vk::Extent2D { width: 4096, height: 2112 }, 1)?.pass(Load::CLEAR)?;
    let quads = Quads::plain(&gpu, pass.handle)?;
    pass.execute(|cmd| {
        gpu.set_viewport(cmd, CANVAS_EXTENT);
        quads.draw(cmd, 1..=8);
    })
}
