//! Changing an order of any kind. This is where each business plugs into paying, cancelling and refunding.

use nightdesk_domain::accounts::limits::Concessions;
use nightdesk_domain::orders::{OrderChange, Purchase};
use nightdesk_domain::registry::AnyOrder;

use crate::prelude::*;
use crate::views::order::OrderView;
use crate::workflows::accounts::limits;
use crate::workflows::cards;
use crate::workflows::classes::{passes, seats};
use crate::workflows::games::shares;
use crate::workflows::home_services::jobs;
use crate::workflows::wallet::top_ups;
use crate::workflows::{mall, orders, visits};

/// Takes the order's steps that are due, applies `change`, and writes the result with its effects.
pub async fn change(tx: &Tx, order: &mut AnyOrder, change: OrderChange<'_>) -> Result<()> {
    match order {
        AnyOrder::Visit(visit) => {
            visits::change(tx, visit, |visit, context| visit.apply(change, context)).await
        }
        AnyOrder::Job(job) => jobs::change(tx, job, |job, context| job.apply(change, context)).await,
        AnyOrder::Mall(order) => mall::change(tx, order, |order, context| order.apply(change, context)).await,
        AnyOrder::TopUp(top_up) => top_ups::change(tx, top_up, change).await,
        AnyOrder::Share(share) => shares::change(tx, share, change).await,
        AnyOrder::Card(card) => cards::change(tx, card, |card, outbox| card.apply(change, outbox)).await,
        AnyOrder::Seat(seat) => seats::change_order(tx, seat, change).await,
        AnyOrder::Pass(pass) => {
            passes::change_order(tx, pass, |pass, context| pass.apply(change, context)).await
        }
    }
}

/// Takes the steps that are due. In a `Tx` that is not committed, this shows an order whose timer is late.
pub async fn catch_up(tx: &Tx, order: &mut AnyOrder) -> Result<()> {
    if order.next_deadline().is_some_and(|deadline| deadline <= tx.now()) {
        change(tx, order, OrderChange::CatchUp).await?;
    }
    Ok(())
}

/// Applies a staff action to an order, within the caller's limits, and records it in the audit log with its reason.
pub async fn staff_action(
    tx: &Tx,
    call: &Call,
    order_id: &Id,
    reason: Note,
    act: OrderChange<'_>,
) -> Result<OrderView> {
    let mut order = orders::managed(tx, call, order_id).await?;
    if matches!(&order, AnyOrder::Job(job) if job.can_change_merchant())
        && matches!(act, OrderChange::Waive(_) | OrderChange::Refund(_))
        && call.authorize(None, "order").is_err()
    {
        return Err(Reason::WrongState
            .saying(phrase!(
                "Its price can change once the worker has arrived.",
                "服务人员到达后才能调整费用。"
            ))
            .into());
    }
    catch_up(tx, &mut order).await?;
    let before = order.clone();
    change(tx, &mut order, act.clone()).await?;
    let mut record = orders::audit_record(tx, call, &*before, &*order, reason)?;
    let (was, is) = (before.order(), order.order());
    match act {
        OrderChange::Refund(amount_fen) => record.given.refunds_fen = amount_fen,
        // What is left of these is not in their fee so far.
        OrderChange::Cancel(_)
            if matches!(order, AnyOrder::Pass(_) | AnyOrder::Card(_)) && before.unpaid_until().is_none() =>
        {
            record.given.refunds_fen = was.kept_fen() - is.kept_fen();
        }
        // A deposit, or time that was prepaid and would come back anyway, is no gift.
        OrderChange::Cancel(_) if before.unpaid_until().is_none() => {
            let lowered_fen = before.fee_fen(tx.now()) - order.fee_fen(tx.now());
            record.given = Concessions::of_lowering(lowered_fen, was.kept_fen() - is.kept_fen());
            if let AnyOrder::Visit(visit) = &before {
                record.given.gift_minutes = visit.card_minutes_spent(tx.now());
            }
        }
        OrderChange::Waive(amount_fen) => record.given.waivers_fen = amount_fen,
        _ => record.given.waivers_fen = is.written_off_fen() - was.written_off_fen(),
    }
    limits::record(tx, call, record).await?;
    Ok(OrderView::of(&order, tx.now()))
}
