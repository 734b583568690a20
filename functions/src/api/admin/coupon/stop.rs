use nightdesk_domain::orders::coupon::Coupon;

use crate::prelude::*;

pub fn endpoint() -> Function {
    Endpoint::post(
        "/api/admin/coupon/stop",
        Access::Staff(Permission::Own),
        "Stop a coupon from being claimed. Those that are claimed stay good",
    )
    .command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    coupon_id: Id,
}

async fn decide(tx: Tx, call: Call, input: Input) -> Result<Coupon> {
    let coupon = Coupon { is_claimable: false, ..tx.require(items::coupon(&input.coupon_id)).await? };
    let scope = coupon.merchant_id.as_ref().map(Scope::merchant);
    call.authorize(scope.as_ref(), "coupon")?;
    tx.put(&coupon)?;
    call.audit(&tx, scope.as_ref(), &input.coupon_id, None)?;
    Ok(coupon)
}
