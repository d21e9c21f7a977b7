//! Two programs that destroy nothing. Both make draws 1-3 in one render pass, and read the canvas back.
//!
//! - `no-cleanup` then calls `exit(0)`.
//! - `killed` then submits a copy of `source` to `target`, and raises `SIGKILL` without waiting for it.
//!
//! Files: `color.raw`, `depth.raw`, and from `killed` also `source.raw`. Neither writes `draw-count.txt`.

use crate::harness::*;

pub unsafe fn no_cleanup() -> Result<()> {
    let gpu = Gpu::new()?;
    draw(&gpu)?;
    std::process::exit(0)
}

pub unsafe fn killed() -> Result<()> {
    let gpu = Gpu::new()?;
    draw(&gpu)?;
    let source = gpu.buffer("source", BufferUsage::TRANSFER_SRC, &ramp(1, 64)[..])?;
    let target = gpu.buffer("target", BufferUsage::TRANSFER_DST, &[0_u32; 64])?;
    source.save()?;
    let region = vk::BufferCopy::default().size(source.size);
    let cmd = [gpu.record(|cmd| gpu.cmd_copy_buffer(cmd, source.handle, target.handle, &[region]))?];
    gpu.queue_submit(
        *gpu.queue.lock().unwrap(),
        &[vk::SubmitInfo::default().command_buffers(&cmd)],
        vk::Fence::null(),
    )?;
    libc::raise(libc::SIGKILL);
    unreachable!("SIGKILL cannot be survived")
}

unsafe fn draw(gpu: &Gpu) -> Result<()> {
    let canvas = Canvas::new(gpu)?;
    let pass = canvas.pass(Load::CLEAR)?;
    let quads = Quads::plain(gpu, pass.handle)?;
    pass.execute(|cmd| quads.draw(cmd, 1..=3))?;
    canvas.save()
}
