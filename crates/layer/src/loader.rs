//! The contract with the Vulkan loader: how it finds our functions, and how we find the next layer's.

use std::ffi::{CStr, c_char};
use std::sync::Arc;
use std::{mem, ptr};

use vkscope_registry::vk::{self, StructureType};
use vkscope_registry::{Command, Level, args, entry_point};

use crate::chain::{self, Copies};
use crate::dispatch::{Dispatchable, Function, InstanceFacts, Lookup, Table};
use crate::intercept::{Downstream, Layer};
use crate::recorder::Recorder;
use crate::{capture_replay, extensions};

const INTERFACE_VERSION: u32 = 2;

/// `VkNegotiateLayerInterface`.
#[repr(C)]
struct Negotiation {
    tag: u32,
    next: *const (),
    version: u32,
    instance_lookup: Option<Lookup>,
    device_lookup: Option<Lookup>,
    physical_device_lookup: Option<Lookup>,
}

type LoaderInfo = chain::LoaderInfo<Link>;

/// `VkLayerInstanceLink` and `VkLayerDeviceLink`.
#[repr(C)]
#[derive(Clone, Copy)]
struct Link {
    next: *const Link,
    instance_lookup: Lookup,
    /// For physical devices in an instance's link, and for devices in a device's.
    other_lookup: Option<Lookup>,
}

type Negotiate = extern "system" fn(Option<&mut Negotiation>) -> vk::Result;

/// Hands over to the capture's own layer. The loader may have found a registered copy, which can be of another release.
#[unsafe(export_name = "vkNegotiateLoaderLayerInterfaceVersion")]
extern "system" fn hand_over(negotiation: Option<&mut Negotiation>) -> vk::Result {
    layer_of_the_capture().unwrap_or(negotiate)(negotiation)
}

/// This is usually our own library again.
#[cfg(unix)]
fn layer_of_the_capture() -> Option<Negotiate> {
    use vkscope_capture_format::ring_buffer;
    let path = std::ffi::CString::new(ring_buffer::layer_of(&ring_buffer::find()?)?.to_str()?).ok()?;
    // SAFETY: the library is a vkscope layer, in which that symbol has this type. It is never closed.
    unsafe {
        let library = ptr::NonNull::new(libc::dlopen(path.as_ptr(), libc::RTLD_NOW | libc::RTLD_LOCAL))?;
        let function = libc::dlsym(library.as_ptr(), c"vkscope_negotiate".as_ptr());
        mem::transmute::<*mut libc::c_void, Option<Negotiate>>(function)
    }
}

#[cfg(not(unix))]
fn layer_of_the_capture() -> Option<Negotiate> {
    None
}

/// Registered layers of earlier releases call this, so its name and its type must stay.
#[unsafe(export_name = "vkscope_negotiate")]
extern "system" fn negotiate(negotiation: Option<&mut Negotiation>) -> vk::Result {
    let Some(negotiation) = negotiation.filter(|offer| offer.version >= INTERFACE_VERSION) else {
        return vk::Result::ERROR_INITIALIZATION_FAILED;
    };
    negotiation.version = INTERFACE_VERSION;
    negotiation.instance_lookup = Some(look_up);
    negotiation.device_lookup = Some(look_up);
    negotiation.physical_device_lookup = Some(look_up_for_physical_device);
    vk::Result::SUCCESS
}

/// Both `vkGetInstanceProcAddr` and `vkGetDeviceProcAddr`: the table of `object` knows which one to ask next.
unsafe extern "system" fn look_up(object: Dispatchable, name: *const c_char) -> Option<Function> {
    // SAFETY: a lookup returns every function as this type, and its caller casts it back.
    let erase = |lookup: Lookup| unsafe { mem::transmute::<Lookup, Function>(lookup) };
    // SAFETY: the caller passes a string.
    let name = unsafe { CStr::from_ptr(name) };
    match name.to_str().ok()? {
        "vkGetInstanceProcAddr" | "vkGetDeviceProcAddr" => Some(erase(look_up)),
        "vk_layerGetPhysicalDeviceProcAddr" => Some(erase(look_up_for_physical_device)),
        text @ ("vkCreateInstance" | "vkCreateDevice") => Command::by_name(text).map(entry_point::<Layer>),
        _ => {
            // SAFETY: the caller passes null, or a living instance or device.
            let table = unsafe { Table::of(object)? };
            hand_out(table, name, || table.look_up(name))
        }
    }
}

