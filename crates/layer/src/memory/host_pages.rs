//! The pages that the program sees in place of the driver's mapping.

use std::io;
use std::ops::Range;

use memmap2::{MmapOptions, MmapRaw};

use super::dirty_pages::{DirtyPages, Kernel};
use super::ranges::{Ranges, common, length};

/// At least any device's `minMemoryMapAlignment` and `minImportedHostPointerAlignment`.
const ALIGNMENT: usize = 64 << 10;
/// Comparing fewer bytes costs less than asking the kernel about them.
const MIN_PROTECTED_BYTES: u64 = 64 << 10;

/// Anonymous pages: zeros that take no memory until they change.
pub struct Anonymous(MmapRaw);

impl Anonymous {
    pub fn new(size: u64) -> io::Result<Self> {
        let size = usize::try_from(size.next_multiple_of(ALIGNMENT as u64)).map_err(io::Error::other)?;
        let pages = MmapRaw::from(MmapOptions::new().len(size + ALIGNMENT).no_reserve_swap().map_anon()?);
        // One write to a huge page would have 2 MiB compared. A kernel that has none refuses the advice.
        #[cfg(target_os = "linux")]
        let _ = pages.advise(memmap2::Advice::NoHugePage);
        Ok(Self(pages))
    }

    pub fn address(&self) -> usize {
        self.0.as_mut_ptr().expose_provenance().next_multiple_of(ALIGNMENT)
    }
}

/// Makes the pages of a mapping writable in one step, which costs far less than a fault for each. It changes no byte.
pub fn populate(first: *mut u8, size: usize) {
    #[cfg(target_os = "linux")]
    // SAFETY: the advice only allocates pages. A kernel that does not know it, or finds no such pages, refuses it.
    unsafe {
        let lead = first.addr() % libc::sysconf(libc::_SC_PAGESIZE) as usize;
        libc::madvise(first.wrapping_sub(lead).cast(), size + lead, libc::MADV_POPULATE_WRITE);
    }
    #[cfg(not(target_os = "linux"))]
    let _ = (first, size);
}

enum Owner {
    Layer(#[expect(dead_code, reason = "it is unmapped when it is dropped")] Anonymous),
    /// At an address that the program chose, for as long as one mapping lasts.
    Placed(placed::Placed),
    /// The program imported its own memory.
    Program,
}

pub struct HostPages {
    /// This comes before `owner`, so that it is dropped while the pages are mapped.
    dirty: Option<DirtyPages>,
    owner: Owner,
    address: usize,
    /// The part of the allocation that the pages stand for.
    range: Range<u64>,
    /// What is known to be resident.
    populated: Ranges,
}

impl HostPages {
    fn at_address(owner: Owner, address: usize, range: Range<u64>) -> Self {
        Self { dirty: None, owner, address, range, populated: Ranges::default() }
    }

    pub fn new(size: u64) -> io::Result<Self> {
        let pages = Anonymous::new(size)?;
        let address = pages.address();
        Ok(Self::at_address(Owner::Layer(pages), address, 0..size))
    }

    /// # Safety
    /// The program has given up whatever is at `address`, as it does for `VK_MEMORY_MAP_PLACED_BIT_EXT`.
    pub unsafe fn placed(address: usize, range: Range<u64>) -> io::Result<Self> {
        // SAFETY: by the contract above.
        let pages = unsafe { placed::Placed::new(address, (range.end - range.start) as usize)? };
        Ok(Self::at_address(Owner::Placed(pages), address, range))
    }

    /// # Safety
    /// `size` bytes of whole pages at `address` can be read and written for as long as this lives.
    pub unsafe fn imported(address: usize, size: u64) -> Self {
        Self::at_address(Owner::Program, address, 0..size)
    }

    /// From now on, only written pages are compared. Not for imported pages, which another process may share.
    pub fn protect(&mut self, kernel: Option<&'static Kernel>) {
        let size = self.range.end - self.range.start;
        let kernel = kernel.filter(|_| size >= MIN_PROTECTED_BYTES && self.range.start == 0 && !self.is_imported());
        self.dirty = kernel.and_then(|kernel| {
            DirtyPages::new(kernel, self.address, size.next_multiple_of(kernel.page_size()), Ranges::default())
        });
    }

    /// Whether [`Self::take_dirty`] gives only pages that were written.
    pub fn is_protected(&self) -> bool {
        self.dirty.is_some()
    }

    pub fn is_imported(&self) -> bool {
        matches!(self.owner, Owner::Program)
    }

    pub fn is_placed(&self) -> bool {
        matches!(self.owner, Owner::Placed(_))
    }

    /// Leaves the addresses of a placed mapping reserved when this is dropped.
    pub fn keep_reserved(&mut self) {
        if let Owner::Placed(pages) = &mut self.owner {
            pages.stays_reserved = true;
        }
    }

    pub fn range(&self) -> Range<u64> {
        self.range.clone()
    }

    /// The byte that stands for `offset` of the allocation, which is in [`Self::range`].
    pub fn at(&self, offset: u64) -> *mut u8 {
        std::ptr::with_exposed_provenance_mut(self.address + (offset - self.range.start) as usize)
    }

