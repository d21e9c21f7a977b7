//! Workers and captured commands, each in a process group of its own and under a time limit.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus};
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::{Duration, Instant};

use tempfile::TempDir;
use vkscope_system::worker::{Ending, Link, Setup, Worker};

use crate::observe::{self, Job, Mode, Progress, Question, read_json, write_json};
use crate::trace::Trace;
use crate::{Driver, Error};

/// The task of a worker that calls [`Job::open`] with its first argument, and runs that on the capture in its second.
pub const WORKER_TASK: &str = "test";

const BAD_INPUT: i32 = 2;
const DEVICE_FAILED: i32 = 3;
/// A replay that watches each draw may take this many times as long as a plain one.
const SLOWDOWN: u32 = 10;

/// How to start the `vkscope` command.
#[derive(Clone)]
#[non_exhaustive]
pub struct Launcher {
    pub program: PathBuf,
    /// A command that runs it, such as a script that selects a driver.
    pub under: Vec<OsString>,
    pub environment: Vec<(OsString, OsString)>,
    /// Is asked while a process runs.
    pub is_interrupted: fn() -> bool,
    /// How many it and its clones have started.
    pub(crate) replays: Arc<AtomicU32>,
}

/// Why a process did not do its work.
pub(crate) struct Stop {
    pub kind: StopKind,
    pub message: String,
    /// The end of what it printed.
    pub log: Vec<String>,
    pub status: Option<ExitStatus>,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum StopKind {
    TimedOut,
    /// One step of a stepwise replay took all the time that the whole replay has.
    Stalled,
    Crashed,
    BadInput,
}

const UNEXPLAINED: &str = "it ended with";

/// What a worker left.
pub(crate) struct Replayed {
    pub folder: TempDir,
    pub driver: Option<Driver>,
    pub trace: Result<Trace, Stop>,
}

impl Replayed {
    pub fn progress(&self) -> Option<Progress> {
        read_json(&self.folder.path().join(observe::PROGRESS)).ok()
    }
}

pub(crate) fn scratch() -> Result<TempDir, Error> {
    vkscope_system::private_folder("vkscope-test-").map_err(Error::writing(&std::env::temp_dir()))
}

/// The capture may have taken over the worker that wrote it.
fn read_trace(path: &Path) -> Result<Trace, Stop> {
    let json = fs::read(path).map_err(|cause| cause.to_string());
    json.and_then(|json| Trace::parse(&json)).map_err(|cause| Stop {
        kind: StopKind::Crashed,
        message: format!("the worker left a damaged trace: {cause}"),
        log: Vec::new(),
        status: None,
    })
}

impl Launcher {
    pub fn new(program: PathBuf) -> Self {
        Self { program, under: Vec::new(), environment: Vec::new(), is_interrupted: || false, replays: Arc::default() }
    }

