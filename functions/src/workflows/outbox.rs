//! Writes what a decision sets off, in the decision's own transaction.

use nightdesk_domain::case::Case;
use nightdesk_domain::case::Resolution;
use nightdesk_domain::effect::{Action, Effect};
use nightdesk_domain::notice::{Message, Notice, StaffLetter};
use nightdesk_domain::outbox::{Letter, Outbox};

use super::{alerts, books, reach};
use crate::prelude::*;

/// Has all that [`save`] reads fetched in one round trip.
pub fn want(tx: &Tx, outbox: &Outbox) {
    outbox
        .entries
        .iter()
        .filter_map(|entry| entry.wallet_owner())
        .for_each(|user_id| tx.want(items::wallet(user_id)));
    for letter in &outbox.letters {
        tx.want(items::user(&letter.user_id));
        tx.want(items::reach(&letter.user_id));
    }
    outbox
        .cases
        .iter()
        .map(|case| &case.case_id)
        .chain(&outbox.cleared_cases)
        .for_each(|case_id| tx.want(items::case(case_id)));
}

/// For a case that comes with no other change.
pub async fn open_case(app: &App, case: &Case) -> Result<()> {
    app.commit(
        |tx| async move { save(&tx, Outbox { cases: vec![case.clone()], ..Outbox::new(tx.now()) }).await },
    )
    .await
}

pub async fn save(tx: &Tx, outbox: Outbox) -> Result<()> {
    want(tx, &outbox);
    books::post(tx, outbox.entries, outbox.tallies).await?;
    outbox.effects.iter().try_for_each(|effect| tx.overwrite(effect))?;
    send_to_staff(tx, outbox.staff_letters)?;
    for letter in outbox.letters {
        post(tx, letter).await?;
    }
    for case in outbox.cases {
        if tx.get(items::case(&case.case_id)).await?.is_none() {
            alerts::open_case(tx, &case).await?;
        }
    }
    for case_id in outbox.cleared_cases {
        if let Some(mut case) = tx.get(items::case(&case_id)).await? {
            case.resolution.get_or_insert(Resolution { at: tx.now(), by: None, note: None });
            tx.put(&case)?;
        }
    }
    Ok(())
}

/// A user who can be reached only in the inbox costs no effect, and a deleted one gets nothing.
async fn post(tx: &Tx, letter: Letter) -> Result<()> {
    tx.want(items::reach(&letter.user_id));
    let Some(user) = tx.peek(items::user(&letter.user_id)).await? else { return Ok(()) };
    let is_pushed = !reach::of(tx, &letter.user_id).await?.media(&user, tx.now()).is_empty();
    deliver(tx, letter, is_pushed)
}

/// For a race, in which a round trip costs more than a push that may find no medium. The recipients must be
/// party to a live order, so that their accounts cannot have been deleted.
pub fn post_without_reading(tx: &Tx, outbox: &mut Outbox) -> Result<()> {
    outbox.letters.drain(..).try_for_each(|letter| deliver(tx, letter, true))
}

fn deliver(tx: &Tx, Letter { user_id, order_id, notice }: Letter, is_pushed: bool) -> Result<()> {
    let message_id = tx.new_id();
    if is_pushed {
        let push =
            Action::Push { user_id: user_id.clone(), message_id: message_id.clone(), done: Vec::new() };
        schedule(tx, push, tx.now())?;
    }
    tx.put(&Message { user_id, message_id, order_id, notice, at: tx.now(), read: false })
}

pub async fn notify(tx: &Tx, user_id: &Id, notice: Notice) -> Result<()> {
    post(tx, Letter { user_id: user_id.clone(), order_id: None, notice }).await
}

/// For a merchant's owners or, with `None`, the platform's administrators.
pub fn tell_staff(tx: &Tx, merchant_id: Option<&Id>, notice: Notice) -> Result<()> {
    send_to_staff(tx, vec![StaffLetter { merchant_id: merchant_id.cloned(), notice }])
}

/// It costs the transaction one item and no read, however many people it reaches.
pub fn send_to_staff(tx: &Tx, letters: Vec<StaffLetter>) -> Result<()> {
    if letters.is_empty() {
        return Ok(());
    }
    schedule(tx, Action::TellStaff { batch_id: tx.new_id(), letters }, tx.now())
}

pub fn schedule(tx: &Tx, action: Action, at: Instant) -> Result<()> {
    tx.overwrite(&Effect::new(action, at, tx.now()))
}

pub fn unschedule(tx: &Tx, action: &Action) {
    tx.delete(items::effect(&action.effect_id()));
}
