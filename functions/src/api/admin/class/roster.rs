use nightdesk_domain::classes::BookingState;

use crate::prelude::*;
use crate::workflows::classes::{passes, seats, timetable};

pub fn endpoint() -> Function {
    let summary = "List who has a seat in a class, and then who waits";
    Endpoint::get("/api/admin/class/roster", Access::Staff(Permission::Teach), summary).query(read)
}

#[derive(Serialize, Deserialize, JsonSchema)]
struct RosterLine {
    user_id: Id,
    /// Until they have chosen this merchant themselves, only the name that it imported.
    name: Option<Name>,
    state: BookingState,
    spot: Option<u32>,
    position: Option<usize>,
    offer_until: Option<Timestamp>,
    order_id: Option<Id>,
}

async fn read(tx: Tx, call: Call, input: ClassInput) -> Result<Paged<RosterLine>> {
    let merchant_id = timetable::managed(&tx, &call, &input.class_id).await?.merchant_id;
    let line = seats::class_seats(&tx, &input.class_id).await?.line;
    let mut bookings = call.app.store.all(&items::roster(&input.class_id), Span::default()).await?;
    bookings.retain(|booking| booking.state != BookingState::Cancelled);
    bookings.sort_by_key(|booking| (!booking.has_seat(), line.position(&booking.user_id)));
    for booking in &bookings {
        tx.prefetch(items::user(&booking.user_id));
        tx.prefetch(items::member(&booking.user_id));
    }
    let mut lines = Vec::new();
    for booking in bookings {
        let mut member = passes::member(&tx, &booking.user_id).await?;
        if !booking.by_staff {
            member.choose(&merchant_id);
        }
        let own_name = tx.peek(items::user(&booking.user_id)).await?.and_then(|user| user.name);
        lines.push(RosterLine {
            name: member.name_at(&merchant_id, own_name),
            state: booking.state,
            spot: booking.spot,
            position: line.position(&booking.user_id),
            offer_until: line.offers.open_to(&booking.user_id, tx.now()),
            order_id: booking.order_id,
            user_id: booking.user_id,
        });
    }
    Ok(lines.into_iter().collect())
}
