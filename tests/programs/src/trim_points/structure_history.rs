//! Acceleration structures that were made in each way that engines make them. None has its inputs any more.
//!
//! Each bottom level is one triangle. `world` has one instance of each, side by side, and the last submit casts one ray
//! at each and writes the distance to `distances`.
//!
//! | distance | structure |
//! |---|---|
//! | 1 | Indexed, with a first vertex, offsets and a transform. Its vertex buffer of `--mebibytes` is freed. |
//! | 2, 3 | One command buffer fills a buffer, builds, fills it again, builds another, and clears it. |
//! | 4 | A clone of a compacted structure. `world` is built with the original, and updated once that is destroyed. |
//! | 5 | Updated twice, the second time into another structure, and then compacted. |
//! | 6, 7 | A clone of a structure, and that structure after its command buffer has run again on other vertices. |
//! | 8 | Its vertices are in two buffers, of which one is destroyed between the recording and the submit. |
//!
//! In `instance-pointers`, `world` is built from an array of pointers.
//!
//! Files: `distances.raw`.

use super::structures::{Builder, Built, Geometry, INPUT};
use crate::harness::*;

const CAST: &str = "
#extension GL_EXT_ray_query : require
layout(local_size_x = 8) in;
layout(binding = 0) uniform accelerationStructureEXT world;
layout(binding = 1) buffer Distances { uint distances[]; };
void main() {
    uint ray = gl_GlobalInvocationID.x;
    rayQueryEXT query;
    rayQueryInitializeEXT(query, world, gl_RayFlagsOpaqueEXT, 0xff, vec3(2 * ray + 0.25, 0.25, 0), 0, vec3(0, 0, 1), 99);
    while (rayQueryProceedEXT(query)) {}
    if (rayQueryGetIntersectionTypeEXT(query, true) == gl_RayQueryCommittedIntersectionTriangleEXT) {
        distances[ray] = uint(round(rayQueryGetIntersectionTEXT(query, true)));
    }
}";

pub fn corners(z: f32) -> [[f32; 3]; 3] {
    [[0.0, 0.0, z], [1.0, 0.0, z], [0.0, 1.0, z]]
}

fn moved(x: f32, z: f32) -> vk::TransformMatrixKHR {
    vk::TransformMatrixKHR { matrix: [1.0, 0.0, 0.0, x, 0.0, 1.0, 0.0, 0.0, 0.0, 0.0, 1.0, z] }
}

unsafe fn at(gpu: &Gpu, buffer: &Buffer) -> vk::DeviceOrHostAddressConstKHR {
    vk::DeviceOrHostAddressConstKHR { device_address: gpu.address(buffer) }
}

pub unsafe fn triangle(gpu: &Gpu, vertices: &Buffer) -> Geometry {
    let triangles = vk::AccelerationStructureGeometryTrianglesDataKHR::default()
        .vertex_format(vk::Format::R32G32B32_SFLOAT)
        .vertex_data(at(gpu, vertices))
        .vertex_stride(12)
        .max_vertex(vertices.size as u32 / 12 - 1)
        .index_type(vk::IndexType::NONE_KHR);
    Geometry::new(vk::GeometryTypeKHR::TRIANGLES, vk::AccelerationStructureGeometryDataKHR { triangles }, 1)
}

unsafe fn freed(gpu: &Gpu, builder: &Builder) -> Result<Built> {
    let mut vertices = vec![[0.0; 3]; ((options().mebibytes as usize) << 20) / 12];
    let last = vertices.len() as u32 - 3;
    vertices[last as usize..].copy_from_slice(&corners(11.0));
    let vertices = gpu.buffer("freed-vertices", INPUT, &vertices[..])?;
    // Triangles with no area, whose indices are also the high halves of addresses on a software driver.
    let points = (0x7e00..0x8100).flat_map(|index| [index; 3]);
    let indices = Vec::from_iter([0, last - 5, last - 4, last - 3].into_iter().chain(points));
    let count = indices.len() as u32 / 3;
    let indices = gpu.buffer("freed-indices", INPUT, &indices[..])?;
    let transforms = gpu.buffer("freed-transforms", INPUT, &[moved(0.0, 50.0), moved(0.0, -10.0)])?;
    let mut geometry = triangle(gpu, &vertices);
    let indexed = geometry.data.geometry.triangles.index_type(vk::IndexType::UINT32).index_data(at(gpu, &indices));
    geometry.data.geometry.triangles = indexed.transform_data(at(gpu, &transforms));
    geometry.range = geometry.range.primitive_count(count).first_vertex(5).primitive_offset(4).transform_offset(48);
    let built = builder.built("freed", &geometry)?;
    [vertices, indices, transforms].into_iter().for_each(|buffer| gpu.free(buffer));
    Ok(built)
}

unsafe fn of_two_buffers(gpu: &Gpu, builder: &Builder) -> Result<Built> {
    let vertices = gpu.buffer("shared-vertices", INPUT, &corners(8.0))?;
    let other = gpu.buffer_with("other", &buffer_info(vertices.size, INPUT), Some(vertices.mapping))?;
    gpu.address(&other);
    let geometry = triangle(gpu, &vertices);
    let built = builder.create("of-two-buffers", &geometry)?;
    let cmd = [gpu.record(|cmd| builder.build(cmd, None, built, &geometry))?];
    gpu.destroy_now(other.handle);
    gpu.submit_and_wait(vk::SubmitInfo::default().command_buffers(&cmd))?;
    gpu.free(vertices);
    Ok(built)
}

