//! Where in memory the resources lie whose bytes mean something to the host: buffers and linear images.

use rustc_hash::FxHashMap;
use vkscope_registry::vk;
use vkscope_state::{BufferRange, Placement, Resource, State};

#[derive(Default)]
pub struct Places {
    /// Of disjoint linear images.
    planes: FxHashMap<vk::ImageId, Vec<Placement>>,
    structures: FxHashMap<vk::AccelerationStructureIdKHR, BufferRange>,
}

impl Places {
    pub fn bind_plane(&mut self, state: &State, info: &vk::BindImageMemoryInfo) -> Option<Placement> {
        let aspect = info.next.find::<vk::BindImagePlaneMemoryInfo>()?.plane_aspect;
        let layouts = state.image(info.image)?.linear_layouts.iter().filter(|of| of.subresource.aspect_mask == aspect);
        let size = layouts.map(|of| of.layout.offset + of.layout.size).max()?;
        let plane = Placement { memory: info.memory, offset: info.memory_offset, size };
        self.planes.entry(info.image).or_default().push(plane);
        Some(plane)
    }

    pub fn add_structure(&mut self, id: vk::AccelerationStructureIdKHR, storage: BufferRange) {
        self.structures.insert(id, storage);
    }

    pub fn forget(&mut self, id: u64) {
        self.planes.remove(&vk::ImageId(id));
        self.structures.remove(&vk::AccelerationStructureIdKHR(id));
    }

    pub fn of(&self, state: &State, resource: Resource) -> Vec<Placement> {
        match resource {
            Resource::Buffer(range) => state.pieces(range),
            Resource::AccelerationStructure(id) => self.structures.get(&id).map_or(Vec::new(), |of| state.pieces(*of)),
            Resource::Image(id) if is_opaque(state, id.0) => Vec::new(),
            Resource::Image(id) => {
                self.planes.get(&id).cloned().unwrap_or_else(|| Vec::from_iter(state.placement(id.0)))
            }
        }
    }

    pub fn of_buffer(&self, state: &State, buffer: vk::BufferId) -> Vec<Placement> {
        state.buffer_range(buffer, 0, vk::WHOLE_SIZE).map_or(Vec::new(), |whole| state.pieces(whole))
    }
}

/// Whether it is an image whose bytes only the device understands.
pub fn is_opaque(state: &State, resource: u64) -> bool {
    state.image(vk::ImageId(resource)).is_some_and(|image| image.tiling == vk::ImageTiling::OPTIMAL)
}

/// Whether it is a buffer with all the memory that it needs to be used.
pub fn is_usable_buffer(state: &State, resource: u64) -> bool {
    let Some(whole) = state.buffer_range(vk::BufferId(resource), 0, vk::WHOLE_SIZE) else { return false };
    let living = state.pieces(whole).into_iter().filter(|piece| state.memory(piece.memory).is_some());
    living.map(|piece| piece.size).sum::<u64>() == whole.size
        || state.buffer(whole.buffer).is_some_and(|of| of.flags.intersects(vk::BufferCreateFlags::SPARSE_RESIDENCY))
}
