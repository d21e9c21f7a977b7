//! The handle of a worker: a `vkscope worker` process, which runs the code that may crash or be taken over.
//!
//! Its arguments are a [`Setup`], which says what it may touch and what to do. Further messages go over a [`Channel`].
//! When it fails, it prints `error:` lines and exits as any command does, and the handle turns that into an [`Ending`].

mod channel;
mod questions;
mod setup;

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::OnceLock;
use std::sync::mpsc::{Receiver, RecvTimeoutError, sync_channel};
use std::thread;
use std::time::{Duration, Instant};

pub use self::channel::Channel;
pub use self::questions::{Client, Error, KIND_VARIABLE, Refusal, Reply, Responder, serve, serve_in_parts};
pub use self::setup::{SHADER_CACHE_VARIABLES, Setup, StagedFile};
use crate::platform;

/// How much of a worker's last output is kept.
const LOG_BYTES: i64 = 4096;
const LOG_LINES: usize = 12;
/// The longest time between two checks of whether to go on waiting.
const TICK: Duration = Duration::from_millis(50);

/// Holds the filter by which a worker logs.
pub const LOG_VARIABLE: &str = "VKSCOPE_WORKER_LOG";

static LOG_FILTER: OnceLock<String> = OnceLock::new();

/// Has later workers log by this filter, and copies what they print to this process's standard error.
pub fn relay_logs(filter: String) {
    LOG_FILTER.get_or_init(|| filter);
}

/// How a worker is connected to the process that starts it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Link {
    /// It has a channel, and shares the standard streams and the process group. Not on Windows.
    Terminal,
    /// It has a channel, a log and a process group of its own.
    Channel,
    /// It has a log and a process group of its own. This suits any program, and works through a wrapper script.
    Log,
}

/// A running worker, which is killed when this is dropped.
pub struct Worker {
    /// `None` once it has been reaped.
    child: Option<Child>,
    link: Link,
    log: Option<File>,
    /// How many bytes of the log have been [relayed](relay_logs).
    relayed: u64,
    messages: Option<(File, Receiver<Vec<u8>>)>,
}

/// Why no message came.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Silence {
    /// The worker has closed its channel, which it does by ending.
    Closed,
    /// The caller stopped waiting.
    GaveUp,
}

/// How a worker ended.
pub struct Ending {
    pub status: ExitStatus,
    /// Its last `error:` line, without that word.
    pub error: Option<String>,
    /// Its `try:` lines, likewise.
    pub suggestions: Vec<String>,
    /// Its `kind:` line, likewise.
    pub kind: Option<String>,
    /// The other lines at the end of its log.
    pub log: Vec<String>,
}

impl Worker {
    pub fn start(mut command: Command, link: Link) -> io::Result<Self> {
        // A lack of room for the log is no reason not to work.
        let log = if link == Link::Terminal { None } else { tempfile::tempfile().ok() };
        if link != Link::Terminal {
            let stream = || log.as_ref().map_or(Ok(Stdio::null()), |log| log.try_clone().map(Stdio::from));
            command.stdin(Stdio::null()).stdout(stream()?).stderr(stream()?);
            command.envs(LOG_FILTER.get().map(|filter| (LOG_VARIABLE, filter)));
            platform::lead_group(&mut command);
        }
        let ends = (link != Link::Log).then(|| platform::give_channel(&mut command)).transpose()?;
        let Some((mut reader, writer)) = ends else {
            return Ok(Self { child: Some(command.spawn()?), link, log, relayed: 0, messages: None });
        };
        let ((tell_start, started), (sender, receiver)) = (sync_channel(0), sync_channel(0));
        // On Linux a worker ends with the thread that started it. The caller's may end early, and this one does not.
        thread::Builder::new().spawn(move || {
            let child = command.spawn();
            // It holds the worker's end of the channel open.
            drop(command);
            if tell_start.send(child).is_ok() {
                while channel::read(&mut reader).is_ok_and(|message| sender.send(message).is_ok()) {}
            }
        })?;
        let child = started.recv().map_err(io::Error::other)??;
        Ok(Self { child: Some(child), link, log, relayed: 0, messages: Some((writer, receiver)) })
    }

