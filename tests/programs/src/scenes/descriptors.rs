//! Every way to fill and bind a descriptor. The pipeline's own layout and shader modules are destroyed before use.
//!
//! `palette` holds 16 slots, 256 bytes apart, each with another `vec4`. Every buffer descriptor is 16 bytes of it.
//!
//! | set | binding | name in the shader | slot | how it got there |
//! |---|---|---|---|---|
//! | 0 | 0 | `moving_uniform` | 0, then 2 | dynamic offset |
//! | 0 | 1 | `moving_storage` | 1, then 4 | dynamic offset on top of the descriptor's own; listed first in the layout |
//! | 1 | 0 | `pair[2]` | 5, 6 | one write of three descriptors... |
//! | 1 | 1 | `spilled` | 7 | ...that spills into this binding |
//! | 1 | 2 | `copied` | 8 | copied from another set, which is then overwritten |
//! | 1 | 3 | `templated[2]` | 9, 10 | update template with an offset and a stride |
//! | 1 | 4 | `picture` | | the image `picture`, with the immutable sampler `immutable` |
//! | 1 | 5 | `unused` | 11 | declared and bound, and never read |
//! | 2 | 0 | `pushed` | 12, then 13 | push descriptor |
//!
//! | draw | what changed before it |
//! |---|---|
//! | 1 | everything; the push constants `quad` come in three pieces, last piece first |
//! | 2 | set 0 has its second offsets; only bytes 0-15 of the push constants |
//! | 3 | set 2 has its second slot; only bytes 16-31 of the push constants |
//!
//! Files: `color.raw`, `depth.raw`, `palette.raw`, `picture.raw`.

use std::mem::offset_of;
use std::{ptr, slice};

use vk::DescriptorType as Type;

use crate::harness::*;

const SLOT_STRIDE: u32 = 256;

const DECLARATIONS: &str = "
layout(set = 0, binding = 0) uniform MovingUniform { vec4 color; } moving_uniform;
layout(set = 0, binding = 1) readonly buffer MovingStorage { vec4 color; } moving_storage;
layout(set = 1, binding = 0) uniform Pair { vec4 color; } pair[2];
layout(set = 1, binding = 1) uniform Spilled { vec4 color; } spilled;
layout(set = 1, binding = 2) uniform Copied { vec4 color; } copied;
layout(set = 1, binding = 3) uniform Templated { vec4 color; } templated[2];
layout(set = 1, binding = 4) uniform sampler2D picture;
layout(set = 1, binding = 5) uniform Unused { vec4 color; } unused;
layout(set = 2, binding = 0) uniform Pushed { vec4 color; } pushed;";

/// One stripe for each descriptor.
const STRIPES: &str = "vec4[](moving_uniform.color, moving_storage.color, pair[0].color, pair[1].color, spilled.color,
    copied.color, templated[0].color, templated[1].color, texture(picture, uv), pushed.color)[min(int(uv.x * 10), 9)]";

#[repr(C)]
struct TemplateElement {
    other_data: [u64; 2],
    descriptor: vk::DescriptorBufferInfo,
}

fn slot(palette: &Buffer, index: u32) -> vk::DescriptorBufferInfo {
    palette.range((index * SLOT_STRIDE).into(), 16)
}

