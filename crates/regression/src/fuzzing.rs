//! The entry point for `tests/fuzz`: all that a failing test does with its baseline, without the replay.

use std::path::Path;
use std::sync::Arc;
use std::{fs, io};

use crate::baseline::{Baselines, Expected, read_index};
use crate::blame::Evidence;
use crate::judge::{Run, judge};
use crate::observe::PACK;
use crate::pack::PackReader;
use crate::process::scratch;
use crate::trace::Trace;
use crate::{Error, Outcome, Report, Suite};

/// Judges the first test of the index in `family`, whose trace is `draws`. The baseline of that name in the suite
/// `sound` stands in for the replay, and has the files.
pub fn judge_stored(family: &Path, draws: &[u8], sound: &Path) -> Result<(), Error> {
    let unusable = |cause: &str| Error::damaged(family, cause);
    let (name, blessed) = read_index(family)?.tests.pop_first().ok_or_else(|| unusable("it has no test"))?;
    let expected = Trace::parse(draws).map_err(|cause| unusable(&cause))?;

    let suite = Suite::open(&sound.join("suite.toml"), |_| Ok(()))?;
    let baselines = Baselines::open(&suite.baselines)?;
    let entry = suite.entries.iter().find(|entry| entry.name == name);
    let (entry, actual) = entry.zip(baselines.get(&blessed.driver.family, &name)).ok_or_else(|| unusable("no test"))?;
    let files = baselines.files(&blessed.driver.family);
    let run = Run { driver: actual.driver.clone(), trace: actual.read_trace(&files)?, folder: scratch()? };
    let pixels = actual.pack(&files).map_or(Ok(Vec::new()), fs::read).map_err(Error::reading(&files))?;
    let pack = run.folder.path().join(PACK);
    fs::write(&pack, pixels).map_err(Error::writing(&pack))?;

    let (mut outcome, settings) = (Outcome::default(), &entry.settings);
    let verdict = judge(settings, &blessed.results, &mut |it: &Expected| it.read(&files).map(Arc::new), &run)?;
    verdict.tell(&mut outcome);
    let packs = vec![run.pack()?, PackReader::open(&pack, expected.kept.clone())?];
    let mut evidence = Evidence::new([&expected, &run.trace], packs, &settings.tolerance);
    let mut suspects = verdict.suspects(&mut evidence, &mut |_, _| Ok(Err("there is no driver".into())))?;
    suspects.extend(evidence.survey()?.first);
    outcome.set_suspects(suspects);
    outcome.details();
    let report = Report::new(name, vec![outcome]);
    report.write_html(&mut io::sink()).and(report.write_junit(&mut io::sink())).map_err(Error::writing(family))
}
