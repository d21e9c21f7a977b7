//! Finds out whether a capture needs a replay that can stop between two commands. Other captures are spared that cost.

use vkscope_capture_format::Summary;
use vkscope_registry::{Arguments, args};

use crate::Extras;

/// What a capture's commands ask of its replay.
#[derive(Clone, Copy)]
pub struct Stops {
    pub has_addresses: bool,
    /// Of the shaders' tables for buffers and for acceleration structures.
    pub max_table_entries: [u64; 2],
    /// A command may need memory read just before or after it.
    pub between_commands: bool,
    pub inside_passes: bool,
    /// On another driver, a draw may then need memory read just before it.
    pub has_descriptor_buffers: bool,
}

impl Stops {
    pub fn of(capture: &Summary) -> Self {
        let has = |ids: &[u32]| ids.iter().any(|id| capture.call_counts.contains_key(id));
        let inside_passes = has(&[args::CmdExecuteGeneratedCommandsEXT::ID, args::CmdPushDataEXT::ID]);
        let between_commands = has(&[
            args::CreateAccelerationStructureKHR::ID,
            args::CreateAccelerationStructure2KHR::ID,
            args::CreateRayTracingPipelinesKHR::ID,
            args::CmdCopyMemoryIndirectKHR::ID,
            args::CmdCopyMemoryIndirectNV::ID,
            args::CmdCopyMemoryToImageIndirectKHR::ID,
            args::CmdCopyMemoryToImageIndirectNV::ID,
            args::GetDescriptorEXT::ID,
            args::WriteResourceDescriptorsEXT::ID,
            args::WriteSamplerDescriptorsEXT::ID,
        ]);
        let has_addresses =
            has(&[args::GetBufferDeviceAddress::ID, args::GetAccelerationStructureDeviceAddressKHR::ID]);
        let count = |id| capture.call_counts.get(&id).copied().unwrap_or(0).min(u32::MAX.into());
        let structures =
            count(args::CreateAccelerationStructureKHR::ID) + count(args::CreateAccelerationStructure2KHR::ID);
        // An entry begins at address 0, at each start and end, and where a buffer's slack ends.
        let max_table_entries = [1 + 3 * count(args::GetBufferDeviceAddress::ID), 1 + 2 * structures];
        let has_descriptor_buffers = has(&[args::CmdBindDescriptorBuffersEXT::ID]);
        let between_commands = between_commands || inside_passes;
        Self { has_addresses, max_table_entries, between_commands, inside_passes, has_descriptor_buffers }
    }

    /// Adds the features that translated shaders benefit from.
    pub fn widen(self, mut extras: Extras) -> Extras {
        extras.features.extend(self.has_addresses.then_some("shaderInt64"));
        extras
    }
}