    pub fn id(&self) -> u32 {
        self.child.as_ref().map_or(0, Child::id)
    }

    pub fn is_running(&mut self) -> bool {
        self.child.as_mut().is_some_and(platform::is_running)
    }

    /// If the worker has ended, the next [`receive`](Self::receive) tells.
    pub fn send(&mut self, message: &[u8]) {
        if let Some((writer, _)) = &mut self.messages {
            let _ = channel::write(writer, message, &[]);
        }
    }

    /// Waits for the next message for as long as `goes_on` says.
    pub fn receive(&mut self, mut goes_on: impl FnMut() -> bool) -> Result<Vec<u8>, Silence> {
        loop {
            let received = self.messages.as_ref().ok_or(Silence::Closed)?.1.recv_timeout(TICK);
            self.relay_log();
            match received {
                Ok(message) => return Ok(message),
                Err(RecvTimeoutError::Disconnected) => return Err(Silence::Closed),
                Err(RecvTimeoutError::Timeout) if goes_on() => {}
                Err(RecvTimeoutError::Timeout) => return Err(Silence::GaveUp),
            }
        }
    }

    /// Waits for its end for as long as `goes_on` says, and returns whether that came.
    pub fn wait(&mut self, mut goes_on: impl FnMut() -> bool) -> bool {
        let began = Instant::now();
        while self.is_running() && goes_on() {
            thread::sleep((began.elapsed() / 100).clamp(Duration::from_micros(200), TICK));
        }
        !self.is_running()
    }

    /// Kills what is left of it.
    pub fn end(mut self) -> io::Result<Ending> {
        let status = self.reap()?;
        let (mut log, mut suggestions) = (self.log.take().map(last_lines).unwrap_or_default(), Vec::new());
        log.retain(|line| line.strip_prefix("  try: ").map(|advice| suggestions.push(advice.into())).is_none());
        let mut take_last = |start: &str| {
            let position = log.iter().rposition(|line| line.starts_with(start))?;
            Some(log.remove(position).split_off(start.len()))
        };
        let (error, kind) = (take_last("error: "), take_last("  kind: "));
        Ok(Ending { status, error, suggestions, kind, log })
    }

    fn reap(&mut self) -> io::Result<ExitStatus> {
        let mut child = self.child.take().ok_or(io::ErrorKind::NotFound)?;
        if self.link != Link::Terminal {
            platform::kill_group(&child);
        }
        let _ = child.kill();
        child.wait().inspect(|_| self.relay_log())
    }

    /// Does not seek, since the worker shares the file's position.
    fn relay_log(&mut self) {
        let Some(log) = self.log.as_ref().filter(|_| LOG_FILTER.get().is_some()) else { return };
        let (length, mut block) = (log.metadata().map_or(0, |metadata| metadata.len()), [0; 8 << 10]);
        while self.relayed < length {
            let size = (length - self.relayed).min(block.len() as u64);
            let part = &mut block[..size as usize];
            let _ = crate::read_exact_at(log, part, self.relayed).and_then(|()| io::stderr().write_all(part));
            self.relayed += size;
        }
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        let _ = self.reap();
    }
}

fn last_lines(mut log: File) -> Vec<String> {
    let mut bytes = Vec::new();
    let _ = log.seek(SeekFrom::End(-LOG_BYTES)).or_else(|_| log.seek(SeekFrom::Start(0)));
    let _ = log.take(LOG_BYTES.unsigned_abs()).read_to_end(&mut bytes);
    let text = String::from_utf8_lossy(&bytes);
    let lines = Vec::from_iter(text.lines().filter(|line| !line.trim().is_empty()).map(String::from));
    lines[lines.len().saturating_sub(LOG_LINES)..].to_vec()
}
