//! The output of `--json`.

use std::io::{self, Write};

use serde::Serialize;

/// Goes up when a field is removed or changes its meaning, but not when one is added.
const VERSION: u32 = 1;

#[derive(Serialize)]
struct Versioned<'a, T> {
    version: u32,
    #[serde(flatten)]
    fields: &'a T,
}

/// Prints an object of `version` and `fields`, indented.
pub fn document(out: &mut impl Write, fields: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer_pretty(&mut *out, &Versioned { version: VERSION, fields })?;
    writeln!(out)
}

/// Prints an object of `version` and `fields` on one line.
pub fn line(out: &mut impl Write, fields: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, &Versioned { version: VERSION, fields })?;
    writeln!(out)
}
