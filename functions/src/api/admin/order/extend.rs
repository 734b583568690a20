use crate::prelude::*;
use crate::views::order::OrderView;
use crate::workflows::orchestration::concessions;
use crate::workflows::visits;

pub fn endpoint() -> Function {
    Endpoint::post(
        "/api/admin/order/extend",
        Access::Staff(Permission::Manage),
        "Extend a visit: as a gift, for cash, or to be paid for",
    )
    .command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    order_id: Id,
    /// 0 withdraws an extension that is not paid.
    minutes: u32,
    /// Otherwise the extension falls due, as if the customer had asked.
    free: bool,
    /// What falls due has been paid in cash.
    #[serde(default)]
    cash: bool,
    /// The `price_fen` that `order/quote` gave. The extension is refused if its price is another.
    expected_fen: Option<Fen>,
    /// The `paid_end` that `order/quote` gave. The extension is refused if the visit now ends at another time.
    expected_end: Option<Moment>,
    reason: Note,
}

async fn decide(tx: Tx, call: Call, input: Input) -> Result<OrderView> {
    let mut visit = visits::managed(&tx, &call, &input.order_id).await?;
    if input.free && input.cash {
        let message = phrase!("A gift is not paid for in cash.", "赠送的时长不能同时收取现金。");
        return Err(Reason::InvalidInput.saying(message).into());
    }
    let expected_end = input.expected_end.map(|end| end.0);
    if input.free && input.minutes > 0 {
        return concessions::give_time(
            &tx,
            &call,
            &input.order_id,
            input.minutes,
            expected_end,
            input.reason,
        )
        .await;
    }
    let before = visit.clone();
    visits::sell_more(&tx, &mut visit, |visit, listing, context| {
        visit.check_end(expected_end)?;
        if input.minutes == 0 {
            return visit.withdraw_extension(context);
        }

        visit.sell_extension(input.minutes, listing, context)?;
        visit.check_price(input.expected_fen, context)?;
        if input.cash { visit.take_cash(context) } else { Ok(()) }
    })
    .await?;
    tx.put(&visits::audit_record(&tx, &call, &before, &visit, input.reason)?)?;
    Ok(OrderView::of_visit(&visit, tx.now()))
}
