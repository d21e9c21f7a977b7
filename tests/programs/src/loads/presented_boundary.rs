//! One frame, whose present has a `VkFrameBoundaryEXT` that names `depth`. On lavapipe it runs only under the layer.
//!
//! Files: `frame-0001.rgba`, `color.raw` (BGRA) and `depth.raw`.

use crate::harness::*;

pub unsafe fn run() -> Result<()> {
    let window = Window::open(CANVAS_EXTENT)?;
    let mut features = vk::PhysicalDeviceFrameBoundaryFeaturesEXT::default().frame_boundary(true);
    let needs = Needs::default().extension(khr::swapchain::NAME).extension(ext::frame_boundary::NAME);
    let gpu = Gpu::with(needs.features(&mut features))?;
    let mut swapchain = Swapchain::new(&gpu, &window)?;
    swapchain.has_boundaries = true;
    let quads = Quads::plain(&gpu, swapchain.render_pass)?;
    swapchain.frame(1, true, |cmd| quads.draw(cmd, 1..=2))
}
