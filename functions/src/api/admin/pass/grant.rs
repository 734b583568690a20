use nightdesk_domain::classes::Pass;
use nightdesk_domain::refusal::{at_most, within};
use nightdesk_domain::text::Phone;

use crate::prelude::*;
use crate::workflows::accounts::{limits, memberships, scopes};
use crate::workflows::classes::passes;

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
    within("credits", input.credits, 1..=Pass::MAX_CREDITS)?;
    within("valid_days", input.valid_days, 1..=Pass::MAX_DAYS)?;
    at_most("kinds", &input.kinds, 10)?;
    let scope = scopes::venue(&tx, &call, &input.venue_id).await?.scope();
    let mut member = match (&input.user_id, &input.phone) {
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
    let pass =
        Pass::new(tx.new_id(), &scope.merchant_id, input.name, input.credits, input.valid_days, tx.now());
    let pass = Pass { kinds: input.kinds, ..pass };
    tx.put(&memberships::of(&tx, &member.user_id, &scope.merchant_id).await?)?;
    member.add_pass(pass.clone(), tx.now())?;
    passes::save_member(&tx, &member).await?;
    let mut record = call.audit_record(&tx, Some(&scope), &pass.pass_id, Some(input.reason))?;
    record.given.gift_credits = pass.credits;
    limits::record(&tx, &call, record).await?;
    Ok(Granted { user_id: member.user_id, pass })
}
