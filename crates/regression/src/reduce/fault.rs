//! Whether a capture shows the fault that is being reduced, and not merely some fault.

use std::ffi::OsString;
use std::fmt;
use std::path::Path;
use std::process::{Command, ExitStatus};
use std::sync::atomic::Ordering;
use std::time::Instant;

use vkscope_state::DrawId;

use super::Workers;
use crate::diff::diff_with;
use crate::observe::Question;
use crate::process::{Stop, StopKind};
use crate::{DiffOptions, DrawName, Error, Measure, Outcome, Side, Status, Tolerance};

/// In a user's command, it stands for the capture.
const PLACEHOLDER: &str = "{}";

#[non_exhaustive]
pub enum Fault {
    /// A replay crashes, loses its device or hangs.
    Crash,
    /// The validation layer gives a message whose id holds this text. An empty one stands for the first message.
    Validation(String),
    /// A draw or a result differs on this side, whose own capture is not used.
    Difference(Box<Side>, Tolerance),
    /// This program and its arguments exit with another code than 0. The capture's path replaces `{}`, or comes last.
    Command(Vec<OsString>),
}

/// How the original capture shows the fault.
pub struct Symptom {
    description: String,
    /// A variant must give the same.
    signature: Signature,
    /// The draw that is likeliest to be enough.
    pub draw: Option<DrawId>,
}

#[derive(PartialEq)]
enum Signature {
    Hang,
    Ending(Option<ExitStatus>),
    Message(String),
    /// The errors of the first result that fails, and of its suspect. With none, any difference will do.
    Difference(Vec<Severity>),
}

/// Tells the fault from rounding, which two drivers leave in nearly every draw.
#[derive(Clone, Copy, PartialEq)]
struct Severity {
    is_color: bool,
    largest_error: u64,
}

impl Severity {
    fn of(measure: &Measure) -> Self {
        let largest_error = if measure.not_finite > 0 { u64::MAX } else { measure.largest_error };
        Self { is_color: measure.psnr.is_some(), largest_error }
    }

    fn is_like(self, original: Self) -> bool {
        self.is_color == original.is_color && self.largest_error >= original.largest_error.div_ceil(2)
    }
}

impl fmt::Display for Symptom {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.description)
    }
}

impl Symptom {
    fn is_in(&self, outcome: &Outcome) -> bool {
        let Signature::Difference(originals) = &self.signature else { return false };
        let first_draw = outcome.draws.as_ref().and_then(|survey| survey.first.as_ref()?.measure.as_ref());
        let mut measures = outcome.differences.iter().filter_map(|it| it.measure.as_ref()).chain(first_draw);
        let is_alike = |measure| originals.iter().any(|original| Severity::of(measure).is_like(*original));
        outcome.status == Status::Failed && (originals.is_empty() || measures.any(is_alike))
    }
}

impl Signature {
    fn of(stop: &Stop) -> Self {
        if stop.kind == StopKind::TimedOut { Self::Hang } else { Self::Ending(stop.status) }
    }
}

