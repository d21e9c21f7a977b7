//! Secondary command buffers, under one primary with two render passes.
//!
//! | draw | |
//! |---|---|
//! | 1-2, 3-4 | first pass: one secondary, twice in one `vkCmdExecuteCommands` |
//! | 5 | first pass: another secondary, in another call |
//! | | between the passes: a secondary that fills `source`, updates it, and copies bytes 16-31 to `paint` |
//! | 6-7 | second pass, which loads: a secondary that reads `paint` |
//!
//! Files: `color.raw`, `depth.raw`, `source.raw`, `paint.raw`.

use vk::CommandBufferUsageFlags as Usage;

use crate::harness::*;

pub unsafe fn run() -> Result<()> {
    let gpu = Gpu::new()?;
    let canvas = Canvas::new(&gpu)?;
    let (clearing, loading) = (canvas.pass(Load::CLEAR)?, canvas.pass(Load::LOAD)?);
    let source = gpu.buffer("source", BufferUsage::TRANSFER_SRC | BufferUsage::TRANSFER_DST, &[0_u32; 16])?;
    let paint = gpu.buffer("paint", BufferUsage::UNIFORM_BUFFER | BufferUsage::TRANSFER_DST, &[0_u32; 4])?;
    let (plain, painted) = (Quads::plain(&gpu, clearing.handle)?, Quads::painted(&gpu, loading.handle, &paint)?);

    let twice = same_twice([1..=2, 3..=4], |count| {
        secondary(&gpu, Some(&clearing), |cmd| {
            plain.bind(cmd);
            (1..=count).for_each(|number| gpu.draw_quad(cmd, plain.layout, Quad { depth: 0.8, ..Quad::nth(number) }));
        })
    })?;
    let once = secondary(&gpu, Some(&clearing), |cmd| plain.draw(cmd, 5..=5))?;
    let copies = secondary(&gpu, None, |cmd| {
        gpu.cmd_fill_buffer(cmd, source.handle, 0, vk::WHOLE_SIZE, 1.0_f32.to_bits());
        gpu.barrier(cmd);
        gpu.cmd_update_buffer(cmd, source.handle, 20, bytes_of(&[0.5_f32, 0.125]));
        gpu.barrier(cmd);
        gpu.cmd_copy_buffer(
            cmd,
            source.handle,
            paint.handle,
            &[vk::BufferCopy { src_offset: 16, dst_offset: 0, size: 16 }],
        );
    })?;
    let last = secondary(&gpu, Some(&loading), |cmd| painted.draw(cmd, 6..=7))?;

    gpu.execute(|cmd| {
        let render = |pass: &Pass, calls: &[&[vk::CommandBuffer]]| {
            gpu.cmd_begin_render_pass(cmd, &pass.begin_info(), vk::SubpassContents::SECONDARY_COMMAND_BUFFERS);
            calls.iter().for_each(|secondaries| gpu.cmd_execute_commands(cmd, secondaries));
            gpu.cmd_end_render_pass(cmd);
        };
        render(&clearing, &[&twice, &[once]]);
        gpu.cmd_execute_commands(cmd, &[copies]);
        render(&loading, &[&[last]]);
    })?;
    source.save()?;
    paint.save()?;
    canvas.save()
}

unsafe fn secondary(gpu: &Gpu, pass: Option<&Pass>, body: impl FnOnce(vk::CommandBuffer)) -> Result<vk::CommandBuffer> {
    let render_pass = pass.map(|pass| pass.handle).unwrap_or_default();
    let inheritance = vk::CommandBufferInheritanceInfo::default().render_pass(render_pass);
    let flags = if pass.is_some() { Usage::RENDER_PASS_CONTINUE | Usage::SIMULTANEOUS_USE } else { Usage::empty() };
    let begin = vk::CommandBufferBeginInfo::default().flags(flags).inheritance_info(&inheritance);
    gpu.record_with(gpu.pool, vk::CommandBufferLevel::SECONDARY, &begin, |cmd| {
        if let Some(pass) = pass {
            gpu.set_viewport(cmd, pass.extent);
        }
        body(cmd);
    })
}
