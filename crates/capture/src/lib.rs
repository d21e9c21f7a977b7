//! Running a program under the layer, and saving what its processes record.

mod descendants;
mod destination;
mod error;
mod folder;
mod key;
mod layer;
mod registration;
mod run;
mod stream;
mod trigger;

use std::io;
#[cfg(unix)]
use std::os::unix::net::{UnixListener, UnixStream};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus};
use std::sync::mpsc::Sender;
use std::time::{Duration, Instant};

use tempfile::TempDir;
#[cfg(windows)]
use uds_windows::{UnixListener, UnixStream};
use vkscope_capture_format::ring_buffer::{RingBuffer, X11Window};

use self::descendants::Descendants;
use self::destination::{Destination, action_count};
pub use self::error::Error;
pub use self::key::CaptureKey;
use self::layer::UnpackedLayer;
pub use self::registration::Registration;
use self::run::Written;
use self::stream::{Polled, Stream};
pub use self::trigger::{Armed, Trigger};
use self::trigger::{Requests, spelled_out};
use vkscope_capture_format::Summary;
use vkscope_capture_format::ring_buffer::{ChosenFrames, Plan};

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
    /// The files: runs of frames as they were saved, then whole processes, the one that did the most work first.
    pub processes: Vec<RecordedProcess>,
    /// One error for each process or run of which nothing could be saved.
    pub lost: Vec<Error>,
    /// The most frames that any process ended, until its last run was captured. `None` if none used Vulkan.
    pub frames_ended: Option<u64>,
}

impl Recorded {
    /// The signal that ended the program, if one did.
    pub fn signal(&self) -> Option<i32> {
        vkscope_system::signal_of(self.status)
    }
}

/// The capture of one process, or of one run of its frames.
#[derive(Debug)]
#[non_exhaustive]
pub struct RecordedProcess {
    pub path: PathBuf,
    pub summary: Summary,
    /// Why the file lacks the end of the run, or is not where it should be.
    pub problem: Option<String>,
    /// Whether the file has all of the run, wherever it is.
    pub is_whole: bool,
}

/// A program that is running under the layer. It stalls once its ring is full, until [`Recording::wait`] is called.
pub struct Recording {
    program: Child,
    command_line: Vec<String>,
    destination: Destination,
    descendants: Descendants,
    streams: Vec<Stream>,
    plan: Plan,
    requests: Option<Requests>,
    /// Takes the windows to listen in for the capture key.
    key_listener: Option<Sender<X11Window>>,
    /// These get their names at the end, when it is known which did the most work.
    written: Vec<Written>,
    saved: Vec<RecordedProcess>,
    frames_ended: Option<u64>,
    lost: Vec<Error>,
    ring_buffer: RingBuffer,
    _ring_buffer_folder: TempDir,
    _layer: UnpackedLayer,
}

impl Recording {
    /// Starts `command`, to be recorded into `output`. A capture that is there stays until a new one is complete.
    /// Any other file there is refused, and so is a path that another recording is writing.
    pub fn start(command: Command, output: &Path) -> Result<Self, Error> {
        Self::with_plan(command, output, &Plan::default())
    }

