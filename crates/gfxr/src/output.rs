//! The records that an import writes.

use vkscope_capture_format::{CallIndex, Record, Writer};
use vkscope_registry::{Command, Encoded};

use crate::Set;
use crate::error::Fault;

/// As many as a capture's index lists.
const MAX_NOTES: usize = 1024;

pub struct Output<'w> {
    writer: &'w mut Writer,
    calls: u64,
    /// The block that a reader would take the next call to come from.
    implied_block: Option<u64>,
    notes: Set<String>,
}

impl<'w> Output<'w> {
    pub fn new(writer: &'w mut Writer) -> Self {
        Self { writer, calls: 0, implied_block: None, notes: Set::default() }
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

    pub fn latest_call(&self) -> CallIndex {
        CallIndex(self.calls)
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
}
