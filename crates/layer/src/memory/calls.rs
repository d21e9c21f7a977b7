//! The calls that the layer must answer or change so that the program maps our pages and not the driver's.
//!
//! Unlike the rest of the layer, this goes on whatever becomes of the recording, for as long as the program has such
//! pages. So it finds allocations by their handles, and works without the model if it has to.

use std::sync::Arc;

use vkscope_registry::vk::{self, Handle};
use vkscope_registry::{Arguments, Command, Level, Role, args};
use vkscope_state::Cursor;

use super::Tracker;
use super::allocation::MapError;
use super::downloads::Unfinished;
use super::host_pages::{Anonymous, HostPages};
use super::ranges::common;
use crate::chain::Copies;
use crate::dispatch::Table;
use crate::intercept::{Downstream, counted};
use crate::model::Model;
use crate::recorder::Recorder;

/// Prefixes of the commands after which the program may know that work is done.
const WAITS: [&str; 9] = [
    "vkWait",
    "vkQueueWaitIdle",
    "vkDeviceWaitIdle",
    "vkGetFenceStatus",
    "vkGetSemaphoreCounterValue",
    "vkGetEventStatus",
    "vkGetQueryPoolResults",
    "vkMapMemory",
    "vkInvalidateMappedMemoryRanges",
];

/// A host pointer that the program has imported.
pub struct Import {
    pub pages: HostPages,
    /// What the driver got in its place.
    pub substitute: Anonymous,
    pub tracking: Arc<()>,
}

/// What must happen when the driver has had the call.
#[derive(Default)]
pub struct AfterCall {
    /// The driver may use these pages until it has freed the memory.
    _freed: Option<Anonymous>,
    /// A host image copy writes this image.
    written: Option<vk::ImageId>,
    downloads_all: bool,
}

impl AfterCall {
    /// Uploads and downloads all that the command could need, for when the model cannot say.
    pub fn do_without_model(&mut self, recorder: &Recorder, command: &Command) {
        let is_host_copy = command.name.starts_with("vkCopy");
        if command.is_logged_first() || is_host_copy {
            let tracker = &mut recorder.model().memory;
            tracker.upload_unconditionally(tracker.log(recorder));
        }
        self.downloads_all = is_host_copy || WAITS.iter().any(|start| command.name.starts_with(start));
    }

    pub fn run(self, recorder: &Recorder) {
        if self.downloads_all {
            recorder.model().memory.download_unconditionally();
        } else if let Some(image) = self.written {
            let Model { memory, cursor: Cursor { state, .. }, .. } = &mut *recorder.model();
            memory.download_places(memory.log(recorder), state, memory.places_of_image(state, image));
        }
    }
}

pub fn before_call(recorder: &Recorder, device: &Table, downstream: &mut Downstream) -> AfterCall {
    let command = downstream.call.command;
    let mut after = AfterCall::default();
    if command.level != Level::Device || !recorder.is_recording() && !recorder.has_mirrors() {
        return after;
    }
    if !recorder.trusts_model() {
        after.do_without_model(recorder, command);
    }
    Caller { recorder, device }.answer(downstream, &mut after);
    after
}

struct Caller<'c> {
    recorder: &'c Recorder,
    device: &'c Table,
}

