//! What `vkscope capture` asks of each captured process.

use std::ops::RangeInclusive;
use std::path::Path;
use std::{fs, io};

use serde::{Deserialize, Serialize};

use crate::record::{decode, encode_to_vec};

const PLAN_FILE: &str = "plan";

/// What to record. The default is the whole run.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Plan {
    pub frames: ChosenFrames,
    /// Each submit ends a frame, and nothing else does.
    pub submits_end_frames: bool,
    /// Whether to record hashes of presented images, and of mapped memory that the device wrote.
    pub hashes: bool,
    /// With [`ChosenFrames::OnDemand`], the program may also start and end captures itself, through RenderDoc's
    /// in-application interface or with queue labels.
    #[serde(default)]
    pub obeys_program: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum ChosenFrames {
    #[default]
    All,
    /// Ascending, with a gap between each two. Each gets a file. One that ends at `u32::MAX` runs to the end.
    Runs(Vec<RangeInclusive<u32>>),
    /// Those that follow each trigger.
    OnDemand,
}

impl ChosenFrames {
    /// Whether the first frame is captured. Its run needs no snapshot, and no mark stands before it.
    #[doc(hidden)]
    pub fn begin_at_the_start(&self) -> bool {
        match self {
            Self::All => true,
            Self::Runs(runs) => runs.first().is_some_and(|run| *run.start() <= 1),
            Self::OnDemand => false,
        }
    }
}

impl Plan {
    pub fn of(frames: ChosenFrames) -> Self {
        Self { frames, ..Self::default() }
    }

    pub(super) fn write(&self, folder: &Path) -> io::Result<()> {
        fs::write(folder.join(PLAN_FILE), encode_to_vec(self))
    }

    pub(super) fn read(folder: &Path) -> io::Result<Self> {
        decode(&mut &fs::read(folder.join(PLAN_FILE))?[..])
            .ok_or_else(|| io::Error::new(io::ErrorKind::InvalidData, "the ring buffer folder is of another version"))
    }
}
