//! Logs the facts about an image that a capture needs, whether or not the program queries them.

use vkscope_registry::vk::{self, ImageAspectFlags as Aspects, Pointer, Structure};
use vkscope_registry::{Role, args};

use crate::dispatch::Table;
use crate::intercept::{Downstream, counted};
use crate::recorder::Recorder;

/// After `vkCreateImage`, logs how much memory the image takes, and where the texels of a linear one are.
pub fn query_new(recorder: &Recorder, table: &Table, downstream: &mut Downstream) -> Option<()> {
    let created = downstream.arguments::<args::CreateImage>().filter(|call| call.result == vk::Result::SUCCESS)?;
    let (device, image, info) = (created.device, *created.image.get()?, created.create_info.get()?);
    // The driver may only be asked about these once they are bound.
    let is_external = |external: &vk::ExternalMemoryImageCreateInfo| {
        use vk::ExternalMemoryHandleTypeFlags as Types;
        external.handle_types.intersects(Types::ANDROID_HARDWARE_BUFFER_ANDROID | Types::SCREEN_BUFFER_QNX)
    };
    if info.next.find().is_some_and(is_external) {
        return None;
    }

    if !info.flags.intersects(vk::ImageCreateFlags::DISJOINT) {
        let mut requirements = vk::MemoryRequirements::empty();
        // SAFETY: the image is this device's, and not disjoint.
        unsafe {
            let memory_requirements = Pointer::from_raw(&raw mut requirements);
            recorder.query(table, args::GetImageMemoryRequirements { device, image, memory_requirements });
        }
    }
    if info.tiling == vk::ImageTiling::LINEAR {
        for subresource in subresources(info) {
            let mut layout = vk::SubresourceLayout::empty();
            // SAFETY: the image is linear, and has this subresource.
            unsafe {
                let (subresource, layout) = (Pointer::from_raw(&subresource), Pointer::from_raw(&raw mut layout));
                recorder.query(table, args::GetImageSubresourceLayout { device, image, subresource, layout });
            }
        }
    }
    Some(())
}

fn subresources(info: &vk::ImageCreateInfo) -> impl Iterator<Item = vk::ImageSubresource> {
    let (mips, layers) = (info.mip_levels, info.array_layers);
    let aspects: Vec<_> = match info.format.info().map_or(0, |format| format.planes.len()) {
        0 | 1 => [Aspects::COLOR, Aspects::DEPTH, Aspects::STENCIL]
            .into_iter()
            .filter(|aspect| info.format.aspects().intersects(*aspect))
            .collect(),
        planes => [Aspects::PLANE_0, Aspects::PLANE_1, Aspects::PLANE_2].into_iter().take(planes).collect(),
    };
    aspects.into_iter().flat_map(move |aspect_mask| {
        (0..mips).flat_map(move |mip_level| {
            (0..layers).map(move |array_layer| vk::ImageSubresource { aspect_mask, mip_level, array_layer })
        })
    })
}

/// A swapchain may take over the images of the one that it replaces. In the capture they are new images.
pub fn forget_inherited(recorder: &Recorder, table: &Table, downstream: &mut Downstream) -> Option<()> {
    let listed = downstream.arguments::<args::GetSwapchainImagesKHR>().filter(|call| call.result.0 >= 0)?;
    let id = |kind, handle| recorder.ids.id(table.scope.key(kind, handle), Role::Used);
    let swapchain = id(vk::ObjectType::SWAPCHAIN_KHR, listed.swapchain.0);
    let model = recorder.model();
    // SAFETY: the driver has written that many images, if there is an array.
    for image in unsafe { counted(listed.swapchain_images, *listed.swapchain_image_count.get()?) } {
        let image = id(vk::ObjectType::IMAGE, image.0);
        if model.cursor.state.object(image).is_some_and(|object| object.owner != Some(swapchain)) {
            recorder.ids.forget(image);
        }
    }
    Some(())
}
