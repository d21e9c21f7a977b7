//! A `pNext` struct that no registry knows, as from a newer extension. The validation layer objects to it.
//!
//! Its `sType` is 1999999000. It comes first in a graphics pipeline's chain, before the `VkPipelineRenderingCreateInfo`
//! that draws 1-2 cannot do without.
//!
//! Files: `color.raw`, `depth.raw`.

use std::ptr;

use crate::harness::*;

pub unsafe fn run() -> Result<()> {
    let gpu = Gpu::with(Needs::default().features(&mut dynamic_rendering_feature()))?;
    let canvas = Canvas::new(&gpu)?;
    let mut unknown = vk::BaseInStructure { s_type: vk::StructureType::from_raw(1_999_999_000), ..Default::default() };
    let quads = Quads::custom(&gpu, &[], |layout| {
        Graphics::quads(layout, vk::RenderPass::null(), &plain_fragment()).build_with(&gpu, |info| {
            unknown.p_next = info.p_next.cast();
            info.p_next = ptr::from_ref(&unknown).cast();
        })
    })?;
    gpu.execute(|cmd| {
        gpu.set_viewport(cmd, CANVAS_EXTENT);
        canvas.render(cmd, Load::CLEAR, Default::default(), || quads.draw(cmd, 1..=2));
    })?;
    canvas.save()
}