    /// If the plan allows several runs of frames, `game.vkcap` stands for files like `game.frame-0300.vkcap`.
    pub fn with_plan(mut command: Command, output: &Path, plan: &Plan) -> Result<Self, Error> {
        let _span = tracing::debug_span!("start the program").entered();
        let mut plan = plan.clone();
        plan.obeys_program &= plan.frames == ChosenFrames::OnDemand;
        let destination = Destination::new(output, &plan, &command)?;
        let layer = UnpackedLayer::new(plan.obeys_program).map_err(system("unpack the layer"))?;
        let ring_buffer_folder = folder::for_ring_buffer().map_err(system("make a folder for the ring buffers"))?;
        let ring_buffer =
            RingBuffer::with_plan(&ring_buffer_folder, &plan).map_err(system("set up the ring buffers"))?;
        ring_buffer.publish_layer(&layer.library()).map_err(system("set up the ring buffers"))?;
        let is_on_demand = plan.frames == ChosenFrames::OnDemand;
        let requests = is_on_demand.then(|| Requests::new(&ring_buffer, ring_buffer_folder.path(), output));
        let requests = requests.transpose().map_err(system("make a socket for triggers"))?;
        layer.enable(&mut command, ring_buffer_folder.path());
        let descendants = Descendants::of(&mut command, ring_buffer.beacon()).map_err(system("make a socket"))?;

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
            plan,
            requests,
            key_listener: None,
            written: Vec::new(),
            saved: Vec::new(),
            frames_ended: None,
            lost: Vec::new(),
            ring_buffer,
            _ring_buffer_folder: ring_buffer_folder,
            _layer: layer,
        })
    }

    /// The process id of the program.
    pub fn program_id(&self) -> u32 {
        self.program.id()
    }

    /// `None` unless the plan is to capture on demand.
    pub fn trigger(&self) -> Option<Trigger> {
        self.requests.as_ref().map(|requests| requests.trigger.clone())
    }

    /// Captures a frame at each press of `key` in an X11 window of the program. Does nothing unless the plan is to
    /// capture on demand.
    pub fn listen_for(&mut self, key: CaptureKey) {
        self.key_listener = self.trigger().map(|trigger| key::listen(key, trigger));
    }

    /// Records until the program, and every process that is being recorded, has ended.
    ///
    /// Once the program has ended, `keep_waiting` is asked again and again. It is given the processes that have long
    /// outlived the program, if any. When it says no, their captures are finished as they stand.
    pub fn wait(self, keep_waiting: impl FnMut(&[String]) -> bool) -> Result<Recorded, Error> {
        self.watch(|_| {}, keep_waiting)
    }

    /// Like [`Self::wait`], and shows `on_saved` the files that are saved while the program runs. They come first
    /// in [`Recorded::processes`].
    pub fn watch(
        mut self,
        mut on_saved: impl FnMut(&RecordedProcess),
        mut keep_waiting: impl FnMut(&[String]) -> bool,
    ) -> Result<Recorded, Error> {
        let _span = tracing::debug_span!("record").entered();
        let mut record_briefly = |this: &mut Self| {
            let known = this.saved.len();
            this.record_briefly();
            this.saved[known..].iter().for_each(&mut on_saved);
        };
        let status = loop {
            record_briefly(&mut self);
            if let Some(status) = self.program.try_wait().map_err(system("wait for the program"))? {
                break status;
            }
        };
        let ended = Instant::now();
        loop {
            // Asked before looking for new rings, so that one made by a descendant on its way out is not missed.
            let expects_more = status.success() && ended.elapsed() < LAUNCHER_GRACE && self.may_be_launching();
            record_briefly(&mut self);
            let lingering = self.streams.iter().filter(|_| ended.elapsed() >= LINGERING_DELAY).map(Stream::process);
            if !keep_waiting(&lingering.collect::<Vec<_>>()) || (self.streams.is_empty() && !expects_more) {
                break;
            }
        }
        self.streams.iter_mut().for_each(Stream::stop);
        while !self.streams.is_empty() {
            self.poll_streams();
        }
        self.saved.extend(self.destination.place_all(self.written));
        Ok(Recorded { status, processes: self.saved, lost: self.lost, frames_ended: self.frames_ended })
    }

    /// Whether the program left processes running, while nothing that it started has drawn anything yet.
    fn may_be_launching(&self) -> bool {
        let has_had_frames =
            self.plan.frames != ChosenFrames::All && (self.frames_ended > Some(0) || !self.saved.is_empty());
        self.descendants.are_left()
            && !has_had_frames
            && self.written.iter().all(|file| action_count(&file.summary) == 0)
    }

    fn record_briefly(&mut self) {
        while let Some(consumer) = self.ring_buffer.accept().transpose() {
            let Ok(consumer) = consumer.map_err(|cause| tracing::warn!("cannot read a ring buffer: {cause}")) else {
                break;
            };
            match Stream::new(consumer, &self.destination, &self.plan, self.command_line.clone()) {
                Ok(stream) => self.streams.push(stream),
                Err(error) => self.lost.push(self.destination.blame(error)),
            }
        }
        self.pass_on_request();
        let start = Instant::now();
        while start.elapsed() < ACCEPT_INTERVAL {
            if !self.poll_streams() {
                std::thread::sleep(IDLE_SLEEP);
            }
        }
    }

    /// Every process is asked, since any may be the one that presents. The first to finish answers.
    fn pass_on_request(&mut self) {
        let Some(requests) = &mut self.requests else { return };
        let lacks_frames = !self.plan.submits_end_frames && self.frames_ended.unwrap_or(0) == 0;
        requests.serve(lacks_frames, |request| self.streams.iter_mut().for_each(|stream| stream.request(request)));
    }

    /// Returns whether there is more to read right away.
    fn poll_streams(&mut self) -> bool {
        let mut is_busy = false;
        for mut stream in std::mem::take(&mut self.streams) {
            let (polled, trigger) = (stream.poll(&self.destination), stream.served());
            self.frames_ended = self.frames_ended.max(Some(stream.frames_ended()));
            is_busy |= !matches!(polled, Polled::Idle | Polled::Ended);
            match polled {
                Polled::Busy | Polled::Idle => {}
                Polled::Ran(written) => stream.answer(self.save(*written, trigger).as_deref()),
                Polled::Missed(error) => self.lost.push(error),
                Polled::Window(window) => drop(self.key_listener.as_ref().map(|listener| listener.send(window))),
                Polled::Ended => {
                    match stream.finish(&self.destination).transpose() {
                        Some(Ok(whole)) if whole.summary.snapshot.is_none() => self.written.push(whole),
                        Some(written) => drop(self.save(written, trigger)),
                        None => {}
                    }
                    continue;
                }
            }
            self.streams.push(stream);
        }
        is_busy
    }

    /// Returns the file's absolute path.
    fn save(&mut self, written: Result<Written, Error>, trigger: Option<u32>) -> Option<PathBuf> {
        let saved = written.map_err(|error| self.destination.blame(error)).map(|file| self.destination.place(file));
        let path = saved.as_ref().map(|saved| spelled_out(&saved.path));
        if let Some((requests, number)) = self.requests.as_mut().zip(trigger) {
            requests.answer(number, path.as_deref().map_err(|error| *error));
        }
        let path = path.ok();
        match saved {
            Ok(saved) => self.saved.push(saved),
            Err(error) => self.lost.push(error),
        }
        path
    }
}

fn system(action: &'static str) -> impl Fn(io::Error) -> Error {
    move |cause| Error::System { action, cause }
}
