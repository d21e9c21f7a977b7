//! A report as it is shown, which a shard can save and a later job can merge with the others.

use std::collections::BTreeSet;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{Report, printable, summary};
use crate::png_files::ReportImages;
use crate::{Difference, Error, Outcome, Shard, Status};

const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
pub struct SavedReport {
    vkscope_report: u64,
    pub(super) name: String,
    pub(super) summary: String,
    shard: Option<Shard>,
    pub(super) tests: Vec<SavedTest>,
    pub(super) appendix: Vec<String>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct SavedTest {
    pub name: String,
    pub status: Status,
    pub is_failure: bool,
    pub seconds: f64,
    pub message: String,
    pub driver: String,
    /// The draw that is blamed, or that it stopped in.
    pub draw: Option<String>,
    /// As a terminal shows them.
    pub details: Vec<String>,
    /// As a page does.
    pub sections: Vec<Section>,
    json: Value,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Section {
    pub title: Option<String>,
    pub lines: Vec<String>,
    /// Expected, actual and difference, as PNG files in Base64.
    pub images: Option<[Option<String>; 3]>,
}

impl Report {
    pub fn saved(&self) -> SavedReport {
        SavedReport {
            vkscope_report: VERSION,
            name: self.name.clone(),
            summary: self.summary.clone(),
            shard: self.shard,
            tests: self.tests.iter().map(SavedTest::of).collect(),
            appendix: self.appendix.clone(),
        }
    }
}

impl SavedTest {
    fn of(test: &Outcome) -> Self {
        Self {
            name: test.name.clone(),
            status: test.status,
            is_failure: test.is_failure,
            seconds: test.seconds,
            message: test.message.clone(),
            driver: test.driver.as_ref().map(|driver| driver.version.clone()).unwrap_or_default(),
            draw: test.blame.as_ref().map(|blame| &blame.draw).or(test.stopped_in.as_ref()).map(ToString::to_string),
            details: test.details(),
            sections: sections(test),
            json: json!(test),
        }
    }
}

/// The first result and the suspects come first, since they tell most.
fn sections(test: &Outcome) -> Vec<Section> {
    let section = |title, lines, images: &Option<ReportImages>| Section {
        title: Some(title),
        lines,
        images: images
            .as_ref()
            .map(|ReportImages(files)| files.each_ref().map(|file| Some(STANDARD.encode(file.as_ref()?)))),
    };
    let difference = |it: &Difference| {
        let lines = [it.description.clone()].into_iter().chain(it.spread()).collect();
        section(format!("{}, {}", it.result, it.resource), lines, &it.images)
    };
    let (first, others) = test.differences.split_at(test.differences.len().min(1));
    let (shown, listed): (Vec<_>, Vec<_>) = others.iter().partition(|difference| difference.images.is_some());
    let blames =
        test.blames().into_iter().map(|(title, it)| section(format!("{title}: {}", it.draw), it.lines(), &it.images));
    let mut sections =
        Vec::from_iter(first.iter().map(difference).chain(blames).chain(shown.into_iter().map(difference)));
    let mut lines = Vec::from_iter(listed.into_iter().flat_map(Difference::lines));
    let unlisted = test.failed_results - test.differences.len();
    lines.extend((unlisted > 0).then(|| format!("and {unlisted} more")).into_iter().chain(test.remarks()));
    sections.extend((!lines.is_empty()).then_some(Section { title: None, lines, images: None }));
    sections
}

impl SavedReport {
    pub fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        Ok(serde_json::to_writer(out, self)?)
    }

    /// Reads what [`write`](Self::write) wrote. Of a run in shards, each must be there once.
    pub fn merge(paths: &[PathBuf]) -> Result<Self, Error> {
        let reports = paths.iter().map(|path| read(path)).collect::<Result<Vec<_>, _>>()?;
        let mut seen = BTreeSet::new();
        for (position, (path, report)) in paths.iter().zip(&reports).enumerate() {
            let selection = |it: &Self| it.shard.and_then(|shard| shard.selection);
            let is_unlike =
                |it: &Self| it.name == report.name && it.shard.is_some() && selection(it) != selection(report);
            if let Some(other) = reports[..position].iter().position(is_unlike).filter(|_| report.shard.is_some()) {
                let (one, other) = (paths[other].display(), path.display());
                return Err(Error::Shards(format!("{one} and {other} are shards of different choices of tests")));
            }
            if report.shard.is_none() && paths[..position].contains(path) {
                return Err(Error::Shards(format!("{} is given twice", path.display())));
            }
            if let Some(Shard { number, count, .. }) =
                report.shard.filter(|it| !seen.insert((&report.name, it.count, it.number)))
            {
                return Err(Error::Shards(format!(
                    "{} is the second report of shard {number}/{count}",
                    path.display()
                )));
            }
        }
        for &(name, count, _) in &seen {
            if let Some(number) = (1..=count).find(|&number| !seen.contains(&(name, count, number))) {
                return Err(Error::Shards(format!("the report of shard {number}/{count} of {name} is missing")));
            }
        }
        let names = Vec::from_iter(BTreeSet::from_iter(reports.iter().map(|report| report.name.clone())));
        let (mut tests, mut appendix) = (Vec::new(), Vec::new());
        for report in reports {
            // Shards take the tests in turn.
            let (suite, shard) = (names.binary_search(&report.name), report.shard.map(|shard| shard.number));
            tests.extend(report.tests.into_iter().enumerate().map(|(turn, test)| ((suite, turn, shard), test)));
            appendix.extend(report.appendix);
        }
        tests.sort_by_key(|(order, _)| *order);
        let tests = Vec::from_iter(tests.into_iter().map(|(_, test)| test));
        let summary = summary(tests.iter().map(|test| test.status));
        Ok(Self { vkscope_report: VERSION, name: names.join(", "), summary, shard: None, tests, appendix })
    }

    pub fn passed(&self) -> bool {
        !self.tests.iter().any(|test| test.is_failure)
    }

    pub fn summary(&self) -> &str {
        &self.summary
    }

    /// Each test as `vkscope test` prints it. No line holds a control character.
    pub fn lines(&self) -> Vec<String> {
        let of_test = |test: &SavedTest| {
            let heading = super::text::heading(test.status, test.is_failure, &test.name, &test.message, test.seconds);
            Vec::from_iter(
                [heading].into_iter().chain(test.details.iter().map(|line| format!("  {}", printable(line)))),
            )
        };
        self.tests.iter().flat_map(of_test).collect()
    }

    /// As a [`Report`] serializes, and each test with the `details` that a terminal shows.
    pub fn json(&self) -> impl Serialize {
        let with_details = |test: &SavedTest| {
            let mut fields = test.json.as_object().cloned().unwrap_or_default();
            fields.insert("details".into(), json!(test.details));
            fields
        };
        let tests = Vec::from_iter(self.tests.iter().map(with_details));
        json!({ "name": self.name, "passed": self.passed(), "summary": self.summary, "tests": tests })
    }
}

fn read(path: &Path) -> Result<SavedReport, Error> {
    #[derive(Deserialize)]
    struct Versioned {
        vkscope_report: u64,
    }
    let text = vkscope_system::read_regular(path).map_err(Error::reading(path))?;
    let text = text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&text);
    let unlike =
        |cause| Error::Shards(format!("{} is no report that `vkscope test --save` wrote: {cause}", path.display()));
    match serde_json::from_slice(text).map_err(unlike)? {
        Versioned { vkscope_report: version } if version > VERSION => Err(Error::Newer { path: path.into(), version }),
        _ => serde_json::from_slice(text).map_err(unlike),
    }
}
