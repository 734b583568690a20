//! Finding a sheet's header, and reading its rows by column name.

use std::io::Read;

use csv::{ReaderBuilder, StringRecord};
use serde::{Deserialize, Serialize};

use crate::language::{Language, Phrase};
use crate::text::typing;
use crate::{Reason, Refusal, phrase};

/// How many rows can stand above the header.
pub(super) const TITLE_ROWS: usize = 30;
/// In bytes. A longer cell names no column, and is not worth cleaning.
const LONGEST_HEADING: usize = 256;
/// What a heading can end with and mean the same. Any other unit, such as fen, makes it another column.
const UNITS: [&str; 5] = ["(元)", "(yuan)", "(¥)", "(次)", "(人)"];
/// What a row of totals is called.
const TOTALS: [&str; 12] = [
    "total",
    "totals",
    "subtotal",
    "grandtotal",
    "sum",
    "合计",
    "总计",
    "小计",
    "共计",
    "汇总",
    "总数",
    "总和",
];

pub struct Column {
    /// Messages use the first, or in Chinese the first that is Chinese. Letter case, spaces and dashes do not count.
    pub names: &'static [&'static str],
    pub required: bool,
}

impl Column {
    pub fn refuse(&self, line: u64, Phrase { en, zh }: Phrase) -> Refusal {
        let name = self.names[0];
        let label = self.label();
        Reason::BadFile.saying(phrase!("Line {line}, `{name}`: {en}", "第 {line} 行「{label}」：{zh}"))
    }

    /// Where it stands, given every place in which the header names it.
    pub(super) fn only_place(&self, places: &[usize]) -> Result<Option<usize>, Refusal> {
        let (name, label) = (self.names.join("` or `"), self.label());
        let cause = match places {
            [] if self.required => phrase!("The file has no column `{name}`.", "文件缺少「{label}」列。"),
            [_, _, ..] => phrase!("The file has the column `{name}` twice.", "文件中「{label}」列重复。"),
            places => return Ok(places.first().copied()),
        };
        Err(Reason::BadFile.saying(cause))
    }

    pub fn heading(&self, language: Language) -> String {
        if language == Language::Zh { self.label().to_owned() } else { self.names[0].replace('_', " ") }
    }

    /// Its name in Chinese.
    pub fn label(&self) -> &'static str {
        self.names.iter().find(|name| !name.is_ascii()).unwrap_or(&self.names[0])
    }
}

/// A row that may be the header.
#[derive(Default)]
pub(super) struct Header {
    pub names: Vec<String>,
    /// For each column that was asked for, every place in which this row names it.
    pub places: Vec<Vec<usize>>,
}

impl Header {
    pub fn new(names: Vec<String>, columns: &[Column]) -> Self {
        Self { places: places_of(columns, &names), names }
    }

    pub fn columns_found(&self) -> usize {
        self.places.iter().filter(|places| !places.is_empty()).count()
    }

