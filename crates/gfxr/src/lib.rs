//! Reads GFXReconstruct captures as our own records.
//!
//! Never talks to a driver, and never holds a file in memory. What comes out is an ordinary capture, so the state and
//! the replay never see GFXReconstruct. `docs/gfxr.md` has the rest.
//!
//! `importer` reads the blocks and `calls` converts each call. Both hand their work to parts that keep their own data
//! and write to the `output`.

mod arguments;
mod blocks;
mod buffers;
mod builds;
mod calls;
mod commands;
mod devices;
mod error;
mod images;
mod importer;
mod linear_layouts;
mod lz4;
mod memory;
mod metadata;
mod objects;
mod output;
mod prescan;
mod signals;
mod source;

pub use error::Error;
pub use prescan::Cut;
pub use source::{Source, is_gfxr};

type Map<K, V> = rustc_hash::FxHashMap<K, V>;
type Set<K> = rustc_hash::FxHashSet<K>;
