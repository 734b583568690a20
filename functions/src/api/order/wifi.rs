use nightdesk_domain::venues::profile::Wifi;

use crate::prelude::*;
use crate::workflows::visits;

pub fn endpoint() -> Function {
    Endpoint::get(
        "/api/order/wifi",
        Access::User,
        "The venue's Wi-Fi, for as long as the visit's door opens for you",
    )
    .query(read)
}

#[derive(Serialize, JsonSchema)]
struct VisitWifi {
    /// Null if the venue has none, and before or after the visit.
    wifi: Option<Wifi>,
}

async fn read(tx: Tx, call: Call, input: OrderInput) -> Result<VisitWifi> {
    let visit = visits::admitting(&tx, call.user_id()?, &input.order_id).await?;
    let wifi = tx.peek_required(items::venue(&visit.venue_id)).await?.profile.wifi;
    Ok(VisitWifi { wifi: wifi.filter(|_| visit.check_entry_time(tx.now()).is_ok()) })
}
