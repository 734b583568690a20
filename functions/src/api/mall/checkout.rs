use nightdesk_domain::mall::{MallOrder, SubOrder};
use nightdesk_domain::orders::notes::OrderNotes;
use nightdesk_domain::refusal::{at_most, within};
use nightdesk_domain::registry::AnyOrder;

use crate::prelude::*;
use crate::views::order::OrderView;
use crate::workflows::accounts::personal_data;
use crate::workflows::mall::cart::{Cart, lines_of, prefetch_all};
use crate::workflows::{mall, orders, settings};

pub fn endpoint() -> Function {
    Endpoint::post(
        "/api/mall/checkout",
        Access::User,
        "Order a cart from any shops, taking all its stock or none. Then pay once",
    )
    .in_business(Business::Mall)
    .command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    /// At most 20, from at most 5 shops.
    lines: Vec<CartLine>,
    /// Your default address if left out.
    address_id: Option<Id>,
    /// The shops from which you will collect.
    #[serde(default)]
    collect_from: Vec<Id>,
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct CartLine {
    shop_id: Id,
    variant_id: Id,
    quantity: u32,
}

async fn decide(tx: Tx, call: Call, input: Input) -> Result<OrderView> {
    let user_id = call.user_id()?;
    let cart = cart_of(&input)?;
    let now = tx.now();
    prefetch_all(&tx, user_id, &cart).await?;
    let mut sub_orders = Vec::new();
    for (shop_id, wanted) in &cart {
        let shop = tx.peek_required(items::shop(shop_id)).await?;
        let (kind, lines) = lines_of(&tx, &shop, wanted).await?;
        sub_orders.push(SubOrder::new(&shop, kind, lines, input.collect_from.contains(shop_id), now)?);
    }
    let settings = settings::load(&tx).await?;
    let mut order =
        MallOrder::new(tx.new_id(), user_id, sub_orders, settings.mall, settings.hold_seconds, now)?;
    let mut notes = OrderNotes::new(user_id, &order.order.order_id);
    if order.sub_orders.iter().any(SubOrder::is_shipped) {
        notes.address =
            Some(personal_data::address_book(&tx, user_id).await?.find(input.address_id.as_ref())?.clone());
        tx.put(&notes)?;
    }
    if let Some(earlier) = repeated(&tx, &order, &notes).await? {
        tx.discard();
        return Ok(OrderView::of(&earlier, now));
    }
    orders::admit(&tx, user_id).await?;
    mall::change(&tx, &mut order, |_, _| Ok(())).await?;
    Ok(OrderView::of(&AnyOrder::Mall(order), now))
}

fn cart_of(input: &Input) -> Result<Cart, Refusal> {
    within("number of lines", input.lines.len(), 1..=MallOrder::MAX_LINES)?;
    at_most("collect_from", &input.collect_from, MallOrder::MAX_SHOPS)?;
    let mut cart = Cart::new();
    for line in &input.lines {
        within("quantity", line.quantity, 1..=999)?;
        *cart.entry(line.shop_id.clone()).or_default().entry(line.variant_id.clone()).or_default() +=
            line.quantity;
    }
    within("number of shops", cart.len(), 1..=MallOrder::MAX_SHOPS)?;
    Ok(cart)
}

/// The unpaid order for the same things, to the same place.
async fn repeated(tx: &Tx, order: &MallOrder, notes: &OrderNotes) -> Result<Option<AnyOrder>> {
    let is_same =
        |earlier: &AnyOrder| matches!(earlier, AnyOrder::Mall(earlier) if order.has_same_terms(earlier));
    for earlier in orders::repeated(tx, &notes.customer_id, is_same).await? {
        let earlier_notes =
            personal_data::order_notes(tx, &notes.customer_id, &earlier.order().order_id).await?;
        if earlier_notes.address == notes.address {
            return Ok(Some(earlier));
        }
    }
    Ok(None)
}
