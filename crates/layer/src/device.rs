//! Logs the facts about a device that a capture needs, whether or not the program queries them.

use std::ptr;

use vkscope_capture_format::{DeviceInfo, Record};
use vkscope_registry::args;
use vkscope_registry::vk::{self, Array, Pointer, Structure};

use crate::dispatch::Table;
use crate::extensions::{self, text};
use crate::intercept::Downstream;
use crate::recorder::Recorder;

/// What the layer needs to make objects of its own on a device.
pub struct Physical {
    pub handle: vk::PhysicalDeviceId,
    pub driver: vk::DriverId,
    /// `nonCoherentAtomSize`.
    pub atom_size: u64,
    pub memory_types: Vec<vk::MemoryPropertyFlags>,
    families: Vec<vk::QueueFlags>,
}

impl Physical {
    pub fn abilities(&self, family: u32) -> vk::QueueFlags {
        self.families.get(family as usize).copied().unwrap_or_default()
    }
}

/// Logs a `vkCreateDevice` that has run, after the facts about its physical device.
pub fn log_creation(recorder: &Recorder, instance: &Table, device: Option<&Table>, downstream: &mut Downstream) {
    let Some(&mut arguments) = downstream.arguments::<args::CreateDevice>() else { return };
    if let Some(info) = arguments.create_info.get() {
        // SAFETY: the count is that of the names.
        let enabled = unsafe { extensions::names(info.enabled_extension_names, info.enabled_extension_count) };
        extensions::note_unknown(recorder, enabled);
    }
    if let Some(device) = device
        && let Some((physical, info)) = query(recorder, instance, arguments.physical_device)
    {
        let _ = device.physical.set(physical);
        recorder.append(&Record::Device(info), &[]);
    }
    recorder.log(instance, &downstream.call);
}

fn query(
    recorder: &Recorder,
    instance: &Table,
    physical_device: vk::PhysicalDeviceId,
) -> Option<(Physical, DeviceInfo)> {
    let mut general = vk::PhysicalDeviceProperties::empty();
    let mut memory = vk::PhysicalDeviceMemoryProperties::empty();
    let mut family_count = 0u32;
    // SAFETY: the physical device is the program's, and each output has room for what is written to it.
    let families = unsafe {
        let properties = Pointer::from_raw(&raw mut general);
        recorder.query(instance, args::GetPhysicalDeviceProperties { physical_device, properties })?;
        let memory_properties = Pointer::from_raw(&raw mut memory);
        recorder.query(instance, args::GetPhysicalDeviceMemoryProperties { physical_device, memory_properties })?;

        let families = |count: *mut u32, room: *mut _| args::GetPhysicalDeviceQueueFamilyProperties {
            physical_device,
            queue_family_property_count: Pointer::from_raw(count),
            queue_family_properties: Array::from_raw(room),
        };
        instance.call(families(&raw mut family_count, ptr::null_mut()))?;
        let mut room = vec![vk::QueueFamilyProperties::empty(); family_count as usize];
        recorder.query(instance, families(&raw mut family_count, room.as_mut_ptr()))?;
        room
    };
    let driver = driver_properties(instance, physical_device);
    let types = memory.memory_types.iter().take(memory.memory_type_count as usize);
    let physical = Physical {
        handle: physical_device,
        driver: driver.driver_id,
        atom_size: general.limits.non_coherent_atom_size.max(1),
        memory_types: types.map(|ty| ty.property_flags).collect(),
        families: families.iter().map(|family| family.queue_flags).collect(),
    };
    Some((physical, describe(&general, &driver)))
}

fn driver_properties(
    instance: &Table,
    physical_device: vk::PhysicalDeviceId,
) -> vk::PhysicalDeviceDriverProperties<'static> {
    let mut driver = vk::PhysicalDeviceDriverProperties::empty();
    if instance.facts.has_properties2 {
        // SAFETY: the instance has the command. A driver that does not know the chained struct leaves it empty.
        unsafe {
            let mut all = vk::PhysicalDeviceProperties2 { next: vk::Next::to(&raw mut driver), ..Structure::empty() };
            let properties = Pointer::from_raw(&raw mut all);
            instance.call(args::GetPhysicalDeviceProperties2 { physical_device, properties });
        }
    }
    driver
}

fn describe(general: &vk::PhysicalDeviceProperties, driver: &vk::PhysicalDeviceDriverProperties) -> DeviceInfo {
    DeviceInfo {
        name: text(&general.device_name).into(),
        vendor_id: general.vendor_id,
        device_id: general.device_id,
        api_version: general.api_version,
        driver_version: general.driver_version,
        driver_name: text(&driver.driver_name).into(),
        driver_info: text(&driver.driver_info).into(),
    }
}
