//! A graphics pipeline that is bound and never draws, for lavapipe before Vulkan 1.4.
//!
//! When a query begins, lavapipe 22 hands new push constants to the bound graphics pipeline, and crashes if there is
//! none. A compute program that pushes to all stages never meets that, but a replay does: it measures with queries, and
//! joins the program's command buffers into one.

use std::rc::Rc;

use ash::vk as raw;

use crate::device::Device;
use crate::objects::Owned;
use crate::{Error, Needs};

pub struct Placeholder {
    pub pipeline: Owned,
    /// Lavapipe reads the layout whenever the pipeline is bound.
    _layout: Owned,
}

impl Placeholder {
    /// None if the replay can do without.
    pub fn new(device: &Rc<Device>) -> Result<Option<Self>, Error> {
        let (driver, physical) = (&device.driver, &device.physical);
        let is_affected = physical.driver == raw::DriverId::MESA_LLVMPIPE && physical.minor_version < 4;
        if !(is_affected && driver.pushes_constants && (driver.begins_queries || device.needs == Needs::Draws)) {
            return Ok(None);
        }
        let code = ash::util::read_spv(&mut std::io::Cursor::new(vkscope_transfer::VERTEX_CODE))?;
        let subpasses = [raw::SubpassDescription::default()];
        let vertex_input = raw::PipelineVertexInputStateCreateInfo::default();
        let assembly =
            raw::PipelineInputAssemblyStateCreateInfo::default().topology(raw::PrimitiveTopology::TRIANGLE_LIST);
        let rasterization =
            raw::PipelineRasterizationStateCreateInfo::default().rasterizer_discard_enable(true).line_width(1.0);
        // Vulkan ignores it here, but older validation layers ask for it.
        let multisample =
            raw::PipelineMultisampleStateCreateInfo::default().rasterization_samples(raw::SampleCountFlags::TYPE_1);
        // SAFETY: the shader is of Vulkan 1.0 and has no inputs, and a pipeline that discards needs no other state.
        unsafe {
            let module = device.raw.create_shader_module(&raw::ShaderModuleCreateInfo::default().code(&code), None)?;
            let module = Owned::new(device, module);
            let layout = Owned::new(device, device.raw.create_pipeline_layout(&Default::default(), None)?);
            let pass = device.raw.create_render_pass(&raw::RenderPassCreateInfo::default().subpasses(&subpasses), None);
            let pass = Owned::new(device, pass?);
            let stage = raw::PipelineShaderStageCreateInfo::default().stage(raw::ShaderStageFlags::VERTEX);
            let stages = [stage.module(module.get()).name(c"main")];
            let info = raw::GraphicsPipelineCreateInfo::default()
                .stages(&stages)
                .vertex_input_state(&vertex_input)
                .input_assembly_state(&assembly)
                .rasterization_state(&rasterization)
                .multisample_state(&multisample)
                .layout(layout.get())
                .render_pass(pass.get());
            let made = device.raw.create_graphics_pipelines(raw::PipelineCache::null(), &[info], None);
            Ok(Some(Self { pipeline: Owned::new(device, made.map_err(|(_, result)| result)?[0]), _layout: layout }))
        }
    }
}
