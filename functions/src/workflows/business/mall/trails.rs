//! Tracking the parcels that a customer has saved, is sent or sends back.

use chrono::TimeDelta;
use nightdesk_domain::cases::CaseKind;
use nightdesk_domain::effects::Action;
use nightdesk_domain::messaging::notice::Notice;
use nightdesk_domain::shipping::carrier::Carrier;
use nightdesk_domain::shipping::trail::{History, Trail, TrailState};
use nightdesk_domain::shipping::{self, ShipmentRef, Tracking};
use nightdesk_domain::text::Phone;
use nightdesk_gateways::kuaidi100::{Account, Kuaidi100, ParcelQuery, Subscription, TrackingError};

use super::parcels;
use crate::prelude::*;
use crate::views::trail::TrailView;
use crate::workflows::accounts::{self, personal_data};
use crate::workflows::effects::{self, Turn};
use crate::workflows::messaging::{alerts, inbox};
use crate::workflows::orders;

/// The query string of a callback.
#[derive(Serialize, Deserialize)]
pub struct TrailRef {
    pub user_id: Id,
    pub number: Id,
}

pub async fn view(tx: &Tx, user_id: &Id, number: &str) -> Result<Option<TrailView>> {
    let Some(number) = shipping::plain_number(number) else { return Ok(None) };
    Ok(find(tx, user_id, &number).await?.map(TrailView::from))
}

/// A shop sees a trail only once it is of its own parcel.
pub async fn view_for_shop(
    tx: &Tx,
    user_id: &Id,
    shipment: &ShipmentRef,
    tracking: Option<&Tracking>,
) -> Result<Option<TrailView>> {
    let Some(number) = tracking.and_then(Tracking::plain_number) else { return Ok(None) };
    Ok(find(tx, user_id, &number)
        .await?
        .filter(|trail| trail.shipments.contains(shipment))
        .map(TrailView::from))
}

pub async fn find(tx: &Tx, user_id: &Id, number: &Id) -> Result<Option<Trail>> {
    Ok(tx.peek(items::trail(user_id, number)).await?.filter(|trail| trail.is_kept(tx.now())))
}

/// Makes sure that a parcel has a trail, if it can have one. Returns when to try again.
pub async fn start(
    app: &App,
    tx: Tx,
    user_id: &Id,
    tracking: &Tracking,
    shipment: Option<&ShipmentRef>,
) -> Result<Option<Timestamp>> {
    let (Some(number), Some(carrier)) = (tracking.plain_number(), Carrier::named(&tracking.carrier)) else {
        return Ok(None);
    };
    let user_id = &accounts::current_id(&tx, user_id).await?;
    let mut order = match shipment {
        Some(shipment) => Some((super::only_mall(orders::any(&tx, &shipment.order_id).await?)?, shipment)),
        None => None,
    };
    let is_wanted = match &order {
        Some((order, shipment)) => order.sub_order(&shipment.shop_id)?.has_parcel(tracking),
        None => parcels::saved(&tx, user_id).await?.find(tracking).is_some(),
    };
    if !is_wanted || tx.peek(items::user(user_id)).await?.is_none() {
        // A merge may have yet to move the parcel, or may have begun since the account was read.
        let is_merging = orders::customer_account(&tx, user_id).await?.absorbing.is_some()
            || accounts::current_id(&app.snapshot(), user_id).await? != *user_id;
        return Ok(is_merging.then(|| tx.now() + TimeDelta::minutes(1)));
    }
    let Some(account) = account(app).await? else { return Ok(None) };
    let mut trail = match find(&tx, user_id, &number).await? {
        Some(trail) if !trail.yields_to(carrier, shipment.is_some()) => trail,
        mistaken => {
            if !may_track_another(&tx, user_id, shipment).await? {
                return Ok(Some(tx.now() + TimeDelta::days(1)));
            }
            let salt = account.salt(&tx.new_id());
            let shipments = mistaken.map(|trail| trail.shipments).unwrap_or_default();
            let trail = Trail { shipments, ..Trail::new(user_id, number, tracking, salt, tx.now()) };
            schedule_check(&tx, &trail)?;
            trail
        }
    };
    if let Some((order, shipment)) = &mut order {
        trail.add_shipment(shipment);
        if trail.state != TrailState::Waiting {
            super::change(&tx, order, |order, _| {
                order.sub_order_mut(&shipment.shop_id).map(|sub| sub.follow_parcel(&trail))
            })
            .await?;
        }
    }
    tx.put(&trail).map(|()| None)
}

