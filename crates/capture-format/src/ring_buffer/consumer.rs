//! The reading side of the ring buffers, which runs in `vkscope capture`.

use std::fs::{self, File};
use std::io::{self, Write};
use std::mem;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::atomic::Ordering;

use super::discovery::{BEACON, LAYER, OUTPUT};
use super::mark::{Mark, Request, SavedFile};
use super::plan::Plan;
use super::ring::{Ring, Stage, TAG_BYTES, Tag, slot_bytes};
use super::{CONSUMER_LOCK, RING_EXTENSION, SAVED_EXTENSION};
use crate::record::{Head, MAX_RECORD_BYTES, Record, decode, encode_to_vec};

/// A record's head and its list of payloads are far shorter than this.
const MAX_PREFIX_BYTES: usize = 64 << 20;

/// A folder that producers can connect to for as long as this value lives.
pub struct RingBuffer {
    folder: PathBuf,
    beacon: File,
    _lock: File,
}

impl RingBuffer {
    /// Sets up `folder` for ring buffers. It must exist and should be on a file system in memory.
    pub fn create(folder: impl AsRef<Path>) -> io::Result<Self> {
        Self::with_plan(folder, &Plan::default())
    }

    pub fn with_plan(folder: impl AsRef<Path>, plan: &Plan) -> io::Result<Self> {
        let folder = folder.as_ref().to_owned();
        plan.write(&folder)?;
        let lock = File::create_new(folder.join(CONSUMER_LOCK))?;
        lock.lock()?;
        fs::write(folder.join(BEACON), [])?;
        Ok(Self { beacon: File::open(folder.join(BEACON))?, folder, _lock: lock })
    }

    /// The file that leads to the ring buffer folder when a process, or one of its ancestors, has it open.
    pub fn beacon(&self) -> &File {
        &self.beacon
    }

    /// Names the library that any other copy of the layer hands over to.
    pub fn publish_layer(&self, library: &Path) -> io::Result<()> {
        fs::write(self.folder.join(LAYER), library.as_os_str().as_encoded_bytes())
    }

    /// Names the path after which captures on demand are named.
    pub fn publish_output(&self, output: &Path) -> io::Result<()> {
        fs::write(self.folder.join(OUTPUT), output.as_os_str().as_encoded_bytes())
    }

    /// The consumer for the earliest producer that has connected and has none yet.
    pub fn accept(&self) -> io::Result<Option<Consumer>> {
        let paths = fs::read_dir(&self.folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
        let rings = paths.into_iter().filter(|path| path.extension().is_some_and(|found| found == RING_EXTENSION));
        let Some(path) = rings.min() else { return Ok(None) };
        let file = File::options().read(true).write(true).open(&path);
        // Without a name, its memory is freed as soon as both sides are gone, however they go.
        fs::remove_file(&path)?;
        let file = file?;
        Ok(Some(Consumer {
            ring: Ring::open(&file)?,
            file,
            position: 0,
            released: 0,
            producer_is_gone: false,
            mark: None,
            saved_files: path.with_extension(SAVED_EXTENSION),
            parts: Vec::new(),
            bytes: Vec::new(),
        }))
    }
}

impl Drop for RingBuffer {
    fn drop(&mut self) {
        // The lock alone could live on in a child that was forked meanwhile.
        let _ = fs::remove_file(self.folder.join(CONSUMER_LOCK));
    }
}

/// What a producer passed to one `append`.
pub struct Entry<'a> {
    pub record: Record<'a>,
    pub payloads: Vec<Range<usize>>,
}

/// Why a ring will have no more records.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// The process has ended, in whatever way, and all that it appended has been read.
    ProducerGone,
    /// The recording stopped while its process ran on.
    Stopped,
}

/// Reads the records of one process. Dropping it makes the producer stop recording.
pub struct Consumer {
    ring: Ring,
    file: File,
    position: u64,
    released: u64,
    producer_is_gone: bool,
    mark: Option<Mark>,
    saved_files: PathBuf,
    /// What has arrived of a large record.
    parts: Vec<u8>,
    bytes: Vec<u8>,
}

impl Consumer {
    pub fn process_id(&self) -> u32 {
        self.ring.control().process_id.load(Ordering::Relaxed)
    }

    /// The file name of the process's executable.
    pub fn process_name(&self) -> String {
        let bytes = self.ring.control().process_name.iter().map(|byte| byte.load(Ordering::Relaxed));
        String::from_utf8_lossy(&bytes.take_while(|&byte| byte != 0).collect::<Vec<_>>()).into_owned()
    }

    /// Takes the place of any request that the producer has yet to take.
    pub fn request(&self, request: Option<Request>) {
        self.ring.control().request.store(Request::pack(request), Ordering::Relaxed);
        self.ring.control().is_greeted.store(1, Ordering::Release);
    }

    /// The mark of the producer, if the latest [`Self::poll`] gave no record because it passed one.
    pub fn take_mark(&mut self) -> Option<Mark> {
        self.mark.take()
    }

    /// Answers a [`Mark::End`]. If the answer cannot be stored, the producer learns that nothing was saved.
    pub fn answer(&self, saved: Option<SavedFile>) {
        let file = File::options().append(true).create(true).open(&self.saved_files);
        let _ = file.and_then(|mut file| file.write_all(&encode_to_vec(&saved)));
        self.ring.control().answered.fetch_add(1, Ordering::Release);
    }

