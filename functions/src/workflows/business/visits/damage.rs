//! What both sides, and the platform, see of a charge for damage.

use nightdesk_domain::orders::Order;

use crate::prelude::*;
use crate::workflows::imports::uploads;

#[derive(Serialize, JsonSchema)]
pub struct DamageEvidence {
    /// They work for 15 minutes.
    photo_urls: Vec<String>,
    /// What the customer said in disputing it.
    objection: Option<Note>,
}

pub async fn evidence(tx: &Tx, app: &App, order: &Order) -> Result<DamageEvidence> {
    let notes = tx.peek(items::order_notes(&order.customer_id, &order.order_id)).await?;
    let photos = order.damage().map_or(&[][..], |damage| &damage.photos);
    Ok(DamageEvidence {
        photo_urls: uploads::image_urls(app, photos).await?,
        objection: notes.and_then(|notes| notes.damage_objection),
    })
}
