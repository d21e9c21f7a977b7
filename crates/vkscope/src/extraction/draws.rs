//! Choosing draws, and what can be done with them.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::io;
use std::ops::RangeInclusive;
use std::path::Path;

use vkscope_extraction::{Choice, DrawCounts, Filter};

use super::{Draw, Estimate, Export, ExtractError, Kind, Missing, ReplayOptions, ReplayReport, ResourceId, Side, Use};
use crate::analysis::{ImageFilter, Target};
use crate::{Capture, DrawSelection, Selection, Session};

/// Which draws to take. The default is every draw of the last frame that has any.
///
/// A draw must pass each field that is set, by matching one of its entries. In a glob, `*` stands for any text and `?`
/// for one character. `resources`, `kinds` and `side` also decide which of a draw's bindings a dump has files for.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct DrawFilter {
    pub frames: Option<Selection>,
    /// Of each frame. One that is too short gives those that it has.
    pub draws: Option<Selection>,
    /// By a draw's number, the parts to take in its place. They count from 0, and only a [`Session`] can tell them.
    pub parts: BTreeMap<u32, Vec<RangeInclusive<u32>>>,
    /// Globs for one of the open debug labels, or for all of them joined by `/`.
    pub labels: Vec<String>,
    /// Starts of a shader's BLAKE3 hash, or globs for its debug name.
    pub shaders: Vec<String>,
    /// Ids, or globs for a resource's debug name or for what the shader calls it.
    pub resources: Vec<String>,
    pub kinds: Vec<Kind>,
    pub side: Option<Side>,
}

impl DrawFilter {
    /// Sets `draws` and `parts`.
    pub fn select(&mut self, selection: DrawSelection) {
        (self.draws, self.parts) = (Some(selection.draws), selection.parts);
    }
}

/// What a dump holds besides its manifest.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct DumpOptions {
    pub replay: ReplayOptions,
    /// Images as their own bytes, and not as image files.
    pub raw: bool,
    /// All that is bound, whole, and not only what the draws accessed. That is then not measured, which saves a replay.
    pub all_bound: bool,
    pub exports: Vec<Export>,
    /// Start even if the [`Estimate`] is more than the disk has free.
    pub force: bool,
    /// Keep every file in the pack, and of an image only the tiles that changed. [`Dump`](crate::Dump) reads them.
    pub pack: bool,
    /// Leave out `index.html` and what only that needs.
    pub no_page: bool,
}

/// What a dump wrote.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Dumped {
    pub replay: ReplayReport,
    pub draws: u64,
    pub files: u64,
    pub missing: Vec<Missing>,
    /// What was foreseen before the replay.
    pub estimate: Estimate,
}

/// Some draws of a capture. Only [`dump`](Self::dump) needs a driver.
///
/// Each `progress` is told the work done and the work in all, and returns whether to go on.
///
/// ```
/// use vkscope::{DrawFilter, Draws, Kind};
///
/// # let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../captures/cube.vkcap");
/// let capture = vkscope::open(path.as_ref(), |_, _| true)?;
/// let mut filter = DrawFilter::default();
/// filter.frames = Some("2".parse()?);
/// filter.kinds = vec![Kind::Uniform];
/// let draws = Draws::choose(&capture, &filter, |_, _| true)?;
///
/// let print = |draw: vkscope::Draw| {
///     for input in draw.bindings().inputs {
///         println!("draw {} has {:?} at {:?}", draw.index(), input.target, input.place);
///     }
///     Ok(())
/// };
/// draws.list(print, |_, _| true)?;
///
/// # let folder = tempfile::tempdir()?;
/// let dumped = draws.dump(folder.path(), &Default::default(), |_, _| true)?;
/// assert!(dumped.draws == draws.count() && folder.path().join("manifest.json").is_file());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Draws<'c> {
    pub(crate) capture: Cow<'c, Capture>,
    pub(crate) choice: Choice,
}