    /// `timeout` is that of a plain replay.
    pub(crate) fn replay(&self, capture: &Path, job: &Job, timeout: Duration) -> Result<Replayed, Error> {
        let folder = scratch()?;
        let path = |name| folder.path().join(name);
        write_json(&path(observe::JOB), job)?;
        for substitute in &job.substitutes {
            let file = folder.path().join(substitute.file_name());
            fs::write(&file, &*substitute.bytes).map_err(Error::writing(&file))?;
        }
        let setup = Setup {
            inputs: vec![capture.into()],
            temporary: Some(folder.path().into()),
            task: vec![WORKER_TASK.into(), folder.path().into(), capture.into()],
            ..Setup::default()
        };
        self.replays.fetch_add(job.question.as_ref().is_none_or(Question::replays).into(), Ordering::Relaxed);
        let command = setup.apply(self.command());

        let (began, mut latest) = (Instant::now(), (Instant::now(), Vec::new()));
        let is_plain =
            job.question.as_ref().map_or(job.mode == Mode::Plain, |it| matches!(it, Question::Replay { .. }));
        let limit = if is_plain { timeout } else { timeout * SLOWDOWN };
        let mut is_overdue = || {
            if job.mode == Mode::Stepwise {
                let progress = fs::read(path(observe::PROGRESS)).unwrap_or_default();
                if progress != latest.1 {
                    latest = (Instant::now(), progress);
                }
                if latest.0.elapsed() > timeout {
                    return true;
                }
            }
            began.elapsed() > limit
        };
        let ended = self.supervise(command, &mut is_overdue)?;
        let driver = read_json(&path(observe::DRIVER)).ok().filter(Driver::has_plain_family);
        let has_run = driver.is_some() || ended.as_ref().is_err_and(|stop| !stop.message.starts_with(UNEXPLAINED));
        if let Some(wrapper) = self.under.first().filter(|_| !has_run && !path(observe::TRACE).exists()) {
            let said = ended.err().map(|stop| [vec![stop.message], stop.log].concat().join("; "));
            let cause = said.unwrap_or_else(|| "it must run the command that is added to its arguments".into());
            let message = format!("no replay ran under {}: {cause}", wrapper.display());
            return Err(Error::Worker { message, code: BAD_INPUT as u8 });
        }
        let trace = match ended {
            Ok(()) => read_trace(&path(observe::TRACE)),
            Err(stop) if stop.kind == StopKind::TimedOut => {
                let kind = if began.elapsed() > limit { stop.kind } else { StopKind::Stalled };
                Err(Stop { kind, message: format!("the replay did not end in {limit:?}"), ..stop })
            }
            // No other test would fare better.
            Err(stop)
                if driver.is_none() && (stop.kind == StopKind::Crashed || stop.message.starts_with("no device")) =>
            {
                let code = if stop.kind == StopKind::Crashed { DEVICE_FAILED } else { BAD_INPUT };
                return Err(Error::Worker {
                    message: [vec![stop.message], stop.log].concat().join("; "),
                    code: code as u8,
                });
            }
            Err(stop) => Err(stop),
        };
        Ok(Replayed { folder, driver, trace })
    }

    /// Runs `words` in `directory`, and returns its capture, which is in `folder`.
    pub(crate) fn capture(
        &self,
        words: &[String],
        directory: &Path,
        folder: &Path,
        timeout: Duration,
    ) -> Result<Result<PathBuf, Stop>, Error> {
        let file = std::path::absolute(folder.join("command.vkcap")).map_err(Error::writing(folder))?;
        let (mut command, began) = (self.command(), Instant::now());
        command.current_dir(Path::new(".").join(directory)).args(["capture", "-o"]).arg(&file).arg("--").args(words);
        Ok(match self.supervise(command, &mut || began.elapsed() > timeout)? {
            Ok(()) => Ok(file),
            Err(stop) if stop.kind == StopKind::TimedOut => {
                Err(Stop { message: format!("the command did not end in {timeout:?}"), ..stop })
            }
            Err(stop) => {
                Err(Stop { kind: StopKind::BadInput, message: format!("the command failed: {}", stop.message), ..stop })
            }
        })
    }

    /// The program, under its wrapper and with its variables.
    pub fn command(&self) -> Command {
        let mut words = self.under.iter().map(OsString::as_os_str).chain([self.program.as_os_str()]);
        let mut command = Command::new(words.next().unwrap_or_default());
        command.args(words).envs(self.environment.iter().cloned());
        command
    }

    pub(crate) fn supervise(
        &self,
        command: Command,
        is_overdue: &mut dyn FnMut() -> bool,
    ) -> Result<Result<(), Stop>, Error> {
        let program = PathBuf::from(command.get_program());
        let unstarted = |cause| Error::Start { program: program.clone(), cause };
        let mut worker = Worker::start(command, Link::Log).map_err(unstarted)?;
        let has_ended = worker.wait(|| !(self.is_interrupted)() && !is_overdue());
        let Ending { status, error, log, .. } = worker.end().map_err(unstarted)?;
        if (self.is_interrupted)() {
            return Err(Error::Interrupted);
        }
        if status.success() {
            return Ok(Ok(()));
        }
        let kind = match status.code() {
            _ if !has_ended => StopKind::TimedOut,
            Some(BAD_INPUT) => StopKind::BadInput,
            _ => StopKind::Crashed,
        };
        Ok(Err(Stop {
            kind,
            message: error.unwrap_or_else(|| format!("{UNEXPLAINED} {status}")),
            log,
            status: Some(status),
        }))
    }
}
