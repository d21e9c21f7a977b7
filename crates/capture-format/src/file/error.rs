use std::io;
use std::path::PathBuf;

/// Why a capture file could not be read or written.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    #[error("cannot read {}: {cause}", path.display())]
    Read { path: PathBuf, cause: io::Error },
    #[error("cannot write {}: {cause}", path.display())]
    Write { path: PathBuf, cause: io::Error },
    #[error("{} is not a vkscope capture: {reason}", path.display())]
    NotACapture { path: PathBuf, reason: &'static str },
    #[error("{} is in capture format {found}, and this vkscope reads up to format {supported}", path.display())]
    NewerVersion { path: PathBuf, found: u32, supported: u32 },
    /// Chunks count from 0, which is the header.
    #[error("{} is damaged: chunk {chunk} at byte {offset} {reason}", path.display())]
    Damaged { path: PathBuf, chunk: u64, offset: u64, reason: &'static str },
    #[error("cannot write {}: {what} is over the limit of the format", path.display())]
    OverLimit { path: PathBuf, what: &'static str },
}
