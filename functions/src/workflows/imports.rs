//! What every import does alike: reading the sheet, and showing what it would do.

use nightdesk_domain::language::Phrase;
use nightdesk_domain::sheet::{Column, Layout, Row};

use super::uploads;
use crate::prelude::*;

const MAX_BYTES: u64 = 1 << 20;
const MAX_ROWS: usize = 1000;

#[derive(Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "{T}Import")]
pub struct Imported<T> {
    /// The good rows, as they were understood.
    pub rows: Vec<T>,
    /// While there is any, nothing is applied.
    pub problems: Vec<String>,
    pub applied: bool,
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct VenueImport {
    pub venue_id: Id,
    pub upload_id: Id,
    /// Without it, this is a preview.
    #[serde(default)]
    pub apply: bool,
}

pub struct Sheet {
    pub rows: Vec<Row>,
}

impl Sheet {
    pub async fn read(tx: &Tx, call: &Call, upload_id: &Id, columns: &[Column]) -> Result<Self> {
        let upload = uploads::arrived(tx, call, upload_id, true).await?;
        let too_large = || {
            Reason::BadFile.saying(phrase!(
                "An import has 1 to {MAX_ROWS} rows, and at most 1 MiB.",
                "导入文件应有 1 到 {MAX_ROWS} 行，且不超过 1 MiB。"
            ))
        };
        if upload.bytes > MAX_BYTES {
            return Err(too_large().into());
        }
        let bytes = call
            .app
            .files()?
            .read(&upload.file_key(), 0, MAX_BYTES)
            .await
            .map_err(unavailable)?
            .unwrap_or_default();
        let layout = Layout::locate(&bytes, columns)?;
        let rows = layout.rows(&bytes[layout.first_row.byte as usize..], layout.first_row, true)?.rows;
        if (1..=MAX_ROWS).contains(&rows.len()) { Ok(Self { rows }) } else { Err(too_large().into()) }
    }

    /// Refuses to go on to `apply` with a bad row.
    pub fn preview<T>(
        &self,
        call: &Call,
        apply: bool,
        mut read: impl FnMut(&Row) -> Result<T, Refusal>,
    ) -> Result<Imported<T>> {
        let mut preview = Imported { rows: Vec::new(), problems: Vec::new(), applied: apply };
        for row in &self.rows {
            match read(row) {
                Ok(value) => preview.rows.push(value),
                Err(refusal) if apply => return Err(refusal.into()),
                Err(refusal) => preview.problems.push(refusal.message.into_language(call.language)),
            }
        }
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
    T::try_from(cell.to_owned()).map_err(|cause| phrase!("{cause}, not `{cell}`", "`{cell}` 有误：{cause}"))
}

pub fn optional<T>(
    read: impl FnOnce(&str) -> Result<T, Phrase>,
) -> impl FnOnce(&str) -> Result<Option<T>, Phrase> {
    |cell| (!cell.is_empty()).then(|| read(cell)).transpose()
}

/// The same thing always gets the same id, so that an import that is run again, or dies half way, adds nothing twice.
pub fn id_for(identity: &str) -> Id {
    let digest = aws_lc_rs::digest::digest(&aws_lc_rs::digest::SHA256, identity.as_bytes());
    Id::new(hex::encode_upper(&digest.as_ref()[..10]))
}
