//! Images of each shape, unusual samplers, and a uniform block with each kind of member.
//!
//! | image | |
//! |---|---|
//! | `line` | 1D, 4 texels, 2 layers |
//! | `volume` | 3D, 4x4x4 |
//! | `sky` | a cube of 4x4 |
//!
//! Each is `R32_UINT` with 2 mips, and its texels count up from 0: through the layers of mip 0, then those of mip 1.
//! The sampler `edge` has the border colour (1, 2, 3, 4), and the sampler `fixed` is immutable in set 0, binding 2.
//!
//! Draw 1, in the labels `frame` and `lighting`, has the specialization constant 7 set to 2. It finds the floats 0, 1,
//! 2 and so on in `scene`, and writes the power of light 1, which is 19, to the second word of `total`.
//!
//! Files: `total.raw`.

use crate::harness::*;

const SHADER: &str = "
layout(constant_id = 7) const int COUNT = 1;
struct Light { vec3 at; float power; };
layout(binding = 0) uniform Scene { layout(row_major) mat2x3 turn; Light lights[COUNT]; } scene;
layout(binding = 1) buffer Total { uint untouched; float sums[]; } total;
layout(binding = 2) uniform sampler fixed_one;
void main() {
    total.sums[0] = scene.lights[COUNT - 1].power;
}";

pub unsafe fn run() -> Result<()> {
    let mut border = vk::PhysicalDeviceCustomBorderColorFeaturesEXT::default().custom_border_colors(true);
    let gpu = Gpu::with(Needs::default().extension(ext::custom_border_color::NAME).features(&mut border))?;
    let texels = gpu.buffer("upload", BufferUsage::TRANSFER_SRC, &ramp(0, 128)[..])?;
    let info =
        image_info(vk::Format::R32_UINT, square(4), ImageUsage::SAMPLED | ImageUsage::TRANSFER_DST).mip_levels(2);
    let line = info.image_type(vk::ImageType::TYPE_1D).extent(info.extent.height(1)).array_layers(2);
    upload(&gpu, "line", &line, &texels)?;
    upload(&gpu, "volume", &info.image_type(vk::ImageType::TYPE_3D).extent(info.extent.depth(4)), &texels)?;
    upload(&gpu, "sky", &info.flags(vk::ImageCreateFlags::CUBE_COMPATIBLE).array_layers(6), &texels)?;

    let scene = gpu.buffer("scene", BufferUsage::UNIFORM_BUFFER, &std::array::from_fn::<_, 24, _>(|at| at as f32))?;
    let total = gpu.buffer("total", BufferUsage::STORAGE_BUFFER, &[5_u32, 0, 0])?;
    edge_sampler(&gpu)?;
    let fixed = [gpu.name(gpu.sampler(vk::Filter::NEAREST)?, "fixed")?];
    let set = gpu.empty_set(&[
        binding(0, vk::DescriptorType::UNIFORM_BUFFER, 1),
        binding(1, vk::DescriptorType::STORAGE_BUFFER, 1),
        binding(2, vk::DescriptorType::SAMPLER, 1).immutable_samplers(&fixed),
    ])?;
    let (uniform, storage) = (Descriptor::uniform(&scene), Descriptor::storage(&total));
    gpu.update_descriptor_sets(&[uniform.write(set.handle, 0), storage.write(set.handle, 1)], &[]);

    let entries = [vk::SpecializationMapEntry { constant_id: 7, offset: 0, size: 4 }];
    let constants = vk::SpecializationInfo::default().map_entries(&entries).data(bytes_of(&2_u32));
    let (layout, stage) = (gpu.layout_of(&[set])?, gpu.shader_stage(Stage::COMPUTE, SHADER)?);
    gpu.name(gpu.own(stage.module, Device::destroy_shader_module), "lighting.comp")?;
    let info = vk::ComputePipelineCreateInfo::default().stage(stage.specialization_info(&constants)).layout(layout);
    let pipelines = gpu.create_compute_pipelines(Default::default(), &[info], None).map_err(|(_, error)| error)?;
    let pipeline = gpu.name(gpu.own(pipelines[0], Device::destroy_pipeline), "lighting")?;
    gpu.execute(|cmd| {
        gpu.cmd_bind_pipeline(cmd, vk::PipelineBindPoint::COMPUTE, pipeline);
        gpu.bind_sets(cmd, vk::PipelineBindPoint::COMPUTE, layout, &[set]);
        let dispatch = || {
            if reaches(1) {
                gpu.cmd_dispatch(cmd, 1, 1, 1)
            }
        };
        gpu.labelled(cmd, c"frame", || gpu.labelled(cmd, c"lighting", dispatch));
    })?;
    total.save()
}

unsafe fn edge_sampler(gpu: &Gpu) -> Result<vk::Sampler> {
    let mut color = vk::SamplerCustomBorderColorCreateInfoEXT::default()
        .custom_border_color(vk::ClearColorValue { float32: [1.0, 2.0, 3.0, 4.0] })
        .format(vk::Format::R32G32B32A32_SFLOAT);
    let info = vk::SamplerCreateInfo::default()
        .address_mode_v(vk::SamplerAddressMode::CLAMP_TO_BORDER)
        .border_color(vk::BorderColor::FLOAT_CUSTOM_EXT)
        .push_next(&mut color);
    gpu.name(gpu.own(gpu.create_sampler(&info, None)?, Device::destroy_sampler), "edge")
}

unsafe fn upload(gpu: &Gpu, name: &str, info: &vk::ImageCreateInfo, texels: &Buffer) -> Result<()> {
    let image = gpu.name(gpu.unbound_image(info)?, name)?;
    let memory = gpu.allocate(gpu.get_image_memory_requirements(image), Default::default(), Default::default())?;
    gpu.bind_image_memory(image, memory, 0)?;
    let (vk::Extent3D { width, height, depth }, color) = (info.extent, vk::ImageAspectFlags::COLOR);
    let regions = [0, 1].map(|mip| {
        let [x, y, z] = [width, height, depth].map(|side| (side >> mip).max(1));
        let layers = vk::ImageSubresourceLayers::default().aspect_mask(color).layer_count(info.array_layers);
        vk::BufferImageCopy::default()
            .buffer_offset((mip * 4 * width * height * depth * info.array_layers).into())
            .image_subresource(layers.mip_level(mip))
            .image_extent(vk::Extent3D { width: x, height: y, depth: z })
    });
    let whole = vk::ImageSubresourceRange::default().aspect_mask(color).level_count(2).layer_count(info.array_layers);
    let barrier = vk::ImageMemoryBarrier::default().image(image).subresource_range(whole).new_layout(Layout::GENERAL);
    gpu.execute(|cmd| {
        let all = vk::PipelineStageFlags::ALL_COMMANDS;
        gpu.cmd_pipeline_barrier(cmd, all, all, Default::default(), &[], &[], &[barrier.dst_access_mask(ANY_ACCESS)]);
        gpu.cmd_copy_buffer_to_image(cmd, texels.handle, image, Layout::GENERAL, &regions);
    })
}
