//! Why a whole run stopped. What goes wrong with one test is that test's outcome.

use std::io;
use std::path::{Path, PathBuf};

#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    #[error("{}{}: {cause}", path.display(), line.map(|line| format!(", line {line}")).unwrap_or_default())]
    Suite { path: PathBuf, line: Option<usize>, cause: String },
    #[error("{0}")]
    NothingMatches(String),
    /// Saved reports cannot be merged.
    #[error("{0}")]
    Shards(String),
    /// The capture that was to be reduced does not show the fault.
    #[error("{0}")]
    NoFault(String),
    #[error("{} has format version {version}, which is newer than this vkscope", path.display())]
    Newer { path: PathBuf, version: u64 },
    #[error("{} is damaged: {cause}", path.display())]
    Damaged { path: PathBuf, cause: String },
    #[error("cannot read {}: {cause}", path.display())]
    Read { path: PathBuf, cause: io::Error },
    #[error("cannot write {}: {cause}", path.display())]
    Write { path: PathBuf, cause: io::Error },
    #[error("cannot start {}: {cause}", program.display())]
    Start { program: PathBuf, cause: io::Error },
    /// A worker's own message and exit code.
    #[error("{message}")]
    Worker { message: String, code: u8 },
    #[error(transparent)]
    Extract(#[from] vkscope_extraction::Error),
    #[error("interrupted; nothing was changed")]
    Interrupted,
}

impl Error {
    pub(crate) fn reading(path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |cause| Self::Read { path: path.to_owned(), cause }
    }

    pub(crate) fn writing(path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |cause| Self::Write { path: path.to_owned(), cause }
    }

    pub(crate) fn damaged(path: &Path, cause: impl ToString) -> Self {
        Self::Damaged { path: path.to_owned(), cause: cause.to_string() }
    }
}

impl From<vkscope_replay::Error> for Error {
    fn from(error: vkscope_replay::Error) -> Self {
        Self::Extract(error.into())
    }
}
