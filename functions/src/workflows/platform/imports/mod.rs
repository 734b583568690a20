//! What all imports share: reading the sheet, and previewing the result.

pub mod files;
mod layout;
pub mod repeating;
pub mod uploads;

use chrono::NaiveDate;
use nightdesk_domain::language::{Phrase, labels};
use nightdesk_domain::sheet::{self, Column, Row, SizeLimit, excerpt};
use nightdesk_domain::text::typing::{clean, half_width};

pub use self::layout::LayoutChoice;
use self::layout::LayoutView;
use crate::prelude::*;

/// Keeps a reply well within what a function may return.
const MAX_MESSAGES: usize = 100;

#[derive(Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "{T}Import")]
pub struct Imported<T> {
    /// The good rows, as they were understood.
    pub rows: Vec<T>,
    /// The first 100. While there is any, nothing is applied, unless they can be skipped and you say so.
    pub problems: Vec<String>,
    pub problem_count: usize,
    /// What was left out: columns with data, other sheets, and rows of totals. They do not stop the import.
    pub notes: Vec<String>,
    pub layout: LayoutView,
    pub applied: bool,
}

pub struct Sheet {
    pub rows: Vec<Row>,
    pub counts_from_1904: bool,
    places: Vec<Option<usize>>,
    layout: LayoutView,
    notes: Vec<Phrase>,
    /// What must be chosen before any row can be read.
    unsettled: Option<Refusal>,
}

impl Sheet {
    /// A caller that gives a `choice` can make another. So for it a column that is missing, or a sheet that is in
    /// doubt, is a problem in the preview and not a refusal.
    pub async fn read(
        tx: &Tx,
        call: &Call,
        upload_id: &Id,
        choice: Option<&LayoutChoice>,
        columns: &[Column],
        limit: SizeLimit,
    ) -> Result<Self> {
        let upload = uploads::arrived(tx, call, upload_id, true).await?;
        let refuse = |cause| Err(Reason::BadFile.saying(cause).into());
        let SizeLimit { mib, rows: most_rows, .. } = limit;
        if upload.bytes > mib << 20 {
            return refuse(phrase!("This import is at most {mib} MiB.", "导入文件不能超过 {mib} MB。"));
        }
        let bytes = call.app.files()?.read(&upload.file_key(), 0, mib << 20).await.map_err(unavailable)?;
        let tables = sheet::tables(&bytes.unwrap_or_default(), columns, limit)?;
        let reading = choice.cloned().unwrap_or_default().read(&tables, columns, call.language)?;
        let mut sheet = Self {
            rows: Vec::new(),
            counts_from_1904: tables.iter().any(|table| table.counts_from_1904),
            places: Vec::new(),
            layout: reading.view,
            notes: reading.notes,
            unsettled: None,
        };
        let rows = match reading.places {
            Ok((table, places)) => {
                sheet.places = places;
                table.rows(&sheet.places)
            }
            Err(refusal) if choice.is_some() => return Ok(Self { unsettled: Some(refusal), ..sheet }),
            Err(refusal) => return Err(refusal.into()),
        };
        let (totals, rows): (Vec<_>, Vec<_>) = rows.into_iter().partition(Row::is_totals);
        sheet.notes.extend(totals.iter().map(|Row { line, .. }| {
            phrase!("Line {line} is a row of totals, and is left out.", "第 {line} 行是合计行，已略过。")
        }));
        match rows.len() {
            0 => refuse(phrase!("The file has no rows under its header.", "文件只有表头，没有数据行。")),
            found if found > most_rows => refuse(phrase!(
                "This import has at most {most_rows} rows, and this file has {found}.",
                "一次最多导入 {most_rows} 行，该文件有 {found} 行。"
            )),
            _ => Ok(Self { rows, ..sheet }),
        }
    }

    pub fn has_column(&self, column: usize) -> bool {
        self.places.get(column).is_some_and(Option::is_some)
    }

