//! The bytes that a readback has returned, with their hashes.
//!
//! A draw changes little of its target. So where the bytes that a source held before are at hand, one comparison finds
//! the tiles that differ, and only those parts of BLAKE3's tree are hashed again. The same tree tells which parts of a
//! used buffer hold the new bytes already, and need no copy.

use std::collections::VecDeque;
use std::mem;
use std::ops::Range;
use std::sync::{Arc, Mutex, OnceLock, Weak};

use blake3::hazmat::{self, ChainingValue, HasherExt, Mode};

/// A subtree of 16 chunks, which is what the widest vector code hashes at once.
const PIECE_BYTES: usize = 16 << 10;
const MAX_SPARE_BYTES: usize = 64 << 20;
const MAX_SPARES: usize = 32;

pub struct Landed {
    pub bytes: Vec<u8>,
    /// Without a predecessor, it is worked out when somebody asks.
    tree: OnceLock<Tree>,
    /// The hash of the predecessor, and where the two differ.
    since: Option<(blake3::Hash, Vec<Range<usize>>)>,
    /// Where the bytes go after their last use.
    spares: Weak<Spares>,
}

/// Used buffers with the hashes of their pieces, oldest first.
#[derive(Default)]
pub struct Spares(Mutex<VecDeque<(Vec<u8>, Vec<ChainingValue>)>>);

struct Tree {
    hash: blake3::Hash,
    /// Empty if the bytes are one piece.
    pieces: Vec<ChainingValue>,
}

impl Landed {
    pub fn new(bytes: Vec<u8>) -> Arc<Self> {
        Arc::new(Self { bytes, tree: OnceLock::new(), since: None, spares: Weak::new() })
    }

    pub fn after(before: &Self, bytes: &[u8], spares: &Arc<Spares>) -> Arc<Self> {
        if before.bytes.len() != bytes.len() || bytes.len() <= PIECE_BYTES {
            return Self::new(bytes.to_vec());
        }
        let (tiles, mut pieces) =
            (crate::pack::delta::changed_tiles(&before.bytes, bytes), before.tree().pieces.clone());
        let mut done = 0;
        for run in &tiles {
            let (first, end) = ((run.start / PIECE_BYTES).max(done), run.end.div_ceil(PIECE_BYTES));
            (first..end).for_each(|number| pieces[number] = piece(bytes, number));
            done = end;
        }
        Arc::new(Self {
            bytes: spares.fill(bytes, &pieces).unwrap_or_else(|| bytes.to_vec()),
            tree: Tree::of(pieces).into(),
            since: Some((before.hash(), tiles)),
            spares: Arc::downgrade(spares),
        })
    }

    pub fn hash(&self) -> blake3::Hash {
        self.tree().hash
    }

    fn tree(&self) -> &Tree {
        self.tree.get_or_init(|| match self.bytes.len().div_ceil(PIECE_BYTES) {
            0 | 1 => Tree { hash: blake3::hash(&self.bytes), pieces: Vec::new() },
            count => Tree::of((0..count).map(|number| piece(&self.bytes, number)).collect()),
        })
    }

    /// The runs of tiles in which it differs from `before`, if that is known without comparing.
    pub fn tiles_since(&self, before: &Self) -> Option<&[Range<usize>]> {
        self.since.as_ref().filter(|(hash, _)| *hash == before.hash()).map(|(_, tiles)| &tiles[..])
    }
}

impl Drop for Landed {
    fn drop(&mut self) {
        if let (Some(spares), Some(tree)) = (self.spares.upgrade(), self.tree.take())
            && let Ok(mut spares) = spares.0.lock()
        {
            spares.push_back((mem::take(&mut self.bytes), tree.pieces));
            while spares.len() > MAX_SPARES
                || spares.iter().map(|(bytes, _)| bytes.len()).sum::<usize>() > MAX_SPARE_BYTES
            {
                spares.pop_front();
            }
        }
    }
}

impl Spares {
    /// A copy of `bytes`, made in the spare that is most like them.
    fn fill(&self, bytes: &[u8], pieces: &[ChainingValue]) -> Option<Vec<u8>> {
        let (mut copy, held) = {
            let mut spares = self.0.lock().ok()?;
            let fitting = spares.iter().enumerate().filter(|(_, (spare, _))| spare.len() == bytes.len());
            let likeness = |held: &[ChainingValue]| held.iter().zip(pieces).filter(|(old, new)| old == new).count();
            let (best, _) = fitting.max_by_key(|(_, (_, held))| likeness(held))?;
            spares.remove(best)?
        };
        let parts = copy.chunks_mut(PIECE_BYTES).zip(bytes.chunks(PIECE_BYTES));
        for ((target, source), _) in parts.zip(held.iter().zip(pieces)).filter(|(_, (old, new))| old != new) {
            target.copy_from_slice(source);
        }
        Some(copy)
    }
}

fn piece(bytes: &[u8], number: usize) -> ChainingValue {
    let start = number * PIECE_BYTES;
    let bytes = &bytes[start..bytes.len().min(start + PIECE_BYTES)];
    blake3::Hasher::new().set_input_offset(start as u64).update(bytes).finalize_non_root()
}

impl Tree {
    /// Of two pieces or more.
    fn of(pieces: Vec<ChainingValue>) -> Self {
        fn halves(pieces: &[ChainingValue]) -> [ChainingValue; 2] {
            let (left, right) = pieces.split_at(pieces.len().next_power_of_two() / 2);
            [left, right].map(|half| match half {
                [only] => *only,
                _ => {
                    let [left, right] = halves(half);
                    hazmat::merge_subtrees_non_root(&left, &right, Mode::Hash)
                }
            })
        }
        let [left, right] = halves(&pieces);
        Self { hash: hazmat::merge_subtrees_root(&left, &right, Mode::Hash), pieces }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bytes_and_hashes_that_are_kept_up_to_date_are_those_of_the_whole() {
        let spares = Arc::default();
        for size in [0, 100, PIECE_BYTES, PIECE_BYTES + 1, 3 * PIECE_BYTES, 5 * PIECE_BYTES + 1025, 8 * PIECE_BYTES] {
            let mut landed = Landed::new(vec![7; size]);
            for changed in [0..0, 0..size / 7, size / 3..size / 2, size.saturating_sub(1)..size, 0..size] {
                let mut bytes = landed.bytes.clone();
                bytes[changed].iter_mut().for_each(|byte| *byte += 1);
                landed = Landed::after(&landed, &bytes, &spares);
                assert!(landed.bytes == bytes, "{size} bytes");
                assert_eq!(landed.hash(), blake3::hash(&bytes), "{size} bytes");
            }
        }
    }
}
