//! One pipeline with extended dynamic state 1 to 3 and dynamic vertex input. Each change lasts to the end.
//!
//! | draw | changes before it |
//! |---|---|
//! | 1 | all state is set: a strip of the `R32G32_SFLOAT` corners in `corners` |
//! | 2 | vertex input: the `R8G8_UNORM` corners at offset 32, which make a kite; bound with a size |
//! | 3 | topology, a list, and so one triangle; depth compare `ALWAYS` |
//! | 4 | blend equation, additive; colour write mask, no green |
//! | 5 | rasterizer discard, so nothing shows |
//! | 6 | no discard; a strip; back faces culled; no blending; no depth writes; a smaller scissor |
//!
//! Files: `color.raw`, `depth.raw`.

use vk::DynamicState as State;

use crate::harness::*;

const STATES: &[State] = &[
    State::VIEWPORT_WITH_COUNT,
    State::SCISSOR_WITH_COUNT,
    State::CULL_MODE,
    State::FRONT_FACE,
    State::PRIMITIVE_TOPOLOGY,
    State::DEPTH_TEST_ENABLE,
    State::DEPTH_WRITE_ENABLE,
    State::DEPTH_COMPARE_OP,
    State::DEPTH_BOUNDS_TEST_ENABLE,
    State::STENCIL_TEST_ENABLE,
    State::STENCIL_OP,
    State::RASTERIZER_DISCARD_ENABLE,
    State::DEPTH_BIAS_ENABLE,
    State::PRIMITIVE_RESTART_ENABLE,
    State::POLYGON_MODE_EXT,
    State::RASTERIZATION_SAMPLES_EXT,
    State::SAMPLE_MASK_EXT,
    State::ALPHA_TO_COVERAGE_ENABLE_EXT,
    State::COLOR_BLEND_ENABLE_EXT,
    State::COLOR_BLEND_EQUATION_EXT,
    State::COLOR_WRITE_MASK_EXT,
    State::VERTEX_INPUT_EXT,
];

#[repr(C)]
struct Corners([[f32; 2]; 4], [[u8; 4]; 4]);

const CORNERS: Corners = Corners(
    [[0.0, 0.0], [1.0, 0.0], [0.0, 1.0], [1.0, 1.0]],
    [[0, 0, 0, 0], [255, 60, 0, 0], [60, 255, 0, 0], [255, 255, 0, 0]],
);

pub unsafe fn run() -> Result<()> {
    let mut input = vk::PhysicalDeviceVertexInputDynamicStateFeaturesEXT::default().vertex_input_dynamic_state(true);
    let mut third = vk::PhysicalDeviceExtendedDynamicState3FeaturesEXT::default()
        .extended_dynamic_state3_polygon_mode(true)
        .extended_dynamic_state3_rasterization_samples(true)
        .extended_dynamic_state3_sample_mask(true)
        .extended_dynamic_state3_alpha_to_coverage_enable(true)
        .extended_dynamic_state3_color_blend_enable(true)
        .extended_dynamic_state3_color_blend_equation(true)
        .extended_dynamic_state3_color_write_mask(true);
    let needs =
        Needs::default().extension(ext::vertex_input_dynamic_state::NAME).extension(ext::extended_dynamic_state3::NAME);
    let gpu = Gpu::with(needs.features(&mut input).features(&mut third))?;
    let input = gpu.load(ext::vertex_input_dynamic_state::Device::new);
    let third = gpu.load(ext::extended_dynamic_state3::Device::new);
    let canvas = Canvas::new(&gpu)?;
    let pass = canvas.pass(Load::CLEAR)?;
    let corners = gpu.buffer("corners", BufferUsage::VERTEX_BUFFER, &CORNERS)?;
    let layout = gpu.layout_of(&[])?;
    let vertex = quad_vertex(
        "layout(location = 0) in vec2 corner;",
        "uv = corner; gl_Position.xy = quad.rect.xy + corner * quad.rect.zw;",
    );
    let dynamic = vk::PipelineDynamicStateCreateInfo::default().dynamic_states(STATES);
    let uncounted = vk::PipelineViewportStateCreateInfo::default();
    let pipeline = Graphics::new(layout, pass.handle, &vertex, &plain_fragment()).build_with(&gpu, |info| {
        info.p_dynamic_state = std::ptr::from_ref(&dynamic).cast();
        info.p_viewport_state = std::ptr::from_ref(&uncounted).cast();
        info.p_vertex_input_state = std::ptr::null();
    })?;

    pass.execute(|cmd| {
        let draw = |number| {
            if reaches(number) {
                gpu.push(cmd, layout, 0, &Quad::nth(number));
                gpu.cmd_draw(cmd, 4, 1, 0, 0);
            }
        };
        let set_corners = |format, offset, stride: u32| {
            let binding = vk::VertexInputBindingDescription2EXT::default().stride(stride).divisor(1);
            input.cmd_set_vertex_input(
                cmd,
                &[binding],
                &[vk::VertexInputAttributeDescription2EXT::default().format(format)],
            );
            gpu.cmd_bind_vertex_buffers2(cmd, 0, &[corners.handle], &[offset], Some(&[(4 * stride).into()]), None);
        };
        gpu.cmd_bind_pipeline(cmd, vk::PipelineBindPoint::GRAPHICS, pipeline);
        set_first_state(&gpu, &third, cmd);
        set_corners(vk::Format::R32G32_SFLOAT, 0, 8);
        draw(1);
        set_corners(vk::Format::R8G8_UNORM, 32, 4);
        draw(2);
        gpu.cmd_set_primitive_topology(cmd, vk::PrimitiveTopology::TRIANGLE_LIST);
        gpu.cmd_set_depth_compare_op(cmd, vk::CompareOp::ALWAYS);
        draw(3);
        third.cmd_set_color_blend_equation(cmd, 0, &[blend_onto(vk::BlendFactor::ONE)]);
        third.cmd_set_color_write_mask(cmd, 0, &[vk::ColorComponentFlags::RGBA ^ vk::ColorComponentFlags::G]);
        draw(4);
        gpu.cmd_set_rasterizer_discard_enable(cmd, true);
        draw(5);
        gpu.cmd_set_rasterizer_discard_enable(cmd, false);
        gpu.cmd_set_primitive_topology(cmd, vk::PrimitiveTopology::TRIANGLE_STRIP);
        gpu.cmd_set_cull_mode(cmd, vk::CullModeFlags::BACK);
        third.cmd_set_color_blend_enable(cmd, 0, &[vk::FALSE]);
        gpu.cmd_set_depth_write_enable(cmd, false);
        gpu.cmd_set_scissor_with_count(cmd, &[square(56).into()]);
        draw(6);
    })?;
    canvas.save()
}

