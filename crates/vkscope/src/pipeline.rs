//! A pipeline's state as it holds at a draw, which [`Draw::pipeline_state`](crate::Draw::pipeline_state) gives.

use vkscope_registry::vk;
use vkscope_state::pipeline_state as inner;

use crate::Constant;

/// Static and dynamic state merged.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum PipelineState {
    Graphics(Box<GraphicsState>),
    #[non_exhaustive]
    Compute {
        required_subgroup_size: Option<u32>,
    },
    #[non_exhaustive]
    RayTracing {
        max_recursion_depth: u32,
        groups: Vec<ShaderGroup>,
    },
}

impl PipelineState {
    pub fn graphics(self) -> Option<GraphicsState> {
        if let Self::Graphics(state) = self { Some(*state) } else { None }
    }

    pub(crate) fn of(state: &inner::PipelineState) -> Self {
        match *state {
            inner::PipelineState::Graphics(ref state) => Self::Graphics(Box::new(state.public())),
            inner::PipelineState::Compute { required_subgroup_size } => Self::Compute { required_subgroup_size },
            inner::PipelineState::RayTracing { max_recursion_depth, ref groups } => {
                Self::RayTracing { max_recursion_depth, groups: groups.public() }
            }
        }
    }
}

/// Copies a value of the state model, which may change, into the type that is promised for it.
trait Public<T> {
    fn public(&self) -> T;
}

impl<I: Public<T>, T> Public<Vec<T>> for Vec<I> {
    fn public(&self) -> Vec<T> {
        self.iter().map(I::public).collect()
    }
}

impl Public<u32> for vk::ColorComponentFlags {
    fn public(&self) -> u32 {
        self.0
    }
}

impl Public<Constant> for vk::CullModeFlags {
    fn public(&self) -> Constant {
        Constant::new(self.0.cast_signed(), Self::names())
    }
}

macro_rules! plain {
    ($($plain:ty),*) => {
        $(impl Public<Self> for $plain {
            fn public(&self) -> Self {
                *self
            }
        })*
    };
}

plain!(bool, i32, u32, u64, f32, Option<bool>, Option<u32>, Option<f32>, [f32; 2], [f32; 4]);

macro_rules! enums {
    ($($name:ident),*) => {
        $(impl Public<Constant> for vk::$name {
            fn public(&self) -> Constant {
                Constant::new(self.0, Self::names())
            }
        })*
    };
}

enums! {
    BlendFactor, BlendOp, CompareOp, DynamicState, Format, FrontFace, LineRasterizationMode, LogicOp, PolygonMode,
    PrimitiveTopology, ProvokingVertexModeEXT, RayTracingShaderGroupTypeKHR, StencilOp
}

/// Declares structs that have the names and the fields of the state model's.
macro_rules! structs {
    ($($(#[$doc:meta])* struct $name:ident { $($(#[$field_doc:meta])* $field:ident: $type:ty,)* })*) => {
        $(
            $(#[$doc])*
            #[derive(Clone, Debug, PartialEq)]
            #[non_exhaustive]
            pub struct $name {
                $($(#[$field_doc])* pub $field: $type,)*
            }

            impl Public<$name> for inner::$name {
                fn public(&self) -> $name {
                    $name { $($field: self.$field.public(),)* }
                }
            }
        )*
    };
}

structs! {
    /// Its numbers are positions among the draw's shaders.
    struct ShaderGroup {
        group_type: Constant,
        general: Option<u32>,
        closest_hit: Option<u32>,
        any_hit: Option<u32>,
        intersection: Option<u32>,
    }

    /// What a pipeline has no use for, such as depth state without a depth attachment, is all zeros.
    struct GraphicsState {
        vertex_input: VertexInput,
        input_assembly: InputAssembly,
        rasterization: Rasterization,
        multisample: Multisample,
        depth: Depth,
        stencil: Stencil,
        blend: Blend,
        viewports: Vec<Viewport>,
        scissors: Vec<Rectangle>,
        /// What the pipeline leaves to commands. Empty with shader objects, which leave everything.
        dynamic: Vec<Constant>,
    }

    struct VertexInput {
        bindings: Vec<VertexBinding>,
        attributes: Vec<VertexAttribute>,
    }

    struct VertexBinding {
        binding: u32,
        stride: u64,
        per_instance: bool,
        /// How many instances share one element; 0 for all.
        divisor: u32,
    }

    struct VertexAttribute {
        location: u32,
        binding: u32,
        format: Constant,
        offset: u32,
    }

    struct InputAssembly {
        topology: Constant,
        primitive_restart: bool,
        patch_control_points: u32,
    }

    struct Rasterization {
        discard: bool,
        polygon_mode: Constant,
        cull_mode: Constant,
        front_face: Constant,
        line_width: f32,
        line_mode: Constant,
        provoking_vertex: Constant,
        depth_clamp: bool,
        /// `None` if it is the opposite of `depth_clamp`.
        depth_clip: Option<bool>,
        depth_bias: bool,
        depth_bias_factors: DepthBias,
    }

    struct DepthBias {
        constant: f32,
        clamp: f32,
        slope: f32,
    }

    struct Multisample {
        samples: u32,
        /// Empty if it has every sample.
        sample_mask: Vec<u32>,
        /// `minSampleShading`, if sample shading is on.
        sample_shading: Option<f32>,
        alpha_to_coverage: bool,
        alpha_to_one: bool,
    }

    struct Depth {
        test: bool,
        write: bool,
        compare_op: Constant,
        bounds_test: bool,
        bounds: [f32; 2],
    }

    struct Stencil {
        test: bool,
        front: StencilFace,
        back: StencilFace,
    }

    struct StencilFace {
        ops: StencilOps,
        compare_mask: u32,
        write_mask: u32,
        reference: u32,
    }

    struct StencilOps {
        fail_op: Constant,
        pass_op: Constant,
        depth_fail_op: Constant,
        compare_op: Constant,
    }

    struct Blend {
        logic_op_enabled: bool,
        logic_op: Constant,
        constants: [f32; 4],
        attachments: Vec<AttachmentBlend>,
    }

    struct AttachmentBlend {
        enabled: bool,
        color: Equation,
        alpha: Equation,
        /// `VkColorComponentFlags`.
        write_mask: u32,
        /// By `VK_EXT_color_write_enable`.
        writes_disabled: bool,
    }

    struct Equation {
        source: Constant,
        destination: Constant,
        op: Constant,
    }

    struct Viewport {
        x: f32,
        y: f32,
        width: f32,
        height: f32,
        min_depth: f32,
        max_depth: f32,
    }

    struct Rectangle {
        x: i32,
        y: i32,
        width: u32,
        height: u32,
    }
}
