use nightdesk_domain::money::ledger::Entry;
use nightdesk_domain::orders::{Movement, PaymentState, RefundState};
use nightdesk_domain::registry::AnyOrder;

use crate::prelude::*;
use crate::views::drinks::DrinksBill;
use crate::views::order::OrderView;
use crate::workflows::orders;

pub fn endpoint() -> Function {
    let summary = "Read an order with its payments, refunds and ledger entries";
    Endpoint::get("/api/admin/order/detail", Access::Staff(Permission::Manage), summary)
        .open_to_accountants()
        .query(read)
}

#[derive(Serialize, Deserialize, JsonSchema)]
struct OrderRecord {
    #[serde(flatten)]
    order: OrderView,
    payments: Vec<PaymentRecord>,
    refunds: Vec<RefundRecord>,
    entries: Vec<Entry>,
    /// For a visit.
    drinks: Option<DrinksBill>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
struct PaymentRecord {
    payment_id: Id,
    /// The WeChat channel, `cash`, `imported`, `meituan`, `douyin`, `own_voucher`, `wallet`, `wallet_bonus`, `stored_value` or `stored_bonus`.
    channel: String,
    amount_fen: Fen,
    state: PaymentState,
    transaction_id: Option<String>,
    paid_at: Option<Timestamp>,
    /// Empty unless it settled in sellers' own accounts.
    trades: Vec<TradeRecord>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
struct TradeRecord {
    number: Id,
    merchant_id: Id,
    sub_merchant_id: String,
    amount_fen: Fen,
    /// Its subsidy, its commission and the release of the rest, oldest first.
    movements: Vec<Movement>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
struct RefundRecord {
    refund_id: Id,
    /// What the provider knows it by.
    number: Id,
    payment_id: Id,
    amount_fen: Fen,
    state: RefundState,
    /// When one that was refused for lack of funds is sent again.
    retry_at: Option<Timestamp>,
    created_at: Timestamp,
    paid_at: Option<Timestamp>,
}

async fn read(tx: Tx, call: Call, input: OrderInput) -> Result<OrderRecord> {
    let order = orders::managed(&tx, &call, &input.order_id).await?;
    let payments = order.order().payments().iter().cloned().map(|payment| PaymentRecord {
        payment_id: payment.payment_id,
        channel: payment.method.channel(),
        amount_fen: payment.amount_fen,
        state: payment.state,
        transaction_id: payment.transaction_id,
        paid_at: payment.paid_at,
        trades: Vec::from_iter(payment.trades.into_iter().map(|trade| TradeRecord {
            number: trade.number,
            merchant_id: trade.merchant_id,
            sub_merchant_id: trade.sub_merchant_id,
            amount_fen: trade.amount_fen,
            movements: trade.movements,
        })),
    });
    let refunds = order.order().refunds().iter().cloned().map(|refund| RefundRecord {
        retry_at: refund.retry_at(),
        refund_id: refund.refund_id,
        number: refund.number,
        payment_id: refund.payment_id,
        amount_fen: refund.amount_fen,
        state: refund.state,
        created_at: refund.created_at,
        paid_at: refund.paid_at,
    });
    let drinks = match &order {
        AnyOrder::Visit(visit) => Some(DrinksBill::of(&tx, visit).await?),
        _ => None,
    };
    Ok(OrderRecord {
        drinks,
        order: OrderView::of(&order, tx.now()),
        payments: payments.collect(),
        refunds: refunds.collect(),
        entries: call.app.store.all(&items::entries_of(&input.order_id), Span::default()).await?,
    })
}