    /// The row that names the most columns is the header. If none names any, it is the fullest.
    pub fn beats(&self, other: &Self) -> bool {
        let rank = |header: &Self| match header.columns_found() {
            0 => (0, header.names.iter().filter(|name| !name.is_empty()).count()),
            found => (found, 0),
        };
        rank(self) > rank(other)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Position {
    pub byte: u64,
    /// How many lines come before it.
    pub line: u64,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Layout {
    delimiter: u8,
    /// For each column that was asked for, where it stands.
    places: Vec<Option<usize>>,
    width: usize,
    /// Old Macs end a line with a carriage return alone.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    has_bare_returns: bool,
    pub first_row: Position,
}

#[derive(Debug)]
pub struct Row {
    pub line: u64,
    /// In the order in which the columns were asked for, and empty where there is none.
    pub cells: Vec<String>,
    pub first_cell: String,
    /// Which of `cells` are the lower part of a merged cell.
    pub merged_from_above: Vec<usize>,
}

/// The cells of a row that are not empty, each with its place, from left to right.
pub(super) struct Line {
    pub number: u64,
    pub cells: Vec<(usize, String)>,
    /// The places of those that are the lower part of a merged cell.
    pub merged_from_above: Vec<usize>,
}

impl Line {
    pub fn cell(&self, place: usize) -> Option<&str> {
        let at = self.cells.binary_search_by_key(&place, |(place, _)| *place).ok()?;
        Some(&self.cells[at].1)
    }

    pub fn row(&self, places: &[Option<usize>]) -> Row {
        let cell =
            |place: &Option<usize>| place.and_then(|place| self.cell(place)).unwrap_or_default().to_owned();
        let first_cell = self.cells.first().map(|(_, cell)| cell.clone()).unwrap_or_default();
        let is_merged =
            |column: &usize| places[*column].is_some_and(|place| self.merged_from_above.contains(&place));
        Row {
            line: self.number,
            cells: places.iter().map(cell).collect(),
            first_cell,
            merged_from_above: (0..places.len()).filter(is_merged).collect(),
        }
    }
}

pub struct Batch {
    pub rows: Vec<Row>,
    pub next: Position,
}

impl Row {
    pub fn refuse(&self, column: &Column, cause: Phrase) -> Refusal {
        column.refuse(self.line, cause)
    }

    /// It says "Total" or the like, and holds nothing else but figures. A member or a product of that name has a
    /// date or a category too.
    pub fn is_totals(&self) -> bool {
        let is_label = |cell: &str| {
            let word = cell.split(|mark: char| mark.is_numeric() || ":：(（".contains(mark)).next();
            let letters = word.unwrap_or_default().chars().filter(|letter| letter.is_alphabetic());
            TOTALS.contains(&String::from_iter(letters).to_lowercase().as_str())
        };
        let is_figure = |cell: &str| {
            cell.chars().all(|mark| !mark.is_alphabetic() || "元人次间个件张节".contains(mark))
                && super::date(cell).is_empty()
        };
        (is_label(&self.first_cell) || self.cells.iter().any(|cell| is_label(cell)))
            && self.cells.iter().all(|cell| is_label(cell) || is_figure(cell))
    }
}

impl Layout {
    pub fn locate(head: &[u8], columns: &[Column]) -> Result<Self, Refusal> {
        let (layout, header) = Self::find_header(head, columns)?;
        let places = columns.iter().zip(&header.places).map(|(column, places)| column.only_place(places));
        Ok(Self { places: places.collect::<Result<_, _>>()?, ..layout })
    }

    /// Tries each of the first rows under each separator. The layout has no columns yet.
    pub(super) fn find_header(head: &[u8], columns: &[Column]) -> Result<(Self, Header), Refusal> {
        let mut best = (Header::new(Vec::new(), columns), b',', 0);
        let mut unreadable = None;
        for delimiter in *b",;\t|" {
            let mut reader = reader(head, delimiter);
            let mut record = StringRecord::new();
            for _ in 0..TITLE_ROWS {
                let start = reader.position().byte();
                match reader.read_record(&mut record) {
                    Ok(true) => {}
                    Ok(false) => break,
                    Err(_) => {
                        let start = after(head, start, Position::default(), b'\n');
                        unreadable = Some(not_text(line_of(&head[start.byte as usize..], start, b'\n')));
                        break;
                    }
                }
                let header = Header::new(record.iter().map(|cell| clean(cell).to_owned()).collect(), columns);
                if header.beats(&best.0) {
                    best = (header, delimiter, reader.position().byte());
                }
            }
        }
        let (header, delimiter, end) = best;
        if let Some(refusal) = unreadable.filter(|_| header.columns_found() == 0) {
            return Err(refusal);
        }
        let (heading, rest) = head.split_at(end as usize);
        let has_bare_returns = heading.ends_with(b"\r") && !rest.starts_with(b"\n");
        let first_row = after(head, end, Position::default(), line_end(has_bare_returns));
        Ok((
            Self { delimiter, places: Vec::new(), width: header.names.len(), has_bare_returns, first_row },
            header,
        ))
    }

    /// Reads `bytes`, which begin at `from`, leaving out empty rows. Unless they reach the end of the file, a
    /// last row may be cut short, so it is left for the next batch.
    pub fn rows(&self, bytes: &[u8], from: Position, reaches_end: bool) -> Result<Batch, Refusal> {
        let mut rows = Vec::new();
        let next = self.read(bytes, from, reaches_end, |line| rows.push(line.row(&self.places)))?;
        Ok(Batch { rows, next })
    }

    /// Returns where the next batch begins.
    pub(super) fn read(
        &self,
        bytes: &[u8],
        from: Position,
        reaches_end: bool,
        mut take: impl FnMut(Line),
    ) -> Result<Position, Refusal> {
        // Given three bytes at once, the reader would drop a byte-order mark wherever a batch happens to begin.
        let (first, rest) = bytes.split_at(bytes.len().min(1));
        let mut reader = reader(first.chain(rest), self.delimiter);
        let mut record = StringRecord::new();
        let mut next = from;
        let mut read_to = 0;
        let line_end = line_end(self.has_bare_returns);
        loop {
            let outcome = reader.read_record(&mut record);
            let end = reader.position().byte();
            if !reaches_end && end == bytes.len() as u64 {
                break;
            }
            let span = &bytes[read_to..end as usize];
            let line = line_of(span, next, line_end);
            if !outcome.map_err(|_| not_text(line))? {
                break;
            }
            (next, read_to) = (after(span, span.len() as u64, next, line_end), end as usize);
            if record.iter().skip(self.width).any(|cell| !clean(cell).is_empty()) {
                return Err(Reason::BadFile.saying(phrase!(
                    "Line {line} has more cells than the header. Put quotes round a value that holds the separator.",
                    "第 {line} 行的列数多于表头；含分隔符的内容须加引号。"
                )));
            }
            let cells = record.iter().map(clean).enumerate().filter(|(_, cell)| !cell.is_empty());
            let cells = Vec::from_iter(cells.map(|(place, cell)| (place, cell.to_owned())));
            if !cells.is_empty() {
                take(Line { number: line, cells, merged_from_above: Vec::new() });
            }
        }
        if next == from && !reaches_end {
            let line = from.line + 1;
            return Err(Reason::BadFile.saying(phrase!(
                "Line {line} does not end. Is a quote left open?",
                "第 {line} 行没有结束，可能缺少引号。"
            )));
        }
        Ok(next)
    }
}

fn reader<R: Read>(bytes: R, delimiter: u8) -> csv::Reader<R> {
    ReaderBuilder::new().delimiter(delimiter).has_headers(false).flexible(true).from_reader(bytes)
}

fn line_end(has_bare_returns: bool) -> u8 {
    if has_bare_returns { b'\r' } else { b'\n' }
}

fn after(bytes: &[u8], length: u64, from: Position, line_end: u8) -> Position {
    let lines = bytes[..length as usize].iter().filter(|byte| **byte == line_end).count();
    Position { byte: from.byte + length, line: from.line + lines as u64 }
}

/// The line of the first row in `bytes`, which begin at `from`. The reader's own count is one short after a CRLF.
fn line_of(bytes: &[u8], from: Position, line_end: u8) -> u64 {
    let blank = bytes.iter().take_while(|byte| b"\r\n".contains(byte)).count();
    after(bytes, blank as u64, from, line_end).line + 1
}

/// WeChat puts a backtick before each value, and spreadsheets an apostrophe, to stop it being read as a number.
pub(super) fn clean(cell: &str) -> &str {
    cell.trim().trim_start_matches(['`', '\'']).trim()
}

/// For each column, every place in which `header` names it.
fn places_of(columns: &[Column], header: &[String]) -> Vec<Vec<usize>> {
    let plain = |name: &str| {
        let name =
            typing::half_width(&typing::clean(name, false)).to_lowercase().replace([' ', '-', '_', '*'], "");
        UNITS.iter().find_map(|unit| name.strip_suffix(unit)).unwrap_or(&name).to_owned()
    };
    let names = Vec::from_iter(
        columns.iter().map(|column| Vec::from_iter(column.names.iter().map(|name| plain(name)))),
    );
    let mut places = vec![Vec::new(); columns.len()];
    for (place, cell) in
        header.iter().enumerate().filter(|(_, cell)| (1..=LONGEST_HEADING).contains(&cell.len()))
    {
        let cell = plain(cell);
        if let Some(column) = names.iter().position(|names| names.contains(&cell)) {
            places[column].push(place);
        }
    }
    places
}

fn not_text(line: u64) -> Refusal {
    Reason::BadFile.saying(phrase!(
        "Line {line} is not UTF-8 text. Save the file as \"CSV UTF-8\".",
        "第 {line} 行不是 UTF-8 文本，请另存为“CSV UTF-8”格式。"
    ))
}
