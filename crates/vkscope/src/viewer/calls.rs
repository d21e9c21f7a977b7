//! The calls that lead up to a draw.

use serde_json::{Value, json};
use vkscope_export::viewing::FrameListing;
use vkscope_extraction::Draw;

use crate::{CallIndex, CallLog, Capture, Error};

/// How far back from a draw the calls are listed.
const MAX_CALLS: u64 = 5000;

fn command_buffer(draw: &Draw) -> Value {
    serde_json::from_str::<Value>(draw.arguments.get()).map(|mut it| it["commandBuffer"].take()).unwrap_or_default()
}

/// Those since the draw before it in its command buffer, or since that began. Other threads' calls are among them.
pub fn before(capture: &Capture, listing: &FrameListing, draw: &Draw) -> Result<Value, Error> {
    let (own, earliest) = (command_buffer(draw), CallIndex(draw.call.0.saturating_sub(MAX_CALLS)));
    let earlier = listing.draws.iter().map(|(it, _)| it).filter(|it| it.index < draw.index).rev();
    let previous = earlier.filter(|it| (earliest..draw.call).contains(&it.call)).find(|it| command_buffer(it) == own);
    let start = previous.map_or(earliest, |previous| previous.call);
    let mut log = CallLog::new(capture);
    log.skip_to_frame(draw.frame.into())?;
    // The command buffer may have been recorded in an earlier frame.
    if log.skip_past(start)?.is_none_or(|passed| passed > start) {
        log = CallLog::new(capture);
        log.skip_past(start)?;
    }
    let (mut calls, mut is_whole) = (Vec::new(), previous.is_some() || start.0 == 0);
    while let Some(call) = log.next().transpose()?.filter(|call| call.index <= draw.call) {
        if call.command == "vkBeginCommandBuffer" && call.arguments.get("commandBuffer") == Some(&own) {
            (calls, is_whole) = (Vec::new(), true);
        }
        calls.push(call);
    }
    Ok(json!({ "previous": previous.map(|it| it.index), "is_whole": is_whole, "calls": calls }))
}
