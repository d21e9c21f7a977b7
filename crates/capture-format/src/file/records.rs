//! Streaming the records of a file.

use std::io;

use super::chunk::{ChunkLocation, Kind, Unpacker};
use super::payload::PayloadCache;
use super::stored::{MALFORMED, StoredRecord};
use super::{Capture, Error};
use crate::record::{CallIndex, Head, MAX_RECORD_BYTES, Record};
use crate::runs::first_run;

/// Reads a capture's records in order, and holds one chunk of them at a time.
pub struct Records {
    capture: Capture,
    unpacker: Unpacker,
    /// The position in the index of the chunk to load next.
    next_chunk: usize,
    place: ChunkLocation,
    content: Vec<u8>,
    consumed: usize,
    call: CallIndex,
    frame_ends: u64,
    splicer: Splicer,
    writes: Writes,
    reads_contents: bool,
}

/// A place between two records that a reader can go back to.
#[derive(Clone, Copy, Default)]
pub struct Bookmark {
    next_chunk: usize,
    consumed: usize,
    call: CallIndex,
    frame_ends: u64,
}

impl Records {
    pub(super) fn new(capture: Capture) -> Self {
        Self {
            capture,
            unpacker: Unpacker::default(),
            next_chunk: 0,
            place: ChunkLocation::FIRST,
            content: Vec::new(),
            consumed: 0,
            call: CallIndex(0),
            frame_ends: 0,
            splicer: Splicer::default(),
            writes: Writes::default(),
            reads_contents: true,
        }
    }

    /// With false, the large data of memory writes and of a snapshot's contents may come as zeros of the right length.
    /// Those bytes are most of a file, and are then neither read nor checked.
    pub fn set_reads_contents(&mut self, reads_contents: bool) {
        self.reads_contents = reads_contents;
    }

    /// The next record, with the index of the latest call: its own, if it is a call.
    #[expect(clippy::should_implement_trait, reason = "a record borrows from its reader, which `Iterator` forbids")]
    pub fn next(&mut self) -> Result<Option<(CallIndex, Record<'_>)>, Error> {
        if self.writes.has_next() {
            let malformed = || self.capture.source().damaged(self.place, MALFORMED);
            return Ok(Some((self.call, self.writes.next().ok_or_else(malformed)?)));
        }
        while self.consumed == self.content.len() {
            if !self.load_chunk()? {
                return Ok(None);
            }
        }
        let malformed = || self.capture.source().damaged(self.place, MALFORMED);
        let mut rest = &self.content[self.consumed..];
        if let Some((thread, command, arguments)) = StoredRecord::read_call(&mut rest) {
            (self.consumed, self.call.0) = (self.content.len() - rest.len(), self.call.0.saturating_add(1));
            return Ok(Some((self.call, Record::Call { thread, command, arguments })));
        }
        let stored = StoredRecord::read(&mut rest).ok_or_else(malformed)?;
        self.consumed = self.content.len() - rest.len();
        match stored.head {
            Head::Call { .. } => self.call.0 = self.call.0.saturating_add(1),
            Head::FrameEnd => self.frame_ends = self.frame_ends.saturating_add(1),
            _ => {}
        }
        let body = match stored.splices.is_empty() {
            true => stored.inline,
            false if !self.reads_contents && stored.head.has_contents() => {
                self.splicer.zeros(&self.capture, self.place, &stored)?
            }
            false => self.splicer.splice(&self.capture, self.place, &stored)?,
        };
        if let Head::MemoryWrites { memory, offset } = stored.head {
            self.writes = Writes { memory, end: offset, runs: body.to_vec(), consumed: 0 };
            return Ok(Some((self.call, self.writes.next().ok_or_else(malformed)?)));
        }
        Ok(Some((self.call, Record::join(stored.head, body).ok_or_else(malformed)?)))
    }

    /// Gives `takes` the index, command and arguments of the next calls, and moves past each for which it returns true.
    /// This is quicker than [`next`](Self::next), but may stop before any record.
    #[inline]
    pub fn skip_calls_while(&mut self, mut takes: impl FnMut(CallIndex, u32, &[u8]) -> bool) {
        let mut rest = if self.writes.has_next() { &[] } else { &self.content[self.consumed..] };
        let index = |latest: CallIndex| CallIndex(latest.0.saturating_add(1));
        while let Some((_, command, arguments)) = StoredRecord::read_call(&mut rest)
            && takes(index(self.call), command, arguments)
        {
            (self.consumed, self.call) = (self.content.len() - rest.len(), index(self.call));
        }
    }

    /// Moves forward to the first record of `frame`, without reading the chunks in between. Frames count from 1.
    ///
    /// Does nothing if the reader is already in or after that frame.
    pub fn skip_to_frame(&mut self, frame: u64) -> Result<(), Error> {
        let frame_ends = frame.saturating_sub(1);
        let chunks = &self.capture.index().record_chunks;
        let starting_earlier = chunks.partition_point(|chunk| chunk.frame_ends_before < frame_ends);
        if starting_earlier > self.next_chunk {
            self.next_chunk = starting_earlier - 1;
            self.load_chunk()?;
        }
        while self.frame_ends < frame_ends && self.next()?.is_some() {}
        Ok(())
    }

