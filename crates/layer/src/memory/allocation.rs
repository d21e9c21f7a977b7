//! One allocation that the host can write.

use std::ops::Range;
use std::sync::Arc;

use vkscope_api::args;
use vkscope_api::vk::{self, Structure};
use vkscope_format::Record;
use vkscope_state::State;

use super::fresh::while_mapped;
use super::ranges::{Ranges, common};
use super::shadow::{MOST_WRITE, Shadow, WORD, aligned_parts};
use crate::dispatch::Table;
use crate::external;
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
    was_reachable: bool,
    /// Made when it is first needed, because most allocations are never mapped.
    shadow: Option<Shadow>,
    /// What the device has written, or is about to, since the shadow took it in.
    stale: Ranges,
    /// Where the host and the device saw different bytes at a cut. A flush shows that the host's were the newer.
    disputed: Ranges,
}

impl Allocation {
    /// `None` if the host cannot reach the memory.
    pub fn new(recorder: &Recorder, device: &Table, state: &State, call: &args::AllocateMemory) -> Option<Self> {
        let id = *call.memory.get()?;
        let (size, properties) = state.memory(id).map(|memory| (memory.size, memory.properties))?;
        let imported = external::host_pointer(call.allocate_info.get()?);
        let imported = imported.map(|address| Mapping { address: address.0, range: 0..size });
        (imported.is_some() || properties.intersects(vk::MemoryPropertyFlags::HOST_VISIBLE)).then_some(Self {
            id,
            handle: vk::DeviceMemoryId(recorder.ids.handle(id.0)?),
            device: device.share(),
            size,
            is_coherent: properties.intersects(vk::MemoryPropertyFlags::HOST_COHERENT),
            was_reachable: imported.is_some(),
            imported,
            mapped: None,
            shadow: None,
            stale: Ranges::default(),
            disputed: Ranges::default(),
        })
    }

    /// `size` may be `VK_WHOLE_SIZE`.
    pub fn map(&mut self, address: vk::Address, offset: u64, size: u64) {
        self.was_reachable = true;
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
        self.disputed.remove(range.clone());
        self.stale.insert(range);
    }

    /// Begins anew at a cut. The snapshot will hold the bytes of `buffers`; those of `rest` are logged here.
    pub fn restart(&mut self, recorder: &Recorder, buffers: Ranges, rest: &Ranges) -> Option<()> {
        (self.shadow, self.disputed, self.stale) = (None, Ranges::default(), buffers);
        if self.was_reachable {
            self.log_contents(recorder, rest);
        }
        let mapping = self.mapping()?;
        for part in self.stale.inside(&mapping.range).iter() {
            // SAFETY: the part is mapped, and an unmap or a free waits for the lock that guards `self`.
            unsafe { self.shadow(recorder)?.take_in(mapping.at(part.start), part.clone()) };
            self.stale.remove(part);
        }
        Some(())
    }

    /// `data` is what the device has at `offset`, just after a restart. Invalidating would tell the host the same, but
    /// would lose what the program has yet to flush.
    pub fn compare_with_device(&mut self, offset: u64, data: &[u8]) {
        let range = common(&(offset..offset + data.len() as u64), &self.reachable());
        let Some(shadow) = self.shadow.as_ref().filter(|_| !self.is_coherent) else { return };
        let differs = |part: &Range<u64>| {
            *shadow.bytes(part) != data[(part.start - offset) as usize..(part.end - offset) as usize]
        };
        let words = aligned_parts(range, 1024 * WORD).filter(differs).flat_map(|part| aligned_parts(part, WORD));
        words.filter(differs).for_each(|word| self.disputed.insert(word));
    }

    /// The program has flushed or invalidated `range`, so the host and the device agree on it.
    pub fn end_dispute(&mut self, recorder: &Recorder, range: Range<u64>, is_flush: bool) {
        if let Some(shadow) = self.shadow.as_ref().filter(|_| is_flush) {
            for part in self.disputed.inside(&range).iter().flat_map(|part| aligned_parts(part, MOST_WRITE)) {
                recorder.append(
                    &Record::MemoryWrite { memory: self.id.0, offset: part.start, data: shadow.bytes(&part) },
                    &[],
                );
            }
        }
        self.disputed.remove(range);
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
    ///
    /// `to_hash` picks the parts of a range to log hashes of, and tells of each whether to do so only if it has changed.
    pub fn accept_device_writes(
        &mut self,
        recorder: &Recorder,
        pending: impl Iterator<Item = Range<u64>>,
        to_hash: impl Fn(Range<u64>) -> Vec<(Range<u64>, bool)>,
    ) -> Option<()> {
        let (mapping, memory) = (self.mapping()?, self.id.0);
        let mut finished = self.stale.inside(&mapping.range);
        pending.for_each(|range| finished.remove(range));
        for part in finished.iter() {
            self.invalidate(&part);
            let (shadow, mut hashed) = (self.shadow(recorder)?, to_hash(part.clone()));
            // SAFETY: the part is mapped, and an unmap or a free waits for the lock that guards `self`.
            unsafe {
                hashed.retain(|(range, must_change)| !must_change || shadow.differs(mapping.at(range.start), range));
                shadow.accept(mapping.at(part.start), part.clone());
            }
            for (range, _) in hashed {
                let (offset, size, blake3) =
                    (range.start, range.end - range.start, blake3::hash(shadow.bytes(&range)).into());
                recorder.append(&Record::MemoryHash { memory, offset, size, blake3 }, &[]);
            }
            self.stale.remove(part);
        }
        Some(())
    }

    /// Logs what is in `ranges`, even if the memory is not mapped. Nobody else may map it meanwhile.
    pub fn log_contents(&mut self, recorder: &Recorder, ranges: &Ranges) -> Option<()> {
        if self.mapping().is_some() {
            return ranges.iter().try_for_each(|range| self.log_writes(recorder, range));
        }
        let (device, handle) = (self.device.clone(), self.handle);
        let log = |address| {
            self.map(address, 0, vk::WHOLE_SIZE);
            for range in ranges.inside(&self.reachable()).iter() {
                self.invalidate(&range);
                self.log_writes(recorder, range);
            }
            self.unmap();
        };
        // SAFETY: the memory is host-visible, and not mapped.
        unsafe { while_mapped(&device, handle, log) }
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
        let atom = self.device.physical.get().map_or(1, |physical| physical.atom_size);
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
