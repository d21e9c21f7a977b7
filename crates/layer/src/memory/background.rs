//! A background thread that uploads and downloads mapped memory while the program makes no Vulkan call.
//!
//! Some programs poll mapped memory for a value that the device writes, or have a shader poll for one of theirs. With
//! pages of ours in between, both would wait for ever. The thread starts with the first submit that writes mapped
//! memory, and is parked while there is none.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Once;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{self, Thread};
use std::time::{Duration, Instant};
use vkscope_state::Cursor;

use super::downloads::Unfinished;
use crate::model::Model;
use crate::recorder::Recorder;

const MIN_PERIOD: Duration = Duration::from_millis(10);
/// The thread sleeps at least this many times as long as it has worked.
const REST_RATIO: u32 = 20;
/// A submit that is older than this may be waiting for the program.
const STALLED_AFTER: Duration = Duration::from_secs(1);

static IS_EXITING: AtomicBool = AtomicBool::new(false);
static IS_WORKING: AtomicBool = AtomicBool::new(false);

#[derive(Default)]
pub struct Background {
    thread: Option<Thread>,
}

impl Background {
    pub fn wake(&mut self, recorder: &'static Recorder) {
        if self.thread.is_none() {
            static AT_EXIT: Once = Once::new();
            // SAFETY: the library that has the function is never unloaded.
            AT_EXIT.call_once(|| _ = unsafe { libc::atexit(stop_at_exit) });
            let spawn = || thread::Builder::new().name("vkscope".into()).spawn(move || run(recorder));
            self.thread = without_signals(spawn).ok().map(|started| started.thread().clone());
        }
        self.thread.iter().for_each(Thread::unpark);
    }
}

fn run(recorder: &Recorder) {
    let mut period = MIN_PERIOD;
    loop {
        thread::sleep(period);
        IS_WORKING.store(true, Ordering::SeqCst);
        let round = || (!IS_EXITING.load(Ordering::SeqCst)).then(|| work(recorder));
        let outcome = catch_unwind(AssertUnwindSafe(round));
        IS_WORKING.store(false, Ordering::SeqCst);
        match outcome {
            Ok(Some((time, has_more))) => {
                period = MIN_PERIOD.max(time * REST_RATIO);
                if !has_more {
                    thread::park();
                }
            }
            Ok(None) => return,
            Err(panic) => return recorder.stop_for_panic(&*panic),
        }
    }
}

/// Returns how long it took, and whether the device may still write memory that the program can reach.
fn work(recorder: &Recorder) -> (Duration, bool) {
    let Model { memory, cursor: Cursor { state, .. }, .. } = &mut *recorder.model();
    let (began, log) = (Instant::now(), memory.log(recorder));
    memory.catch_up(log, state, Unfinished::Avoided);
    let submits = memory.in_flight.submits();
    if submits.iter().any(|submit| submit.submitted_at.elapsed() > STALLED_AFTER && !submit.batches.is_empty()) {
        memory.upload_all(log);
        memory.catch_up(log, state, Unfinished::All);
    } else if memory.deferred_since.is_some_and(|since| since.elapsed() > STALLED_AFTER) {
        // Other threads may keep batches in flight for ever.
        memory.catch_up(log, state, Unfinished::All);
    }
    (began.elapsed(), memory.has_reachable_writes() || memory.deferred_since.is_some())
}

/// The driver's own destructors come next, and must not meet a call of ours.
extern "C" fn stop_at_exit() {
    IS_EXITING.store(true, Ordering::SeqCst);
    // The wait has an end, because a forked child has the flag but not the thread.
    let began = Instant::now();
    while IS_WORKING.load(Ordering::SeqCst) && began.elapsed() < STALLED_AFTER {
        thread::yield_now();
    }
}

/// A thread that starts within `work` takes none of the program's signals.
#[cfg(unix)]
fn without_signals<T>(work: impl FnOnce() -> T) -> T {
    // SAFETY: a set of signals is plain data, and each pointer is to one.
    unsafe {
        let (mut all, mut before) = (std::mem::zeroed(), std::mem::zeroed());
        libc::sigfillset(&mut all);
        libc::pthread_sigmask(libc::SIG_BLOCK, &all, &mut before);
        let result = work();
        libc::pthread_sigmask(libc::SIG_SETMASK, &before, std::ptr::null_mut());
        result
    }
}

#[cfg(not(unix))]
fn without_signals<T>(work: impl FnOnce() -> T) -> T {
    work()
}
