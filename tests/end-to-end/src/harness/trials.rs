//! Seeded trials: a few in each run, and many on request.

/// One generator for each trial. `VKSCOPE_TEST_TRIALS` replaces their number.
pub fn trials(few: u64) -> impl Iterator<Item = fastrand::Rng> {
    let count = std::env::var("VKSCOPE_TEST_TRIALS").map_or(few, |count| count.parse().unwrap());
    (0..count).map(fastrand::Rng::with_seed)
}
