//! Issues recorded calls again through ash, on any driver and with no display.
//!
//! Only objects that a draw's result depends on are made again. Queues, fences, semaphores, command buffers, memory
//! objects, framebuffers and swapchains exist in `vkscope-state` alone: each batch is recorded afresh when its turn in
//! GPU order comes, and goes to one queue. So no wait can deadlock, and an [`Observer`] can look between any two draws.

mod adapter;
mod addresses;
mod batch;
mod calls;
mod device;
mod driver;
mod error;
mod features;
mod freshness;
mod gpu;
mod images;
mod memory;
mod objects;
mod observer;
mod pass;
mod probe;
mod queries;
mod rebinding;
mod recorder;
mod session;
mod submissions;
mod subpasses;
mod validation;

use std::time::Duration;

use vkscope_format::Capture;

pub use error::Error;
pub use observer::{Draw, Needs, Observer};
pub use probe::{Probe, ReadId, Reading, Receiver, Subresource};
pub use validation::Finding;

type Map<K, V> = rustc_hash::FxHashMap<K, V>;

#[derive(Clone)]
pub struct Options {
    /// An index, or part of a name. Without it, the captured device if it is there, else the most capable one.
    pub device: Option<String>,
    /// Run under the Khronos validation layer.
    pub validate: bool,
    /// How long one submit may take before it counts as a hang.
    pub timeout: Duration,
}

impl Default for Options {
    fn default() -> Self {
        Self { device: None, validate: false, timeout: Duration::from_secs(300) }
    }
}

#[derive(Default)]
pub struct Report {
    /// The names of the devices that it ran on.
    pub devices: Vec<String>,
    pub calls: u64,
    pub draws: u64,
    /// Where the replay departed from the capture in a way that can matter.
    pub notes: Vec<String>,
    pub findings: Vec<Finding>,
}

pub fn replay(capture: &Capture, options: &Options, observer: &mut dyn Observer) -> Result<Report, Error> {
    session::run(capture, options, observer)
}
