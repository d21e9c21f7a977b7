//! A set of bytes, kept as ranges. Unlike the `RangeSet` inside it, it accepts empty ranges.

use std::ops::Range;

use rangemap::RangeSet;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Ranges(RangeSet<u64>);

/// Empty if the two do not meet.
pub fn common(first: &Range<u64>, second: &Range<u64>) -> Range<u64> {
    first.start.max(second.start)..first.end.min(second.end)
}

pub fn length(range: &Range<u64>) -> usize {
    range.end.saturating_sub(range.start) as usize
}

/// The smallest range of whole units that holds `range`.
pub fn rounded_out(range: &Range<u64>, unit: u64) -> Range<u64> {
    range.start / unit * unit..range.end.checked_next_multiple_of(unit).unwrap_or(u64::MAX)
}

/// Splits `range` at each multiple of `unit`.
pub fn aligned_parts(mut range: Range<u64>, unit: u64) -> impl Iterator<Item = Range<u64>> {
    std::iter::from_fn(move || {
        let part = range.start..range.end.min((range.start / unit + 1) * unit);
        range.start = part.end;
        (part.start < part.end).then_some(part)
    })
}

impl Ranges {
    pub fn iter(&self) -> impl Iterator<Item = Range<u64>> {
        self.0.iter().cloned()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn byte_count(&self) -> u64 {
        self.iter().map(|range| range.end - range.start).sum()
    }

    pub fn insert(&mut self, range: Range<u64>) {
        if !range.is_empty() {
            self.0.insert(range);
        }
    }

    pub fn remove(&mut self, range: Range<u64>) {
        if !range.is_empty() {
            self.0.remove(range);
        }
    }

    pub fn overlaps(&self, range: &Range<u64>) -> bool {
        !range.is_empty() && self.0.overlaps(range)
    }

    /// The parts of `range` that are in the set.
    pub fn inside(&self, range: &Range<u64>) -> Self {
        self.parts_in(range.clone()).collect()
    }

    /// The parts of `range` that are not in the set.
    pub fn outside(&self, range: &Range<u64>) -> Self {
        Self::from(range.clone()).without(self)
    }

    /// Its time follows the size of `self`, so the smaller set should come first.
    pub fn within(&self, other: &Self) -> Self {
        self.iter().flat_map(|range| other.parts_in(range)).collect()
    }

    /// Its time follows the size of `self`.
    pub fn without(mut self, other: &Self) -> Self {
        if !other.is_empty() {
            self.within(other).iter().for_each(|range| self.remove(range));
        }
        self
    }

    fn parts_in(&self, range: Range<u64>) -> impl Iterator<Item = Range<u64>> {
        let overlapping = (!range.is_empty()).then(|| self.0.overlapping(range.clone()));
        overlapping.into_iter().flatten().map(move |part| common(part, &range))
    }
}

impl From<Range<u64>> for Ranges {
    fn from(range: Range<u64>) -> Self {
        std::iter::once(range).collect()
    }
}

impl Extend<Range<u64>> for Ranges {
    fn extend<I: IntoIterator<Item = Range<u64>>>(&mut self, ranges: I) {
        ranges.into_iter().for_each(|range| self.insert(range));
    }
}

impl FromIterator<Range<u64>> for Ranges {
    fn from_iter<I: IntoIterator<Item = Range<u64>>>(ranges: I) -> Self {
        let mut set = Self::default();
        set.extend(ranges);
        set
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn bits(ranges: &Ranges) -> u64 {
        ranges.iter().flatten().fold(0, |all, byte| all | 1 << byte)
    }

    #[test]
    fn ranges_agree_with_a_bit_for_each_byte() {
        let mut random = fastrand::Rng::with_seed(1);
        let (mut set, mut expected) = (Ranges::default(), 0);
        for _ in 0..5000 {
            let start = random.u64(0..56);
            let range = start..start + random.u64(0..8);
            let mask = bits(&range.clone().into());
            assert_eq!(bits(&set.inside(&range)), expected & mask);
            assert_eq!(bits(&set.outside(&range)), !expected & mask);
            assert_eq!(bits(&set.within(&range.clone().into())), expected & mask);
            assert_eq!(bits(&set.clone().without(&range.clone().into())), expected & !mask);
            assert_eq!(set.overlaps(&range), expected & mask != 0);
            if random.bool() {
                set.insert(range);
                expected |= mask;
            } else {
                set.remove(range);
                expected &= !mask;
            }
            assert_eq!((bits(&set), set.byte_count()), (expected, expected.count_ones().into()));
        }
    }
}
