//! Asking a running `capture --on-demand` for frames, through a socket in its ring buffer folder.
//!
//! A request is the number of frames, in 4 bytes. The recording sends [`ARMED`] or [`ARMED_WITHOUT_FRAMES`] once its
//! processes have been told. Then comes a byte that tells whether the frames were saved, and the file's path or the
//! reason why not. One more byte withdraws the request, and the recording closes the socket once they have been told that.

use std::collections::VecDeque;
use std::fs;
use std::io::{self, Read, Write};
use std::num::NonZeroU32;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use vkscope_capture_format::ring_buffer::{Request, RingBuffer, has_consumer, output_of};
use vkscope_system::path_from_bytes;

use super::{UnixListener, UnixStream, folder, system};
use crate::Error;

const SOCKET: &str = "trigger";
const FAILED: u8 = 0;
const SAVED: u8 = 1;
const ARMED: u8 = 2;
/// The request waits for the end of a frame, and the program has had none so far.
const ARMED_WITHOUT_FRAMES: u8 = 3;
const NO_FRAMES: &str = "; a trigger waits for a present or a frame boundary, and the program had made none when this \
                         one was armed (`capture --on-demand=submits` needs neither)";
/// A request is sent at once, and its withdrawal is read within milliseconds.
const REQUEST_TIMEOUT: Duration = Duration::from_secs(1);

/// The way into a recording that captures on demand.
#[derive(Clone, Debug)]
pub struct Trigger {
    output: PathBuf,
    socket: PathBuf,
}

impl Trigger {
    /// Those of this user's recordings that are running.
    pub fn all() -> Vec<Self> {
        let folders = folder::ring_buffer_parents().filter_map(|parent| fs::read_dir(parent).ok()).flatten().flatten();
        let ring_buffers =
            folders.filter(folder::is_ours).map(|entry| entry.path()).filter(|ring_buffer| has_consumer(ring_buffer));
        let mut all = Vec::from_iter(ring_buffers.filter_map(|ring_buffer| {
            let output = path_from_bytes(&output_of(&ring_buffer).ok()?);
            Some(Self { output, socket: ring_buffer.join(SOCKET).canonicalize().ok()? })
        }));
        all.sort_by(|one, other| (&one.output, &one.socket).cmp(&(&other.output, &other.socket)));
        all.dedup_by(|one, other| one.socket == other.socket);
        all
    }

    /// The path after which the recording names its files.
    pub fn output(&self) -> &Path {
        &self.output
    }

    /// Whether the recording was started with this path, however that was spelled.
    pub fn is_for(&self, output: &Path) -> bool {
        self.output == spelled_out(output)
    }

    /// Asks for the next `frames` frames, waits until they are saved, and returns their file.
    pub fn pull(&self, frames: NonZeroU32) -> Result<PathBuf, Error> {
        self.arm(frames, None)?.wait()
    }

    /// Asks for the next `frames` frames, and returns as soon as the program is sure to see the request. That waits for
    /// earlier requests to be served.
    ///
    /// `timeout` covers both this and [`Armed::wait`]. When it has passed, the request is withdrawn, and the error's
    /// cause is [`io::ErrorKind::TimedOut`].
    pub fn arm(&self, frames: NonZeroU32, timeout: Option<Duration>) -> Result<Armed, Error> {
        let arm = || {
            let deadline = timeout.and_then(|timeout| Instant::now().checked_add(timeout));
            let mut armed = Armed { socket: UnixStream::connect(&self.socket)?, deadline, hint: "" };
            armed.socket.write_all(&frames.get().to_le_bytes())?;
            let answer = armed.next_byte("the time-out passed while the recording was busy with an earlier request")?;
            if answer == ARMED_WITHOUT_FRAMES {
                armed.hint = NO_FRAMES;
            }
            Ok(armed)
        };
        arm().map_err(system("capture on demand"))
    }
}

/// A request that the program will see at its next frame. If this is dropped, the frames are still captured.
#[derive(Debug)]
pub struct Armed {
    socket: UnixStream,
    deadline: Option<Instant>,
    /// Ends the error if no answer comes.
    hint: &'static str,
}

impl Armed {
    /// Waits until the frames are saved, and returns their file.
    pub fn wait(mut self) -> Result<PathBuf, Error> {
        let mut wait = || {
            let (outcome, mut rest) = (self.next_byte("the time-out passed before a capture was saved")?, Vec::new());
            let _ = self.socket.set_read_timeout(None);
            let _ = self.socket.read_to_end(&mut rest);
            match outcome {
                SAVED => Ok(path_from_bytes(&rest)),
                _ => Err(io::Error::other(String::from_utf8_lossy(&rest))),
            }
        };
        wait().map_err(system("capture on demand"))
    }

