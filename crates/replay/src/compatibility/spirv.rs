//! The SPIR-V versions, capabilities and extensions that a device does not support.

use vkscope_registry::spirv::{CAPABILITIES, EXTENSIONS, Enabler};
use vkscope_registry::table::{Layout, Type};
use vkscope_spirv::Module;

use crate::device::Device;

/// The highest SPIR-V version of each minor version of Vulkan.
const VERSIONS: [u32; 4] = [0, 3, 5, 6];

/// A module that cannot be read is left to the driver.
pub fn lacks(device: &Device, code: &[u8]) -> Vec<String> {
    let Ok(wanted) = Module::parse(code).map(|module| module.requirements()) else { return Vec::new() };
    let capabilities = CAPABILITIES.iter().filter(|(name, _)| wanted.has_capability(name));
    let extensions = EXTENSIONS.iter().filter(|(name, _)| wanted.extensions.iter().any(|used| used == name));
    let both = (capabilities.filter(|(name, _)| !is_taken(device, name)).map(|row| ("capability", row)))
        .chain(extensions.map(|row| ("extension", row)));
    let mut lacks: Vec<_> = both
        .filter_map(|(kind, (name, enablers))| {
            Some(format!("the SPIR-V {kind} {name}, and so {}", lacking(device, enablers)?))
        })
        .collect();

    let capabilities = &device.capabilities;
    let highest = VERSIONS.get(capabilities.minor_version as usize).copied().unwrap_or(u32::MAX);
    if wanted.minor_version > highest.max(if capabilities.has("VK_KHR_spirv_1_4") { 4 } else { 0 }) {
        lacks.push(format!("SPIR-V 1.{}", wanted.minor_version));
    }
    let limits = &device.physical.limits;
    for size @ [x, y, z] in wanted.workgroup_sizes {
        let is_too_wide = size.iter().zip(limits.max_compute_work_group_size).any(|(side, most)| *side > most);
        if is_too_wide || x.saturating_mul(y).saturating_mul(z) > limits.max_compute_work_group_invocations {
            lacks.push(format!("workgroups of {x}x{y}x{z}"));
        }
    }
    lacks
}

/// The capabilities of a module of the user's that are not on, whether or not the device has them.
pub fn unmet_capabilities(device: &Device, module: &Module) -> Vec<String> {
    let wanted = module.requirements();
    let unmet = CAPABILITIES.iter().filter(|(name, _)| wanted.has_capability(name) && !is_taken(device, name));
    unmet.map(|(name, _)| format!("the SPIR-V capability {name}")).collect()
}

/// Several spellings of one capability may each have their own enablers.
fn is_taken(device: &Device, name: &str) -> bool {
    let mut spellings = CAPABILITIES.iter().filter(|(other, _)| vkscope_spirv::is_same_capability(name, other));
    spellings.any(|(_, enablers)| enablers.iter().any(|enabler| is_met(device, enabler)))
}

/// A program that enabled none of them was outside the rules already, and its driver took the module all the same.
fn lacking(device: &Device, enablers: &[Enabler]) -> Option<String> {
    if enablers.iter().any(|enabler| is_met(device, enabler)) {
        return None;
    }
    enablers.iter().find_map(|enabler| match *enabler {
        Enabler::Version(minor) => {
            (minor <= device.driver.captured_minor_version()).then(|| format!("Vulkan 1.{minor}"))
        }
        Enabler::Extension(name) | Enabler::Feature(name) => device.capabilities.missing.get(name).cloned(),
        Enabler::Property { member, value, .. } => {
            (!device.driver.has_captured(&device.physical)).then(|| format!("{value} in {member}"))
        }
    })
}

fn is_met(device: &Device, enabler: &Enabler) -> bool {
    match *enabler {
        Enabler::Version(minor) => minor <= device.capabilities.minor_version,
        Enabler::Extension(name) | Enabler::Feature(name) => device.capabilities.has(name),
        // What cannot be asked is left to the driver.
        Enabler::Property { structure, member, value } => {
            has_property(device, structure, member, value).unwrap_or(true)
        }
    }
}

fn has_property(device: &Device, structure: &str, member: &str, value: &str) -> Option<bool> {
    let layout = Layout::all().iter().find(|layout| layout.name == structure)?;
    let (field, found) = device.property(layout, member)?;
    Some(match field.ty {
        Type::Flags(names) => found & names().0.iter().find(|(_, name)| *name == value)?.0 != 0,
        _ => (found != 0) == (value == "VK_TRUE"),
    })
}
