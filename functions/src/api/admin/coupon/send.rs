use nightdesk_domain::effects::Action;
use nightdesk_domain::orders::campaign::{Audience, Campaign};

use crate::prelude::*;
use crate::workflows::accounts::scopes;
use crate::workflows::effects;
use crate::workflows::orchestration::campaigns;

pub fn endpoint() -> Function {
    let summary = "Count a group of customers, or send each of them one of a coupon";
    Endpoint::post("/api/admin/coupon/send", Access::Staff(Permission::Own), summary).command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    coupon_id: Id,
    audience: Audience,
    /// Without it, they are only counted.
    #[serde(default)]
    apply: bool,
}

#[derive(Serialize, Deserialize, JsonSchema)]
struct Sending {
    /// Counted up to 50,000. Those who have one already are among them, and get none.
    people: usize,
    /// Set if it is applied. `coupon/list` shows how far it has come.
    campaign: Option<Campaign>,
}

async fn decide(tx: Tx, call: Call, Input { coupon_id, audience, apply }: Input) -> Result<Sending> {
    let coupon = tx.peek_required(items::coupon(&coupon_id)).await?;
    let scope = coupon.merchant_id.as_ref().map(Scope::merchant);
    call.authorize(scope.as_ref(), "coupon")?;
    audience.validate()?;
    scopes::require_venues(&tx, &call, coupon.merchant_id.as_ref(), audience.venue_id.as_slice()).await?;
    coupon.check_sending(tx.now())?;
    let people = campaigns::count(&call.app, &coupon, &audience).await?;
    if !apply {
        return Ok(Sending { people, campaign: None });
    }

    let earlier = tx.get(items::campaign(&coupon_id)).await?;
    if earlier.as_ref().is_some_and(|earlier| earlier.is_running) {
        return Err(Reason::WrongState
            .saying(phrase!("This coupon is still being sent.", "该优惠券正在发放中，请稍后再试。"))
            .into());
    }
    let sent = earlier.map_or(0, |earlier| earlier.sent);
    let campaign = Campaign {
        coupon_id: coupon_id.clone(),
        audience,
        started_at: tx.now(),
        sent,
        is_running: true,
        was_cut_short: false,
        cursor: None,
    };
    tx.put(&campaign)?;
    call.audit(&tx, scope.as_ref(), &coupon_id, None)?;
    effects::schedule(&tx, Action::SendCoupon { coupon_id }, tx.now())?;
    Ok(Sending { people, campaign: Some(campaign) })
}
