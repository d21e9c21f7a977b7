//! Acceleration structures, whose sizes are the driver's own.
//!
//! On the captured driver they lie where the program put them, and are built with its scratch memory. Otherwise they
//! get both from the replay.

mod plan;
mod storage;

use std::rc::{Rc, Weak};

use ash::vk::{self as raw, BufferUsageFlags as Usage};
use gpu_allocator::MemoryLocation;
use vkscope_registry::vk::{self, Structure};
use vkscope_registry::{Args, Call, Command, args};
use vkscope_state::BuildInfo;

pub use self::plan::Plan;
use self::storage::Storage;
use crate::device::Device;
use crate::memory::OwnBuffer;
use crate::submissions::Submissions;
use crate::{Error, Map};

/// The most that a device may ask of scratch memory.
const SCRATCH_ALIGNMENT: u64 = 256;

#[derive(Default)]
pub struct Structures {
    /// The structures' handles, by id.
    handles: Map<u64, u64>,
    /// The structures' storage, by handle.
    storage: Map<u64, Rc<Storage>>,
    /// By the number of each group of which a handle is yet to be created.
    awaiting_handles: Map<usize, Rc<Storage>>,
    /// The scratch buffer with its size. It lives while a build that uses it has yet to finish.
    scratch: (Weak<OwnBuffer>, u64),
}

impl Structures {
    pub fn forget(&mut self, id: u64) {
        if let Some(handle) = self.handles.remove(&id) {
            self.storage.remove(&handle);
        }
    }

    /// Stops reusing the scratch buffer, since builds on two queues cannot share one.
    pub fn release_scratch(&mut self) {
        self.scratch = Default::default();
    }

    pub fn keep(&mut self, id: u64, handle: u64, storage: Rc<Storage>) {
        self.handles.insert(id, handle);
        self.storage.insert(handle, storage);
    }

    fn of_id(&self, id: vk::AccelerationStructureIdKHR) -> Option<(u64, Rc<Storage>)> {
        let handle = *self.handles.get(&id.0)?;
        Some((handle, self.storage.get(&handle)?.clone()))
    }

    /// Call this before each command. Checks that what it builds or copies has room, and gives builds their scratch
    /// memory.
    ///
    /// # Safety
    /// The call was decoded for this device, and nothing else is reading it.
    pub unsafe fn prepare(
        &mut self,
        device: &Rc<Device>,
        submissions: &mut Submissions,
        call: &Call,
    ) -> Result<(), Error> {
        match call.args() {
            Args::CmdBuildAccelerationStructuresKHR(_) | Args::CmdBuildAccelerationStructuresIndirectKHR(_) => {
                device.function(call.command)?;
                let (infos, counts) = builds_of(call.args());
                // SAFETY: by the contract above.
                self.prepare_builds(device, submissions, unsafe { infos.get_mut() }, &counts)
            }
            Args::CmdCopyAccelerationStructureKHR(a) => a.info.get().map_or(Ok(()), |info| self.follow_copy(info)),
            Args::CmdCopyMemoryToAccelerationStructureKHR(a) => {
                a.info.get().into_iter().for_each(|info| self.note_write(info.dst.0, false));
                Ok(())
            }
            _ => Ok(()),
        }
    }

    fn note_write(&self, handle: u64, allows_compaction: bool) {
        if let Some(storage) = self.storage.get(&handle) {
            storage.writes.set(storage.writes.get() + 1);
            storage.can_be_compacted.set(allows_compaction);
        }
    }

    fn follow_copy(&self, info: &vk::CopyAccelerationStructureInfoKHR) -> Result<(), Error> {
        let Some((source, target)) = self.storage.get(&info.src.0).zip(self.storage.get(&info.dst.0)) else {
            return Ok(());
        };
        let has_changed = |&(handle, writes): &(u64, u64)| handle == info.src.0 && writes != source.writes.get();
        if target.size < source.size && target.sized_for.iter().any(has_changed) {
            return Err(Error::Device(
                "the structure has been built again since the size of its compacted copy was fixed".into(),
            ));
        }
        let is_clone = info.mode == vk::CopyAccelerationStructureModeKHR::CLONE_KHR;
        self.note_write(info.dst.0, is_clone && source.can_be_compacted.get());
        Ok(())
    }

