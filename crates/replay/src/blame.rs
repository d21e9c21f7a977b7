//! Which call the driver is working on, kept where a signal handler can read it.

use std::cell::Cell;
use std::fmt;
use std::sync::atomic::{AtomicU64, Ordering};

use vkscope_format::CallIndex;

/// The oldest and the newest submit that the device may be running; 0 if there is none.
static RUNNING: [AtomicU64; 2] = [AtomicU64::new(0), AtomicU64::new(0)];

thread_local! {
    static IN_DRIVER: Cell<Option<(CallIndex, &'static str)>> = const { Cell::new(None) };
}

pub enum Blame {
    Call(CallIndex, &'static str),
    Submits(CallIndex, CallIndex),
}

impl Blame {
    /// What a crash of this thread is due to, if a replay's driver is at work. It takes no lock and allocates nothing.
    pub fn now() -> Option<Self> {
        let [oldest, newest] = [0, 1].map(|end| CallIndex(RUNNING[end].load(Ordering::Relaxed)));
        let in_driver = IN_DRIVER.get().map(|(index, command)| Self::Call(index, command));
        in_driver.or((newest.0 != 0).then_some(Self::Submits(oldest, newest)))
    }
}

impl fmt::Display for Blame {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Call(index, command) => write!(out, "call {index} ({command})"),
            Self::Submits(oldest, newest) if oldest == newest => write!(out, "call {oldest} (a submit)"),
            Self::Submits(oldest, newest) => write!(out, "call {oldest} (a submit), or a submit up to call {newest}"),
        }
    }
}

pub fn during<T>(index: CallIndex, command: &'static str, work: impl FnOnce() -> T) -> T {
    let outer = IN_DRIVER.replace(Some((index, command)));
    let result = work();
    IN_DRIVER.set(outer);
    result
}

pub fn set_running(submits: impl Iterator<Item = CallIndex> + Clone) {
    for (end, index) in RUNNING.iter().zip([submits.clone().min(), submits.max()]) {
        end.store(index.unwrap_or_default().0, Ordering::Relaxed);
    }
}
