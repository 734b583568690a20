use nightdesk_domain::classes::{Seating, Tender};
use nightdesk_domain::messaging::notice::Notice;

use crate::prelude::*;
use crate::workflows::classes::seats::{self, SeatRequest};
use crate::workflows::classes::views::BookingView;
use crate::workflows::classes::{passes, timetable};
use crate::workflows::messaging::inbox;

pub fn endpoint() -> Function {
    Endpoint::post(
        "/api/admin/class/add-member",
        Access::Staff(Permission::Manage),
        "Book a seat for a member",
    )
    .command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    class_id: Id,
    user_id: Id,
    pay_with: Option<Tender>,
    spot: Option<u32>,
    reason: Note,
}

async fn decide(tx: Tx, call: Call, input: Input) -> Result<BookingView> {
    let Input { class_id, user_id, pay_with, spot, reason } = input;
    let class = timetable::managed(&tx, &call, &class_id).await?;
    passes::managed_member(&tx, &call, &class.venue_id, &user_id).await?;
    call.audit(&tx, Some(&class.scope()), &class_id, Some(reason))?;
    let seating = Seating { by_staff: true, ..seats::load(&tx, &class_id, &user_id).await? };
    if !seating.has_seat() {
        let (class, starts) = class.label();
        inbox::notify(&tx, &user_id, Notice::ClassBooked { class_id: class_id.clone(), class, starts })
            .await?;
    }
    seats::book(&tx, seating, &SeatRequest { class_id, pay_with, spot }).await
}
