//! The static state that a graphics pipeline is created with.

use vkscope_registry::vk::{self, GraphicsPipelineLibraryFlagsEXT as Parts};

use super::*;

#[derive(Clone, Default)]
pub struct GivenState {
    pub state: GraphicsState,
    /// The parts of the state that it has. A pipeline library has only some.
    parts: Parts,
}

/// The parts of a pipeline that hold a state. A library ignores the dynamic states of the parts that it lacks.
fn parts_with(state: vk::DynamicState) -> Parts {
    use vk::DynamicState as State;
    match state {
        State::VERTEX_INPUT_EXT
        | State::VERTEX_INPUT_BINDING_STRIDE
        | State::PRIMITIVE_TOPOLOGY
        | State::PRIMITIVE_RESTART_ENABLE => Parts::VERTEX_INPUT_INTERFACE_EXT,
        State::VIEWPORT
        | State::VIEWPORT_WITH_COUNT
        | State::SCISSOR
        | State::SCISSOR_WITH_COUNT
        | State::PATCH_CONTROL_POINTS_EXT
        | State::RASTERIZER_DISCARD_ENABLE
        | State::POLYGON_MODE_EXT
        | State::CULL_MODE
        | State::FRONT_FACE
        | State::LINE_WIDTH
        | State::LINE_RASTERIZATION_MODE_EXT
        | State::PROVOKING_VERTEX_MODE_EXT
        | State::DEPTH_CLAMP_ENABLE_EXT
        | State::DEPTH_CLIP_ENABLE_EXT
        | State::DEPTH_BIAS_ENABLE
        | State::DEPTH_BIAS => Parts::PRE_RASTERIZATION_SHADERS_EXT,
        State::DEPTH_TEST_ENABLE
        | State::DEPTH_WRITE_ENABLE
        | State::DEPTH_COMPARE_OP
        | State::DEPTH_BOUNDS_TEST_ENABLE
        | State::DEPTH_BOUNDS
        | State::STENCIL_TEST_ENABLE
        | State::STENCIL_OP
        | State::STENCIL_COMPARE_MASK
        | State::STENCIL_WRITE_MASK
        | State::STENCIL_REFERENCE => Parts::FRAGMENT_SHADER_EXT,
        State::RASTERIZATION_SAMPLES_EXT
        | State::SAMPLE_MASK_EXT
        | State::ALPHA_TO_COVERAGE_ENABLE_EXT
        | State::ALPHA_TO_ONE_ENABLE_EXT => Parts::FRAGMENT_SHADER_EXT | Parts::FRAGMENT_OUTPUT_INTERFACE_EXT,
        State::LOGIC_OP_ENABLE_EXT
        | State::LOGIC_OP_EXT
        | State::BLEND_CONSTANTS
        | State::COLOR_BLEND_ENABLE_EXT
        | State::COLOR_BLEND_EQUATION_EXT
        | State::COLOR_WRITE_MASK_EXT
        | State::COLOR_WRITE_ENABLE_EXT => Parts::FRAGMENT_OUTPUT_INTERFACE_EXT,
        _ => Parts(!0),
    }
}

impl GivenState {
    pub fn new(info: &vk::GraphicsPipelineCreateInfo, libraries: &[&Self]) -> Self {
        let own = info.next.find::<vk::GraphicsPipelineLibraryCreateInfoEXT>().map(|library| library.flags);
        let mut given = Self {
            state: GraphicsState::default(),
            parts: own.unwrap_or(Parts(if libraries.is_empty() { !0 } else { 0 })),
        };
        given.read_geometry(info);
        given.read_fragments(info);
        given.state.dynamic = info.dynamic_state.get().map_or_else(Vec::new, |of| of.dynamic_states.to_vec());
        given.state.dynamic.retain(|state| given.parts.intersects(parts_with(*state)));
        libraries.iter().for_each(|library| given.link(library));
        given
    }

    fn link(&mut self, library: &Self) {
        let (ours, theirs, has) = (&mut self.state, library.state.clone(), |part| library.parts.intersects(part));
        if has(Parts::VERTEX_INPUT_INTERFACE_EXT) {
            ours.vertex_input = theirs.vertex_input;
            ours.input_assembly = InputAssembly {
                patch_control_points: ours.input_assembly.patch_control_points,
                ..theirs.input_assembly
            };
        }
        if has(Parts::PRE_RASTERIZATION_SHADERS_EXT) {
            (ours.rasterization, ours.viewports, ours.scissors) =
                (theirs.rasterization, theirs.viewports, theirs.scissors);
            ours.input_assembly.patch_control_points = theirs.input_assembly.patch_control_points;
        }
        if has(Parts::FRAGMENT_SHADER_EXT) {
            (ours.depth, ours.stencil) = (theirs.depth, theirs.stencil);
        }
        if has(Parts::FRAGMENT_OUTPUT_INTERFACE_EXT) {
            (ours.blend, ours.multisample) = (theirs.blend, theirs.multisample);
        }
        let added: Vec<_> = theirs.dynamic.into_iter().filter(|state| !ours.dynamic.contains(state)).collect();
        ours.dynamic.extend(added);
        self.parts = self.parts | library.parts;
    }

