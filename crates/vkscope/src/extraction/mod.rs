//! Draws, their bindings, resources, and contents.
//!
//! The types here are the stable public API, so they hide those of the crates below, which are free to change.

mod bindings;
mod draw;
mod draws;
mod dump;
mod error;
mod resources;

use std::io;
use std::time::Duration;

pub use bindings::{
    Binding, BindingArray, BufferRange, ImageRange, Place, PushConstants, ResourceBindings, Shader, Target,
};
pub use draw::{Arguments, Draw};
pub use draws::{DrawFilter, Draws, DumpOptions, Dumped};
pub use dump::Dump;
pub use error::ExtractError;
pub use resources::{BufferInfo, ImageInfo, Resource, resources};
pub use vkscope_export::decode::{BlockType, Packing, TypeError, Value};
pub use vkscope_export::{Estimate, Export, Missing, free_bytes};
pub use vkscope_extraction::{
    After, Aspect, Before, Constant, Contents, Kind, Moment, Region, Request, ResourceId, Role, Side, TexelLayout,
    Undefined, Unreadable, Usage, Use,
};
pub use vkscope_image::read_png;
pub use vkscope_replay::{ContentsReplacement, Experiments, Override, ShaderReplacement};
pub use vkscope_state::DrawId;

use crate::{CallIndex, Capture, Session};

/// How to replay.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ReplayOptions {
    /// An index, or part of a name. Without it, the captured device if it is there, else the most capable one.
    pub device: Option<String>,
    /// Run under the Khronos validation layer.
    pub validate: bool,
    /// How long one submit may take before it counts as a hang.
    pub timeout: Duration,
    /// Keep the program's queues apart where the device has as many, so that their work overlaps as it did. A
    /// [`Session`] then replays from the start for each question.
    pub several_queues: bool,
    pub experiments: Experiments,
}

impl Default for ReplayOptions {
    fn default() -> Self {
        let vkscope_replay::Options { device, validate, timeout, several_queues, experiments, .. } = Default::default();
        Self { device, validate, timeout, several_queues, experiments }
    }
}

impl ReplayOptions {
    pub(crate) fn inner(&self) -> vkscope_replay::Options {
        let Self { device, validate, timeout, several_queues, experiments } = self.clone();
        vkscope_replay::Options { device, validate, timeout, several_queues, experiments, ..Default::default() }
    }
}

/// What a replay has to say besides its results.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct ReplayReport {
    /// The names of the devices that it ran on.
    pub devices: Vec<String>,
    /// What the capture lacks, and where the replay departed from it in a way that can matter.
    pub notes: Vec<String>,
    pub validation: Vec<ValidationFinding>,
}

/// One complaint of the validation layer, with the first call that caused it.
#[derive(Clone, Debug, serde::Serialize)]
#[non_exhaustive]
pub struct ValidationFinding {
    pub id: String,
    pub call: CallIndex,
    pub count: u64,
    pub message: String,
}

impl ReplayReport {
    pub(crate) fn of(report: vkscope_replay::Report) -> Self {
        let finding =
            |vkscope_replay::Finding { id, call, count, message, .. }| ValidationFinding { id, call, count, message };
        Self {
            devices: report.devices,
            notes: report.notes,
            validation: report.findings.into_iter().map(finding).collect(),
        }
    }
}

/// Answers any number of requests with one replay.
///
/// `receiver` gets each request's position and its answer, once and as it arrives, so contents need not pile up in
/// memory. `progress` is told the work done and the work in all, and returns whether to go on.
///
/// ```
/// use vkscope::{DrawFilter, Draws, Moment, Request};
///
/// # let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../captures/cube.vkcap");
/// let capture = vkscope::open(path.as_ref(), |_, _| true)?;
///
/// // The first target of each draw of the last frame, as that draw left it.
/// let mut requests = Vec::new();
/// let ask = |draw: vkscope::Draw| {
///     let target = draw.bindings().outputs.first().and_then(|output| output.target.resource());
///     let after = Moment::After { frame: draw.frame(), draw: draw.index() };
///     requests.extend(target.map(|target| Request::new(target, after)));
///     Ok(())
/// };
/// Draws::choose(&capture, &DrawFilter::default(), |_, _| true)?.list(ask, |_, _| true)?;
///
/// let mut sizes = vec![0; requests.len()];
/// let keep = |position: usize, answer: Result<vkscope::Contents, _>| {
///     sizes[position] = answer.map_err(std::io::Error::other)?.bytes.len();
///     Ok(())
/// };
/// vkscope::read(&capture, &requests, &Default::default(), keep, |_, _| true)?;
/// assert_eq!(sizes[0], 640 * 400 * 4);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn read(
    capture: &Capture,
    requests: &[Request],
    options: &ReplayOptions,
    receiver: impl FnMut(usize, Result<Contents, Unreadable>) -> io::Result<()>,
    progress: impl FnMut(u64, u64) -> bool,
) -> Result<ReplayReport, ExtractError> {
    Session::for_one_question(capture, options.clone()).read_all(requests, receiver, progress)
}
