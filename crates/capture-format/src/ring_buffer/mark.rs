//! The control messages that the two sides of a ring buffer exchange besides records.

use std::ffi::OsString;
use std::num::NonZeroU32;

use serde::{Deserialize, Serialize};

/// A message of the producer, which keeps its place among the records.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mark {
    /// A snapshot begins. `request` is the number of the [`Request`] that it serves.
    Begin { request: Option<u32> },
    /// All the notes that belong to the current run alone. They are sent whenever they change, since a run that lasts
    /// until the process ends has no other mark.
    Notes(Vec<String>),
    /// The run ends, and is to be saved. The consumer answers it.
    End,
    /// The run ends, and gets no file.
    Discard,
    /// The program ended a region that had never begun, for this reason.
    Missed { cause: String },
    /// The program has made a surface for this window.
    Window(X11Window),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct X11Window {
    pub id: u32,
    /// The program's `DISPLAY`. A wrapper such as `xvfb-run` gives it another than the consumer's.
    pub display: Option<String>,
    /// The program's `XAUTHORITY`.
    pub authority: Option<OsString>,
}

/// The consumer's wish for the next frames.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Request {
    pub number: u32,
    pub frames: NonZeroU32,
}

impl Request {
    pub(super) fn pack(request: Option<Self>) -> u64 {
        request.map_or(0, |request| u64::from(request.number) << 32 | u64::from(request.frames.get()))
    }

    pub(super) fn unpack(word: u64) -> Option<Self> {
        Some(Self { number: (word >> 32) as u32, frames: NonZeroU32::new(word as u32)? })
    }
}

/// The file that a run was saved in.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedFile {
    /// The bytes of its absolute path.
    pub path: Vec<u8>,
    /// In seconds since 1970 UTC.
    pub time: u64,
}