    fn next_byte(&mut self, too_late: &str) -> io::Result<u8> {
        // A socket refuses a time-out of zero.
        let left = self.deadline.map(|end| end.saturating_duration_since(Instant::now()).max(Duration::from_millis(1)));
        let (mut byte, hint) = ([0], self.hint);
        let read = self.socket.set_read_timeout(left).and_then(|()| self.socket.read_exact(&mut byte));
        match read.map_err(|error| error.kind()) {
            Ok(()) => Ok(byte[0]),
            Err(io::ErrorKind::WouldBlock | io::ErrorKind::TimedOut) => {
                let _ = self.withdraw();
                Err(io::Error::new(io::ErrorKind::TimedOut, format!("{too_late}{hint}")))
            }
            // A recording that ends without having read the request resets the connection.
            Err(_) => Err(io::Error::other(format!("the program ended before it had finished another frame{hint}"))),
        }
    }

    /// Waits until the program can no longer take the request, unless the recording is busy saving a file.
    fn withdraw(&mut self) -> io::Result<()> {
        self.socket.write_all(&[0])?;
        self.socket.set_read_timeout(Some(REQUEST_TIMEOUT))?;
        self.socket.read_to_end(&mut Vec::new()).map(drop)
    }
}

pub(super) fn spelled_out(path: &Path) -> PathBuf {
    let path = std::path::absolute(path).unwrap_or_else(|_| path.into());
    let folder = path.parent().and_then(|folder| folder.canonicalize().ok());
    folder.zip(path.file_name()).map_or_else(|| path.clone(), |(folder, name)| folder.join(name))
}

/// The recording's side. Requests are served one at a time.
pub(super) struct Requests {
    pub trigger: Trigger,
    listener: UnixListener,
    waiting: VecDeque<Waiting>,
    last_number: u32,
}

struct Waiting {
    /// It does not block.
    socket: UnixStream,
    request: Request,
    is_armed: bool,
}

impl Requests {
    pub fn new(ring_buffer: &RingBuffer, folder: &Path, output: &Path) -> io::Result<Self> {
        let trigger = Trigger { output: spelled_out(output), socket: folder.join(SOCKET) };
        let listener = UnixListener::bind(&trigger.socket)?;
        listener.set_nonblocking(true)?;
        ring_buffer.publish_output(&trigger.output)?;
        Ok(Self { trigger, listener, waiting: VecDeque::new(), last_number: 0 })
    }

    /// Gives `pass_on` the request that is being served, and then tells its sender that it is armed.
    pub fn serve(&mut self, lacks_frames: bool, pass_on: impl FnOnce(Option<Request>)) {
        while let Ok((mut socket, _)) = self.listener.accept() {
            let mut frames = [0; 4];
            let read = socket.set_read_timeout(Some(REQUEST_TIMEOUT)).and_then(|()| socket.read_exact(&mut frames));
            let is_read = read.and_then(|()| socket.set_nonblocking(true)).is_ok();
            if let Some(frames) = NonZeroU32::new(u32::from_le_bytes(frames)).filter(|_| is_read) {
                self.last_number = self.last_number.wrapping_add(1);
                let request = Request { number: self.last_number, frames };
                self.waiting.push_back(Waiting { socket, request, is_armed: false });
            }
        }
        // A sender that has only gone away still wants its frames.
        let is_withdrawn = |waiting: &Waiting| matches!((&waiting.socket).read(&mut [0]), Ok(1));
        let withdrawn;
        (withdrawn, self.waiting) = self.waiting.drain(..).partition(is_withdrawn);
        pass_on(self.waiting.front().map(|waiting| waiting.request));
        drop(withdrawn);
        if let Some(waiting) = self.waiting.front_mut().filter(|waiting| !waiting.is_armed) {
            waiting.is_armed = true;
            let _ = waiting.socket.write_all(&[if lacks_frames { ARMED_WITHOUT_FRAMES } else { ARMED }]);
        }
    }

    /// Does nothing if another process has answered that request, or it has been withdrawn.
    pub fn answer(&mut self, number: u32, outcome: Result<&Path, &Error>) {
        if self.waiting.front().is_some_and(|waiting| waiting.request.number == number)
            && let Some(mut waiting) = self.waiting.pop_front()
        {
            let answer = match outcome {
                Ok(path) => [&[SAVED], path.as_os_str().as_encoded_bytes()].concat(),
                Err(error) => [&[FAILED], error.to_string().as_bytes()].concat(),
            };
            // Whoever asked need not have waited.
            let _ = waiting.socket.write_all(&answer);
        }
    }
}