/// Those at the distances from 1 to 8. The fourth is not compacted yet.
unsafe fn bottom_levels(gpu: &Gpu, builder: &Builder) -> Result<[Built; 8]> {
    let freed = freed(gpu, builder)?;
    let vertices = gpu.buffer("vertices", INPUT, &corners(0.0))?;
    let geometry = triangle(gpu, &vertices);
    let filled = [builder.create("first-filled", &geometry)?, builder.create("second-filled", &geometry)?];
    gpu.execute(|cmd| {
        for (built, z) in filled.into_iter().zip([2.0, 3.0]) {
            gpu.cmd_update_buffer(cmd, vertices.handle, 0, bytes_of(&corners(z)));
            builder.build(cmd, None, built, &geometry);
        }
        gpu.cmd_fill_buffer(cmd, vertices.handle, 0, vk::WHOLE_SIZE, 0);
    })?;
    vertices.mapping.write(&corners(4.0));
    let original = builder.built("original", &geometry)?;

    vertices.mapping.write(&corners(20.0));
    let (moving, updated) = (builder.built("moving", &geometry)?, builder.create("updated", &geometry)?);
    for (target, z) in [(moving, 30.0), (updated, 5.0)] {
        vertices.mapping.write(&corners(z));
        gpu.execute(|cmd| builder.build(cmd, Some(moving), target, &geometry))?;
    }
    let updated = builder.compacted("updated-and-compacted", updated)?;

    let again = builder.create("built-again", &geometry)?;
    let cmd = [gpu.record(|cmd| builder.build(cmd, None, again, &geometry))?];
    let run = |z| {
        vertices.mapping.write(&corners(z));
        gpu.submit_and_wait(vk::SubmitInfo::default().command_buffers(&cmd))
    };
    run(6.0)?;
    let earlier = builder.cloned("earlier", again)?;
    run(7.0)?;
    vertices.mapping.write(&corners(40.0));
    Ok([freed, filled[0], filled[1], original, updated, earlier, again, of_two_buffers(gpu, builder)?])
}

pub fn instances(bottoms: [Built; 8]) -> [vk::AccelerationStructureInstanceKHR; 8] {
    std::array::from_fn(|number| vk::AccelerationStructureInstanceKHR {
        transform: moved(2.0 * number as f32, 0.0),
        instance_custom_index_and_mask: vk::Packed24_8::new(0, 0xff),
        instance_shader_binding_table_record_offset_and_flags: vk::Packed24_8::new(0, 0),
        acceleration_structure_reference: vk::AccelerationStructureReferenceKHR {
            device_handle: bottoms[number].address,
        },
    })
}

pub unsafe fn cast(gpu: &Gpu, world: Built) -> Result<()> {
    let kinds = [vk::DescriptorType::ACCELERATION_STRUCTURE_KHR, vk::DescriptorType::STORAGE_BUFFER];
    let set = gpu.empty_set(&[binding(0, kinds[0], 1), binding(1, kinds[1], 1)])?;
    let (handles, distances) = ([world.handle], gpu.buffer("distances", BufferUsage::STORAGE_BUFFER, &[0_u32; 8])?);
    let mut world = vk::WriteDescriptorSetAccelerationStructureKHR::default().acceleration_structures(&handles);
    let write = vk::WriteDescriptorSet::default().dst_set(set.handle).descriptor_type(kinds[0]).descriptor_count(1);
    let storage = Descriptor::storage(&distances);
    gpu.update_descriptor_sets(&[write.push_next(&mut world), storage.write(set.handle, 1)], &[]);
    let kernel = Kernel::new(gpu, CAST, &[set])?;
    gpu.execute(|cmd| {
        kernel.bind(cmd);
        gpu.cmd_dispatch(cmd, 1, 1, 1);
    })?;
    ensure!(distances.read() == bytes_of(&ramp(1, 8)[..]), "the distances are {:?}", distances.read());
    distances.save()
}

unsafe fn run_with(has_pointers: bool) -> Result<()> {
    let gpu = ray_gpu(khr::ray_query::NAME, &mut vk::PhysicalDeviceRayQueryFeaturesKHR::default().ray_query(true))?;
    let builder = Builder::new(&gpu)?;
    let mut bottoms = bottom_levels(&gpu, &builder)?;
    let list = gpu.buffer("instances", INPUT, &instances(bottoms))?;
    let pointers: [u64; 8] = std::array::from_fn(|number| gpu.address(&list) + 64 * number as u64);
    let pointers = gpu.buffer("pointers", INPUT, &pointers)?;
    let data = at(&gpu, if has_pointers { &pointers } else { &list });
    let data = vk::AccelerationStructureGeometryInstancesDataKHR::default().array_of_pointers(has_pointers).data(data);
    let geometry =
        Geometry::new(vk::GeometryTypeKHR::INSTANCES, vk::AccelerationStructureGeometryDataKHR { instances: data }, 8);
    let world = builder.built("world", &geometry)?;

    let compacted = builder.compacted("compacted", bottoms[3])?;
    bottoms[3] = builder.cloned("clone", compacted)?;
    gpu.destroy_now(compacted.handle);
    list.mapping.write(&instances(bottoms));
    gpu.execute(|cmd| builder.build(cmd, Some(world), world, &geometry))?;
    gpu.free(list);
    cast(&gpu, world)
}

pub unsafe fn run() -> Result<()> {
    run_with(false)
}

pub unsafe fn with_pointers() -> Result<()> {
    run_with(true)
}
