//! Mapped buffers that cannot lie where they did, because this device asks for a larger alignment.
//!
//! The program's writes are mirrored to them. What the device writes in one must go the other way when another buffer
//! lies on the same bytes, or comes to lie there. That happens between batches.

use vkscope_api::vk;
use vkscope_state::{Placement, State};

use super::Memory;

impl Memory {
    /// Is called before a buffer is bound. Returns the displaced buffers that now share bytes for the first time.
    pub fn newly_shared(&self, state: &State, buffer: vk::BufferId) -> Vec<u64> {
        let Some(at) = state.placement(buffer.0).filter(|_| !self.displaced.is_empty()) else { return Vec::new() };
        let others = state.memory(at.memory).into_iter().flat_map(|memory| memory.overlapping(at.range()));
        others.map(|(id, _)| id).filter(|id| self.displaced.contains_key(id) && !self.shared.contains_key(id)).collect()
    }

    /// From now on, a displaced buffer's changes are passed on after each batch. The device must be done with it.
    pub fn share(&mut self, buffer: u64) {
        self.copy_back(buffer);
        self.shared.extend(self.displaced.get(&buffer).map(|at| (buffer, *at)));
    }

    pub(super) fn copy_back(&self, buffer: u64) -> Option<()> {
        let at = self.displaced.get(&buffer)?;
        self.mirrors.get(&buffer)?.copy_back(
            self.blocks.get(&at.memory)?.lease(),
            self.leases.get(&buffer)?,
            at.range(),
        );
        Some(())
    }

    /// What the shared buffers hold before a batch; empty if there is none.
    pub fn before_batch(&self) -> Vec<(u64, Placement, Vec<u8>)> {
        let bytes = |id, at: &Placement| self.leases.get(id)?.change(0..at.size, |bytes| bytes.to_vec());
        self.shared.iter().filter_map(|(id, at)| Some((*id, *at, bytes(id, at)?))).collect()
    }

    /// Passes what the batch changed in a shared buffer on to the block, and the block on to them all.
    pub fn after_batch(&self, state: &State, before: &[(u64, Placement, Vec<u8>)]) {
        for (id, at, before) in before {
            let (Some(block), Some(own)) = (self.blocks.get(&at.memory), self.leases.get(id)) else { continue };
            block.lease().change(at.range(), |common| {
                own.change(0..at.size, |now| {
                    let changed =
                        common.iter_mut().zip(now.iter().zip(before)).filter(|(_, (now, before))| now != before);
                    changed.for_each(|(common, (now, _))| *common = *now);
                })
            });
        }
        before.iter().for_each(|(_, at, _)| self.mirror(state, at.memory, at.range()));
    }
}
