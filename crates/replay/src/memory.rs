//! Memory, allocated afresh.
//!
//! Each captured allocation has one block, in which its buffers lie at their captured offsets. So buffers that overlap,
//! writes before a bind and ranges that are reused all behave as they did. Images have sizes of the device's own, so
//! each gets its own memory, as does a buffer that cannot lie where it did; the program's writes are mirrored to those.

mod block;
mod displaced;
mod lease;
mod mirror;

use std::ops::Range;
use std::rc::Rc;

use ash::vk as raw;
use gpu_allocator::MemoryLocation;
use rustc_hash::FxHashSet;
use vkscope_api::vk;
use vkscope_state::{Placement, State};

use crate::addresses::{Addresses, Sought};
use crate::device::Device;
use crate::{Error, Map};
use block::Block;
pub use lease::{Lease, OwnBuffer};
use mirror::Mirror;

#[derive(Default)]
pub struct Memory {
    blocks: Map<vk::DeviceMemoryId, Block>,
    /// By the id of the buffer or image. Images that alias share one.
    leases: Map<u64, Rc<Lease>>,
    mirrors: Map<u64, Mirror>,
    sparse: FxHashSet<u64>,
    displaced: Map<u64, Placement>,
    /// The displaced buffers that overlap another buffer.
    shared: Map<u64, Placement>,
}

impl Memory {
    pub fn forget(&mut self, id: u64) {
        if self.shared.remove(&id).is_none() {
            // A later buffer in its place inherits its bytes.
            self.copy_back(id);
        }
        self.displaced.remove(&id);
        self.blocks.remove(&vk::DeviceMemoryId(id));
        self.leases.remove(&id);
        self.mirrors.remove(&id);
        self.sparse.remove(&id);
    }

    /// Whether a buffer or image has memory of its own.
    pub fn has_own(&self, resource: u64) -> bool {
        self.leases.contains_key(&resource) || self.is_sparse(resource)
    }

    /// Notes a resource that gets its memory from sparse binds.
    pub fn add_sparse(&mut self, resource: u64) {
        self.sparse.insert(resource);
    }

    pub fn is_sparse(&self, resource: u64) -> bool {
        self.sparse.contains(&resource)
    }

    pub fn block(&mut self, device: &Rc<Device>, state: &State, id: vk::DeviceMemoryId) -> Result<&mut Block, Error> {
        Ok(match self.blocks.entry(id) {
            std::collections::hash_map::Entry::Occupied(block) => block.into_mut(),
            std::collections::hash_map::Entry::Vacant(place) => {
                let memory = state.memory(id).ok_or_else(|| Error::Capture(format!("there is no memory {}", id.0)))?;
                place.insert(Block::new(device, memory)?)
            }
        })
    }

    pub fn bind_buffer(
        &mut self,
        device: &Rc<Device>,
        state: &State,
        id: vk::BufferId,
        buffer: raw::Buffer,
    ) -> Result<(), Error> {
        // SAFETY: the buffer is this device's.
        let needs = unsafe { device.raw.get_buffer_memory_requirements(buffer) };
        let placement = state.placement(id.0);
        let mut mirror = None;
        if let Some(placement) = placement {
            let block = self.block(device, state, placement.memory)?;
            block.initialize(placement.range());
            if let Some((memory, offset)) = block.place(placement.offset, &needs) {
                // SAFETY: the place meets the buffer's requirements.
                return Ok(unsafe { device.raw.bind_buffer_memory(buffer, memory, offset) }?);
            }
            mirror = block.is_mapped().then(|| Mirror::of_buffer(placement));
            self.displaced.extend(mirror.is_some().then_some((id.0, placement)));
        }
        let lease = Lease::new(device, needs, location(mirror.is_some()), true)?;
        // SAFETY: the lease was made for the buffer's requirements.
        unsafe { device.raw.bind_buffer_memory(buffer, lease.memory(), lease.offset()) }?;
        self.keep(id.0, Rc::new(lease), placement.zip(mirror));
        Ok(())
    }

    pub fn bind_image(
        &mut self,
        device: &Rc<Device>,
        state: &State,
        id: vk::ImageId,
        image: raw::Image,
    ) -> Result<(), Error> {
        let described = state.image(id).ok_or_else(|| Error::Capture(format!("there is no image {}", id.0)))?;
        // SAFETY: the image is this device's.
        let needs = unsafe { device.raw.get_image_memory_requirements(image) };
        let is_mapped = |at: &Placement| state.memory(at.memory).is_some_and(block::is_host_visible);
        let mapped = described.placement.filter(|at| described.tiling == vk::ImageTiling::LINEAR && is_mapped(at));
        let is_replaced = device.formats.here(described.format) != described.format;
        if mapped.is_some() && (is_replaced || described.flags.intersects(vk::ImageCreateFlags::DISJOINT)) {
            let why = if is_replaced { "has another format here" } else { "is disjoint" };
            return Err(Error::Device(format!(
                "vkscope cannot replay writes to image {} through a mapping: it {why}",
                id.0
            )));
        }
        let lease = match described.placement.and_then(|at| self.alias(state, described.flags, at, &needs)) {
            Some(lease) => lease,
            None => Rc::new(
                Lease::new(device, needs, location(mapped.is_some()), described.tiling == vk::ImageTiling::LINEAR)?
                    .zeroed(),
            ),
        };
        // SAFETY: the lease meets the image's requirements.
        unsafe { device.raw.bind_image_memory(image, lease.memory(), lease.offset()) }?;
        self.keep(id.0, lease, mapped.map(|at| (at, Mirror::of_image(device, image, described, at))));
        Ok(())
    }

