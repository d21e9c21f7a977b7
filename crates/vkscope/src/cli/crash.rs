//! Turns a crash or a hang inside the driver into a message that names the call, and exit code 3; and a lack
//! of memory into one with exit code 2.

use std::ffi::c_int;
use std::io::{Cursor, Write};

use vkscope::worker::confinement;
use vkscope::worker::inside::Blame;

use crate::allocator;
use crate::failure::{BAD_INPUT, DEVICE_FAILED};
use crate::signals::{CRASHES, on_crash};
use crate::terminal::say;

const STDERR: c_int = 2;

pub fn report_driver_crashes() {
    std::thread::spawn(|| {
        let (blame, timeout) = Blame::wait_for_hang();
        say(format_args!("error: {blame}: the driver did not return from it in {timeout:?}"));
        // SAFETY: it touches no memory. The driver's exit handlers would wait for the call.
        unsafe { libc::_exit(DEVICE_FAILED.into()) }
    });
    CRASHES.into_iter().for_each(|(signal, _)| on_crash(signal, report));
}

extern "C" fn report(signal: c_int) {
    if signal == libc::SIGABRT && allocator::has_failed() {
        leave(b"error: out of memory\n  try: fewer frames or draws, or a machine with more memory\n", BAD_INPUT);
    }
    let Some(blame) = Blame::now() else {
        // SAFETY: both are allowed in a signal handler. The crash is not the driver's, and takes its usual course.
        unsafe {
            libc::signal(signal, libc::SIG_DFL);
            libc::raise(signal);
        }
        return;
    };
    let name = CRASHES.iter().find(|(known, _)| *known == signal).map_or("", |(_, name)| name);
    let mut line = Cursor::new([0; 512]);
    let who = if matches!(blame, Blame::Near(_)) { "the replay" } else { "the driver" };
    let _ = writeln!(line, "error: {blame}: {who} crashed ({name})\n  try: --validate, or another --device");
    if let Some(suggestion) = confinement::suggestion() {
        let _ = writeln!(line, "  try: {suggestion}");
    }
    leave(&line.get_ref()[..line.position() as usize], DEVICE_FAILED)
}

fn leave(message: &[u8], code: u8) -> ! {
    // SAFETY: both are allowed in a signal handler.
    unsafe {
        libc::write(STDERR, message.as_ptr().cast(), message.len() as _);
        libc::_exit(code.into())
    }
}
