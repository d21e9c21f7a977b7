//! Copies of what buffers, images and mapped memory held at one time.

use std::cell::Cell;
use std::ops::Range;
use std::rc::Rc;

use ash::vk::{self as raw, BufferUsageFlags as Usage};
use gpu_allocator::MemoryLocation;
use rangemap::{RangeMap, RangeSet};
use vkscope_registry::vk;
use vkscope_state::State;

use super::images::{self, ImageCopy};
use super::written::{Through, Written};
use crate::gpu::Gpu;
use crate::memory::OwnBuffer;
use crate::recorder::Recorder;
use crate::{Error, Map};

pub struct Budget {
    bytes: u64,
    used: Rc<Cell<u64>>,
}

/// A copy's part of the budget, which it gives back when it is dropped.
pub struct Charge(u64, Rc<Cell<u64>>);

impl Budget {
    pub fn new(bytes: u64) -> Self {
        Self { bytes, used: Rc::default() }
    }

    pub fn used(&self) -> u64 {
        self.used.get()
    }

    pub fn could_hold(&self, bytes: u64) -> bool {
        bytes <= self.bytes
    }

    pub fn has_room(&self, bytes: u64) -> bool {
        self.could_hold(self.used().saturating_add(bytes))
    }

    fn charge(&self, bytes: u64) -> Charge {
        self.used.set(self.used() + bytes);
        Charge(bytes, self.used.clone())
    }
}

impl Drop for Charge {
    fn drop(&mut self) {
        self.1.set(self.1.get() - self.0);
    }
}

#[derive(Default)]
pub struct Contents {
    /// As [`Written::bytes`].
    bytes: Map<u64, RangeMap<u64, Shared>>,
    /// `None` for an image that held nothing defined.
    images: Map<vk::ImageId, Option<Rc<(ImageCopy, Charge)>>>,
}

struct BytesCopy {
    /// Where its first byte came from.
    start: u64,
    store: Store,
    _charge: Charge,
}

enum Store {
    Host(Vec<u8>),
    /// With the program's buffer, and where that starts.
    Device(OwnBuffer, vk::BufferId, u64),
}

#[derive(Clone)]
struct Shared(Rc<BytesCopy>);

impl PartialEq for Shared {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl Eq for Shared {}

impl Contents {
    fn missing_bytes(&self, written: &Written) -> Vec<(u64, Range<u64>, Through)> {
        let mut missing = Vec::new();
        for (&owner, (range, &through)) in
            written.bytes.iter().flat_map(|(owner, of)| of.iter().map(move |it| (owner, it)))
        {
            match self.bytes.get(&owner) {
                Some(saved) => missing.extend(saved.gaps(range).map(|gap| (owner, gap, through))),
                None => missing.push((owner, range.clone(), through)),
            }
        }
        missing
    }

    fn missing_images(&self, written: &Written) -> Vec<vk::ImageId> {
        written.images.iter().copied().filter(|id| !self.images.contains_key(id)).collect()
    }

    pub fn bytes_to_save(&self, state: &State, written: &Written) -> u64 {
        let bytes = self.missing_bytes(written).into_iter().map(|(_, range, _)| range.end - range.start);
        let images = self.missing_images(written).into_iter().map(|id| images::size(state, id));
        bytes.chain(images).fold(0, u64::saturating_add)
    }

    /// Copies the written resources that it has no copy of yet. Returns false if the device has no room, or cannot copy
    /// one.
    pub fn save(
        &mut self,
        recorder: &mut Recorder,
        state: &State,
        written: &Written,
        budget: &Budget,
    ) -> Result<bool, Error> {
        let is_whole = self.copy_missing(recorder, state, written, budget)?;
        if recorder.is_interrupted() {
            recorder.gpu.submissions.barrier(&[])?;
            // The program's next write to mapped memory, or its next destruction, then waits for these copies.
            recorder.gpu.submissions.afterwards(Box::new(|_| Ok(())));
        }
        Ok(is_whole)
    }

