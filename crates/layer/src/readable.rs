//! Adds the usage that lets us read buffers and images back. Only the driver sees it: not the program, nor the log.

use std::sync::Mutex;

use rustc_hash::{FxHashMap, FxHashSet};
use vkscope_capture_format::ring_buffer::ChosenFrames;
use vkscope_registry::vk::{self, Handle, ImageUsageFlags as Usage, ObjectType, Pointer, Structure};
use vkscope_registry::{Arguments, Level, args};

use crate::chain::Copies;
use crate::dispatch::Table;
use crate::intercept::{Downstream, counted};
use crate::lock::lock;
use crate::recorder::Recorder;

/// What must be remembered of one device's objects, by their real handles.
#[derive(Default)]
pub struct Readable {
    /// The buffers, images and swapchains that could not be given the usage.
    exceptions: Mutex<FxHashSet<(ObjectType, u64)>>,
    /// The model knows these too, but only while the recording lasts.
    attachments: Mutex<FxHashMap<vk::RenderPassId, Vec<(vk::Format, vk::SampleCountFlags)>>>,
}

impl Readable {
    pub fn lacks<H: Handle>(&self, handle: H) -> bool {
        lock(&self.exceptions).contains(&(H::KIND, handle.id()))
    }

    fn set_lacks<H: Handle>(&self, handle: H, lacks: bool) {
        let (mut set, key) = (lock(&self.exceptions), (H::KIND, handle.id()));
        _ = if lacks { set.insert(key) } else { set.remove(&key) };
    }
}

/// Passes a call on with the usage added, if it is one that states a usage. This goes on after the recording has ended,
/// since what the program has learned of memory requirements must stay true.
pub fn invoke(recorder: &Recorder, device: &Table, downstream: &mut Downstream) {
    if downstream.call.command.level == Level::Device {
        widen(recorder, device, downstream, &Copies::default());
    }
}

fn widen<'a>(recorder: &Recorder, device: &Table, downstream: &mut Downstream, copies: &'a Copies) -> Option<()> {
    let plan = recorder.plan();
    let trims = plan.frames != ChosenFrames::All;
    let image = |info: Pointer<'a, _>| Some(copies.keep(image(device, *info.get()?, copies)?));
    let buffer = |info: Pointer<'a, _>| Some(copies.keep(buffer(*info.get()?, copies)?));
    let planned_image =
        |info: Pointer<'a, vk::DeviceImageMemoryRequirements<'a>>| {
            Some(copies.keep(vk::DeviceImageMemoryRequirements {
                create_info: image(info.get()?.create_info)?,
                ..*info.get()?
            }))
        };
    match downstream.call.command.id {
        _ if !trims && !plan.hashes => {}
        args::CreateSwapchainKHR::ID => {
            let widen = |info: Pointer<'a, _>| Some(copies.keep(swapchain(device, *info.get()?, copies)?));
            let (made, failed) = replace(downstream, |a: &mut args::CreateSwapchainKHR| &mut a.create_info, widen)?;
            device.readable.set_lacks(*made.swapchain.get()?, failed);
        }
        args::CreateSharedSwapchainsKHR::ID => {
            downstream.invoke();
            let made = downstream.arguments::<args::CreateSharedSwapchainsKHR>().filter(|call| call.result.0 >= 0)?;
            // SAFETY: the driver has written that many.
            let swapchains = unsafe { counted(made.swapchains, made.swapchain_count) };
            swapchains.iter().for_each(|swapchain| device.readable.set_lacks(*swapchain, true));
        }
        args::CreateRenderPass::ID | args::CreateRenderPass2::ID => remember_attachments(device, downstream)?,
        args::DestroyRenderPass::ID => {
            lock(&device.readable.attachments).remove(&downstream.arguments::<args::DestroyRenderPass>()?.render_pass);
        }
        args::CreateFramebuffer::ID => {
            let widen = |info: Pointer<'a, _>| Some(copies.keep(framebuffer(device, *info.get()?, copies)?));
            replace(downstream, |a: &mut args::CreateFramebuffer| &mut a.create_info, widen);
        }
        args::CreateBuffer::ID => {
            let (made, failed) = replace(downstream, |a: &mut args::CreateBuffer| &mut a.create_info, buffer)?;
            device.readable.set_lacks(*made.buffer.get()?, failed);
        }
        args::CreateImage::ID => {
            let (made, failed) = replace(downstream, |a: &mut args::CreateImage| &mut a.create_info, image)?;
            device.readable.set_lacks(*made.image.get()?, failed);
        }
        args::GetDeviceBufferMemoryRequirements::ID => {
            let widen = |info: Pointer<'a, vk::DeviceBufferMemoryRequirements<'a>>| {
                let create_info = buffer(info.get()?.create_info)?;
                Some(copies.keep(vk::DeviceBufferMemoryRequirements { create_info, ..*info.get()? }))
            };
            replace(downstream, |a: &mut args::GetDeviceBufferMemoryRequirements| &mut a.info, widen);
        }
        args::GetDeviceImageMemoryRequirements::ID => {
            replace(downstream, |a: &mut args::GetDeviceImageMemoryRequirements| &mut a.info, planned_image);
        }
        args::GetDeviceImageSparseMemoryRequirements::ID => {
            replace(downstream, |a: &mut args::GetDeviceImageSparseMemoryRequirements| &mut a.info, planned_image);
        }
        args::GetDeviceImageSubresourceLayout::ID => {
            let widen = |info: Pointer<'a, vk::DeviceImageSubresourceInfo<'a>>| {
                let create_info = image(info.get()?.create_info)?;
                Some(copies.keep(vk::DeviceImageSubresourceInfo { create_info, ..*info.get()? }))
            };
            replace(downstream, |a: &mut args::GetDeviceImageSubresourceLayout| &mut a.info, widen);
        }
        _ => {}
    }
    Some(())
}

