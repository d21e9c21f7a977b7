//! Per-draw bindings and resource metadata, which need no driver; and dumps and screenshots, which replay once.
//!
//! Never prints. Long work tells its progress to a callback, which can stop it.

mod choice;
mod constant;
mod definedness;
mod draws;
mod dump;
mod error;
mod filter;
mod host_writes;
mod outline;
mod read;
mod resources;
mod screenshots;
mod usage;
mod visit;
mod walk;
mod writers;

pub use choice::{Choice, DrawCounts};
pub use constant::Constant;
pub use definedness::{Definedness, Moment, Undefined};
pub use draws::{Draw, list_draws};
pub use dump::{DumpOptions, Dumped, Estimate, Export, Missing, OpenDump, dump, estimate, free_bytes};
pub use error::Error;
pub use filter::{Filter, Kind, Side};
pub use outline::Outline;
pub use read::{Contents, Request, TexelLayout, Unreadable, read};
pub use resources::{Details, Resource, list_resources};
pub use screenshots::{Replayed, replay, replay_numbered};
pub use usage::{Use, list_usage};
pub use visit::visit_draws;
pub use vkscope_texel::{Aspect, Region};

/// Is told how much is done, and of how much. `false` stops the work with [`Error::Interrupted`].
pub type Progress<'p> = dyn FnMut(u64, u64) -> bool + 'p;