    fn prepare_builds(
        &mut self,
        device: &Rc<Device>,
        submissions: &mut Submissions,
        infos: &mut [BuildInfo],
        counts: &[Vec<u32>],
    ) -> Result<(), Error> {
        let limits = vk::PhysicalDeviceAccelerationStructurePropertiesKHR::layout();
        let alignment = device.property(limits, "minAccelerationStructureScratchOffsetAlignment");
        let alignment = alignment.map_or(SCRATCH_ALIGNMENT, |(_, alignment)| alignment);
        let (mut offsets, mut total) = (Vec::new(), 0u64);
        for (info, counts) in infos.iter_mut().zip(counts) {
            let (needs, target) = (build_sizes(device, info, counts)?, info.dst_acceleration_structure.0);
            let is_update = info.mode == vk::BuildAccelerationStructureModeKHR::UPDATE_KHR;
            let storage = self.storage.get(&target);
            let has = storage.map_or(0, |storage| storage.size);
            let is_in_place = storage.is_some_and(|storage| storage.own.is_none());
            if !is_update && !is_in_place && needs.acceleration_structure_size > has {
                return Err(Error::Device(format!(
                    "on {} the structure takes {} bytes, and the capture gave no reason to make it larger than {has}",
                    device.physical.name, needs.acceleration_structure_size
                )));
            }
            self.note_write(
                target,
                info.flags.intersects(vk::BuildAccelerationStructureFlagsKHR::ALLOW_COMPACTION_KHR),
            );
            // SAFETY: a build on the device takes a device address.
            let given = unsafe { info.scratch_data.device_address };
            if !is_in_place || given == 0 || !given.is_multiple_of(alignment) {
                let size = if is_update { needs.update_scratch_size } else { needs.build_scratch_size };
                offsets.push((info, total));
                total = total.saturating_add(size.max(1).div_ceil(SCRATCH_ALIGNMENT).saturating_mul(SCRATCH_ALIGNMENT));
            }
        }
        if !offsets.is_empty() {
            let start = self.scratch(device, submissions, total)?;
            for (info, offset) in offsets {
                info.scratch_data = vk::DeviceOrHostAddressKHR { device_address: start + offset };
            }
        }
        Ok(())
    }

    /// The address of scratch memory for the next command. Commands reuse one buffer, as a program's do.
    fn scratch(&mut self, device: &Rc<Device>, submissions: &mut Submissions, size: u64) -> Result<u64, Error> {
        let scratch = match (self.scratch.0.upgrade(), self.scratch.1) {
            (Some(scratch), room) if room >= size => submissions.barrier(&[]).map(|()| scratch)?,
            (outgrown, room) => {
                let room = size.max(outgrown.map_or(0, |_| room + room / 2));
                let usage = Usage::STORAGE_BUFFER | Usage::SHADER_DEVICE_ADDRESS;
                let padded = room.saturating_add(SCRATCH_ALIGNMENT);
                let scratch = Rc::new(OwnBuffer::new(device, padded, usage, MemoryLocation::GpuOnly)?);
                self.scratch = (Rc::downgrade(&scratch), room);
                scratch
            }
        };
        let info = raw::BufferDeviceAddressInfo::default().buffer(scratch.buffer.get());
        submissions.keep(scratch);
        // SAFETY: the buffer is bound, and has that usage.
        Ok(unsafe { device.raw.get_buffer_device_address(&info) }.next_multiple_of(SCRATCH_ALIGNMENT))
    }
}

/// The builds of a command, and for each the number of primitives in each geometry.
fn builds_of<'a>(args: Args<'a>) -> (vk::Array<'a, BuildInfo<'a>>, Vec<Vec<u32>>) {
    match args {
        Args::CmdBuildAccelerationStructuresKHR(a) => (
            a.infos,
            a.build_range_infos.iter().map(|row| row.iter().map(|range| range.primitive_count).collect()).collect(),
        ),
        Args::CmdBuildAccelerationStructuresIndirectKHR(a) => {
            (a.infos, a.max_primitive_counts.iter().map(|row| row.to_vec()).collect())
        }
        _ => (vk::Array::NULL, Vec::new()),
    }
}

fn build_sizes(
    device: &Device,
    info: &BuildInfo,
    counts: &[u32],
) -> Result<raw::AccelerationStructureBuildSizesInfoKHR<'static>, Error> {
    device.function(Command::of::<args::GetAccelerationStructureBuildSizesKHR>())?;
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
