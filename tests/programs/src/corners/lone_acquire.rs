//! A barrier that acquires `color` from the transfer family and changes its layout, though nothing released it. That is
//! how some engines take an image whose contents they do not need. It needs a device with such a family.
//!
//! Files: `color.raw`.

use crate::harness::*;

pub unsafe fn run() -> Result<()> {
    let gpu = Gpu::with(Needs::default().transfer_queue())?;
    if gpu.transfer_family == gpu.queue_family {
        return Err(Missing("a queue family for transfers alone".into()).into());
    }
    let usage = ImageUsage::TRANSFER_DST | ImageUsage::TRANSFER_SRC | ImageUsage::SAMPLED;
    let color = gpu.image("color", &image_info(COLOR_FORMAT, CANVAS_EXTENT, usage))?;
    let (all, layout) = (vk::PipelineStageFlags::ALL_COMMANDS, Layout::TRANSFER_DST_OPTIMAL);
    let acquire = vk::ImageMemoryBarrier::default()
        .image(color.handle)
        .subresource_range(color.whole())
        .new_layout(layout)
        .src_queue_family_index(gpu.transfer_family)
        .dst_queue_family_index(gpu.queue_family)
        .dst_access_mask(ANY_ACCESS);
    gpu.execute(|cmd| {
        gpu.cmd_pipeline_barrier(cmd, all, all, Default::default(), &[], &[], &[acquire]);
        gpu.cmd_clear_color_image(cmd, color.handle, layout, &color.clear_value().color, &[color.whole()]);
    })?;
    gpu.save_image(&color, layout)
}
