//! Shaders are compiled by glslangValidator or assembled by spirv-as, so both must be installed.

#![allow(clippy::unwrap_used)]

mod bad_input;
mod behaviour;
mod check;
#[path = "../common/mod.rs"]
mod common;
mod corpus;
mod interface;
mod resources;
mod source;
mod stages;
