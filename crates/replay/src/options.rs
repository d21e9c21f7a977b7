//! What a replay is asked to do, and what it tells afterwards.

use std::time::Duration;

use crate::Finding;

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
