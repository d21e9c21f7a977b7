//! Copies of the state at the starts of some frames, so that a walk need not begin at the first record.
//!
//! The index belongs to the open capture, and fills as that is walked. A copy is made only where reading the calls
//! since the one before would cost more than copying does.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use vkscope_capture_format::{Bookmark, CallIndex};
use vkscope_state::Cursor;

/// The least number of calls that a checkpoint saves.
const MIN_CALLS: u64 = 1 << 10;
/// Where nobody is known to ask, checkpoints lie this many times as far apart.
const SPARSENESS: u64 = 64;
const MAX_CHECKPOINTS: usize = 64;
/// Of all checkpoints together, by [`State::size`](vkscope_state::State::size). That is about 250 MB.
const MAX_SIZE: u64 = 1 << 20;

pub struct Checkpoint {
    pub cursor: Cursor,
    pub bookmark: Bookmark,
    pub call: CallIndex,
    size: u64,
}

/// In the order of their frames.
#[derive(Default)]
pub struct StateIndex(Mutex<Vec<Arc<Checkpoint>>>);

impl StateIndex {
    pub fn latest_up_to(&self, frame: u32) -> Option<Arc<Checkpoint>> {
        self.list().iter().rfind(|checkpoint| checkpoint.cursor.state.frame() <= frame).cloned()
    }

    /// Takes a cursor at the start of a frame. With `is_likely`, somebody will probably ask for that frame.
    ///
    /// Returns the call before which it wants no other unlikely frame of this walk, since sizing one takes time too.
    pub fn offer(&self, cursor: &Cursor, bookmark: Bookmark, call: CallIndex, is_likely: bool) -> CallIndex {
        let mut list = self.list();
        let position = list.partition_point(|checkpoint| checkpoint.cursor.state.frame() <= cursor.state.frame());
        let since = list[..position].last().map_or(0, |before| before.call.0);
        let saved = call.0.saturating_sub(since) / if is_likely { 1 } else { SPARSENESS };
        let size = if saved >= MIN_CALLS { cursor.state.size() } else { return call };
        if size > saved.min(MAX_SIZE) {
            return CallIndex(call.0.saturating_add(size * SPARSENESS));
        }
        list.insert(position, Arc::new(Checkpoint { cursor: cursor.clone(), bookmark, call, size }));
        while list.len() > MAX_CHECKPOINTS || list.iter().map(|checkpoint| checkpoint.size).sum::<u64>() > MAX_SIZE {
            let saves = |number: usize| list[number].call.0 - list[..number].last().map_or(0, |before| before.call.0);
            let others = (0..list.len()).filter(|number| list[*number].call != call);
            let Some(least_useful) = others.min_by_key(|number| saves(*number)) else { break };
            list.remove(least_useful);
        }
        call
    }

    fn list(&self) -> MutexGuard<'_, Vec<Arc<Checkpoint>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
