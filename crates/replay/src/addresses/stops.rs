//! Which captures need a replay that can stop between two commands. The others are spared what that costs.

use vkscope_api::{Arguments, args};
use vkscope_format::Summary;

use crate::Extras;

/// What a capture's commands ask of its replay.
#[derive(Clone, Copy)]
pub struct Stops {
    pub has_addresses: bool,
    /// A command may need memory read just before or after it.
    pub between_commands: bool,
    pub inside_passes: bool,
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
        Self { has_addresses, between_commands: between_commands || inside_passes, inside_passes }
    }

    /// Adds what translated shaders are better for.
    pub fn widen(self, mut extras: Extras) -> Extras {
        extras.features.extend(self.has_addresses.then_some("shaderInt64"));
        extras
    }
}
