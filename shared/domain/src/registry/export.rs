//! An export to workbooks, which is made page by page in the background.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::accounts::role::Scope;
use crate::language::Language;
use crate::{Id, Interval, Timestamp};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum ExportSubject {
    Orders,
    /// Every member, with their balance, points and passes.
    Members,
    Balances,
    Passes,
}

/// A list that rows come from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "list", rename_all = "snake_case")]
pub enum ExportSource {
    Members,
    VenueOrders { venue_id: Id, period: Interval },
    Jobs { period: Interval },
    ShopOrders { period: Interval },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Export {
    pub export_id: Id,
    pub scope: Scope,
    /// Only they can fetch it.
    pub staff_id: Id,
    pub subject: ExportSubject,
    pub language: Language,
    /// An accountant gets only the last four digits.
    pub has_whole_phones: bool,
    pub started_at: Timestamp,
    /// Those that are left. `cursor` is within the last.
    pub sources: Vec<ExportSource>,
    pub cursor: Option<String>,
    pub row_count: usize,
    /// Pages of rows are stored as they are read, and gathered into a workbook once they would fill one.
    pub pages: u32,
    pub pages_gathered: u32,
    pub rows_gathered: usize,
    pub workbooks: u32,
    pub is_done: bool,
}
