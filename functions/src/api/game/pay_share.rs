use nightdesk_domain::games::{ShareOrder, ShareState};
use nightdesk_domain::orders::OrderChange;
use nightdesk_domain::registry::AnyOrder;

use crate::prelude::*;
use crate::views::order::OrderView;
use crate::workflows::games::{self, shares};
use crate::workflows::orchestration::any_order;
use crate::workflows::{orders, visits};

pub fn endpoint() -> Function {
    let summary =
        "Open the order for your share of a game's fee. Pay it as any other; the host gets as much back";
    Endpoint::post("/api/game/pay-share", Access::User, summary).command(decide)
}

async fn decide(tx: Tx, call: Call, input: GameInput) -> Result<OrderView> {
    let user_id = call.user_id()?;
    let mut game = games::joined(&tx, &call, &input.game_id).await?;
    games::change(&tx, &mut game, |_, _| Ok(())).await?;
    let visit_id = game.order_id.clone().ok_or(Reason::NothingDue)?;
    let share = game.share_mut(user_id).ok_or(Reason::NothingDue)?;
    if let Some(order_id) = &share.order_id {
        let mut earlier = orders::any(&tx, order_id).await?;
        any_order::catch_up(&tx, &mut earlier).await?;
        if matches!(&earlier, AnyOrder::Share(order) if matches!(order.state(), ShareState::Unpaid | ShareState::Completed))
        {
            return Ok(OrderView::of(&earlier, tx.now()));
        }
    }
    let visit = visits::any(&tx, &visit_id).await?;
    // It shrinks if the venue has refunded the host since.
    let owed_fen =
        if share.is_paid { 0 } else { share.amount_fen.min(shares::returnable_fen(&tx, &visit).await?) };
    let mut order = ShareOrder::open(tx.new_id(), user_id, &input.game_id, &visit, owed_fen, tx.now())?;
    share.order_id = Some(order.order.order_id.clone());
    tx.put(&game)?;
    shares::change(&tx, &mut order, OrderChange::CatchUp).await?;
    Ok(OrderView::of(&AnyOrder::Share(order), tx.now()))
}
