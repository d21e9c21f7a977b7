//! Runs the chosen tests of a suite, several at a time.

use std::collections::BTreeSet;
use std::num::NonZeroUsize;
use std::str::FromStr;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use glob::Pattern;

use vkscope_system::worker::SHADER_CACHE_VARIABLES;

use crate::baseline::Baselines;
use crate::entry::Test;
use crate::hash::Hash;
use crate::process::scratch;
use crate::suite::{Entry, matches};
use crate::{Error, Launcher, Outcome, Report, Status, Suite};

#[non_exhaustive]
pub struct RunOptions {
    pub launcher: Launcher,
    pub device: Option<String>,
    pub jobs: NonZeroUsize,
    /// Parts of names, or patterns for whole names. Empty for all tests.
    pub filters: Vec<String>,
    pub shard: Option<Shard>,
    /// These two replace the suite's.
    pub timeout: Option<Duration>,
    pub retries: Option<u64>,
    pub bless: bool,
    pub keep_pixels: bool,
    /// When blessing, remove the baselines of tests that the suite no longer has.
    pub prune: bool,
    /// Find the tightest tolerance that each test would pass, and look for no draw.
    pub suggest_tolerance: bool,
    /// The command line that blesses this suite, for advice.
    pub how_to_bless: String,
}

impl RunOptions {
    /// Runs every test, one at a time.
    pub fn new(launcher: Launcher) -> Self {
        Self {
            launcher,
            device: None,
            jobs: NonZeroUsize::MIN,
            filters: Vec::new(),
            shard: None,
            timeout: None,
            retries: None,
            bless: false,
            keep_pixels: false,
            prune: false,
            suggest_tolerance: false,
            how_to_bless: "vkscope test --bless".into(),
        }
    }
}

/// Every `count`th test, starting with the `number`th.
#[derive(Clone, Copy, serde::Serialize, serde::Deserialize)]
pub struct Shard {
    pub(crate) number: usize,
    pub(crate) count: usize,
    /// A hash of the names of the tests that all shards share.
    pub(crate) selection: Option<Hash>,
}

impl FromStr for Shard {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let numbers = text.split_once('/').and_then(|(it, of)| it.trim().parse().ok().zip(of.trim().parse().ok()));
        let shard = numbers.filter(|(number, count)| (1..=*count).contains(number));
        shard
            .map(|(number, count)| Self { number, count, selection: None })
            .ok_or("write the second of four shards as 2/4")
    }
}

/// Baselines change only if every chosen test could be blessed. `finished` gets each outcome as it comes, except that
/// those with a new baseline wait until that is settled.
pub fn run(suite: &Suite, options: &RunOptions, finished: &mut dyn FnMut(&Outcome)) -> Result<Report, Error> {
    let _span = tracing::debug_span!("run the suite").entered();
    let ((entries, selection), baselines) = (choose(suite, options)?, Baselines::open(&suite.baselines)?);
    // The driver is under test, so it must compile for itself, and not take what an earlier one has left.
    let (shader_cache, mut launcher) = (scratch()?, options.launcher.clone());
    launcher.environment.splice(0..0, SHADER_CACHE_VARIABLES.map(|name| (name.into(), shader_cache.path().into())));
    let (next, (sender, receiver)) = (AtomicUsize::new(0), mpsc::channel());
    let (mut outcomes, mut staged, mut stop) = (Vec::new(), Vec::new(), None);
    thread::scope(|scope| {
        for sender in vec![sender; options.jobs.get().min(entries.len())] {
            let (next, entries, baselines, launcher) = (&next, &entries, &baselines, &launcher);
            scope.spawn(move || {
                loop {
                    let position = next.fetch_add(1, Ordering::Relaxed);
                    let Some(entry) = entries.get(position) else { break };
                    let done = test(suite, options, launcher.clone(), baselines, entry).run(options.bless);
                    if done.is_err() {
                        next.store(entries.len(), Ordering::Relaxed);
                    }
                    let _ = sender.send((position, done));
                }
            });
        }
        for (position, done) in receiver {
            match done {
                Ok((outcome, baseline)) => {
                    if outcome.status != Status::Blessed {
                        finished(&outcome);
                    }

                    outcomes.push((position, outcome));
                    staged.extend(baseline);
                }
                Err(error) => drop(stop.get_or_insert(error)),
            }
        }
    });
    stop.map_or(Ok(()), Err)?;
    outcomes.sort_by_key(|(position, _)| *position);
    let mut report = Report::new(suite.path.display().to_string(), outcomes.into_iter().map(|(_, it)| it).collect());
    report.shard = options.shard.map(|shard| Shard { selection: Some(selection), ..shard });
    let waiting = Vec::from_iter((0..report.tests.len()).filter(|&test| report.tests[test].status == Status::Blessed));
    if options.bless && report.passed {
        baselines.publish(&staged, |name| !options.prune || suite.entries.iter().any(|entry| entry.name == name))?;
    } else if !waiting.is_empty() {
        report.withhold_blessing();
    }
    waiting.into_iter().for_each(|test| finished(&report.tests[test]));
    if let Some(gone) = tests_gone(suite, &baselines, &report).filter(|_| !options.prune) {
        report.summary += &format!("; these have a baseline but no test, which --bless --prune removes: {gone}");
    }
    Ok(report)
}

