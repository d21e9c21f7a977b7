//! Questions to a worker, and its answers.
//!
//! A question is one message of JSON. Its answer is any number of parts, and then a last reply or a refusal. Each of those
//! is one message: a byte that tells which, a line of JSON, and any bytes. A new question makes the worker cut short the
//! answer that it is giving, and the client skips what is left of that.

use std::path::PathBuf;
use std::process::Command;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::channel;
use std::{fmt, io, thread};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{Channel, Ending, Link, Setup, Silence, Worker};

/// If it is set, a command that fails also prints a `kind:` line.
pub const KIND_VARIABLE: &str = "VKSCOPE_ERROR_KINDS";

const PART: u8 = b'+';
const LAST: u8 = b'=';
const REFUSAL: u8 = b'!';

/// Why there is no answer, as a command would print it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Refusal {
    pub message: String,
    pub suggestions: Vec<String>,
    /// For a caller that tells failures apart.
    pub kind: Option<String>,
}

impl From<String> for Refusal {
    fn from(message: String) -> Self {
        Self { message, ..Self::default() }
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.message)?;
        self.suggestions.iter().try_for_each(|suggestion| write!(out, "\n  try: {suggestion}"))
    }
}

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("cannot start a worker process: {0}")]
    Start(String),
    /// The worker lives.
    #[error("{0}")]
    Refused(Refusal),
    /// The worker crashed, failed or was killed.
    #[error("{0}")]
    Ended(Refusal),
    /// The caller stopped waiting, and the worker was killed.
    #[error("interrupted")]
    Interrupted,
}

fn damaged(cause: impl fmt::Display) -> Error {
    Error::Ended(format!("the worker's answer is damaged: {cause}").into())
}

/// One message of an answer.
pub struct Reply {
    message: Vec<u8>,
    line_end: usize,
}

impl Reply {
    fn parse(message: Vec<u8>) -> Result<Self, Error> {
        let line_end = message.iter().position(|byte| *byte == b'\n').filter(|position| *position > 0);
        Ok(Self { line_end: line_end.ok_or_else(|| damaged("it has no JSON"))?, message })
    }

    pub fn is_last(&self) -> bool {
        self.message[0] != PART
    }

    pub fn json(&self) -> &[u8] {
        &self.message[1..self.line_end]
    }

    pub fn value<A: DeserializeOwned>(&self) -> Result<A, Error> {
        serde_json::from_slice(self.json()).map_err(damaged)
    }

    pub fn bytes(&self) -> &[u8] {
        &self.message[self.line_end + 1..]
    }
}

/// Starts a worker for the first question, and another for the first question after that has ended.
pub struct Client {
    program: PathBuf,
    setup: Setup,
    /// With the number of its questions whose last reply has not been received.
    worker: Option<(Worker, usize)>,
}

impl Client {
    pub fn new(program: PathBuf, setup: Setup) -> Self {
        Self { program, setup, worker: None }
    }

    /// Whether the next question goes to the worker that had the last one.
    pub fn is_running(&mut self) -> bool {
        self.worker.as_mut().is_some_and(|(worker, _)| worker.is_running())
    }

    /// For an answer that has no parts and no bytes.
    pub fn ask<A: DeserializeOwned>(
        &mut self,
        question: &impl Serialize,
        goes_on: impl FnMut() -> bool,
    ) -> Result<A, Error> {
        self.send(&serde_json::to_vec(question).map_err(|cause| Error::Refused(cause.to_string().into()))?)?;
        self.receive(goes_on)?.value()
    }

    pub fn send(&mut self, question: &[u8]) -> Result<(), Error> {
        if !self.is_running() {
            let mut command = self.setup.apply(Command::new(&self.program));
            command.env(KIND_VARIABLE, "1");
            let unstarted = |cause| Error::Start(format!("{}: {cause}", self.program.display()));
            self.worker = Some((Worker::start(command, Link::Channel).map_err(unstarted)?, 0));
        }
        if let Some((worker, unanswered)) = &mut self.worker {
            worker.send(question);
            *unanswered += 1;
        }
        Ok(())
    }

