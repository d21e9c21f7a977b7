//! Why an extraction stopped.

use std::io;
use std::path::{Path, PathBuf};

use indicatif::{HumanBytes, HumanCount};
use vkscope_extraction::Error as Extract;
use vkscope_replay::Error as Replay;

use crate::{CallIndex, Capture, DrawId, FileError, ResourceId};

/// Why draws, resources or contents could not be had. Each message names its file, draw or resource.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ExtractError {
    #[error(transparent)]
    File(#[from] FileError),
    /// The calls in the capture make no sense.
    #[error("{}: {cause}", path.display())]
    #[non_exhaustive]
    Capture {
        path: PathBuf,
        cause: String,
        /// The call that `cause` names, if it names one.
        call: Option<CallIndex>,
    },
    #[error("{} has {}, so there is no frame {frame}", path.display(), counted(*frames, "frame"))]
    #[non_exhaustive]
    NoSuchFrame { path: PathBuf, frame: u64, frames: u64 },
    /// Among several frames, `frame` is the one with the most draws.
    #[error(
        "frame {frame}{} has {}, so there is no draw {draw}{}",
        if *is_among_several { ", the longest," } else { "" }, counted(*draws, "draw"), joined(notes)
    )]
    #[non_exhaustive]
    NoSuchDraw { path: PathBuf, frame: u32, is_among_several: bool, draw: u64, draws: u64, notes: Vec<String> },
    #[error("{} has no draws{}{}", path.display(), if *names_frames { " in those frames" } else { "" }, joined(notes))]
    #[non_exhaustive]
    NoDraws { path: PathBuf, names_frames: bool, notes: Vec<String> },
    #[error("{}: the filter matches none of {}", path.display(), counted(*draws, "draw"))]
    #[non_exhaustive]
    NoMatch { path: PathBuf, last_frame: u32, draws: u64 },
    #[error("{0}")]
    NoDriver(String),
    #[error("{0}")]
    NoSuchDevice(String),
    /// The device cannot replay the capture, or failed while it did.
    #[error("{}: {cause}", path.display())]
    #[non_exhaustive]
    Device {
        path: PathBuf,
        cause: String,
        /// The call that `cause` names, if it names one.
        call: Option<CallIndex>,
    },
    #[error("cannot write {}: {cause}", path.display())]
    #[non_exhaustive]
    Write { path: PathBuf, cause: io::Error },
    #[error("{} holds {entry}, which is not part of a dump", path.display())]
    #[non_exhaustive]
    Occupied { path: PathBuf, entry: String },
    #[error("the dump may take {}, but {} has only {} free", HumanBytes(*needed), path.display(), HumanBytes(*free))]
    #[non_exhaustive]
    NoRoom { path: PathBuf, needed: u64, free: u64 },
    #[error("resource {resource} cannot be read: {cause}")]
    #[non_exhaustive]
    Unreadable { resource: ResourceId, cause: crate::Unreadable },
    #[error("{draw} has no {what}")]
    #[non_exhaustive]
    NotBound { draw: DrawId, what: String },
    /// What the caller's own receiver returned.
    #[error(transparent)]
    Receiver(io::Error),
    #[error("interrupted; nothing was changed")]
    Interrupted,
}

fn counted(count: u64, noun: &str) -> String {
    format!("{} {noun}{}", HumanCount(count), if count == 1 { "" } else { "s" })
}

fn joined(notes: &[String]) -> String {
    notes.iter().map(|note| format!("; {note}")).collect()
}

impl ExtractError {
    pub(crate) fn of(capture: &Capture) -> impl Fn(Extract) -> Self {
        Self::at(capture.path())
    }

    pub(crate) fn at(file: &Path) -> impl Fn(Extract) -> Self {
        move |error| match error {
            Extract::Output(error) => Self::Receiver(error),
            Extract::Interrupted => Self::Interrupted,
            Extract::Write { path, cause } => Self::Write { path, cause },
            Extract::Read { path, cause } => Self::Capture { path, cause: cause.to_string(), call: None },
            Extract::Occupied { path, entry } => Self::Occupied { path, entry },
            Extract::NoRoom { path, needed, free } => Self::NoRoom { path, needed, free },
            Extract::Replay(Replay::File(error)) => Self::File(error),
            Extract::Replay(error @ Replay::NoDriver(_)) => Self::NoDriver(error.to_string()),
            Extract::Replay(error @ Replay::NoSuchDevice { .. }) => Self::NoSuchDevice(error.to_string()),
            Extract::Replay(error) => {
                let (path, cause) = (file.to_owned(), error.to_string());
                let call = if let Replay::InCall { index, .. } = error { Some(index) } else { None };
                if error.is_the_devices() {
                    Self::Device { path, cause, call }
                } else {
                    Self::Capture { path, cause, call }
                }
            }
        }
    }
}
