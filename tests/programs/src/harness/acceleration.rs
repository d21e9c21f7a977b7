//! The acceleration structures that the ray scenes trace against.

use std::slice;

use vk::{AccelerationStructureTypeKHR as Level, DescriptorType as Type};

use super::*;

/// The side of the image that the ray scenes make, one ray a texel.
pub const RAYS_A_SIDE: u32 = 32;

/// Set 0 of the ray scenes, and the parallel rays that they cast.
pub const RAY_DECLARATIONS: &str = "
layout(binding = 0) uniform accelerationStructureEXT world;
layout(binding = 1, rgba8) writeonly uniform image2D picture;
layout(binding = 2) buffer Hits { uint words[]; } hits;
vec3 origin_of(uvec2 texel) { return vec3((vec2(texel) + vec2(0.3, 0.6)) / 16 - 1, 0); }
void note(uvec2 texel, uint hit) { hits.words[texel.y * 32 + texel.x] = hits.words[texel.y * 32 + texel.x] << 16 | hit; }
const vec3 FORWARD = vec3(0, 0, 1);";

const INPUT: BufferUsage = BufferUsage::from_raw(
    BufferUsage::ACCELERATION_STRUCTURE_BUILD_INPUT_READ_ONLY_KHR.as_raw()
        | BufferUsage::SHADER_DEVICE_ADDRESS.as_raw(),
);

/// A device with acceleration structures, and with `extension` and its `features`.
pub unsafe fn ray_gpu(
    extension: &'static std::ffi::CStr,
    features: &mut (impl vk::ExtendsPhysicalDeviceFeatures2 + std::fmt::Debug),
) -> Result<Gpu> {
    ray_gpu_with(Needs::default().features(features), extension)
}

pub unsafe fn ray_gpu_with(needs: Needs, extension: &'static std::ffi::CStr) -> Result<Gpu> {
    let mut addresses = vk::PhysicalDeviceBufferDeviceAddressFeatures::default().buffer_device_address(true);
    let mut structures = vk::PhysicalDeviceAccelerationStructureFeaturesKHR::default().acceleration_structure(true);
    let needs = needs
        .extension(khr::acceleration_structure::NAME)
        .extension(khr::deferred_host_operations::NAME)
        .extension(extension);
    Gpu::with(needs.features(&mut addresses).features(&mut structures))
}

struct Structure {
    handle: vk::AccelerationStructureKHR,
    address: u64,
    scratch: u64,
}

/// `world` holds three instances that overlap: `square`, `triangle`, and `square` again.
///
/// Instance N has the custom index 10 + N, and hit record N.
pub struct World<'g> {
    gpu: &'g Gpu,
    functions: khr::acceleration_structure::Device,
    instances: Buffer,
    geometry: vk::AccelerationStructureGeometryKHR<'static>,
    top: Structure,
    picture: Image,
    hits: Buffer,
    pub set: Set,
}

impl<'g> World<'g> {
    pub unsafe fn new(gpu: &'g Gpu) -> Result<Self> {
        Self::with_pointers(gpu, false)
    }

    /// With `has_pointers`, the build takes an array of the instances' addresses.
    pub unsafe fn with_pointers(gpu: &'g Gpu, has_pointers: bool) -> Result<Self> {
        Self::build(gpu, has_pointers, false)
    }

    /// With a box around the triangle in its place.
    pub unsafe fn with_box(gpu: &'g Gpu) -> Result<Self> {
        Self::build(gpu, false, true)
    }