impl Fault {
    pub(super) fn find(&self, workers: &Workers) -> Result<Symptom, Error> {
        let capture = &workers.side.capture;
        let absent = |what: &str| Error::NoFault(format!("there is nothing to reduce: {} {what}", capture.display()));
        let failed = |message, code| Error::Worker { message, code };
        let id = |draw: &DrawName| DrawId { frame: draw.frame, index: draw.index };
        let (description, signature, draw) = match self {
            Self::Crash => {
                let stopped = workers.ask::<Vec<String>>(capture, Question::Replay { validates: false })?.err();
                let stopped = stopped.ok_or_else(|| absent("replays with no crash and no hang"))?;
                let (signature, mut outcome) = (Signature::of(&stopped.stop), Outcome::default());
                workers.replayer(capture).locate(stopped, &mut outcome)?;
                if outcome.status == Status::Error {
                    return Err(failed(outcome.message, 2));
                }
                (outcome.message, signature, outcome.stopped_in.as_ref().map(id))
            }
            Self::Validation(wanted) => {
                let replayed = workers.ask::<Vec<String>>(capture, Question::Replay { validates: true })?;
                let (ids, _) = replayed.map_err(|stopped| failed(stopped.stop.message, 3))?;
                let found = ids.iter().find(|id| id.to_lowercase().contains(&wanted.to_lowercase()));
                let found = found.ok_or_else(|| match ids.is_empty() {
                    true => absent("gives no validation message"),
                    false => absent(&format!("gives only these validation messages: {}", ids.join(", "))),
                })?;
                (format!("the validation layer says {found}"), Signature::Message(found.clone()), None)
            }
            Self::Difference(other, tolerance) => {
                let outcome = difference(workers, capture, other, tolerance, true)?;
                match outcome.status {
                    Status::Failed if outcome.results > 0 && outcome.failed_results == 0 && !tolerance.is_exact() => {
                        return Err(absent("gives results that are within the tolerance on both sides"));
                    }
                    Status::Failed => {}
                    Status::Passed => return Err(absent("gives the same on both sides")),
                    _ if outcome.message.starts_with("side B") => {
                        let advice = "to reduce that, replay on that driver and name no side B";
                        return Err(Error::NoFault(format!("{}; {advice}", outcome.message)));
                    }
                    _ => return Err(failed(outcome.message, 3)),
                }
                let blame = outcome.blame.or(outcome.draws.and_then(|survey| survey.first));
                let result = outcome.differences.first().and_then(|it| it.measure.as_ref());
                let suspect = blame.as_ref().and_then(|it| it.measure.as_ref()).filter(|_| result.is_some());
                let signature = Signature::Difference(result.into_iter().chain(suspect).map(Severity::of).collect());
                let at = blame.as_ref().map(|blame| format!(", by {}", blame.draw)).unwrap_or_default();
                (format!("the two sides differ{at}"), signature, blame.map(|blame| id(&blame.draw)))
            }
            Self::Command(words) => {
                let stop = run(workers, capture, words)?.ok_or_else(|| absent("makes the command exit with 0"))?;
                let description = match (stop.kind, stop.status) {
                    (StopKind::TimedOut, _) | (_, None) => {
                        format!("the command does not end in {:?}", workers.settings.timeout)
                    }
                    // Its last words show whether it failed for the reason that the user means.
                    (_, Some(status)) => match stop.log.iter().rfind(|line| !line.trim().is_empty()) {
                        Some(said) => format!("the command ends with {status}, after saying: {}", said.trim()),
                        None => format!("the command ends with {status}"),
                    },
                };
                (description, Signature::of(&stop), None)
            }
        };
        Ok(Symptom { description, signature, draw })
    }

    pub(super) fn remains(&self, workers: &Workers, capture: &Path, symptom: &Symptom) -> Result<bool, Error> {
        let is_same = |stop: &Stop| Signature::of(stop) == symptom.signature;
        Ok(match self {
            Self::Crash => {
                let replayed = workers.ask::<Vec<String>>(capture, Question::Replay { validates: false })?;
                replayed.is_err_and(|stopped| is_same(&stopped.stop))
            }
            Self::Validation(_) => {
                let replayed = workers.ask::<Vec<String>>(capture, Question::Replay { validates: true })?;
                replayed.is_ok_and(|(ids, _)| ids.into_iter().any(|id| Signature::Message(id) == symptom.signature))
            }
            Self::Difference(other, tolerance) => match difference(workers, capture, other, tolerance, false) {
                Err(Error::Worker { .. }) => false,
                outcome => symptom.is_in(&outcome?),
            },
            Self::Command(words) => run(workers, capture, words)?.is_some_and(|stop| is_same(&stop)),
        })
    }
}

fn difference(
    workers: &Workers,
    capture: &Path,
    other: &Side,
    tolerance: &Tolerance,
    blames: bool,
) -> Result<Outcome, Error> {
    let mut sides = [&workers.side, other].map(|side| Side { capture: capture.into(), ..side.clone() });
    sides[1].launcher.replays = workers.side.launcher.replays.clone();
    let options =
        DiffOptions { tolerance: tolerance.clone(), timeout: workers.settings.timeout, ..DiffOptions::default() };
    Ok(diff_with(&sides, &options, blames)?.tests.pop().unwrap_or_default())
}

fn run(workers: &Workers, capture: &Path, words: &[OsString]) -> Result<Option<Stop>, Error> {
    let mut command = Command::new(words.first().cloned().unwrap_or_default());
    let arguments = words.get(1..).unwrap_or_default();
    let filled = |word: &OsString| {
        let parts = word.to_str().map(|text| text.split(PLACEHOLDER).map(OsString::from));
        parts.map_or_else(|| word.clone(), |parts| Vec::from_iter(parts).join(capture.as_os_str()))
    };
    command.args(arguments.iter().map(filled));
    command.args(arguments.iter().all(|word| filled(word) == *word).then_some(capture));
    workers.side.launcher.replays.fetch_add(1, Ordering::Relaxed);
    let began = Instant::now();
    Ok(workers.side.launcher.supervise(command, &mut || began.elapsed() > workers.settings.timeout)?.err())
}
