use nightdesk_domain::time::Zone;
use nightdesk_domain::visits::{Problem, VisitState};

use crate::prelude::*;
use crate::workflows::orders;
use crate::workflows::visits::{self, doors};

pub fn endpoint() -> Function {
    let summary = "List the paid visits that let you in, as host or guest, with their doors, soonest first";
    Endpoint::get("/api/door/list", Access::User, summary).query(read)
}

#[derive(Serialize, JsonSchema)]
struct Admission {
    order_id: Id,
    is_host: bool,
    state: VisitState,
    venue_id: Id,
    venue_name: Name,
    venue_phone: Option<Text<30>>,
    resource_id: Id,
    resource_name: Name,
    time_zone: Zone,
    stay: Interval,
    /// When its doors open.
    entry: Interval,
    doors: Vec<Door>,
    /// Set while `order/remedies` has something to offer.
    problem: Option<Problem>,
}

#[derive(Serialize, JsonSchema)]
struct Door {
    device_id: Id,
    is_street: bool,
    /// One that this visit has been given, to type on the lock. Two are joined by ` / `, and either may work.
    emergency_code: Option<String>,
    /// Opens the lock during the reservation, with no network. Null while cancelling is free and the door is not
    /// due to open, and if the lock has not confirmed it.
    booking_code: Option<String>,
}

async fn read(tx: Tx, call: Call, _: Empty) -> Result<Paged<Admission>> {
    let user_id = call.user_id()?;
    let customer_account = orders::customer_account(&tx, user_id).await?;
    let order_ids =
        customer_account.visits.iter().map(|visit| &visit.order_id).chain(&customer_account.guest_of);
    let mut visits = visits::peek_all(&tx, order_ids.collect()).await?;
    visits.retain(|visit| visit.admits(user_id) && visit.require_paid().is_ok());
    visits.sort_by_key(|visit| (visit.stay.start, visit.id().clone()));
    visits.dedup_by_key(|visit| visit.id().clone());
    visits.iter().for_each(|visit| tx.prefetch(items::resource(&visit.resource_id)));

    let mut admissions = Vec::new();
    for visit in visits {
        let (room, street) = doors::of_visit(&tx, &visit).await?;
        let venue = tx.peek_required(items::venue(&visit.venue_id)).await?;
        let is_entry_time = visit.check_entry_time(tx.now()).is_ok();
        let locks = street.iter().chain(&room).filter(|_| is_entry_time).map(items::emergency_codes);
        let codes = tx.peek_all(locks.collect()).await?;
        let locks = street.iter().chain(&room).filter(|_| visit.can_show_booking_code(tx.now()));
        let schedules = tx.peek_all(locks.map(items::schedule).collect()).await?;
        let doors = street.iter().chain(&room).map(|door| {
            let schedule = schedules.iter().find(|schedule| schedule.device_id == *door);
            let booking_code = schedule.and_then(|schedule| schedule.code_for(visit.id()));
            let held = codes.iter().find(|held| held.device_id == *door);
            let emergency_code = held.and_then(|held| held.working_for(visit.id(), tx.now()));
            Door { device_id: door.clone(), is_street: street.contains(door), emergency_code, booking_code }
        });
        admissions.push(Admission {
            order_id: visit.id().clone(),
            is_host: visit.order.customer_id == *user_id,
            state: visit.state(),
            venue_name: venue.name,
            venue_phone: venue.phone,
            problem: visit.problem(),
            time_zone: visit.time_zone,
            stay: visit.stay,
            entry: visit.entry_period(),
            doors: doors.collect(),
            venue_id: visit.venue_id,
            resource_id: visit.resource_id,
            resource_name: visit.resource_name,
        });
    }
    Ok(admissions.into_iter().collect())
}
