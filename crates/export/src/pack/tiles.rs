//! The change from one content to the next, as the tiles that differ.

use std::ops::Range;

/// 32 pixels of one row, in the commonest formats.
const TILE_BYTES: usize = 128;
/// Most of an image is unchanged, and long comparisons find that fastest.
const STRIDE_BYTES: usize = 32 * TILE_BYTES;

/// The bytes of each run of tiles that differ, in order. The two must be equally long.
pub fn changed_tiles(before: &[u8], after: &[u8]) -> Vec<Range<usize>> {
    fn differing<'b>(old: &'b [u8], new: &'b [u8], size: usize) -> impl Iterator<Item = (usize, (&'b [u8], &'b [u8]))> {
        (0..).step_by(size).zip(old.chunks(size).zip(new.chunks(size))).filter(|(_, (old, new))| old != new)
    }
    let mut runs: Vec<Range<usize>> = Vec::new();
    for (stride, (old, new)) in differing(before, after, STRIDE_BYTES) {
        for (tile, (old, _)) in differing(old, new, TILE_BYTES) {
            let start = stride + tile;
            let joined = runs.pop_if(|run| run.end == start);
            runs.push(joined.map_or(start, |run| run.start)..start + old.len());
        }
    }
    runs
}

pub fn encode(before: &[u8], after: &[u8], runs: &[Range<usize>]) -> Vec<u8> {
    let (mut change, mut end) = (Vec::from((runs.len() as u32).to_le_bytes()), 0);
    for run in runs {
        let counts = [run.start - end, run.len()].map(|bytes| (bytes.div_ceil(TILE_BYTES) as u32).to_le_bytes());
        change.extend(counts.as_flattened());
        end = run.end;
    }
    for run in runs {
        change.extend(before[run.clone()].iter().zip(&after[run.clone()]).map(|(old, new)| old ^ new));
    }
    change
}

/// `None` if the change does not fit the bytes.
pub fn apply(change: &[u8], bytes: &mut [u8]) -> Option<()> {
    let (count, rest) = change.split_first_chunk()?;
    let (runs, mut differences) = rest.split_at_checked((u32::from_le_bytes(*count) as usize).checked_mul(8)?)?;
    let mut end = 0usize;
    for run in runs.as_chunks::<4>().0.as_chunks().0 {
        let [gap, length] = run.map(|tiles| u32::from_le_bytes(tiles) as usize * TILE_BYTES);
        let start = end.checked_add(gap)?;
        end = start.checked_add(length)?.min(bytes.len());
        let changed = bytes.get_mut(start..end)?;
        let own = differences.split_off(..changed.len())?;
        changed.iter_mut().zip(own).for_each(|(byte, difference)| *byte ^= difference);
    }
    differences.is_empty().then_some(())
}
