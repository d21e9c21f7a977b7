//! A lock on a path whose file may not exist yet, and will be replaced.
//!
//! So the lock is on a hidden file beside it. The kernel releases the lock however a process ends, and the next holder
//! removes a file that a killed one has left.

use std::ffi::OsStr;
use std::fs::{self, File, TryLockError};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::io;
use std::path::{Path, PathBuf};

use same_file::Handle;

pub(crate) struct PathLock {
    path: PathBuf,
    _file: Handle,
}

impl PathLock {
    /// `None` if somebody else holds it.
    pub fn take(folder: &Path, name: &OsStr) -> io::Result<Option<Self>> {
        // The name itself may be too long to add to.
        let hash = BuildHasherDefault::<DefaultHasher>::default().hash_one(name);
        let path = folder.join(format!(".vkscope-lock-{hash:016x}"));
        loop {
            let file = match File::create_new(&path) {
                Err(error) if error.kind() == io::ErrorKind::AlreadyExists => match crate::open_regular(&path) {
                    Err(error) if error.kind() == io::ErrorKind::NotFound && !path.is_symlink() => continue,
                    opened => opened?,
                },
                made => made?,
            };
            // Some network file systems have no locks, which is no reason to refuse them.
            if matches!(file.try_lock(), Err(TryLockError::WouldBlock)) {
                return Ok(None);
            }
            // The last holder may have removed the file since we opened it.
            let file = Handle::from_file(file)?;
            if Handle::from_path(&path).is_ok_and(|named| named == file) {
                return Ok(Some(Self { path, _file: file }));
            }
        }
    }
}

impl Drop for PathLock {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.path);
    }
}