fn blend_onto(destination: vk::BlendFactor) -> vk::ColorBlendEquationEXT {
    vk::ColorBlendEquationEXT::default()
        .src_color_blend_factor(vk::BlendFactor::SRC_ALPHA)
        .dst_color_blend_factor(destination)
        .dst_alpha_blend_factor(vk::BlendFactor::ONE)
}

unsafe fn set_first_state(gpu: &Gpu, third: &ext::extended_dynamic_state3::Device, cmd: vk::CommandBuffer) {
    let keep = vk::StencilOp::KEEP;
    gpu.cmd_set_viewport_with_count(cmd, &[viewport(CANVAS_EXTENT)]);
    gpu.cmd_set_scissor_with_count(cmd, &[CANVAS_EXTENT.into()]);
    gpu.cmd_set_cull_mode(cmd, vk::CullModeFlags::NONE);
    gpu.cmd_set_front_face(cmd, vk::FrontFace::CLOCKWISE);
    gpu.cmd_set_primitive_topology(cmd, vk::PrimitiveTopology::TRIANGLE_STRIP);
    gpu.cmd_set_depth_test_enable(cmd, true);
    gpu.cmd_set_depth_write_enable(cmd, true);
    gpu.cmd_set_depth_compare_op(cmd, vk::CompareOp::LESS_OR_EQUAL);
    gpu.cmd_set_depth_bounds_test_enable(cmd, false);
    gpu.cmd_set_stencil_test_enable(cmd, false);
    gpu.cmd_set_stencil_op(cmd, vk::StencilFaceFlags::FRONT_AND_BACK, keep, keep, keep, vk::CompareOp::ALWAYS);
    gpu.cmd_set_rasterizer_discard_enable(cmd, false);
    gpu.cmd_set_depth_bias_enable(cmd, false);
    gpu.cmd_set_primitive_restart_enable(cmd, false);
    third.cmd_set_polygon_mode(cmd, vk::PolygonMode::FILL);
    third.cmd_set_rasterization_samples(cmd, vk::SampleCountFlags::TYPE_1);
    third.cmd_set_sample_mask(cmd, vk::SampleCountFlags::TYPE_1, &[u32::MAX]);
    third.cmd_set_alpha_to_coverage_enable(cmd, false);
    third.cmd_set_color_blend_enable(cmd, 0, &[vk::TRUE]);
    third.cmd_set_color_blend_equation(cmd, 0, &[blend_onto(vk::BlendFactor::ONE_MINUS_SRC_ALPHA)]);
    third.cmd_set_color_write_mask(cmd, 0, &[vk::ColorComponentFlags::RGBA]);
}
