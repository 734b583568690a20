//! Sending a coupon to its audience, a page at a time. Each page commits with its cursor, so nobody gets two.

use nightdesk_domain::inventory::stock::{Counted, MoveCause};
use nightdesk_domain::messaging::notice::Notice;
use nightdesk_domain::orders::campaign::{Audience, Group};
use nightdesk_domain::orders::coupon::{Coupon, CustomerCoupon};
use nightdesk_store::{Page, RawKey};

use crate::prelude::*;
use crate::workflows::inventory::stocks;
use crate::workflows::loyalty::points;
use crate::workflows::messaging::inbox;
use crate::workflows::orders::{self, coupons};

/// Each takes up to five of a transaction's 100 items.
const PEOPLE_PER_COMMIT: u32 = 18;
const COMMITS_PER_RUN: u32 = 20;
pub const MOST_COUNTED: usize = 50_000;

async fn page(
    app: &App,
    coupon: &Coupon,
    audience: &Audience,
    since: Timestamp,
    span: Span,
) -> Result<Page<Id>> {
    let scope = coupon
        .merchant_id
        .clone()
        .map(|merchant_id| Scope { merchant_id, venue_id: audience.venue_id.clone() });
    let since = Some(items::position(since));
    let Page { items, next } = match (&scope, audience.group) {
        (None, Group::Customers) if audience.venue_id.is_none() => {
            app.store.positions(&items::users(), &span).await?
        }
        (None, _) => {
            let cause =
                phrase!("the platform's coupon can only go to all users", "平台优惠券只能发给全部用户");
            return Err(Refusal::invalid("audience.group", cause).into());
        }
        (Some(scope), Group::Members) => {
            app.store.positions(&items::members(&scope.merchant_id), &span).await?
        }
        (Some(scope), Group::Customers) => app.store.positions(&items::customers_of(scope), &span).await?,
        (Some(scope), Group::NotSeen) => {
            app.store.positions(&items::customers_of(scope), &Span { through: since, ..span }).await?
        }
        (Some(scope), Group::Seen) => {
            app.store.positions(&items::customers_of(scope), &Span { from: since, ..span }).await?
        }
    };
    Ok(Page {
        items: items.iter().filter_map(|(key, _): &(RawKey, _)| items::user_id_in(key)).collect(),
        next,
    })
}

/// Stops at [`MOST_COUNTED`].
pub async fn count(app: &App, coupon: &Coupon, audience: &Audience) -> Result<usize> {
    let (mut people, mut cursor, since) = (0, None, audience.since(app.now()));
    loop {
        let page = page(app, coupon, audience, since, Span { cursor, ..Span::default() }).await?;
        (people, cursor) = (MOST_COUNTED.min(people + page.items.len()), page.next);
        if cursor.is_none() || people == MOST_COUNTED {
            return Ok(people);
        }
    }
}

/// Returns when to go on, if there is more to do.
pub async fn step(app: &App, coupon_id: &Id) -> Result<Option<Timestamp>> {
    for _ in 0..COMMITS_PER_RUN {
        if !app.commit(|tx| send_page(app, tx, coupon_id)).await? {
            return Ok(None);
        }
    }
    Ok(Some(app.now()))
}

/// Returns whether it is still running.
async fn send_page(app: &App, tx: Tx, coupon_id: &Id) -> Result<bool> {
    let subject = Counted::coupons(coupon_id);
    tx.prefetch(items::coupon(coupon_id));
    tx.prefetch(items::stock(&subject));
    let mut campaign = tx.require(items::campaign(coupon_id)).await?;
    if !campaign.is_running {
        return Ok(false);
    }
    let coupon = tx.peek_required(items::coupon(coupon_id)).await?;
    let mut stock = tx.peek_required(items::stock(&subject)).await?;
    let span = Span { cursor: campaign.cursor.take(), ..Span::first(PEOPLE_PER_COMMIT) };
    let people =
        page(app, &coupon, &campaign.audience, campaign.audience.since(campaign.started_at), span).await?;
    for user_id in &people.items {
        tx.prefetch(items::customer_account(user_id));
        tx.prefetch(items::customer_coupon(user_id, coupon_id));
        tx.prefetch(items::points(user_id));
        tx.prefetch(items::user(user_id));
        tx.prefetch(items::push_targets(user_id));
    }
    for user_id in &people.items {
        if !should_get(&tx, &coupon, user_id).await? {
            continue;
        }
        if coupon.check_claim(0, tx.now()).is_err() || stock.take(1, Reason::SoldOut).is_err() {
            campaign.was_cut_short = true;
            break;
        }
        give(&tx, &coupon, user_id).await?;
        campaign.sent += 1;
    }
    stocks::save(&tx, &stock, MoveCause::Taken, None).await?;
    campaign.cursor = people.next.filter(|_| !campaign.was_cut_short);
    campaign.is_running = campaign.cursor.is_some();
    tx.put(&campaign)?;
    Ok(campaign.is_running)
}

/// Not someone who is banned, has one unused, or has had all that they can.
async fn should_get(tx: &Tx, coupon: &Coupon, user_id: &Id) -> Result<bool> {
    let account = orders::customer_account(tx, user_id).await?;
    let held = tx.peek(items::customer_coupon(user_id, &coupon.coupon_id)).await?;
    let is_banned =
        coupon.merchant_id.as_ref().is_some_and(|merchant_id| account.banned_by.contains(merchant_id));
    let has_enough = held.as_ref().is_some_and(|held| held.left() > 0)
        || points::of(tx, user_id).await?.claims_of(&coupon.coupon_id, held.as_ref()) >= coupon.per_customer;
    match coupons::require_audience(tx, coupon, user_id).await {
        Err(Error::Refused(_)) => Ok(false),
        checked => checked.map(|()| account.require_whole().is_ok() && !is_banned && !has_enough),
    }
}

async fn give(tx: &Tx, coupon: &Coupon, user_id: &Id) -> Result<()> {
    let coupon_id = &coupon.coupon_id;
    let none = CustomerCoupon {
        user_id: user_id.clone(),
        coupon_id: coupon_id.clone(),
        claimed: 0,
        orders: Vec::new(),
    };
    let held = tx.peek(items::customer_coupon(user_id, coupon_id)).await?.unwrap_or(none);
    let mut points = points::of(tx, user_id).await?;
    points.coupons.insert(coupon_id.clone(), points.claims_of(coupon_id, Some(&held)) + 1);
    tx.put(&points)?;
    tx.put(&CustomerCoupon { claimed: held.claimed + 1, ..held })?;
    inbox::notify(tx, user_id, Notice::CouponReceived { coupon: coupon.name.to_string() }).await
}
