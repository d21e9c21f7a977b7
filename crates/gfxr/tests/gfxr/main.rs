//! What Debian's GFXReconstruct on Linux cannot record, in files that are written here. The end-to-end tests have
//! real ones.
#![allow(clippy::unwrap_used)]

mod arguments;
mod bad_input;
mod file;
mod order;
mod resources;
