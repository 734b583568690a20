use std::collections::BTreeMap;

use nightdesk_domain::loyalty::Points;
use nightdesk_domain::registry::Settings;

use crate::prelude::*;
use crate::workflows::loyalty::points;
use crate::workflows::settings;

pub fn endpoint() -> Function {
    Endpoint::get("/api/points/balance", Access::User, "Your points, and whether you have checked in today")
        .query(read)
}

#[derive(Serialize, Deserialize, JsonSchema)]
pub(super) struct PointsBalance {
    points: u64,
    /// By merchant, the part of `points` that buys only that merchant's coupons.
    at_merchants: BTreeMap<Id, u64>,
    has_checked_in: bool,
    /// Days in a row.
    streak: u32,
    /// What a check-in earns. 0 means that they are switched off.
    check_in_points: u32,
}

impl PointsBalance {
    pub(super) fn of(points: &Points, settings: &Settings, now: Timestamp) -> Self {
        let today = settings.time_zone.date_of(now);
        Self {
            points: points.balance(),
            at_merchants: points.at_merchants().clone(),
            has_checked_in: points.has_checked_in(today),
            streak: points.streak(today),
            check_in_points: settings.rewards.check_in_points,
        }
    }
}

async fn read(tx: Tx, call: Call, _: Empty) -> Result<PointsBalance> {
    tx.prefetch(items::settings());
    Ok(PointsBalance::of(&points::of(&tx, call.user_id()?).await?, &settings::load(&tx).await?, tx.now()))
}
