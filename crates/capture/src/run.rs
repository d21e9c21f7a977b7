//! Writes one range of consecutive frames to a file.

use std::ops::Range;

use tempfile::TempPath;
use vkscope_capture_format::{Record, Writer};
use vkscope_registry::{Arguments, args};
use vkscope_state::snapshot::LiveObjects;

use super::destination::Destination;
use crate::Error;
use vkscope_capture_format::{Capture, Error as FileError, Header, Summary};

pub(super) struct Run {
    writer: Writer,
    file: TempPath,
    /// Its number in the whole run. Unknown until the snapshot is complete.
    first_frame: Option<u32>,
    has_snapshot: bool,
    has_frames: bool,
    has_frame_end: bool,
    /// Whether there has been a submit since the last end of a frame.
    has_open_frame: bool,
}

/// A capture under its temporary name.
pub(super) struct Written {
    pub file: TempPath,
    pub summary: Summary,
    pub problem: Option<String>,
}

impl Run {
    pub fn new(destination: &Destination, header: Header, has_snapshot: bool) -> Result<Self, FileError> {
        let file = destination.temporary_file()?;
        let mut writer = Writer::create(&file, header)?;
        writer.favor_speed();
        Ok(Self {
            writer,
            file,
            first_frame: (!has_snapshot).then_some(1),
            has_snapshot,
            has_frames: !has_snapshot,
            has_frame_end: false,
            has_open_frame: false,
        })
    }

    pub fn is_in_snapshot(&self) -> bool {
        self.first_frame.is_none()
    }

    pub fn has_snapshot(&self) -> bool {
        self.has_snapshot
    }

    /// False if nothing came after the trim point but the program's clean-up.
    pub fn has_frames(&self) -> bool {
        self.has_frames
    }

    pub fn append(&mut self, record: &Record, payloads: &[Range<usize>]) -> Result<(), FileError> {
        match *record {
            Record::SnapshotEnd { frame } => self.first_frame = Some(frame),
            Record::FrameEnd | Record::Call { command: args::QueueSubmit::ID | args::QueueSubmit2::ID, .. } => {
                self.has_frames = true;
                self.has_open_frame = *record != Record::FrameEnd;
                self.has_frame_end |= !self.has_open_frame;
            }
            _ => {}
        }
        self.writer.append(record, payloads)
    }

    /// Makes a frame of the submits after the last present, which would otherwise belong to none.
    pub fn end_open_frame(&mut self) -> Result<(), FileError> {
        if self.has_frame_end && self.has_open_frame { self.append(&Record::FrameEnd, &[]) } else { Ok(()) }
    }

    pub fn flush(&mut self) -> Result<(), FileError> {
        self.writer.flush()
    }

    /// Closes the file as it was recorded. Fails only if nothing at all could be saved.
    pub fn finish(self, note: Option<String>, mut problem: Option<String>) -> Result<Written, FileError> {
        let _span = tracing::debug_span!("finish the capture").entered();
        let Self { mut writer, file, .. } = self;
        let noted = note.map_or(Ok(()), |note| writer.append(&Record::Note(&note), &[]));
        let summary = match noted.and_then(|()| writer.finish()) {
            Ok(summary) => summary,
            Err(error) => match Capture::open(&file) {
                Ok(recovered) if recovered.summary().calls > 0 => {
                    problem = problem.or(Some(reason(error)));
                    recovered.summary().clone()
                }
                _ => return Err(error),
            },
        };
        Ok(Written { file, summary, problem })
    }
}

impl Written {
    /// Makes a file that stands alone of this one, which begins with contents. `live_objects` has taken all before it.
    pub fn with_initial_state(
        &self,
        live_objects: &LiveObjects,
        destination: &Destination,
        notes: &[String],
    ) -> Result<Self, Error> {
        let file = destination.temporary_file()?;
        let mut writer = Writer::create(&file, self.summary.header.clone())?;
        live_objects.write(&Capture::open(&self.file)?, &mut writer).map_err(trim_failed)?;
        notes.iter().try_for_each(|note| writer.append(&Record::Note(note), &[]))?;
        Ok(Self { file, summary: writer.finish()?, problem: self.problem.clone() })
    }

    /// Brings `live_objects` up to the end of this run.
    pub fn feed_to(&self, live_objects: &mut LiveObjects) -> Result<(), Error> {
        let capture = Capture::open(&self.file)?;
        let (mut records, mut is_in_snapshot) = (capture.records(), self.summary.snapshot.is_some());
        while let Some((_, record)) = records.next()? {
            if !is_in_snapshot {
                live_objects.take(&record).map_err(trim_failed)?;
            }
            is_in_snapshot &= !matches!(record, Record::SnapshotEnd { .. });
        }
        Ok(())
    }
}

fn trim_failed(error: vkscope_state::snapshot::Error) -> Error {
    match error {
        vkscope_state::snapshot::Error::File(error) => error.into(),
        other => Error::System { action: "trim the run to its frames", cause: std::io::Error::other(other) },
    }
}

/// The error without the temporary file's name.
pub(super) fn reason(error: FileError) -> String {
    match error {
        FileError::Write { cause, .. } => format!("cannot write the file: {cause}"),
        other => other.to_string(),
    }
}
