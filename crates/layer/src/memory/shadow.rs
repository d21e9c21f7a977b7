//! A shadow copy of the bytes that the host's pages and the device's memory last agreed on. A replay has the same.
//!
//! A byte of the host's pages that differs from the shadow was written by the program. A byte of the device's memory
//! that differs from it was written by the device. Neither answer depends on timing, so both sides may be writing while
//! the shadow is compared with them.

use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering};
use std::{io, ptr};

use memmap2::{MmapMut, MmapOptions};
use wide::bytemuck::cast;
use wide::{i32x4, u8x16};

use super::host_pages::populate;
use super::ranges::{Ranges, aligned_parts, common, length, rounded_out};

/// The unit of comparison. It need not be the system's page size.
pub const PAGE: u64 = 4096;
#[cfg(target_os = "linux")]
const HUGE_PAGE: u64 = 2 << 20;
const LINE: u64 = 64;
const WORD: u64 = 4;
/// A shorter gap costs less than another record.
const MAX_GAP: u64 = 256;
pub const MAX_WRITE: u64 = 16 << 20;

/// Where a write of the program must not include its unchanged neighbours. Elsewhere it grows to whole cache lines.
#[derive(Clone, Copy)]
pub struct Precision<'a> {
    /// The device may be writing the next word, or a replay may have computed another value for it.
    pub words: [&'a Ranges; 2],
    /// The device may be writing the next byte.
    pub bytes: &'a Ranges,
}

impl Precision<'_> {
    fn unit(&self, range: &Range<u64>) -> u64 {
        if self.bytes.overlaps(range) {
            1
        } else if self.words.iter().any(|words| words.overlaps(range)) {
            WORD
        } else {
            LINE
        }
    }
}

pub struct Shadow {
    /// Zeros that take no memory until they change.
    bytes: MmapMut,
}

impl Shadow {
    pub fn new(size: u64) -> io::Result<Self> {
        let size = usize::try_from(size.next_multiple_of(PAGE)).map_err(io::Error::other)?;
        Ok(Self { bytes: MmapOptions::new().len(size).no_reserve_swap().map_anon()? })
    }

    fn at(&mut self, offset: u64) -> *mut u8 {
        self.bytes.as_mut_ptr().wrapping_add(offset as usize)
    }

    /// Allocates the pages of a range that is about to be written. A long one gets huge pages, where the system has them.
    pub fn populate(&mut self, range: &Range<u64>) {
        #[cfg(target_os = "linux")]
        if range.end - range.start >= HUGE_PAGE / 2 {
            let huge = common(&rounded_out(range, HUGE_PAGE), &(0..self.bytes.len() as u64));
            let _ = self.bytes.advise_range(memmap2::Advice::HugePage, huge.start as usize, length(&huge));
        }
        populate(self.at(range.start), length(range));
    }

    pub fn bytes(&self, range: &Range<u64>) -> &[u8] {
        &self.bytes[indices(range)]
    }

    /// The pages of `range` that hold anything but zeros.
    pub fn nonzero(&self, range: Range<u64>) -> Ranges {
        aligned_parts(range, PAGE).filter(|page| *self.bytes(page) != [0; PAGE as usize][..length(page)]).collect()
    }

    /// # Safety
    /// `other` is the first of as many readable bytes as `range` has.
    pub unsafe fn differs(&self, other: *const u8, range: &Range<u64>) -> bool {
        let known = self.bytes(range);
        // SAFETY: by the contract above.
        unsafe { libc::memcmp(other.cast(), known.as_ptr().cast(), known.len()) != 0 }
    }

