//! Mapped buffers and linear images that cannot lie where they did, because this device has another alignment or pitch.
//!
//! The program's writes are mirrored to them. What the device writes in one must go the other way when another resource
//! lies on the same bytes, or comes to lie there. That happens between batches.

use std::rc::Rc;

use vkscope_state::State;

use super::{Allocation, Memory, Mirror};

impl Memory {
    /// Whether two resources that overlapped in the program do not here.
    pub(super) fn lie_apart(&self, one: u64, other: u64) -> bool {
        let allocations = |id| self.allocations.get(&id).into_iter().flatten().map(|(_, allocation)| allocation);
        let share_memory = allocations(one).any(|one| allocations(other).any(|other| Rc::ptr_eq(one, other)));
        (self.has_own(one) || self.has_own(other)) && !share_memory
    }

    /// From now on, a displaced resource's changes are passed on after each batch. The device must be done with it.
    pub(super) fn share(&mut self, resource: u64) {
        self.copy_back(resource);
        self.shared.extend(self.mirrors.contains_key(&resource).then_some(resource));
    }

    pub(super) fn copy_back(&self, resource: u64) {
        self.mirrors_of(resource).for_each(|(mirror, block)| mirror.copy_back(block, mirror.source()));
    }

    /// A resource's mirrors, each with its block's memory.
    pub(super) fn mirrors_of(&self, resource: u64) -> impl Iterator<Item = (&Mirror, &Allocation)> {
        let mirrors = self.mirrors.get(&resource).into_iter().flatten();
        mirrors.filter_map(|mirror| Some((mirror, self.blocks.get(&mirror.at.memory)?.allocation())))
    }

    fn shared_mirrors(&self) -> impl Iterator<Item = (&Mirror, &Allocation)> {
        self.shared.iter().flat_map(|resource| self.mirrors_of(*resource))
    }

    /// What the shared resources hold before a batch; empty if there is none.
    pub fn before_batch(&self) -> Vec<Vec<u8>> {
        let bytes = |own: &Allocation| own.change(0..own.size(), |bytes| bytes.to_vec()).unwrap_or_default();
        self.shared_mirrors().map(|(mirror, _)| bytes(&mirror.own)).collect()
    }

    /// Copies what the batch changed in a shared resource to the block, and then the block to all shared resources.
    pub fn after_batch(&self, state: &State, before: &[Vec<u8>]) {
        self.shared_mirrors().zip(before).for_each(|((mirror, block), before)| mirror.copy_back_changes(block, before));
        self.shared_mirrors().for_each(|(mirror, _)| self.mirror(state, mirror.at.memory, mirror.source()));
    }
}
