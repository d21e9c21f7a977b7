#![allow(clippy::unwrap_used)]

mod compressed;
mod files;
mod pictures;
mod sizes;
