//! Shaders are compiled by glslangValidator or assembled by spirv-as, so both must be installed.

#![allow(clippy::unwrap_used)]

mod access;
mod bad_input;
mod blocks;
#[path = "../common/mod.rs"]
mod common;
mod compile;
mod corpus;
mod declarations;
mod spirv_reflect_oracle;
