//! Waiting for what another process does.

use std::thread::sleep;
use std::time::Duration;

#[track_caller]
pub fn wait_for<T>(what: &str, find: impl Fn() -> Option<T>) -> T {
    for _ in 0..30_000 {
        if let Some(found) = find() {
            return found;
        }
        sleep(Duration::from_millis(2));
    }
    panic!("waited in vain for {what}");
}
