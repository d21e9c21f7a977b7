//! How a process finds the ring buffer folder that it should record into.
//!
//! An environment variable names it, unless a launcher has cleared that. Then an open file leads to it: the consumer
//! holds a file of the folder open, and the program inherits it. A launcher that closes its children's files usually
//! stays their parent, and one that exits usually leaves the files open.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

use super::{DISABLE_VARIABLE, ENVIRONMENT_VARIABLE};

/// The file in the ring buffer folder that the consumer and the program hold open.
pub(super) const BEACON: &str = "vkscope-beacon";
/// The file in the ring buffer folder that holds the path of the layer's library.
pub(super) const LAYER: &str = "layer";
/// The file in the ring buffer folder that holds the path after which captures on demand are named.
pub(super) const OUTPUT: &str = "output";

/// The ring buffer folder of the capture that this process runs under, if there is one.
pub fn find() -> Option<PathBuf> {
    #[cfg(target_os = "linux")]
    // SAFETY: this only reads a value that the kernel gave the process.
    if unsafe { libc::getauxval(libc::AT_SECURE) } != 0 {
        // The process has more rights than whoever started it, and a registered layer is loaded even so.
        return None;
    }
    if env::var_os(DISABLE_VARIABLE).is_some() {
        return None;
    }
    env::var_os(ENVIRONMENT_VARIABLE).map(PathBuf::from).or_else(through_open_files)
}

/// The layer that belongs to the ring buffer folder, unless another user could have put it there.
pub fn layer_of(ring_buffer: &Path) -> Option<PathBuf> {
    is_private(ring_buffer).then(|| fs::read_to_string(ring_buffer.join(LAYER)).ok())?.map(PathBuf::from)
}

/// The bytes of the path that was given to [`RingBuffer::publish_output`](super::RingBuffer::publish_output).
pub fn output_of(ring_buffer: &Path) -> io::Result<Vec<u8>> {
    fs::read(ring_buffer.join(OUTPUT))
}

#[cfg(unix)]
fn is_private(folder: &Path) -> bool {
    use std::os::unix::fs::MetadataExt;
    // SAFETY: this only reads an id of the process.
    let user = unsafe { libc::geteuid() };
    folder.symlink_metadata().is_ok_and(|about| about.is_dir() && about.uid() == user && about.mode() & 0o022 == 0)
}

#[cfg(not(unix))]
fn is_private(_: &Path) -> bool {
    false
}

/// Looks at this process and then at its ancestors. Systems without `/proc` give nothing.
fn through_open_files() -> Option<PathBuf> {
    let parent = |process: &PathBuf| {
        let status = fs::read(process.join("status")).ok()?;
        let status = String::from_utf8_lossy(&status);
        Some(Path::new("/proc").join(status.lines().find_map(|line| line.strip_prefix("PPid:"))?.trim()))
    };
    let files = std::iter::successors(Some(PathBuf::from("/proc/self")), parent)
        .filter_map(|process| process.join("fd").read_dir().ok())
        .flatten()
        .filter_map(|entry| entry.ok()?.path().read_link().ok());
    let mut ring_buffers =
        files.filter(|file| file.ends_with(BEACON)).filter_map(|file| Some(file.parent()?.to_owned()));
    ring_buffers.find(|ring_buffer| is_private(ring_buffer) && super::has_consumer(ring_buffer))
}
