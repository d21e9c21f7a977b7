//! Regression suites, baselines, and the first draw that went wrong.
//!
//! No driver is ever loaded into the caller: each replay runs in a worker process, which leaves a trace in a folder.
//! All judging is done on traces, and needs no device. Never prints. `docs/regression.md` describes the files.

mod align;
mod area;
mod baseline;
mod blame;
mod budget;
mod compare;
mod debug_command;
mod diff;
mod driver;
mod entry;
mod error;
mod floats;
#[cfg(feature = "fuzzing")]
mod fuzzing;
mod hash;
mod judge;
mod observe;
mod outcome;
mod pack;
mod png_files;
mod process;
mod reduce;
mod replayer;
mod report;
mod runner;
mod suggestion;
mod suite;
mod trace;

pub use blame::{Blame, Cause, Change, Reader, Survey};
pub use budget::{Count, Growth, Overrun};
pub use compare::{ErrorBand, Measure, Tolerance};
pub use diff::{DiffOptions, Side, diff};
pub use driver::Driver;
pub use error::Error;
#[cfg(feature = "fuzzing")]
pub use fuzzing::judge_stored;
pub use observe::Job;
pub use outcome::{Difference, Outcome, Status};
pub use process::{Launcher, WORKER_TASK};
pub use reduce::{Fault, ReduceOptions, Reduced, reduce};
pub use report::{Report, SavedReport};
pub use runner::{RunOptions, Shard, run};
pub use suite::Suite;
pub use trace::{DrawName, ShaderName};
