//! 40 pipelines, each with a debug name. Draws 1 and 2 use the 20th and the last, and nothing uses the others.
//!
//! Files: `color.raw`, `depth.raw`.

use crate::harness::*;

pub unsafe fn run() -> Result<()> {
    let gpu = Gpu::new()?;
    let canvas = Canvas::new(&gpu)?;
    let (pass, layout) = (canvas.pass(Load::CLEAR)?, gpu.pipeline_layout(&[])?);
    let mut pipelines = Vec::new();
    Graphics::quads(layout, pass.handle, &plain_fragment())
        .build_with(&gpu, |info| pipelines.extend((0..39).map(|_| gpu.graphics_pipeline(*info))))
        .map(|last| pipelines.push(Ok(last)))?;
    let pipelines = pipelines.into_iter().map(|pipeline| gpu.name(pipeline?, "quads")).collect::<Result<Vec<_>>>()?;
    pass.execute(|cmd| {
        for (number, pipeline) in [(1, pipelines[19]), (2, pipelines[39])] {
            gpu.cmd_bind_pipeline(cmd, vk::PipelineBindPoint::GRAPHICS, pipeline);
            gpu.draw_quads(cmd, layout, number..=number);
        }
    })?;
    canvas.save()
}
