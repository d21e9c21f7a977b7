//! The task of a worker that holds one capture's [`Session`](crate::Session), or one dump, for the viewer and for Python.

mod capture;
mod dump;
mod listing;
mod protocol;
mod reading;
mod slices;

use std::path::{Path, PathBuf};

use serde::Serialize;
use serde_json::value::{RawValue, to_raw_value};
use vkscope_system::worker::{Client, Refusal, Setup};

pub use self::capture::serve as serve_capture;
pub use self::dump::serve as serve_dump;
pub use self::protocol::*;
use crate::ExtractError;

/// Its arguments are the capture or the dump, and the device if one is chosen.
pub const TASK: &str = "session";

/// `folder` is for the worker's own files.
pub fn client(program: PathBuf, capture: &Path, folder: &Path, device: Option<&str>) -> Client {
    let task = [TASK.into(), capture.into()].into_iter().chain(device.map(Into::into)).collect();
    let setup = Setup { inputs: vec![capture.into()], temporary: Some(folder.into()), task, ..Setup::default() };
    Client::new(program, setup)
}

/// Words an error as the command does.
pub type Wording = fn(ExtractError) -> Refusal;

/// The JSON and the bytes of an answer's last reply.
type Answer = (Box<RawValue>, Vec<u8>);

enum Failure {
    Extract(ExtractError),
    Refused(Refusal),
}

impl From<ExtractError> for Failure {
    fn from(error: ExtractError) -> Self {
        Self::Extract(error)
    }
}

impl Failure {
    fn new(message: impl ToString) -> Self {
        Self::Refused(message.to_string().into())
    }

    fn refusal(self, wording: Wording) -> Refusal {
        match self {
            Self::Extract(error) => wording(error),
            Self::Refused(refusal) => refusal,
        }
    }
}

fn with_bytes(json: &impl Serialize, bytes: Vec<u8>) -> Result<Answer, Failure> {
    Ok((to_raw_value(json).map_err(Failure::new)?, bytes))
}

fn json_alone(json: &impl Serialize) -> Result<Answer, Failure> {
    with_bytes(json, Vec::new())
}
