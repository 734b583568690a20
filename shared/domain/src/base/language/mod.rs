//! Words for people, in Chinese and English.

pub mod labels;

use rust_decimal::Decimal;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::Fen;
use crate::text::Name;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Language {
    #[default]
    En,
    Zh,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Phrase {
    pub en: String,
    pub zh: String,
}

impl Phrase {
    pub fn into_language(self, language: Language) -> String {
        match language {
            Language::En => self.en,
            Language::Zh => self.zh,
        }
    }
}

/// Formats the same thought in English and Chinese.
#[macro_export]
macro_rules! phrase {
    ($en:literal, $zh:literal $(,)?) => {
        $crate::language::Phrase {
            en: std::fmt::format(format_args!($en)),
            zh: std::fmt::format(format_args!($zh)),
        }
    };
}

pub fn yuan(amount_fen: Fen) -> String {
    format!("¥{}", Decimal::new(amount_fen, 2))
}

/// A name that an operator gives in both languages.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Label {
    pub en: Name,
    pub zh: Name,
}
