//! The cells of an Excel workbook as text. A small file can describe a huge sheet, so its size is checked first.

use std::collections::BTreeMap;
use std::io::{Cursor, Read};

use calamine::{Data, Dimensions, Reader, SheetType, SheetVisible, Xls, Xlsx};

use super::read::{Line, clean};
use super::{SizeLimit, old_workbook};
use crate::{Reason, Refusal, phrase};

const ZIP: &[u8] = b"PK\x03\x04";
const COMPOUND_FILE: &[u8] = b"\xd0\xcf\x11\xe0";

pub(super) struct Workbook {
    /// Each one's name with its rows.
    pub sheets: Vec<(String, Vec<Line>)>,
    pub counts_from_1904: bool,
}

/// `None` if it is no workbook. Hidden and empty sheets are left out.
pub(super) fn read(bytes: &[u8], limit: SizeLimit) -> Result<Option<Workbook>, Refusal> {
    let read = match bytes {
        _ if bytes.starts_with(ZIP) => read_xlsx,
        _ if bytes.starts_with(COMPOUND_FILE) => read_xls,
        _ => return Ok(None),
    };
    // The parsers index into what the file says, and a damaged one can make them panic.
    let mut workbook = std::panic::catch_unwind(|| read(bytes, limit)).map_err(damaged)??;
    workbook.sheets.retain(|(_, lines)| !lines.is_empty());
    Ok(Some(workbook))
}

fn damaged<E>(_: E) -> Refusal {
    Reason::BadFile.saying(phrase!(
        "The file is damaged, or is not an Excel workbook. Open it, and save it again as `.xlsx`.",
        "文件已损坏或不是表格工作簿，请打开后重新另存为工作簿。"
    ))
}

fn visible(workbook: &[calamine::Sheet]) -> Vec<String> {
    let sheets = workbook
        .iter()
        .filter(|sheet| (sheet.typ, sheet.visible) == (SheetType::WorkSheet, SheetVisible::Visible));
    sheets.map(|sheet| sheet.name.clone()).collect()
}

fn read_xlsx(bytes: &[u8], limit: SizeLimit) -> Result<Workbook, Refusal> {
    // The sizes that the archive declares need not be true.
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut unpacked = 0;
    for index in 0..archive.len() {
        let mut part = archive.by_index(index).map_err(damaged)?.take(limit.unpacked_bytes() + 1 - unpacked);
        unpacked += std::io::copy(&mut part, &mut std::io::sink()).map_err(damaged)?;
        if unpacked > limit.unpacked_bytes() {
            return Err(limit.refusal());
        }
    }
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let names = visible(workbook.sheets_metadata());
    let counts_from_1904 = workbook.has_1904_epoch();
    let mut cells = Cells::new(limit);
    let read_sheet = |name: String| {
        let merged = workbook.merge_cells_by_sheet_name(&name).map_err(damaged)?;
        // Cell by cell, since a range would take room for every empty cell up to the farthest.
        let mut reader = workbook.worksheet_cells_reader(&name).map_err(damaged)?;
        while let Some(cell) = reader.next_cell().map_err(damaged)? {
            cells.put(cell.get_position(), &text(&cell.get_value().clone().into()))?;
        }
        Ok((name, cells.take_sheet(&merged)?))
    };
    Ok(Workbook {
        sheets: names.into_iter().map(read_sheet).collect::<Result<_, Refusal>>()?,
        counts_from_1904,
    })
}

