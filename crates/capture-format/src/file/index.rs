//! The index and summary of a capture, which can be read without its records, and how they are computed from those.

use std::collections::BTreeMap;
use std::time::SystemTime;

use serde::{Deserialize, Serialize};

use super::Error;
use super::chunk::{ChunkLocation, Kind, Source, Unpacker};
use super::stored::{MALFORMED, StoredRecord};
use crate::record::{CallIndex, DeviceInfo, Record};

/// The index lists this many different notes and as many devices, each of at most [`MAX_LISTED_BYTES`].
const MAX_LISTED: usize = 1024;
const MAX_LISTED_BYTES: usize = 4096;
const MAX_COMMANDS: usize = 65_536;

/// How a capture came to be.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Header {
    /// The command that was run. It may have started the recorded process rather than been it.
    pub command_line: Vec<String>,
    /// The file name of the recorded process's executable.
    pub process_name: String,
    pub vkscope_version: String,
    /// When recording began, in seconds since 1970 UTC.
    pub time: u64,
}

impl Header {
    /// The header of a capture that this version of vkscope begins now.
    #[doc(hidden)]
    pub fn new(command_line: Vec<String>, process_name: String) -> Self {
        let time = SystemTime::UNIX_EPOCH.elapsed().map_or(0, |elapsed| elapsed.as_secs());
        Self { command_line, process_name, vkscope_version: env!("CARGO_PKG_VERSION").into(), time }
    }
}

/// Whether a file has all that its writer meant it to have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Completeness {
    Closed,
    /// The file has no sound index at its end. It is read up to its last whole chunk, and `ignored_bytes` follow that.
    Recovered {
        ignored_bytes: u64,
    },
}

/// The initial state that a capture restores before its first frame, if it does not begin where the program did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Snapshot {
    /// The number that the file's first frame had in the whole run.
    pub first_frame: u32,
    /// The last call that only restores the initial state.
    pub last_call: CallIndex,
}

/// What a capture holds.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Summary {
    pub header: Header,
    /// Each different device, in order of first use.
    pub devices: Vec<DeviceInfo>,
    /// Each different note, in order of first appearance.
    pub notes: Vec<String>,
    /// The number of calls, by command id.
    pub call_counts: BTreeMap<u32, u64>,
    pub calls: u64,
    /// The number of frame ends, or 1 if there are calls but no frame end.
    pub frames: u64,
    pub snapshot: Option<Snapshot>,
    /// The number of frame hashes and memory hashes.
    pub hashes: u64,
    pub completeness: Completeness,
}

/// A chunk of records, with the number of calls and frame ends before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct RecordChunk {
    pub place: ChunkLocation,
    pub calls_before: u64,
    pub frame_ends_before: u64,
}

/// Running totals over records.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Tally {
    pub calls: u64,
    pub frame_ends: u64,
    call_counts: BTreeMap<u32, u64>,
    devices: Vec<DeviceInfo>,
    notes: Vec<String>,
    #[serde(skip)]
    pub appendix: Appendix,
}

/// Totals that follow the index proper, and that a file may lack.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Appendix {
    snapshot: Option<Snapshot>,
    hashes: u64,
}

impl Tally {
    /// Returns false, and counts nothing, if the record's command is one more than a capture may use.
    #[must_use]
    pub fn count(&mut self, record: &Record<'_>) -> bool {
        match record {
            Record::Call { command, .. } => {
                if self.call_counts.len() >= MAX_COMMANDS && !self.call_counts.contains_key(command) {
                    return false;
                }
                *self.call_counts.entry(*command).or_default() += 1;
                self.calls += 1;
            }
            Record::FrameEnd => self.frame_ends += 1,
            Record::Device(device) => {
                let [name, driver_name, driver_info] =
                    [&device.name, &device.driver_name, &device.driver_info].map(|text| shortened(text));
                list_once(&mut self.devices, DeviceInfo { name, driver_name, driver_info, ..*device });
            }
            Record::Note(text) => list_once(&mut self.notes, shortened(text)),
            Record::SnapshotEnd { frame } => {
                self.appendix.snapshot = Some(Snapshot { first_frame: *frame, last_call: CallIndex(self.calls) });
            }
            Record::FrameHash { .. } | Record::MemoryHash { .. } => self.appendix.hashes += 1,
            Record::Query { .. }
            | Record::Outcome { .. }
            | Record::MemoryWrite { .. }
            | Record::MemoryWrites { .. }
            | Record::SourceBlock { .. }
            | Record::BuildInput { .. }
            | Record::BufferContents { .. }
            | Record::ImageContents { .. } => {}
        }
        true
    }

    pub fn summarize(&self, header: Header, completeness: Completeness) -> Summary {
        Summary {
            header,
            devices: self.devices.clone(),
            notes: self.notes.clone(),
            call_counts: self.call_counts.clone(),
            calls: self.calls,
            frames: self.frame_ends.max(self.calls.min(1)),
            snapshot: self.appendix.snapshot,
            hashes: self.appendix.hashes,
            completeness,
        }
    }
}

fn shortened(text: &str) -> String {
    (0..=text.len().min(MAX_LISTED_BYTES)).rev().find_map(|end| text.get(..end)).unwrap_or_default().into()
}

fn list_once<T: PartialEq>(list: &mut Vec<T>, item: T) {
    if list.len() < MAX_LISTED && !list.contains(&item) {
        list.push(item);
    }
}

/// The contents of the last chunk of a file. The order of the fields is part of the file format.
#[derive(Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Index {
    pub tally: Tally,
    pub record_chunks: Vec<RecordChunk>,
    pub payload_chunks: Vec<ChunkLocation>,
}

impl Index {
    /// Works out the index from the whole chunks of a file, and returns it with the place where they end.
    pub fn rebuild(source: &Source, mut progress: impl FnMut(u64)) -> Result<(Self, ChunkLocation), Error> {
        let (mut index, mut place) = (Self::default(), ChunkLocation::FIRST);
        let (mut unpacker, mut content) = (Unpacker::default(), Vec::new());
        while let Some(chunk) = source.chunk_at(place)? {
            match chunk.kind {
                Kind::Header if place == ChunkLocation::FIRST => {}
                Kind::Header => return Err(source.damaged(place, "is a second header")),
                Kind::Payloads => index.payload_chunks.push(place),
                Kind::Records => {
                    unpacker.unpack(source, &chunk, &mut content)?;
                    index.add_records(place, &content).map_err(|reason| source.damaged(place, reason))?;
                }
                Kind::Index => break,
            }
            place = chunk.next_place();
            progress(place.offset);
        }
        Ok((index, place))
    }

    fn add_records(&mut self, place: ChunkLocation, mut content: &[u8]) -> Result<(), &'static str> {
        let Tally { calls: calls_before, frame_ends: frame_ends_before, .. } = self.tally;
        self.record_chunks.push(RecordChunk { place, calls_before, frame_ends_before });
        while !content.is_empty() {
            let stored = StoredRecord::read(&mut content).ok_or(MALFORMED)?;
            // The tally looks only into notes and devices, which have no payloads.
            if !self.tally.count(&Record::join(stored.head, stored.inline).ok_or(MALFORMED)?) {
                return Err("uses more than 65,536 different commands");
            }
        }
        Ok(())
    }
}
