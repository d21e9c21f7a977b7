//! The questions whose answers a program builds on, and that differ from run to run or from driver to driver.

use vkscope_api::{Args, Call, vk};
use vkscope_state::State;

use crate::Error;
use crate::gpu::Objects;

pub fn is_needed_question(call: &Call) -> bool {
    matches!(
        call.args(),
        Args::GetBufferDeviceAddress(_)
            | Args::GetAccelerationStructureDeviceAddressKHR(_)
            | Args::GetAccelerationStructureBuildSizesKHR(_)
            | Args::GetRayTracingShaderGroupHandlesKHR(_)
            | Args::GetDescriptorEXT(_)
            | Args::WriteResourceDescriptorsEXT(_)
            | Args::WriteSamplerDescriptorsEXT(_)
            | Args::GetDescriptorSetLayoutSizeEXT(_)
            | Args::GetDescriptorSetLayoutBindingOffsetEXT(_)
    )
}

impl Objects {
    /// Learns how to translate what the captured driver answered into what this one did.
    pub fn compare_answers(&mut self, state: &State, captured: &Call, here: &Call) -> Result<(), Error> {
        let mut is_laid_out_alike = true;
        match (captured.args(), here.args()) {
            (Args::GetBufferDeviceAddress(a), Args::GetBufferDeviceAddress(b)) => {
                let id = a.info.get().map_or(vk::BufferId(0), |info| info.buffer);
                self.addresses.insert(id.0, a.result, state.buffer(id).map_or(0, |buffer| buffer.size), b.result);
            }
            (Args::GetAccelerationStructureDeviceAddressKHR(a), Args::GetAccelerationStructureDeviceAddressKHR(b)) => {
                self.addresses.insert(
                    a.info.get().map_or(0, |info| info.acceleration_structure.0),
                    a.result,
                    1,
                    b.result,
                );
            }
            (Args::GetAccelerationStructureBuildSizesKHR(a), Args::GetAccelerationStructureBuildSizesKHR(b)) => {
                if let (Some(a), Some(b)) = (a.size_info.get(), b.size_info.get()) {
                    self.structures.learn_size(a.acceleration_structure_size, b.acceleration_structure_size);
                }
            }
            (Args::GetRayTracingShaderGroupHandlesKHR(a), Args::GetRayTracingShaderGroupHandlesKHR(b)) => {
                let pairs = a.data.chunks_exact(GROUP_HANDLE_BYTES).zip(b.data.chunks_exact(GROUP_HANDLE_BYTES));
                pairs.take(a.group_count as usize).for_each(|(a, b)| self.addresses.insert_opaque(a, b));
            }
            (Args::GetDescriptorEXT(a), Args::GetDescriptorEXT(b)) => {
                self.addresses.insert_opaque(&a.descriptor, &b.descriptor)
            }
            (Args::WriteResourceDescriptorsEXT(a), Args::WriteResourceDescriptorsEXT(b)) => {
                let pairs = a.descriptors.iter().zip(b.descriptors.get());
                pairs.for_each(|(a, b)| self.addresses.insert_heap_descriptor(&a.address, &b.address, false));
            }
            (Args::WriteSamplerDescriptorsEXT(a), Args::WriteSamplerDescriptorsEXT(b)) => {
                let pairs = a.descriptors.iter().zip(b.descriptors.get());
                pairs.for_each(|(a, b)| self.addresses.insert_heap_descriptor(&a.address, &b.address, true));
            }
            (Args::GetDescriptorSetLayoutSizeEXT(a), Args::GetDescriptorSetLayoutSizeEXT(b)) => {
                is_laid_out_alike = a.layout_size_in_bytes.get() >= b.layout_size_in_bytes.get();
            }
            (Args::GetDescriptorSetLayoutBindingOffsetEXT(a), Args::GetDescriptorSetLayoutBindingOffsetEXT(b)) => {
                is_laid_out_alike = a.offset.get() == b.offset.get();
            }
            _ => {}
        }
        let name = &self.device.physical.name;
        if is_laid_out_alike {
            Ok(())
        } else {
            Err(Error::Device(format!("{name} lays out descriptor buffers in another way than the captured device")))
        }
    }
}

/// Vulkan fixes it for `VK_KHR_ray_tracing_pipeline`.
const GROUP_HANDLE_BYTES: usize = 32;
