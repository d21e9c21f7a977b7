//! Questions about any draw of a capture, in any order.

mod accesses;
mod contents;
mod debugging;
mod frame;
mod measuring;

use std::collections::VecDeque;
use std::path::Path;

use vkscope_analysis::debugging::ShaderCache;
use vkscope_extraction::KnownDefinedness;
pub use vkscope_replay::Seeks;

pub use self::contents::UniformBlock;
pub use self::frame::Frame;
use crate::{
    Capture, Draw, DrawFilter, DrawId, Draws, Experiments, ExtractError, ImportError, ReplayOptions, ReplayReport,
};

/// How many listed frames a session keeps. A frame of many bindless draws takes much memory.
const KEPT_FRAMES: usize = 4;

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
        Self { replay: ReplayOptions::default(), checkpoint_bytes: vkscope_replay::CHECKPOINT_BYTES }
    }
}

/// A capture on a device that stays open, with its pipelines and with checkpoints to go back to.
///
/// The device is opened by the first question that needs it. It is in the caller's process, so a driver's crash ends that.
/// Each `progress` is told the work done and the work in all, and returns whether to go on.
///
/// ```
/// use vkscope::{After, Session, SessionOptions};
///
/// # let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../captures/cube.vkcap");
/// let mut session = Session::open(path, SessionOptions::default())?;
/// let draw = session.frame(3)?.draw(4)?;
/// let depth = session.read_image(draw.bindings().depth()?, After(draw.id()))?;
/// assert_eq!(depth.bytes.len(), 640 * 400 * 4);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Session {
    replay: vkscope_replay::Session,
    options: ReplayOptions,
    definedness: KnownDefinedness,
    shaders: ShaderCache,
    /// The one that was asked for last comes first.
    frames: VecDeque<Frame>,
    report: ReplayReport,
}

impl Session {
    /// Takes a vkscope capture or a GFXReconstruct one.
    pub fn open(path: impl AsRef<Path>, options: SessionOptions) -> Result<Self, ImportError> {
        Ok(Self::new(&crate::open(path.as_ref(), |_, _| true)?, options))
    }

    pub fn new(capture: &Capture, options: SessionOptions) -> Self {
        Self::around(vkscope_replay::Session::new(capture, options.checkpoint_bytes), options.replay)
    }

    /// A session that keeps no device and makes no checkpoints. Each question replays from the start, and the first is
    /// answered a little sooner.
    pub fn for_one_question(capture: &Capture, options: ReplayOptions) -> Self {
        Self::around(vkscope_replay::Session::for_one_question(capture), options)
    }

    fn around(replay: vkscope_replay::Session, options: ReplayOptions) -> Self {
        let (definedness, report) = (KnownDefinedness::default(), ReplayReport::default());
        Self { replay, options, definedness, shaders: ShaderCache::default(), frames: VecDeque::new(), report }
    }

    pub fn capture(&self) -> &Capture {
        self.replay.capture()
    }

    pub fn seeks(&self) -> Seeks {
        self.replay.seeks()
    }

    /// The devices, notes and validation findings that came with the latest answer. Empty before the first.
    pub fn report(&self) -> &ReplayReport {
        &self.report
    }

    /// Later questions are answered under these experiments, or with the default under none.
    ///
    /// Experiments run on a second device, so the first keeps its checkpoints.
    pub fn set_experiments(&mut self, experiments: Experiments) {
        self.options.experiments = experiments;
    }

    /// Lists a frame's draws, or takes them from an earlier listing. Frames count from 1. Needs no driver.
    pub fn frame(&mut self, number: u32) -> Result<Frame, ExtractError> {
        let position = self.frames.iter().position(|frame| frame.number() == number);
        let frame = match position.and_then(|position| self.frames.remove(position)) {
            Some(kept) => kept,
            None => Frame::list(self.capture(), number)?,
        };
        self.frames.push_front(frame.clone());
        self.frames.truncate(KEPT_FRAMES);
        Ok(frame)
    }

    pub fn draw(&mut self, id: DrawId) -> Result<Draw, ExtractError> {
        self.frame(id.frame)?.draw(id.index)
    }

    /// As [`Draws::choose`], but the result does not borrow the session. Needs no driver.
    pub fn choose(
        &self,
        filter: &DrawFilter,
        progress: impl FnMut(u64, u64) -> bool,
    ) -> Result<Draws<'static>, ExtractError> {
        Draws::choose(self.capture(), filter, progress).map(Draws::into_owned)
    }

    /// Keeps the report of a question, and words its error.
    fn answer<T>(
        &mut self,
        found: Result<(T, vkscope_replay::Report), vkscope_extraction::Error>,
    ) -> Result<T, ExtractError> {
        let (answer, report) = found.map_err(ExtractError::of(self.capture()))?;
        self.report = ReplayReport::of(report);
        Ok(answer)
    }
}
