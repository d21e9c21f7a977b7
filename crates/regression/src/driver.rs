//! The driver that a worker replays on.

use std::ffi::{CStr, FromBytesUntilNulError};
use std::fmt;

use ash::vk;
use serde::{Deserialize, Serialize};
use vkscope_replay::Error;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Driver {
    /// The `VkDriverId`, as in `mesa-llvmpipe`. Each family has baselines of its own.
    pub family: String,
    pub version: String,
    pub device: String,
    /// The subgroup size: how many invocations run as one vector.
    pub vector_width: u32,
}

impl Driver {
    /// A family names a folder of baselines, so one that a worker reports must not be a path.
    pub(crate) fn has_plain_family(&self) -> bool {
        !self.family.is_empty() && self.family.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-')
    }
}

impl fmt::Display for Driver {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{} on {}, vector width {}", self.version, self.device, self.vector_width)
    }
}

/// While it lives, the drivers stay loaded, so that the replay need not load them again.
pub struct Loaded {
    instance: ash::Instance,
    _loader: ash::Entry,
}

impl Loaded {
    pub fn new() -> Result<Self, Error> {
        // SAFETY: this loads the system's Vulkan loader, and calls it with valid arguments.
        unsafe {
            let loader = ash::Entry::load()
                .map_err(|cause| Error::NoDriver(format!("the Vulkan loader cannot be loaded: {cause}")))?;
            let application = vk::ApplicationInfo::default().api_version(vk::API_VERSION_1_2);
            let instance = loader
                .create_instance(&vk::InstanceCreateInfo::default().application_info(&application), None)
                .map_err(|result| Error::NoDriver(format!("no Vulkan driver could be started ({result:?})")))?;
            Ok(Self { instance, _loader: loader })
        }
    }

    /// With the device's index. Unlike a plain replay's, this choice is the same for every capture.
    pub fn choose(&self, wanted: Option<&str>) -> Result<(usize, Driver), Error> {
        use vk::PhysicalDeviceType as Kind;
        // SAFETY: the instance is alive.
        let handles = unsafe { self.instance.enumerate_physical_devices() }.unwrap_or_default();
        let devices = Vec::from_iter(handles.into_iter().map(|handle| self.describe(handle)));
        let rank =
            |&at: &usize| [Kind::DISCRETE_GPU, Kind::INTEGRATED_GPU, Kind::VIRTUAL_GPU].map(|it| devices[at].0 != it);
        let best = (0..devices.len()).min_by_key(rank);
        let best = best.ok_or_else(|| Error::NoDriver("no Vulkan driver offers a device".into()))?;
        let find = |wanted: &str| {
            let is_named = |(_, it): &(Kind, Driver)| wanted.len() > 1 && it.device.to_lowercase().contains(wanted);
            wanted.parse().ok().filter(|&index| index < devices.len()).or_else(|| devices.iter().position(is_named))
        };
        let index = wanted.map_or(Some(best), |wanted| find(&wanted.trim().to_lowercase()));
        let index = index.ok_or_else(|| Error::NoSuchDevice {
            wanted: wanted.unwrap_or_default().into(),
            available: devices.iter().enumerate().map(|(index, (_, it))| format!("{index}: {}", it.device)).collect(),
        })?;
        Ok((index, devices[index].1.clone()))
    }

    fn describe(&self, handle: vk::PhysicalDevice) -> (vk::PhysicalDeviceType, Driver) {
        let (mut driver, mut subgroup) =
            (vk::PhysicalDeviceDriverProperties::default(), vk::PhysicalDeviceSubgroupProperties::default());
        // SAFETY: the handle is this instance's, and is asked only what its version knows.
        let properties = unsafe {
            let properties = self.instance.get_physical_device_properties(handle);
            let mut chain = vk::PhysicalDeviceProperties2::default().push_next(&mut subgroup);
            if properties.api_version >= vk::API_VERSION_1_2 {
                chain = chain.push_next(&mut driver);
            }
            if properties.api_version >= vk::API_VERSION_1_1 {
                self.instance.get_physical_device_properties2(handle, &mut chain);
            }
            properties
        };
        let text =
            |text: Result<&CStr, FromBytesUntilNulError>| text.unwrap_or_default().to_string_lossy().into_owned();
        let family = match vkscope_registry::vk::DriverId::names().of(driver.driver_id.as_raw()) {
            Some(name) => name.trim_start_matches("VK_DRIVER_ID_").to_lowercase().replace('_', "-"),
            None => format!("vendor-{:04x}", properties.vendor_id),
        };
        let version = Some(text(driver.driver_info_as_c_str())).filter(|version| !version.is_empty());
        let version = version.unwrap_or_else(|| format!("version {:#x}", properties.driver_version));
        let device = text(properties.device_name_as_c_str());
        (properties.device_type, Driver { family, version, device, vector_width: subgroup.subgroup_size })
    }
}

impl Drop for Loaded {
    fn drop(&mut self) {
        // SAFETY: nothing was made from it.
        unsafe { self.instance.destroy_instance(None) };
    }
}

#[cfg(test)]
mod tests {
    use super::Driver;

    #[test]
    fn a_family_is_never_a_path() {
        let of =
            |family: &str| Driver { family: family.into(), version: "".into(), device: "".into(), vector_width: 8 };
        assert!(["mesa-llvmpipe", "vendor-10de"].iter().all(|family| of(family).has_plain_family()));
        assert!(!["", "..", "/tmp", "a/b", "a\\b"].iter().any(|family| of(family).has_plain_family()));
    }
}
