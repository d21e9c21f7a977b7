//! What it takes to give buffers their captured addresses again, so that shaders can run untouched.

use std::ops::Range;

use rustc_hash::FxHashSet;
use vkscope_capture_format::{Capture, Record};
use vkscope_registry::{Arena, Args, Arguments, Call, args, vk};
use vkscope_state::SNAPSHOT_BUFFER_USAGE;

use super::host_addresses::HostAddresses;
use crate::{Error, Map};

pub const FEATURE: &str = "bufferDeviceAddressCaptureReplay";

pub struct CapturedAddresses {
    /// Present on lavapipe. Other drivers are asked for opaque addresses.
    pub host: Option<HostAddresses>,
    /// The opaque capture addresses, by the id of an allocation or a buffer.
    opaque: Map<u64, u64>,
    /// What a snapshot has added to hold the inputs of builds. No shader knows their addresses.
    snapshot_buffers: FxHashSet<vk::BufferId>,
}

impl CapturedAddresses {
    /// `None` if an allocation's address cannot be told, or this process has something there.
    pub fn on_host(capture: &Capture) -> Result<Option<Self>, Error> {
        let Prescan { ranges, has_unplaced, snapshot_buffers, .. } = Prescan::of(capture)?;
        let host = (!has_unplaced).then(|| HostAddresses::reserve(&ranges)).flatten();
        Ok(host.map(|host| Self { host: Some(host), opaque: Map::default(), snapshot_buffers }))
    }

    /// `None` if the capture has no opaque address.
    pub fn opaque(capture: &Capture) -> Result<Option<Self>, Error> {
        let Prescan { opaque, snapshot_buffers, .. } = Prescan::of(capture)?;
        Ok((!opaque.is_empty()).then_some(Self { host: None, opaque, snapshot_buffers }))
    }

    /// Takes the id of an allocation or a buffer.
    pub fn opaque_address(&self, id: u64) -> Option<u64> {
        self.opaque.get(&id).copied()
    }

    pub fn may_move(&self, buffer: vk::BufferId) -> bool {
        self.snapshot_buffers.contains(&buffer)
    }
}

#[derive(Default)]
struct Prescan {
    opaque: Map<u64, u64>,
    /// The addresses of each allocation that holds a buffer with an address.
    ranges: Map<vk::DeviceMemoryId, Range<u64>>,
    /// Some buffer's address cannot be traced to an offset in one allocation.
    has_unplaced: bool,
    snapshot_buffers: FxHashSet<vk::BufferId>,
    /// With whether each was allocated for addresses, as a program's must be and a snapshot's own is not.
    sizes: Map<vk::DeviceMemoryId, (u64, bool)>,
    binds: Map<vk::BufferId, (vk::DeviceMemoryId, u64)>,
}

impl Prescan {
    fn of(capture: &Capture) -> Result<Self, Error> {
        let _span = tracing::debug_span!("prescan addresses").entered();
        const LOOKED_AT: [u32; 7] = [
            args::AllocateMemory::ID,
            args::CreateBuffer::ID,
            args::BindBufferMemory::ID,
            args::BindBufferMemory2::ID,
            args::GetBufferDeviceAddress::ID,
            args::GetBufferOpaqueCaptureAddress::ID,
            args::GetDeviceMemoryOpaqueCaptureAddress::ID,
        ];
        let (mut found, mut records, mut arena) =
            (Self::default(), capture.records_without_contents(), Arena::default());
        while let Some((index, record)) = records.next()? {
            let (Record::Call { command, arguments, .. } | Record::Query { command, arguments }) = record else {
                continue;
            };
            if !LOOKED_AT.contains(&command) {
                continue;
            }
            arena.reset();
            // The replay will name a call that cannot be decoded.
            if let Some(call) = Call::decode(command, arguments, &arena).ok().filter(|call| !call.failed()) {
                found.follow(call.args(), capture.summary().snapshot.is_some_and(|of| index <= of.last_call));
            }
        }
        Ok(found)
    }

    fn follow(&mut self, args: Args, is_in_snapshot: bool) -> Option<()> {
        match args {
            Args::AllocateMemory(a) => {
                let info = a.allocate_info.get()?;
                let has_flags = info.next.find::<vk::MemoryAllocateFlagsInfo>().is_some();
                // The pages that are mapped for the first size must hold the allocation.
                let earlier = self.sizes.insert(*a.memory.get()?, (info.allocation_size.max(1), has_flags));
                self.has_unplaced |= earlier.is_some();
            }
            Args::CreateBuffer(a) if is_in_snapshot && a.create_info.get()?.usage == SNAPSHOT_BUFFER_USAGE => {
                self.snapshot_buffers.insert(*a.buffer.get()?);
            }
            Args::BindBufferMemory(a) => _ = self.binds.insert(a.buffer, (a.memory, a.memory_offset)),
            Args::BindBufferMemory2(a) => {
                self.binds.extend(a.bind_infos.iter().map(|of| (of.buffer, (of.memory, of.memory_offset))));
            }
            Args::GetBufferDeviceAddress(a) => {
                let buffer = a.info.get().map_or(vk::BufferId(0), |info| info.buffer);
                let memory = self.binds.get(&buffer).and_then(|(memory, _)| self.sizes.get(memory));
                if !(self.snapshot_buffers.contains(&buffer) && memory.is_some_and(|(_, has_flags)| !has_flags)) {
                    self.snapshot_buffers.remove(&buffer);
                    self.has_unplaced |= self.place(buffer, a.result).is_none();
                }
            }
            Args::GetBufferOpaqueCaptureAddress(a) => _ = self.opaque.insert(a.info.get()?.buffer.0, a.result),
            Args::GetDeviceMemoryOpaqueCaptureAddress(a) => _ = self.opaque.insert(a.info.get()?.memory.0, a.result),
            _ => {}
        }
        Some(())
    }

    fn place(&mut self, buffer: vk::BufferId, address: u64) -> Option<()> {
        /// Above any pointer, and far enough from the end for rounding.
        const MAX_ADDRESS: u64 = 1 << 60;
        let (memory, offset) = *self.binds.get(&buffer)?;
        let start = address.checked_sub(offset)?;
        let range = start..start.checked_add(self.sizes.get(&memory)?.0).filter(|end| *end < MAX_ADDRESS)?;
        (*self.ranges.entry(memory).or_insert(range.clone()) == range).then_some(())
    }
}
