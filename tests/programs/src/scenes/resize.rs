//! A swapchain that is made anew, with `oldSwapchain`, after its window grows.
//!
//! Frames 1 and 2 are 96x64, frames 3 and 4 are 160x100. Each has draws 1-2, of other quads than the frame before.
//!
//! Files: `frame-0001.rgba` to `frame-0004.rgba`; from the last frame `color.raw` (BGRA) and `depth.raw`.

use crate::harness::*;

pub unsafe fn run() -> Result<()> {
    let window = Window::open(CANVAS_EXTENT)?;
    let gpu = Gpu::with(Needs::default().extension(khr::swapchain::NAME))?;
    let mut swapchain = Swapchain::new(&gpu, &window)?;
    let quads = Quads::plain(&gpu, swapchain.render_pass)?;
    for frame in 1..=4 {
        if frame == 3 {
            window.resize(vk::Extent2D { width: 160, height: 100 })?;
            swapchain = swapchain.recreate()?;
        }
        swapchain.frame(frame, frame == 4, |cmd| {
            quads.bind(cmd);
            for number in (1..=2).filter(|&number| reaches(number)) {
                gpu.draw_quad(cmd, quads.layout, Quad::nth(frame * 2 + number));
            }
        })?;
    }
    Ok(())
}
