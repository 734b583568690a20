//! A kind of service, with its order form and pricing. Categories are data: adding one takes no code.

use std::collections::BTreeMap;

use rust_decimal::Decimal;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{FormField, JobRules};
use crate::fen::round_to_fen;
use crate::language::Label;
use crate::orders::SplitRates;
use crate::refusal::{at_most, distinct, within};
use crate::{Fen, Id, MAX_PRICE_FEN, Refusal, phrase};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Category {
    pub category_id: Id,
    pub name: Label,
    /// How long a job takes unless the customer says.
    pub minutes: u32,
    pub pricing: Pricing,
    #[serde(default)]
    pub form: Vec<FormField>,
    #[serde(default = "usual_split")]
    pub split: SplitRates,
    #[serde(default)]
    pub rules: JobRules,
    #[serde(default)]
    pub on_sale: bool,
}

fn usual_split() -> SplitRates {
    SplitRates { commission: Decimal::new(1, 1), worker: Decimal::new(6, 1) }
}

impl Category {
    pub const MAX_MINUTES: u32 = 720;

    /// Those that come with Nightdesk, all off sale. One that is stored under the same id takes its place.
    pub fn shipped() -> Vec<Self> {
        serde_json::from_str(include_str!("categories.json")).expect("a test reads this file")
    }

    pub fn validate(&self) -> Result<(), Refusal> {
        within("minutes", self.minutes, 5..=Self::MAX_MINUTES)?;
        at_most("form", &self.form, 20)?;
        distinct("form", self.form.iter().map(|field| &field.key))?;
        self.form.iter().try_for_each(FormField::validate)?;
        self.pricing.validate()?;
        self.split.validate()?;
        self.rules.validate()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "by", rename_all = "snake_case", deny_unknown_fields)]
pub enum Pricing {
    Job {
        price_fen: Fen,
    },
    Hour {
        hourly_fen: Fen,
    },
    Item {
        items: Vec<PricedItem>,
    },
    /// In a straight line from the pick-up address. Each kilometre that is begun beyond the base counts.
    Distance {
        base_fen: Fen,
        base_metres: u32,
        per_km_fen: Fen,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct PricedItem {
    pub item_id: Id,
    pub name: Label,
    pub price_fen: Fen,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct OrderedItem {
    pub item: PricedItem,
    pub quantity: u32,
}

impl Pricing {
    pub fn validate(&self) -> Result<(), Refusal> {
        let price = |field, fen: &Fen| within(field, *fen, 1..=MAX_PRICE_FEN);
        match self {
            Self::Job { price_fen } => price("price_fen", price_fen),
            Self::Hour { hourly_fen } => within("hourly_fen", *hourly_fen, 60..=MAX_PRICE_FEN),
            Self::Distance { base_fen, per_km_fen, .. } => {
                price("base_fen", base_fen).and(within("per_km_fen", *per_km_fen, 0..=MAX_PRICE_FEN))
            }
            Self::Item { items } => {
                within("number of items", items.len(), 1..=50)?;
                distinct("items", items.iter().map(|item| &item.item_id))?;
                items.iter().try_for_each(|item| price("price_fen", &item.price_fen))
            }
        }
    }

    pub fn quote(
        &self,
        minutes: u32,
        wanted: &BTreeMap<Id, u32>,
        metres: Option<u32>,
    ) -> Result<(Fen, Vec<OrderedItem>), Refusal> {
        let offered = if let Self::Item { items } = self { items.as_slice() } else { &[] };
        let lines = wanted.iter().map(|(item_id, quantity)| {
            within(&format!("items.{item_id}"), *quantity, 1..=99)?;
            let item = offered.iter().find(|item| item.item_id == *item_id).cloned();
            let unknown = || {
                Refusal::invalid(
                    "items",
                    phrase!("`{item_id}` is not offered", "有项目已不再提供，请重新选择"),
                )
            };
            Ok(OrderedItem { item: item.ok_or_else(unknown)?, quantity: *quantity })
        });
        let lines = lines.collect::<Result<Vec<_>, Refusal>>()?;
        let price_fen = match self {
            Self::Job { price_fen } => *price_fen,
            Self::Hour { hourly_fen } => {
                round_to_fen(Decimal::from(hourly_fen * Fen::from(minutes)) / Decimal::from(60))
            }
            Self::Item { .. } if lines.is_empty() => {
                return Err(Refusal::invalid("items", phrase!("choose at least one", "请至少选择一项")));
            }
            Self::Item { .. } => {
                lines.iter().map(|line| line.item.price_fen * Fen::from(line.quantity)).sum()
            }
            Self::Distance { base_fen, base_metres, per_km_fen } => {
                let missing = || {
                    Refusal::invalid(
                        "pickup_address_id",
                        phrase!("this service needs one", "该服务需要取件地址"),
                    )
                };
                let metres = metres.ok_or_else(missing)?;
                within("metres from the pick-up address", metres, 0..=100_000)?;
                base_fen + per_km_fen * Fen::from(metres.saturating_sub(*base_metres).div_ceil(1000))
            }
        };
        within("price in fen", price_fen, 1..=MAX_PRICE_FEN)?;
        Ok((price_fen, lines))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_eight_shipped_categories_are_valid_and_off_sale() {
        let shipped = Category::shipped();
        assert_eq!(
            shipped.iter().filter(|category| category.validate().is_ok() && !category.on_sale).count(),
            8
        );
    }

    #[test]
    fn each_kilometre_begun_beyond_the_base_is_charged() {
        let pricing = Pricing::Distance { base_fen: 800, base_metres: 3000, per_km_fen: 200 };
        let price = |metres| pricing.quote(30, &BTreeMap::new(), Some(metres)).unwrap().0;
        assert_eq!([0, 3000, 3001, 5000].map(price), [800, 800, 1000, 1200]);
    }
}
