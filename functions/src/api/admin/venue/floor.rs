use chrono::TimeDelta;
use nightdesk_domain::accounts::user::User;
use nightdesk_domain::devices::limitations::{self, Limitation};
use nightdesk_domain::time::Zone;
use nightdesk_domain::venues::resource_state::{Cleaning, Place};
use nightdesk_domain::visits::Visit;

use crate::prelude::*;
use crate::views::device::DeviceView;
use crate::views::order::OrderView;
use crate::views::table::TableView;
use crate::workflows::accounts::scopes;
use crate::workflows::money::customer_links::Customer;
use crate::workflows::venues::places;
use crate::workflows::visits;

const LOOK_AHEAD: TimeDelta = TimeDelta::hours(24);

pub fn endpoint() -> Function {
    let summary = "Every room and table as it is now: its status, its visits and its devices";
    Endpoint::get("/api/admin/venue/floor", Access::Staff(Permission::Manage), summary).query(read)
}

#[derive(Serialize, JsonSchema)]
struct Floor {
    time_zone: Zone,
    resources: Vec<FloorPlace>,
    street_doors: Vec<DeviceView>,
    /// What the street doors cannot do.
    street_limitations: Vec<Limitation>,
}

#[derive(Serialize, JsonSchema)]
struct FloorPlace {
    #[serde(flatten)]
    table: TableView,
    on_sale: bool,
    /// Set while its controllers are told to give power.
    power_until: Option<Timestamp>,
    /// Whether staff have switched the power, which beats the visit's.
    is_switched_by_staff: bool,
    /// Whether it waits for `resource/clear-fault`.
    faulty: bool,
    cleaning: Option<Cleaning>,
    current: Option<FloorVisit>,
    /// Within 24 hours.
    next: Option<FloorVisit>,
    devices: Vec<DeviceView>,
    /// What its hardware cannot do.
    limitations: Vec<Limitation>,
}

#[derive(Serialize, JsonSchema)]
struct FloorVisit {
    order: OrderView,
    /// Null until they take up a booking that staff made.
    customer: Option<Customer>,
}

async fn read(tx: Tx, call: Call, input: VenueInput) -> Result<Floor> {
    let scope = scopes::venue(&tx, &call, &input.venue_id).await?.scope();
    let now = tx.now();
    let (venue, resources) = places::venue_with_resources(&tx, &input.venue_id).await?;
    let coming = Interval::lasting(now, LOOK_AHEAD);
    let places = places::browse(&call.app, &resources, coming).await?;
    let devices = call.app.store.all(&items::devices_at(&scope), Span::default()).await?;
    let mut devices = DeviceView::all(&tx, devices, call.language).await?;

    let parties = places.iter().filter_map(|place| place.state.party_id(now));
    let order_ids = parties.chain(places.iter().filter_map(|place| place.next_visit_id(coming)));
    let visits = visits::peek_all(&tx, order_ids.collect()).await?;
    let users =
        tx.peek_all(visits.iter().map(|visit| items::user(&visit.order.customer_id)).collect()).await?;

    let resources = resources.iter().zip(&places).map(|(resource, place @ Place { state, .. })| FloorPlace {
        table: TableView::of(resource, place, now),
        on_sale: resource.on_sale,
        power_until: Timestamp::from_timestamp(state.desired().power_until, 0).filter(|until| now < *until),
        is_switched_by_staff: state.switch.is_some(),
        faulty: state.faulty,
        limitations: limitations::of(&resource.devices, false),
        cleaning: state.cleaning.clone(),
        current: describe(state.party_id(now), &visits, &users, now),
        next: describe(place.next_visit_id(coming), &visits, &users, now),
        devices: devices
            .extract_if(.., |device| device.resource_id.as_ref() == Some(&resource.resource_id))
            .collect(),
    });
    let resources = resources.collect();
    devices.retain(|device| !device.is_cabinet);
    let street_limitations =
        limitations::of(&Vec::from_iter(devices.iter().map(DeviceView::reference)), true);
    Ok(Floor { time_zone: venue.time_zone, resources, street_doors: devices, street_limitations })
}

fn describe(order_id: Option<&Id>, visits: &[Visit], users: &[User], now: Timestamp) -> Option<FloorVisit> {
    let visit = visits.iter().find(|visit| Some(visit.id()) == order_id)?;
    let customer = users.iter().find(|user| user.user_id == visit.order.customer_id);
    Some(FloorVisit {
        order: OrderView::of_visit(visit, now),
        customer: customer.filter(|_| visit.order.is_taken_up()).cloned().map(Customer::from),
    })
}
