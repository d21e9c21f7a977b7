//! Render pass objects and framebuffers.

use super::*;

pub const COLOR_REFERENCE: vk::AttachmentReference =
    vk::AttachmentReference { attachment: 0, layout: Layout::COLOR_ATTACHMENT_OPTIMAL };
pub const DEPTH_REFERENCE: vk::AttachmentReference =
    vk::AttachmentReference { attachment: 1, layout: Layout::DEPTH_STENCIL_ATTACHMENT_OPTIMAL };

/// Draws to attachment 0, with depth in attachment 1.
pub fn color_depth_subpass() -> vk::SubpassDescription<'static> {
    vk::SubpassDescription::default().color_attachments(&[COLOR_REFERENCE]).depth_stencil_attachment(&DEPTH_REFERENCE)
}

impl Image {
    pub fn attachment_layout(&self) -> Layout {
        if self.is_depth() { DEPTH_REFERENCE.layout } else { COLOR_REFERENCE.layout }
    }

    /// Stored, and left in its attachment layout.
    pub fn attachment(&self, load: Load) -> vk::AttachmentDescription {
        vk::AttachmentDescription::default()
            .format(self.info.format)
            .samples(self.info.samples)
            .load_op(load)
            .store_op(vk::AttachmentStoreOp::STORE)
            .stencil_load_op(Load::DONT_CARE)
            .stencil_store_op(vk::AttachmentStoreOp::DONT_CARE)
            .initial_layout(if load == Load::LOAD { self.attachment_layout() } else { Layout::UNDEFINED })
            .final_layout(self.attachment_layout())
    }

    pub fn clear_value(&self) -> vk::ClearValue {
        if self.is_depth() {
            vk::ClearValue { depth_stencil: vk::ClearDepthStencilValue { depth: 1.0, stencil: 0 } }
        } else {
            vk::ClearValue { color: vk::ClearColorValue { float32: [0.08, 0.12, 0.2, 1.0] } }
        }
    }
}

/// A render pass and what it renders to.
pub struct Pass<'g> {
    gpu: &'g Gpu,
    pub handle: vk::RenderPass,
    pub framebuffer: vk::Framebuffer,
    pub extent: vk::Extent2D,
    clear_values: Vec<vk::ClearValue>,
}

impl Gpu {
    /// Adds dependencies that order each subpass with all that comes before and after it.
    pub unsafe fn render_pass(&self, info: vk::RenderPassCreateInfo) -> Result<vk::RenderPass> {
        let outside = (vk::SUBPASS_EXTERNAL, vk::PipelineStageFlags::ALL_COMMANDS);
        let inside = (0..info.subpass_count).map(|subpass| (subpass, vk::PipelineStageFlags::ALL_GRAPHICS));
        let steps: Vec<_> = [outside].into_iter().chain(inside).chain([outside]).collect();
        let mut dependencies = Vec::new();
        for (position, &(src_subpass, src_stage_mask)) in steps.iter().enumerate() {
            for &(dst_subpass, dst_stage_mask) in steps[position + 1..].iter().filter(|step| step.0 != src_subpass) {
                let dependency = vk::SubpassDependency {
                    src_subpass,
                    dst_subpass,
                    src_stage_mask,
                    dst_stage_mask,
                    ..Default::default()
                };
                dependencies
                    .push(dependency.src_access_mask(vk::AccessFlags::MEMORY_WRITE).dst_access_mask(ANY_ACCESS));
            }
        }
        Ok(self.own(self.create_render_pass(&info.dependencies(&dependencies), None)?, Device::destroy_render_pass))
    }

    pub unsafe fn single_subpass(
        &self,
        attachments: &[vk::AttachmentDescription],
        subpass: vk::SubpassDescription,
    ) -> Result<vk::RenderPass> {
        self.render_pass(vk::RenderPassCreateInfo::default().attachments(attachments).subpasses(&[subpass]))
    }

    pub unsafe fn set_viewport(&self, cmd: vk::CommandBuffer, extent: vk::Extent2D) {
        self.cmd_set_viewport(cmd, 0, &[viewport(extent)]);
        self.cmd_set_scissor(cmd, 0, &[extent.into()]);
    }
}

pub fn viewport(extent: vk::Extent2D) -> vk::Viewport {
    vk::Viewport::default().width(extent.width as f32).height(extent.height as f32).max_depth(1.0)
}

impl<'g> Pass<'g> {
    pub unsafe fn new(gpu: &'g Gpu, handle: vk::RenderPass, images: &[&Image]) -> Result<Self> {
        let views: Vec<_> = images.iter().map(|image| image.view).collect();
        Self::with(gpu, handle, images, vk::FramebufferCreateInfo::default().attachments(&views))
    }

    /// Completes `info`, which need only give the attachments.
    pub unsafe fn with(
        gpu: &'g Gpu,
        handle: vk::RenderPass,
        images: &[&Image],
        info: vk::FramebufferCreateInfo,
    ) -> Result<Self> {
        let extent = images[0].extent(0);
        let info = info.render_pass(handle).width(extent.width).height(extent.height).layers(1);
        let framebuffer = gpu.own(gpu.create_framebuffer(&info, None)?, Device::destroy_framebuffer);
        Ok(Self {
            gpu,
            handle,
            framebuffer,
            extent,
            clear_values: images.iter().map(|image| image.clear_value()).collect(),
        })
    }

    pub fn begin_info(&self) -> vk::RenderPassBeginInfo<'_> {
        vk::RenderPassBeginInfo::default()
            .render_pass(self.handle)
            .framebuffer(self.framebuffer)
            .render_area(self.extent.into())
            .clear_values(&self.clear_values)
    }

    /// Records `body` inside the pass, with the viewport set.
    pub unsafe fn render(&self, cmd: vk::CommandBuffer, body: impl FnOnce()) {
        self.render_with(cmd, &self.begin_info(), body);
    }

    pub unsafe fn render_with(&self, cmd: vk::CommandBuffer, begin: &vk::RenderPassBeginInfo, body: impl FnOnce()) {
        self.gpu.cmd_begin_render_pass(cmd, begin, vk::SubpassContents::INLINE);
        self.gpu.set_viewport(cmd, self.extent);
        body();
        self.gpu.cmd_end_render_pass(cmd);
    }

    /// Runs the pass in a submit of its own.
    pub unsafe fn execute(&self, body: impl FnOnce(vk::CommandBuffer)) -> Result<()> {
        self.gpu.execute(|cmd| self.render(cmd, || body(cmd)))
    }
}
