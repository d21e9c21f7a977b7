//! Replays of one capture in workers, and the search for the draw that one stopped in.

use std::path::Path;
use std::sync::Arc;

use serde::de::DeserializeOwned;
use tempfile::TempDir;

use crate::blame::Evidence;
use crate::judge::Run;
use crate::observe::{ANSWER, Job, Mode, Question, Substitute, Traced, read_json};
use crate::process::{Launcher, Stop, StopKind};
use crate::suite::Settings;
use crate::trace::Draw;
use crate::{Driver, Error, Outcome, Status};

pub struct Replayer<'r> {
    pub launcher: &'r Launcher,
    pub capture: &'r Path,
    pub settings: &'r Settings,
    pub job: Job,
}

pub struct Stopped {
    pub stop: Stop,
    pub driver: Option<Driver>,
}

pub const FOR_BLAME: Mode = Mode::Trace { keeps_pixels: true, is_for_blame: true };

impl Replayer<'_> {
    pub fn run(&self, mode: Mode) -> Result<Result<Run, Stopped>, Error> {
        let replayed = self.launcher.replay(self.capture, &self.job.with_mode(mode), self.settings.timeout)?;
        Ok(match (replayed.trace, replayed.driver) {
            (Ok(trace), Some(driver)) => Ok(Run { driver, trace, folder: replayed.folder }),
            (Err(stop), driver) => Err(Stopped { stop, driver }),
            (Ok(_), None) => return Err(Error::damaged(replayed.folder.path(), "the worker named no driver")),
        })
    }

    /// With the worker's folder.
    pub fn ask<A: DeserializeOwned>(&self, question: Question) -> Result<Result<(A, TempDir), Stopped>, Error> {
        let job = Job { question: Some(question), ..self.job.clone() };
        let replayed = self.launcher.replay(self.capture, &job, self.settings.timeout)?;
        Ok(match replayed.trace {
            Ok(_) => Ok((read_json(&replayed.folder.path().join(ANSWER))?, replayed.folder)),
            Err(stop) => Err(Stopped { stop, driver: replayed.driver }),
        })
    }

    /// Finds which of the inputs that differ were really accessed. The capture must be that of the actual side.
    pub fn measure_accesses(&self, evidence: &mut Evidence, outcome: &mut Outcome) -> Result<(), Error> {
        let mut draws = evidence.draws_with_differing_descriptors();
        if draws.is_empty() {
            return Ok(());
        }
        // A replay that ends before it meets an experiment's subject fails.
        draws.extend(evidence.traces[1].draws.last().filter(|_| !self.job.experiments.is_empty()).map(Draw::id));
        match self.ask::<Vec<_>>(Question::Accesses(draws))? {
            Ok((accesses, _)) => evidence.accesses.extend(accesses),
            Err(Stopped { stop, .. }) => outcome.notes.push(format!(
                "all that is bound counts as read, since the replay that measures accesses failed: {}",
                stop.message
            )),
        }
        Ok(())
    }

    /// The bytes of a result after a replay with other contents, or why there are none.
    pub fn result_with(&self, substitutes: Vec<Substitute>, name: &str) -> Result<Result<Arc<Vec<u8>>, String>, Error> {
        let mut job = Job { substitutes, traced: Traced::All, ..self.job.clone() };
        job.known.values_mut().for_each(|known| known.results.clear());
        let run = match (Replayer { job, ..*self }).run(Mode::Plain)? {
            Ok(run) => run,
            Err(Stopped { stop, .. }) => return Ok(Err(stop.message)),
        };
        match run.trace.results.iter().find(|result| result.name == name) {
            Some(result) => run.pack()?.get(result.hash).map(Ok),
            None => Ok(Err(format!("it has no {name}"))),
        }
    }

    /// Tells of the stop, and replays draw by draw to name the one that it struck in.
    pub fn locate(&self, stopped: Stopped, outcome: &mut Outcome) -> Result<(), Error> {
        stopped.tell(outcome);
        if outcome.status == Status::Error {
            return Ok(());
        }
        let replayed =
            self.launcher.replay(self.capture, &self.job.with_mode(Mode::Stepwise), self.settings.timeout)?;
        match (replayed.progress(), &replayed.trace) {
            (_, Ok(_)) if outcome.status == Status::TimedOut => {
                outcome.notes.push("no draw hangs: given more time, the replay came to its end".into());
                outcome.advice = Some("a longer timeout, or fewer frames".into());
            }
            (_, Ok(_)) => outcome.notes.push("it does not happen when each draw is submitted by itself".into()),
            (_, Err(stop)) if stop.kind == StopKind::TimedOut => {
                outcome.notes.push("no draw was found to hang, but the replay is too slow to come to its end".into());
                outcome.advice = Some("a longer timeout, or fewer frames".into());
            }
            (Some(progress), _) if !progress.is_finished => outcome.stopped_in = Some(progress.draw),
            (Some(progress), _) => outcome.notes.push(format!("it stops between two draws, after {}", progress.draw)),
            (None, _) => outcome.notes.push("it stops before the first draw".into()),
        }
        let other =
            replayed.trace.err().filter(|stop| stop.kind == StopKind::Crashed && stop.message != outcome.message);
        outcome.notes.extend(other.map(|stop| format!("draw by draw, the failure is: {}", stop.message)));
        Ok(())
    }
}

impl Stopped {
    pub fn tell(self, outcome: &mut Outcome) {
        outcome.status = match self.stop.kind {
            StopKind::TimedOut | StopKind::Stalled => Status::TimedOut,
            StopKind::Crashed => Status::Crashed,
            StopKind::BadInput => Status::Error,
        };
        (outcome.message, outcome.log, outcome.driver) = (self.stop.message, self.stop.log, self.driver);
    }
}
