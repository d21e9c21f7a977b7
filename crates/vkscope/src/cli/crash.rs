//! Turns a crash or a hang inside the driver into a message that names the call, and exit code 3.

use std::ffi::c_int;
use std::io::{Cursor, Write};

use vkscope_replay::Blame;

use crate::failure::DEVICE_FAILED;
use crate::terminal::say;

const SIGNALS: [(c_int, &str); 5] = [
    (libc::SIGSEGV, "SIGSEGV"),
    (libc::SIGBUS, "SIGBUS"),
    (libc::SIGILL, "SIGILL"),
    (libc::SIGFPE, "SIGFPE"),
    (libc::SIGABRT, "SIGABRT"),
];

pub fn report_driver_crashes() {
    std::thread::spawn(|| {
        let (blame, timeout) = Blame::wait_for_hang();
        say(format_args!("error: {blame}: the driver did not return from it in {timeout:?}"));
        // SAFETY: it touches no memory. The driver's exit handlers would wait for the call.
        unsafe { libc::_exit(DEVICE_FAILED.into()) }
    });
    for (signal, _) in SIGNALS {
        // SAFETY: all zeros is a valid `sigaction`, and the handler neither locks nor allocates.
        unsafe {
            let mut action: libc::sigaction = std::mem::zeroed();
            action.sa_sigaction = report as extern "C" fn(c_int) as usize;
            action.sa_flags = libc::SA_ONSTACK;
            libc::sigaction(signal, &action, std::ptr::null_mut());
        }
    }
}

extern "C" fn report(signal: c_int) {
    let Some(blame) = Blame::now() else {
        // SAFETY: both are allowed in a signal handler. The crash is not the driver's, and takes its usual course.
        unsafe {
            libc::signal(signal, libc::SIG_DFL);
            libc::raise(signal);
        }
        return;
    };
    let name = SIGNALS.iter().find(|(known, _)| *known == signal).map_or("", |(_, name)| name);
    let mut line = Cursor::new([0; 512]);
    let _ = writeln!(line, "error: {blame}: the driver crashed ({name})\n  try: --validate, or another --device");
    // SAFETY: both are allowed in a signal handler, and the bytes are inside the buffer.
    unsafe {
        libc::write(libc::STDERR_FILENO, line.get_ref().as_ptr().cast(), line.position() as usize);
        libc::_exit(DEVICE_FAILED.into());
    }
}
