//! Queries whose results a program depends on, and that differ from run to run or from driver to driver.

use ash::vk as raw;
use vkscope_registry::{Args, Call, vk};
use vkscope_state::State;

use crate::Error;
use crate::gpu::Objects;

pub fn is_needed_question(call: &Call) -> bool {
    matches!(
        call.args(),
        Args::GetBufferDeviceAddress(_)
            | Args::GetAccelerationStructureDeviceAddressKHR(_)
            | Args::GetRayTracingShaderGroupHandlesKHR(_)
            | Args::GetDescriptorEXT(_)
            | Args::WriteResourceDescriptorsEXT(_)
            | Args::WriteSamplerDescriptorsEXT(_)
    )
}

/// Where a call that asks for descriptors has the addresses of acceleration structures.
pub fn described_structures(args: Args) -> Vec<*const u64> {
    const STRUCTURE: vk::DescriptorType = vk::DescriptorType::ACCELERATION_STRUCTURE_KHR;
    // SAFETY: the decoder filled the member that each type selects, and the pointers are into its arena.
    unsafe {
        match args {
            Args::GetDescriptorEXT(a) if a.descriptor_info.get().is_some_and(|info| info.ty == STRUCTURE) => {
                vec![&raw const (*a.descriptor_info.raw()).data.acceleration_structure]
            }
            Args::WriteResourceDescriptorsEXT(a) => {
                let ranges =
                    a.resources.iter().filter(|info| info.ty == STRUCTURE).map(|of| of.data.address_range.raw());
                ranges.filter(|range| !range.is_null()).map(|range| &raw const (*range).address).collect()
            }
            _ => Vec::new(),
        }
    }
}

impl Objects {
    /// Learns how to translate what the captured driver answered into what this one did.
    pub fn compare_answers(&mut self, state: &State, captured: &Call, here: &Call) -> Result<(), Error> {
        match (captured.args(), here.args()) {
            (Args::GetBufferDeviceAddress(a), Args::GetBufferDeviceAddress(b)) => {
                let id = a.info.get().map_or(vk::BufferId(0), |info| info.buffer);
                let must_stay = self.device.captured_addresses.as_ref().is_some_and(|of| !of.may_move(id));
                if must_stay && a.result != b.result {
                    return Err(Error::Device(format!("buffer {} did not get its captured address again", id.0)));
                }
                self.addresses.insert_buffer(
                    id.0,
                    a.result,
                    state.buffer(id).map_or(0, |buffer| buffer.size),
                    b.result,
                );
            }
            (Args::GetAccelerationStructureDeviceAddressKHR(a), Args::GetAccelerationStructureDeviceAddressKHR(b)) => {
                let id = a.info.get().map_or(0, |info| info.acceleration_structure.0);
                self.addresses.insert_structure(id, a.result, b.result, true);
            }
            (Args::GetRayTracingShaderGroupHandlesKHR(a), Args::GetRayTracingShaderGroupHandlesKHR(b)) => {
                self.addresses.group_handles.learn(a, &b.data);
            }
            (Args::GetDescriptorEXT(a), Args::GetDescriptorEXT(b)) if self.device.copies_descriptor_buffers() => {
                self.descriptor_buffers.learn(&self.handles, a, &b.descriptor);
            }
            (Args::GetDescriptorEXT(a), Args::GetDescriptorEXT(b)) => {
                let is_sampler = a.descriptor_info.get().is_some_and(|info| info.ty == vk::DescriptorType::SAMPLER);
                self.addresses.descriptors.insert(&a.descriptor, &b.descriptor, is_sampler);
            }
            (Args::WriteResourceDescriptorsEXT(a), Args::WriteResourceDescriptorsEXT(b)) => {
                let pairs = a.descriptors.iter().zip(b.descriptors.get());
                pairs.for_each(|(a, b)| self.addresses.descriptors.insert(&a.address, &b.address, false));
            }
            (Args::WriteSamplerDescriptorsEXT(a), Args::WriteSamplerDescriptorsEXT(b)) => {
                let pairs = a.descriptors.iter().zip(b.descriptors.get());
                pairs.for_each(|(a, b)| self.addresses.descriptors.insert(&a.address, &b.address, true));
            }
            _ => {}
        }
        Ok(())
    }

    /// Call this after the creation of an acceleration structure, whose address is that of its place in its buffer.
    pub fn learn_structure(&mut self, state: &State, call: &Call) -> Option<()> {
        let (id, storage) = state.created_structure(call.args())?;
        let captured = state.buffer(storage.buffer)?.address?.wrapping_add(storage.offset);
        let handle = self.handles.get(id).ok()?;
        let info = raw::AccelerationStructureDeviceAddressInfoKHR::default().acceleration_structure(handle);
        let ask = self.device.acceleration.get_acceleration_structure_device_address_khr;
        // SAFETY: the structure is this device's, and its buffer has an address.
        let here = unsafe { ask(self.device.raw.handle(), &info) };
        self.addresses.insert_structure(id.0, captured, here, false);
        Some(())
    }
}
