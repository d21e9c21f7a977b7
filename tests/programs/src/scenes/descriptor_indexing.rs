//! A partially bound array of images, with a variable count, that is written after it was bound.
//!
//! `pictures` (set 0, binding 0) may have 64 elements and has 8. Draw N, from 1 to 3, samples element 2N. When the
//! draws are recorded, only element 2 is written, with `stale`. Before the submit, element 2N becomes `picture-N`.
//!
//! Files: `color.raw`, `depth.raw`, `stale.raw`, `picture-N.raw`.

use std::slice;

use vk::DescriptorBindingFlags as Flags;

use crate::harness::*;

pub unsafe fn run() -> Result<()> {
    let mut features = vk::PhysicalDeviceDescriptorIndexingFeatures::default()
        .runtime_descriptor_array(true)
        .descriptor_binding_partially_bound(true)
        .descriptor_binding_variable_descriptor_count(true)
        .descriptor_binding_sampled_image_update_after_bind(true);
    let core = vk::PhysicalDeviceFeatures::default().shader_sampled_image_array_dynamic_indexing(true);
    let gpu = Gpu::with(
        Needs::default().extension(ext::descriptor_indexing::NAME).core_features(core).features(&mut features),
    )?;
    let canvas = Canvas::new(&gpu)?;
    let pass = canvas.pass(Load::CLEAR)?;
    let (set, sampler) = (variable_set(&gpu)?, gpu.sampler(vk::Filter::NEAREST)?);
    let declarations = format!(
        "#extension GL_EXT_nonuniform_qualifier : require\n{QUAD_BLOCK}\nlayout(binding = 0) uniform sampler2D pictures[];"
    );
    let fragment = quad_fragment(&declarations, "texture(pictures[2 * quad.number], uv)");
    let quads = Quads::shaded(&gpu, pass.handle, &[set], &fragment)?;
    let write = |element, image: Image| {
        let descriptor = Descriptor::sampled(image.view, sampler);
        gpu.update_descriptor_sets(&[descriptor.write(set.handle, 0).dst_array_element(element)], &[]);
    };

    write(2, gpu.texture("stale", 0)?);
    let cmd = gpu.record(|cmd| pass.render(cmd, || quads.draw(cmd, 1..=3)))?;
    for number in 1..=3 {
        write(2 * number, gpu.texture(&format!("picture-{number}"), number)?);
    }
    gpu.submit_and_wait(vk::SubmitInfo::default().command_buffers(&[cmd]))?;
    canvas.save()
}

unsafe fn variable_set(gpu: &Gpu) -> Result<Set> {
    let bindings = [binding(0, vk::DescriptorType::COMBINED_IMAGE_SAMPLER, 64)];
    let flags = [Flags::UPDATE_AFTER_BIND | Flags::PARTIALLY_BOUND | Flags::VARIABLE_DESCRIPTOR_COUNT];
    let mut flags = vk::DescriptorSetLayoutBindingFlagsCreateInfo::default().binding_flags(&flags);
    let layout_info = vk::DescriptorSetLayoutCreateInfo::default()
        .flags(vk::DescriptorSetLayoutCreateFlags::UPDATE_AFTER_BIND_POOL)
        .bindings(&bindings)
        .push_next(&mut flags);
    let layout = gpu.set_layout(&layout_info)?;
    let mut counts = vk::DescriptorSetVariableDescriptorCountAllocateInfo::default().descriptor_counts(&[8]);
    let info = vk::DescriptorSetAllocateInfo::default()
        .descriptor_pool(gpu.descriptor_pool(&bindings, vk::DescriptorPoolCreateFlags::UPDATE_AFTER_BIND)?)
        .set_layouts(slice::from_ref(&layout))
        .push_next(&mut counts);
    Ok(Set { handle: gpu.allocate_descriptor_sets(&info)?[0], layout })
}
