//! Which of the extensions and features that a program enabled this device gets.
//!
//! Programs enable nearly all that they find, so what the device lacks is left out and not refused. Presentation is
//! always left out.

use std::collections::BTreeSet;

use ash::vk as raw;
use vkscope_api::extension::Extension;
use vkscope_api::table::{Layout, Providers, Type};
use vkscope_api::vk::{self, Structure};

use crate::Error;
use crate::driver::{Driver, Physical};

pub struct Capabilities {
    pub minor_version: u32,
    pub extensions: BTreeSet<&'static str>,
    /// The features that are on, by their member names.
    pub features: BTreeSet<&'static str>,
    /// The extensions and features that the program enabled and the device lacks.
    pub missing: BTreeSet<String>,
}

impl Capabilities {
    pub fn choose(driver: &Driver, physical: &Physical, wanted: &[String], for_replay: &[&str]) -> Result<Self, Error> {
        // SAFETY: the handle is this instance's.
        let offered = unsafe { driver.instance.enumerate_device_extension_properties(physical.handle) }?;
        let is_offered = |name: &str| {
            offered
                .iter()
                .any(|offer| offer.extension_name_as_c_str().is_ok_and(|offer| offer.to_bytes() == name.as_bytes()))
        };
        let names = wanted.iter().map(String::as_str).chain(for_replay.iter().copied());
        let extensions =
            names.filter(|name| is_offered(name)).filter_map(Extension::by_name).map(|known| known.name).collect();
        let mut chosen = Self {
            minor_version: physical.minor_version,
            extensions,
            features: BTreeSet::new(),
            missing: BTreeSet::new(),
        };
        let is_unmet = |chosen: &Self, name: &str| {
            Extension::by_name(name).is_some_and(|known| !evaluate(known.depends, &|name| chosen.has(name)))
        };
        while let Some(unmet) = chosen.extensions.iter().copied().find(|name| is_unmet(&chosen, name)) {
            chosen.extensions.remove(unmet);
        }
        chosen.missing = wanted.iter().filter(|name| !is_offered(name) && !chosen.has(name)).cloned().collect();
        if driver.has_debug_utils {
            chosen.features.insert(DEBUG_UTILS);
        }
        Ok(chosen)
    }

    /// Takes the name of a version or of an extension.
    fn has(&self, name: &str) -> bool {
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

    /// Turns off what the device lacks, in a struct of features. Other structs are left alone.
    ///
    /// # Safety
    /// `wanted` points at a decoded struct of this layout.
    pub unsafe fn restrict(&mut self, driver: &Driver, physical: &Physical, layout: &'static Layout, wanted: *mut u8) {
        let is_core = std::ptr::eq(layout, vk::PhysicalDeviceFeatures::layout());
        let only_switches =
            layout.fields.iter().all(|field| matches!(field.ty, Type::Bool32 | Type::Tag | Type::Chain));
        if !layout.name.starts_with("VkPhysicalDevice") || !only_switches {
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
            for field in layout.fields.iter().filter(|field| matches!(field.ty, Type::Bool32)) {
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

/// An instance extension, which is kept among the features so that it is not enabled on the device.
const DEBUG_UTILS: &str = "VK_EXT_debug_utils";

/// Evaluates vk.xml's dependency expressions: `+` is "and", `,` is "or", from left to right.
fn evaluate(expression: &str, has: &dyn Fn(&str) -> bool) -> bool {
    let mut depth = 0;
    for (position, symbol) in expression.char_indices().rev() {
        match symbol {
            ')' => depth += 1,
            '(' => depth -= 1,
            '+' if depth == 0 => {
                return evaluate(&expression[..position], has) && evaluate(&expression[position + 1..], has);
            }
            ',' if depth == 0 => {
                return evaluate(&expression[..position], has) || evaluate(&expression[position + 1..], has);
            }
            _ => {}
        }
    }
    match expression.strip_prefix('(').and_then(|inner| inner.strip_suffix(')')) {
        Some(inner) => evaluate(inner, has),
        None => expression.is_empty() || has(expression),
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn dependencies_follow_their_brackets() {
        let holds = |expression| super::evaluate(expression, &|name| name == "yes");
        assert!(holds("") && holds("(no,yes)+yes") && holds("(yes+no),yes") && holds("((yes))"));
        assert!(!holds("no") && !holds("(no,yes)+no") && !holds("yes+(no,no)"));
    }
}
