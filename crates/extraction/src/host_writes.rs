//! Which buffers the host writes.

use std::collections::BTreeMap;
use std::ops::Range;

use rangemap::RangeSet;
use rustc_hash::{FxHashMap, FxHashSet};
use vkscope_capture_format::CallIndex;
use vkscope_registry::{Args, Call, vk};
use vkscope_state::State;

use crate::Error;
use crate::{Details, Resource};
use vkscope_state::Visitor;

#[derive(Default)]
pub struct HostWrites {
    resources: FxHashSet<u64>,
    /// By memory: written where nothing was bound yet.
    unclaimed: FxHashMap<u64, RangeSet<u64>>,
}

impl HostWrites {
    pub fn mark(&self, resources: &mut BTreeMap<u64, Resource>) {
        for (id, resource) in resources {
            if let Details::Buffer { host_written, .. } = &mut resource.details {
                *host_written = self.resources.contains(id);
            }
        }
    }

    fn claim(&mut self, state: &State, buffer: vk::BufferId) {
        if let Some(at) = state.placement(buffer.0).filter(|at| !at.range().is_empty())
            && let Some(written) = self.unclaimed.get_mut(&at.memory.0)
            && written.overlaps(&at.range())
        {
            written.remove(at.range());
            self.resources.insert(buffer.0);
        }
    }
}

impl Visitor<Error> for HostWrites {
    fn call(&mut self, state: &State, _: CallIndex, call: &Call) {
        match call.args() {
            Args::BindBufferMemory(a) => self.claim(state, a.buffer),
            Args::BindBufferMemory2(a) => a.bind_infos.iter().for_each(|info| self.claim(state, info.buffer)),
            Args::FreeMemory(a) => drop(self.unclaimed.remove(&a.memory.0)),
            _ => {}
        }
    }

    fn host_write(&mut self, state: &State, memory: u64, range: Range<u64>) {
        let Some(found) = state.memory(vk::DeviceMemoryId(memory)).filter(|_| !range.is_empty()) else { return };
        let unclaimed = self.unclaimed.entry(memory).or_default();
        unclaimed.insert(range.clone());
        for (resource, place) in found.overlapping(range).filter(|(_, place)| !place.is_empty()) {
            self.resources.insert(resource);
            unclaimed.remove(place);
        }
    }
}
