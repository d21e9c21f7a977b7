//! Reads any buffer or image into a staging buffer.
//!
//! Only records commands, into a command buffer and through a device that it is given, with Vulkan 1.1 core calls. It
//! allocates no memory, submits nothing and never waits, and it leaves each image in the layout that it found.

mod error;
mod layouts;
mod readback;
mod requirements;
mod sample_pipelines;
mod samples;
mod scratch;

pub use error::Error;
pub use readback::{ImageSource, Readback, Recorded};
pub use requirements::{STAGING_USAGE, flags_to_read, staging_alignment, staging_size, usage_to_read, view_format};
pub use scratch::Scratch;
