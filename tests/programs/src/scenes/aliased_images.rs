//! Three images at one offset of one allocation.
//!
//! `scratch` and `twin` are made alike with `VK_IMAGE_CREATE_ALIAS_BIT`, so each sees the other's texels. `tenant` has
//! another size, and takes over the memory afterwards, as in a frame graph.
//!
//! | draw | reads | writes |
//! |---|---|---|
//! | 1-2 | | `scratch` |
//! | 3 | `twin`, which nothing wrote by that name | `color` |
//! | 4-5 | | `tenant` |
//! | 6 | `tenant` | `color` |
//!
//! Files: `color.raw`, `depth.raw`, `tenant.raw`, and `twin.raw` as draw 3 finds it.

use crate::harness::*;

pub unsafe fn run() -> Result<()> {
    let gpu = Gpu::new()?;
    let info = |side| {
        let info = color_target_info(square(side));
        info.usage(info.usage | ImageUsage::SAMPLED)
    };
    let aliasing = info(32).flags(vk::ImageCreateFlags::ALIAS);
    let unbound = |info| gpu.unbound_image(&info).map(|handle| (handle, info));
    let images = [unbound(aliasing)?, unbound(aliasing)?, unbound(info(48))?];
    let all = images.iter().map(|(handle, _)| gpu.get_image_memory_requirements(*handle));
    let common =
        all.fold(vk::MemoryRequirements::default().memory_type_bits(u32::MAX), |common, one| vk::MemoryRequirements {
            size: common.size.max(one.size),
            alignment: common.alignment.max(one.alignment),
            memory_type_bits: common.memory_type_bits & one.memory_type_bits,
        });
    let offset = common.alignment;
    let memory =
        gpu.allocate(common.size(offset + common.size), vk::MemoryPropertyFlags::DEVICE_LOCAL, Default::default())?;
    let place = |name, (handle, info)| {
        gpu.bind_image_memory(handle, memory, offset)?;
        gpu.adopt_image(name, handle, &info)
    };
    let (scratch, twin, tenant) =
        (place("scratch", images[0])?, place("twin", images[1])?, place("tenant", images[2])?);

    let (drawn, sampled) = (Layout::COLOR_ATTACHMENT_OPTIMAL, Layout::SHADER_READ_ONLY_OPTIMAL);
    let fill = |image: &Image, numbers| {
        let depth = gpu.image("offscreen-depth", &depth_target_info(image.extent(0)))?;
        let attachments = [image.attachment(Load::CLEAR), depth.attachment(Load::CLEAR)];
        let pass = Pass::new(&gpu, gpu.single_subpass(&attachments, color_depth_subpass())?, &[image, &depth])?;
        let quads = Quads::plain(&gpu, pass.handle)?;
        pass.execute(|cmd| quads.draw(cmd, numbers))?;
        gpu.execute(|cmd| gpu.transition(cmd, image, drawn, sampled))
    };
    let canvas = Canvas::new(&gpu)?;
    let show = |image: &Image, load, number| {
        let pass = canvas.pass(load)?;
        let quads = Quads::textured(&gpu, pass.handle, image.view)?;
        pass.execute(|cmd| quads.draw(cmd, number..=number))?;
        gpu.save_image(image, sampled)
    };
    // Aliases share their layout, but the validation layer follows each image alone.
    gpu.execute(|cmd| gpu.transition(cmd, &twin, Layout::UNDEFINED, sampled))?;
    fill(&scratch, 1..=2)?;
    show(&twin, Load::CLEAR, 3)?;
    fill(&tenant, 4..=5)?;
    show(&tenant, Load::LOAD, 6)?;
    canvas.save()
}