    fn copy_missing(
        &mut self,
        recorder: &mut Recorder,
        state: &State,
        written: &Written,
        budget: &Budget,
    ) -> Result<bool, Error> {
        let device = recorder.gpu.objects.device.clone();
        for (owner, range, through) in self.missing_bytes(written) {
            let (start, size) = (range.start, range.end - range.start);
            let store = match through {
                Through::Mapping => {
                    Store::Host(recorder.gpu.memory.read(&device, state, vk::DeviceMemoryId(owner), range.clone())?)
                }
                Through::Buffer(buffer, offset) => {
                    let usage = Usage::TRANSFER_SRC | Usage::TRANSFER_DST;
                    let Ok(own) = OwnBuffer::new(&device, size, usage, MemoryLocation::GpuOnly) else {
                        return Ok(false);
                    };
                    recorder.interrupt()?;
                    let (commands, source) =
                        (recorder.gpu.submissions.commands()?, recorder.gpu.objects.handles.get(buffer)?);
                    let region = raw::BufferCopy { src_offset: start - offset, dst_offset: 0, size };
                    // SAFETY: no pass is active, both buffers hold the range, and the program's was made readable.
                    unsafe { device.raw.cmd_copy_buffer(commands, source, own.buffer.get(), &[region]) };
                    Store::Device(own, buffer, offset)
                }
            };
            let copy = Rc::new(BytesCopy { start, store, _charge: budget.charge(size) });
            if through != Through::Mapping {
                recorder.gpu.submissions.keep(copy.clone());
            }
            self.bytes.entry(owner).or_default().insert(range, Shared(copy));
        }
        for id in self.missing_images(written) {
            let size = images::size(state, id);
            let copy = match size {
                0 => None,
                _ => match ImageCopy::new(recorder, state, id)? {
                    Some(copy) => Some(Rc::new((copy, budget.charge(size)))),
                    None => return Ok(false),
                },
            };
            recorder.gpu.submissions.keep(copy.clone());
            self.images.insert(id, copy);
        }
        Ok(true)
    }

    /// Takes over the copies of the checkpoint before it, where it has no later one.
    pub fn inherit(&mut self, earlier: Self) {
        for (owner, mut copies) in earlier.bytes {
            copies.extend(self.bytes.remove(&owner).into_iter().flatten());
            self.bytes.insert(owner, copies);
        }
        earlier.images.into_iter().for_each(|(id, copy)| _ = self.images.entry(id).or_insert(copy));
    }
}

/// Restores each resource in `changed` from the first of `sources` that has a copy of it, with the layouts of `state`.
/// The device must be idle, and the sources must outlive these commands.
pub fn restore(gpu: &mut Gpu, state: &State, changed: &Written, sources: &[&Contents]) -> Result<(), Error> {
    let device = gpu.objects.device.clone();
    let copy_of =
        |id| sources.iter().find_map(|source| source.images.get(id)).and_then(Option::as_deref).map(|(copy, _)| copy);
    changed.images.iter().filter_map(copy_of).try_for_each(|copy| copy.restore_undefined(gpu))?;
    // The host's bytes go in at once, and must come after those.
    gpu.submissions.submit(None)?;
    gpu.submissions.wait_for_all()?;
    for (owner, ranges) in &changed.bytes {
        let mut left = RangeSet::from_iter(ranges.iter().map(|(range, _)| range.clone()));
        for saved in sources.iter().filter_map(|source| source.bytes.get(owner)) {
            let found = saved.iter().flat_map(|(of, Shared(copy))| {
                left.overlapping(of).map(move |range| (range.start.max(of.start)..range.end.min(of.end), copy))
            });
            for (range, copy) in Vec::from_iter(found) {
                let (skipped, size) = (range.start - copy.start, range.end - range.start);
                match &copy.store {
                    Store::Host(bytes) => {
                        let block = gpu.memory.block(&device, state, vk::DeviceMemoryId(*owner))?;
                        let old = &bytes[skipped as usize..][..size as usize];
                        block.allocation().change(range.clone(), |room| room.copy_from_slice(old));
                    }
                    Store::Device(own, buffer, offset) => {
                        let (commands, target) = (gpu.submissions.commands()?, gpu.objects.handles.get(*buffer)?);
                        let region = raw::BufferCopy { src_offset: skipped, dst_offset: range.start - offset, size };
                        // SAFETY: no pass is active, these bytes came from that range, and the buffer was made
                        // writable.
                        unsafe { device.raw.cmd_copy_buffer(commands, own.buffer.get(), target, &[region]) };
                    }
                }
                left.remove(range);
            }
        }
    }
    // Where an image is in use, its bytes are its own, whatever a buffer over it held.
    gpu.submissions.barrier(&[])?;
    changed.images.iter().try_for_each(|id| images::restore(gpu, state, *id, copy_of(id)))
}
