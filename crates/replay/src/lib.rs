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
mod options;
mod pass;
mod probe;
mod queries;
mod rebinding;
mod recorder;
mod session;
mod submissions;
mod subpasses;
mod validation;

use std::rc::Rc;

use vkscope_format::Capture;

pub use error::Error;
pub use observer::{Draw, Needs, Observer};
pub use options::{Options, Report};
pub use probe::{Probe, ReadId, Reading, Receiver, Subresource};
pub use validation::Finding;

type Map<K, V> = rustc_hash::FxHashMap<K, V>;

pub fn replay(capture: &Capture, options: &Options, observer: &mut dyn Observer) -> Result<Report, Error> {
    let driver = Rc::new(driver::Driver::load(options)?);
    session::run(driver, capture, options, observer)
}
