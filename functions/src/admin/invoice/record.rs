use nightdesk_domain::notice::Notice;

use crate::prelude::*;
use crate::workflows::{orders, outbox};

pub fn endpoint() -> Function {
    Endpoint::post(
        "/api/admin/invoice/record",
        Access::Staff(Duty::Manage),
        "Record that an invoice has been issued, under its number",
    )
    .command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    order_id: Id,
    shop_id: Option<Id>,
    number: Name,
}

async fn decide(tx: Tx, call: Call, input: Input) -> Result<Empty> {
    let order = orders::any(&tx, &input.order_id).await?;
    let mut invoice = tx
        .require(items::invoice(&order.order().customer_id, &input.order_id, input.shop_id.as_ref()))
        .await?;
    call.authorize(Some(&invoice.scope), "invoice")?;
    if invoice.number.replace(input.number.clone()).is_none() {
        invoice.amount_fen = order.invoiceable(input.shop_id.as_ref())?.1;
        outbox::notify(
            &tx,
            &invoice.customer_id,
            Notice::InvoiceIssued { number: input.number.to_string(), amount_fen: invoice.amount_fen },
        )
        .await?;
    }
    tx.put(&invoice)?;
    call.audit(&tx, Some(&invoice.scope), &input.order_id, None)?;
    Ok(Empty {})
}
