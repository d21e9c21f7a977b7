//! A program that draws only what has changed, over what a swapchain image showed when it was last presented.
//!
//! Frame N of 12 shows quads 1 to N, whichever image it gets. `--stop-after` has no effect.
//!
//! Files: `frame-0001.rgba` to `frame-0012.rgba`; from the last frame `color.raw` (BGRA).

use std::slice;

use crate::harness::*;

const FRAMES: u32 = 12;

pub unsafe fn run() -> Result<()> {
    let window = Window::open(CANVAS_EXTENT)?;
    let gpu = Gpu::with(Needs::default().extension(khr::swapchain::NAME))?;
    let Instance { entry, handle: instance } = &*gpu.instance;
    let info = vk::XcbSurfaceCreateInfoKHR::default().connection(window.connection).window(window.id);
    let surface = khr::xcb_surface::Instance::new(entry, instance).create_xcb_surface(&info, None)?;
    let surfaces = khr::surface::Instance::new(entry, instance);
    let capabilities = surfaces.get_physical_device_surface_capabilities(gpu.physical, surface)?;
    gpu.own_with(surface, move |_| surfaces.destroy_surface(surface, None));

    let color_info = color_target_info(CANVAS_EXTENT).format(vk::Format::B8G8R8A8_UNORM);
    let info = vk::SwapchainCreateInfoKHR::default()
        .surface(surface)
        .min_image_count(capabilities.min_image_count)
        .image_format(color_info.format)
        .image_extent(CANVAS_EXTENT)
        .image_array_layers(1)
        .image_usage(color_info.usage)
        .pre_transform(capabilities.current_transform)
        .composite_alpha(vk::CompositeAlphaFlagsKHR::OPAQUE)
        .present_mode(vk::PresentModeKHR::FIFO);
    let functions = gpu.load(khr::swapchain::Device::new);
    let (swapchain, destroyer) = (functions.create_swapchain(&info, None)?, functions.clone());
    gpu.own_with(swapchain, move |_| destroyer.destroy_swapchain(swapchain, None));

    let mut slots = Vec::new();
    for handle in functions.get_swapchain_images(swapchain)? {
        let color = gpu.adopt_image("color", handle, &color_info)?;
        let depth = gpu.image("depth", &depth_target_info(CANVAS_EXTENT))?;
        let pass = |load, layout| {
            let shown = color.attachment(load).initial_layout(layout).final_layout(Layout::PRESENT_SRC_KHR);
            let handle = gpu.single_subpass(&[shown, depth.attachment(load)], color_depth_subpass())?;
            Pass::new(&gpu, handle, &[&color, &depth])
        };
        let passes = [pass(Load::CLEAR, Layout::UNDEFINED)?, pass(Load::LOAD, Layout::PRESENT_SRC_KHR)?];
        slots.push((color, passes, gpu.semaphore(&Default::default())?, 0));
    }
    let (quads, acquired) = (Quads::plain(&gpu, slots[0].1[0].handle)?, gpu.semaphore(&Default::default())?);

    for frame in 1..=FRAMES {
        let (index, _) = functions.acquire_next_image(swapchain, u64::MAX, acquired, vk::Fence::null())?;
        let (color, passes, rendered, last_quad) = &mut slots[index as usize];
        let after_acquire = vk::SubmitInfo::default()
            .wait_semaphores(slice::from_ref(&acquired))
            .wait_dst_stage_mask(&[vk::PipelineStageFlags::ALL_COMMANDS]);
        gpu.execute_with(after_acquire, |cmd| {
            passes[usize::from(*last_quad > 0)].render(cmd, || {
                quads.bind(cmd);
                (*last_quad + 1..=frame).for_each(|number| gpu.draw_quad(cmd, quads.layout, Quad::nth(number)));
            });
        })?;
        *last_quad = frame;

        let before_present = vk::SubmitInfo::default().signal_semaphores(slice::from_ref(rendered));
        let mut texels = gpu.read_image(color, Layout::PRESENT_SRC_KHR, 0, before_present)?;
        if frame == FRAMES {
            save("color.raw", &texels)?;
        }
        texels.chunks_exact_mut(4).for_each(|bgra| bgra.swap(0, 2));
        save(&format!("frame-{frame:04}.rgba"), &texels)?;
        let present = vk::PresentInfoKHR::default()
            .wait_semaphores(slice::from_ref(rendered))
            .swapchains(slice::from_ref(&swapchain))
            .image_indices(slice::from_ref(&index));
        around_present(|| Ok(functions.queue_present(*gpu.queue.lock().unwrap(), &present).map(drop)?))?;
    }
    Ok(())
}
