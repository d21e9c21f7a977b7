//! A set of bytes, kept as ranges.

use std::ops::Range;

/// In order, with a gap between any two.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Ranges(Vec<Range<u64>>);

/// Empty if the two do not meet.
pub fn common(first: &Range<u64>, second: &Range<u64>) -> Range<u64> {
    first.start.max(second.start)..first.end.min(second.end)
}

impl Ranges {
    pub fn iter(&self) -> impl Iterator<Item = Range<u64>> {
        self.0.iter().cloned()
    }

    pub fn insert(&mut self, range: Range<u64>) {
        if range.is_empty() {
            return;
        }
        let first = self.0.partition_point(|other| other.end < range.start);
        let end = self.0.partition_point(|other| other.start <= range.end);
        let joined = self.0[first..end].iter().fold(range, |all, one| all.start.min(one.start)..all.end.max(one.end));
        self.0.splice(first..end, [joined]);
    }

    pub fn remove(&mut self, range: Range<u64>) {
        let positions = self.overlapping(&range);
        if !positions.is_empty() {
            let rest = [self.0[positions.start].start..range.start, range.end..self.0[positions.end - 1].end];
            self.0.splice(positions, rest.into_iter().filter(|part| !part.is_empty()));
        }
    }

    pub fn overlaps(&self, range: &Range<u64>) -> bool {
        !self.overlapping(range).is_empty()
    }

    /// The parts of `range` that are in the set.
    pub fn inside(&self, range: &Range<u64>) -> Self {
        Self(self.0[self.overlapping(range)].iter().map(|other| common(other, range)).collect())
    }

    /// The parts of `range` that are not in the set.
    pub fn outside(&self, range: &Range<u64>) -> Self {
        let mut rest = Self::from_iter([range.clone()]);
        self.inside(range).iter().for_each(|part| rest.remove(part));
        rest
    }

    fn overlapping(&self, range: &Range<u64>) -> Range<usize> {
        if range.is_empty() {
            return 0..0;
        }
        self.0.partition_point(|other| other.end <= range.start)
            ..self.0.partition_point(|other| other.start < range.end)
    }
}

impl FromIterator<Range<u64>> for Ranges {
    fn from_iter<I: IntoIterator<Item = Range<u64>>>(ranges: I) -> Self {
        let mut set = Self::default();
        ranges.into_iter().for_each(|range| set.insert(range));
        set
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn bits(ranges: impl IntoIterator<Item = Range<u64>>) -> u64 {
        ranges.into_iter().flatten().fold(0, |all, byte| all | 1 << byte)
    }

    #[test]
    fn ranges_agree_with_a_bit_for_each_byte() {
        let mut random = fastrand::Rng::with_seed(1);
        let (mut set, mut expected) = (Ranges::default(), 0);
        for _ in 0..5000 {
            let start = random.u64(0..56);
            let range = start..start + random.u64(0..8);
            let mask = bits([range.clone()]);
            assert_eq!(bits(set.inside(&range).iter()), expected & mask);
            assert_eq!(bits(set.outside(&range).iter()), !expected & mask);
            assert_eq!(set.overlaps(&range), expected & mask != 0);
            if random.bool() {
                set.insert(range);
                expected |= mask;
            } else {
                set.remove(range);
                expected &= !mask;
            }
            assert_eq!(bits(set.iter()), expected);
            assert!(set.0.windows(2).all(|pair| pair[0].end < pair[1].start));
        }
    }
}
