//! Cards that members bought in the system which their merchant has left.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Card, CardKind, CardProduct};
use crate::effects::outbox::Outbox;
use crate::language::Phrase;
use crate::money::method::Method;
use crate::orders::Purchase;
use crate::text::Name;
use crate::time::Date;
use crate::venues::Venue;
use crate::{Fen, Id, Refusal, phrase};

/// What a row of a sheet gives.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct CardRow {
    /// Of one of the merchant's cards, whose terms it gets.
    pub name: Name,
    /// What is left of an hour card.
    pub minutes: Option<u32>,
    /// Its last day. An hour card without one is good for ten years.
    pub expires: Option<Date>,
    /// What is left of its price. It is earned, or refunded, from here on.
    pub value_fen: Fen,
}

impl CardRow {
    /// The card as this member has it.
    pub fn product(&self, products: &[CardProduct]) -> Result<CardProduct, Phrase> {
        let name = &self.name;
        let product = match Vec::from_iter(products.iter().filter(|product| product.name == *name))[..] {
            [product] => product.clone(),
            [] => {
                return Err(phrase!(
                    "you have no card named {name}; add it first",
                    "没有名为「{name}」的卡，请先在「会员卡」中添加"
                ));
            }
            _ => {
                return Err(phrase!(
                    "you have several cards named {name}; rename all but one",
                    "有多张卡都叫「{name}」，请先改名区分"
                ));
            }
        };
        match (product.kind == CardKind::Hours, self.minutes, self.expires) {
            (true, None, _) => Err(phrase!(
                "{name} is an hour card, so give the hours that are left",
                "「{name}」是小时卡，请填写剩余小时"
            )),
            (false, Some(1..), _) => Err(phrase!(
                "{name} is a period card, and has no hours",
                "「{name}」是期限卡，不用填写剩余小时"
            )),
            (false, _, None) => Err(phrase!(
                "{name} is a period card, so give its last day",
                "「{name}」是期限卡，请填写到期日"
            )),
            (is_hours, minutes, _) => {
                let valid_days = is_hours.then_some(CardProduct::MAX_DAYS);
                Ok(CardProduct {
                    minutes: minutes.filter(|_| is_hours),
                    valid_days,
                    price_fen: self.value_fen,
                    ..product
                })
            }
        }
    }
}

impl Card {
    /// `product` is the row's.
    pub fn import(
        order_id: Id,
        customer_id: &Id,
        row: &CardRow,
        product: CardProduct,
        venue: &Venue,
        outbox: &mut Outbox,
    ) -> Result<Self, Refusal> {
        let mut card = Self::open(order_id, customer_id, product, venue, None, outbox.now);
        card.order.made_by_staff();
        card.change(outbox, |card, outbox| {
            card.prepay(Method::Imported, outbox)?;
            card.life.end = row.expires.map_or(card.life.end, |date| venue.time_zone.day(date.0).end);
            Ok(())
        })?;
        // They have had it for a long time, and are not to be told that it is new.
        outbox.notifications.clear();
        Ok(card)
    }
}
