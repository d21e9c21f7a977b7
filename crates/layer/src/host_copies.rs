//! Host image copies with `VK_HOST_IMAGE_COPY_MEMCPY_BIT`.
//!
//! Their bytes are in the driver's own layout, which means nothing to another driver. So the texels are read back out
//! of the image, and the capture gets an ordinary copy of those.

use vkscope_registry::vk::{self, HostImageCopyFlags, ImageLayout, Structure};
use vkscope_registry::{Command, RawCall, Role, args};

use crate::chain::Copies;
use crate::dispatch::Table;
use crate::intercept::{Downstream, counted};
use crate::memory::FollowUp;
use crate::recorder::Recorder;

/// Above the number of layouts that there are.
const MAX_LAYOUTS: usize = 128;

/// Logs such a copy, which has run. Returns `None` for any other call, and if the texels cannot be read.
pub fn log(recorder: &Recorder, device: &Table, downstream: &mut Downstream) -> Option<FollowUp> {
    let call = *downstream.arguments::<args::CopyMemoryToImage>().filter(|call| call.result == vk::Result::SUCCESS)?;
    let info =
        *call.copy_memory_to_image_info.get().filter(|info| info.flags.intersects(HostImageCopyFlags::MEMCPY))?;
    let flags = HostImageCopyFlags(info.flags.0 & !HostImageCopyFlags::MEMCPY.0);
    let image = vk::ImageId(recorder.ids.id(device.scope.key(vk::ObjectType::IMAGE, info.dst_image.0), Role::Used));
    // SAFETY: the count is that of the array.
    let mut regions = unsafe { counted(info.regions, info.region_count) }.to_vec();

    let model = recorder.model();
    let aspects = model.cursor.state.image(image)?.format.aspects();
    let sizes: Option<Vec<_>> =
        regions.iter().map(|region| model.cursor.state.host_copy_size(image, flags, region)).collect();
    drop(model);
    let mut all_texels = Vec::from_iter(sizes?.into_iter().map(|size| vec![0u8; size]));
    for (region, texels) in regions.iter_mut().zip(&mut all_texels) {
        let copy = OpaqueCopy { device, info, region: *region };
        // SAFETY: we are inside the program's copy, for which it has the subresource to itself. The texels have the
        // size of the region, and outlive the call that is logged.
        unsafe {
            copy.read_back(aspects, texels)?;
            region.host_pointer = vk::Array::from_raw(texels.as_ptr());
        }
    }

    let copies = Copies::default();
    let info = vk::CopyMemoryToImageInfo { flags, regions: copies.keep_all(&regions), ..info };
    let mut plain = args::CopyMemoryToImage { copy_memory_to_image_info: copies.keep(info), ..call };
    // SAFETY: the arguments are this command's, and outlive the call.
    let plain = unsafe { RawCall::new(Command::of::<args::CopyMemoryToImage>(), (&raw mut plain).cast()) };
    Some(recorder.log(device, &plain))
}

/// One region of the program's copy. It covers its subresources whole.
struct OpaqueCopy<'c> {
    device: &'c Table,
    info: vk::CopyMemoryToImageInfo<'c>,
    region: vk::MemoryToImageCopy<'c>,
}

