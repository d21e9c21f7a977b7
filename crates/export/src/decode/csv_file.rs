//! Vertices and instances as tables.

use std::borrow::Cow;
use std::fmt::{Display, Write as _};
use std::io::{self, Write};

use crate::decode::{Attribute, Mesh, Rate};

impl Mesh<'_> {
    /// One row for each index, or for each vertex of a draw without indices. A restart has no vertex.
    pub fn write_vertices_csv(&self, out: impl Write) -> io::Result<()> {
        let attributes = self.per_vertex();
        let mut table = Table::new(out, &["part", "position", "vertex"], &attributes)?;
        for (number, &part) in (self.first_part..).zip(&self.parts) {
            for (position, vertex) in self.vertices(part).enumerate() {
                table.cell(Some(number))?;
                table.cell(Some(position))?;
                table.cell(vertex)?;
                table.finish_row(&attributes, |_| vertex.map(u64::from))?;
            }
        }
        table.writer.flush()
    }

    /// One row for each instance, with the attributes that step by instance.
    pub fn write_instances_csv(&self, out: impl Write) -> io::Result<()> {
        let attributes = Vec::from_iter(self.attributes.iter().filter(|attribute| attribute.rate != Rate::Vertex));
        let mut table = Table::new(out, &["part", "instance"], &attributes)?;
        for (number, &part) in (self.first_part..).zip(&self.parts) {
            let first = u64::from(part.first_instance);
            for instance in self.instances(part) {
                table.cell(Some(number))?;
                table.cell(Some(first + u64::from(instance)))?;
                table.finish_row(&attributes, |rate| match rate {
                    Rate::Instance { divisor } => Some(first + u64::from(instance.checked_div(divisor).unwrap_or(0))),
                    Rate::Vertex => None,
                })?;
            }
        }
        table.writer.flush()
    }
}

/// A spreadsheet would take a cell that starts with `=` for a formula.
pub fn spreadsheet_text(text: &str) -> Cow<'_, str> {
    let is_plain = text.chars().next().is_none_or(|first| first.is_alphanumeric() || first == '_');
    if is_plain { text.into() } else { format!("'{text}").into() }
}

struct Table<W: Write> {
    writer: csv::Writer<W>,
    text: String,
}

impl<W: Write> Table<W> {
    fn new(out: W, first_columns: &[&str], attributes: &[&Attribute]) -> io::Result<Self> {
        let mut titles = Vec::from_iter(first_columns.iter().map(|title| title.to_string()));
        for Attribute { name, reader, .. } in attributes {
            let name = spreadsheet_text(name);
            titles.extend("xyzw".chars().take(reader.channel_count()).map(|axis| format!("{name}.{axis}")));
        }
        let mut writer = csv::Writer::from_writer(out);
        writer.write_record(titles)?;
        Ok(Self { writer, text: String::new() })
    }

    fn cell(&mut self, value: Option<impl Display>) -> io::Result<()> {
        self.text.clear();
        value.map(|value| write!(self.text, "{value}")).transpose().map_err(io::Error::other)?;
        Ok(self.writer.write_field(&self.text)?)
    }

    fn finish_row(&mut self, attributes: &[&Attribute], element: impl Fn(Rate) -> Option<u64>) -> io::Result<()> {
        for attribute in attributes {
            let mut numbers = element(attribute.rate).and_then(|element| attribute.read(element)).into_iter().flatten();
            (0..attribute.reader.channel_count()).try_for_each(|_| self.cell(numbers.next()))?;
        }
        Ok(self.writer.write_record(None::<&[u8]>)?)
    }
}
