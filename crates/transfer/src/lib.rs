//! Reads any buffer or image into a staging buffer, and writes any image from one.
//!
//! Only records commands, into a command buffer and through a device that it is given, with Vulkan 1.1 core calls. It
//! allocates no memory, submits nothing and never waits, and a read leaves each image in the layout that it found.

mod error;
mod layouts;
mod paint;
mod paint_pipelines;
mod readback;
mod requirements;
mod sample_pipelines;
mod samples;
mod scratch;
mod upload;

pub use error::Error;
pub use layouts::is_reachable;
pub use paint_pipelines::VERTEX_CODE;
pub use readback::{ImageSource, Readback, Recorded};
pub use requirements::{
    STAGING_USAGE, UPLOAD_USAGE, flags_to_read, staging_alignment, staging_size, usage_to_read, usage_to_write,
    view_format,
};
pub use scratch::Scratch;
pub use upload::{ImageTarget, Upload};
