//! The output of `--json`.

use std::io::{self, Write};

use serde::Serialize;

/// A command's version goes up when a field is removed or changes its meaning, but not when one is added.
const FIRST_VERSION: u32 = 1;

#[derive(Serialize)]
struct Versioned<'a, T> {
    version: u32,
    #[serde(flatten)]
    fields: &'a T,
}

/// Prints an object of `version` and `fields`, indented.
pub fn document(out: &mut impl Write, fields: &impl Serialize) -> io::Result<()> {
    versioned_document(out, FIRST_VERSION, fields)
}

/// The same, with the devices, notes and validation findings of the replay that answered.
pub fn answer(out: &mut impl Write, fields: &impl Serialize, report: &vkscope::ReplayReport) -> io::Result<()> {
    #[derive(Serialize)]
    struct Answer<'a, T> {
        #[serde(flatten)]
        fields: &'a T,
        #[serde(flatten)]
        report: serde_json::Value,
    }
    let report =
        serde_json::json!({ "devices": report.devices, "notes": report.notes, "validation": report.validation });
    document(out, &Answer { fields, report })
}

pub fn versioned_document(out: &mut impl Write, version: u32, fields: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer_pretty(&mut *out, &Versioned { version, fields })?;
    writeln!(out)
}

/// Prints an object of `version` and `fields` on one line.
pub fn line(out: &mut impl Write, fields: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, &Versioned { version: FIRST_VERSION, fields })?;
    writeln!(out)
}

/// Prints an object of `version` and one list, an element a line, as the elements come.
pub struct List<'o, W> {
    out: &'o mut W,
    is_empty: bool,
}

impl<'o, W: Write> List<'o, W> {
    pub fn start(out: &'o mut W, name: &str) -> io::Result<Self> {
        Self::start_versioned(out, FIRST_VERSION, name)
    }

    pub fn start_versioned(out: &'o mut W, version: u32, name: &str) -> io::Result<Self> {
        write!(out, "{{\n\"version\": {version},\n\"{name}\": [")?;
        Ok(Self { out, is_empty: true })
    }

    pub fn add(&mut self, element: &impl Serialize) -> io::Result<()> {
        self.out.write_all(if std::mem::take(&mut self.is_empty) { b"\n" } else { b",\n" })?;
        Ok(serde_json::to_writer(&mut *self.out, element)?)
    }

    pub fn finish(self) -> io::Result<()> {
        self.out.write_all(b"\n]\n}\n")
    }
}