impl OpaqueCopy<'_> {
    /// # Safety
    /// The copy has just run, and `texels` has the size of the region. `aspects` are those of the image.
    unsafe fn read_back(&self, aspects: vk::ImageAspectFlags, texels: &mut [u8]) -> Option<()> {
        let layout = self.info.dst_image_layout;
        // SAFETY: by the contract above. Every device can copy to and from `GENERAL`.
        unsafe {
            if can_copy_from(self.device, layout) {
                return self.read(layout, texels);
            }
            // The host can leave such a layout only by discarding the contents, those of other aspects too.
            (aspects == self.region.image_subresource.aspect_mask).then_some(())?;
            self.transition(ImageLayout::UNDEFINED, ImageLayout::GENERAL)?;
            let read = self.write(ImageLayout::GENERAL).and_then(|()| self.read(ImageLayout::GENERAL, texels));
            self.transition(ImageLayout::GENERAL, layout).and(read)
        }
    }

    unsafe fn read(&self, src_image_layout: ImageLayout, texels: &mut [u8]) -> Option<()> {
        let (vk::MemoryToImageCopy { image_subresource, image_extent, .. }, copies) = (self.region, Copies::default());
        let host_pointer = vk::Address(texels.as_mut_ptr().expose_provenance());
        let region = vk::ImageToMemoryCopy { host_pointer, image_subresource, image_extent, ..Structure::empty() };
        let copy_image_to_memory_info = copies.keep(vk::CopyImageToMemoryInfo {
            src_image: self.info.dst_image,
            src_image_layout,
            region_count: 1,
            regions: copies.keep_all(&[region]),
            ..Structure::empty()
        });
        let (device, result) = (self.device.device(), Default::default());
        // SAFETY: by the contract of `read_back`.
        succeeded(
            unsafe { self.device.call(args::CopyImageToMemory { device, copy_image_to_memory_info, result }) }?.result,
        )
    }

    unsafe fn write(&self, dst_image_layout: ImageLayout) -> Option<()> {
        let copies = Copies::default();
        let regions = copies.keep_all(&[self.region]);
        let copy_memory_to_image_info =
            copies.keep(vk::CopyMemoryToImageInfo { dst_image_layout, region_count: 1, regions, ..self.info });
        let (device, result) = (self.device.device(), Default::default());
        // SAFETY: by the contract of `read_back`.
        succeeded(
            unsafe { self.device.call(args::CopyMemoryToImage { device, copy_memory_to_image_info, result }) }?.result,
        )
    }

    unsafe fn transition(&self, old_layout: ImageLayout, new_layout: ImageLayout) -> Option<()> {
        let (layers, copies) = (self.region.image_subresource, Copies::default());
        let subresource_range = vk::ImageSubresourceRange {
            aspect_mask: layers.aspect_mask,
            base_mip_level: layers.mip_level,
            level_count: 1,
            base_array_layer: layers.base_array_layer,
            layer_count: layers.layer_count,
        };
        let image = self.info.dst_image;
        let info = vk::HostImageLayoutTransitionInfo {
            image,
            old_layout,
            new_layout,
            subresource_range,
            ..Structure::empty()
        };
        let call = args::TransitionImageLayout {
            device: self.device.device(),
            transition_count: 1,
            transitions: copies.keep_all(&[info]),
            result: Default::default(),
        };
        // SAFETY: by the contract of `read_back`.
        succeeded(unsafe { self.device.call(call) }?.result)
    }
}

fn succeeded(result: vk::Result) -> Option<()> {
    (result == vk::Result::SUCCESS).then_some(())
}

fn can_copy_from(device: &Table, layout: ImageLayout) -> bool {
    let Some(physical) = device.physical.get().filter(|_| layout != ImageLayout::GENERAL) else { return true };
    let mut layouts = [ImageLayout::GENERAL; MAX_LAYOUTS];
    // SAFETY: the device has host image copies, and the count is that of the array.
    unsafe {
        let mut copying = vk::PhysicalDeviceHostImageCopyProperties {
            copy_src_layout_count: MAX_LAYOUTS as u32,
            copy_src_layouts: vk::Array::from_raw(layouts.as_mut_ptr()),
            ..Structure::empty()
        };
        let mut all = vk::PhysicalDeviceProperties2 { next: vk::Next::to(&raw mut copying), ..Structure::empty() };
        let properties = vk::Pointer::from_raw(&raw mut all);
        device.call(args::GetPhysicalDeviceProperties2 { physical_device: physical.handle, properties });
    }
    layouts.contains(&layout)
}
