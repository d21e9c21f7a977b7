//! Which of the extensions and features that a program enabled this device gets.
//!
//! Programs enable nearly all that they find, so what the device lacks is left out and not refused. Presentation is
//! always left out.

use std::collections::BTreeSet;
use std::ffi::c_void;

use ash::vk as raw;
use vkscope_registry::extension::Extension;
use vkscope_registry::table::{Field, Layout, Providers, Type};
use vkscope_registry::vk::{self, Structure};

use crate::Error;
use crate::driver::{Driver, Physical};

pub struct Capabilities {
    pub minor_version: u32,
    pub extensions: BTreeSet<&'static str>,
    /// The features that are on, by their member names.
    pub features: BTreeSet<&'static str>,
    /// The extensions and features that the program enabled and the device lacks.
    pub missing: BTreeSet<String>,
    /// The features that are on only for vkscope's sake.
    pub added: BTreeSet<&'static str>,
}

impl Capabilities {
    /// Whether memory is allocated for buffers that have addresses. The older extension has no such flag.
    pub fn has_addresses(&self) -> bool {
        self.features.contains("bufferDeviceAddress") && !self.extensions.contains("VK_EXT_buffer_device_address")
    }

    /// Starts from the `wanted` extensions that the device offers, whatever they depend on.
    pub fn offered(driver: &Driver, physical: &Physical, wanted: &[String]) -> Result<Self, Error> {
        // SAFETY: the handle is this instance's.
        let offered = unsafe { driver.instance.enumerate_device_extension_properties(physical.handle) }?;
        let is_offered = |name: &str| {
            offered
                .iter()
                .any(|offer| offer.extension_name_as_c_str().is_ok_and(|offer| offer.to_bytes() == name.as_bytes()))
        };
        // A program for a newer Vulkan takes these for granted.
        let promoted = Extension::all().iter().filter(|known| {
            known.core_since > Some(physical.minor_version) && known.core_since <= Some(driver.captured_minor_version())
        });
        let known = wanted.iter().filter_map(|name| Extension::by_name(name)).chain(promoted);
        let mut found = Self {
            minor_version: physical.minor_version,
            extensions: known.map(|known| known.name).filter(|name| is_offered(name)).collect(),
            features: BTreeSet::from_iter(driver.has_debug_utils.then_some(DEBUG_UTILS)),
            missing: BTreeSet::new(),
            added: BTreeSet::new(),
        };
        found.missing = wanted.iter().filter(|name| !is_offered(name) && !found.has(name)).cloned().collect();
        Ok(found)
    }

    pub fn choose(driver: &Driver, physical: &Physical, wanted: &[String]) -> Result<Self, Error> {
        let mut chosen = Self::offered(driver, physical, wanted)?;
        let is_unmet = |chosen: &Self, name: &str| {
            Extension::by_name(name)
                .is_some_and(|known| !known.can_be_enabled(&|name| name != DEBUG_UTILS && chosen.has(name)))
        };
        while let Some(unmet) = chosen.extensions.iter().copied().find(|name| is_unmet(&chosen, name)) {
            chosen.extensions.remove(unmet);
        }
        Ok(chosen)
    }

    /// Takes the name of a version or of an extension.
    pub fn has(&self, name: &str) -> bool {
        let core_since = name
            .strip_prefix("VK_VERSION_1_")
            .and_then(|minor| minor.parse().ok())
            .or_else(|| Extension::by_name(name)?.core_since);
        self.extensions.contains(name)
            || self.features.contains(name)
            || core_since.is_some_and(|minor| minor <= self.minor_version)
    }

    pub fn provides(&self, providers: &Providers) -> bool {
        providers.core_since.is_some_and(|minor| minor <= self.minor_version)
            || providers.extensions.iter().any(|name| self.extensions.contains(name) || self.features.contains(name))
    }

