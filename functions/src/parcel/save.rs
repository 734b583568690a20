use nightdesk_domain::mall::Tracking;
use nightdesk_domain::resident::Parcel;

use crate::prelude::*;
use crate::workflows::parcels;

pub fn endpoint() -> Function {
    Endpoint::post(
        "/api/parcel/save",
        Access::User,
        "Save a tracking number, or change what is saved with it",
    )
    .command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    tracking: Tracking,
    label: Option<Name>,
    pickup_code: Option<Name>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
struct SavedParcel {
    parcel_id: Id,
}

async fn decide(tx: Tx, call: Call, Input { tracking, label, pickup_code }: Input) -> Result<SavedParcel> {
    let mut parcels = parcels::saved(&tx, call.user_id()?).await?;
    let parcel_id = parcels.save(Parcel { parcel_id: tx.new_id(), tracking, label, pickup_code })?;
    tx.put(&parcels)?;
    Ok(SavedParcel { parcel_id })
}
