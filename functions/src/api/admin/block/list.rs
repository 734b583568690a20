use chrono::TimeDelta;
use nightdesk_domain::inventory::calendar::ClaimKind;
use nightdesk_domain::venues::Block;

use crate::prelude::*;
use crate::workflows::accounts::scopes;
use crate::workflows::venues::places;

const LONGEST_PERIOD: TimeDelta = TimeDelta::days(31);

pub fn endpoint() -> Function {
    let summary = "List a resource's maintenance blocks, latest first, or all that a venue has in a period";
    Endpoint::get("/api/admin/block/list", Access::Staff(Permission::Manage), summary).query(read)
}

/// Give either `resource_id`, or `venue_id` with `from` and `through`.
#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    resource_id: Option<Id>,
    /// A venue's blocks come in one page.
    venue_id: Option<Id>,
    from: Option<Moment>,
    /// At most 31 days after `from`.
    through: Option<Moment>,
    cursor: Option<String>,
    limit: Option<u32>,
}

async fn read(tx: Tx, call: Call, input: Input) -> Result<Paged<Block>> {
    if let Some(venue_id) = &input.venue_id {
        scopes::venue(&tx, &call, venue_id).await?;
    }
    match (input.resource_id, input.venue_id, input.from, input.through) {
        (Some(resource_id), None, None, None) => {
            scopes::resource(&tx, &call, &resource_id).await?;
            let span = page_span(input.cursor, input.limit)?;
            Ok(call.app.store.page(&items::blocks(&resource_id), &span).await?.into())
        }
        (None, Some(venue_id), Some(from), Some(through)) if through.0 - from.0 <= LONGEST_PERIOD => {
            of_venue(&call.app, &tx, &venue_id, Interval::new(from.0, through.0)).await
        }
        _ => Err(Reason::InvalidInput
            .saying(phrase!(
                "Give either `resource_id`, or `venue_id` with `from` and `through` at most 31 days apart.",
                "请选择房间或球桌，或者选择门店和不超过 31 天的时间段。"
            ))
            .into()),
    }
}

async fn of_venue(app: &App, tx: &Tx, venue_id: &Id, period: Interval) -> Result<Paged<Block>> {
    let (_, resources) = places::venue_with_resources(tx, venue_id).await?;
    let mut keys = Vec::new();
    for place in places::browse(app, &resources, period).await? {
        let claims = place.calendar.claims_during(period, tx.now()).into_iter();
        let blocks = claims.filter(|claim| claim.kind == ClaimKind::Maintenance);
        keys.extend(blocks.map(|claim| items::block(&claim.holder)));
    }
    Ok(tx.peek_all(keys).await?.into_iter().collect())
}
