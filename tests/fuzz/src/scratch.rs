//! Files for the readers that take only paths.

use std::fs;

use tempfile::{NamedTempFile, TempPath};

pub fn empty() -> TempPath {
    NamedTempFile::new().expect("a temporary file").into_temp_path()
}

pub fn holding(bytes: &[u8]) -> TempPath {
    let path = empty();
    fs::write(&path, bytes).expect("room for a temporary file");
    path
}
