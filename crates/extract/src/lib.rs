//! Per-draw bindings and resource metadata, which need no driver; and dumps and screenshots, which replay once.
//!
//! Never prints. Long work tells its progress to a callback, which can stop it.

mod choice;
mod draws;
mod dump;
mod error;
mod resources;
mod screenshots;
mod walk;
mod writers;

pub use choice::{Choice, DrawCounts};
pub use draws::{Draw, list_draws};
pub use dump::{DumpOptions, Dumped, Missing, dump};
pub use error::Error;
pub use resources::{Details, Resource, list_resources};
pub use screenshots::{Replayed, replay, replay_numbered};

/// Is told how much is done, and of how much. `false` stops the work with [`Error::Interrupted`].
pub type Progress<'p> = dyn FnMut(u64, u64) -> bool + 'p;
