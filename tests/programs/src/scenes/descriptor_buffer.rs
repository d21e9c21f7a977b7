//! Descriptors that `vkGetDescriptorEXT` writes straight into the mapped buffer `descriptors`.
//!
//! Set 0 has the uniform buffer `paint`, the storage buffer `gains`, the sampled image `picture` and the sampler
//! `filtering`. The buffer holds two such sets, A and B.
//!
//! | draw | set | `paint` | `gains` from byte | `picture` | `filtering` |
//! |---|---|---|---|---|---|
//! | 1-2 | A | `warm` | 0 | `first` | nearest |
//! | 3-4 | B | `cold` | 256 | `second` | linear |
//! | 5 | A, in a second submit, after the host has rewritten one descriptor | `warm` | 0 | `second` | nearest |
//!
//! `copied-descriptor` draws the same in one submit, in which the device copies that descriptor from set B.
//!
//! Files: `color.raw`, `depth.raw`, `first.raw`, `second.raw`.

use std::slice;

use vk::{DescriptorDataEXT as Data, DescriptorType as Type};

use crate::harness::*;

const KINDS: [Type; 4] = [Type::UNIFORM_BUFFER, Type::STORAGE_BUFFER, Type::SAMPLED_IMAGE, Type::SAMPLER];
const DECLARATIONS: &str = "
layout(binding = 0) uniform Paint { vec4 color; } paint;
layout(binding = 1) readonly buffer Gains { vec4 gain; } gains;
layout(binding = 2) uniform texture2D picture;
layout(binding = 3) uniform sampler filtering;";

pub unsafe fn run() -> Result<()> {
    run_with(false)
}

pub unsafe fn with_copy() -> Result<()> {
    run_with(true)
}

unsafe fn run_with(copies: bool) -> Result<()> {
    let mut features = vk::PhysicalDeviceDescriptorBufferFeaturesEXT::default().descriptor_buffer(true);
    let mut addresses = vk::PhysicalDeviceBufferDeviceAddressFeatures::default().buffer_device_address(true);
    let gpu = Gpu::with(
        Needs::default().extension(ext::descriptor_buffer::NAME).features(&mut features).features(&mut addresses),
    )?;
    let functions = gpu.load(ext::descriptor_buffer::Device::new);
    let bindings: Vec<_> = KINDS.into_iter().zip(0..).map(|(kind, number)| binding(number, kind, 1)).collect();
    let flags = vk::DescriptorSetLayoutCreateFlags::DESCRIPTOR_BUFFER_EXT;
    let set_layout = gpu.set_layout(&vk::DescriptorSetLayoutCreateInfo::default().flags(flags).bindings(&bindings))?;
    let limits: vk::PhysicalDeviceDescriptorBufferPropertiesEXT = gpu.properties();
    let set_size = functions
        .get_descriptor_set_layout_size(set_layout)
        .next_multiple_of(limits.descriptor_buffer_offset_alignment);
    let addressed = BufferUsage::SHADER_DEVICE_ADDRESS;
    let usage = BufferUsage::RESOURCE_DESCRIPTOR_BUFFER_EXT | BufferUsage::SAMPLER_DESCRIPTOR_BUFFER_EXT | addressed;
    let usage = if copies { usage | BufferUsage::TRANSFER_SRC | BufferUsage::TRANSFER_DST } else { usage };
    let descriptors = gpu.buffer("descriptors", usage, &vec![0_u8; 2 * set_size as usize][..])?;

    let sizes = [
        limits.uniform_buffer_descriptor_size,
        limits.storage_buffer_descriptor_size,
        limits.sampled_image_descriptor_size,
        limits.sampler_descriptor_size,
    ];
    let put = |set: u64, binding: usize, data| {
        let offset = set * set_size + functions.get_descriptor_set_layout_binding_offset(set_layout, binding as u32);
        let place = slice::from_raw_parts_mut(descriptors.mapping.at(offset).pointer, sizes[binding]);
        functions.get_descriptor(&vk::DescriptorGetInfoEXT::default().ty(KINDS[binding]).data(data), place);
    };
    let put_picture = |set, image: &Image| {
        let info =
            vk::DescriptorImageInfo::default().image_view(image.view).image_layout(Layout::SHADER_READ_ONLY_OPTIMAL);
        put(set, 2, Data { p_sampled_image: &info });
    };
    let vec4_at = |buffer: &Buffer, offset| {
        vk::DescriptorAddressInfoEXT::default().address(gpu.address(buffer) + offset).range(16)
    };
    let gains = gpu.buffer("gains", BufferUsage::STORAGE_BUFFER | addressed, &[[0.9_f32; 64], [0.6; 64]])?;
    let (first, second) = (gpu.texture("first", 1)?, gpu.texture("second", 2)?);
    for (set, name, color, image, filter) in [
        (0, "warm", [0.5_f32, 0.2, 0.0, 1.0], &first, vk::Filter::NEAREST),
        (1, "cold", [0.0, 0.2, 0.5, 1.0], &second, vk::Filter::LINEAR),
    ] {
        let paint = gpu.buffer(name, BufferUsage::UNIFORM_BUFFER | addressed, &color)?;
        put(set, 0, Data { p_uniform_buffer: &vec4_at(&paint, 0) });
        put(set, 1, Data { p_storage_buffer: &vec4_at(&gains, set * 256) });
        put_picture(set, image);
        put(set, 3, Data { p_sampler: &gpu.sampler(filter)? });
    }

    let canvas = Canvas::new(&gpu)?;
    let (clearing, loading) = (canvas.pass(Load::CLEAR)?, canvas.pass(Load::LOAD)?);
    let layout = gpu.pipeline_layout(&[set_layout])?;
    let fragment = quad_fragment(DECLARATIONS, "paint.color + gains.gain * texture(sampler2D(picture, filtering), uv)");
    let pipeline = Graphics::quads(layout, clearing.handle, &fragment)
        .build_with(&gpu, |info| info.flags = vk::PipelineCreateFlags::DESCRIPTOR_BUFFER_EXT)?;
    let point = vk::PipelineBindPoint::GRAPHICS;
    let bind = |cmd| {
        let info = vk::DescriptorBufferBindingInfoEXT::default().address(gpu.address(&descriptors)).usage(usage);
        gpu.cmd_bind_pipeline(cmd, point, pipeline);
        functions.cmd_bind_descriptor_buffers(cmd, &[info]);
    };
    let draw = |cmd, set: u64, numbers| {
        functions.cmd_set_descriptor_buffer_offsets(cmd, point, layout, 0, &[0], &[set * set_size]);
        gpu.draw_quads(cmd, layout, numbers);
    };
    let first_pass = |cmd| {
        bind(cmd);
        draw(cmd, 0, 1..=2);
        draw(cmd, 1, 3..=4);
    };
    let second_pass = |cmd| {
        bind(cmd);
        draw(cmd, 0, 5..=5);
    };
    if copies {
        let offset = functions.get_descriptor_set_layout_binding_offset(set_layout, 2);
        let region = vk::BufferCopy { src_offset: set_size + offset, dst_offset: offset, size: sizes[2] as u64 };
        gpu.execute(|cmd| {
            clearing.render(cmd, || first_pass(cmd));
            gpu.barrier(cmd);
            gpu.cmd_copy_buffer(cmd, descriptors.handle, descriptors.handle, &[region]);
            gpu.barrier(cmd);
            loading.render(cmd, || second_pass(cmd));
        })?;
    } else {
        clearing.execute(first_pass)?;
        put_picture(0, &second);
        loading.execute(second_pass)?;
    }
    canvas.save()
}
