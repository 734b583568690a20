use crate::prelude::*;
use crate::workflows::classes::passes;
use crate::workflows::classes::views::{self, BookingView};

pub fn endpoint() -> Function {
    let summary =
        "List your bookings and places in line: coming ones soonest first, or past ones latest first";
    Endpoint::get("/api/class/bookings", Access::User, summary).query(read)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    #[serde(default)]
    past: bool,
    cursor: Option<String>,
    limit: Option<u32>,
}

async fn read(tx: Tx, call: Call, input: Input) -> Result<Paged<BookingView>> {
    // The list is in order of start, and the longest class that is still running began this long ago.
    let running_since = tx.now() - chrono::TimeDelta::hours(12);
    let page = page_span(input.cursor, input.limit)?;
    let span = match input.past {
        true => Span { through: Some(items::position(tx.now())), ..page },
        false => Span { from: Some(items::position(running_since)), newest_first: false, ..page },
    };
    let mut page = call.app.store.page(&items::bookings_of(call.user_id()?), &span).await?;
    page.items.retain(|booking| booking.is_final == input.past);
    tx.prefetch(items::member(call.user_id()?));
    page.items
        .iter()
        .filter_map(|booking| booking.order_id.as_ref())
        .for_each(|id| tx.prefetch(items::order(id)));
    let classes =
        tx.peek_all(page.items.iter().map(|booking| items::class(&booking.class_id)).collect()).await?;
    let rolls = views::rolls(&tx, classes).await?;
    let member = passes::member(&tx, call.user_id()?).await?;
    let mut views = Vec::new();
    for (booking, class_seats) in page.items.iter().zip(&rolls) {
        views.push(BookingView::load(&tx, booking, class_seats, &member).await?);
    }
    Ok(Paged { items: views, next: page.next })
}
