//! One draw of three parts, in three forms: `parts` is indirect, `parts-counted` has a count buffer that stops before a
//! fourth command, and `parts-multi` is a multi-draw.
//!
//! Each part has instances 10 and 11 of two triangles, which all cover the middle of the canvas. They are numbered from
//! 1 to 12 in the order of drawing, and here `--stop-after` counts them. Triangle N has the colour (N/16, 1 - N/16, 0.5,
//! 0.75). Triangles 3, 6, 9 and 12 lie behind those before them, and the shader discards triangle 5.
//!
//! Part P takes its corners from vertex 10,000 P + 500 on, in `corners`, which has 512 KiB. By `gl_DrawID` it samples
//! element 5 P + 1 of `pictures[32]`, which is `picture-P`. All other elements are `spare`.
//!
//! `parts-early` is `parts` with early fragment tests. In `parts-shuffled`, a dispatch first gives each command the
//! vertices of any part, by the device's clock, so they differ from run to run as after culling on a device.
//!
//! Files: `color.raw`, `depth.raw`, `corners.raw`, `picture-P.raw`, `spare.raw`.

use crate::harness::*;

const VERTEX: &str = "
layout(push_constant) uniform Limit { uint last; };
layout(location = 0) in vec4 corner;
layout(location = 0) flat out uvec2 ids;
layout(location = 1) out vec2 uv;
void main() {
    uint number = 4 * gl_DrawID + 2 * (gl_InstanceIndex - 10) + uint(corner.z) + 1;
    ids = uvec2(gl_DrawID, number);
    uv = corner.xy;
    float depth = number % 3 == 0 ? 0.875 : 0.75 - number / 32.0;
    gl_Position = number <= last ? vec4(corner.xy * (1 - number / 32.0), depth, 1) : vec4(0, 0, 0, 1);
}";

const FRAGMENT: &str = "
layout(binding = 0) uniform sampler2D pictures[32];
layout(location = 0) flat in uvec2 ids;
layout(location = 1) in vec2 uv;
layout(location = 0) out vec4 target;
vec4 look(sampler2D picture) { return textureLod(picture, uv, 0); }
void main() {
    if (ids.y == 5) discard;
    target = vec4(ids.y / 16.0, 1 - ids.y / 16.0, 0.5, 0.75);
        if (gl_FragCoord.y < 40) return;
    target.rgb = (ids.x == 0 ? look(pictures[1]) : ids.x == 1 ? look(pictures[6]) : look(pictures[11])).rgb;
}";

const SHUFFLE: &str = "
#extension GL_ARB_shader_clock : require
layout(binding = 0) buffer Commands { uvec4 all[]; };
void main() { all[gl_WorkGroupID.x].z = 500 + 10000 * (clock2x32ARB().x * 2654435761u >> 30); }";

#[rustfmt::skip]
const TRIANGLES: [[f32; 4]; 6] = [
    [-1.0, 1.0, 0.0, 0.0], [1.0, 1.0, 0.0, 0.0], [0.0, -1.0, 0.0, 0.0],
    [-1.0, -1.0, 1.0, 0.0], [1.0, -1.0, 1.0, 0.0], [0.0, 1.0, 1.0, 0.0],
];

#[derive(Clone, Copy, PartialEq)]
enum Form {
    Indirect,
    Counted,
    Multi,
    Early,
    Shuffled,
}

pub unsafe fn indirect() -> Result<()> {
    run(Form::Indirect)
}

pub unsafe fn counted() -> Result<()> {
    run(Form::Counted)
}

pub unsafe fn multi() -> Result<()> {
    run(Form::Multi)
}

pub unsafe fn early() -> Result<()> {
    run(Form::Early)
}

pub unsafe fn shuffled() -> Result<()> {
    run(Form::Shuffled)
}