impl<'c> Draws<'c> {
    /// Fails if the filter names a frame or a draw that is not there, or leaves no draw at all.
    pub fn choose(
        capture: &'c Capture,
        filter: &DrawFilter,
        mut progress: impl FnMut(u64, u64) -> bool,
    ) -> Result<Self, ExtractError> {
        let mut numbered = by_numbers(capture, filter, &mut progress)?;
        filter.parts.iter().for_each(|(draw, parts)| numbered.set_parts(*draw, parts));
        let (draws, last_frame) = (numbered.count(), numbered.last_frame());
        let filter = Filter::new(&filter.labels, &filter.shaders, &filter.resources, &filter.kinds, filter.side);
        let choice = numbered.narrowed(capture, filter, &mut progress).map_err(ExtractError::of(capture))?;
        if choice.count() == 0 {
            return Err(ExtractError::NoMatch { path: capture.path().to_owned(), last_frame, draws });
        }
        Ok(Self { capture: Cow::Borrowed(capture), choice })
    }

    pub(crate) fn into_owned(self) -> Draws<'static> {
        Draws { capture: Cow::Owned(self.capture.into_owned()), choice: self.choice }
    }

    pub fn count(&self) -> u64 {
        self.choice.count()
    }

    /// The frames that have any of them, in order.
    pub fn frames(&self) -> impl Iterator<Item = u32> {
        self.choice.frames()
    }

    /// The highest number among those of a frame, or 0.
    pub fn last_draw_of(&self, frame: u32) -> u32 {
        u32::try_from(self.choice.last_draw_of(frame)).unwrap_or(u32::MAX)
    }

    /// The frame of the last of them.
    pub fn last_frame(&self) -> u32 {
        self.choice.last_frame()
    }

    /// Why work that the program submitted is not among the draws.
    pub fn notes(&self) -> &[String] {
        self.choice.notes()
    }

    /// The same draws, each whole in the place of its chosen parts.
    #[must_use]
    pub fn whole(&self) -> Self {
        Self { capture: self.capture.clone(), choice: self.choice.without_parts() }
    }

    /// Hands over the draws one by one, in the order in which the device runs them. Parts need [`Session::list`].
    pub fn list(
        &self,
        mut receiver: impl FnMut(Draw) -> io::Result<()>,
        mut progress: impl FnMut(u64, u64) -> bool,
    ) -> Result<(), ExtractError> {
        vkscope_extraction::list_draws(
            &self.capture,
            &self.choice,
            None,
            &mut |draw| receiver(Draw::new(draw)),
            &mut progress,
        )
        .map_err(ExtractError::of(&self.capture))
    }

    /// By a resource's id, the draws that may read and write it. [`Session::usage`] tells which really do.
    pub fn usage(
        &self,
        mut progress: impl FnMut(u64, u64) -> bool,
    ) -> Result<BTreeMap<ResourceId, Vec<Use>>, ExtractError> {
        let usage = vkscope_extraction::list_usage(&self.capture, &self.choice, None, &mut progress);
        Ok(usage.map_err(ExtractError::of(&self.capture))?.into_iter().map(|(id, usage)| (id, usage.uses)).collect())
    }

    /// An image that they write, for [`Session::pixel_history`] and [`Session::overdraw`].
    pub fn target(
        &self,
        filter: &ImageFilter,
        mut progress: impl FnMut(u64, u64) -> bool,
    ) -> Result<Target, ExtractError> {
        vkscope_analysis::find_target(&self.capture, &self.choice, filter, &mut progress)
            .map_err(ExtractError::of(&self.capture))
    }

    pub fn estimate(
        &self,
        options: &DumpOptions,
        mut progress: impl FnMut(u64, u64) -> bool,
    ) -> Result<Estimate, ExtractError> {
        vkscope_export::estimate(&self.capture, &self.choice, &options.inner(), &mut progress)
            .map_err(ExtractError::of(&self.capture))
    }

    /// Replays once, and writes what the draws read and wrote, as `docs/dumps.md` describes.
    ///
    /// `folder` may be absent, empty or an earlier dump, and changes only if the whole dump succeeds.
    pub fn dump(
        &self,
        folder: &Path,
        options: &DumpOptions,
        progress: impl FnMut(u64, u64) -> bool,
    ) -> Result<Dumped, ExtractError> {
        Session::for_one_question(&self.capture, options.replay.clone()).dump(self, folder, options, progress)
    }
}

