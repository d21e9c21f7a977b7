//! JSON that is pleasant to read: a member a line, and each vector on one line.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::ser::Formatter;

pub fn write_json(value: &impl Serialize, mut out: impl Write) -> io::Result<()> {
    value.serialize(&mut serde_json::Serializer::with_formatter(&mut out, Lines::default()))?;
    writeln!(out)
}

/// An array of plain values is broken after this many.
const MAX_IN_A_LINE: usize = 16;

#[derive(Default)]
struct Lines {
    open: Vec<Level>,
    /// An array's element has begun, and what goes before it depends on whether it is a plain value.
    owes_space: bool,
}

#[derive(Default)]
struct Level {
    is_broken: bool,
    elements: usize,
}

impl Lines {
    fn new_line(&mut self, out: &mut (impl Write + ?Sized)) -> io::Result<()> {
        self.open.last_mut().into_iter().for_each(|level| level.is_broken = true);
        write!(out, "\n{:1$}", "", 2 * self.open.len())
    }

    fn begin(&mut self, out: &mut (impl Write + ?Sized), bracket: &[u8]) -> io::Result<()> {
        if std::mem::take(&mut self.owes_space) {
            self.new_line(out)?;
        }
        self.open.push(Level::default());
        out.write_all(bracket)
    }

    fn end(&mut self, out: &mut (impl Write + ?Sized), bracket: &[u8]) -> io::Result<()> {
        self.owes_space = false;
        if self.open.pop().is_some_and(|level| level.is_broken) {
            self.new_line(out)?;
        }
        out.write_all(bracket)
    }
}

impl Formatter for Lines {
    fn begin_array<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        self.begin(out, b"[")
    }

    fn end_array<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        self.end(out, b"]")
    }

    fn begin_array_value<W: Write + ?Sized>(&mut self, out: &mut W, is_first: bool) -> io::Result<()> {
        // An element that left the debt unpaid was a plain value, and an array's elements are all alike.
        let follows_plain = std::mem::replace(&mut self.owes_space, true) && !is_first;
        let Some(level) = self.open.last_mut() else { return Ok(()) };
        level.elements += 1;
        match (is_first, follows_plain) {
            (true, _) => Ok(()),
            (_, true) if level.elements % MAX_IN_A_LINE == 1 => out.write_all(b",").and_then(|()| self.new_line(out)),
            (_, true) => out.write_all(b", "),
            (_, false) => out.write_all(b","),
        }
    }

    fn begin_object<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        self.begin(out, b"{")
    }

    fn end_object<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        self.end(out, b"}")
    }

    fn begin_object_key<W: Write + ?Sized>(&mut self, out: &mut W, is_first: bool) -> io::Result<()> {
        out.write_all(if is_first { b"" } else { b"," }).and_then(|()| self.new_line(out))
    }

    fn begin_object_value<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        out.write_all(b": ")
    }
}