    /// Only images that ask for it, and start at the same byte, see each other's contents.
    fn alias(
        &self,
        state: &State,
        flags: vk::ImageCreateFlags,
        at: Placement,
        needs: &raw::MemoryRequirements,
    ) -> Option<Rc<Lease>> {
        let memory = state.memory(at.memory).filter(|_| flags.intersects(vk::ImageCreateFlags::ALIAS))?;
        let mut twins = memory.overlapping(at.range()).filter(|(_, range)| range.start == at.offset);
        twins.find_map(|(other, _)| self.leases.get(&other).filter(|lease| lease.meets(0, needs)).cloned())
    }

    fn keep(&mut self, id: u64, lease: Rc<Lease>, mirror: Option<(Placement, Mirror)>) {
        if let Some((placement, mirror)) = mirror {
            if let Some(block) = self.blocks.get_mut(&placement.memory) {
                block.initialize(mirror.source());
                mirror.copy(block.lease(), &lease, mirror.source());
            }
            self.mirrors.insert(id, mirror);
        }
        self.leases.insert(id, lease);
    }

    /// Applies bytes that the program wrote, and returns the range that changed.
    pub fn write(
        &mut self,
        device: &Rc<Device>,
        state: &State,
        addresses: &mut Addresses,
        id: vk::DeviceMemoryId,
        offset: u64,
        data: &[u8],
    ) -> Result<Range<u64>, Error> {
        let range = offset..offset.saturating_add(data.len() as u64);
        let sought = if addresses.is_empty() { Sought::Addresses } else { sought(state, id, range) };
        let changed = self.block(device, state, id)?.write(offset, data, addresses, sought)?;
        self.mirror(state, id, changed.clone());
        Ok(changed)
    }

    /// Returns whether anything changed.
    pub fn relocate_again(&mut self, state: &State, addresses: &mut Addresses) -> bool {
        let mut changed = Vec::new();
        for (id, block) in &mut self.blocks {
            changed.extend(block.relocate_again(addresses).into_iter().map(|range| (*id, range)));
        }
        changed.iter().for_each(|(id, range)| self.mirror(state, *id, range.clone()));
        !changed.is_empty()
    }

    /// What the program would find in a range of its mapping. The device must be done with it.
    pub fn read(
        &mut self,
        device: &Rc<Device>,
        state: &State,
        id: vk::DeviceMemoryId,
        range: Range<u64>,
    ) -> Result<Vec<u8>, Error> {
        self.block(device, state, id)?.initialize(range.clone());
        self.mirrors_over(state, id, range.clone())
            .for_each(|(mirror, block, own)| mirror.copy_back(block, own, range.clone()));
        let block = self.block(device, state, id)?;
        let bytes = block.is_mapped().then(|| block.lease().change(range.clone(), |bytes| bytes.to_vec())).flatten();
        bytes.ok_or_else(|| Error::Capture(format!("bytes {range:?} are outside any mapping of memory {}", id.0)))
    }

    fn mirror(&self, state: &State, id: vk::DeviceMemoryId, changed: Range<u64>) {
        self.mirrors_over(state, id, changed.clone())
            .for_each(|(mirror, block, own)| mirror.copy(block, own, changed.clone()));
    }

    /// Each with the block's memory and the resource's own.
    fn mirrors_over(
        &self,
        state: &State,
        id: vk::DeviceMemoryId,
        range: Range<u64>,
    ) -> impl Iterator<Item = (&Mirror, &Lease, &Lease)> {
        let memory = state.memory(id).filter(|_| !self.mirrors.is_empty());
        memory.map(|memory| memory.overlapping(range)).into_iter().flatten().filter_map(move |(resource, _)| {
            Some((self.mirrors.get(&resource)?, self.blocks.get(&id)?.lease(), &**self.leases.get(&resource)?))
        })
    }
}

/// Buffers from which the device takes descriptors or group handles.
pub const TABLE_USAGES: vk::BufferUsageFlags2 = vk::BufferUsageFlags2(
    vk::BufferUsageFlags2::SHADER_BINDING_TABLE_KHR.0
        | vk::BufferUsageFlags2::RESOURCE_DESCRIPTOR_BUFFER_EXT.0
        | vk::BufferUsageFlags2::SAMPLER_DESCRIPTOR_BUFFER_EXT.0
        | vk::BufferUsageFlags2::DESCRIPTOR_HEAP_EXT.0,
);

/// Descriptors and group handles are looked for only where a program has reason to put them.
fn sought(state: &State, id: vk::DeviceMemoryId, range: Range<u64>) -> Sought {
    use vk::BufferUsageFlags2 as Usage;
    let resources = state.memory(id).map(|memory| memory.overlapping(range)).into_iter().flatten();
    let usages = resources.map(|(id, _)| state.buffer(vk::BufferId(id)).map_or(Usage(0), |buffer| buffer.usage));
    match usages.reduce(|all, usage| all | usage) {
        Some(usage) if usage.intersects(TABLE_USAGES) => Sought::InTable,
        Some(usage) if !usage.intersects(Usage::TRANSFER_SRC) => Sought::Addresses,
        _ => Sought::InUpload,
    }
}

fn location(is_written_by_host: bool) -> MemoryLocation {
    if is_written_by_host { MemoryLocation::CpuToGpu } else { MemoryLocation::GpuOnly }
}
