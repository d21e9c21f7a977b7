//! Compares two replays draw by draw.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use crate::blame::Evidence;
use crate::entry::NO_DRAW_DIFFERS;
use crate::judge::{Run, judge};
use crate::observe::Job;
use crate::outcome::counted;
use crate::replayer::{FOR_BLAME, Replayer};
use crate::suite::Settings;
use crate::{Error, Launcher, Outcome, Report, Status, Tolerance};

#[derive(Clone)]
#[non_exhaustive]
pub struct Side {
    pub capture: PathBuf,
    pub launcher: Launcher,
    pub device: Option<String>,
    pub experiments: vkscope_replay::Experiments,
}

impl Side {
    pub fn new(capture: PathBuf, launcher: Launcher) -> Self {
        Self { capture, launcher, device: None, experiments: Default::default() }
    }
}

#[non_exhaustive]
pub struct DiffOptions {
    /// A range. Earlier frames are watched too, since they may feed these.
    pub frames: String,
    pub tolerance: Tolerance,
    pub timeout: Duration,
    /// Also find the tightest tolerance that the results would pass.
    pub suggest_tolerance: bool,
}

impl Default for DiffOptions {
    fn default() -> Self {
        let Settings { frames, tolerance, timeout, .. } = Settings::default();
        Self { frames, tolerance, timeout, suggest_tolerance: false }
    }
}

/// The first side is the expected one. The report has one test.
pub fn diff(sides: &[Side; 2], options: &DiffOptions) -> Result<Report, Error> {
    diff_with(sides, options, true)
}

/// Without `blames` it takes one replay of each side, and only tells which draws and results differ.
pub(crate) fn diff_with(sides: &[Side; 2], options: &DiffOptions, blames: bool) -> Result<Report, Error> {
    let _span = tracing::debug_span!("diff").entered();
    let [old, new] = sides.each_ref().map(|side| side.capture.display().to_string());
    let name = if old == new { old } else { format!("{old} and {new}") };
    let (began, mut outcome) = (Instant::now(), Outcome { name: name.clone(), ..Outcome::default() });
    let mut settings = Settings::default();
    (settings.tolerance, settings.timeout) = (options.tolerance.clone(), options.timeout);
    settings.suggests_tolerance = options.suggest_tolerance;
    let mut runs = Vec::new();
    for (side, letter) in sides.iter().zip(["A", "B"]) {
        let mut job = Job::new(&options.frames, side.device.as_deref(), false);
        (job.experiments, job.fills) = (side.experiments.clone(), true);
        let replayer = Replayer { launcher: &side.launcher, capture: &side.capture, settings: &settings, job };
        match replayer.run(FOR_BLAME)? {
            Ok(run) => runs.push((run, replayer)),
            Err(stopped) => {
                replayer.locate(stopped, &mut outcome)?;
                if outcome.status == Status::Error {
                    return Err(Error::Worker { message: outcome.message, code: 2 });
                }
                outcome.message = format!("side {letter}: {}", outcome.message);
                break;
            }
        }
    }
    if let [old, new] = &runs[..] {
        let counts = [old, new].map(|(run, _)| run.trace.draws.len());
        for (own, (run, replayer)) in [old, new].into_iter().enumerate() {
            if run.trace.is_cut_short() && counts[own] < counts[1 - own].max(1) {
                let (path, draws) = (replayer.capture.display(), counted(counts[own], "draw"));
                let message = format!("{path} is cut short after {draws}; restore it, or choose --frames that it has");
                return Err(Error::Worker { message, code: 2 });
            }
        }
        compare([old, new], blames && !options.suggest_tolerance, &mut outcome)?;
        outcome.offer_comparison(sides);
    }
    (outcome.is_failure, outcome.seconds) = (outcome.status != Status::Passed, began.elapsed().as_secs_f64());
    Ok(Report::new(name, vec![outcome]))
}

fn compare(sides: [&(Run, Replayer); 2], blames: bool, outcome: &mut Outcome) -> Result<(), Error> {
    let [(old, _), (new, replayer)] = sides;
    let settings = replayer.settings;
    let experiments = sides.map(|(_, replayer)| &replayer.job.experiments);
    let has_experiment = experiments.iter().any(|experiments| !experiments.is_empty());
    let mut pack = old.pack()?;
    let verdict = judge(settings, &old.judged(settings), &mut |result| pack.get(result.hash), new)?;
    let mut evidence = Evidence::new([&old.trace, &new.trace], vec![pack, new.pack()?], &settings.tolerance);
    evidence.experiments = experiments.map(Clone::clone);
    if blames {
        replayer.measure_accesses(&mut evidence, outcome)?;
    }
    let survey = evidence.survey()?;
    verdict.tell(outcome);
    if blames {
        outcome.set_suspects(
            verdict.suspects(&mut evidence, &mut |substitutes, name| replayer.result_with(substitutes, name))?,
        );
    }
    if settings.suggests_tolerance {
        verdict.suggest_tolerance(settings, outcome);
    }
    (outcome.expected_driver, outcome.driver) = (Some(old.driver.clone()), Some(new.driver.clone()));
    outcome.notes.extend_from_slice(&old.trace.notes);
    outcome.notes.extend(new.trace.notes.iter().filter(|note| !old.trace.notes.contains(note)).cloned());
    if verdict.has_clue() && outcome.blame.is_none() {
        outcome.notes.push(NO_DRAW_DIFFERS.into());
    }
    let (paired, differing, added, removed) =
        (survey.paired, survey.differing, survey.added_count, survey.removed_count);
    if verdict.failed + differing + added + removed == 0 {
        outcome.message = format!("no difference in {} and {}", outcome.message, counted(paired, "draw"));
        if [old, new].iter().any(|run| !run.trace.notes.is_empty()) && !has_experiment {
            outcome.tell_inexact();
        }
    } else {
        let results =
            if verdict.failed == 0 { format!("no difference in {}", outcome.message) } else { outcome.message.clone() };
        outcome.status = Status::Failed;
        outcome.message =
            format!("{results}; of the draws, {differing} of {paired} differ, {added} added, {removed} removed");
    }
    outcome.draws = Some(survey);
    Ok(())
}
