use std::collections::BTreeMap;

use nightdesk_domain::mall::{MallOrder, ProductKind, RoomOrder, SubOrder};
use nightdesk_domain::refusal::{require, within};
use nightdesk_domain::registry::AnyOrder;

use crate::prelude::*;
use crate::views::order::OrderView;
use crate::workflows::mall::cart;
use crate::workflows::{mall, orders, settings, visits};

pub fn endpoint() -> Function {
    let summary = "Order drinks and snacks from a running visit, as its host or a guest. Then pay for the order that this gives";
    Endpoint::post("/api/drinks/order", Access::User, summary).in_business(Business::Mall).command(decide)
}

/// The customer is standing by, and the stock is few.
const HOLD_SECONDS: u32 = 300;

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    /// The visit.
    order_id: Id,
    /// At most 20.
    lines: Vec<DrinkLine>,
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct DrinkLine {
    variant_id: Id,
    quantity: u32,
}

async fn decide(tx: Tx, call: Call, input: Input) -> Result<OrderView> {
    let (user_id, now) = (call.user_id()?, tx.now());
    within("number of lines", input.lines.len(), 1..=MallOrder::MAX_LINES)?;
    let mut wanted = BTreeMap::new();
    for DrinkLine { variant_id, quantity } in input.lines {
        within("quantity", quantity, 1..=999)?;
        *wanted.entry(variant_id).or_default() += quantity;
    }
    let mut visit = visits::admitting(&tx, user_id, &input.order_id).await?;
    let venue = tx.peek_required(items::venue(&visit.venue_id)).await?;
    let drinks = venue
        .drinks
        .filter(|drinks| drinks.check_cabinet(venue.cabinet_id.as_ref()).is_ok())
        .ok_or(Reason::SwitchedOff)?;

    cart::prefetch_all(&tx, user_id, &[(drinks.shop_id.clone(), wanted.clone())].into()).await?;
    let mut shop = tx.peek_required(items::shop(&drinks.shop_id)).await?;
    shop.delivery.pickup_address = venue.name.parse().ok();
    let (kind, lines) = cart::lines_of(&tx, &shop, &wanted).await?;
    require(kind == ProductKind::Goods, Reason::NotOnSale)?;
    let sub_orders = vec![SubOrder::new(&shop, kind, lines, true, now)?];
    let mut order =
        MallOrder::new(tx.new_id(), user_id, sub_orders, settings::load(&tx).await?.mall, HOLD_SECONDS, now)?;
    order.room = Some(RoomOrder {
        visit_id: input.order_id,
        venue_id: venue.venue_id,
        resource_name: visit.resource_name.clone(),
        handover: drinks.handover,
        command_id: None,
    });

    let is_same =
        |earlier: &AnyOrder| matches!(earlier, AnyOrder::Mall(earlier) if order.has_same_terms(earlier));
    if let Some(earlier) = orders::repeated(&tx, user_id, is_same).await?.first() {
        return Ok(OrderView::of(earlier, now));
    }
    orders::admit(&tx, user_id).await?;
    visits::change(&tx, &mut visit, |visit, _| visit.add_drinks(&order.order.order_id)).await?;
    mall::change(&tx, &mut order, |_, _| Ok(())).await?;
    Ok(OrderView::of(&AnyOrder::Mall(order), now))
}