fn replace<'a, A: Arguments<'a>, T: Copy>(
    downstream: &mut Downstream,
    argument: impl Fn(&mut A) -> &mut T,
    with: impl FnOnce(T) -> Option<T>,
) -> Option<(A, bool)> {
    downstream.replacing(argument, with, |_| {})
}

fn buffer<'a>(mut info: vk::BufferCreateInfo<'a>, copies: &'a Copies) -> Option<vk::BufferCreateInfo<'a>> {
    info.usage.0 |= vk::BufferUsageFlags::TRANSFER_SRC.0;
    let widen = |wide: &mut vk::BufferUsageFlags2CreateInfo| wide.usage.0 |= vk::BufferUsageFlags2::TRANSFER_SRC.0;
    copies.change(&mut info.next, widen)?;
    (!info.flags.intersects(vk::BufferCreateFlags::PROTECTED)).then_some(info)
}

fn image<'a>(device: &Table, mut info: vk::ImageCreateInfo<'a>, copies: &'a Copies) -> Option<vk::ImageCreateInfo<'a>> {
    let (usage, flags) = added(info.format, info.samples);
    // These replace the members of the create info.
    let own_usage = info.next.find::<vk::ImageUsageFlags2CreateInfoKHR>().map(|wide| wide.usage.0 as u32);
    let own_flags = info.next.find::<vk::ImageCreateFlags2CreateInfoKHR>().map(|wide| wide.flags.0 as u32);
    let (own_usage, own_flags) = (own_usage.unwrap_or(info.usage.0), own_flags.unwrap_or(info.flags.0));
    (info.usage.0, info.flags.0) = (own_usage | usage.0, own_flags | flags.0);
    let is_changed = (info.usage.0, info.flags.0) != (own_usage, own_flags);
    if info.flags.intersects(vk::ImageCreateFlags::PROTECTED) || (is_changed && !is_supported(device, &info)) {
        return None;
    }

    let next = &mut info.next;
    copies.change(next, |wide: &mut vk::ImageUsageFlags2CreateInfoKHR| wide.usage.0 |= u64::from(usage.0))?;
    copies.change(next, |wide: &mut vk::ImageCreateFlags2CreateInfoKHR| wide.flags.0 |= u64::from(flags.0))?;
    copies.change(next, |of: &mut vk::ImageStencilUsageCreateInfo| of.stencil_usage.0 |= usage.0)?;
    copies.change(next, |of: &mut vk::ImageStencilUsage2CreateInfoKHR| of.stencil_usage.0 |= u64::from(usage.0))?;
    if flags.0 != 0 {
        // An empty list allows every format.
        copies.change(next, |list: &mut vk::ImageFormatListCreateInfo| list.view_format_count = 0)?;
    }
    Some(info)
}

fn added(format: vk::Format, samples: vk::SampleCountFlags) -> (Usage, vk::ImageCreateFlags) {
    let is_color = format.aspects() == vk::ImageAspectFlags::COLOR;
    let flags = if is_color { vkscope_transfer::flags_to_read(samples.0).as_raw() } else { 0 };
    (Usage(vkscope_transfer::usage_to_read(samples.0).as_raw()), vk::ImageCreateFlags(flags))
}

