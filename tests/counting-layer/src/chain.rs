//! The way from this layer to the next one, or to the driver.

use std::collections::BTreeMap;
use std::ffi::{c_char, c_void};
use std::mem;
use std::sync::Mutex;

use ash::vk::{self, Handle};

use crate::tally;

type Function = unsafe extern "system" fn();

/// The loader's dispatch table, which an instance shares with its physical devices, and a device with its queues and
/// command buffers.
type Key = usize;

static INSTANCES: Mutex<BTreeMap<Key, (vk::Instance, vk::PFN_vkGetInstanceProcAddr)>> = Mutex::new(BTreeMap::new());
static DEVICES: Mutex<BTreeMap<Key, vk::PFN_vkGetDeviceProcAddr>> = Mutex::new(BTreeMap::new());
static HOOKED: Mutex<BTreeMap<(Key, &str), Function>> = Mutex::new(BTreeMap::new());

/// `VkLayerInstanceCreateInfo` and `VkLayerDeviceCreateInfo`.
#[repr(C)]
struct LoaderInfo {
    s_type: vk::StructureType,
    next: *mut LoaderInfo,
    function: u32,
    link: *const Link,
}

/// `VkLayerDeviceLink`. In `VkLayerInstanceLink` the last member is another function.
#[repr(C)]
struct Link {
    next: *const Link,
    get_instance_proc_addr: vk::PFN_vkGetInstanceProcAddr,
    get_device_proc_addr: Option<vk::PFN_vkGetDeviceProcAddr>,
}

unsafe fn key(dispatchable: impl Handle) -> Key {
    *(dispatchable.as_raw() as *const Key)
}

pub unsafe fn erase(function: *const ()) -> vk::PFN_vkVoidFunction {
    mem::transmute(function)
}

/// Takes this layer's link out of a create info's chain, and leaves the next layer's in its place.
unsafe fn take_link<'a>(chain: *const c_void, s_type: vk::StructureType) -> &'a Link {
    const LAYER_LINK_INFO: u32 = 0;
    let mut info: *mut LoaderInfo = chain.cast_mut().cast();
    while (*info).s_type != s_type || (*info).function != LAYER_LINK_INFO {
        info = (*info).next;
    }
    let link = &*(*info).link;
    (*info).link = link.next;
    link
}

pub unsafe extern "system" fn create_instance(
    info: *const vk::InstanceCreateInfo,
    allocator: *const vk::AllocationCallbacks,
    instance: *mut vk::Instance,
) -> vk::Result {
    let next = take_link((*info).p_next, vk::StructureType::LOADER_INSTANCE_CREATE_INFO).get_instance_proc_addr;
    let create: vk::PFN_vkCreateInstance = mem::transmute(next(vk::Instance::null(), c"vkCreateInstance".as_ptr()));
    let result = create(info, allocator, instance);
    if result == vk::Result::SUCCESS {
        INSTANCES.lock().unwrap().insert(key(*instance), (*instance, next));
    }
    result
}

pub unsafe extern "system" fn create_device(
    physical: vk::PhysicalDevice,
    info: *const vk::DeviceCreateInfo,
    allocator: *const vk::AllocationCallbacks,
    device: *mut vk::Device,
) -> vk::Result {
    let link = take_link((*info).p_next, vk::StructureType::LOADER_DEVICE_CREATE_INFO);
    let (instance, _) = INSTANCES.lock().unwrap()[&key(physical)];
    let create: vk::PFN_vkCreateDevice =
        mem::transmute((link.get_instance_proc_addr)(instance, c"vkCreateDevice".as_ptr()));
    let result = create(physical, info, allocator, device);
    if result == vk::Result::SUCCESS {
        DEVICES.lock().unwrap().insert(key(*device), link.get_device_proc_addr.expect("a device link"));
        tally::write_at_exit();
    }
    result
}

pub unsafe fn next_instance_function(instance: vk::Instance, name: *const c_char) -> vk::PFN_vkVoidFunction {
    if instance.is_null() {
        return None;
    }
    let (_, next) = *INSTANCES.lock().unwrap().get(&key(instance))?;
    next(instance, name)
}

pub unsafe fn next_device_function(device: vk::Device, name: *const c_char) -> vk::PFN_vkVoidFunction {
    let next = *DEVICES.lock().unwrap().get(&key(device))?;
    next(device, name)
}

pub unsafe fn remember(device: vk::Device, command: &'static str, next: Function) {
    HOOKED.lock().unwrap().insert((key(device), command), next);
}

/// Where the hook for `command` passes its call on to. `F` is the command's type.
pub unsafe fn next<F>(dispatchable: impl Handle, command: &'static str) -> F {
    mem::transmute_copy(&HOOKED.lock().unwrap()[&(key(dispatchable), command)])
}
