//! Moving one process's records from its ring to its files.

use std::io;
use std::path::Path;
use std::time::{Duration, Instant, SystemTime};

use vkscope_capture_format::Record;
use vkscope_capture_format::ring_buffer::{
    ChosenFrames, Consumer, EARLY_END, Ending, Mark, Plan, Request, SavedFile, X11Window,
};
use vkscope_state::snapshot::LiveObjects;

use super::destination::Destination;
use super::run::{Run, Written, reason};
use crate::Error;
use vkscope_capture_format::{Error as FileError, Header};

/// Keeps one busy process from starving the others.
const RECORDS_PER_TURN: usize = 4096;
/// The most that is lost if `vkscope` itself is killed.
const FLUSH_INTERVAL: Duration = Duration::from_secs(2);

pub(super) enum Polled {
    Busy,
    Idle,
    /// A run of frames has ended, and the process goes on. It must be told what became of the run.
    Ran(Box<Result<Written, Error>>),
    /// A region of the program could not be captured.
    Missed(Error),
    Window(X11Window),
    Ended,
}

pub(super) struct Stream {
    consumer: Consumer,
    header: Header,
    /// Has taken all before `run`, or else all so far. Unused if the whole process is captured.
    live_objects: Box<LiveObjects>,
    run: Option<Run>,
    /// Those that belong to `run` alone.
    notes: Vec<String>,
    /// How many runs have yet to end.
    runs_left: usize,
    frames_ended: u64,
    /// What the process was last asked for, once it has been told anything.
    request: Option<Option<Request>>,
    /// The number of the request that the current run serves.
    served: Option<u32>,
    has_regions: bool,
    flushed: Instant,
    is_cut_off: bool,
    problem: Option<String>,
}

