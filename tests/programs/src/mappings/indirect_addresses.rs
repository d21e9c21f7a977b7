//! Addresses that the driver takes from memory. Both extensions are newer than ash, so their structs are written out.
//!
//! An indirect copy fills `vertices` from `corners`. A generated draw then takes the address of `vertices` from its
//! sequence, and covers the canvas in green.
//!
//! Files: `vertices.raw`, `color.raw`.

use std::ffi::{CStr, c_void};
use std::{mem, ptr};

use crate::harness::*;

const VERTEX: &str = "layout(location = 0) in vec2 corner;\nvoid main() { gl_Position = vec4(corner, 0.5, 1); }";
const FRAGMENT: &str = "layout(location = 0) out vec4 target;\nvoid main() { target = vec4(0, 1, 0, 1); }";
const CORNERS: [[f32; 2]; 3] = [[-1.0, -1.0], [3.0, -1.0], [-1.0, 3.0]];

const GENERATED: u64 = 1_000_572_000;
const COPY: u64 = 1_000_549_000;
const VERTEX_BUFFER_TOKEN: u64 = 4;
const DRAW_TOKEN: u64 = 6;
const PREPROCESS_USAGE: vk::BufferUsageFlags2KHR = vk::BufferUsageFlags2KHR::from_raw(1 << 31 | 1 << 17);

/// Each struct is given in 64-bit words, the first two being its `sType` and its `pNext`.
#[derive(Debug)]
#[repr(C)]
struct Features([u64; 3]);

unsafe impl vk::ExtendsPhysicalDeviceFeatures2 for Features {}

fn pair(low: u64, high: u64) -> u64 {
    low | high << 32
}

unsafe fn function<F>(gpu: &Gpu, name: &CStr) -> F {
    mem::transmute_copy(&gpu.instance.handle.get_device_proc_addr(gpu.handle(), name.as_ptr()).unwrap())
}

pub unsafe fn run() -> Result<()> {
    let (mut generated, mut copies) = (Features([GENERATED, 0, 1]), Features([COPY, 0, 1]));
    let mut addresses = vk::PhysicalDeviceBufferDeviceAddressFeatures::default().buffer_device_address(true);
    let mut rendering = dynamic_rendering_feature();
    let needs = Needs::default().extension(c"VK_EXT_device_generated_commands").extension(khr::maintenance5::NAME);
    let needs = needs.extension(c"VK_KHR_copy_memory_indirect").features(&mut generated).features(&mut copies);
    let gpu = Gpu::with(needs.features(&mut addresses).features(&mut rendering))?;
    let buffer = |name, usage, bytes: &[u8]| gpu.buffer(name, usage | BufferUsage::SHADER_DEVICE_ADDRESS, bytes);
    let corners = buffer("corners", BufferUsage::TRANSFER_SRC, bytes_of(&CORNERS))?;
    let vertices = buffer("vertices", BufferUsage::TRANSFER_DST | BufferUsage::VERTEX_BUFFER, &[0; 24])?;
    let copy = [gpu.address(&corners), gpu.address(&vertices), corners.size];
    let copy = buffer("copy", BufferUsage::INDIRECT_BUFFER, bytes_of(&copy))?;
    let sequence = [gpu.address(&vertices), pair(vertices.size, 8), pair(3, 1), 0];
    let sequence = buffer("sequence", BufferUsage::INDIRECT_BUFFER, bytes_of(&sequence))?;

    let (canvas, pipeline) = (Canvas::new(&gpu)?, pipeline(&gpu)?);
    let stages = u64::from((Stage::VERTEX | Stage::FRAGMENT).as_raw());
    let layout = commands_layout(&gpu, stages, sequence.size)?;
    let with_pipeline = [GENERATED + 13, 0, vk::Handle::as_raw(pipeline)];
    let chain = with_pipeline.as_ptr() as u64;
    let preprocess = preprocess_buffer(&gpu, chain, layout)?;
    let (sequences, room) = (gpu.address(&sequence), gpu.address(&preprocess));
    let execution = [GENERATED + 4, chain, stages, 0, layout, sequences, sequence.size, room, preprocess.size, 1, 0, 0];
    let copy_info = [COPY + 2, 0, pair(1, 1), 1, gpu.address(&copy), copy.size, copy.size];

    let copy: unsafe extern "system" fn(vk::CommandBuffer, *const u64) = function(&gpu, c"vkCmdCopyMemoryIndirectKHR");
    let execute: unsafe extern "system" fn(vk::CommandBuffer, vk::Bool32, *const u64) =
        function(&gpu, c"vkCmdExecuteGeneratedCommandsEXT");
    gpu.execute(|cmd| {
        copy(cmd, copy_info.as_ptr());
        gpu.barrier(cmd);
        canvas.render(cmd, Load::CLEAR, Default::default(), || {
            let (width, height) = (CANVAS_EXTENT.width as f32, CANVAS_EXTENT.height as f32);
            gpu.cmd_bind_pipeline(cmd, vk::PipelineBindPoint::GRAPHICS, pipeline);
            gpu.cmd_set_viewport(cmd, 0, &[vk::Viewport { width, height, max_depth: 1.0, ..Default::default() }]);
            gpu.cmd_set_scissor(cmd, 0, &[CANVAS_EXTENT.into()]);
            execute(cmd, vk::FALSE, execution.as_ptr());
        });
    })?;
    let destroy: unsafe extern "system" fn(vk::Device, u64, *const c_void) =
        function(&gpu, c"vkDestroyIndirectCommandsLayoutEXT");
    destroy(gpu.handle(), layout, ptr::null());
    ensure!(vertices.read() == bytes_of(&CORNERS), "the corners were not copied");
    vertices.save()?;
    gpu.save_image(&canvas.color, canvas.color.attachment_layout())
}

