//! The bytes that a build of acceleration structures reads.

use std::ops::Range;

use vkscope_registry::args::CmdBuildAccelerationStructuresKHR;
use vkscope_registry::vk::{self, GeometryTypeKHR};

use crate::{BufferRange, State};

pub type BuildInfo<'a> = vk::AccelerationStructureBuildGeometryInfoKHR<'a>;

/// The size of `VkAccelerationStructureInstanceKHR`, which has bit fields.
pub const INSTANCE_BYTES: u64 = 64;

/// The device addresses that one geometry reads. A range that it does not have is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct GeometryInputs {
    /// Vertices from the first vertex on, boxes or instances.
    pub data: Range<u64>,
    pub indices: Range<u64>,
    pub transform: Range<u64>,
}

impl GeometryInputs {
    pub fn ranges(self) -> impl Iterator<Item = Range<u64>> {
        [self.data, self.indices, self.transform].into_iter().filter(|range| !range.is_empty())
    }
}

/// A part of a buffer that a build command reads.
#[derive(Clone, Copy)]
pub struct BuildInput {
    pub address: u64,
    pub range: BufferRange,
    pub holds_instances: bool,
    /// Other buffers have these bytes too, and the program may have meant one of those.
    pub is_ambiguous: bool,
}

pub fn geometries<'a>(info: &BuildInfo<'a>) -> impl Iterator<Item = &'a vk::AccelerationStructureGeometryKHR<'a>> {
    info.p_geometries.get().iter().chain(info.pp_geometries.get().iter().flat_map(|row| row.get()))
}

/// The error tells why the inputs cannot be known from the command alone.
pub fn geometry_inputs(
    geometry: &vk::AccelerationStructureGeometryKHR,
    range: &vk::AccelerationStructureBuildRangeInfoKHR,
) -> Result<GeometryInputs, &'static str> {
    let (count, offset) = (u64::from(range.primitive_count), u64::from(range.primitive_offset));
    let elements = |data: vk::DeviceOrHostAddressConstKHR, offset: u64, number: u64, stride: u64, bytes: u64| {
        // SAFETY: a build on the device takes device addresses, which are plain numbers.
        let address = unsafe { data.device_address };
        let start = address.saturating_add(offset);
        match number.checked_sub(1).filter(|_| address != 0 && count != 0) {
            Some(gaps) => start..start.saturating_add(gaps.saturating_mul(stride)).saturating_add(bytes),
            None => 0..0,
        }
    };
    let data = &geometry.geometry;
    // SAFETY: the decoder filled the member that the type selects.
    unsafe {
        match geometry.geometry_type {
            GeometryTypeKHR::TRIANGLES_KHR if data.triangles.next.raw().is_null() => {
                let of = &data.triangles;
                let vertex_bytes = of.vertex_format.info().map_or(of.vertex_stride, |info| info.block_bytes.into());
                let first = of.vertex_stride.saturating_mul(range.first_vertex.into());
                let (skipped, vertices, index_bytes) = match of.index_type {
                    vk::IndexType::NONE_KHR => (first.saturating_add(offset), 3 * count, 0),
                    vk::IndexType::UINT16 => (first, u64::from(of.max_vertex) + 1, 2),
                    _ => (first, u64::from(of.max_vertex) + 1, 4),
                };
                let indices = if index_bytes == 0 { 0 } else { 3 * count };
                let matrix = size_of::<vk::TransformMatrixKHR>() as u64;
                Ok(GeometryInputs {
                    data: elements(of.vertex_data, skipped, vertices, of.vertex_stride, vertex_bytes),
                    indices: elements(of.index_data, offset, indices, index_bytes, index_bytes),
                    transform: elements(of.transform_data, range.transform_offset.into(), 1, 0, matrix),
                })
            }
            GeometryTypeKHR::AABBS_KHR => {
                let bytes = size_of::<vk::AabbPositionsKHR>() as u64;
                let data = elements(data.aabbs.data, offset, count, data.aabbs.stride, bytes);
                Ok(GeometryInputs { data, ..Default::default() })
            }
            GeometryTypeKHR::INSTANCES_KHR if !data.instances.array_of_pointers.get() => {
                let data = elements(data.instances.data, offset, count, INSTANCE_BYTES, INSTANCE_BYTES);
                Ok(GeometryInputs { data, ..Default::default() })
            }
            GeometryTypeKHR::INSTANCES_KHR => Err("its instances are an array of pointers"),
            _ => Err("it has micromaps, motion or another extension's geometry"),
        }
    }
}

impl State {
    /// What a command reads, with no byte of a buffer twice. Addresses in no known buffer are left out.
    pub fn build_inputs(&self, command: &CmdBuildAccelerationStructuresKHR) -> Vec<BuildInput> {
        let mut inputs = Vec::new();
        for (info, ranges) in command.infos.iter().zip(command.build_range_infos.get()) {
            for (geometry, range) in geometries(info).zip(ranges.get()) {
                let holds_instances = geometry.geometry_type == GeometryTypeKHR::INSTANCES_KHR;
                let addresses = geometry_inputs(geometry, range).unwrap_or_default().ranges();
                inputs.extend(addresses.filter_map(|addresses| self.build_input(addresses, holds_instances)));
            }
        }
        inputs.sort_unstable_by_key(|input| (input.holds_instances, input.range.buffer, input.range.offset));
        inputs.dedup_by(|next, kept| {
            let skipped = next.range.offset.wrapping_sub(kept.range.offset);
            let joins = (next.holds_instances, next.range.buffer) == (kept.holds_instances, kept.range.buffer)
                && skipped <= kept.range.size;
            if joins {
                kept.range.size = kept.range.size.max(skipped + next.range.size);
                kept.is_ambiguous |= next.is_ambiguous;
            }
            joins
        });
        inputs
    }

    /// Where buffers overlap, the one that builds may read and that reaches furthest is taken.
    fn build_input(&self, addresses: Range<u64>, holds_instances: bool) -> Option<BuildInput> {
        let (found, offset) = self.buffer_at(addresses.start)?;
        let size = addresses.end - addresses.start;
        let mut candidates = Vec::new();
        if let Some(at) = self.placement(found.0) {
            let first = at.offset.saturating_add(offset);
            for (id, place) in self.memory(at.memory)?.overlapping(first..first.saturating_add(1)) {
                let usage = vk::BufferUsageFlags2::ACCELERATION_STRUCTURE_BUILD_INPUT_READ_ONLY_KHR;
                if self.buffer(vk::BufferId(id)).is_some_and(|buffer| buffer.usage.intersects(usage)) {
                    candidates.extend(self.buffer_range(vk::BufferId(id), first - place.start, size));
                }
            }
        }
        let furthest = candidates.iter().copied().max_by_key(|range| range.size);
        let range = furthest.or_else(|| self.buffer_range(found, offset, size))?;
        Some(BuildInput { address: addresses.start, range, holds_instances, is_ambiguous: candidates.len() > 1 })
    }
}
