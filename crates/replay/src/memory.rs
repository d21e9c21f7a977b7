//! The replay's device memory, and where the program's resources are bound in it.
//!
//! Each captured allocation has one block, in which its buffers and images lie at their captured offsets. So aliases,
//! writes before a bind and ranges that are reused all behave as they did. A resource that cannot lie where it did gets
//! memory of its own, to which the program's writes are mirrored.

mod allocation;
mod binds;
mod block;
mod displaced;
mod mirror;
mod placing;
mod types;
mod zeros;

use std::collections::BTreeSet;
use std::ops::Range;
use std::rc::Rc;

use ash::vk as raw;
use rustc_hash::FxHashSet;
use vkscope_registry::vk;
use vkscope_state::{DESCRIPTOR_USAGES, Placement, State};

use crate::addresses::{Descriptors, Sought};
use crate::device::Device;
use crate::lookahead::Lookahead;
use crate::objects::Owned;
use crate::{Error, Map};
pub use allocation::{Allocation, OwnBuffer};
use block::Block;
use mirror::Mirror;

/// Memory outside any block, with the place of the resource or plane that has it.
type Own = (Option<Placement>, Rc<Allocation>);

#[derive(Default)]
pub struct Memory {
    /// Buffers over new memory that the device must fill with zeros.
    fillers: Vec<Owned>,
    blocks: Map<vk::DeviceMemoryId, Block>,
    /// By the id of the buffer or image. Images that alias share one.
    allocations: Map<u64, Vec<Own>>,
    mirrors: Map<u64, Vec<Mirror>>,
    sparse: FxHashSet<u64>,
    bound_images: FxHashSet<u64>,
    /// The resources with mirrors that overlap another buffer or linear image.
    shared: BTreeSet<u64>,
    /// The size of the images that have memory of their own only because the lookahead has not run.
    doubled_bytes: u64,
    pub lookahead: Option<Lookahead>,
    /// Nothing will run, so blocks are not cleared.
    pub needs_no_contents: bool,
}

impl Memory {
    pub fn forget(&mut self, id: u64) {
        if !self.shared.remove(&id) {
            // A later buffer in its place inherits its bytes.
            self.copy_back(id);
        }
        self.blocks.remove(&vk::DeviceMemoryId(id));
        self.allocations.remove(&id);
        self.mirrors.remove(&id);
        self.sparse.remove(&id);
        self.bound_images.remove(&id);
    }

    fn share_allocations(&mut self, resource: u64, owner: u64) {
        self.allocations.insert(resource, self.allocations.get(&owner).cloned().unwrap_or_default());
    }

    /// Whether a buffer or image has memory of its own.
    pub fn has_own(&self, resource: u64) -> bool {
        self.allocations.contains_key(&resource) || self.is_sparse(resource)
    }

    /// Notes a resource that gets its memory from sparse binds.
    pub fn add_sparse(&mut self, resource: u64) {
        self.sparse.insert(resource);
    }

    /// Whether the program's writes to this range go to more than its block.
    pub fn is_mirrored(&self, state: &State, id: vk::DeviceMemoryId, range: Range<u64>) -> bool {
        self.mirrors_over(state, id, range).next().is_some()
    }

    /// Whether it is a buffer or a linear image that does not lie in its block.
    pub fn is_displaced(&self, state: &State, resource: u64) -> bool {
        self.has_own(resource) && !placing::is_opaque(state, resource)
    }

    /// Whether bytes are passed between displaced resources after each batch.
    pub fn shares_by_copies(&self) -> bool {
        !self.shared.is_empty()
    }

    pub fn is_sparse(&self, resource: u64) -> bool {
        self.sparse.contains(&resource)
    }

    pub fn block(&mut self, device: &Rc<Device>, state: &State, id: vk::DeviceMemoryId) -> Result<&mut Block, Error> {
        self.block_for(device, state, id, None)
    }

    /// A block is allocated when it is first needed, to suit the resource that needs it.
    fn block_for(
        &mut self,
        device: &Rc<Device>,
        state: &State,
        id: vk::DeviceMemoryId,
        first: Option<&raw::MemoryRequirements>,
    ) -> Result<&mut Block, Error> {
        Ok(match self.blocks.entry(id) {
            std::collections::hash_map::Entry::Occupied(block) => block.into_mut(),
            std::collections::hash_map::Entry::Vacant(place) => {
                let memory = state.memory(id).ok_or_else(|| Error::Capture(format!("there is no memory {}", id.0)))?;
                let mut allocation = block::allocate(device, id, memory, first)?;
                self.fillers.extend(allocation.take_filler());
                place.insert(Block::new(allocation, memory, self.needs_no_contents))
            }
        })
    }

    /// Applies bytes that the program wrote, and returns the range that changed.
    pub fn write(
        &mut self,
        device: &Rc<Device>,
        state: &State,
        descriptors: &Descriptors,
        id: vk::DeviceMemoryId,
        offset: u64,
        data: &[u8],
    ) -> Result<Range<u64>, Error> {
        let range = offset..offset.saturating_add(data.len() as u64);
        let sought = if descriptors.is_empty() { Sought::Nothing } else { sought(state, id, range) };
        let changed = self.block(device, state, id)?.write(offset, data, descriptors, sought)?;
        self.mirror(state, id, changed.clone());
        Ok(changed)
    }

    /// Returns whether anything changed.
    pub fn relocate_again(&mut self, state: &State, descriptors: &Descriptors) -> bool {
        let mut changed = Vec::new();
        for (id, block) in &mut self.blocks {
            changed.extend(block.relocate_again(descriptors).into_iter().map(|range| (*id, range)));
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
        self.mirrors_over(state, id, range.clone()).for_each(|(mirror, block)| mirror.copy_back(block, range.clone()));
        let block = self.block(device, state, id)?;
        let bytes =
            block.is_mapped().then(|| block.allocation().change(range.clone(), |bytes| bytes.to_vec())).flatten();
        bytes.ok_or_else(|| Error::Capture(format!("bytes {range:?} are outside any mapping of memory {}", id.0)))
    }

    fn mirror(&self, state: &State, id: vk::DeviceMemoryId, changed: Range<u64>) {
        self.mirrors_over(state, id, changed.clone()).for_each(|(mirror, block)| mirror.copy(block, changed.clone()));
    }

    /// The mirrors over a range, each with the block's memory.
    fn mirrors_over(
        &self,
        state: &State,
        id: vk::DeviceMemoryId,
        range: Range<u64>,
    ) -> impl Iterator<Item = (&Mirror, &Allocation)> {
        let memory = state.memory(id).filter(|_| !self.mirrors.is_empty());
        let resources = memory.map(|memory| memory.overlapping(range)).into_iter().flatten();
        resources.flat_map(|(resource, _)| self.mirrors_of(resource)).filter(move |(of, _)| of.at.memory == id)
    }
}

/// Which descriptors to look for. They are looked for only where a program has reason to put them.
fn sought(state: &State, id: vk::DeviceMemoryId, range: Range<u64>) -> Sought {
    use vk::BufferUsageFlags2 as Usage;
    let resources = state.memory(id).map(|memory| memory.overlapping(range)).into_iter().flatten();
    let usages = resources.map(|(id, _)| state.buffer(vk::BufferId(id)).map_or(Usage(0), |buffer| buffer.usage));
    match usages.reduce(|all, usage| all | usage) {
        Some(usage) if usage.intersects(DESCRIPTOR_USAGES) => Sought::InTable,
        Some(usage) if !usage.intersects(Usage::TRANSFER_SRC) => Sought::Nothing,
        _ => Sought::InUpload,
    }
}
