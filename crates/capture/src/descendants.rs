//! Tells whether a program has left processes running, by a socket that they inherit.

use std::fs::File;
use std::io::{self, Read};
use std::process::Command;

use super::UnixStream;

/// Reaches its end when the program and all that inherited from it have gone.
pub(super) struct Descendants(Option<UnixStream>);

impl Descendants {
    /// The program also inherits `beacon`.
    #[cfg(unix)]
    pub fn of(command: &mut Command, beacon: &File) -> io::Result<Self> {
        use std::os::unix::process::CommandExt;

        use rustix::io::{FdFlags, fcntl_setfd};

        let (ours, theirs) = UnixStream::pair()?;
        ours.set_nonblocking(true)?;
        for file in [std::os::fd::OwnedFd::from(theirs), beacon.try_clone()?.into()] {
            // SAFETY: the closure makes one system call, which is allowed between fork and exec.
            unsafe { command.pre_exec(move || Ok(fcntl_setfd(&file, FdFlags::empty())?)) };
        }
        Ok(Self(Some(ours)))
    }

    /// A program inherits no socket here, so no descendants are ever seen.
    #[cfg(windows)]
    pub fn of(_: &mut Command, _: &File) -> io::Result<Self> {
        Ok(Self(None))
    }

    pub fn are_left(&self) -> bool {
        self.0.as_ref().is_some_and(|mut socket| !matches!(socket.read(&mut [0; 64]), Ok(0)))
    }
}