    /// Refuses to go on to `apply` with a bad row, unless it is to `skip` those.
    pub fn preview<T>(
        &self,
        call: &Call,
        apply: bool,
        skip: bool,
        rows: impl IntoIterator<Item = Result<T, Refusal>>,
    ) -> Result<Imported<T>> {
        let notes =
            self.notes.iter().take(MAX_MESSAGES).map(|note| note.clone().into_language(call.language));
        let mut preview = Imported {
            rows: Vec::new(),
            problems: Vec::new(),
            problem_count: 0,
            notes: notes.collect(),
            layout: self.layout.clone(),
            applied: apply,
        };
        for row in self.unsettled.clone().map(Err).into_iter().chain(rows) {
            match row {
                Ok(value) => preview.rows.push(value),
                Err(refusal) if apply && (!skip || self.unsettled.is_some()) => return Err(refusal.into()),
                Err(refusal) => preview.problems.push(refusal.message.into_language(call.language)),
            }
        }
        preview.problem_count = preview.problems.len();
        preview.problems.truncate(MAX_MESSAGES);
        Ok(preview)
    }
}

/// Reads one cell, naming its line and column if it is bad.
pub fn cell<T>(
    row: &Row,
    columns: &[Column],
    column: usize,
    read: impl FnOnce(&str) -> Result<T, Phrase>,
) -> Result<T, Refusal> {
    read(&row.cells[column]).map_err(|cause| row.refuse(&columns[column], cause))
}

pub fn parsed<T: TryFrom<String, Error: std::fmt::Display>>(cell: &str) -> Result<T, Phrase> {
    T::try_from(cell.to_owned()).map_err(|cause| {
        match (excerpt(cell), labels::malformed(&cause.to_string())) {
            (cell, _) if cell.is_empty() => phrase!("it is empty", "内容为空"),
            (cell, zh) => phrase!("{cause}, not `{cell}`", "「{cell}」有误，{zh}"),
        }
    })
}

/// Words a rule's refusal in the sheet's units, under the column that holds its field or else under the first
/// column.
pub fn broken_rule(row: &Row, columns: &[Column], refusal: Refusal) -> Refusal {
    let field = refusal.field.unwrap_or_default();
    let field = field.rsplit('.').next().unwrap_or_default().trim_end_matches("_fen");
    match (columns.iter().find(|column| column.names.contains(&field)), refusal.detail) {
        (Some(column), Some(detail)) => row.refuse(column, *detail),
        _ => row.refuse(&columns[0], refusal.message),
    }
}

pub fn optional<T>(
    read: impl FnOnce(&str) -> Result<T, Phrase>,
) -> impl FnOnce(&str) -> Result<Option<T>, Phrase> {
    |cell| (!clean(cell, false).is_empty()).then(|| read(cell)).transpose()
}

/// As [`optional`], for a number or a date, whose absence other systems write as a dash or a word.
pub fn if_any<T>(
    read: impl FnOnce(&str) -> Result<T, Phrase>,
) -> impl FnOnce(&str) -> Result<Option<T>, Phrase> {
    |cell| if ["-", "--", "—", "/", "无"].contains(&cell) { Ok(None) } else { optional(read)(cell) }
}

/// The one date that a cell can mean.
pub fn date(cell: &str, counts_from_1904: bool) -> Result<NaiveDate, Phrase> {
    match (&sheet::dates(cell, counts_from_1904)[..], excerpt(cell)) {
        ([date], _) => Ok(*date),
        ([], cell) => Err(phrase!(
            "expected a date such as 2027-06-30, not `{cell}`",
            "应为日期，如 2027-06-30，而不是「{cell}」"
        )),
        (_, cell) => Err(phrase!(
            "`{cell}` could be read in more than one order; write it as 2027-06-30",
            "「{cell}」的年月日顺序有歧义，请写成 2027-06-30"
        )),
    }
}

/// Equal for names that differ only in spaces, letter case or width.
pub fn room_name_key(name: &str) -> String {
    half_width(&clean(name, false)).to_lowercase().replace(' ', "")
}

/// The same thing always gets the same id, so that an import that is run again, or dies half way, adds nothing twice.
pub fn id_for(identity: &str) -> Id {
    let digest = aws_lc_rs::digest::digest(&aws_lc_rs::digest::SHA256, identity.as_bytes());
    Id::new(hex::encode_upper(&digest.as_ref()[..10]))
}