unsafe fn run(form: Form) -> Result<()> {
    let core = vk::PhysicalDeviceFeatures::default().multi_draw_indirect(true).draw_indirect_first_instance(true);
    let mut parameters = vk::PhysicalDeviceVulkan11Features::default().shader_draw_parameters(true);
    let mut counts = vk::PhysicalDeviceVulkan12Features::default().draw_indirect_count(true);
    let mut multi = vk::PhysicalDeviceMultiDrawFeaturesEXT::default().multi_draw(true);
    let mut clock = vk::PhysicalDeviceShaderClockFeaturesKHR::default().shader_subgroup_clock(true);
    let needs = Needs::default().core_features(core).features(&mut parameters).features(&mut counts);
    let gpu = Gpu::with(match form {
        Form::Multi => needs.extension(ext::multi_draw::NAME).features(&mut multi),
        Form::Shuffled => needs.extension(khr::shader_clock::NAME).features(&mut clock),
        _ => needs,
    })?;
    let canvas = Canvas::new(&gpu)?;
    let (pass, set) = (canvas.pass(Load::CLEAR)?, pictures(&gpu)?);
    let bindings = [vk::VertexInputBindingDescription::default().stride(16)];
    let attributes = [vk::VertexInputAttributeDescription::default().format(vk::Format::R32G32B32A32_SFLOAT)];
    let drawing = Quads::custom(&gpu, &[set], |layout| {
        let mode = if form == Form::Early { "layout(early_fragment_tests) in;" } else { "" };
        let mut graphics = Graphics::new(layout, pass.handle, VERTEX, &format!("{mode}{FRAGMENT}"));
        graphics.vertex_input =
            graphics.vertex_input.vertex_binding_descriptions(&bindings).vertex_attribute_descriptions(&attributes);
        graphics.build(&gpu)
    })?;

    let (firsts, mut vertices) = ([500, 10_500, 20_500, 30_500], vec![[9.0; 4]; 1 << 15]);
    firsts.iter().for_each(|first| vertices[*first as usize..][..6].copy_from_slice(&TRIANGLES));
    let corners = gpu.buffer("corners", BufferUsage::VERTEX_BUFFER, &vertices[..])?;
    let commands = gpu.buffer(
        "commands",
        BufferUsage::INDIRECT_BUFFER | BufferUsage::STORAGE_BUFFER,
        &firsts.map(|first| [6_u32, 2, first, 10]),
    )?;
    let count = gpu.buffer("count", BufferUsage::INDIRECT_BUFFER, &3_u32)?;
    if form == Form::Shuffled {
        let shuffle = Kernel::new(&gpu, SHUFFLE, &[gpu.set(&[Descriptor::storage(&commands)])?])?;
        gpu.execute(|cmd| {
            shuffle.bind(cmd);
            gpu.cmd_dispatch(cmd, 3, 1, 1);
        })?;
    }
    pass.execute(|cmd| {
        drawing.bind(cmd);
        gpu.push(cmd, drawing.layout, 0, &((1..=12).filter(|number| reaches(*number)).count() as u32));
        gpu.cmd_bind_vertex_buffers(cmd, 0, &[corners.handle], &[0]);
        match form {
            Form::Indirect | Form::Early | Form::Shuffled => gpu.cmd_draw_indirect(cmd, commands.handle, 0, 3, 16),
            Form::Counted => gpu.cmd_draw_indirect_count(cmd, commands.handle, 0, count.handle, 0, 4, 16),
            Form::Multi => {
                let parts = firsts.map(|first_vertex| vk::MultiDrawInfoEXT { first_vertex, vertex_count: 6 });
                (gpu.load(ext::multi_draw::Device::new).fp().cmd_draw_multi_ext)(cmd, 3, parts.as_ptr(), 2, 10, 8);
            }
        }
    })?;
    corners.save()?;
    canvas.save()
}

unsafe fn pictures(gpu: &Gpu) -> Result<Set> {
    let set = gpu.empty_set(&[binding(0, vk::DescriptorType::COMBINED_IMAGE_SAMPLER, 32)])?;
    let sampler = gpu.sampler(vk::Filter::NEAREST)?;
    let write = |element, view| {
        let descriptor = Descriptor::sampled(view, sampler);
        gpu.update_descriptor_sets(&[descriptor.write(set.handle, 0).dst_array_element(element)], &[]);
    };
    let spare = gpu.texture("spare", 9)?;
    (0..32).for_each(|element| write(element, spare.view));
    for part in 0..3 {
        write(5 * part + 1, gpu.texture(&format!("picture-{part}"), part)?.view);
    }
    Ok(set)
}
