//! Asks Linux which pages were written, so that the others need no comparison.
//!
//! The pages are write-protected through `userfaultfd` in its asynchronous mode (Linux 6.7). The kernel lifts the
//! protection by itself at the first write, so there is no signal and no handler, and system calls can write the pages
//! too. The answer only narrows a comparison: where there is none, every page counts as written.

use std::io;
use std::ops::Range;

pub use self::system::{Kernel, SecondMapping};
use super::ranges::{Ranges, common, rounded_out};

/// Asking about a gap of this size costs less than another system call.
const MAX_GAP: u64 = 256 << 10;

/// Tracks the written pages of one block of memory. Ranges count from its start.
pub struct DirtyPages {
    kernel: &'static Kernel,
    address: u64,
    /// The whole pages of the block. Writes to the rest are not seen.
    protected: Range<u64>,
    /// What the kernel has reported and nobody has taken yet.
    dirty: Ranges,
    /// The pages that have been asked about since the process had made this many page faults.
    scanned: (u64, Ranges),
    /// What the kernel was last told of the order in which the pages are read.
    is_advised_random: bool,
}

impl DirtyPages {
    /// `dirty` is what counts as written already. The block must stay mapped until this is dropped.
    pub fn new(kernel: &'static Kernel, address: usize, size: u64, dirty: Ranges) -> Option<Self> {
        let (address, page) = (address as u64, kernel.page_size());
        let pages = address.next_multiple_of(page)..(address + size) / page * page;
        (!pages.is_empty()).then_some(())?;
        kernel.protect(&pages).ok()?;
        Some(Self {
            kernel,
            address,
            protected: pages.start - address..pages.end - address,
            dirty,
            scanned: (0, Ranges::default()),
            is_advised_random: false,
        })
    }

    /// The parts of `wanted` that were written since they were last taken.
    pub fn take(&mut self, wanted: &Ranges) -> Ranges {
        // A write to a protected page is a fault, so nothing is new while the count of those stands.
        let faults = self.wait_for_faults().ok().and_then(|()| self.kernel.page_faults());
        if faults.is_none_or(|faults| faults != self.scanned.0) {
            self.scanned = (faults.unwrap_or(0), Ranges::default());
        }
        let mut span = 0..0;
        for range in wanted.iter() {
            self.dirty.insert(range.start..range.end.min(self.protected.start));
            self.dirty.insert(range.start.max(self.protected.end)..range.end);
            if span.is_empty() || range.start > span.end + MAX_GAP {
                self.scan(&span);
                span.start = range.start;
            }
            span.end = range.end;
        }
        self.scan(&span);
        let taken = wanted.within(&self.dirty);
        taken.iter().for_each(|range| self.dirty.remove(range));
        taken
    }

    /// Lets the program write `range` without faults. Its pages count as written from now on.
    pub fn expect_writes(&mut self, range: &Range<u64>) {
        let (range, address) = (common(range, &self.protected), self.address);
        if !range.is_empty() {
            let pages = rounded_out(&(address + range.start..address + range.end), self.kernel.page_size());
            self.scanned.1.remove(pages.start - address..pages.end - address);
            self.kernel.unprotect(&pages);
        }
    }

    /// A fault makes its page writable before it is counted, and another thread may write the page in between. A change
    /// of advice waits for the faults that are under way in the mapping.
    fn wait_for_faults(&mut self) -> io::Result<()> {
        self.kernel.advise(&self.pages(), !self.is_advised_random)?;
        self.is_advised_random = !self.is_advised_random;
        Ok(())
    }

    fn pages(&self) -> Range<u64> {
        self.address + self.protected.start..self.address + self.protected.end
    }

    fn scan(&mut self, span: &Range<u64>) {
        let unscanned = self.scanned.1.outside(&common(span, &self.protected));
        let Some((first, last)) = unscanned.iter().next().zip(unscanned.iter().last()) else { return };
        let (span, address) = (first.start..last.end, self.address);
        let pages = rounded_out(&(address + span.start..address + span.end), self.kernel.page_size());
        let mut mark = |written: Range<u64>| self.dirty.insert(written.start - address..written.end - address);
        if self.kernel.take_written(&pages, &mut mark).is_err() {
            mark(pages);
        } else {
            self.scanned.1.insert(span);
        }
    }
}

impl Drop for DirtyPages {
    fn drop(&mut self) {
        self.kernel.release(&self.pages());
    }
}

#[cfg(target_os = "linux")]
mod system {
    use std::fs::File;
    use std::io;
    use std::ops::Range;
    use std::os::fd::{AsRawFd, FromRawFd, OwnedFd};

