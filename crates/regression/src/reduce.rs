//! Shrinks a capture while a fault remains.
//!
//! Each stage searches among the variants of the smallest capture so far. Workers write and try them all.

mod fault;
mod search;

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use serde::Serialize;
use serde::de::DeserializeOwned;
use tempfile::TempDir;
use vkscope_analysis::reduction::{Outline, Subset};
use vkscope_system::Replacement;

pub use self::fault::Fault;
use self::fault::Symptom;
use crate::observe::{CAPTURE, Job, Question};
use crate::replayer::{Replayer, Stopped};
use crate::suite::Settings;
use crate::{Error, Side};

/// Smaller images stay, since they help whoever looks at the capture and take little room.
const LARGE_IMAGE_BYTES: u64 = 32 << 10;

#[non_exhaustive]
pub struct ReduceOptions {
    pub fault: Fault,
    /// A replay or a command that takes longer counts as a hang.
    pub timeout: Duration,
}

impl Default for ReduceOptions {
    fn default() -> Self {
        Self { fault: Fault::Crash, timeout: Duration::from_secs(60) }
    }
}

/// The smallest capture so far that shows the fault.
#[derive(Clone, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct Reduced {
    /// What the fault is, as a sentence.
    pub fault: String,
    pub draws: usize,
    pub bytes: u64,
    pub original_draws: usize,
    pub original_bytes: u64,
    /// Replays, and runs of the user's command.
    pub replays: u32,
    /// The search was interrupted, so a smaller capture may exist.
    pub is_interrupted: bool,
}

/// `side` has the capture, and the driver that records the contents for what is dropped. `output` is replaced each time
/// that a smaller capture is found, and `progress` is told after each try.
pub fn reduce(
    side: &Side,
    options: &ReduceOptions,
    output: &Path,
    progress: &mut dyn FnMut(&Reduced),
) -> Result<Reduced, Error> {
    let _span = tracing::debug_span!("reduce").entered();
    let input = [(&side.capture, "it is the capture that is being reduced")];
    let replacement = vkscope_capture_format::capture_path::claim(output, &input).map_err(Error::writing(output))?;
    let mut settings = Settings::default();
    settings.timeout = options.timeout;
    let mut workers = Workers { side: side.clone(), settings };
    workers.side.launcher.replays = Default::default();
    let outline: Outline = workers.require(&side.capture, Question::Outline)?;
    let symptom = options.fault.find(&workers)?;
    let (draws, bytes) = (outline.draws.len(), size_of(&side.capture)?);
    let state = Reduced {
        fault: symptom.to_string(),
        draws,
        bytes,
        original_draws: draws,
        original_bytes: bytes,
        ..Reduced::default()
    };
    let mut reducer =
        Reducer { workers, fault: &options.fault, symptom, output: replacement, best: None, state, progress };
    match reducer.run(&outline) {
        Err(Error::Interrupted) if reducer.best.is_some() => reducer.state.is_interrupted = true,
        other => other?,
    }
    if reducer.best.is_none() {
        return Err(Error::NoFault(format!(
            "{}, but not once its submits are recorded anew, so nothing was written; try `vkscope trim`",
            reducer.state.fault
        )));
    }
    Ok(reducer.state)
}

fn size_of(path: &Path) -> Result<u64, Error> {
    Ok(fs::metadata(path).map_err(Error::reading(path))?.len())
}

/// Runs workers.
struct Workers {
    side: Side,
    settings: Settings,
}

impl Workers {
    fn replayer<'r>(&'r self, capture: &'r Path) -> Replayer<'r> {
        let job = Job::new("all", self.side.device.as_deref(), false);
        Replayer { launcher: &self.side.launcher, capture, settings: &self.settings, job }
    }

    fn ask<A: DeserializeOwned>(
        &self,
        capture: &Path,
        question: Question,
    ) -> Result<Result<(A, TempDir), Stopped>, Error> {
        self.replayer(capture).ask(question)
    }

    fn require<A: DeserializeOwned>(&self, capture: &Path, question: Question) -> Result<A, Error> {
        let answer = self.ask(capture, question)?.map(|(answer, _)| answer);
        answer.map_err(|stopped| Error::Worker { message: stopped.stop.message, code: 2 })
    }
}

struct Reducer<'r, 'p> {
    workers: Workers,
    fault: &'r Fault,
    symptom: Symptom,
    output: Replacement,
    /// The folder of the latest capture that showed the fault. Each try within a stage keeps less than that one did.
    best: Option<Rc<TempDir>>,
    state: Reduced,
    progress: &'r mut (dyn FnMut(&Reduced) + 'p),
}

