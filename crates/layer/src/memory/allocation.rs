//! One allocation that the host can map: which of its bytes are out of date on which side, and what is logged of it.

use std::io;
use std::ops::Range;
use std::sync::Arc;

use rangemap::RangeMap;
use vkscope_capture_format::{Record, WriteBatcher};
use vkscope_registry::vk;

use super::device_memory::{DeviceMapping, DeviceMemory};
use super::dirty_pages::Kernel;
use super::host_pages::{Anonymous, HostPages};
use super::in_flight::{InFlight, Pending};
use super::mirror::Mirror;
use super::occupancy::{Classes, Occupancy};
use super::ranges::{Ranges, aligned_parts, common};
use super::shadow::{MAX_WRITE, Precision};
use crate::recorder::Recorder;

/// The sink for records. There is none while no frame is being captured.
pub type Log<'r> = Option<&'r Recorder>;

/// Counts the writes that commands name, in the order of those commands.
pub type WriteOrder = u64;
/// The [`WriteOrder`] of what a batch may have written without naming it.
pub const UNNAMED: WriteOrder = 0;

#[derive(Debug, thiserror::Error)]
pub enum MapError {
    #[error("the driver cannot map all of it: {0:?}")]
    Driver(vk::Result),
    #[error("it is shared outside the process, and mapped at an address of the program's choice")]
    PlacedAndShared,
    #[error(transparent)]
    System(#[from] io::Error),
}

pub struct Allocation {
    pub id: vk::DeviceMemoryId,
    pub memory: DeviceMemory,
    /// It is imported from, or exported to, something outside the process.
    pub is_shared: bool,
    /// It is imported from a host pointer, through which the program needs no mapping to reach it.
    pub is_host_pointer: bool,
    /// The addresses that it is imported from.
    pub host_range: Range<u64>,
    /// Another allocation was imported from some of the same addresses while this one lived.
    pub is_imported_twice: bool,
    pub occupancy: Occupancy,
    /// What the program has mapped.
    pub mapped: Option<Range<u64>>,
    /// Made when it is first needed, because most allocations are never mapped.
    mirror: Option<Mirror>,
    /// What the driver was given in place of a host pointer that the program imports.
    substitute: Option<Anonymous>,
    pub has_sparse_binds: bool,
    /// What the device may have written since it was last downloaded.
    stale: RangeMap<u64, WriteOrder>,
    /// The same, for whole [`Classes`]. They are expanded into ranges only when the memory is mapped.
    stale_classes: Classes,
    /// Stale bytes that a replay does not compute, and that are therefore logged when they are downloaded.
    unlogged: Ranges,
    /// A replay may have other values here, such as other timestamps.
    written_by_device: Ranges,
    /// The driver may write here at any time.
    written_by_driver: Ranges,
}

impl Allocation {
    pub fn new(id: vk::DeviceMemoryId, memory: DeviceMemory, is_shared: bool) -> Self {
        Self {
            id,
            memory,
            is_shared,
            is_host_pointer: false,
            host_range: 0..0,
            is_imported_twice: false,
            occupancy: Occupancy::default(),
            mapped: None,
            mirror: None,
            substitute: None,
            has_sparse_binds: false,
            stale: RangeMap::new(),
            stale_classes: Classes::empty(),
            unlogged: Ranges::default(),
            written_by_device: Ranges::default(),
            written_by_driver: Ranges::default(),
        }
    }

    pub fn whole(&self) -> Range<u64> {
        0..self.memory.size
    }

    pub fn mirror(&self) -> Option<&Mirror> {
        self.mirror.as_ref()
    }

    /// What the program can read and write now.
    pub fn reachable(&self) -> Range<u64> {
        if self.is_host_pointer { self.whole() } else { self.mapped.clone().unwrap_or(0..0) }
    }

    /// `tracking` comes from [`Recorder::keep_tracking`].
    pub fn make_mirror(&mut self, kernel: Option<&'static Kernel>, tracking: Arc<()>) -> Result<(), MapError> {
        let kernel = kernel.filter(|_| !self.is_shared && !self.has_sparse_binds);
        // SAFETY: only the mirror maps the memory, and this is dropped before the memory is freed.
        let device = unsafe { DeviceMapping::new(&self.memory, self.substitute.as_ref(), kernel) };
        let mirror = Mirror::new(device.map_err(MapError::Driver)?, self.memory.size, self.is_shared, tracking);
        self.mirror = Some(mirror.inspect_err(|_| self.memory.unmap())?);
        Ok(())
    }

    /// The program has imported its own pages, and the driver has got `substitute`.
    pub fn import(&mut self, pages: HostPages, substitute: Anonymous, tracking: Arc<()>) -> Result<(), MapError> {
        self.substitute = Some(substitute);
        self.make_mirror(None, tracking)?;
        self.mirror.iter_mut().zip([pages]).for_each(|(mirror, pages)| mirror.set_host(pages, None));
        Ok(())
    }

