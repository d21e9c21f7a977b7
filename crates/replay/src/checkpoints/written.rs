//! The resources written between two points of a capture. A write counts for every resource that aliases its bytes.

use std::ops::Range;

use rangemap::RangeMap;
use rustc_hash::FxHashSet;
use vkscope_registry::vk::{self, BufferUsageFlags2, ImageUsageFlags};
use vkscope_state::{AccessSet, BufferRange, Resource, State, UnnamedWrites};

use crate::Map;
use crate::memory::Memory;

/// How to reach some bytes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Through {
    Mapping,
    /// With where the buffer starts.
    Buffer(vk::BufferId, u64),
}

#[derive(Default)]
pub struct Written {
    /// By the id of the memory, or of a buffer that has memory of its own here.
    pub bytes: Map<u64, RangeMap<u64, Through>>,
    pub images: FxHashSet<vk::ImageId>,
    /// The images that were written directly, so that all their aliases are listed too.
    whole_images: FxHashSet<vk::ImageId>,
    /// The kinds of resource of which every one counts as written.
    all_of: UnnamedWrites,
}

impl Written {
    pub fn is_empty(&self) -> bool {
        self.bytes.is_empty() && self.images.is_empty()
    }

    pub fn merge(&mut self, other: &Self) {
        for (owner, ranges) in &other.bytes {
            self.bytes
                .entry(*owner)
                .or_default()
                .extend(ranges.iter().map(|(range, through)| (range.clone(), *through)));
        }
        self.images.extend(&other.images);
        self.whole_images.extend(&other.whole_images);
    }

    /// Clears `all_of` and `whole_images`: resources may have been created since the last batch.
    pub fn look_at_all_again(&mut self) {
        (self.all_of, self.whole_images) = (UnnamedWrites::default(), FxHashSet::default());
    }

    /// What a step writes, without most of what is listed already.
    pub fn news_in(&mut self, state: &State, memory: &Memory, access: &AccessSet) -> Self {
        let mut news = Self::default();
        for write in &access.writes {
            match write.resource {
                Resource::Buffer(range) => news.add_buffer(state, memory, range),
                Resource::Image(image) if !self.whole_images.contains(&image) => {
                    news.add_resource(state, memory, image.0)
                }
                _ => {}
            }
        }
        let is_new = |asked: bool, done: &mut bool| asked && !std::mem::replace(done, true);
        let UnnamedWrites { addressed, bindless_storage, images, .. } = access.unnamed_writes;
        if is_new(addressed, &mut self.all_of.addressed) {
            state.addressed_buffers().for_each(|buffer| news.add_resource(state, memory, buffer.0));
        }
        if is_new(bindless_storage || images, &mut self.all_of.bindless_storage) {
            let storage = BufferUsageFlags2::STORAGE_BUFFER | BufferUsageFlags2::STORAGE_TEXEL_BUFFER;
            let is_storage = |&id: &u64| {
                state.buffer(vk::BufferId(id)).is_some_and(|buffer| buffer.usage.intersects(storage))
                    || state
                        .image(vk::ImageId(id))
                        .is_some_and(|image| image.usage.intersects(ImageUsageFlags::STORAGE))
            };
            state.objects().map(|(id, _)| id).filter(is_storage).for_each(|id| news.add_resource(state, memory, id));
        }
        news
    }

    /// Does nothing for an object that is neither a buffer nor an image.
    pub fn add_resource(&mut self, state: &State, memory: &Memory, id: u64) {
        if let Some(range) = state.buffer_range(vk::BufferId(id), 0, vk::WHOLE_SIZE) {
            self.add_buffer(state, memory, range);
        } else if state.image(vk::ImageId(id)).is_some() {
            self.images.insert(vk::ImageId(id));
            self.whole_images.insert(vk::ImageId(id));
            self.images.extend(state.twins(vk::ImageId(id)));
            for at in state.placements(id) {
                for (other, place) in state.memory(at.memory).into_iter().flat_map(|of| of.overlapping(at.range())) {
                    let common = place.start.max(at.offset)..place.end.min(at.range().end);
                    match state.image(vk::ImageId(other)) {
                        Some(_) => _ = self.images.insert(vk::ImageId(other)),
                        None if memory.has_own(other) => {}
                        None => self.add_bytes(at.memory.0, common, Through::Buffer(vk::BufferId(other), place.start)),
                    }
                }
            }
        }
    }

    pub fn add_buffer(&mut self, state: &State, memory: &Memory, BufferRange { buffer, offset, size }: BufferRange) {
        let at = state.placement(buffer.0).filter(|at| state.memory(at.memory).is_some());
        if memory.has_own(buffer.0) {
            self.add_bytes(buffer.0, offset..offset + size, Through::Buffer(buffer, 0));
        } else if let Some(at) = at {
            let range = at.offset + offset..at.offset + offset + size;
            self.add_bytes(at.memory.0, range.clone(), Through::Buffer(buffer, at.offset));
            self.add_images_on(state, at.memory, range);
        }
    }

    pub fn add_host_write(&mut self, state: &State, memory: vk::DeviceMemoryId, range: Range<u64>) {
        self.add_bytes(memory.0, range.clone(), Through::Mapping);
        self.add_images_on(state, memory, range);
    }

    fn add_bytes(&mut self, owner: u64, range: Range<u64>, through: Through) {
        if !range.is_empty() {
            self.bytes.entry(owner).or_default().insert(range, through);
        }
    }

    fn add_images_on(&mut self, state: &State, memory: vk::DeviceMemoryId, range: Range<u64>) {
        let others = state.memory(memory).map(|memory| memory.overlapping(range)).into_iter().flatten();
        self.images.extend(others.map(|(id, _)| vk::ImageId(id)).filter(|id| state.image(*id).is_some()));
    }
}
