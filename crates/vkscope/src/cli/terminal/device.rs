//! How a physical device is shown.

use serde_json::{Value, json};
use vkscope::DeviceInfo;

use super::api_version;

/// The driver's name and release. Before Vulkan 1.2 there may be only numbers.
pub fn driver(device: &DeviceInfo) -> String {
    match (device.driver_name.as_str(), device.driver_info.as_str()) {
        ("", _) => format!("vendor {:#06x}, version {:#x}", device.vendor_id, device.driver_version),
        (name, "") => name.into(),
        (name, release) => format!("{name}, {release}"),
    }
}

pub fn to_json(device: &DeviceInfo) -> Value {
    json!({
        "name": device.name,
        "vendor_id": device.vendor_id,
        "device_id": device.device_id,
        "api_version": api_version(device.api_version),
        "driver_version": device.driver_version,
        "driver_name": device.driver_name,
        "driver_info": device.driver_info,
    })
}
