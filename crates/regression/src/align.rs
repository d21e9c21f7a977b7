//! Pairs the draws of two traces, although some were added or removed.
//!
//! Within each frame, draws that are alike in everything are paired first. Those in between are then paired by ever
//! looser criteria, so a draw with a changed constant finds its partner, and is not taken for its removed neighbour.

use std::collections::{BTreeSet, HashSet};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::Range;
use std::time::{Duration, Instant};

use similar::{Algorithm, DiffOp, capture_diff_slices_deadline};

use crate::trace::{Draw, Trace};

/// Positions in the expected trace and in the actual one. At least one is there.
pub type Pair = [Option<usize>; 2];

/// From all that a draw was given, down to its command.
const LEVELS: usize = 6;
/// The level that covers the command, labels, arguments, shaders and state, but no contents.
const SETTINGS: usize = 2;
/// Past this, a long and much changed frame is paired less well.
const PATIENCE: Duration = Duration::from_secs(10);

type Keys = Vec<[u64; LEVELS]>;

pub fn align(traces: [&Trace; 2]) -> Vec<Pair> {
    let keys = traces.map(keys);
    let frames = BTreeSet::from_iter(traces.iter().flat_map(|trace| &trace.draws).map(|draw| draw.frame));
    let mut pairs = Vec::new();
    for frame in frames {
        let spans = traces.map(|trace| {
            trace.draws.partition_point(|it| it.frame < frame)..trace.draws.partition_point(|it| it.frame <= frame)
        });
        pair(&keys, spans, 0, &mut pairs);
    }
    pairs
}

fn pair(keys: &[Keys; 2], spans: [Range<usize>; 2], level: usize, pairs: &mut Vec<Pair>) {
    let [old, new] = spans.clone();
    if old.is_empty() || new.is_empty() || level == LEVELS {
        return pairs.extend(old.map(|at| [Some(at), None]).chain(new.map(|at| [None, Some(at)])));
    }
    if old.clone().map(|at| keys[0][at][SETTINGS]).eq(new.clone().map(|at| keys[1][at][SETTINGS])) {
        return pairs.extend(old.zip(new).map(|(old, new)| [Some(old), Some(new)]));
    }
    // A draw with no like on the other side cannot be paired, and would only slow the search.
    let candidates = [0, 1].map(|side| {
        let others: HashSet<u64> = spans[1 - side].clone().map(|at| keys[1 - side][at][level]).collect();
        Vec::from_iter(spans[side].clone().filter(|&at| others.contains(&keys[side][at][level])))
    });
    let lists = [0, 1].map(|side| Vec::from_iter(candidates[side].iter().map(|&at| keys[side][at][level])));
    let mut next = [old.start, new.start];
    for step in capture_diff_slices_deadline(Algorithm::Myers, &lists[0], &lists[1], Some(Instant::now() + PATIENCE)) {
        let DiffOp::Equal { old_index, new_index, len } = step else { continue };
        for (&old, &new) in candidates[0][old_index..][..len].iter().zip(&candidates[1][new_index..]) {
            pair(keys, [next[0]..old, next[1]..new], level + 1, pairs);
            pairs.push([Some(old), Some(new)]);
            next = [old + 1, new + 1];
        }
    }
    pair(keys, [next[0]..old.end, next[1]..new.end], level + 1, pairs);
}

fn hash(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

fn keys(trace: &Trace) -> Keys {
    let settings = Vec::from_iter(trace.settings.iter().map(|setting| hash(setting.to_string())));
    let of_draw = |draw: &Draw| {
        let inputs = |wants_images: bool| {
            let inputs = draw.inputs.iter().map(|&input| &trace.uses[input]);
            let inputs =
                inputs.filter(|input| input.place.is_some_and(|place| place.shape().is_some()) == wants_images);
            hash(Vec::from_iter(inputs.map(|input| trace.hash_of(input.before))))
        };
        let command = hash(draw.command.trim_end_matches("KHR").trim_end_matches("EXT").trim_end_matches('2'));
        let labelled = hash((command, &draw.labels));
        let shaded = hash((labelled, Vec::from_iter(draw.shaders.iter().map(|&shader| trace.shaders[shader].code))));
        let set_up = hash((shaded, settings[draw.arguments], settings[draw.state]));
        let with_buffers = hash((set_up, inputs(false)));
        [hash((with_buffers, inputs(true))), with_buffers, set_up, shaded, labelled, command]
    };
    trace.draws.iter().map(of_draw).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A draw is a letter, its label, and a digit, its arguments.
    fn pairing(old: &str, new: &str) -> String {
        let names = [old, new].map(|text| Vec::from_iter(text.split(' ')));
        let traces = [0, 1].map(|side| {
            let draw = |name: &&str| Draw {
                labels: vec![name[..1].into()],
                arguments: name[1..].parse().unwrap(),
                ..Draw::default()
            };
            Trace {
                draws: names[side].iter().map(draw).collect(),
                settings: (0..10).map(Into::into).collect(),
                ..Trace::default()
            }
        });
        let spell = |pair: Pair| [0, 1].map(|side| pair[side].map_or("", |at| names[side][at])).join(":");
        Vec::from_iter(align([&traces[0], &traces[1]]).into_iter().map(spell)).join(" ")
    }

    #[test]
    fn added_removed_and_changed_draws_are_told_apart() {
        assert_eq!(pairing("a1 a2 a3", "a1 a3"), "a1:a1 a2: a3:a3");
        assert_eq!(pairing("a1 a3", "a0 a1 a3 a4"), ":a0 a1:a1 a3:a3 :a4");
        assert_eq!(pairing("a1 b2 c3 d4", "a1 c9 d4"), "a1:a1 b2: c3:c9 d4:d4");
    }
}