    /// The next record, or `None` if there is none for now. Never waits.
    pub fn poll(&mut self) -> io::Result<Option<Entry<'_>>> {
        let Some(stage) = self.read_record()? else {
            self.release();
            return Ok(None);
        };
        let mut body = &self.bytes[..];
        if stage == Stage::Call {
            let (head, arguments) = body.split_first_chunk::<8>().ok_or_else(overwritten)?;
            let head = u64::from_le_bytes(*head);
            let record = Record::Call { thread: head as u32, command: (head >> 32) as u32, arguments };
            return Ok(Some(Entry { record, payloads: Vec::new() }));
        }
        let (head, payloads): (Head, _) = decode(&mut body).ok_or_else(overwritten)?;
        Ok(Some(Entry { record: Record::join(head, body).ok_or_else(overwritten)?, payloads }))
    }

    /// Tells whether the last record has been read. Ask whenever [`Self::poll`] finds none: that is also how the
    /// consumer learns that it may step over what the threads of a killed process left unfinished.
    pub fn ending(&mut self) -> Option<Ending> {
        let is_stopped = self.ring.is_stopped();
        self.check_producer();
        if is_stopped {
            let tag = self.ring.tag(self.position);
            matches!(tag, Tag::Empty | Tag::Slot { stage: Stage::Claimed, .. }).then_some(Ending::Stopped)
        } else {
            (self.producer_is_gone && self.is_at_end()).then_some(Ending::ProducerGone)
        }
    }

    /// Makes the producer stop recording, and returns whether it was still there. What it appended can still be read.
    pub fn stop(&mut self) -> bool {
        self.check_producer();
        if !self.producer_is_gone {
            self.ring.stop();
        }
        !self.producer_is_gone
    }

    fn check_producer(&mut self) {
        self.producer_is_gone |= self.file.try_lock_shared().is_ok();
    }

    fn is_at_end(&self) -> bool {
        self.position >= self.ring.control().claimed.0.load(Ordering::Acquire)
    }

    /// Puts the bytes of the next record in `self.bytes`, and returns the stage of its last slot.
    fn read_record(&mut self) -> io::Result<Option<Stage>> {
        self.mark = None;
        loop {
            // Releasing in batches keeps the writers' cache line still. It also keeps the reader from lapping its
            // own unreleased slots, which it would take for new ones.
            if self.position - self.released >= self.ring.capacity() / 16 {
                self.release();
            }
            let (stage, length) = match self.ring.tag(self.position) {
                Tag::Invalid => return Err(overwritten()),
                Tag::Empty => (Stage::Claimed, 0),
                Tag::Slot { stage, length } => (stage, length),
            };
            if stage == Stage::Claimed {
                // After a stop, an unfinished slot may be a record that later ones depend on.
                if !self.producer_is_gone || self.ring.is_stopped() || self.is_at_end() {
                    return Ok(None);
                }
                if self.ring.control().claimed.0.load(Ordering::Relaxed) - self.position > u64::from(u32::MAX) {
                    return Err(overwritten());
                }
                self.position += slot_bytes(length);
                continue;
            }

            self.bytes.clear();
            let bytes = if matches!(stage, Stage::Part | Stage::LastPart) { &mut self.parts } else { &mut self.bytes };
            if bytes.len() + length > MAX_PREFIX_BYTES + MAX_RECORD_BYTES {
                return Err(overwritten());
            }
            // SAFETY: the tag says that the slot is finished, and it is after what has been released.
            unsafe { self.ring.read(self.position + TAG_BYTES, length, bytes) };
            self.position += slot_bytes(length);
            if stage == Stage::Mark {
                self.mark = Some(decode(&mut &self.bytes[..]).ok_or_else(overwritten)?);
                return Ok(None);
            }
            if stage == Stage::LastPart {
                self.bytes = mem::take(&mut self.parts);
            }
            if stage != Stage::Part {
                return Ok(Some(stage));
            }
        }
    }

    fn release(&mut self) {
        if self.position != self.released {
            // SAFETY: every slot before `position` was finished, or its writer is dead.
            unsafe { self.ring.release(self.released, self.position) };
            self.released = self.position;
        }
    }
}

impl Drop for Consumer {
    fn drop(&mut self) {
        self.ring.stop();
    }
}

fn overwritten() -> io::Error {
    io::Error::new(io::ErrorKind::InvalidData, "the program overwrote the memory that its calls are recorded in")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ring_buffer::Producer;

    #[test]
    fn slots_that_killed_threads_left_unfinished_are_stepped_over() {
        let folder = tempfile::tempdir().unwrap();
        let ring_buffer = RingBuffer::create(&folder).unwrap();
        let producer = Producer::connect(&folder).unwrap();
        let mut consumer = ring_buffer.accept().unwrap().unwrap();
        let claim = |length| consumer.ring.control().claimed.0.fetch_add(slot_bytes(length), Ordering::Relaxed);

        // One thread died before it wrote anything, and one half way through bytes that look like tags.
        claim(100);
        producer.append(&Record::Note("between"), &[]);
        let position = claim(64);
        consumer.ring.set_tag(position, Stage::Claimed, 64);
        // SAFETY: the slot was claimed above, in a ring that is nearly empty.
        unsafe { consumer.ring.write(position + TAG_BYTES, &[1, 0, 0, 0, Stage::Whole as u8, 0, 0, 0]) };
        producer.append(&Record::Note("after"), &[]);

        assert_eq!(consumer.ending(), None);
        assert!(consumer.poll().unwrap().is_none(), "while the process lives, its threads may still finish");
        drop(producer);
        assert_eq!(consumer.ending(), None);
        assert_eq!(consumer.poll().unwrap().unwrap().record, Record::Note("between"));
        assert_eq!(consumer.poll().unwrap().unwrap().record, Record::Note("after"));
        assert!(consumer.poll().unwrap().is_none());
        assert_eq!(consumer.ending(), Some(Ending::ProducerGone));
    }
}
