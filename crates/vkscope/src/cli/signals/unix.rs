//! Signals: staying alive to finish a capture, while the program gets those that were meant for it.
//! A worker that runs a command gets them in the same way.

use std::ffi::{c_int, c_void};
use std::ptr;
use std::sync::atomic::{AtomicBool, AtomicI32, Ordering};

pub const CRASHES: [(c_int, &str); 5] = [
    (libc::SIGSEGV, "SIGSEGV"),
    (libc::SIGBUS, "SIGBUS"),
    (libc::SIGILL, "SIGILL"),
    (libc::SIGFPE, "SIGFPE"),
    (libc::SIGABRT, "SIGABRT"),
];
const ENDING_SIGNALS: [c_int; 4] = [libc::SIGINT, libc::SIGTERM, libc::SIGHUP, libc::SIGQUIT];

/// The process to pass signals on to, or 0.
static PROGRAM: AtomicI32 = AtomicI32::new(0);
/// The latest signal that came while there was no program, or 0.
static UNDELIVERED: AtomicI32 = AtomicI32::new(0);
static INTERRUPTED: AtomicBool = AtomicBool::new(false);
/// The signal for which a worker was killed, or 0.
static KILLED_FOR: AtomicI32 = AtomicI32::new(0);
static IS_WORKER: AtomicBool = AtomicBool::new(false);

type Handler = extern "C" fn(c_int, *mut libc::siginfo_t, *mut c_void);

/// Makes a write past `ulimit -f` fail like one to a full disk. A handler does not pass to the program, as ignoring
/// the signal would.
pub fn survive_file_size_limit() {
    extern "C" fn do_nothing(_: c_int, _: *mut libc::siginfo_t, _: *mut c_void) {}
    handle(libc::SIGXFSZ, do_nothing);
}

/// Makes this thread's reads of the terminal fail while the process is in the background, and not stop it.
pub fn survive_reading_in_background() {
    // SAFETY: the set is a valid one.
    unsafe {
        let mut signals = std::mem::zeroed();
        libc::sigemptyset(&mut signals);
        libc::sigaddset(&mut signals, libc::SIGTTIN);
        libc::pthread_sigmask(libc::SIG_BLOCK, &signals, ptr::null_mut());
    }
}

/// The handler must neither lock nor allocate.
pub fn on_crash(signal: c_int, handler: extern "C" fn(c_int)) {
    // SAFETY: all zeros is a valid `sigaction`.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        action.sa_sigaction = handler as usize;
        action.sa_flags = libc::SA_ONSTACK;
        libc::sigaction(signal, &action, ptr::null_mut());
    }
}

/// From now on, the signals that ask a process to end no longer end this one.
pub fn catch() {
    ENDING_SIGNALS.into_iter().for_each(|signal| handle(signal, pass_on));
}

/// Lets the first such signal stop the work in good order. The second ends the process.
pub fn catch_once() {
    extern "C" fn note(signal: c_int, _: *mut libc::siginfo_t, _: *mut c_void) {
        INTERRUPTED.store(true, Ordering::SeqCst);
        if !IS_WORKER.load(Ordering::SeqCst) {
            // SAFETY: `signal` is allowed in a signal handler.
            unsafe { libc::signal(signal, libc::SIG_DFL) };
        }
    }
    ENDING_SIGNALS.into_iter().for_each(|signal| handle(signal, note));
}

/// A worker gets a signal to its process group twice, since its parent passes each on. So only the parent counts them.
pub fn leave_repeats_to_parent() {
    IS_WORKER.store(true, Ordering::SeqCst);
}

/// For the parent of a worker: the first signal that asks it to end goes to the worker, and the second kills that.
pub fn relay() {
    extern "C" fn pass_on_or_kill(signal: c_int, _: *mut libc::siginfo_t, _: *mut c_void) {
        let is_second = INTERRUPTED.swap(true, Ordering::SeqCst);
        if is_second {
            KILLED_FOR.store(signal, Ordering::SeqCst);
        }
        match PROGRAM.load(Ordering::SeqCst) {
            0 => UNDELIVERED.store(signal, Ordering::SeqCst),
            worker => send(worker, if is_second { libc::SIGKILL } else { signal }),
        }
    }
    ENDING_SIGNALS.into_iter().for_each(|signal| handle(signal, pass_on_or_kill));
}

/// Ends this process with the signal that ended its worker, which a shell tells from an exit code.
pub fn die_of(signal: c_int) {
    let signal = Some(KILLED_FOR.load(Ordering::SeqCst)).filter(|second| *second != 0).unwrap_or(signal);
    // SAFETY: these only read the limit that they are given. The core that matters is the worker's.
    unsafe {
        libc::setrlimit(libc::RLIMIT_CORE, &libc::rlimit { rlim_cur: 0, rlim_max: 0 });
        libc::signal(signal, libc::SIG_DFL);
        libc::raise(signal);
    }
}

/// Passes caught signals on to `program`, starting with one that came while it was being started.
pub fn forward_to(program: u32) {
    PROGRAM.store(program.cast_signed(), Ordering::SeqCst);
    match UNDELIVERED.swap(0, Ordering::SeqCst) {
        0 => {}
        signal => send(program.cast_signed(), signal),
    }
}

/// To be called once the program has ended, since its id may then go to another process.
pub fn stop_forwarding() {
    PROGRAM.store(0, Ordering::SeqCst);
}

/// Whether any signal has been caught.
pub fn was_interrupted() -> bool {
    INTERRUPTED.load(Ordering::SeqCst)
}

extern "C" fn pass_on(signal: c_int, information: *mut libc::siginfo_t, _: *mut c_void) {
    INTERRUPTED.store(true, Ordering::SeqCst);
    // SAFETY: the kernel passes valid information to a handler that was installed with SA_SIGINFO.
    let is_from_kernel = unsafe { (*information).si_code } > 0;
    match PROGRAM.load(Ordering::SeqCst) {
        0 => UNDELIVERED.store(signal, Ordering::SeqCst),
        // The terminal's keys signal the whole foreground group, and many programs take a second Ctrl-C as "abort".
        _ if is_from_kernel && signal != libc::SIGHUP => {}
        program => send(program, signal),
    }
}

fn send(program: i32, signal: c_int) {
    // SAFETY: `kill` touches no memory, and is allowed in a signal handler.
    unsafe { libc::kill(program, signal) };
}

/// Leaves a signal alone if it is ignored, as under `nohup`, so that the program inherits that.
fn handle(signal: c_int, handler: Handler) {
    // SAFETY: all zeros is a valid `sigaction`, and our handlers use only atomics and `kill`.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, ptr::null(), &mut action);
        if action.sa_sigaction != libc::SIG_IGN {
            action.sa_sigaction = handler as usize;
            action.sa_flags = libc::SA_SIGINFO | libc::SA_RESTART;
            libc::sigaction(signal, &action, ptr::null_mut());
        }
    }
}
