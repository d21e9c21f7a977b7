//! Finds the first draw that went wrong, and the cause.

mod changes;
mod evidence;
mod walk;

use serde::Serialize;

pub use self::changes::Change;
use self::changes::changes;
pub(crate) use self::evidence::Evidence;
use self::walk::{Lead, leads};
use crate::Error;
use crate::area::Area;
use crate::compare::{Measure, Subject, Tolerance};
use crate::png_files::ReportImages;
use crate::trace::{DrawName, Produced, Use};

/// Lists of draws and of changes end after this many.
const MAX_LISTED: usize = 20;
/// Under a tolerance, a draw that explains less than this part of what another one does counts as noise.
const NEGLIGIBLE: f64 = 0.1;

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
    pub notes: Vec<String>,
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
    /// `area` is where the results differ too much.
    pub fn blame(&mut self, results: [&Produced; 2], area: &Area) -> Result<Option<Blame>, Error> {
        let mut leads = leads(self, results, area.clone())?;
        if leads.is_empty() && !self.tolerance.is_exact() {
            self.tolerance = Tolerance::default();
            leads = walk::leads(self, results, area.clone())?;
        }
        let least_share = if self.tolerance.is_exact() { 0.0 } else { NEGLIGIBLE * self.largest_own_share(&leads)? };
        let mut guilty = leads.first();
        for lead in leads.iter().filter(|lead| lead.share >= least_share) {
            if lead.is_fresh || !changes(self, lead.pair)?.is_empty() {
                guilty = Some(lead);
                break;
            }
        }
        let Some(guilty) = guilty else { return Ok(None) };
        let mut blame = Blame { result: Some(results[1].name.clone()), ..self.explain(guilty)? };
        for pair in 0..guilty.pair {
            if self.parting(pair)?.is_some() {
                let (earlier, result) = (self.name(pair), &results[1].name);
                let feeds = leads.iter().any(|lead| lead.pair == pair);
                let how = if feeds { "explains little of" } else { "does not feed" };
                blame.notes.push(format!("{earlier} differs earlier, but {how} what is wrong in {result}"));
                break;
            }
        }
        if blame.cause != Cause::Program && !self.is_one_capture() {
            blame.notes.extend(self.first_edit(&leads)?);
        }
        Ok(Some(blame))
    }

    /// Among the draws that do not merely pass on a difference.
    fn largest_own_share(&mut self, leads: &[Lead]) -> Result<f64, Error> {
        let mut largest = 0.0;
        for lead in leads {
            if lead.share > largest
                && (lead.is_fresh && (!lead.inherits || self.has_experiment(lead.pair))
                    || self.edit(lead.pair)?.is_some())
            {
                largest = lead.share;
            }
        }
        Ok(largest)
    }

    /// The first change that no earlier draw can have caused.
    fn edit(&mut self, pair: usize) -> Result<Option<Change>, Error> {
        Ok(changes(self, pair)?.into_iter().find(|change| change.kind != "input"))
    }

    /// A driver's rounding comes early, and must not hide what the program changed after it.
    fn first_edit(&mut self, leads: &[Lead]) -> Result<Option<String>, Error> {
        for lead in leads {
            if let Some(change) = self.edit(lead.pair)? {
                return Ok(Some(format!("the program changed too, first in {}: {change}", self.name(lead.pair))));
            }
        }
        Ok(None)
    }

    pub fn survey(&mut self) -> Result<Survey, Error> {
        let mut survey = Survey::default();
        for pair in 0..self.pairs.len() {
            let (parting, is_paired) = (self.parting(pair)?, !self.pairs[pair].contains(&None));
            survey.paired += usize::from(is_paired);
            survey.differing += usize::from(is_paired && parting.is_some());
            if let (None, Some(lead)) = (&survey.first, &parting) {
                survey.first = Some(self.explain(lead)?);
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
            if parts {
                return Ok(Some(Lead { pair, output, is_fresh: true, share: 0.0, inherits: false, reader: None }));
            }
        }
        Ok(None)
    }

    fn explain(&mut self, lead: &Lead) -> Result<Blame, Error> {
        let (changes, draws) = (self.listed_changes(lead.pair)?, self.draws(lead.pair));
        let draw = draws[1].or(draws[0]);
        let mut notes = draw.map(|draw| draw.notes.clone()).unwrap_or_default();
        let (cause, reason) = match (changes.is_empty(), self.is_one_capture()) {
            _ if self.has_experiment(lead.pair) => (Cause::Experiment, "only one side was replayed with it"),
            (true, _) if !lead.is_fresh => {
                (Cause::Unknown, "its output differed before it ran, though no draw made it so; it may be undefined")
            }
            (true, false) if !notes.is_empty() => {
                (Cause::Unknown, "what could be compared is the same, but the draw reads more than that")
            }
            (true, _) => (Cause::Driver, "the same inputs, shaders and state gave another result"),
            (false, false) => (Cause::Program, "it does not do what it did"),
            (false, true) => (
                Cause::Unknown,
                "the capture is the same, yet an input differs; it may be undefined, or hold addresses or times",
            ),
        };
        let read_by = match lead.reader.filter(|_| draw.is_some_and(|draw| draw.shaders.is_empty())) {
            Some(reader) => Some(Reader { draw: self.name(reader), changes: self.listed_changes(reader)? }),
            None => None,
        };
        let used = lead.output[1].or(lead.output[0]).cloned().unwrap_or_default();
        let resource = format!("{}, {}", used.title(), used.resource().unwrap_or_else(|| "no resource".into()));
        let (measure, images) = self.show(lead, &used, &mut notes)?;
        let draw = self.name(lead.pair);
        Ok(Blame { result: None, draw, resource, measure, cause, reason, changes, read_by, notes, images })
    }

    fn listed_changes(&mut self, pair: usize) -> Result<Vec<Change>, Error> {
        let mut changes = changes(self, pair)?;
        if let more @ 1.. = changes.len().saturating_sub(MAX_LISTED) {
            changes.truncate(MAX_LISTED);
            changes.push(Change { kind: "draw", name: "in all".into(), difference: format!("{more} more changes") });
        }
        Ok(changes)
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
            [Some(old), Some(new)] if places[0].is_like(places[1]) => {
                Some(self.tolerance.compare(Subject::whole(place), [old, new]))
            }
            _ => None,
        };
        if old.is_none() && hashes[0].is_some() {
            notes.push("there is no expected image of this draw, and draws were compared exactly: bless with --keep-pixels to have both".into());
        }
        let images = ReportImages::new(places, bytes, comparison.as_ref().map(|it| &it.area));
        Ok((comparison.map(|it| it.measure), images))
    }
}
