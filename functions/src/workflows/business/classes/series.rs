//! Making a series' dated classes, and rebuilding them after an edit.

use chrono::NaiveDate;
use nightdesk_domain::cases::{Case, CaseKind};
use nightdesk_domain::classes::{Class, Series};
use nightdesk_domain::effects::Action;
use nightdesk_domain::effects::outbox::Outbox;
use nightdesk_domain::inventory::stock::Counted;
use nightdesk_domain::time::Date;
use nightdesk_domain::venues::Venue;

use super::views::ClassView;
use super::{seats, timetable, views};
use crate::prelude::*;
use crate::workflows::{effects, outbox};

/// A date takes up to 15 of a transaction's 100 items.
const DATES_PER_COMMIT: usize = 6;

pub async fn managed(tx: &Tx, call: &Call, series_id: &Id) -> Result<(Series, Venue)> {
    let series = tx.require(items::series(series_id)).await?;
    call.authorize(Some(&series.scope()), "series")?;
    let venue = tx.peek_required(items::venue(&series.venue_id)).await?;
    Ok((series, venue))
}

pub async fn save(tx: &Tx, series: &Series, venue: &Venue) -> Result<()> {
    let before = tx.peek(items::series(&series.series_id)).await?.map(|stored| stored.course);
    timetable::check_course(tx, venue, &series.course, before.as_ref()).await?;
    series.validate()?;
    tx.put(series)?;
    generate_soon(tx, &series.series_id)
}

pub fn generate_soon(tx: &Tx, series_id: &Id) -> Result<()> {
    effects::schedule(tx, Action::GenerateClasses { series_id: series_id.clone() }, tx.now())
}

/// After a change to the venue that its series follow.
pub async fn generate_all_soon(app: &App, venue: &Scope) -> Result<()> {
    for some in app.store.all(&items::series_at(venue), Span::default()).await?.chunks(50) {
        app.commit(|tx| async move { some.iter().try_for_each(|one| generate_soon(&tx, &one.series_id)) })
            .await?;
    }
    Ok(())
}

/// Compares each coming date with the series, so running twice or dying half way does no harm. Returns when to
/// run again: at the venue's next midnight.
pub async fn generate(app: &App, series_id: &Id) -> Result<Option<Timestamp>> {
    let (series, venue) = app
        .commit(|tx| async move {
            let mut series = tx.require(items::series(series_id)).await?;
            let venue = tx.peek_required(items::venue(&series.venue_id)).await?;
            series.reached = series.reached.max(Some(Date(Series::horizon(&venue, tx.now()))));
            tx.put(&series)?;
            Ok((series, venue))
        })
        .await?;
    let now = app.now();
    let tx = app.snapshot();
    let dates = series.dates_ahead(&venue, now);
    let mut stale = Vec::new();
    dates.iter().for_each(|date| tx.prefetch(items::class(&series.class_id(*date))));
    for date in dates {
        let stored = tx.peek(items::class(&series.class_id(date))).await?;
        stale.extend(series.revise(date, stored.as_ref(), &venue, now).map(|_| date));
    }
    for dates in stale.chunks(DATES_PER_COMMIT) {
        app.commit(|tx| revise(tx, series_id, &venue, dates)).await?;
    }
    let today = venue.time_zone.date_of(now);
    Ok((!series.has_ended(today) || !stale.is_empty()).then(|| venue.time_zone.day(today).end))
}

async fn revise(tx: Tx, series_id: &Id, venue: &Venue, dates: &[NaiveDate]) -> Result<()> {
    let series = tx.require(items::series(series_id)).await?;
    let mut outbox = Outbox::new(tx.now());
    for date in dates {
        seats::prefetch_class_seats(&tx, &series.class_id(*date));
        tx.prefetch(items::case(&clash_case_id(&series.class_id(*date))));
        series
            .revise(*date, None, venue, tx.now())
            .inspect(|class| timetable::prefetch_calendars(&tx, class));
    }
    for date in dates {
        let class_id = series.class_id(*date);
        let stored = tx.peek(items::class(&class_id)).await?;
        let Some(class) = series.revise(*date, stored.as_ref(), venue, tx.now()) else { continue };
        let outcome = match stored {
            None => timetable::add(&tx, &class).await,
            Some(stored) => {
                if tx.require(items::stock(&Counted::seats(&class_id))).await?.available
                    < stored.course.capacity
                {
                    continue;
                }
                timetable::replace(&tx, class.clone()).await
            }
        };
        match outcome {
            Ok(()) => outbox.cleared_cases.push(clash_case_id(&class_id)),
            Err(Error::Refused(refusal)) => outbox.cases.push(clash_case(&class, refusal.reason, tx.now())),
            Err(error) => return Err(error),
        }
    }
    outbox::save(&tx, outbox).await
}

fn clash_case_id(class_id: &Id) -> Id {
    Id::new(format!("timetable-{class_id}"))
}

fn clash_case(class: &Class, reason: Reason, now: Timestamp) -> Case {
    let (name, starts) = class.label();
    let case_kind =
        CaseKind::TimetableClash { class: name, starts, coach_is_busy: reason == Reason::CoachBusy };
    Case {
        scope: Some(class.scope()),
        resource_id: class.course.resource_id.clone(),
        ..Case::of_platform(clash_case_id(&class.class_id), case_kind, now)
    }
}

#[derive(Serialize, Deserialize, JsonSchema)]
pub struct SeriesView {
    #[serde(flatten)]
    pub series: Revised<Series>,
    /// Coming classes that differ from the series, and are left as they are because members have booked them.
    pub to_decide: Vec<ClassView>,
    /// Coming classes that cannot be made or changed, because their coach or room is taken.
    pub clashes: Vec<Clash>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
pub struct Clash {
    start: Timestamp,
    /// If not, the room is taken.
    coach_is_busy: bool,
}

pub async fn view(tx: &Tx, series: Series, venue: &Venue) -> Result<SeriesView> {
    let dates = series.dates_ahead(venue, tx.now());
    dates.iter().for_each(|date| tx.prefetch(items::class(&series.class_id(*date))));
    let mut differing = Vec::new();
    let mut planned = Vec::new();
    for date in dates {
        let stored = tx.peek(items::class(&series.class_id(date))).await?;
        let Some(class) = series.revise(date, stored.as_ref(), venue, tx.now()) else { continue };
        differing.extend(stored.filter(|stored| {
            (class.start, class.state, &class.course) != (stored.start, stored.state, &stored.course)
        }));
        timetable::prefetch_calendars(tx, &class);
        planned.push(class);
    }
    let mut clashes = Vec::new();
    for class in planned {
        let clash = timetable::clash(tx, &class).await?;
        clashes.extend(
            clash.map(|reason| Clash { start: class.start, coach_is_busy: reason == Reason::CoachBusy }),
        );
    }
    let mut to_decide = views::with_counts(tx, differing).await?;
    to_decide.retain(|class| class.booked > 0);
    Ok(SeriesView { series: series.into(), to_decide, clashes })
}
