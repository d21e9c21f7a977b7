//! The capture and the frames that a command is given.

use std::path::Path;

use vkscope::{Capture, Completeness, Numbers, Selection, Summary};

use crate::failure::{BAD_INPUT, Failure};
use crate::terminal::{Progress, counted, mark_as_said, note, say, shell_word};

/// Opens a capture, and says what it lacks.
pub fn open(path: &Path) -> Result<Capture, Failure> {
    let capture = open_without_notes(path)?;
    capture.summary().gaps().for_each(note);
    Ok(capture)
}

/// Only warns if its end is missing.
pub fn open_without_notes(path: &Path) -> Result<Capture, Failure> {
    let capture = open_silently(path)?;
    if let Some(loss) = loss(&capture) {
        mark_as_said(Summary::CUT_SHORT);
        say(format_args!("warning: {loss}"));
    }
    Ok(capture)
}

pub fn open_silently(path: &Path) -> Result<Capture, Failure> {
    Ok(vkscope::open(path, Progress::new("importing").callback())?)
}

/// What the capture lacks, if it was not closed.
pub fn loss(capture: &Capture) -> Option<String> {
    (capture.summary().completeness != Completeness::Closed).then(|| {
        if vkscope::is_gfxr(capture.path()) {
            return cut_gfxr(capture.path(), capture.summary());
        }
        let (path, calls) = (capture.path().display(), counted(capture.summary().calls, "call"));
        format!("{path} is cut short or its index is damaged; its whole chunks hold {calls}")
    })
}

pub fn cut_gfxr(path: &Path, summary: &Summary) -> String {
    format!("{} is cut short; its whole blocks hold {}", path.display(), counted(summary.calls, "call"))
}

/// The frames of `capture` that `selection` names.
pub fn frames(capture: &Capture, selection: &Selection) -> Result<Numbers, Failure> {
    selection.resolve(capture.summary().frames).map_err(|missing| {
        let (path, frames) = (capture.path(), counted(missing.count, "frame"));
        Failure::new(
            BAD_INPUT,
            format_args!("{} has {frames}, so there is no frame {}", path.display(), missing.number),
        )
        .suggest(format_args!("vkscope info {}", shell_word(path)))
    })
}
