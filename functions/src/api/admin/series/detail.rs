use crate::prelude::*;
use crate::workflows::classes::series::{self, SeriesView};

pub fn endpoint() -> Function {
    let summary = "Read a series, with the booked classes that wait for a decision";
    Endpoint::get("/api/admin/series/detail", Access::Staff(Permission::Manage), summary).query(read)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    series_id: Id,
}

async fn read(tx: Tx, call: Call, input: Input) -> Result<SeriesView> {
    let (series, venue) = series::managed(&tx, &call, &input.series_id).await?;
    series::view(&tx, series, &venue).await
}
