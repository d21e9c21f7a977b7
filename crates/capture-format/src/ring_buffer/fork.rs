//! Tells a process from its forked children without a system call.

use std::io;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU32, Ordering};

static FORKS: AtomicU32 = AtomicU32::new(0);

/// Returns 0, or an error number.
#[cfg(unix)]
fn count_forks() -> i32 {
    extern "C" fn count() {
        FORKS.fetch_add(1, Ordering::Relaxed);
    }
    // SAFETY: the handler only touches an atomic, which is allowed in the child of a fork.
    unsafe { libc::pthread_atfork(None, None, Some(count)) }
}

#[cfg(not(unix))]
fn count_forks() -> i32 {
    0
}

/// Stands for the process that made it.
pub(super) struct Process {
    forks: u32,
}

impl Process {
    pub fn current() -> io::Result<Self> {
        static STATUS: OnceLock<i32> = OnceLock::new();
        match *STATUS.get_or_init(count_forks) {
            0 => Ok(Self { forks: FORKS.load(Ordering::Relaxed) }),
            code => Err(io::Error::from_raw_os_error(code)),
        }
    }

    pub fn is_current(&self) -> bool {
        self.forks == FORKS.load(Ordering::Relaxed)
    }
}
