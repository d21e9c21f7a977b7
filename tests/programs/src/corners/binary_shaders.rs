//! Compute shader objects that are made from the driver's own binary, whose code must be aligned to 16 bytes.
//!
//! Calls make one, two and three of them, so that the code lies at different places among the arguments. The last one
//! doubles `values`.
//!
//! Files: `values.raw`.

use std::slice;

use crate::harness::*;

const DOUBLE: &str = "
layout(local_size_x = 64) in;
layout(binding = 0) buffer Values { uint words[]; } values;
void main() { values.words[gl_GlobalInvocationID.x] *= 2; }";

pub unsafe fn run() -> Result<()> {
    let mut feature = vk::PhysicalDeviceShaderObjectFeaturesEXT::default().shader_object(true);
    let gpu = Gpu::with(Needs::default().extension(ext::shader_object::NAME).features(&mut feature))?;
    let objects = gpu.load(ext::shader_object::Device::new);
    let values = gpu.buffer("values", BufferUsage::STORAGE_BUFFER, &ramp(1, GROUP_SIZE)[..])?;
    let set = gpu.set(&[Descriptor::storage(&values)])?;
    let layout = gpu.layout_of(&[set])?;
    let make = |kind, code: &[u8], count| -> Result<vk::ShaderEXT> {
        let info = vk::ShaderCreateInfoEXT::default().stage(Stage::COMPUTE).code_type(kind).code(code).name(c"main");
        let info = info.set_layouts(slice::from_ref(&set.layout)).push_constant_ranges(&[PUSH_CONSTANTS]);
        let made = objects.create_shaders(&vec![info; count], None).map_err(|(_, error)| error)?;
        for &handle in &made {
            let destroyer = objects.clone();
            gpu.own_with(handle, move |_| destroyer.destroy_shader(handle, None));
        }
        Ok(made[0])
    };
    let mut shader = make(vk::ShaderCodeTypeEXT::SPIRV, bytes_of(&compile(Stage::COMPUTE, DOUBLE)?[..]), 1)?;
    let binary = objects.get_shader_binary_data(shader)?;
    let mut room = vec![0u128; binary.len().div_ceil(16)];
    let aligned = slice::from_raw_parts_mut(room.as_mut_ptr().cast::<u8>(), binary.len());
    aligned.copy_from_slice(&binary);
    for count in 1..=3 {
        shader = make(vk::ShaderCodeTypeEXT::BINARY, aligned, count)?;
    }
    gpu.execute(|cmd| {
        objects.cmd_bind_shaders(cmd, &[Stage::COMPUTE], &[shader]);
        gpu.bind_sets(cmd, vk::PipelineBindPoint::COMPUTE, layout, &[set]);
        gpu.cmd_dispatch(cmd, 1, 1, 1);
    })?;
    save("values.raw", &values.read())
}
