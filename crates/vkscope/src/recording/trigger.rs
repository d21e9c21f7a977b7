//! Asking a running `capture --on-demand` for frames, through a socket in its spool.
//!
//! A request is the number of frames, in 4 bytes. The answer is a byte that tells whether they were saved, and then the
//! file's path or the reason why not.

use std::collections::VecDeque;
use std::fs;
use std::io::{self, Read, Write};
use std::num::NonZeroU32;
use std::path::{Path, PathBuf};
use std::time::Duration;

use vkscope_format::spool::has_consumer;
use vkscope_system::path_from_bytes;

use super::{UnixListener, UnixStream, folder, system};
use crate::Error;

const SOCKET: &str = "trigger";
/// Holds the absolute path that the capture was given to write.
const OUTPUT: &str = "output";
const SAVED: u8 = 1;
/// A request is sent at once.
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
        let folders = folder::spool_parents().filter_map(|parent| fs::read_dir(parent).ok()).flatten().flatten();
        let spools = folders.filter(folder::is_ours).map(|entry| entry.path()).filter(|spool| has_consumer(spool));
        let mut all = Vec::from_iter(spools.filter_map(|spool| {
            let output = path_from_bytes(&fs::read(spool.join(OUTPUT)).ok()?);
            Some(Self { output, socket: spool.join(SOCKET).canonicalize().ok()? })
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
        let ask = || {
            let (mut socket, mut answer) = (UnixStream::connect(&self.socket)?, Vec::new());
            socket.write_all(&frames.get().to_le_bytes())?;
            // A recording that ends without having read the request resets the connection.
            let _ = socket.read_to_end(&mut answer);
            match answer.split_first() {
                Some((&SAVED, path)) => Ok(path_from_bytes(path)),
                Some((_, cause)) => Err(io::Error::other(String::from_utf8_lossy(cause))),
                None => Err(io::Error::other("the program ended before it had finished another frame")),
            }
        };
        ask().map_err(system("capture on demand"))
    }
}

fn spelled_out(path: &Path) -> PathBuf {
    let path = std::path::absolute(path).unwrap_or_else(|_| path.into());
    let folder = path.parent().and_then(|folder| folder.canonicalize().ok());
    folder.zip(path.file_name()).map_or_else(|| path.clone(), |(folder, name)| folder.join(name))
}

/// The recording's side. Requests are served one at a time.
pub(super) struct Requests {
    pub trigger: Trigger,
    listener: UnixListener,
    waiting: VecDeque<(UnixStream, u32)>,
    answered: u64,
}

impl Requests {
    pub fn new(spool: &Path, output: &Path) -> io::Result<Self> {
        let trigger = Trigger { output: spelled_out(output), socket: spool.join(SOCKET) };
        let listener = UnixListener::bind(&trigger.socket)?;
        listener.set_nonblocking(true)?;
        fs::write(spool.join(OUTPUT), trigger.output.as_os_str().as_encoded_bytes())?;
        Ok(Self { trigger, listener, waiting: VecDeque::new(), answered: 0 })
    }

    /// The number of the request that is being served, and how many frames it wants.
    pub fn current(&mut self) -> Option<(u64, u32)> {
        while let Ok((mut socket, _)) = self.listener.accept() {
            let mut frames = [0; 4];
            let read = socket.set_read_timeout(Some(REQUEST_TIMEOUT)).and_then(|()| socket.read_exact(&mut frames));
            if read.is_ok() && frames != [0; 4] {
                self.waiting.push_back((socket, u32::from_le_bytes(frames)));
            }
        }
        self.waiting.front().map(|(_, frames)| (self.answered, *frames))
    }

    /// Does nothing if another process has answered that request.
    pub fn answer(&mut self, number: u64, outcome: Result<&Path, &Error>) {
        if number == self.answered
            && let Some((mut socket, _)) = self.waiting.pop_front()
        {
            self.answered += 1;
            let answer = match outcome {
                Ok(path) => [&[SAVED], spelled_out(path).as_os_str().as_encoded_bytes()].concat(),
                Err(error) => [&[0], error.to_string().as_bytes()].concat(),
            };
            // Whoever asked need not have waited.
            let _ = socket.write_all(&answer);
        }
    }
}
