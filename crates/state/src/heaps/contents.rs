//! Tracks the contents of memory, as far as the calls determine them, for programs that use descriptor heaps.
//!
//! More than the heaps is tracked. A heap may be filled from a staging buffer, and a mapping may take its index or its
//! address from any buffer. What a shader or an image copy writes becomes unknown.

use std::collections::{BTreeMap, VecDeque};
use std::ops::Range;

use rangemap::RangeSet;
use vkscope_registry::{Args, vk};

use crate::draws::bind_point;
use crate::{BufferRange, Execution, Map, Placement, State, Step};

const PAGE: u64 = 4096;
/// The most pages to track outside heaps. Past that, the oldest become unknown, and those of large writes go first.
const MAX_OTHER_PAGES: usize = 1 << 15;
/// A larger write than this is assumed to be an asset.
const SMALL_WRITE: u64 = 1 << 16;
/// Larger runs of a heap are not copied or searched.
const MAX_RUN: u64 = 1 << 28;

#[derive(Clone, Default)]
pub struct Contents {
    /// Whether contents are tracked, which they are once a device has the feature `descriptorHeap`.
    pub is_followed: bool,
    /// False in the layer, which never shows the state what the host writes, and so need not track what shaders write.
    has_host_writes: bool,
    allocations: Map<vk::DeviceMemoryId, Allocation>,
    /// The pages outside heaps, the oldest first: those of large writes, and those of small ones.
    evictable: [VecDeque<(vk::DeviceMemoryId, u64)>; 2],
}

#[derive(Clone, Default)]
struct Allocation {
    /// The pages, by number. One that is absent holds zeros.
    pages: BTreeMap<u64, Box<[u8]>>,
    unknown: RangeSet<u64>,
}

impl Contents {
    pub fn follows_shader_writes(&self) -> bool {
        self.has_host_writes
    }

    pub fn page_count(&self) -> usize {
        self.allocations.values().map(|allocation| allocation.pages.len()).sum()
    }

    pub fn forget(&mut self, memory: vk::DeviceMemoryId) {
        self.allocations.remove(&memory);
    }
}

impl Allocation {
    /// Tells the number of each page that it adds.
    fn write(&mut self, mut offset: u64, mut data: &[u8], mut added: impl FnMut(u64)) {
        self.unknown.remove(offset..offset + data.len() as u64);
        while !data.is_empty() {
            let (number, inside) = (offset / PAGE, (offset % PAGE) as usize);
            let (part, rest) = data.split_at(data.len().min(PAGE as usize - inside));
            if self.pages.contains_key(&number) || part.iter().any(|byte| *byte != 0) {
                let new_page = || {
                    added(number);
                    vec![0; PAGE as usize].into()
                };
                self.pages.entry(number).or_insert_with(new_page)[inside..][..part.len()].copy_from_slice(part);
            }
            (offset, data) = (offset + part.len() as u64, rest);
        }
    }

    fn read(&self, range: Range<u64>, bytes: &mut [u8]) {
        for (number, page) in self.pages.range(range.start / PAGE..range.end.div_ceil(PAGE)) {
            let (start, end) = (range.start.max(number * PAGE), range.end.min((number * PAGE).saturating_add(PAGE)));
            let part = &page[(start % PAGE) as usize..][..(end - start) as usize];
            bytes[(start - range.start) as usize..][..part.len()].copy_from_slice(part);
        }
    }
}

impl State {
    /// Whether a buffer can be a descriptor heap.
    pub fn is_heap(&self, id: vk::BufferId) -> bool {
        self.buffer(id).is_some_and(|buffer| buffer.usage.intersects(vk::BufferUsageFlags2::DESCRIPTOR_HEAP_EXT))
    }

    /// What a buffer holds, if the program uses descriptor heaps and the calls tell all of these bytes.
    pub fn known_bytes(&self, range: BufferRange) -> Option<Vec<u8>> {
        let at = self.place_of(range).filter(|_| range.size <= MAX_RUN && self.is_known(range))?;
        let mut bytes = vec![0; range.size as usize];
        self.heaps.contents.allocations.get(&at.memory).inspect(|memory| memory.read(at.range(), &mut bytes));
        Some(bytes)
    }

    pub(super) fn is_known(&self, range: BufferRange) -> bool {
        self.place_of(range).is_some_and(|at| {
            self.heaps.contents.allocations.get(&at.memory).is_none_or(|memory| !memory.unknown.overlaps(&at.range()))
        })
    }

    /// The known parts of a range that are not all zeros, with a margin on each side. They count from its start.
    pub(super) fn written_runs(&self, range: BufferRange, margin: u64) -> Vec<Range<u64>> {
        let Some(at) = self.place_of(range) else { return Vec::new() };
        let Some(memory) = self.heaps.contents.allocations.get(&at.memory) else { return Vec::new() };
        let (whole, mut runs) = (at.range(), RangeSet::new());
        for start in memory.pages.range(whole.start / PAGE..whole.end.div_ceil(PAGE)).map(|(number, _)| number * PAGE) {
            runs.insert(
                start.saturating_sub(margin).max(whole.start)..start.saturating_add(PAGE + margin).min(whole.end),
            );
        }
        let known = runs.iter().flat_map(|run| memory.unknown.gaps(run));
        let relative = known.map(|run| (run.start - whole.start).next_multiple_of(4)..run.end - whole.start);
        relative.filter(|run| !run.is_empty()).collect()
    }

