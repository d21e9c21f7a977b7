//! The tightest tolerance that some results would pass.
//!
//! A wider limit on each number and more pixels beyond it can stand in for each other. The choice weighs what either
//! would hide, and then neither can be lowered.

use std::collections::BTreeMap;

use crate::compare::{Deviation, Limit, Tolerance};
use crate::suite::BUFFER_TYPES;

/// One step of an 8-bit channel hides as much as this share of an image's pixels does.
const STEP_WEIGHT: f64 = 2e-4;
/// A scene's depths lie close together, so a distance hides this many times more in them than in colours.
const DEPTH_WEIGHT: f64 = 100.0;
/// Past this, errors come from numbers near zero, which only a distance can bound.
const MAX_ULP: u64 = 64;
/// Distances are rounded up to a float with three bits of mantissa, so that there are few different ones.
const DROPPED_BITS: u32 = 49;

/// How many pixels have each error.
type Histogram = BTreeMap<u64, u64>;

/// Those of one result.
#[derive(Default)]
pub struct Errors {
    pub total: u64,
    /// A few wrong elements of a buffer are no noise.
    pub is_buffer: bool,
    by_limit: BTreeMap<Limit, Histogram>,
    exact: u64,
    largest_ulp: u64,
}

impl Errors {
    pub fn add(&mut self, Deviation { limit, steps, distance }: Deviation) {
        let error = match limit {
            Limit::Exact => return self.exact += 1,
            Limit::Channel => steps,
            Limit::Float | Limit::Depth => distance.to_bits().div_ceil(1 << DROPPED_BITS),
        };
        self.largest_ulp = self.largest_ulp.max(if limit == Limit::Float { steps } else { 0 });
        *self.by_limit.entry(limit).or_default().entry(error).or_default() += 1;
    }

    fn beyond(&self, limit: Limit, error: u64) -> u64 {
        self.by_limit
            .get(&limit)
            .map_or(0, |errors| errors.range(error.saturating_add(1)..).map(|(_, count)| count).sum())
    }
}

fn distance_of(error: u64) -> f64 {
    f64::from_bits(error << DROPPED_BITS)
}

/// Rounded up to two digits.
fn spell_distance(error: u64) -> String {
    let distance = distance_of(error).min(f64::MAX / 2.0);
    let is_enough = |text: &String| text.parse().is_ok_and(|parsed: f64| parsed >= distance);
    Some(format!("{distance:.1e}")).filter(is_enough).unwrap_or_else(|| format!("{:.1e}", distance * 1.05))
}

/// As a line of TOML. It keeps the keys of `current` that say what is compared.
pub fn suggest(results: &[Errors], current: &Tolerance) -> String {
    let largest_ulp = results.iter().map(|result| result.largest_ulp).max().unwrap_or(0);
    let limits = [Limit::Channel, Limit::Float, Limit::Depth];
    let candidates = |limit| {
        let errors = results.iter().filter_map(|result| result.by_limit.get(&limit)).flat_map(Histogram::keys);
        let mut errors = Vec::from_iter(errors.copied().chain([0]));
        errors.sort_unstable();
        errors.dedup();
        errors
    };
    let cost = |limit, error| {
        let steps = match limit {
            Limit::Channel => error as f64,
            Limit::Depth => 255.0 * DEPTH_WEIGHT * distance_of(error),
            _ => 255.0 * distance_of(error),
        };
        let share = |result: &Errors| match result.beyond(limit, error) {
            1.. if result.is_buffer || limit == Limit::Float && largest_ulp <= MAX_ULP => f64::INFINITY,
            beyond => beyond as f64 / result.total.max(1) as f64,
        };
        STEP_WEIGHT * steps + results.iter().map(share).fold(0.0, f64::max)
    };
    let mut chosen = limits.map(|limit| {
        let costs = candidates(limit).into_iter().map(|error| (cost(limit, error), error));
        costs.min_by(|one, other| one.0.total_cmp(&other.0)).map_or(0, |(_, error)| error)
    });
    let pixels_beyond = |chosen: [u64; 3]| {
        let of =
            |result: &Errors| limits.iter().zip(chosen).map(|(limit, error)| result.beyond(*limit, error)).sum::<u64>();
        results.iter().map(|result| result.exact + of(result)).max().unwrap_or(0)
    };
    let pixels = pixels_beyond(chosen);
    for (position, limit) in limits.into_iter().enumerate() {
        let with = |error| std::array::from_fn(|at| if at == position { error } else { chosen[at] });
        chosen =
            candidates(limit).into_iter().map(with).find(|lower| pixels_beyond(*lower) <= pixels).unwrap_or(chosen);
    }
    let [channel, float, depth] = chosen.map(|error| Some(error).filter(|error| *error > 0));
    let buffer_type = BUFFER_TYPES.iter().find(|(_, format)| Some(*format) == current.buffer_type);
    let keys = [
        channel.map(|steps| format!("channel = {steps}")),
        float.map(|error| match largest_ulp {
            ..=MAX_ULP => format!("ulp = {largest_ulp}"),
            _ => format!("epsilon = {}", spell_distance(error)),
        }),
        depth.map(|error| format!("depth = {}", spell_distance(error))),
        (pixels > 0).then(|| format!("pixels = {pixels}")),
        buffer_type.map(|(name, _)| format!("buffer-type = \"{name}\"")),
        current.alpha.map(|alpha| format!("alpha = {alpha}")),
    ];
    match Vec::from_iter(keys.into_iter().flatten()).join(", ") {
        keys if keys.is_empty() => "tolerance = {}".into(),
        keys => format!("tolerance = {{ {keys} }}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Of 100,000 pixels, each count has that many steps, and a thousandth of that as its distance.
    fn check(limit: Limit, is_buffer: bool, errors: &[(u64, u64)], expected: &str) {
        let mut result = Errors { total: 100_000, is_buffer, ..Errors::default() };
        for &(count, steps) in errors {
            (0..count).for_each(|_| result.add(Deviation { limit, steps, distance: steps as f64 / 1000.0 }));
        }
        assert_eq!(suggest(&[result], &Tolerance::default()), format!("tolerance = {{{expected}}}"));
    }

    #[test]
    fn many_small_errors_get_a_limit_and_a_few_large_ones_a_count() {
        check(Limit::Channel, false, &[], "");
        check(Limit::Channel, false, &[(5000, 1), (300, 2)], " channel = 2 ");
        check(Limit::Channel, false, &[(5000, 1), (300, 2), (4, 90), (3, 200)], " channel = 2, pixels = 7 ");
        check(Limit::Channel, false, &[(3, 200)], " pixels = 3 ");
        check(Limit::Exact, false, &[(5, 1)], " pixels = 5 ");
    }

    #[test]
    fn floats_get_units_in_the_last_place_or_a_distance_and_buffers_no_outliers() {
        check(Limit::Float, true, &[(5000, 1), (1, 9)], " ulp = 9 ");
        check(Limit::Float, true, &[(5000, 1), (1, 500)], " epsilon = 5.0e-1 ");
        check(Limit::Float, false, &[(5000, 1), (1, 500)], " epsilon = 1.1e-3, pixels = 1 ");
    }
}
