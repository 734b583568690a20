//! Keeping each merchant's list of members.

use nightdesk_domain::accounts::membership::Membership;
use nightdesk_domain::accounts::user::User;
use nightdesk_domain::text::Phone;

use crate::prelude::*;
use crate::workflows::accounts;

/// For a customer who has bought a pass or topped up. Paying shares their name and phone with the merchant.
pub async fn join(tx: &Tx, user_id: &Id, merchant_id: &Id) -> Result<()> {
    tx.prefetch(items::membership(user_id, merchant_id));
    let Some(user) = tx.peek(items::user(user_id)).await? else { return Ok(()) };
    let known = of(tx, user_id, merchant_id).await?;
    tx.put(&Membership { phone: user.phone().or(known.phone), name: known.name.or(user.name), ..known })
}

/// For someone whom staff name by phone. The membership holds only what staff have given.
pub async fn add(tx: &Tx, call: &Call, merchant_id: &Id, phone: &Phone, name: Option<Name>) -> Result<Id> {
    let user_id = accounts::find_or_create(tx, &phone.identity(), call.language).await?.user_id;
    let known = of(tx, &user_id, merchant_id).await?;
    tx.put(&Membership { phone: Some(phone.clone()), name: name.or(known.name), ..known })?;
    Ok(user_id)
}

/// The member whom staff mean: by id or, for anyone, by phone.
pub async fn named(
    tx: &Tx,
    call: &Call,
    scope: &Scope,
    user_id: Option<&Id>,
    phone: Option<&Phone>,
    name: Option<Name>,
) -> Result<Id> {
    match (user_id.zip(scope.venue_id.as_ref()), phone) {
        (Some((user_id, venue_id)), _) => Ok(managed(tx, call, venue_id, user_id).await?.1.user_id),
        (None, Some(phone)) => add(tx, call, &scope.merchant_id, phone, name).await,
        (None, None) => {
            Err(Refusal::invalid("user_id", phrase!("give this or `phone`", "请选择会员或填写手机号")).into())
        }
    }
}

/// The stored one, or a new one that is not written yet.
pub async fn of(tx: &Tx, user_id: &Id, merchant_id: &Id) -> Result<Membership> {
    let stored = tx.peek(items::membership(user_id, merchant_id)).await?;
    Ok(stored.unwrap_or_else(|| Membership::new(user_id, merchant_id, tx.now())))
}

/// A membership as the staff of one of its merchant's venues may see it. The commit fails if the account is merged
/// or deleted meanwhile.
pub async fn managed(tx: &Tx, call: &Call, venue_id: &Id, user_id: &Id) -> Result<(Scope, Membership)> {
    tx.prefetch(items::user(user_id));
    let scope = accounts::scopes::venue(tx, call, venue_id).await?.scope();
    let membership = tx.peek(items::membership(user_id, &scope.merchant_id)).await?;
    let has_account = tx.get(items::user(user_id)).await?.is_some();
    Ok((scope, membership.filter(|_| has_account).ok_or_else(|| Refusal::not_found("member"))?))
}

/// Gives a user's new number to the merchants that they have paid. Any other knows only the one that it typed.
pub async fn follow_phone(tx: &Tx, app: &App, user: &User) -> Result<()> {
    const MOST: u32 = 40;
    let user_id = &user.user_id;
    for Membership { merchant_id, .. } in
        app.store.page(&items::memberships_of(user_id), &Span::first(MOST)).await?.items
    {
        tx.prefetch(items::membership(user_id, &merchant_id));
        if tx.peek(items::customer_link(user_id, &Scope::merchant(&merchant_id))).await?.is_some() {
            tx.put(&Membership { phone: user.phone(), ..of(tx, user_id, &merchant_id).await? })?;
        }
    }
    Ok(())
}