    /// `None` for an empty range, and for a sparse buffer.
    fn place_of(&self, range: BufferRange) -> Option<Placement> {
        let at = self.placement(range.buffer.0).filter(|_| self.heaps.contents.is_followed)?;
        let at = at.part(range.offset, range.size);
        (range.size > 0 && at.size == range.size && at.offset.checked_add(at.size).is_some()).then_some(at)
    }

    pub(crate) fn follow_memory_write(&mut self, memory: vk::DeviceMemoryId, offset: u64, data: &[u8]) {
        let size = data.len() as u64;
        let is_inside = |whole: &crate::Memory| offset.checked_add(size).is_some_and(|end| end <= whole.size);
        if self.heaps.contents.is_followed && size > 0 && self.memory(memory).is_some_and(is_inside) {
            self.heaps.contents.has_host_writes = true;
            self.set_bytes(Placement { memory, offset, size }, Some(data));
        }
    }

    pub(crate) fn follow_buffer_contents(&mut self, buffer: vk::BufferId, offset: u64, data: &[u8]) {
        if let Some(at) = self.place_of(BufferRange { buffer, offset, size: data.len() as u64 }) {
            self.follow_memory_write(at.memory, at.offset, data);
        }
    }

    fn touches_heap(&self, at: Placement) -> bool {
        let mut resources = self.memory(at.memory).into_iter().flat_map(|memory| memory.overlapping(at.range()));
        resources.any(|(id, _)| self.is_heap(vk::BufferId(id)))
    }

    /// `data` has the size of the place, which is not empty. Without it, the bytes become unknown.
    fn set_bytes(&mut self, at: Placement, data: Option<&[u8]>) {
        if self.touches_heap(at) {
            self.heaps.outdate_listings();
        }
        let Contents { allocations, evictable, .. } = &mut self.heaps.contents;
        let (memory, queue) =
            (allocations.entry(at.memory).or_default(), &mut evictable[usize::from(at.size <= SMALL_WRITE)]);
        match data {
            Some(data) => memory.write(at.offset, data, |number| queue.push_back((at.memory, number))),
            None => memory.unknown.insert(at.range()),
        }
        while self.heaps.contents.evictable.iter().map(VecDeque::len).sum::<usize>() > MAX_OTHER_PAGES
            && let Some((memory, number)) = self.heaps.contents.evictable.iter_mut().find_map(VecDeque::pop_front)
        {
            let page = Placement { memory, offset: number * PAGE, size: PAGE };
            if !self.touches_heap(page)
                && let Some(memory) = self.heaps.contents.allocations.get_mut(&memory)
            {
                memory.pages.remove(&number);
                memory.unknown.insert(page.range());
            }
        }
    }

    fn set_range(&mut self, range: Option<BufferRange>, data: impl FnOnce(&Self, u64) -> Option<Vec<u8>>) {
        let Some(at) = range.and_then(|range| self.place_of(range)) else { return };
        let is_wanted = at.size <= SMALL_WRITE || at.size <= MAX_RUN && self.touches_heap(at);
        let data = is_wanted.then(|| data(self, at.size)).flatten().filter(|data| data.len() as u64 == at.size);
        self.set_bytes(at, data.as_deref());
    }
}

impl Execution {
    /// Takes a step that is a draw.
    pub(crate) fn follow_device_writes(&self, state: &mut State, step: &Step) -> Option<()> {
        state.heaps.contents.is_followed.then_some(())?;
        // The two versions of the command have the same field names, in different structs.
        macro_rules! copy {
            ($info:expr) => {
                for region in $info.regions.get() {
                    let source = state.buffer_range($info.src_buffer, region.src_offset, region.size);
                    let destination = state.buffer_range($info.dst_buffer, region.dst_offset, region.size);
                    state.set_range(destination, |state, _| state.known_bytes(source?));
                }
            };
        }
        match step.call.args() {
            Args::CmdCopyBuffer(a) => copy!(a),
            Args::CmdCopyBuffer2(a) => copy!(a.copy_buffer_info.get()?),
            Args::CmdUpdateBuffer(a) => state
                .set_range(state.buffer_range(a.dst_buffer, a.dst_offset, a.data_size), |_, _| Some(a.data.to_vec())),
            Args::CmdFillBuffer(a) => {
                let range = state.buffer_range(a.dst_buffer, a.dst_offset, a.size);
                let words = range.map(|range| BufferRange { size: range.size / 4 * 4, ..range });
                state.set_range(words, |_, size| Some(a.data.to_le_bytes().repeat(size as usize / 4)));
            }
            _ => {
                let runs_shaders = bind_point(&step.call).is_some();
                (!runs_shaders || state.heaps.contents.follows_shader_writes() && self.may_write_buffers(step))
                    .then_some(())?;
                // A store through an address could reach every heap, and to forget them all would leave nothing to
                // list.
                let outputs = self.gather(state, step, !runs_shaders).outputs;
                for output in outputs
                    .iter()
                    .filter(|output| output.role != crate::Role::Address)
                    .flat_map(crate::Binding::elements)
                {
                    state.set_range(output.target.buffer_range(), |_, _| None);
                }
            }
        }
        Some(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_pages_hold_what_an_array_would() {
        let (mut memory, mut array) = (Allocation::default(), vec![0u8; 5 * PAGE as usize]);
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..200 {
            let start = random.usize(..array.len());
            let (end, value) = (random.usize(start + 1..=array.len()), random.u8(..3));
            array[start..end].fill(value);
            memory.write(start as u64, &array[start..end], |_| {});
            let start = random.usize(..array.len());
            let mut bytes = vec![0; random.usize(1..=array.len() - start)];
            memory.read(start as u64..(start + bytes.len()) as u64, &mut bytes);
            assert_eq!(bytes, array[start..][..bytes.len()]);
        }
    }
}
