//! Two images of one shape at one offset, without `VK_IMAGE_CREATE_ALIAS_BIT`. Their descriptors have the same bytes.
//!
//! Submit 1 clears `used`. Nothing ever touches `unused`, whose descriptor is asked for last.

use std::slice;

use vk::{DescriptorDataEXT as Data, DescriptorType as Type};

use super::{clear, finish};
use crate::harness::*;

const COPY: &str = "
layout(local_size_x = 1) in;
layout(binding = 0) buffer Results { uint texel; };
layout(binding = 1, rgba8) readonly uniform image2D picture;
void main() { texel = packUnorm4x8(imageLoad(picture, ivec2(3, 5))); }";

unsafe fn images(gpu: &Gpu, usage: ImageUsage) -> Result<[Image; 2]> {
    let info = image_info(COLOR_FORMAT, square(64), usage | ImageUsage::TRANSFER_DST);
    let handles = [gpu.unbound_image(&info)?, gpu.unbound_image(&info)?];
    let needs = handles.map(|handle| gpu.get_image_memory_requirements(handle))[0];
    let memory = gpu.allocate(needs.size(4 * needs.size), vk::MemoryPropertyFlags::DEVICE_LOCAL, Default::default())?;
    handles.iter().try_for_each(|handle| gpu.bind_image_memory(*handle, memory, 0))?;
    Ok([gpu.adopt_image("used", handles[0], &info)?, gpu.adopt_image("unused", handles[1], &info)?])
}

/// `equal-heap-descriptors`: a quad samples `used` through a descriptor heap. Files: `color.raw`, `depth.raw`.
pub unsafe fn in_heap() -> Result<()> {
    let gpu = Heaps::gpu()?;
    let (heaps, [used, unused]) = (Heaps::new(&gpu), images(&gpu, ImageUsage::SAMPLED)?);
    let (resources, samplers) =
        (heaps.heap("resources", BufferUsage::empty())?, heaps.heap("samplers", BufferUsage::empty())?);
    heaps.write_resources(&resources, 0, &[Described::Sampled(&used), Described::Sampled(&unused)])?;
    heaps.write_samplers(&samplers, 0, &[Default::default()])?;
    let canvas = Canvas::new(&gpu)?;
    let pass = canvas.pass(Load::CLEAR)?;
    let declarations = "layout(binding = 0) uniform texture2D picture;\nlayout(binding = 1) uniform sampler filtering;";
    let fragment = quad_fragment(declarations, "texture(sampler2D(picture, filtering), uv)");
    let quads = heaps.quads(pass.handle, &fragment, &[heap_mapping(0, 0, &[0]), heap_mapping(1, 0, &[0])])?;
    gpu.execute(|cmd| {
        clear(&gpu, cmd, &used, 7);
        gpu.transition(cmd, &used, Layout::GENERAL, Layout::SHADER_READ_ONLY_OPTIMAL);
    })?;
    pass.execute(|cmd| {
        heaps.bind(cmd, &resources, &samplers);
        gpu.cmd_bind_pipeline(cmd, vk::PipelineBindPoint::GRAPHICS, quads);
        heaps.push(cmd, 0, &Quad::nth(1));
        gpu.cmd_draw(cmd, 6, 1, 0, 0);
    })?;
    canvas.save()
}

/// `equal-descriptors`: in submit 2, a shader copies a texel of `used` to `results` through a descriptor buffer.
pub unsafe fn in_buffer() -> Result<()> {
    let mut features = vk::PhysicalDeviceDescriptorBufferFeaturesEXT::default().descriptor_buffer(true);
    let mut addresses = vk::PhysicalDeviceBufferDeviceAddressFeatures::default().buffer_device_address(true);
    let needs = Needs::default().extension(ext::descriptor_buffer::NAME);
    let gpu = Gpu::with(needs.features(&mut features).features(&mut addresses))?;
    let [used, unused] = images(&gpu, ImageUsage::STORAGE)?;
    let functions = gpu.load(ext::descriptor_buffer::Device::new);
    let limits: vk::PhysicalDeviceDescriptorBufferPropertiesEXT = gpu.properties();
    let bindings = [binding(0, Type::STORAGE_BUFFER, 1), binding(1, Type::STORAGE_IMAGE, 1)];
    let flags = vk::DescriptorSetLayoutCreateFlags::DESCRIPTOR_BUFFER_EXT;
    let set = gpu.set_layout(&vk::DescriptorSetLayoutCreateInfo::default().flags(flags).bindings(&bindings))?;
    let addressed = BufferUsage::SHADER_DEVICE_ADDRESS;
    let usage = BufferUsage::RESOURCE_DESCRIPTOR_BUFFER_EXT | addressed;
    let table = gpu.buffer("table", usage, &vec![0_u8; functions.get_descriptor_set_layout_size(set) as usize][..])?;
    let results = gpu.buffer("results", BufferUsage::STORAGE_BUFFER | addressed, &0_u32)?;
    let describe = |kind, data, size| {
        let mut bytes = vec![0; size];
        functions.get_descriptor(&vk::DescriptorGetInfoEXT::default().ty(kind).data(data), &mut bytes);
        bytes
    };
    let range = vk::DescriptorAddressInfoEXT::default().address(gpu.address(&results)).range(results.size);
    let of_results =
        describe(Type::STORAGE_BUFFER, Data { p_storage_buffer: &range }, limits.storage_buffer_descriptor_size);
    let [of_used, _] = [&used, &unused].map(|image| {
        let info = vk::DescriptorImageInfo::default().image_view(image.view).image_layout(Layout::GENERAL);
        describe(Type::STORAGE_IMAGE, Data { p_storage_image: &info }, limits.storage_image_descriptor_size)
    });
    for (number, bytes) in (0..).zip([of_results, of_used]) {
        table.mapping.at(functions.get_descriptor_set_layout_binding_offset(set, number)).write(&bytes[..]);
    }

    let (layout, stage) = (gpu.pipeline_layout(&[set])?, gpu.shader_stage(Stage::COMPUTE, COPY)?);
    let info = vk::ComputePipelineCreateInfo::default().flags(vk::PipelineCreateFlags::DESCRIPTOR_BUFFER_EXT);
    let made = gpu.create_compute_pipelines(Default::default(), &[info.stage(stage).layout(layout)], None);
    let pipeline = gpu.own(made.map_err(|(_, error)| error)?[0], Device::destroy_pipeline);
    gpu.destroy_shader_module(stage.module, None);
    let bound = vk::DescriptorBufferBindingInfoEXT::default().address(gpu.address(&table)).usage(usage);
    gpu.execute(|cmd| clear(&gpu, cmd, &used, 7))?;
    gpu.execute(|cmd| {
        gpu.cmd_bind_pipeline(cmd, vk::PipelineBindPoint::COMPUTE, pipeline);
        functions.cmd_bind_descriptor_buffers(cmd, slice::from_ref(&bound));
        functions.cmd_set_descriptor_buffer_offsets(cmd, vk::PipelineBindPoint::COMPUTE, layout, 0, &[0], &[0]);
        gpu.cmd_dispatch(cmd, 1, 1, 1);
    })?;
    finish(&results, &[7; 4])
}
