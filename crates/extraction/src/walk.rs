//! One pass over a capture, through the state model alone.

use vkscope_capture_format::Capture;
use vkscope_registry::Arena;
use vkscope_state::{BadCall, Cursor, State, Visitor};

use crate::{Error, Progress};

/// Stops at the end of `last_frame`, and returns the state there.
pub fn walk(
    capture: &Capture,
    last_frame: u32,
    visitor: &mut dyn Visitor<Error>,
    progress: &mut Progress,
) -> Result<State, Error> {
    let _span = tracing::debug_span!("read the capture", last_frame).entered();
    let (mut records, mut arena) = (capture.records(), Arena::default());
    let mut cursor = Cursor::new(capture.summary().snapshot.is_some());
    while (cursor.is_in_snapshot() || cursor.state.frame() <= last_frame)
        && let Some((index, record)) = records.next()?
    {
        if cursor.visit(index, &record, &mut arena, visitor)? {
            let (done, total) = records.progress();
            if !progress(done, total) {
                return Err(Error::Interrupted);
            }
        }
    }
    Ok(cursor.state)
}

impl From<BadCall> for Error {
    fn from(call: BadCall) -> Self {
        vkscope_replay::Error::from(call).into()
    }
}
