//! Waking more people while a customer waits and nobody answers their case.

use nightdesk_domain::cases::{Case, CaseKind};
use nightdesk_domain::messaging::notice::Notice;

use crate::prelude::*;
use crate::workflows::accounts::staff;
use crate::workflows::messaging::inbox;
use crate::workflows::{cases, visits};

/// Takes the step that is due, and returns when the next is.
pub async fn escalate(tx: Tx, case_id: &Id) -> Result<Option<Timestamp>> {
    let mut case = tx.require(items::case(case_id)).await?;
    let Some(venue_id) = case.scope.as_ref().and_then(|scope| scope.venue_id.as_ref()) else {
        return Ok(None);
    };
    let venue = tx.peek_required(items::venue(venue_id)).await?;
    let policy = venue.own_policy();
    match case.escalates_at(&policy) {
        Some(at) if at <= tx.now() => {}
        later => return Ok(later),
    }
    if has_solved_itself(&tx, &case).await? {
        return cases::clear(&tx, vec![case.case_id]).await.map(|()| None);
    }
    let minutes = (tx.now() - case.opened_at).num_minutes() as u32;
    let notice = Notice::CaseWaiting { place: venue.name.to_string(), minutes };
    match venue.on_call_id.as_ref().filter(|_| case.escalations == 0) {
        Some(user_id) if staff::manages(&tx, user_id, &venue.scope()).await? => {
            inbox::notify(&tx, user_id, notice).await?;
        }
        // With nobody on call, the owners are told both times.
        _ => inbox::tell_staff(&tx, Some(&venue.merchant_id), notice)?,
    }
    case.escalations += 1;
    tx.put(&case)?;
    Ok(case.escalates_at(&policy))
}

/// Nobody is woken for a party that has got in, moved or taken a refund.
async fn has_solved_itself(tx: &Tx, case: &Case) -> Result<bool> {
    let (CaseKind::LockedOut { .. }, Some(order_id)) = (&case.case_kind, &case.order_id) else {
        return Ok(false);
    };
    let visit = visits::any(tx, order_id).await?;
    Ok(visit.lockout().is_none() || visit.state().is_over())
}