impl Stream {
    pub fn new(
        consumer: Consumer,
        destination: &Destination,
        plan: &Plan,
        command_line: Vec<String>,
    ) -> Result<Self, FileError> {
        tracing::debug!("recording {} (process {})", consumer.process_name(), consumer.process_id());
        let (header, frames) = (Header::new(command_line, consumer.process_name()), &plan.frames);
        Ok(Self {
            run: frames.begin_at_the_start().then(|| Run::new(destination, header.clone(), false)).transpose()?,
            runs_left: match frames {
                ChosenFrames::All => 1,
                ChosenFrames::Runs(runs) => runs.len(),
                ChosenFrames::OnDemand => usize::MAX,
            },
            consumer,
            header,
            live_objects: Box::default(),
            notes: Vec::new(),
            frames_ended: 0,
            request: None,
            served: None,
            has_regions: plan.obeys_program,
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

    /// Takes the place of any request that the process has yet to take. It gets none twice.
    pub fn request(&mut self, request: Option<Request>) {
        if self.request.replace(request) != Some(request) {
            self.consumer.request(request);
        }
    }

    /// The number of the request that the latest run was captured for.
    pub fn served(&self) -> Option<u32> {
        self.served
    }

    /// Tells the process where its latest run was saved, if anywhere.
    pub fn answer(&self, path: Option<&Path>) {
        let time = SystemTime::UNIX_EPOCH.elapsed().map_or(0, |elapsed| elapsed.as_secs());
        self.consumer.answer(path.map(|path| SavedFile { path: path.as_os_str().as_encoded_bytes().into(), time }));
    }

    pub fn poll(&mut self, destination: &Destination) -> Polled {
        self.copy_records(destination).unwrap_or_else(|problem| {
            self.problem = Some(problem);
            Polled::Ended
        })
    }

    fn copy_records(&mut self, destination: &Destination) -> Result<Polled, String> {
        if self.runs_left == 0 {
            return Ok(Polled::Ended);
        }
        if let Some(run) = self.run.as_mut().filter(|_| self.flushed.elapsed() >= FLUSH_INTERVAL) {
            run.flush().map_err(reason)?;
            self.flushed = Instant::now();
        }
        for _ in 0..RECORDS_PER_TURN {
            let Some(entry) = self.consumer.poll().map_err(|error| error.to_string())? else {
                if let Some(mark) = self.consumer.take_mark() {
                    return self.pass_mark(mark, destination);
                }
                return match self.consumer.ending() {
                    None => Ok(Polled::Idle),
                    Some(Ending::ProducerGone) => Ok(Polled::Ended),
                    Some(Ending::Stopped) if self.is_cut_off => Ok(Polled::Ended),
                    Some(Ending::Stopped) => Err("the process lost touch with vkscope".into()),
                };
            };
            self.frames_ended += u64::from(entry.record == Record::FrameEnd);
            // Other threads go on recording commands during a snapshot, and those belong before it.
            let is_call = matches!(entry.record, Record::Call { .. } | Record::Outcome { .. } | Record::Device(_));
            match (&mut self.run, &entry.record) {
                (_, record @ Record::BuildInput { .. }) => {
                    self.live_objects.take(record).map_err(|error| error.to_string())?
                }
                (Some(run), record) if !(run.is_in_snapshot() && is_call) => {
                    run.append(record, &entry.payloads).map_err(reason)?;
                }
                (_, Record::Note(note)) if note.starts_with(EARLY_END) => return Err(note[EARLY_END.len()..].into()),
                (_, record) => self.live_objects.take(record).map_err(|error| error.to_string())?,
            }
        }
        Ok(Polled::Busy)
    }

    fn pass_mark(&mut self, mark: Mark, destination: &Destination) -> Result<Polled, String> {
        match mark {
            Mark::Begin { request } => {
                self.run = Some(Run::new(destination, self.header.clone(), true).map_err(reason)?);
                self.served = request;
                Ok(Polled::Busy)
            }
            Mark::Notes(notes) => {
                self.notes = notes;
                Ok(Polled::Busy)
            }
            Mark::End => self.end_run(true, destination),
            Mark::Discard => self.end_run(false, destination),
            Mark::Missed { cause } => {
                let cause = io::Error::other(format!("{}: {cause}", self.process()));
                Ok(Polled::Missed(Error::System { action: "capture a region", cause }))
            }
            Mark::Window(window) => Ok(Polled::Window(window)),
        }
    }

    /// Even if the run is not kept, later snapshots need the objects that it made.
    fn end_run(&mut self, is_kept: bool, destination: &Destination) -> Result<Polled, String> {
        let mut run = self.run.take().ok_or("the process ended a run that it had not begun")?;
        if self.has_regions {
            run.end_open_frame().map_err(reason)?;
        }
        self.runs_left -= 1;
        let has_snapshot = run.has_snapshot();
        let recorded = run.finish(None, None).map_err(reason)?;
        let notes = std::mem::take(&mut self.notes);
        let trimmed =
            (is_kept && has_snapshot).then(|| recorded.with_initial_state(&self.live_objects, destination, &notes));
        if self.runs_left > 0 {
            let fed = recorded.feed_to(&mut self.live_objects).map_err(|error| error.to_string());
            self.problem = recorded.problem.clone().or(fed.err());
            if self.problem.is_some() {
                self.runs_left = 0;
            }
        }
        Ok(if is_kept { Polled::Ran(Box::new(trimmed.unwrap_or(Ok(recorded)))) } else { Polled::Busy })
    }

    /// Ends the recording of a process that runs on. What it has recorded so far is still copied.
    pub fn stop(&mut self) {
        self.is_cut_off = self.consumer.stop();
    }

    /// Saves the run that the process was in, if any.
    pub fn finish(self, destination: &Destination) -> Result<Option<Written>, Error> {
        let process = self.process();
        let Self { consumer, live_objects, run, notes, problem, is_cut_off, has_regions, .. } = self;
        drop(consumer);
        let given_up = |problem: &str| Error::System {
            action: "go on recording",
            cause: io::Error::other(format!("{process}: {problem}")),
        };
        let Some(mut run) = run.filter(Run::has_frames) else {
            return problem.map_or(Ok(None), |problem| Err(given_up(&problem)));
        };
        let note = match &problem {
            Some(problem) => Some(format!("{EARLY_END}{problem}")),
            None => is_cut_off.then(|| "the recording was ended while the process ran on".into()),
        };
        let has_snapshot = run.has_snapshot();
        if has_regions && problem.is_none() {
            run.end_open_frame()?;
        }
        let recorded = run.finish(note, problem)?;
        match (has_snapshot, &recorded.problem) {
            (false, _) => Ok(Some(recorded)),
            (true, Some(problem)) if recorded.summary.snapshot.is_none() => Err(given_up(problem)),
            (true, _) => recorded.with_initial_state(&live_objects, destination, &notes).map(Some),
        }
    }
}
