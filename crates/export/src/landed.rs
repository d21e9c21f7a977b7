//! The bytes that a readback has returned, with their hash.
//!
//! A draw changes little of its target. So the next read of a source overwrites the last in place, records the tiles
//! that differ, and hashes only those parts of BLAKE3's tree again. Its cost then follows what was read.

use std::ops::Range;
use std::sync::OnceLock;

use blake3::hazmat::{self, ChainingValue, HasherExt, Mode};
use vkscope_replay::{Lines, map_on_all_cores};

use crate::pack::delta::Change;

/// A subtree of 8 chunks, which AVX2 hashes at once. Each row that a draw touches costs one.
const PIECE_BYTES: usize = 8 << 10;

#[derive(Default)]
pub struct Landed {
    pub bytes: Vec<u8>,
    /// Without a predecessor, it is worked out when somebody asks.
    tree: OnceLock<Tree>,
    /// The hash of the predecessor, and the change from that.
    pub since: Option<(blake3::Hash, Change)>,
    /// How many bytes differ from the predecessor's, if the read was [counted](Landing::counted).
    pub changed_bytes: Option<u64>,
}

/// A copy has no predecessor.
impl Clone for Landed {
    fn clone(&self) -> Self {
        Self { bytes: self.bytes.clone(), tree: self.tree.clone(), since: None, changed_bytes: None }
    }
}

impl Landed {
    pub fn hash(&self) -> blake3::Hash {
        self.tree.get_or_init(|| Tree::of(&self.bytes)).hash
    }
}

/// A read whose lines are arriving.
pub struct Landing {
    landed: Landed,
    /// The pieces to hash again.
    touched: Vec<usize>,
    spans: Vec<Range<usize>>,
}

impl Landing {
    /// Without a predecessor, all lines must arrive.
    pub fn over(before: Option<Landed>) -> Self {
        let landed = before.map(|before| Landed {
            since: Some((before.hash(), Change::default())),
            changed_bytes: None,
            ..before
        });
        Self { landed: landed.unwrap_or_default(), touched: Vec::new(), spans: Vec::new() }
    }

    #[must_use]
    pub fn counted(mut self) -> Self {
        self.landed.changed_bytes = self.landed.since.as_ref().map(|_| 0);
        self
    }

    pub fn write(&mut self, lines: Lines) {
        let Landed { bytes, since: Some((_, change)), changed_bytes, .. } = &mut self.landed else {
            self.landed.bytes.reserve_exact(lines.size - self.landed.bytes.len());
            return self.landed.bytes.extend_from_slice(lines.bytes);
        };
        for (start, new) in lines.iter() {
            let old = &bytes[start..start + new.len()];
            // Most lines are unchanged, and one long comparison finds that fastest.
            let Some(span) = (old != new).then(|| vkscope_image::changed_bytes(old, new)).flatten() else { continue };
            if let Some(count) = changed_bytes {
                let pairs = old[span.clone()].iter().zip(&new[span.clone()]);
                *count += u64::from(pairs.map(|(old, new)| u32::from(old != new)).sum::<u32>());
            }
            self.spans.push(start + span.start..start + span.end);
            change.write(bytes, start + span.start, &new[span], |touched| {
                let first = self.touched.last().map_or(0, |last| last + 1).max(touched.start / PIECE_BYTES);
                self.touched.extend(first..touched.end.div_ceil(PIECE_BYTES));
            });
        }
    }

    /// Also gives the bytes of each line that differ from the predecessor's, from the first to the last.
    pub fn finish(mut self) -> (Landed, Vec<Range<usize>>) {
        if let Some(tree) = self.landed.tree.get_mut().filter(|_| !self.touched.is_empty()) {
            tree.update(&self.landed.bytes, self.touched);
        }
        (self.landed, self.spans)
    }
}

#[derive(Clone)]
struct Tree {
    hash: blake3::Hash,
    /// From the pieces up to the root's two children. There are none if the bytes are one piece.
    levels: Vec<Vec<ChainingValue>>,
}

impl Tree {
    fn of(bytes: &[u8]) -> Self {
        let count = bytes.len().div_ceil(PIECE_BYTES);
        let widths = std::iter::successors(Some(count), |width| Some(width.div_ceil(2))).take_while(|width| *width > 1);
        let mut tree = Self { hash: [0; 32].into(), levels: widths.map(|width| vec![[0; 32]; width]).collect() };
        tree.update(bytes, (0..count).collect());
        tree
    }

    /// Takes the numbers of the pieces that have changed, in order.
    fn update(&mut self, bytes: &[u8], mut touched: Vec<usize>) {
        let Some((mut below, upper)) = self.levels.split_first_mut() else {
            self.hash = blake3::hash(bytes);
            return;
        };
        let values = map_on_all_cores(&touched, touched.len() * PIECE_BYTES, |number| {
            let start = number * PIECE_BYTES;
            let piece = &bytes[start..bytes.len().min(start + PIECE_BYTES)];
            blake3::Hasher::new().set_input_offset(start as u64).update(piece).finalize_non_root()
        });
        touched.iter().zip(values).for_each(|(number, value)| below[*number] = value);
        for level in upper {
            touched.iter_mut().for_each(|number| *number /= 2);
            touched.dedup();
            for &number in &touched {
                let (left, right) = (&below[2 * number], below.get(2 * number + 1));
                level[number] = right.map_or(*left, |right| hazmat::merge_subtrees_non_root(left, right, Mode::Hash));
            }
            below = level;
        }
        self.hash = hazmat::merge_subtrees_root(&below[0], &below[1], Mode::Hash);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::pack::delta;

    #[test]
    fn bytes_hashes_and_changes_that_are_kept_up_to_date_are_those_of_the_whole() {
        let mut random = fastrand::Rng::with_seed(1);
        for (stride, rows) in
            [(1, 1), (100, 1), (PIECE_BYTES, 1), (PIECE_BYTES + 1, 1), (36, 1400), (5000, 19), (PIECE_BYTES, 8)]
        {
            let (mut expected, mut landing) = (vec![7; stride * rows], Landing::over(None));
            landing.write(Lines::whole(&expected, stride));
            let mut landed = landing.finish().0;
            for _ in 0..30 {
                let (left, top, mut old) = (random.usize(..stride), random.usize(..rows), expected.clone());
                let (length, height) = (random.usize(1..=stride - left), random.usize(1..=rows - top));
                let places = Vec::from_iter(
                    (top..top + height).flat_map(|row| row * stride + left..row * stride + left + length),
                );
                (0..random.usize(..40)).for_each(|_| expected[places[random.usize(..places.len())]] ^= random.u8(..));
                let bytes = Vec::from_iter(places.iter().map(|at| expected[*at]));
                let mut landing = Landing::over(Some(landed));
                landing.write(Lines {
                    bytes: &bytes,
                    length,
                    start: places[0],
                    stride,
                    size: old.len(),
                    is_last: true,
                });
                let spans;
                (landed, spans) = landing.finish();
                assert!(landed.bytes == expected && landed.hash() == blake3::hash(&expected), "{stride}x{rows}");
                assert!(
                    (0..old.len()).all(|at| old[at] == expected[at] || spans.iter().any(|span| span.contains(&at)))
                );
                assert!(spans.iter().flat_map(|span| [span.start, span.end - 1]).all(|at| old[at] != expected[at]));
                let (before, change) = landed.since.as_ref().unwrap();
                assert_eq!(*before, blake3::hash(&old));
                if let Some(change) = change.encode(old.len(), 0) {
                    assert!(delta::apply(&change, &mut old).is_some() && old == expected);
                }
            }
        }
    }
}
