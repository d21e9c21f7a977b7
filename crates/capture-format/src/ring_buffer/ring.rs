//! The layout of a ring, and all access to its shared memory.
//!
//! A ring is a page of control words followed by a circular buffer of slots. Positions only grow, and are taken
//! modulo the capacity. A writer claims a slot with one atomic addition, which also fixes the order of the records.
//! It then stores the slot's tag as [`Stage::Claimed`], copies its bytes, and stores the tag again with their stage.
//!
//! The reader zeroes what it has read. So wherever a writer was killed, its slot is either all zeros or starts with
//! its length, and the reader can find the slots after it. No writer ever has to wait for another.

use std::fs::File;
use std::io;
use std::ptr;
use std::sync::atomic::{AtomicU8, AtomicU32, AtomicU64, Ordering};

use memmap2::MmapRaw;

pub(super) const CONTROL_BYTES: u64 = 4096;
pub(super) const TAG_BYTES: u64 = 8;
/// Changes with the layout, in case a layer ever meets another version's reader.
const LAYOUT: u64 = u64::from_le_bytes(*b"VKRING04");

/// Keeps what one side writes often out of the cache lines that the other reads often.
#[repr(C, align(128))]
pub(super) struct OwnLine<T>(pub T);

#[repr(C)]
pub(super) struct Control {
    layout: AtomicU64,
    pub process_id: AtomicU32,
    /// Set by either side, for good, to end the recording.
    pub stopped: AtomicU32,
    /// The reader's packed request, until the writer takes it. Otherwise 0.
    pub request: AtomicU64,
    /// Set once the reader has said whether it has a request.
    pub is_greeted: AtomicU32,
    /// How many ends of runs the reader has answered.
    pub answered: AtomicU32,
    /// Padded with zeros.
    pub process_name: [AtomicU8; 256],
    /// The end of the last slot that was claimed.
    pub claimed: OwnLine<AtomicU64>,
    /// Everything before this has been read and zeroed.
    pub released: OwnLine<AtomicU64>,
}

const _: () = assert!(size_of::<Control>() as u64 <= CONTROL_BYTES);

/// What a slot holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Stage {
    /// Its bytes are still being written.
    Claimed = 1,
    Whole,
    /// A part of a record that is too large for one slot. Whole records may come between the parts.
    Part,
    LastPart,
    /// No record, but a message that has a place among them.
    Mark,
    /// A call with no payloads, as most are: its thread and its command in 32 bits each, then its arguments.
    Call,
}

pub(super) enum Tag {
    Empty,
    Slot { stage: Stage, length: usize },
    Invalid,
}

/// The room that a slot takes if it holds `length` bytes.
pub(super) fn slot_bytes(length: usize) -> u64 {
    TAG_BYTES + (length as u64).next_multiple_of(TAG_BYTES)
}

pub(super) struct Ring {
    map: MmapRaw,
    /// A power of two.
    capacity: u64,
}

impl Ring {
    fn map(file: &File) -> io::Result<Self> {
        let map = MmapRaw::map_raw(file)?;
        let capacity = (map.len() as u64).saturating_sub(CONTROL_BYTES);
        if !capacity.is_power_of_two() || capacity < CONTROL_BYTES {
            return Err(io::Error::new(io::ErrorKind::InvalidData, "a ring buffer has the wrong size"));
        }
        Ok(Self { map, capacity })
    }

    /// Makes a ring of a file full of zeros. Forked children do not inherit the mapping, nor so its lock.
    pub fn create(file: &File) -> io::Result<Self> {
        let ring = Self::map(file)?;
        #[cfg(target_os = "linux")]
        ring.map.advise(memmap2::Advice::DontFork)?;
        ring.control().layout.store(LAYOUT, Ordering::Release);
        Ok(ring)
    }

    pub fn open(file: &File) -> io::Result<Self> {
        let ring = Self::map(file)?;
        if ring.control().layout.load(Ordering::Acquire) != LAYOUT {
            return Err(io::Error::new(
                io::ErrorKind::InvalidData,
                "a ring in the ring buffer folder is of another version",
            ));
        }
        Ok(ring)
    }

