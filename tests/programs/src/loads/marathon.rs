//! Presents `--frames` frames of one quad, whose colour is in a buffer that each frame makes, fills and frees.
//!
//! Files: those of the last frame, and `peaks.txt`: the most KiB that this process and its parent have had.

use std::fs;

use crate::harness::*;

pub unsafe fn run() -> Result<()> {
    let window = Window::open(CANVAS_EXTENT)?;
    let gpu = Gpu::with(Needs::default().extension(khr::swapchain::NAME))?;
    let swapchain = Swapchain::new(&gpu, &window)?;
    let paint = gpu.buffer("paint", BufferUsage::UNIFORM_BUFFER | BufferUsage::TRANSFER_DST, &[0.0_f32; 4])?;
    let (quads, frames) = (Quads::painted(&gpu, swapchain.render_pass, &paint)?, options().frames);
    for frame in 1..=frames {
        let colour = [frame, frame / 7, frame / 49, 255].map(|number| f32::from(number as u8) / 255.0);
        let upload = gpu.buffer("upload", BufferUsage::TRANSFER_SRC, &colour)?;
        let whole = [vk::BufferCopy::default().size(upload.size)];
        gpu.execute(|cmd| gpu.cmd_copy_buffer(cmd, upload.handle, paint.handle, &whole))?;
        gpu.free(upload);
        if frame < frames {
            swapchain.unsaved_frame(|cmd| quads.draw(cmd, 1..=1))?;
        } else {
            swapchain.frame(frame, true, |cmd| quads.draw(cmd, 1..=1))?;
        }
    }
    let peaks = [peak(std::process::id())?, peak(std::os::unix::process::parent_id())?];
    save("peaks.txt", peaks.join(" ").as_bytes())
}

fn peak(process: u32) -> Result<String> {
    let status = fs::read_to_string(format!("/proc/{process}/status"))?;
    Ok(status.lines().filter_map(|line| line.strip_prefix("VmHWM:")?.split_whitespace().next()).collect())
}
