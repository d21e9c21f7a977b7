//! A Vulkan layer that counts the calls that reach the driver, and the device memory that is held.
//!
//! It shares no code with vkscope, so it is an oracle for what a replay or a dump issues. `../README.md` says how to
//! enable it and what it writes.

mod hooks;
mod tally;

use ash::vk;
use vkscope_layer_chain::{self as chain, Hook, Layer, export};

struct Counting;

impl Layer for Counting {
    fn instance_hooks() -> Vec<Hook> {
        vec![("vkCreateDevice", create_device as _)]
    }

    fn device_hooks() -> Vec<Hook> {
        hooks::all()
    }

    unsafe fn created_instance(instance: vk::Instance, info: &vk::InstanceCreateInfo) {
        tally::created_instance(chain::key(instance), &info.p_application_info.as_ref().copied().unwrap_or_default());
    }
}

export!(Counting, counting_get_instance_proc_addr, counting_get_device_proc_addr);

unsafe extern "system" fn create_device(
    physical: vk::PhysicalDevice,
    info: *const vk::DeviceCreateInfo,
    allocator: *const vk::AllocationCallbacks,
    device: *mut vk::Device,
) -> vk::Result {
    let result = chain::create_device::<Counting>(physical, info, allocator, device);
    if result == vk::Result::SUCCESS {
        tally::created_device(chain::key(physical));
        tally::write_at_exit();
    }
    result
}
