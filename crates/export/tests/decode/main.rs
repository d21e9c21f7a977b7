#![allow(clippy::unwrap_used)]

mod meshes;
mod values;
