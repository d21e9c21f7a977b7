//! Per-draw bindings and resource metadata, which need no driver; and contents, which replay.
//!
//! Never prints. Long work tells its progress to a callback, which can stop it.

mod accessed;
mod bounds;
mod choice;
mod constant;
mod definedness;
mod draws;
mod error;
mod filter;
mod host_writes;
mod ids;
mod moment;
mod pacing;
mod read;
mod resources;
mod shader_report;
mod state_index;
mod usage;
mod visit;
mod walk;

pub use accessed::{AccessObserver, Accessed, Measured, can_be_measured, measure_accesses};
pub use bounds::{BoundsFinder, has_side_effects};
pub use choice::{Choice, DrawCounts};
pub use constant::Constant;
pub use definedness::{Definedness, Undefined};
pub use draws::{Draw, list_draws};
pub use error::Error;
pub use filter::{Filter, Kind, Side, is_uniform};
pub use host_writes::HostWrites;
pub use ids::{ResourceId, Role, role_of, stage_of};
pub use moment::{After, Before, Moment};
pub use pacing::watch;
pub use read::{Contents, Copier, KnownDefinedness, Request, TexelLayout, Unreadable, read, surface_of};
pub use resources::{Details, Resource, list_resources, named_by};
pub use shader_report::{DrawInspector, DrawReport, DrawShader, Finding, FindingKind, Site};
pub use usage::{Usage, Use, list_usage};
pub use visit::visit_draws;
pub use vkscope_image::{Aspect, Region};
pub use walk::walk;

/// Is told how much is done, and of how much. `false` stops the work with [`Error::Interrupted`].
pub type Progress<'p> = dyn FnMut(u64, u64) -> bool + 'p;
