//! Shader objects, with all state dynamic and set once, in dynamic rendering.
//!
//! | draw | fragment shader |
//! |---|---|
//! | 1-2 | `plain` |
//! | 3-4 | `textured`, which samples `picture` (set 0, binding 0); the vertex shader `quad` stays bound |
//!
//! Files: `color.raw`, `depth.raw`, `picture.raw`.

use std::slice;

use crate::harness::*;

pub unsafe fn run() -> Result<()> {
    let mut objects = vk::PhysicalDeviceShaderObjectFeaturesEXT::default().shader_object(true);
    let mut rendering = dynamic_rendering_feature();
    let gpu = Gpu::with(
        Needs::default().extension(ext::shader_object::NAME).features(&mut objects).features(&mut rendering),
    )?;
    let objects = gpu.load(ext::shader_object::Device::new);
    let canvas = Canvas::new(&gpu)?;
    let set = gpu.set(&[Descriptor::sampled(gpu.texture("picture", 1)?.view, gpu.sampler(vk::Filter::NEAREST)?)])?;
    let layout = gpu.layout_of(&[set])?;
    let shader = |name, stage, next_stage, source: String| {
        let code = compile(stage, &source)?;
        let info = vk::ShaderCreateInfoEXT::default()
            .stage(stage)
            .next_stage(next_stage)
            .code_type(vk::ShaderCodeTypeEXT::SPIRV)
            .code(bytes_of(&code[..]))
            .name(c"main")
            .set_layouts(slice::from_ref(&set.layout))
            .push_constant_ranges(&[PUSH_CONSTANTS]);
        let (handle, destroyer) =
            (objects.create_shaders(&[info], None).map_err(|(_, error)| error)?[0], objects.clone());
        gpu.name(gpu.own_with(handle, move |_| destroyer.destroy_shader(handle, None)), name)
    };
    let vertex = shader("quad", Stage::VERTEX, Stage::FRAGMENT, quad_vertex("", ""))?;
    let plain = shader("plain", Stage::FRAGMENT, Stage::empty(), plain_fragment())?;
    let textured = shader("textured", Stage::FRAGMENT, Stage::empty(), textured_fragment())?;

    gpu.execute(|cmd| {
        canvas.render(cmd, Load::CLEAR, Default::default(), || {
            set_all_state(&objects, cmd);
            gpu.bind_sets(cmd, vk::PipelineBindPoint::GRAPHICS, layout, &[set]);
            objects.cmd_bind_shaders(cmd, &[Stage::VERTEX, Stage::FRAGMENT], &[vertex, plain]);
            gpu.draw_quads(cmd, layout, 1..=2);
            objects.cmd_bind_shaders(cmd, &[Stage::FRAGMENT], &[textured]);
            gpu.draw_quads(cmd, layout, 3..=4);
        })
    })?;
    canvas.save()
}

unsafe fn set_all_state(objects: &ext::shader_object::Device, cmd: vk::CommandBuffer) {
    let blend = vk::ColorBlendEquationEXT::default()
        .src_color_blend_factor(vk::BlendFactor::SRC_ALPHA)
        .dst_color_blend_factor(vk::BlendFactor::ONE_MINUS_SRC_ALPHA)
        .dst_alpha_blend_factor(vk::BlendFactor::ONE);
    objects.cmd_set_vertex_input(cmd, &[], &[]);
    objects.cmd_set_primitive_topology(cmd, vk::PrimitiveTopology::TRIANGLE_LIST);
    objects.cmd_set_primitive_restart_enable(cmd, false);
    objects.cmd_set_viewport_with_count(cmd, &[viewport(CANVAS_EXTENT)]);
    objects.cmd_set_scissor_with_count(cmd, &[CANVAS_EXTENT.into()]);
    objects.cmd_set_rasterizer_discard_enable(cmd, false);
    objects.cmd_set_polygon_mode(cmd, vk::PolygonMode::FILL);
    objects.cmd_set_cull_mode(cmd, vk::CullModeFlags::NONE);
    objects.cmd_set_front_face(cmd, vk::FrontFace::CLOCKWISE);
    objects.cmd_set_rasterization_samples(cmd, vk::SampleCountFlags::TYPE_1);
    objects.cmd_set_sample_mask(cmd, vk::SampleCountFlags::TYPE_1, &[u32::MAX]);
    objects.cmd_set_alpha_to_coverage_enable(cmd, false);
    objects.cmd_set_depth_test_enable(cmd, true);
    objects.cmd_set_depth_write_enable(cmd, true);
    objects.cmd_set_depth_compare_op(cmd, vk::CompareOp::LESS_OR_EQUAL);
    objects.cmd_set_depth_bias_enable(cmd, false);
    objects.cmd_set_stencil_test_enable(cmd, false);
    objects.cmd_set_color_blend_enable(cmd, 0, &[vk::TRUE]);
    objects.cmd_set_color_blend_equation(cmd, 0, &[blend]);
    objects.cmd_set_color_write_mask(cmd, 0, &[vk::ColorComponentFlags::RGBA]);
}
