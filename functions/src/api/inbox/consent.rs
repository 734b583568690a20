use std::collections::BTreeSet;

use nightdesk_domain::refusal::within;

use crate::prelude::*;
use crate::runtime::auth;
use crate::workflows::messaging::push_targets;

pub fn endpoint() -> Function {
    let summary = "Record what you agreed to in wx.requestSubscribeMessage: one message for each template";
    Endpoint::post("/api/inbox/consent", Access::User, summary)
        .with_capability(Capability::Messengers)
        .command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    /// Those that were accepted. 1 to 10.
    template_ids: BTreeSet<Text<128>>,
}

async fn decide(tx: Tx, call: Call, input: Input) -> Result<Empty> {
    within("number of template_ids", input.template_ids.len(), 1..=10)?;
    let templates = call.app.messengers()?.wechat.subscription_templates().await.map_err(unavailable)?;
    tx.prefetch(items::push_targets(call.user_id()?));
    let user = auth::user_of(&tx, call.bearer()?).await?;
    let mut push_targets = push_targets::of(&tx, &user.user_id).await?;
    for id in &input.template_ids {
        if !templates.0.values().any(|template| template.id == **id) {
            let cause = phrase!("{id} is not one of this deployment's", "不是本系统的模板");
            return Err(Refusal::invalid("template_ids", cause).into());
        }
        push_targets.set_consents(id, push_targets.consents(id).saturating_add(1));
    }
    tx.put(&push_targets)?;
    Ok(Empty {})
}