    unsafe fn build(gpu: &'g Gpu, has_pointers: bool, has_box: bool) -> Result<Self> {
        let functions = gpu.load(khr::acceleration_structure::Device::new);
        let corners = [[0.0_f32, 0.0, 0.0], [1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [1.0, 1.0, 0.0]];
        let unindexed = vk::AccelerationStructureGeometryTrianglesDataKHR::default()
            .vertex_format(vk::Format::R32G32B32_SFLOAT)
            .vertex_data(const_address(gpu, &gpu.buffer("vertices", INPUT, &corners)?))
            .vertex_stride(12)
            .max_vertex(3)
            .index_type(vk::IndexType::NONE_KHR);
        let indices = gpu.buffer("indices", INPUT, &[0_u16, 1, 2, 2, 1, 3])?;
        let indexed = unindexed.index_type(vk::IndexType::UINT16).index_data(const_address(gpu, &indices));
        let [square_geometry, mut triangle_geometry] = [indexed, unindexed].map(|triangles| {
            opaque(vk::GeometryTypeKHR::TRIANGLES, vk::AccelerationStructureGeometryDataKHR { triangles })
        });
        if has_box {
            let bounds = const_address(gpu, &gpu.buffer("bounds", INPUT, &[0.0_f32, 0.0, 0.0, 1.0, 1.0, 0.5])?);
            let aabbs = vk::AccelerationStructureGeometryAabbsDataKHR::default().data(bounds).stride(24);
            triangle_geometry = opaque(vk::GeometryTypeKHR::AABBS, vk::AccelerationStructureGeometryDataKHR { aabbs });
        }
        let bottom = |name, geometry, count| {
            let structure = Structure::new(gpu, &functions, name, &geometry, count)?;
            gpu.execute(|cmd| structure.build(&functions, cmd, &geometry, count))?;
            anyhow::Ok(structure.address)
        };
        let (square_address, triangle_address) =
            (bottom("square", square_geometry, 2)?, bottom("triangle", triangle_geometry, 1)?);
        let instance = |number: u32, device_handle, [x, y, z]: [f32; 3]| vk::AccelerationStructureInstanceKHR {
            transform: vk::TransformMatrixKHR { matrix: [1.0, 0.0, 0.0, x, 0.0, 1.0, 0.0, y, 0.0, 0.0, 1.0, z] },
            instance_custom_index_and_mask: vk::Packed24_8::new(10 + number, 0xff),
            instance_shader_binding_table_record_offset_and_flags: vk::Packed24_8::new(number, 0),
            acceleration_structure_reference: vk::AccelerationStructureReferenceKHR { device_handle },
        };
        let instances = [
            instance(0, square_address, [-0.875, -0.875, 3.0]),
            instance(1, triangle_address, [-0.5, -0.375, 1.0]),
            instance(2, square_address, [-0.125, -0.25, 2.0]),
        ];
        let instances = gpu.buffer("instances", INPUT, &instances)?;
        let mut geometry = instance_geometry(gpu, &instances);
        if has_pointers {
            let pointers = [0, 1, 2].map(|number| gpu.address(&instances) + number * instances.size / 3);
            geometry = instance_geometry(gpu, &gpu.buffer("pointers", INPUT, &pointers)?);
            geometry.geometry.instances.array_of_pointers = vk::TRUE;
        }
        let top = Structure::new(gpu, &functions, "world", &geometry, 3)?;

        let usage = ImageUsage::STORAGE | ImageUsage::TRANSFER_SRC;
        let picture = gpu.image("picture", &image_info(COLOR_FORMAT, square(RAYS_A_SIDE), usage))?;
        let hits = gpu.buffer("hits", BufferUsage::STORAGE_BUFFER, &[0_u32; RAYS_A_SIDE.pow(2) as usize])?;
        let set = ray_set(gpu, top.handle, &picture, &hits)?;
        gpu.execute(|cmd| gpu.transition(cmd, &picture, Layout::UNDEFINED, Layout::GENERAL))?;
        Ok(Self { gpu, functions, instances, geometry, top, picture, hits, set })
    }

    pub fn address(&self) -> u64 {
        self.top.address
    }

    /// Builds `world` and calls `trace` as draw 1. The host then moves the triangle, and does both again as draw 2.
    pub unsafe fn trace_twice(&self, trace: impl Fn(vk::CommandBuffer)) -> Result<()> {
        let gpu = self.gpu;
        let build_and_trace = |cmd| {
            self.top.build(&self.functions, cmd, &self.geometry, 3);
            gpu.barrier(cmd);
            trace(cmd);
        };
        if reaches(1) {
            gpu.execute(build_and_trace)?;
        }
        if reaches(2) {
            let triangle_x = size_of::<vk::AccelerationStructureInstanceKHR>() + 3 * size_of::<f32>();
            self.instances.mapping.at(triangle_x as u64).write(&-0.25_f32);
            gpu.execute(build_and_trace)?;
        }
        if reaches(1) {
            gpu.save_image(&self.picture, Layout::GENERAL)?;
        }
        self.hits.save()
    }
}

unsafe fn ray_set(gpu: &Gpu, world: vk::AccelerationStructureKHR, picture: &Image, hits: &Buffer) -> Result<Set> {
    let kinds = [Type::ACCELERATION_STRUCTURE_KHR, Type::STORAGE_IMAGE, Type::STORAGE_BUFFER];
    let set = gpu.empty_set(&[0, 1, 2].map(|number| binding(number, kinds[number as usize], 1)))?;
    let mut world =
        vk::WriteDescriptorSetAccelerationStructureKHR::default().acceleration_structures(slice::from_ref(&world));
    let world = vk::WriteDescriptorSet::default()
        .dst_set(set.handle)
        .descriptor_type(kinds[0])
        .descriptor_count(1)
        .push_next(&mut world);
    let (picture, hits) = (Descriptor::image(kinds[1], picture, Layout::GENERAL), Descriptor::storage(hits));
    gpu.update_descriptor_sets(&[world, picture.write(set.handle, 1), hits.write(set.handle, 2)], &[]);
    Ok(set)
}

impl Structure {
    unsafe fn new(
        gpu: &Gpu,
        functions: &khr::acceleration_structure::Device,
        name: &str,
        geometry: &vk::AccelerationStructureGeometryKHR,
        primitives: u32,
    ) -> Result<Self> {
        /// The most that a device may ask of scratch memory.
        const SCRATCH_ALIGNMENT: u64 = 256;
        let (build, mut sizes) = (build_info(geometry), Default::default());
        let on_device = vk::AccelerationStructureBuildTypeKHR::DEVICE;
        functions.get_acceleration_structure_build_sizes(on_device, &build, &[primitives], &mut sizes);
        let buffer = |role, size, usage| {
            let info = buffer_info(size, usage | BufferUsage::SHADER_DEVICE_ADDRESS);
            gpu.buffer_with(&format!("{name}-{role}"), &info, None)
        };
        let size = sizes.acceleration_structure_size;
        let storage = buffer("storage", size, BufferUsage::ACCELERATION_STRUCTURE_STORAGE_KHR)?;
        let scratch = buffer("scratch", sizes.build_scratch_size + SCRATCH_ALIGNMENT, BufferUsage::STORAGE_BUFFER)?;
        let info = vk::AccelerationStructureCreateInfoKHR::default().buffer(storage.handle).size(size).ty(build.ty);
        let (handle, destroyer) = (functions.create_acceleration_structure(&info, None)?, functions.clone());
        gpu.name(gpu.own_with(handle, move |_| destroyer.destroy_acceleration_structure(handle, None)), name)?;
        let info = vk::AccelerationStructureDeviceAddressInfoKHR::default().acceleration_structure(handle);
        let address = functions.get_acceleration_structure_device_address(&info);
        Ok(Self { handle, address, scratch: gpu.address(&scratch).next_multiple_of(SCRATCH_ALIGNMENT) })
    }

