//! Opening the cabinet for drinks that have been paid for.

use nightdesk_domain::devices::{Delivery, Progress};
use nightdesk_domain::time::seconds;

use crate::prelude::*;
use crate::workflows::devices::commands;
use crate::workflows::{mall, orders};

/// The order is complete once the lock confirms, and is refunded if it does not. Returns when to look again.
pub async fn open(tx: Tx, order_id: &Id) -> Result<Option<Timestamp>> {
    let now = tx.now();
    let mut order = mall::only_mall(orders::any(&tx, order_id).await?)?;
    let Some(room) = order.room.clone().filter(|_| order.handover_deadline().is_some()) else {
        return Ok(None);
    };
    let cabinet_id = tx.peek_required(items::venue(&room.venue_id)).await?.cabinet_id;
    let progress = match (&cabinet_id, &room.command_id) {
        (Some(cabinet_id), Some(command_id)) => tx
            .get(items::delivery(cabinet_id, command_id))
            .await?
            .map_or(Progress::Failed, |unlock| unlock.progress(now)),
        // By a later time the customer may have given up, and someone else would find it open.
        (Some(cabinet_id), None) if order.is_waiting_at_cabinet(now) => {
            let command = commands::unlock_for(&tx, cabinet_id, &order.order.customer_id)?;
            order.room.iter_mut().for_each(|room| room.command_id = Some(command.command_id.clone()));
            Progress::Pending
        }
        _ => Progress::Failed,
    };
    mall::change(&tx, &mut order, |order, _| match progress {
        _ if order.handover_deadline().is_none() => Ok(()),
        Progress::Pending => Ok(()),
        ended => order.end_handover(ended == Progress::Confirmed, now),
    })
    .await?;
    Ok((progress == Progress::Pending).then(|| now + seconds(Delivery::RESEND_SECONDS)))
}
