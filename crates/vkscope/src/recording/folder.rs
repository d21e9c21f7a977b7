//! Private folders that last as long as a recording.

use std::fs::Permissions;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::{env, io};

use rustix::fs::{StatVfsMountFlags, statvfs};
use tempfile::TempDir;

pub(super) const PREFIX: &str = "vkscope-";
/// The spool should have room for the rings of a few processes.
const SPOOL_BYTES: u64 = 32 << 20;

/// A folder that the loader can load a library from, with what `fill` put there.
pub(super) fn for_code(fill: impl Fn(&Path) -> io::Result<()>) -> io::Result<TempDir> {
    let parents = [Some(env::temp_dir()), runtime_folder(), Some("/var/tmp".into()), Some("/dev/shm".into())];
    let suits = |parent: &PathBuf| {
        // The path goes into a JSON manifest, and into a list that colons separate.
        parent.to_str().is_some_and(|text| !text.contains(':'))
            && statvfs(parent).is_ok_and(|mount| !mount.f_flag.contains(StatVfsMountFlags::NOEXEC))
    };
    first_usable(parents.into_iter().flatten().filter(suits), fill)
}

/// A folder in memory where there is one, so that the kernel does not keep writing the rings to a disk.
pub(super) fn for_spool() -> io::Result<TempDir> {
    let has_room = |parent: &PathBuf| {
        statvfs(parent).is_ok_and(|mount| mount.f_bavail.saturating_mul(mount.f_frsize) >= SPOOL_BYTES)
    };
    first_usable(spool_parents().filter(|parent| has_room(parent) || *parent == env::temp_dir()), |_| Ok(()))
}

/// Where a spool may be, the best place first.
pub(super) fn spool_parents() -> impl Iterator<Item = PathBuf> {
    [Some("/dev/shm".into()), runtime_folder(), Some(env::temp_dir())].into_iter().flatten()
}

fn runtime_folder() -> Option<PathBuf> {
    env::var_os("XDG_RUNTIME_DIR").map(PathBuf::from)
}

fn first_usable(parents: impl Iterator<Item = PathBuf>, fill: impl Fn(&Path) -> io::Result<()>) -> io::Result<TempDir> {
    let mut first_error = None;
    for parent in parents {
        let made =
            tempfile::Builder::new().prefix(PREFIX).permissions(Permissions::from_mode(0o700)).tempdir_in(parent);
        match made.and_then(|folder| fill(folder.path()).map(|()| folder)) {
            Ok(folder) => return Ok(folder),
            Err(error) => first_error = first_error.or(Some(error)),
        }
    }
    Err(first_error.unwrap_or_else(|| io::Error::other("no temporary folder allows code to run; set TMPDIR")))
}
