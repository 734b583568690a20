use nightdesk_domain::classes::{Class, Tender};
use nightdesk_domain::inventory::calendar::Owner;

use crate::prelude::*;
use crate::workflows::classes::seats::{self, SeatRequest};
use crate::workflows::classes::views::BookingView;
use crate::workflows::classes::{passes, timetable};
use crate::workflows::inventory::calendars;

pub fn endpoint() -> Function {
    Endpoint::post(
        "/api/coach/book",
        Access::User,
        "Book personal training: a class of one, in a coach's free time",
    )
    .in_business(Business::Classes)
    .command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    venue_id: Id,
    coach_id: Id,
    start: Moment,
    pay_with: Option<Tender>,
}

async fn decide(tx: Tx, call: Call, input: Input) -> Result<BookingView> {
    let user_id = call.user_id()?;
    let start = input.start.0;
    tx.prefetch(items::member(user_id));
    tx.prefetch(items::venue(&input.venue_id));
    let training = tx
        .require(items::coach(&input.venue_id, &input.coach_id))
        .await?
        .training
        .ok_or(Reason::NotOnSale)?;
    let venue = tx.peek_required(items::venue(&input.venue_id)).await?;

    let class_id = match booked_before(&tx, user_id, &input).await? {
        Some(class_id) => class_id,
        None => {
            let class = Class::new(tx.new_id(), &venue, training.course(&input.coach_id), start);
            let calendar = calendars::load(&tx, &Owner::Person(input.coach_id), class.time()).await?;
            training.check(start, &venue, &calendar, tx.now())?;
            let class = Class { trainee_id: Some(user_id.clone()), ..class };
            seats::prefetch_class_seats(&tx, &class.class_id);
            tx.peek(items::booking(&class.class_id, user_id)).await?;
            timetable::add(&tx, &class).await?;
            class.class_id
        }
    };
    let seating = seats::load(&tx, &class_id, user_id).await?;
    seats::book(&tx, seating, &SeatRequest { class_id, pay_with: input.pay_with, spot: None }).await
}

/// The session that this request repeats, if it does.
async fn booked_before(tx: &Tx, user_id: &Id, input: &Input) -> Result<Option<Id>> {
    let seats = passes::member(tx, user_id).await?.seats;
    let then = seats.iter().filter(|seat| seat.time.start == input.start.0);
    let classes = tx.peek_all(then.map(|seat| items::class(&seat.class_id)).collect()).await?;
    let mut sessions = classes.into_iter().filter(|class| class.trainee_id.is_some() && class.is_on());
    Ok(sessions
        .find(|class| class.course.coach_id.as_ref() == Some(&input.coach_id))
        .map(|class| class.class_id))
}
