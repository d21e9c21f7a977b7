//! Finds the draws that went wrong, and their causes.

mod changes;
mod confirmation;
mod evidence;
mod ranking;
mod walk;

use serde::Serialize;

pub use self::changes::Change;
use self::changes::changes;
use self::confirmation::Confirmation;
pub(crate) use self::confirmation::Rerun;
pub(crate) use self::evidence::Evidence;
use self::ranking::{Grounds, NEGLIGIBLE, Suspect};
use self::walk::{Lead, leads};
use crate::Error;
use crate::judge::Clue;

use crate::compare::Measure;
use crate::png_files::ReportImages;
use crate::trace::{DrawName, Produced, Use};

/// Lists of draws and of changes end after this many.
const MAX_LISTED: usize = 20;
const MAX_SUSPECTS: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Cause {
    /// The same inputs, shaders and state gave another result.
    Driver,
    /// The draw was added or removed, or was given something else.
    Program,
    /// One side of a diff was replayed with an experiment.
    Experiment,
    /// The difference lies in something that no draw wrote, or that cannot be compared.
    Unknown,
}

#[derive(Clone, Serialize)]
#[non_exhaustive]
pub struct Blame {
    /// The result that the draw feeds, if the search began at one.
    pub result: Option<String>,
    /// A removed draw has the numbers that it had in the expected run.
    pub draw: DrawName,
    /// The output that differs.
    pub resource: String,
    pub measure: Option<Measure>,
    pub cause: Cause,
    /// The cause as a sentence.
    pub reason: &'static str,
    pub changes: Vec<Change>,
    /// If the draw is a clear or a copy.
    pub read_by: Option<Reader>,
    /// How much of what is wrong in the result it explains, from 0 to 1.
    pub share: Option<f64>,
    /// The share is not an estimate: replays with and without the draw's expected output in place have measured it.
    pub is_confirmed: bool,
    /// How many later draws have the same change. The share includes theirs.
    pub later_draws: usize,
    pub notes: Vec<String>,
    /// Of the first suspect: a command line that traces its shader where it goes wrong.
    pub debug_command: Option<String>,
    /// Its number on the expected side, if both sides have it.
    #[serde(skip)]
    pub(crate) expected_index: Option<u32>,
    #[serde(skip)]
    pub(crate) images: Option<ReportImages>,
}

/// The first draw with shaders that a wrong clear or copy reaches.
#[derive(Clone, Serialize)]
#[non_exhaustive]
pub struct Reader {
    pub draw: DrawName,
    pub changes: Vec<Change>,
}

/// All draws of two runs. The lists hold the first of those that are counted.
#[derive(Clone, Default, Serialize)]
#[non_exhaustive]
pub struct Survey {
    pub paired: usize,
    /// How many paired draws make an output differ.
    pub differing: usize,
    pub added_count: usize,
    pub added: Vec<DrawName>,
    pub removed_count: usize,
    pub removed: Vec<DrawName>,
    /// Those whose output differs although nothing that they were given does.
    pub unstable_count: usize,
    pub unstable: Vec<DrawName>,
    /// Where the runs part, whether or not a result shows it.
    pub first: Option<Blame>,
}

