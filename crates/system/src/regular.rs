//! Reading a file from a folder that is not trusted.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

/// Refuses a pipe, which would block, and a device, which may have no end.
pub fn open_regular(path: &Path) -> io::Result<File> {
    if path.metadata()?.is_file() { File::open(path) } else { Err(io::Error::other("it is not a regular file")) }
}

pub fn read_regular(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    open_regular(path)?.read_to_end(&mut bytes).map(|_| bytes)
}
