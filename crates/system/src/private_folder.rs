//! Temporary folders for a capture's contents, which other users of the machine must not read.

use std::io;
use std::path::Path;

use tempfile::TempDir;

/// In the system's temporary folder.
pub fn private_folder(prefix: &str) -> io::Result<TempDir> {
    private_folder_in(prefix, &std::env::temp_dir())
}

pub fn private_folder_in(prefix: &str, parent: &Path) -> io::Result<TempDir> {
    let mut builder = tempfile::Builder::new();
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
    builder.prefix(prefix).tempdir_in(parent)
}
