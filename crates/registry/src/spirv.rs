//! What a device must have to take each SPIR-V capability and extension, by name. Any one enabler is enough.

use Enabler::*;

#[derive(Clone, Copy)]
pub enum Enabler {
    /// The minor version of Vulkan 1.
    Version(u32),
    Extension(&'static str),
    Feature(&'static str),
    /// `value` names a bit, or is `VK_TRUE` or `VK_FALSE`.
    Property {
        structure: &'static str,
        member: &'static str,
        value: &'static str,
    },
}

include!("generated/spirv.rs");
