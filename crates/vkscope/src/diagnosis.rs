//! What this machine's Vulkan installation offers.

use std::ffi::{CStr, FromBytesUntilNulError};
use std::path::PathBuf;

use ash::vk;

use crate::DeviceInfo;

/// The loader's variables that replace its own search for drivers, the one that wins first.
const DRIVER_VARIABLES: [&str; 2] = ["VK_DRIVER_FILES", "VK_ICD_FILENAMES"];

/// The Vulkan loader, and what it finds.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Loader {
    pub api_version: u32,
    /// The Vulkan version of the Khronos validation layer, if it is installed.
    pub validation_layer: Option<u32>,
    /// At least one device, or why there is none.
    pub devices: Result<Vec<FoundDevice>, String>,
}

/// A physical device of this machine.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct FoundDevice {
    pub info: DeviceInfo,
    /// `discrete GPU`, `integrated GPU`, `virtual GPU`, `CPU` or `other`.
    pub kind: &'static str,
    /// Why a logical device cannot be made on it.
    pub problem: Option<String>,
}

/// The state of Vulkan on this machine.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Diagnosis {
    /// The loader, or why it did not load.
    pub loader: Result<Loader, String>,
    /// The environment variable that limits which drivers the loader tries.
    pub driver_variable: Option<&'static str>,
    /// The files that it names and that do not exist.
    pub missing_driver_files: Vec<PathBuf>,
}

impl Diagnosis {
    /// Loads the drivers into this process, and makes a device on each physical device.
    pub fn run() -> Self {
        let setting = DRIVER_VARIABLES.into_iter().find_map(|name| Some((name, std::env::var_os(name)?)));
        let files = setting.iter().flat_map(|(_, files)| std::env::split_paths(files));
        Self {
            missing_driver_files: files.filter(|file| file.is_absolute() && !file.exists()).collect(),
            driver_variable: setting.map(|(name, _)| name),
            loader: examine_loader(),
        }
    }
}

fn examine_loader() -> Result<Loader, String> {
    // SAFETY: this runs the initializers of the system's loader, which any Vulkan program does.
    let entry = unsafe { ash::Entry::load() }.map_err(|error| error.to_string())?;
    // SAFETY: neither call has arguments.
    let (version, layers) =
        unsafe { (entry.try_enumerate_instance_version(), entry.enumerate_instance_layer_properties()) };
    let api_version = version.ok().flatten().unwrap_or(vk::API_VERSION_1_0);
    let validation_layer = (layers.unwrap_or_default().iter())
        .find(|layer| layer.layer_name_as_c_str() == Ok(c"VK_LAYER_KHRONOS_validation"))
        .map(|layer| layer.spec_version);
    Ok(Loader { api_version, validation_layer, devices: examine_devices(&entry, api_version) })
}

fn examine_devices(entry: &ash::Entry, loader_version: u32) -> Result<Vec<FoundDevice>, String> {
    let api_version = loader_version.min(vk::API_VERSION_1_2);
    let application = vk::ApplicationInfo::default().application_name(c"vkscope").api_version(api_version);
    let info = vk::InstanceCreateInfo::default().application_info(&application);
    // SAFETY: the create info is valid.
    let instance = unsafe { entry.create_instance(&info, None) }.map_err(|error| match error {
        vk::Result::ERROR_INCOMPATIBLE_DRIVER => "the loader found no driver that it could load".into(),
        other => format!("vkCreateInstance failed with VK_{other:?}"),
    })?;
    // SAFETY: the instance is alive.
    let physical_devices = unsafe { instance.enumerate_physical_devices() }.unwrap_or_default();
    let devices: Vec<_> =
        physical_devices.iter().map(|&device| examine_device(&instance, api_version, device)).collect();
    // SAFETY: its devices have been destroyed, and it is not used again.
    unsafe { instance.destroy_instance(None) };
    if devices.is_empty() { Err("no installed driver found a device".into()) } else { Ok(devices) }
}

fn examine_device(instance: &ash::Instance, instance_version: u32, device: vk::PhysicalDevice) -> FoundDevice {
    // SAFETY: the device is one of the instance's.
    let properties = unsafe { instance.get_physical_device_properties(device) };
    let mut driver = vk::PhysicalDeviceDriverProperties::default();
    if instance_version.min(properties.api_version) >= vk::API_VERSION_1_2 {
        let mut chain = vk::PhysicalDeviceProperties2::default().push_next(&mut driver);
        // SAFETY: the command and the struct are in Vulkan 1.2.
        unsafe { instance.get_physical_device_properties2(device, &mut chain) };
    }
    let queues = [vk::DeviceQueueCreateInfo::default().queue_priorities(&[1.0])];
    let info = vk::DeviceCreateInfo::default().queue_create_infos(&queues);
    // SAFETY: every device has a queue in family 0, and the new device is destroyed unused.
    let created = unsafe { instance.create_device(device, &info, None).map(|created| created.destroy_device(None)) };

    let text = |text: Result<&CStr, FromBytesUntilNulError>| text.unwrap_or_default().to_string_lossy().into_owned();
    FoundDevice {
        info: DeviceInfo {
            name: text(properties.device_name_as_c_str()),
            vendor_id: properties.vendor_id,
            device_id: properties.device_id,
            api_version: properties.api_version,
            driver_version: properties.driver_version,
            driver_name: text(driver.driver_name_as_c_str()),
            driver_info: text(driver.driver_info_as_c_str()),
        },
        kind: match properties.device_type {
            vk::PhysicalDeviceType::DISCRETE_GPU => "discrete GPU",
            vk::PhysicalDeviceType::INTEGRATED_GPU => "integrated GPU",
            vk::PhysicalDeviceType::VIRTUAL_GPU => "virtual GPU",
            vk::PhysicalDeviceType::CPU => "CPU",
            _ => "other",
        },
        problem: created.err().map(|error| format!("vkCreateDevice failed with VK_{error:?}")),
    }
}
