//! Tracks the calls that change where resources are bound in an allocation, or how a batch can reach them.

use vkscope_registry::{Args, vk};
use vkscope_state::{Batch, Placement, Resource, SparseBind, State};

use super::Tracker;
use super::allocation::Log;
use super::occupancy::Classes;
use super::places::is_opaque;
use super::ranges::{Ranges, common};

/// The size of a standard sparse block.
const SPARSE_BLOCK: u64 = 64 << 10;

impl Tracker {
    pub(super) fn follow_binds(&mut self, log: Log, state: &State, args: Args) -> Option<()> {
        match args {
            Args::BindBufferMemory(a) => self.bind_buffer(log, state, a.buffer),
            Args::BindBufferMemory2(a) => a.bind_infos.iter().for_each(|of| self.bind_buffer(log, state, of.buffer)),
            Args::BindImageMemory(a) => self.bind_image(log, state, a.image, state.placement(a.image.0)),
            Args::BindImageMemory2(a) => {
                for info in a.bind_infos.get() {
                    let place = self.places.bind_plane(state, info).or(state.placement(info.image.0));
                    self.bind_image(log, state, info.image, place);
                }
            }
            Args::GetBufferDeviceAddress(a) => {
                let places = self.places.of_buffer(state, a.info.get()?.buffer);
                places.into_iter().for_each(|place| self.classify(Classes::UNNAMED | Classes::ADDRESSED, place));
            }
            Args::CreateAccelerationStructureKHR(_) | Args::CreateAccelerationStructure2KHR(_) => {
                let (structure, storage) = state.created_structure(args)?;
                self.places.add_structure(structure, storage);
            }
            _ => state.bindless_updates(args, |resource, is_storage| {
                let whole = self.places.of(state, state.whole(resource));
                whole.into_iter().for_each(|place| self.classify(Classes::UNNAMED, place));
                if is_storage {
                    self.places.of(state, resource).into_iter().for_each(|at| self.classify(Classes::STORAGE, at));
                }
            }),
        }
        Some(())
    }

    pub(super) fn follow_sparse_binds(&mut self, log: Log, state: &State, batch: &Batch) {
        for bind in &batch.sparse_binds {
            let place = match *bind {
                SparseBind::Buffer(_, of) | SparseBind::OpaqueImage(_, of) => {
                    Placement { memory: of.memory, offset: of.memory_offset, size: of.size }
                }
                SparseBind::Image(image, of) => {
                    Placement { memory: of.memory, offset: of.memory_offset, size: sparse_size(state, image, &of) }
                }
            };
            self.allocations.entry(place.memory).and_modify(|allocation| allocation.note_sparse_bind());
            if let SparseBind::Buffer(..) = bind {
                self.bind_plain(log, state, place);
                // Its address and its descriptors may be older than its pages.
                self.classify(Classes::UNNAMED | Classes::ADDRESSED | Classes::STORAGE, place);
            } else {
                self.bind_opaque(state, place);
            }
        }
    }

    fn bind_buffer(&mut self, log: Log, state: &State, buffer: vk::BufferId) {
        let (Some(of), Some(place)) = (state.buffer(buffer), state.placement(buffer.0)) else { return };
        self.bind_plain(log, state, place);
        if of.address.is_some() {
            self.classify(Classes::UNNAMED | Classes::ADDRESSED, place);
        }
        // The driver keeps data of its own in a descriptor heap.
        if of.usage.intersects(vk::BufferUsageFlags2::DESCRIPTOR_HEAP_EXT) {
            self.allocations
                .entry(place.memory)
                .and_modify(|allocation| allocation.expect_driver_writes(place.range()));
        }
    }

    fn bind_image(&mut self, log: Log, state: &State, image: vk::ImageId, place: Option<Placement>) {
        self.repeatable.iter_mut().for_each(|repeatable| repeatable.bind_image(state, image));
        let Some(place) = place else { return };
        if is_opaque(state, image.0) {
            self.bind_opaque(state, place);
        } else {
            self.bind_plain(log, state, place);
            self.classify(Classes::LINEAR_IMAGE, place);
        }
    }

