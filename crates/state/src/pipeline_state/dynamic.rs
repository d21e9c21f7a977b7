//! Dynamic state, and how it is merged with a pipeline's static state.

use vkscope_registry::Args;
use vkscope_registry::vk::{self, DynamicState, StencilFaceFlags};

use super::*;

/// For each state that is one field: its name, its command, its field, and its value in the command's arguments.
macro_rules! plain_states {
    ($($state:ident, $command:ident, $($field:ident).+ = |$a:ident| $value:expr;)*) => {
        impl GraphicsState {
            fn set_plain(&mut self, args: Args) {
                match args {
                    $(Args::$command($a) => self.$($field).+ = $value,)*
                    _ => {}
                }
            }

            fn take_plain(&mut self, state: DynamicState, set: &Self) {
                match state {
                    $(DynamicState::$state => self.$($field).+.clone_from(&set.$($field).+),)*
                    _ => {}
                }
            }
        }
    };
}

plain_states! {
    PRIMITIVE_TOPOLOGY, CmdSetPrimitiveTopology, input_assembly.topology = |a| a.primitive_topology;
    PRIMITIVE_RESTART_ENABLE, CmdSetPrimitiveRestartEnable, input_assembly.primitive_restart = |a| a.primitive_restart_enable.get();
    PATCH_CONTROL_POINTS_EXT, CmdSetPatchControlPointsEXT, input_assembly.patch_control_points = |a| a.patch_control_points;
    VIEWPORT_WITH_COUNT, CmdSetViewportWithCount, viewports = |a| a.viewports.iter().map(Viewport::from).collect();
    SCISSOR_WITH_COUNT, CmdSetScissorWithCount, scissors = |a| a.scissors.iter().map(Rectangle::from).collect();
    RASTERIZER_DISCARD_ENABLE, CmdSetRasterizerDiscardEnable, rasterization.discard = |a| a.rasterizer_discard_enable.get();
    POLYGON_MODE_EXT, CmdSetPolygonModeEXT, rasterization.polygon_mode = |a| a.polygon_mode;
    CULL_MODE, CmdSetCullMode, rasterization.cull_mode = |a| a.cull_mode;
    FRONT_FACE, CmdSetFrontFace, rasterization.front_face = |a| a.front_face;
    LINE_WIDTH, CmdSetLineWidth, rasterization.line_width = |a| a.line_width;
    LINE_RASTERIZATION_MODE_EXT, CmdSetLineRasterizationModeEXT, rasterization.line_mode = |a| a.line_rasterization_mode;
    PROVOKING_VERTEX_MODE_EXT, CmdSetProvokingVertexModeEXT, rasterization.provoking_vertex = |a| a.provoking_vertex_mode;
    DEPTH_CLAMP_ENABLE_EXT, CmdSetDepthClampEnableEXT, rasterization.depth_clamp = |a| a.depth_clamp_enable.get();
    DEPTH_CLIP_ENABLE_EXT, CmdSetDepthClipEnableEXT, rasterization.depth_clip = |a| Some(a.depth_clip_enable.get());
    DEPTH_BIAS_ENABLE, CmdSetDepthBiasEnable, rasterization.depth_bias = |a| a.depth_bias_enable.get();
    DEPTH_BIAS, CmdSetDepthBias, rasterization.depth_bias_factors = |a| depth_bias!(a);
    RASTERIZATION_SAMPLES_EXT, CmdSetRasterizationSamplesEXT, multisample.samples = |a| a.rasterization_samples.0;
    SAMPLE_MASK_EXT, CmdSetSampleMaskEXT, multisample.sample_mask = |a| a.sample_mask.to_vec();
    ALPHA_TO_COVERAGE_ENABLE_EXT, CmdSetAlphaToCoverageEnableEXT, multisample.alpha_to_coverage = |a| a.alpha_to_coverage_enable.get();
    ALPHA_TO_ONE_ENABLE_EXT, CmdSetAlphaToOneEnableEXT, multisample.alpha_to_one = |a| a.alpha_to_one_enable.get();
    DEPTH_TEST_ENABLE, CmdSetDepthTestEnable, depth.test = |a| a.depth_test_enable.get();
    DEPTH_WRITE_ENABLE, CmdSetDepthWriteEnable, depth.write = |a| a.depth_write_enable.get();
    DEPTH_COMPARE_OP, CmdSetDepthCompareOp, depth.compare_op = |a| a.depth_compare_op;
    DEPTH_BOUNDS_TEST_ENABLE, CmdSetDepthBoundsTestEnable, depth.bounds_test = |a| a.depth_bounds_test_enable.get();
    DEPTH_BOUNDS, CmdSetDepthBounds, depth.bounds = |a| [a.min_depth_bounds, a.max_depth_bounds];
    STENCIL_TEST_ENABLE, CmdSetStencilTestEnable, stencil.test = |a| a.stencil_test_enable.get();
    LOGIC_OP_ENABLE_EXT, CmdSetLogicOpEnableEXT, blend.logic_op_enabled = |a| a.logic_op_enable.get();
    LOGIC_OP_EXT, CmdSetLogicOpEXT, blend.logic_op = |a| a.logic_op;
    BLEND_CONSTANTS, CmdSetBlendConstants, blend.constants = |a| a.blend_constants.get().try_into().unwrap_or_default();
}

