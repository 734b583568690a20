use std::collections::BTreeMap;

use nightdesk_domain::registry::AnyOrder;
use nightdesk_domain::sheet::SizeLimit;
use nightdesk_domain::text::Phone;
use nightdesk_domain::venues::Venue;
use nightdesk_domain::venues::policy::Arrival;
use nightdesk_domain::venues::sale::{self, Listing};
use nightdesk_domain::visits::Visit;

use crate::prelude::*;
use crate::workflows::accounts::{self, scopes};
use crate::workflows::imports::{self, Imported, LayoutChoice, Sheet};
use crate::workflows::venues::places;
use crate::workflows::visits;
use crate::workflows::visits::booking_sheet::{self, COLUMNS, START, Wanted};

pub fn endpoint() -> Function {
    let summary =
        "Preview or apply a sheet of coming reservations. One that was imported before is left as it is";
    Endpoint::post("/api/admin/import/bookings", Access::Staff(Permission::Own), summary)
        .with_capability(Capability::Files)
        .with_memory_mb(1024)
        .handler(handle)
}

/// Each booking is a transaction of its own, and all must be done within the request.
const LIMIT: SizeLimit = SizeLimit { rows: 300, ..SizeLimit::SMALL };

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    venue_id: Id,
    upload_id: Id,
    /// With it, even if empty, a missing column is among a preview's `problems`, and is not refused.
    layout: Option<LayoutChoice>,
    /// Without it, this is a preview.
    #[serde(default)]
    apply: bool,
    /// Leave out bad, past and cancelled rows, and import the rest.
    #[serde(default)]
    skip_problems: bool,
}

#[derive(Serialize, JsonSchema)]
struct BookingRow {
    line: u64,
    phone: Phone,
    resource_name: Name,
    stay: Interval,
    price_fen: Fen,
    paid_fen: Fen,
    is_new: bool,
}

async fn handle(call: Call, input: Input) -> Result<Reply<Imported<BookingRow>>> {
    imports::repeating::once(&call, import(&call, &input)).await
}

async fn import(call: &Call, input: &Input) -> Result<Imported<BookingRow>> {
    let (app, tx) = (&call.app, call.app.snapshot());
    let scope = scopes::venue(&tx, call, &input.venue_id).await?.scope();
    let sheet = Sheet::read(&tx, call, &input.upload_id, input.layout.as_ref(), &COLUMNS, LIMIT).await?;
    let (venue, rooms) = places::venue_with_resources(&tx, &input.venue_id).await?;
    let rows = booking_sheet::parse(&sheet, &venue, &rooms);
    let coming = app.store.all(&items::orders_at(&scope), items::during(sale::all_ahead(tx.now()))).await?;
    let mut earlier =
        Vec::from_iter(coming.into_iter().filter_map(AnyOrder::into_visit).filter(|visit| visit.is_imported));

    // The preview is the import itself, in a transaction that is never committed.
    let (mut outcomes, mut by_room) = (Vec::new(), BTreeMap::<Id, Vec<Wanted>>::new());
    rows.iter().flatten().for_each(|wanted| tx.prefetch(items::identity(&wanted.phone.identity())));
    for (row, wanted) in sheet.rows.iter().zip(rows) {
        let outcome = match wanted {
            Ok(wanted) => book(&tx, &venue, &wanted, &earlier).await.map(|booked| (wanted, booked)),
            Err(refusal) => Err(refusal.into()),
        };
        outcomes.push(match outcome {
            Ok((wanted, (visit, is_new))) => {
                let (phone, stay, price_fen) =
                    (wanted.phone.clone(), wanted.booking.stay, visit.fee_fen(tx.now()));
                let row = BookingRow {
                    line: row.line,
                    phone,
                    resource_name: visit.resource_name.clone(),
                    stay,
                    price_fen,
                    paid_fen: visit.order.paid_fen(),
                    is_new,
                };
                if is_new {
                    by_room.entry(wanted.resource_id.clone()).or_default().push(wanted);
                    earlier.push(visit);
                }
                Ok(row)
            }
            Err(Error::Refused(refusal)) if refusal.reason == Reason::BadFile => Err(refusal),
            Err(Error::Refused(refusal)) if refusal.detail.is_some() => {
                Err(imports::broken_rule(row, &COLUMNS, refusal))
            }
            Err(Error::Refused(refusal)) => Err(row.refuse(&COLUMNS[START], refusal.message)),
            Err(error) => return Err(error),
        });
    }
    let preview = sheet.preview(call, input.apply, input.skip_problems, outcomes)?;
    if input.apply {
        fan_out(by_room.values().map(|wanted| book_all(call, &venue, wanted)).collect()).await?;
    }
    Ok(preview)
}

async fn book_all(call: &Call, venue: &Venue, all: &[Wanted]) -> Result<()> {
    for wanted in all {
        call.app
            .commit(|tx| async move {
                let (visit, is_new) = book(&tx, venue, wanted, &[]).await?;
                if is_new { call.audit(&tx, Some(&venue.scope()), visit.id(), None) } else { Ok(()) }
            })
            .await?;
    }
    Ok(())
}

/// Returns whether it is new. One that was imported `earlier` is not booked again, even if it has been cancelled.
async fn book(
    tx: &Tx,
    venue: &Venue,
    Wanted { phone, resource_id, booking }: &Wanted,
    earlier: &[Visit],
) -> Result<(Visit, bool)> {
    let (stay, horizon) = (booking.stay, sale::horizon(booking.stay.start));
    places::prefetch(tx, resource_id, horizon);
    let user_id = accounts::find_or_create(tx, &phone.identity(), venue.language).await?.user_id;
    let is_same = |visit: &&Visit| {
        (&visit.order.customer_id, &visit.resource_id, visit.requested) == (&user_id, resource_id, stay)
    };
    if let Some(visit) = earlier.iter().find(is_same) {
        return Ok((visit.clone(), false));
    }
    let mut context = visits::context(tx, resource_id, &user_id, horizon).await?;
    if let Some(order_id) = context.customer_account.repeated(resource_id, Arrival::Reserved, stay, tx.now())
    {
        return Ok((visits::any(tx, order_id).await?, false));
    }
    let resource = tx.require(items::resource(resource_id)).await?;
    let visit = Visit::import(tx.new_id(), Listing::new(venue, &resource, stay), *booking, &mut context)?;
    visits::save(tx, &visit, context).await?;
    Ok((visit, true))
}
