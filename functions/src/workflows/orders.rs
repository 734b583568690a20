//! Loading, changing and saving an order of any kind.

use nightdesk_domain::allowance::Allowance;
use nightdesk_domain::effect::Action;
use nightdesk_domain::job::JobState;
use nightdesk_domain::order::{AnyOrder, OrderChange, Purchase, Summary};
use nightdesk_domain::outbox::Outbox;
use nightdesk_domain::patron::Patron;
use nightdesk_domain::promotions;
use nightdesk_domain::wallet::TopUp;

use super::{books, coupons, invoices, jobs, mall, outbox, passes, points, seats, shares, visits};
use crate::prelude::*;
use crate::views::order::OrderView;

pub async fn any(tx: &Tx, order_id: &Id) -> Result<AnyOrder> {
    tx.require(items::order(order_id)).await
}

/// The caller's own order.
pub async fn own(tx: &Tx, call: &Call, order_id: &Id) -> Result<AnyOrder> {
    let (user_id, order) = (call.user_id()?, any(tx, order_id).await?);
    if order.order().customer_id == *user_id { Ok(order) } else { Err(Refusal::not_found("order").into()) }
}

/// An order within the calling staff member's scope.
pub async fn managed(tx: &Tx, call: &Call, order_id: &Id) -> Result<AnyOrder> {
    let order = any(tx, order_id).await?;
    call.authorize(Some(&order.order().scope), "order")?;
    Ok(order)
}

/// Brings an order up to now, applies `change`, and writes all that follows.
pub async fn change(tx: &Tx, order: &mut AnyOrder, change: OrderChange<'_>) -> Result<()> {
    match order {
        AnyOrder::Visit(visit) => visits::change(tx, visit, |visit, scene| visit.apply(change, scene)).await,
        AnyOrder::Job(job) => jobs::change(tx, job, |job, scene| job.apply(change, scene)).await,
        AnyOrder::Mall(order) => mall::change(tx, order, |order, scene| order.apply(change, scene)).await,
        AnyOrder::TopUp(top_up) => change_top_up(tx, top_up, change).await,
        AnyOrder::Share(share) => shares::change(tx, share, change).await,
        AnyOrder::Seat(seat) => seats::change_order(tx, seat, change).await,
        AnyOrder::Pass(pass) => passes::change_order(tx, pass, |pass, scene| pass.apply(change, scene)).await,
    }
}

async fn change_top_up(tx: &Tx, top_up: &mut TopUp, change: OrderChange<'_>) -> Result<()> {
    let (wallet, mut outbox) = (books::wallet(tx, &top_up.order.customer_id).await?, Outbox::new(tx.now()));
    top_up.change(&wallet, &mut outbox, |top_up, outbox| top_up.apply(change, outbox))?;
    save(tx, AnyOrder::TopUp(top_up.clone())).await?;
    outbox::save(tx, outbox).await
}

/// Takes the steps that are due. In a `Tx` that is not committed, this shows an order whose timer is late.
pub async fn catch_up(tx: &Tx, order: &mut AnyOrder) -> Result<()> {
    if order.next_deadline().is_some_and(|deadline| deadline <= tx.now()) {
        change(tx, order, OrderChange::CatchUp).await?;
    }
    Ok(())
}

/// A staff member's act, which lands in the audit log with its reason.
pub async fn overrule(
    tx: &Tx,
    call: &Call,
    order_id: &Id,
    reason: Note,
    act: OrderChange<'_>,
) -> Result<OrderView> {
    let mut order = managed(tx, call, order_id).await?;
    // It can still go back to the pool, and then to another merchant's worker for less pay.
    let can_change_hands =
        matches!(&order, AnyOrder::Job(job) if job.slot.is_none() && job.state() == JobState::Taken);
    if can_change_hands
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
    change(tx, &mut order, act).await?;
    call.audit(tx, Some(&order.order().scope), order_id, Some(reason))?;
    Ok(OrderView::of(&order, tx.now()))
}

pub async fn patron(tx: &Tx, user_id: &Id) -> Result<Patron> {
    Ok(tx.peek(items::patron(user_id)).await?.unwrap_or_else(|| Patron::new(user_id)))
}

/// Those that a new order may be a repeat of. Visits have a record of their own.
pub async fn unpaid(tx: &Tx, user_id: &Id) -> Result<Vec<AnyOrder>> {
    tx.peek_all(patron(tx, user_id).await?.unpaid_orders(tx.now()).map(items::order).collect()).await
}

/// Refuses a new order from someone who owes money or holds too much unpaid.
pub async fn admit(tx: &Tx, user_id: &Id) -> Result<()> {
    Ok(patron(tx, user_id).await?.may_order(Patron::USUAL_UNPAID_HOLDS, tx.now())?)
}

/// Writes an order with its timer, and keeps its customer's record of open orders.
pub async fn save(tx: &Tx, order: AnyOrder) -> Result<()> {
    let books = order.order();
    let stored = match tx.knows(&items::order(&books.order_id)) {
        true => tx.peek(items::order(&books.order_id)).await?,
        false => None,
    };
    if stored.as_ref().and_then(|stored| stored.next_deadline()) != order.next_deadline() {
        set_timer(tx, &*order)?;
    }
    coupons::follow(tx, stored.as_ref().map(|stored| stored.order()), books).await?;
    books::post(tx, Vec::new(), promotions::tallies(stored.as_ref(), &order)).await?;
    if let Some(stored) = &stored {
        invoices::follow(tx, stored, &order).await?;
    }
    let tracked = |order: &AnyOrder| {
        (order.unpaid_until(), order.order().settled_fee_fen().is_some(), order.order().debt_fen())
    };
    if !matches!(order, AnyOrder::Visit(_)) && stored.as_ref().map(tracked) != Some(tracked(&order)) {
        let mut patron = patron(tx, &books.customer_id).await?;
        patron.track_order(&*order);
        tx.put(&patron)?;
    }
    let (used, uses) =
        (stored.as_ref().map(Allowance::used_by).unwrap_or_default(), Allowance::used_by(&order));
    if used != uses {
        let mut patron = patron(tx, &books.customer_id).await?;
        patron.allowance.follow(used, uses, books.created_at, tx.now());
        tx.put(&patron)?;
    }
    let spent_fen = order.spent_fen() - stored.as_ref().map_or(0, AnyOrder::spent_fen);
    points::count_spending(tx, &books.customer_id, spent_fen).await?;
    tx.put(&order)
}

pub fn set_timer(tx: &Tx, order: &dyn Summary) -> Result<()> {
    let wake = Action::WakeOrder { order_id: order.order().order_id.clone() };
    match order.next_deadline() {
        Some(deadline) => outbox::schedule(tx, wake, deadline),
        None => {
            outbox::unschedule(tx, &wake);
            Ok(())
        }
    }
}
