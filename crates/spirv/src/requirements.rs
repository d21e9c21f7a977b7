//! What a module asks of the device that runs it.

use spirv::{Capability, ExecutionMode, Op};

use crate::Module;
use crate::instruction::literal_bytes;

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Requirements {
    /// The minor version of SPIR-V 1.
    pub minor_version: u32,
    capabilities: Vec<u32>,
    pub extensions: Vec<String>,
    /// Those that are given as plain numbers.
    pub workgroup_sizes: Vec<[u32; 3]>,
}

impl Requirements {
    /// Takes any spelling of the capability.
    pub fn has_capability(&self, name: &str) -> bool {
        name.parse().is_ok_and(|capability: Capability| self.capabilities.contains(&(capability as u32)))
    }
}

pub fn is_same_capability(one: &str, other: &str) -> bool {
    one == other || one.parse().is_ok_and(|one: Capability| other.parse() == Ok(one))
}

impl Module {
    #[doc(hidden)]
    pub fn requirements(&self) -> Requirements {
        let mut found = Requirements { minor_version: self.minor_version(), ..Requirements::default() };
        for instruction in self.instructions() {
            match instruction.op {
                Some(Op::Capability) => found.capabilities.extend(instruction.operands.first()),
                Some(Op::Extension) => {
                    found.extensions.push(
                        String::from_utf8_lossy(&literal_bytes(instruction.operands).collect::<Vec<_>>()).into_owned(),
                    );
                }
                Some(Op::ExecutionMode) => {
                    if let &[_, mode, x, y, z] = instruction.operands
                        && mode == ExecutionMode::LocalSize as u32
                    {
                        found.workgroup_sizes.push([x, y, z]);
                    }
                }
                Some(Op::Function) => break,
                _ => {}
            }
        }
        found
    }
}