impl Evidence<'_> {
    pub fn suspects(&mut self, results: [&Produced; 2], clue: &Clue, rerun: &mut Rerun) -> Result<Vec<Blame>, Error> {
        let mut leads = leads(self, results, clue.area.clone())?;
        if leads.is_empty() && !self.tolerance.is_exact() {
            self.compare_exactly();
            leads = walk::leads(self, results, clue.area.clone())?;
        }
        let Some(&earliest) = leads.first() else { return Ok(Vec::new()) };
        let (mut suspects, mut notes) = (ranking::estimate(self, &leads)?, Vec::new());
        if self.has_expected_pixels() && results[0].place.is_like(results[1].place) {
            match (Confirmation { evidence: self, leads: &leads, results, clue, rerun }).measure(&suspects)? {
                Ok(measured) => suspects = measured,
                Err(cause) => notes.push(format!("no replay confirms it, since {cause}")),
            }
        }
        if suspects.is_empty() {
            suspects.push(Suspect::new(self, &leads, earliest, Grounds::Earliest)?);
        }
        let mut suspects = ranking::rank(suspects);
        // A driver's rounding must not hide what the program changed, however little that explains.
        let least = NEGLIGIBLE * suspects[0].share;
        suspects.retain(|suspect| suspect.share >= least || suspect.share > 0.0 && !suspect.changes.is_empty());
        // Noise that the test would put up with by itself is not why it failed.
        let allowed = clue.tolerance.pixels.map_or(0, |it| it.of(clue.area.plane_pixels()));
        let tolerated = allowed as f64 / (clue.area.fraction() * clue.area.plane_pixels() as f64);
        suspects.sort_by_key(|suspect| self.has_noise && suspect.changes.is_empty() && suspect.share <= tolerated);
        let (first, result) = (suspects[0].lead.pair, &results[1].name);
        for pair in
            (0..first).filter(|pair| !suspects.iter().any(|it| it.lead.pair == *pair || it.followers.contains(pair)))
        {
            if self.parting(pair)?.is_some() {
                let how =
                    if leads.iter().any(|lead| lead.pair == pair) { "explains little of" } else { "does not feed" };
                notes.push(format!("{} differs earlier, but {how} what is wrong in {result}", self.name(pair)));
                break;
            }
        }
        let explain = |suspect: &Suspect| {
            let share = (suspect.grounds != Grounds::Earliest).then_some(suspect.share);
            Ok(Blame { result: Some(result.clone()), share, ..self.explain(suspect)? })
        };
        let mut blames = suspects.iter().take(MAX_SUSPECTS).map(explain).collect::<Result<Vec<_>, Error>>()?;
        blames[0].notes.extend(notes);
        Ok(blames)
    }

    pub fn survey(&mut self) -> Result<Survey, Error> {
        let mut survey = Survey::default();
        for pair in 0..self.pairs.len() {
            let (parting, is_paired) = (self.parting(pair)?, !self.pairs[pair].contains(&None));
            survey.paired += usize::from(is_paired);
            survey.differing += usize::from(is_paired && parting.is_some());
            if let (None, Some(lead)) = (&survey.first, &parting) {
                let suspect = Suspect::new(self, &[], *lead, Grounds::Comparison)?;
                survey.first = Some(self.explain(&suspect)?);
            }
            let (count, list) = match self.draws(pair) {
                [None, _] => (&mut survey.added_count, &mut survey.added),
                [_, None] => (&mut survey.removed_count, &mut survey.removed),
                _ if parting.is_some() && !self.has_experiment(pair) && changes(self, pair)?.is_empty() => {
                    (&mut survey.unstable_count, &mut survey.unstable)
                }
                _ => continue,
            };
            *count += 1;
            list.extend((*count <= MAX_LISTED).then(|| self.name(pair)));
        }
        Ok(survey)
    }
}

