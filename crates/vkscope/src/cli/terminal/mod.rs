//! Printing. Results go to stdout, and everything else to stderr.

pub mod device;
pub mod json;
mod progress;
mod table;
mod text;

use std::collections::BTreeSet;
use std::fmt::Display;
use std::io::{self, BufWriter, StdoutLock, Write};
use std::sync::{Mutex, PoisonError};

pub use progress::Progress;
pub use table::Table;
pub use text::{Escaped, api_version, counted, draw_number, duration, extent, plain_name, shell_word, stage_word};

/// Standard output, buffered. Unlike `println!`, it returns an error when the pipe is closed.
pub fn stdout() -> BufWriter<StdoutLock<'static>> {
    BufWriter::with_capacity(64 << 10, io::stdout().lock())
}

/// Prints one line to stderr. If that fails there is nowhere to say so.
pub fn say(line: impl Display) {
    // In one write, so that the output of a captured program cannot land inside it.
    let _ = io::stderr().write_all(format!("{}\n", Escaped(line)).as_bytes());
}

/// Prints a note to stderr, once: a capture's notes come up when it is opened, and again in the report of each replay.
pub fn note(text: &str) {
    if mark_as_said(text) {
        say(format_args!("note: {text}"));
    }
}

/// Returns whether the note is new.
pub fn mark_as_said(text: &str) -> bool {
    static SAID: Mutex<BTreeSet<String>> = Mutex::new(BTreeSet::new());
    SAID.lock().unwrap_or_else(PoisonError::into_inner).insert(text.into())
}
