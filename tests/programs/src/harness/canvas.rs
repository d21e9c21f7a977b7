//! The colour and depth targets of the offscreen scenes.

use super::*;

pub const CANVAS_EXTENT: vk::Extent2D = vk::Extent2D { width: 96, height: 64 };

pub fn color_target_info(extent: vk::Extent2D) -> vk::ImageCreateInfo<'static> {
    image_info(COLOR_FORMAT, extent, ImageUsage::COLOR_ATTACHMENT | ImageUsage::TRANSFER_SRC)
}

pub fn depth_target_info(extent: vk::Extent2D) -> vk::ImageCreateInfo<'static> {
    image_info(DEPTH_FORMAT, extent, ImageUsage::DEPTH_STENCIL_ATTACHMENT | ImageUsage::TRANSFER_SRC)
}

pub fn dynamic_rendering_feature() -> vk::PhysicalDeviceDynamicRenderingFeatures<'static> {
    vk::PhysicalDeviceDynamicRenderingFeatures::default().dynamic_rendering(true)
}

pub struct Canvas<'g> {
    gpu: &'g Gpu,
    pub color: Image,
    pub depth: Image,
}

impl<'g> Canvas<'g> {
    pub unsafe fn new(gpu: &'g Gpu) -> Result<Self> {
        Self::with(gpu, "", CANVAS_EXTENT, 1)
    }

    /// The images are named `color` and `depth`, after `prefix`.
    pub unsafe fn with(gpu: &'g Gpu, prefix: &str, extent: vk::Extent2D, layers: u32) -> Result<Self> {
        let color = gpu.image(&format!("{prefix}color"), &color_target_info(extent).array_layers(layers))?;
        let depth = gpu.image(&format!("{prefix}depth"), &depth_target_info(extent).array_layers(layers))?;
        Ok(Self { gpu, color, depth })
    }

    pub fn images(&self) -> [&Image; 2] {
        [&self.color, &self.depth]
    }

    pub fn attachments(&self, load: Load) -> [vk::AttachmentDescription; 2] {
        self.images().map(|image| image.attachment(load))
    }

    pub unsafe fn pass(&self, load: Load) -> Result<Pass<'g>> {
        Pass::new(self.gpu, self.gpu.single_subpass(&self.attachments(load), color_depth_subpass())?, &self.images())
    }

    /// Records `body` inside dynamic rendering.
    pub unsafe fn render(&self, cmd: vk::CommandBuffer, load: Load, flags: vk::RenderingFlags, body: impl FnOnce()) {
        // No barrier may stand between the parts of a suspended pass.
        if !flags.contains(vk::RenderingFlags::RESUMING) {
            for image in self.images() {
                self.gpu.transition(cmd, image, image.attachment(load).initial_layout, image.attachment_layout());
            }
        }
        let [color, depth] = self.images().map(|image| {
            vk::RenderingAttachmentInfo::default()
                .image_view(image.view)
                .image_layout(image.attachment_layout())
                .load_op(load)
                .store_op(vk::AttachmentStoreOp::STORE)
                .clear_value(image.clear_value())
        });
        let info = vk::RenderingInfo::default()
            .flags(flags)
            .render_area(self.color.extent(0).into())
            .layer_count(1)
            .color_attachments(std::slice::from_ref(&color))
            .depth_attachment(&depth);
        self.gpu.cmd_begin_rendering(cmd, &info);
        body();
        self.gpu.cmd_end_rendering(cmd);
    }

    pub unsafe fn save(&self) -> Result<()> {
        self.images().into_iter().try_for_each(|image| self.gpu.save_image(image, image.attachment_layout()))
    }
}