    /// Takes in what the program wrote, and gives `report` each run of it with its offset. Returns the longest stretch
    /// of pages that have all changed. `target` is where `report` will copy `range` to, and is only prefetched.
    ///
    /// Other threads may be writing. Each page is copied once and only the copy is looked at, so what is reported is
    /// what the shadow holds, and a later comparison finds the rest.
    ///
    /// # Safety
    /// `host` is the first byte of `range` in the host's pages, all of which can be read.
    pub unsafe fn take_host_writes(
        &mut self,
        host: *const u8,
        target: *const u8,
        range: Range<u64>,
        precision: Precision,
        mut report: impl FnMut(u64, &[u8]),
    ) -> Range<u64> {
        let mut copy = [0; PAGE as usize];
        let mut changes = [0; (PAGE / LINE) as usize];
        let (mut run, mut stretch, mut longest) = (range.start..range.start, 0..0, 0..0);
        for page in aligned_parts(range.clone(), PAGE) {
            let present = host.wrapping_add((page.start - range.start) as usize);
            // SAFETY: the page is within `range`.
            if unsafe { !self.differs(present, &page) } {
                continue;
            }
            stretch = if stretch.end == page.start { stretch.start } else { page.start }..page.end;
            longest = std::cmp::max_by_key(longest, stretch.clone(), length);
            let ahead = [
                self.at(page.end),
                target.wrapping_add((page.end - range.start) as usize),
                present.wrapping_add(length(&page)),
            ];
            // Whole lines are compared, so the bytes around the page must look unchanged.
            let lines = rounded_out(&page, LINE);
            let (known, copy) = (&mut self.bytes[indices(&lines)], &mut copy[..length(&lines)]);
            if lines != page {
                copy.copy_from_slice(known);
            }
            let inner = &mut copy[(page.start - lines.start) as usize..][..length(&page)];
            // SAFETY: as above, and `inner` has the page's length.
            unsafe { ptr::copy_nonoverlapping(present, inner.as_mut_ptr(), inner.len()) };

            let unit = precision.unit(&page);
            let changes = match unit {
                LINE => take_lines::<LINE>(copy, known, ahead, &mut changes),
                WORD => take_lines::<WORD>(copy, known, ahead, &mut changes),
                _ => take_lines::<1>(copy, known, ahead, &mut changes),
            };
            let offset = |position| lines.start + position * unit;
            for part in runs_of_bits(changes).map(|bits| common(&(offset(bits.start)..offset(bits.end)), &page)) {
                let gap = run.end..part.start;
                let is_near =
                    gap.is_empty() || unit == LINE && gap.end - gap.start <= MAX_GAP && precision.unit(&gap) == LINE;
                if run.is_empty() || !is_near || part.end - run.start > MAX_WRITE {
                    self.report(&run, &mut report);
                    run.start = part.start;
                }
                run.end = part.end;
            }
        }
        self.report(&run, &mut report);
        longest
    }

    /// Takes in what the device wrote to at most one page, and stores exactly those bytes in the host's pages. Where
    /// the program has changed a byte too, its value stays and is found later. Returns a range that holds the changes.
    ///
    /// # Safety
    /// `host` is the first byte of `range` in the host's pages, which are aligned and can be written.
    pub unsafe fn take_device_writes(
        &mut self,
        device: &[u8],
        range: &Range<u64>,
        host: Option<*mut u8>,
    ) -> Range<u64> {
        let whole = rounded_out(range, 8);
        let lead = (range.start - whole.start) as usize;
        let known = &mut self.bytes[indices(&whole)];
        let mut present = [0; PAGE as usize];
        let present = &mut present[..known.len()];
        present.copy_from_slice(known);
        present[lead..][..device.len()].copy_from_slice(device);

        let mut changed = range.end..range.start;
        let pairs = known.as_chunks_mut::<8>().0.iter_mut().zip(present.as_chunks::<8>().0);
        for (position, (known, present)) in pairs.enumerate().filter(|(_, (known, present))| **known != **present) {
            let (old, new) = (u64::from_ne_bytes(*known), u64::from_ne_bytes(*present));
            *known = *present;
            let at = whole.start + position as u64 * 8;
            changed = changed.start.min(at.max(range.start))..range.end.min(at + 8);
            if let Some(host) = host {
                // SAFETY: the host's pages are whole, so the aligned word is in them.
                merge(unsafe { AtomicU64::from_ptr(host.sub(lead).add(position * 8).cast()) }, old, new);
            }
        }
        changed
    }

    #[inline]
    fn report(&self, run: &Range<u64>, report: &mut impl FnMut(u64, &[u8])) {
        if !run.is_empty() {
            report(run.start, self.bytes(run));
        }
    }
}

