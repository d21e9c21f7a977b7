//! Moving one process's records from its ring to its file.

use std::time::{Duration, Instant};

use tempfile::TempPath;
use vkscope_format::spool::{Consumer, Ending};
use vkscope_format::{Record, Writer};

use crate::{Capture, FileError, Header, Summary};

/// Keeps one busy process from starving the others.
const RECORDS_PER_TURN: usize = 4096;
/// The most that is lost if `vkscope` itself is killed.
const FLUSH_INTERVAL: Duration = Duration::from_secs(2);

pub(super) enum Turn {
    Busy,
    Idle,
    Ended,
}

pub(super) struct Stream {
    consumer: Consumer,
    writer: Writer,
    file: TempPath,
    flushed: Instant,
    is_cut_off: bool,
    problem: Option<String>,
}

/// A capture under its temporary name.
pub(super) struct Written {
    pub file: TempPath,
    pub summary: Summary,
    pub problem: Option<String>,
}

impl Stream {
    pub fn new(consumer: Consumer, file: TempPath, command_line: Vec<String>) -> Result<Self, FileError> {
        tracing::debug!("recording {} (process {})", consumer.process_name(), consumer.process_id());
        let writer = Writer::create(&file, Header::new(command_line, consumer.process_name()))?;
        Ok(Self { consumer, writer, file, flushed: Instant::now(), is_cut_off: false, problem: None })
    }

    pub fn process(&self) -> String {
        format!("{} (process {})", self.consumer.process_name(), self.consumer.process_id())
    }

    pub fn take_turn(&mut self) -> Turn {
        self.copy_records().unwrap_or_else(|problem| {
            self.problem = Some(problem);
            Turn::Ended
        })
    }

    fn copy_records(&mut self) -> Result<Turn, String> {
        if self.flushed.elapsed() >= FLUSH_INTERVAL {
            self.writer.flush().map_err(reason)?;
            self.flushed = Instant::now();
        }
        for _ in 0..RECORDS_PER_TURN {
            let Some(entry) = self.consumer.poll().map_err(|error| error.to_string())? else {
                return match self.consumer.ending() {
                    None => Ok(Turn::Idle),
                    Some(Ending::ProducerGone) => Ok(Turn::Ended),
                    Some(Ending::Stopped) if self.is_cut_off => Ok(Turn::Ended),
                    Some(Ending::Stopped) => Err("the process lost touch with vkscope".into()),
                };
            };
            self.writer.append(&entry.record, &entry.payloads).map_err(reason)?;
        }
        Ok(Turn::Busy)
    }

    /// Ends the recording of a process that runs on. What it has recorded so far is still copied.
    pub fn stop(&mut self) {
        self.is_cut_off = self.consumer.stop();
    }

    /// Fails only if nothing at all could be saved.
    pub fn finish(self) -> Result<Written, FileError> {
        let Self { consumer, mut writer, file, mut problem, is_cut_off, .. } = self;
        let note = match &problem {
            Some(problem) => Some(format!("the recording ends early: {problem}")),
            None => is_cut_off.then(|| "the recording was ended while the process ran on".into()),
        };
        drop(consumer);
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

/// The error without the temporary file's name.
fn reason(error: FileError) -> String {
    match error {
        FileError::Write { cause, .. } => format!("cannot write the file: {cause}"),
        other => other.to_string(),
    }
}
