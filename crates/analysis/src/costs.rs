//! The time and the pipeline statistics of each draw, pass and label, over several runs.

mod files;
mod measuring;

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::sync::Arc;
use std::time::{Duration, Instant};

use serde::Serialize;
use vkscope_capture_format::CallIndex;
use vkscope_extraction::{Choice, Error, Progress};
use vkscope_replay::{Measurement, Options, Report, STATISTICS, Session};

use self::measuring::MeasuredDraw;
pub(crate) use self::measuring::{Measured, measure};

/// What some draws cost, as `vkscope profile` measures it.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Costs {
    pub runs: u32,
    pub total: Cost,
    /// Each list is in GPU order.
    pub draws: Vec<DrawCost>,
    pub passes: Vec<PassCost>,
    pub labels: Vec<LabelCost>,
}

/// In nanoseconds, over the runs.
#[derive(Clone, Copy, Debug, Serialize)]
#[non_exhaustive]
pub struct Time {
    pub median: f64,
    #[serde(rename = "least")]
    pub min: f64,
    #[serde(rename = "most")]
    pub max: f64,
}

/// Of some draws together. A count is absent if none of them has it.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Cost {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub nanoseconds: Option<Time>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub samples_passed: Option<u64>,
    pub statistics: BTreeMap<&'static str, u64>,
}

#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct DrawCost {
    pub frame: u32,
    pub index: u32,
    /// If one part was measured alone.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub part: Option<u32>,
    pub call: CallIndex,
    pub command: &'static str,
    pub labels: Vec<Arc<str>>,
    /// Its pass's number. Every draw has one.
    pub pass: Option<usize>,
    #[serde(flatten)]
    pub cost: Cost,
}

/// Outside render passes, a pass is a run of draws of one kind that have the same debug labels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum PassKind {
    /// A render pass, or one subpass.
    Render,
    Compute,
    RayTracing,
    /// Builds and copies of acceleration structures.
    Build,
    /// Copies, blits, clears and fills.
    Transfer,
}

impl PassKind {
    pub fn name(self) -> &'static str {
        match self {
            Self::Render => "render",
            Self::Compute => "compute",
            Self::RayTracing => "ray tracing",
            Self::Build => "build",
            Self::Transfer => "transfer",
        }
    }
}

#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct PassCost {
    /// From 1, among the passes of the chosen draws.
    pub pass: usize,
    pub kind: PassKind,
    pub frame: u32,
    /// The call that began it.
    pub call: CallIndex,
    pub first_draw: u32,
    pub last_draw: u32,
    #[serde(flatten)]
    pub cost: Cost,
}

#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct LabelCost {
    /// The outermost first. The cost includes the labels inside it.
    pub labels: Vec<Arc<str>>,
    pub draws: usize,
    #[serde(flatten)]
    pub cost: Cost,
}

impl Time {
    fn of(mut runs: Vec<f64>) -> Option<Self> {
        runs.sort_by(f64::total_cmp);
        let (min, max) = (*runs.first()?, *runs.last()?);
        Some(Self { median: (runs[runs.len() / 2] + runs[(runs.len() - 1) / 2]) / 2.0, min, max })
    }
}

impl Cost {
    /// Times are summed within each run, so that the spread is that of the sum. Counts are the last run's.
    pub(crate) fn of<'m>(draws: impl Iterator<Item = &'m MeasuredDraw> + Clone, runs: u32) -> Self {
        let time_of = |run: usize| draws.clone().map(|draw| draw.runs.get(run)?.nanoseconds).sum::<Option<f64>>();
        let count = |of: &dyn Fn(&Measurement) -> Option<u64>| {
            draws.clone().filter_map(|draw| of(draw.runs.last()?)).reduce(u64::saturating_add)
        };
        let statistic = |(bit, name): (usize, _)| Some((name, count(&|measurement| measurement.statistics[bit])?));
        Self {
            nanoseconds: (0..runs as usize).map(time_of).collect::<Option<_>>().and_then(Time::of),
            samples_passed: count(&|measurement| measurement.samples_passed),
            statistics: STATISTICS.into_iter().enumerate().filter_map(statistic).collect(),
        }
    }

    pub fn median(&self) -> f64 {
        self.nanoseconds.map_or(0.0, |time| time.median)
    }
}

