//! Tells whether a program has left processes running, by a socket that they inherit.

use std::fs::File;
use std::io::{self, Read};
use std::process::Command;

use super::UnixStream;

/// Reaches its end when the program and all that inherited from it have gone.
pub(super) struct Descendants(UnixStream);

impl Descendants {
    /// The program also inherits `beacon`. On Windows it inherits neither, so no descendants are ever seen.
    #[cfg_attr(windows, expect(unused_variables))]
    pub fn of(command: &mut Command, beacon: &File) -> io::Result<Self> {
        let (ours, theirs) = UnixStream::pair()?;
        ours.set_nonblocking(true)?;
        #[cfg(unix)]
        {
            use std::os::unix::process::CommandExt;

            use rustix::io::{FdFlags, fcntl_setfd};
            for file in [std::os::fd::OwnedFd::from(theirs), beacon.try_clone()?.into()] {
                // SAFETY: the closure makes one system call, which is allowed between fork and exec.
                unsafe { command.pre_exec(move || Ok(fcntl_setfd(&file, FdFlags::empty())?)) };
            }
        }
        Ok(Self(ours))
    }

    pub fn are_left(&self) -> bool {
        !matches!((&self.0).read(&mut [0; 64]), Ok(0))
    }
}
