//! One array with 1,000 descriptors for each draw of `--draws`, so 100,000 by default.
//!
//! Element E of `pictures` is the one-texel image `picture-I`, where I is E modulo a tenth of the array's length. That
//! image is cleared to I. Dispatch N, in the label `gather`, copies element N to word N - 1 of `results`. Before the
//! last dispatch, its image is cleared again, to 1,000,000.
//!
//! Files: `results.raw`.

use crate::harness::*;

const GATHER: &str = "
#extension GL_EXT_nonuniform_qualifier : require
#extension GL_EXT_samplerless_texture_functions : require
layout(binding = 0) uniform utexture2D pictures[];
layout(binding = 1) writeonly buffer Results { uint words[]; } results;
layout(push_constant) uniform Step { uint number; };
void main() {
    results.words[number - 1] = texelFetch(pictures[number], ivec2(0), 0).r;
}";

pub unsafe fn run() -> Result<()> {
    let mut features = vk::PhysicalDeviceDescriptorIndexingFeatures::default().runtime_descriptor_array(true);
    let core = vk::PhysicalDeviceFeatures::default().shader_sampled_image_array_dynamic_indexing(true);
    let needs = Needs::default().extension(ext::descriptor_indexing::NAME).core_features(core);
    let gpu = Gpu::with(needs.features(&mut features))?;
    let (draws, length) = (options().draws, 1000 * options().draws);

    let info = image_info(vk::Format::R32_UINT, square(1), ImageUsage::SAMPLED | ImageUsage::TRANSFER_DST);
    let handles = (0..length / 10).map(|_| gpu.unbound_image(&info)).collect::<Result<Vec<_>>>()?;
    let each = gpu.get_image_memory_requirements(handles[0]);
    let step = each.size.next_multiple_of(each.alignment);
    let memory = gpu.allocate(each.size(step * handles.len() as u64), Default::default(), Default::default())?;
    let adopt = |(number, handle): (u64, vk::Image)| {
        ensure!(gpu.get_image_memory_requirements(handle).size == each.size, "equal images differ in size");
        gpu.bind_image_memory(handle, memory, number * step)?;
        gpu.adopt_image(&format!("picture-{number}"), handle, &info)
    };
    let pictures = (0..).zip(handles).map(adopt).collect::<Result<Vec<_>>>()?;

    let results = gpu.buffer("results", BufferUsage::STORAGE_BUFFER, &vec![0_u32; draws as usize][..])?;
    let (sampled, storage) = (vk::DescriptorType::SAMPLED_IMAGE, Descriptor::storage(&results));
    let set = gpu.empty_set(&[binding(0, sampled, length), binding(1, vk::DescriptorType::STORAGE_BUFFER, 1)])?;
    let element = |of: &Image| vk::DescriptorImageInfo::default().image_view(of.view).image_layout(Layout::GENERAL);
    let elements = Vec::from_iter(pictures.iter().cycle().take(length as usize).map(element));
    let array = vk::WriteDescriptorSet::default().dst_set(set.handle).descriptor_type(sampled).image_info(&elements);
    gpu.update_descriptor_sets(&[array, storage.write(set.handle, 1)], &[]);
    let kernel = Kernel::new(&gpu, GATHER, &[set])?;

    let clear = |cmd, picture: &Image, value| {
        let color = vk::ClearColorValue { uint32: [value; 4] };
        gpu.cmd_clear_color_image(cmd, picture.handle, Layout::GENERAL, &color, &[picture.whole()]);
    };
    gpu.execute(|cmd| {
        pictures.iter().for_each(|picture| gpu.transition(cmd, picture, Layout::UNDEFINED, Layout::GENERAL));
        pictures.iter().zip(0..).for_each(|(picture, number)| clear(cmd, picture, number));
    })?;
    gpu.execute(|cmd| {
        kernel.bind(cmd);
        for number in (1..=draws).filter(|number| reaches(*number)) {
            (number == draws).then(|| clear(cmd, &pictures[number as usize], 1_000_000));
            gpu.barrier(cmd);
            gpu.push(cmd, kernel.layout, 0, &number);
            gpu.labelled(cmd, c"gather", || gpu.cmd_dispatch(cmd, 1, 1, 1));
            gpu.barrier(cmd);
        }
    })?;
    results.save()
}