    pub fn control(&self) -> &Control {
        // SAFETY: the mapping is page-aligned and longer than `Control`, whose fields are all atomic integers.
        unsafe { &*self.map.as_ptr().cast() }
    }

    pub fn capacity(&self) -> u64 {
        self.capacity
    }

    /// The most bytes that one slot holds.
    pub fn max_length(&self) -> usize {
        (self.capacity / 8) as usize
    }

    pub fn is_stopped(&self) -> bool {
        self.control().stopped.load(Ordering::Relaxed) != 0
    }

    pub fn stop(&self) {
        self.control().stopped.store(1, Ordering::SeqCst);
    }

    pub fn tag(&self, position: u64) -> Tag {
        let word = self.tag_word(position).load(Ordering::Acquire);
        let length = word as u32 as usize;
        let stages = [Stage::Call, Stage::Whole, Stage::Claimed, Stage::Part, Stage::LastPart, Stage::Mark];
        match stages.into_iter().find(|&stage| stage as u64 == word >> 32) {
            Some(stage) if length <= self.max_length() => Tag::Slot { stage, length },
            _ if word == 0 => Tag::Empty,
            _ => Tag::Invalid,
        }
    }

    pub fn set_tag(&self, position: u64, stage: Stage, length: usize) {
        self.tag_word(position).store((stage as u64) << 32 | length as u64, Ordering::Release);
    }

    fn tag_word(&self, position: u64) -> &AtomicU64 {
        // SAFETY: the address is in the mapping and aligned. While the word is a tag, all access to it is atomic.
        unsafe { AtomicU64::from_ptr(self.address(position & !(TAG_BYTES - 1)).cast()) }
    }

    fn address(&self, position: u64) -> *mut u8 {
        self.map.as_mut_ptr().wrapping_add((CONTROL_BYTES + (position & (self.capacity - 1))) as usize)
    }

    /// The memory of `length` bytes at `position`: up to the end of the buffer, and then from its start.
    fn runs(&self, position: u64, length: usize) -> [(*mut u8, usize); 2] {
        let first = length.min((self.capacity - (position & (self.capacity - 1))) as usize);
        [(self.address(position), first), (self.address(0), length - first)]
    }

    /// # Safety
    /// The bytes at `position` must be within a slot that the caller claimed, and whose room has been released.
    pub unsafe fn write(&self, position: u64, bytes: &[u8]) {
        let [(first, first_length), (second, second_length)] = self.runs(position, bytes.len());
        // SAFETY: a slot is shorter than the buffer, so both runs are in the mapping; and it is the caller's alone.
        unsafe {
            ptr::copy_nonoverlapping(bytes.as_ptr(), first, first_length);
            if second_length > 0 {
                ptr::copy_nonoverlapping(bytes.as_ptr().add(first_length), second, second_length);
            }
        }
    }

    /// Appends `length` bytes at `position` to `bytes`.
    ///
    /// # Safety
    /// They must be the contents of a slot that its writer has finished, and that has not been released.
    pub unsafe fn read(&self, position: u64, length: usize, bytes: &mut Vec<u8>) {
        for (start, length) in self.runs(position, length) {
            // SAFETY: a slot is shorter than the buffer, so the run is in the mapping; and nobody writes to it now.
            bytes.extend_from_slice(unsafe { std::slice::from_raw_parts(start, length) });
        }
    }

    /// Hands the room from `start` to `end` back to the writers.
    ///
    /// # Safety
    /// `start` must be the end of the last release, and no writer may still be using the slots up to `end`.
    pub unsafe fn release(&self, start: u64, end: u64) {
        for (start, length) in self.runs(start, (end - start).min(self.capacity) as usize) {
            // SAFETY: the run is in the mapping, and writers stay out of it until the store below.
            unsafe { start.write_bytes(0, length) };
        }
        self.control().released.0.store(end, Ordering::Release);
    }
}
