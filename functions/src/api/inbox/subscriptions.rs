use crate::prelude::*;
use crate::runtime::auth;
use crate::workflows::messaging::push_targets;

pub fn endpoint() -> Function {
    let summary = "List the WeChat subscription messages that you can agree to, and how many you have left";
    Endpoint::get("/api/inbox/subscriptions", Access::User, summary)
        .with_capability(Capability::Messengers)
        .query(read)
}

#[derive(Serialize, Deserialize, JsonSchema)]
struct Subscription {
    template: String,
    /// For `wx.requestSubscribeMessage`.
    template_id: String,
    consents: u32,
}

async fn read(tx: Tx, call: Call, _: Empty) -> Result<Paged<Subscription>> {
    tx.prefetch(items::push_targets(call.user_id()?));
    let user = auth::user_of(&tx, call.bearer()?).await?;
    let push_targets = push_targets::of(&tx, &user.user_id).await?;
    let templates = call.app.messengers()?.wechat.subscription_templates().await.map_err(unavailable)?;
    let subscriptions =
        templates.in_language(user.language).into_iter().map(|(name, template)| Subscription {
            template: name.to_owned(),
            template_id: template.id.clone(),
            consents: push_targets.consents(&template.id),
        });
    Ok(subscriptions.collect())
}
