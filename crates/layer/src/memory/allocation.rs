//! One allocation that the host can write.

use std::ops::Range;
use std::sync::Arc;

use vkscope_api::args;
use vkscope_api::vk::{self, Structure};
use vkscope_format::Record;
use vkscope_state::State;

use super::ranges::{Ranges, common};
use super::shadow::Shadow;
use crate::dispatch::Table;
use crate::recorder::Recorder;

/// Where the program can reach a part of an allocation.
#[derive(Clone)]
struct Mapping {
    address: usize,
    range: Range<u64>,
}

impl Mapping {
    fn at(&self, offset: u64) -> *const u8 {
        (self.address + (offset - self.range.start) as usize) as *const u8
    }
}

pub struct Allocation {
    id: vk::DeviceMemoryId,
    handle: vk::DeviceMemoryId,
    device: Arc<Table>,
    size: u64,
    is_coherent: bool,
    /// The whole of memory that was imported from a host pointer, for all its life.
    imported: Option<Mapping>,
    mapped: Option<Mapping>,
    /// Made when it is first needed, because most allocations are never mapped.
    shadow: Option<Shadow>,
    /// What the device has written, or is about to, since the shadow took it in.
    stale: Ranges,
}

impl Allocation {
    /// `None` if the host cannot reach the memory.
    pub fn new(recorder: &Recorder, device: &Table, state: &State, call: &args::AllocateMemory) -> Option<Self> {
        let id = *call.memory.get()?;
        let (size, properties) = state.memory(id).map(|memory| (memory.size, memory.properties))?;
        let import = call.allocate_info.get()?.next.find::<vk::ImportMemoryHostPointerInfoEXT>();
        let imported = import
            .filter(|import| import.handle_type.0 != 0)
            .map(|import| Mapping { address: import.host_pointer.0, range: 0..size });
        (imported.is_some() || properties.intersects(vk::MemoryPropertyFlags::HOST_VISIBLE)).then_some(Self {
            id,
            handle: vk::DeviceMemoryId(recorder.ids.handle(id.0)?),
            device: device.share(),
            size,
            is_coherent: properties.intersects(vk::MemoryPropertyFlags::HOST_COHERENT),
            imported,
            mapped: None,
            shadow: None,
            stale: Ranges::default(),
        })
    }

    /// `size` may be `VK_WHOLE_SIZE`.
    pub fn map(&mut self, address: vk::Address, offset: u64, size: u64) {
        self.mapped = Some(Mapping { address: address.0, range: offset..offset.saturating_add(size).min(self.size) });
    }

    pub fn unmap(&mut self) {
        self.mapped = None;
    }

    /// What the program can reach now.
    pub fn reachable(&self) -> Range<u64> {
        self.mapping().map_or(0..0, |mapping| mapping.range)
    }

    pub fn mark_stale(&mut self, range: Range<u64>) {
        self.stale.insert(range);
    }

    /// Logs what the program has changed in `range`.
    pub fn log_writes(&mut self, recorder: &Recorder, range: Range<u64>) -> Option<()> {
        let (mapping, memory) = (self.mapping()?, self.id.0);
        for part in self.stale.outside(&common(&range, &mapping.range)).iter() {
            let log = |offset, data: &[u8]| recorder.append(&Record::MemoryWrite { memory, offset, data }, &[]);
            // SAFETY: the part is mapped, and an unmap or a free waits for the lock that guards `self`.
            unsafe { self.shadow(recorder)?.compare(mapping.at(part.start), part, log) };
        }
        Some(())
    }

    /// Brings the shadow up to date with the device's writes, but for those that are still `pending`.
    pub fn accept_device_writes(
        &mut self,
        recorder: &Recorder,
        pending: impl Iterator<Item = Range<u64>>,
    ) -> Option<()> {
        let mapping = self.mapping()?;
        let mut finished = self.stale.inside(&mapping.range);
        pending.for_each(|range| finished.remove(range));
        for part in finished.iter() {
            self.invalidate(&part);
            // SAFETY: the part is mapped, and an unmap or a free waits for the lock that guards `self`.
            unsafe { self.shadow(recorder)?.accept(mapping.at(part.start), part.clone()) };
            self.stale.remove(part);
        }
        Some(())
    }

    /// Logs the contents that an imported allocation came with, which the program has not been given yet.
    pub fn log_contents(&mut self, recorder: &Recorder) -> Option<()> {
        let (device, memory, mut address) = (self.device.device(), self.handle, vk::Address(0));
        // SAFETY: the memory is host-visible, and nobody else knows its handle.
        let mapped = unsafe {
            let (data, flags, result) =
                (vk::Pointer::from_raw(&raw mut address), Default::default(), Default::default());
            self.device.call(args::MapMemory {
                device,
                memory,
                offset: 0,
                size: vk::WHOLE_SIZE,
                flags,
                data,
                result,
            })?
        };
        (mapped.result == vk::Result::SUCCESS).then_some(())?;
        self.map(address, 0, vk::WHOLE_SIZE);
        self.invalidate(&(0..self.size));
        self.log_writes(recorder, 0..self.size);
        self.unmap();
        // SAFETY: we mapped it above.
        unsafe { self.device.call(args::UnmapMemory { device, memory }).map(drop) }
    }

    fn mapping(&self) -> Option<Mapping> {
        self.imported.clone().or_else(|| self.mapped.clone())
    }

    fn shadow(&mut self, recorder: &Recorder) -> Option<&mut Shadow> {
        if self.shadow.is_none() {
            let stop =
                |error: &_| recorder.stop(&format!("no room to copy {} bytes of mapped memory: {error}", self.size));
            self.shadow = Shadow::new(self.size).inspect_err(stop).ok();
        }
        self.shadow.as_mut()
    }

    fn invalidate(&self, range: &Range<u64>) {
        let Some(mapped) = self.mapped.as_ref().filter(|_| !self.is_coherent) else { return };
        let atom = self.device.atom_size.get().map_or(1, |size| *size.max(&1));
        let whole_atoms = mapped.range.start.next_multiple_of(atom)..if mapped.range.end == self.size {
            self.size
        } else {
            mapped.range.end / atom * atom
        };
        let atoms = common(&(range.start / atom * atom..range.end.next_multiple_of(atom)), &whole_atoms);
        if atoms.is_empty() {
            return;
        }
        let (memory, offset, size) = (self.handle, atoms.start, atoms.end - atoms.start);
        let range = vk::MappedMemoryRange { memory, offset, size, ..Structure::empty() };
        // SAFETY: the range is mapped, and ends on an atom or with the allocation.
        unsafe {
            self.device.call(args::InvalidateMappedMemoryRanges {
                device: self.device.device(),
                memory_range_count: 1,
                memory_ranges: vk::Array::from_raw(&range),
                result: Default::default(),
            });
        }
    }
}
