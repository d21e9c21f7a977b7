//! Which call the driver is working on, kept where a signal handler can read it.

use std::cell::Cell;
use std::fmt;
use std::sync::atomic::{AtomicPtr, AtomicU64, Ordering};
use std::time::{Duration, Instant};

use vkscope_capture_format::CallIndex;

/// The oldest and the newest submit that the device may be running; 0 if there is none.
static RUNNING: [AtomicU64; 2] = [AtomicU64::new(0), AtomicU64::new(0)];

/// Counts entries into the driver and returns from it, so it is odd during a call.
static CROSSINGS: AtomicU64 = AtomicU64::new(0);
/// The call that a replay has got to, or 0. It makes calls of its own for that one, and drivers have threads.
static REACHED: AtomicU64 = AtomicU64::new(0);
static LATEST_INDEX: AtomicU64 = AtomicU64::new(0);
static LATEST_COMMAND: AtomicPtr<&'static str> = AtomicPtr::new(std::ptr::null_mut());
static TIMEOUT_SECONDS: AtomicU64 = AtomicU64::new(u64::MAX);

thread_local! {
    static IN_DRIVER: Cell<Option<(CallIndex, &'static str)>> = const { Cell::new(None) };
}

pub enum Blame {
    Call(CallIndex, &'static str),
    Submits(CallIndex, CallIndex),
    Near(CallIndex),
}

impl Blame {
    /// The call to blame for a crash of this thread, if a replay is under way. It takes no lock and allocates nothing.
    pub fn now() -> Option<Self> {
        let [oldest, newest] = [0, 1].map(|end| CallIndex(RUNNING[end].load(Ordering::Relaxed)));
        let in_driver = IN_DRIVER.get().map(|(index, command)| Self::Call(index, command));
        let reached = CallIndex(REACHED.load(Ordering::Relaxed));
        let near = (reached.0 != 0).then_some(Self::Near(reached));
        in_driver.or((newest.0 != 0).then_some(Self::Submits(oldest, newest))).or(near)
    }

    /// Returns only when one call has stayed inside the driver for the time-out of a replay, which it also tells. That
    /// replay can never report it, so this is for another thread of a process that runs one replay at a time.
    pub fn wait_for_hang() -> (Self, Duration) {
        let mut seen = (0, Instant::now());
        loop {
            std::thread::sleep(Duration::from_millis(250));
            let (crossings, timeout) =
                (CROSSINGS.load(Ordering::Acquire), Duration::from_secs(TIMEOUT_SECONDS.load(Ordering::Relaxed)));
            if crossings != seen.0 || crossings.is_multiple_of(2) {
                seen = (crossings, Instant::now());
            } else if seen.1.elapsed() > timeout {
                // SAFETY: only `during` stores to it, and what it stores is static.
                let command = unsafe { LATEST_COMMAND.load(Ordering::Relaxed).as_ref() };
                return (
                    Self::Call(CallIndex(LATEST_INDEX.load(Ordering::Relaxed)), command.copied().unwrap_or_default()),
                    timeout,
                );
            }
        }
    }
}

impl fmt::Display for Blame {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Call(index, command) => write!(out, "call {index} ({command})"),
            Self::Near(index) => write!(out, "call {index}, or one before it"),
            Self::Submits(oldest, newest) if oldest == newest => write!(out, "call {oldest} (a submit)"),
            Self::Submits(oldest, newest) => write!(out, "call {oldest} (a submit), or a submit up to call {newest}"),
        }
    }
}

pub fn set_timeout(timeout: Duration) {
    TIMEOUT_SECONDS.store(timeout.as_secs().max(1), Ordering::Relaxed);
}

pub fn set_latest(call: Option<CallIndex>) {
    REACHED.store(call.unwrap_or_default().0, Ordering::Relaxed);
}

pub fn during<T>(index: CallIndex, command: &'static &'static str, work: impl FnOnce() -> T) -> T {
    // A plain store, since an atomic addition would cost more than many a command does.
    let cross = || CROSSINGS.store(CROSSINGS.load(Ordering::Relaxed).wrapping_add(1), Ordering::Release);
    LATEST_INDEX.store(index.0, Ordering::Relaxed);
    LATEST_COMMAND.store(std::ptr::from_ref(command).cast_mut(), Ordering::Relaxed);
    cross();
    let result = beside(index, command, work);
    cross();
    result
}

/// As [`during`], on another thread than the replay's. A hang shows once the replay waits for that thread.
pub fn beside<T>(index: CallIndex, command: &'static str, work: impl FnOnce() -> T) -> T {
    IN_DRIVER.set(Some((index, command)));
    let result = work();
    IN_DRIVER.set(None);
    result
}

pub fn set_running(submits: impl Iterator<Item = CallIndex> + Clone) {
    for (end, index) in RUNNING.iter().zip([submits.clone().min(), submits.max()]) {
        end.store(index.unwrap_or_default().0, Ordering::Relaxed);
    }
}
