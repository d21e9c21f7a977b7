//! The capture file, and the ring buffers that carry records out of the captured program.
//!
//! Knows nothing of Vulkan: commands are numbers and their arguments are bytes. Never reads a whole file into
//! memory, and checks each length against a stated limit before it allocates. `docs/format.md` has the bytes.

#[cfg(feature = "file")]
pub mod capture_path;
#[cfg(feature = "file")]
mod file;
mod record;
pub mod ring_buffer;
mod runs;

#[cfg(feature = "file")]
pub use file::{Bookmark, Capture, Completeness, Error, Header, Records, Snapshot, Summary, Writer, is_capture};
pub use record::{
    CallIndex, DeviceInfo, MAX_BUFFER_CONTENTS_BYTES, MAX_COMPRESSION_RATIO, MAX_RECORD_BYTES, Record, image_pieces,
};
pub use runs::WriteBatcher;
