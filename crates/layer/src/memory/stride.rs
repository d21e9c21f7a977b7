//! Predicts which pages the program writes next, so that their protection can be lifted in one step. That costs far
//! less than a fault for each.
//!
//! A program fills its constants and its streamed vertices at a steady pace: the same range again, or the next one of a
//! ring, every so many submits. A wrong prediction costs one comparison of those pages, and loses nothing.

use std::ops::Range;

use super::ranges::{common, length};

/// For fewer bytes, page faults cost less than the system calls.
const MIN_BYTES: usize = 32 << 10;

#[derive(Default)]
pub struct StridePredictor {
    /// The latest long write.
    latest: Range<u64>,
    /// Where the next one is, if it keeps the stride.
    next: Range<u64>,
    /// The latest one was where and when it was expected.
    is_steady: bool,
    /// The number of uploads from the one before to the latest, and from the latest to now.
    period: u32,
    elapsed: u32,
}

impl StridePredictor {
    /// Takes the longest stretch that an upload found changed. Returns what the next upload will likely find.
    pub fn after_upload(&mut self, changed: Range<u64>) -> Option<Range<u64>> {
        self.elapsed = self.elapsed.saturating_add(1);
        if length(&changed) >= MIN_BYTES {
            let is_where_expected = length(&common(&changed, &self.next)) * 2 > length(&self.next);
            self.is_steady = is_where_expected && self.elapsed == self.period;
            let start = (changed.start * 2).saturating_sub(self.latest.start);
            self.next = start..start + length(&changed) as u64;
            (self.latest, self.period, self.elapsed) = (changed, self.elapsed, 0);
        }
        (self.is_steady && self.elapsed == self.period - 1).then(|| self.next.clone())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const MB: u64 = 1 << 20;

    /// Each number is the megabyte that an upload finds changed, or 0 for none. So are the predictions.
    fn predictions(uploads: &[u64]) -> Vec<u64> {
        let mut predictor = StridePredictor::default();
        let changed = uploads.iter().map(|&at| at * MB..(at + u64::from(at > 0)) * MB);
        changed.map(|changed| predictor.after_upload(changed).map_or(0, |next| next.start / MB)).collect()
    }

    #[test]
    fn a_ring_is_predicted_just_before_its_next_write() {
        assert_eq!(predictions(&[5, 0, 0, 6, 0, 0, 7, 0, 0, 8, 0, 0]), [0, 0, 0, 0, 0, 0, 0, 0, 8, 0, 0, 9]);
    }

    #[test]
    fn one_range_that_is_rewritten_is_predicted() {
        assert_eq!(predictions(&[3, 3, 3, 3]), [0, 0, 3, 3]);
    }

    #[test]
    fn a_wrong_prediction_is_not_repeated() {
        assert_eq!(predictions(&[5, 6, 7, 0, 0, 0, 8, 20, 2]), [0, 0, 8, 0, 0, 0, 0, 0, 0]);
    }
}
