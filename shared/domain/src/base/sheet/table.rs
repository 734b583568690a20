//! A whole sheet in memory, from a CSV file or a workbook, before its columns have been chosen.

use std::collections::BTreeMap;

use super::read::{Header, Layout, Line, TITLE_ROWS};
use super::{Column, Row, excerpt, workbook};
use crate::{Reason, Refusal, phrase};

/// How large a file can be. Its function's memory must hold that many cells.
#[derive(Clone, Copy)]
pub struct SizeLimit {
    pub mib: u64,
    pub rows: usize,
    pub unpacked_mib: u64,
    /// In all its sheets together.
    pub cells: u64,
}

impl SizeLimit {
    pub const SMALL: Self = Self { mib: 1, rows: 1000, unpacked_mib: 16, cells: 500_000 };
    pub const LARGE: Self = Self { mib: 16, rows: 50_000, unpacked_mib: 96, cells: 1_500_000 };

    pub(super) fn unpacked_bytes(self) -> u64 {
        self.unpacked_mib << 20
    }

    pub(super) fn refusal(self) -> Refusal {
        let (mib, cells, wan) = (self.unpacked_mib, self.cells, self.cells / 10_000);
        Reason::BadFile.saying(phrase!(
            "The file unpacks to more than {mib} MiB or {cells} cells. Copy the rows and columns that you need into a new one.",
            "文件展开后超过 {mib} MB 或 {wan} 万个单元格，请把需要的行和列复制到新的文件。"
        ))
    }
}

pub struct Table {
    /// `None` for a CSV file.
    pub name: Option<String>,
    /// Whether its dates are numbered from 1904, and not 1900.
    pub counts_from_1904: bool,
    header: Header,
    lines: Vec<Line>,
}

/// A column of the file that has data.
pub struct Heading {
    /// Counted from 0.
    pub position: usize,
    /// What the header calls it, or else its letter.
    pub name: String,
    pub example: String,
}

/// The file's sheets that hold anything. Its content says what kind of file it is, since other systems often give
/// their text exports the ending `.xls`.
pub fn tables(bytes: &[u8], columns: &[Column], limit: SizeLimit) -> Result<Vec<Table>, Refusal> {
    if let Some(workbook::Workbook { sheets, counts_from_1904 }) = workbook::read(bytes, limit)? {
        let table = |(name, lines)| Table::of_sheet(name, lines, counts_from_1904, columns);
        return Ok(sheets.into_iter().map(table).collect());
    }
    let text = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes).trim_ascii_start();
    let starts_with =
        |tag: &&str| text.get(..tag.len()).is_some_and(|start| start.eq_ignore_ascii_case(tag.as_bytes()));
    if ["<html", "<!doctype", "<table", "<meta", "<?xml"].iter().any(starts_with) {
        return Err(Reason::BadFile.saying(phrase!(
            "The file is a web page, whatever its name says. Open it in Excel, and save it as a workbook.",
            "该文件实际上是网页。请用表格软件打开，另存为工作簿后再导入。"
        )));
    }
    let (layout, header) = Layout::find_header(bytes, columns)?;
    let (mut lines, mut cells) = (Vec::new(), 0);
    layout.read(&bytes[layout.first_row.byte as usize..], layout.first_row, true, |line| {
        cells += line.cells.len() as u64;
        lines.extend((cells <= limit.cells).then_some(line));
    })?;
    if cells > limit.cells {
        return Err(limit.refusal());
    }
    Ok(vec![Table { name: None, counts_from_1904: false, header, lines }])
}

impl Table {
    fn of_sheet(name: String, mut lines: Vec<Line>, counts_from_1904: bool, columns: &[Column]) -> Self {
        let mut best = (Header::new(Vec::new(), columns), 0);
        for (index, line) in lines.iter().enumerate().take(TITLE_ROWS) {
            let width = line.cells.last().map_or(0, |(place, _)| place + 1);
            let names = (0..width).map(|place| line.cell(place).unwrap_or_default().to_owned());
            let header = Header::new(names.collect(), columns);
            if header.beats(&best.0) {
                best = (header, index + 1);
            }
        }
        lines.drain(..best.1);
        Self { name: Some(name), counts_from_1904, header: best.0, lines }
    }

    /// How many of `columns` its header names, if it has rows under that.
    pub fn likeness(&self) -> Option<usize> {
        (!self.lines.is_empty()).then(|| self.header.columns_found())
    }

    pub fn has_required(&self, columns: &[Column]) -> bool {
        let mut found = columns.iter().zip(&self.header.places);
        !self.lines.is_empty() && found.all(|(column, places)| !column.required || !places.is_empty())
    }

    /// Where a column stands: as `chosen`, where that is given, and otherwise as the header says.
    pub fn place_of(
        &self,
        columns: &[Column],
        column: usize,
        chosen: &BTreeMap<usize, Option<usize>>,
    ) -> Result<Option<usize>, Refusal> {
        let mut places = self.header.places[column].clone();
        places.retain(|place| !chosen.values().any(|taken| *taken == Some(*place)));
        columns[column].only_place(chosen.get(&column).map_or(&places, Option::as_slice))
    }

    pub fn headings(&self) -> Vec<Heading> {
        let mut examples = BTreeMap::new();
        for line in self.lines.iter().filter(|line| !self.is_header_again(line)) {
            line.cells.iter().for_each(|(place, cell)| _ = examples.entry(*place).or_insert(cell));
        }
        let heading = |(position, example): (usize, &String)| {
            let name = self.header.names.get(position).filter(|name| !name.is_empty());
            Heading {
                position,
                name: name.map_or_else(|| letters(position), |name| excerpt(name)),
                example: excerpt(example),
            }
        };
        examples.into_iter().map(heading).collect()
    }

    pub fn rows(&self, places: &[Option<usize>]) -> Vec<Row> {
        self.lines.iter().filter(|line| !self.is_header_again(line)).map(|line| line.row(places)).collect()
    }

    /// A printed report repeats its header on each page, and one of two rows has cells that span both.
    fn is_header_again(&self, line: &Line) -> bool {
        let mut known = self.header.places.iter().flatten().peekable();
        known.peek().is_some() && known.all(|place| line.cell(*place) == Some(&self.header.names[*place]))
    }
}

/// As a spreadsheet names it: A to Z, and then AA.
fn letters(position: usize) -> String {
    let last = char::from(b'A' + (position % 26) as u8);
    (position / 26).checked_sub(1).map(letters).unwrap_or_default() + last.encode_utf8(&mut [0])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn columns_have_the_letters_that_a_spreadsheet_gives_them() {
        assert_eq!([0, 25, 26, 701, 702].map(letters), ["A", "Z", "AA", "ZZ", "AAA"]);
    }
}
