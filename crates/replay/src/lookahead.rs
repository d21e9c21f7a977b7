//! A prescan for what must be known of a whole capture before memory is laid out for its first calls.
//!
//! This takes a pass over the file, so it is done only once a structure or a number of images need it.

use rangemap::RangeSet;
use rustc_hash::FxHashSet;
use vkscope_capture_format::{Capture, Record};
use vkscope_registry::{Arena, Args, Arguments, Call, args, vk};
use vkscope_state::{Cursor, Placement, State, Taken};

use crate::Map;
use crate::acceleration::Plan;
use crate::device::Device;
use crate::gpu::Gpu;

/// Writes are rounded to this, so that millions of short ones make few ranges.
const PAGE: u64 = 4096;

/// The calls that tell where resources lie in memory.
const PLACING: [u32; 14] = [
    args::AllocateMemory::ID,
    args::FreeMemory::ID,
    args::CreateBuffer::ID,
    args::DestroyBuffer::ID,
    args::CreateImage::ID,
    args::DestroyImage::ID,
    args::GetImageMemoryRequirements::ID,
    args::GetImageMemoryRequirements2::ID,
    args::BindBufferMemory::ID,
    args::BindBufferMemory2::ID,
    args::BindImageMemory::ID,
    args::BindImageMemory2::ID,
    args::CreateAccelerationStructureKHR::ID,
    args::DestroyAccelerationStructureKHR::ID,
];

#[derive(Default)]
pub struct Lookahead {
    host_writes: Map<vk::DeviceMemoryId, RangeSet<u64>>,
    /// The places of images that a snapshot restores over something else that it restores. True if that is only a
    /// buffer over the whole allocation.
    contested: Map<Placement, bool>,
    pub structures: Plan,
}

impl Gpu {
    /// Call this before a call is issued.
    pub fn look_ahead(&mut self, capture: &Capture, state: &State, call: &Call) {
        if self.memory.lookahead.is_some() {
            return;
        }
        let (device, memory) = (&self.objects.device, &mut self.memory);
        let is_needed = match call.args() {
            Args::CreateAccelerationStructureKHR(_) => true,
            Args::BindImageMemory(a) => memory.wants_lookahead(device, state, a.image),
            Args::BindImageMemory2(a) => a.bind_infos.iter().any(|of| memory.wants_lookahead(device, state, of.image)),
            _ => false,
        };
        memory.lookahead = is_needed.then(|| Lookahead::of(capture, device));
    }
}

impl Lookahead {
    /// The replay will name whatever cannot be read or decoded, when it gets there.
    fn of(capture: &Capture, device: &Device) -> Self {
        let _span = tracing::debug_span!("prescan memory").entered();
        let (mut found, mut cursor, mut arena) = (Self::default(), Cursor::default(), Arena::default());
        let (mut records, mut restored) = (capture.records_without_contents(), FxHashSet::default());
        while let Ok(Some((index, record))) = records.next() {
            match record {
                Record::Call { command, arguments, .. } | Record::Query { command, arguments } => {
                    if !PLACING.contains(&command) {
                        found.structures.follow_command(device, index, command, arguments);
                        continue;
                    }
                    arena.reset();
                    if let Ok(Taken::Call(call)) = cursor.take(index, &record, &arena)
                        && !call.failed()
                    {
                        cursor.apply_call(index, &call);
                        found.structures.follow_handles(&cursor.state, index, call.args());
                    }
                }
                Record::MemoryWrite { memory, offset, data } => {
                    let pages = offset / PAGE..offset.saturating_add(data.len() as u64).div_ceil(PAGE);
                    let written = found.host_writes.entry(vk::DeviceMemoryId(memory)).or_default();
                    written.extend(Some(pages).filter(|pages| !pages.is_empty()));
                }
                Record::BufferContents { buffer: id, data, .. } | Record::ImageContents { image: id, data, .. } => {
                    restored.extend((!data.is_empty()).then_some(id));
                }
                Record::SnapshotEnd { .. } => {
                    restored.iter().for_each(|id| found.find_rivals(&cursor.state, &restored, vk::ImageId(*id)));
                }
                _ => {}
            }
        }
        found.structures.finish();
        found
    }

    fn find_rivals(&mut self, state: &State, restored: &FxHashSet<u64>, id: vk::ImageId) {
        let Some(image) = state.image(id) else { return };
        for (at, memory) in state.placements(id.0).into_iter().filter_map(|at| Some((at, state.memory(at.memory)?))) {
            for (other, _) in memory.overlapping(at.range()).filter(|(other, _)| restored.contains(other)) {
                if !state.image(vk::ImageId(other)).is_some_and(|other| other.coincides_with(image)) {
                    let is_heap = state.buffer(vk::BufferId(other)).is_some_and(|of| of.size >= memory.size);
                    *self.contested.entry(at).or_insert(true) &= is_heap;
                }
            }
        }
    }

    pub fn is_written_by_host(&self, at: Placement) -> bool {
        let pages = at.offset / PAGE..at.range().end.div_ceil(PAGE);
        self.host_writes.get(&at.memory).is_some_and(|written| written.overlaps(&pages))
    }

    /// Whether restoring the image at this place could damage another resource. A buffer over a whole allocation holds
    /// the image's own bytes there, and the captured driver writes those again.
    pub fn is_contested(&self, at: Placement, is_captured_driver: bool) -> bool {
        self.contested.get(&at).is_some_and(|only_by_heap| !(*only_by_heap && is_captured_driver))
    }
}
