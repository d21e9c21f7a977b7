//! Refuses work that reaches a destroyed object through a view, a resource or a descriptor set.
//!
//! To find the draw takes a second walk over the batch. So that is done only once a command has bound a set that holds
//! such a descriptor, and a set is looked into only once between two destructions.

use rustc_hash::FxHashSet;
use vkscope_registry::vk::{self, ObjectType};
use vkscope_state::{Batch, State};

use crate::Error;

#[derive(Default)]
pub struct Destroyed {
    has_any: bool,
    /// The sets that are known to hold no descriptor of a destroyed object.
    sound_sets: FxHashSet<u64>,
    binds_stale_set: bool,
    is_batch_searched: bool,
}

impl Destroyed {
    pub fn note_destruction(&mut self) {
        self.has_any = true;
        if !self.sound_sets.is_empty() {
            self.sound_sets = FxHashSet::default();
        }
    }

    /// Takes each object that a command names.
    pub fn check(&mut self, state: &State, kind: ObjectType, id: u64) -> Result<(), String> {
        match kind {
            _ if !self.has_any => {}
            ObjectType::DESCRIPTOR_SET if !self.is_batch_searched && !self.sound_sets.contains(&id) => {
                match state.holds_destroyed(vk::DescriptorSetId(id)) {
                    true => self.binds_stale_set = true,
                    false => drop(self.sound_sets.insert(id)),
                }
            }
            ObjectType::BUFFER | ObjectType::BUFFER_VIEW | ObjectType::IMAGE | ObjectType::IMAGE_VIEW => {
                return state.destroyed_under(id).map_or(Ok(()), |it| Err(format!("{it} has been destroyed")));
            }
            _ => {}
        }
        Ok(())
    }

    pub fn begin_batch(&mut self) {
        (self.binds_stale_set, self.is_batch_searched) = (false, false);
    }

    /// Call this between a command and the submit that would run it.
    pub fn check_batch(&mut self, state: &State, batch: &Batch) -> Result<(), Error> {
        if !self.binds_stale_set || std::mem::replace(&mut self.is_batch_searched, true) {
            return Ok(());
        }
        let Some((draw, cause)) = state.find_destroyed(batch) else { return Ok(()) };
        Err(Error::Capture(cause).in_call(draw.index(), draw.command().name))
    }
}
