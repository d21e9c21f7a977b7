//! Buffers and their views.

use std::collections::BTreeMap;

use vkscope_registry::{Args, vk};

use crate::sparse::Pages;
use crate::{BufferRange, Map, Placement, State};

#[derive(Clone)]
pub struct Buffer {
    pub size: u64,
    pub usage: vk::BufferUsageFlags2,
    pub flags: vk::BufferCreateFlags,
    pub placement: Option<Placement>,
    /// The address on the captured device, if the program asked for it.
    pub address: Option<u64>,
    pub(crate) pages: Pages,
}

impl Buffer {
    pub fn is_sparse(&self) -> bool {
        self.flags.intersects(vk::BufferCreateFlags::SPARSE_BINDING)
    }
}

#[derive(Clone, Copy)]
pub struct BufferView {
    pub buffer: vk::BufferId,
    pub format: vk::Format,
    pub offset: u64,
    pub size: u64,
}

#[derive(Clone, Default)]
pub struct Buffers {
    pub buffers: Map<vk::BufferId, Buffer>,
    views: Map<vk::BufferViewId, BufferView>,
    by_address: BTreeMap<(u64, vk::BufferId), u64>,
}

/// The usages of buffers from which the device takes descriptors.
pub const DESCRIPTOR_USAGES: vk::BufferUsageFlags2 = vk::BufferUsageFlags2(
    vk::BufferUsageFlags2::RESOURCE_DESCRIPTOR_BUFFER_EXT.0
        | vk::BufferUsageFlags2::SAMPLER_DESCRIPTOR_BUFFER_EXT.0
        | vk::BufferUsageFlags2::DESCRIPTOR_HEAP_EXT.0,
);

impl Buffer {
    /// Whether it is a descriptor buffer or a descriptor heap.
    pub fn holds_descriptors(&self) -> bool {
        self.usage.intersects(DESCRIPTOR_USAGES)
    }
}

impl State {
    pub fn buffer(&self, id: vk::BufferId) -> Option<&Buffer> {
        self.buffers.buffers.get(&id)
    }

    pub fn buffer_view(&self, id: vk::BufferViewId) -> Option<&BufferView> {
        self.buffers.views.get(&id)
    }

    /// The buffers that a shader could reach by address.
    pub fn addressed_buffers(&self) -> impl Iterator<Item = vk::BufferId> {
        self.buffers.by_address.keys().map(|(_, buffer)| *buffer)
    }

    /// The buffer that holds an address of the captured device, and the offset in it.
    pub fn buffer_at(&self, address: u64) -> Option<(vk::BufferId, u64)> {
        let mut below = self.buffers.by_address.range(..=(address, vk::BufferId(u64::MAX))).rev();
        below.find(|((start, _), size)| address - start < **size).map(|((start, buffer), _)| (*buffer, address - start))
    }

    /// Like [`Self::buffer_at`]. Where buffers overlap, one that holds all `size` bytes is preferred.
    pub fn buffer_holding(&self, address: u64, size: u64) -> Option<(vk::BufferId, u64)> {
        let (buffer, offset) = self.buffer_at(address)?;
        if self.buffer_range(buffer, offset, size)?.size == size {
            return Some((buffer, offset));
        }
        self.ranges_at(address, size).into_iter().max_by_key(|range| range.size).map(|of| (of.buffer, of.offset))
    }

    /// What each buffer that lies at `address` holds of the `size` bytes from there.
    pub(crate) fn ranges_at(&self, address: u64, size: u64) -> Vec<BufferRange> {
        let Some((found, offset)) = self.buffer_at(address) else { return Vec::new() };
        let Some((at, memory)) = self.placement(found.0).and_then(|at| Some((at, self.memory(at.memory)?))) else {
            return Vec::from_iter(self.buffer_range(found, offset, size));
        };
        let first = at.offset.saturating_add(offset);
        let overlapping = memory.overlapping(first..first.saturating_add(1));
        let ranges =
            overlapping.filter_map(|(id, place)| self.buffer_range(vk::BufferId(id), first - place.start, size));
        let holds_address = |range: &BufferRange| {
            range.size > 0 && self.buffer(range.buffer).is_some_and(|buffer| buffer.address.is_some())
        };
        ranges.filter(|range| range.buffer == found || holds_address(range)).collect()
    }

    /// Resolves `VK_WHOLE_SIZE`, and clamps the range to the buffer.
    pub fn buffer_range(&self, buffer: vk::BufferId, offset: u64, size: u64) -> Option<BufferRange> {
        let whole = self.buffer(buffer)?.size;
        let offset = offset.min(whole);
        Some(BufferRange { buffer, offset, size: size.min(whole - offset) })
    }

    pub(crate) fn track_buffers(&mut self, args: Args) {
        match args {
            Args::CreateBuffer(a) => {
                let (Some(info), Some(id)) = (a.create_info.get(), a.buffer.get()) else { return };
                let wide = info.next.find::<vk::BufferUsageFlags2CreateInfo>();
                let usage = wide.map_or(vk::BufferUsageFlags2(info.usage.0.into()), |wide| wide.usage);
                self.buffers.buffers.insert(
                    *id,
                    Buffer {
                        size: info.size,
                        usage,
                        flags: info.flags,
                        placement: None,
                        address: None,
                        pages: Pages::default(),
                    },
                );
            }
            Args::CreateBufferView(a) => {
                let (Some(info), Some(id)) = (a.create_info.get(), a.view.get()) else { return };
                if let Some(BufferRange { buffer, offset, size }) =
                    self.buffer_range(info.buffer, info.offset, info.range)
                {
                    self.buffers.views.insert(*id, BufferView { buffer, format: info.format, offset, size });
                }
            }
            Args::BindBufferMemory(a) => self.bind_buffer(a.buffer, a.memory, a.memory_offset),
            Args::BindBufferMemory2(a) => {
                a.bind_infos.iter().for_each(|info| self.bind_buffer(info.buffer, info.memory, info.memory_offset));
            }
            Args::GetBufferDeviceAddress(a) => {
                let Some(id) = a.info.get().map(|info| info.buffer) else { return };
                if let Some(buffer) = self.buffers.buffers.get_mut(&id) {
                    buffer.address = Some(a.result);
                    self.buffers.by_address.insert((a.result, id), buffer.size);
                }
            }
            _ => {}
        }
    }

    fn bind_buffer(&mut self, id: vk::BufferId, memory: vk::DeviceMemoryId, offset: u64) {
        if let Some(buffer) = self.buffers.buffers.get_mut(&id) {
            buffer.placement = self.memories.bind(id.0, memory, offset, buffer.size);
        }
    }

    pub(crate) fn forget_buffer(&mut self, id: u64) {
        self.buffers.views.remove(&vk::BufferViewId(id));
        self.descriptor_buffers.forget(id);
        if let Some(buffer) = self.buffers.buffers.remove(&vk::BufferId(id)) {
            self.memories.unbind(id, buffer.placement);
            self.buffers.by_address.remove(&(buffer.address.unwrap_or(0), vk::BufferId(id)));
        }
    }
}
