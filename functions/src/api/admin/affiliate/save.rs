use nightdesk_domain::loyalty::AffiliateLink;
use nightdesk_domain::refusal::within;
use nightdesk_gateways::webhooks::public_url;

use crate::prelude::*;

pub fn endpoint() -> Function {
    let summary = "Add an affiliate link, or change one and keep its clicks";
    Endpoint::post("/api/admin/affiliate/save", Access::Staff(Permission::Administer), summary)
        .command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Target {
    /// Leave it out for a new one.
    link_id: Option<Id>,
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Form {
    title: Name,
    description: Option<Text<200, true>>,
    url: Text<2000>,
    /// Lower comes first.
    #[serde(default)]
    rank: u32,
    until: Option<Moment>,
}

async fn decide(tx: Tx, call: Call, save: Save<Target, Form>) -> Result<Revised<AffiliateLink>> {
    let before = match &save.target.link_id {
        Some(link_id) => Some(tx.require(items::affiliate_link(link_id)).await?),
        None => None,
    };
    let Form { title, description, url, rank, until } = save.apply(before.as_ref())?;
    within("rank", rank, 0..=9999)?;
    let url = public_url(&url).map_err(|cause| Refusal::invalid("url", cause))?.into();
    let (link_id, clicks) = before.map_or_else(|| (tx.new_id(), 0), |before| (before.link_id, before.clicks));
    let link =
        AffiliateLink { link_id, title, description, url, rank, until: until.map(|until| until.0), clicks };
    tx.put(&link)?;
    call.audit(&tx, None, &link.link_id, None)?;
    Ok(link.into())
}