    fn read_geometry(&mut self, info: &vk::GraphicsPipelineCreateInfo) {
        let state = &mut self.state;
        if let Some(of) = info.vertex_input_state.get() {
            let divisors = of
                .next
                .find::<vk::PipelineVertexInputDivisorStateCreateInfo>()
                .map_or(&[][..], |all| all.vertex_binding_divisors.get());
            let binding = |of: &vk::VertexInputBindingDescription| VertexBinding {
                binding: of.binding,
                stride: of.stride.into(),
                per_instance: of.input_rate == vk::VertexInputRate::INSTANCE,
                divisor: divisors.iter().find(|other| other.binding == of.binding).map_or(1, |of| of.divisor),
            };
            let attribute = |&vk::VertexInputAttributeDescription { location, binding, format, offset }| {
                VertexAttribute { location, binding, format, offset }
            };
            state.vertex_input.bindings = of.vertex_binding_descriptions.iter().map(binding).collect();
            state.vertex_input.attributes = of.vertex_attribute_descriptions.iter().map(attribute).collect();
        }
        if let Some(of) = info.input_assembly_state.get() {
            (state.input_assembly.topology, state.input_assembly.primitive_restart) =
                (of.topology, of.primitive_restart_enable.get());
        }
        state.input_assembly.patch_control_points =
            info.tessellation_state.get().map_or(0, |of| of.patch_control_points);
        if let Some(of) = info.viewport_state.get() {
            state.viewports = of.viewports.iter().map(Viewport::from).collect();
            state.viewports.resize(MAX_SLOTS.min(of.viewport_count as usize), Viewport::default());
            state.scissors = of.scissors.iter().map(Rectangle::from).collect();
            state.scissors.resize(MAX_SLOTS.min(of.scissor_count as usize), Rectangle::default());
        }
        if let Some(of) = info.rasterization_state.get() {
            state.rasterization = Rasterization {
                discard: of.rasterizer_discard_enable.get(),
                polygon_mode: of.polygon_mode,
                cull_mode: of.cull_mode,
                front_face: of.front_face,
                line_width: of.line_width,
                line_mode: (of.next.find::<vk::PipelineRasterizationLineStateCreateInfo>())
                    .map_or_else(Default::default, |of| of.line_rasterization_mode),
                provoking_vertex: (of.next.find::<vk::PipelineRasterizationProvokingVertexStateCreateInfoEXT>())
                    .map_or_else(Default::default, |of| of.provoking_vertex_mode),
                depth_clamp: of.depth_clamp_enable.get(),
                depth_clip: of
                    .next
                    .find::<vk::PipelineRasterizationDepthClipStateCreateInfoEXT>()
                    .map(|of| of.depth_clip_enable.get()),
                depth_bias: of.depth_bias_enable.get(),
                depth_bias_factors: depth_bias!(of),
            };
        }
    }

    fn read_fragments(&mut self, info: &vk::GraphicsPipelineCreateInfo) {
        let state = &mut self.state;
        if let Some(of) = info.multisample_state.get() {
            state.multisample = Multisample {
                samples: of.rasterization_samples.0,
                sample_mask: of.sample_mask.to_vec(),
                sample_shading: of.sample_shading_enable.get().then_some(of.min_sample_shading),
                alpha_to_coverage: of.alpha_to_coverage_enable.get(),
                alpha_to_one: of.alpha_to_one_enable.get(),
            };
        }
        if let Some(of) = info.depth_stencil_state.get() {
            let face = |of: &vk::StencilOpState| StencilFace {
                ops: stencil_ops!(of),
                compare_mask: of.compare_mask,
                write_mask: of.write_mask,
                reference: of.reference,
            };
            state.stencil =
                Stencil { test: of.stencil_test_enable.get(), front: face(&of.front), back: face(&of.back) };
            state.depth = Depth {
                test: of.depth_test_enable.get(),
                write: of.depth_write_enable.get(),
                compare_op: of.depth_compare_op,
                bounds_test: of.depth_bounds_test_enable.get(),
                bounds: [of.min_depth_bounds, of.max_depth_bounds],
            };
        }
        if let Some(of) = info.color_blend_state.get() {
            let switches = of
                .next
                .find::<vk::PipelineColorWriteCreateInfoEXT>()
                .map_or(&[][..], |of| of.color_write_enables.get());
            let attachment = |(slot, of): (usize, &vk::PipelineColorBlendAttachmentState)| {
                let ((color, alpha), writes_disabled) =
                    (equations!(of), switches.get(slot).is_some_and(|on| !on.get()));
                AttachmentBlend {
                    enabled: of.blend_enable.get(),
                    color,
                    alpha,
                    write_mask: of.color_write_mask,
                    writes_disabled,
                }
            };
            let attachments = of.attachments.iter().enumerate().map(attachment).collect();
            state.blend = Blend {
                logic_op_enabled: of.logic_op_enable.get(),
                logic_op: of.logic_op,
                constants: of.blend_constants,
                attachments,
            };
        }
    }
}
