//! Pipeline layouts and graphics pipelines.

use super::*;

/// Every layout has this range, so that all are compatible for push constants.
pub const PUSH_CONSTANTS: vk::PushConstantRange =
    vk::PushConstantRange { stage_flags: Stage::ALL, offset: 0, size: 64 };

/// A pipeline that draws blended, depth-tested triangles. The viewport and scissor are dynamic.
#[derive(Clone)]
pub struct Graphics<'a> {
    pub layout: vk::PipelineLayout,
    pub shaders: Vec<(Stage, String)>,
    /// Null for dynamic rendering to a [`Canvas`].
    pub render_pass: vk::RenderPass,
    pub subpass: u32,
    pub samples: vk::SampleCountFlags,
    pub vertex_input: vk::PipelineVertexInputStateCreateInfo<'a>,
}

impl Graphics<'_> {
    pub fn new(layout: vk::PipelineLayout, render_pass: vk::RenderPass, vertex: &str, fragment: &str) -> Self {
        let shaders = vec![(Stage::VERTEX, vertex.into()), (Stage::FRAGMENT, fragment.into())];
        let samples = vk::SampleCountFlags::TYPE_1;
        Self { layout, shaders, render_pass, subpass: 0, samples, vertex_input: Default::default() }
    }

    pub unsafe fn build(&self, gpu: &Gpu) -> Result<vk::Pipeline> {
        self.build_with(gpu, |_| ())
    }

    /// Lets `edit` change the finished create info. The shader modules are destroyed at once.
    pub unsafe fn build_with(
        &self,
        gpu: &Gpu,
        edit: impl FnOnce(&mut vk::GraphicsPipelineCreateInfo),
    ) -> Result<vk::Pipeline> {
        let stages = self.shaders.iter().map(|(stage, source)| gpu.shader_stage(*stage, source));
        let stages = stages.collect::<Result<Vec<_>>>()?;
        let assembly =
            vk::PipelineInputAssemblyStateCreateInfo::default().topology(vk::PrimitiveTopology::TRIANGLE_LIST);
        let viewport = vk::PipelineViewportStateCreateInfo::default().viewport_count(1).scissor_count(1);
        let rasterization = vk::PipelineRasterizationStateCreateInfo::default().line_width(1.0);
        let multisample = vk::PipelineMultisampleStateCreateInfo::default().rasterization_samples(self.samples);
        // With an equal depth passing, a draw that is issued twice blends twice and shows.
        let depth = vk::PipelineDepthStencilStateCreateInfo::default()
            .depth_test_enable(true)
            .depth_write_enable(true)
            .depth_compare_op(vk::CompareOp::LESS_OR_EQUAL);
        let attachments = [vk::PipelineColorBlendAttachmentState::default()
            .blend_enable(true)
            .src_color_blend_factor(vk::BlendFactor::SRC_ALPHA)
            .dst_color_blend_factor(vk::BlendFactor::ONE_MINUS_SRC_ALPHA)
            .src_alpha_blend_factor(vk::BlendFactor::ONE)
            .dst_alpha_blend_factor(vk::BlendFactor::ONE_MINUS_SRC_ALPHA)
            .color_write_mask(vk::ColorComponentFlags::RGBA)];
        let blend = vk::PipelineColorBlendStateCreateInfo::default().attachments(&attachments);
        let dynamic = vk::PipelineDynamicStateCreateInfo::default()
            .dynamic_states(&[vk::DynamicState::VIEWPORT, vk::DynamicState::SCISSOR]);
        let mut rendering = vk::PipelineRenderingCreateInfo::default()
            .color_attachment_formats(&[COLOR_FORMAT])
            .depth_attachment_format(DEPTH_FORMAT);
        let mut info = vk::GraphicsPipelineCreateInfo::default()
            .stages(&stages)
            .vertex_input_state(&self.vertex_input)
            .input_assembly_state(&assembly)
            .viewport_state(&viewport)
            .rasterization_state(&rasterization)
            .multisample_state(&multisample)
            .depth_stencil_state(&depth)
            .color_blend_state(&blend)
            .dynamic_state(&dynamic)
            .layout(self.layout)
            .render_pass(self.render_pass)
            .subpass(self.subpass);
        if self.render_pass == vk::RenderPass::null() {
            info = info.push_next(&mut rendering);
        }
        edit(&mut info);
        let pipeline = gpu.graphics_pipeline(info);
        stages.iter().for_each(|stage| gpu.destroy_shader_module(stage.module, None));
        pipeline
    }
}

impl Gpu {
    pub unsafe fn graphics_pipeline(&self, info: vk::GraphicsPipelineCreateInfo) -> Result<vk::Pipeline> {
        let pipelines =
            self.create_graphics_pipelines(Default::default(), &[info], None).map_err(|(_, error)| error)?;
        Ok(self.own(pipelines[0], Device::destroy_pipeline))
    }

    pub unsafe fn pipeline_layout(&self, set_layouts: &[vk::DescriptorSetLayout]) -> Result<vk::PipelineLayout> {
        let info =
            vk::PipelineLayoutCreateInfo::default().set_layouts(set_layouts).push_constant_ranges(&[PUSH_CONSTANTS]);
        Ok(self.own(self.create_pipeline_layout(&info, None)?, Device::destroy_pipeline_layout))
    }

    pub unsafe fn push<T: ?Sized>(&self, cmd: vk::CommandBuffer, layout: vk::PipelineLayout, offset: u32, data: &T) {
        self.cmd_push_constants(cmd, layout, PUSH_CONSTANTS.stage_flags, offset, bytes_of(data));
    }
}
