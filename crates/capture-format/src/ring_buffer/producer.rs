//! The writing side of the ring buffers, which runs inside the captured program.

use std::fs::{self, File, TryLockError};
use std::io;
use std::mem::ManuallyDrop;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU32, Ordering, compiler_fence, fence};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant, SystemTime};

use super::fork::Process;
use super::mark::{Mark, Request, SavedFile};
use super::plan::Plan;
use super::ring::{Ring, Stage, TAG_BYTES, slot_bytes};
use super::room::{MIN_RING_BYTES, allocate};
use super::{CONSUMER_LOCK, RING_EXTENSION, SAVED_EXTENSION};
use crate::record::{ENCODING, MAX_RECORD_BYTES, Record, decode, encode_to_vec};

const WAIT_STEP: Duration = Duration::from_micros(200);
const CONSUMER_CHECK_INTERVAL: Duration = Duration::from_millis(50);
/// A consumer looks for new rings every few milliseconds, unless it is saving a file.
const GREETING_TIMEOUT: Duration = Duration::from_secs(5);

/// Appends the records of one process to a ring of its own.
///
/// On Linux it keeps no file descriptor, so a program that closes all of its own does not disturb it.
pub struct Producer {
    /// Not mapped in a forked child, where its addresses may have come to hold something else.
    ring: ManuallyDrop<Ring>,
    owner: Process,
    plan: Plan,
    consumer_lock: PathBuf,
    saved_files: PathBuf,
    ended_runs: AtomicU32,
    /// Keeps the parts of two large records from mixing. Small records pass it by.
    large_record: Mutex<()>,
}

impl Producer {
    /// Adds a ring for this process to `folder`. Fails if nobody is there to empty it.
    pub fn connect(folder: impl AsRef<Path>) -> io::Result<Self> {
        let folder = std::path::absolute(folder)?;
        let consumer_lock = folder.join(CONSUMER_LOCK);
        if !is_locked(&consumer_lock)? {
            return Err(io::Error::new(io::ErrorKind::NotConnected, "`vkscope capture` is no longer running"));
        }
        let (owner, plan) = (Process::current()?, Plan::read(&folder)?);
        // Names sort by time of arrival.
        let time = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_nanos();
        let path = folder.join(format!("{time:020}-{}", std::process::id()));
        let file = File::options().read(true).write(true).create_new(true).open(&path)?;
        let ring = set_up_ring(&file).and_then(|ring| {
            fs::rename(&path, path.with_extension(RING_EXTENSION))?;
            Ok(ring)
        });
        let ring = ring.inspect_err(|_| drop(fs::remove_file(&path)))?;
        Ok(Self {
            ring: ManuallyDrop::new(ring),
            owner,
            plan,
            consumer_lock,
            saved_files: path.with_extension(SAVED_EXTENSION),
            ended_runs: AtomicU32::new(0),
            large_record: Mutex::new(()),
        })
    }

    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    /// Waits for the consumer's first word, so that a request from before this process began is not seen late.
    pub fn await_greeting(&self) {
        let start = Instant::now();
        let is_greeted = || self.ring.control().is_greeted.load(Ordering::Acquire) != 0;
        self.wait_until(|| is_greeted() || start.elapsed() >= GREETING_TIMEOUT);
    }

    /// What the consumer has asked for since the last call.
    pub fn take_request(&self) -> Option<Request> {
        Request::unpack(self.is_recording().then(|| self.ring.control().request.swap(0, Ordering::Relaxed))?)
    }

    /// A mark must be short enough for one slot.
    pub fn mark(&self, mark: &Mark) {
        let bytes = encode_to_vec(mark);
        if self.is_recording() && bytes.len() <= self.ring.max_length() {
            self.fill_slot(Stage::Mark, &bytes, &[]);
            self.ended_runs.fetch_add((*mark == Mark::End).into(), Ordering::Relaxed);
        }
    }

    /// For each [`Mark::End`] so far, the file that its run was saved in, if any. Waits until the consumer knows.
    pub fn saved_files(&self) -> Vec<Option<SavedFile>> {
        let ended = self.ended_runs.load(Ordering::Relaxed);
        if ended == 0 || !self.owner.is_current() {
            return Vec::new();
        }
        self.wait_until(|| self.ring.control().answered.load(Ordering::Acquire) >= ended);
        let answers = fs::read(&self.saved_files).unwrap_or_default();
        let mut rest = &answers[..];
        (0..ended).map(|_| decode(&mut rest).flatten()).collect()
    }

    /// False in a forked child. It is quicker than asking for the process id.
    pub fn is_of_this_process(&self) -> bool {
        self.owner.is_current()
    }

    /// False, for good, once the consumer has died or given up, and in a forked child.
    pub fn is_recording(&self) -> bool {
        self.owner.is_current() && !self.ring.is_stopped()
    }

