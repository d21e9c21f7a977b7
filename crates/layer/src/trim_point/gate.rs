//! A gate that keeps the program's threads off its queues while a range of captured frames begins or ends.

use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use vkscope_registry::Command;

use crate::lock::lock;

#[derive(Default)]
pub struct Gate {
    traffic: Mutex<Traffic>,
    changed: Condvar,
    trimming: Mutex<()>,
}

#[derive(Default)]
struct Traffic {
    inside: usize,
    /// A thread that starts a region may close the gate while another ends a frame.
    closers: usize,
}

/// A thread holds this while it is inside the gate, for one call of the program.
pub struct Pass<'g>(&'g Gate);

/// Nobody enters until this is dropped.
pub struct Closed(Arc<Gate>);

impl Gate {
    /// Whether the command must pass the gate: it could race with a snapshot on a queue, a mapping, an image's layout
    /// or a whole device.
    pub fn is_for(command: &Command) -> bool {
        const STARTS: [&str; 8] = [
            "vkQueue",
            "vkDeviceWaitIdle",
            "vkDestroyDevice",
            "vkMapMemory",
            "vkUnmapMemory",
            "vkTransitionImageLayout",
            "vkCopyImageTo",
            "vkCopyMemoryToImage",
        ];
        STARTS.iter().any(|start| command.name.starts_with(start))
    }

    pub fn enter(&self) -> Pass<'_> {
        let open = self.changed.wait_while(lock(&self.traffic), |traffic| traffic.closers > 0);
        open.unwrap_or_else(PoisonError::into_inner).inside += 1;
        Pass(self)
    }

    pub fn close(self: &Arc<Self>) -> Closed {
        lock(&self.traffic).closers += 1;
        Closed(self.clone())
    }
}

impl Pass<'_> {
    /// Whether the gate has closed since this thread entered.
    pub fn is_overtaken(&self) -> bool {
        lock(&self.0.traffic).closers > 0
    }

    /// Leaves, and comes back when the gate is open.
    pub fn step_out(&self) {
        drop(Pass(self.0));
        std::mem::forget(self.0.enter());
    }
}

impl Drop for Pass<'_> {
    fn drop(&mut self) {
        let mut traffic = lock(&self.0.traffic);
        traffic.inside -= 1;
        if traffic.closers > 0 {
            self.0.changed.notify_all();
        }
    }
}

impl Closed {
    /// Keeps other threads that have closed the gate from trimming at the same time. Leave the gate before this.
    pub fn exclude_others(&self) -> MutexGuard<'_, ()> {
        lock(&self.0.trimming)
    }

    /// Returns whether all who were inside have left.
    pub fn wait_until_empty(&self, timeout: Duration) -> bool {
        let waited = self.0.changed.wait_timeout_while(lock(&self.0.traffic), timeout, |traffic| traffic.inside > 0);
        waited.unwrap_or_else(PoisonError::into_inner).0.inside == 0
    }
}

impl Drop for Closed {
    fn drop(&mut self) {
        lock(&self.0.traffic).closers -= 1;
        self.0.changed.notify_all();
    }
}