/// The processor's own prefetching stops at the end of each page. Any address is allowed.
#[inline]
fn prefetch(_address: *const u8) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 processor has the instruction, which never faults.
    unsafe {
        std::arch::x86_64::_mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T1 }>(_address.cast());
    }
}

type Line = [u8; LINE as usize];

/// Copies whole lines to `known`, and returns a bit for each unit of them that changed. Meanwhile it prefetches as many
/// lines from each of `ahead`.
fn take_lines<'c, const UNIT: u64>(
    present: &[u8],
    known: &mut [u8],
    ahead: [*const u8; 3],
    changes: &'c mut [u64],
) -> &'c [u64] {
    let changes = &mut changes[..present.len().div_ceil(UNIT as usize * 64)];
    changes.fill(0);
    for (line, (present, known)) in present.as_chunks().0.iter().zip(known.as_chunks_mut().0).enumerate() {
        ahead.iter().for_each(|next_page| prefetch(next_page.wrapping_add(line * LINE as usize)));
        let first = line * (LINE / UNIT) as usize;
        changes[first / 64] |= changed_units::<UNIT>(present, known) << (first % 64);
        *known = *present;
    }
    changes
}

#[inline]
fn changed_units<const UNIT: u64>(present: &Line, known: &Line) -> u64 {
    if UNIT == LINE {
        return (present != known).into();
    }
    let (present, known): ([u8x16; 4], [u8x16; 4]) = (cast(*present), cast(*known));
    let mut equal = 0;
    for (part, (present, known)) in (0..).zip(present.iter().zip(&known)) {
        let bits = match UNIT {
            WORD => cast::<_, i32x4>(*present).simd_eq(cast::<_, i32x4>(*known)).to_bitmask(),
            _ => present.simd_eq(*known).to_bitmask(),
        };
        equal |= u64::from(bits) << (part * 16 / UNIT);
    }
    !equal & (u64::MAX >> (64 - LINE / UNIT))
}

/// The positions of each run of ones, counted through all the words from their lowest bits.
fn runs_of_bits(words: &[u64]) -> impl Iterator<Item = Range<u64>> {
    // A bit of `edges` is set where a run begins or has just ended.
    let (mut words, mut position, mut edges, mut carry) = (words.iter(), 0, 0_u64, 0);
    let mut next_edge = move || {
        while edges == 0 {
            let word = *words.next().or((carry != 0).then_some(&0))?;
            (position, edges, carry) = (position + 64, word ^ (word << 1 | carry), word >> 63);
        }
        let edge = position - 64 + u64::from(edges.trailing_zeros());
        edges &= edges - 1;
        Some(edge)
    };
    std::iter::from_fn(move || Some(next_edge()?..next_edge()?))
}

/// Stores the bytes in which `new` differs from `old`, but for those that the program has changed.
fn merge(host: &AtomicU64, old: u64, new: u64) {
    let by_device = nonzero_bytes(old ^ new);
    if by_device == u64::MAX && host.load(Ordering::Relaxed) == old {
        return host.store(new, Ordering::Release);
    }
    // Another thread may be writing the other bytes at this moment.
    let _ = host.fetch_update(Ordering::Release, Ordering::Relaxed, |present| {
        let taken = by_device & !nonzero_bytes(present ^ old);
        Some(present & !taken | new & taken)
    });
}

/// All ones in each byte that is not zero.
fn nonzero_bytes(value: u64) -> u64 {
    const LOW_BITS: u64 = 0x7f7f_7f7f_7f7f_7f7f;
    (((((value & LOW_BITS) + LOW_BITS) | value) & !LOW_BITS) >> 7) * 0xff
}

fn indices(range: &Range<u64>) -> Range<usize> {
    range.start as usize..range.end as usize
}

#[cfg(test)]
mod tests {
    use super::*;

    const SIZE: u64 = 3 * PAGE + 10;

    struct Fixture {
        host: MmapMut,
        device: Vec<u8>,
        shadow: Shadow,
        words: Ranges,
        bytes: Ranges,
    }