impl<'e> Evidence<'e> {
    /// The first output that differs after the pair, and not only where it did before.
    fn parting(&mut self, pair: usize) -> Result<Option<Lead<'e>>, Error> {
        for output in self.matched(pair, |draw| &draw.outputs) {
            let parts = match output {
                [Some(old), Some(new)] => {
                    let after = self.differing([old, new], |it| it.after)?.filter(|after| !after.is_empty());
                    let Some(after) = after else { continue };
                    let before = self.differing([old, new], |it| it.before)?;
                    let fresh = before.map(|before| after.without(&before)).unwrap_or(after);
                    self.is_own(pair, fresh)? || !changes(self, pair)?.is_empty()
                }
                _ => (0..2).any(|side| {
                    let hash = |content| self.traces[side].hash_of(content);
                    output[side].is_some_and(|used| hash(used.before) != hash(used.after))
                }),
            };
            if let Some(place) = output[1].or(output[0]).and_then(|used| used.place).filter(|_| parts) {
                let places = output.map(|used| used.and_then(|used| used.place).unwrap_or(place));
                return Ok(Some(Lead { pair, output, is_fresh: true, share: 0.0, places, density: 0.0, reader: None }));
            }
        }
        Ok(None)
    }

    fn explain(&mut self, suspect: &Suspect) -> Result<Blame, Error> {
        let (lead, grounds) = (&suspect.lead, suspect.grounds);
        let (draws, inherited) = (self.draws(lead.pair), changes(self, lead.pair)?);
        let draw = draws[1].or(draws[0]);
        let mut notes = draw.map(|draw| draw.notes.clone()).unwrap_or_default();
        let is_unexplained = grounds == Grounds::Earliest && suspect.changes.is_empty();
        let (cause, reason) = match (suspect.changes.is_empty(), self.is_one_capture()) {
            _ if self.has_experiment(lead.pair) => (Cause::Experiment, "only one side was replayed with it"),
            _ if is_unexplained && !inherited.is_empty() => {
                (Cause::Unknown, "its inputs differ, but no draw made them so")
            }
            _ if is_unexplained && !lead.is_fresh => {
                (Cause::Unknown, "its output differed before it ran, though no draw made it so; it may be undefined")
            }
            (true, false) if !notes.is_empty() => {
                (Cause::Unknown, "what could be compared is the same, but the draw reads more than that")
            }
            (true, _) if matches!(grounds, Grounds::Coverage(_)) => {
                (Cause::Driver, "the same arguments, uploads, shaders and state changed another part of the output")
            }
            (true, _) => (Cause::Driver, "the same inputs, shaders and state gave another result"),
            (false, false) => (Cause::Program, "it does not do what it did"),
            (false, true) => (
                Cause::Unknown,
                "the capture is the same, yet an input differs; it may be undefined, or hold addresses or times",
            ),
        };
        if let Grounds::Coverage([old, new]) = grounds {
            notes.push(format!("it changed {new} bytes of the output, and {old} in the baseline"));
        }
        let changes = listed(if is_unexplained { inherited } else { suspect.changes.clone() });
        let read_by = match lead.reader.filter(|_| draw.is_some_and(|draw| draw.shaders.is_empty())) {
            Some(reader) => Some(Reader { draw: self.name(reader), changes: listed(changes::changes(self, reader)?) }),
            None => None,
        };
        let used = lead.output[1].or(lead.output[0]).cloned().unwrap_or_default();
        let resource = format!("{}, {}", used.title(), used.resource().unwrap_or_else(|| "no resource".into()));
        let (measure, images) = self.show(lead, &used, &mut notes)?;
        let draw = self.name(lead.pair);
        let (is_confirmed, later_draws) = (grounds == Grounds::Replay, suspect.followers.len());
        Ok(Blame {
            result: None,
            draw,
            resource,
            measure,
            cause,
            reason,
            changes,
            read_by,
            share: None,
            is_confirmed,
            later_draws,
            notes,
            debug_command: None,
            expected_index: draws[1].and(draws[0]).map(|expected| expected.index),
            images,
        })
    }

    /// The output as each side left it. The side that lacks the draw has what the other one found.
    fn show(
        &mut self,
        lead: &Lead,
        used: &Use,
        notes: &mut Vec<String>,
    ) -> Result<(Option<Measure>, Option<ReportImages>), Error> {
        let Some(place) = used.place else { return Ok((None, None)) };
        let hashes = [0, 1].map(|side| match lead.output[side] {
            Some(output) => self.traces[side].hash_of(output.after),
            None => self.traces[1 - side].hash_of(used.before),
        });
        let places = lead.output.map(|output| output.and_then(|output| output.place).unwrap_or(place));
        let (old, new) = (self.bytes(hashes[0])?, self.bytes(hashes[1])?);
        let bytes = [&old, &new].map(|bytes| bytes.as_deref().map(Vec::as_slice));
        let comparison = match bytes {
            [Some(old), Some(new)] if places[0].is_like(places[1]) => Some(self.compare(place, [old, new])),
            _ => None,
        };
        if old.is_none() && hashes[0].is_some() {
            notes.push("there is no expected image of this draw, and draws were compared exactly: bless with --keep-pixels to have both".into());
        }
        let images = ReportImages::new(places, bytes, comparison.as_ref().map(|it| &it.area));
        Ok((comparison.map(|it| it.measure), images))
    }
}

fn listed(mut changes: Vec<Change>) -> Vec<Change> {
    if let more @ 1.. = changes.len().saturating_sub(MAX_LISTED) {
        changes.truncate(MAX_LISTED);
        changes.push(Change::new("draw", "in all", format!("{more} more changes")));
    }
    changes
}