async fn may_track_another(tx: &Tx, user_id: &Id, shipment: Option<&ShipmentRef>) -> Result<bool> {
    let (counter, most) = match shipment {
        Some(ShipmentRef { order_id, shop_id }) => {
            (format!("parcels-{order_id}-{shop_id}"), Trail::PARCELS_OF_A_SHIPMENT_A_DAY)
        }
        None => (format!("parcels-{user_id}"), Trail::SAVED_PARCELS_A_DAY),
    };
    match accounts::count_try(tx, &counter, most, TimeDelta::days(1)).await {
        Err(Error::Refused(_)) => Ok(false),
        counted => counted.map(|()| true),
    }
}

/// Gives a merged account's trail to the account that stays.
pub async fn hand_over(tx: &Tx, theirs: Trail, new_id: &Id) -> Result<()> {
    let own = tx.get(items::trail(new_id, &theirs.number)).await?;
    let mut trail = own.unwrap_or_else(|| Trail { user_id: new_id.clone(), ..theirs.clone() });
    theirs.shipments.iter().for_each(|shipment| trail.add_shipment(shipment));
    if trail.state != theirs.state {
        tell_orders(tx, &trail)?;
    }
    schedule_check(tx, &trail)?;
    tx.put(&trail)
}

/// Each hears of the parcel's new state in a transaction of its own.
fn tell_orders(tx: &Tx, trail: &Trail) -> Result<()> {
    trail.shipments.iter().try_for_each(|shipment| {
        let (user_id, tracking) = (trail.user_id.clone(), trail.tracking.clone());
        effects::schedule(
            tx,
            Action::TrackParcel { user_id, tracking, shipment: Some(shipment.clone()) },
            tx.now(),
        )
    })
}

fn schedule_check(tx: &Tx, trail: &Trail) -> Result<()> {
    let follow = Action::FollowParcel { user_id: trail.user_id.clone(), number: trail.number.clone() };
    trail.next_check_at.map_or(Ok(()), |at| effects::schedule(tx, follow, at))
}

/// Subscribes, or asks if no news has come for a while. Returns when to look again.
pub async fn follow(app: &App, user_id: &Id, number: &Id) -> Result<Option<Timestamp>> {
    let lease = |tx: Tx| async move {
        let Some(mut trail) = find(&tx, user_id, number).await? else { return Ok(Turn::Later(None)) };
        if !trail.lease(tx.now()) {
            return Ok(Turn::Later(trail.next_check_at));
        }
        tx.put(&trail).map(|()| Turn::Ours(trail))
    };
    let trail = match app.commit(lease).await? {
        Turn::Ours(trail) => trail,
        Turn::Later(later) => return Ok(later),
    };
    let (mut is_subscribed, mut history) = (trail.is_subscribed, None);
    if let Some((account, carrier)) = account(app).await?.zip(trail.carrier()) {
        let phone = if carrier.needs_phone { phone_for(&app.snapshot(), &trail).await? } else { None };
        let parcel =
            ParcelQuery { carrier_code: carrier.code, number, phone: phone.as_ref().map(Phone::digits) };
        match ask(app.tracking()?, &account, &parcel, &trail).await {
            Ok(found) => (is_subscribed, history) = (true, found),
            Err(TrackingError::Blocked(cause)) => report_blocked(app, cause).await?,
            Err(TrackingError::Refused(cause)) => tracing::warn!(cause, "a parcel is not tracked"),
            Err(TrackingError::Unavailable(error)) => {
                tracing::warn!(cause = %error, "a parcel's check failed");
                return Ok(trail.next_check_at);
            }
        }
    }
    let (salt, history) = (&trail.salt, &history);
    app.commit(|tx| async move {
        let Some(mut trail) = find(&tx, user_id, number).await? else { return Ok(None) };
        if trail.salt == *salt {
            trail.is_subscribed |= is_subscribed;
            trail.check_later(tx.now());
            learn(&tx, &mut trail, history.clone()).await?;
        }
        Ok(trail.next_check_at)
    })
    .await
}

