//! Holds a test's counts against its budget.

use super::{Captured, Test};
use crate::budget::{self, Counts};
use crate::observe::{Mode, Question, Traced};
use crate::{Error, Outcome, Status};

impl Test<'_> {
    pub(super) fn check_budget(&self, captured: &Captured, family: &str, outcome: &mut Outcome) -> Result<(), Error> {
        let budget = &self.entry.settings.budget;
        let Some(blessed) = self.baselines.get(family, &self.entry.name).filter(|_| !budget.is_empty()) else {
            return Ok(());
        };
        if let Some(lacking) = budget.keys().find(|count| !blessed.counts.contains_key(count)) {
            outcome.message += &format!("; the baseline has no count of {} for the budget", lacking.name());
            outcome.status = if outcome.status == Status::Failed { Status::Failed } else { Status::NoBaseline };
            outcome.advice = Some(self.how_to_bless.clone());
            return Ok(());
        }
        let mut replayer = self.replayer(captured);
        let counts: Counts = match replayer.ask(Question::Counts(budget.keys().copied().collect()))? {
            Ok((counts, _)) => counts,
            Err(stopped) => {
                stopped.tell(outcome);
                return Ok(());
            }
        };
        outcome.overruns = budget::overruns(budget, [&blessed.counts, &counts.totals]);
        if outcome.overruns.is_empty() {
            return Ok(());
        }
        let names = Vec::from_iter(outcome.overruns.iter().map(|overrun| overrun.count.name()));
        outcome.message += &format!("; over budget in {}", names.join(", "));
        outcome.status = Status::Failed;
        outcome.advice = Some(format!("if the change is meant: {}", self.how_to_bless));

        // The draws can only be paired by what they were given.
        let expected = blessed.read_trace(&self.baselines.files(family))?;
        (replayer.job.traced, replayer.job.fills) =
            (expected.frames.clone().map_or(Traced::All, Traced::These), expected.is_filled);
        match replayer.run(Mode::Trace { keeps_pixels: false, is_for_blame: false })? {
            Ok(mut run) => {
                run.trace.counts = Some(counts);
                budget::explain(&mut outcome.overruns, [&expected, &run.trace]);
            }
            Err(stopped) => {
                outcome.notes.push(format!("no draw can be named, since its replay failed: {}", stopped.stop.message))
            }
        }
        Ok(())
    }
}
