//! Carries records from captured processes to the process that writes their files.
//!
//! A capture has a folder with one ring buffer in shared memory for each captured process. What is in a ring outlives
//! the process that put it there, so a crash loses nothing; and compression and disk writes stay out of the program.
//!
//! Each side learns of the other's death from a file lock, which the kernel drops however a process ends, and which
//! works across process id namespaces.

mod consumer;
mod discovery;
mod fork;
mod mark;
mod plan;
mod producer;
mod ring;
mod room;

pub use consumer::{Consumer, Ending, Entry, RingBuffer};
pub use discovery::{find, layer_of, output_of};
pub use mark::{Mark, Request, SavedFile, X11Window};
pub use plan::{ChosenFrames, Plan};
pub use producer::{Producer, has_consumer};

/// The environment variable that tells a captured process where the ring buffer folder is.
pub const ENVIRONMENT_VARIABLE: &str = "VKSCOPE_SPOOL";

/// The environment variable that keeps a process from being recorded.
pub const DISABLE_VARIABLE: &str = "VKSCOPE_DISABLE";

/// How the note begins that holds the title which the program gave a capture.
pub const TITLE: &str = "the program's title for this capture: ";

/// How a note begins that says why no more records will come.
pub const EARLY_END: &str = "the recording ends early: ";

/// The file in the ring buffer folder that is locked for as long as somebody empties the rings.
const CONSUMER_LOCK: &str = "consumer.lock";
/// A ring gets this extension once it is ready to be read.
const RING_EXTENSION: &str = "ring";
/// The file beside a ring that has an `Option<SavedFile>` for each run that has ended.
const SAVED_EXTENSION: &str = "saved";