unsafe fn pipeline(gpu: &Gpu) -> Result<vk::Pipeline> {
    let mut graphics = Graphics::new(gpu.pipeline_layout(&[])?, vk::RenderPass::null(), VERTEX, FRAGMENT);
    let bindings = [vk::VertexInputBindingDescription::default().stride(8)];
    let attributes = [vk::VertexInputAttributeDescription::default().format(vk::Format::R32G32_SFLOAT)];
    graphics.vertex_input =
        graphics.vertex_input.vertex_binding_descriptions(&bindings).vertex_attribute_descriptions(&attributes);
    let states = [vk::DynamicState::VIEWPORT, vk::DynamicState::SCISSOR, vk::DynamicState::VERTEX_INPUT_BINDING_STRIDE];
    let dynamic = vk::PipelineDynamicStateCreateInfo::default().dynamic_states(&states);
    graphics.build_with(gpu, |info| info.p_dynamic_state = (&raw const dynamic).cast())
}

unsafe fn commands_layout(gpu: &Gpu, stages: u64, stride: u64) -> Result<u64> {
    let (binding, mut layout) = (0_u32, 0);
    let tokens = [
        [GENERATED + 7, 0, VERTEX_BUFFER_TOKEN, (&raw const binding) as u64, 0],
        [GENERATED + 7, 0, DRAW_TOKEN, 0, 16],
    ];
    let info = [GENERATED + 6, 0, pair(0, stages), stride, 0, tokens.len() as u64, tokens.as_ptr() as u64];
    let create: unsafe extern "system" fn(vk::Device, *const u64, *const c_void, *mut u64) -> vk::Result =
        function(gpu, c"vkCreateIndirectCommandsLayoutEXT");
    create(gpu.handle(), info.as_ptr(), ptr::null(), &mut layout).result()?;
    Ok(layout)
}

unsafe fn preprocess_buffer(gpu: &Gpu, chain: u64, layout: u64) -> Result<Buffer> {
    let (info, mut needs) = ([GENERATED + 2, chain, 0, layout, pair(1, 0)], vk::MemoryRequirements2::default());
    let ask: unsafe extern "system" fn(vk::Device, *const u64, *mut vk::MemoryRequirements2) =
        function(gpu, c"vkGetGeneratedCommandsMemoryRequirementsEXT");
    ask(gpu.handle(), info.as_ptr(), &mut needs);
    let mut usage = vk::BufferUsageFlags2CreateInfoKHR::default().usage(PREPROCESS_USAGE);
    let info = buffer_info(needs.memory_requirements.size.max(4), BufferUsage::SHADER_DEVICE_ADDRESS);
    gpu.buffer_with("preprocess", &info.push_next(&mut usage), None)
}
