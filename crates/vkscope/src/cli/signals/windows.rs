//! What `unix.rs` does, as far as the C runtime has it. The console gives Ctrl-C to the program itself.

use std::ffi::c_int;
use std::sync::atomic::{AtomicBool, Ordering};

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

pub const CRASHES: [(c_int, &str); 4] =
    [(libc::SIGSEGV, "SIGSEGV"), (libc::SIGILL, "SIGILL"), (libc::SIGFPE, "SIGFPE"), (libc::SIGABRT, "SIGABRT")];

/// A handler is removed when it is called.
pub fn on_crash(signal: c_int, handler: extern "C" fn(c_int)) {
    // SAFETY: the handler has the signature that the runtime calls.
    unsafe { libc::signal(signal, handler as usize) };
}

pub fn catch() {
    extern "C" fn note_and_stay(_: c_int) {
        INTERRUPTED.store(true, Ordering::SeqCst);
        catch();
    }
    on_crash(libc::SIGINT, note_and_stay);
}

pub fn catch_once() {
    extern "C" fn note(_: c_int) {
        INTERRUPTED.store(true, Ordering::SeqCst);
    }
    on_crash(libc::SIGINT, note);
}

pub fn was_interrupted() -> bool {
    INTERRUPTED.load(Ordering::SeqCst)
}

pub fn survive_file_size_limit() {}

pub fn survive_reading_in_background() {}

pub fn forward_to(_program: u32) {}

pub fn stop_forwarding() {}

pub fn leave_repeats_to_parent() {}

pub fn relay() {}

pub fn die_of(_signal: c_int) {}
