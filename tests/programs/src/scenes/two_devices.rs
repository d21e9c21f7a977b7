//! Two devices of one instance, alive at once. Before them, a probing instance is made and destroyed.
//!
//! | draw | device | |
//! |---|---|---|
//! | 1-2 | first | on `color` and `depth` |
//! | 3 | second | on `second-color` and `second-depth`; samples `carried`, which the host copied from `color` |
//! | 4 | first | on `color` and `depth` again, after the second device is destroyed |
//!
//! Files: `color.raw`, `depth.raw`, `carried.raw`, `second-color.raw`, `second-depth.raw`.

use crate::harness::*;

pub unsafe fn run() -> Result<()> {
    Instance::new(false)?.handle.enumerate_physical_devices()?;
    let first = Gpu::new()?;
    let second = Gpu::on(first.instance.clone(), Needs::default())?;

    let canvas = Canvas::new(&first)?;
    let pass = canvas.pass(Load::CLEAR)?;
    let quads = Quads::plain(&first, pass.handle)?;
    pass.execute(|cmd| quads.draw(cmd, 1..=2))?;
    show(&second, &first.read_image(&canvas.color, canvas.color.attachment_layout(), 0, Default::default())?)?;
    drop(second);
    canvas.pass(Load::LOAD)?.execute(|cmd| quads.draw(cmd, 4..=4))?;
    canvas.save()
}

unsafe fn show(gpu: &Gpu, texels: &[u8]) -> Result<()> {
    let carried =
        gpu.image("carried", &image_info(COLOR_FORMAT, CANVAS_EXTENT, ImageUsage::SAMPLED | ImageUsage::TRANSFER_DST))?;
    gpu.upload(&carried, texels)?;
    save("carried.raw", texels)?;
    let canvas = Canvas::with(gpu, "second-", CANVAS_EXTENT, 1)?;
    let pass = canvas.pass(Load::CLEAR)?;
    let quads = Quads::textured(gpu, pass.handle, carried.view)?;
    pass.execute(|cmd| quads.draw(cmd, 3..=3))?;
    canvas.save()
}