impl DumpOptions {
    pub(crate) fn inner(&self) -> vkscope_export::DumpOptions {
        let Self { replay, raw, all_bound, exports, force, pack, no_page } = self.clone();
        let page = (!no_page).then(|| vkscope_viewer::page::html(vkscope_viewer::page::Source::Dump));
        vkscope_export::DumpOptions { replay: replay.inner(), raw, all_bound, exports, force, pack, page }
    }
}

fn by_numbers(
    capture: &Capture,
    filter: &DrawFilter,
    progress: &mut vkscope_extraction::Progress,
) -> Result<Choice, ExtractError> {
    let (path, whole_frames) = (capture.path().to_owned(), capture.summary().frames);
    let no_frame = |frame| ExtractError::NoSuchFrame { path: path.clone(), frame, frames: whole_frames };
    let named = filter.frames.as_ref().filter(|frames| !frames.is_all()).map(|frames| {
        // Work after the last present has the next number.
        let numbers = frames.resolve(whole_frames).or_else(|missing| frames.resolve(whole_frames + 1).or(Err(missing)));
        let numbers = numbers.map_err(|missing| no_frame(missing.number))?;
        Ok::<_, ExtractError>(Vec::from_iter(numbers.ranges().iter().cloned().flatten().map(|frame| frame as u32)))
    });
    let named = named.transpose()?;
    let last = named.as_ref().and_then(|frames| frames.last().copied());
    let first = named.as_ref().and_then(|frames| frames.first().copied());
    let counts = DrawCounts::of_frames(capture, first.unwrap_or(1)..=last.unwrap_or(u32::MAX), progress)
        .map_err(ExtractError::of(capture))?;
    if let Some(last) = last.filter(|&last| u64::from(last) > whole_frames && counts.of(last) == 0) {
        return Err(no_frame(last.into()));
    }
    let frames = match (named, &filter.frames) {
        (Some(frames), _) => frames,
        (_, Some(_)) => counts.frames_with_draws().collect(),
        (_, None) => Vec::from_iter(counts.usual_frame(whole_frames)),
    };

    let (draws, notes) = (filter.draws.as_ref().unwrap_or(const { &Selection::ALL }), counts.notes().to_vec());
    if let Some(&frame) = frames.iter().max_by_key(|&&frame| counts.of(frame))
        && let Err(missing) = draws.resolve(counts.of(frame).into())
    {
        let (is_among_several, draw, draws) = (frames.len() > 1, missing.number, missing.count);
        return Err(ExtractError::NoSuchDraw { path, frame, is_among_several, draw, draws, notes });
    }
    let mut choice = Choice::among(&counts);
    frames.iter().for_each(|&frame| choice.add(frame, those_among(draws, counts.of(frame).into())));
    if choice.count() == 0 {
        return Err(ExtractError::NoDraws { path, names_frames: filter.frames.is_some(), notes });
    }
    Ok(choice)
}

/// Those of the selected numbers that exist among `count` things.
pub(super) fn those_among(selection: &Selection, count: u64) -> Vec<RangeInclusive<u64>> {
    // Among endlessly many, every number exists and `last` stands apart from them all.
    const LAST: u64 = u64::MAX;
    let ranges = selection.resolve(LAST).map(|numbers| numbers.ranges().to_vec()).unwrap_or_default();
    let clipped = ranges.iter().map(|range| *range.start()..=count.min(*range.end()));
    let mut existing = Vec::from_iter(clipped.filter(|range| !range.is_empty()));
    if count > 0 && ranges.contains(&(LAST..=LAST)) && !existing.iter().any(|range| range.contains(&count)) {
        existing.push(count..=count);
    }
    existing
}
