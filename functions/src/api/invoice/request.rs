use nightdesk_domain::accounts::merchant::Merchant;
use nightdesk_domain::orders::invoice::Invoice;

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
    /// 15, 17, 18 or 20 letters and digits. Left out, it stays as it is, and null clears it.
    #[serde(default, deserialize_with = "named", skip_serializing_if = "Option::is_none")]
    tax_number: Option<Option<Name>>,
    /// Left out, it stays as it is, and null clears it.
    #[serde(default, deserialize_with = "named", skip_serializing_if = "Option::is_none")]
    email: Option<Option<Text<100>>>,
}

/// Tells a null from a field that is left out.
fn named<'de, T: Deserialize<'de>, D: serde::Deserializer<'de>>(field: D) -> Result<Option<T>, D::Error> {
    T::deserialize(field).map(Some)
}

#[derive(Serialize, Deserialize, JsonSchema)]
struct InvoiceAsked {
    amount_fen: Fen,
}

async fn decide(tx: Tx, call: Call, input: Input) -> Result<InvoiceAsked> {
    let (Input { order_id, shop_id, title, tax_number, email }, customer_id) =
        (input, call.user_id()?.clone());
    let order = orders::own(&tx, &call, &order_id).await?;
    let (mut scope, amount_fen) = order.invoiceable(shop_id.as_ref())?;
    // The platform has sold it, and an independent merchant that carried it out invoices the platform.
    if order.merchant_ids().is_empty()
        && tx
            .peek(items::merchant(&scope.merchant_id))
            .await?
            .is_some_and(|merchant| merchant.is_independent())
    {
        scope = Scope::merchant(&Merchant::platform_id());
    }
    let stored = tx.get(items::invoice(&customer_id, &order_id, shop_id.as_ref())).await?;
    let mut invoice = stored.unwrap_or(Invoice {
        customer_id,
        order_id,
        shop_id,
        scope,
        amount_fen,
        title: title.clone(),
        tax_number: None,
        email: None,
        asked_at: tx.now(),
        number: None,
    });
    invoice.address_to(title, tax_number, email)?;
    tx.put(&Invoice { amount_fen, ..invoice })?;
    Ok(InvoiceAsked { amount_fen })
}
