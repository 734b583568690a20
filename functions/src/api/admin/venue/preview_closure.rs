use nightdesk_domain::hours::Hours;
use nightdesk_domain::venues::closure::Closure;
use nightdesk_domain::venues::{Resource, Venue};

use super::set_up;
use crate::prelude::*;
use crate::workflows::accounts::scopes;
use crate::workflows::classes::views::ClassView;
use crate::workflows::orchestration::closures;

pub fn endpoint() -> Function {
    let summary = "See which paid bookings a change would strand, before choosing what becomes of them";
    Endpoint::post("/api/admin/venue/preview-closure", Access::Staff(Permission::Manage), summary).query(read)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    venue_id: Id,
    change: PlannedClosure,
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
enum PlannedClosure {
    /// The whole of the new hours.
    Hours {
        hours: Hours,
    },
    OffSale {
        resource_id: Id,
    },
    RemoveDevice {
        device_id: Id,
    },
    RemoveCoach {
        coach_id: Id,
    },
}

#[derive(Serialize, JsonSchema)]
struct ClosurePreview {
    visits: Vec<StrandedVisit>,
    classes: Vec<ClassView>,
    /// Whether another room could take the visits.
    can_move: bool,
}

#[derive(Serialize, JsonSchema)]
struct StrandedVisit {
    order_id: Id,
    customer_id: Id,
    resource_name: Name,
    stay: Interval,
    /// What refunding it gives back.
    kept_fen: Fen,
}

async fn read(tx: Tx, call: Call, input: Input) -> Result<ClosurePreview> {
    let mut venue = scopes::venue(&tx, &call, &input.venue_id).await?;
    let mut rooms = set_up::resources(&tx, &venue).await?;
    let closure = imagine(&tx, input.change, &mut venue, &mut rooms).await?;
    let visits = closures::visits_concerned(&call.app, &closure, &rooms).await?;
    let stranded =
        visits.into_iter().filter(|visit| visit.is_stranded_by(&closure, &venue, &rooms)).map(|visit| {
            StrandedVisit {
                kept_fen: visit.order.kept_fen(),
                order_id: visit.order.order_id,
                customer_id: visit.order.customer_id,
                resource_name: visit.resource_name,
                stay: visit.stay,
            }
        });
    Ok(ClosurePreview {
        visits: stranded.collect(),
        classes: closures::stranded_classes(&call.app, &closure, &venue).await?,
        can_move: closure.room().is_some(),
    })
}

/// Makes the change to copies that are never stored.
async fn imagine(
    tx: &Tx,
    change: PlannedClosure,
    venue: &mut Venue,
    rooms: &mut [Resource],
) -> Result<Closure> {
    Ok(match change {
        PlannedClosure::Hours { hours } => {
            hours.validate()?;
            Closure::Hours { before: std::mem::replace(&mut venue.hours, hours) }
        }
        PlannedClosure::OffSale { resource_id } => {
            let room = rooms.iter_mut().find(|room| room.resource_id == resource_id);
            room.ok_or_else(|| Refusal::not_found("resource"))?.on_sale = false;
            Closure::OffSale { resource_id }
        }
        PlannedClosure::RemoveDevice { device_id } => {
            let device = tx.peek(items::device(&device_id)).await?;
            let device = device.filter(|device| device.venue_id == venue.venue_id);
            let device = device.ok_or_else(|| Refusal::not_found("device"))?;
            venue.street_doors.retain(|known| *known != device_id);
            rooms.iter_mut().for_each(|room| room.devices.retain(|known| known.device_id != device_id));
            // No booking depends on a cabinet, and no room has its id.
            let resource_id = if device.is_cabinet { Some(device_id) } else { device.resource_id };
            Closure::DeviceRemoved { resource_id, kind: device.kind }
        }
        PlannedClosure::RemoveCoach { coach_id } => Closure::CoachLeft { coach_id },
    })
}
