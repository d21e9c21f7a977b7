//! Two attachments of one render pass on the same memory. The one that comes first in the pass's list is used last.
//!
//! | submit | |
//! |---|---|
//! | 1 | Subpass 0 clears `early`, and subpass 1 clears `late`, which is smaller. |
//! | 2 | `late` is copied to `results`. Then `early` is cleared anew. |
//!
//! Files: `results.raw`.

use super::stale_aliases::{SLOT, alias_info, clear, copy_out, image_at};
use crate::harness::*;

pub unsafe fn run() -> Result<()> {
    let gpu = Gpu::new()?;
    let needs = vk::MemoryRequirements::default().size(SLOT).memory_type_bits(u32::MAX);
    let memory = gpu.allocate_mapped(needs, Default::default())?;
    let image = |name, side| image_at(&gpu, name, &alias_info(side, ImageUsage::COLOR_ATTACHMENT), memory);
    let (late, early) = (image("late", 16)?, image("early", 32)?);
    let results = gpu.buffer("results", BufferUsage::TRANSFER_DST, &[0_u8; 1024])?;

    let attachments =
        [&late, &early].map(|image| image.attachment(Load::CLEAR).flags(vk::AttachmentDescriptionFlags::MAY_ALIAS));
    let targets = [[COLOR_REFERENCE.attachment(1)], [COLOR_REFERENCE]];
    let subpasses = targets.each_ref().map(|target| vk::SubpassDescription::default().color_attachments(target));
    let handle =
        gpu.render_pass(vk::RenderPassCreateInfo::default().attachments(&attachments).subpasses(&subpasses))?;
    Pass::new(&gpu, handle, &[&late, &early])?.execute(|cmd| gpu.cmd_next_subpass(cmd, vk::SubpassContents::INLINE))?;
    gpu.execute(|cmd| {
        copy_out(&gpu, cmd, &[(&late, late.attachment_layout())], &results);
        clear(&gpu, cmd, &early, 0.0);
    })?;
    ensure!(results.read() == late.clear_value().color.float32.map(|value| (value * 255.0).round() as u8).repeat(256));
    results.save()
}
