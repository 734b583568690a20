use nightdesk_domain::paperwork::Invoice;

use crate::prelude::*;
use crate::workflows::orders;

pub fn endpoint() -> Function {
    Endpoint::post(
        "/api/invoice/request",
        Access::User,
        "Ask for an invoice for a settled order. Until it is issued, asking again corrects it",
    )
    .command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    order_id: Id,
    /// For a mall order, since each shop issues its own.
    shop_id: Option<Id>,
    title: Text<100>,
    tax_number: Option<Name>,
    email: Option<Text<100>>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
struct InvoiceAsked {
    amount_fen: Fen,
}

async fn decide(tx: Tx, call: Call, input: Input) -> Result<InvoiceAsked> {
    let (Input { order_id, shop_id, title, tax_number, email }, customer_id) =
        (input, call.user_id()?.clone());
    let (scope, amount_fen) = orders::own(&tx, &call, &order_id).await?.invoiceable(shop_id.as_ref())?;
    if tx
        .get(items::invoice(&customer_id, &order_id, shop_id.as_ref()))
        .await?
        .is_some_and(|invoice| invoice.number.is_some())
    {
        return Err(Reason::AlreadyExists
            .saying(phrase!("The invoice has been issued.", "发票已开具。"))
            .into());
    }
    tx.put(&Invoice {
        customer_id,
        order_id,
        shop_id,
        scope,
        amount_fen,
        title,
        tax_number,
        email,
        asked_at: tx.now(),
        number: None,
    })?;
    Ok(InvoiceAsked { amount_fen })
}
