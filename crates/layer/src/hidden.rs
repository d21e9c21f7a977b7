//! The extensions that are hidden from the program, because no capture of their use could be replayed.

use vkscope_registry::extension::Extension;
use vkscope_registry::table::{Layout, Type};
use vkscope_registry::vk;

/// A program must do without each of these on most drivers.
const NOT_REPLAYABLE: &[&str] = &[
    // They make a pipeline without showing its shaders.
    "VK_EXT_shader_module_identifier",
    "VK_KHR_pipeline_binary",
    // They hand the driver host memory whose size or layout is not in the call.
    "VK_AMDX_shader_enqueue",
    "VK_ARM_data_graph",
    "VK_NVX_binary_import",
    "VK_NV_cuda_kernel_launch",
    "VK_NV_optical_flow",
    // They give out the driver's private handles, which the program puts where no replay could find them.
    "VK_NVX_image_view_handle",
    "VK_NV_ray_tracing",
    // With them, descriptors are written and work is submitted with no Vulkan call.
    "VK_NV_external_compute_queue",
    "VK_VALVE_descriptor_set_host_mapping",
];

/// True if the registry has the extension, and neither it nor what it needs is hidden.
pub fn is_offered(name: &str) -> bool {
    let is_there = |needed: &str| Extension::by_name(needed).is_none() || is_offered(needed);
    !NOT_REPLAYABLE.contains(&name) && Extension::by_name(name).is_some_and(|known| known.can_be_enabled(&is_there))
}

/// Whether a struct or a command comes only with hidden extensions.
fn is_hidden(layout: &Layout) -> bool {
    let (core, extensions) = (layout.providers.core_since, layout.providers.extensions);
    core.is_none() && !extensions.is_empty() && !extensions.iter().any(|name| is_offered(name))
}

