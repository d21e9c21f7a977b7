//! A Vulkan layer that counts the calls that reach the driver, and the device memory that is held.
//!
//! It shares no code with vkscope, so it can witness what a replay or a dump issues. `../README.md` says how to
//! enable it and what it writes.

mod chain;
mod hooks;
mod tally;

use std::ffi::{CStr, c_char};

use ash::vk;

use chain::erase;

#[unsafe(no_mangle)]
unsafe extern "system" fn counting_get_instance_proc_addr(
    instance: vk::Instance,
    name: *const c_char,
) -> vk::PFN_vkVoidFunction {
    match CStr::from_ptr(name).to_bytes() {
        b"vkGetInstanceProcAddr" => erase(counting_get_instance_proc_addr as _),
        b"vkGetDeviceProcAddr" => erase(counting_get_device_proc_addr as _),
        b"vkCreateInstance" => erase(chain::create_instance as _),
        b"vkCreateDevice" => erase(chain::create_device as _),
        _ => chain::next_instance_function(instance, name),
    }
}

#[unsafe(no_mangle)]
unsafe extern "system" fn counting_get_device_proc_addr(
    device: vk::Device,
    name: *const c_char,
) -> vk::PFN_vkVoidFunction {
    let spelling = CStr::from_ptr(name).to_str().ok()?;
    if spelling == "vkGetDeviceProcAddr" {
        return erase(counting_get_device_proc_addr as _);
    }
    let next = chain::next_device_function(device, name)?;
    let Some((command, hook)) = hooks::find(spelling) else { return Some(next) };
    chain::remember(device, command, next);
    erase(hook)
}
