use std::io;
use std::path::PathBuf;

use vkscope_capture_format::{CallIndex, Error as FileError};

/// Why something could not be done.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    #[error(transparent)]
    File(#[from] FileError),
    #[error("{}: cannot decode the record at call {call}: {cause}", path.display())]
    Undecodable { path: PathBuf, call: CallIndex, cause: String },
    #[error("cannot start {}: {cause}", program.display())]
    Start { program: PathBuf, cause: io::Error },
    #[error("cannot {action}: {cause}")]
    System { action: &'static str, cause: io::Error },
}
