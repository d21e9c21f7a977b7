//! What the device says it is, its extensions, and its creation.

use std::ffi::{CStr, CString, c_char};

use ash::vk::{self, PhysicalDevice};
use vkscope_layer_chain::{self as chain, Hook};

use crate::arrays::{answer_with_some, array};
use crate::families::{GENERAL, TRANSFER};
use crate::settings::hides_extension;
use crate::{Discrete, executables, memory, queues};

pub fn hooks() -> Vec<Hook> {
    let mut hooks = hooks! {
        fn vkGetPhysicalDeviceProperties[next](physical: PhysicalDevice, answer: *mut vk::PhysicalDeviceProperties) {
            next(physical, answer);
            disguise(&mut *answer);
        }
        fn vkGetPhysicalDeviceProperties2[next](physical: PhysicalDevice, answer: *mut vk::PhysicalDeviceProperties2) {
            next(physical, answer);
            disguise(&mut (*answer).properties);
        }
        fn vkEnumerateDeviceExtensionProperties[next](
            physical: PhysicalDevice, layer: *const c_char, count: *mut u32, extensions: *mut vk::ExtensionProperties
        ) -> vk::Result {
            let kept = |extension: &vk::ExtensionProperties| !is_hidden(extension.extension_name.as_ptr());
            let ask = |count, all| executables::offering(|count, all| next(physical, layer, count, all), count, all);
            answer_with_some(ask, kept, count, extensions)
        }
    };
    hooks.push(("vkCreateDevice", create_device as _));
    hooks
}

fn disguise(properties: &mut vk::PhysicalDeviceProperties) {
    let name = format!("discrete {}", properties.device_name_as_c_str().unwrap().to_string_lossy());
    *properties = properties.device_name(&CString::new(name).unwrap()).unwrap();
    properties.device_type = vk::PhysicalDeviceType::DISCRETE_GPU;
    properties.limits.non_coherent_atom_size = memory::ATOM;
    properties.limits.buffer_image_granularity = 1024;
}

unsafe fn is_hidden(extension: *const c_char) -> bool {
    hides_extension(&CStr::from_ptr(extension).to_string_lossy())
}

unsafe extern "system" fn create_device(
    physical: PhysicalDevice,
    info: &vk::DeviceCreateInfo,
    allocator: *const vk::AllocationCallbacks,
    device: *mut vk::Device,
) -> vk::Result {
    if array(info.pp_enabled_extension_names, info.enabled_extension_count).iter().any(|name| is_hidden(*name)) {
        return vk::Result::ERROR_EXTENSION_NOT_PRESENT;
    }
    let asked = array(info.p_queue_create_infos, info.queue_create_info_count);
    for vk::DeviceQueueCreateInfo { queue_family_index: family, queue_count: count, .. } in asked {
        require!(*family <= TRANSFER && *count == 1, "vkCreateDevice: there are not {count} queues in family {family}");
    }
    let real = [vk::DeviceQueueCreateInfo::default().queue_family_index(GENERAL).queue_priorities(&[1.0])];
    let extensions = executables::enable(info);
    let info = info.queue_create_infos(&real).enabled_extension_names(&extensions);
    let result = chain::create_device::<Discrete>(physical, &info, allocator, device);
    if result == vk::Result::SUCCESS {
        queues::create(*device, asked.iter().map(|queue| queue.queue_family_index).collect());
    }
    result
}
