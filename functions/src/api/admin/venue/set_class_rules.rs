use nightdesk_domain::venues::class_rules::ClassRules;

use super::set_up;
use super::set_up::VenueSetUp;
use crate::prelude::*;
use crate::workflows::classes::series;

pub fn endpoint() -> Function {
    let summary = "Set the rules for a venue's classes. Booked classes keep theirs";
    Endpoint::post("/api/admin/venue/set-class-rules", Access::Staff(Permission::Manage), summary)
        .handler(handle)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Form {
    #[serde(default)]
    rules: ClassRules,
}

async fn handle(call: Call, save: Save<VenueInput, Form>) -> Result<VenueSetUp> {
    let call = &call;
    let save = &save;
    let saved = call
        .command(|tx| async move {
            set_up::edit(&tx, call, save, |venue, form| venue.class_rules = form.rules).await
        })
        .await?;
    // Each series would pick the rules up at midnight anyway.
    series::generate_all_soon(&call.app, &saved.venue.thing.scope()).await?;
    Ok(saved)
}