fn is_supported(device: &Table, info: &vk::ImageCreateInfo) -> bool {
    // A transient image may have no other usage, and a modifier was chosen for the usage that the program gave.
    if info.usage.intersects(Usage::TRANSIENT_ATTACHMENT) || info.tiling == vk::ImageTiling::DRM_FORMAT_MODIFIER_EXT {
        return false;
    }
    let Some(physical) = device.physical.get().filter(|_| info.format.info().is_some()) else { return false };
    let mut limits = vk::ImageFormatProperties::empty();
    // SAFETY: the physical device is this device's, and the output has room.
    let answer = unsafe {
        device.call(args::GetPhysicalDeviceImageFormatProperties {
            physical_device: physical.handle,
            format: info.format,
            ty: info.image_type,
            tiling: info.tiling,
            usage: info.usage,
            flags: info.flags,
            image_format_properties: Pointer::from_raw(&raw mut limits),
            result: Default::default(),
        })
    };
    answer.is_some_and(|call| call.result == vk::Result::SUCCESS) && limits.sample_counts.intersects(info.samples)
}

fn swapchain<'a>(
    device: &Table,
    mut info: vk::SwapchainCreateInfoKHR<'a>,
    copies: &'a Copies,
) -> Option<vk::SwapchainCreateInfoKHR<'a>> {
    let mut capabilities = vk::SurfaceCapabilitiesKHR::empty();
    // SAFETY: the surface is one that this device can present to, and the output has room.
    unsafe {
        device.call(args::GetPhysicalDeviceSurfaceCapabilitiesKHR {
            physical_device: device.physical.get()?.handle,
            surface: info.surface,
            surface_capabilities: Pointer::from_raw(&raw mut capabilities),
            result: Default::default(),
        })
    };
    info.image_usage.0 |= Usage::TRANSFER_SRC.0;
    let widen = |wide: &mut vk::ImageUsageFlags2CreateInfoKHR| wide.usage.0 |= u64::from(Usage::TRANSFER_SRC.0);
    copies.change(&mut info.next, widen)?;
    let is_protected = info.flags.intersects(vk::SwapchainCreateFlagsKHR::PROTECTED_KHR);
    (capabilities.supported_usage_flags.intersects(Usage::TRANSFER_SRC) && !is_protected).then_some(info)
}

fn remember_attachments(device: &Table, downstream: &mut Downstream) -> Option<()> {
    downstream.invoke();
    downstream.has_succeeded().then_some(())?;
    let (pass, attachments) = if let Some(made) = downstream.arguments::<args::CreateRenderPass>() {
        let info = made.create_info.get()?;
        // SAFETY: the count is that of the array.
        let all = unsafe { counted(info.attachments, info.attachment_count) };
        (made.render_pass, all.iter().map(|one| (one.format, one.samples)).collect())
    } else {
        let made = downstream.arguments::<args::CreateRenderPass2>()?;
        let info = made.create_info.get()?;
        // SAFETY: as above.
        let all = unsafe { counted(info.attachments, info.attachment_count) };
        (made.render_pass, all.iter().map(|one| (one.format, one.samples)).collect())
    };
    lock(&device.readable.attachments).insert(*pass.get()?, attachments);
    Some(())
}

/// An imageless framebuffer states the usage and the flags that its images will have.
fn framebuffer<'a>(
    device: &Table,
    mut info: vk::FramebufferCreateInfo<'a>,
    copies: &'a Copies,
) -> Option<vk::FramebufferCreateInfo<'a>> {
    info.flags.intersects(vk::FramebufferCreateFlags::IMAGELESS).then_some(())?;
    let list = info.next.find::<vk::FramebufferAttachmentsCreateInfo>()?;
    let attachments = lock(&device.readable.attachments).get(&info.render_pass)?.clone();
    // SAFETY: the count is that of the array.
    let mut images = unsafe { counted(list.attachment_image_infos, list.attachment_image_info_count) }.to_vec();
    for (stated, (format, samples)) in images.iter_mut().zip(attachments) {
        let like_it = vk::ImageCreateInfo {
            flags: stated.flags,
            image_type: vk::ImageType::TYPE_2D,
            format,
            samples,
            usage: stated.usage,
            ..Structure::empty()
        };
        if let Some(widened) = image(device, like_it, copies) {
            (stated.usage, stated.flags) = (widened.usage, widened.flags);
        }
    }
    let images = copies.keep_all(&images);
    copies.change(&mut info.next, |list: &mut vk::FramebufferAttachmentsCreateInfo| {
        list.attachment_image_infos = images
    })?;
    Some(info)
}
