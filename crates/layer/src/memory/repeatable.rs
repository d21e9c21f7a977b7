//! Tracks which of the device's bytes a faithful replay reproduces. Only those are worth a hash.

use std::ops::Range;

use rustc_hash::FxHashMap;
use vkscope_capture_format::Record;
use vkscope_registry::Args;
use vkscope_registry::vk::{self, BufferUsageFlags2 as Usage};
use vkscope_state::{Placement, State};

use super::allocation::Allocation;
use super::places::is_opaque;
use super::ranges::{Ranges, common};
use crate::recorder::Recorder;

/// Buffers with these usages hold data of the driver's own, such as addresses.
const OPAQUE_USAGE: Usage = Usage(
    Usage::ACCELERATION_STRUCTURE_STORAGE_KHR.0
        | Usage::SHADER_BINDING_TABLE_KHR.0
        | Usage::SAMPLER_DESCRIPTOR_BUFFER_EXT.0
        | Usage::RESOURCE_DESCRIPTOR_BUFFER_EXT.0
        | Usage::DESCRIPTOR_HEAP_EXT.0
        | Usage::MICROMAP_STORAGE_EXT.0
        | Usage::PREPROCESS_BUFFER_EXT.0,
);

#[derive(Default)]
pub struct Repeatable {
    /// Times, sizes and scratch data, which no two runs need agree on.
    varying: FxHashMap<vk::DeviceMemoryId, Ranges>,
    /// Where an image has lain. A replay puts it elsewhere, so it has these bytes only once they have been compared.
    leftovers: FxHashMap<vk::DeviceMemoryId, Ranges>,
    /// What the device has changed since it was last hashed.
    changed: FxHashMap<vk::DeviceMemoryId, Ranges>,
}

impl Repeatable {
    pub fn forget(&mut self, memory: vk::DeviceMemoryId) {
        self.varying.remove(&memory);
        self.leftovers.remove(&memory);
        self.changed.remove(&memory);
    }

    pub fn bind_image(&mut self, state: &State, image: vk::ImageId) {
        if let Some(at) = state.placement(image.0) {
            self.leftovers.entry(at.memory).or_default().insert(at.range());
        }
    }

    pub fn compared(&mut self, memory: vk::DeviceMemoryId, compared: &Ranges) {
        self.leftovers.entry(memory).and_modify(|ranges| compared.iter().for_each(|range| ranges.remove(range)));
    }

    pub fn note_changes(&mut self, memory: vk::DeviceMemoryId, changed: &Ranges) {
        self.changed.entry(memory).or_default().extend(changed.iter());
    }

    /// Logs hashes of what the device has finished writing. A buffer that it could reach through an address or a
    /// bindless array is hashed only if it has changed.
    pub fn log_hashes(
        &mut self,
        recorder: &Recorder,
        state: &State,
        of: &Allocation,
        named: &Ranges,
        unnamed: &Ranges,
    ) {
        let Some(mirror) = of.mirror() else { return };
        let mut changed = self.changed.remove(&of.id).unwrap_or_default();
        let named_parts = named.iter().flat_map(|range| self.parts(state, of.id, range));
        let unnamed_parts =
            unnamed.iter().filter(|range| changed.overlaps(range)).flat_map(|range| self.parts(state, of.id, range));
        for (range, must_change) in named_parts.chain(unnamed_parts.map(|(range, _)| (range, true))) {
            if !must_change || changed.overlaps(&range) {
                let (offset, size) = (range.start, range.end - range.start);
                let blake3 = blake3::hash(mirror.shadow.bytes(&range)).into();
                recorder.append(&Record::MemoryHash { memory: of.id.0, offset, size, blake3 }, &[]);
            }
        }
        named.iter().chain(unnamed.iter()).for_each(|range| changed.remove(range));
        self.changed.insert(of.id, changed);
    }

