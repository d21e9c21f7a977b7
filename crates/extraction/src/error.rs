//! Why an extraction stopped.

use std::io;
use std::path::{Path, PathBuf};

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Replay(vkscope_replay::Error),
    #[error("cannot write {}: {cause}", path.display())]
    Write { path: PathBuf, cause: io::Error },
    #[error("cannot read the dump in {}: {cause}", path.display())]
    Read { path: PathBuf, cause: io::Error },
    #[error("{} holds {entry}, which is not part of a dump", path.display())]
    Occupied { path: PathBuf, entry: String },
    #[error("the dump may take {needed} bytes, but {} has only {free} free", path.display())]
    NoRoom { path: PathBuf, needed: u64, free: u64 },
    /// The caller's own, from a callback.
    #[error(transparent)]
    Output(io::Error),
    #[error("interrupted")]
    Interrupted,
}

impl Error {
    pub fn reading(path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |cause| Self::Read { path: path.to_owned(), cause }
    }

    pub fn writing(path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |cause| Self::Write { path: path.to_owned(), cause }
    }
}

/// Our observers' errors travel through the replay and come back as they were.
impl From<vkscope_replay::Error> for Error {
    fn from(error: vkscope_replay::Error) -> Self {
        match error {
            vkscope_replay::Error::Observer(error) => error.downcast().unwrap_or_else(Self::Output),
            other => Self::Replay(other),
        }
    }
}

impl From<Error> for vkscope_replay::Error {
    fn from(error: Error) -> Self {
        Self::Observer(io::Error::other(error))
    }
}

impl From<vkscope_capture_format::Error> for Error {
    fn from(error: vkscope_capture_format::Error) -> Self {
        Self::Replay(error.into())
    }
}
