//! The one CSV writer. What it writes opens in Excel as it was meant.

use rust_decimal::Decimal;

use crate::Fen;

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
