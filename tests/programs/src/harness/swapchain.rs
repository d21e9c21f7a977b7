//! Presenting to a window, with a readback of every frame.

use std::slice;

use super::*;

const FORMAT: vk::Format = vk::Format::B8G8R8A8_UNORM;

/// A swapchain, with a depth image and a clearing pass for each of its images.
pub struct Swapchain<'g> {
    gpu: &'g Gpu,
    functions: khr::swapchain::Device,
    surface: vk::SurfaceKHR,
    handle: vk::SwapchainKHR,
    pub render_pass: vk::RenderPass,
    /// Each present names `depth` in a `VkFrameBoundaryEXT`.
    pub has_boundaries: bool,
    depth: Image,
    acquired: vk::Semaphore,
    slots: Vec<Slot<'g>>,
}

struct Slot<'g> {
    image: Image,
    pass: Pass<'g>,
    rendered: vk::Semaphore,
}

impl<'g> Swapchain<'g> {
    pub unsafe fn new(gpu: &'g Gpu, window: &Window) -> Result<Self> {
        Self::on(gpu, Self::surface(gpu, window)?, vk::SwapchainKHR::null(), false)
    }

    /// It draws to images that the program makes and binds to the swapchain's memory.
    pub unsafe fn with_own_images(gpu: &'g Gpu, window: &Window) -> Result<Self> {
        Self::on(gpu, Self::surface(gpu, window)?, vk::SwapchainKHR::null(), true)
    }

    unsafe fn surface(gpu: &Gpu, window: &Window) -> Result<vk::SurfaceKHR> {
        let Instance { entry, handle: instance } = &*gpu.instance;
        let info = vk::XcbSurfaceCreateInfoKHR::default().connection(window.connection).window(window.id);
        let surface = khr::xcb_surface::Instance::new(entry, instance).create_xcb_surface(&info, None)?;
        let surfaces = khr::surface::Instance::new(entry, instance);
        let can_present = surfaces.get_physical_device_surface_support(gpu.physical, gpu.queue_family, surface)?;
        let formats = surfaces.get_physical_device_surface_formats(gpu.physical, surface)?;
        gpu.own_with(surface, move |_| surfaces.destroy_surface(surface, None));
        ensure!(
            can_present && formats.iter().any(|offered| offered.format == FORMAT),
            Missing(format!("a way to present {FORMAT:?}"))
        );
        Ok(surface)
    }

    /// Makes a swapchain of the window's present size, and destroys this one.
    pub unsafe fn recreate(self) -> Result<Self> {
        self.gpu.device_wait_idle()?;
        let successor = Self::on(self.gpu, self.surface, self.handle, false)?;
        for slot in &self.slots {
            self.gpu.destroy_now(slot.pass.framebuffer);
            self.gpu.destroy_now(slot.image.view);
        }
        self.gpu.destroy_now(self.handle);
        Ok(successor)
    }