    /// The next reply to the latest question. It waits for as long as `goes_on` says.
    pub fn receive(&mut self, mut goes_on: impl FnMut() -> bool) -> Result<Reply, Error> {
        let waiting = self.worker.take_if(|(_, unanswered)| *unanswered > 0);
        let (mut worker, mut unanswered) = waiting.ok_or_else(|| damaged("it ended early"))?;
        loop {
            let reply = match worker.receive(&mut goes_on) {
                Ok(message) => Reply::parse(message)?,
                Err(Silence::GaveUp) => return Err(Error::Interrupted),
                Err(Silence::Closed) => {
                    worker.wait(goes_on);
                    return Err(Error::Ended(worker.end().map_or_else(|cause| cause.to_string().into(), describe)));
                }
            };
            let is_to_latest = unanswered == 1;
            unanswered -= usize::from(reply.is_last());
            if is_to_latest {
                self.worker = Some((worker, unanswered));
                return if reply.message[0] == REFUSAL { Err(Error::Refused(reply.value()?)) } else { Ok(reply) };
            }
        }
    }
}

const BAD_INPUT: i32 = 2;

fn describe(Ending { status, error, suggestions, kind, .. }: Ending) -> Refusal {
    // Unless it has refused its input, it has crashed or been killed.
    let kind = kind.or((status.code() != Some(BAD_INPUT)).then(|| "Ended".into()));
    Refusal { message: error.unwrap_or_else(|| format!("the worker ended with {status}")), suggestions, kind }
}

/// The worker's side of one answer.
pub struct Responder {
    channel: &'static Channel,
    waiting_questions: Arc<AtomicUsize>,
}

impl Responder {
    /// False once the next question has come.
    pub fn is_wanted(&self) -> bool {
        self.waiting_questions.load(Ordering::Relaxed) == 0
    }

    /// It waits while the client is not receiving, so parts do not pile up.
    pub fn send_part(&self, json: &impl Serialize, bytes: &[u8]) -> io::Result<()> {
        self.send(PART, json, bytes)
    }

    fn send(&self, kind: u8, json: &impl Serialize, bytes: &[u8]) -> io::Result<()> {
        let mut head = vec![kind];
        serde_json::to_writer(&mut head, json)?;
        head.push(b'\n');
        self.channel.send_joined(&head, bytes)
    }
}

/// Answers with JSON alone, until the parent closes the channel.
pub fn serve<Q: DeserializeOwned, A: Serialize>(mut answer: impl FnMut(Q) -> Result<A, String>) -> io::Result<()> {
    serve_in_parts(|question, _| Ok((answer(question)?, Vec::new())))
}

/// The same, where `answer` may send parts, and returns the JSON and the bytes of the last reply.
pub fn serve_in_parts<Q: DeserializeOwned, A: Serialize>(
    mut answer: impl FnMut(Q, &Responder) -> Result<(A, Vec<u8>), Refusal>,
) -> io::Result<()> {
    let responder = Responder { channel: Channel::inherited()?, waiting_questions: Arc::default() };
    let ((sender, questions), waiting) = (channel(), Arc::clone(&responder.waiting_questions));
    thread::Builder::new().spawn(move || {
        while let Ok(question) = responder.channel.receive() {
            waiting.fetch_add(1, Ordering::Relaxed);
            let _ = sender.send(question);
        }
    })?;
    for question in questions {
        responder.waiting_questions.fetch_sub(1, Ordering::Relaxed);
        let question = serde_json::from_slice(&question).map_err(|cause| format!("bad argument: {cause}").into());
        match question.and_then(|question| answer(question, &responder)) {
            Ok((json, bytes)) => responder.send(LAST, &json, &bytes)?,
            Err(refusal) => responder.send(REFUSAL, &refusal, &[])?,
        }
    }
    Ok(())
}