    impl Fixture {
        fn new() -> Self {
            Self {
                host: MmapMut::map_anon(SIZE as usize).unwrap(),
                device: vec![0; SIZE as usize],
                shadow: Shadow::new(SIZE).unwrap(),
                words: Ranges::default(),
                bytes: Ranges::default(),
            }
        }

        /// Returns the offset and the size of each write.
        fn upload(&mut self, range: Range<u64>) -> Vec<(u64, usize)> {
            let (mut writes, host) = (Vec::new(), self.host[indices(&range)].as_ptr());
            let precision = Precision { words: [&self.words; 2], bytes: &self.bytes };
            let write = |offset: u64, data: &[u8]| {
                self.device[offset as usize..][..data.len()].copy_from_slice(data);
                writes.push((offset, data.len()));
            };
            // SAFETY: the range is within `host`.
            unsafe { self.shadow.take_host_writes(host, ptr::null(), range, precision, write) };
            writes
        }

        fn download(&mut self, range: Range<u64>) {
            for page in aligned_parts(range, PAGE) {
                let host = self.host.as_mut_ptr().wrapping_add(page.start as usize);
                // SAFETY: the page is within `host`.
                unsafe { self.shadow.take_device_writes(&self.device[indices(&page)], &page, Some(host)) };
            }
        }
    }

    #[test]
    fn a_write_is_reported_once() {
        let mut fixture = Fixture::new();
        assert_eq!(fixture.upload(0..SIZE), []);
        fixture.host[5000] = 1;
        assert_eq!(fixture.upload(0..SIZE), [(4992, 64)]);
        assert_eq!(fixture.upload(0..SIZE), []);
    }

    #[test]
    fn near_writes_merge_across_pages_and_far_ones_do_not() {
        let mut fixture = Fixture::new();
        [4000, 4200, 9000].into_iter().for_each(|at| fixture.host[at] = 1);
        assert_eq!(fixture.upload(0..SIZE), [(3968, 256), (8960, 64)]);
    }

    #[test]
    fn a_write_stays_within_the_compared_range() {
        let mut fixture = Fixture::new();
        fixture.host.fill(1);
        assert_eq!(fixture.upload(7..4101), [(7, 4094)]);
    }

    #[test]
    fn a_write_takes_nothing_along_that_may_be_the_devices() {
        let mut fixture = Fixture::new();
        (fixture.words, fixture.bytes) = (Ranges::from(0..64), Ranges::from(5000..5010));
        [5, 8, 17, 5001, 5003].into_iter().for_each(|at| fixture.host[at] = 1);
        assert_eq!(fixture.upload(1..SIZE), [(4, 8), (16, 4), (5001, 1), (5003, 1)]);
    }

    #[test]
    fn the_programs_later_write_outlasts_the_devices() {
        let mut fixture = Fixture::new();
        fixture.device[8..16].fill(9);
        fixture.host[10] = 1;
        fixture.download(0..SIZE);
        fixture.upload(0..SIZE);
        assert_eq!([&fixture.host[8..12], &fixture.device[8..12]], [[9, 9, 1, 9]; 2]);
    }

    #[test]
    fn no_write_is_lost_when_both_sides_write_the_same_words() {
        let (mut fixture, mut random) = (Fixture::new(), fastrand::Rng::with_seed(2));
        fixture.bytes = Ranges::from(0..SIZE);
        let belongs_to_host = Vec::from_iter((0..SIZE).map(|_| random.bool()));
        let mut expected = vec![0; SIZE as usize];
        for _ in 0..1000 {
            let start = random.u64(0..SIZE);
            let range = start..SIZE.min(start + random.u64(0..5000));
            match random.u8(0..3) {
                0 => drop(fixture.upload(range)),
                1 => fixture.download(range),
                _ => indices(&range).take(300).for_each(|at| {
                    expected[at] = random.u8(..);
                    *if belongs_to_host[at] { &mut fixture.host[at] } else { &mut fixture.device[at] } = expected[at];
                }),
            }
        }
        fixture.upload(0..SIZE);
        fixture.download(0..SIZE);
        assert!(*fixture.host == expected && fixture.device == expected);
    }
}
