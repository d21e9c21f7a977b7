//! Records Vulkan programs, replays them, and tells what every draw read and wrote.
//!
//! Start with [`Session`]. The `vkscope` command does all its work through this library, which never prints, exits or
//! handles signals. `docs/library.md` is the guide.
//!
//! What these pages show stays in later releases. Hidden items, and the `vkscope-*` crates, may change in any.

pub mod analysis;
mod call_log;
pub mod debugging;
mod diagnosis;
mod extraction;
mod import;
pub mod pipeline;
pub mod regression;
mod replay;
mod selection;
mod session;
pub mod shaders;
pub mod viewer;
pub mod worker;

pub use call_log::{CallLog, LoggedCall, command_name};
pub use diagnosis::{Diagnosis, FoundDevice, Loader};
pub use extraction::*;
pub use import::{Imported, import, open};
pub use replay::{
    Addresses, Compatibility, HashCheck, HashDifference, LoopedFrame, PlayOptions, Played, Replayed, Requirement, Span,
    Trimmed, Unit, Window, compatibility, replay, trim,
};
pub use selection::{DrawSelection, Numbers, OutOfRange, Selection};
pub use session::{Frame, Seeks, Session, SessionOptions, UniformBlock};
pub use vkscope_capture::Error;
pub use vkscope_capture::{Armed, CaptureKey, Recorded, RecordedProcess, Recording, Registration, Trigger};
pub use vkscope_capture_format::ring_buffer::{ChosenFrames, Plan};
pub use vkscope_capture_format::{
    CallIndex, Capture, Completeness, DeviceInfo, Error as FileError, Header, Snapshot, Summary,
};
pub use vkscope_gfxr::{Cut, Error as ImportError, is_gfxr};

/// Runs the guide's examples as tests.
#[cfg(doctest)]
#[doc = include_str!("../../../docs/library.md")]
struct Guide;