/// The loader asks this for the commands that are newer than it is.
unsafe extern "system" fn look_up_for_physical_device(instance: Dispatchable, name: *const c_char) -> Option<Function> {
    // SAFETY: the loader passes a living instance and a string, as the next layer needs them.
    unsafe {
        let table = Table::of(instance)?;
        hand_out(table, CStr::from_ptr(name), || table.facts.physical_device_lookup?(instance, name))
    }
}

fn hand_out(table: &Table, name: &CStr, next: impl FnOnce() -> Option<Function>) -> Option<Function> {
    // A registered layer is also in programs that nobody records. It only has to see its tables go.
    if table.facts.recorder.is_none() && ![c"vkDestroyInstance", c"vkDestroyDevice"].contains(&name) {
        return next();
    }
    let command = Command::by_name(name.to_str().ok()?).filter(|command| command.level != Level::Global)?;
    table.keep(command, next()?);
    Some(entry_point::<Layer>(command))
}

/// Takes our link out of a create info's chain, and leaves the next layer's in its place.
///
/// # Safety
/// `chain` comes from the loader.
unsafe fn take_link(chain: vk::Next, tag: StructureType) -> Option<Link> {
    const LAYER_LINK_INFO: u32 = 0;
    let mut info: *mut LoaderInfo = chain.raw().cast_mut().cast();
    // SAFETY: every struct of a chain starts with `tag` and `next`, and the loader lets layers change its own.
    unsafe {
        while !info.is_null() {
            if (*info).tag == tag && (*info).function == LAYER_LINK_INFO {
                let link = *(*info).link.as_ref()?;
                (*info).link = link.next;
                return Some(link);
            }
            info = (*info).next;
        }
    }
    None
}

/// Passes `vkCreateInstance` on, and returns the new instance's table.
pub fn create_instance(downstream: &mut Downstream) -> Option<Arc<Table>> {
    let arguments = downstream.arguments::<args::CreateInstance>()?;
    arguments.result = vk::Result::ERROR_INITIALIZATION_FAILED;
    let (info, instance) = (arguments.create_info.get()?, arguments.instance);
    // SAFETY: the loader passes a valid create info, and the link's functions are the next layer's.
    unsafe {
        let link = take_link(info.next, StructureType::LOADER_INSTANCE_CREATE_INFO)?;
        downstream.invoke_with((link.instance_lookup)(ptr::null(), c"vkCreateInstance".as_ptr()));
        downstream.has_succeeded().then_some(())?;

        let version = info.application_info.get().map_or(0, |application| application.api_version >> 12 & 0x3ff);
        let mut enabled = extensions::names(info.enabled_extension_names, info.enabled_extension_count);
        let has_properties2 = version >= 1 || enabled.any(|name| name == "VK_KHR_get_physical_device_properties2");
        let recorder = Recorder::of_this_process();
        let facts = InstanceFacts { recorder, version, has_properties2, physical_device_lookup: link.other_lookup };
        Some(Table::add(instance.get()?.0, link.instance_lookup, facts, None))
    }
}

/// Passes `vkCreateDevice` on, and returns the new device's table.
pub fn create_device(instance: &Table, downstream: &mut Downstream) -> Option<Arc<Table>> {
    let arguments = downstream.arguments::<args::CreateDevice>()?;
    arguments.result = vk::Result::ERROR_INITIALIZATION_FAILED;
    let (info, device, physical_device) = (arguments.create_info.get()?, arguments.device, arguments.physical_device);
    let copies = Copies::default();
    // SAFETY: the loader passes a valid create info, and the link's functions are the next layer's.
    unsafe {
        let link = take_link(info.next, StructureType::LOADER_DEVICE_CREATE_INFO)?;
        let lookup = link.other_lookup?;
        let create = (link.instance_lookup)(instance.handle as Dispatchable, c"vkCreateDevice".as_ptr());
        let (_, is_unchanged) = downstream.replacing(
            |a: &mut args::CreateDevice| &mut a.create_info,
            |_| capture_replay::with_feature(instance, physical_device, *info, &copies),
            |downstream| downstream.invoke_with(create),
        )?;
        let table = Table::add(device.get()?.0, lookup, instance.facts, Some(instance));
        if !is_unchanged {
            table.has_capture_replay.get_or_init(|| ());
        }
        Some(table)
    }
}
