//! Playing a whole capture: headless, in a window, or to trim it.

use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

pub use vkscope_analysis::{Span, Unit};
pub use vkscope_replay::{Compatibility, HashCheck, HashDifference, Requirement};

use crate::{Capture, ExtractError, ReplayOptions, ReplayReport, Summary};

/// What [`replay`] does besides issuing the calls.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct PlayOptions {
    pub replay: ReplayOptions,
    /// The folder for `frame-0001.png` and so on. If the program never presents, a frame shows its last colour target.
    pub screenshots: Option<PathBuf>,
    /// Play the capture this many more times, and time its frames. To loop only some frames, [`trim`] it first.
    pub loops: u32,
    /// Compare the hashes that the capture holds.
    pub check_hashes: bool,
    /// The number that results and file names give the capture's first frame.
    pub first_frame: u32,
}

impl Default for PlayOptions {
    fn default() -> Self {
        Self { replay: ReplayOptions::default(), screenshots: None, loops: 0, check_hashes: false, first_frame: 1 }
    }
}

impl PlayOptions {
    fn inner(&self) -> vkscope_replay::Options {
        vkscope_replay::Options { loops: self.loops, check_hashes: self.check_hashes, ..self.replay.inner() }
    }
}

/// What [`replay`] did.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Replayed {
    pub report: ReplayReport,
    pub calls: u64,
    pub draws: u64,
    /// The most queues that one device ran the program's work on.
    pub queues: usize,
    /// `None` if the program uses no device addresses.
    pub addresses: Option<Addresses>,
    pub screenshots: u64,
    pub hashes: HashCheck,
    /// Empty without loops.
    pub looped: Vec<LoopedFrame>,
}

/// How a replay made the program's device addresses valid again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Addresses {
    /// Buffers got their captured addresses again.
    Captured,
    /// Shaders were changed to translate the addresses that they follow.
    Translated,
}

/// One frame in each loop.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct LoopedFrame {
    pub frame: u32,
    /// From its first call until the device had finished it.
    pub times: Vec<Duration>,
    /// The BLAKE3 hash of its image, if it had one.
    pub image_hashes: Vec<Option<[u8; 32]>>,
}

impl LoopedFrame {
    /// The first loop, counted from 1, whose image is not that of loop 1.
    pub fn first_different_loop(&self) -> Option<usize> {
        self.image_hashes.iter().position(|hash| Some(hash) != self.image_hashes.first()).map(|at| at + 1)
    }
}

/// Issues the calls of a capture again, with no display.
///
/// `progress` is told the work done and the work in all, and returns whether to go on.
pub fn replay(
    capture: &Capture,
    options: &PlayOptions,
    mut progress: impl FnMut(u64, u64) -> bool,
) -> Result<Replayed, ExtractError> {
    let (folder, first_frame) = (options.screenshots.as_deref(), options.first_frame.max(1));
    let replayed = vkscope_export::replay(capture, &options.inner(), folder, first_frame, &mut progress);
    let vkscope_export::Replayed { report, screenshots, image_hashes } = replayed.map_err(ExtractError::of(capture))?;
    let looped = |(position, frame): (usize, u32)| LoopedFrame {
        frame,
        times: report.frame_times.iter().filter_map(|times| times.get(position).copied()).collect(),
        image_hashes: image_hashes.iter().map(|hashes| hashes.get(&frame).copied()).collect(),
    };
    let frames = (0..report.frame_times.first().map_or(0, Vec::len)).zip(first_frame..=u32::MAX);
    let mut hashes = report.hashes.clone();
    if let Some(difference) = &mut hashes.first_difference {
        difference.frame = difference.frame.saturating_add(first_frame - 1);
    }
    let translated = report.has_translated_addresses.then_some(Addresses::Translated);
    Ok(Replayed {
        calls: report.calls,
        draws: report.draws,
        queues: report.queues,
        addresses: translated.or(report.has_captured_addresses.then_some(Addresses::Captured)),
        screenshots: screenshots as u64,
        hashes,
        looped: frames.map(looped).collect(),
        report: ReplayReport::of(report),
    })
}

/// What the capture needs and the device lacks. Nothing is replayed.
pub fn compatibility(capture: &Capture, options: &ReplayOptions) -> Result<Compatibility, ExtractError> {
    vkscope_replay::compatibility(capture, &options.inner()).map_err(|error| ExtractError::of(capture)(error.into()))
}

/// What [`trim`] wrote.
#[derive(Debug)]
#[non_exhaustive]
pub struct Trimmed {
    pub summary: Summary,
    /// Of the replay that read the initial contents. It is empty if the frames need none.
    pub report: ReplayReport,
}

/// Writes a capture of `span` that stands alone. A capture at `output` is replaced at once or not at all.
///
/// `progress` is told the work done and the work in all, and returns whether to go on.
pub fn trim(
    capture: &Capture,
    span: &Span,
    options: &ReplayOptions,
    output: &Path,
    mut progress: impl FnMut(u64, u64) -> bool,
) -> Result<Trimmed, ExtractError> {
    let (count, first, last) = (span.unit.count(capture)?, *span.numbers.start(), *span.numbers.end());
    if first == 0 || first > last || last > count {
        let cause = format!("{}s {first}-{last} are not some of its {count}, which count from 1", span.unit.noun());
        return Err(ExtractError::Capture { path: capture.path().into(), cause, call: None });
    }
    let trimmed = vkscope_analysis::trim(capture, span, &options.inner(), output, &mut progress);
    let vkscope_analysis::Trimmed { summary, report } = trimmed.map_err(ExtractError::of(capture))?;
    Ok(Trimmed { summary, report: ReplayReport::of(report) })
}

/// Shows the frames of a replay. Space pauses, the right arrow steps, and Q or Escape closes it, as dropping it does.
pub struct Window(vkscope_viewer::window::Window);

/// What a [`Window`] showed.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Played {
    pub report: ReplayReport,
    pub images: u64,
}

impl Window {
    /// Connects to the display; the window appears with its first image. A process can do this once.
    pub fn open(title: &str, is_paused: bool) -> io::Result<Self> {
        vkscope_viewer::window::Window::open(title, is_paused).map(Self).map_err(io::Error::other)
    }

    /// Returns at the end of the capture, or when the user closes the window. It writes no screenshots, and does not
    /// time its loops. `progress` is told the work done and the work in all.
    pub fn play(
        &mut self,
        capture: &Capture,
        options: &PlayOptions,
        mut progress: impl FnMut(u64, u64),
    ) -> Result<Played, ExtractError> {
        let first_frame = options.first_frame.max(1);
        let played = vkscope_viewer::window::play(capture, first_frame, &options.inner(), &mut self.0, &mut progress);
        let played = played.map_err(|error| ExtractError::of(capture)(error.into()))?;
        Ok(Played { report: ReplayReport::of(played.report), images: played.images })
    }

    /// False once the user has closed it.
    pub fn is_open(&self) -> bool {
        self.0.is_open()
    }

    /// Leaves the last image up, if there is one, until the user closes the window.
    pub fn finish(self) -> io::Result<()> {
        self.0.finish().map_err(io::Error::other)
    }
}
