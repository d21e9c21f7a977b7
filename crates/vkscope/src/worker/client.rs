//! Requests to a worker, and its responses. Each is one message of JSON, and they alternate.

use std::io;
use std::path::PathBuf;
use std::process::Command;

use serde::Serialize;
use serde::de::DeserializeOwned;
use vkscope_system::worker::{Channel, Ending, Link, Setup, Silence, Worker};

use super::Error;

/// Starts a worker for the first question, and another for the first question after that has ended.
///
/// On Linux a worker also ends with the thread that started it.
pub struct Client {
    program: PathBuf,
    setup: Setup,
    worker: Option<Worker>,
}

impl Client {
    pub fn new(program: PathBuf, setup: Setup) -> Self {
        Self { program, setup, worker: None }
    }

    pub fn ask<A: DeserializeOwned>(
        &mut self,
        question: &impl Serialize,
        mut goes_on: impl FnMut() -> bool,
    ) -> Result<A, Error> {
        let question = serde_json::to_vec(question).map_err(|cause| Error::Refused(cause.to_string()))?;
        let mut worker = match self.worker.take_if(|worker| worker.is_running()) {
            Some(worker) => worker,
            None => Worker::start(self.setup.apply(Command::new(&self.program)), Link::Channel)
                .map_err(|cause| Error::Start(format!("{}: {cause}", self.program.display())))?,
        };
        worker.send(&question);
        match worker.receive(&mut goes_on) {
            Ok(answer) => {
                let answer: Result<A, String> = serde_json::from_slice(&answer)
                    .map_err(|cause| Error::Ended(format!("the worker's answer is damaged: {cause}")))?;
                self.worker = Some(worker);
                answer.map_err(Error::Refused)
            }
            Err(Silence::GaveUp) => Err(Error::Interrupted),
            Err(Silence::Closed) => {
                worker.wait(goes_on);
                Err(Error::Ended(worker.end().map_or_else(|cause| cause.to_string(), describe)))
            }
        }
    }
}

fn describe(Ending { status, error, suggestions, .. }: Ending) -> String {
    let error = error.unwrap_or_else(|| format!("the worker ended with {status}"));
    suggestions.iter().fold(error, |text, suggestion| format!("{text}\n  try: {suggestion}"))
}

/// The worker's side. It returns when the parent has closed the channel.
pub fn serve<Q: DeserializeOwned, A: Serialize>(mut answer: impl FnMut(Q) -> Result<A, String>) -> io::Result<()> {
    let channel = Channel::inherited()?;
    while let Ok(question) = channel.receive() {
        channel.send(&serde_json::to_vec(&answer(serde_json::from_slice(&question)?))?)?;
    }
    Ok(())
}
