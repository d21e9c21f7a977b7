//! Tells which frame each record of a capture belongs to.

use vkscope_capture_format::Record;
use vkscope_registry::{Arguments, Command, args};

use vkscope_capture_format::{Capture, Error as FileError};

const SUBMITS: [u32; 2] = [args::QueueSubmit::ID, args::QueueSubmit2::ID];

/// What ends a frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Unit {
    /// A present, or a marker of `VK_EXT_frame_boundary`.
    Frame,
    /// Each `vkQueueSubmit` and `vkQueueSubmit2`.
    Submit,
}

impl Unit {
    pub fn noun(self) -> &'static str {
        match self {
            Self::Frame => "frame",
            Self::Submit => "submit",
        }
    }

    /// How many a capture has, after its snapshot.
    pub fn count(self, capture: &Capture) -> Result<u64, FileError> {
        let summary = capture.summary();
        if self == Self::Frame {
            return Ok(summary.frames);
        }
        let mut count: u64 = SUBMITS.iter().filter_map(|command| summary.call_counts.get(command)).sum();
        let mut records = capture.records();
        while summary.snapshot.is_some()
            && let Some((_, record)) = records.next()?
            && !matches!(record, Record::SnapshotEnd { .. })
        {
            count = count.saturating_sub(is_submit(&record).into());
        }
        Ok(count)
    }
}

#[derive(Clone, Copy)]
pub struct Counter {
    unit: Unit,
    count: u64,
    /// 0 in a snapshot.
    number: u64,
    has_ended: bool,
}

impl Counter {
    pub fn new(capture: &Capture, unit: Unit) -> Result<Self, FileError> {
        let number = capture.summary().snapshot.is_none().into();
        Ok(Self { unit, count: unit.count(capture)?, number, has_ended: false })
    }

    /// Takes the next record, and returns the number of its frame.
    pub fn take(&mut self, record: &Record<'_>) -> u64 {
        let lingers =
            self.unit == Unit::Submit && self.number > 0 && (self.number == self.count || sees_submit_through(record));
        if self.has_ended && !lingers {
            (self.number, self.has_ended) = (self.number + 1, false);
        }
        self.has_ended |= match self.unit {
            _ if self.number == 0 => matches!(record, Record::SnapshotEnd { .. }),
            Unit::Frame => *record == Record::FrameEnd,
            Unit::Submit => is_submit(record),
        };
        self.number
    }
}

fn is_submit(record: &Record<'_>) -> bool {
    matches!(record, Record::Call { command, .. } if SUBMITS.contains(command))
}

/// What comes straight after a submit belongs to it if it lets the work run, waits for it or shows it.
fn sees_submit_through(record: &Record<'_>) -> bool {
    const CALLS: [&str; 11] = [
        "vkWait",
        "vkQueueWaitIdle",
        "vkDeviceWaitIdle",
        "vkGetFenceStatus",
        "vkGetEventStatus",
        "vkGetQueryPoolResults",
        "vkGetSemaphoreCounterValue",
        "vkInvalidateMappedMemoryRanges",
        "vkSignalSemaphore",
        "vkSetEvent",
        "vkQueuePresentKHR",
    ];
    let Record::Call { command, .. } = record else { return true };
    Command::by_id(*command).is_some_and(|command| CALLS.iter().any(|start| command.name.starts_with(start)))
}
