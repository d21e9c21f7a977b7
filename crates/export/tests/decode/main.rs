#![allow(clippy::unwrap_used)]

mod block_types;
mod meshes;
mod values;
