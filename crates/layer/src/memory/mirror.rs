//! The three copies of a mapped allocation, and the transfers between them: the host's pages, which only the program
//! writes, the device's memory, and the shadow that both are compared with.

use std::ops::Range;
use std::sync::Arc;
use std::{io, ptr};

use super::device_memory::DeviceMapping;
use super::dirty_pages::Kernel;
use super::host_pages::{HostPages, populate};
use super::ranges::{Ranges, aligned_parts, common, length};
use super::shadow::{PAGE, Precision, Shadow};
use super::stride::StridePredictor;

/// For fewer bytes, page faults cost less than system calls.
const MIN_POPULATED_BYTES: usize = 32 << 10;

pub struct Mirror {
    pub device: DeviceMapping,
    pub shadow: Shadow,
    /// None if the memory is shared, and between two mappings if the first was placed.
    host: Option<HostPages>,
    /// Something outside the process has the memory too, so the program must see the driver's own mapping.
    is_shared: bool,
    is_new: bool,
    /// The ranges whose pages are already resident in the copies that an upload writes.
    populated: Ranges,
    stride: StridePredictor,
    /// Keeps the recorder following calls for as long as this lives.
    _tracking: Arc<()>,
}

impl Mirror {
    pub fn new(device: DeviceMapping, size: u64, is_shared: bool, tracking: Arc<()>) -> io::Result<Self> {
        Ok(Self {
            device,
            shadow: Shadow::new(size)?,
            host: None,
            is_shared,
            is_new: true,
            populated: Ranges::default(),
            stride: StridePredictor::default(),
            _tracking: tracking,
        })
    }

    pub fn host(&self) -> Option<&HostPages> {
        self.host.as_ref()
    }

    /// Gives the program new pages. Unless the mirror is new too, they come to hold what the shadow does.
    pub fn set_host(&mut self, mut pages: HostPages, kernel: Option<&'static Kernel>) {
        let known = if std::mem::take(&mut self.is_new) { 0..0 } else { pages.range() };
        for part in self.shadow.nonzero(known).iter() {
            // SAFETY: the part is within the pages, which nobody else knows yet.
            unsafe { ptr::copy_nonoverlapping(self.shadow.bytes(&part).as_ptr(), pages.at(part.start), length(&part)) };
        }
        pages.protect(kernel);
        self.host = Some(pages);
    }

    pub fn take_placed_host(&mut self) -> Option<HostPages> {
        self.host.take_if(|pages| pages.is_placed())
    }

    /// Where the program finds `offset` of the allocation.
    pub fn address(&self, offset: u64) -> *mut u8 {
        self.host.as_ref().map_or_else(|| self.device.at(offset), |pages| pages.at(offset))
    }

    /// The parts of `wanted` that the program may have written. They must be given to [`Self::upload`].
    pub fn take_dirty(&mut self, wanted: Ranges) -> Ranges {
        let dirty = match &mut self.host {
            Some(pages) => pages.take_dirty(&wanted),
            None if self.is_shared => wanted,
            None => Ranges::default(),
        };
        if dirty.is_empty() {
            self.predict(0..0);
        }
        dirty
    }

    fn predict(&mut self, changed: Range<u64>) {
        if let Some((next, pages)) = self.stride.after_upload(changed).zip(self.host.as_mut()) {
            pages.expect_writes(next);
        }
    }

    /// Gives the device and `report` what the program has changed in `dirty`.
    pub fn upload(&mut self, dirty: &Ranges, precision: Precision, mut report: impl FnMut(u64, &[u8])) {
        let (mut unflushed, mut longest) = (Vec::new(), 0..0);
        for range in dirty.iter() {
            self.populate(&range);
            let (source, target) = (self.address(range.start), self.device.written_at(range.start));
            let write = |offset: u64, data: &[u8]| {
                if !self.is_shared {
                    self.device.write(offset, data);
                    unflushed.extend(self.device.needs_flush().then(|| offset..offset + data.len() as u64));
                }
                report(offset, data);
            };
            // SAFETY: `take_dirty` gave the range, so the program's pages have it.
            let changed = unsafe { self.shadow.take_host_writes(source, target, range, precision, write) };
            longest = std::cmp::max_by_key(longest, changed, length);
        }
        self.device.flush(unflushed.into_iter());
        self.predict(longest);
    }

    fn populate(&mut self, dirty: &Range<u64>) {
        if length(dirty) >= MIN_POPULATED_BYTES && self.host.as_ref().is_some_and(HostPages::is_protected) {
            for fresh in self.populated.outside(dirty).iter() {
                self.shadow.populate(&fresh);
                self.device.second_at(fresh.start).into_iter().for_each(|first| populate(first, length(&fresh)));
                self.populated.insert(fresh);
            }
        }
    }

    /// Gives the program what the device has changed in `wanted`, and returns ranges that hold those changes.
    pub fn download(&mut self, wanted: Ranges) -> Ranges {
        self.device.invalidate(wanted.iter());
        let wanted = self.device.take_dirty(wanted);
        let mut changed = Ranges::default();
        let mut run = 0..0;
        let mut copy = [0; PAGE as usize];
        let covered = self.host.as_ref().map_or(0..u64::MAX, HostPages::range);
        for page in wanted.iter().flat_map(|range| aligned_parts(common(&range, &covered), PAGE)) {
            // SAFETY: the page is mapped.
            if self.device.is_cached() && unsafe { !self.shadow.differs(self.device.at(page.start), &page) } {
                continue;
            }
            let copy = &mut copy[..length(&page)];
            self.device.read(page.start, copy);
            let host = self.host.as_ref().map(|pages| pages.at(page.start));
            // SAFETY: the program's pages have this one.
            let part = unsafe { self.shadow.take_device_writes(copy, &page, host) };
            if !part.is_empty() {
                if part.start != run.end {
                    changed.insert(run);
                    run = part.clone();
                }
                run.end = part.end;
            }
        }
        changed.insert(run);
        changed
    }

    /// Puts the shadow's bytes back where the device has overwritten them with others that mean nothing.
    pub fn restore(&mut self, range: Range<u64>) {
        self.device.write(range.start, self.shadow.bytes(&range));
        self.device.flush(std::iter::once(range));
    }
}
