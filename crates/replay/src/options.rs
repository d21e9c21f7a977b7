//! The options of a replay, and the report that it returns.

use std::time::Duration;

use crate::{Experiments, Extras, Finding, HashCheck};

#[derive(Clone)]
pub struct Options {
    /// An index, or part of a name. Without it, the captured device if it is there, else the most capable one.
    pub device: Option<String>,
    /// Run under the Khronos validation layer.
    pub validate: bool,
    /// How long one submit may take before it counts as a hang.
    pub timeout: Duration,
    /// Play the capture this many more times, and time the frames. The first round, which compiles, is not timed.
    pub loops: u32,
    /// Keep the program's queues apart where the device has as many, so that their work overlaps as it did.
    pub several_queues: bool,
    /// Compare the hashes that the capture holds.
    pub check_hashes: bool,
    /// Have the driver keep the statistics and the machine code of its pipelines.
    pub executables: bool,
    pub extras: Extras,
    pub experiments: Experiments,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            device: None,
            validate: false,
            timeout: Duration::from_secs(300),
            loops: 0,
            several_queues: false,
            check_hashes: false,
            executables: false,
            extras: Extras::default(),
            experiments: Experiments::default(),
        }
    }
}

#[derive(Clone, Default)]
pub struct Report {
    /// The names of the devices that it ran on.
    pub devices: Vec<String>,
    pub calls: u64,
    pub draws: u64,
    /// The most queues that one device ran the program's work on.
    pub queues: usize,
    /// What the capture lacks, and where the replay departed from it in a way that can matter. Any note makes the
    /// verdict of a test `inexact`.
    pub notes: Vec<String>,
    pub findings: Vec<Finding>,
    /// For each loop, how long each frame took: from its first call until the device had finished it.
    pub frame_times: Vec<Vec<Duration>>,
    pub hashes: HashCheck,
    /// Shaders were changed to translate the addresses that they follow.
    pub has_translated_addresses: bool,
    /// Buffers got their captured addresses again.
    pub has_captured_addresses: bool,
}
