//! Keeping invoices in step with what has been paid on their orders.

use nightdesk_domain::cases::{Case, CaseKind};
use nightdesk_domain::orders::invoice::Invoice;
use nightdesk_domain::registry::AnyOrder;
use serde_json::{Value, json};

use crate::prelude::*;
use crate::workflows::{cases, imports};

#[derive(Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "Invoice")]
pub struct InvoiceView {
    #[serde(flatten)]
    invoice: Invoice,
    /// What it should be for now. An issued one differs from that after a refund, until it is corrected.
    invoiceable_fen: Fen,
    revision: Revision,
}

impl Editable for Invoice {
    fn fields(&self) -> Value {
        json!({"title": self.title, "tax_number": self.tax_number, "email": self.email})
    }
}

pub async fn views(tx: &Tx, invoices: Vec<Invoice>) -> Result<Vec<InvoiceView>> {
    invoices.iter().for_each(|invoice| tx.prefetch(items::order(&invoice.order_id)));
    let mut views = Vec::new();
    for mut invoice in invoices {
        let order = tx.peek_required(items::order(&invoice.order_id)).await?;
        let invoiceable_fen = order.invoiceable_fen(invoice.shop_id.as_ref());
        if invoice.number.is_none() {
            invoice.amount_fen = invoiceable_fen;
        }
        views.push(InvoiceView { revision: invoice.revision(), invoice, invoiceable_fen });
    }
    Ok(views)
}

/// Only an amount that could be invoiced and has changed costs a read, so no sale does.
pub async fn follow(tx: &Tx, before: &AnyOrder, after: &AnyOrder) -> Result<()> {
    let order = after.order();
    for (shop_id, was_fen) in before.invoice_amounts() {
        let amount_fen = after.invoiceable_fen(shop_id);
        if was_fen == 0 || was_fen == amount_fen {
            continue;
        }
        let key = || items::invoice(&order.customer_id, &order.order_id, shop_id);
        match tx.get(key()).await? {
            Some(invoice) if invoice.number.is_some() => check_issued(tx, &invoice, amount_fen).await?,
            Some(_) if amount_fen == 0 => tx.delete(key()),
            Some(invoice) => tx.put(&Invoice { amount_fen, ..invoice })?,
            None => {}
        }
    }
    Ok(())
}

/// Only its issuer can change an issued invoice, so they have a case for as long as its amount is wrong.
pub async fn check_issued(tx: &Tx, invoice: &Invoice, invoiceable_fen: Fen) -> Result<()> {
    let Some(number) = &invoice.number else { return Ok(()) };
    let subject = format!("{}#{}", invoice.order_id, invoice.shop_id.as_deref().unwrap_or_default());
    let case_id = cases::next_round(tx, &format!("invoice-{}", imports::id_for(&subject)), tx.now()).await?;
    if invoice.amount_fen == invoiceable_fen {
        return cases::clear(tx, vec![case_id]).await;
    }
    let case_kind =
        CaseKind::InvoiceOutdated { shop_id: invoice.shop_id.clone(), number: number.to_string() };
    let case = Case {
        scope: Some(invoice.scope.clone()),
        order_id: Some(invoice.order_id.clone()),
        ..Case::of_platform(case_id, case_kind, tx.now())
    };
    cases::open(tx, case).await
}
