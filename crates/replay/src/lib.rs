//! Issues recorded calls again through ash, on any driver and with no display.
//!
//! Only objects that a draw's result depends on are made again. Queues, fences, semaphores, command buffers, memory
//! objects, framebuffers and swapchains exist in `vkscope-state` alone: each batch is recorded afresh when it is next
//! in GPU order, and by default goes to one queue. So no wait can deadlock, and an [`Observer`] can look between any
//! two draws.

mod acceleration;
mod adapter;
mod addresses;
mod answers;
mod application;
mod batch;
mod blame;
mod build_inputs;
mod calls;
mod checkpoints;
mod compatibility;
mod compiles;
mod cores;
mod descriptor_sets;
mod destroyed;
mod device;
mod dirty_tracker;
mod driver;
mod error;
mod executables;
mod experiments;
mod extras;
mod features;
mod formats;
mod gpu;
mod heaps;
mod images;
mod line_reads;
mod lookahead;
mod memory;
mod objects;
mod observer;
mod options;
mod overwriting;
mod parts;
mod pass;
mod placeholder;
mod player;
mod probe;
mod profile_queries;
mod push_descriptors;
mod queries;
mod queues;
mod rebinding;
mod recorder;
mod saved_texels;
mod scratch;
mod session;
mod single_sampled;
mod sparse;
mod submissions;
mod subpasses;
mod texel_reads;
mod timelines;
mod validation;
mod variants;

use std::rc::Rc;

use vkscope_capture_format::Capture;

use driver::Driver;

pub use blame::Blame;
pub use compatibility::{Compatibility, Requirement};
pub use cores::map_on_all_cores;
pub use dirty_tracker::Source;
pub use error::Error;
pub use executables::{DriverView, DriverViews, Executable, Representation, Statistic, StatisticValue, executables};
pub use experiments::{ContentsReplacement, Experiments, Override, ShaderReplacement};
pub use extras::Extras;
pub use line_reads::{Bounds, Lines};
pub use observer::{Draw, Needs, Observer, WantedParts};
pub use options::{Options, Report};
pub use player::{Contents, HashCheck, HashDifference, Sink};
pub use probe::{Probe, ReadId, Reading, Receiver, Subresource};
pub use profile_queries::{Measurement, ProfileQuery, STATISTICS};
pub use rebinding::Rebinding;
pub use saved_texels::SavedTexel;
pub use scratch::Scratch;
pub use session::{CHECKPOINT_BYTES, Seeks, Session};
pub use validation::Finding;
pub use variants::{Code, Setting, Variant};

type Map<K, V> = rustc_hash::FxHashMap<K, V>;

/// Plays a capture from its start, on a device that lasts only for that.
pub fn replay(capture: &Capture, options: &Options, observer: &mut dyn Observer) -> Result<Report, Error> {
    Session::for_one_question(capture).play(options, observer)
}

/// What the capture really needs and the device lacks. Nothing is replayed.
pub fn compatibility(capture: &Capture, options: &Options) -> Result<Compatibility, Error> {
    compatibility::find(&Rc::new(Driver::load(options, capture)?), capture, options)
}
