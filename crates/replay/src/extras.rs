//! The features that a replay enables for its observer, beyond those of the program.

use std::ffi::c_void;

use ash::vk as raw;
use vkscope_registry::table::Layout;
use vkscope_registry::vk::{self, Structure};

use crate::driver::{Driver, Physical};
use crate::features::{Capabilities, Promoted, is_features, switches};

/// Each is turned on where the device has it; [`Probe::has_feature`](crate::Probe::has_feature) tells.
#[derive(Clone, Default)]
pub struct Extras {
    /// Keep what it takes to make a [`Variant`](crate::Variant) of any pipeline or shader object.
    pub variants: bool,
    /// No variant writes what the program can see, so a session can go on from where it stops.
    pub leaves_contents: bool,
    /// Make every buffer and image one that a checkpoint can copy.
    pub checkpoints: bool,
    /// The same, for a [`SavedTexel`](crate::SavedTexel) of any image.
    pub saved_texels: bool,
    /// Make every buffer and image one that [`Probe::overwrite`](crate::Probe::overwrite) can write.
    pub overwrites: bool,
    /// By their member names, such as `shaderInt64`.
    pub features: Vec<&'static str>,
    pub extensions: Vec<&'static str>,
}

impl Extras {
    /// Variants whose shaders may count, and read the clock, into a [`Scratch`](crate::Scratch) buffer.
    pub fn for_instrumented_shaders() -> Self {
        Self {
            variants: true,
            leaves_contents: false,
            checkpoints: false,
            saved_texels: false,
            overwrites: false,
            features: vec![
                "bufferDeviceAddress",
                "vertexPipelineStoresAndAtomics",
                "fragmentStoresAndAtomics",
                "shaderInt64",
                "shaderBufferInt64Atomics",
                "shaderSubgroupClock",
                "shaderDeviceClock",
            ],
            extensions: vec!["VK_KHR_buffer_device_address", "VK_KHR_shader_atomic_int64", "VK_KHR_shader_clock"],
        }
    }

    /// All that any observer asks for, since a session's device must serve them all.
    pub(crate) fn for_any_question() -> Self {
        let mut extras = Self { checkpoints: true, ..Self::for_instrumented_shaders() };
        extras.features.extend([
            "occlusionQueryPrecise",
            "pipelineStatisticsQuery",
            "depthClamp",
            "fillModeNonSolid",
            "geometryShader",
            "shaderDrawParameters",
        ]);
        extras
    }

    pub(crate) fn add_extensions(&self, wanted: &mut Vec<String>) {
        // The two extensions for addresses exclude each other.
        let has_older = wanted.iter().any(|name| name == "VK_EXT_buffer_device_address");
        let fits = |name: &&&str| !has_older || **name != "VK_KHR_buffer_device_address";
        wanted.extend(self.extensions.iter().filter(fits).map(|name| (*name).to_owned()));
    }

    /// Turns each feature on in the struct of `info` that has it, or else in a new one. `info` then points into the
    /// result and into `core`.
    ///
    /// # Safety
    /// The chain and the features of `info` are valid, and may be changed.
    pub(crate) unsafe fn add_features(
        &self,
        (driver, physical): (&Driver, &Physical),
        capabilities: &mut Capabilities,
        info: &mut raw::DeviceCreateInfo,
        core: &mut raw::PhysicalDeviceFeatures,
    ) -> Promoted {
        let mut added = Promoted(Vec::new());
        if self.features.is_empty() {
            return added;
        }
        // SAFETY: by the contract above. Each base is that of a struct of its layout, whose switches are 32-bit words.
        unsafe {
            let mut structs = chained(info.p_next);
            let second =
                structs.iter().find(|(layout, _)| std::ptr::eq(*layout, vk::PhysicalDeviceFeatures2::layout()));
            let first: *mut u8 = match second {
                Some((_, base)) => (&raw mut (*base.cast::<raw::PhysicalDeviceFeatures2>()).features).cast(),
                None => {
                    *core = info.p_enabled_features.as_ref().copied().unwrap_or_default();
                    info.p_enabled_features = core;
                    info.p_enabled_features.cast_mut().cast()
                }
            };
            structs.push((vk::PhysicalDeviceFeatures::layout(), first));
            for name in &self.features {
                let switch =
                    |layout: &Layout| switches(layout).find(|field| field.name == *name && is_features(layout));
                if !structs.iter().any(|(layout, _)| switch(layout).is_some()) {
                    // A version's struct may not be chained beside the ones that it sums up.
                    let is_own = |layout: &&&Layout| {
                        switch(layout).is_some()
                            && !layout.name.starts_with("VkPhysicalDeviceVulkan1")
                            && capabilities.provides(&layout.providers)
                    };
                    let Some(layout) = Layout::all().iter().find(is_own) else { continue };
                    let mut room = vec![0u64; layout.size.div_ceil(8)];
                    room.as_mut_ptr().cast::<vk::StructureType>().write(layout.tag.unwrap_or_default());
                    structs.push((layout, room.as_mut_ptr().cast()));
                    added.0.push(room);
                }
                for &(layout, base) in &structs {
                    if let Some(field) = switch(layout) {
                        base.add(field.offset).cast::<u32>().write(raw::TRUE);
                        capabilities.restrict(driver, physical, layout, base);
                    }
                }
            }
        }
        info.p_next = added.chain_before(info.p_next);
        added
    }
}

/// # Safety
/// The chain is valid.
unsafe fn chained(first: *const c_void) -> Vec<(&'static Layout, *mut u8)> {
    let (mut link, mut found) = (first.cast::<raw::BaseInStructure>(), Vec::new());
    // SAFETY: by the contract above.
    while let Some(base) = unsafe { link.as_ref() } {
        let layout = Layout::tagged(vk::StructureType(base.s_type.as_raw()));
        found.extend(layout.map(|layout| (layout, link.cast_mut().cast())));
        link = base.p_next;
    }
    found
}
