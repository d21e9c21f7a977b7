//! Dynamic rendering, also suspended and resumed, in two command buffers of one `vkQueueSubmit2`.
//!
//! | draw | |
//! |---|---|
//! | 1-2 | a pass that clears, and is suspended at the end of the first command buffer |
//! | 3-4 | resumed in the second command buffer, and suspended again |
//! | 5 | resumed in the same command buffer, and ended |
//! | 6-7 | a second pass, which loads |
//!
//! Files: `color.raw`, `depth.raw`.

use vk::RenderingFlags as Flags;

use crate::harness::*;

pub unsafe fn run() -> Result<()> {
    let mut features = vk::PhysicalDeviceVulkan13Features::default().dynamic_rendering(true).synchronization2(true);
    let gpu = Gpu::with(Needs::default().features(&mut features))?;
    let canvas = Canvas::new(&gpu)?;
    let quads = Quads::plain(&gpu, vk::RenderPass::null())?;
    let part = |cmd, load, flags, numbers| {
        canvas.render(cmd, load, flags, || {
            gpu.set_viewport(cmd, CANVAS_EXTENT);
            quads.draw(cmd, numbers);
        })
    };
    let first = gpu.record(|cmd| part(cmd, Load::CLEAR, Flags::SUSPENDING, 1..=2))?;
    let second = gpu.record(|cmd| {
        // A part that resumes names the same load operation, which must not happen again.
        part(cmd, Load::CLEAR, Flags::RESUMING | Flags::SUSPENDING, 3..=4);
        part(cmd, Load::CLEAR, Flags::RESUMING, 5..=5);
        part(cmd, Load::LOAD, Flags::empty(), 6..=7);
    })?;
    let buffers = [first, second].map(|cmd| vk::CommandBufferSubmitInfo::default().command_buffer(cmd));
    let queue = *gpu.queue.lock().unwrap();
    gpu.queue_submit2(queue, &[vk::SubmitInfo2::default().command_buffer_infos(&buffers)], vk::Fence::null())?;
    gpu.queue_wait_idle(queue)?;
    canvas.save()
}
