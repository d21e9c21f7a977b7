//! Moving one process's records from its ring to its files.

use std::io;
use std::time::{Duration, Instant};

use vkscope_format::Record;
use vkscope_format::spool::{ChosenFrames, Consumer, EARLY_END, Ending};
use vkscope_snapshot::Sieve;

use super::destination::Destination;
use super::run::{Run, Written, reason};
use crate::{Error, FileError, Header};

/// Keeps one busy process from starving the others.
const RECORDS_PER_TURN: usize = 4096;
/// The most that is lost if `vkscope` itself is killed.
const FLUSH_INTERVAL: Duration = Duration::from_secs(2);

pub(super) enum Turn {
    Busy,
    Idle,
    /// A run of frames has ended, and the process goes on.
    Ran(Box<Result<Written, Error>>),
    Ended,
}

pub(super) struct Stream {
    consumer: Consumer,
    header: Header,
    /// Has taken all before `run`, or else all so far. Unused if the whole process is captured.
    sieve: Box<Sieve>,
    run: Option<Run>,
    /// How many runs have yet to end.
    runs_left: usize,
    frames_ended: u64,
    /// The number of the latest trigger that the process was told of.
    pub trigger: Option<u64>,
    flushed: Instant,
    is_cut_off: bool,
    problem: Option<String>,
}

impl Stream {
    pub fn new(
        consumer: Consumer,
        destination: &Destination,
        frames: &ChosenFrames,
        command_line: Vec<String>,
    ) -> Result<Self, FileError> {
        tracing::debug!("recording {} (process {})", consumer.process_name(), consumer.process_id());
        let header = Header::new(command_line, consumer.process_name());
        Ok(Self {
            run: frames.begin_at_the_start().then(|| Run::new(destination, header.clone(), false)).transpose()?,
            runs_left: match frames {
                ChosenFrames::All => 1,
                ChosenFrames::Runs(runs) => runs.len(),
                ChosenFrames::OnDemand => usize::MAX,
            },
            consumer,
            header,
            sieve: Box::default(),
            frames_ended: 0,
            trigger: None,
            flushed: Instant::now(),
            is_cut_off: false,
            problem: None,
        })
    }

    pub fn process(&self) -> String {
        format!("{} (process {})", self.consumer.process_name(), self.consumer.process_id())
    }

    pub fn frames_ended(&self) -> u64 {
        self.frames_ended
    }

    /// Asks for the next frames, in place of any request that the process has yet to take. 0 asks for none.
    pub fn request(&self, frames: u32) {
        self.consumer.request(frames);
    }

    pub fn take_turn(&mut self, destination: &Destination) -> Turn {
        self.copy_records(destination).unwrap_or_else(|problem| {
            self.problem = Some(problem);
            Turn::Ended
        })
    }

    fn copy_records(&mut self, destination: &Destination) -> Result<Turn, String> {
        if self.runs_left == 0 {
            return Ok(Turn::Ended);
        }
        if let Some(run) = self.run.as_mut().filter(|_| self.flushed.elapsed() >= FLUSH_INTERVAL) {
            run.flush().map_err(reason)?;
            self.flushed = Instant::now();
        }
        for _ in 0..RECORDS_PER_TURN {
            let Some(entry) = self.consumer.poll().map_err(|error| error.to_string())? else {
                if self.consumer.is_at_mark() {
                    return self.pass_mark(destination);
                }
                return match self.consumer.ending() {
                    None => Ok(Turn::Idle),
                    Some(Ending::ProducerGone) => Ok(Turn::Ended),
                    Some(Ending::Stopped) if self.is_cut_off => Ok(Turn::Ended),
                    Some(Ending::Stopped) => Err("the process lost touch with vkscope".into()),
                };
            };
            self.frames_ended += u64::from(entry.record == Record::FrameEnd);
            // Other threads go on recording commands during a snapshot, and those belong before it.
            let is_call = matches!(entry.record, Record::Call { .. } | Record::Outcome { .. } | Record::Device(_));
            match (&mut self.run, &entry.record) {
                (Some(run), record) if !(run.is_in_snapshot() && is_call) => {
                    run.append(record, &entry.payloads).map_err(reason)?;
                }
                (_, Record::Note(note)) if note.starts_with(EARLY_END) => return Err(note[EARLY_END.len()..].into()),
                (_, record) => self.sieve.take(record).map_err(|error| error.to_string())?,
            }
        }
        Ok(Turn::Busy)
    }

    fn pass_mark(&mut self, destination: &Destination) -> Result<Turn, String> {
        let Some(run) = self.run.take() else {
            self.run = Some(Run::new(destination, self.header.clone(), true).map_err(reason)?);
            return Ok(Turn::Busy);
        };
        self.runs_left -= 1;
        let has_snapshot = run.has_snapshot();
        let recorded = run.finish(None, None).map_err(reason)?;
        let staged = has_snapshot.then(|| recorded.staged(&self.sieve, destination));
        if self.runs_left > 0 {
            let poured = recorded.pour_into(&mut self.sieve).map_err(|error| error.to_string());
            self.problem = recorded.problem.clone().or(poured.err());
            if self.problem.is_some() {
                self.runs_left = 0;
            }
        }
        Ok(Turn::Ran(Box::new(staged.unwrap_or(Ok(recorded)))))
    }

    /// Ends the recording of a process that runs on. What it has recorded so far is still copied.
    pub fn stop(&mut self) {
        self.is_cut_off = self.consumer.stop();
    }

    /// Saves the run that the process was in, if any.
    pub fn finish(self, destination: &Destination) -> Result<Option<Written>, Error> {
        let process = self.process();
        let Self { consumer, sieve, run, problem, is_cut_off, .. } = self;
        drop(consumer);
        let given_up = |problem: &str| Error::System {
            action: "go on recording",
            cause: io::Error::other(format!("{process}: {problem}")),
        };
        let Some(run) = run.filter(Run::has_frames) else {
            return problem.map_or(Ok(None), |problem| Err(given_up(&problem)));
        };
        let note = match &problem {
            Some(problem) => Some(format!("{EARLY_END}{problem}")),
            None => is_cut_off.then(|| "the recording was ended while the process ran on".into()),
        };
        let has_snapshot = run.has_snapshot();
        let recorded = run.finish(note, problem)?;
        match (has_snapshot, &recorded.problem) {
            (false, _) => Ok(Some(recorded)),
            (true, Some(problem)) if recorded.summary.snapshot.is_none() => Err(given_up(problem)),
            (true, _) => recorded.staged(&sieve, destination).map(Some),
        }
    }
}
