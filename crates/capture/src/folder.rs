//! Private folders that last as long as a recording.

use std::fs::DirEntry;
use std::path::{Path, PathBuf};
use std::{env, io};

use tempfile::TempDir;

const PREFIX: &str = "vkscope-";
/// The ring buffer folder should have room for the rings of a few processes.
const RING_BUFFER_BYTES: u64 = 32 << 20;

/// A folder that the loader can load a library from, with what `fill` put there.
pub(super) fn for_code(fill: impl Fn(&Path) -> io::Result<()>) -> io::Result<TempDir> {
    let parents = [Some(env::temp_dir()), runtime_folder(), Some("/var/tmp".into()), Some("/dev/shm".into())];
    first_usable(
        parents
            .into_iter()
            .flatten()
            .filter_map(|parent| std::path::absolute(parent).ok())
            .filter(|parent| can_hold_code(parent)),
        fill,
    )
}

/// A folder in memory where there is one, so that the kernel does not keep writing the rings to a disk.
pub(super) fn for_ring_buffer() -> io::Result<TempDir> {
    let has_room = |parent: &PathBuf| vkscope_system::free_bytes(parent).is_some_and(|free| free >= RING_BUFFER_BYTES);
    first_usable(ring_buffer_parents().filter(|parent| has_room(parent) || *parent == env::temp_dir()), |_| Ok(()))
}

/// Where a ring buffer folder may be, the best place first.
pub(super) fn ring_buffer_parents() -> impl Iterator<Item = PathBuf> {
    [Some("/dev/shm".into()), runtime_folder(), Some(env::temp_dir())].into_iter().flatten()
}

/// Whether it is one of these folders, and this user's. On Windows each user has a temporary folder of their own.
pub(super) fn is_ours(entry: &DirEntry) -> bool {
    let Ok(about) = entry.metadata() else { return false };
    #[cfg(unix)]
    if std::os::unix::fs::MetadataExt::uid(&about) != rustix::process::geteuid().as_raw() {
        return false;
    }
    about.is_dir() && entry.file_name().as_encoded_bytes().starts_with(PREFIX.as_bytes())
}

fn can_hold_code(parent: &Path) -> bool {
    #[cfg(target_os = "linux")]
    if rustix::fs::statvfs(parent).is_ok_and(|mount| mount.f_flag.contains(rustix::fs::StatVfsMountFlags::NOEXEC)) {
        return false;
    }
    // The path goes into a JSON manifest, into lists of paths, and into `LD_PRELOAD`, where a space ends it.
    parent.to_str().is_some_and(|text| cfg!(windows) || !text.contains(' ')) && env::join_paths([parent]).is_ok()
}

fn runtime_folder() -> Option<PathBuf> {
    env::var_os("XDG_RUNTIME_DIR").map(PathBuf::from)
}

fn first_usable(parents: impl Iterator<Item = PathBuf>, fill: impl Fn(&Path) -> io::Result<()>) -> io::Result<TempDir> {
    let mut first_error = None;
    for parent in parents {
        let made = vkscope_system::private_folder_in(PREFIX, &parent);
        match made.and_then(|folder| fill(folder.path()).map(|()| folder)) {
            Ok(folder) => return Ok(folder),
            Err(error) => first_error = first_error.or(Some(error)),
        }
    }
    Err(first_error.unwrap_or_else(|| io::Error::other("no temporary folder allows code to run; set TMPDIR")))
}
