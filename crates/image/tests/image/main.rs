#![allow(clippy::unwrap_used)]

mod arrays;
mod changes;
mod compressed;
mod files;
mod pictures;
mod sizes;
mod textures;
