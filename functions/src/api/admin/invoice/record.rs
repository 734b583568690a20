use nightdesk_domain::orders::invoice::Recording;

use crate::prelude::*;
use crate::workflows::messaging::inbox;
use crate::workflows::orders::{self, invoices};

pub fn endpoint() -> Function {
    Endpoint::post(
        "/api/admin/invoice/record",
        Access::Staff(Permission::Manage),
        "Record that an invoice has been issued, or correct its number or amount",
    )
    .command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    order_id: Id,
    shop_id: Option<Id>,
    number: Name,
    /// For a correction: the number that is recorded now.
    replaces: Option<Name>,
    /// As it was listed. If the customer has changed the request since, this is refused.
    revision: Option<Revision>,
    /// What it was issued for. It must be its `invoiceable_fen` or, in a correction, may stay as it is.
    amount_fen: Option<Fen>,
}

async fn decide(tx: Tx, call: Call, input: Input) -> Result<Empty> {
    let order = orders::any(&tx, &input.order_id).await?;
    let mut invoice = tx
        .require(items::invoice(&order.order().customer_id, &input.order_id, input.shop_id.as_ref()))
        .await?;
    call.authorize(Some(&invoice.scope), "invoice")?;
    let Input { number, replaces, revision, amount_fen, .. } = input;
    if revision.is_some_and(|revision| revision != invoice.revision()) {
        return Err(Reason::StaleRevision
            .saying(phrase!(
                "The customer has changed the title, tax number or email. Read the request again.",
                "顾客已修改抬头、税号或邮箱，请刷新后核对。"
            ))
            .into());
    }
    let invoiceable_fen = order.invoiceable_fen(input.shop_id.as_ref());
    let recording = Recording { number, replaces, amount_fen };
    let Some(notice) = invoice.record(recording, invoiceable_fen)? else { return Ok(Empty {}) };
    tx.put(&invoice)?;
    // A correction of the number alone leaves the case as it is, whether open or closed by hand.
    if invoice.amount_fen == invoiceable_fen {
        invoices::check_issued(&tx, &invoice, invoiceable_fen).await?;
    }
    inbox::notify(&tx, &invoice.customer_id, notice).await?;
    call.audit(&tx, Some(&invoice.scope), &input.order_id, None)?;
    Ok(Empty {})
}
