//! Frames that are never presented. Each ends with a submit whose `VkFrameBoundaryEXT` names `color` and `depth`.
//!
//! Frame N clears both and draws quad N. It is drawn in one submit, and ended by another that has no commands. The
//! extension is enabled only if it is offered, since the frames are the same without it.
//!
//! Files: `color.raw`, `depth.raw`, and `color.N.raw` and `depth.N.raw` for each frame.

use crate::harness::*;

pub unsafe fn run() -> Result<()> {
    let mut features = vk::PhysicalDeviceFrameBoundaryFeaturesEXT::default().frame_boundary(true);
    let offered = Gpu::with(Needs::default().extension(ext::frame_boundary::NAME).features(&mut features));
    let has_boundaries = offered.is_ok();
    let gpu = offered.or_else(|_| Gpu::new())?;
    let canvas = Canvas::new(&gpu)?;
    let pass = canvas.pass(Load::CLEAR)?;
    let (quads, images) = (Quads::plain(&gpu, pass.handle)?, canvas.images().map(|image| image.handle));
    for frame in 1..=options().frames {
        pass.execute(|cmd| quads.draw(cmd, frame..=frame))?;
        for (name, image) in ["color", "depth"].into_iter().zip(canvas.images()) {
            save(
                &format!("{name}.{frame}.raw"),
                &gpu.read_image(image, image.attachment_layout(), 0, Default::default())?,
            )?;
        }
        if frame == options().frames {
            canvas.save()?;
        }
        let end = vk::FrameBoundaryEXT::default().flags(vk::FrameBoundaryFlagsEXT::FRAME_END);
        let (mut end, submit) = (end.frame_id(frame.into()).images(&images), vk::SubmitInfo::default());
        gpu.submit_and_wait(if has_boundaries { submit.push_next(&mut end) } else { submit })?;
    }
    Ok(())
}
