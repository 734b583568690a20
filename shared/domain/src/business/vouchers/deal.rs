//! What a voucher buys.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::cards::CardProduct;
use crate::language::Phrase;
use crate::money::voucher_source::VoucherSource;
use crate::refusal::within;
use crate::sheet::excerpt;
use crate::text::Name;
use crate::text::typing::half_width;
use crate::time::Date;
use crate::venues::pricing::Package;
use crate::{Fen, Id, MAX_PRICE_FEN, Refusal, phrase};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "VoucherDeal")]
pub struct Deal {
    pub deal_id: Id,
    pub venue_id: Id,
    pub name: Name,
    pub source: VoucherSource,
    /// Meituan's deal or deal group id, or Douyin's SKU id. Without it, only staff and uploaded codes redeem the deal.
    pub platform_deal_id: Option<Id>,
    /// What one voucher brings in, unless the platform says.
    pub price_fen: Fen,
    /// Its own copy, since buyers were promised these terms whatever becomes of the price list.
    pub package: Option<Package>,
    pub card_product_id: Option<Id>,
    pub pass_product_id: Option<Id>,
    /// How long a credit for its package lasts.
    pub valid_days: u32,
    pub is_active: bool,
}

#[derive(Clone, Copy)]
pub enum Goods<'a> {
    Package(&'a Package),
    Card(&'a Id),
    Pass(&'a Id),
}

impl Deal {
    pub const MOST_AT_A_VENUE: usize = 100;

    pub fn goods(&self) -> Result<Goods<'_>, Refusal> {
        match (&self.package, &self.card_product_id, &self.pass_product_id) {
            (Some(package), None, None) => Ok(Goods::Package(package)),
            (None, Some(product_id), None) => Ok(Goods::Card(product_id)),
            (None, None, Some(product_id)) => Ok(Goods::Pass(product_id)),
            _ => Err(Refusal::invalid(
                "package",
                phrase!(
                    "give just one of this, `card_product_id` and `pass_product_id`",
                    "套餐、会员卡和次卡须选且只选一项"
                ),
            )),
        }
    }

    /// `others` are the venue's other deals.
    pub fn validate(&self, others: &[Self]) -> Result<(), Refusal> {
        within("price_fen", self.price_fen, 0..=MAX_PRICE_FEN)?;
        within("valid_days", self.valid_days, 1..=CardProduct::MAX_DAYS)?;
        if let Goods::Package(package) = self.goods()? {
            package.validate("package")?;
        }
        if others.len() >= Self::MOST_AT_A_VENUE {
            return Err(Refusal::limit(Self::MOST_AT_A_VENUE, phrase!("deals at a venue", "每家门店的团购")));
        }
        let is_twin = |other: &&Self| {
            other.is_active
                && (other.source, &other.platform_deal_id) == (self.source, &self.platform_deal_id)
        };
        match others.iter().find(is_twin).filter(|_| self.is_active && self.platform_deal_id.is_some()) {
            Some(Self { name, .. }) => Err(Refusal::invalid(
                "platform_deal_id",
                phrase!("{name} has it already", "已用于「{name}」"),
            )),
            None => Ok(()),
        }
    }

    /// `keys` are a voucher's ids at its platform, most exact first.
    pub fn find<'a>(deals: &'a [Self], source: VoucherSource, keys: &[String]) -> Option<&'a Self> {
        let bound_to = |key: &String| {
            deals.iter().find(|deal| {
                deal.is_active && deal.source == source && deal.platform_deal_id.as_deref() == Some(key)
            })
        };
        keys.iter().find_map(bound_to)
    }
}

/// A code that an owner has uploaded. Only its digest is kept.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OwnCode {
    pub digest: String,
    pub venue_id: Id,
    pub deal_id: Id,
    pub last_day: Option<Date>,
}

impl OwnCode {
    /// Anything shorter could be guessed.
    pub const SHORTEST: usize = 8;

    pub fn expected() -> Phrase {
        phrase!("expected 8 to 32 letters and digits", "应为 8 到 32 位字母或数字")
    }

    /// A spreadsheet takes a code of digits for a number, and keeps only 15 of them.
    pub fn from_cell(cell: &str) -> Result<String, Phrase> {
        let shown = excerpt(cell);
        let is_rounded = |code: &str| {
            code.len() > 17
                && code.bytes().all(|byte| byte.is_ascii_digit())
                && code[15..].bytes().all(|digit| digit == b'0')
        };
        match Self::tidy(cell.trim_start_matches('\'').trim_end_matches(".0")) {
            Some(code) if !is_rounded(&code) => Ok(code),
            None if !cell.to_uppercase().contains("E+") => {
                let Phrase { en, zh } = Self::expected();
                Err(phrase!("{en}, not `{shown}`", "{zh}，而不是「{shown}」"))
            }
            _ => Err(phrase!(
                "a spreadsheet has taken `{shown}` for a number and dropped digits; format the column as text",
                "「{shown}」已被表格软件当作数字，位数丢失；请将该列设为文本格式"
            )),
        }
    }

    /// As people type a code: in groups, in either case, or in full-width digits. `None` if it is no code.
    pub fn tidy(typed: &str) -> Option<String> {
        let code = half_width(typed)
            .replace(|mark: char| mark.is_whitespace() || mark == '-', "")
            .to_ascii_uppercase();
        ((Self::SHORTEST..=32).contains(&code.len()) && code.bytes().all(|byte| byte.is_ascii_alphanumeric()))
            .then_some(code)
    }
}
