//! What the tests share.

mod binaries;
mod display;
mod draws;
mod files;
mod forgery;
mod layers;
mod mutation;
mod regions;
mod rewrite;
mod sandbox;
mod scene;
mod trials;
mod waiting;

pub use binaries::{binaries, frozen, repository};
pub use display::{Display, display};
pub use draws::{Draw, Dump, number, range_of};
pub use files::{Files, assert_same_bytes, assert_same_files, assert_shows, read_files, words};
pub use forgery::{Forgery, call, encoded};
pub use layers::{Layers, altering};
pub use mutation::{kept, mutated};
pub use regions::{regions_program, steps_in};
pub use rewrite::{calls_of, copy_records, edit_records, position_of, remove_calls, rewrite};
pub use sandbox::{CAPTURE, Ran, Run, Sandbox};
pub use scene::{Scene, cannot_run};
pub use serde_json::{Value, json};
pub use trials::trials;
pub use waiting::wait_for;
