//! Records Vulkan programs, replays them, and tells what every draw read and wrote.
//!
//! The `vkscope` command lists, reads and dumps through this library, which never prints, exits or handles signals.
//!
//! What these pages show stays in later releases. Hidden items, and the `vkscope-*` crates, may change in any.

mod call_log;
mod diagnosis;
mod extraction;
mod import;
pub mod regression;
mod selection;
mod session;
pub mod shaders;

pub use call_log::{CallLog, LoggedCall, command_name};
pub use diagnosis::{Diagnosis, FoundDevice, Loader};
pub use extraction::*;
pub use import::{Imported, import, open};
pub use selection::{Numbers, OutOfRange, Selection};
pub use session::{Seeks, Session, SessionOptions};
pub use vkscope_capture::Error;
pub use vkscope_capture::{Armed, CaptureKey, Recorded, RecordedProcess, Recording, Registration, Trigger};
// For the command line alone.
#[doc(hidden)]
pub use vkscope_analysis::{Span, Trimmed, Unit, trim};
pub use vkscope_capture_format::ring_buffer::{ChosenFrames, Plan};
pub use vkscope_capture_format::{
    CallIndex, Capture, Completeness, DeviceInfo, Error as FileError, Header, Snapshot, Summary,
};
pub use vkscope_gfxr::{Cut, Error as ImportError, is_gfxr};
