use nightdesk_domain::classes::Pass;

use nightdesk_domain::text::Phone;

use crate::prelude::*;
use crate::workflows::accounts::{memberships, scopes};
use crate::workflows::classes::passes;
use crate::workflows::orchestration::concessions::{self, PassGift};

pub fn endpoint() -> Function {
    Endpoint::post(
        "/api/admin/pass/grant",
        Access::Staff(Permission::Manage),
        "Give someone a pass for nothing",
    )
    .command(decide)
}

/// Give `user_id` for a member, or `phone` for anyone.
#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    venue_id: Id,
    user_id: Option<Id>,
    phone: Option<Phone>,
    name: Name,
    credits: u32,
    valid_days: u32,
    #[serde(default)]
    kinds: Vec<Name>,
    reason: Note,
}

#[derive(Serialize, Deserialize, JsonSchema)]
struct Granted {
    user_id: Id,
    #[serde(flatten)]
    pass: Pass,
}

async fn decide(tx: Tx, call: Call, input: Input) -> Result<Granted> {
    let scope = scopes::venue(&tx, &call, &input.venue_id).await?.scope();
    let member = match (&input.user_id, &input.phone) {
        (Some(user_id), _) => passes::managed_member(&tx, &call, &input.venue_id, user_id).await?.1,
        (None, Some(phone)) => {
            passes::member(&tx, &memberships::add(&tx, &call, &scope.merchant_id, phone, None).await?).await?
        }
        (None, None) => {
            return Err(Refusal::invalid(
                "user_id",
                phrase!("give this or `phone`", "请选择会员或填写手机号"),
            )
            .into());
        }
    };
    let Input { name, credits, valid_days, kinds, reason, .. } = input;
    let user_id = member.user_id.clone();
    let gift = PassGift { name, credits, valid_days, kinds };
    Ok(Granted { user_id, pass: concessions::grant_pass(&tx, &call, &scope, member, gift, reason).await? })
}
