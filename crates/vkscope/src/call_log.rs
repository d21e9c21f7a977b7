//! The calls of a capture, decoded, in the order that the program made them.

use std::borrow::Cow;
use std::collections::{BTreeMap, HashMap};

use serde::Serialize;
use serde_json::{Map, Value};
use vkscope_capture_format::{Record, Records};
use vkscope_registry::{Arena, Call, Command, vk};

use crate::{CallIndex, Capture, Completeness, Error};

/// The name of the command with this id in [`Summary::call_counts`](crate::Summary::call_counts).
pub fn command_name(id: u32) -> Cow<'static, str> {
    Command::by_id(id).map_or_else(|| format!("unknown command {id}").into(), |command| command.name.into())
}

/// One call of the program.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct LoggedCall {
    #[serde(rename = "call")]
    pub index: CallIndex,
    /// The index of its block, if it was imported from GFXReconstruct.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub block: Option<u64>,
    /// `None` after the end of the last frame.
    pub frame: Option<u64>,
    pub thread: u32,
    pub command: &'static str,
    /// By their names in the specification.
    pub arguments: Map<String, Value>,
    /// `None` if the command has none, or if it was lost with the end of the capture.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub result: Option<Value>,
}

/// Iterates over the calls of a capture.
pub struct CallLog {
    capture: Capture,
    records: Records,
    frame: u64,
    next_block: Option<u64>,
    arena: Arena,
    outcomes: Outcomes,
}

impl CallLog {
    pub fn new(capture: &Capture) -> Self {
        Self {
            capture: capture.clone(),
            records: capture.records_without_contents(),
            frame: 1,
            next_block: None,
            arena: Arena::default(),
            outcomes: Outcomes::new(capture),
        }
    }

    /// Moves forward to the first call of `frame`, without reading what is in between.
    pub fn skip_to_frame(&mut self, frame: u64) -> Result<(), Error> {
        self.records.skip_to_frame(frame)?;
        self.outcomes.records.skip_to_frame(frame)?;
        self.frame = self.frame.max(frame);
        Ok(())
    }

    /// Moves forward past this call, or the first after it, without decoding. Returns the last call that it passed.
    pub(crate) fn skip_past(&mut self, call: CallIndex) -> Result<Option<CallIndex>, Error> {
        while let Some((index, record)) = self.records.next()? {
            self.frame += u64::from(record == Record::FrameEnd);
            if matches!(record, Record::Call { .. }) && index >= call {
                return Ok(Some(index));
            }
        }
        Ok(None)
    }

    /// How many bytes of the file have been read, and how many there are.
    pub fn progress(&self) -> (u64, u64) {
        self.records.progress()
    }

    /// Checks that the rest of the calls, and the layer's own queries among them, can be decoded.
    pub fn verify(mut self, mut progress: impl FnMut(u64, u64)) -> Result<(), Error> {
        while let Some((index, record)) = self.records.next()? {
            if let Record::Call { command, arguments, .. } | Record::Query { command, arguments } = record {
                self.arena.reset();
                Call::decode(command, arguments, &self.arena)
                    .map_err(|cause| undecodable(&self.capture, index, cause))?;
            }
            let (done, total) = self.records.progress();
            progress(done, total);
        }
        Ok(())
    }

    /// The next call, or `None` at the end of `last_frame` or of the capture.
    pub fn next_until(&mut self, last_frame: u64) -> Result<Option<LoggedCall>, Error> {
        while self.frame <= last_frame {
            let (index, thread, command, arguments) = match self.records.next()? {
                None => break,
                Some((index, Record::Call { thread, command, arguments })) => (index, thread, command, arguments),
                Some((_, Record::SourceBlock { index })) => {
                    self.next_block = Some(index);
                    continue;
                }
                Some((_, other)) => {
                    self.frame += u64::from(other == Record::FrameEnd);
                    continue;
                }
            };
            self.arena.reset();
            let call = Call::decode(command, arguments, &self.arena)
                .map_err(|cause| undecodable(&self.capture, index, cause))?;
            // By way of text, because `to_value` would widen 0.1 as a float to 0.10000000149011612.
            let mut arguments: Map<_, _> = serde_json::to_vec(&call)
                .and_then(|text| serde_json::from_slice(&text))
                .map_err(|cause| undecodable(&self.capture, index, cause))?;
            let mut result = arguments.shift_remove("result");
            if call.status() == Some(vk::Result::SUCCESS) {
                // GFXReconstruct logs every call with its result.
                let is_imported = self.next_block.is_some();
                if let Some(outcome) = self.outcomes.of(thread, index) {
                    result = serde_json::to_value(outcome).ok();
                } else if self.outcomes.may_be_lost(thread, index) && call.command.is_logged_first() && !is_imported {
                    result = None;
                }
            }
            let frame = (self.frame <= self.capture.summary().frames).then_some(self.frame);
            let block = self.next_block;
            self.next_block = block.map(|block| block.saturating_add(1));
            return Ok(Some(LoggedCall { index, block, frame, thread, command: call.command.name, arguments, result }));
        }
        Ok(None)
    }
}

impl Iterator for CallLog {
    type Item = Result<LoggedCall, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        self.next_until(u64::MAX).transpose()
    }
}

fn undecodable(capture: &Capture, call: CallIndex, cause: impl ToString) -> Error {
    Error::Undecodable { path: capture.path().into(), call, cause: cause.to_string() }
}

/// Reads ahead for the true results of calls that were logged before they ran.
struct Outcomes {
    records: Records,
    latest_calls: HashMap<u32, CallIndex>,
    found: BTreeMap<CallIndex, vk::Result>,
    is_end_lost: bool,
}

impl Outcomes {
    fn new(capture: &Capture) -> Self {
        let is_end_lost = capture.summary().completeness != Completeness::Closed;
        Self {
            records: capture.records_without_contents(),
            latest_calls: HashMap::new(),
            found: BTreeMap::new(),
            is_end_lost,
        }
    }

    fn of(&mut self, thread: u32, call: CallIndex) -> Option<vk::Result> {
        // A call's outcome comes before its thread's next call.
        while !self.has_later_call(thread, call) {
            match self.records.next() {
                Ok(Some((index, Record::Call { thread, .. }))) => drop(self.latest_calls.insert(thread, index)),
                Ok(Some((_, Record::Outcome { thread, result }))) => {
                    self.found.extend(self.latest_calls.get(&thread).map(|&index| (index, vk::Result(result))));
                }
                Ok(Some(_)) => {}
                Ok(None) => break,
                // Damage ahead is reported when the log gets there.
                Err(_) => {
                    self.is_end_lost = true;
                    break;
                }
            }
        }
        self.found.remove(&call)
    }

    /// Whether an outcome that [`Self::of`] did not find may be in the part of the file that is lost.
    fn may_be_lost(&self, thread: u32, call: CallIndex) -> bool {
        self.is_end_lost && !self.has_later_call(thread, call)
    }

    fn has_later_call(&self, thread: u32, call: CallIndex) -> bool {
        self.latest_calls.get(&thread).is_some_and(|&latest| latest > call)
    }
}
