//! As many pipelines as `--draws` says, all made at the start. Each is then used in a submit of its own.
//!
//! Files: `color.raw`, `depth.raw`.

use crate::harness::*;

pub unsafe fn run() -> Result<()> {
    let gpu = Gpu::new()?;
    let canvas = Canvas::new(&gpu)?;
    let (pass, layout) = (canvas.pass(Load::CLEAR)?, gpu.pipeline_layout(&[])?);
    let mut pipelines = Vec::new();
    Graphics::quads(layout, pass.handle, &plain_fragment())
        .build_with(&gpu, |info| pipelines.extend((0..options().draws).map(|_| gpu.graphics_pipeline(*info))))?;
    for pipeline in pipelines {
        let pipeline = pipeline?;
        pass.execute(|cmd| {
            gpu.cmd_bind_pipeline(cmd, vk::PipelineBindPoint::GRAPHICS, pipeline);
            gpu.draw_quad(cmd, layout, Quad::nth(1));
        })?;
    }
    canvas.save()
}