    /// Logs what shared memory came with.
    pub fn log_imported(&mut self, log: Log) {
        self.mirror.iter().for_each(|mirror| mirror.device.invalidate(std::iter::once(self.whole())));
        self.upload(log, self.whole().into(), |_| Pending::default());
    }

    /// Returns the address for the program. Must follow [`Self::make_mirror`].
    ///
    /// # Safety
    /// `placed_at` is the address that the program gave with `VK_MEMORY_MAP_PLACED_BIT_EXT`.
    pub unsafe fn map(
        &mut self,
        range: Range<u64>,
        placed_at: Option<usize>,
        kernel: Option<&'static Kernel>,
    ) -> Result<*mut u8, MapError> {
        let mirror = self.mirror.as_mut().ok_or(MapError::Driver(vk::Result::ERROR_MEMORY_MAP_FAILED))?;
        match placed_at {
            Some(_) if self.is_shared => return Err(MapError::PlacedAndShared),
            // SAFETY: by the contract above.
            Some(address) => mirror.set_host(unsafe { HostPages::placed(address, range.clone())? }, kernel),
            None if self.is_shared || mirror.host().is_some() => {}
            None => mirror.set_host(HostPages::new(self.memory.size)?, kernel),
        }
        let address = mirror.address(range.start);
        self.mapped = Some(range);
        Ok(address)
    }

    pub fn unmap(&mut self, stays_reserved: bool) {
        self.mapped = None;
        if let Some(mut pages) = self.mirror.as_mut().and_then(Mirror::take_placed_host).filter(|_| stays_reserved) {
            pages.keep_reserved();
        }
    }

    /// Drops our mapping, so that the program can have the driver's own after the layer could make none.
    pub fn abandon(self) {
        if self.mirror.is_some() {
            self.memory.unmap();
        }
    }

    /// Returns the substitute pages, which must outlive the driver's `vkFreeMemory`.
    pub fn into_substitute(self) -> Option<Anonymous> {
        self.substitute
    }

    pub fn note_sparse_bind(&mut self) {
        self.has_sparse_binds = true;
        self.mirror.iter_mut().for_each(|mirror| mirror.device.distrust_page_tables());
    }

    pub fn expect_driver_writes(&mut self, range: Range<u64>) {
        self.written_by_driver.insert(range.clone());
        self.written_by_device.insert(range);
    }

    pub fn mark_stale(&mut self, range: Range<u64>, order: WriteOrder) {
        let range = common(&range, &self.whole());
        if order != UNNAMED && !range.is_empty() {
            self.unlogged.remove(range.clone());
            self.stale.insert(range, order);
        } else if !range.is_empty() {
            Vec::from_iter(self.stale.gaps(&range)).into_iter().for_each(|gap| self.stale.insert(gap, UNNAMED));
        }
    }

    pub fn mark_classes_stale(&mut self, classes: Classes) {
        self.stale_classes |= classes & self.occupancy.classes;
    }

    /// Notes that a replay does not have the device's bytes in `range`.
    pub fn mark_unlogged(&mut self, range: Range<u64>) {
        self.mark_stale(range.clone(), UNNAMED);
        self.unlogged.insert(common(&range, &self.whole()));
    }

    pub fn pending(&self, in_flight: &InFlight) -> Pending {
        in_flight.pending(self.id, &self.occupancy, if self.is_shared { Classes::empty() } else { Classes::all() })
    }

    /// Copies what the program has changed in `wanted` to the device, and logs it. `pending` is called only if
    /// something has changed.
    pub fn upload(&mut self, log: Log, wanted: Ranges, pending: impl FnOnce(&Self) -> Pending) {
        let wanted = wanted.without(&self.occupancy.opaque);
        let Some(mut dirty) = self.mirror.as_mut().map(|mirror| mirror.take_dirty(wanted)) else { return };
        if dirty.is_empty() {
            return;
        }
        let pending = pending(self);
        if self.is_shared {
            // There is one copy here, so a change in these ranges is taken for the device's.
            dirty = dirty.without(&pending.all).without(&self.stale.iter().map(|(range, _)| range.clone()).collect());
        }
        let precision = Precision { words: [&pending.all, &self.written_by_device], bytes: &pending.narrow };
        let mut batcher = log.map(|log| WriteBatcher::new(self.id.0, |record| log.append(record, &[])));
        if let Some(mirror) = &mut self.mirror {
            mirror.upload(&dirty, precision, |offset, data| batcher.iter_mut().for_each(|of| of.write(offset, data)));
        }
        batcher.iter_mut().for_each(WriteBatcher::flush);
    }

    pub fn has_stale(&self) -> bool {
        !self.stale_classes.is_empty() || self.stale.overlaps(&self.reachable())
    }

    /// Whether a batch in flight may write what is stale.
    pub fn has_pending_stale(&mut self, in_flight: &InFlight) -> bool {
        self.spell_out_classes();
        let reachable = self.reachable();
        self.pending(in_flight).all.inside(&reachable).iter().any(|range| self.stale.overlaps(&range))
    }

