//! The resources that the draws of a dump name.

use std::collections::BTreeMap;

use vkscope_state::{Binding, ResourceBindings, State};

use vkscope_extraction::HostWrites;
use vkscope_extraction::Resource;
use vkscope_extraction::named_by;

#[derive(Default)]
pub struct Catalog(BTreeMap<u64, Resource>);

impl Catalog {
    pub fn add_binding(&mut self, state: &State, binding: &Binding) {
        named_by(binding).for_each(|id| self.add(state, id));
    }

    /// What a draw names outside the bindings that have contents.
    pub fn add_draw(&mut self, state: &State, bindings: &ResourceBindings) {
        let shaders = bindings.shaders.iter().filter_map(|shader| shader.resource);
        shaders.chain(bindings.pipeline.map(|pipeline| pipeline.0)).for_each(|id| self.add(state, id));
        bindings.barriers.iter().for_each(|barrier| self.add_binding(state, barrier));
    }

    fn add(&mut self, state: &State, id: u64) {
        if !self.0.contains_key(&id) {
            self.0.extend(Resource::of(state, id).map(|resource| (id, resource)));
        }
    }

    pub fn finish(mut self, host_writes: &HostWrites) -> BTreeMap<u64, Resource> {
        host_writes.mark(&mut self.0);
        self.0
    }
}
