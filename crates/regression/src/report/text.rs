//! Outcomes as lines. The other reports show the same ones.

use super::printable;
use crate::outcome::counted;
use crate::{Blame, Cause, Difference, DrawName, Outcome, Status, Survey};

/// A log stays short; the JSON and the page have more.
const MAX_DIFFERENCES: usize = 3;
const FIRST: &str = "first draw that differs";

pub(super) fn heading(status: Status, is_failure: bool, name: &str, message: &str, seconds: f64) -> String {
    let status = if is_failure { status.name().to_uppercase() } else { status.name().into() };
    printable(&format!("{status} {name}: {message} ({seconds:.1} s)"))
}

impl Outcome {
    /// The status, the name, the message and the time, with no control character.
    pub fn heading(&self) -> String {
        heading(self.status, self.is_failure, &self.name, &self.message, self.seconds)
    }

    /// What there is to say besides the status and the message. No line holds a control character.
    pub fn details(&self) -> Vec<String> {
        let shown = &self.differences[..self.differences.len().min(MAX_DIFFERENCES)];
        let mut lines = Vec::from_iter(shown.iter().flat_map(Difference::lines));
        if self.failed_results > shown.len() {
            lines.push(format!("and {} more", self.failed_results - shown.len()));
        }
        for (title, blame) in self.blames() {
            lines.push(format!("{title}: {}", blame.draw));
            lines.extend(indented(blame.lines()));
        }
        lines.extend(self.remarks());
        lines.iter().map(|line| printable(line)).collect()
    }

    /// Each with its title.
    pub(super) fn blames(&self) -> Vec<(String, &Blame)> {
        let place = |blame: &Blame| (blame.draw.frame, blame.draw.index, blame.draw.call);
        let first = self.draws.as_ref().and_then(|draws| draws.first.as_ref());
        let is_first = |blame: &Blame| first.is_some_and(|first| place(blame) == place(first));
        let titled = (1..).zip(&self.suspects).map(|(rank, blame)| match &blame.result {
            Some(result) if is_first(blame) => (format!("suspect {rank} for {result}, and the {FIRST}"), blame),
            Some(result) => (format!("suspect {rank} for {result}"), blame),
            None => (FIRST.into(), blame),
        });
        let unsuspected = first.filter(|_| !self.suspects.iter().any(is_first));
        titled.chain(unsuspected.map(|first| (FIRST.into(), first))).collect()
    }

    /// All but the differences and the blame.
    pub(super) fn remarks(&self) -> Vec<String> {
        let mut lines = Vec::from_iter(self.overruns.iter().map(ToString::to_string));
        lines.extend(self.suggested_tolerance.clone());
        if let Some(draw) = &self.stopped_in {
            lines.push(format!("it stops in: {draw}"));
            lines.extend(indented(draw.lines()));
        }
        if let Some(survey) = &self.draws {
            lines.extend(survey.lines());
            let drivers = self.expected_driver.as_ref().zip(self.driver.as_ref()).filter(|(old, new)| old != new);
            lines.extend(drivers.into_iter().flat_map(|(old, new)| [format!("A is {old}"), format!("B is {new}")]));
        }
        lines.extend(self.log.iter().map(|line| format!("| {line}")));
        lines.extend(self.notes.iter().map(|note| format!("note: {note}")));
        lines.extend(self.advice.iter().map(|advice| format!("try: {advice}")));
        lines
    }
}

fn indented(lines: impl IntoIterator<Item = impl std::fmt::Display>) -> impl Iterator<Item = String> {
    lines.into_iter().map(|line| format!("  {line}"))
}

impl Difference {
    pub(super) fn lines(&self) -> Vec<String> {
        let first = format!("{}, {}: {}", self.result, self.resource, self.description);
        [first].into_iter().chain(indented(self.spread())).collect()
    }

    pub(super) fn spread(&self) -> Option<String> {
        let bands = Vec::from_iter(self.measure.iter().flat_map(|measure| &measure.spread).map(ToString::to_string));
        (bands.len() > 1).then(|| format!("errors in steps: {}", bands.join(", ")))
    }
}

impl DrawName {
    fn lines(&self) -> Vec<String> {
        let quoted = |name: &Option<String>| name.as_ref().map(|name| format!(" \"{name}\"")).unwrap_or_default();
        let shaders =
            self.shaders.iter().map(|it| format!("{} {}{}", it.stage, it.entry_point, quoted(&it.resource_name)));
        let lines = [
            (!self.labels.is_empty()).then(|| format!("labels: {}", self.labels.join(" > "))),
            self.pipeline.map(|pipeline| format!("pipeline: {pipeline}{}", quoted(&self.pipeline_name))),
            (!self.shaders.is_empty()).then(|| format!("shaders: {}", Vec::from_iter(shaders).join(", "))),
        ];
        lines.into_iter().flatten().collect()
    }
}

impl Blame {
    pub(super) fn lines(&self) -> Vec<String> {
        let mut lines = self.draw.lines();
        let measure = self.measure.as_ref().map(|measure| format!(", differs in {measure}")).unwrap_or_default();
        lines.push(format!("output: {}{measure}", self.resource));
        let whose = match self.cause {
            Cause::Driver => "the driver",
            Cause::Program => "the program",
            Cause::Experiment => "the experiment",
            Cause::Unknown => "unknown",
        };
        lines.push(format!("cause: {whose}; {}", self.reason));
        lines.extend(indented(&self.changes));
        lines.extend(
            (self.later_draws > 0)
                .then(|| format!("the same change is in {}", counted(self.later_draws, "later draw"))),
        );
        lines.extend(self.share.map(|share| match self.is_confirmed {
            true => format!(
                "confirmed: with its expected output in place, a replay loses {:.0}% of what is wrong",
                100.0 * share
            ),
            false => format!("it explains about {:.0}% of what is wrong, by an estimate", 100.0 * share),
        }));
        if let Some(reader) = &self.read_by {
            lines.push(format!("read by: {}", reader.draw));
            lines.extend(indented(reader.draw.lines()).chain(indented(&reader.changes)));
        }
        lines.extend(self.notes.iter().map(|note| format!("note: {note}")));
        lines.extend(self.debug_command.iter().map(|command| format!("to see its shader's values: {command}")));
        lines
    }
}

impl Survey {
    fn lines(&self) -> Vec<String> {
        let lists = [
            ("only in A", self.removed_count, &self.removed),
            ("only in B", self.added_count, &self.added),
            ("another result from the same inputs", self.unstable_count, &self.unstable),
        ];
        let mut lines = Vec::new();
        for (title, count, draws) in lists.into_iter().filter(|(_, count, _)| *count > 0) {
            lines.push(format!("{title}:"));
            lines.extend(indented(draws));
            lines.extend((count > draws.len()).then(|| format!("  and {} more", count - draws.len())));
        }
        lines
    }
}
