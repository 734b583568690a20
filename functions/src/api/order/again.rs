use nightdesk_domain::language::Label;
use nightdesk_domain::registry::habit::{Habit, habits};

use crate::prelude::*;
use crate::workflows::orchestration::browsing;

const LATEST_ORDERS: u32 = 100;
const SUGGESTED: usize = 10;

pub fn endpoint() -> Function {
    Endpoint::get(
        "/api/order/again",
        Access::User,
        "What you have bought before and can buy again, most often first",
    )
    .query(read)
}

#[derive(Serialize, JsonSchema)]
struct BookAgain {
    name: Label,
    #[serde(flatten)]
    habit: Habit,
}

async fn read(tx: Tx, call: Call, _: Empty) -> Result<Paged<BookAgain>> {
    let latest = Span { newest_first: true, ..Span::first(LATEST_ORDERS) };
    let orders = call.app.store.page(&items::orders_of(call.user_id()?), &latest).await?.items;
    let mut suggestions = Vec::new();
    for habit in habits(&orders, tx.now()).into_iter().take(SUGGESTED) {
        if let Some(stay) = &habit.stay
            && !tx.peek(items::resource(&stay.resource_id)).await?.is_some_and(|resource| resource.on_sale)
        {
            continue;
        }
        match browsing::name_of(&tx, &habit.viewed_item).await {
            Ok(name) => suggestions.push(BookAgain { name, habit }),
            Err(Error::Refused(_)) => {}
            Err(error) => return Err(error),
        }
    }
    Ok(suggestions.into_iter().collect())
}
