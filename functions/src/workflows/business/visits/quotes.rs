//! What a visit or an extension would cost. Each is tried as the sale itself is made, and nothing is kept.

use chrono::TimeDelta;
use nightdesk_domain::orders::Actor;
use nightdesk_domain::orders::customer_account::CustomerAccount;
use nightdesk_domain::venues::policy::Arrival;
use nightdesk_domain::venues::pricing::Quote;
use nightdesk_domain::venues::sale::{self, Listing};
use nightdesk_domain::visits::{Visit, VisitContext};

use super::booking;
use crate::prelude::*;
use crate::workflows::venues::places;
use crate::workflows::visits;

const FIRST_START_WITHIN: TimeDelta = TimeDelta::days(2);

/// Give either `resource_id` or `order_id`.
#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct QuoteInput {
    /// For a new visit.
    pub resource_id: Option<Id>,
    /// Of a new visit; from now if left out.
    pub start: Option<Moment>,
    /// With no `start`, where there are no walk-ins: quote the first start that can be booked within two days.
    #[serde(default)]
    pub first_start: bool,
    /// For an extension.
    pub order_id: Option<Id>,
    /// If left out, the usual length, or the longest that fits if that is shorter.
    pub minutes: Option<u32>,
}

pub enum Subject<'a> {
    NewVisit { resource_id: &'a Id },
    Extension { order_id: &'a Id },
}

impl QuoteInput {
    pub fn subject(&self) -> Result<Subject<'_>, Refusal> {
        match (&self.resource_id, &self.order_id, self.start) {
            (Some(resource_id), None, _) => Ok(Subject::NewVisit { resource_id }),
            (None, Some(order_id), None) => Ok(Subject::Extension { order_id }),
            _ => Err(Reason::InvalidInput.saying(phrase!(
                "Give either `resource_id`, with any `start`, or `order_id`.",
                "请选择房间或球桌，或者要续时的订单，二者选一。"
            ))),
        }
    }
}

#[derive(Serialize, JsonSchema)]
pub struct VisitQuote {
    minutes: u32,
    /// The whole stay.
    stay: Interval,
    /// What cash takes, or what an extension makes due.
    price_fen: Fen,
    /// Paid on top of the price, unless that is paid in cash.
    deposit_fen: Fen,
    /// The lines of the price. Null for an extension.
    bill: Option<Quote>,
    /// The most minutes that fit.
    longest_minutes: u32,
    /// The minutes must be a multiple of it.
    step_minutes: u32,
    /// True if `first_start` had to look beyond now.
    needs_start: bool,
    /// For an extension, the end before it.
    paid_end: Option<Timestamp>,
}

/// With no `customer_id`, it is a booking by staff, whose price is the same for everyone.
pub async fn of_new_visit(
    app: &App,
    tx: &Tx,
    customer_id: Option<&Id>,
    resource_id: &Id,
    input: &QuoteInput,
) -> Result<VisitQuote> {
    let now = tx.now();
    let start = match input.start {
        None if input.first_start => first_start(tx, resource_id).await?,
        start => start.map(|start| start.0),
    };
    let needs_start = input.start.is_none() && start.is_some();
    let horizon = sale::horizon(start.unwrap_or(sale::start_now(now)));
    tx.prefetch_with_hint(items::resource(resource_id));
    tx.prefetch(items::settings());
    let (by, mut context) = match customer_id {
        Some(customer_id) => (Actor::Customer, visits::context(tx, resource_id, customer_id, horizon).await?),
        None => {
            let place = places::load(tx, resource_id, horizon).await?;
            (Actor::Venue, VisitContext::new(place, CustomerAccount::new(&tx.new_id()), now))
        }
    };
    let (resource, venue) = places::resource_with_venue(tx, resource_id).await?;
    let listing = Listing::new(&venue, &resource, horizon);
    let (arrival, start) = start.map_or(listing.arrival_now(now), |start| (Arrival::Reserved, start));
    let lengths = listing.lengths(arrival);
    let longest_minutes = listing.longest_minutes(arrival, start, &context.place, now);
    let minutes = input.minutes.unwrap_or(lengths.nearest(listing.policy.default_minutes, longest_minutes));
    let stay = sale::stay(start, minutes)?;
    let visit = booking::sell(app, tx, by, arrival, listing, stay, &mut context).await?;
    Ok(VisitQuote {
        minutes,
        stay,
        price_fen: visit.price_fen,
        deposit_fen: visit.deposit_fen,
        bill: Some(visit.prepayment().unwrap_or_default()),
        longest_minutes,
        step_minutes: lengths.step,
        needs_start,
        paid_end: None,
    })
}

/// `None` where a visit can start at once.
async fn first_start(tx: &Tx, resource_id: &Id) -> Result<Option<Timestamp>> {
    let starts = Interval::lasting(tx.now(), FIRST_START_WITHIN);
    let period = Interval::new(starts.start, sale::horizon(starts.end).end);
    let (resource, venue) = places::resource_with_venue(tx, resource_id).await?;
    let listing = Listing::new(&venue, &resource, period);
    if listing.policy.walk_ins {
        return Ok(None);
    }
    let place = places::load(tx, resource_id, period).await?;
    listing.check_selling(&place, FIRST_START_WITHIN)?;
    let start = listing.first_start(starts, &place, tx.now()).ok_or_else(|| {
        Reason::SlotTaken.saying(phrase!("No time is free within two days.", "两天内没有可预订的时段。"))
    })?;
    Ok((start != sale::start_now(tx.now())).then_some(start))
}

pub async fn of_extension(tx: &Tx, visit: &Visit, minutes: Option<u32>) -> Result<VisitQuote> {
    tx.prefetch(items::resource(&visit.resource_id));
    tx.prefetch(items::venue(&visit.venue_id));
    let context = visits::context_of(tx, visit).await?;
    let (resource, venue) = places::resource_with_venue(tx, &visit.resource_id).await?;
    let quote =
        visit.quote_extension(minutes, &Listing::new(&venue, &resource, visit.horizon()), &context)?;
    Ok(VisitQuote {
        minutes: quote.minutes,
        stay: quote.stay,
        price_fen: quote.price_fen,
        deposit_fen: 0,
        bill: None,
        longest_minutes: quote.longest_minutes,
        step_minutes: visit.policy.step_minutes(visit.arrival),
        needs_start: false,
        paid_end: Some(visit.stay.end),
    })
}
