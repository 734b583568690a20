//! Finding the bookings that a change by staff strands, and moving, refunding or reporting them.

use nightdesk_domain::cases::{Case, CaseKind};
use nightdesk_domain::classes::{Booking, BookingState, Class};
use nightdesk_domain::effects::Action;
use nightdesk_domain::messaging::notice::Notice;
use nightdesk_domain::venues::closure::{Closure, ClosureChoice};
use nightdesk_domain::venues::{Resource, Venue, sale};
use nightdesk_domain::visits::Visit;

use crate::prelude::*;
use crate::workflows::classes::views::{self, ClassView};
use crate::workflows::classes::{series, timetable};
use crate::workflows::effects;
use crate::workflows::messaging::{alerts, inbox};
use crate::workflows::venues::places;
use crate::workflows::visits::{self, remedies};

/// A message takes up to 4 of a transaction's 100 items.
const MESSAGES_PER_COMMIT: usize = 20;

/// Call it in the commit that makes the change.
pub fn begin(tx: &Tx, venue_id: &Id, closure: Closure, choice: Option<ClosureChoice>) -> Result<()> {
    let action =
        Action::HandleClosure { closure_id: tx.new_id(), venue_id: venue_id.clone(), closure, choice };
    effects::schedule(tx, action, tx.now())
}

/// The visits that hold time in the rooms which the closure concerns, soonest first.
pub async fn visits_concerned(app: &App, closure: &Closure, rooms: &[Resource]) -> Result<Vec<Visit>> {
    let ahead = sale::all_ahead(app.now());
    let is_concerned = |room: &&Resource| closure.room().is_none_or(|closed| *closed == room.resource_id);
    let rooms = Vec::from_iter(rooms.iter().filter(is_concerned).cloned());
    let mut concerned = Vec::new();
    for place in places::browse(app, &rooms, ahead).await? {
        concerned.extend(
            visits::peek_all(&app.snapshot(), place.calendar.orders_during(ahead, ahead.start)).await?,
        );
    }
    concerned.sort_by_key(|visit| (visit.stay.start, visit.id().clone()));
    concerned.dedup_by_key(|visit| visit.id().clone());
    Ok(concerned)
}

/// A series withdraws its own empty classes from a holiday, so those are left out.
pub async fn stranded_classes(app: &App, closure: &Closure, venue: &Venue) -> Result<Vec<ClassView>> {
    let ahead = items::during(sale::all_ahead(app.now()));
    let mut classes = app.store.all(&items::classes_at(&venue.scope()), ahead).await?;
    classes.retain(|class| class.is_stranded_by(closure, venue));
    let follows_series = |class: &&Class| class.series_id.is_some() && !class.is_exception;
    let withdrawn = Vec::from_iter(
        classes
            .iter()
            .filter(follows_series)
            .filter(|_| matches!(closure, Closure::Hours { .. }))
            .map(|class| class.class_id.clone()),
    );
    let mut classes = views::with_counts(&app.snapshot(), classes).await?;
    classes.retain(|class| class.booked > 0 || !withdrawn.contains(&class.class_id));
    Ok(classes)
}

/// Each booking has its own commit, and running again skips those that are done. Returns when to look again for
/// held time that may yet be paid.
pub async fn handle(
    app: &App,
    closure_id: &Id,
    venue_id: &Id,
    closure: &Closure,
    choice: Option<ClosureChoice>,
) -> Result<Option<Timestamp>> {
    let (venue, rooms) = places::venue_with_resources(&app.snapshot(), venue_id).await?;
    if matches!(closure, Closure::Hours { .. }) {
        series::generate_all_soon(app, &venue.scope()).await?;
    }
    if choice == Some(ClosureChoice::Keep) {
        return Ok(None);
    }
    let handling =
        Handling { case_id: Id::new(format!("stranded-{closure_id}")), venue, rooms, closure, choice };
    let visits = visits_concerned(app, closure, &handling.rooms).await?;
    for visit in visits.iter().filter(|visit| visit.is_stranded_by(closure, &handling.venue, &handling.rooms))
    {
        app.commit(|tx| handling.visit(tx, visit.id())).await?;
    }
    for class in stranded_classes(app, closure, &handling.venue).await? {
        handling.class(app, &class.class_id).await?;
    }
    Ok(visits.iter().filter_map(|visit| visit.holds_time_until(app.now())).min())
}

