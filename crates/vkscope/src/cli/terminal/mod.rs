//! Printing. Results go to stdout, and everything else to stderr.

pub mod device;
pub mod json;
mod progress;
mod table;
mod text;

use std::fmt::Display;
use std::io::{self, BufWriter, StdoutLock, Write};

pub use progress::Progress;
pub use table::Table;
pub use text::{Escaped, api_version, counted, duration, extent, plain_name, shell_word};

/// Standard output, buffered. Unlike `println!`, it returns an error when the pipe is closed.
pub fn stdout() -> BufWriter<StdoutLock<'static>> {
    BufWriter::with_capacity(64 << 10, io::stdout().lock())
}

/// Prints one line to stderr. If that fails there is nowhere to say so.
pub fn say(line: impl Display) {
    // In one write, so that the output of a captured program cannot land inside it.
    let _ = io::stderr().write_all(format!("{}\n", Escaped(line)).as_bytes());
}
