use std::ffi::OsStr;
use std::fs::{File, TryLockError};
use std::io;
use std::os::fd::{AsRawFd, FromRawFd, OwnedFd};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::FileExt;
use std::os::unix::net::UnixStream;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus};

use rustix::io::{FdFlags, fcntl_setfd};
use rustix::process::{Pid, Signal, WaitId, WaitIdOptions, kill_process_group, waitid};

/// Tells a worker the descriptor of its channel.
const CHANNEL_VARIABLE: &str = "VKSCOPE_WORKER_CHANNEL";

pub fn read_exact_at(file: &File, bytes: &mut [u8], offset: u64) -> io::Result<()> {
    file.read_exact_at(bytes, offset)
}

pub fn write_all_at(file: &File, bytes: &[u8], offset: u64) -> io::Result<()> {
    file.write_all_at(bytes, offset)
}

/// The inverse of `OsStr::as_encoded_bytes`, for bytes that may come from anyone.
pub fn path_from_bytes(bytes: &[u8]) -> PathBuf {
    OsStr::from_bytes(bytes).into()
}

/// On the file system that has `folder`. `None` if that does not tell.
pub fn free_bytes(folder: &Path) -> Option<u64> {
    let system = rustix::fs::statvfs(folder).ok()?;
    (system.f_blocks > 0).then(|| system.f_bavail.saturating_mul(system.f_frsize))
}

/// False if the file's permissions keep this user from writing it.
pub fn may_write(path: &Path) -> bool {
    rustix::fs::access(path, rustix::fs::Access::WRITE_OK) != Err(rustix::io::Errno::ACCESS)
}

/// The lock lasts as long as the file. Unless it `waits`, it fails with `WouldBlock` if another process has it.
pub fn lock_folder(folder: &Path, waits: bool) -> io::Result<File> {
    let file = File::open(folder)?;
    match if waits { file.lock().map_err(TryLockError::Error) } else { file.try_lock() } {
        Err(TryLockError::WouldBlock) => Err(io::ErrorKind::WouldBlock.into()),
        // Some network file systems have no locks, which is no reason to refuse them.
        _ => Ok(file),
    }
}

/// A temporary file with no name in any folder, so that nothing is left behind however the process ends.
pub struct ScratchFile(File);

impl ScratchFile {
    pub fn new() -> io::Result<Self> {
        tempfile::tempfile().map(Self)
    }

    pub fn path(&self) -> PathBuf {
        format!("/dev/fd/{}", self.0.as_raw_fd()).into()
    }
}

/// The signal that ended a process.
pub fn signal_of(status: ExitStatus) -> Option<i32> {
    status.signal()
}

/// Only Linux can do this.
pub fn end_with_parent() {
    #[cfg(target_os = "linux")]
    let _ = rustix::process::set_parent_process_death_signal(Some(Signal::KILL));
}

/// Makes the process the first of a group, so that [`kill_group`] ends all that it starts.
pub fn lead_group(command: &mut Command) {
    command.process_group(0);
}

/// Does not reap the process, so its id cannot pass to another before its group is killed.
pub fn is_running(child: &mut Child) -> bool {
    let options = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
    matches!(waitid(WaitId::Pid(Pid::from_child(child)), options), Ok(None))
}

pub fn kill_group(child: &Child) {
    let _ = kill_process_group(Pid::from_child(child), Signal::KILL);
}

/// Returns this side's reader and writer. `command` holds the other side until it is dropped.
///
/// The channel is none of the standard streams, which belong to the user and to what a driver prints.
#[allow(unsafe_code)]
pub fn give_channel(command: &mut Command) -> io::Result<(File, File)> {
    let (ours, theirs) = UnixStream::pair()?;
    command.env(CHANNEL_VARIABLE, theirs.as_raw_fd().to_string());
    // SAFETY: the closure makes one system call, and neither locks nor allocates.
    unsafe { command.pre_exec(move || Ok(fcntl_setfd(&theirs, FdFlags::empty())?)) };
    let ours = File::from(OwnedFd::from(ours));
    Ok((ours.try_clone()?, ours))
}

/// The worker's reader and writer. To be called once.
#[allow(unsafe_code)]
pub fn take_channel() -> Option<(File, File)> {
    let descriptor = std::env::var(CHANNEL_VARIABLE).ok()?.parse().ok().filter(|descriptor| *descriptor > 2)?;
    // SAFETY: `give_channel` left this descriptor open for this process, and nothing else in it owns it.
    let socket = unsafe { File::from_raw_fd(descriptor) };
    Some((socket.try_clone().ok()?, socket))
}
