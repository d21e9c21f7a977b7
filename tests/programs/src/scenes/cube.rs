//! Textured, lit cubes on a floor, in one render pass with depth. Presents `--frames` frames (3) of 640x400.
//!
//! Each frame, the host moves the camera in the mapped buffer `camera`. Frame 1 also uploads the 128x128 textures
//! `tiles` and `panel`, and blits their 8 mips.
//!
//! | draw | label | |
//! |---|---|---|
//! | 1 | `floor` | `vkCmdDrawIndexed` of 36 indices from `vertices` and `indices`, with `tiles` |
//! | 2-6 | `cubes` | the same, with `panel` |
//!
//! In the shaders `camera` is set 0, binding 0, `albedo` is set 1, binding 0, and the push constants are `model`.
//!
//! Files: `frame-NNNN.rgba`, `vertices.raw`, `indices.raw`; from the last frame `color.raw` (BGRA), `depth.raw` and
//! `camera.raw`.

use crate::harness::*;

const EXTENT: vk::Extent2D = vk::Extent2D { width: 640, height: 400 };
const TEXTURE_SIDE: u32 = 128;

const BLOCKS: &str = "
layout(set = 0, binding = 0) uniform Camera { mat4 view_projection; vec4 eye; vec4 light; } camera;
layout(push_constant) uniform Model { vec3 center; float turn; vec3 half_size; float repeats; vec4 color; } model;";

const VERTEX: &str = "
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec2 texcoord;
layout(location = 0) out vec3 world;
layout(location = 1) out vec3 facing;
layout(location = 2) out vec2 uv;
void main() {
    float c = cos(model.turn), s = sin(model.turn);
    mat3 turn = mat3(c, 0, -s, 0, 1, 0, s, 0, c);
    world = turn * (position * model.half_size) + model.center;
    facing = turn * normal;
    uv = texcoord * model.repeats;
    gl_Position = camera.view_projection * vec4(world, 1);
}";

const FRAGMENT: &str = "
layout(set = 1, binding = 0) uniform sampler2D albedo;
layout(location = 0) in vec3 world;
layout(location = 1) in vec3 facing;
layout(location = 2) in vec2 uv;
layout(location = 0) out vec4 target;
void main() {
    vec3 to_light = normalize(camera.light.xyz - world), to_eye = normalize(camera.eye.xyz - world);
    float diffuse = max(dot(facing, to_light), 0);
    float shine = pow(max(dot(facing, normalize(to_light + to_eye)), 0), 40);
    vec3 light = vec3(0.30, 0.33, 0.42) + vec3(0.90, 0.84, 0.70) * diffuse;
    vec3 color = texture(albedo, uv).rgb * model.color.rgb * light + 0.2 * shine;
    target = vec4(mix(color, vec3(0.08, 0.12, 0.2), smoothstep(2.5, 7.5, length(world.xz))), 1);
}";

/// The push constants: centre and turn, half size and texture repeats, colour.
type Model = [[f32; 4]; 3];

const FLOOR: Model = [[0.0, -0.1, 0.0, 0.0], [8.0, 0.1, 8.0, 7.0], [0.62, 0.66, 0.74, 1.0]];
const CUBES: [Model; 5] = [
    [[0.0, 0.9, 0.0, 0.3], [0.9, 0.9, 0.9, 1.0], [1.0, 0.42, 0.28, 1.0]],
    [[-1.9, 0.7, -0.7, -0.3], [0.7, 0.7, 0.7, 1.0], [0.3, 0.62, 1.0, 1.0]],
    [[1.7, 0.55, 0.6, 1.0], [0.55, 0.55, 0.55, 1.0], [0.35, 0.9, 0.55, 1.0]],
    [[0.1, 2.2, 0.0, 1.1], [0.4, 0.4, 0.4, 1.0], [1.0, 0.85, 0.3, 1.0]],
    [[-0.4, 0.4, 1.8, 0.1], [0.4, 0.4, 0.4, 1.0], [0.8, 0.55, 1.0, 1.0]],
];

pub unsafe fn run() -> Result<()> {
    let window = Window::open(EXTENT)?;
    let gpu = Gpu::with(Needs::default().extension(khr::swapchain::NAME))?;
    let swapchain = Swapchain::new(&gpu, &window)?;

    let vertices = gpu.buffer("vertices", BufferUsage::VERTEX_BUFFER, &cube_vertices()[..])?;
    let face_indices: Vec<u16> = (0..6).flat_map(|face| [0, 1, 2, 2, 1, 3].map(|corner| face * 4 + corner)).collect();
    let indices = gpu.buffer("indices", BufferUsage::INDEX_BUFFER, &face_indices[..])?;
    let camera = gpu.buffer("camera", BufferUsage::UNIFORM_BUFFER, &camera_at(0))?;
    let camera_set = gpu.set(&[Descriptor::uniform(&camera)])?;
    let (tiles, panel) = (material(&gpu, "tiles", tile_shade)?, material(&gpu, "panel", panel_shade)?);
    let layout = gpu.layout_of(&[camera_set, tiles])?;
    let pipeline = pipeline(&gpu, layout, swapchain.render_pass)?;

    let frames = options().frames;
    for frame in 1..=frames {
        camera.mapping.write(&camera_at(frame));
        swapchain.frame(frame, frame == frames, |cmd| {
            let draw = |material, first, models: &[Model]| {
                gpu.bind_sets(cmd, vk::PipelineBindPoint::GRAPHICS, layout, &[camera_set, material]);
                for (_, model) in (first..).zip(models).filter(|&(number, _)| reaches(number)) {
                    gpu.push(cmd, layout, 0, model);
                    gpu.cmd_draw_indexed(cmd, face_indices.len() as u32, 1, 0, 0, 0);
                }
            };
            gpu.cmd_bind_pipeline(cmd, vk::PipelineBindPoint::GRAPHICS, pipeline);
            gpu.cmd_bind_vertex_buffers(cmd, 0, &[vertices.handle], &[0]);
            gpu.cmd_bind_index_buffer(cmd, indices.handle, 0, vk::IndexType::UINT16);
            gpu.labelled(cmd, c"floor", || draw(tiles, 1, &[FLOOR]));
            gpu.labelled(cmd, c"cubes", || draw(panel, 2, &CUBES));
        })?;
    }
    [vertices, indices, camera].iter().try_for_each(|buffer| buffer.save())
}

