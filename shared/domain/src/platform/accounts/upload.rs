//! A file that staff put straight into storage.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::role::Scope;
use crate::Id;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub enum MediaType {
    #[serde(rename = "image/jpeg")]
    Jpeg,
    #[serde(rename = "image/png")]
    Png,
    #[serde(rename = "image/webp")]
    Webp,
    #[serde(rename = "text/csv")]
    Csv,
    #[serde(rename = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet")]
    Xlsx,
    #[serde(rename = "application/vnd.ms-excel")]
    Xls,
}

impl MediaType {
    pub fn name(self) -> &'static str {
        match self {
            Self::Jpeg => "image/jpeg",
            Self::Png => "image/png",
            Self::Webp => "image/webp",
            Self::Csv => "text/csv",
            Self::Xlsx => "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
            Self::Xls => "application/vnd.ms-excel",
        }
    }

    pub fn is_sheet(self) -> bool {
        matches!(self, Self::Csv | Self::Xlsx | Self::Xls)
    }

    pub fn max_bytes(self) -> u64 {
        match self {
            Self::Csv => 300 << 20,
            Self::Xlsx | Self::Xls => 16 << 20,
            Self::Jpeg | Self::Png | Self::Webp => 5 << 20,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Upload {
    pub upload_id: Id,
    /// `None` is the platform's.
    pub scope: Option<Scope>,
    pub media_type: MediaType,
    pub bytes: u64,
    /// A licence or an ID card, which is only passed on.
    #[serde(default)]
    pub is_document: bool,
}

impl Upload {
    /// Sheets and documents can hold personal data, so they are under a prefix that storage clears.
    pub fn file_key(&self) -> String {
        if self.media_type.is_sheet() || self.is_document {
            format!("sheets/{}", self.upload_id)
        } else {
            Self::image_key(&self.upload_id)
        }
    }

    pub fn image_key(upload_id: &Id) -> String {
        format!("images/{upload_id}")
    }
}
