//! Tells a process from its forked children without a system call.

use std::io;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU32, Ordering};

static FORKS: AtomicU32 = AtomicU32::new(0);

extern "C" fn count_fork() {
    FORKS.fetch_add(1, Ordering::Relaxed);
}

/// Stands for the process that made it.
pub(super) struct Process {
    forks: u32,
}

impl Process {
    pub fn current() -> io::Result<Self> {
        static STATUS: OnceLock<i32> = OnceLock::new();
        // SAFETY: the handler only touches an atomic, which is allowed in the child of a fork.
        match *STATUS.get_or_init(|| unsafe { libc::pthread_atfork(None, None, Some(count_fork)) }) {
            0 => Ok(Self { forks: FORKS.load(Ordering::Relaxed) }),
            code => Err(io::Error::from_raw_os_error(code)),
        }
    }

    pub fn is_current(&self) -> bool {
        self.forks == FORKS.load(Ordering::Relaxed)
    }
}
