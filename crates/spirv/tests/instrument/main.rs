//! Rewritten modules are checked by `spirv-val`. What they count on a driver is tested end to end.

#![allow(clippy::unwrap_used)]

mod bad_input;
#[path = "../common/mod.rs"]
mod common;
mod spans;
mod tools;
mod validity;
