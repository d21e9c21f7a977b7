//! Writing a file.

use std::ops::Range;
use std::path::Path;

use super::chunk::{Kind, Sink};
use super::index::{Index, RecordChunk, Tally};
use super::payload::{MAX_PAYLOAD_BYTES, MIN_PAYLOAD_BYTES, PayloadStore};
use super::stored::{Splice, StoredRecord};
use super::{Completeness, Error, Header, Summary};
use crate::record::{Head, MAX_RECORD_BYTES, Record, encode_to_vec};

/// A chunk of records is closed once it has this many bytes.
const RECORD_CHUNK_BYTES: usize = 4 << 20;
/// A body with more than this outside its payloads becomes payloads as a whole, so that any record fits in a chunk.
const MAX_INLINE_BYTES: usize = 1 << 20;
/// See [`Writer::favor_speed`].
const WELL_COMPRESSED_BYTES: usize = 32 << 20;

/// Writes a capture file. If it is dropped unfinished, the file can be read up to the last chunk that was written.
pub struct Writer {
    sink: Sink,
    header: Header,
    tally: Tally,
    payloads: PayloadStore,
    record_chunks: Vec<RecordChunk>,
    open_chunk: Vec<u8>,
    /// The number of calls and of frame ends before the open chunk.
    written: (u64, u64),
}

impl Writer {
    /// Creates the file at `path`, or empties the one that is there.
    pub fn create(path: impl AsRef<Path>, header: Header) -> Result<Self, Error> {
        let mut sink = Sink::create(path.as_ref())?;
        sink.append(Kind::Header, &encode_to_vec(&header))?;
        Ok(Self {
            sink,
            header,
            tally: Tally::default(),
            payloads: PayloadStore::default(),
            record_chunks: Vec::new(),
            open_chunk: Vec::new(),
            written: (0, 0),
        })
    }

    /// For a file that is written while its program runs: once it is large, it is compressed faster and less.
    pub fn favor_speed(&mut self) {
        self.sink.fast_after = Some(WELL_COMPRESSED_BYTES);
    }

    /// Adds a record.
    ///
    /// `payloads` are the spans of a call's or query's arguments that may recur, such as shader code, in ascending
    /// order. They change only the size of the file; one that is short, out of order or out of bounds is ignored.
    pub fn append(&mut self, record: &Record<'_>, payloads: &[Range<usize>]) -> Result<(), Error> {
        if let &Record::Call { thread, command, arguments } = record
            && arguments.len() < MIN_PAYLOAD_BYTES
        {
            self.count(record)?;
            StoredRecord::write_call(thread, command, arguments, &mut self.open_chunk);
            return self.flush_if_full();
        }
        let (head, body) = record.split();
        let is_text = matches!(head, Head::Device | Head::Note);
        if body.len() > if is_text { MAX_INLINE_BYTES } else { MAX_RECORD_BYTES } {
            return Err(self.sink.over_limit("the size of a record"));
        }
        let spans = if is_text { Vec::new() } else { payload_spans(head, body.len(), payloads) };

        let (mut splices, mut inline, mut position) = (Vec::new(), Vec::new(), 0);
        for span in &spans {
            inline.extend_from_slice(&body[position..span.start]);
            let mut gap = (span.start - position) as u32;
            for piece in body[span.clone()].chunks(MAX_PAYLOAD_BYTES) {
                splices.push(Splice { gap, payload: self.payloads.store(piece, &mut self.sink)? });
                gap = 0;
            }
            position = span.end;
        }
        let inline = if spans.is_empty() {
            &*body
        } else {
            inline.extend_from_slice(&body[position..]);
            &inline
        };

        self.count(record)?;
        StoredRecord { head, splices, inline }.write(&mut self.open_chunk);
        self.flush_if_full()
    }

    fn count(&mut self, record: &Record<'_>) -> Result<(), Error> {
        if self.tally.count(record) { Ok(()) } else { Err(self.sink.over_limit("the number of different commands")) }
    }

    fn flush_if_full(&mut self) -> Result<(), Error> {
        if self.open_chunk.len() >= RECORD_CHUNK_BYTES { self.flush() } else { Ok(()) }
    }

    /// Closes the open chunks, so that every record so far can be recovered even if the file is never finished.
    pub fn flush(&mut self) -> Result<(), Error> {
        // Payloads go first: a file that is truncated anywhere must have the payloads of all its records.
        self.payloads.flush(&mut self.sink)?;
        if !self.open_chunk.is_empty() {
            let place = self.sink.append(Kind::Records, &self.open_chunk)?;
            let (calls_before, frame_ends_before) = self.written;
            self.record_chunks.push(RecordChunk { place, calls_before, frame_ends_before });
            self.written = (self.tally.calls, self.tally.frame_ends);
            self.open_chunk.clear();
        }
        Ok(())
    }

    /// Writes the index, and waits until the file is on the disk.
    pub fn finish(mut self) -> Result<Summary, Error> {
        self.flush()?;
        let index =
            Index { tally: self.tally, record_chunks: self.record_chunks, payload_chunks: self.payloads.chunks };
        self.sink.close(&encode_to_vec(&(&index, index.tally.appendix)))?;
        Ok(index.tally.summarize(self.header, Completeness::Closed))
    }
}

/// The parts of a body to store as payloads: ascending, apart, and within `length`.
fn payload_spans(head: Head, length: usize, suggested: &[Range<usize>]) -> Vec<Range<usize>> {
    let mut spans: Vec<Range<usize>> = Vec::new();
    if length < MIN_PAYLOAD_BYTES {
        return spans;
    }
    for span in suggested {
        let free_from = spans.last().map_or(0, |last| last.end);
        if span.start >= free_from && span.end <= length && span.len() >= MIN_PAYLOAD_BYTES {
            spans.push(span.clone());
        }
    }
    let inline_bytes = length - spans.iter().map(Range::len).sum::<usize>();
    if head.has_contents() || inline_bytes > MAX_INLINE_BYTES {
        spans.clear();
        spans.push(0..length);
    }
    spans
}
