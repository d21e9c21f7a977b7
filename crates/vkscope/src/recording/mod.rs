//! Running a program under the layer, and saving what its processes record.

mod destination;
mod folder;
mod layer;
mod stream;

use std::io::{self, Read};
use std::os::fd::AsFd;
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus};
use std::time::{Duration, Instant};

use rustix::io::{FdFlags, fcntl_setfd};
use tempfile::TempDir;
use vkscope_format::spool::{self, Spool};

use self::destination::{Destination, action_count};
use self::layer::UnpackedLayer;
use self::stream::{Stream, Turn, Written};
use crate::{Error, Summary};

const IDLE_SLEEP: Duration = Duration::from_millis(2);
const ACCEPT_INTERVAL: Duration = Duration::from_millis(10);
/// How long the processes that a launcher leaves behind get to begin using Vulkan.
const LAUNCHER_GRACE: Duration = Duration::from_secs(5);
/// A program's helpers often end just after it does, which is not worth a message.
const LINGERING_DELAY: Duration = Duration::from_secs(1);

/// What a [`Recording`] came to.
#[derive(Debug)]
#[non_exhaustive]
pub struct Recorded {
    /// How the program ended.
    pub status: ExitStatus,
    /// The processes that got a file, the one that did the most work first. Empty if none used Vulkan.
    pub processes: Vec<RecordedProcess>,
    /// One error for each process of which nothing could be saved.
    pub lost: Vec<Error>,
}

/// The capture of one process.
#[derive(Debug)]
#[non_exhaustive]
pub struct RecordedProcess {
    pub path: PathBuf,
    pub summary: Summary,
    /// Why the file lacks the end of the run, or is not where it should be.
    pub problem: Option<String>,
}

/// A program that is running under the layer. It stalls once its ring is full, until [`Recording::wait`] is called.
pub struct Recording {
    program: Child,
    command_line: Vec<String>,
    destination: Destination,
    /// Reaches its end when the program and all that inherited from it have gone.
    descendants: UnixStream,
    streams: Vec<Stream>,
    written: Vec<Written>,
    lost: Vec<Error>,
    spool: Spool,
    _spool_folder: TempDir,
    _layer: UnpackedLayer,
}

impl Recording {
    /// Starts `command`, to be recorded into `output`. A file that is there stays until a new one is complete.
    pub fn start(mut command: Command, output: &Path) -> Result<Self, Error> {
        let destination = Destination::new(output)?;
        let layer = UnpackedLayer::new().map_err(system("unpack the layer"))?;
        let spool_folder = folder::for_spool().map_err(system("make a folder for the spool"))?;
        let spool = Spool::create(&spool_folder).map_err(system("make the spool"))?;
        layer.enable(&mut command);
        command.env(spool::ENVIRONMENT_VARIABLE, spool_folder.path());
        let descendants = watch_descendants(&mut command).map_err(system("make a socket"))?;

        let words = [command.get_program()].into_iter().chain(command.get_args());
        let command_line = words.map(|word| word.to_string_lossy().into_owned()).collect();
        tracing::debug!("starting {command:?}");
        let program = command.spawn().map_err(|cause| Error::Start { program: command.get_program().into(), cause })?;
        Ok(Self {
            program,
            command_line,
            destination,
            descendants,
            streams: Vec::new(),
            written: Vec::new(),
            lost: Vec::new(),
            spool,
            _spool_folder: spool_folder,
            _layer: layer,
        })
    }

    /// The process id of the program.
    pub fn program_id(&self) -> u32 {
        self.program.id()
    }

    /// Records until the program, and every process that is being recorded, has ended.
    ///
    /// Once the program has ended, `keep_waiting` is asked again and again. It is given the processes that have long
    /// outlived the program, if any. When it says no, their captures are finished as they stand.
    pub fn wait(mut self, mut keep_waiting: impl FnMut(&[String]) -> bool) -> Result<Recorded, Error> {
        let status = loop {
            self.record_briefly();
            if let Some(status) = self.program.try_wait().map_err(system("wait for the program"))? {
                break status;
            }
        };
        let ended = Instant::now();
        loop {
            // Asked before looking for new rings, so that one made by a descendant on its way out is not missed.
            let expects_more = status.success() && ended.elapsed() < LAUNCHER_GRACE && self.may_be_launching();
            self.record_briefly();
            let lingering = self.streams.iter().filter(|_| ended.elapsed() >= LINGERING_DELAY).map(Stream::process);
            if !keep_waiting(&lingering.collect::<Vec<_>>()) || (self.streams.is_empty() && !expects_more) {
                break;
            }
        }
        self.streams.iter_mut().for_each(Stream::stop);
        while !self.streams.is_empty() {
            self.take_turns();
        }
        Ok(Recorded { status, processes: self.destination.place(self.written), lost: self.lost })
    }

    /// Whether the program left processes running, while nothing that it started has drawn anything yet.
    fn may_be_launching(&self) -> bool {
        let has_descendants = !matches!((&self.descendants).read(&mut [0; 64]), Ok(0));
        has_descendants && self.written.iter().all(|file| action_count(&file.summary) == 0)
    }

    fn record_briefly(&mut self) {
        while let Some(consumer) = self.spool.accept().transpose() {
            let Ok(consumer) = consumer.map_err(|cause| tracing::warn!("cannot read the spool: {cause}")) else {
                break;
            };
            let file = self.destination.temporary_file();
            match file.and_then(|file| Stream::new(consumer, file, self.command_line.clone())) {
                Ok(stream) => self.streams.push(stream),
                Err(error) => self.lost.push(self.destination.blame(error).into()),
            }
        }
        let start = Instant::now();
        while start.elapsed() < ACCEPT_INTERVAL {
            if !self.take_turns() {
                std::thread::sleep(IDLE_SLEEP);
            }
        }
    }

    /// Returns whether there is more to read right away.
    fn take_turns(&mut self) -> bool {
        let mut is_busy = false;
        let ended = self.streams.extract_if(.., |stream| {
            let turn = stream.take_turn();
            is_busy |= matches!(turn, Turn::Busy);
            matches!(turn, Turn::Ended)
        });
        for stream in ended {
            match stream.finish() {
                Ok(written) => self.written.push(written),
                Err(error) => self.lost.push(self.destination.blame(error).into()),
            }
        }
        is_busy
    }
}

/// Gives `command` one end of a socket to inherit, and returns the other.
fn watch_descendants(command: &mut Command) -> io::Result<UnixStream> {
    let (ours, theirs) = UnixStream::pair()?;
    ours.set_nonblocking(true)?;
    // SAFETY: the closure makes one system call, which is allowed between fork and exec.
    unsafe { command.pre_exec(move || Ok(fcntl_setfd(theirs.as_fd(), FdFlags::empty())?)) };
    Ok(ours)
}

fn system(action: &'static str) -> impl Fn(io::Error) -> Error {
    move |cause| Error::System { action, cause }
}