    /// Removes and returns the stale ranges that the program can reach, except those that are `kept`.
    pub fn take_stale(&mut self, kept: &Ranges) -> Vec<(WriteOrder, Range<u64>)> {
        self.spell_out_classes();
        let reachable = self.reachable();
        let mut taken = Vec::new();
        for (range, order) in self.stale.overlapping(&reachable) {
            taken.extend(kept.outside(&common(range, &reachable)).iter().map(|part| (*order, part)));
        }
        taken.iter().for_each(|(_, range)| self.stale.remove(range.clone()));
        taken
    }

    /// Gives the program what the device has changed in `wanted`, and returns ranges that hold those changes.
    pub fn download(&mut self, wanted: Ranges, is_named: bool) -> Ranges {
        let wanted = wanted.without(&self.occupancy.opaque);
        self.written_by_device.extend(wanted.iter().filter(|_| is_named));
        let changed = self.mirror.as_mut().map(|mirror| mirror.download(wanted)).unwrap_or_default();
        self.written_by_device.extend(changed.iter());
        // A replay keeps images apart from buffers, so it does not overwrite these.
        self.unlogged.extend(changed.within(self.occupancy.of(Classes::ALIASED)).iter().filter(|_| !is_named));
        changed
    }

    /// Logs the parts of `downloaded` that a replay does not compute, except those that are still being written.
    pub fn log_uncomputed(&mut self, log: Log, downloaded: &Ranges, in_flight: &InFlight) {
        let uncomputed = self.unlogged.within(downloaded);
        if uncomputed.is_empty() {
            return;
        }
        let pending = in_flight.pending(self.id, &self.occupancy, !Classes::ALIASED).all;
        for range in uncomputed.without(&pending).without(&self.occupancy.opaque).iter() {
            self.log_shadow(log, range.clone());
            self.written_by_device.remove(range.clone());
            self.unlogged.remove(range);
        }
    }

    /// A buffer or a linear image takes over `range` from an image with optimal tiling that is gone.
    pub fn reclaim(&mut self, log: Log, range: Range<u64>) {
        let mirror = match &mut self.mirror {
            None => return self.mark_unlogged(range),
            // The image's bytes are found as the program's are.
            Some(_) if self.is_shared => return,
            // A sparse image is unbound in the order of its queue, so the device may still be writing it.
            Some(_) if self.has_sparse_binds => return self.mark_unlogged(range),
            Some(mirror) => mirror,
        };
        // The program may have filled the range already, and some of its bytes may be those that the shadow has.
        mirror.restore(range.clone());
        self.stale.remove(range.clone());
        self.written_by_device.remove(range.clone());
        self.unlogged.remove(range.clone());
        self.log_shadow(log, range.clone());
        self.upload(log, range.into(), |_| Pending::default());
    }

    /// `ended` is no longer shared between an image with optimal tiling and another resource.
    pub fn end_alias(&mut self, ended: Range<u64>) {
        self.spell_out_classes();
        let stale = self.stale.overlapping(&ended).filter(|(_, order)| **order == UNNAMED);
        self.unlogged.extend(stale.map(|(range, _)| common(range, &ended)));
        self.occupancy.remove(Classes::ALIASED, ended);
    }

    /// Begins a new capture, when both sides agree on all that is mapped. The snapshot will hold the bytes of
    /// `buffers`.
    pub fn restart(&mut self, recorder: &Recorder, buffers: &Ranges) {
        self.spell_out_classes();
        let stale: Ranges = self.stale.iter().map(|(range, _)| range.clone()).collect();
        let rest = buffers.outside(&self.whole()).without(&self.occupancy.opaque);
        self.unlogged = stale.within(&rest);
        self.written_by_device = self.written_by_driver.clone();
        for range in rest.without(&stale).iter() {
            let nonzero = self.mirror.as_ref().map(|mirror| mirror.shadow.nonzero(range)).unwrap_or_default();
            nonzero.iter().for_each(|part| self.log_shadow(Some(recorder), part));
        }
    }

    fn spell_out_classes(&mut self) {
        // In shared memory, what the device writes without naming it is logged as the program's.
        let classes = if self.is_shared { Classes::empty() } else { self.stale_classes };
        self.stale_classes = Classes::empty();
        Vec::from_iter(self.occupancy.ranges(classes)).into_iter().for_each(|range| self.mark_stale(range, UNNAMED));
    }

    fn log_shadow(&self, log: Log, range: Range<u64>) {
        let (Some(log), Some(mirror)) = (log, &self.mirror) else { return };
        for part in aligned_parts(range, MAX_WRITE) {
            let data = mirror.shadow.bytes(&part);
            log.append(&Record::MemoryWrite { memory: self.id.0, offset: part.start, data }, &[]);
        }
    }
}
