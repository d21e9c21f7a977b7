//! Costs that are counted and not timed, and how far they may grow from those of a baseline.

use std::collections::{BTreeMap, HashMap};
use std::fmt;

use serde::{Deserialize, Serialize};
use vkscope_state::DrawId;

use crate::DrawName;
use crate::align::align;
use crate::compare::Allowance;
use crate::trace::Trace;

/// Each is the sum over the judged frames, except `Memory`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Count {
    Draws,
    Vertices,
    /// Invocations of fragment shaders.
    Fragments,
    /// SPIR-V instructions that ran.
    Instructions,
    /// In bytes.
    Uploads,
    /// The most bytes of device memory that were allocated at one time.
    Memory,
}

impl Count {
    pub(crate) const ALL: [Self; 6] =
        [Self::Draws, Self::Vertices, Self::Fragments, Self::Instructions, Self::Uploads, Self::Memory];

    /// Its key in a suite's `budget`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Draws => "draws",
            Self::Vertices => "vertices",
            Self::Fragments => "fragments",
            Self::Instructions => "instructions",
            Self::Uploads => "uploads",
            Self::Memory => "memory",
        }
    }
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Counts {
    pub totals: BTreeMap<Count, u64>,
    /// A draw may be listed several times, and its numbers then add up.
    pub by_draw: BTreeMap<Count, Vec<(DrawId, u64)>>,
    /// The call and the size of each.
    pub allocations: Vec<(u64, u64)>,
}

/// A count that has grown by more than its budget.
#[derive(Clone, Serialize)]
#[non_exhaustive]
pub struct Overrun {
    pub count: Count,
    pub expected: u64,
    pub actual: u64,
    /// The most that would have passed.
    pub limit: u64,
    /// What grew most, if that can be told.
    pub growth: Option<Growth>,
}

#[derive(Clone, Serialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum Growth {
    /// `expected` is 0 for a draw that the baseline does not have.
    Draw { draw: DrawName, expected: u64, actual: u64 },
    /// The largest `vkAllocateMemory` of a size that the baseline has fewer of.
    Allocation { call: u64, size: u64 },
    /// The program's writes to mapped memory, outside staging buffers.
    MappedMemory { expected: u64, actual: u64 },
}

impl Counts {
    pub fn add(&mut self, count: Count, draw: Option<DrawId>, number: u64) {
        let total = self.totals.entry(count).or_default();
        *total = total.saturating_add(number);
        self.by_draw.entry(count).or_default().extend(draw.filter(|_| number > 0).map(|draw| (draw, number)));
    }

    fn of_draws(&self, count: Count) -> HashMap<DrawId, u64> {
        let mut sums = HashMap::new();
        for &(draw, number) in self.by_draw.get(&count).into_iter().flatten() {
            sums.entry(draw).and_modify(|sum: &mut u64| *sum = sum.saturating_add(number)).or_insert(number);
        }
        sums
    }
}

pub(crate) fn overruns(
    budget: &BTreeMap<Count, Allowance>,
    [expected, actual]: [&BTreeMap<Count, u64>; 2],
) -> Vec<Overrun> {
    let overrun = |(&count, allowance): (&Count, &Allowance)| {
        let (&expected, &actual) = (expected.get(&count)?, actual.get(&count)?);
        let limit = expected.saturating_add(allowance.of(expected));
        (actual > limit).then_some(Overrun { count, expected, actual, limit, growth: None })
    };
    budget.iter().filter_map(overrun).collect()
}

/// Both traces have their counts.
pub(crate) fn explain(overruns: &mut [Overrun], traces: [&Trace; 2]) {
    let ([Some(old), Some(new)], pairs) = (traces.map(|trace| trace.counts.as_ref()), align(traces)) else { return };
    for overrun in overruns {
        if overrun.count == Count::Memory {
            overrun.growth = new_allocation(old, new);
            continue;
        }
        let sums = [old, new].map(|counts| counts.of_draws(overrun.count));
        let of = |side: usize, draw: Option<usize>| {
            draw.and_then(|draw| sums[side].get(&traces[side].draws[draw].id())).copied().unwrap_or(0)
        };
        let grown = pairs.iter().filter_map(|&[old, new]| Some((new?, of(0, old), of(1, new))));
        let most = grown.rev().max_by_key(|(_, expected, actual)| actual.saturating_sub(*expected));
        let unnamed =
            |side: usize, total: u64| sums[side].values().fold(total, |rest, number| rest.saturating_sub(*number));
        let (expected, actual) = (unnamed(0, overrun.expected), unnamed(1, overrun.actual));
        overrun.growth = match most.filter(|(_, old, new)| new.saturating_sub(*old) > actual.saturating_sub(expected)) {
            Some((draw, expected, actual)) => {
                Some(Growth::Draw { draw: traces[1].draws[draw].name(&traces[1].shaders), expected, actual })
            }
            None => (actual > expected).then_some(Growth::MappedMemory { expected, actual }),
        };
    }
}

fn new_allocation(old: &Counts, new: &Counts) -> Option<Growth> {
    let mut unmatched = HashMap::<u64, usize>::new();
    old.allocations.iter().for_each(|(_, size)| *unmatched.entry(*size).or_default() += 1);
    let is_new =
        |(_, size): &&(u64, u64)| unmatched.get_mut(size).filter(|left| **left > 0).map(|left| *left -= 1).is_none();
    let &(call, size) = new.allocations.iter().filter(is_new).max_by_key(|(_, size)| *size)?;
    Some(Growth::Allocation { call, size })
}

impl fmt::Display for Overrun {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { count, expected, actual, limit, growth } = self;
        write!(out, "{}: {expected} -> {actual}, over the limit of {limit}", count.name())?;
        match growth {
            Some(Growth::Draw { draw, .. }) if *count == Count::Draws => write!(out, "; the first new one is {draw}"),
            Some(Growth::Draw { draw, expected, actual }) => write!(out, "; {draw} grew most, {expected} -> {actual}"),
            Some(Growth::Allocation { call, size }) => write!(out, "; call {call} allocates {size} bytes"),
            Some(Growth::MappedMemory { expected, actual }) => {
                write!(out, "; mapped writes grew most, {expected} -> {actual}")
            }
            None => Ok(()),
        }
    }
}
