//! One test: its replays, its retries, and the search for the draw that caused a failure.

mod blessing;
mod counting;

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Instant;

use crate::baseline::{Baselines, Staged};
use crate::blame::Evidence;
use crate::judge::{Run, Verdict, judge};
use crate::observe::{Job, Mode, Traced};
use crate::outcome::counted;
use crate::pack::PackReader;
use crate::process::{Launcher, Stop, StopKind, scratch};
use crate::replayer::{FOR_BLAME, Replayer, Stopped};
use crate::suite::{Entry, Source};
use crate::{Error, Outcome, Status, Tolerance};

pub struct Test<'t> {
    pub entry: &'t Entry,
    /// With the entry's environment.
    pub launcher: Launcher,
    pub directory: &'t Path,
    pub baselines: &'t Baselines,
    pub device: Option<&'t str>,
    pub keeps_pixels: bool,
    /// The command line that blesses it.
    pub how_to_bless: String,
}

/// A capture, and the folder that holds it if it was made for this attempt.
struct Captured(PathBuf, #[allow(dead_code)] Option<tempfile::TempDir>);

/// One plain replay, judged.
enum Attempt {
    NoCapture(Stop),
    Stopped(Captured, Stopped),
    Unblessed(Run),
    Judged(Captured, Run, Box<Verdict>),
}

impl Test<'_> {
    /// Fails only if no other test could run either.
    pub fn run(&self, blesses: bool) -> Result<(Outcome, Option<Staged>), Error> {
        let (began, mut outcome) = (Instant::now(), Outcome { name: self.entry.name.clone(), ..Outcome::default() });
        let done = if blesses { self.bless(&mut outcome) } else { self.check(&mut outcome).map(|()| None) };
        let staged = match done {
            Err(error @ (Error::Read { .. } | Error::Damaged { .. })) => {
                (outcome.status, outcome.message) = (Status::Error, error.to_string());
                outcome.advice = Some(format!("restore the file, or record it again: {}", self.how_to_bless));
                None
            }
            other => other?,
        };
        if let Some(reason) = self.entry.known_failure(outcome.driver.as_ref().map(|driver| driver.family.as_str())) {
            match outcome.status {
                Status::Passed | Status::Inexact => {
                    outcome.status = Status::UnexpectedPass;
                    outcome.advice = Some(format!("take its known-failure (\"{reason}\") out of the suite"));
                }
                Status::Flaky | Status::Failed | Status::Crashed | Status::TimedOut | Status::KnownFailure => {
                    (outcome.status, outcome.message) =
                        (Status::KnownFailure, format!("{reason}: {}", outcome.message));
                }
                _ => {}
            }
        }
        outcome.is_failure = match outcome.status {
            Status::Inexact => !self.entry.settings.allows_inexact,
            Status::Flaky => !self.entry.settings.allows_flaky,
            status => status >= Status::Failed,
        };
        outcome.seconds = began.elapsed().as_secs_f64();
        Ok((outcome, staged))
    }

    fn capture(&self) -> Result<Result<Captured, Stop>, Error> {
        match &self.entry.source {
            Source::Capture(path) => Ok(Ok(Captured(path.clone(), None))),
            Source::Command(words) => {
                let folder = scratch()?;
                let file = self.launcher.capture(
                    words,
                    &self.directory.join(&self.entry.directory),
                    folder.path(),
                    self.entry.settings.timeout,
                )?;
                Ok(file.map(|file| Captured(file, Some(folder))))
            }
        }
    }

    fn replayer<'r>(&'r self, Captured(capture, _): &'r Captured) -> Replayer<'r> {
        let settings = &self.entry.settings;
        let mut job = Job::new(&settings.frames, self.device, settings.buffers);
        job.known = self.baselines.known(&self.entry.name);
        Replayer { launcher: &self.launcher, capture, settings, job }
    }

    fn attempt(&self) -> Result<Attempt, Error> {
        let captured = match self.capture()? {
            Ok(captured) => captured,
            Err(stop) => return Ok(Attempt::NoCapture(stop)),
        };
        let run = match self.replayer(&captured).run(Mode::Plain)? {
            Ok(run) => run,
            Err(stopped) => return Ok(Attempt::Stopped(captured, stopped)),
        };
        let Some(blessed) = self.baselines.get(&run.driver.family, &self.entry.name) else {
            return Ok(Attempt::Unblessed(run));
        };
        let files = self.baselines.files(&run.driver.family);
        let verdict = judge(&self.entry.settings, &blessed.results, &mut |it| it.read(&files).map(Arc::new), &run)?;
        Ok(Attempt::Judged(captured, run, verdict.into()))
    }

    fn check(&self, outcome: &mut Outcome) -> Result<(), Error> {
        let first = self.attempt()?;
        let driver = match &first {
            Attempt::Stopped(_, stopped) => stopped.driver.as_ref(),
            Attempt::Unblessed(run) | Attempt::Judged(_, run, _) => Some(&run.driver),
            Attempt::NoCapture(_) => None,
        };
        if let Attempt::Judged(captured, run, _) = &first
            && self.refuses_cut(&captured.0, run, outcome)?
        {
            return Ok(());
        }
        let is_known = self.entry.known_failure(driver.map(|driver| driver.family.as_str())).is_some();
        let is_worth_retrying = match &first {
            Attempt::Judged(_, _, verdict) => verdict.failed > 0,
            Attempt::Stopped(_, stopped) => stopped.stop.kind != StopKind::BadInput,
            Attempt::NoCapture(_) => true,
            Attempt::Unblessed(_) => false,
        };
        let retries = if is_worth_retrying && !is_known && !self.entry.settings.suggests_tolerance {
            self.entry.settings.retries
        } else {
            0
        };
        let (mut passing_attempt, mut varies) = (None, false);
        for attempt in 2..retries.saturating_add(2) {
            if let Attempt::Judged(_, again, verdict) = self.attempt()? {
                if verdict.failed == 0 {
                    passing_attempt = Some(attempt);
                    break;
                }
                let hashes = |run: &Run| Vec::from_iter(run.judged(&self.entry.settings).iter().map(|it| it.hash));
                varies |= matches!(&first, Attempt::Judged(_, run, _) if hashes(run) != hashes(&again));
            }
        }
        match first {
            Attempt::NoCapture(stop) => Stopped { stop, driver: None }.tell(outcome),
            Attempt::Stopped(_, stopped) if is_known || passing_attempt.is_some() => stopped.tell(outcome),
            Attempt::Stopped(captured, stopped) => self.replayer(&captured).locate(stopped, outcome)?,
            Attempt::Unblessed(run) => self.tell_unblessed(run, outcome),
            Attempt::Judged(captured, run, verdict) => {
                self.tell_judged(&run, &verdict, outcome);
                if self.entry.settings.suggests_tolerance {
                    verdict.suggest_tolerance(&self.entry.settings, outcome);
                } else if verdict.failed > 0 && !is_known {
                    self.blame(&captured, &run, &verdict, outcome)?;
                    // The capture of a command is gone when the report is read.
                    if let Source::Capture(path) = &self.entry.source {
                        outcome.offer_trace(path);
                    }
                }
                if outcome.status != Status::Error {
                    self.check_budget(&captured, &run.driver.family, outcome)?;
                }
            }
        }
        if let Some(attempt) = passing_attempt.filter(|_| outcome.overruns.is_empty()) {
            outcome.status = Status::Flaky;
            outcome.message = format!("attempt {attempt} passed, but in the first: {}", outcome.message);
            outcome.advice = None;
        } else if varies {
            outcome.notes.push("it failed each time, but not in the same way, so it is not deterministic".into());
        }
        Ok(())
    }

    /// A capture that has lost its end must neither be judged by a whole one's baseline, nor replace that.
    fn refuses_cut(&self, capture: &Path, run: &Run, outcome: &mut Outcome) -> Result<bool, Error> {
        let blessed = self.baselines.get(&run.driver.family, &self.entry.name).filter(|_| run.trace.is_cut_short());
        let expected = blessed.map(|it| it.read_trace(&self.baselines.files(&run.driver.family))).transpose()?;
        let refuses = expected.is_some_and(|expected| !expected.is_cut_short());
        if refuses {
            (outcome.status, outcome.driver) = (Status::Error, Some(run.driver.clone()));
            outcome.message = format!("{} is cut short, and the capture that was blessed was whole", capture.display());
            outcome.advice = Some("restore the file, or capture it again".into());
        }
        Ok(refuses)
    }

    fn tell_unblessed(&self, run: Run, outcome: &mut Outcome) {
        let others = Vec::from_iter(self.baselines.known(&self.entry.name).into_keys()).join(" and ");
        let others = if others.is_empty() { others } else { format!(", only for {others}") };
        outcome.status = Status::NoBaseline;
        outcome.message = format!("there is no baseline for the driver family {}{others}", run.driver.family);
        (outcome.advice, outcome.driver) = (Some(self.how_to_bless.clone()), Some(run.driver));
    }

    fn tell_judged(&self, run: &Run, verdict: &Verdict, outcome: &mut Outcome) {
        verdict.tell(outcome);
        outcome.notes.clone_from(&run.trace.notes);
        outcome.driver = Some(run.driver.clone());
        outcome.expected_driver = self.baselines.get(&run.driver.family, &self.entry.name).map(|it| it.driver.clone());
        if let Some(blessed) = outcome.expected_driver.as_ref().filter(|blessed| **blessed != run.driver) {
            outcome.notes.push(format!("the baseline is from {blessed}, but this is {}", run.driver));
        }
        if verdict.failed > 0 {
            outcome.status = Status::Failed;
            outcome.advice = Some(format!("if the change is meant: {}", self.how_to_bless));
        } else if verdict.judged == 0 {
            (outcome.status, outcome.message) = (Status::Error, NOTHING_TO_JUDGE.into());
        } else if !run.trace.notes.is_empty() {
            outcome.status = Status::Inexact;
            outcome.tell_inexact();
        }
    }

    fn blame(&self, captured: &Captured, plain: &Run, verdict: &Verdict, outcome: &mut Outcome) -> Result<(), Error> {
        let Some(blessed) = self.baselines.get(&plain.driver.family, &self.entry.name) else { return Ok(()) };
        let (files, settings) = (self.baselines.files(&plain.driver.family), &self.entry.settings);
        let (expected, mut replayer) = (blessed.read_trace(&files)?, self.replayer(captured));
        (replayer.job.traced, replayer.job.fills) =
            (expected.frames.clone().map_or(Traced::All, Traced::These), expected.is_filled);
        let run = match replayer.run(FOR_BLAME)? {
            Ok(run) => run,
            Err(Stopped { stop, .. }) => {
                outcome
                    .notes
                    .push(format!("no draw can be named, since the replay that watches them failed: {}", stop.message));
                return Ok(());
            }
        };

        if let [first, ..] = run.trace.untraced_frames[..] {
            outcome.notes.push(format!(
                "the cause may lie in an earlier frame, since the baseline lacks the draws of {} that the result now \
                 depends on, starting with frame {first}",
                counted(run.trace.untraced_frames.len(), "frame")
            ));
        }
        let mut packs = vec![run.pack()?];
        packs.extend(blessed.pack(&files).map(|pack| PackReader::open(&pack, expected.kept.clone())).transpose()?);
        let tolerance = settings.draw_tolerance.as_ref().unwrap_or(&settings.tolerance);
        let mut evidence = Evidence::new([&expected, &run.trace], packs, tolerance);
        evidence.has_noise = settings.tolerance != Tolerance::default() && blessed.driver != plain.driver;
        replayer.measure_accesses(&mut evidence, outcome)?;
        outcome.set_suspects(match verdict.has_clue() {
            true => {
                verdict.suspects(&mut evidence, &mut |substitutes, name| replayer.result_with(substitutes, name))?
            }
            false => Vec::from_iter(evidence.survey()?.first),
        });
        if outcome.blame.is_none() && verdict.has_clue() {
            outcome.notes.push(NO_DRAW_DIFFERS.into());
        }
        if blessed.pixels.is_none() && !tolerance.is_exact() && outcome.blame.is_some() {
            outcome.notes.push("the baseline has no pixels of draws, so no tolerance was applied to them".into());
        }
        Ok(())
    }
}

pub const NOTHING_TO_JUDGE: &str = "there is nothing to judge: no image, readback or shader output that is not ignored";
pub const NO_DRAW_DIFFERS: &str = "no draw differs when each is watched: the host wrote the difference, it comes and \
                                   goes, or a missing barrier causes it";