async fn ask(
    tracking: &Kuaidi100,
    account: &Account,
    parcel: &ParcelQuery<'_>,
    trail: &Trail,
) -> Result<Option<History>, TrackingError> {
    if !trail.is_subscribed {
        let callback_query = format!("user_id={}&number={}", trail.user_id, trail.number);
        if tracking.subscribe(account, parcel, &callback_query, &trail.salt).await? == Subscription::New {
            return Ok(None);
        }
        // We are subscribed, whether or not this first query works.
        return Ok(tracking.query(account, parcel).await.ok().flatten());
    }
    tracking.query(account, parcel).await
}

/// Writes the trail with any news.
pub async fn learn(tx: &Tx, trail: &mut Trail, history: Option<History>) -> Result<()> {
    let was = trail.clone();
    if let Some(history) = history {
        trail.learn(history, tx.now());
    }
    if trail.state != was.state {
        tell_orders(tx, trail)?;
    }
    let Trail { user_id, tracking, shipments, .. } = &*trail;
    let (has_arrived, is_held_up) =
        (trail.delivered_at != was.delivered_at, trail.state.is_trouble() && !was.state.is_trouble());
    if shipments.is_empty()
        && (has_arrived || is_held_up)
        && let Some(saved) = parcels::saved(tx, user_id).await?.find(tracking)
    {
        let number = || format!("{} {}", tracking.carrier, tracking.number);
        let parcel = saved.label.as_ref().map_or_else(number, ToString::to_string);
        let notice =
            if has_arrived { Notice::ParcelDelivered { parcel } } else { Notice::ParcelHeldUp { parcel } };
        inbox::notify(tx, user_id, notice).await?;
    }
    tx.put(trail)
}

/// For a parcel that its user no longer has saved.
pub async fn forget(tx: &Tx, user_id: &Id, tracking: &Tracking) -> Result<()> {
    let Some(number) = tracking.plain_number() else { return Ok(()) };
    if find(tx, user_id, &number).await?.is_some_and(|trail| trail.shipments.is_empty()) {
        tx.delete(items::trail(user_id, &number));
    }
    Ok(())
}

/// The one on the order's address, or else the account's.
async fn phone_for(tx: &Tx, trail: &Trail) -> Result<Option<Phone>> {
    if let Some(shipment) = trail.shipments.first()
        && let Some(address) =
            personal_data::order_notes(tx, &trail.user_id, &shipment.order_id).await?.address
    {
        return Ok(Some(address.phone));
    }
    let own = tx.peek(items::user(&trail.user_id)).await?.and_then(|user| user.phone());
    let book = personal_data::address_book(tx, &trail.user_id).await?;
    Ok(own.or(book.addresses.into_iter().next().map(|address| address.phone)))
}

/// `None` if the operator has none that can be read.
async fn account(app: &App) -> Result<Option<Account>> {
    match app.tracking()?.account().await {
        Ok(account) => Ok(account),
        Err(TrackingError::Blocked(cause)) => report_blocked(app, cause).await.map(|()| None),
        Err(error) => Err(unavailable(error)),
    }
}

async fn report_blocked(app: &App, cause: String) -> Result<()> {
    alerts::keep_case_open(app, &Id::new("tracking-refused"), &CaseKind::TrackingRefused { cause }).await
}
