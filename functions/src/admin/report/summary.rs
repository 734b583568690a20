use nightdesk_domain::rollup::{Count, Figures};
use nightdesk_domain::time::Date;
use rust_decimal::Decimal;

use crate::prelude::*;
use crate::workflows::books;
use crate::workflows::reports::{self, ReportInput};

pub fn endpoint() -> Function {
    let summary = "Revenue, channels, hours and counts for some business days: in all, by day and by venue";
    Endpoint::get("/api/admin/report/summary", Access::Staff(Duty::Manage), summary).query(read)
}

#[derive(Serialize, Deserialize, JsonSchema)]
struct Report {
    total: Sums,
    days: Vec<DayReport>,
    places: Vec<PlaceReport>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
struct Sums {
    /// What was sold, before it is divided and with the platform's subsidy.
    revenue_fen: Fen,
    #[serde(flatten)]
    figures: Figures,
}

impl From<Figures> for Sums {
    fn from(figures: Figures) -> Self {
        Self { revenue_fen: figures.revenue_fen(), figures }
    }
}

#[derive(Serialize, Deserialize, JsonSchema)]
struct DayReport {
    date: Date,
    #[serde(flatten)]
    sums: Sums,
}

#[derive(Serialize, Deserialize, JsonSchema)]
struct PlaceReport {
    merchant_id: Id,
    /// Null for what a merchant sells outside venues.
    venue_id: Option<Id>,
    /// Minutes in use, out of those for which today's resources would have been open by today's hours.
    utilisation: Option<Decimal>,
    #[serde(flatten)]
    sums: Sums,
}

async fn read(tx: Tx, call: Call, input: ReportInput) -> Result<Report> {
    let scope = input.scope(&tx, &call).await?;
    let rollups = input.rollups(&call.app, scope.as_ref(), false).await?;
    rollups
        .iter()
        .filter_map(|rollup| rollup.scope.venue_id.as_ref())
        .for_each(|venue_id| tx.want(items::venue(venue_id)));
    let period = books::settings(&tx).await?.business_days(input.from, input.through);
    let mut places = Vec::new();
    for ((merchant_id, venue_id), figures) in
        reports::sum_by(&rollups, |rollup| (rollup.scope.merchant_id.clone(), rollup.scope.venue_id.clone()))
    {
        let venue = tx.peek_all(Vec::from_iter(venue_id.as_ref().map(items::venue))).await?.pop();
        let open_minutes = venue.map_or(0, |venue| {
            venue.hours.closures(venue.time_zone, period).open_minutes(period)
                * venue.resource_ids.len() as i64
        });
        let used_minutes = figures.counts.get(&Count::MinutesInUse).copied().unwrap_or(0);
        let utilisation = Decimal::from(used_minutes)
            .checked_div(open_minutes.into())
            .map(|part| part.round_dp(4).normalize());
        places.push(PlaceReport { merchant_id, venue_id, utilisation, sums: figures.into() });
    }
    let days = reports::sum_by(&rollups, |rollup| rollup.date)
        .into_iter()
        .map(|(date, figures)| DayReport { date: Date(date), sums: figures.into() });
    Ok(Report {
        total: reports::sum_by(&rollups, |_| ()).remove(&()).unwrap_or_default().into(),
        days: days.collect(),
        places,
    })
}
