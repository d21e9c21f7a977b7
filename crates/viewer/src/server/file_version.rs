//! Notices that a file has changed or been replaced, so that the page never mixes two of them.

use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::Refusal;

#[derive(PartialEq)]
pub struct FileVersion {
    path: PathBuf,
    /// Its size, and when it was made and changed.
    found: Option<(u64, [Option<SystemTime>; 2])>,
}

impl FileVersion {
    pub fn of(path: &Path) -> Self {
        let found = path.metadata().ok().map(|it| (it.len(), [it.created().ok(), it.modified().ok()]));
        Self { path: path.into(), found }
    }

    pub fn check(&self) -> Result<(), Refusal> {
        let message =
            || format!("{} has changed since it was opened. Start `vkscope view` again.", self.path.display());
        if Self::of(&self.path) == *self { Ok(()) } else { Err(Refusal(409, message())) }
    }
}