    /// Notes that a buffer or a linear image is bound at `place`.
    fn bind_plain(&mut self, log: Log, state: &State, place: Placement) {
        let Some(allocation) = self.allocations.get_mut(&place.memory) else { return };
        let aliased = occupied(state, place, true);
        let overwritten = allocation.occupancy.opaque.inside(&common(&place.range(), &allocation.whole()));
        allocation.occupancy.opaque.remove(place.range());
        overwritten.within(&aliased).iter().for_each(|range| allocation.mark_unlogged(range));
        overwritten.without(&aliased).iter().for_each(|range| allocation.reclaim(log, range));
        self.classify_aliased(place.memory, &aliased);
        if self.allocations.get(&place.memory).is_some_and(|allocation| allocation.has_stale()) {
            self.download_stale(log, state);
        }
    }

    /// Notes that an image with optimal tiling is bound at `place`.
    fn bind_opaque(&mut self, state: &State, place: Placement) {
        let Some(allocation) = self.allocations.get_mut(&place.memory) else { return };
        let aliased = occupied(state, place, false);
        allocation.occupancy.opaque.extend(aliased.outside(&place.range()).iter());
        self.classify_aliased(place.memory, &aliased);
    }

    /// Call this before a submit, which can use no resource that has been destroyed.
    pub(super) fn drop_ended_aliases(&mut self, log: Log, state: &State) {
        if !std::mem::take(&mut self.may_have_fewer_aliases) || !self.classes_in_use.intersects(Classes::ALIASED) {
            return;
        }
        // The state does not say which sparse resources lie in an allocation.
        for allocation in self.allocations.values_mut().filter(|allocation| !allocation.has_sparse_binds) {
            for range in Vec::from_iter(allocation.occupancy.ranges(Classes::ALIASED)) {
                let place = Placement { memory: allocation.id, offset: range.start, size: range.end - range.start };
                let (opaque, plain) = (occupied(state, place, true), occupied(state, place, false));
                opaque.within(&plain).outside(&range).iter().for_each(|ended| allocation.end_alias(ended));
                allocation.occupancy.opaque.extend(opaque.without(&plain).iter());
            }
        }
        self.download_stale(log, state);
    }

    fn classify_aliased(&mut self, memory: vk::DeviceMemoryId, aliased: &Ranges) {
        for range in aliased.iter() {
            let place = Placement { memory, offset: range.start, size: range.end - range.start };
            self.classify(Classes::UNNAMED | Classes::ALIASED, place);
        }
    }

    fn classify(&mut self, classes: Classes, place: Placement) {
        if let Some(allocation) = self.allocations.get_mut(&place.memory) {
            allocation.occupancy.add(classes, place.range(), allocation.memory.size);
            self.classes_in_use |= classes;
        }
    }

    pub(super) fn places_of_image(&self, state: &State, image: vk::ImageId) -> Vec<Placement> {
        self.places.of(state, Resource::Image(image))
    }
}

/// The parts of `place` in which living resources lie: either images with optimal tiling, or the others.
fn occupied(state: &State, place: Placement, by_opaque: bool) -> Ranges {
    let bound = state.memory(place.memory).into_iter().flat_map(|memory| memory.overlapping(place.range()));
    bound.filter(|(id, _)| is_opaque(state, *id) == by_opaque).map(|(_, at)| common(&at, &place.range())).collect()
}

fn sparse_size(state: &State, image: vk::ImageId, bind: &vk::SparseImageMemoryBind) -> u64 {
    let vk::ImageSubresource { aspect_mask, mip_level, .. } = bind.subresource;
    let layers = vk::ImageSubresourceLayers { aspect_mask, mip_level, base_array_layer: 0, layer_count: 1 };
    state.copy_size(image, &layers, [0, 0], bind.extent).unwrap_or(1).next_multiple_of(SPARSE_BLOCK)
}
