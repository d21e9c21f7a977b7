//! Where an acceleration structure lies: in the program's buffer on the captured driver, and otherwise in one of ours.

use std::cell::Cell;
use std::rc::Rc;

use ash::vk::{self as raw, BufferUsageFlags as Usage, Handle as _};
use gpu_allocator::MemoryLocation;
use vkscope_registry::vk::{self, AccelerationStructureIdKHR as StructureId};
use vkscope_state::{BufferRange, State};

use crate::Error;
use crate::gpu::Gpu;
use crate::memory::OwnBuffer;
use crate::objects::Owned;

/// For a structure that is never built.
const MIN_SIZE: u64 = 256;

/// All handles of a structure share it.
#[derive(Default)]
pub struct Storage {
    /// None if the structure lies where the program put it.
    pub(super) own: Option<OwnBuffer>,
    pub(super) size: u64,
    /// Counts the builds and the copies into it.
    pub(super) writes: Cell<u64>,
    pub(super) can_be_compacted: Cell<bool>,
    /// The handle of each structure that was asked for its compacted size, with its count of writes at that time.
    pub(super) sized_for: Vec<(u64, u64)>,
}

impl Storage {
    pub fn adapt(&self, info: &mut vk::AccelerationStructureCreateInfoKHR) {
        if let Some(own) = &self.own {
            (info.buffer.0, info.offset, info.size) = (own.buffer.get::<raw::Buffer>().as_raw(), 0, self.size);
        }
        info.create_flags.0 &= vk::AccelerationStructureCreateFlagsKHR::MOTION_NV.0;
        info.device_address = 0;
    }
}

impl Gpu {
    /// For a structure that is about to be created, and to which the program gives the bytes of `given`.
    pub fn storage_for(&mut self, state: &State, id: StructureId, given: BufferRange) -> Result<Rc<Storage>, Error> {
        let group = self.memory.lookahead.as_ref().and_then(|ahead| ahead.structures.group(id));
        let (number, group) = group.ok_or_else(|| Error::Capture("the file has changed while it was read".into()))?;
        let is_last = group.last_handle == id;
        let storage = match self.objects.structures.awaiting_handles.remove(&number) {
            Some(storage) => storage,
            None => Rc::new(self.new_storage(state, id, given)?),
        };
        self.objects.structures.awaiting_handles.extend((!is_last).then(|| (number, storage.clone())));
        Ok(storage)
    }

    fn new_storage(&mut self, state: &State, id: StructureId, given: BufferRange) -> Result<Storage, Error> {
        let Some(ahead) = &self.memory.lookahead else { return Ok(Storage::default()) };
        let plan = &ahead.structures;
        let Some((_, group)) = plan.group(id) else { return Ok(Storage::default()) };
        let sources =
            group.sources.iter().filter_map(|(&id, &can_ask)| Some((id, can_ask, plan.group(id)?.1.full_size)));
        let (sources, mut size) = (Vec::from_iter(sources), group.built_size);
        // A snapshot builds in an order of its own, and the capture's writes may hold the captured structure's bytes.
        let device = self.objects.device.clone();
        let mut stays = device.is_captured()
            && !device.driver.writes_resources()
            && !state.pieces(given).into_iter().any(|at| ahead.is_written_by_host(at));

        let mut sized_for = Vec::new();
        for (source, can_ask, full_size) in sources {
            let living = self.objects.structures.of_id(source);
            let asked = living.clone().filter(|(_, storage)| can_ask && storage.can_be_compacted.get());
            let answer = asked.as_ref().map_or(Ok(None), |(handle, _)| self.compacted_size(*handle))?;
            sized_for.extend(answer.and(asked).map(|(handle, storage)| (handle, storage.writes.get())));
            stays &= answer.is_none_or(|answer| answer <= given.size);
            size = size.max(answer.unwrap_or(living.map_or(full_size, |(_, storage)| storage.size.min(full_size))));
        }
        if stays {
            return Ok(Storage { size: given.size, ..Storage::default() });
        }
        let (size, usage) =
            (size.max(MIN_SIZE), Usage::ACCELERATION_STRUCTURE_STORAGE_KHR | Usage::SHADER_DEVICE_ADDRESS);
        let own = Some(OwnBuffer::new(&device, size, usage, MemoryLocation::GpuOnly)?);
        Ok(Storage { own, size, sized_for, ..Storage::default() })
    }

    /// None if the driver gives no answer.
    fn compacted_size(&mut self, handle: u64) -> Result<Option<u64>, Error> {
        let (device, kind) = (self.objects.device.clone(), raw::QueryType::ACCELERATION_STRUCTURE_COMPACTED_SIZE_KHR);
        let (structure, mut size) = (raw::AccelerationStructureKHR::from_raw(handle), [0u64]);
        let info = raw::QueryPoolCreateInfo::default().query_type(kind).query_count(1);
        // SAFETY: no batch is being recorded, and the structure was built to allow compaction.
        unsafe {
            let pool = Rc::new(Owned::new(&device, device.raw.create_query_pool(&info, None)?));
            self.submissions.keep(pool.clone());
            let (commands, ask) =
                (self.submissions.commands()?, device.acceleration.cmd_write_acceleration_structures_properties_khr);
            device.raw.cmd_reset_query_pool(commands, pool.get(), 0, 1);
            ask(commands, 1, &structure, kind, pool.get(), 0);
            self.submissions.submit(None)?;
            self.submissions.wait_for_all()?;
            let outcome = device.raw.get_query_pool_results(pool.get(), 0, &mut size, raw::QueryResultFlags::TYPE_64);
            Ok(outcome.ok().map(|()| size[0]).filter(|size| *size > 0))
        }
    }
}
