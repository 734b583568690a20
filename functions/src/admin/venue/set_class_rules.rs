use nightdesk_domain::class::ClassRules;
use nightdesk_domain::venue::Venue;

use crate::prelude::*;
use crate::workflows::{scopes, series};

pub fn endpoint() -> Function {
    let summary = "Set the rules for a venue's classes. Booked classes keep theirs";
    Endpoint::post("/api/admin/venue/set-class-rules", Access::Staff(Duty::Manage), summary).handler(handle)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    venue_id: Id,
    /// What is left out takes its default.
    rules: ClassRules,
}

async fn handle(call: Call, input: Input) -> Result<Venue> {
    let (call, input) = (&call, &input);
    let venue: Venue = call
        .command(|tx| async move {
            scopes::edit_venue(&tx, call, &input.venue_id, |venue| venue.class_rules = input.rules.clone())
                .await
        })
        .await?;
    // Each series would pick the rules up at midnight anyway.
    let all = call.app.store.all(&items::series_at(&venue.scope()), Span::default()).await?;
    for some in all.chunks(50) {
        call.app.commit(|tx| async move { some.iter().try_for_each(|one| series::generate_soon(&tx, &one.series_id)) }).await?;
    }
    Ok(venue)
}
