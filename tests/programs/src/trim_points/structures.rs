//! Makes, builds and copies acceleration structures of one geometry.

use std::ops::Range;
use std::slice;

use vk::{AccelerationStructureTypeKHR as Level, BuildAccelerationStructureFlagsKHR as Flags};

use crate::harness::*;

pub const INPUT: BufferUsage = BufferUsage::from_raw(
    BufferUsage::ACCELERATION_STRUCTURE_BUILD_INPUT_READ_ONLY_KHR.as_raw()
        | BufferUsage::SHADER_DEVICE_ADDRESS.as_raw()
        | BufferUsage::TRANSFER_DST.as_raw(),
);
pub const STORAGE: BufferUsage = BufferUsage::from_raw(
    BufferUsage::ACCELERATION_STRUCTURE_STORAGE_KHR.as_raw() | BufferUsage::SHADER_DEVICE_ADDRESS.as_raw(),
);

#[derive(Clone, Copy)]
pub struct Geometry {
    pub data: vk::AccelerationStructureGeometryKHR<'static>,
    pub range: vk::AccelerationStructureBuildRangeInfoKHR,
}

impl Geometry {
    pub fn new(kind: vk::GeometryTypeKHR, data: vk::AccelerationStructureGeometryDataKHR<'static>, count: u32) -> Self {
        let opaque = vk::AccelerationStructureGeometryKHR::default().flags(vk::GeometryFlagsKHR::OPAQUE);
        let range = vk::AccelerationStructureBuildRangeInfoKHR::default().primitive_count(count);
        Self { data: opaque.geometry_type(kind).geometry(data), range }
    }

    fn info(&self) -> vk::AccelerationStructureBuildGeometryInfoKHR<'_> {
        let is_top = self.data.geometry_type == vk::GeometryTypeKHR::INSTANCES;
        vk::AccelerationStructureBuildGeometryInfoKHR::default()
            .ty(if is_top { Level::TOP_LEVEL } else { Level::BOTTOM_LEVEL })
            .flags(Flags::ALLOW_UPDATE | Flags::ALLOW_COMPACTION)
            .geometries(slice::from_ref(&self.data))
    }
}

#[derive(Clone, Copy)]
pub struct Built {
    pub handle: vk::AccelerationStructureKHR,
    pub address: u64,
    size: u64,
}

pub struct Builder<'g> {
    gpu: &'g Gpu,
    functions: khr::acceleration_structure::Device,
    scratch: u64,
}

impl<'g> Builder<'g> {
    pub unsafe fn new(gpu: &'g Gpu) -> Result<Self> {
        let info = buffer_info(1 << 20, BufferUsage::STORAGE_BUFFER | BufferUsage::SHADER_DEVICE_ADDRESS);
        let scratch = gpu.address(&gpu.buffer_with("scratch", &info, None)?).next_multiple_of(256);
        Ok(Self { gpu, functions: gpu.load(khr::acceleration_structure::Device::new), scratch })
    }

    /// A structure that is large enough for the geometry, and not built yet.
    pub unsafe fn create(&self, name: &str, geometry: &Geometry) -> Result<Built> {
        let (info, mut sizes) = (geometry.info(), Default::default());
        let (on_device, counts) = (vk::AccelerationStructureBuildTypeKHR::DEVICE, [geometry.range.primitive_count]);
        self.functions.get_acceleration_structure_build_sizes(on_device, &info, &counts, &mut sizes);
        self.create_sized(name, info.ty, sizes.acceleration_structure_size)
    }

    unsafe fn create_sized(&self, name: &str, level: Level, size: u64) -> Result<Built> {
        self.create_in(name, level, &self.gpu.buffer_with("storage", &buffer_info(size, STORAGE), None)?, 0..size)
    }

    pub unsafe fn create_in(&self, name: &str, level: Level, storage: &Buffer, bytes: Range<u64>) -> Result<Built> {
        let (gpu, size) = (self.gpu, bytes.end - bytes.start);
        let info = vk::AccelerationStructureCreateInfoKHR::default().buffer(storage.handle).ty(level);
        let info = info.offset(bytes.start).size(size);
        let (handle, functions) = (self.functions.create_acceleration_structure(&info, None)?, self.functions.clone());
        gpu.name(gpu.own_with(handle, move |_| functions.destroy_acceleration_structure(handle, None)), name)?;
        let info = vk::AccelerationStructureDeviceAddressInfoKHR::default().acceleration_structure(handle);
        Ok(Built { handle, address: self.functions.get_acceleration_structure_device_address(&info), size })
    }

    /// Records a build between two barriers. With a source, it is an update.
    pub unsafe fn build(&self, cmd: vk::CommandBuffer, source: Option<Built>, target: Built, geometry: &Geometry) {
        let scratch = vk::DeviceOrHostAddressKHR { device_address: self.scratch };
        let mut info = geometry.info().dst_acceleration_structure(target.handle).scratch_data(scratch);
        if let Some(source) = source {
            info = info.mode(vk::BuildAccelerationStructureModeKHR::UPDATE).src_acceleration_structure(source.handle);
        }
        self.gpu.barrier(cmd);
        self.functions.cmd_build_acceleration_structures(cmd, &[info], &[&[geometry.range]]);
        self.gpu.barrier(cmd);
    }

    /// One submit.
    pub unsafe fn built(&self, name: &str, geometry: &Geometry) -> Result<Built> {
        let built = self.create(name, geometry)?;
        self.gpu.execute(|cmd| self.build(cmd, None, built, geometry)).map(|()| built)
    }

    /// One submit.
    pub unsafe fn cloned(&self, name: &str, source: Built) -> Result<Built> {
        self.copied(name, source, source.size, vk::CopyAccelerationStructureModeKHR::CLONE)
    }

    /// Two submits. The source is destroyed.
    pub unsafe fn compacted(&self, name: &str, source: Built) -> Result<Built> {
        let (gpu, kind, mut size) = (self.gpu, vk::QueryType::ACCELERATION_STRUCTURE_COMPACTED_SIZE_KHR, [0_u64]);
        let info = vk::QueryPoolCreateInfo::default().query_type(kind).query_count(1);
        let pool = gpu.own(gpu.create_query_pool(&info, None)?, Device::destroy_query_pool);
        gpu.execute(|cmd| {
            gpu.cmd_reset_query_pool(cmd, pool, 0, 1);
            self.functions.cmd_write_acceleration_structures_properties(cmd, &[source.handle], kind, pool, 0);
        })?;
        gpu.get_query_pool_results(pool, 0, &mut size, vk::QueryResultFlags::TYPE_64 | vk::QueryResultFlags::WAIT)?;
        let compacted = self.copied(name, source, size[0], vk::CopyAccelerationStructureModeKHR::COMPACT)?;
        gpu.destroy_now(source.handle);
        Ok(compacted)
    }

    unsafe fn copied(
        &self,
        name: &str,
        source: Built,
        size: u64,
        mode: vk::CopyAccelerationStructureModeKHR,
    ) -> Result<Built> {
        let copy = self.create_sized(name, Level::BOTTOM_LEVEL, size)?;
        let info = vk::CopyAccelerationStructureInfoKHR::default().src(source.handle).dst(copy.handle).mode(mode);
        self.gpu.execute(|cmd| self.functions.cmd_copy_acceleration_structure(cmd, &info)).map(|()| copy)
    }
}
