//! One pass over a capture, through the state model alone.

use std::ops::RangeInclusive;

use vkscope_capture_format::{CallIndex, Capture, Record};
use vkscope_registry::Arena;
use vkscope_state::{BadCall, Cursor, Skip, State, Visitor};

use crate::state_index::StateIndex;
use crate::{Error, Progress};

/// Shows the visitor everything from the first record to the end of `last_frame`, and returns the state there.
pub fn walk(
    capture: &Capture,
    last_frame: u32,
    visitor: &mut dyn Visitor<Error>,
    progress: &mut Progress,
) -> Result<State, Error> {
    walk_frames(capture, 0..=last_frame, visitor, progress)
}

/// Shows the visitor only these frames. Frame 0 stands for the snapshot before the first. The visitor must not skip
/// whole batches, since later walks go on from this one's state.
pub fn walk_frames(
    capture: &Capture,
    frames: RangeInclusive<u32>,
    visitor: &mut dyn Visitor<Error>,
    progress: &mut Progress,
) -> Result<State, Error> {
    let (first, last) = frames.into_inner();
    let _span = tracing::debug_span!("read the capture", last_frame = last).entered();
    let (mut records, mut arena, index) = (capture.records(), Arena::default(), capture.attached::<StateIndex>());
    let mut cursor = match index.latest_up_to(first) {
        Some(checkpoint) => records.go_to(checkpoint.bookmark).map(|()| checkpoint.cursor.clone())?,
        None => Cursor::new(capture.summary().snapshot.is_some()),
    };
    let mut next_offer = CallIndex(0);
    let frame_of = |cursor: &Cursor| if cursor.is_in_snapshot() { 0 } else { cursor.state.frame() };
    while frame_of(&cursor) <= last {
        records.skip_calls_while(|call, command, arguments| cursor.store(call, command, arguments));
        records.set_reads_contents(cursor.state.follows_contents());
        let Some((call, record)) = records.next()? else { break };
        let begins_frame = matches!(record, Record::FrameEnd | Record::SnapshotEnd { .. });
        let visitor = if frame_of(&cursor) < first { &mut FastForward } else { &mut *visitor };
        if !cursor.visit(call, &record, &mut arena, visitor)? {
            continue;
        }
        let frame = frame_of(&cursor);
        if begins_frame && first > 0 && (1..=last).contains(&frame) {
            // A command takes the last frame unless it is given another.
            let is_likely = frame == first || u64::from(frame) == capture.summary().frames;
            if is_likely || call >= next_offer {
                next_offer = index.offer(&cursor, records.bookmark(), call, is_likely);
            }
        }
        let (done, total) = records.progress();
        if !progress(done, total) {
            return Err(Error::Interrupted);
        }
    }
    Ok(cursor.state)
}

struct FastForward;

impl Visitor<Error> for FastForward {
    fn skips(&self) -> Skip {
        Skip::BindsAndShaders
    }
}

impl From<BadCall> for Error {
    fn from(call: BadCall) -> Self {
        vkscope_replay::Error::from(call).into()
    }
}
