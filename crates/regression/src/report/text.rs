//! Outcomes as lines. The other reports show the same ones.

use super::printable;
use crate::{Blame, Cause, Difference, DrawName, Outcome, Survey};

/// A log stays short; the JSON and the page have more.
const MAX_DIFFERENCES: usize = 3;

impl Outcome {
    /// What there is to say besides the status and the message. No line holds a control character.
    pub fn details(&self) -> Vec<String> {
        let mut lines = Vec::from_iter(self.differences.iter().take(MAX_DIFFERENCES).map(Difference::line));
        if self.failed_results > lines.len() {
            lines.push(format!("and {} more", self.failed_results - lines.len()));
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
        let first = first.filter(|first| self.blame.as_ref().is_none_or(|blame| place(blame) != place(first)));
        let title = |blame: &Blame| match &blame.result {
            Some(result) => format!("first draw that differs and feeds {result}"),
            None => "first draw that differs".into(),
        };
        first.into_iter().chain(&self.blame).map(|blame| (title(blame), blame)).collect()
    }

    /// All but the differences and the blame.
    pub(super) fn remarks(&self) -> Vec<String> {
        let mut lines = Vec::new();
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
    pub(super) fn line(&self) -> String {
        format!("{}, {}: {}", self.result, self.resource, self.description)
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
        if let Some(reader) = &self.read_by {
            lines.push(format!("read by: {}", reader.draw));
            lines.extend(indented(reader.draw.lines()).chain(indented(&reader.changes)));
        }
        lines.extend(self.notes.iter().map(|note| format!("note: {note}")));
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
