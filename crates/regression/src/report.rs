//! A run's outcomes, as lines for a terminal, JUnit XML and HTML. As JSON, it is this type.

mod html;
mod junit;
mod saved;
mod text;

use std::collections::BTreeMap;
use std::io::{self, Write};

use serde::Serialize;

pub use self::saved::SavedReport;
use crate::{Outcome, Shard, Status};

#[derive(Serialize)]
#[non_exhaustive]
pub struct Report {
    /// The suite, or the captures of a diff.
    pub name: String,
    pub passed: bool,
    /// One line.
    pub summary: String,
    pub tests: Vec<Outcome>,
    /// Further lines for the page, such as what an experiment did to the frame's time.
    #[serde(skip)]
    pub appendix: Vec<String>,
    #[serde(skip)]
    pub(crate) shard: Option<Shard>,
}

impl Report {
    pub(crate) fn new(name: String, tests: Vec<Outcome>) -> Self {
        let (passed, summary) =
            (!tests.iter().any(|test| test.is_failure), summary(tests.iter().map(|test| test.status)));
        Self { name, passed, summary, tests, appendix: Vec::new(), shard: None }
    }

    pub fn write_html(&self, out: &mut dyn Write) -> io::Result<()> {
        self.saved().write_html(out)
    }

    pub fn write_junit(&self, out: &mut dyn Write) -> io::Result<()> {
        self.saved().write_junit(out)
    }

    pub(crate) fn withhold_blessing(&mut self) {
        let failures = Vec::from_iter(self.tests.iter().filter(|test| test.is_failure).map(|test| test.name.as_str()));
        self.summary = format!("no baseline was changed, since these could not be blessed: {}", failures.join(", "));
        for test in self.tests.iter_mut().filter(|test| test.status == Status::Blessed) {
            (test.status, test.message) = (Status::Passed, "it could be blessed, but another test could not".into());
        }
    }
}

fn summary(statuses: impl Iterator<Item = Status>) -> String {
    let mut counts = BTreeMap::<Status, usize>::new();
    statuses.for_each(|status| *counts.entry(status).or_default() += 1);
    Vec::from_iter(counts.iter().map(|(status, count)| format!("{count} {}", status.name()))).join(", ")
}

/// Spells out what XML cannot hold, and what would break a line or turn the text around.
fn printable(text: &str) -> String {
    let is_odd = |letter: char| {
        letter.is_control()
            || matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}')
    };
    text.chars()
        .map(|letter| if is_odd(letter) { letter.escape_default().to_string() } else { letter.into() })
        .collect()
}