impl Caller<'_> {
    fn answer(&self, downstream: &mut Downstream, after: &mut AfterCall) -> Option<()> {
        const SUCCESS: vk::Result = vk::Result::SUCCESS;
        match downstream.call.command.id {
            args::AllocateMemory::ID => return self.substitute_host_pointer(downstream),
            args::FreeMemory::ID => {
                let id = self.id(downstream.arguments::<args::FreeMemory>()?.memory);
                after._freed = self.recorder.model().memory.remove(vk::DeviceMemoryId(id))?.into_substitute();
                return None;
            }
            args::MapMemory::ID => {
                let call = downstream.arguments::<args::MapMemory>()?;
                self.map(call.memory, call.offset, call.size, None, call.data)?;
                call.result = SUCCESS;
            }
            args::MapMemory2::ID => {
                let call = downstream.arguments::<args::MapMemory2>()?;
                let info = call.memory_map_info.get()?;
                let placed = info.next.find::<vk::MemoryMapPlacedInfoEXT>();
                let placed = placed.filter(|_| info.flags.intersects(vk::MemoryMapFlags::PLACED_EXT));
                self.map(info.memory, info.offset, info.size, placed.map(|of| of.placed_address.0), call.data)?;
                call.result = SUCCESS;
            }
            args::UnmapMemory::ID => self.unmap(downstream.arguments::<args::UnmapMemory>()?.memory, false)?,
            args::UnmapMemory2::ID => {
                let call = downstream.arguments::<args::UnmapMemory2>()?;
                let info = call.memory_unmap_info.get()?;
                self.unmap(info.memory, info.flags.intersects(vk::MemoryUnmapFlags::RESERVE_EXT))?;
                call.result = SUCCESS;
            }
            args::FlushMappedMemoryRanges::ID => {
                let call = downstream.arguments::<args::FlushMappedMemoryRanges>()?;
                // SAFETY: the count is that of the array.
                self.take_over(unsafe { counted(call.memory_ranges, call.memory_range_count) }, false)?;
                call.result = SUCCESS;
            }
            args::InvalidateMappedMemoryRanges::ID => {
                let call = downstream.arguments::<args::InvalidateMappedMemoryRanges>()?;
                // SAFETY: as above.
                self.take_over(unsafe { counted(call.memory_ranges, call.memory_range_count) }, true)?;
                call.result = SUCCESS;
            }
            _ => return self.prepare_host_copy(downstream, after),
        }
        downstream.skip();
        Some(())
    }

    fn id<H: Handle>(&self, handle: H) -> u64 {
        self.recorder.ids.id(self.device.scope.key(H::KIND, handle.id()), Role::Used)
    }

    /// Returns `None` if the driver must answer.
    fn map(
        &self,
        handle: vk::DeviceMemoryId,
        offset: u64,
        size: u64,
        placed_at: Option<usize>,
        data: vk::Pointer<vk::Address>,
    ) -> Option<()> {
        let id = vk::DeviceMemoryId(self.id(handle));
        let Model { memory: tracker, cursor: Cursor { state, .. }, .. } = &mut *self.recorder.model();
        let allocation = tracker.allocations.get_mut(&id)?;
        let mirrored = match allocation.mirror() {
            Some(_) => Ok(()),
            None => match self.recorder.keep_tracking() {
                Some(tracking) => allocation.make_mirror(tracker.kernel, tracking),
                None => return tracker.remove(id).and(None),
            },
        };
        let range = common(&(offset..offset.saturating_add(size)), &allocation.whole());
        // SAFETY: the address is the program's, if there is one.
        match mirrored.and_then(|()| unsafe { allocation.map(range, placed_at, tracker.kernel) }) {
            // SAFETY: the program gave the pointer to be written.
            Ok(address) => unsafe { data.raw().cast_mut().write(vk::Address(address.expose_provenance())) },
            Err(error) => return self.give_up(tracker, id, &error),
        }
        tracker.reachable.insert(id);
        if self.recorder.is_tracking() {
            tracker.catch_up(tracker.log(self.recorder), state, Unfinished::In(id));
        }
        Some(())
    }

    fn give_up(&self, tracker: &mut Tracker, id: vk::DeviceMemoryId, error: &MapError) -> Option<()> {
        self.recorder.stop(&format!("the program's writes to memory {} cannot be followed: {error}", id.0));
        tracker.remove(id)?.abandon();
        None
    }

    fn unmap(&self, handle: vk::DeviceMemoryId, stays_reserved: bool) -> Option<()> {
        let id = vk::DeviceMemoryId(self.id(handle));
        let tracker = &mut self.recorder.model().memory;
        tracker.allocations.get(&id)?.mirror()?;
        tracker.upload_mapping(tracker.log(self.recorder), id);
        let allocation = tracker.allocations.get_mut(&id)?;
        allocation.unmap(stays_reserved);
        if allocation.reachable().is_empty() {
            tracker.reachable.remove(&id);
        }
        Some(())
    }

    /// Uploads and downloads do their own flushing and invalidating. Returns `None` if the driver's mapping of one of
    /// the ranges is the program's too.
    fn take_over(&self, ranges: &[vk::MappedMemoryRange], is_invalidate: bool) -> Option<()> {
        let mut ids = Vec::from_iter(ranges.iter().map(|range| vk::DeviceMemoryId(self.id(range.memory))));
        ids.dedup();
        let Model { memory: tracker, cursor: Cursor { state, .. }, .. } = &mut *self.recorder.model();
        if is_invalidate && self.recorder.is_tracking() && !tracker.in_flight.submits().is_empty() {
            ids.iter().for_each(|id| tracker.catch_up(tracker.log(self.recorder), state, Unfinished::In(*id)));
        }
        let is_ours = |id| tracker.allocations.get(id).is_some_and(|of| of.mirror().is_some() && !of.is_shared);
        ids.iter().all(is_ours).then_some(())
    }

    /// The driver reads and writes a linear image in the device's memory.
    fn prepare_host_copy(&self, downstream: &mut Downstream, after: &mut AfterCall) -> Option<()> {
        let (source, destination) = if let Some(call) = downstream.arguments::<args::CopyMemoryToImage>() {
            (None, Some(call.copy_memory_to_image_info.get()?.dst_image))
        } else if let Some(call) = downstream.arguments::<args::CopyImageToMemory>() {
            (Some(call.copy_image_to_memory_info.get()?.src_image), None)
        } else {
            let info = downstream.arguments::<args::CopyImageToImage>()?.copy_image_to_image_info.get()?;
            (Some(info.src_image), Some(info.dst_image))
        };
        self.recorder.is_tracking().then_some(())?;
        let [source, destination] = [source, destination].map(|image| Some(vk::ImageId(self.id(image?))));
        let Model { memory: tracker, cursor: Cursor { state, .. }, .. } = &mut *self.recorder.model();
        for image in source.into_iter().chain(destination) {
            tracker.upload_places(tracker.log(self.recorder), tracker.places_of_image(state, image));
        }
        after.written = destination.filter(|image| !tracker.places_of_image(state, *image).is_empty());
        None
    }

    /// Gives the driver new pages in place of an imported host pointer. The program's own pages then serve as ours.
    fn substitute_host_pointer(&self, downstream: &mut Downstream) -> Option<()> {
        let original = downstream.arguments::<args::AllocateMemory>()?.allocate_info;
        let mut info = *original.get()?;
        let import = info.next.find::<vk::ImportMemoryHostPointerInfoEXT>()?;
        (import.handle_type == vk::ExternalMemoryHandleTypeFlags::HOST_ALLOCATION_EXT).then_some(())?;
        let (address, size) = (import.host_pointer.0, info.allocation_size);
        let tracking = self.recorder.keep_tracking()?;
        let (substitute, copies) = (Anonymous::new(size).ok()?, Copies::default());
        let host_pointer = vk::Address(substitute.address());
        copies.change(&mut info.next, |of: &mut vk::ImportMemoryHostPointerInfoEXT| of.host_pointer = host_pointer)?;

        downstream.arguments::<args::AllocateMemory>()?.allocate_info = copies.keep(info);
        downstream.invoke();
        let call = downstream.arguments::<args::AllocateMemory>()?;
        call.allocate_info = original;
        let handle = *call.memory.get().filter(|_| call.result == vk::Result::SUCCESS)?;
        // SAFETY: the program keeps imported pages until it has freed the memory.
        let pages = unsafe { HostPages::imported(address, size) };
        let key = (self.device.scope.device, handle);
        self.recorder.model().memory.imports.insert(key, Import { pages, substitute, tracking });
        None
    }
}