    use linux_raw_sys::general::{
        PAGE_IS_WRITTEN, PM_SCAN_CHECK_WPASYNC, PM_SCAN_WP_MATCHING, UFFD_API, UFFD_FEATURE_WP_ASYNC,
        UFFD_FEATURE_WP_UNPOPULATED, UFFD_USER_MODE_ONLY, UFFDIO_REGISTER_MODE_WP, page_region, pm_scan_arg,
        uffdio_api, uffdio_range, uffdio_register, uffdio_writeprotect,
    };
    use linux_raw_sys::ioctl::{UFFDIO_API, UFFDIO_REGISTER, UFFDIO_UNREGISTER, UFFDIO_WRITEPROTECT};

    const PAGEMAP_SCAN: u32 = libc::_IOWR::<pm_scan_arg>(b'f' as u32, 16) as u32;
    const UFFDIO_WRITEPROTECT_MODE_WP: u64 = 1;
    const UFFDIO_WRITEPROTECT_MODE_DONTWAKE: u64 = 2;
    /// Turns this off, for a program whose sandbox would end it for the system calls.
    const OFF_SWITCH: &str = "VKSCOPE_NO_USERFAULTFD";

    /// The files through which a process asks the kernel about its pages. Ranges are addresses of whole pages.
    pub struct Kernel {
        userfaultfd: OwnedFd,
        pagemap: File,
    }

    impl Kernel {
        /// It is never dropped, since a program may close our files and use their numbers again.
        pub fn open() -> Option<&'static Self> {
            std::env::var_os(OFF_SWITCH).is_none().then_some(())?;
            let flags = libc::O_CLOEXEC | libc::O_NONBLOCK | UFFD_USER_MODE_ONLY as i32;
            // SAFETY: the call takes no pointer, and returns a new descriptor or -1.
            let userfaultfd = unsafe {
                let descriptor = libc::syscall(libc::SYS_userfaultfd, flags);
                (descriptor >= 0).then(|| OwnedFd::from_raw_fd(descriptor as i32))?
            };
            let features = (UFFD_FEATURE_WP_ASYNC | UFFD_FEATURE_WP_UNPOPULATED).into();
            // SAFETY: the argument is the request's.
            unsafe { ioctl(&userfaultfd, UFFDIO_API, &mut uffdio_api { api: UFFD_API.into(), features, ioctls: 0 }) }
                .ok()?;
            Some(Box::leak(Box::new(Self { userfaultfd, pagemap: File::open("/proc/self/pagemap").ok()? })))
        }

        pub fn page_size(&self) -> u64 {
            // SAFETY: the call takes no pointer.
            unsafe { libc::sysconf(libc::_SC_PAGESIZE) as u64 }
        }

        /// The page faults of all threads and their system calls. None if the system does not count them.
        pub fn page_faults(&self) -> Option<u64> {
            // SAFETY: the struct is plain data, and the call fills it.
            let usage = unsafe {
                let mut usage: libc::rusage = std::mem::zeroed();
                (libc::getrusage(libc::RUSAGE_SELF, &mut usage) == 0).then_some(usage)?
            };
            Some((usage.ru_minflt + usage.ru_majflt) as u64).filter(|count| *count > 0)
        }

        /// Says whether the pages are read in random order, which matters only once they are swapped out.
        pub fn advise(&self, pages: &Range<u64>, is_random: bool) -> io::Result<()> {
            let start = std::ptr::with_exposed_provenance_mut(pages.start as usize);
            let advice = if is_random { libc::MADV_RANDOM } else { libc::MADV_NORMAL };
            // SAFETY: neither advice changes a byte, or what may be done with one.
            let result = unsafe { libc::madvise(start, (pages.end - pages.start) as usize, advice) };
            if result == 0 { Ok(()) } else { Err(io::Error::last_os_error()) }
        }

        pub fn protect(&self, pages: &Range<u64>) -> io::Result<()> {
            let range = raw_range(pages);
            let mut register = uffdio_register { range, mode: UFFDIO_REGISTER_MODE_WP.into(), ioctls: 0 };
            let mut protect = uffdio_writeprotect { range, mode: UFFDIO_WRITEPROTECT_MODE_WP };
            // SAFETY: each argument is its request's. No access to the pages can fail or block because of them.
            unsafe {
                ioctl(&self.userfaultfd, UFFDIO_REGISTER, &mut register)?;
                ioctl(&self.userfaultfd, UFFDIO_WRITEPROTECT, &mut protect).inspect_err(|_| self.release(pages))?;
            }
            Ok(())
        }

        /// The pages count as written. If the kernel refuses, they stay protected.
        pub fn unprotect(&self, pages: &Range<u64>) {
            let mut unprotect =
                uffdio_writeprotect { range: raw_range(pages), mode: UFFDIO_WRITEPROTECT_MODE_DONTWAKE };
            // SAFETY: the argument is the request's.
            let _ = unsafe { ioctl(&self.userfaultfd, UFFDIO_WRITEPROTECT, &mut unprotect) };
        }

