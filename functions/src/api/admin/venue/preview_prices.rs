use nightdesk_domain::time::{Date, Zone};
use nightdesk_domain::venues::pricing::{Meter, Prices, Quote, QuoteLine};
use nightdesk_domain::venues::sale;
use rust_decimal::Decimal;

use crate::prelude::*;

pub fn endpoint() -> Function {
    let summary = "Check prices that are not saved, and show a week of their rates and the price of one stay";
    Endpoint::post("/api/admin/venue/preview-prices", Access::Staff(Permission::Manage), summary).query(read)
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    prices: Prices,
    /// `Asia/Shanghai` if left out.
    time_zone: Option<Zone>,
    resource_type: Option<Name>,
    /// The first of the seven days. Today if left out.
    from: Option<Date>,
    /// Of a reservation to price.
    start: Option<Moment>,
    /// 60 if left out.
    minutes: Option<u32>,
}

#[derive(Serialize, JsonSchema)]
struct PricePreview {
    days: Vec<PricedDay>,
    /// With any package that is cheaper, and before a resource's coefficient, demand and the minimum spend.
    quote: Option<Quote>,
}

#[derive(Serialize, JsonSchema)]
struct PricedDay {
    date: Date,
    /// From midnight to midnight, one for each rate.
    lines: Vec<QuoteLine>,
}

async fn read(tx: Tx, _: Call, input: Input) -> Result<PricePreview> {
    let Input { prices, time_zone, resource_type, from, start, minutes } = input;
    prices.validate()?;
    let zone = time_zone.unwrap_or(Zone::SHANGHAI);
    let meter = |period| Meter::new(prices.rates(zone, &resource_type, Decimal::ONE, period));
    let dates = from.map_or(zone.date_of(tx.now()), |from| from.0).iter_days().take(7);
    let days = dates.map(|date| PricedDay {
        date: Date(date),
        lines: meter(zone.day(date)).quote(&[zone.day(date)]).lines,
    });
    let stay = start.map(|start| sale::stay(start.0, minutes.unwrap_or(60))).transpose()?;
    let quote = stay.map(|stay| {
        Meter { offers: prices.offers(zone, &resource_type, Decimal::ONE, stay), ..meter(stay) }
            .quote(&[stay])
    });
    Ok(PricePreview { days: days.collect(), quote })
}
