//! What a replay does for descriptor heaps besides relocating their bytes.

use ash::vk as raw;
use vkscope_registry::vk::{self, DescriptorType};
use vkscope_registry::{Args, Call, args};

use crate::Map;
use crate::device::Device;

/// The view of each sampled image that a call writes a descriptor for.
pub fn described_views<'a>(args: Args<'a>) -> impl Iterator<Item = vk::Pointer<'a, vk::ImageViewCreateInfo<'a>>> {
    let infos = if let Args::WriteResourceDescriptorsEXT(a) = args { a.resources.get() } else { &[] };
    let sampled = infos.iter().filter(|info| info.ty == DescriptorType::SAMPLED_IMAGE);
    // SAFETY: the decoder filled the member that the type selects.
    sampled.filter_map(|info| Some(unsafe { info.data.image }.get()?.view))
}

/// Lets the driver choose the index of a custom border colour, since a sampler of our own may have the captured one.
///
/// # Safety
/// The call was decoded for this device, and nothing else reads it yet.
pub unsafe fn adapt_border_color(indices: &mut Map<u32, u32>, call: &Call) {
    // SAFETY: by the contract above.
    unsafe {
        if let Some(register) = call.raw().arguments::<args::RegisterCustomBorderColorEXT>() {
            register.request_index = vk::Bool(0);
        } else if let Some(unregister) = call.raw().arguments::<args::UnregisterCustomBorderColorEXT>() {
            unregister.index = indices.remove(&unregister.index).unwrap_or(unregister.index);
        }
    }
}

impl Device {
    /// Why this device cannot write the descriptors of a call where the program put them, if it cannot. The program's
    /// offsets and strides are made for the captured sizes, and a larger descriptor would overrun the driver's room.
    pub fn unfit_descriptor(&self, call: &Call) -> Option<String> {
        let fault = |ty: DescriptorType, captured: usize| {
            let here = self.descriptor_size(ty)?;
            // A Y′CbCr or subsampled image takes the room of several.
            let fits = captured == here || ty == DescriptorType::SAMPLED_IMAGE && captured > here;
            (!fits).then(|| format!("a {ty:?} of {captured} bytes in descriptor heaps, and not {here}"))
        };
        match call.args() {
            Args::WriteSamplerDescriptorsEXT(a) => {
                a.descriptors.iter().find_map(|room| fault(DescriptorType::SAMPLER, room.address.len()))
            }
            Args::WriteResourceDescriptorsEXT(a) => {
                a.resources.iter().zip(a.descriptors.get()).find_map(|(info, room)| fault(info.ty, room.address.len()))
            }
            _ => None,
        }
    }

    fn descriptor_size(&self, ty: DescriptorType) -> Option<usize> {
        type Question = unsafe extern "system" fn(raw::PhysicalDevice, raw::DescriptorType) -> u64;
        self.capabilities.extensions.contains("VK_EXT_descriptor_heap").then_some(())?;
        let function = self.driver.instance_function(c"vkGetPhysicalDeviceDescriptorSizeEXT")?;
        // SAFETY: the function has this signature, and the device has its extension.
        let size = unsafe {
            let ask: Question = std::mem::transmute(function);
            ask(self.physical.handle, raw::DescriptorType::from_raw(ty.0))
        };
        usize::try_from(size).ok().filter(|size| *size > 0)
    }
}
