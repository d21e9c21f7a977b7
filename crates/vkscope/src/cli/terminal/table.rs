use std::fmt::Display;
use std::io::{self, Write};

use unicode_width::UnicodeWidthStr;

use super::Escaped;

/// A wider cell pushes the rest of its own row aside instead of widening every row.
const MAX_COLUMN_WIDTH: usize = 60;

/// Aligned columns with no borders and one line a row, so that `grep` and `awk` work on them.
pub struct Table<const COLUMNS: usize> {
    rows: Vec<[String; COLUMNS]>,
    right_aligned: &'static [usize],
}

impl<const COLUMNS: usize> Table<COLUMNS> {
    pub fn new(titles: [&str; COLUMNS]) -> Self {
        Self { rows: vec![titles.map(str::to_uppercase)], right_aligned: &[] }
    }

    pub fn untitled() -> Self {
        Self { rows: Vec::new(), right_aligned: &[] }
    }

    /// Columns count from 0.
    pub fn align_right(self, columns: &'static [usize]) -> Self {
        Self { right_aligned: columns, ..self }
    }

    pub fn row(&mut self, cells: [&dyn Display; COLUMNS]) {
        self.rows.push(cells.map(|cell| Escaped(cell).to_string()));
    }

    pub fn print(&self, out: &mut impl Write) -> io::Result<()> {
        let widths: [usize; COLUMNS] = std::array::from_fn(|column| {
            self.rows.iter().map(|row| row[column].width()).max().unwrap_or(0).min(MAX_COLUMN_WIDTH)
        });
        for row in &self.rows {
            let mut line = String::new();
            for (column, cell) in row.iter().enumerate() {
                let padding = " ".repeat(widths[column].saturating_sub(cell.width()));
                let [first, second] =
                    if self.right_aligned.contains(&column) { [&padding, cell] } else { [cell, &padding] };
                line.extend([first, second, "  "]);
            }
            writeln!(out, "{}", line.trim_end())?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn columns_line_up_by_width_on_the_screen() {
        let mut table = Table::new(["id", "name", "kind"]).align_right(&[0]);
        table.row([&7, &"影子", &"image"]);
        table.row([&1024, &"a\nb", &""]);
        let mut out = Vec::new();
        table.print(&mut out).unwrap();
        assert_eq!(String::from_utf8(out).unwrap(), "  ID  NAME  KIND\n   7  影子  image\n1024  a\\nb\n");
    }
}
