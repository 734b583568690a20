use nightdesk_domain::accounts::user::User;
use nightdesk_domain::orders::Actor;
use nightdesk_domain::text::Phone;
use nightdesk_domain::venues::sale;

use crate::prelude::*;
use crate::views::order::OrderView;
use crate::workflows::accounts::{self, scopes};
use crate::workflows::visits::booking::{self, BookingRequest};

pub fn endpoint() -> Function {
    Endpoint::post(
        "/api/admin/order/book",
        Access::Staff(Permission::Manage),
        "Book for a caller, or for cash",
    )
    .in_business(Business::Visits)
    .command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    resource_id: Id,
    /// From now if left out: a walk-in or, where there are none, a reservation from the next whole minute.
    start: Option<Moment>,
    minutes: u32,
    /// The order is in the account that signs in with this number, and costs them nothing until they take it up.
    phone: Option<Phone>,
    /// The price has been paid in cash. Otherwise the caller pays within the hold.
    #[serde(default)]
    cash: bool,
    /// The `price_fen` that `order/quote` gave. The booking is refused if its price is another.
    expected_fen: Option<Fen>,
    reason: Note,
}

async fn decide(tx: Tx, call: Call, input: Input) -> Result<OrderView> {
    let resource = scopes::resource(&tx, &call, &input.resource_id).await?;
    let customer = match &input.phone {
        Some(phone) => accounts::find_or_create(&tx, &phone.identity(), call.language).await?,
        None if input.cash => User::new(tx.new_id(), call.language, tx.now()),
        None => {
            return Err(Refusal::invalid(
                "phone",
                phrase!("needed unless `cash` is true", "非现金订单必须填写"),
            )
            .into());
        }
    };
    tx.put(&customer)?;
    let venue = tx.peek_required(items::venue(&resource.venue_id)).await?;
    let reserved_now = (!venue.policy_for(&resource).walk_ins).then(|| sale::start_now(tx.now()));
    let request = BookingRequest {
        customer_id: &customer.user_id,
        resource_id: &input.resource_id,
        start: input.start.map(|start| start.0).or(reserved_now),
        minutes: Some(input.minutes),
    };
    let visit = booking::open_as(&call.app, &tx, Actor::Venue, request, |visit, context| {
        // A repeat of a booking that is paid takes nothing more.
        if visit.paid_at.is_some() {
            return Ok(());
        }
        visit.check_price(input.expected_fen, context)?;
        if input.cash { visit.take_cash(context) } else { Ok(()) }
    })
    .await?;
    call.audit(&tx, Some(&resource.scope()), visit.id(), Some(input.reason.clone()))?;
    Ok(OrderView::of_visit(&visit, tx.now()))
}
