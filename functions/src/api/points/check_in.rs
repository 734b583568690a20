use nightdesk_domain::loyalty::PointsCause;
use nightdesk_domain::refusal::require;

use super::balance::PointsBalance;
use crate::prelude::*;
use crate::workflows::loyalty::points;
use crate::workflows::settings;

pub fn endpoint() -> Function {
    let summary = "Check in. It earns points once a day, in the platform's time zone";
    Endpoint::post("/api/points/check-in", Access::User, summary).command(decide)
}

async fn decide(tx: Tx, call: Call, _: Empty) -> Result<PointsBalance> {
    tx.prefetch(items::settings());
    let mut points = points::of(&tx, call.user_id()?).await?;
    let settings = settings::load(&tx).await?;
    let earned = settings.rewards.check_in_points;
    require(earned > 0, Reason::SwitchedOff)?;
    if points.check_in(settings.time_zone.date_of(tx.now())) {
        points::change(&tx, &mut points, earned.into(), PointsCause::CheckIn)?;
    }
    Ok(PointsBalance::of(&points, &settings, tx.now()))
}
