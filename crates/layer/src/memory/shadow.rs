//! A copy of what the replay's version of an allocation holds, and the comparison with what the program's holds.

use std::ops::Range;
use std::{io, ptr};

use memmap2::{MmapMut, MmapOptions};

use super::ranges::Ranges;

const PAGE: u64 = 4096;
/// The unit of a write where the device has written: bytes that the program left alone may differ in a replay.
pub const WORD: u64 = 4;
/// The unit of a write elsewhere.
const LINE: u64 = 64;
/// A shorter gap costs less than another record.
const MOST_GAP: u64 = 256;
pub const MOST_WRITE: u64 = 16 << 20;

pub struct Shadow {
    /// Zeros that take no memory until they change.
    bytes: MmapMut,
    written_by_device: Ranges,
}

impl Shadow {
    pub fn new(size: u64) -> io::Result<Self> {
        let size = usize::try_from(size).map_err(io::Error::other)?;
        Ok(Self {
            bytes: MmapOptions::new().len(size).no_reserve_swap().map_anon()?,
            written_by_device: Ranges::default(),
        })
    }

    /// Takes in what the device wrote, without reporting it.
    ///
    /// # Safety
    /// `source` is the first byte of `range` in the program's memory, all of which can be read.
    pub unsafe fn accept(&mut self, source: *const u8, range: Range<u64>) {
        // SAFETY: by the contract above.
        unsafe { self.take_in(source, range.clone()) };
        self.written_by_device.insert(range);
    }

    /// Takes in bytes that the replay has by other means.
    ///
    /// # Safety
    /// As for [`Self::accept`].
    pub unsafe fn take_in(&mut self, source: *const u8, range: Range<u64>) {
        for page in aligned_parts(range.clone(), PAGE) {
            // SAFETY: the page is within `range`.
            unsafe {
                let present = source.add((page.start - range.start) as usize);
                if self.differs(present, &page) {
                    let target = &mut self.bytes[indices(&page)];
                    ptr::copy_nonoverlapping(present, target.as_mut_ptr(), target.len());
                }
            }
        }
    }

    /// # Safety
    /// As for [`Self::accept`].
    pub unsafe fn differs(&self, source: *const u8, range: &Range<u64>) -> bool {
        let known = self.bytes(range);
        // SAFETY: by the contract above.
        unsafe { libc::memcmp(source.cast(), known.as_ptr().cast(), known.len()) != 0 }
    }

    pub fn bytes(&self, range: &Range<u64>) -> &[u8] {
        &self.bytes[indices(range)]
    }

    /// Takes in what the program wrote, and gives `report` each run of it with its offset.
    ///
    /// Other threads may be writing. Each page is copied once and only the copy is looked at, so what is reported is
    /// what the shadow holds, and a later comparison finds the rest.
    ///
    /// # Safety
    /// As for [`Self::accept`].
    pub unsafe fn compare(&mut self, source: *const u8, range: Range<u64>, mut report: impl FnMut(u64, &[u8])) {
        let mut copy = [0; PAGE as usize];
        let mut run = range.start..range.start;
        for page in aligned_parts(range.clone(), PAGE) {
            let copy = &mut copy[..(page.end - page.start) as usize];
            // SAFETY: the page is within `range`, and `copy` has its length.
            unsafe {
                let present = source.add((page.start - range.start) as usize);
                if !self.differs(present, &page) {
                    continue;
                }
                ptr::copy_nonoverlapping(present, copy.as_mut_ptr(), copy.len());
            }
            let unit = if self.written_by_device.overlaps(&page) { WORD } else { LINE };
            for part in aligned_parts(page.clone(), unit) {
                let present = &copy[indices(&(part.start - page.start..part.end - page.start))];
                let known = &mut self.bytes[indices(&part)];
                if present == known {
                    continue;
                }
                known.copy_from_slice(present);
                if !self.can_extend(&run, part.start) {
                    self.report(&run, &mut report);
                    run.start = part.start;
                }
                run.end = part.end;
            }
        }
        self.report(&run, &mut report);
    }

