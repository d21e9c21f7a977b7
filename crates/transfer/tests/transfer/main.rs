//! Runs on the system's loader and first device, under the validation layer. A missing driver or layer fails.

#![allow(clippy::unwrap_used)]

mod copies;
mod gpu;
mod painting;
mod samples;
mod uploads;
