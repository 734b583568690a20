//! Reading and writing the calendar of a resource or a person.

use nightdesk_domain::inventory::calendar::{Calendar, CalendarEntry, Owner};

use crate::prelude::*;

pub fn prefetch(tx: &Tx, owner: &Owner, period: Interval) {
    period.utc_days().for_each(|day| tx.prefetch(items::calendar_day(owner, day)));
}

pub async fn load(tx: &Tx, owner: &Owner, period: Interval) -> Result<Calendar> {
    let days = tx.peek_all(period.utc_days().map(|day| items::calendar_day(owner, day)).collect()).await?;
    Ok(Calendar::new(owner, period, days))
}

/// For listings of many days: a query costs nothing for the days that are empty.
pub async fn browse(app: &App, owner: &Owner, period: Interval) -> Result<Calendar> {
    let days = Span::between(period.start.date_naive(), period.end.date_naive());
    Ok(Calendar::new(owner, period, app.store.all(&items::calendar(owner), days).await?))
}

/// Writes the days that have changed, each on the condition that it is as it was read.
pub fn save(tx: &Tx, calendar: &Calendar) -> Result<()> {
    for day in calendar.days() {
        if day.claims.is_empty() { tx.delete(items::calendar_day(&day.owner, day.day)) } else { tx.put(day)? }
    }
    Ok(())
}

/// Replaces everything that `holder` has on the days of `period` with `claims`.
pub async fn claim(
    tx: &Tx,
    owner: &Owner,
    holder: &Id,
    period: Interval,
    claims: &[CalendarEntry],
) -> Result<()> {
    let mut calendar = load(tx, owner, period).await?;
    calendar.claim(holder, claims, tx.now())?;
    save(tx, &calendar)
}