    fn can_extend(&self, run: &Range<u64>, to: u64) -> bool {
        let is_near = to - run.end <= MOST_GAP && to - run.start < MOST_WRITE;
        !run.is_empty() && is_near && !self.written_by_device.overlaps(&(run.end..to))
    }

    fn report(&self, run: &Range<u64>, report: &mut impl FnMut(u64, &[u8])) {
        if !run.is_empty() {
            report(run.start, &self.bytes[indices(run)]);
        }
    }
}

fn indices(range: &Range<u64>) -> Range<usize> {
    range.start as usize..range.end as usize
}

/// Cuts `range` at each multiple of `unit`.
pub fn aligned_parts(mut range: Range<u64>, unit: u64) -> impl Iterator<Item = Range<u64>> {
    std::iter::from_fn(move || {
        let part = range.start..range.end.min((range.start / unit + 1) * unit);
        range.start = part.end;
        (part.start < part.end).then_some(part)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    const SIZE: u64 = 3 * PAGE + 10;

    struct Fixture {
        memory: Vec<u8>,
        shadow: Shadow,
    }

    impl Fixture {
        fn new() -> Self {
            Self { memory: vec![0; SIZE as usize], shadow: Shadow::new(SIZE).unwrap() }
        }

        fn device_writes(&mut self, range: Range<u64>, byte: u8) {
            self.memory[indices(&range)].fill(byte);
            // SAFETY: the range is within `memory`.
            unsafe { self.shadow.accept(self.memory[indices(&range)].as_ptr(), range) };
        }

        fn writes(&mut self, range: Range<u64>) -> Vec<(u64, Vec<u8>)> {
            let (mut writes, source) = (Vec::new(), self.memory[indices(&range)].as_ptr());
            // SAFETY: the range is within `memory`.
            unsafe { self.shadow.compare(source, range, |offset, data| writes.push((offset, data.to_vec()))) };
            writes
        }

        fn spans(&mut self, range: Range<u64>) -> Vec<(u64, usize)> {
            self.writes(range).into_iter().map(|(offset, data)| (offset, data.len())).collect()
        }
    }

    #[test]
    fn a_write_is_reported_once() {
        let mut fixture = Fixture::new();
        assert_eq!(fixture.spans(0..SIZE), []);
        fixture.memory[5000] = 1;
        assert_eq!(fixture.spans(0..SIZE), [(4992, 64)]);
        assert_eq!(fixture.spans(0..SIZE), []);
    }

    #[test]
    fn near_writes_merge_across_pages_and_far_ones_do_not() {
        let mut fixture = Fixture::new();
        [4000, 4200, 9000].into_iter().for_each(|at| fixture.memory[at] = 1);
        assert_eq!(fixture.spans(0..SIZE), [(3968, 256), (8960, 64)]);
    }

    #[test]
    fn a_write_stays_within_the_compared_range() {
        let mut fixture = Fixture::new();
        fixture.memory.fill(1);
        assert_eq!(fixture.spans(7..4101), [(7, 4094)]);
    }

    #[test]
    fn the_devices_words_are_never_reported() {
        let mut fixture = Fixture::new();
        fixture.device_writes(0..64, 9);
        [5, 8, 17].into_iter().for_each(|at| fixture.memory[at] = 1);
        assert_eq!(fixture.spans(0..SIZE), [(4, 8), (16, 4)]);
    }

    #[test]
    fn the_reported_writes_rebuild_the_memory() {
        let (mut fixture, mut random) = (Fixture::new(), fastrand::Rng::with_seed(2));
        let mut rebuilt = fixture.memory.clone();
        for _ in 0..300 {
            let start = random.u64(0..SIZE);
            let range = start..SIZE.min(start + random.u64(0..600));
            if random.u8(0..20) == 0 {
                fixture.device_writes(range.clone(), 7);
                rebuilt[indices(&range)].fill(7);
            } else {
                random.fill(&mut fixture.memory[indices(&range)]);
            }
            for (offset, data) in [fixture.writes(0..start / 2), fixture.writes(start / 2..SIZE)].concat() {
                rebuilt[offset as usize..][..data.len()].copy_from_slice(&data);
            }
            assert!(rebuilt == fixture.memory);
        }
    }
}
