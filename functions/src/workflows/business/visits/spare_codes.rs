//! The code for a party whose lock does not answer. Which kind it is depends on what the lock can do.

use nightdesk_domain::devices::Device;
use nightdesk_domain::visits::Visit;

use crate::prelude::*;
use crate::workflows::devices::drivers;
use crate::workflows::visits::{self, emergency_codes};

pub struct OfflineCode {
    digits: String,
    until: Timestamp,
}

pub struct Given {
    pub digits: String,
    /// If not, the party has been sent it before.
    pub is_new: bool,
}

/// The reservation's own code with its end, if the lock holds it and it works now.
async fn booking_code(tx: &Tx, lock: &Device, visit: &Visit) -> Result<Option<(String, Timestamp)>> {
    let schedule = tx.peek(items::schedule(&lock.device_id)).await?;
    let entry = visit.scheduled(tx.now()).map(|scheduled| scheduled.entry);
    let until = entry.filter(|entry| entry.contains(tx.now())).map(|entry| entry.end);
    Ok(schedule.and_then(|schedule| schedule.code_for(visit.id())).zip(until))
}

/// Asks the vendor for an offline code, if nothing else would serve. This comes before the commit that gives it.
/// With `asked_at`, it waits until the unlock that was asked for then is overdue.
pub async fn fetch_offline(
    app: &App,
    lock: &Device,
    order_id: &Id,
    asked_at: Option<Timestamp>,
) -> Result<Option<OfflineCode>> {
    if !lock.capabilities().offline_codes {
        return Ok(None);
    }
    let tx = app.snapshot();
    tx.prefetch(items::emergency_codes(&lock.device_id));
    tx.prefetch(items::schedule(&lock.device_id));
    let visit = visits::any(&tx, order_id).await?;
    let held = tx.peek(items::emergency_codes(&lock.device_id)).await?;
    let has_one = held.and_then(|held| held.working_for(order_id, tx.now())).is_some()
        || booking_code(&tx, lock, &visit).await?.is_some();
    let is_due = asked_at.is_none_or(|asked_at| visit.is_unlock_overdue(asked_at, tx.now()));
    let Some(period) = visit.offline_code_period(tx.now()).filter(|_| is_due && !has_one) else {
        return Ok(None);
    };
    let digits = drivers::drive(app, lock, |driver| async move { driver.offline_code(period).await }).await?;
    Ok(digits.ok().map(|digits| OfflineCode { digits, until: period.end }))
}

/// The inner refusal says why there is no code. The caller must save the visit.
pub async fn give(
    tx: &Tx,
    lock: &Device,
    visit: &mut Visit,
    offline: Option<&OfflineCode>,
) -> Result<Result<Given, Refusal>> {
    let Some(mut held) = tx.get(items::emergency_codes(&lock.device_id)).await? else {
        return Ok(Err(Reason::NoDoor.saying(phrase!("This door has no keypad.", "这扇门没有密码键盘。"))));
    };
    let earlier = held.working_for(visit.id(), tx.now());
    let is_within_time = |code: &&OfflineCode| {
        visit.offline_code_period(tx.now()).is_some_and(|period| code.until <= period.end)
    };
    let digits = if lock.capabilities().emergency_codes {
        emergency_codes::keep_watch(tx, &lock.device_id)?;
        held.hand_out(visit.id())
    } else if let Some((digits, until)) = booking_code(tx, lock, visit).await? {
        held.record(&digits, visit.id(), until);
        Ok(digits)
    } else if let Some(OfflineCode { digits, until }) =
        offline.filter(|_| earlier.is_none()).filter(is_within_time)
    {
        held.record(digits, visit.id(), *until);
        if lock.resource_id.is_some() {
            visit.note_offline_code(*until);
        }
        Ok(digits.clone())
    } else {
        earlier.clone().ok_or_else(|| {
            Reason::LimitReached.saying(phrase!(
                "The lock holds no code for this visit, and none can be made that ends within its time.",
                "门锁中没有该订单的密码，也无法生成不超出其时段的离线密码。"
            ))
        })
    };
    tx.put(&held)?;
    Ok(digits.map(|digits| Given { is_new: earlier.as_ref() != Some(&digits), digits }))
}