fn read_xls(bytes: &[u8], limit: SizeLimit) -> Result<Workbook, Refusal> {
    let mut file = cfb::CompoundFile::open(Cursor::new(bytes)).map_err(damaged)?;
    let locked = || {
        Reason::BadFile.saying(phrase!(
            "The workbook has a password. Save a copy without one.",
            "工作簿设置了密码，请另存一份不带密码的再导入。"
        ))
    };
    if file.exists("EncryptedPackage") {
        return Err(locked());
    }
    let mut records = Vec::new();
    let stream =
        file.open_stream(if file.exists("Workbook") { "Workbook" } else { "Book" }).map_err(damaged)?;
    stream.take(limit.unpacked_bytes()).read_to_end(&mut records).map_err(damaged)?;
    let (cells, text_bytes) = old_workbook::measure(&records);
    if cells > limit.cells || text_bytes > limit.unpacked_bytes() {
        return Err(limit.refusal());
    }
    let mut workbook = Xls::new(Cursor::new(bytes)).map_err(|error| {
        if matches!(error, calamine::XlsError::Password) { locked() } else { damaged(error) }
    })?;
    let names = visible(workbook.sheets_metadata());
    let counts_from_1904 = workbook.has_1904_epoch();
    let mut cells = Cells::new(limit);
    let read_sheet = |name: String| {
        let range = workbook.worksheet_range(&name).map_err(damaged)?;
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, value) in range.used_cells() {
            cells.put((top + row as u32, left + column as u32), &text(value))?;
        }
        let merged = workbook.merge_cells_by_sheet_name(&name).map_err(damaged)?;
        Ok((name, cells.take_sheet(&merged)?))
    };
    Ok(Workbook {
        sheets: names.into_iter().map(read_sheet).collect::<Result<_, Refusal>>()?,
        counts_from_1904,
    })
}

/// What Excel holds, and not how it shows it: a phone number is whole even where it shows as 1.38E+10.
fn text(value: &Data) -> String {
    match value {
        // Excel keeps 15 digits. The rest is the error of binary fractions, as in 0.1 + 0.2.
        Data::Float(number) => format!("{number:.14e}").parse().unwrap_or(*number).to_string(),
        Data::DateTime(instant) if instant.is_datetime() => {
            let (year, month, day, hour, minute, second, _) = instant.to_ymd_hms_milli();
            // A binary fraction can store 20:00 as 19:59:59.999.
            let minutes = u32::from(hour) * 60 + u32::from(minute) + u32::from(second == 59);
            let time = format!("{:02}:{:02}", minutes / 60, minutes % 60);
            match (instant.as_f64() < 1.0, minutes) {
                (true, _) => time,
                (false, 0) => format!("{year}-{month:02}-{day:02}"),
                (false, _) => format!("{year}-{month:02}-{day:02} {time}"),
            }
        }
        Data::DateTimeIso(instant) => instant.replace('T', " "),
        value => value.to_string(),
    }
}

/// The cells of one sheet, with a count for the whole workbook. Shared text counts each time that it is used.
struct Cells {
    limit: SizeLimit,
    sheet: BTreeMap<(u32, u32), String>,
    count: u64,
    bytes: u64,
}

impl Cells {
    fn new(limit: SizeLimit) -> Self {
        Self { limit, sheet: BTreeMap::new(), count: 0, bytes: 0 }
    }

    fn put(&mut self, position: (u32, u32), text: &str) -> Result<(), Refusal> {
        /// Excel's own limit.
        const MAX_COLUMNS: u32 = 16_384;
        let text = clean(text);
        if text.is_empty() {
            return Ok(());
        }
        self.count += 1;
        self.bytes += text.len() as u64;
        if self.count > self.limit.cells
            || self.bytes > self.limit.unpacked_bytes()
            || position.1 >= MAX_COLUMNS
        {
            return Err(self.limit.refusal());
        }
        self.sheet.insert(position, text.to_owned());
        Ok(())
    }

    /// A cell that is merged down several rows belongs to each of them that has anything else.
    fn take_sheet(&mut self, merged: &[Dimensions]) -> Result<Vec<Line>, Refusal> {
        let mut filled = BTreeMap::<u32, Vec<usize>>::new();
        for Dimensions { start: (top, column), end: (bottom, _) } in
            merged.iter().filter(|area| area.start.0 < area.end.0)
        {
            let Some(text) = self.sheet.get(&(*top, *column)).cloned() else { continue };
            let mut row = *top;
            while let Some(((next, _), _)) =
                self.sheet.range((row + 1, 0)..).next().filter(|((next, _), _)| next <= bottom)
            {
                row = *next;
                self.put((row, *column), &text)?;
                filled.entry(row).or_default().push(*column as usize);
            }
        }
        let mut lines = Vec::<Line>::new();
        for ((row, column), text) in std::mem::take(&mut self.sheet) {
            let (number, cell) = (u64::from(row) + 1, (column as usize, text));
            match lines.last_mut().filter(|line| line.number == number) {
                Some(line) => line.cells.push(cell),
                None => lines.push(Line {
                    number,
                    cells: vec![cell],
                    merged_from_above: filled.remove(&row).unwrap_or_default(),
                }),
            }
        }
        Ok(lines)
    }
}
