use nightdesk_domain::shipping::{Parcel, Tracking};

use crate::prelude::*;
use crate::workflows::mall::parcels;

pub fn endpoint() -> Function {
    Endpoint::get(
        "/api/parcel/list",
        Access::User,
        "List your saved parcels, and mall shipments on their way to you",
    )
    .query(read)
}

#[derive(Serialize, JsonSchema)]
#[schemars(rename = "Parcel")]
struct ParcelView {
    parcel_id: Id,
    tracking: Tracking,
    label: Option<Name>,
    pickup_code: Option<Name>,
    /// For a mall shipment.
    order_id: Option<Id>,
    /// Null for a shipment that you have not saved.
    revision: Option<Revision>,
}

async fn read(tx: Tx, call: Call, _: Empty) -> Result<Paged<ParcelView>> {
    let saved = parcels::saved(&tx, call.user_id()?).await?;
    let view = |(Parcel { parcel_id, tracking, label, pickup_code }, order_id)| ParcelView {
        parcel_id,
        revision: saved.find(&tracking).map(Editable::revision),
        tracking,
        label,
        pickup_code,
        order_id,
    };
    Ok(parcels::all(&call.app, &tx, call.user_id()?).await?.into_iter().map(view).collect())
}
