//! Cuts a stream of records, so that the frames after the cut stand alone.
//!
//! Never talks to a driver: whoever has one supplies the contents of buffers and images. Memory use follows the number
//! of living objects, not the length of the run.
//!
//! A [`Sieve`] takes every record before the cut. [`Sieve::write`] then does the rest in one call. A caller that wants
//! to read only the contents that matter shows the frames to a [`Survey`], and writes through the [`Stage`] it gives.
//!
//! All work that could run before the cut counts as done. So fences, binary semaphores and acquired images need no
//! restoring: a replay waits only for work that the file has submitted.

mod builds;
mod descriptor_sets;
mod error;
mod facts;
mod heaps;
mod inputs;
mod kept;
mod labels;
mod prologue;
mod queries;
mod rehearsal;
mod sieve;
mod stage;
mod submits;
mod survey;

pub use error::Error;
pub use rehearsal::Rehearsal;
pub use sieve::Sieve;
pub use stage::{Stage, Wanted};
pub use survey::Survey;

type Map<K, V> = rustc_hash::FxHashMap<K, V>;
type Set<T> = rustc_hash::FxHashSet<T>;
