use crate::prelude::*;
use crate::views::order::OrderView;
use crate::workflows::orchestration::any_order;
use crate::workflows::orders::invoices::{self, InvoiceView};
use crate::workflows::orders::{self};

pub fn endpoint() -> Function {
    Endpoint::get("/api/order/detail", Access::User, "Read one of your orders").query(read)
}

#[derive(Serialize, Deserialize, JsonSchema)]
struct OrderDetail {
    #[serde(flatten)]
    order: OrderView,
    /// Those that are asked for or issued.
    invoices: Vec<InvoiceView>,
    /// The invoices that can be asked for now, or asked for again with other details.
    invoiceable: Vec<Invoiceable>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
struct Invoiceable {
    shop_id: Option<Id>,
    amount_fen: Fen,
}

async fn read(tx: Tx, call: Call, input: OrderInput) -> Result<OrderDetail> {
    let user_id = call.user_id()?;
    tx.prefetch(items::invoice(user_id, &input.order_id, None));
    let mut order = orders::own(&tx, &call, &input.order_id).await?;
    any_order::catch_up(&tx, &mut order).await?;
    let amounts = order.invoice_amounts();
    let keys: Vec<_> = amounts.iter().map(|part| items::invoice(user_id, &input.order_id, part.0)).collect();
    let asked = tx.peek_all(keys).await?;
    let mut invoiceable = Vec::new();
    for (shop_id, amount_fen) in amounts {
        let is_issued =
            asked.iter().any(|invoice| invoice.shop_id.as_ref() == shop_id && invoice.number.is_some());
        if amount_fen > 0 && !is_issued {
            invoiceable.push(Invoiceable { shop_id: shop_id.cloned(), amount_fen });
        }
    }
    let invoices = invoices::views(&tx, asked).await?;
    Ok(OrderDetail { order: OrderView::of(&order, tx.now()), invoices, invoiceable })
}
