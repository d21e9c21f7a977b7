//! How one test went. The field names here are those of the JSON that users read.

use serde::{Deserialize, Serialize};

use crate::png_files::ReportImages;
use crate::{Blame, DrawName, Driver, Measure, Overrun, Survey};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Status {
    #[default]
    Passed,
    Blessed,
    /// It failed, as the suite says it does.
    KnownFailure,
    /// It failed, and then passed.
    Flaky,
    Failed,
    Crashed,
    TimedOut,
    NoBaseline,
    /// It passed, although the suite says that it fails.
    UnexpectedPass,
    /// Its capture, command or baseline is at fault.
    Error,
    /// Its results are as expected, but the notes say why they may not be the program's.
    Inexact,
}

impl Status {
    pub fn name(self) -> &'static str {
        match self {
            Self::Passed => "passed",
            Self::Blessed => "blessed",
            Self::KnownFailure => "known failure",
            Self::Flaky => "flaky",
            Self::Failed => "failed",
            Self::Crashed => "crashed",
            Self::TimedOut => "timed out",
            Self::NoBaseline => "no baseline",
            Self::UnexpectedPass => "unexpected pass",
            Self::Error => "error",
            Self::Inexact => "inexact",
        }
    }
}

#[derive(Clone, Default, Serialize)]
#[non_exhaustive]
pub struct Outcome {
    pub name: String,
    pub status: Status,
    /// Whether it makes the run fail.
    pub is_failure: bool,
    pub seconds: f64,
    pub driver: Option<Driver>,
    /// That of the baseline, or of the first side of a diff.
    pub expected_driver: Option<Driver>,
    pub message: String,
    /// How many results were judged, and how many of them failed.
    pub results: usize,
    pub failed_results: usize,
    /// The first of those that failed.
    pub differences: Vec<Difference>,
    /// The first of the suspects.
    pub blame: Option<Blame>,
    /// The draws behind the first result that failed, by how much of it each explains.
    pub suspects: Vec<Blame>,
    /// The counts that are over their budget.
    pub overruns: Vec<Overrun>,
    /// A line of TOML, if one was asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub suggested_tolerance: Option<String>,
    /// The draw that a crash or a hang struck in.
    pub stopped_in: Option<DrawName>,
    /// Only in a diff.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub draws: Option<Survey>,
    pub notes: Vec<String>,
    /// The end of what a process printed before it failed.
    pub log: Vec<String>,
    /// What to try next.
    pub advice: Option<String>,
}

/// An image or a buffer that is not as expected.
#[derive(Clone, Serialize)]
#[non_exhaustive]
pub struct Difference {
    /// Such as `frame 3`.
    pub result: String,
    pub resource: String,
    pub description: String,
    pub measure: Option<Measure>,
    #[serde(skip)]
    pub(crate) images: Option<ReportImages>,
}

impl Outcome {
    pub(crate) fn set_suspects(&mut self, suspects: Vec<Blame>) {
        (self.blame, self.suspects) = (suspects.first().cloned(), suspects);
    }

    /// Adds to the message that the replay has notes.
    pub(crate) fn tell_inexact(&mut self) {
        self.message += ", but the replay may not be what the program did";
    }
}

/// `1 result`, `2 results`.
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
