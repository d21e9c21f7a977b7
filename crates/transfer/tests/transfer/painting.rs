//! Draws different values into each sample of an image.

use std::process::Command;

use ash::vk;
use vkscope_image::{Aspect, Surface};
use vkscope_transfer::ImageSource;

use crate::gpu::{Gpu, source};

const FULL_SCREEN: &str =
    "void main() { gl_Position = vec4(gl_VertexIndex / 2 * 4 - 1, gl_VertexIndex % 2 * 4 - 1, 0, 1); }";
const LAYER: u32 = 1;

fn module(gpu: &Gpu, file_name: &str, source: &str) -> vk::ShaderModule {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join(file_name), format!("#version 450\n{source}")).unwrap();
    let output =
        Command::new("glslangValidator").args(["-V", file_name, "-o", "out.spv"]).current_dir(&folder).output();
    let output = output.expect("cannot run glslangValidator");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stdout));
    let code = ash::util::read_spv(&mut std::fs::File::open(folder.path().join("out.spv")).unwrap()).unwrap();
    // SAFETY: glslang made the code, and the module is destroyed once.
    unsafe {
        let module = gpu.device.create_shader_module(&vk::ShaderModuleCreateInfo::default().code(&code), None).unwrap();
        gpu.defer(move |device| device.destroy_shader_module(module, None));
        module
    }
}

/// Makes an image and paints its second layer. `fragment` may use `N`, the place of its sample in the surface. Stencil
/// becomes 200 plus the sample's index.
pub fn paint(gpu: &Gpu, surface: Surface, fragment: &str) -> ImageSource {
    let [width, height, _] = surface.extent;
    let is_color = surface.aspect == Aspect::Color;
    let (usage, layout) = if is_color {
        (vk::ImageUsageFlags::COLOR_ATTACHMENT, vk::ImageLayout::COLOR_ATTACHMENT_OPTIMAL)
    } else {
        (vk::ImageUsageFlags::DEPTH_STENCIL_ATTACHMENT, vk::ImageLayout::DEPTH_STENCIL_ATTACHMENT_OPTIMAL)
    };
    let image = gpu.image(surface, 1, LAYER + 1, usage);
    gpu.transition(image, surface.format.aspects().0, vk::ImageLayout::UNDEFINED, layout);
    let area = vk::Rect2D::default().extent(vk::Extent2D { width, height });
    let (pass, framebuffer) = target(gpu, image, surface, layout);
    let vertex = module(gpu, "shader.vert", FULL_SCREEN);
    for sample in 0..surface.samples {
        let place = format!("(({sample} * {height} + uint(gl_FragCoord.y)) * {width} + uint(gl_FragCoord.x))");
        let fragment = module(gpu, "shader.frag", &format!("#define N {place}\n{fragment}"));
        let pipeline = pipeline(gpu, pass, [vertex, fragment], surface, sample);
        let begin = vk::RenderPassBeginInfo::default().render_pass(pass).framebuffer(framebuffer).render_area(area);
        // SAFETY: the pipeline was made for this pass, and reads nothing.
        gpu.run(|cmd| unsafe {
            gpu.device.cmd_begin_render_pass(cmd, &begin, vk::SubpassContents::INLINE);
            gpu.device.cmd_bind_pipeline(cmd, vk::PipelineBindPoint::GRAPHICS, pipeline);
            gpu.device.cmd_draw(cmd, 3, 1, 0, 0);
            gpu.device.cmd_end_render_pass(cmd);
        });
    }
    ImageSource { layer: LAYER, ..source(image, surface, layout) }
}