/// Unless told how many runs to make: the least, and the most where they fit in `AFFORDABLE`.
const RUNS: RangeInclusive<u32> = 5..=25;
const AFFORDABLE: Duration = Duration::from_secs(5);

/// One more run comes first, in which the driver compiles.
pub fn costs(
    session: &mut Session,
    choice: &Choice,
    options: &Options,
    runs: Option<u32>,
    progress: &mut Progress,
) -> Result<(Costs, Report), Error> {
    let (began, first_runs) = (Instant::now(), runs.unwrap_or(*RUNS.start()));
    let Measured { draws: mut measured, report, .. } = measure(session, choice, options, first_runs, progress)?;
    // Short frames are the noisiest, and the cheapest to repeat.
    let affordable = (AFFORDABLE.div_duration_f64(began.elapsed()) * f64::from(first_runs)) as u32;
    let runs = runs.unwrap_or(affordable.clamp(*RUNS.start(), *RUNS.end()));
    if runs > first_runs {
        let more = measure(session, choice, options, runs - first_runs, progress)?;
        measured.iter_mut().zip(more.draws).for_each(|(draw, again)| draw.runs.extend(again.runs));
    }
    let (mut draws, mut passes) = (Vec::new(), Vec::new());
    let is_same_pass = |one: &MeasuredDraw, next: &MeasuredDraw| {
        (one.frame, one.pass, one.kind) == (next.frame, next.pass, next.kind)
            && (one.pass.is_some() || one.labels == next.labels)
    };
    for run in measured.chunk_by(is_same_pass) {
        if let (Some(first), Some(last)) = (run.first(), run.last()) {
            let (pass, frame, cost) = (passes.len() + 1, first.frame, Cost::of(run.iter(), runs));
            let (kind, call) = (first.kind, first.pass.map_or(first.call, |(_, call)| call));
            passes.push(PassCost { pass, kind, frame, call, first_draw: first.index, last_draw: last.index, cost });
        }
        draws.extend(run.iter().map(|draw| DrawCost {
            frame: draw.frame,
            index: draw.index,
            part: draw.part,
            call: draw.call,
            command: draw.command,
            labels: draw.labels.clone(),
            pass: Some(passes.len()),
            cost: Cost::of(std::iter::once(draw), runs),
        }));
    }
    let (total, labels) = (Cost::of(measured.iter(), runs), by_label(&measured, runs));
    Ok((Costs { runs, total, draws, passes, labels }, report))
}

fn by_label(measured: &[MeasuredDraw], runs: u32) -> Vec<LabelCost> {
    let mut members = BTreeMap::<&[Arc<str>], Vec<&MeasuredDraw>>::new();
    for draw in measured {
        (1..=draw.labels.len()).for_each(|depth| members.entry(&draw.labels[..depth]).or_default().push(draw));
    }
    let mut labels = Vec::from_iter(members);
    labels.sort_by_key(|(path, draws)| (draws.first().map(|draw| (draw.frame, draw.index)), path.len()));
    let cost = |(path, draws): (&[Arc<str>], Vec<&MeasuredDraw>)| LabelCost {
        labels: path.to_vec(),
        draws: draws.len(),
        cost: Cost::of(draws.iter().copied(), runs),
    };
    labels.into_iter().map(cost).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_median_of_an_even_count_lies_between_the_middle_two() {
        let Time { median, min, max } = Time::of(vec![9.0, 1.0, 4.0, 2.0]).unwrap();
        assert_eq!((median, min, max), (3.0, 1.0, 9.0));
        assert_eq!(Time::of(vec![5.0, 70.0, 6.0]).unwrap().median, 6.0);
    }
}
