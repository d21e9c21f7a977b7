use std::sync::Arc;

use ash::vk;

/// The objects that one recorded read or write refers to. Drop it once the commands have run, and before the device.
#[derive(Default)]
pub struct Scratch {
    /// `None` if the read needed nothing.
    device: Option<Arc<ash::Device>>,
    pub(crate) view: vk::ImageView,
    pub(crate) pool: vk::DescriptorPool,
    pub(crate) framebuffer: vk::Framebuffer,
}

impl Scratch {
    pub(crate) fn on(device: Arc<ash::Device>) -> Self {
        Self {
            device: Some(device),
            view: vk::ImageView::null(),
            pool: vk::DescriptorPool::null(),
            framebuffer: vk::Framebuffer::null(),
        }
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let Some(device) = &self.device else { return };
        // SAFETY: each handle is ours or null, and whoever recorded the read promised that it has run by now.
        unsafe {
            device.destroy_framebuffer(self.framebuffer, None);
            device.destroy_descriptor_pool(self.pool, None);
            device.destroy_image_view(self.view, None);
        }
    }
}
