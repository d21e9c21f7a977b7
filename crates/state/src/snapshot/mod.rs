//! Trims a stream of records, so that the frames after the trim point can be replayed by themselves.
//!
//! Never talks to a driver: whoever has one supplies the contents of buffers and images. Memory use follows the number
//! of living objects, not the length of the run.
//!
//! A [`LiveObjects`] takes every record before the trim point. [`LiveObjects::write`] then does the rest in one call. A
//! caller that wants to read only the contents that matter shows the frames to a [`Referenced`], and writes through the
//! [`InitialState`] it gives.
//!
//! All work that could run before the trim point counts as done. So fences, binary semaphores and acquired images need
//! no restoring: a replay waits only for work that the file has submitted.

mod builds;
mod descriptor_sets;
mod error;
mod facts;
mod first_uses;
mod initial_state;
mod inputs;
mod kept;
mod labels;
mod live_objects;
mod prologue;
mod queries;
mod referenced;
mod submits;
mod writing;

pub use descriptor_sets::encode_set_contents;
pub use error::Error;
pub use first_uses::FirstUses;
pub use initial_state::{InitialState, Wanted};
pub use live_objects::LiveObjects;
pub use referenced::Referenced;

type Map<K, V> = rustc_hash::FxHashMap<K, V>;
type Set<T> = rustc_hash::FxHashSet<T>;
