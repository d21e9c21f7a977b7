//! Presents images of the program's own, which are bound to the memory of a swapchain.
//!
//! Frame N draws quad N. Files: `frame-NNNN.rgba`; from the last frame `color.raw` (BGRA) and `depth.raw`.

use crate::harness::*;

pub unsafe fn run() -> Result<()> {
    let window = Window::open(CANVAS_EXTENT)?;
    let gpu = Gpu::with(Needs::default().extension(khr::swapchain::NAME))?;
    let swapchain = Swapchain::with_own_images(&gpu, &window)?;
    let quads = Quads::plain(&gpu, swapchain.render_pass)?;
    (1..=options().frames).try_for_each(|frame| {
        swapchain.frame(frame, frame == options().frames, |cmd| {
            quads.bind(cmd);
            gpu.draw_quad(cmd, quads.layout, Quad::nth(frame));
        })
    })
}
