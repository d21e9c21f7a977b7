//! Compares the results of a replay with the expected ones.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use crate::area::Area;
use crate::baseline::Expected;
use crate::blame::{Evidence, Rerun};
use crate::compare::{Rectangle, Subject, Tolerance};
use crate::observe::PACK;
use crate::outcome::{Difference, Outcome, counted};
use crate::pack::PackReader;
use crate::png_files::ReportImages;
use crate::suggestion::{Errors, suggest};
use crate::suite::Settings;
use crate::trace::{Produced, Trace};
use crate::{Blame, Driver, Error};

const MAX_DIFFERENCES: usize = 20;
const MAX_IMAGES: usize = 3;

/// A replay that came to its end.
pub struct Run {
    pub driver: Driver,
    pub trace: Trace,
    pub folder: tempfile::TempDir,
}

impl Run {
    pub fn pack(&self) -> Result<PackReader, Error> {
        PackReader::open(&self.folder.path().join(PACK), self.trace.kept.clone())
    }

    pub fn judged(&self, settings: &Settings) -> Vec<Expected> {
        let judged = self.trace.results.iter().filter(|it| !settings.ignores(&it.name, it.resource_name.as_deref()));
        judged.map(Expected::from).collect()
    }
}

pub type Load<'l> = dyn FnMut(&Expected) -> Result<Arc<Vec<u8>>, Error> + 'l;

#[derive(Default)]
pub struct Verdict {
    pub judged: usize,
    pub failed: usize,
    /// How many passed only thanks to a tolerance or a mask.
    pub inexact: usize,
    pub differences: Vec<Difference>,
    /// The first failure that both sides have a result for.
    clue: Option<Clue>,
    /// Of each result that is not exactly as expected, if the settings ask for a suggestion.
    errors: Vec<Errors>,
}

pub struct Clue {
    pub name: String,
    /// Where it differs too much.
    pub area: Area,
    pub expected: Arc<Vec<u8>>,
    pub masks: Vec<Rectangle>,
    pub tolerance: Tolerance,
}

/// A result that is not in the run's pack must be among the expected ones.
pub fn judge(settings: &Settings, expected: &[Expected], load: &mut Load, run: &Run) -> Result<Verdict, Error> {
    let _span = tracing::debug_span!("compare results").entered();
    let (mut verdict, mut pack) = (Verdict::default(), run.pack()?);
    let by_name: HashMap<_, _> = expected.iter().map(|it| (&it.name, it)).collect();
    for result in run.trace.results.iter().filter(|it| !settings.ignores(&it.name, it.resource_name.as_deref())) {
        verdict.judged += 1;
        let Some(&old) = by_name.get(&result.name) else {
            verdict.fail(&result.into(), "none is expected".into());
            continue;
        };
        if old.hash == result.hash && old.place.is_like(result.place) {
            continue;
        }
        let new_bytes = match expected.iter().find(|it| !pack.has(result.hash) && it.hash == result.hash) {
            Some(known) => load(known)?,
            None => pack.get(result.hash)?,
        };
        verdict.compare(settings, old, result, [load(old)?, new_bytes]);
    }
    let names: HashSet<_> = run.trace.results.iter().map(|result| &result.name).collect();
    for old in expected.iter().filter(|it| !names.contains(&it.name)) {
        if !settings.ignores(&old.name, old.resource_name.as_deref()) {
            verdict.judged += 1;
            verdict.fail(old, "it is expected, but is missing".into());
        }
    }
    Ok(verdict)
}

impl Verdict {
    fn fail(&mut self, result: &Expected, description: String) -> Option<&mut Difference> {
        self.failed += 1;
        if self.failed > MAX_DIFFERENCES {
            return None;
        }
        let resource = result.place.describe(result.resource_name.as_deref());
        self.differences.push(Difference {
            result: result.name.clone(),
            resource,
            description,
            measure: None,
            images: None,
        });
        self.differences.last_mut()
    }

    fn compare(&mut self, settings: &Settings, old: &Expected, new: &Produced, bytes: [Arc<Vec<u8>>; 2]) {
        let (masks, mut errors) = (settings.masks_of(new), Errors::default());
        let subject =
            Subject { place: new.place, is_presented: new.is_presented, masks: &masks, floats: new.floats.as_ref() };
        let shown = &mut |deviation| {
            if settings.suggests_tolerance {
                errors.add(deviation)
            }
        };
        let comparison = old
            .place
            .is_like(new.place)
            .then(|| settings.tolerance.compare_each(subject, [&bytes[0], &bytes[1]], shown));
        if let Some(comparison) = &comparison {
            (errors.total, errors.is_buffer) = (comparison.measure.total, new.place.shape().is_none());
            self.errors.push(errors);
        }
        let description = match &comparison {
            Some(comparison) if comparison.passes => return self.inexact += 1,
            Some(comparison) => format!("it differs in {}", comparison.measure),
            None => format!("{} -> {}", old.place.form(), new.place.form()),
        };
        let has_images = self.differences.iter().filter(|it| it.images.is_some()).count() < MAX_IMAGES;
        if let Some(difference) = self.fail(&new.into(), description) {
            difference.measure = comparison.as_ref().map(|it| it.measure.clone());
            if has_images {
                let area = comparison.as_ref().map(|it| &it.area);
                difference.images = ReportImages::new([old.place, new.place], [Some(&bytes[0]), Some(&bytes[1])], area);
            }
        }
        self.clue.get_or_insert_with(|| {
            let area = comparison.map(|it| it.area).filter(|area| !area.is_empty());
            let [expected, _] = bytes;
            let (name, tolerance) = (new.name.clone(), settings.tolerance.clone());
            Clue { name, area: area.unwrap_or_else(|| Area::all_of(new.place)), expected, masks, tolerance }
        });
    }

    pub fn has_clue(&self) -> bool {
        self.clue.is_some()
    }

    /// The draws behind the first result that differs, the likeliest first.
    pub fn suspects(&self, evidence: &mut Evidence, rerun: &mut Rerun) -> Result<Vec<Blame>, Error> {
        let _span = tracing::debug_span!("blame").entered();
        let Some(clue) = &self.clue else { return Ok(Vec::new()) };
        evidence.give(clue.expected.clone());
        match evidence.traces.map(|trace| trace.results.iter().find(|result| result.name == clue.name)) {
            [Some(old), Some(new)] => evidence.suspects([old, new], clue, rerun),
            _ => Ok(Vec::new()),
        }
    }

    pub fn suggest_tolerance(&self, settings: &Settings, outcome: &mut Outcome) {
        if self.errors.len() < self.failed + self.inexact {
            outcome.notes.push("no tolerance would pass, since a result is missing, new or of another form".into());
        } else {
            outcome.suggested_tolerance = Some(suggest(&self.errors, &settings.tolerance));
        }
    }

    pub fn tell(&self, outcome: &mut Outcome) {
        (outcome.results, outcome.failed_results) = (self.judged, self.failed);
        outcome.differences = self.differences.clone();
        let results = counted(self.judged, "result");
        outcome.message = match (self.failed, self.inexact) {
            (0, 0) => results,
            (0, inexact) => format!("{results}, {inexact} within tolerance"),
            (failed, _) => format!("{failed} of {results} {}", if failed == 1 { "differs" } else { "differ" }),
        };
    }
}
