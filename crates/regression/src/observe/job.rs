//! What a worker and its parent tell each other, through the files of a folder.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fs, io};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use vkscope_replay::Experiments;
use vkscope_state::DrawId;

use super::Question;
use crate::Error;
use crate::hash::Hash;
use crate::trace::{DrawName, Plan, ResourcePart};

/// The files of a worker's folder.
pub(crate) const JOB: &str = "job.json";
pub(crate) const DRIVER: &str = "driver.json";
pub(crate) const PROGRESS: &str = "progress.json";
pub(crate) const TRACE: &str = "trace.json";
pub(crate) const ANSWER: &str = "answer.json";
pub(crate) const CAPTURE: &str = "written.vkcap";
pub(crate) const PACK: &str = "pack";

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub(crate) enum Mode {
    /// Only the results are read.
    #[default]
    Plain,
    Trace {
        keeps_pixels: bool,
        /// The shaders are kept too. All of each output is read, since a driver at fault may write anywhere.
        is_for_blame: bool,
    },
    /// Each draw is finished before the next is submitted, so that a crash or a hang has a name.
    Stepwise,
}

/// The frames whose draws a trace has.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) enum Traced {
    /// All up to the last that is judged.
    #[default]
    All,
    /// The judged ones, and those that feed them.
    Feeding,
    These(Vec<u32>),
}

/// What a baseline lets a worker skip.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Known {
    pub results: Vec<Hash>,
    pub plan: Option<Plan>,
    pub fills: bool,
}

/// Contents that the worker puts in place. Their bytes travel in a [file](Self::file_name).
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Substitute {
    pub draw: DrawId,
    pub is_after: bool,
    pub place: ResourcePart,
    pub hash: Hash,
    #[serde(skip)]
    pub bytes: Arc<Vec<u8>>,
}

impl Substitute {
    pub fn file_name(&self) -> String {
        format!("{}.raw", self.hash)
    }
}

/// The latest draw of a stepwise replay.
#[derive(Serialize, Deserialize)]
pub(crate) struct Progress {
    pub draw: DrawName,
    pub is_finished: bool,
}

/// What a worker process is to do.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Job {
    /// A range, as the user wrote it.
    pub frames: String,
    pub(crate) device: Option<String>,
    pub(crate) buffers: bool,
    pub(crate) mode: Mode,
    pub(crate) traced: Traced,
    /// With one, the worker leaves an answer and no trace.
    pub(crate) question: Option<Question>,
    /// Fill images where Vulkan leaves them undefined. A baseline can ask for that too.
    pub(crate) fills: bool,
    /// Fill them with another value than the usual one.
    pub(crate) fills_otherwise: bool,
    pub(crate) substitutes: Vec<Substitute>,
    /// By driver family.
    pub(crate) known: BTreeMap<String, Known>,
    pub(crate) experiments: Experiments,
    #[serde(skip)]
    pub(crate) folder: PathBuf,
}

pub(crate) fn write_json(path: &Path, value: &impl Serialize) -> Result<(), Error> {
    serde_json::to_vec(value)
        .map_err(io::Error::from)
        .and_then(|text| fs::write(path, text))
        .map_err(Error::writing(path))
}

pub(crate) fn read_json<T: DeserializeOwned>(path: &Path) -> Result<T, Error> {
    serde_json::from_slice(&fs::read(path).map_err(Error::reading(path))?).map_err(|error| Error::damaged(path, error))
}

impl Job {
    pub(crate) fn new(frames: &str, device: Option<&str>, buffers: bool) -> Self {
        Self { frames: frames.into(), device: device.map(String::from), buffers, ..Self::default() }
    }

    pub(crate) fn with_mode(&self, mode: Mode) -> Self {
        Self { mode, ..self.clone() }
    }

    /// `folder` is the argument that the worker was started with.
    pub fn open(folder: &Path) -> Result<Self, Error> {
        Ok(Self { folder: folder.into(), ..read_json(&folder.join(JOB))? })
    }
}