/// Turns off the features of hidden extensions.
///
/// # Safety
/// The program passed the chain of features to be filled in.
pub unsafe fn clear_features(chain: vk::Next) {
    for (layout, base) in chain.structures().filter(|(layout, _)| is_hidden(layout)) {
        for field in layout.fields.iter().filter(|field| matches!(field.ty, Type::Bool32)) {
            // SAFETY: the field is one of this struct's, and has 32 bits.
            unsafe { base.cast_mut().add(field.offset).cast::<u32>().write(0) };
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use vkscope_registry::Command;
    use vkscope_registry::table::Field;
    use vkscope_registry::vk::Structure;

    use super::*;

    /// Every struct and command that a program can use and that has a raw host pointer, by why that does no harm. If a
    /// new vk.xml brings another, either hide its extension, or see that a replay does without the pointer and list it.
    const JUDGED: &[(&str, &str)] = &[
        (
            "a replay makes its own instance, has no windows, and installs no callback of the program",
            "VkAllocationCallbacks VkDebugReportCallbackCreateInfoEXT VkDebugUtilsMessengerCreateInfoEXT
             VkDeviceDeviceMemoryReportCreateInfoEXT VkDirectDriverLoadingInfoLUNARG VkLayerSettingEXT
             VkAndroidSurfaceCreateInfoKHR VkDirectFBSurfaceCreateInfoEXT VkIOSSurfaceCreateInfoMVK
             VkMacOSSurfaceCreateInfoMVK VkMetalSurfaceCreateInfoEXT VkScreenSurfaceCreateInfoQNX VkSurfaceCreateInfoOHOS
             VkSurfaceFullScreenExclusiveWin32InfoEXT VkUbmSurfaceCreateInfoSEC VkViSurfaceCreateInfoNN
             VkWaylandSurfaceCreateInfoKHR VkWin32SurfaceCreateInfoKHR VkXcbSurfaceCreateInfoKHR
             VkXlibSurfaceCreateInfoKHR vkAcquireXlibDisplayEXT",
        ),
        (
            "a replay has memory and synchronization of its own",
            "VkExportFenceWin32HandleInfoKHR VkExportMemoryWin32HandleInfoKHR VkExportMemoryWin32HandleInfoNV
             VkExportSemaphoreWin32HandleInfoKHR VkImportAndroidHardwareBufferInfoANDROID VkImportFenceWin32HandleInfoKHR
             VkImportMemoryHostPointerInfoEXT VkImportMemoryMetalHandleInfoEXT VkImportMemoryWin32HandleInfoKHR
             VkImportMemoryWin32HandleInfoNV VkImportMetalBufferInfoEXT VkImportMetalIOSurfaceInfoEXT
             VkImportMetalSharedEventInfoEXT VkImportMetalTextureInfoEXT VkImportNativeBufferInfoOHOS
             VkImportScreenBufferInfoQNX VkImportSemaphoreWin32HandleInfoKHR VkMemoryMapPlacedInfoEXT
             VkQueryLowLatencySupportNV vkMapMemory vkMapMemory2",
        ),
        (
            "the call only tells the program something, and is not replayed",
            "VkCheckpointData2NV VkCheckpointDataNV VkDeviceFaultInfoEXT VkExportMetalBufferInfoEXT
             VkExportMetalCommandQueueInfoEXT VkExportMetalDeviceInfoEXT VkExportMetalIOSurfaceInfoEXT
             VkExportMetalSharedEventInfoEXT VkExportMetalTextureInfoEXT VkImageToMemoryCopy
             vkGetAccelerationStructureOpaqueCaptureDescriptorDataEXT vkGetAndroidHardwareBufferPropertiesANDROID
             vkGetBufferOpaqueCaptureDescriptorDataEXT vkGetDeviceProcAddr vkGetFenceWin32HandleKHR
             vkGetImageOpaqueCaptureDescriptorDataEXT vkGetImageViewOpaqueCaptureDescriptorDataEXT vkGetInstanceProcAddr
             vkGetLatencyTimingsLegacyNV vkGetMemoryAndroidHardwareBufferANDROID vkGetMemoryHostPointerPropertiesEXT
             vkGetMemoryMetalHandleEXT vkGetMemoryMetalHandlePropertiesEXT vkGetMemoryNativeBufferOHOS
             vkGetMemoryRemoteAddressNV vkGetMemoryWin32HandleKHR vkGetMemoryWin32HandleNV
             vkGetMemoryWin32HandlePropertiesKHR vkGetNativeBufferPropertiesOHOS
             vkGetPhysicalDeviceDirectFBPresentationSupportEXT vkGetPhysicalDeviceScreenPresentationSupportQNX
             vkGetPhysicalDeviceUbmPresentationSupportSEC vkGetPhysicalDeviceWaylandPresentationSupportKHR
             vkGetPhysicalDeviceXcbPresentationSupportKHR vkGetPhysicalDeviceXlibPresentationSupportKHR
             vkGetRandROutputDisplayEXT vkGetSamplerOpaqueCaptureDescriptorDataEXT vkGetScreenBufferPropertiesQNX
             vkGetSemaphoreWin32HandleKHR vkGetShaderInstrumentationValuesARM vkGetTensorOpaqueCaptureDescriptorDataARM
             vkGetTensorViewOpaqueCaptureDescriptorDataARM",
        ),
        (
            "it is optional or never followed, and a replay passes null or leaves the struct out",
            "VkInitializePerformanceApiInfoINTEL VkOpaqueCaptureDescriptorDataCreateInfoEXT
             VkRayTracingShaderGroupCreateInfoKHR vkCmdSetCheckpointNV",
        ),
        (
            "it is a device address in a command buffer, and the features of the host's commands are hidden",
            "VkAccelerationStructureBuildGeometryInfoKHR VkAccelerationStructureDenseGeometryFormatTrianglesDataAMDX
             VkAccelerationStructureGeometryAabbsDataKHR VkAccelerationStructureGeometryInstancesDataKHR
             VkAccelerationStructureGeometryLinearSweptSpheresDataNV VkAccelerationStructureGeometryMotionTrianglesDataNV
             VkAccelerationStructureGeometrySpheresDataNV VkAccelerationStructureGeometryTrianglesDataKHR
             VkAccelerationStructureTrianglesDisplacementMicromapNV VkAccelerationStructureTrianglesOpacityMicromapEXT
             VkCopyAccelerationStructureToMemoryInfoKHR VkCopyMemoryToAccelerationStructureInfoKHR
             VkCopyMemoryToMicromapInfoEXT VkCopyMicromapToMemoryInfoEXT VkMicromapBuildInfoEXT",
        ),
        (
            "it is a device address in a command buffer, and the host's command only changes the program's own memory",
            "VkConvertCooperativeVectorMatrixInfoNV",
        ),
    ];

    fn is_host_pointer(field: &Field) -> bool {
        match field.ty {
            // A replay never passes an allocator.
            Type::Opaque => field.name != "pAllocator",
            Type::Overlaid(union) | Type::Selected(union, _) => union.layout.fields.iter().any(is_host_pointer),
            _ => false,
        }
    }

    #[test]
    fn every_raw_host_pointer_that_a_program_can_pass_has_been_judged() {
        let structs = Layout::all().iter().map(|layout| (layout.name, *layout));
        let all = structs.chain(Command::all().iter().map(|command| (command.name, &command.layout)));
        let found = all.filter(|(_, layout)| !is_hidden(layout) && layout.fields.iter().any(is_host_pointer));
        let found = BTreeSet::from_iter(found.map(|(name, _)| name));
        let judged = BTreeSet::from_iter(JUDGED.iter().flat_map(|(_, names)| names.split_whitespace()));
        assert_eq!(Vec::from_iter(found.difference(&judged)), [&""; 0], "nobody has judged these");
        assert_eq!(Vec::from_iter(judged.difference(&found)), [&""; 0], "these need no judgement");
    }

    #[test]
    fn an_extension_is_hidden_with_one_that_it_cannot_do_without() {
        assert!(NOT_REPLAYABLE.iter().all(|name| Extension::by_name(name).is_some() && !is_offered(name)));
        assert!(!is_offered("VK_QCOM_data_graph_model") && !is_offered("VK_KHR_video_queue"));
        assert!(is_offered("VK_EXT_descriptor_heap") && is_offered("VK_KHR_ray_tracing_pipeline"));
    }

    #[test]
    fn only_the_features_of_hidden_extensions_are_turned_off() {
        let on = vk::Bool(1);
        let mut heaps = vk::PhysicalDeviceDescriptorHeapFeaturesEXT { descriptor_heap: on, ..Structure::empty() };
        let mut mapping = vk::PhysicalDeviceDescriptorSetHostMappingFeaturesVALVE::empty();
        // SAFETY: both structs live to the end of the test, and can be written.
        unsafe {
            (mapping.next, mapping.descriptor_set_host_mapping) = (vk::Next::to(&raw mut heaps), on);
            clear_features(vk::Next::to(&raw mut mapping));
        }
        assert_eq!((mapping.descriptor_set_host_mapping, heaps.descriptor_heap), (vk::Bool(0), on));
    }
}
