//! The graphics pipelines of `shaders/paint.frag`, each made when it is first needed.

use std::collections::HashMap;
use std::sync::Arc;

use ash::prelude::VkResult;
use ash::vk;
use vkscope_image::Aspect;

use crate::sample_pipelines::create_module;

const PUSH_CONSTANT_WORDS: u32 = 7;
/// The SPIR-V of a vertex shader with no inputs, whose one triangle covers the framebuffer.
pub const VERTEX_CODE: &[u8] = include_bytes!("../shaders/cover.spv");

fn fragment_code(aspect: Aspect) -> &'static [u8] {
    match aspect {
        Aspect::Depth => include_bytes!("../shaders/paint_depth.spv"),
        Aspect::Stencil => include_bytes!("../shaders/paint_stencil.spv"),
        Aspect::Color | Aspect::Plane(_) => include_bytes!("../shaders/paint_color.spv"),
    }
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Painter {
    pub pass: vk::RenderPass,
    pub pipeline: vk::Pipeline,
}

/// A handle is null until its object is made.
pub(crate) struct PaintPipelines {
    device: Arc<ash::Device>,
    pub set_layout: vk::DescriptorSetLayout,
    pub layout: vk::PipelineLayout,
    painters: HashMap<(vk::Format, Aspect, u32), Painter>,
}

impl PaintPipelines {
    pub fn new(device: Arc<ash::Device>) -> Self {
        Self { device, set_layout: Default::default(), layout: Default::default(), painters: HashMap::new() }
    }

    /// Also makes the layouts.
    pub fn painter(&mut self, format: vk::Format, aspect: Aspect, samples: u32) -> VkResult<Painter> {
        let key = (format, aspect, samples);
        let (mut painter, samples) =
            (self.painters.get(&key).copied().unwrap_or_default(), vk::SampleCountFlags::from_raw(samples));
        self.create_layouts()?;
        if painter.pass == vk::RenderPass::null() {
            painter.pass = self.create_pass(format, aspect, samples)?;
            self.painters.insert(key, painter);
        }
        if painter.pipeline == vk::Pipeline::null() {
            painter.pipeline = self.create_pipeline(painter.pass, aspect, samples)?;
            self.painters.insert(key, painter);
        }
        Ok(painter)
    }

    fn create_layouts(&mut self) -> VkResult<()> {
        let stage = vk::ShaderStageFlags::FRAGMENT;
        if self.set_layout == vk::DescriptorSetLayout::null() {
            let binding = vk::DescriptorSetLayoutBinding::default().descriptor_count(1).stage_flags(stage);
            let bindings = [binding.descriptor_type(vk::DescriptorType::STORAGE_BUFFER)];
            let info = vk::DescriptorSetLayoutCreateInfo::default().bindings(&bindings);
            // SAFETY: the description is within the limits of every device.
            self.set_layout = unsafe { self.device.create_descriptor_set_layout(&info, None) }?;
        }
        if self.layout == vk::PipelineLayout::null() {
            let ranges = [vk::PushConstantRange { stage_flags: stage, offset: 0, size: 4 * PUSH_CONSTANT_WORDS }];
            let sets = [self.set_layout];
            let info = vk::PipelineLayoutCreateInfo::default().set_layouts(&sets).push_constant_ranges(&ranges);
            // SAFETY: the set layout is ours, and the range is within the limits of every device.
            self.layout = unsafe { self.device.create_pipeline_layout(&info, None) }?;
        }
        Ok(())
    }

    fn create_pass(
        &self,
        format: vk::Format,
        aspect: Aspect,
        samples: vk::SampleCountFlags,
    ) -> VkResult<vk::RenderPass> {
        use vk::AttachmentLoadOp as Load;
        let layout = vk::ImageLayout::GENERAL;
        let attachments = [vk::AttachmentDescription {
            format,
            samples,
            load_op: Load::LOAD,
            store_op: vk::AttachmentStoreOp::STORE,
            stencil_load_op: if aspect == Aspect::Stencil { Load::CLEAR } else { Load::LOAD },
            stencil_store_op: vk::AttachmentStoreOp::STORE,
            initial_layout: layout,
            final_layout: layout,
            ..Default::default()
        }];
        let references = [vk::AttachmentReference { attachment: 0, layout }];
        let subpasses = [match aspect {
            Aspect::Depth | Aspect::Stencil => {
                vk::SubpassDescription::default().depth_stencil_attachment(&references[0])
            }
            _ => vk::SubpassDescription::default().color_attachments(&references),
        }];
        let info = vk::RenderPassCreateInfo::default().attachments(&attachments).subpasses(&subpasses);
        // SAFETY: an image of this format and sample count has been made as an attachment.
        unsafe { self.device.create_render_pass(&info, None) }
    }

