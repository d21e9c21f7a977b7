//! Locking that ignores poisoning.

use std::sync::{Mutex, MutexGuard, PoisonError};

/// A panic stops the recording, so all that still goes through a poisoned lock is clean-up.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
