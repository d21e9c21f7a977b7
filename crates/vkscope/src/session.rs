//! Questions about any draw of a capture, in any order.

use std::io;
use std::path::Path;

use vkscope_extraction::KnownDefinedness;
pub use vkscope_replay::Seeks;

use crate::{Capture, Contents, ExtractError, ImportError, ReplayOptions, ReplayReport, Request, Unreadable};

/// How a [`Session`] replays.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct SessionOptions {
    pub replay: ReplayOptions,
    /// The most that checkpoints take for copies of buffers and images. With 0, each step back replays from the start.
    pub checkpoint_bytes: u64,
}

impl Default for SessionOptions {
    fn default() -> Self {
        Self { replay: ReplayOptions::default(), checkpoint_bytes: 1 << 30 }
    }
}

/// A capture on a device that stays open, with its pipelines and with checkpoints to go back to.
///
/// The device is opened by the first question that needs it. It is in the caller's process, so a driver's crash ends that.
pub struct Session {
    replay: vkscope_replay::Session,
    options: ReplayOptions,
    definedness: KnownDefinedness,
}

impl Session {
    /// Takes a vkscope capture or a GFXReconstruct one.
    pub fn open(path: impl AsRef<Path>, options: SessionOptions) -> Result<Self, ImportError> {
        Ok(Self::new(&crate::open(path.as_ref(), |_, _| true)?, options))
    }

    pub fn new(capture: &Capture, options: SessionOptions) -> Self {
        let replay = vkscope_replay::Session::new(capture, options.checkpoint_bytes);
        Self { replay, options: options.replay, definedness: KnownDefinedness::default() }
    }

    pub fn capture(&self) -> &Capture {
        self.replay.capture()
    }

    pub fn seeks(&self) -> Seeks {
        self.replay.seeks()
    }

    pub fn read(&mut self, request: &Request) -> Result<Contents, ExtractError> {
        let mut found = None;
        let keep = |_, answer| {
            found = Some(answer);
            Ok(())
        };
        self.read_all(std::slice::from_ref(request), keep, |_, _| true)?;
        let unreadable = |cause| ExtractError::Unreadable { resource: request.resource, cause };
        found.ok_or(ExtractError::Interrupted)?.map_err(unreadable)
    }

    /// Answers any number of requests in one pass, as [`read`](crate::read) does.
    pub fn read_all(
        &mut self,
        requests: &[Request],
        mut receiver: impl FnMut(usize, Result<Contents, Unreadable>) -> io::Result<()>,
        mut progress: impl FnMut(u64, u64) -> bool,
    ) -> Result<ReplayReport, ExtractError> {
        let Self { replay, options, definedness } = self;
        let report =
            vkscope_extraction::read(replay, definedness, requests, &options.inner(), &mut receiver, &mut progress);
        report.map(ReplayReport::of).map_err(ExtractError::of(replay.capture()))
    }
}
