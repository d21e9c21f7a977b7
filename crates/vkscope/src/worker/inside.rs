//! The parts from which the `vkscope` program builds its workers and their parents.
//!
//! Only a program that is to be started as a worker needs them. Both sides must be of one release, and these
//! items may change in any.

use std::path::Path;

pub use vkscope_capture_format::is_capture;
pub use vkscope_export::frame_of_screenshot;
use vkscope_regression::Job;
pub use vkscope_regression::WORKER_TASK as TEST_TASK;
pub use vkscope_replay::Blame;
pub use vkscope_system::worker::{
    Channel, Client, Ending, KIND_VARIABLE, LOG_VARIABLE, Link, Refusal, Setup, Silence, StagedFile, Worker,
    relay_logs, serve,
};
pub use vkscope_system::{Publisher, Replacement, end_with_parent, private_folder, signal_of};

pub use super::glsl::{GLSL_STAGES, compile_glsl};
pub use super::session::{TASK as SESSION_TASK, serve_capture, serve_dump};
pub use super::shaders::{TASK as SHADERS_TASK, serve as serve_shaders};
use crate::{Capture, ExtractError, Selection, regression};

/// Does the replay that a suite or a diff has described in `folder`, and leaves its trace there.
///
/// The inner error is about the capture or the device.
pub fn run_test(folder: &Path, capture: &Capture) -> Result<Result<(), ExtractError>, regression::Error> {
    let (job, frames) = (Job::open(folder)?, capture.summary().frames);
    let selection = job.frames.parse::<Selection>();
    let selection = selection.map_err(|cause| regression::Error::Damaged { path: folder.into(), cause })?;
    match selection.resolve(frames).map(|numbers| job.run(capture, numbers.ranges())) {
        Err(missing) => {
            Ok(Err(ExtractError::NoSuchFrame { path: capture.path().into(), frame: missing.number, frames }))
        }
        Ok(Err(regression::Error::Extract(error))) => Ok(Err(ExtractError::of(capture)(error))),
        Ok(other) => other.map(Ok),
    }
}

/// Refuses a folder that holds anything but a dump, which a worker must not be allowed to write.
pub fn check_dump_folder(folder: &Path) -> Result<(), ExtractError> {
    vkscope_export::check_dump_folder(folder).map_err(ExtractError::at(folder))
}
