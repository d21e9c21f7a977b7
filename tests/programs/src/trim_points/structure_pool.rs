//! Acceleration structures in one buffer of 64 MiB, each declared to reach its end, as vkd3d-proton makes them.
//!
//! There are 200 handles, of which eight are built, all with one scratch buffer. The instances of `world` name the
//! first four by a second handle on the same bytes. Of those, one is older than the handle that was built, and one has
//! outlived it. The rays are those of `structure-history`.
//!
//! | submit | |
//! |---|---|
//! | 1 | The bottom levels are built. |
//! | 2 | `world` is built. |
//! | 3 | The rays are cast. |
//!
//! Files: `distances.raw`.

use super::structure_history::{cast, corners, instances, triangle};
use super::structures::{Builder, Geometry, INPUT, STORAGE};
use crate::harness::*;

const POOL_BYTES: u64 = 64 << 20;
const SLOT: u64 = 64 << 10;

pub unsafe fn run() -> Result<()> {
    let gpu = ray_gpu(khr::ray_query::NAME, &mut vk::PhysicalDeviceRayQueryFeaturesKHR::default().ray_query(true))?;
    let (builder, pool) = (Builder::new(&gpu)?, gpu.buffer_with("pool", &buffer_info(POOL_BYTES, STORAGE), None)?);
    let level = vk::AccelerationStructureTypeKHR::GENERIC;
    let handle = |name, slot: usize| builder.create_in(name, level, &pool, slot as u64 * SLOT..POOL_BYTES);
    let older = handle("older", 0)?;
    let handles = (0..200).map(|slot| handle("pooled", slot)).collect::<Result<Vec<_>>>()?;
    let vertices = |distance: u8| Ok(triangle(&gpu, &gpu.buffer("vertices", INPUT, &corners(distance.into()))?));
    let geometries = (1..=8).map(vertices).collect::<Result<Vec<_>>>()?;
    gpu.execute(|cmd| handles.iter().zip(&geometries).for_each(|(built, of)| builder.build(cmd, None, *built, of)))?;

    let twins = [older, handle("twin", 1)?, handle("twin", 2)?, handle("survivor", 3)?];
    gpu.destroy_now(handles[3].handle);
    let bottoms = std::array::from_fn(|slot| *twins.get(slot).unwrap_or(&handles[slot]));
    let list = gpu.buffer("instances", INPUT, &instances(bottoms))?;
    let data = vk::DeviceOrHostAddressConstKHR { device_address: gpu.address(&list) };
    let instances = vk::AccelerationStructureGeometryInstancesDataKHR::default().data(data);
    let geometry =
        Geometry::new(vk::GeometryTypeKHR::INSTANCES, vk::AccelerationStructureGeometryDataKHR { instances }, 8);
    cast(&gpu, builder.built("world", &geometry)?)
}