    /// Looks at the structs of features that this device does not know. It turns on each of their features that the
    /// device has in some extension's struct, and notes the rest as missing.
    pub fn adopt_promoted(&mut self, driver: &Driver, physical: &Physical, wanted: vk::Next) -> Promoted {
        let (mut orphans, mut chained) = (BTreeSet::new(), Vec::new());
        for (layout, base) in wanted.structures().filter(|(layout, _)| is_features(layout)) {
            // SAFETY: the struct is a decoded one of this layout, and its switches are 32-bit words.
            let is_on = |field: &&Field| unsafe { base.add(field.offset).cast::<u32>().read() } != 0;
            if self.provides(&layout.providers) {
                chained.push(layout.tag);
            } else {
                orphans.extend(switches(layout).filter(is_on).map(|field| (field.name, layout.providers.core_since)));
            }
        }
        let mut promoted = Promoted(Vec::new());
        for layout in Layout::all().iter().filter(|layout| is_features(layout) && !chained.contains(&layout.tag)) {
            let is_wanted = |field: &&Field| orphans.iter().any(|(name, core)| *name == field.name && core.is_some());
            let is_extensions =
                layout.providers.core_since > Some(self.minor_version) && self.provides(&layout.providers);
            let Some(tag) = layout.tag.filter(|_| is_extensions && switches(layout).any(|field| is_wanted(&field)))
            else {
                continue;
            };
            let mut room = vec![0u64; layout.size.div_ceil(8)];
            let base = room.as_mut_ptr().cast::<u8>();
            // SAFETY: `room` is a zeroed struct of this layout.
            unsafe {
                base.cast::<vk::StructureType>().write(tag);
                switches(layout).filter(is_wanted).for_each(|field| base.add(field.offset).cast::<u32>().write(1));
                self.restrict(driver, physical, layout, base);
            }
            promoted.0.push(room);
        }
        self.missing.extend(
            orphans.iter().map(|(name, _)| *name).filter(|name| !self.features.contains(name)).map(str::to_owned),
        );
        promoted
    }

    /// Turns off what the device lacks, in a struct of features. Other structs are left alone.
    ///
    /// # Safety
    /// `wanted` points at a decoded struct of this layout.
    pub unsafe fn restrict(&mut self, driver: &Driver, physical: &Physical, layout: &'static Layout, wanted: *mut u8) {
        let is_core = std::ptr::eq(layout, vk::PhysicalDeviceFeatures::layout());
        if !is_features(layout) {
            return;
        }
        let mut room = vec![0u64; layout.size.div_ceil(8)];
        let mut all = raw::PhysicalDeviceFeatures2::default();
        // SAFETY: `room` is a zeroed struct of this layout, which the driver fills; its switches are 32-bit words.
        unsafe {
            if let Some(tag) = layout.tag {
                room.as_mut_ptr().cast::<vk::StructureType>().write(tag);
                all.p_next = room.as_mut_ptr().cast();
            }
            driver.instance.get_physical_device_features2(physical.handle, &mut all);
            let offered: *const u8 = if is_core { (&raw const all.features).cast() } else { room.as_ptr().cast() };
            for field in switches(layout) {
                let switch = &mut *wanted.add(field.offset).cast::<u32>();
                if *switch != 0 && offered.add(field.offset).cast::<u32>().read() == 0 {
                    *switch = 0;
                    self.missing.insert(field.name.to_owned());
                } else if *switch != 0 {
                    self.features.insert(field.name);
                }
            }
        }
    }
}

/// Structs of features, each starting with its `sType` and `pNext` words.
pub struct Promoted(pub Vec<Vec<u64>>);

impl Promoted {
    pub fn chain_before(&mut self, rest: *const c_void) -> *const c_void {
        self.0.iter_mut().fold(rest, |next, room| {
            room[1] = next.expose_provenance() as u64;
            room.as_ptr().cast()
        })
    }
}

pub fn is_features(layout: &Layout) -> bool {
    layout.name.starts_with("VkPhysicalDevice")
        && layout.name.contains("Features")
        && layout.fields.iter().all(|field| matches!(field.ty, Type::Bool32 | Type::Tag | Type::Chain))
}

pub fn switches(layout: &Layout) -> impl Iterator<Item = &'static Field> {
    layout.fields.iter().filter(|field| matches!(field.ty, Type::Bool32))
}

pub fn name_providers(providers: &Providers) -> String {
    let core = providers.core_since.map(|minor| format!("Vulkan 1.{minor}"));
    Vec::from_iter(core.into_iter().chain(providers.extensions.iter().map(|name| (*name).to_owned()))).join(" or ")
}

/// An instance extension, which is kept among the features so that it is not enabled on the device.
const DEBUG_UTILS: &str = "VK_EXT_debug_utils";