/// A capture that a stage starts from.
struct Base(PathBuf, #[allow(dead_code)] Option<Rc<TempDir>>);

impl Reducer<'_, '_> {
    fn run(&mut self, outline: &Outline) -> Result<(), Error> {
        let mut subset = self.narrow_to_a_run(outline)?;
        if self.best.is_none() {
            return Ok(());
        }
        let base = self.base();
        let outline: Outline = self.workers.require(&base.0, Question::Outline)?;
        subset.draws = (0..outline.draws.len()).collect();
        subset.draws =
            search::smallest_subset(&subset.draws, &|draws| outline.with_dependencies(draws), &mut |draws| {
                self.try_subset(&base, &Subset { draws: draws.clone(), ..subset.clone() })
            })?;
        for draw in subset.draws.clone() {
            let parts = search::shortest_run(outline.draws[draw].parts as usize, &mut |run| {
                let mut narrowed = subset.clone();
                narrowed.parts.insert(draw, run.start as u32..run.end as u32);
                self.try_subset(&base, &narrowed)
            })?;
            subset.parts.insert(draw, parts.start as u32..parts.end as u32);
        }
        self.blank_contents()
    }

    /// Drops the draws after the last that the fault needs, and turns those before the first into contents.
    fn narrow_to_a_run(&mut self, outline: &Outline) -> Result<Subset, Error> {
        let (base, count) = (self.base(), outline.draws.len());
        let run = |draws: std::ops::Range<usize>, like: &Subset| Subset { draws: draws.collect(), ..like.clone() };
        let mut subset = Subset { is_trimmed: count > 0, ..Subset::default() };
        let suspect = self.symptom.draw.and_then(|id| outline.draws.iter().position(|draw| draw.id == id));
        if let Some(suspect) = suspect
            && self.try_subset(&base, &run(suspect..suspect + 1, &subset))?
        {
            return Ok(subset);
        }
        let mut untrimmed = Subset::default();
        let mut end = suspect.map_or(count, |suspect| suspect + 1);
        if !self.try_subset(&base, &run(0..end, &untrimmed))? {
            (end, untrimmed.keeps_presents_and_queries, subset.keeps_presents_and_queries) = (count, true, true);
            if !self.try_subset(&base, &run(0..end, &untrimmed))? {
                return Ok(subset);
            }
        }
        if suspect.is_none_or(|suspect| end != suspect + 1) {
            end = search::least(end, &mut |end| self.try_subset(&base, &run(0..end, &untrimmed)))?;
        }
        // One more than all stands for the capture that is not trimmed at all.
        let length = search::least(end + 1, &mut |length| self.try_subset(&base, &run(end - length..end, &subset)))?;
        Ok(if length > end { untrimmed } else { subset })
    }

    fn blank_contents(&mut self) -> Result<(), Error> {
        let base = self.base();
        if !self.try_one(&base, Question::Blank(BTreeSet::new()))? {
            return Ok(());
        }
        let base = self.base();
        let sizes: BTreeMap<u64, u64> = self.workers.require(&base.0, Question::StoredImages)?;
        let large =
            BTreeSet::from_iter(sizes.into_iter().filter(|(_, size)| *size >= LARGE_IMAGE_BYTES).map(|(id, _)| id));
        let kept = search::smallest_subset(&large, &Clone::clone, &mut |kept| {
            self.try_one(&base, Question::Blank(&large - kept))
        })?;
        if kept.len() == 1 {
            self.try_one(&base, Question::Blank(large))?;
        }
        Ok(())
    }

    fn base(&self) -> Base {
        let path =
            self.best.as_ref().map_or_else(|| self.workers.side.capture.clone(), |folder| folder.path().join(CAPTURE));
        Base(path, self.best.clone())
    }

    fn try_subset(&mut self, base: &Base, subset: &Subset) -> Result<bool, Error> {
        self.try_one(base, Question::WriteSubset(subset.clone()))
    }

    /// A variant that cannot be written counts as one without the fault: the work that it drops may be what crashes.
    fn try_one(&mut self, base: &Base, variant: Question) -> Result<bool, Error> {
        let written = self.workers.ask::<()>(&base.0, variant)?;
        let mut remains = false;
        match written {
            Ok(((), folder)) => {
                let path = folder.path().join(CAPTURE);
                remains = self.fault.remains(&self.workers, &path, &self.symptom)?;
                if remains {
                    self.keep(&path)?;
                    self.best = Some(folder.into());
                }
            }
            Err(Stopped { stop, .. }) => tracing::debug!("a variant cannot be written: {}", stop.message),
        }
        self.state.replays = self.workers.side.launcher.replays.load(Ordering::Relaxed);
        (self.progress)(&self.state);
        Ok(remains)
    }

    fn keep(&mut self, path: &Path) -> Result<(), Error> {
        let draws = self.workers.require::<Outline>(path, Question::Outline)?.draws.len();
        let copy = self.output.write(|out| std::io::copy(&mut fs::File::open(path)?, out).map(drop));
        copy.map_err(Error::writing(self.output.target()))?;
        (self.state.draws, self.state.bytes) = (draws, size_of(path)?);
        Ok(())
    }
}