    unsafe fn build(
        &self,
        functions: &khr::acceleration_structure::Device,
        cmd: vk::CommandBuffer,
        geometry: &vk::AccelerationStructureGeometryKHR,
        primitives: u32,
    ) {
        let info = build_info(geometry)
            .dst_acceleration_structure(self.handle)
            .scratch_data(vk::DeviceOrHostAddressKHR { device_address: self.scratch });
        let range = vk::AccelerationStructureBuildRangeInfoKHR::default().primitive_count(primitives);
        functions.cmd_build_acceleration_structures(cmd, &[info], &[&[range]]);
    }
}

fn build_info<'a>(
    geometry: &'a vk::AccelerationStructureGeometryKHR,
) -> vk::AccelerationStructureBuildGeometryInfoKHR<'a> {
    let is_top = geometry.geometry_type == vk::GeometryTypeKHR::INSTANCES;
    vk::AccelerationStructureBuildGeometryInfoKHR::default()
        .ty(if is_top { Level::TOP_LEVEL } else { Level::BOTTOM_LEVEL })
        .geometries(slice::from_ref(geometry))
}

fn opaque(
    kind: vk::GeometryTypeKHR,
    data: vk::AccelerationStructureGeometryDataKHR<'static>,
) -> vk::AccelerationStructureGeometryKHR<'static> {
    vk::AccelerationStructureGeometryKHR::default()
        .geometry_type(kind)
        .geometry(data)
        .flags(vk::GeometryFlagsKHR::OPAQUE)
}

unsafe fn instance_geometry(gpu: &Gpu, buffer: &Buffer) -> vk::AccelerationStructureGeometryKHR<'static> {
    let instances = vk::AccelerationStructureGeometryInstancesDataKHR::default().data(const_address(gpu, buffer));
    opaque(vk::GeometryTypeKHR::INSTANCES, vk::AccelerationStructureGeometryDataKHR { instances })
}

unsafe fn const_address(gpu: &Gpu, buffer: &Buffer) -> vk::DeviceOrHostAddressConstKHR {
    vk::DeviceOrHostAddressConstKHR { device_address: gpu.address(buffer) }
}
