//! Sparse resources, whose pages are bound in GPU order.

use std::collections::BTreeMap;

use vkscope_registry::vk::{self, Handle};

use crate::{BufferRange, Placement, State};

#[derive(Clone, Copy)]
pub enum SparseBind {
    Buffer(vk::BufferId, vk::SparseMemoryBind),
    /// In the captured driver's own layout.
    OpaqueImage(vk::ImageId, vk::SparseMemoryBind),
    Image(vk::ImageId, vk::SparseImageMemoryBind),
}

impl SparseBind {
    pub(crate) fn all(info: &vk::BindSparseInfo) -> Vec<Self> {
        let mut all = Vec::new();
        for of in info.buffer_binds.get() {
            all.extend(of.binds.iter().map(|bind| Self::Buffer(of.buffer, *bind)));
        }
        for of in info.image_opaque_binds.get() {
            all.extend(of.binds.iter().map(|bind| Self::OpaqueImage(of.image, *bind)));
        }
        for of in info.image_binds.get() {
            all.extend(of.binds.iter().map(|bind| Self::Image(of.image, *bind)));
        }
        all
    }
}

/// The memory behind the bound ranges of a sparse buffer, by their offsets in the buffer.
#[derive(Clone, Default)]
pub struct Pages(BTreeMap<u64, Placement>);

impl Pages {
    fn bind(&mut self, bind: &vk::SparseMemoryBind) {
        let (start, end) = (bind.resource_offset, bind.resource_offset.saturating_add(bind.size));
        self.split(start);
        self.split(end);
        while let Some((&replaced, _)) = self.0.range(start..end).next() {
            self.0.remove(&replaced);
        }
        if !bind.memory.is_null() && start < end {
            self.0.insert(start, Placement { memory: bind.memory, offset: bind.memory_offset, size: end - start });
        }
    }

    fn split(&mut self, at: u64) {
        if let Some((&start, head)) = self.0.range_mut(..at).next_back()
            && head.size > at - start
        {
            let tail = head.part(at - start, u64::MAX);
            head.size = at - start;
            self.0.insert(at, tail);
        }
    }

    fn within(&self, offset: u64, size: u64) -> Vec<Placement> {
        let end = offset.saturating_add(size);
        let first = self.0.range(..=offset).next_back().map_or(offset, |(start, _)| *start);
        let parts =
            self.0.range(first..end).map(|(&start, at)| at.part(offset.saturating_sub(start), end - start.max(offset)));
        parts.filter(|part| part.size > 0).collect()
    }
}

impl State {
    /// The memory behind a range of a buffer: one piece, or for a sparse buffer one for each range that is bound.
    pub fn pieces(&self, range: BufferRange) -> Vec<Placement> {
        let Some(buffer) = self.buffer(range.buffer) else { return Vec::new() };
        buffer
            .placement
            .map_or_else(|| buffer.pages.within(range.offset, range.size), |at| vec![at.part(range.offset, range.size)])
    }

    pub(crate) fn bind_sparse(&mut self, binds: &[SparseBind]) {
        for bind in binds {
            if let SparseBind::Buffer(id, bind) = bind
                && let Some(buffer) = self.buffers.buffers.get_mut(id)
            {
                buffer.pages.bind(bind);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_later_bind_replaces_only_the_pages_that_it_covers() {
        let mut pages = Pages::default();
        for (resource_offset, size, memory, memory_offset) in [(0, 400, 1, 1000), (100, 100, 2, 0), (300, 50, 0, 0)] {
            let (memory, flags) = (vk::DeviceMemoryId(memory), Default::default());
            pages.bind(&vk::SparseMemoryBind { resource_offset, size, memory, memory_offset, flags });
        }
        let found: Vec<_> = pages.within(50, 310).iter().map(|at| (at.memory.0, at.range())).collect();
        assert_eq!(found, [(1, 1050..1100), (2, 0..100), (1, 1200..1300), (1, 1350..1360)]);
    }
}
