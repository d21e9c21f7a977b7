//! Runs a function in a copy of this process, where it may crash, loop or eat memory and harm nothing.

#![allow(unsafe_code)]

use std::io::{self, PipeWriter, Read, Write};
use std::os::fd::AsRawFd;
use std::panic::{AssertUnwindSafe, catch_unwind};

const SECONDS: u32 = 30;
/// On top of what this process has mapped.
const MORE_BYTES: u64 = 2 << 30;

/// The last byte of an answer. One that is cut short ends in text instead, which holds neither.
const SUCCEEDED: u8 = 0xfe;
const FAILED: u8 = 0xff;

/// `work` must take no lock that another thread may hold.
pub fn run(work: impl FnOnce() -> Result<String, String>) -> Result<String, String> {
    let cannot_start = |cause| format!("cannot start a process for it: {cause}");
    let (mut reader, writer) = io::pipe().map_err(cannot_start)?;
    // SAFETY: the child only computes, allocates, which the C library allows after a fork, and writes to the pipe.
    let child = match unsafe { libc::fork() } {
        ..0 => return Err(cannot_start(io::Error::last_os_error())),
        0 => answer(work, writer),
        child => child,
    };
    drop(writer);
    let (mut bytes, mut status) = (Vec::new(), 0);
    let read = reader.read_to_end(&mut bytes);
    drop(reader);
    // SAFETY: the process is our child, and `status` is writable.
    while unsafe { libc::waitpid(child, &mut status, 0) } < 0
        && io::Error::last_os_error().kind() == io::ErrorKind::Interrupted
    {}
    read.map_err(|cause| format!("cannot read its answer: {cause}"))?;
    let (last, text) = (bytes.pop(), String::from_utf8_lossy(&bytes).into_owned());
    match (last, libc::WTERMSIG(status)) {
        (Some(SUCCEEDED), _) => Ok(text),
        (Some(FAILED), _) => Err(text),
        (_, libc::SIGALRM) => Err(format!("it did not finish in {SECONDS} seconds")),
        _ => Err("it crashed; spirv-val can tell whether the module is at fault".into()),
    }
}

fn answer(work: impl FnOnce() -> Result<String, String>, mut pipe: PipeWriter) -> ! {
    let pages =
        std::fs::read_to_string("/proc/self/statm").ok().and_then(|text| text.split(' ').next()?.parse::<u64>().ok());
    // SAFETY: these change only this process, which ends below and never returns to its caller.
    unsafe {
        for signal in [libc::SIGSEGV, libc::SIGBUS, libc::SIGILL, libc::SIGFPE, libc::SIGABRT, libc::SIGALRM] {
            libc::signal(signal, libc::SIG_DFL);
        }
        libc::setrlimit(libc::RLIMIT_CORE, &libc::rlimit { rlim_cur: 0, rlim_max: 0 });
        if let Some(bytes) = pages.map(|pages| pages * libc::sysconf(libc::_SC_PAGESIZE) as u64 + MORE_BYTES) {
            libc::setrlimit(libc::RLIMIT_AS, &libc::rlimit { rlim_cur: bytes, rlim_max: bytes });
        }
        // The last words of a failed assertion are not for the user.
        if pipe.as_raw_fd() != libc::STDERR_FILENO {
            libc::close(libc::STDERR_FILENO);
        }
        libc::alarm(SECONDS);
    }
    if let Ok(result) = catch_unwind(AssertUnwindSafe(work)) {
        let (text, last) = result.map_or_else(|cause| (cause, FAILED), |text| (text, SUCCEEDED));
        // If this fails, the parent sees an answer that is cut short.
        let _ = pipe.write_all(text.as_bytes()).and_then(|()| pipe.write_all(&[last]));
    }
    // SAFETY: it runs none of the parent's exit handlers, and flushes none of its buffers.
    unsafe { libc::_exit(0) }
}

#[cfg(test)]
mod tests {
    use super::run;

    #[test]
    fn an_answer_comes_back_whole_and_a_crash_as_an_error() {
        assert_eq!(run(|| Ok("é".repeat(100_000))), Ok("é".repeat(100_000)));
        assert_eq!(run(|| Err("no".into())), Err("no".into()));
        assert!(run(|| std::process::abort()).is_err_and(|cause| cause.starts_with("it crashed")));
    }
}