    /// The parts of `range` to hash, each within one buffer, and whether that buffer has an address.
    fn parts(&self, state: &State, memory: vk::DeviceMemoryId, range: Range<u64>) -> Vec<(Range<u64>, bool)> {
        let Some(bound) = state.memory(memory) else { return Vec::new() };
        let mut open = Ranges::from(range.clone());
        for known in [&self.varying, &self.leftovers].into_iter().filter_map(|of| of.get(&memory)) {
            known.inside(&range).iter().for_each(|part| open.remove(part));
        }
        let has_opaque_usage = |id| state.buffer(vk::BufferId(id)).is_some_and(|of| of.usage.intersects(OPAQUE_USAGE));
        let opaque = bound.overlapping(range.clone()).filter(|(id, _)| is_opaque(state, *id) || has_opaque_usage(*id));
        opaque.for_each(|(_, place)| open.remove(place));

        let mut parts = Vec::new();
        for (id, place) in bound.overlapping(range) {
            if let Some(buffer) = state.buffer(vk::BufferId(id)) {
                parts.extend(open.inside(&place).iter().map(|part| (part, buffer.address.is_some())));
                open.remove(place);
            }
        }
        parts
    }

    /// Takes each submitted command that names a resource.
    pub fn follow(&mut self, state: &State, args: Args) -> Option<()> {
        let at = |buffer: vk::BufferId, offset, size| {
            let (range, whole) = (state.buffer_range(buffer, offset, size)?, state.placement(buffer.0)?);
            Some(Placement { offset: whole.offset + range.offset, size: range.size, ..whole })
        };
        let from_address = |address| state.buffer_at(address).and_then(|(id, offset)| at(id, offset, vk::WHOLE_SIZE));
        match args {
            Args::CmdCopyQueryPoolResults(a) => {
                use vk::QueryType as Type;
                let pool = state.query_pool(a.query_pool)?;
                let counts = [Type::OCCLUSION, Type::TRANSFORM_FEEDBACK_STREAM_EXT, Type::PRIMITIVES_GENERATED_EXT];
                if !counts.contains(&pool.ty) {
                    let size = a.stride * u64::from(a.query_count.checked_sub(1)?) + pool.result_size(a.flags);
                    self.vary(at(a.dst_buffer, a.dst_offset, size));
                }
            }
            Args::CmdBuildAccelerationStructuresKHR(a) => {
                a.infos.iter().for_each(|info| self.vary(from_address(scratch_address(info))));
            }
            Args::CmdFillBuffer(a) => self.overwrite(at(a.dst_buffer, a.dst_offset, a.size)?),
            Args::CmdUpdateBuffer(a) => self.overwrite(at(a.dst_buffer, a.dst_offset, a.data_size)?),
            Args::CmdCopyBuffer(a) => {
                for of in a.regions.get() {
                    self.copy(at(a.src_buffer, of.src_offset, of.size), at(a.dst_buffer, of.dst_offset, of.size));
                }
            }
            Args::CmdCopyBuffer2(a) => {
                let info = a.copy_buffer_info.get()?;
                for of in info.regions.get() {
                    self.copy(at(info.src_buffer, of.src_offset, of.size), at(info.dst_buffer, of.dst_offset, of.size));
                }
            }
            _ => {}
        }
        Some(())
    }

    fn vary(&mut self, at: Option<Placement>) {
        if let Some(at) = at {
            self.varying.entry(at.memory).or_default().insert(at.range());
        }
    }

    fn overwrite(&mut self, at: Placement) {
        for ranges in [&mut self.varying, &mut self.leftovers].into_iter().filter_map(|of| of.get_mut(&at.memory)) {
            ranges.remove(at.range());
        }
    }

    fn copy(&mut self, from: Option<Placement>, to: Option<Placement>) -> Option<()> {
        let to = to?;
        let varying = from.and_then(|from| Some((from.offset, self.varying.get(&from.memory)?.inside(&from.range()))));
        self.overwrite(to);
        let (start, varying) = varying?;
        for part in varying.iter() {
            let moved = part.start - start + to.offset..part.end - start + to.offset;
            self.varying.entry(to.memory).or_default().insert(common(&moved, &to.range()));
        }
        Some(())
    }
}

fn scratch_address(info: &vk::AccelerationStructureBuildGeometryInfoKHR) -> u64 {
    // SAFETY: a build on the device takes a device address.
    unsafe { info.scratch_data.device_address }
}
