//! Writing CSV and workbooks. What is written opens in Excel as it was meant.

use rust_decimal::Decimal;
use rust_decimal::prelude::ToPrimitive;
use rust_xlsxwriter::{Format, Workbook, XlsxError};
use serde::{Deserialize, Serialize};

use crate::Fen;

#[derive(Serialize, Deserialize)]
pub enum Cell {
    Text(String),
    Number(Decimal),
}

impl Cell {
    pub fn text(text: impl ToString) -> Self {
        Self::Text(text.to_string())
    }

    pub fn optional(text: Option<impl ToString>) -> Self {
        text.map_or(Self::text(""), Self::text)
    }

    pub fn yuan(amount_fen: Fen) -> Self {
        Self::Number(Decimal::new(amount_fen, 2))
    }

    fn into_field(self) -> String {
        match self {
            // A spreadsheet would run such a cell as a formula.
            Self::Text(text) if text.starts_with(['=', '+', '-', '@', '\t', '\r']) => format!("'{text}"),
            Self::Text(text) => text,
            Self::Number(number) => number.to_string(),
        }
    }
}

pub fn write(
    header: impl IntoIterator<Item = impl ToString>,
    rows: impl IntoIterator<Item = Vec<Cell>>,
) -> String {
    // Without the byte-order mark, Excel reads Chinese in the system's code page.
    let mut writer = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .flexible(true)
        .from_writer(Vec::from("\u{feff}"));
    for row in [header.into_iter().map(Cell::text).collect()].into_iter().chain(rows) {
        writer.write_record(row.into_iter().map(Cell::into_field)).expect("memory takes any write");
    }
    String::from_utf8(writer.into_inner().expect("memory takes any write")).expect("text was written")
}

/// Text is stored as text, so no cell can be a formula and no phone number loses digits. Rows pass through a
/// temporary file, so they take no memory.
pub fn write_workbook(
    header: &[String],
    rows: impl IntoIterator<Item = Vec<Cell>>,
) -> Result<Vec<u8>, XlsxError> {
    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet_with_constant_memory()?;
    let yuan = Format::new().set_num_format("0.00");
    sheet.set_column_range_width(0, header.len().saturating_sub(1) as u16, 18)?.set_freeze_panes(1, 0)?;
    sheet.write_row_with_format(0, 0, header, &Format::new().set_bold())?;
    for (row, cells) in (1..).zip(rows) {
        for (column, cell) in (0..).zip(cells) {
            match cell {
                Cell::Text(text) => sheet.write_string(row, column, text)?,
                Cell::Number(number) if number.scale() == 2 => {
                    sheet.write_number_with_format(row, column, number.to_f64().unwrap_or_default(), &yuan)?
                }
                Cell::Number(number) => {
                    sheet.write_number(row, column, number.to_f64().unwrap_or_default())?
                }
            };
        }
    }
    workbook.save_to_buffer()
}
