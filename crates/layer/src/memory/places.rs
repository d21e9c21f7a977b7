//! Where in memory the resources lie whose bytes mean something to the host: buffers and linear images.

use rustc_hash::FxHashMap;
use vkscope_api::vk;
use vkscope_state::{Footprint, Placement, State};

#[derive(Default)]
pub struct Places {
    /// Of disjoint linear images.
    planes: FxHashMap<vk::ImageId, Vec<Placement>>,
}

impl Places {
    pub fn bind_plane(&mut self, state: &State, info: &vk::BindImageMemoryInfo) -> Option<()> {
        let aspect = info.next.find::<vk::BindImagePlaneMemoryInfo>()?.plane_aspect;
        let layouts = state.image(info.image)?.linear_layouts.iter().filter(|of| of.subresource.aspect_mask == aspect);
        let size = layouts.map(|of| of.layout.offset + of.layout.size).max()?;
        let plane = Placement { memory: info.memory, offset: info.memory_offset, size };
        self.planes.entry(info.image).or_default().push(plane);
        Some(())
    }

    pub fn forget(&mut self, image: vk::ImageId) {
        self.planes.remove(&image);
    }

    pub fn of(&self, state: &State, resource: u64) -> Vec<Placement> {
        if let Some(whole) = state.buffer_range(vk::BufferId(resource), 0, vk::WHOLE_SIZE) {
            return state.pieces(whole);
        }
        let planes = self.planes.get(&vk::ImageId(resource)).cloned();
        planes.unwrap_or_else(|| Vec::from_iter(state.placement(resource).filter(|_| !is_opaque(state, resource))))
    }

    pub fn written(&self, state: &State, footprint: &Footprint) -> impl Iterator<Item = Placement> {
        let buffers = footprint.written_buffers.iter().flat_map(|range| state.pieces(*range));
        buffers.chain(footprint.written_images.iter().flat_map(|image| self.of(state, image.0)))
    }
}

/// Whether it is an image whose bytes only the device understands.
pub fn is_opaque(state: &State, resource: u64) -> bool {
    state.image(vk::ImageId(resource)).is_some_and(|image| image.tiling != vk::ImageTiling::LINEAR)
}

/// Whether it is a buffer with all the memory that it needs to be used.
pub fn is_usable_buffer(state: &State, resource: u64) -> bool {
    let Some(whole) = state.buffer_range(vk::BufferId(resource), 0, vk::WHOLE_SIZE) else { return false };
    let living = state.pieces(whole).into_iter().filter(|piece| state.memory(piece.memory).is_some());
    living.map(|piece| piece.size).sum::<u64>() == whole.size
        || state.buffer(whole.buffer).is_some_and(|of| of.flags.intersects(vk::BufferCreateFlags::SPARSE_RESIDENCY))
}