    /// Spares the program the page faults of writes to `range`, which is then compared whether it is written or not.
    pub fn expect_writes(&mut self, range: Range<u64>) {
        let range = common(&range, &self.range);
        if let Some(dirty) = self.dirty.as_mut().filter(|_| !range.is_empty()) {
            dirty.expect_writes(&range);
            for fresh in self.populated.outside(&range).iter() {
                populate(self.at(fresh.start), length(&fresh));
                self.populated.insert(fresh);
            }
        }
    }

    /// The parts of `wanted` that may have been written since they were last taken.
    pub fn take_dirty(&mut self, wanted: &Ranges) -> Ranges {
        let wanted = wanted.inside(&self.range);
        self.dirty.as_mut().map(|dirty| dirty.take(&wanted)).unwrap_or(wanted)
    }
}

mod placed {
    use std::io;

    #[cfg_attr(not(unix), expect(dead_code))]
    pub struct Placed {
        address: usize,
        size: usize,
        pub stays_reserved: bool,
    }

    #[cfg(unix)]
    impl Placed {
        pub unsafe fn new(address: usize, size: usize) -> io::Result<Self> {
            // SAFETY: by the contract of `HostPages::placed`.
            unsafe { replace(address, size, libc::PROT_READ | libc::PROT_WRITE)? };
            Ok(Self { address, size, stays_reserved: false })
        }
    }

    #[cfg(unix)]
    impl Drop for Placed {
        fn drop(&mut self) {
            // SAFETY: the pages are ours, and the program has unmapped or freed the memory.
            unsafe {
                if !self.stays_reserved || replace(self.address, self.size, libc::PROT_NONE).is_err() {
                    libc::munmap(std::ptr::with_exposed_provenance_mut(self.address), self.size);
                }
            }
        }
    }

    /// # Safety
    /// Nobody needs what is at those addresses.
    #[cfg(unix)]
    unsafe fn replace(address: usize, size: usize, protection: i32) -> io::Result<()> {
        let flags = libc::MAP_FIXED | libc::MAP_PRIVATE | libc::MAP_ANONYMOUS;
        // SAFETY: by the contract above.
        let at = unsafe { libc::mmap(std::ptr::with_exposed_provenance_mut(address), size, protection, flags, -1, 0) };
        if at == libc::MAP_FAILED { Err(io::Error::last_os_error()) } else { Ok(()) }
    }

    #[cfg(not(unix))]
    impl Placed {
        pub unsafe fn new(_: usize, _: usize) -> io::Result<Self> {
            Err(io::Error::other("placed mappings are recorded only on Unix"))
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicU8, AtomicU32, Ordering};

    use super::*;

    #[test]
    fn no_write_is_missed_whatever_was_expected() {
        const SIZE: u64 = 1 << 20;
        let (mut pages, mut random) = (HostPages::new(SIZE).unwrap(), fastrand::Rng::with_seed(1));
        let mut written = Ranges::default();
        pages.protect(Kernel::open());
        for _ in 0..3000 {
            let start = random.u64(..SIZE);
            let range = start..SIZE.min(start + random.u64(1..SIZE / 4));
            match random.u8(..3) {
                0 => pages.expect_writes(range),
                1 => {
                    // SAFETY: the byte is in the pages.
                    unsafe { pages.at(start).write_volatile(1) };
                    written.insert(start..start + 1);
                }
                _ => {
                    let dirty = pages.take_dirty(&range.clone().into());
                    assert_eq!(written.inside(&range).without(&dirty), Ranges::default());
                    written.remove(range);
                }
            }
        }
    }

    #[test]
    fn a_write_is_not_missed_while_another_threads_fault_on_its_page_is_under_way() {
        const ROUNDS: u32 = 20_000;
        let (mut pages, mut random) = (HostPages::new(MIN_PROTECTED_BYTES).unwrap(), fastrand::Rng::with_seed(1));
        pages.protect(Kernel::open());
        // SAFETY: both bytes are in the pages, which outlive the threads.
        let [ours, theirs] = [0, 512].map(|offset| unsafe { AtomicU8::from_ptr(pages.at(offset)) });
        let (begun, done, whole) = (AtomicU32::new(0), AtomicU32::new(0), Ranges::from(pages.range()));
        let wait_for = |counter: &AtomicU32, round| {
            while counter.load(Ordering::Acquire) != round {
                std::thread::yield_now();
            }
        };
        let missed = std::thread::scope(|scope| {
            scope.spawn(|| {
                for round in 1..=ROUNDS {
                    wait_for(&begun, round);
                    theirs.store(1, Ordering::Relaxed);
                    done.store(round, Ordering::Release);
                }
            });
            let is_missed = |round: &u32| {
                pages.take_dirty(&whole);
                begun.store(*round, Ordering::Release);
                (0..random.u32(..100)).for_each(|_| std::hint::spin_loop());
                ours.store(1, Ordering::Relaxed);
                let dirty = pages.take_dirty(&whole);
                wait_for(&done, *round);
                !dirty.overlaps(&(0..1))
            };
            (1..=ROUNDS).filter(is_missed).count()
        });
        assert_eq!(missed, 0);
    }
}
