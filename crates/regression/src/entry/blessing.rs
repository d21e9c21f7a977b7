//! Makes a test's baseline.

use std::fs;

use super::{NOTHING_TO_JUDGE, Test};
use crate::baseline::{Blessed, Expected, Staged};
use crate::judge::{Run, Verdict, judge};
use crate::observe::{Job, Known, Mode, PACK, Question, Traced};
use crate::outcome::counted;
use crate::process::scratch;
use crate::replayer::{Replayer, Stopped};
use crate::{Error, Outcome, Status};

const FILLED: &str = "its results show pixels that Vulkan leaves undefined; every replay fills those with one grey, so \
                      that they never differ";

/// A plain replay, and one that watched each draw, judged by the first.
struct Replays {
    plain: Run,
    traced: Run,
    verdict: Verdict,
}

impl Test<'_> {
    pub(super) fn bless(&self, outcome: &mut Outcome) -> Result<Option<Staged>, Error> {
        let settings = &self.entry.settings;
        let captured = match self.capture()? {
            Ok(captured) => captured,
            Err(stop) => {
                Stopped { stop, driver: None }.tell(outcome);
                return Ok(None);
            }
        };
        let mut replayer = self.replayer(&captured);
        let Some(mut replays) = self.replay_twice(&mut replayer, false, outcome)? else { return Ok(None) };
        // The traced replay always fills, so a difference may come from that.
        let fills = replays.traced.trace.is_filled
            && replays.verdict.failed + replays.verdict.inexact > 0
            && shows_fill(&replayer, &replays.traced)?;
        if fills {
            let Some(again) = self.replay_twice(&mut replayer, true, outcome)? else { return Ok(None) };
            replays = again;
        }
        let Replays { plain, mut traced, verdict } = replays;
        if verdict.failed > 0 {
            verdict.tell(outcome);
            outcome.status = Status::Failed;
            outcome.message = format!("it is not deterministic: between two replays, {}", outcome.message);
            outcome.advice =
                Some("vkscope diff on the capture names the draw; then a tolerance, a mask or `ignore`".into());
            return Ok(None);
        }
        if !settings.budget.is_empty() {
            match replayer.ask(Question::Counts(settings.budget.keys().copied().collect()))? {
                Ok((counts, _)) => traced.trace.counts = Some(counts),
                Err(stopped) => {
                    stopped.tell(outcome);
                    return Ok(None);
                }
            }
        }

        let (files, results, mut pack) = (scratch()?, plain.judged(settings), plain.pack()?);
        results.iter().try_for_each(|result| result.write(files.path(), &pack.get(result.hash)?))?;
        let pixels = self.keeps_pixels().then(|| traced.folder.path().join(PACK));
        traced.trace.kept.retain(|_, _| pixels.is_some());
        let blessed = Blessed::new(files.path(), plain.driver.clone(), results, &traced.trace, pixels.as_deref())?;
        let sizes = fs::read_dir(&files).into_iter().flatten().flatten().filter_map(|file| file.metadata().ok());
        let (results, draws) = (counted(outcome.results, "result"), counted(traced.trace.draws.len(), "draw"));
        outcome.status = Status::Blessed;
        outcome.message =
            format!("{results} and {draws} in {} KiB", sizes.map(|it| it.len()).sum::<u64>().div_ceil(1024));
        if !plain.trace.notes.is_empty() {
            outcome.tell_inexact();
        }
        outcome.notes.extend(fills.then(|| FILLED.into()));
        Ok(Some(Staged {
            name: self.entry.name.clone(),
            blessed: Blessed { fills_undefined: fills, ..blessed },
            files,
        }))
    }

    fn keeps_pixels(&self) -> bool {
        self.keeps_pixels || self.entry.settings.keeps_pixels || self.entry.settings.draw_tolerance.is_some()
    }

    /// `None` if the outcome says why there is nothing to bless.
    fn replay_twice(
        &self,
        replayer: &mut Replayer,
        fills: bool,
        outcome: &mut Outcome,
    ) -> Result<Option<Replays>, Error> {
        let settings = &self.entry.settings;
        replayer.job.known.clear();
        (replayer.job.traced, replayer.job.fills) = (Traced::All, fills);
        let plain = match replayer.run(Mode::Plain)? {
            Ok(run) => run,
            Err(stopped) => return replayer.locate(stopped, outcome).map(|()| None),
        };
        if self.refuses_cut(replayer.capture, &plain, outcome)? {
            return Ok(None);
        }
        let (family, results) = (&plain.driver.family, plain.judged(settings));
        (outcome.driver, outcome.results) = (Some(plain.driver.clone()), results.len());
        outcome.notes.clone_from(&plain.trace.notes);
        if self.entry.known_failure(Some(family)).is_some() && self.baselines.get(family, &self.entry.name).is_some() {
            (outcome.status, outcome.message) = (Status::KnownFailure, "its baseline is kept".into());
            return Ok(None);
        }
        if results.is_empty() {
            (outcome.status, outcome.message) = (Status::Error, NOTHING_TO_JUDGE.into());
            return Ok(None);
        }
        let known =
            Known { results: results.iter().map(|it| it.hash).collect(), plan: plain.trace.plan.clone(), fills: true };
        replayer.job.known.insert(family.clone(), known);
        replayer.job.traced = Traced::Feeding;
        let traced = match replayer.run(Mode::Trace { keeps_pixels: self.keeps_pixels(), is_for_blame: false })? {
            Ok(run) => run,
            Err(stopped) => return replayer.locate(stopped, outcome).map(|()| None),
        };
        let mut pack = plain.pack()?;
        let verdict = judge(settings, &results, &mut |it: &Expected| pack.get(it.hash), &traced)?;
        Ok(Some(Replays { plain, traced, verdict }))
    }
}

/// Whether another fill gives other results than those of `filled`.
fn shows_fill(replayer: &Replayer, filled: &Run) -> Result<bool, Error> {
    let hashes = |run: &Run| Vec::from_iter(run.judged(replayer.settings).iter().map(|result| result.hash));
    let job = Job { fills: true, fills_otherwise: true, ..replayer.job.clone() };
    Ok((Replayer { job, ..*replayer }).run(Mode::Plain)?.is_ok_and(|other| hashes(&other) != hashes(filled)))
}