    fn create_pipeline(
        &self,
        pass: vk::RenderPass,
        aspect: Aspect,
        samples: vk::SampleCountFlags,
    ) -> VkResult<vk::Pipeline> {
        use vk::DynamicState as Dynamic;
        let vertex_input = vk::PipelineVertexInputStateCreateInfo::default();
        let assembly =
            vk::PipelineInputAssemblyStateCreateInfo::default().topology(vk::PrimitiveTopology::TRIANGLE_LIST);
        let viewport = vk::PipelineViewportStateCreateInfo::default().viewport_count(1).scissor_count(1);
        let rasterization = vk::PipelineRasterizationStateCreateInfo::default().line_width(1.0);
        let multisample = vk::PipelineMultisampleStateCreateInfo::default().rasterization_samples(samples);
        let replace = vk::StencilOpState::default().pass_op(vk::StencilOp::REPLACE).compare_op(vk::CompareOp::ALWAYS);
        let depth_stencil = vk::PipelineDepthStencilStateCreateInfo::default()
            .depth_test_enable(aspect == Aspect::Depth)
            .depth_write_enable(aspect == Aspect::Depth)
            .depth_compare_op(vk::CompareOp::ALWAYS)
            .stencil_test_enable(aspect == Aspect::Stencil)
            .front(replace.reference(0xff))
            .back(replace.reference(0xff));
        let colors = [vk::PipelineColorBlendAttachmentState::default().color_write_mask(vk::ColorComponentFlags::RGBA)];
        let blend = vk::PipelineColorBlendStateCreateInfo::default();
        let blend = if aspect == Aspect::Color { blend.attachments(&colors) } else { blend };
        let dynamic = vk::PipelineDynamicStateCreateInfo::default().dynamic_states(&[
            Dynamic::VIEWPORT,
            Dynamic::SCISSOR,
            Dynamic::STENCIL_WRITE_MASK,
        ]);
        let info = vk::GraphicsPipelineCreateInfo::default()
            .vertex_input_state(&vertex_input)
            .input_assembly_state(&assembly)
            .viewport_state(&viewport)
            .rasterization_state(&rasterization)
            .multisample_state(&multisample)
            .depth_stencil_state(&depth_stencil)
            .color_blend_state(&blend)
            .dynamic_state(&dynamic)
            .layout(self.layout)
            .render_pass(pass);
        let stage =
            |stage, module| vk::PipelineShaderStageCreateInfo::default().stage(stage).module(module).name(c"main");
        // SAFETY: the shaders are of Vulkan 1.0, need no feature and match the layout, and a pipeline does not need its
        // modules once it is made.
        unsafe {
            let vertex = create_module(&self.device, VERTEX_CODE)?;
            let made = create_module(&self.device, fragment_code(aspect)).and_then(|fragment| {
                let stages =
                    [stage(vk::ShaderStageFlags::VERTEX, vertex), stage(vk::ShaderStageFlags::FRAGMENT, fragment)];
                let made =
                    self.device.create_graphics_pipelines(vk::PipelineCache::null(), &[info.stages(&stages)], None);
                self.device.destroy_shader_module(fragment, None);
                made.map(|pipelines| pipelines[0]).map_err(|(_, error)| error)
            });
            self.device.destroy_shader_module(vertex, None);
            made
        }
    }
}

impl Drop for PaintPipelines {
    fn drop(&mut self) {
        // With nothing made, no promise was given that the device still lives.
        if self.set_layout == vk::DescriptorSetLayout::null() {
            return;
        }
        // SAFETY: each handle is ours or null, and whoever recorded a write promised that it has run by now.
        unsafe {
            for painter in self.painters.values() {
                self.device.destroy_pipeline(painter.pipeline, None);
                self.device.destroy_render_pass(painter.pass, None);
            }
            self.device.destroy_pipeline_layout(self.layout, None);
            self.device.destroy_descriptor_set_layout(self.set_layout, None);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{Aspect, VERTEX_CODE, fragment_code};

    #[test]
    fn the_modules_were_compiled_from_the_present_source() {
        let (vertex, fragment) = (include_str!("../shaders/cover.vert"), include_str!("../shaders/paint.frag"));
        let fragments = [Aspect::Color, Aspect::Depth, Aspect::Stencil].map(|aspect| (fragment_code(aspect), fragment));
        for (code, source) in fragments.into_iter().chain([(VERTEX_CODE, vertex)]) {
            let terminated = [source.as_bytes(), &[0]].concat();
            assert!(
                code.windows(terminated.len()).any(|window| window == terminated),
                "run crates/transfer/shaders/build.sh"
            );
        }
    }
}
