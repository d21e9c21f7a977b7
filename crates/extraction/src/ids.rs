//! Typed names for a capture's objects, for the roles that they play in a draw, and for shader stages.

use std::fmt;

use serde::{Deserialize, Serialize, Serializer};
use vkscope_registry::vk::ShaderStageFlags;
use vkscope_spirv::inspect::Stage;

use crate::Constant;

/// A buffer, image, view, sampler, shader, pipeline or other object. No two objects of a capture have the same id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct ResourceId(pub u64);

impl From<u64> for ResourceId {
    fn from(id: u64) -> Self {
        Self(id)
    }
}

impl fmt::Display for ResourceId {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(out)
    }
}

macro_rules! roles {
    ($($(#[$doc:meta])* $role:ident,)*) => {
        /// What a draw uses a resource as.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Role {
            $($(#[$doc])* $role,)*
            /// A shader module or shader object. Only a [`Use`](crate::Use) has this role.
            Shader,
            /// Only a [`Use`](crate::Use) has this role.
            Pipeline,
        }

        impl Role {
            /// As JSON spells it, such as `transform_feedback`.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$role => vkscope_state::Role::$role.name(),)*
                    Self::Shader => "shader",
                    Self::Pipeline => "pipeline",
                }
            }
        }

        pub fn role_of(binding: &vkscope_state::Binding) -> Role {
            match binding.role {
                $(vkscope_state::Role::$role => Role::$role,)*
            }
        }
    };
}

roles! {
    Descriptor,
    Color,
    Depth,
    Stencil,
    Resolve,
    TransformFeedback,
    Vertex,
    Index,
    /// The buffer that holds an indirect command's arguments.
    Indirect,
    /// The buffer that holds an indirect command's count.
    Count,
    /// The predicate of conditional rendering.
    Condition,
    /// Of a copy, a blit or a build.
    Source,
    /// Of a copy, a blit, a clear or a build.
    Destination,
    /// An attachment whose earlier contents a pass starts from. It is listed at the pass's first draw.
    Loaded,
    /// A resource that a barrier names.
    Barrier,
    /// A buffer that a shader could reach by its address.
    Address,
    /// A shader binding table.
    ShaderTable,
}

impl fmt::Display for Role {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(self.name())
    }
}

impl Serialize for Role {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.serialize_str(self.name())
    }
}

/// A shader's stage, and its `VkShaderStageFlagBits`.
pub fn stage_of(shader: &vkscope_state::ShaderBinding) -> (Stage, Constant) {
    let stage = match shader.code.stage {
        ShaderStageFlags::VERTEX => Stage::Vertex,
        ShaderStageFlags::TESSELLATION_CONTROL => Stage::TessellationControl,
        ShaderStageFlags::TESSELLATION_EVALUATION => Stage::TessellationEvaluation,
        ShaderStageFlags::GEOMETRY => Stage::Geometry,
        ShaderStageFlags::TASK_EXT => Stage::Task,
        ShaderStageFlags::MESH_EXT => Stage::Mesh,
        ShaderStageFlags::FRAGMENT => Stage::Fragment,
        ShaderStageFlags::COMPUTE => Stage::Compute,
        ShaderStageFlags::RAYGEN_KHR => Stage::RayGeneration,
        ShaderStageFlags::INTERSECTION_KHR => Stage::Intersection,
        ShaderStageFlags::ANY_HIT_KHR => Stage::AnyHit,
        ShaderStageFlags::CLOSEST_HIT_KHR => Stage::ClosestHit,
        ShaderStageFlags::MISS_KHR => Stage::Miss,
        ShaderStageFlags::CALLABLE_KHR => Stage::Callable,
        _ => Stage::Unknown,
    };
    (stage, Constant::new(shader.code.stage.0.cast_signed(), ShaderStageFlags::names()))
}