    /// The place after the latest record, which must not be a memory write.
    pub fn bookmark(&self) -> Bookmark {
        Bookmark { next_chunk: self.next_chunk, consumed: self.consumed, call: self.call, frame_ends: self.frame_ends }
    }

    /// Takes a bookmark of the same capture.
    pub fn go_to(&mut self, bookmark: Bookmark) -> Result<(), Error> {
        if bookmark.next_chunk != self.next_chunk {
            self.next_chunk = bookmark.next_chunk.saturating_sub(1);
            self.load_chunk()?;
        }
        (self.consumed, self.writes) = (bookmark.consumed.min(self.content.len()), Writes::default());
        (self.call, self.frame_ends) = (bookmark.call, bookmark.frame_ends);
        Ok(())
    }

    /// How many bytes of the file are behind the reader, and how many there are.
    pub fn progress(&self) -> (u64, u64) {
        let total = self.capture.source().length;
        let next = self.capture.index().record_chunks.get(self.next_chunk).map_or(total, |chunk| chunk.place.offset);
        let unread = (self.content.len() - self.consumed) as u64;
        let ahead = next.saturating_sub(self.place.offset).saturating_mul(unread) / self.content.len().max(1) as u64;
        (next - ahead, total)
    }

    /// Returns false at the end of the capture.
    fn load_chunk(&mut self) -> Result<bool, Error> {
        let Some(&chunk) = self.capture.index().record_chunks.get(self.next_chunk) else { return Ok(false) };
        self.consumed = 0;
        self.writes = Writes::default();
        self.unpacker
            .unpack_at(self.capture.source(), chunk.place, Kind::Records, &mut self.content)
            .inspect_err(|_| self.content.clear())?;
        self.next_chunk += 1;
        (self.place, self.call, self.frame_ends) =
            (chunk.place, CallIndex(chunk.calls_before), chunk.frame_ends_before);
        Ok(true)
    }
}

/// A [`Record::MemoryWrites`] that is being read.
#[derive(Default)]
struct Writes {
    memory: u64,
    /// Of the run that was given last.
    end: u64,
    runs: Vec<u8>,
    consumed: usize,
}

impl Writes {
    fn has_next(&self) -> bool {
        self.consumed < self.runs.len()
    }

    fn next(&mut self) -> Option<Record<'_>> {
        let (gap, data, rest) = first_run(&self.runs[self.consumed..])?;
        let offset = self.end.checked_add(gap)?;
        self.end = offset.checked_add(data.len() as u64)?;
        self.consumed = self.runs.len() - rest.len();
        Some(Record::MemoryWrite { memory: self.memory, offset, data })
    }
}

/// Puts payloads back into the bodies of records.
#[derive(Default)]
struct Splicer {
    cache: PayloadCache,
    body: Vec<u8>,
    /// Never written, so they take no memory.
    zeros: Vec<u8>,
}

fn body_length(capture: &Capture, place: ChunkLocation, stored: &StoredRecord<'_>) -> Result<usize, Error> {
    let payload_bytes: u64 = stored.splices.iter().map(|splice| u64::from(splice.payload.length)).sum();
    let length = usize::try_from(payload_bytes + stored.inline.len() as u64).ok();
    let too_long = || capture.source().damaged(place, "holds a record larger than the limit of 1 GiB");
    length.filter(|length| *length <= MAX_RECORD_BYTES).ok_or_else(too_long)
}

impl Splicer {
    fn zeros(&mut self, capture: &Capture, place: ChunkLocation, stored: &StoredRecord<'_>) -> Result<&[u8], Error> {
        let length = body_length(capture, place, stored)?;
        if self.zeros.len() < length {
            self.zeros = vec![0; length.next_power_of_two()];
        }
        Ok(&self.zeros[..length])
    }

    fn splice(&mut self, capture: &Capture, place: ChunkLocation, stored: &StoredRecord<'_>) -> Result<&[u8], Error> {
        let (source, length) = (capture.source(), body_length(capture, place, stored)?);
        self.body.clear();
        self.body.try_reserve_exact(length).map_err(|_| source.unreadable(io::ErrorKind::OutOfMemory.into()))?;

        let mut inline = stored.inline;
        for splice in &stored.splices {
            let gap = inline.split_off(..splice.gap as usize).ok_or_else(|| source.damaged(place, MALFORMED))?;
            let payload = self.cache.get(source, &capture.index().payload_chunks, splice.payload)?;
            let payload =
                payload.ok_or_else(|| source.damaged(place, "names a payload that the file does not have"))?;
            self.body.extend_from_slice(gap);
            self.body.extend_from_slice(payload);
        }
        self.body.extend_from_slice(inline);
        Ok(&self.body)
    }
}