/// A capture that was moved out of a folder must not stop being tested unnoticed.
fn tests_gone(suite: &Suite, baselines: &Baselines, report: &Report) -> Option<String> {
    let families = BTreeSet::from_iter(report.tests.iter().filter_map(|test| Some(&test.driver.as_ref()?.family)));
    let mut gone = BTreeSet::from_iter(families.into_iter().flat_map(|family| baselines.tests_of(family)));
    for entry in &suite.entries {
        gone.remove(&entry.name);
    }
    (!gone.is_empty()).then(|| Vec::from_iter(gone.into_iter().cloned()).join(", "))
}

fn test<'t>(
    suite: &'t Suite,
    options: &'t RunOptions,
    mut launcher: Launcher,
    baselines: &'t Baselines,
    entry: &'t Entry,
) -> Test<'t> {
    let _span = tracing::debug_span!("test").entered();
    launcher.environment.extend(entry.settings.environment.iter().map(|(name, value)| (name.into(), value.into())));
    Test {
        entry,
        launcher,
        directory: &suite.folder,
        baselines,
        device: options.device.as_deref(),
        keeps_pixels: options.keep_pixels,
        how_to_bless: options.how_to_bless.clone(),
    }
}

/// With the [`Shard::selection`].
fn choose(suite: &Suite, options: &RunOptions) -> Result<(Vec<Entry>, Hash), Error> {
    let is_named = |filter: &String, entry: &Entry| {
        entry.name.to_lowercase().contains(&filter.to_lowercase())
            || Pattern::new(filter).is_ok_and(|pattern| matches(&pattern, &entry.name))
    };
    let path = suite.path.display();
    if let Some(filter) = options.filters.iter().find(|it| !suite.entries.iter().any(|entry| is_named(it, entry))) {
        let likeness = |entry: &&Entry| (strsim::jaro_winkler(&entry.name, filter) * 1e6) as u32;
        let nearest = suite.entries.iter().max_by_key(likeness).map_or("", |entry| &entry.name);
        return Err(Error::NothingMatches(format!(
            "no test of {path} matches \"{filter}\"; the nearest is \"{nearest}\""
        )));
    }
    let mut entries = suite.entries.clone();
    entries.retain(|entry| options.filters.is_empty() || options.filters.iter().any(|it| is_named(it, entry)));
    let selection = Hash::of(String::from_iter(entries.iter().flat_map(|entry| [&entry.name, "\n"])).as_bytes());
    if let Some(Shard { number, count, .. }) = options.shard {
        if number > entries.len() {
            let tests = crate::outcome::counted(entries.len(), "test");
            return Err(Error::NothingMatches(format!(
                "shard {number}/{count} is empty, since {path} gives only {tests}"
            )));
        }
        entries = entries.into_iter().skip(number - 1).step_by(count).collect();
    }
    for Entry { settings, .. } in &mut entries {
        settings.timeout = options.timeout.unwrap_or(settings.timeout);
        settings.retries = options.retries.unwrap_or(settings.retries);
        settings.suggests_tolerance = options.suggest_tolerance;
    }
    Ok((entries, selection))
}
