//! What a worker can be asked besides a trace.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;
use std::path::Path;

use serde::{Deserialize, Serialize};
use vkscope_analysis::reduction::{self, Outline, Subset};
use vkscope_capture_format::Capture;
use vkscope_replay::{Needs, Observer, Options};
use vkscope_state::DrawId;

use super::job::{ANSWER, CAPTURE, write_json};
use super::{accesses, counts};
use crate::{Count, Error};

#[derive(Clone, Serialize, Deserialize)]
pub(crate) enum Question {
    /// Which of their descriptors and addresses these draws reach.
    Accesses(BTreeSet<DrawId>),
    Counts(Vec<Count>),
    /// A replay that reads nothing. The answer lists the ids of the validation messages.
    Replay {
        validates: bool,
    },
    Outline,
    /// The bytes that the snapshot holds of each image.
    StoredImages,
    /// This and the next leave a capture in the worker's folder.
    WriteSubset(Subset),
    Blank(BTreeSet<u64>),
}

struct Unobserved;

impl Observer for Unobserved {
    fn needs(&self) -> Needs {
        Needs::Nothing
    }
}

impl Question {
    pub fn replays(&self) -> bool {
        match self {
            Self::Accesses(_) | Self::Counts(_) | Self::Replay { .. } => true,
            Self::WriteSubset(subset) => subset.is_trimmed,
            Self::Outline | Self::StoredImages | Self::Blank(_) => false,
        }
    }

    pub fn answer(
        &self,
        capture: &Capture,
        frames: &[RangeInclusive<u64>],
        options: Options,
        folder: &Path,
    ) -> Result<(), Error> {
        let (answer, written) = (folder.join(ANSWER), folder.join(CAPTURE));
        match self {
            Self::Accesses(draws) => write_json(&answer, &accesses::measure(capture, draws, &options)?),
            Self::Counts(wanted) => write_json(&answer, &counts::measure(capture, frames, wanted, &options)?),
            &Self::Replay { validates } => {
                let report =
                    vkscope_replay::replay(capture, &Options { validate: validates, ..options }, &mut Unobserved)?;
                write_json(&answer, &Vec::from_iter(report.findings.iter().map(|finding| &finding.id)))
            }
            Self::Outline => write_json(&answer, &Outline::of(capture)?),
            Self::StoredImages => write_json(&answer, &reduction::stored_images(capture)?),
            Self::WriteSubset(subset) => {
                write_json(&answer, &reduction::write_subset(capture, subset, &options, &written)?)
            }
            Self::Blank(images) => write_json(&answer, &reduction::blank(capture, images, &written)?),
        }
    }
}
