//! Entry points, and the Vulkan stage of each.

use spirv::ExecutionModel;

use crate::Error;
use crate::instruction::{Id, Instruction, literal_bytes};

/// One `OpEntryPoint`.
#[derive(Debug, Clone)]
pub struct EntryPoint {
    name: String,
    #[doc(hidden)]
    pub model: Option<ExecutionModel>,
    pub function: Id,
    pub variables: Vec<Id>,
}

impl EntryPoint {
    pub(crate) fn parse(instruction: Instruction) -> Result<Self, Error> {
        let name: Vec<u8> = literal_bytes(instruction.operands_from(2)).collect();
        Ok(Self {
            model: ExecutionModel::from_u32(instruction.operand(0)?),
            function: instruction.operand(1)?,
            variables: instruction.operands_from(2 + name.len() / 4 + 1).to_vec(),
            name: String::from_utf8_lossy(&name).into_owned(),
        })
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its `VkShaderStageFlagBits`, or `None` if the execution model is not one of Vulkan's that we know.
    pub fn stage(&self) -> Option<u32> {
        Some(match self.model? {
            ExecutionModel::Vertex => 0x1,
            ExecutionModel::TessellationControl => 0x2,
            ExecutionModel::TessellationEvaluation => 0x4,
            ExecutionModel::Geometry => 0x8,
            ExecutionModel::Fragment => 0x10,
            ExecutionModel::GLCompute => 0x20,
            ExecutionModel::TaskEXT | ExecutionModel::TaskNV => 0x40,
            ExecutionModel::MeshEXT | ExecutionModel::MeshNV => 0x80,
            ExecutionModel::RayGenerationKHR => 0x100,
            ExecutionModel::AnyHitKHR => 0x200,
            ExecutionModel::ClosestHitKHR => 0x400,
            ExecutionModel::MissKHR => 0x800,
            ExecutionModel::IntersectionKHR => 0x1000,
            ExecutionModel::CallableKHR => 0x2000,
            ExecutionModel::Kernel => return None,
        })
    }
}
