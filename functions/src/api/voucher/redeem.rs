use crate::prelude::*;
use crate::views::voucher::RedemptionView;
use crate::workflows::orchestration::vouchers::{self, following, lookup};
use crate::workflows::visits;

pub fn endpoint() -> Function {
    let summary = "Use a voucher on an unpaid visit or extension, or turn it into its card, pass or credit";
    Endpoint::post("/api/voucher/redeem", Access::User, summary)
        .with_capability(Capability::Vouchers)
        .throttled(50)
        .handler(handle)
}

/// Give either `order_id` or `venue_id`.
#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    /// If the visit then has a deposit or a difference due, the voucher is `held`, and is redeemed once that is paid.
    order_id: Option<Id>,
    venue_id: Option<Id>,
    /// As typed, or what its QR code holds.
    code: Text<300>,
}

async fn handle(call: Call, input: Input) -> Result<RedemptionView> {
    let redemption_id = match begin(&call, &input).await {
        Ok(redemption_id) => redemption_id,
        // The voucher may be spent because this is a repeat of the request that spent it.
        Err(error) => call.replay().await?.ok_or(error)?,
    };
    following::run_at_once(&call, &redemption_id).await
}

async fn begin(call: &Call, input: &Input) -> Result<Id> {
    if let Some(redemption_id) = call.replay().await? {
        return Ok(redemption_id);
    }
    let (tx, user_id) = (call.app.snapshot(), call.user_id()?);
    let venue_id = match (&input.order_id, &input.venue_id) {
        (Some(order_id), None) => visits::own(&tx, call, order_id).await?.venue_id,
        (None, Some(venue_id)) => venue_id.clone(),
        _ => {
            return Err(Refusal::invalid(
                "order_id",
                phrase!("give either this or `venue_id`", "请选择订单或门店，二者选一"),
            )
            .into());
        }
    };
    let venue = &tx.peek_required(items::venue(&venue_id)).await?;
    let found = &lookup::find(&call.app, user_id, venue, &input.code).await?;
    call.command(|tx| async move {
        let mut visit = match &input.order_id {
            Some(order_id) => Some(visits::own(&tx, call, order_id).await?),
            None => None,
        };
        Ok(vouchers::begin(&tx, venue, user_id, found.clone(), visit.as_mut()).await?.redemption_id)
    })
    .await
}
