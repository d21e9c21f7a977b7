//! The answers about a dump, which need no driver.

use std::io;
use std::path::Path;

use serde::Deserialize;
use serde_json::json;
use vkscope_export::{DumpedDraws, OpenDump};
use vkscope_extraction::Error;
use vkscope_system::worker::serve_in_parts;

use super::listing::Listing;
use super::{Answer, Failure, Question, Wording, json_alone, with_bytes};
use crate::ExtractError;

#[derive(Default, Deserialize)]
struct Numbers {
    index: u32,
    part: Option<u32>,
}

/// Answers until the parent closes the channel. The outer error is about the dump.
pub fn serve(folder: &Path, wording: Wording) -> Result<io::Result<()>, ExtractError> {
    let mut dump = OpenDump::open(folder).map_err(ExtractError::at(folder))?;
    let mut draws = DumpedDraws::open(&dump).map_err(ExtractError::at(folder))?;
    Ok(serve_in_parts(|question, _| {
        let answer = answer(&mut dump, &mut draws, question);
        answer.unwrap_or_else(|error| Err(ExtractError::at(folder)(error).into())).map_err(|it| it.refusal(wording))
    }))
}

fn answer(dump: &mut OpenDump, draws: &mut DumpedDraws, question: Question) -> Result<Result<Answer, Failure>, Error> {
    Ok(match question {
        Question::Summary => {
            let (frames, notes) = (Vec::from_iter(draws.frames()), draws.members.get("notes"));
            json_alone(&json!({ "frames": frames, "frame": frames.last().map(|(frame, _)| frame), "notes": notes }))
        }
        Question::Resources => json_alone(&draws.members.get("resources")),
        Question::Draws { frame, .. } => {
            let mut listing = Listing::default();
            draws.visit(dump, frame, |line, stages| {
                let Numbers { index, part } = serde_json::from_str(line).unwrap_or_default();
                listing.add_line((index, part), line, stages);
            })?;
            listing.finish(&[])
        }
        Question::File(file) => match dump.read_packed(&file)? {
            Some(bytes) => with_bytes(&json!({ "is_raw": true }), bytes),
            None => {
                let is_raw = !file.ends_with(".png") && !file.ends_with(".exr");
                with_bytes(&json!({ "is_raw": is_raw }), dump.read(&file)?)
            }
        },
        _ => Err(Failure::new("that takes a replay, so it needs the capture and not a dump")),
    })
}
