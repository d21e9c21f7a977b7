//! A graphics pipeline that is linked from four libraries.
//!
//! In each, the pointers to the state of the other parts are null, or garbage in `garbage-libraries`.
//! In `libraries-foreign-state`, the last one calls the topology dynamic, which Vulkan ignores there.
//! Draws 1-3 use it, in a render pass, and sample `picture` (set 0, binding 0).
//!
//! Files: `color.raw`, `depth.raw`, `picture.raw`.

use std::ptr;

use vk::GraphicsPipelineLibraryFlagsEXT as Part;

use super::garbage::garbage;
use crate::harness::*;

pub unsafe fn run() -> Result<()> {
    draw(ptr::null(), false)
}

pub unsafe fn with_foreign_state() -> Result<()> {
    draw(ptr::null(), true)
}

pub unsafe fn with_garbage() -> Result<()> {
    draw(garbage(), false)
}

unsafe fn draw(ignored: *const (), has_foreign_state: bool) -> Result<()> {
    let mut features = vk::PhysicalDeviceGraphicsPipelineLibraryFeaturesEXT::default().graphics_pipeline_library(true);
    let needs = Needs::default().extension(khr::pipeline_library::NAME).extension(ext::graphics_pipeline_library::NAME);
    let gpu = Gpu::with(needs.features(&mut features))?;
    let canvas = Canvas::new(&gpu)?;
    let pass = canvas.pass(Load::CLEAR)?;
    let set = gpu.set(&[Descriptor::sampled(gpu.texture("picture", 1)?.view, gpu.sampler(vk::Filter::NEAREST)?)])?;
    let quads = Quads::custom(&gpu, &[set], |layout| {
        let whole = Graphics::quads(layout, pass.handle, &textured_fragment());
        let libraries = [
            library(&gpu, &whole, (ignored, has_foreign_state), Part::VERTEX_INPUT_INTERFACE, Stage::empty())?,
            library(&gpu, &whole, (ignored, has_foreign_state), Part::PRE_RASTERIZATION_SHADERS, Stage::VERTEX)?,
            library(&gpu, &whole, (ignored, has_foreign_state), Part::FRAGMENT_SHADER, Stage::FRAGMENT)?,
            library(&gpu, &whole, (ignored, has_foreign_state), Part::FRAGMENT_OUTPUT_INTERFACE, Stage::empty())?,
        ];
        let mut linked = vk::PipelineLibraryCreateInfoKHR::default().libraries(&libraries);
        gpu.graphics_pipeline(vk::GraphicsPipelineCreateInfo::default().layout(layout).push_next(&mut linked))
    })?;
    pass.execute(|cmd| quads.draw(cmd, 1..=3))?;
    canvas.save()
}

unsafe fn library(
    gpu: &Gpu,
    whole: &Graphics,
    (ignored, has_foreign_state): (*const (), bool),
    part: Part,
    stage: Stage,
) -> Result<vk::Pipeline> {
    let mut graphics = whole.clone();
    graphics.shaders.retain(|shader| shader.0 == stage);
    let part_info = vk::GraphicsPipelineLibraryCreateInfoEXT::default().flags(part);
    let foreign = vk::PipelineDynamicStateCreateInfo::default().dynamic_states(&[vk::DynamicState::PRIMITIVE_TOPOLOGY]);
    graphics.build_with(gpu, |info| {
        info.flags = vk::PipelineCreateFlags::LIBRARY_KHR;
        info.p_next = ptr::from_ref(&part_info).cast();
        if has_foreign_state && part == Part::FRAGMENT_OUTPUT_INTERFACE {
            info.p_dynamic_state = ptr::from_ref(&foreign).cast();
        }
        if part != Part::VERTEX_INPUT_INTERFACE {
            (info.p_vertex_input_state, info.p_input_assembly_state) = (ignored.cast(), ignored.cast());
        }
        if part != Part::PRE_RASTERIZATION_SHADERS {
            (info.p_viewport_state, info.p_tessellation_state) = (ignored.cast(), ignored.cast());
        }
        if part != Part::FRAGMENT_SHADER {
            info.p_depth_stencil_state = ignored.cast();
        }
        if part != Part::FRAGMENT_OUTPUT_INTERFACE {
            info.p_color_blend_state = ignored.cast();
        }
    })
}