    /// Adds a record after all whose `append` has returned, on any thread. Waits only if the ring is full.
    ///
    /// `payloads` are the spans of the record's arguments that are large byte arrays, in ascending order.
    pub fn append(&self, record: &Record<'_>, payloads: &[Range<usize>]) {
        if !self.is_recording() {
            return;
        }
        if let (&Record::Call { thread, command, arguments }, []) = (record, payloads)
            && arguments.len() < MIN_RING_BYTES as usize / 16
        {
            return self.fill_slot(Stage::Call, [thread, command].map(u32::to_le_bytes).as_flattened(), arguments);
        }
        let (head, body) = record.split();
        if body.len() > MAX_RECORD_BYTES {
            return self.append(&Record::Note("a call with more than 1 GiB of arguments was left out"), &[]);
        }
        let (mut on_stack, on_heap) = ([0; 64], &mut Vec::new());
        let prefix = match bincode::serde::encode_into_slice((head, payloads), &mut on_stack, ENCODING) {
            Ok(length) => &on_stack[..length],
            Err(_) => {
                *on_heap = encode_to_vec(&(head, payloads));
                &on_heap[..]
            }
        };

        let max_length = self.ring.max_length();
        if prefix.len() + body.len() <= max_length {
            return self.fill_slot(Stage::Whole, prefix, &body);
        }
        let _alone = self.large_record.lock().unwrap_or_else(PoisonError::into_inner);
        for part in prefix.chunks(max_length).chain(body.chunks(max_length)) {
            self.fill_slot(Stage::Part, part, &[]);
        }
        self.fill_slot(Stage::LastPart, &[], &[]);
    }

    /// On return, every record that was appended before would outlive the process being killed.
    pub fn barrier(&self) {
        // The records are in shared memory already, and the consumer can step over other threads' unfinished ones.
        // All that is left is to keep our stores ahead of whatever the caller does next.
        fence(Ordering::SeqCst);
    }

    #[inline]
    fn fill_slot(&self, stage: Stage, first: &[u8], second: &[u8]) {
        let length = first.len() + second.len();
        let position = self.ring.control().claimed.0.fetch_add(slot_bytes(length), Ordering::Relaxed);
        let end = position.wrapping_add(slot_bytes(length));
        if !self.has_room(end) && !self.wait_until(|| self.has_room(end)) {
            return;
        }
        self.ring.set_tag(position, Stage::Claimed, length);
        // If we are killed from here on, the length must be there before any of the bytes.
        compiler_fence(Ordering::SeqCst);
        // SAFETY: the slot was claimed above with room for both, and that room has been released.
        unsafe {
            self.ring.write(position + TAG_BYTES, first);
            self.ring.write(position + TAG_BYTES + first.len() as u64, second);
        }
        self.ring.set_tag(position, stage, length);
    }

    fn has_room(&self, end: u64) -> bool {
        end.wrapping_sub(self.ring.control().released.0.load(Ordering::Acquire)) <= self.ring.capacity()
    }

    /// Returns false if the recording stops first.
    #[cold]
    fn wait_until(&self, is_done: impl Fn() -> bool) -> bool {
        let mut checked = Instant::now();
        while !self.ring.is_stopped() {
            if is_done() {
                return true;
            }
            std::thread::sleep(WAIT_STEP);
            if checked.elapsed() >= CONSUMER_CHECK_INTERVAL {
                // When we cannot tell, a capture that ends early is better than a program that hangs.
                if !is_locked(&self.consumer_lock).unwrap_or(false) {
                    self.ring.stop();
                }
                checked = Instant::now();
            }
        }
        false
    }
}

impl Drop for Producer {
    fn drop(&mut self) {
        if self.owner.is_current() {
            // SAFETY: the ring is not used again.
            unsafe { ManuallyDrop::drop(&mut self.ring) };
        }
    }
}

/// Whether `folder` is a ring buffer folder that a consumer reads.
pub fn has_consumer(folder: &Path) -> bool {
    is_locked(&folder.join(CONSUMER_LOCK)).unwrap_or(false)
}

fn is_locked(path: &Path) -> io::Result<bool> {
    match File::open(path)?.try_lock_shared() {
        Ok(()) => Ok(false),
        Err(TryLockError::WouldBlock) => Ok(true),
        Err(error) => Err(error.into()),
    }
}

fn set_up_ring(file: &File) -> io::Result<Ring> {
    allocate(file)?;
    // On Linux the mapping keeps the lock after the file is closed, until the process ends or runs another program.
    file.try_lock()?;
    #[cfg(not(target_os = "linux"))]
    std::mem::forget(file.try_clone()?);
    let ring = Ring::create(file)?;
    ring.control().process_id.store(std::process::id(), Ordering::Relaxed);
    let executable = std::env::current_exe().unwrap_or_default();
    let name = executable.file_name().unwrap_or_default().as_encoded_bytes();
    for (shared, &byte) in ring.control().process_name.iter().zip(name) {
        shared.store(byte, Ordering::Relaxed);
    }
    Ok(ring)
}