        pub fn release(&self, pages: &Range<u64>) {
            // SAFETY: the argument is the request's.
            let _ = unsafe { ioctl(&self.userfaultfd, UFFDIO_UNREGISTER, &mut raw_range(pages)) };
        }

        /// Reports the written pages and protects them again, in one step.
        pub fn take_written(&self, pages: &Range<u64>, report: &mut impl FnMut(Range<u64>)) -> io::Result<()> {
            let mut regions = [page_region { start: 0, end: 0, categories: 0 }; 256];
            let mut start = pages.start;
            while start < pages.end {
                let mut scan = pm_scan_arg {
                    size: size_of::<pm_scan_arg>() as u64,
                    flags: (PM_SCAN_WP_MATCHING | PM_SCAN_CHECK_WPASYNC).into(),
                    start,
                    end: pages.end,
                    walk_end: 0,
                    vec: regions.as_mut_ptr().expose_provenance() as u64,
                    vec_len: regions.len() as u64,
                    max_pages: 0,
                    category_inverted: 0,
                    category_mask: PAGE_IS_WRITTEN.into(),
                    category_anyof_mask: 0,
                    return_mask: PAGE_IS_WRITTEN.into(),
                };
                // SAFETY: the argument is the request's, and `regions` has the room that it states.
                let count = unsafe { ioctl(&self.pagemap, PAGEMAP_SCAN, &mut scan)? };
                regions.iter().take(count).for_each(|region| report(region.start..region.end));
                if scan.walk_end <= start {
                    return Err(io::ErrorKind::InvalidData.into());
                }
                start = scan.walk_end;
            }
            Ok(())
        }
    }

    /// The same pages at other addresses. A write through it leaves the first mapping's pages protected.
    pub struct SecondMapping {
        pages: Range<u64>,
        /// Of the block's first byte.
        pub address: usize,
    }

    impl SecondMapping {
        /// Fails unless the block is in a shared mapping.
        pub fn new(kernel: &Kernel, address: usize, size: u64) -> Option<Self> {
            let first = super::rounded_out(&(address as u64..address as u64 + size), kernel.page_size());
            let (start, length) =
                (std::ptr::with_exposed_provenance_mut(first.start as usize), first.end - first.start);
            // SAFETY: with an old size of zero, the call only adds a mapping.
            let second = unsafe { libc::mremap(start, 0, length as usize, libc::MREMAP_MAYMOVE) };
            let second = (second != libc::MAP_FAILED).then(|| second.expose_provenance() as u64)?;
            Some(Self { pages: second..second + length, address: (second + address as u64 - first.start) as usize })
        }
    }

    impl Drop for SecondMapping {
        fn drop(&mut self) {
            let start = std::ptr::with_exposed_provenance_mut(self.pages.start as usize);
            // SAFETY: the mapping is ours.
            unsafe { libc::munmap(start, (self.pages.end - self.pages.start) as usize) };
        }
    }

    fn raw_range(pages: &Range<u64>) -> uffdio_range {
        uffdio_range { start: pages.start, len: pages.end - pages.start }
    }

    /// # Safety
    /// `argument` is what `request` takes.
    unsafe fn ioctl<T>(file: &impl AsRawFd, request: u32, argument: &mut T) -> io::Result<usize> {
        // SAFETY: by the contract above.
        let result = unsafe { libc::ioctl(file.as_raw_fd(), request as _, std::ptr::from_mut(argument)) };
        usize::try_from(result).map_err(|_| io::Error::last_os_error())
    }
}

#[cfg(not(target_os = "linux"))]
mod system {
    use std::io;
    use std::ops::Range;

    pub struct SecondMapping {
        pub address: usize,
    }

    impl SecondMapping {
        pub fn new(kernel: &Kernel, _: usize, _: u64) -> Option<Self> {
            match *kernel {}
        }
    }

    /// Other systems cannot tell which pages were written.
    pub enum Kernel {}

    impl Kernel {
        pub fn open() -> Option<&'static Self> {
            None
        }

        pub fn page_size(&self) -> u64 {
            match *self {}
        }

        pub fn page_faults(&self) -> Option<u64> {
            match *self {}
        }

        pub fn advise(&self, _: &Range<u64>, _: bool) -> io::Result<()> {
            match *self {}
        }

        pub fn protect(&self, _: &Range<u64>) -> io::Result<()> {
            match *self {}
        }

        pub fn unprotect(&self, _: &Range<u64>) {}

        pub fn release(&self, _: &Range<u64>) {}

        pub fn take_written(&self, _: &Range<u64>, _: &mut impl FnMut(Range<u64>)) -> io::Result<()> {
            match *self {}
        }
    }
}
