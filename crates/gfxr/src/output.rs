//! The records that an import writes, and the state after them.

use vkscope_capture_format::{CallIndex, Record, Writer};
use vkscope_registry::{Arena, Arguments, Call, Command, Encoded, RawCall, SameIds};
use vkscope_state::{BadCall, Batch, Cursor, State};

use crate::Set;
use crate::error::Fault;

/// As many as a capture's index lists.
const MAX_NOTES: usize = 1024;

pub struct Output<'w> {
    writer: &'w mut Writer,
    /// It is given neither shaders nor descriptors nor recorded commands, which an import does not need.
    cursor: Cursor,
    calls: u64,
    /// The block that a reader would take the next call to come from.
    implied_block: Option<u64>,
    notes: Set<String>,
}

impl<'w> Output<'w> {
    pub fn new(writer: &'w mut Writer) -> Self {
        Self { writer, cursor: Cursor::default(), calls: 0, implied_block: None, notes: Set::default() }
    }

    pub fn record(&mut self, record: Record) -> Result<(), Fault> {
        // A reader may start at any frame.
        self.implied_block.take_if(|_| record == Record::FrameEnd);
        Ok(self.writer.append(&record, &[])?)
    }

    pub fn call(&mut self, block: u64, thread: u32, command: &Command, encoded: &Encoded) -> Result<(), Fault> {
        if self.implied_block.replace(block + 1) != Some(block) {
            self.record(Record::SourceBlock { index: block })?;
        }
        self.calls += 1;
        let record = Record::Call { thread, command: command.id, arguments: &encoded.bytes };
        Ok(self.writer.append(&record, &encoded.payloads)?)
    }

    pub fn state(&self) -> &State {
        &self.cursor.state
    }

    /// Gives the state a call that is about to be written.
    pub fn apply(&mut self, call: &Call) {
        self.cursor.apply_call(CallIndex(self.calls), call);
    }

    /// The next batch that can run. It has no commands.
    pub fn run_batch(&mut self) -> Result<Option<Batch>, Fault> {
        self.cursor.run_batch(&mut Arena::default(), &mut ()).map_err(|bad: BadCall| Fault::damaged(bad))
    }

    /// Tells the user something, once.
    pub fn note(&mut self, text: impl Into<String>) -> Result<(), Fault> {
        let text = text.into();
        if self.notes.len() < MAX_NOTES && !self.notes.contains(&text) {
            self.record(Record::Note(&text))?;
            self.notes.insert(text);
        }
        Ok(())
    }

    /// Writes down a fact as the call that would have told it.
    ///
    /// # Safety
    /// The pointers in `arguments` are valid.
    pub unsafe fn query<'a, A: Arguments<'a>>(&mut self, mut arguments: A) -> Result<(), Fault> {
        let mut encoded = Encoded::default();
        // SAFETY: these are the command's arguments, and they outlive the call.
        unsafe { RawCall::new(Command::of::<A>(), (&raw mut arguments).cast()) }.encode(
            &SameIds,
            true,
            &mut encoded,
        )?;
        self.apply(&Call::decode(A::ID, &encoded.bytes, &Arena::default())?);
        self.record(Record::Query { command: A::ID, arguments: &encoded.bytes })
    }
}