struct Handling<'a> {
    case_id: Id,
    venue: Venue,
    rooms: Vec<Resource>,
    closure: &'a Closure,
    choice: Option<ClosureChoice>,
}

impl Handling<'_> {
    async fn visit(&self, tx: Tx, order_id: &Id) -> Result<()> {
        let mut visit = visits::any(&tx, order_id).await?;
        remedies::refresh(&tx, &mut visit).await?;
        if !visit.is_stranded_by(self.closure, &self.venue, &self.rooms) {
            return Ok(());
        }
        if self.choice == Some(ClosureChoice::Refund) {
            return visits::change(&tx, &mut visit, Visit::call_off).await;
        }
        let may_move = self.choice == Some(ClosureChoice::Move) && self.closure.room().is_some();
        if may_move && remedies::move_to_spare(&tx, &mut visit).await? {
            return Ok(());
        }
        visits::change(&tx, &mut visit, |visit, context| {
            visit.strand(context);
            Ok(())
        })
        .await?;
        self.report(&tx, Some(order_id), None).await
    }

    async fn class(&self, app: &App, class_id: &Id) -> Result<()> {
        if self.choice == Some(ClosureChoice::Refund) {
            return app
                .commit(|tx| async move {
                    let mut class = tx.require(items::class(class_id)).await?;
                    class.cancel(tx.now())?;
                    timetable::replace(&tx, class).await
                })
                .await;
        }
        let tx = app.snapshot();
        let reported = tx.peek(items::case(&self.case_id)).await?.map(|case| case.case_kind);
        if matches!(reported, Some(CaseKind::Stranded { class_ids, .. }) if class_ids.contains(class_id)) {
            return Ok(());
        }
        let (class, starts) = tx.peek_required(items::class(class_id)).await?.label();
        let notice = &Notice::ClassAtRisk { class, starts };
        let mut bookings = app.store.all(&items::roster(class_id), Span::default()).await?;
        bookings.retain(|booking| booking.state == BookingState::Booked);
        for some in bookings.chunks(MESSAGES_PER_COMMIT) {
            app.commit(|tx| tell(tx, some, notice)).await?;
        }
        app.commit(|tx| async move { self.report(&tx, None, Some(class_id)).await }).await
    }

    /// Adds a booking to the closure's one case, and opens that again if staff have closed it.
    async fn report(&self, tx: &Tx, order_id: Option<&Id>, class_id: Option<&Id>) -> Result<()> {
        let stored = tx.get(items::case(&self.case_id)).await?;
        let empty = CaseKind::Stranded { order_ids: Vec::new(), class_ids: Vec::new() };
        let mut case = stored.clone().unwrap_or_else(|| Case {
            scope: Some(self.venue.scope()),
            resource_id: self.closure.room().cloned(),
            ..Case::of_platform(self.case_id.clone(), empty, tx.now())
        });
        if let CaseKind::Stranded { order_ids, class_ids } = &mut case.case_kind {
            order_ids.extend(order_id.filter(|id| !order_ids.contains(id)).cloned());
            class_ids.extend(class_id.filter(|id| !class_ids.contains(id)).cloned());
        }
        match stored {
            Some(stored) if stored == case => Ok(()),
            Some(stored) if stored.resolution.is_none() => tx.put(&case),
            _ => alerts::open_case(tx, &Case { resolution: None, ..case }).await,
        }
    }
}

async fn tell(tx: Tx, bookings: &[Booking], notice: &Notice) -> Result<()> {
    for booking in bookings {
        inbox::notify(&tx, &booking.user_id, notice.clone()).await?;
    }
    Ok(())
}