/// A pass that loads and stores the image, and its framebuffer.
fn target(gpu: &Gpu, image: vk::Image, surface: Surface, layout: vk::ImageLayout) -> (vk::RenderPass, vk::Framebuffer) {
    let format = vk::Format::from_raw(surface.format.0);
    let attachment = vk::AttachmentDescription::default().samples(vk::SampleCountFlags::from_raw(surface.samples));
    let attachments = [attachment.format(format).initial_layout(layout).final_layout(layout)];
    let reference = [vk::AttachmentReference { attachment: 0, layout }];
    let subpasses = [match surface.aspect {
        Aspect::Color => vk::SubpassDescription::default().color_attachments(&reference),
        _ => vk::SubpassDescription::default().depth_stencil_attachment(&reference[0]),
    }];
    let pass = vk::RenderPassCreateInfo::default().attachments(&attachments).subpasses(&subpasses);
    let range = vk::ImageSubresourceRange::default().level_count(1).base_array_layer(LAYER).layer_count(1);
    let range = range.aspect_mask(vk::ImageAspectFlags::from_raw(surface.format.aspects().0));
    let view = vk::ImageViewCreateInfo::default().image(image).view_type(vk::ImageViewType::TYPE_2D).format(format);
    let framebuffer = vk::FramebufferCreateInfo::default().width(surface.extent[0]).height(surface.extent[1]).layers(1);
    // SAFETY: the descriptions agree with the image, and each object is destroyed once.
    unsafe {
        let pass = gpu.device.create_render_pass(&pass, None).unwrap();
        let view = gpu.device.create_image_view(&view.subresource_range(range), None).unwrap();
        let framebuffer =
            gpu.device.create_framebuffer(&framebuffer.render_pass(pass).attachments(&[view]), None).unwrap();
        gpu.defer(move |device| {
            device.destroy_framebuffer(framebuffer, None);
            device.destroy_image_view(view, None);
            device.destroy_render_pass(pass, None);
        });
        (pass, framebuffer)
    }
}

/// A pipeline that writes one sample only.
fn pipeline(
    gpu: &Gpu,
    pass: vk::RenderPass,
    modules: [vk::ShaderModule; 2],
    surface: Surface,
    sample: u32,
) -> vk::Pipeline {
    let [width, height, _] = surface.extent;
    let stage = vk::PipelineShaderStageCreateInfo::default().name(c"main");
    let stages = [
        stage.stage(vk::ShaderStageFlags::VERTEX).module(modules[0]),
        stage.stage(vk::ShaderStageFlags::FRAGMENT).module(modules[1]),
    ];
    let vertices = vk::PipelineVertexInputStateCreateInfo::default();
    let assembly = vk::PipelineInputAssemblyStateCreateInfo::default().topology(vk::PrimitiveTopology::TRIANGLE_LIST);
    let viewports = [vk::Viewport::default().width(width as f32).height(height as f32).max_depth(1.0)];
    let scissors = [vk::Rect2D::default().extent(vk::Extent2D { width, height })];
    let viewport = vk::PipelineViewportStateCreateInfo::default().viewports(&viewports).scissors(&scissors);
    let raster = vk::PipelineRasterizationStateCreateInfo::default().line_width(1.0);
    let (count, mask) = (vk::SampleCountFlags::from_raw(surface.samples), [1 << sample]);
    let multisample = vk::PipelineMultisampleStateCreateInfo::default().rasterization_samples(count).sample_mask(&mask);
    let stencil = vk::StencilOpState::default().compare_op(vk::CompareOp::ALWAYS).pass_op(vk::StencilOp::REPLACE);
    let stencil = stencil.write_mask(0xff).reference(200 + sample);
    let depth_stencil = vk::PipelineDepthStencilStateCreateInfo::default()
        .depth_test_enable(true)
        .depth_write_enable(true)
        .depth_compare_op(vk::CompareOp::ALWAYS)
        .stencil_test_enable(true)
        .front(stencil)
        .back(stencil);
    let targets = [vk::PipelineColorBlendAttachmentState::default().color_write_mask(vk::ColorComponentFlags::RGBA)];
    let blend = vk::PipelineColorBlendStateCreateInfo::default().attachments(&targets);
    let info = vk::GraphicsPipelineCreateInfo::default()
        .stages(&stages)
        .vertex_input_state(&vertices)
        .input_assembly_state(&assembly)
        .viewport_state(&viewport)
        .rasterization_state(&raster)
        .multisample_state(&multisample)
        .render_pass(pass);
    let info = if surface.aspect == Aspect::Color {
        info.color_blend_state(&blend)
    } else {
        info.depth_stencil_state(&depth_stencil)
    };
    // SAFETY: the description agrees with the pass, and each object is destroyed once.
    unsafe {
        let layout = gpu.device.create_pipeline_layout(&Default::default(), None).unwrap();
        let pipeline =
            gpu.device.create_graphics_pipelines(Default::default(), &[info.layout(layout)], None).unwrap()[0];
        gpu.defer(move |device| {
            device.destroy_pipeline(pipeline, None);
            device.destroy_pipeline_layout(layout, None);
        });
        pipeline
    }
}
