//! Moves subsidies and commission between the platform's account and those of an order's sellers.

use chrono::TimeDelta;
use nightdesk_domain::effects::outbox::Outbox;
use nightdesk_domain::orders::{Movement, MovementReport, Order, OrderChange};

use super::any_order;
use crate::prelude::*;
use crate::workflows::{orders, settings};

const ASK_AGAIN: TimeDelta = TimeDelta::minutes(1);
/// The usual refusal is that WeChat has not settled the payment yet, which takes days.
const AFTER_REFUSAL: TimeDelta = TimeDelta::hours(6);
/// A subsidy, a share and the release.
const MOVEMENTS_PER_RUN: usize = 3;

/// Returns when there is next something to do. One seller's failure does not hold up the rest.
pub async fn step(app: &App, order_id: &Id) -> Result<Option<Timestamp>> {
    let order = orders::any(&app.snapshot(), order_id).await?;
    let mut outcomes = Vec::new();
    for seller_id in order.order().seller_ids() {
        outcomes.push(settle_with(app, order_id, seller_id).await);
    }
    Ok(outcomes.into_iter().collect::<Result<Vec<_>>>()?.into_iter().flatten().min())
}

async fn settle_with(app: &App, order_id: &Id, seller_id: &Id) -> Result<Option<Timestamp>> {
    for _ in 0..MOVEMENTS_PER_RUN {
        let (order, due_at) = app.commit(|tx| begin(tx, order_id, seller_id)).await?;
        let Some((trade, movement)) = order.pending_movement(seller_id) else { return Ok(due_at) };
        let report = match app.wechat()?.sellers.make(&order, trade, movement).await {
            Err(error) if error.is_refusal() => MovementReport::Blocked { cause: error.to_string() },
            reply => reply.map_err(unavailable)?,
        };
        app.commit(|tx| record(tx, order_id, movement, &report)).await?;
        if orders::any(&app.snapshot(), order_id).await?.order().pending_movement(seller_id).is_some() {
            return Ok(Some(
                app.now() + if report == MovementReport::UnderWay { ASK_AGAIN } else { AFTER_REFUSAL },
            ));
        }
    }
    Ok(Some(app.now()))
}

/// Stores the seller's next movement if it is due, and says when it is.
async fn begin(tx: Tx, order_id: &Id, seller_id: &Id) -> Result<(Order, Option<Timestamp>)> {
    tx.prefetch(items::settings());
    let mut order = orders::any(&tx, order_id).await?;
    any_order::catch_up(&tx, &mut order).await?;
    let claim_days = settings::load(&tx).await?.claim_days;
    let claims_end = order.claims_end(seller_id, claim_days);
    let due_at = order.order().sharing_due_at(seller_id, claims_end);
    if due_at.is_some_and(|at| at <= tx.now()) {
        let begin = |order: &mut Order, outbox: &mut Outbox| {
            order.begin_movement(seller_id, claims_end, outbox.now);
            Ok(())
        };
        any_order::change(&tx, &mut order, OrderChange::Amend(&begin)).await?;
    }
    Ok((order.order().clone(), due_at))
}

async fn record(tx: Tx, order_id: &Id, movement: &Movement, report: &MovementReport) -> Result<()> {
    let mut order = orders::any(&tx, order_id).await?;
    // Apart from the movement, since saving that does not schedule what a step has made due to another seller.
    any_order::catch_up(&tx, &mut order).await?;
    let record = |order: &mut Order, outbox: &mut Outbox| {
        order.record_movement(&movement.number, report, outbox);
        Ok(())
    };
    any_order::change(&tx, &mut order, OrderChange::Amend(&record)).await
}
