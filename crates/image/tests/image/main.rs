#![allow(clippy::unwrap_used)]

mod arrays;
mod changes;
mod compressed;
mod files;
mod image_files;
mod sizes;
mod textures;
