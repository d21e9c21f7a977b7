//! Changes that suit any format.

pub struct Mutator {
    pub random: fastrand::Rng,
    /// The changes of a fuzzer that knows which values the code compares with.
    pub guided: Option<fn(&mut Vec<u8>)>,
}

/// Numbers at which sums and products overflow.
const EDGES: [u64; 9] =
    [0, 1, 0xFFFF, 1 << 24, i32::MAX as u64, 1 << 31, u32::MAX as u64, i64::MAX as u64, u64::MAX - 15];

impl Mutator {
    pub fn edge(&mut self) -> u64 {
        EDGES[self.random.usize(..EDGES.len())].wrapping_sub(self.random.u64(..2))
    }

    pub fn pick<'i, T>(&mut self, items: &'i mut [T]) -> Option<&'i mut T> {
        items.get_mut(self.random.usize(..items.len().max(1)))
    }

    pub fn changed(&mut self, bytes: &[u8]) -> Vec<u8> {
        let mut bytes = bytes.to_vec();
        match self.guided {
            Some(change) => change(&mut bytes),
            None => self.pick(&mut bytes).into_iter().for_each(|byte| *byte = self.random.u8(..)),
        }
        bytes
    }

    /// For the encoding of captures. Small numbers are ids, counts and enumerants; 0xFC and 0xFD begin long ones.
    pub fn with_other_number(&mut self, bytes: &[u8]) -> Vec<u8> {
        // The end of a long record is only data.
        let at = self.random.usize(..bytes.len().clamp(1, 1000));
        let Some(&old) = bytes.get(at) else { return self.changed(bytes) };
        let number = match self.random.u8(..8) {
            0 => vec![old.wrapping_add(1)],
            1 => vec![old.wrapping_sub(1)],
            2 => vec![0],
            3..=4 => [&[0xFC][..], &(self.edge() as u32).to_le_bytes()].concat(),
            5 => [&[0xFD][..], &self.edge().to_le_bytes()].concat(),
            _ => return self.changed(bytes),
        };
        [&bytes[..at], &number, &bytes[at + 1..]].concat()
    }

    /// For formats of 32-bit and 64-bit numbers.
    pub fn with_other_word(&mut self, bytes: &[u8]) -> Vec<u8> {
        let (mut changed, at) = (bytes.to_vec(), self.random.usize(..bytes.len().clamp(1, 1000)));
        let (edge, width) = (self.edge().to_le_bytes(), 4 << self.random.usize(..2));
        match (self.random.u8(..4), changed.get_mut(at..at + width)) {
            (0, Some(word)) => word[0] = word[0].wrapping_add_signed(self.random.i8(-3..=3)),
            (1..=2, Some(word)) => word.copy_from_slice(&edge[..width]),
            _ => return self.changed(bytes),
        }
        changed
    }

    /// One time in four, removes, repeats or moves a part. Otherwise gives one to `change`.
    pub fn change_one<T: Clone>(&mut self, parts: &mut Vec<T>, change: impl FnOnce(&mut T, &mut Self)) {
        let [one, other] = [(); 2].map(|()| self.random.usize(..parts.len().max(1)));
        match self.random.u8(..12) {
            _ if parts.is_empty() => {}
            0 => drop(parts.remove(one)),
            1 => parts.insert(other, parts[one].clone()),
            2 => parts.swap(one, other),
            _ => change(&mut parts[one], self),
        }
    }
}
