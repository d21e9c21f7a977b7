//! A pipeline's state as it holds at a draw. The field names here are those of the JSON that users read.

mod dynamic;
mod given;

use serde::Serialize;
use vkscope_registry::vk;

pub(crate) use given::GivenState;

#[derive(Clone, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum PipelineState {
    Graphics(Box<GraphicsState>),
    Compute { required_subgroup_size: Option<u32> },
    RayTracing { max_recursion_depth: u32, groups: Vec<ShaderGroup> },
}

/// Its numbers are positions among the draw's shaders.
#[derive(Clone, Serialize)]
pub struct ShaderGroup {
    pub group_type: vk::RayTracingShaderGroupTypeKHR,
    pub general: Option<u32>,
    pub closest_hit: Option<u32>,
    pub any_hit: Option<u32>,
    pub intersection: Option<u32>,
}

impl ShaderGroup {
    pub(crate) fn shifted(&self, by: u32) -> Self {
        let [general, closest_hit, any_hit, intersection] =
            [self.general, self.closest_hit, self.any_hit, self.intersection].map(|shader| shader?.checked_add(by));
        Self { group_type: self.group_type, general, closest_hit, any_hit, intersection }
    }
}

/// What a pipeline has no use for, such as depth state without a depth attachment, is all zeros.
#[derive(Clone, Default, Serialize)]
pub struct GraphicsState {
    pub vertex_input: VertexInput,
    pub input_assembly: InputAssembly,
    pub rasterization: Rasterization,
    pub multisample: Multisample,
    pub depth: Depth,
    pub stencil: Stencil,
    pub blend: Blend,
    pub viewports: Vec<Viewport>,
    pub scissors: Vec<Rectangle>,
    /// The pipeline's dynamic states. Empty with shader objects, for which all state is dynamic.
    pub dynamic: Vec<vk::DynamicState>,
}

#[derive(Clone, Default, Serialize)]
pub struct VertexInput {
    pub bindings: Vec<VertexBinding>,
    pub attributes: Vec<VertexAttribute>,
}

#[derive(Clone, Copy, Serialize)]
pub struct VertexBinding {
    pub binding: u32,
    pub stride: u64,
    pub per_instance: bool,
    /// How many instances share one element; 0 for all.
    pub divisor: u32,
}

#[derive(Clone, Copy, Serialize)]
pub struct VertexAttribute {
    pub location: u32,
    pub binding: u32,
    pub format: vk::Format,
    pub offset: u32,
}

#[derive(Clone, Copy, Default, Serialize)]
pub struct InputAssembly {
    pub topology: vk::PrimitiveTopology,
    pub primitive_restart: bool,
    pub patch_control_points: u32,
}

#[derive(Clone, Copy, Default, Serialize)]
pub struct Rasterization {
    pub discard: bool,
    pub polygon_mode: vk::PolygonMode,
    pub cull_mode: vk::CullModeFlags,
    pub front_face: vk::FrontFace,
    pub line_width: f32,
    pub line_mode: vk::LineRasterizationMode,
    pub provoking_vertex: vk::ProvokingVertexModeEXT,
    pub depth_clamp: bool,
    /// Null if it is the opposite of `depth_clamp`.
    pub depth_clip: Option<bool>,
    pub depth_bias: bool,
    pub depth_bias_factors: DepthBias,
}

#[derive(Clone, Copy, Default, Serialize)]
pub struct DepthBias {
    pub constant: f32,
    pub clamp: f32,
    pub slope: f32,
}

#[derive(Clone, Default, Serialize)]
pub struct Multisample {
    pub samples: u32,
    /// Empty if it has every sample.
    pub sample_mask: Vec<u32>,
    /// The minimum fraction of samples that are shaded, if sample shading is on.
    pub sample_shading: Option<f32>,
    pub alpha_to_coverage: bool,
    pub alpha_to_one: bool,
}

#[derive(Clone, Copy, Default, Serialize)]
pub struct Depth {
    pub test: bool,
    pub write: bool,
    pub compare_op: vk::CompareOp,
    pub bounds_test: bool,
    pub bounds: [f32; 2],
}

#[derive(Clone, Copy, Default, Serialize)]
pub struct Stencil {
    pub test: bool,
    pub front: StencilFace,
    pub back: StencilFace,
}

#[derive(Clone, Copy, Default, Serialize)]
pub struct StencilFace {
    #[serde(flatten)]
    pub ops: StencilOps,
    pub compare_mask: u32,
    pub write_mask: u32,
    pub reference: u32,
}

#[derive(Clone, Copy, Default, Serialize)]
pub struct StencilOps {
    pub fail_op: vk::StencilOp,
    pub pass_op: vk::StencilOp,
    pub depth_fail_op: vk::StencilOp,
    pub compare_op: vk::CompareOp,
}

#[derive(Clone, Default, Serialize)]
pub struct Blend {
    pub logic_op_enabled: bool,
    pub logic_op: vk::LogicOp,
    pub constants: [f32; 4],
    pub attachments: Vec<AttachmentBlend>,
}

#[derive(Clone, Copy, Default, Serialize)]
pub struct AttachmentBlend {
    pub enabled: bool,
    pub color: Equation,
    pub alpha: Equation,
    pub write_mask: vk::ColorComponentFlags,
    /// By `VK_EXT_color_write_enable`.
    pub writes_disabled: bool,
}

#[derive(Clone, Copy, Default, Serialize)]
pub struct Equation {
    pub source: vk::BlendFactor,
    pub destination: vk::BlendFactor,
    pub op: vk::BlendOp,
}

#[derive(Clone, Copy, Default, Serialize)]
pub struct Viewport {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
    pub min_depth: f32,
    pub max_depth: f32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Rectangle {
    pub x: i32,
    pub y: i32,
    pub width: u32,
    pub height: u32,
}

impl From<&vk::Viewport> for Viewport {
    fn from(&vk::Viewport { x, y, width, height, min_depth, max_depth }: &vk::Viewport) -> Self {
        Self { x, y, width, height, min_depth, max_depth }
    }
}

impl From<&vk::Rect2D> for Rectangle {
    fn from(of: &vk::Rect2D) -> Self {
        Self { x: of.offset.x, y: of.offset.y, width: of.extent.width, height: of.extent.height }
    }
}

/// The first and second versions of a struct have the same field names.
macro_rules! equations {
    ($of:expr) => {
        (
            Equation {
                source: $of.src_color_blend_factor,
                destination: $of.dst_color_blend_factor,
                op: $of.color_blend_op,
            },
            Equation {
                source: $of.src_alpha_blend_factor,
                destination: $of.dst_alpha_blend_factor,
                op: $of.alpha_blend_op,
            },
        )
    };
}
use equations;

macro_rules! stencil_ops {
    ($of:expr) => {
        StencilOps {
            fail_op: $of.fail_op,
            pass_op: $of.pass_op,
            depth_fail_op: $of.depth_fail_op,
            compare_op: $of.compare_op,
        }
    };
}
use stencil_ops;

macro_rules! depth_bias {
    ($of:expr) => {
        DepthBias {
            constant: $of.depth_bias_constant_factor,
            clamp: $of.depth_bias_clamp,
            slope: $of.depth_bias_slope_factor,
        }
    };
}
use depth_bias;

/// Above any device's count of viewports or colour attachments.
const MAX_SLOTS: usize = 256;