pub unsafe fn run() -> Result<()> {
    // Without this feature, a layout must outlive the pipelines that were made with it.
    let mut maintenance4 = vk::PhysicalDeviceMaintenance4Features::default().maintenance4(true);
    let gpu = Gpu::with(Needs::default().extension(khr::push_descriptor::NAME).features(&mut maintenance4))?;
    let pusher = gpu.load(khr::push_descriptor::Device::new);
    let canvas = Canvas::new(&gpu)?;
    let pass = canvas.pass(Load::CLEAR)?;
    let slots: Vec<_> = (20..36).map(|number| [Quad::nth(number).color; SLOT_STRIDE as usize / 16]).collect();
    let palette = gpu.buffer("palette", BufferUsage::UNIFORM_BUFFER | BufferUsage::STORAGE_BUFFER, &slots[..])?;

    let (dynamic, fixed) = (dynamic_set(&gpu, &palette)?, fixed_set(&gpu, &palette)?);
    let pushed_binding = [binding(0, Type::UNIFORM_BUFFER, 1)];
    let pushed_info = vk::DescriptorSetLayoutCreateInfo::default()
        .flags(vk::DescriptorSetLayoutCreateFlags::PUSH_DESCRIPTOR_KHR)
        .bindings(&pushed_binding);
    let set_layouts = [dynamic.layout, fixed.layout, gpu.set_layout(&pushed_info)?];
    let short_lived = gpu.pipeline_layout(&set_layouts)?;
    let pipeline = Graphics::quads(short_lived, pass.handle, &quad_fragment(DECLARATIONS, STRIPES)).build(&gpu)?;
    gpu.destroy_now(short_lived);
    let layout = gpu.pipeline_layout(&set_layouts)?;

    pass.execute(|cmd| {
        let point = vk::PipelineBindPoint::GRAPHICS;
        let push_slot = |index| {
            let descriptor = Descriptor::Buffer(Type::UNIFORM_BUFFER, slot(&palette, index));
            pusher.cmd_push_descriptor_set(cmd, point, layout, 2, &[descriptor.write(Default::default(), 0)]);
        };
        let draw = |number| reaches(number).then(|| gpu.cmd_draw(cmd, 6, 1, 0, 0));
        let first = Quad::nth(1);
        gpu.cmd_bind_pipeline(cmd, point, pipeline);
        gpu.cmd_bind_descriptor_sets(cmd, point, layout, 0, &[dynamic.handle, fixed.handle], &[0, 0]);
        push_slot(12);
        gpu.push(cmd, layout, 32, &bytes_of(&first)[32..]);
        gpu.push(cmd, layout, 16, &first.color);
        gpu.push(cmd, layout, 0, &first.rect);
        draw(1);
        gpu.cmd_bind_descriptor_sets(cmd, point, layout, 0, &[dynamic.handle], &[2 * SLOT_STRIDE, 3 * SLOT_STRIDE]);
        gpu.push(cmd, layout, 0, &Quad::nth(2).rect);
        draw(2);
        push_slot(13);
        gpu.push(cmd, layout, 16, &Quad::nth(3).color);
        draw(3);
    })?;
    palette.save()?;
    canvas.save()
}

unsafe fn dynamic_set(gpu: &Gpu, palette: &Buffer) -> Result<Set> {
    let (uniform, storage) = (Type::UNIFORM_BUFFER_DYNAMIC, Type::STORAGE_BUFFER_DYNAMIC);
    let set = gpu.empty_set(&[binding(1, storage, 1), binding(0, uniform, 1)])?;
    let (first, second) =
        (Descriptor::Buffer(uniform, slot(palette, 0)), Descriptor::Buffer(storage, slot(palette, 1)));
    gpu.update_descriptor_sets(&[first.write(set.handle, 0), second.write(set.handle, 1)], &[]);
    Ok(set)
}

unsafe fn fixed_set(gpu: &Gpu, palette: &Buffer) -> Result<Set> {
    let kind = Type::UNIFORM_BUFFER;
    let uniform = |index| Descriptor::Buffer(kind, slot(palette, index));
    let sampler = gpu.name(gpu.sampler(vk::Filter::NEAREST)?, "immutable")?;
    let set = gpu.empty_set(&[
        binding(0, kind, 2),
        binding(1, kind, 1),
        binding(2, kind, 1),
        binding(3, kind, 2),
        binding(4, Type::COMBINED_IMAGE_SAMPLER, 1).immutable_samplers(slice::from_ref(&sampler)),
        binding(5, kind, 1),
    ])?;

    let three = [5, 6, 7].map(|index| slot(palette, index));
    let spilling = vk::WriteDescriptorSet::default().dst_set(set.handle).descriptor_type(kind).buffer_info(&three);
    let picture = Descriptor::sampled(gpu.texture("picture", 1)?.view, vk::Sampler::null());
    let source = gpu.set(&[uniform(8)])?;
    let copy =
        vk::CopyDescriptorSet::default().src_set(source.handle).dst_set(set.handle).dst_binding(2).descriptor_count(1);
    gpu.update_descriptor_sets(&[spilling, picture.write(set.handle, 4), uniform(11).write(set.handle, 5)], &[copy]);
    gpu.update_descriptor_sets(&[uniform(15).write(source.handle, 0)], &[]);

    let entries = [vk::DescriptorUpdateTemplateEntry::default()
        .dst_binding(3)
        .descriptor_count(2)
        .descriptor_type(kind)
        .offset(offset_of!(TemplateElement, descriptor))
        .stride(size_of::<TemplateElement>())];
    let info = vk::DescriptorUpdateTemplateCreateInfo::default()
        .descriptor_update_entries(&entries)
        .descriptor_set_layout(set.layout);
    let template = gpu.create_descriptor_update_template(&info, None)?;
    let data = [9, 10].map(|index| TemplateElement { other_data: [u64::MAX; 2], descriptor: slot(palette, index) });
    gpu.update_descriptor_set_with_template(set.handle, template, ptr::from_ref(&data).cast());
    gpu.destroy_descriptor_update_template(template, None);
    Ok(set)
}
