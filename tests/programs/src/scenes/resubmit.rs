//! One command buffer, submitted twice. An empty pass has cleared the canvas before.
//!
//! | draw | |
//! |---|---|
//! | 1-2 | the first submit: a pass that loads, with orange in the mapped buffer `paint` |
//! | 3-4 | the second submit, after the host has written blue there |
//!
//! Files: `color.raw`, `depth.raw`, and `paint.1.raw` and `paint.2.raw` as each submit finds the buffer.

use crate::harness::*;

const PAINTS: [[f32; 4]; 2] = [[1.0, 0.5, 0.0, 1.0], [0.0, 0.25, 1.0, 1.0]];

pub unsafe fn run() -> Result<()> {
    let gpu = Gpu::new()?;
    let canvas = Canvas::new(&gpu)?;
    canvas.pass(Load::CLEAR)?.execute(|_| ())?;
    let pass = canvas.pass(Load::LOAD)?;
    let paint = gpu.buffer("paint", BufferUsage::UNIFORM_BUFFER, &[0_u32; 4])?;
    let quads = Quads::painted(&gpu, pass.handle, &paint)?;

    let twice = same_twice([1..=2, 3..=4], |count| {
        gpu.record(|cmd| {
            pass.render(cmd, || {
                quads.bind(cmd);
                (1..=count).for_each(|number| gpu.draw_quad(cmd, quads.layout, Quad::nth(number)));
            })
        })
    })?;
    for (index, cmd) in twice.into_iter().enumerate() {
        paint.mapping.write(&PAINTS[index]);
        save(&format!("paint.{}.raw", index + 1), &paint.read())?;
        gpu.submit_and_wait(vk::SubmitInfo::default().command_buffers(&[cmd]))?;
    }
    canvas.save()
}