    unsafe fn on(gpu: &'g Gpu, surface: vk::SurfaceKHR, old: vk::SwapchainKHR, has_own_images: bool) -> Result<Self> {
        let surfaces = khr::surface::Instance::new(&gpu.instance.entry, &gpu.instance.handle);
        let capabilities = surfaces.get_physical_device_surface_capabilities(gpu.physical, surface)?;
        let extent = capabilities.current_extent;
        let color_info = color_target_info(extent).format(FORMAT);
        let info = vk::SwapchainCreateInfoKHR::default()
            .surface(surface)
            .min_image_count(capabilities.min_image_count)
            .image_format(FORMAT)
            .image_extent(extent)
            .image_array_layers(1)
            .image_usage(color_info.usage)
            .pre_transform(capabilities.current_transform)
            .composite_alpha(vk::CompositeAlphaFlagsKHR::OPAQUE)
            .present_mode(vk::PresentModeKHR::FIFO)
            .old_swapchain(old);
        let functions = gpu.load(khr::swapchain::Device::new);
        let (handle, destroyer) = (functions.create_swapchain(&info, None)?, functions.clone());
        gpu.own_with(handle, move |_| destroyer.destroy_swapchain(handle, None));

        let mut images = functions.get_swapchain_images(handle)?;
        for (index, image) in (0..).zip(&mut images).filter(|_| has_own_images) {
            let mut owner = vk::ImageSwapchainCreateInfoKHR::default().swapchain(handle);
            *image = gpu.unbound_image(&color_info.push_next(&mut owner))?;
            let mut place = vk::BindImageMemorySwapchainInfoKHR::default().swapchain(handle).image_index(index);
            gpu.bind_image_memory2(&[vk::BindImageMemoryInfo::default().image(*image).push_next(&mut place)])?;
        }
        let images = images.into_iter();
        let images = images.map(|image| gpu.adopt_image("color", image, &color_info)).collect::<Result<Vec<_>>>()?;
        let depth = gpu.image("depth", &depth_target_info(extent))?;
        let color_attachment = images[0].attachment(Load::CLEAR).final_layout(Layout::PRESENT_SRC_KHR);
        let render_pass =
            gpu.single_subpass(&[color_attachment, depth.attachment(Load::CLEAR)], color_depth_subpass())?;
        let mut slots = Vec::new();
        for image in images {
            let pass = Pass::new(gpu, render_pass, &[&image, &depth])?;
            slots.push(Slot { image, pass, rendered: gpu.semaphore(&Default::default())? });
        }
        let acquired = gpu.semaphore(&Default::default())?;
        Ok(Self { gpu, functions, surface, handle, render_pass, has_boundaries: false, depth, acquired, slots })
    }

    /// Acquires an image, draws `body` on it, and presents it as `frame-NNNN.rgba`.
    ///
    /// The last frame also leaves `color.raw` and `depth.raw`. They are read before the present, so that the program
    /// does nothing after its last frame.
    pub unsafe fn frame(&self, number: u32, is_last: bool, body: impl FnOnce(vk::CommandBuffer)) -> Result<()> {
        let (gpu, index) = (self.gpu, self.draw(body, false)?);
        let Slot { image, rendered, .. } = &self.slots[index as usize];
        let before_present = vk::SubmitInfo::default().signal_semaphores(slice::from_ref(rendered));
        let mut texels = gpu.read_image(image, Layout::PRESENT_SRC_KHR, 0, before_present)?;
        if is_last {
            save("color.raw", &texels)?;
            gpu.save_image(&self.depth, self.depth.attachment_layout())?;
        }
        texels.chunks_exact_mut(4).for_each(|bgra| bgra.swap(0, 2));
        save(&format!("frame-{number:04}.rgba"), &texels)?;
        self.present(index)
    }

    /// As [`Self::frame`], with nothing read back.
    pub unsafe fn unsaved_frame(&self, body: impl FnOnce(vk::CommandBuffer)) -> Result<()> {
        self.present(self.draw(body, true)?)
    }

    /// Returns the index of the image.
    unsafe fn draw(&self, body: impl FnOnce(vk::CommandBuffer), is_ready: bool) -> Result<u32> {
        let (index, _) = self.functions.acquire_next_image(self.handle, u64::MAX, self.acquired, vk::Fence::null())?;
        let Slot { pass, rendered, .. } = &self.slots[index as usize];
        let after_acquire = vk::SubmitInfo::default()
            .wait_semaphores(slice::from_ref(&self.acquired))
            .wait_dst_stage_mask(&[vk::PipelineStageFlags::ALL_COMMANDS])
            .signal_semaphores(&slice::from_ref(rendered)[..is_ready.into()]);
        self.gpu.execute_with(after_acquire, |cmd| pass.render(cmd, || body(cmd))).map(|()| index)
    }

    unsafe fn present(&self, index: u32) -> Result<()> {
        let present = vk::PresentInfoKHR::default()
            .wait_semaphores(slice::from_ref(&self.slots[index as usize].rendered))
            .swapchains(slice::from_ref(&self.handle))
            .image_indices(slice::from_ref(&index));
        let mut boundary = vk::FrameBoundaryEXT::default()
            .flags(vk::FrameBoundaryFlagsEXT::FRAME_END)
            .images(slice::from_ref(&self.depth.handle));
        let present = if self.has_boundaries { present.push_next(&mut boundary) } else { present };
        self.functions.queue_present(*self.gpu.queue.lock().unwrap(), &present)?;
        Ok(())
    }
}
