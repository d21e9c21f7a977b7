//! Reads GFXReconstruct captures as our own records.
//!
//! Never talks to a driver, and never holds a file in memory. What comes out is an ordinary capture, so the state and
//! the replay never see GFXReconstruct. Arguments are read by the walker of `vkscope-api`; `docs/gfxr.md` has the rest.

mod blocks;
mod builds;
mod calls;
mod commands;
mod contents;
mod devices;
mod error;
mod importer;
mod lz4;
mod metadata;
mod objects;
mod output;
mod prescan;
mod signals;
mod source;

pub use error::Error;
pub use source::{Cut, Source, is_gfxr};

type Map<K, V> = rustc_hash::FxHashMap<K, V>;
type Set<K> = rustc_hash::FxHashSet<K>;
