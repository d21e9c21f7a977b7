//! Carries records from captured processes to the process that writes their files.
//!
//! A spool is a folder with one ring of shared memory for each captured process. What is in a ring outlives the
//! process that put it there, so a crash loses nothing; and compression and disk writes stay out of the program.
//!
//! Each side learns of the other's death from a file lock, which the kernel drops however a process ends, and which
//! works across process id namespaces.

mod consumer;
mod fork;
mod plan;
mod producer;
mod ring;
mod room;

pub use consumer::{Consumer, Ending, Entry, Spool};
pub use plan::{ChosenFrames, Plan};
pub use producer::{Producer, has_consumer};

/// The environment variable that tells a captured process where the spool is.
pub const ENVIRONMENT_VARIABLE: &str = "VKSCOPE_SPOOL";

/// How a note begins that says why no more records will come.
pub const EARLY_END: &str = "the recording ends early: ";

/// The file in the spool that is locked for as long as somebody empties the rings.
const CONSUMER_LOCK: &str = "consumer.lock";
/// A ring gets this extension once it is ready to be read.
const RING_EXTENSION: &str = "ring";