unsafe fn pipeline(gpu: &Gpu, layout: vk::PipelineLayout, render_pass: vk::RenderPass) -> Result<vk::Pipeline> {
    let (vec2, vec3) = (vk::Format::R32G32_SFLOAT, vk::Format::R32G32B32_SFLOAT);
    let bindings = [vk::VertexInputBindingDescription::default().stride(32)];
    let attributes = [(0, vec3, 0), (1, vec3, 12), (2, vec2, 24)]
        .map(|(location, format, offset)| vk::VertexInputAttributeDescription { location, binding: 0, format, offset });
    let mut graphics = Graphics::new(layout, render_pass, &[BLOCKS, VERTEX].concat(), &[BLOCKS, FRAGMENT].concat());
    graphics.vertex_input =
        graphics.vertex_input.vertex_binding_descriptions(&bindings).vertex_attribute_descriptions(&attributes);
    gpu.name(graphics.build(gpu)?, "lit")
}

/// Position, normal and texture coordinate of the four corners of each face.
fn cube_vertices() -> [[f32; 8]; 24] {
    std::array::from_fn(|index| {
        let (axis, side) = (index / 8, [1.0, -1.0][index / 4 % 2]);
        let (u, v) = ((index % 2) as f32, (index / 2 % 2) as f32);
        let mut vertex = [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, u, v];
        vertex[axis] = side;
        vertex[(axis + 1) % 3] = u * 2.0 - 1.0;
        vertex[(axis + 2) % 3] = v * 2.0 - 1.0;
        vertex[3 + axis] = side;
        vertex
    })
}

/// The `Camera` block, for an eye that circles the cubes and looks down on them.
fn camera_at(frame: u32) -> [[f32; 4]; 6] {
    const FOCAL_LENGTH: f32 = 2.9;
    const DISTANCE: f32 = 7.5;
    const NEAR: f32 = 3.0;
    const FAR: f32 = 20.0;
    let ((sin_yaw, cos_yaw), (sin_pitch, cos_pitch)) = ((0.1 * frame as f32 - 0.5).sin_cos(), 0.42_f32.sin_cos());
    let right = [cos_yaw, 0.0, -sin_yaw];
    let up = [-sin_yaw * sin_pitch, cos_pitch, -cos_yaw * sin_pitch];
    let back = [sin_yaw * cos_pitch, sin_pitch, cos_yaw * cos_pitch];
    let eye = [back[0] * DISTANCE, back[1] * DISTANCE + 0.9, back[2] * DISTANCE];
    let to_eye = |axis: [f32; 3]| (0..3).map(|index| axis[index] * eye[index]).sum::<f32>();
    let project = |x: f32, y: f32, z: f32, w: f32| {
        let aspect = EXTENT.width as f32 / EXTENT.height as f32;
        [x * FOCAL_LENGTH / aspect, -y * FOCAL_LENGTH, (z + w * NEAR) * FAR / (NEAR - FAR), -z]
    };
    let [x, y, z] = [0, 1, 2].map(|axis| project(right[axis], up[axis], back[axis], 0.0));
    let origin = project(-to_eye(right), -to_eye(up), -to_eye(back), 1.0);
    [x, y, z, origin, [eye[0], eye[1], eye[2], 1.0], [3.0, 6.0, 5.0, 1.0]]
}

/// A grey texture with mips. `shade` takes coordinates from -1 to 1.
unsafe fn material(gpu: &Gpu, name: &str, shade: fn(f32, f32) -> f32) -> Result<Set> {
    let usage = ImageUsage::SAMPLED | ImageUsage::TRANSFER_SRC | ImageUsage::TRANSFER_DST;
    let image =
        gpu.image(name, &image_info(COLOR_FORMAT, square(TEXTURE_SIDE), usage).mip_levels(TEXTURE_SIDE.ilog2() + 1))?;
    let coordinate = |texel: u32| (texel as f32 + 0.5) * 2.0 / TEXTURE_SIDE as f32 - 1.0;
    let texels: Vec<Texel> = (0..TEXTURE_SIDE * TEXTURE_SIDE)
        .map(|index| (shade(coordinate(index % TEXTURE_SIDE), coordinate(index / TEXTURE_SIDE)) * 255.0) as u8)
        .map(|grey| [grey, grey, grey, 255])
        .collect();
    gpu.upload(&image, &texels)?;
    gpu.set(&[Descriptor::sampled(image.view, gpu.sampler(vk::Filter::LINEAR)?)])
}

fn tile_shade(x: f32, y: f32) -> f32 {
    if x * y > 0.0 { 0.8 } else { 0.55 }
}

/// A frame around a lens.
fn panel_shade(x: f32, y: f32) -> f32 {
    match (x.abs().max(y.abs()), x.hypot(y)) {
        (0.88.., _) => 1.0,
        (0.82.., _) => 0.55,
        (_, 0.56..) => 0.82,
        (_, 0.42..) => 1.0,
        (_, radius) => 0.35 + radius * 0.7,
    }
}