impl GraphicsState {
    /// Applies a command to the dynamic state.
    pub(crate) fn set(&mut self, args: Args) {
        let attachments = &mut self.blend.attachments;
        match args {
            Args::CmdSetViewport(a) => {
                set_slots(&mut self.viewports, a.first_viewport, &a.viewports, |slot, of| *slot = of.into())
            }
            Args::CmdSetScissor(a) => {
                set_slots(&mut self.scissors, a.first_scissor, &a.scissors, |slot, of| *slot = of.into())
            }
            Args::CmdSetDepthBias2EXT(a) => {
                self.rasterization.depth_bias_factors =
                    a.depth_bias_info.get().map_or_else(Default::default, |of| depth_bias!(of));
            }
            Args::CmdSetStencilOp(a) => self.stencil.set(a.face_mask, |face| face.ops = stencil_ops!(a)),
            Args::CmdSetStencilCompareMask(a) => {
                self.stencil.set(a.face_mask, |face| face.compare_mask = a.compare_mask)
            }
            Args::CmdSetStencilWriteMask(a) => self.stencil.set(a.face_mask, |face| face.write_mask = a.write_mask),
            Args::CmdSetStencilReference(a) => self.stencil.set(a.face_mask, |face| face.reference = a.reference),
            Args::CmdSetColorBlendEnableEXT(a) => {
                set_slots(attachments, a.first_attachment, &a.color_blend_enables, |slot, on| slot.enabled = on.get())
            }
            Args::CmdSetColorBlendEquationEXT(a) => {
                set_slots(attachments, a.first_attachment, &a.color_blend_equations, |slot, of| {
                    (slot.color, slot.alpha) = equations!(of)
                });
            }
            Args::CmdSetColorWriteMaskEXT(a) => {
                set_slots(attachments, a.first_attachment, &a.color_write_masks, |slot, mask| slot.write_mask = *mask)
            }
            Args::CmdSetColorWriteEnableEXT(a) => {
                set_slots(attachments, 0, &a.color_write_enables, |slot, on| slot.writes_disabled = !on.get())
            }
            Args::CmdSetVertexInputEXT(a) => {
                let binding = |of: &vk::VertexInputBindingDescription2EXT| VertexBinding {
                    binding: of.binding,
                    stride: of.stride.into(),
                    per_instance: of.input_rate == vk::VertexInputRate::INSTANCE,
                    divisor: of.divisor,
                };
                let attribute =
                    |&vk::VertexInputAttributeDescription2EXT { location, binding, format, offset, .. }| {
                        VertexAttribute { location, binding, format, offset }
                    };
                self.vertex_input.bindings = a.vertex_binding_descriptions.iter().map(binding).collect();
                self.vertex_input.attributes = a.vertex_attribute_descriptions.iter().map(attribute).collect();
            }
            _ => self.set_plain(args),
        }
    }

    /// A pipeline's state, with what it leaves dynamic taken from what commands have `set`.
    pub(crate) fn merged(&self, set: &Self) -> Self {
        let mut merged = self.clone();
        self.dynamic.iter().for_each(|state| merged.take(*state, set));
        merged
    }

    fn take(&mut self, state: DynamicState, set: &Self) {
        let mut faces = |take: fn(&mut StencilFace, &StencilFace)| {
            take(&mut self.stencil.front, &set.stencil.front);
            take(&mut self.stencil.back, &set.stencil.back);
        };
        let mut attachments = |take: fn(&mut AttachmentBlend, &AttachmentBlend)| {
            set_slots(&mut self.blend.attachments, 0, &set.blend.attachments, take);
        };
        match state {
            DynamicState::VIEWPORT => {
                self.viewports.iter_mut().zip(&set.viewports).for_each(|(ours, set)| *ours = *set)
            }
            DynamicState::SCISSOR => self.scissors.iter_mut().zip(&set.scissors).for_each(|(ours, set)| *ours = *set),
            DynamicState::STENCIL_OP => faces(|ours, set| ours.ops = set.ops),
            DynamicState::STENCIL_COMPARE_MASK => faces(|ours, set| ours.compare_mask = set.compare_mask),
            DynamicState::STENCIL_WRITE_MASK => faces(|ours, set| ours.write_mask = set.write_mask),
            DynamicState::STENCIL_REFERENCE => faces(|ours, set| ours.reference = set.reference),
            DynamicState::COLOR_BLEND_ENABLE_EXT => attachments(|ours, set| ours.enabled = set.enabled),
            DynamicState::COLOR_BLEND_EQUATION_EXT => {
                attachments(|ours, set| (ours.color, ours.alpha) = (set.color, set.alpha))
            }
            DynamicState::COLOR_WRITE_MASK_EXT => attachments(|ours, set| ours.write_mask = set.write_mask),
            DynamicState::COLOR_WRITE_ENABLE_EXT => attachments(|ours, set| ours.writes_disabled = set.writes_disabled),
            DynamicState::VERTEX_INPUT_EXT => self.vertex_input.clone_from(&set.vertex_input),
            _ => self.take_plain(state, set),
        }
    }
}

impl Stencil {
    fn set(&mut self, faces: StencilFaceFlags, set: impl Fn(&mut StencilFace)) {
        let both = [(StencilFaceFlags::FRONT, &mut self.front), (StencilFaceFlags::BACK, &mut self.back)];
        both.into_iter().filter(|(face, _)| faces.intersects(*face)).for_each(|(_, face)| set(face));
    }
}

fn set_slots<T: Default + Clone, V>(slots: &mut Vec<T>, first: u32, values: &[V], set: impl Fn(&mut T, &V)) {
    slots.resize(slots.len().max(MAX_SLOTS.min(first as usize + values.len())), T::default());
    slots.iter_mut().skip(first as usize).zip(values).for_each(|(slot, value)| set(slot, value));
}
