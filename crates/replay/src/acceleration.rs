//! Acceleration structures. Their sizes are the driver's own, so each gets storage and scratch memory of ours.

use std::collections::BTreeMap;
use std::rc::Rc;

use ash::vk::{self as raw, BufferUsageFlags as Usage};
use gpu_allocator::MemoryLocation;
use vkscope_api::{Args, Call, args, vk};
use vkscope_state::BuildInfo;

use crate::device::Device;
use crate::memory::OwnBuffer;
use crate::{Error, Map};

/// The most that a device may ask of scratch memory.
const SCRATCH_ALIGNMENT: u64 = 256;

/// A structure may be made for a compacted copy, and so be this much smaller than the build that it comes from.
const MOST_COMPACTION: u64 = 8;

#[derive(Default)]
pub struct Structures {
    /// By id, with the structure's handle.
    storage: Map<u64, (u64, OwnBuffer)>,
    /// By handle.
    sizes: Map<u64, u64>,
    /// The sizes that the program was told, where this driver needs more.
    grown: BTreeMap<u64, u64>,
    /// What the next structure needs on this driver, if a snapshot has told how it will be built.
    planned: Option<u64>,
}

impl Structures {
    pub fn forget(&mut self, id: u64) {
        if let Some((handle, _)) = self.storage.remove(&id) {
            self.sizes.remove(&handle);
        }
    }

    pub fn learn_size(&mut self, captured: u64, here: u64) {
        if here > captured {
            self.grown.entry(captured).and_modify(|known| *known = here.max(*known)).or_insert(here);
        }
    }

    /// Takes the query with which a snapshot describes the next structure that it creates.
    pub fn plan_next(
        &mut self,
        device: &Device,
        query: &args::GetAccelerationStructureBuildSizesKHR,
    ) -> Result<(), Error> {
        let Some(info) = query.build_info.get() else { return Ok(()) };
        let null = vk::AccelerationStructureIdKHR(0);
        let info = BuildInfo { src_acceleration_structure: null, dst_acceleration_structure: null, ..*info };
        self.planned = Some(build_sizes(device, &info, &query.max_primitive_counts)?.acceleration_structure_size);
        Ok(())
    }

    /// Storage for a structure that the program made with this size, and the size to give it.
    pub fn storage_for(&mut self, device: &Rc<Device>, captured: u64) -> Result<(OwnBuffer, u64), Error> {
        let grown = self.grown.get(&captured).copied();
        let like = || self.grown.range(..=captured.saturating_mul(MOST_COMPACTION)).map(|(_, here)| *here).max();
        let size = grown.max(self.planned.take()).or_else(like).unwrap_or(0).max(captured);
        let usage = Usage::ACCELERATION_STRUCTURE_STORAGE_KHR | Usage::SHADER_DEVICE_ADDRESS;
        Ok((OwnBuffer::new(device, size, usage, MemoryLocation::GpuOnly)?, size))
    }

    pub fn keep(&mut self, id: u64, handle: u64, storage: OwnBuffer, size: u64) {
        self.sizes.insert(handle, size);
        self.storage.insert(id, (handle, storage));
    }

    /// Gives each build of a command its scratch memory, which must be kept until the command has run.
    ///
    /// # Safety
    /// The call was decoded for this device, and nothing else is reading it.
    pub unsafe fn prepare_builds(&self, device: &Rc<Device>, call: &Call) -> Result<Vec<OwnBuffer>, Error> {
        let (infos, counts): (_, Vec<Vec<u32>>) = match call.args() {
            Args::CmdBuildAccelerationStructuresKHR(a) => (
                a.infos,
                a.build_range_infos.iter().map(|row| row.iter().map(|range| range.primitive_count).collect()).collect(),
            ),
            Args::CmdBuildAccelerationStructuresIndirectKHR(a) => {
                (a.infos, a.max_primitive_counts.iter().map(|row| row.to_vec()).collect())
            }
            _ => return Ok(Vec::new()),
        };
        device.function(call.command)?;
        // SAFETY: by the contract above.
        unsafe { infos.get_mut() }
            .iter_mut()
            .zip(counts)
            .map(|(info, counts)| self.prepare_build(device, info, &counts))
            .collect()
    }

    fn prepare_build(
        &self,
        device: &Rc<Device>,
        info: &mut vk::AccelerationStructureBuildGeometryInfoKHR,
        counts: &[u32],
    ) -> Result<OwnBuffer, Error> {
        let needs = build_sizes(device, info, counts)?;
        let has = self.sizes.get(&info.dst_acceleration_structure.0).copied().unwrap_or(0);
        if info.mode == vk::BuildAccelerationStructureModeKHR::BUILD_KHR && needs.acceleration_structure_size > has {
            return Err(Error::Device(format!(
                "on {} the structure takes {} bytes, and the capture gave no reason to make it larger than {has}",
                device.physical.name, needs.acceleration_structure_size
            )));
        }
        let size = needs.build_scratch_size.max(needs.update_scratch_size).saturating_add(SCRATCH_ALIGNMENT);
        let scratch = OwnBuffer::new(
            device,
            size,
            Usage::STORAGE_BUFFER | Usage::SHADER_DEVICE_ADDRESS,
            MemoryLocation::GpuOnly,
        )?;
        // SAFETY: the buffer is bound, and has that usage.
        let address = unsafe {
            device.raw.get_buffer_device_address(&raw::BufferDeviceAddressInfo::default().buffer(scratch.buffer.get()))
        };
        info.scratch_data = vk::DeviceOrHostAddressKHR { device_address: address.next_multiple_of(SCRATCH_ALIGNMENT) };
        Ok(scratch)
    }
}

/// The device has the function.
fn build_sizes(
    device: &Device,
    info: &BuildInfo,
    counts: &[u32],
) -> Result<raw::AccelerationStructureBuildSizesInfoKHR<'static>, Error> {
    if counts.len() != info.geometry_count as usize || vkscope_state::geometries(info).count() != counts.len() {
        let geometries = info.geometry_count;
        return Err(Error::Capture(format!("a build has {geometries} geometries and {} ranges", counts.len())));
    }
    let mut needs = raw::AccelerationStructureBuildSizesInfoKHR::default();
    // SAFETY: ash's struct is the same C struct, and there is a count for each geometry. Addresses are not followed.
    unsafe {
        (device.acceleration.get_acceleration_structure_build_sizes_khr)(
            device.raw.handle(),
            raw::AccelerationStructureBuildTypeKHR::DEVICE,
            std::ptr::from_ref(info).cast(),
            counts.as_ptr(),
            &mut needs,
        )
    };
    Ok(needs)
}
