//! The way from a test layer to the next layer, or to the driver.
//!
//! It shares no code with vkscope's own layer. Each library that links it has its own copy of these tables.

mod macros;

use std::collections::BTreeMap;
use std::ffi::{CStr, CString, c_char, c_void};
use std::mem;
use std::sync::Mutex;

use ash::vk::{self, Handle};

/// A command's core name, and the function that takes its calls under every spelling.
pub type Hook = (&'static str, *const ());

pub trait Layer {
    /// Must hold `vkCreateDevice`, with [`create_device`] or a function that calls it.
    fn instance_hooks() -> Vec<Hook>;
    fn device_hooks() -> Vec<Hook>;

    /// Is called with the info that the driver got.
    unsafe fn created_instance(_instance: vk::Instance, _info: &vk::InstanceCreateInfo) {}
}

const SUFFIXES: [&str; 4] = ["", "KHR", "EXT", "AMD"];

type Function = unsafe extern "system" fn();

/// The loader's dispatch table, which an instance shares with its physical devices, and a device with its queues and
/// command buffers.
pub type Key = usize;

static INSTANCES: Mutex<BTreeMap<Key, (vk::Instance, vk::PFN_vkGetInstanceProcAddr)>> = Mutex::new(BTreeMap::new());
static DEVICES: Mutex<BTreeMap<Key, vk::PFN_vkGetDeviceProcAddr>> = Mutex::new(BTreeMap::new());
static NEXT: Mutex<BTreeMap<(Key, &str), Function>> = Mutex::new(BTreeMap::new());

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

pub unsafe fn key(dispatchable: impl Handle) -> Key {
    *(dispatchable.as_raw() as *const Key)
}

/// Where the hook for `command` passes its call on to. `F` is the command's type.
pub unsafe fn next<F>(dispatchable: impl Handle, command: &'static str) -> F {
    mem::transmute_copy(&NEXT.lock().unwrap()[&(key(dispatchable), command)])
}

pub unsafe extern "system" fn get_instance_proc_addr<L: Layer>(
    instance: vk::Instance,
    name: *const c_char,
) -> vk::PFN_vkVoidFunction {
    match CStr::from_ptr(name).to_bytes() {
        b"vkGetInstanceProcAddr" => erase(get_instance_proc_addr::<L> as _),
        b"vkGetDeviceProcAddr" => erase(get_device_proc_addr::<L> as _),
        b"vkCreateInstance" => erase(create_instance::<L> as _),
        b"vkCreateDevice" => find(L::instance_hooks(), name),
        _ if instance.is_null() => None,
        _ => {
            let (_, get) = *INSTANCES.lock().unwrap().get(&key(instance))?;
            let next = get(instance, name)?;
            find(L::instance_hooks(), name).or_else(|| find(L::device_hooks(), name)).or(Some(next))
        }
    }
}

pub unsafe extern "system" fn get_device_proc_addr<L: Layer>(
    device: vk::Device,
    name: *const c_char,
) -> vk::PFN_vkVoidFunction {
    if CStr::from_ptr(name) == c"vkGetDeviceProcAddr" {
        return erase(get_device_proc_addr::<L> as _);
    }
    let get = *DEVICES.lock().unwrap().get(&key(device))?;
    let next = get(device, name)?;
    find(L::device_hooks(), name).or(Some(next))
}

unsafe extern "system" fn create_instance<L: Layer>(
    info: *const vk::InstanceCreateInfo,
    allocator: *const vk::AllocationCallbacks,
    instance: *mut vk::Instance,
) -> vk::Result {
    let get = take_link((*info).p_next, vk::StructureType::LOADER_INSTANCE_CREATE_INFO).get_instance_proc_addr;
    let create: vk::PFN_vkCreateInstance = mem::transmute(get(vk::Instance::null(), c"vkCreateInstance".as_ptr()));
    let result = create(info, allocator, instance);
    if result == vk::Result::SUCCESS {
        INSTANCES.lock().unwrap().insert(key(*instance), (*instance, get));
        // Later the loader would answer with the top of the chain.
        remember(key(*instance), L::instance_hooks(), |name| get(*instance, name));
        L::created_instance(*instance, &*info);
    }
    result
}

pub unsafe extern "system" fn create_device<L: Layer>(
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
        let get = link.get_device_proc_addr.expect("a device link");
        DEVICES.lock().unwrap().insert(key(*device), get);
        remember(key(*device), L::device_hooks(), |name| get(*device, name));
    }
    result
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

fn remember(key: Key, hooks: Vec<Hook>, get: impl Fn(*const c_char) -> vk::PFN_vkVoidFunction) {
    for (command, _) in hooks {
        let spelled = |suffix| get(CString::new(format!("{command}{suffix}")).unwrap().as_ptr());
        if let Some(next) = SUFFIXES.into_iter().find_map(spelled) {
            NEXT.lock().unwrap().insert((key, command), next);
        }
    }
}

unsafe fn find(hooks: Vec<Hook>, name: *const c_char) -> vk::PFN_vkVoidFunction {
    let spelling = CStr::from_ptr(name).to_str().ok()?;
    let is_spelled = |(command, _): &Hook| spelling.strip_prefix(command).is_some_and(|rest| SUFFIXES.contains(&rest));
    erase(hooks.into_iter().find(is_spelled)?.1)
}

unsafe fn erase(function: *const ()) -> vk::PFN_vkVoidFunction {
    mem::transmute(function)
}
